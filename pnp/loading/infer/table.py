"""From a grid of cells to records. Every filled cell is accounted for in the plan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import PurePosixPath

from pnp.diagnostics import Choice, Diagnostic, KeyPath, Problem, Span, plural, quoted, suggest
from pnp.loading.headings import field_name, keys_named, spelling
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.headings import Headings, count_known, find_headings, next_table
from pnp.loading.infer.rows import Rows, rejoined
from pnp.loading.infer.values import has_words, is_code, is_number, mostly, names_picture
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.grid import Grid, Row, RowSpans
from pnp.loading.records import CardFile, RawCard
from pnp.model.deck import Deck
from pnp.model.values import column_letters


def table_records(grid: Grid, part: DeckPlan, trusts_first_row: bool = False) -> CardFile:
    """Raises Problem."""
    deck = part.deck
    file = CardFile([], {}, is_table=True, title=grid.sheet or PurePosixPath(grid.label).stem)
    if not grid.rows:
        return file
    if is_sideways(grid, deck):
        return _sideways_records(grid, part, file)
    headings = find_headings(grid, deck, trusts_first_row)
    end = next_table(grid, headings, deck)
    end -= end < len(grid.rows) and len(grid.rows[end - 1].cells) == 1  # that table's title
    _decide_surroundings(grid, part, headings, end)
    header, rows = headings.row, grid.rows[headings.start : end]
    if "commas" in deck.repair and header.width:
        rows = rejoined(rows, header, grid.delimiter)
    header, rows = _with_pictures(grid, part, header, rows)
    header = _with_unheaded(part, header, rows)
    skipped = _skipped_columns(part, header, rows)
    rows = _without_long_rows(grid, part, header, rows, skipped)
    named = _keys(grid, part, header, skipped, file)
    rows = Rows(part, grid, header, named, rows).cards()
    _decide_unread(grid, part, header, rows, named, skipped)
    _keep_remarks(grid, part, header, rows, named, file)
    columns = {key: column for column, key in named.items()}
    compared = {columns[key] for key in _compared(columns, deck)}
    for row in rows:
        cells = _with_emphasis(grid, row, compared, part) if row.marked else row.cells
        if values := {named[c]: text for c, text in cells.items() if c in named}:
            kinds = {named[c]: row.kind(c) for c in row.kinds if c in named} if row.kinds else None
            spans = RowSpans(grid, row, columns)
            file.records.append(RawCard(values, grid.span(row), spans, kinds))
    return file


def _decide_surroundings(grid: Grid, part: DeckPlan, headings: Headings, end: int) -> None:
    """The headings, and the rows above them and under the table's end."""
    first = grid.rows[headings.first]
    for row in grid.rows[: headings.first]:
        part.decide(
            "row", str(row.number), "held back", "title", "it stands above the table",
            grid.span(row), setting="header_row", stated=headings.is_stated, cells=len(row.cells),
        )  # fmt: skip
    others = headings.readings[1:]
    if doubted := headings.doubted:
        message = f"row {doubted.number}, {quoted(', '.join(doubted.cells.values()))}, "
        message += "may be a card or the headings"
        if headings.is_plainly_card:
            message = "this table has no headings, so nothing says what its columns are"
        part.ask("doubtful-row", message, grid.span(doubted), *headings.readings)
    for row in grid.rows[headings.first : headings.start]:
        part.decide(
            "row", str(row.number), "asked" if doubted else "steers", "headings",
            headings.reason, grid.span(row), setting="header_row", stated=headings.is_stated,
            cells=len(row.cells), choices=others,
        )  # fmt: skip
    if not headings.is_written:
        if part.name in part.plan.decks and not headings.is_stated:
            part.plan.decks[part.name].update(headings.readings[0].settings)
        part.decide(
            "file", grid.label, "asked" if doubted else "steers", "no headings",
            headings.reason, grid.span(first), setting="header", stated=headings.is_stated,
            choices=others,
        )  # fmt: skip
    if rest := grid.rows[end:]:
        part.decide(
            "row", f"{rest[0].number}-{rest[-1].number}", "held back", "another table",
            "it has headings of its own", grid.span(rest[0]), setting="header_row",
            stated=headings.is_stated, cells=sum(len(row.cells) for row in rest),
        )  # fmt: skip


