"""Which column is the name, the type, the text, the colour or the back.

A heading proposes a role and the values must bear it out. Where no heading does, the values alone
may show which column it is.
"""

from __future__ import annotations

from pnp.assets.color_names import named_color
from pnp.assets.colors import parse_color
from pnp.diagnostics import Problem
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import Column, Designs, Role
from pnp.loading.infer.pictures import Finder, find_pictures, holds_pictures, is_german_kind
from pnp.loading.infer.private import find_codes
from pnp.loading.infer.values import are_a_series, is_code, length, mostly
from pnp.text import markup

# More characters than these cannot fit their place on `classic`, for each mm of the card's width.
_LONGEST = {"cost": 0.35, "type": 0.65, "name": 1.6}
_LONGEST_NAME = 60  # characters, under a heading that does not say that they are names
_WORDED: tuple[Role, ...] = ("name", "cost", "type", "text", "flavor")
_LAST_NAMES = {word: len(vocab.NAME) + rank for word, rank in vocab.CARD.items()}
_HEADED = "its heading says so"
_OTHERS_NAMES = (
    "artist",
    "author",
    "file",
    "deck",
    "set",
    "image",
    "art",
    "icon",
    "ability",
    "skill",
)


def find_roles(
    columns: list[Column], width: float, finder: Finder, designs: Designs, *, is_bare: bool
) -> None:
    """For a front that takes the usual fields. `width` is the card's, in mm."""
    _find_backs(columns, finder, designs)
    find_pictures(columns, finder, designs, is_bare=is_bare)
    find_color(columns)
    _find_two_sides(columns)
    find_by_heading(columns, _WORDED, width)
    find_codes(columns, designs)
    _find_by_values(columns, width, designs)
    find_codes(columns, designs)


def find_by_heading(columns: list[Column], roles: tuple[Role, ...], width: float | None) -> None:
    """With no `width`, a heading is believed whatever stands under it."""
    for role in roles:
        words = vocab.USUAL[role] | ({} if role != "name" else _LAST_NAMES)
        rivals = [one for one in _vacant(columns, role) if one.term in words]
        if len([one for one in rivals if _is_in_a_language(one)]) > 1:  # `de` and `en` are fillers
            continue
        for column in sorted(rivals, key=lambda one: (one.field != role, words[one.term])):
            # Signs that tell two headings apart, as in `Cost ⚡` and `Cost ⚓`, must print.
            is_signed = any(o.term == column.term and o.heading != column.heading for o in rivals)
            if column.field == role or (
                not is_signed and (not width or _suits(column, role, width))
            ):
                column.take(role, _HEADED)
                break


def _vacant(columns: list[Column], role: Role) -> list[Column]:
    """The free columns, unless one has this role already."""
    is_taken = any(one.role == role for one in columns)
    return [] if is_taken else [one for one in columns if one.is_free]


def _suits(column: Column, role: Role, width: float) -> bool:
    if mostly(is_code, column.sample):
        return False
    if column.is_numeric and (role == "text" or column.term in ("nombre", *vocab.CARD)):
        return False
    room = _LONGEST.get(role, 0) * width
    return not room or all(len(t) <= room or len(markup.plain(t)) <= room for t in column.distinct)


def _find_backs(columns: list[Column], finder: Finder, designs: Designs) -> None:
    """`Back`, `Back text`, `back_name` and their like."""
    for column in columns:
        rest = [word for word in column.words if word not in vocab.BACK]
        rest = [] if column.term in vocab.BACK else rest
        is_called = column.term in vocab.BACK or len(rest) == len(column.words) - 1 > 0
        is_field = column.field.startswith("back_") and not column.role
        if not (is_field or (is_called and column.is_free)) or designs.front_names(column.field):
            continue
        what = "".join(word for word in rest if word not in ("side", "face"))
        if holds_pictures(column, finder) or (what in vocab.IMAGE and not column.values):
            role: Role = "back_image"
        elif mostly(is_code, column.sample) or what in vocab.COLOR | vocab.IMAGE | vocab.ICON:
            if not designs.back_names(column.field):
                column.take("private", "it is another design's setting for the back")
                continue
            role = "back"
        elif what in vocab.NAME:
            role = "back_name"
        elif not what or what in vocab.TEXT:
            is_stat = column.is_numeric and any(one.term in vocab.NAME for one in columns)
            is_switch = mostly(lambda v: vocab.term(v) in vocab.YES | vocab.NO, column.sample)
            if not column.is_fixed and (is_stat or (is_switch and not _question(columns))):
                continue
            role = "back_text"
        elif designs.back_names(column.field) or _has_twin(column, what, columns):
            role = "back"
        else:
            continue  # such as `Back row`
        is_taken = any(one.role == role for one in columns)
        column.take("back" if is_taken else role, _HEADED, stated=column.is_fixed)


