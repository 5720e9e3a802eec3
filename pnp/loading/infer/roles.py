"""Which column is the name, the type, the cost, the text or the colour.

A heading suggests a role, which the column gets if its values suit it. Where no heading does, the
values alone may show which column it is.
"""

from __future__ import annotations

from pnp.assets.color_names import named_color
from pnp.assets.colors import parse_color
from pnp.diagnostics import Problem
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BY_HEADING, Column, Designs, Role, vacant
from pnp.loading.infer.pictures import PictureFinder, find_pictures, is_german_kind
from pnp.loading.infer.private import find_codes
from pnp.loading.infer.sides import find_backs, find_two_sides
from pnp.loading.infer.values import are_a_series, is_code, length, mostly
from pnp.text import markup

# More characters than these cannot fit their place on `classic`, for each mm of the card's width.
_LONGEST = {"cost": 0.35, "type": 0.65, "name": 1.6}
_LONGEST_NAME = 60  # characters, under a heading that does not say that they are names
_WORDED: tuple[Role, ...] = ("name", "cost", "type", "text", "flavor")
_LAST_NAMES = {word: len(vocab.NAME) + rank for word, rank in vocab.CARD.items()}


def find_roles(
    columns: list[Column],
    title: str,
    width: float,
    finder: PictureFinder,
    designs: Designs,
    *,
    is_bare: bool,
) -> None:
    """For a front that takes the usual fields. `title` is the table's, and `width` the card's."""
    _keep_one_language(columns)
    find_backs(columns, finder, designs)
    find_pictures(columns, finder, designs, is_bare=is_bare)
    find_color(columns)
    find_two_sides(columns, title)
    find_by_heading(columns, _WORDED, width)
    _find_lines(columns, designs)
    find_codes(columns, designs)
    _find_by_values(columns, width, designs)
    find_codes(columns, designs)


def find_by_heading(columns: list[Column], roles: tuple[Role, ...], width: float | None) -> None:
    """With no `width`, the heading alone decides, whatever the values are."""
    for role in roles:
        words = vocab.USUAL[role] | ({} if role != "name" else _LAST_NAMES)
        rivals = [one for one in vacant(columns, role) if one.term in words]
        for column in sorted(rivals, key=lambda one: (one.field != role, words[one.term])):
            # Signs that tell two headings apart, as in `Cost ⚡` and `Cost ⚓`, must print.
            own = vocab.words_of(column.heading)
            alike = {one.heading for one in rivals if vocab.words_of(one.heading) == own}
            is_apt = len(alike) == 1 and (not width or _suits(column, role, width))
            if column.field == role or is_apt:
                column.take(role, BY_HEADING)
                break


def _suits(column: Column, role: Role, width: float) -> bool:
    if mostly(is_code, column.sample) or isinstance(column.first, dict):
        return False
    if column.is_numeric and (role == "text" or column.term in ("nombre", *vocab.CARD)):
        return False
    room = _LONGEST.get(role, 0) * width
    return not room or all(len(t) <= room or len(markup.plain(t)) <= room for t in column.distinct)


def _find_lines(columns: list[Column], designs: Designs) -> None:
    """`Line 1`, `Line 2` and so on are one text."""
    numbered = [
        one for one in vacant(columns, "text") if len(one.words) == 2 and one.words[1].isdecimal()
    ]
    lines = [one for one in numbered if one.words[0] in vocab.LINE or one.words[0] == "text"]
    if len(lines) > 1 and not any(designs.front_names(one.field) for one in lines):
        for column in lines:
            column.take("line", "it is a numbered line of the text")


