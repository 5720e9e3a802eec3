"""The cards and the dice for trying a hand."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pnp.balance.pool import CardPool, PoolCard
from pnp.components.die_faces import die_faces
from pnp.diagnostics import Problem, Report
from pnp.editor.api import Index, Label, Request, route
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.model.card import Card
from pnp.model.piece import Piece
from pnp.preview import views
from pnp.preview.rasters import Rasters
from pnp.preview.replies import FaceView
from pnp.scope.names import component_title, title_of

_DIE_PIXELS = 160


@dataclass(frozen=True)
class PoolChoice:
    """`decks` are those that its cards come from."""

    name: str
    title: str
    kind: Literal["deck", "tokens", "list"]
    decks: list[str]


class PoolRequest(Request):
    pool: Label


@dataclass(frozen=True)
class PlayCard(PoolCard):
    """`key` stays with the card when it is renamed."""

    key: str


@dataclass(frozen=True)
class PlayDie:
    """`faces` has each one in words."""

    name: str
    title: str
    copies: int
    faces: list[str]


class DieRequest(Request):
    die: Label
    face: Index


@dataclass(frozen=True)
class DiePicture:
    address: str
    size: list[float]
    face: FaceView


@route
def card_pools(game: OpenGame, _asked: Request) -> list[PoolChoice]:
    """Decks, deck lists, and the sets of tokens that have several kinds."""
    return game.faces.call(_pools)


@route
def play_cards(game: OpenGame, asked: PoolRequest) -> list[PlayCard]:
    cards = game.faces.call(_cards, asked.pool)
    tables = {deck: game.table(deck) for deck in {card.deck for card in cards}}
    keys = {(deck, row["id"]): row["key"] for deck in tables for row in tables[deck]["rows"]}
    return [
        PlayCard(**vars(one), key=f"{one.deck} {keys.get((one.deck, one.id), one.id)}")
        for one in cards
    ]


@route
def play_dice(game: OpenGame, _asked: Request) -> list[PlayDie]:
    return game.faces.call(_dice)


@route
def die_picture(game: OpenGame, asked: DieRequest) -> DiePicture:
    png, size, face = game.faces.call(_die_picture, asked.die, asked.face)
    return DiePicture(game.keep_print(png), size, face)


def _pools(worker: FaceWorker) -> list[PoolChoice]:
    game = worker.loaded().game
    several = [name for name, tokens in game.tokens.items() if len(tokens.cards) > 1]
    return [
        *(PoolChoice(name, component_title(game, name), "deck", [name]) for name in game.decks),
        *(
            PoolChoice(name, title_of(name, listed.title), "list", listed.pool)
            for name, listed in game.lists.items()
        ),
        *(PoolChoice(name, component_title(game, name), "tokens", [name]) for name in several),
    ]


def _cards(worker: FaceWorker, name: str) -> list[PoolCard]:
    return CardPool(worker.loaded().game, name).listing


def _dice(worker: FaceWorker) -> list[PlayDie]:
    game = worker.loaded().game
    return [
        PlayDie(name, component_title(game, name), die.copies, [*map(_words, game.die_faces(name))])
        for name, die in game.dice.items()
        if die.copies
    ]


def _words(face: Card) -> str:
    value, text, icon = (str(face.fields.get(key, "")) for key in ("value", "text", "icon"))
    return " ".join(filter(None, (value, text.strip("{}") or icon))) or "blank"


def _die_picture(worker: FaceWorker, die: str, number: int) -> tuple[bytes, list[float], FaceView]:
    loaded = worker.loaded()
    faces = die_faces(loaded.game, die, 0) if die in loaded.game.dice else []
    for face in faces[number : number + 1]:
        piece = Piece("sticker", die, "", "", face, None, 1)
        if shown := views.show_faces(piece, loaded.renderer.render([face], Report())):
            ((key, picture),) = shown.pictures.items()
            size = [face.outline.width, face.outline.height]
            return Rasters().png(key, picture, _DIE_PIXELS), size, shown.view["faces"][0]
    raise Problem("unknown-name", f'face {number + 1} of "{die}" cannot be drawn')
