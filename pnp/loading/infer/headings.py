"""Which rows of a table hold its headings, if any do."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from pathlib import PurePosixPath

from pnp.diagnostics import Choice, Problem
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.values import (
    are_a_series,
    has_words,
    is_number,
    is_sentence,
    length,
    mostly,
    names_picture,
    whole_number,
)
from pnp.loading.readers.grid import TITLE_ROWS, Grid, Row
from pnp.model.deck import Deck

_SAMPLE = 40  # rows


@dataclass(frozen=True)
class Headings:
    row: Row  # each heading in its column, at the place of the row that has or would have them
    first: int  # of the grid's rows, the index of the first that holds headings or a card
    start: int  # and of the first that may be a card
    reason: str
    is_stated: bool = False
    doubted: Row | None = None  # it may be a card, and it may be the headings
    is_plainly_card: bool = False  # so only the columns' names are in doubt
    readings: tuple[Choice, ...] = ()  # the one that was taken, and then the others

    @property
    def is_written(self) -> bool:
        return self.start > self.first


def count_known(cells: Iterable[str], deck: Deck) -> int:
    """How many of these are the usual headings of cards, or headings that the deck names."""
    own = {*map(vocab.term, (*deck.fields, *deck.columns.values(), deck.quantity or "id"))} - {""}
    return len(
        {vocab.term(cell) for cell in cells if vocab.has_role(cell) or vocab.term(cell) in own}
    )


def find_headings(grid: Grid, deck: Deck, trusts_first_row: bool = False) -> Headings:
    """The grid has rows. Raises Problem.

    With `trusts_first_row`, a first row is the headings unless something speaks against it.
    """
    if deck.header_row:
        index = _row_index(grid, deck.header_row)
        stated = Headings(grid.rows[index], index, index + 1, "`header_row` says so", True)
        if deck.header:
            return replace(stated, row=_named_row(grid.rows[index:], deck.header))
        return _with_groups(grid, stated)
    if deck.header:
        return Headings(_named_row(grid.rows, deck.header), 0, 0, "`header` names them", True)
    index = _header_index(grid, deck)
    row = grid.rows[index]
    found = Headings(row, index, index + 1, "it holds usual headings")
    names = {vocab.term(title) for title in (grid.sheet, PurePosixPath(grid.label).stem)} - {""}
    is_known = any(vocab.is_heading(c) or vocab.term(c) in names for c in row.cells.values())
    is_known |= len(row.cells) > 2 and any(map(vocab.is_like_heading, row.cells.values()))
    for_headings, for_card = _weigh(row, grid.rows[index + 1 : index + 1 + _SAMPLE])
    known = count_known(row.cells.values(), deck) + bool(
        vocab.likeliest(vocab.NAME, row.cells.values())
    )
    if known > for_card or (is_known and for_headings >= for_card):
        return _with_groups(grid, found)
    if for_headings > 2 * for_card:
        return _with_groups(grid, replace(found, reason="it is unlike the rows under it"))
    if len(row.cells) > 1 and all(vocab.term(cell) in vocab.LIST for cell in row.cells.values()):
        return found
    if trusts_first_row and not for_card:
        return replace(found, reason="it is the first")
    return _without_headings(grid, found, for_headings, for_card)


def next_table(grid: Grid, headings: Headings, deck: Deck) -> int:
    """The index of the headings of another table, under this one; or else the grid's end."""
    rows, own = grid.rows, headings.row.cells
    if not headings.is_written:
        return len(rows)
    left = min(own)
    for index in range(headings.start + 1, len(rows) - 1):
        row, before = rows[index], rows[index - 1]
        is_apart = row.number > before.number + 1 or len(before.cells) == 1
        if not is_apart and row.cells.get(left) != own[left]:
            continue
        if row.cells != own and _is_all_headings(row, own, deck):
            return index
    return len(rows)


def _is_all_headings(row: Row, earlier: dict[int, str], deck: Deck) -> bool:
    cells = list(row.cells.values())
    if any(is_number(cell) or is_sentence(cell) for cell in cells):
        return False
    is_named = count_known(cells, deck) > 1 and bool(vocab.name_heading(cells))
    return is_named or len(set(cells) & set(earlier.values())) > 1


def _row_index(grid: Grid, number: int) -> int:
    numbers = [row.number for row in grid.rows]
    if number not in numbers:
        nearest = min(numbers, key=lambda other: abs(other - number))
        hint = f"Rows count from 1, empty ones too. The nearest that is filled is row {nearest}."
        raise Problem("invalid-value", f"`header_row` is {number}, and that row is empty", hint)
    return numbers.index(number)


def _named_row(rows: list[Row], names: list[str]) -> Row:
    if len(names) == 1:
        names = names[0].split(",")
    first = min(min(row.cells) for row in rows)
    usual_width = Counter(row.width for row in rows).most_common(1)[0][0]
    last = max(max(row.cells) for row in rows)
    # Empty columns at the left are passed over, unless the names reach across them too.
    start = first if first + len(names) <= last + 1 else 0
    cells = {start + column: name.strip() or "-" for column, name in enumerate(names)}
    width = usual_width and max(usual_width, start + len(names))
    return Row(rows[0].number, rows[0].line, cells, width)