def _with_pictures(
    grid: Grid, part: DeckPlan, header: Row, rows: list[Row]
) -> tuple[Row, list[Row]]:
    """A picture that lies over a card's row is in that row's cell, or else in a new column."""
    if not grid.pictures:
        return header, rows
    by_number = {row.number: replace(row, cells=dict(row.cells)) for row in rows}
    spare = max(max(row.cells) for row in (header, *rows)) + 1
    for picture in grid.pictures:
        span, row = grid.span_at(picture.row, picture.column), by_number.get(picture.row)
        is_beside = picture.column > spare or len(by_number.keys() & set(picture.rows)) > 3
        is_headed = vocab.term(header.cells.get(picture.column, "")) in vocab.IMAGE
        if picture.row <= header.number or is_beside or not (row or is_headed):
            reason = "it lies over no single card's row"
            part.decide("file", f"the picture at {span.cell}", "held back", "picture", reason, span)
            continue
        row = by_number.setdefault(picture.row, Row(picture.row, picture.row, {}))
        is_free = all(
            is_code(one.cells[picture.column]) for one in rows if picture.column in one.cells
        )
        column = picture.column if is_free and picture.column in header.cells else spare
        if column in row.cells:
            message = f"row {row.number} has two pictures for one place"
            part.ask("picture-in-sheet", message, span, Choice("Move one to its own card's row"))
        row.cells[column] = picture.name
    return header, [by_number[number] for number in sorted(by_number)]


def _with_unheaded(part: DeckPlan, header: Row, rows: list[Row]) -> Row:
    """Heads a column of pictures, a first one of names, and any that a setting names."""
    unheaded = {c for row in rows if not row.cells.keys() <= header.cells.keys() for c in row.cells}
    deck, added = part.deck, dict[int, str]()
    called = {*deck.columns.values(), *deck.private, deck.quantity}
    for column in sorted(unheaded - header.cells.keys()):
        values = [row.cells[column] for row in rows if column in row.cells]
        taken, letters = [*header.cells.values(), *added.values()], column_letters(column)
        is_first = column == min(header.cells) - 1 and len(set(values)) > len(rows) * 0.7
        if letters in called and letters not in taken:
            added[column] = letters
        elif letters in deck.skip or column >= (header.width or column + 1):
            continue
        elif all(map(names_picture, values)) and "picture" not in map(spelling, taken):
            added[column] = "picture"
        elif is_first and mostly(has_words, values) and not vocab.name_heading(taken):
            added[column] = "name"
    return replace(header, cells=dict(sorted((header.cells | added).items()))) if added else header


def _skipped_columns(part: DeckPlan, header: Row, rows: list[Row]) -> set[int]:
    """Those headed `-`, and those in `skip` by heading or letter; all but the one that is `key`."""
    deck, headings = part.deck, list(dict.fromkeys(header.cells.values()))
    skipped = {column for column, heading in header.cells.items() if heading == "-"}
    if deck.key:
        if not (own := keys_named(deck.key, headings)):
            message = f'`key` names "{deck.key}", and there is no such column'
            raise Problem("unknown-key", message, suggest(deck.key, headings))
        return {column for column, heading in header.cells.items() if heading not in own}
    if deck.skip:
        filled = header.cells.keys() | {column for row in rows for column in row.cells}
        letters = {column_letters(column): column for column in sorted(filled)}
        letters = {name: c for name, c in letters.items() if not keys_named(name, headings)}
        named = part.columns_named("skip", deck.skip, [*headings, *letters])
        skipped |= {column for column, heading in header.cells.items() if heading in named}
        skipped |= {column for name, column in letters.items() if name in named}
    return skipped