def _has_twin(column: Column, what: str, columns: list[Column]) -> bool:
    """Whether `Back cost` has a `Cost` beside it, or the cards have other words on their back."""
    terms = {one.term for one in columns if one is not column}
    is_two_sided = any(one.role in ("back_name", "back_text") for one in columns)
    return what in terms or f"front{what}" in terms or is_two_sided


def _question(columns: list[Column]) -> Column | None:
    asking = (one for one in columns if one.is_free and one.term in vocab.QUESTION)
    return next((one for one in asking if not one.is_numeric or len(columns) < 4), None)


def _find_two_sides(columns: list[Column]) -> None:
    """A question and its answer, a word and its meaning, or the same word in two languages."""
    question, free = _question(columns), [one for one in columns if one.is_free and one.values]
    answers = [one for one in free if one.term in vocab.ANSWER and one is not question]
    answers.sort(key=lambda one: ("correct" not in one.term, vocab.ANSWER[one.term]))
    if question and question.term in ("prompt", "prompts") and not answers:
        is_headed = any(one.term in vocab.TEXT for one in free) and len(free) > 2
        question = None if is_headed else question
    fronts = [one for one in free if one not in answers and not one.is_numeric]
    if answers and (fronts or question):
        _take_back(answers[0], columns, "it is the answer")
        for column in (one for one in free if one.is_free and one is not question):
            is_wrong = not {"wrong", "incorrect"}.isdisjoint(column.words)
            is_right = column.words[:1] == ("correct",)
            if column in answers or column.term in vocab.WITH_ANSWER or is_wrong or is_right:
                column.take("back", "it goes with the answer")
    elif not any(one.role == "back_text" for one in columns):
        word = question or next((one for one in free if one.term in vocab.WORD), None)
        tongues = [one for one in free if one.term in vocab.LANGUAGE]
        meanings = [one for one in free if one.term in vocab.MEANING]
        has_type = any(is_german_kind(one, columns) for one in free)
        if meanings and (word or tongues) and not has_type:
            _take_back(meanings[0], columns, "it is the meaning of the word on the front")
            question = word or tongues[0]
        elif tongues and (word or len(tongues) == 2) and not _is_headed(columns):
            _take_back(tongues[-1], columns, "it is the word on the front in another language")
            question = word or tongues[0]
    if question:
        is_short = not question.is_prose and question.mean_length < 30
        has_name = any(one.role == "name" or one.term in vocab.NAME for one in columns)
        has_text = any(one.role == "text" or one.term in vocab.TEXT for one in columns)
        role: Role = "name" if not has_name and (is_short or has_text) else "text"
        if _vacant(columns, role):
            question.take(role, "it is the question, or the prompt")


def _is_headed(columns: list[Column]) -> bool:
    return any(one.term in vocab.NAME or one.term in vocab.COST for one in columns)


def _take_back(column: Column, columns: list[Column], reason: str) -> None:
    column.take("back_text" if _vacant(columns, "back_text") else "back", reason)


def find_color(columns: list[Column]) -> None:
    def rank(column: Column) -> int:
        is_part = any(word in ("text", "font", "ink", "title") for word in column.words)
        return 0 if column.term in vocab.COLOR else 2 if is_part else 1

    rivals = [one for one in columns if one.is_free or one.role == "color"]
    for column in sorted(rivals, key=lambda one: (one.role != "color", rank(one))):
        is_called = any(word in vocab.COLOR for word in (column.term, *column.words))
        is_coded = bool(column.values) and all(v[:1] == "#" and is_code(v) for v in column.sample)
        if column.role == "color" or ((is_called or is_coded) and rank(column) < 2):
            colors = {value: _color(value) for value in column.distinct}
            is_stat = rank(column) > 0 and not mostly(_is_color_code, column.sample)
            if column.role or (mostly(colors.get, column.values, 0.49) and not is_stat):
                column.take("color", column.reason or "it holds colours", stated=column.is_stated)
                column.shown_as = colors
                return