def _header_index(grid: Grid, deck: Deck) -> int:
    rows = grid.rows[:TITLE_ROWS]
    scores = [count_known(row.cells.values(), deck) for row in rows]
    widest = max(len(row.cells) for row in rows)
    # By its shape, the header is the first row that is too full to be a title.
    index = next(i for i, row in enumerate(rows) if len(row.cells) * 2 > widest)
    best = next(i for i, score in enumerate(scores) if score >= min(max(scores), 3))
    shaped, named = len(rows[index].cells), len(rows[best].cells)
    earlier = next((i for i in range(index) if scores[i] > 1), best)
    if earlier < index and scores[earlier] and (named > 1 or not scores[index]):
        return best if scores[best] > scores[earlier] and best <= index else earlier
    is_worded = not any(map(is_sentence, rows[best].cells.values()))
    is_fuller = shaped < named or shaped == 2 or not scores[index]
    under_wide_title = scores[index] < 2 <= scores[best] and is_fuller and is_worded
    # In a list of single words, "Art" or "Body" is likelier a card than a heading.
    is_name = vocab.term(min(rows[best].cells.values())) == "name"
    return best if under_wide_title or (widest == 1 and is_name and best < 4) else index


def _weigh(row: Row, below: list[Row]) -> tuple[int, int]:
    """In how many columns a row is unlike those under it, and in how many it is like them."""
    usual = {cell for cell in row.cells.items() if vocab.is_heading(cell[1])}
    below = list(takewhile(lambda one: usual.isdisjoint(one.cells.items()), below)) or below
    unlike = like = 0
    if below and _has_series(row) and not _has_series(below[0]):
        unlike += 1
    for column, head in row.cells.items():
        values = [
            one.cells[column] for one in below if column in one.cells and one.cells != row.cells
        ]
        if not values:
            unlike += bool(below)
        elif test := next((t for t in (is_number, names_picture) if mostly(t, values, 0.7)), None):
            like, unlike = like + test(head), unlike + (not test(head))
        elif head in values or (is_sentence(head) and mostly(is_sentence, values, 0.2)):
            like += 1
        elif mostly(is_sentence, values):
            unlike += (
                length(head) * 2 * len(values) < sum(map(length, values)) and head.count(" ") < 3
            )
        else:
            is_sorting = len(values) >= 3 * len(set(values)) and len(values) > 5
            is_key = bool(re.fullmatch("[a-z_]+", head)) and not any(map(str.islower, values))
            is_shouted = head.isupper() and len(head) > 3 and not any(map(str.isupper, values))
            unlike += is_sorting or is_key or is_shouted or is_number(head)
    return unlike, like


def _has_series(row: Row) -> bool:
    return any(are_a_series(*pair) for pair in pairwise(row.cells.values()))


def _without_headings(grid: Grid, found: Headings, for_headings: int, for_card: int) -> Headings:
    """For a first row that is, or may be, a card. Names are made for the columns."""
    rows, above = grid.rows[found.first :], grid.rows[: found.first]
    names = _made_names(rows)
    titles = {"skip_rows": [next(iter(row.cells.values())) for row in above]} if above else {}
    label = "It is a card" + ", and the columns have these names" * (len(names) > 1)
    as_cards = [Choice(label, {"header": names, **titles})]
    if names == ["name", "column 2"] and not any(map(is_number, found.row.cells.values())):
        names, for_card = ["front", "back"], 0
        as_cards = [
            Choice("It is a card, with a front and a back", {"header": names, **titles}),
            Choice("It is a card, with both on its front", {"header": ["left", "right"], **titles}),
        ]
    as_headings = Choice("It holds the headings", {"header_row": found.row.number})
    if for_headings > for_card or (not for_card and len(names) > 2):
        return replace(found, doubted=found.row, readings=(as_headings, *as_cards))
    is_list = len(names) == 1 and grid.label.lower().endswith(".txt")
    is_clear = (for_card and not for_headings) or is_list
    is_named = not any(name.startswith(("column", "line")) for name in names)
    is_clear = is_clear or (_counts_too(found.row, rows) and not is_named)
    if is_clear and not is_named:
        label = "Call them so, or put their own names in place of these"
        as_cards = [replace(as_cards[0], label=label)]
        as_headings = replace(as_headings, label=f"Row {found.row.number} has their names")
    if not is_named:
        as_cards = _with_copies(rows, as_cards[0])
        names = as_cards[0].settings["header"]
    return Headings(
        _named_row(rows, names), found.first, found.first, "the first row is like those under it",
        doubted=None if is_clear and is_named else found.row, readings=(*as_cards, as_headings),
        is_plainly_card=bool(is_clear),
    )  # fmt: skip