def _without_long_rows(
    grid: Grid, part: DeckPlan, header: Row, rows: list[Row], skipped: set[int]
) -> list[Row]:
    """An unquoted delimiter shifts a row's cells, even when the one pushed off its end is empty."""
    width = header.width
    long = [row for row in rows if row.width > width] if width else []
    are_few = len(long) * 2 <= len(rows)
    long = [
        row
        for row in long
        if any(column >= width and column not in skipped for column in row.cells)
        or (are_few and max(row.cells) == width - 1 and _parts_a_sentence(row))
    ]
    if not long:
        return rows
    first, mark = long[0], grid.delimiter
    message = f"row {first.number} has {first.width} cells, and the header {width}"
    message += f" ({plural(len(long), 'row')} have too many)" * (len(long) > 1)
    beyond = sorted({column for row in long for column in row.cells if column >= width})
    join = Choice(f'The surplus "{mark}" belongs in the card\'s text', {"repair": ["commas"]})
    drop = Choice("Leave the surplus cells out", {"skip": [*map(column_letters, beyond)]})
    quote = Choice(f'Put "double quotes" round a cell that holds "{mark}", or add a heading')
    is_prose = all(map(_parts_a_sentence, long))
    choices = [join, quote, drop] if is_prose else [quote, drop, join]
    span = grid.span(first, max(first.cells))
    part.ask("bad-table", message, span, *(one for one in choices if beyond or one is not drop))
    for row in long:
        reason, cells = "it has too many cells", len(row.cells)
        part.decide("row", str(row.number), "asked", "", reason, grid.span(row), cells=cells)
    numbers = {row.number for row in long}
    return [row for row in rows if row.number not in numbers]


def _parts_a_sentence(row: Row) -> bool:
    """Whether a delimiter outside quotes has a space after it, as in prose."""
    place = row.text
    unquoted = place.file[place.start : place.end].split('"')[::2] if place else []
    return any(place and f"{place.delimiter} " in text for text in unquoted)


def _keys(
    grid: Grid, part: DeckPlan, header: Row, skipped: set[int], file: CardFile
) -> dict[int, str]:
    """The key of each column that is read: its heading, with its letter if that is repeated."""
    named: dict[int, str] = {}
    for column, heading in header.cells.items():
        if column in skipped:
            continue
        key = heading if heading not in file.keys else f"{heading} ({column_letters(column)})"
        named[column], file.keys[key] = key, grid.span(header, column)
        if key != heading:
            file.headings[key] = heading
        if column in grid.hidden_columns:
            file.hidden.add(key)
    return named


def _decide_unread(
    grid: Grid,
    part: DeckPlan,
    header: Row,
    rows: list[Row],
    named: Collection[int],
    skipped: set[int],
) -> None:
    """The columns that are skipped, and those that have values and no heading."""
    read = set(named)
    counts = Counter(
        c for row in rows if not row.cells.keys() <= read for c in row.cells.keys() - read
    )
    doubted: list[int] = []
    for column in sorted(counts.keys() | (skipped & header.cells.keys())):
        values = [row.cells[column] for row in rows if column in row.cells]
        subject = header.cells.get(column, "-").strip("-") or column_letters(column)
        setting, reason = "columns", _why_apart(grid, column, values, len(rows), header, counts)
        if column in skipped:
            setting = "key" if part.deck.key else "skip"
            reason = f"`{setting}` leaves it out"
        elif not reason:
            doubted.append(column)
        part.decide(
            "column", subject, "held back" if reason else "asked", "not read" if reason else "",
            reason or "it has no heading", grid.span(header, column), setting=setting,
            stated=column in skipped, cells=len(values),
        )  # fmt: skip
    if doubted:
        letters = [column_letters(column) for column in doubted]
        first = next(row for row in rows if doubted[0] in row.cells)
        message = f"column {letters[0]} has no heading, and holds {quoted(first.cells[doubted[0]])}"
        message += f" ({len(letters):,} columns have none)" * (len(letters) > 1)
        shown = {"columns": {f"column_{name.lower()}": name for name in letters}}
        part.ask(
            "doubtful-column", message, grid.span(first, doubted[0]),
            Choice("Leave it out", {"skip": letters}), Choice("Print it", shown),
            Choice("Give it a heading"),
        )  # fmt: skip


def _why_apart(
    grid: Grid, column: int, values: list[str], rows: int, header: Row, filled: Collection[int]
) -> str:
    """Why a column with no heading is plainly no part of the cards; nothing if it may be."""
    last = max(header.cells)
    if column in grid.hidden_columns:
        return "it is hidden, and has no heading"
    if column > last and any(c not in filled for c in range(last + 1, column)):
        return "it has no heading, and stands apart from the table"
    if column > last and len(values) * 4 <= rows:
        return "it has no heading, and holds a few remarks beside the table"
    counts_up = all(map(is_number, values)) and len(set(values)) == rows > 2
    if (column < min(header.cells) and counts_up) or (values and all(map(is_code, values))):
        return "it has no heading, and holds only numbering or codes"
    return ""


