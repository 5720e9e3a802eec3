"""Pictures and icons."""

from __future__ import annotations

from typing import TypedDict

from pnp.assets import icons
from pnp.diagnostics import Problem
from pnp.editing.file import Change
from pnp.editing.folder import safe_name
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.open_game import OpenGame
from pnp.storage.endings import PRINTABLE
from pnp.storage.files import digest

_ICONS_SHOWN = 120


class NewPicture(Write):
    name: Label


class IconSearch(Request):
    words: Label


class Icon(TypedDict):
    name: str
    path: str


@route
def add_picture(game: OpenGame, asked: NewPicture, data: bytes) -> Written:
    """It goes in art/, unless it is there already, and never in another picture's place."""
    name = f"art/{safe_name(asked.name)}"
    if not name.lower().endswith(PRINTABLE):
        hint = "Use a PNG, JPEG, WebP or SVG file."
        raise Problem("unsupported-format", f'"{safe_name(asked.name)}" is not a picture', hint)
    if game.store.read(name).digest != digest(data):
        name = game.store.folder.free_name(name)
        game.write(asked, [Change(name, "", data)])
    return Written(name=name)


@route
def find_icons(_game: OpenGame, asked: IconSearch) -> list[Icon]:
    names = icons.search(asked.words) if asked.words.strip() else list(icons.SHORT_NAMES)
    return [
        Icon(name=name, path=icons.path_data(icons.SHORT_NAMES.get(name, name)))
        for name in list(dict.fromkeys(names))[:_ICONS_SHOWN]
    ]
