"""The calls that need no open game."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, TypedDict

from pydantic import Field

from pnp import limits, resources
from pnp.editor.api import Label, Request, route
from pnp.editor.recent import ListedGame
from pnp.editor.starting import Begin, Begun, Encoding, Start

_VIEWS = Path(__file__).parent.parent / "static" / "views"


class Greeting(TypedDict):
    """`game` names the one that is open, if any. `offer` is what `pnp edit` was given instead."""

    game: str
    views: list[str]
    home: str
    offer: str
    examples: list[str]
    games: list[ListedGame]
    upload_bytes: int


class GameFolder(Request):
    folder: Annotated[str, Field(max_length=4000)]


class DroppedFile(Request):
    name: Label


@route
def hello(start: Start, _asked: Request) -> Greeting:
    return Greeting(
        game=start.game.id if start.game else "",
        views=sorted(path.parent.name for path in _VIEWS.glob("*/view.js")),
        home=str(start.home),
        offer=start.source or "",
        examples=list(resources.example_names()),
        games=start.games(),
        upload_bytes=limits.UPLOAD_BYTES,
    )


@route
def open_game(start: Start, asked: GameFolder) -> None:
    start.open_listed(asked.folder)


@route
def forget_dropped(start: Start, _asked: Request) -> None:
    start.forget_dropped()


@route
def drop(start: Start, asked: DroppedFile, data: bytes) -> None:
    start.drop(asked.name, data)


@route
def begin(start: Start, asked: Begin) -> Begun:
    return start.begin(asked)


@route
def encodings(start: Start, asked: Begin) -> list[Encoding]:
    return start.encodings(asked)