def _keep_remarks(
    grid: Grid, part: DeckPlan, header: Row, rows: list[Row], named: dict[int, str], file: CardFile
) -> None:
    """What the reader could not do, and what is struck out, in the cards' own cells."""
    if not grid.remarks and not grid.struck:
        return
    cards, filled = {row.number: row for row in rows}, {row.number for row in grid.rows}
    for number, column, remark in grid.remarks:
        if remark.code == "picture-in-sheet" and number in cards:  # and not a logo above them
            remark = replace(remark, severity="error")
        if column < 0:
            part.report.add(remark)
        elif column in named and number in cards:
            file.remarks.setdefault(named[column], []).append(remark)
    gone = {
        one.row: one for one in grid.struck if one.row not in filled and one.row > header.number
    }
    for number, column, _ in gone.values():
        span = grid.span_at(number, column)
        part.decide("row", str(number), "held back", "struck out", "it is struck out", span)
    for number, column, text in grid.struck:
        if number in cards and column in named:
            span = grid.span_at(number, column)
            message = f"the struck-out {quoted(text, 40)} is left out"
            remark = Diagnostic("note", "struck-out", message, span)
            if column not in cards[number].cells:
                message = "this cell is struck out, so it is blank"
                hint = "To leave the card out, strike out its whole row."
                remark = Diagnostic("warning", "struck-out", message, span, hint)
            file.remarks.setdefault(named[column], []).append(remark)


def _compared(headings: Collection[str], deck: Deck) -> set[str]:
    """The headings of the values that are looked up or compared, which stars would change."""
    fields = {"id", "name", "type"} | {
        name
        for name, rule in deck.fields.items()
        if rule.one_of or rule.pattern or rule.refers_to or rule.type not in (None, "text", "list")
    }
    wanted = {field_name(deck.columns.get(name, name)) for name in fields}
    wanted.add(field_name(vocab.name_heading(headings) or "name"))
    return {heading for heading in headings if field_name(heading) in wanted}


def _with_emphasis(grid: Grid, row: Row, compared: set[int], part: DeckPlan) -> dict[int, str]:
    cells = dict(row.cells)
    for column, marked in (row.marked or {}).items():
        if column not in compared:
            cells[column] = marked
        elif marked != cells[column]:
            message = f'"{cells[column][:60]}" is read without its bold or italic'
            hint = "Names and types are compared as plain text. Type **stars** to keep emphasis."
            part.report.note("cell-format", message, grid.span(row, column), hint)
    return cells


def is_sideways(grid: Grid, deck: Deck) -> bool:
    """Whether the headings run down the first column, with a card in each of the others."""
    top, left = grid.rows[0].cells, min(grid.rows[0].cells)
    if deck.header or deck.header_row or len(top) < 3 or count_known(top.values(), deck) != 1:
        return False
    side = [row.cells.get(left, "") for row in grid.rows[:40]]
    is_headed = all(side) and len(set(side)) == len(grid.rows) and count_known(side, deck) > 2
    return is_headed and bool(vocab.name_heading(side[:1]))


def _sideways_records(grid: Grid, part: DeckPlan, file: CardFile) -> CardFile:
    left = min(grid.rows[0].cells)
    skipped = part.columns_named("skip", part.deck.skip, [row.cells[left] for row in grid.rows])
    rows = {row.cells[left]: row for row in grid.rows if row.cells[left] not in skipped}
    file.keys = {key: grid.span(row, left) for key, row in rows.items()}
    for column in sorted({column for row in rows.values() for column in row.cells} - {left}):
        values = {key: row.cells[column] for key, row in rows.items() if column in row.cells}
        spans: dict[KeyPath, Span] = {(k,): grid.span(row, column) for k, row in rows.items()}
        file.records.append(RawCard(values, grid.span(grid.rows[0], column), spans))
    part.decide(
        "file", grid.label, "steers", "a card in each column", "the headings run down the first",
        Span(grid.label), setting="header_row",
        cells=sum(len(row.cells) if row.cells[left] in skipped else 1 for row in grid.rows),
    )  # fmt: skip
    return file
