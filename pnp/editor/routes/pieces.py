"""A deck, a set of tokens, a board, a die or a box: its picture; adding and removing one."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Annotated, Literal, TypedDict

from pydantic import Field, JsonValue

from pnp.diagnostics import GameError, KeyPath, Problem, Report
from pnp.editing.file import Change
from pnp.editing.folder import safe_name
from pnp.editing.trees import TreeText, tree_text
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.deck_rules import stated_rules, without
from pnp.editor.face_worker import FaceWorker
from pnp.editor.loaded import Loaded
from pnp.editor.nets import box_inside, panel_outlines
from pnp.editor.open_game import OpenGame
from pnp.editor.routes.game import section_of
from pnp.model.game import COMPONENTS
from pnp.model.piece import Face, Piece
from pnp.model.values import slug
from pnp.preview import views
from pnp.preview.rasters import Rasters
from pnp.preview.replies import FaceView, Points
from pnp.scope.names import title_of
from pnp.storage.endings import CARD_FILES

_KEY_LETTERS = 40
_SHOWN = {"tokens": 8}  # of a set's kinds; of a deck's cards, three


class Panel(TypedDict):
    """`row` is its index in the table of the die or box."""

    row: int
    name: str
    points: Points


class Sample(TypedDict):
    """One side of something that is cut out. `picture` is its address. A box has an `inside`."""

    name: str
    picture: str
    face: FaceView
    size: list[float]
    inside: Sequence[float]
    radius: float
    panels: list[Panel]


class SampleRequest(Request):
    deck: Label
    size: Annotated[int, Field(ge=100, le=3200)]  # pixels along the longer side


class NewPiece(Write):
    """`rows`, with their headings first, become its card file."""

    section: Literal["decks", "tokens", "boards", "dice", "boxes"]
    title: Label
    settings: dict[str, JsonValue]
    rows: Annotated[list[list[Label]], Field(max_length=100)] = Field(default_factory=list)


class NewCardFile(Write):
    name: Label


@route
def samples(game: OpenGame, asked: SampleRequest) -> list[Sample]:
    """All the nets of a die or a box. Of anything else, its first few fronts and one back."""
    return [
        {**sample, "picture": game.keep_print(png)}
        for sample, png in game.faces.call(_samples, asked.deck, asked.size)
    ]


@route
def add_piece(game: OpenGame, asked: NewPiece) -> Written:
    """The answer's `name` is its key, which is numbered if the game has one like it."""
    file, changes, entry = game.read_settings(), [], dict(asked.settings)
    tree = tree_text(file.name, file.text)
    stem, title = slug(asked.title)[:_KEY_LETTERS] or asked.section, asked.title.strip()
    keys = chain([stem], (f"{stem}-{number}" for number in count(2)))
    key = next(k for k in keys if all(tree.get((one, k)) is None for one in COMPONENTS))
    if asked.section != "boxes" and title != title_of(stem, ""):  # a box's title is printed on it
        entry = {"title": title, **entry}
    if asked.rows:
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows(asked.rows)
        cards = game.store.folder.free_name(safe_name(f"{key}.csv"))
        changes.append(Change(cards, "", text.getvalue().encode()))
        entry = {"cards": cards, **entry}
    game.write(asked, [file.with_text(tree.set((asked.section, key), entry).text), *changes])
    return Written(name=key)


@route
def add_card_file(game: OpenGame, asked: NewCardFile, data: bytes) -> Written:
    """A copy of it, which never takes another file's place."""
    if not (name := safe_name(asked.name)).lower().endswith(CARD_FILES):
        hint = "Use an Excel, OpenDocument or CSV file."
        raise Problem("unsupported-format", f'"{name}" is not a spreadsheet', hint)
    name = game.store.folder.free_name(name)
    game.write(asked, [Change(name, "", data)])
    return Written(name=name)


@route
def remove_piece(game: OpenGame, asked: Write) -> Written:
    """With the rules that a form gave it, and its place in any box. Its files stay."""
    file, name = game.read_settings(), asked.deck
    tree = tree_text(file.name, file.text)
    section = section_of(tree, name)
    for stated in reversed(list(stated_rules(tree.value, section, name))):
        if stated.path[0] == "checks" and stated.rule.kind != "written":
            tree = without(tree, stated)
    for box in tree.get(("boxes",)) or ():
        held = tree.get(path := ("boxes", box, "holds"))
        if held == name:
            tree = tree.delete(path)
        elif isinstance(held, list) and name in held:
            tree = _pruned(tree, (*path, held.index(name)))
    game.write(asked, [file.with_text(_pruned(tree, (section, name)).text)])
    return Written()


def _pruned(tree: TreeText, path: KeyPath) -> TreeText:
    """Without this entry, or without its holder if it is the only one there."""
    return tree.delete(path if len(tree.get(path[:-1])) > 1 else path[:-1])


def _samples(worker: FaceWorker, name: str, size: int) -> list[tuple[Sample, bytes]]:
    loaded, report, drawn = worker.loaded(), Report(), []
    sides = list(_sides(loaded, name))
    rows = {piece.front: (n, piece.name) for n, piece in enumerate(loaded.pieces(name))}
    artworks = loaded.renderer.render([piece.front for piece in sides], report)
    for piece in sides:
        if not (shown := views.show_faces(piece, artworks)):
            raise GameError(report)
        ((key, picture),) = shown.pictures.items()
        panels = panel_outlines(piece) if loaded.is_net(name) else ()
        sample = Sample(
            name=piece.name,
            picture="",
            face=shown.view["faces"][0],
            size=[piece.outline.width, piece.outline.height],
            inside=box_inside(loaded.game, name),
            radius=piece.corner_radius,
            panels=[Panel(row=rows[one][0], name=rows[one][1], points=at) for one, at in panels],
        )
        drawn.append((sample, Rasters().png(key, picture, size // min(len(sides), 2))))
    return drawn


def _sides(loaded: Loaded, name: str) -> Iterator[Piece]:
    def alone(piece: Piece, face: Face, title: str) -> Piece:
        return replace(piece, front=face, back=None, name=title)

    if loaded.is_net(name):
        yield from loaded.nets(name)
        return
    pieces = loaded.pieces(name)[: _SHOWN.get(loaded.game.section_of(name), 3)]
    yield from (alone(piece, piece.front, piece.name) for piece in pieces)
    if pieces and pieces[0].back:
        yield alone(pieces[0], pieces[0].back, "Back")