def _counts_too(first: Row, rows: list[Row]) -> bool:
    """Whether it starts with a number, and has one over each of several columns of numbers."""
    below = {c: [row.cells[c] for row in rows[1:] if c in row.cells] for c in first.cells}
    heads = [first.cells[c] for c, values in below.items() if mostly(is_number, values, 0.7)]
    return len(heads) > 1 and all(map(is_number, heads)) and is_number(first.cells[min(below)])


def _with_copies(rows: list[Row], plain: Choice) -> list[Choice]:
    """A choice for each column that may hold the copies. One at the table's edge likely does."""
    names = plain.settings["header"]
    likely: list[Choice] = []
    others: list[Choice] = []
    for index, values in enumerate(_columns(rows)):
        numbers = [number for value in values if (number := whole_number(value))]
        is_small = len(rows) == len(numbers) < sum(numbers) <= 8 * len(rows)
        if is_small and (len(rows) < 5 or len(set(numbers)) < len(rows)):
            label = f"Column {index + 1} has the copies, which makes {sum(numbers):,} cards"
            header = [*names[:index], "copies", *names[index + 1 :]]
            choice = Choice(label, {**plain.settings, "header": header})
            is_likely = index in (0, len(names) - 1) and min(numbers) <= 2
            (likely if is_likely else others).append(choice)
    if likely or others:
        plain = replace(plain, label=f"Print each card once. {plain.label}")
    return [*likely, plain, *others[:2]]


def _columns(rows: list[Row]) -> list[list[str]]:
    first, last = min(min(row.cells) for row in rows), max(max(row.cells) for row in rows)
    return [[row.cells[c] for row in rows if c in row.cells] for c in range(first, last + 1)]


def _made_names(rows: list[Row]) -> list[str]:
    columns = _columns(rows)
    if len(columns) == 1:
        return ["prompt" if mostly(is_sentence, columns[0], 0.2) else "word"]
    if len(columns) == 2 and mostly(lambda text: text.endswith(("?", "？")), columns[0]):
        return ["question", "answer"]
    is_wordlist = all(
        mostly(has_words, own, 0.9) and not mostly(is_sentence, own, 0.1) for own in columns
    )
    if len(columns) > 3 and is_wordlist and not any(mostly(names_picture, own) for own in columns):
        return ["name", *(f"line {number}" for number in range(1, len(columns)))]
    names: list[str] = []
    for number, values in enumerate(columns, 1):
        role = "text" if mostly(is_sentence, values) else "name"
        role = "image" if mostly(names_picture, values) else role
        is_apt = role not in names and not mostly(is_number, values)
        is_apt &= role != "name" or len(set(values)) * 2 > len(rows)
        names.append("-" if not values else role if is_apt else f"column {number}")
    return names


def _with_groups(grid: Grid, found: Headings) -> Headings:
    """Joins two rows of headings: `Gives` over `Wood` and `Ore` makes `Gives Wood`, `Gives Ore`."""
    rows, index = grid.rows, found.first
    for top in (index - 1, index):
        if top < 0 or top + 2 >= len(rows) or rows[top + 1].number != rows[top].number + 1:
            continue
        upper, lower = rows[top].cells, rows[top + 1].cells
        if any(is_number(c) or is_sentence(c) for c in (*upper.values(), *lower.values())):
            continue
        own = {column: text for column, text in lower.items() if upper.get(column) != text}
        groups = _groups(grid, rows[top], own)
        joined = upper | {
            c: f"{groups[c]} {text}" if c in groups else text for c, text in own.items()
        }
        if top < index:
            repeated = {text for text, count in Counter(lower.values()).items() if count > 1}
            needed = {groups.get(column) for column, text in own.items() if text in repeated}
            joined = {c: joined[c] if groups.get(c, "") in needed else t for c, t in lower.items()}
            # A heading that is merged down both rows may stand in the upper one alone.
            below = {column for row in rows[top + 2 : top + 2 + _SAMPLE] for column in row.cells}
            lent = {c: text for c, text in upper.items() if c in below and c not in lower}
            joined |= lent
            is_needed = bool(repeated) or any(map(vocab.has_role, lent.values()))
            is_two = is_needed and len(set(joined.values())) == len(joined)
        else:
            lead = next((c for c, text in upper.items() if vocab.name_heading([text])), min(upper))
            is_two = lead not in own and len(own) > 1 and bool(own.keys() - upper.keys())
            is_two &= (
                lead in rows[top + 2].cells and _weigh(rows[top + 1], rows[top + 2 :][:9])[0] > 0
            )
        if is_two:
            row = replace(rows[top + 1], cells=dict(sorted(joined.items())))
            return replace(found, row=row, first=top, start=top + 2)
    return found


def _groups(grid: Grid, upper: Row, lower: dict[int, str]) -> dict[int, str]:
    """The upper heading over each lower one: as far as it is merged, or else up to the next."""
    ends = {merge.left: merge.right for merge in grid.merges if merge.top == upper.number}
    groups = {}
    for column in lower:
        start = max((left for left in upper.cells if left <= column), default=None)
        if start is not None and start in lower and column <= ends.get(start, column):
            groups[column] = upper.cells[start]
    return groups
