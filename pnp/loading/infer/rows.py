"""Which rows under a table's headings are cards."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from pnp.diagnostics import Choice, Span, did_you_mean, plural, quoted
from pnp.loading.headings import keys_named, spelling
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.values import has_words, is_number, is_sentence, length, mostly, text_of
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.grid import Grid, Row
from pnp.model.cells import is_slip
from pnp.model.values import typed

_DECORATED = re.compile(r"[-=*#~_>]{2,} ?\w.*[-=*#~_<]{2,}|[-=#]{2,} .*|[-=*_~#.]{3,}")
_COMMENT = re.compile(r"(?:#|//) ?[^\W\d]")
_SAMPLE = 200  # rows


class NamedRows:
    """The rows that `skip_rows`, `keep_rows` or `only_rows` names, as `Orc` or `Status=cut`."""

    def __init__(self, entries: Sequence[str], keys: Sequence[str], lead: str | None) -> None:
        self._keys, self._lead = keys, lead
        self._wanted: dict[str | None, set[str]] = {}  # by their column; None has the names
        for entry in entries:
            column, sign, value = entry.partition("=")
            named = keys_named(column, keys) if sign and column else set()
            for key in named or (None,):
                self._wanted.setdefault(key, set()).add(spelling(value if key else entry))

    def __bool__(self) -> bool:
        return bool(self._wanted)

    def __contains__(self, row: Mapping[str, Any]) -> bool:
        return any(spelling(self._cell(row, key)) in own for key, own in self._wanted.items())

    def slips(self, rows: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
        """Each value or column that is named and is not there, with one that is spelt nearly so."""
        for key, wanted in self._wanted.items():
            cells = {spelling(cell := self._cell(row, key)): cell for row in rows}
            for word in sorted(wanted - cells.keys()):
                known = cells
                if key is None and "=" in word:
                    word, known = word.partition("=")[0], {spelling(k): k for k in self._keys}
                if near := next((known[one] for one in known if is_slip(word, one)), None):
                    yield word, near

    def _cell(self, row: Mapping[str, Any], key: str | None) -> str:
        return text_of(row.get(key, "")) if key else row_name(row, self._lead)


class RowFilter:
    """A deck's `skip_rows` and `only_rows`. Making one reports the entries that are misspelt."""

    def __init__(
        self, part: DeckPlan, keys: Sequence[str], lead: str | None,
        rows: Sequence[Mapping[str, Any]], span: Span,
    ) -> None:  # fmt: skip
        self._skipped = NamedRows(part.deck.skip_rows, keys, lead)
        self._only = NamedRows(part.deck.only_rows, keys, lead)
        for setting, named in (("skip_rows", self._skipped), ("only_rows", self._only)):
            for word, near in named.slips(rows):
                message = f'`{setting}` names "{word}", which is not in this file'
                hint = did_you_mean(word, near, "If not, take it out.")
                part.report.error("unknown-reference", message, span, hint)

    def leaves_out(self, row: Mapping[str, Any]) -> str:
        """The setting that leaves a row out, if one does."""
        if row in self._skipped:
            return "skip_rows"
        return "only_rows" if self._only and row not in self._only else ""


def row_name(values: Mapping[str, Any], lead: str | None) -> str:
    """Its cell in the column of names, or else its first."""
    return text_of(values.get(lead or "") or next(filter(None, values.values()), ""))


