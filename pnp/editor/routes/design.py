"""The print of one face, and the boxes of its layout."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Literal, TypedDict, get_args

from pydantic import Field

from pnp import resources
from pnp.diagnostics import KeyPath, Problem
from pnp.editing.trees import tree_text
from pnp.editor.api import Index, Label, Request, Side, Write, Written, route
from pnp.editor.box_edits import Box, BoxEdit, BoxEditor, each_box, keyed_boxes
from pnp.editor.boxes import Layout, PlacedBox, parse_layout
from pnp.editor.card_tables import CardTable
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.face_worker import FacePrint, FaceWorker, Wanted
from pnp.editor.open_game import OpenGame
from pnp.editor.own_copies import LAYOUTS, read_file, write_copy, write_file
from pnp.expressions.running import holds
from pnp.render.layout import properties
from pnp.render.layout.properties import Reader
from pnp.render.layout.schema import BoxSpec, LayoutSpec
from pnp.scope.names import face_names
from pnp.storage.files import digest

PropertyKind = Literal["flag", "color", "list", "text", "number", "choice"]

_EMPTY = resources.TEMPLATES / "ready" / "empty.yaml"
_KINDS: dict[PropertyKind, tuple[object, ...]] = {
    "flag": (properties.Flag,),
    "color": (properties.Ink, properties.Inks),
    "list": (properties.Pair, properties.Pairs, properties.ViewSize, properties.Dashes),
    "text": (properties.Words, properties.PathData, properties.Placed, properties.Focus),
}


class PrintRequest(Request):
    deck: Label
    row: Label = ""  # a key in the deck's table; with none that it has, its first card
    part: Index = 0  # of a card that is made of several pieces
    side: Side = "front"
    size: Annotated[int, Field(ge=100, le=3200)] = 1000  # pixels along the longer side
    design: Label = ""  # a look or a template, in place of the deck's own


class LayoutFile(TypedDict):
    """`lines` has the line on which each box starts, by its key."""

    file: str
    whole: Box
    lines: dict[str, int]


class Print(FacePrint):
    """`layouts` holds the face's own, as "", and those that it includes, by their names."""

    deck: str
    row: str
    picture: str
    layouts: dict[str, LayoutFile]


class LayoutWrite(Write):
    file: Label
    edits: Annotated[list[BoxEdit], Field(max_length=500)]


class HardestRequest(Request):
    deck: Label
    side: Side
    file: Label
    box: Label


class Hardest(TypedDict):
    row: str
    part: int
    why: str


class DeckRequest(Request):
    deck: Label


class ConditionRequest(DeckRequest):
    side: Side
    test: Annotated[str, Field(max_length=10_000)]


class BoxProperty(TypedDict):
    """`top` is true of one that the whole layout has too, and that a group hands down."""

    key: str
    kind: PropertyKind
    choices: list[str]
    top: bool
    about: str


@route
def print_face(game: OpenGame, asked: PrintRequest) -> Print:
    with game.lock:
        row, index = _piece(game.table(asked.deck), asked)
        wanted = Wanted(asked.deck, index, asked.side, asked.size, asked.design)
        printing = game.faces.call(FaceWorker.print, wanted)
        layouts = {name: _keyed(game, one) for name, one in printing.layouts.items()}
    boxes = {name: dict(each_box(one["whole"])) for name, one in layouts.items()}

    def addressed(box: PlacedBox) -> PlacedBox:
        art = box["art"] and f"art/{digest(box['art'])}"
        game.art[art] = box["art"]
        return {**box, "key": boxes[box["layout"]][box["path"]]["key"], "art": art}

    return {
        **printing.print,
        "deck": asked.deck,
        "row": row,
        "picture": game.keep_print(printing.png) if printing.png else "",
        "layouts": layouts,
        "boxes": list(map(addressed, printing.print["boxes"])),
    }