def _find_by_values(columns: list[Column], width: float, designs: Designs) -> None:
    def free(role: Role) -> list[Column]:
        open_to_it = vacant(columns, role)
        return [one for one in open_to_it if one.is_worded and not designs.front_names(one.field)]

    is_unknown = not any(vocab.is_heading(one.heading) for one in columns)
    for role in ("name", "text", "flavor", "type"):
        ending = [one for one in free(role) if _ends_as(one, role) and _suits(one, role, width)]
        if len(ending) == 1 and (role != "type" or len(ending[0].distinct) > 1):
            ending[0].take(role, BY_HEADING)
    for column in (
        one for one in columns if one.is_free and one.words[-1:] in (("name",), ("label",))
    ):
        if column.words[0] in vocab.TYPE and not column.is_varied:  # `Category name`
            _take_type(column, columns)
    names = [one for one in free("name") if _may_be_names(one, columns, width)]
    if names and not any(one.role and one.term in vocab.QUESTION for one in columns):
        names[0].take("name", "it has a few words of its own for each card")
    prose = [one for one in free("text") if one.is_prose and _suits(one, "text", width)]
    # In English, a heading that is not a usual one says something, as `On play` does, and prints.
    is_english = any(one.term in ("name", "title", "card") for one in columns)
    is_english |= any(
        vocab.is_heading(one.heading) and one.term not in vocab.MEANING for one in prose
    )
    is_vague = len(prose) == 1 and (not is_english or prose[0].term in vocab.VAGUE)
    is_vague &= not any(one.role == "line" for one in columns)
    starts_as_text = (one for one in columns if one.is_free and one.words[:1] and one not in prose)
    has_rival = any(one.words[0] in vocab.TEXT for one in starts_as_text)
    if is_vague and not has_rival and prose[0].share > 0.5:
        prose[0].take("text", "it is the only column of sentences")
    for column in free("type"):
        is_sorting = is_unknown and len(column.distinct) * 2 <= len(column.values)
        is_called = column.term in vocab.GROUPING or is_german_kind(column, columns)
        if (is_called or is_sorting) and column.share > 0.9 and _suits(column, "type", width):
            column.take("type", "it sorts the cards into a few kinds")
            break


def _take_type(column: Column, columns: list[Column]) -> None:
    """In place of a type that is the same on every card, if there is one."""
    other = next((one for one in columns if one.role == "type"), None)
    if other and not other.is_stated and len(other.distinct) == 1:
        other.take("private", "it has the same key for every card")
    if vacant(columns, "type"):
        column.take("type", BY_HEADING)


def _ends_as(column: Column, role: Role) -> bool:
    """For `Spell name`, or for `Monster type` in a file of monsters."""
    words, known = column.words, vocab.USUAL[role]
    if len(words) != 2 or not any(word in known for word in words):
        return False
    other = words[0] if words[1] in known else words[1]
    if role == "name":
        return column.is_varied and other not in vocab.OTHERS_NAMES
    return other == "front" or other in vocab.telling_words(column.span.file.rpartition("/")[2])


def _keep_one_language(columns: list[Column]) -> None:
    """Of `Name EN` and `Name DE`, the first is the name. `fr_text` beside `text` is held back."""
    tongues, kept = vocab.LANGUAGE | vocab.LANGUAGE_CODES, ""
    plain = {vocab.words_of(one.heading) for one in columns}
    for column in (one for one in columns if one.is_free):
        words = vocab.words_of(column.heading)
        if len(words) < 2 or not (words[0] in tongues or words[-1] in tongues):
            continue
        tongue, rest = (words[-1], words[:-1]) if words[-1] in tongues else (words[0], words[1:])
        is_usual = any(vocab.term(" ".join(rest)) in own for own in vocab.USUAL.values())
        if rest not in plain and is_usual and tongue == (kept := kept or tongue):
            column.meaning = " ".join(rest)
        elif rest in plain or is_usual:
            column.take("private", "it is a translation, which needs a heading such as `text@fr`")


def _may_be_names(column: Column, columns: list[Column], width: float) -> bool:
    printed = [one for one in columns if one.role not in ("id", "private", "copies") and one.values]
    if len(printed) == 1:
        return not column.is_prose and _suits(column, "name", width)
    before = printed[: printed.index(column)]
    if len(before) > 2 or any(not one.role and one.is_varied and one.is_worded for one in before):
        return False
    if any(are_a_series(one.heading, column.heading) for one in printed):
        return False
    may_name = column.term in vocab.WORD | vocab.LANGUAGE or column.term == "action"
    if vocab.is_heading(column.heading) and not may_name:
        return False
    is_short = not column.is_prose and max(map(length, column.distinct)) <= _LONGEST_NAME
    # The first column may repeat a name, for cards that differ in another.
    may_repeat = not before and len(column.distinct) > max(len(column.values) / 3, 2)
    is_filled = column.mean_length > 2.5 and column.share > 0.8
    return is_short and is_filled and (column.is_varied or may_repeat)


def find_color(columns: list[Column]) -> None:
    def rank(column: Column) -> int:
        is_part = any(word in ("text", "font", "ink", "title") for word in column.words)
        return 0 if column.term in vocab.COLOR else 2 if is_part else 1

    rivals = [one for one in columns if one.is_free or one.role == "color"]
    for column in sorted(rivals, key=lambda one: (one.role != "color", rank(one), len(one.words))):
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
