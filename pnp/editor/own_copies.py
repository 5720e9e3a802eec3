"""Reading and writing a template or other text. A bundled one is copied by its first edit."""

from __future__ import annotations

from dataclasses import replace

from pnp import resources
from pnp.designs.lookup import bundled_name
from pnp.diagnostics import Problem
from pnp.editing.file import Change, File
from pnp.editing.folder import safe_name
from pnp.editing.trees import tree_text
from pnp.editor.api import Write, Written
from pnp.editor.boxes import read_layouts
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.storage.files import Files, digest

LAYOUTS = (".yaml", ".yml")
_BUNDLED = "<bundled>/"


def read_file(game: OpenGame, name: str, deck: str, suffixes: tuple[str, ...]) -> File:
    """For a bundled template, the deck's own copy if it has just been given one."""
    if not name.lower().endswith(suffixes):
        raise Problem("cannot-edit", f'"{name}" is not a kind of file that is edited here')
    if not name.startswith(_BUNDLED):
        return game.store.read(name)
    path = (resources.TEMPLATES / name.removeprefix(_BUNDLED)).resolve()
    if not path.is_relative_to(resources.TEMPLATES) or not path.is_file():
        raise Problem("missing-file", f'there is no file "{name}"')
    if copy := game.history.recall("copy", f"{deck} {name}"):
        used = game.faces.call(FaceWorker.templates, deck)[1].values()
        is_in_use = copy in used or copy == name.removeprefix(_BUNDLED)
        if is_in_use and bundled_name(path) not in used and (own := game.store.read(copy)).digest:
            return own
    data = path.read_bytes()
    return File(name, data, digest(data))


def write_file(game: OpenGame, asked: Write, change: Change) -> Written:
    """The answer's `name` is that of the file which was written."""
    if not change.name.startswith(_BUNDLED) or digest(change.data or b"") == change.digest:
        game.write(asked, [] if change.name.startswith(_BUNDLED) else [change])
        return Written(name=change.name)
    name = change.name.removeprefix(_BUNDLED)
    word = bundled_name(resources.TEMPLATES / name)
    section, templates = game.faces.call(FaceWorker.templates, asked.deck)
    if sides := [side for side, template in templates.items() if template == word]:
        written = write_copy(game, asked, name, change.data or b"", section, sides)
    else:
        files = Files(game.settings.parent)
        layouts = (one for side in templates.values() for one in read_layouts(side, files).values())
        if name.endswith(LAYOUTS) and all(one.label != change.name for one in layouts):
            raise Problem("cannot-edit", "this deck has been given another design since")
        # A file of the same path takes the bundled one's place.
        game.write(asked, [Change(name, "", change.data)])
        written = Written(name=name)
    game.history.remember("copy", f"{asked.deck} {change.name}", written.name)
    return replace(written, said="Your game now has its own copy of this design.")


def write_copy(
    game: OpenGame, asked: Write, name: str, data: bytes, section: str, sides: list[str]
) -> Written:
    """A new template in layouts/, which these sides of the deck then print."""
    copy = game.store.folder.free_name(f"layouts/{safe_name(name)}")
    settings = game.read_settings()
    tree = tree_text(settings.name, settings.text)
    for side in sides:
        tree = tree.set((section, asked.deck, side), copy)
    game.write(asked, [Change(copy, "", data), settings.with_text(tree.text)])
    return Written(name=copy)
