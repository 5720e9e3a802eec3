"""The columns that belong on a card's back: its own words or picture, or an answer."""

from __future__ import annotations

from pnp.diagnostics import Choice
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BACK_ROLES, BY_HEADING, Column, Designs, Role, vacant
from pnp.loading.infer.pictures import PictureFinder, holds_pictures, is_german_kind
from pnp.loading.infer.values import are_a_series, is_code, mostly
from pnp.loading.plan import DeckPlan


def find_backs(columns: list[Column], finder: PictureFinder, designs: Designs) -> None:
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
            is_kind = len(column.distinct) == 1 < len(column.values) and column.values[0].islower()
            if is_kind and not column.is_fixed and " " not in column.values[0]:
                column.take("private", "it names another design's back")
                continue
            role = "back_text"
        elif designs.back_names(column.field) or _has_twin(column, what, columns):
            role = "back"
        else:
            continue  # such as `Back row`
        is_taken = any(one.role == role for one in columns)
        column.take("back" if is_taken else role, BY_HEADING, stated=column.is_fixed)


def _has_twin(column: Column, what: str, columns: list[Column]) -> bool:
    """Whether `Back cost` has a `Cost` beside it, or the cards have other words on their back."""
    terms = {one.term for one in columns if one is not column}
    is_two_sided = any(
        one.words[:1] == ("back",)
        and "".join(one.words[1:]) in vocab.NAME | vocab.TEXT | {"": 0}
        and one.is_worded
        for one in columns
    )
    return what in terms or f"front{what}" in terms or is_two_sided


def _question(columns: list[Column]) -> Column | None:
    asking = (one for one in columns if one.is_free and one.term in vocab.QUESTION)
    return next((one for one in asking if not one.is_numeric or len(columns) < 4), None)


def find_two_sides(columns: list[Column], title: str) -> None:
    """A question and its answer, a word and its meaning, or the same word in two languages.

    `title` is the file's or the tab's.
    """
    if pair := _unnamed_sides(columns, title):
        pair[0].meaning, pair[1].meaning = "question", "answer"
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
            is_told = column.term in vocab.WITH_ANSWER and not mostly(is_code, column.sample)
            if column in answers or is_told or is_wrong or is_right:
                column.take("back", "it goes with the answer")
    elif not any(one.role == "back_text" for one in columns):
        word = question or next((one for one in free if one.term in vocab.WORD), None)
        tongues = [one for one in free if one.term in vocab.LANGUAGE | vocab.LANGUAGE_CODES]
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
        if vacant(columns, role):
            question.take(role, "it is the question, or the prompt")


def ask_of_facts(columns: list[Column], title: str, part: DeckPlan) -> None:
    """An event's year or a country's capital may be the answer, on a card with no cost or stat."""
    roles = {one.role for one in columns if one.values}
    if not roles.isdisjoint(("cost", *BACK_ROLES)) or roles.isdisjoint(("name", "text")):
        return
    free = [one for one in columns if one.is_free and one.values]
    fact = next(filter(_is_fact, free), None)
    if not fact or any(one.is_numeric for one in free if not _is_fact(one)):
        return
    called = [*vocab.words_of(title), *(one.term for one in columns)]
    says_more = "text" in roles or any(one.is_varied for one in free if not _is_fact(one))
    if says_more and not any(word in vocab.TIMELINE for word in called):
        return
    part.ask(
        "doubtful-column", f'"{fact.key}" may be an answer that players must not see', fact.span,
        Choice("Print it on the back", {"columns": {"back_text": fact.key}}),
        fact.as_printed("Print it on the front"), fact.as_private(),
    )  # fmt: skip
    fact.is_asked, fact.reason = True, "it may be the answer"


def _is_fact(column: Column) -> bool:
    words = [word for word in column.words if word not in vocab.NAME]  # as in `Capital name`
    is_called = len(words) == 1 and words[0] in vocab.FACT
    is_sum = is_called and words[0].startswith("capital") and column.is_numeric
    is_own = len(column.distinct) > max(len(column.records) / 2, 2)
    return is_called and is_own and not is_sum


def _unnamed_sides(columns: list[Column], title: str) -> list[Column]:
    """`Lato A` and `Lato B`; or questions and the column after them, in a file of flashcards."""
    free = [one for one in columns if one.is_free and one.values]
    if any(one.term in vocab.ANSWER or one.role == "back_text" for one in columns):
        return []
    if [one.term for one in free[:2]] == ["q", "a"]:
        return free[:2]
    sides = [one for one in free if len(one.words) == 2 and one.words[0] in vocab.SIDE]
    if len(sides) == 2 and are_a_series(sides[0].heading, sides[1].heading):
        return sides
    worded = [one for one in free if one.is_varied and not vocab.has_role(one.heading)][:2]
    is_study = any(word in vocab.FLASHCARDS for word in vocab.words_of(title))
    return worded if is_study and len(worded) == 2 and worded == free[:2] and len(free) < 5 else []


def _is_headed(columns: list[Column]) -> bool:
    return any(one.term in vocab.NAME or one.term in vocab.COST for one in columns)


def _take_back(column: Column, columns: list[Column], reason: str) -> None:
    column.take("back_text" if vacant(columns, "back_text") else "back", reason)
