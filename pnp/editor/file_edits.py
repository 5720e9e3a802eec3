"""Changes to layouts, templates, the settings and the rules. A bundled template is copied first."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from pnp import resources
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.designs.lookup import bundled_name
from pnp.diagnostics import KeyPath, Problem
from pnp.editing.store import Change, File, safe_name
from pnp.editing.trees import TreeText, tree_text
from pnp.editor.boxes import read_layouts
from pnp.editor.desk import Desk
from pnp.editor.dragging import dragged
from pnp.editor.requests import Named, NewPart, SourceWrite, TreeEdit, TreeWrite, Write
from pnp.model.values import slug
from pnp.preview.views import Json
from pnp.storage.endings import PRINTABLE
from pnp.storage.files import Files, digest

_BUNDLED = "<bundled>/"
_TREES = (".yaml", ".yml")
_CARD_FILES = (".csv", ".tsv", ".txt", ".json")
_SOURCES = (*_TREES, *_CARD_FILES, ".html", ".htm", ".css", ".md", ".markdown", ".svg")
_NEW_CARDS = b"name,copies,type,cost,text\nFirst card,1,,,\n"
_NEW_RULES = b"# Setting up\n\nShuffle the cards.\n\n# Playing\n\n# Winning\n"


def read_source(desk: Desk, asked: Named) -> Json:
    file = _read(desk, asked.name, _SOURCES)
    return {"file": file.name, "digest": file.digest, "text": file.text}


def write_source(desk: Desk, asked: SourceWrite) -> Json:
    return _write(desk, asked, _SOURCES, lambda file: file.with_source(asked.text))


def write_tree(desk: Desk, asked: TreeWrite) -> Json:
    def change(file: File) -> Change:
        return file.with_text(edited(tree_text(file.name, file.text), asked.edits).text)

    return _write(desk, asked, _TREES, change)


def edited(tree: TreeText, edits: Iterable[TreeEdit]) -> TreeText:
    for edit in edits:
        path = edit.path
        if edit.op == "drag":
            box, parent = tree.get(path), tree.get(path[:-2])
            if not isinstance(box, dict) or not isinstance(parent, dict):
                raise Problem("cannot-edit", "that box is no longer in the layout")
            for key, value in dragged(box, parent, edit.drag).items():
                tree = _set(tree, (*path, key), value)
        elif edit.op == "insert":
            tree = tree.insert(path, edit.value)
        elif edit.op == "duplicate":
            tree = tree.duplicate(path)
        elif edit.op == "move":
            tree = tree.move(path, edit.to)
        else:
            tree = _set(tree, path, edit.value if edit.op == "set" else None)
    return tree


def add_picture(desk: Desk, name: str, data: bytes) -> Json:
    """It goes in art/, unless it is there already. A write with its `merge` is undone with it."""
    wanted = f"art/{safe_name(name)}"
    if not wanted.lower().endswith(PRINTABLE):
        hint = "Use a PNG, JPEG, WebP or SVG file."
        raise Problem("unsupported-format", f'"{safe_name(name)}" is not a picture', hint)
    merge, digests = f"picture {digest(data)}", {}
    if desk.store.read(wanted).digest != digest(data):
        wanted = desk.store.free_name(wanted)
        digests = desk.store.write("Add a picture", [Change(wanted, "", data)], merge)
    return desk.written(wanted, digests) | {"merge": merge}


def add_deck(desk: Desk, asked: NewPart) -> Json:
    key = slug(asked.name) or "deck"
    cards = desk.store.free_name(safe_name(f"{key}.csv"))
    deck = {"cards": cards, "front": DEFAULT_LOOK}
    return _add_part(desk, asked, "Add a deck", ("decks", key), deck, Change(cards, "", _NEW_CARDS))


def add_rules(desk: Desk, asked: NewPart) -> Json:
    file = desk.store.read("rules.md")
    kept = Change(file.name, file.digest, file.data if file.digest else _NEW_RULES)
    return _add_part(desk, asked, "Add the rules", ("rulebook",), file.name, kept)


def _add_part(
    desk: Desk, asked: NewPart, label: str, path: KeyPath, entry: object, new: Change
) -> Json:
    file = _as_shown(desk.store.read(desk.settings.name), asked.digest)
    tree = tree_text(file.name, file.text)
    if tree.get(path):
        raise Problem("duplicate-key", f'the game has "{path[-1]}" already')
    changes = [file.with_text(tree.set(path, entry).text), new]
    return desk.written(file.name, desk.store.write(label, changes)) | {"key": path[-1]}


def _set(tree: TreeText, path: KeyPath, value: object) -> TreeText:
    if value is None:
        return tree if tree.get(path) is None else tree.delete(path)
    return tree.set(path, value)


def _read(desk: Desk, name: str, suffixes: tuple[str, ...]) -> File:
    if not name.lower().endswith(suffixes):
        raise Problem("cannot-edit", f'"{name}" is not a kind of file that is edited here')
    if not name.startswith(_BUNDLED):
        return desk.store.read(name)
    path = (resources.TEMPLATES / name.removeprefix(_BUNDLED)).resolve()
    if not path.is_relative_to(resources.TEMPLATES) or not path.is_file():
        raise Problem("missing-file", f'there is no file "{name}"')
    data = path.read_bytes()
    return File(name, data, digest(data))


def _as_shown(file: File, shown: str) -> File:
    if file.digest != shown:
        raise changed_elsewhere(file.name)
    return file


def changed_elsewhere(name: str) -> Problem:
    hint = "Nothing was overwritten. Make your change again."
    return Problem("edit-conflict", f'"{name}" was changed elsewhere', hint)


def _write(
    desk: Desk, asked: Write, suffixes: tuple[str, ...], change: Callable[[File], Change]
) -> Json:
    changes = [change(_as_shown(_read(desk, asked.file, suffixes), asked.digest))]
    if asked.file.startswith(_BUNDLED):
        changes = _copied(desk, asked, changes[0].data or b"")
    return desk.written(changes[0].name, desk.store.write(asked.label, changes, asked.merge))


def _copied(desk: Desk, asked: Write, data: bytes) -> list[Change]:
    """The game's own copy of a bundled template, and the deck's sides pointed at it."""
    name = asked.file.removeprefix(_BUNDLED)
    word = bundled_name(resources.TEMPLATES / name)
    settings = desk.store.read(desk.settings.name)
    section, templates = desk.ask("templates", asked.deck)
    if sides := [side for side, template in templates.items() if template == word]:
        copy = desk.store.free_name(f"layouts/{PurePosixPath(name).name}")
        tree = tree_text(settings.name, settings.text)
        for side in sides:
            tree = tree.set((section, asked.deck, side), copy)
        return [Change(copy, "", data), settings.with_text(tree.text)]
    files = Files(desk.settings.parent)
    used = {one.label for side in templates.values() for one in read_layouts(side, files).values()}
    if name.endswith(_TREES) and asked.file not in used:
        raise changed_elsewhere(settings.name)
    return [Change(name, "", data)]  # a file of the same path takes the bundled one's place