def _is_color_code(value: str) -> bool:
    return is_code(value) or (len(value) == 6 and is_code(f"#{value}") and not value.isalpha())


def color_word(value: str) -> str:
    """A colour's name prints as well, for players who cannot tell it by eye. Its code does not."""
    return "" if _is_color_code(value) else value


def _color(value: str) -> str:
    if named := named_color(value):
        return named
    code = f"#{value}" if _is_color_code(value) and value.isalnum() else value
    try:
        return code if len(code) < 60 and parse_color(code)[3] else ""
    except Problem:
        return ""


def _find_by_values(columns: list[Column], width: float, designs: Designs) -> None:
    def free(role: Role) -> list[Column]:
        vacant = _vacant(columns, role)
        return [one for one in vacant if one.is_worded and not designs.front_names(one.field)]

    is_unknown = not any(vocab.is_heading(one.heading) for one in columns)
    for role in ("name", "text", "flavor", "type"):
        ending = [one for one in free(role) if _ends_as(one, role) and _suits(one, role, width)]
        if len(ending) > 1 and all(map(_is_in_a_language, ending)):
            for column in ending[1:]:
                column.take("private", f"it is a translation, which the heading {role}@LANG prints")
            del ending[1:]
        if len(ending) == 1 and (role != "type" or len(ending[0].distinct) > 1):
            ending[0].take(role, _HEADED)
    names = [one for one in free("name") if _may_be_names(one, columns, width)]
    if names and not any(one.role and one.term in vocab.QUESTION for one in columns):
        names[0].take("name", "it has a few words of its own for each card")
    prose = [one for one in free("text") if one.is_prose]
    # In English, a heading that is not a usual one says something, as `On play` does, and prints.
    is_english = any(one.term in ("name", "title", "card") for one in columns)
    is_vague = len(prose) == 1 and (not is_english or prose[0].term in vocab.VAGUE)
    if is_vague and prose[0].share > 0.5:
        prose[0].take("text", "it is the only column of sentences")
    for column in free("type"):
        is_sorting = is_unknown and len(column.distinct) * 2 <= len(column.values)
        is_called = column.term in vocab.GROUPING or is_german_kind(column, columns)
        if (is_called or is_sorting) and column.share > 0.9 and _suits(column, "type", width):
            column.take("type", "it sorts the cards into a few kinds")
            break


def _ends_as(column: Column, role: Role) -> bool:
    """For `Spell name`, `Monster type` or `Name (en)`, which name the cards' own kind or tongue."""
    words, known = column.words, vocab.USUAL[role]
    words = vocab.words_of(column.heading) if _is_in_a_language(column) else words
    if len(words) != 2 or not any(word in known for word in words):
        return False
    other = words[0] if words[1] in known else words[1]
    is_tongue = _is_in_a_language(column) or other == "front"
    if role == "name":
        return column.is_varied and other not in _OTHERS_NAMES
    return is_tongue or other in vocab.telling_words(column.span.file.rpartition("/")[2])


def _is_in_a_language(column: Column) -> bool:
    return any(
        word in vocab.LANGUAGE or word in vocab.LANGUAGE_CODES
        for word in vocab.words_of(column.heading)
    )


def _may_be_names(column: Column, columns: list[Column], width: float) -> bool:
    printed = [one for one in columns if one.role not in ("id", "private", "copies") and one.values]
    if len(printed) == 1:
        return not column.is_prose and _suits(column, "name", width)
    before = printed[: printed.index(column)]
    if len(before) > 2 or any(not one.role and one.is_varied and one.is_worded for one in before):
        return False
    if any(are_a_series(one.heading, column.heading) for one in printed):
        return False
    if vocab.is_heading(column.heading) and column.term not in vocab.WORD | vocab.LANGUAGE:
        return False
    is_short = not column.is_prose and max(map(length, column.distinct)) <= _LONGEST_NAME
    # The first column may repeat a name, for cards that differ in another.
    may_repeat = not before and len(column.distinct) > max(len(column.values) / 3, 2)
    return (
        is_short
        and column.mean_length > 2.5
        and column.share > 0.8
        and (column.is_varied or may_repeat)
    )
