"""Pictures, fonts and icons."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, TypedDict

from pydantic import Field

from pnp.assets import icons
from pnp.assets.fonts import FONT_ENDINGS, fonts_in
from pnp.diagnostics import Problem
from pnp.editing.file import Change
from pnp.editing.folder import safe_name
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.open_game import OpenGame
from pnp.storage.endings import PRINTABLE
from pnp.storage.files import digest
from pnp.storage.subfolders import Pictures

_ICONS_SHOWN = 120


class NewFile(Write):
    name: Label


class NewPicture(NewFile):
    over: Label = ""  # one of the game's pictures, which it is to replace


class Picture(TypedDict):
    """One in the game's folder. It is served at `address`."""

    path: str
    address: str


class IconSearch(Request):
    words: Label


class IconNames(Request):
    names: Annotated[list[Label], Field(max_length=_ICONS_SHOWN)]


class Icon(TypedDict):
    name: str
    path: str


@route
def add_picture(game: OpenGame, asked: NewPicture, data: bytes) -> Written:
    """It goes in art/, unless it is there already. Only `over` is ever replaced."""
    name = f"art/{safe_name(asked.name)}".replace("{", "(").replace("}", ")")  # or it is a formula
    if not name.lower().endswith(PRINTABLE):
        hint = "Use a PNG, JPEG, WebP or SVG file."
        raise Problem("unsupported-format", f'"{safe_name(asked.name)}" is not a picture', hint)
    if Path(asked.over).suffix.lower() == Path(name).suffix.lower():
        game.write(asked, [Change(asked.over, game.store.read(asked.over).digest, data)])
        return Written(name=asked.over)
    return Written(name=_kept(game, asked, name, data))


@route
def add_font(game: OpenGame, asked: NewFile, data: bytes) -> Written:
    """It goes in fonts/. The answer's `name` is its family."""
    name = safe_name(asked.name)
    if not name.lower().endswith(FONT_ENDINGS):
        hint = "Use a TTF, OTF or WOFF file."
        raise Problem("unsupported-format", f'"{name}" is not a font', hint)
    font, *_ = fonts_in(Path(name), data)
    _kept(game, asked, f"fonts/{name}", data)
    return Written(name=font.family)


@route
def game_pictures(game: OpenGame, _asked: Request) -> list[Picture]:
    """All that can be printed, but for the game's icons."""
    found = []
    for path in sorted(Pictures(game.settings.parent, lambda _: None)):
        if path.lower().endswith(PRINTABLE) and not path.startswith("icons/"):
            game.art[address := f"art/{digest(path)}"] = path
            found.append(Picture(path=path, address=address))
    return found


@route
def find_icons(_game: OpenGame, asked: IconSearch) -> list[Icon]:
    names = icons.search(asked.words) if asked.words.strip() else list(icons.SHORT_NAMES)
    return [
        Icon(name=name, path=icons.path_data(icons.SHORT_NAMES.get(name, name)))
        for name in list(dict.fromkeys(names))[:_ICONS_SHOWN]
    ]


@route
def icon_paths(_game: OpenGame, asked: IconNames) -> dict[str, str]:
    """The drawing of each that is a bundled icon."""
    known = {name: icons.SHORT_NAMES.get(name, name) for name in asked.names}
    return {
        name: icons.path_data(own) for name, own in known.items() if own in icons.bundled_names()
    }


def _kept(game: OpenGame, asked: Write, name: str, data: bytes) -> str:
    if game.store.read(name).digest != digest(data):
        name = game.store.folder.free_name(name)
        game.write(asked, [Change(name, "", data)])
    return name