class Rows:
    """Sorts the rows under a table's headings into cards, other rows and questions."""

    def __init__(
        self, part: DeckPlan, grid: Grid, header: Row, named: Mapping[int, str], rows: list[Row]
    ) -> None:
        """`named` has the key of each column that is read."""
        self._part, self._grid, self._header, self._named = part, grid, header, named
        self._rows = rows
        self._doubts: dict[str, list[Row]] = {}
        self._lead = self._lead_column()
        self._lead_key = named.get(self._lead)
        self._kept = NamedRows(part.deck.keep_rows, list(named.values()), self._lead_key)

    def cards(self) -> list[Row]:
        """Each other row is written down in the plan. One that is asked about is left out too."""
        deck, kept = self._part.deck, []
        is_named = deck.skip_rows or deck.only_rows or deck.keep_rows
        every = [self._values(row) if is_named else {} for row in self._rows]
        keys, span = list(self._named.values()), Span(self._grid.label)
        stated = RowFilter(self._part, keys, self._lead_key, every, span)
        for index, (row, values) in enumerate(zip(self._rows, every, strict=True)):
            if is_named and (why := stated.leaves_out(values)):
                self._hold_back(row, "left out", f"`{why}` says so", why)
            elif row.cells == self._header.cells and len(row.cells) > 1:
                self._hold_back(row, "headings", "it repeats the headings", "-")
            elif (self._kept and values in self._kept) or not self._is_other(index, row):
                kept.append(row)
        kept = self._unshifted(kept)
        for what, rows in self._doubts.items():
            self._ask(what, rows)
        return kept

    def _values(self, row: Row) -> dict[str, str]:
        return {key: row.cells.get(column, "") for column, key in self._named.items()}

    def _lead_column(self) -> int:
        """The one that names the cards: by its heading, or else the first that holds words."""
        heading = self._part.deck.columns.get("name") or vocab.name_heading(self._named.values())
        headed = (
            c for c, key in self._named.items() if heading and spelling(key) == spelling(heading)
        )
        worded = (c for c in self._named if mostly(has_words, self._column(c)))
        lead = next(headed, None)
        self._has_names = lead is not None
        return next(worded, min(self._named, default=0)) if lead is None else lead

    def _column(self, column: int) -> list[str]:
        return [row.cells[column] for row in self._rows[:_SAMPLE] if column in row.cells]

    def _is_other(self, index: int, row: Row) -> bool:
        """Whether it is, or may be, something else than a card."""
        deck, cells = self._part.deck, row.cells
        if row.hidden == "by hand" and deck.hidden_rows != "print" and not self._part.is_table:
            if deck.hidden_rows:
                return self._hold_back(row, "left out", "it is hidden", "hidden_rows")
            return self._doubt(row, "is hidden")
        is_near_end = index >= len(self._rows) - 3
        if index > 1 and (is_near_end or self._lead not in cells) and self._is_total(index, row):
            return True
        if self._part.is_table:
            return False
        if index == 0 and len(self._rows) > 2 and (about := self._about_columns(row)):
            return self._hold_back(row, "headings", about)
        first = cells.get(0, "")
        if first[:1] in ("#", "/") and _COMMENT.match(first) and self._comments_are_few:
            if len(cells) == 1 and (len(self._named) > 1 or first[1] in " /"):
                return self._hold_back(row, "comment", f"it starts with {first[0]}")
            return self._doubt(row, "may be a card that was commented out")
        if self._lead not in cells:
            return self._is_unnamed_other(index, row)
        return len(cells) == 1 and self._is_heading(index, row)

    def _about_columns(self, row: Row) -> str:
        """For a first row that only says more about the headings."""
        cells = row.cells
        if len(cells) > 1 and all(re.fullmatch(":?-{2,}:?", text) for text in cells.values()):
            return "it underlines the headings"
        if len(cells) > 1 and all(text.casefold() in vocab.DATA_TYPES for text in cells.values()):
            return "it has the columns' types"
        are_units = all(
            not is_number(text) and mostly(is_number, self._column(column)[1:], 0.8)
            for column, text in cells.items()
        )
        is_unnamed = self._lead not in cells and len(cells) > 1
        return "it has the columns' units" if are_units and is_unnamed else ""

    def _is_total(self, index: int, row: Row) -> bool:
        words = [text for text in row.cells.values() if isinstance(typed(text), str)]
        is_called = bool(words) and vocab.term(words[0]) in vocab.TOTAL
        if not is_called and (words or index < len(self._rows) - 1):
            return False
        for column, text in row.cells.items():
            numbers = [typed(other.cells.get(column, "")) for other in self._rows[:index]]
            numbers = [number for number in numbers if not isinstance(number, str)]
            is_sum = typed(text) == sum(numbers) != 0 and len(numbers) > 1
            if is_sum and (is_called or (self._lead not in row.cells and self._most_are_named)):
                return self._hold_back(row, "total", "it holds the sum of a column")
        is_alone = is_called and len(words) == 1 < len(row.cells)
        return is_alone and self._doubt(row, "looks like a total, though it is no column's sum")

    def _is_heading(self, index: int, row: Row) -> bool:
        """For a row that holds nothing but a name."""
        [text] = row.cells.values()
        if _DECORATED.fullmatch(text) and (text.strip("_") or len(self._named) > 1):
            return self._hold_back(row, "section heading", "it is ruled off")
        if len(self._named) < 2 or self._share_of_full_rows < 0.5:
            return False
        if any(m.top == row.number and m.right > m.left for m in self._grid.merges):
            return self._hold_back(row, "section heading", "it is merged across the table")
        rows = self._rows
        is_apart = index == 0 or row.number > rows[index - 1].number + 1
        leads_cards = index + 1 < len(rows) and len(rows[index + 1].cells) > 1
        is_shouted = text.isupper() and len(text) > 3 and not self._names_are_shouted
        if leads_cards and self._has_sections:
            return self._hold_back(
                row, "section heading", "like others, it stands alone over some cards"
            )
        if leads_cards and (is_shouted or text.endswith(":") or (is_apart and self._is_wide)):
            return self._doubt(row, "may be the heading of a section")
        is_remark = is_sentence(text) and not mostly(is_sentence, self._column(self._lead), 0.3)
        return is_remark and self._doubt(row, "may be a remark")

    def _is_unnamed_other(self, index: int, row: Row) -> bool:
        """For a row with nothing in the column of names."""
        own = {c: text for c, text in row.cells.items() if c in self._named}
        if not own or not self._has_names or not self._has_a_name:
            return False
        said = {c: text for c, text in own.items() if c not in self._serials and _has_content(text)}
        counted = {c for c in own if vocab.term(self._named[c]) in vocab.COUNTING}
        if not said and not any(_has_content(own[c]) for c in counted):
            return self._hold_back(row, "empty", "it holds nothing but numbering and placeholders")
        if own.keys() - self._serials <= counted:
            return self._doubt(row, "has nothing but its copies, so it would be blank")
        is_remark = len(own) == 1 and any(map(has_words, own.values()))
        if is_remark and self._most_are_named and self._is_wide:
            return self._doubt(row, "has one cell and no name")
        is_after = index > self._last_named and len(self._rows) - self._last_named > 3
        if is_after and row.cells.keys() - self._serials and self._tail_is_uniform:
            return self._doubt(row, "has no name, like the unused rows of a table")
        return False

    def _unshifted(self, rows: list[Row]) -> list[Row]:
        """Without the rows whose cells have slid sideways, as a lost or stray delimiter does."""
        shifted: dict[int, Row] = {}
        for row, column in self._misplaced(rows):
            if row.number not in shifted and self._values(row) not in self._kept:
                shifted[row.number] = row
                message = f"row {row.number} may be shifted: it has {quoted(row.cells[column])} "
                message += f'under "{self._named[column]}", unlike the other rows'
                self._part.ask(
                    "bad-table", message, self._grid.span(row, column),
                    Choice("Add or remove a cell in that row, so that each is under its heading"),
                    Choice("It is as meant", {"keep_rows": [self._name(row)]}),
                )  # fmt: skip
                self._decide_asked(row, "it may be shifted")
        return [row for row in rows if row.number not in shifted] if shifted else rows

    def _misplaced(self, rows: list[Row]) -> Iterator[tuple[Row, int]]:
        """Each cell that seems to stand one column off, beside or in a column of numbers."""
        sample = {c: [r.cells[c] for r in rows[:30] if c in r.cells] for c in self._named}
        numeric = [c for c, values in sample.items() if values and mostly(is_number, values, 0.49)]
        short = [row for row in rows if 1 < row.width < self._header.width]
        for row in short if len(short) * 4 <= len(rows) else ():  # the others keep their blanks
            for column in (column for column in numeric if column in row.cells):
                words = sum(not is_number(text) for text in sample[column])
                is_only_word = words <= 1 and len(sample[column]) > 3
                is_left_worded = column - 1 in sample.keys() - numeric
                is_slid = is_left_worded and is_number(row.cells.get(column - 1, ""))
                if is_only_word and (is_slid or has_words(row.cells[column])):
                    yield row, column - 1 if is_slid else column
        for column in numeric:
            texts = ((row, row.cells.get(column, "")) for row in rows)
            worded = [row for row, text in texts if len(text) > 7 and has_words(text)]
            for row in worded if len(worded) * 4 <= max(len(rows), 4) else ():
                for home in (column - 1, column + 1):
                    if home in sample and home not in numeric and self._belongs(row, column, home):
                        yield row, column

    def _belongs(self, row: Row, column: int, home: int) -> bool:
        """Whether a cell's words are missed in the next column, which every other row fills."""
        others = [one for one in self._rows[:30] if one is not row]
        words = [one.cells[home] for one in others if has_words(one.cells.get(home, ""))]
        is_short = 0 < row.width < self._header.width and column == row.width - 1 and home > column
        is_missed = not has_words(row.cells.get(home, "")) and len(words) == len(others)
        is_prose = is_sentence(row.cells[column]) and mostly(is_sentence, words)
        return (is_short and bool(words)) or (is_missed and is_prose)

    def _name(self, row: Row) -> str:
        return row_name(self._values(row), self._lead_key)

    def _hold_back(self, row: Row, value: str, reason: str, setting: str = "") -> bool:
        """`setting` is the one that said so, or `-` if none could make a card of the row."""
        choices = [] if setting else [Choice("It is a card", {"keep_rows": [self._name(row)]})]
        self._part.decide(
            "row", str(row.number), "held back", value, reason, self._grid.span(row),
            setting=setting.strip("-"), stated=bool(setting.strip("-")), cells=len(row.cells),
            choices=choices,
        )  # fmt: skip
        return True

    def _doubt(self, row: Row, what: str) -> bool:
        self._doubts.setdefault(what, []).append(row)
        self._decide_asked(row, f"it {what}")
        return True

    def _decide_asked(self, row: Row, reason: str) -> None:
        span, cells = self._grid.span(row), len(row.cells)
        self._part.decide("row", str(row.number), "asked", "", reason, span, cells=cells)

    def _ask(self, what: str, rows: list[Row]) -> None:
        names = list(dict.fromkeys(map(self._name, rows)))
        message = f"row {rows[0].number}, {quoted(names[0])}, {what}"
        if rows[1:]:
            numbers = ", ".join(str(row.number) for row in rows[1:9]) + ", …" * (len(rows) > 9)
            message += f" (also {plural(len(rows) - 1, 'other')}: {numbers})"
        them = "them" if rows[1:] else "it"
        out: dict[str, Any] = {"skip_rows": names}
        kept: dict[str, Any] = {"keep_rows": names}
        if what == "is hidden":
            out, kept = {"hidden_rows": "skip"}, {"hidden_rows": "print"}
        elif len(names) > 3 and not any(self._lead in row.cells for row in rows):
            out, kept = ({key: [f"{self._lead_key}="]} for key in ("skip_rows", "keep_rows"))
        choices = [Choice(f"Leave {them} out", out), Choice(f"Print {them}", kept)]
        self._part.ask("doubtful-row", message, self._grid.span(rows[0]), *choices)

    @cached_property
    def _share_of_full_rows(self) -> float:
        sample = self._rows[:_SAMPLE]
        return sum(len(row.cells) > 1 for row in sample) / len(sample)

    @cached_property
    def _has_sections(self) -> bool:
        """Whether lone names start the table and recur, each over cards that all have copies."""
        lone = [len(row.cells) == 1 for row in self._rows]
        words = {c: vocab.words_of(key) for c, key in self._named.items()}
        counted = [c for c in words if any(word in vocab.COUNTING for word in words[c])]
        cards = (row for row in self._rows if len(row.cells) > 1)
        are_counted = bool(counted) and all(counted[0] in row.cells for row in cards)
        are_apart = not any(map(all, pairwise([*lone, True])))
        return lone[0] and sum(lone) > 1 and are_apart and are_counted and self._is_wide

    @cached_property
    def _is_wide(self) -> bool:
        """Whether a card has three cells or more, so that one with a single cell stands out."""
        sample = [len(row.cells) for row in self._rows[:_SAMPLE] if len(row.cells) > 1]
        return sum(count > 2 for count in sample) > len(sample) * 0.8

    @cached_property
    def _names_are_shouted(self) -> bool:
        full = (row.cells.get(self._lead, "") for row in self._rows[:_SAMPLE] if len(row.cells) > 1)
        return mostly(str.isupper, list(filter(None, full)), 0.3)

    @cached_property
    def _comments_are_few(self) -> bool:
        return not mostly(_COMMENT.match, self._column(0), 0.7)

    @cached_property
    def _has_a_name(self) -> bool:
        return any(self._lead in row.cells for row in self._rows)

    @cached_property
    def _most_are_named(self) -> bool:
        return len(self._column(self._lead)) > len(self._rows[:_SAMPLE]) * 0.6

    @cached_property
    def _last_named(self) -> int:
        return max(index for index, row in enumerate(self._rows) if self._lead in row.cells)

    @cached_property
    def _tail_is_uniform(self) -> bool:
        """Whether the rows after the last name are all alike, as formulas dragged down are."""
        tail = self._rows[self._last_named + 1 :]
        cells = {(*(c for c in row.cells.items() if c[0] not in self._serials),) for row in tail}
        return len(cells) == 1

    @cached_property
    def _serials(self) -> set[int]:
        """The columns that number the rows, the named ones too."""
        found = set()
        for column, key in self._named.items():
            numbers = [typed(text) for text in self._column(column)]
            is_whole = len(numbers) == len(self._rows[:_SAMPLE]) > 3
            counts_up = is_whole and numbers == list(range(1, len(numbers) + 1))
            if counts_up or vocab.term(key) in vocab.SERIAL or key == "#":
                found.add(column)
        return found


