"""The columns that are for the designer, or for another program, and not for the players."""

from __future__ import annotations

import re
from itertools import islice

from pnp.diagnostics import Choice, plural, quoted
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import Column, Designs
from pnp.loading.infer.values import is_code, mostly
from pnp.loading.plan import DeckPlan

_NUMBERED = re.compile(r"[A-Za-z]{1,5}[-_ ]?(?:[A-Za-z]{1,3}[-_])?\d{1,5}")  # `d1`, `AB-001`
_IDENTIFIER = re.compile(
    r'[a-z]\w*[_.][a-z]\S*|[a-z]+[A-Z][a-z]\w*|[a-z_]\w+\(.*\);?|\[?\{".*\}\]?'
)
_KEY_ENDINGS = ("order", "index", "key", "slug", "code", "abbr")
_COMPARED = 60  # columns


def find_private(columns: list[Column], part: DeckPlan, designs: Designs) -> None:
    """Gives the roles id and private: to hidden columns, and by headings that the values suit."""
    for column in columns:
        if not column.is_free:
            continue
        if column.field == "id" or _is_serial(column, columns):
            if column.field == "id" or not designs.names(column.field):
                column.take("id", "it tells the cards apart")
        elif (reason := _why_private(column)) and not designs.names(column.field):
            column.take("private", reason)
            _ask_of_cut_rows(column, part)
        elif column.term == "assignedto" and not designs.names(column.field):
            _weigh_assignees(column, columns, part, designs)
    if designs.is_usual:
        for column in (one for one in columns if one.role == "private" and not one.is_stated):
            _ask_if_needed(column, columns, part)


def find_codes(columns: list[Column], designs: Designs) -> None:
    """Among the columns that have no other use: paths, links, CSS and a program's keys."""
    for column in columns:
        if not column.is_free or not column.values:
            continue
        reason = ""
        if mostly(is_code, column.sample):
            reason = "it holds paths, links or codes"
        elif mostly(_is_drawing, column.sample):
            reason = "it holds drawings made of characters, which need a template of their own"
        elif _sets_another(column, columns):
            reason = "it is another program's style for a column"
        elif any(word in vocab.LAYOUT for word in column.words) and not column.is_prose:
            is_stat = column.words[-1] in ("path", "layer") and not mostly(
                _is_like_path, column.sample
            )
            reason = "" if is_stat else "it is another program's setting"
        elif any(one.role == "text" for one in columns) and _is_program(column):
            reason = "it holds a program's names or instructions"
        else:
            reason = _why_redundant(column, columns)
        if reason and not designs.names(column.field):
            column.take("private", reason)


def _is_serial(column: Column, columns: list[Column]) -> bool:
    is_called = column.term in vocab.SERIAL or column.heading.strip(". ") in ("#", "№", "N°", "Nº")
    is_called |= vocab.words_of(column.heading) in (("card", "number"), ("card", "num"))
    is_called |= column.term in vocab.CARD and column.is_numeric
    is_called |= len(column.words) > 1 and column.words[-1] in vocab.ID
    if column is columns[0] and len(column.values) > 2 and not vocab.is_heading(column.heading):
        has_names = any(one.term in vocab.NAME for one in columns)
        is_called |= has_names and all(map(_NUMBERED.fullmatch, column.sample))
    if not is_called or column.is_prose or len(column.distinct) < len(column.values) * 0.9:
        return False
    # A card that has nothing else to tell it from the next needs its number.
    return any(one is not column and one.is_worded and one.is_varied for one in columns)


