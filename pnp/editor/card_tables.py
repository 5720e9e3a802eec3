"""A deck's cards as the page's table shows them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from pnp.diagnostics import Problem, describe_path
from pnp.editing.identity import Keys
from pnp.editor.card_files import BookSheet, CardSheet, book_sheet, in_workbook
from pnp.editor.loaded import Loaded
from pnp.loading.headings import field_name
from pnp.loading.infer.vocabulary import name_heading
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.preview.replies import Located, located

_SAMPLE = 30  # cards whose places tell which field each column gives


class Column(TypedDict):
    """`field` is what the game calls it, and `front` what the deck's front does."""

    key: str
    heading: str
    field: str
    front: str
    role: Literal["name", "id", ""]


class Row(TypedDict):
    """`cells` are by their columns' keys. A card has an `id` and `pieces`, the indices of its own.

    One that is `fixed` is not in the card file, and cannot be changed here.
    """

    key: str
    number: int | None
    cells: dict[str, str]
    id: str
    pieces: list[int]
    fixed: bool


class CardTable(TypedDict):
    """`locked` says why it cannot be changed here. `stamp` changes when anything else does.

    `tab` is the one of a workbook that it shows. `workbook` is the whole path of the game's own.
    """

    stamp: str
    file: str
    tab: str
    workbook: str
    locked: Located | None
    columns: list[Column]
    rows: list[Row]


def column_keys(headings: Sequence[str]) -> list[str]:
    """Each heading, after the number of equal ones before it."""
    seen, keys = Counter[str](), []
    for heading in headings:
        keys.append(f"{seen[heading]}:{heading}")
        seen[heading] += 1
    return keys


def filled_cells(sheet: CardSheet | BookSheet) -> list[dict[str, str]]:
    keys = column_keys(sheet.headings)
    return [{k: text for k, text in zip(keys, row, strict=True) if text} for row in sheet.rows]


def row_keys(
    keys: Keys, deck: str, headings: Sequence[str], rows: Sequence[Mapping[str, str]]
) -> list[str]:
    name = name_heading(headings)
    return keys.of(f"rows {deck}", rows, [f"0:{name}"] if name else [])


def give_keys(table: CardTable, deck: str, keys: Keys) -> None:
    headings = [column["heading"] for column in table["columns"]]
    for fixed, name in ((False, deck), (True, f"{deck} fixed")):
        if rows := [row for row in table["rows"] if row["fixed"] == fixed]:
            found = row_keys(keys, name, headings, [row["cells"] for row in rows])
            for row, key in zip(rows, found, strict=True):
                row["key"] = key


def card_table(loaded: Loaded, name: str) -> CardTable:
    """The deck's table, private columns included. `give_keys` adds its rows' keys."""
    deck, locked = loaded.deck(name).with_private(), None
    pieces: dict[str, list[int]] = {}
    for index, piece in enumerate(loaded.pieces(name)):
        pieces.setdefault(piece.front.card.id if piece.front.card else "", []).append(index)
    sheet: CardSheet | BookSheet | None
    try:
        sheet = loaded.sheet(name)
    except Problem as why:
        sheet, locked = book_sheet(loaded.game, deck), located(why.at())
    rows = [
        Row(key="", number=sheet.number(n), cells=cells, id="", pieces=[], fixed=False)
        for n, cells in enumerate(filled_cells(sheet) if sheet else ())
        if sheet
    ]
    columns = _columns(sheet, deck) if sheet else _field_columns(deck)
    keys = {column["field"]: column["key"] for column in columns}
    for number, card in enumerate(deck.cards, 1):
        if sheet and (row := _row(sheet, card)) is not None:
            rows[row]["id"] = rows[row]["id"] or card.id
            rows[row]["pieces"] += pieces.get(card.id, [])
        else:
            cells = {keys[f]: text for f, text in _values(card).items() if text and f in keys}
            own, shown = pieces.get(card.id, []), None if sheet else number
            rows.append(Row(key="", number=shown, cells=cells, id=card.id, pieces=own, fixed=True))
    file = sheet.file.name if sheet else ""
    is_own = in_workbook(deck) and not deck.source
    return CardTable(
        stamp="",
        file=file,
        tab=sheet.tab if isinstance(sheet, BookSheet) else "",
        workbook=str(loaded.game.files.root / str(deck.cards_from)) if is_own else "",
        locked=locked,
        columns=columns,
        rows=rows,
    )


def _row(sheet: CardSheet | BookSheet, card: Card) -> int | None:
    return sheet.row_of(card.span) if card.span and card.span.file == sheet.file.name else None


def _values(card: Card) -> dict[str, str]:
    return {describe_path(path): str(value) for path, value in card.scalars()}


def _columns(sheet: CardSheet | BookSheet, deck: Deck) -> list[Column]:
    names: dict[str, dict[int | None, str]] = {"field": {}, "front": {}}
    for card in deck.cards[:_SAMPLE]:
        if (row := _row(sheet, card)) is not None:
            for kind, seen in (("field", card), ("front", deck.for_front(card))):
                for path, _ in seen.scalars():
                    if span := seen.spans.get(path):
                        names[kind].setdefault(sheet.column_of(span, row), describe_path(path))
    known = {field_name(key) for card in deck.cards[:1] for key in card.fields}
    fields = [
        names["field"].get(column, heading if _first_part(heading) in known else "")
        for column, heading in enumerate(sheet.headings)
    ]
    fronts = [
        names["front"].get(column, deck.usual_names.get(field, field))
        for column, field in enumerate(fields)
    ]
    return _described(sheet.headings, fields, fronts)


def _field_columns(deck: Deck) -> list[Column]:
    fields = list(dict.fromkeys(field for card in deck.cards for field in _values(card)))
    return _described(fields, fields, [deck.usual_names.get(field, field) for field in fields])


def _described(headings: list[str], fields: list[str], fronts: list[str]) -> list[Column]:
    name = name_heading(headings)
    return [
        Column(
            key=key,
            heading=heading,
            field=field,
            front=front,
            role="id" if field_name(heading) == "id" else "name" if heading == name else "",
        )
        for key, heading, field, front in zip(
            column_keys(headings), headings, fields, fronts, strict=True
        )
    ]


def _first_part(heading: str) -> str:
    return field_name(heading.partition("[")[0].partition(".")[0])