def _has_content(text: str) -> bool:
    """False for what a formula or a form leaves in an unused row: 0, FALSE, `{}`, `#N/A`."""
    if text.startswith("#") or text.casefold() == "false" or typed(text) == 0:
        return False
    return any(c.isalnum() or c > "\u2100" for c in text)


def rejoined(rows: list[Row], header: Row, delimiter: str) -> list[Row]:
    """Each row that has too many cells, with the surplus put back in the column of sentences."""
    fitting = [row for row in rows if row.width <= header.width] or rows
    sizes = {c: sum(length(row.cells.get(c, "")) for row in fitting) for c in header.cells}
    wordy = max(sizes, key=lambda c: (vocab.term(header.cells[c]) in vocab.TEXT, sizes[c]))

    def joined(row: Row) -> Row:
        surplus = row.width - header.width
        parts = (row.cells.get(column) for column in range(wordy, wordy + surplus + 1))
        cells = {c if c < wordy else c - surplus: text for c, text in row.cells.items()
                 if not wordy <= c <= wordy + surplus}  # fmt: skip
        if text := f"{delimiter} ".join(filter(None, parts)):
            cells[wordy] = text
        return replace(row, cells=dict(sorted(cells.items())), width=header.width)

    return [joined(row) if row.width > header.width else row for row in rows]