def _why_private(column: Column) -> str:
    words, term = column.words, column.term
    if column.is_hidden:
        return "it is hidden"
    is_notes = term in vocab.PRIVATE or (len(words) == 2 and words[1] in vocab.PRIVATE)
    is_notes |= words[:1] in (("my",), ("our",)) and words[-1] in vocab.MUSINGS
    if is_notes and not 0 < column.mean_length <= 3:  # which is a mark, or a note of music
        is_for_players = words[0] in ("rules", "rule", "foot", "player", "reminder", "setup")
        return "" if is_for_players else "its heading says that it is the designer's notes"
    if term in ("done", "finished") and column.is_prose:  # what happens then
        return ""
    is_dated = words[:1] in (("version",), ("revision",), ("created",), ("modified",))
    if term in vocab.BOOKKEEPING or is_dated or any(word in vocab.WORKSHOP for word in words):
        return "its heading is about the making of the game"
    is_of_art = any(word in vocab.IMAGE or word == "figura" for word in words)
    is_brief = is_of_art and any(word in vocab.ART_STYLE for word in words)
    if is_brief or (len(words) > 1 and words[0] in vocab.IMAGE and words[-1] in vocab.ART_NOTE):
        return "" if mostly(is_code, column.sample) else "it is a brief for the art"
    if words and words[-1] in vocab.STATUS and any(map(_is_progress, column.sample)):
        return "it says how far each card has come"
    is_flag = term in vocab.SWITCH or (bool(words) and words[-1] in vocab.FLAG and len(words) < 3)
    if is_flag and column.values and all(map(_is_yes_or_no, column.sample)):
        return "it is a switch for the designer"
    return ""


def _weigh_assignees(
    column: Column, columns: list[Column], part: DeckPlan, designs: Designs
) -> None:
    """`Assigned to` may say who is to make the card, or which player gets it."""
    if mostly(_is_phrase, column.sample):
        return
    is_tracked = any(one.term in vocab.STATUS and _why_private(one) for one in columns)
    if is_tracked or not column.values or not designs.is_usual:
        column.take("private", "its heading is about the making of the game")
        return
    message = f'"{column.key}" may say who works on each card, or which player gets it'
    column.ask(part, "doubtful-column", message, column.as_private(), column.as_printed())


def _is_phrase(value: str) -> bool:
    """`One player` is, and `Ann Lee` and `Ann and Bo` are not."""
    return " " in value and value.split()[-1].islower() and not value.islower()


def _is_progress(value: str) -> bool:
    return any(word in vocab.PROGRESS or word in vocab.CUT for word in vocab.words_of(value))


def _is_yes_or_no(value: str) -> bool:
    return vocab.term(value) in vocab.YES or vocab.term(value) in vocab.NO or value in "✓✔"


def _ask_of_cut_rows(column: Column, part: DeckPlan) -> None:
    """A status of `cut`, or a `no` under `Print`, may mean that the card is not wanted."""
    deck, is_switch = part.deck, column.term in vocab.SWITCH
    if not is_switch and not any(word in vocab.STATUS for word in column.words):
        return
    words = vocab.NO if is_switch else vocab.CUT
    marks = [value for value in column.distinct if vocab.term(value) in words]
    marks += [""] * (is_switch and not marks and column.share < 1)
    entries = [f"{column.key}={mark}" for mark in marks]
    if not entries or set(entries) <= {*deck.keep_rows}:
        return
    count = sum(one.values.get(column.key, "") in marks for one in column.records)
    message = f'"{column.key}" is {quoted(marks[0]) if marks[0] else "blank"} for '
    message += f"{plural(count, 'card')}, which may not be wanted"
    part.ask(
        "doubtful-row", message, column.span_of(marks[0]),
        Choice("Leave them out", {"skip_rows": entries}),
        Choice("Print them", {"keep_rows": entries}),
    )  # fmt: skip


def _ask_if_needed(column: Column, columns: list[Column], part: DeckPlan) -> None:
    """For a private column without which the cards would have no name, or nothing to read."""
    others = [one for one in columns if one.role not in ("private", "id", "copies") and one.values]
    for role in ("name", "text") if column.is_hidden and column.values else ():
        words = vocab.USUAL[role]
        if column.term in words and not any(one.term in words for one in others):
            message = f'"{column.key}" is hidden, and the cards have no other {role}'
            shown = Choice("Print it", {"columns": {role: column.key}})
            column.ask(part, "doubtful-column", message, shown, column.as_private())
    has_other_text = any(one.is_prose or one.term in vocab.TEXT for one in others)
    is_notes = column.term in vocab.PRIVATE and not column.is_hidden
    if is_notes and column.is_prose and column.share > 0.6 and not has_other_text:
        message = f'"{column.key}" may be the cards\' text, as they have no other'
        shown = Choice("It is their text", {"columns": {"text": column.key}})
        column.ask(part, "doubtful-column", message, shown, column.as_private())


