"""Reading and writing a template or other text. A bundled one is copied by its first edit."""

from __future__ import annotations

from pathlib import PurePosixPath

from pnp import resources
from pnp.designs.lookup import bundled_name
from pnp.diagnostics import Problem
from pnp.editing.file import Change, File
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
    changes = _copied(game, asked.deck, change)
    game.write(asked, changes)
    game.history.remember("copy", f"{asked.deck} {change.name}", copy := changes[0].name)
    return Written(said=f"Your game now has its own copy, {copy}.", name=copy)


def _copied(game: OpenGame, deck: str, change: Change) -> list[Change]:
    """The game's own copy of a bundled template, and the deck's sides pointed at it."""
    name = change.name.removeprefix(_BUNDLED)
    word, settings = bundled_name(resources.TEMPLATES / name), game.read_settings()
    section, templates = game.faces.call(FaceWorker.templates, deck)
    if sides := [side for side, template in templates.items() if template == word]:
        copy = game.store.folder.free_name(f"layouts/{PurePosixPath(name).name}")
        tree = tree_text(settings.name, settings.text)
        for side in sides:
            tree = tree.set((section, deck, side), copy)
        return [Change(copy, "", change.data), settings.with_text(tree.text)]
    files = Files(game.settings.parent)
    used = {one.label for side in templates.values() for one in read_layouts(side, files).values()}
    if name.endswith(LAYOUTS) and change.name not in used:
        raise Problem("cannot-edit", "this deck has been given another design since")
    return [Change(name, "", change.data)]  # a file of the same path takes the bundled one's place