@route
def write_layout(game: OpenGame, asked: LayoutWrite) -> Written:
    file = read_file(game, asked.file, asked.deck, LAYOUTS)
    editor = BoxEditor(tree_text(file.name, file.text), game.keys)
    for edit in asked.edits:
        editor.apply(edit)
    written = write_file(game, asked, file.with_text(editor.tree.text))
    editor.keep_keys(written.name)
    return replace(written, clashes=editor.clashes)


@route
def start_design(game: OpenGame, asked: Write) -> Written:
    """Gives the deck a white card of its own, on the back too if that was the front's design."""
    section, templates = game.faces.call(FaceWorker.templates, asked.deck)
    sides = [side for side, name in templates.items() if name == templates.get("front")]
    return write_copy(game, asked, f"{asked.deck}.yaml", _EMPTY.read_bytes(), section, sides)


@route
def hardest(game: OpenGame, asked: HardestRequest) -> Hardest | None:
    """The card that strains a box, or those inside it, most."""
    file = asked.file
    path: KeyPath = ()
    if file:
        with game.lock:
            read = read_file(game, file, asked.deck, LAYOUTS)
            layout = parse_layout(file := read.name, read.data)
            boxes = each_box(keyed_boxes(file, layout.value if layout else {}, game.keys))
        path = next((at for at, box in boxes if box["key"] == asked.box), ())
    if found := game.decks.call(DeckWorker.hardest, asked.deck, asked.side, file, path):
        for row in game.table(asked.deck)["rows"]:
            if found[0] in row["pieces"]:
                return Hardest(row=row["key"], part=row["pieces"].index(found[0]), why=found[1])
    return None


@route
def passing(game: OpenGame, asked: ConditionRequest) -> list[int]:
    """The indices of the deck's pieces for which a box's condition holds."""
    return game.faces.call(_passing, asked.deck, asked.side, asked.test)


@route
def printed_fields(game: OpenGame, asked: DeckRequest) -> list[str]:
    """Those that a look prints unless it is told to leave them out, by its names for them."""
    return game.faces.call(_printed_fields, asked.deck)


@route
def box_properties(_game: OpenGame, _asked: Request) -> list[BoxProperty]:
    """As the layout's schema has them, for the page to make its panel from."""
    kinds = {get_args(alias)[1]: kind for kind, aliases in _KINDS.items() for alias in aliases}
    return [
        BoxProperty(
            key=key,
            kind="choice" if mark.choices else kinds.get(mark, "number"),
            choices=list(mark.choices),
            top=key in LayoutSpec.model_fields,
            about=field.description or "",
        )
        for key, field in BoxSpec.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Reader)
    ]


def _passing(worker: FaceWorker, deck: str, side: Side, test: str) -> list[int]:
    loaded = worker.loaded()
    faces = (one.faces[-1] if side == "back" else one.front for one in loaded.pieces(deck))
    names = loaded.renderer.names
    return [index for index, face in enumerate(faces) if holds(test, face_names(face, names))]


def _printed_fields(worker: FaceWorker, name: str) -> list[str]:
    deck = worker.loaded().deck(name)
    fields = {str(field): None for card in deck.cards for field in deck.for_front(card).fields}
    return [field for field in fields if deck.use_of(field) == "prints"]


def _keyed(game: OpenGame, layout: Layout) -> LayoutFile:
    whole = keyed_boxes(layout.label, layout.value, game.keys)
    spans = ((box["key"], layout.spans.get(path)) for path, box in each_box(whole))
    lines = {key: span.line for key, span in spans if span and span.line}
    return LayoutFile(file=layout.label, whole=whole, lines=lines)


def _piece(table: CardTable, asked: PrintRequest) -> tuple[str, int]:
    """The row's key, and the index of its piece."""
    named = (row for row in table["rows"] if row["key"] == asked.row)
    row = next(named, None) or next((row for row in table["rows"] if row["pieces"]), None)
    if row and not row["pieces"]:
        is_blank = not row["cells"]
        hint = "Type in it to make it one." if is_blank else ""
        raise Problem("no-cards", "this row is not a card", hint)
    return (row["key"], row["pieces"][min(asked.part, len(row["pieces"]) - 1)]) if row else ("", 0)