def _is_program(column: Column) -> bool:
    """Whether it holds such as `deal_damage`, `heal(2)` or `{type: damage, value: 3}`."""
    if column.is_varied and mostly(_IDENTIFIER.fullmatch, column.sample, 0.8):
        return True
    values = [value for one in column.records[:20] if (value := one.values.get(column.key))]
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    keys = {key for item in items if isinstance(item, dict) for key in item}
    words = [word for value in column.sample for word in value.split(", ")]
    is_called = not keys.isdisjoint(("type", "kind", "action", "op", "effect", "target"))
    return is_called and not any(" " in word for word in words) and column.term not in vocab.COST


def _is_drawing(value: str) -> bool:
    inked = [c for c in value.replace("\\n", "\n") if not c.isspace()]
    has_lines = value.count("\n") + value.count("\\n") > 1
    return has_lines and 2 * sum(c in "/\\|_()-.^=<>[]" for c in inked) > len(inked)


def _sets_another(column: Column, columns: list[Column]) -> bool:
    """`Name size` or `Name_police`, beside a column `Name` that has several such."""

    def styled(one: Column) -> tuple[str, ...]:
        at = next((n for n, word in enumerate(one.words) if n and word in vocab.STYLE), 0)
        return one.words[:at]

    if not (own := styled(column)) or not any(one.words == own for one in columns):
        return False
    is_text = vocab.has_role(" ".join(own))
    return is_text or sum(styled(one) == own for one in columns) > 2


def _is_like_path(value: str) -> bool:
    return any(sign in value for sign in "/\\_.")


def _why_redundant(column: Column, columns: list[Column]) -> str:
    """For a column that only keeps a program's records in order."""
    words, are_keys = column.words, all(map(_is_spelt_as_key, column.sample))
    others = [one for one in columns[:_COMPARED] if one is not column and one.role != "private"]
    if are_keys and (twin := next((one for one in others if _repeats(column, one)), None)):
        return f'it is "{twin.key}" as a program spells it'
    name = next((one for one in others if one.role == "name"), None)
    if name and len(name.values) > 1 and name.values == column.values:
        return f'it repeats "{name.key}"'
    are_keys &= not _is_yes_or_no(column.values[0])
    is_constant = len(column.distinct) == 1 and len(column.values) == len(column.records) > 3
    is_default = are_keys or vocab.term(column.values[0]) in vocab.NO
    if is_constant and is_default and column.is_worded and not vocab.is_heading(column.heading):
        return "it has the same key for every card"
    is_of_another = len(words) > 1 and any(words[0] == one.words[0] for one in others if one.words)
    ends_as_key = is_of_another and words[-1] in (*vocab.ID, *_KEY_ENDINGS)
    if ends_as_key or (len(words) > 1 and "id" in words and (are_keys or column.is_numeric)):
        return "it is a program's key"
    has_text = any(one.role == "text" for one in others)
    is_of_type = any(one.role == "type" and one.words[:1] == words[:1] for one in others)
    if has_text and is_of_type and words[-1] in ("description", "desc") and not column.is_varied:
        return "it describes the type, and not the card"
    has_link = any(one.words[:1] == words and one.role == "private" for one in columns[:_COMPARED])
    if column.term in vocab.SOURCE and (is_constant or has_link or column.mean_length > 30):
        return "it says where the card came from"
    return ""


def _is_spelt_as_key(value: str) -> bool:
    return (value.islower() or "_" in value) and " " not in value


def _repeats(column: Column, other: Column) -> bool:
    """Whether it holds `big_orc` for `Big Orc`, or `leger` for `Léger`."""
    filled = islice((one.values for one in column.records if one.values.get(column.key)), 20)
    pairs = [(values[column.key], values.get(other.key)) for values in filled]
    texts = [(key, own) for key, own in pairs if isinstance(key, str) and isinstance(own, str)]
    alike = [
        own for key, own in texts if "".join(vocab.words_of(key)) == "".join(vocab.words_of(own))
    ]
    return len(alike) > max(len(pairs) * 0.7, 1) and not all(map(_is_spelt_as_key, alike))
