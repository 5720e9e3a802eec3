"""Changes to the boxes of a layout, each of which is named by its key."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypedDict

from pydantic import Field, JsonValue

from pnp.diagnostics import KeyPath, Problem
from pnp.editing.identity import Keys
from pnp.editing.trees import TreeText
from pnp.editing.values import as_read
from pnp.editor.api import Clash, Label, Request
from pnp.editor.dragging import Drag, dragged
from pnp.render.layout.schema import PROPERTIES

WHOLE = "whole"  # the key of every layout's outermost box
_NAMING = ("name", "text", "image", "icon", "include")


class Box(TypedDict):
    """`own` is all that is written on it but its `boxes`. YAML's scalars are all text."""

    key: str
    own: dict[str, Any]
    boxes: list[Box]


class SetProperty(Request):
    op: Literal["set"]
    box: Label
    name: Label
    value: JsonValue  # "" takes it out
    was: JsonValue = None  # what the user saw; with None, whatever is there is replaced


class AddBox(Request):
    """It becomes the last of `parent`'s boxes. Those inside it get the keys KEY.0, KEY.1…"""

    op: Literal["add"]
    box: Label  # a key of the page's own making
    parent: Label
    value: dict[str, JsonValue]


class CopyBox(Request):
    op: Literal["copy"]
    box: Label
    new: Label


class RemoveBox(Request):
    op: Literal["remove"]
    box: Label


class MoveBox(Request):
    op: Literal["move"]
    box: Label
    before: Label  # a neighbour, or "" for the end


class LiftBox(Request):
    """It becomes the last of `parent`'s boxes, inside these new groups, outermost first."""

    op: Literal["lift"]
    box: Label
    parent: Label = WHOLE
    groups: dict[Label, dict[str, JsonValue]] = Field(default_factory=dict)


class DragBox(Request):
    op: Literal["drag"]
    box: Label
    drag: Drag


BoxEdit = Annotated[
    SetProperty | AddBox | CopyBox | RemoveBox | MoveBox | LiftBox | DragBox,
    Field(discriminator="op"),
]


def keyed_boxes(file: str, value: dict[str, Any], keys: Keys) -> Box:
    whole = _as_box(value, WHOLE)
    inner = [box for path, box in each_box(whole) if path]
    for box, key in zip(inner, keys.of(f"boxes {file}", _items(whole), _NAMING), strict=True):
        box["key"] = key
    return whole


def each_box(box: Box, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Box]]:
    yield path, box
    for index, inner in enumerate(box["boxes"]):
        yield from each_box(inner, (*path, "boxes", index))


def set_or_clash(tree: TreeText, path: KeyPath, edit: Any, what: str) -> TreeText | Clash:
    """`edit` has the new `value`, and what it `was`."""
    theirs = tree.get(path) or ""
    if edit.was is not None and theirs not in (as_read(edit.was), as_read(edit.value)):
        mine = edit.model_copy(update={"was": theirs})
        return Clash(what, _as_text(theirs), _as_text(edit.value), mine)
    return _set(tree, path, edit.value)


class BoxEditor:
    """Each edit sees the last one's work, and raises Problem. Nothing is written to disk."""

    def __init__(self, tree: TreeText, keys: Keys) -> None:
        if not isinstance(tree.value, dict):
            raise Problem("cannot-edit", f'"{tree.name}" is not a layout')
        self.tree, self._keys = tree, keys
        self._whole = keyed_boxes(tree.name, tree.value, keys)
        self.clashes: list[Clash] = []

    def apply(self, edit: BoxEdit) -> None:
        if isinstance(edit, AddBox):
            path, parent = self._find(edit.parent)
            self.tree = self.tree.insert((*path, "boxes", len(parent["boxes"])), edit.value)
            parent["boxes"].append(_as_box(edit.value, self._unused(edit.box)))
            return
        path, box = self._find(edit.box)
        if isinstance(edit, SetProperty):
            _refuse_unfit(edit.name, as_read(edit.value))
            done = set_or_clash(self.tree, (*path, edit.name), edit, f"A box's {edit.name}")
            if isinstance(done, Clash):
                self.clashes.append(done)
            else:
                self.tree = done
        elif not path:
            raise Problem("cannot-edit", "that cannot be done to the whole card")
        elif isinstance(edit, DragBox):
            changes = dragged(self.tree.get(path), self.tree.get(path[:-2]), edit.drag)
            for name, value in changes.items():
                self.tree = _set(self.tree, (*path, name), value)
        else:
            self._rearrange(edit, path, box)

    def keep_keys(self, file: str) -> None:
        """Call it once the text is in the file, which may be a new copy."""
        keys = [box["key"] for path, box in each_box(self._whole) if path]
        self._keys.assign(f"boxes {file}", _items(_as_box(self.tree.value, WHOLE)), keys)

    def _rearrange(
        self, edit: CopyBox | RemoveBox | MoveBox | LiftBox, path: KeyPath, box: Box
    ) -> None:
        neighbours, index = dict(each_box(self._whole))[path[:-2]]["boxes"], int(path[-1])
        if isinstance(edit, CopyBox):
            neighbours.insert(index + 1, _as_box(self.tree.get(path), self._unused(edit.new)))
            self.tree = self.tree.duplicate(path)
            return
        del neighbours[index]
        if isinstance(edit, RemoveBox):
            self.tree = self.tree.delete(path)
        elif isinstance(edit, MoveBox):
            if edit.before not in (keys := [*(one["key"] for one in neighbours), ""]):
                raise _gone()
            neighbours.insert(to := keys.index(edit.before), box)
            self.tree = self.tree.move(path, to)
        else:
            # Where the parent stands once the box has left.
            found = (one for one in each_box(self._whole) if one[1]["key"] == edit.parent)
            if not (parent := next(found, None)):
                raise _gone()
            self.tree = self.tree.relocate(path, (*parent[0], "boxes"), list(edit.groups.values()))
            for key in reversed(edit.groups):
                box = Box(key=key, own={}, boxes=[box])
            parent[1]["boxes"].append(box)

    def _find(self, key: str) -> tuple[KeyPath, Box]:
        for path, box in each_box(self._whole):
            if box["key"] == key and isinstance(self.tree.get(path), dict):
                return path, box
        raise _gone()

    def _unused(self, key: str) -> str:
        if any(box["key"] == key for _, box in each_box(self._whole)):
            raise Problem("cannot-edit", "that box has been added already")
        return key


def _refuse_unfit(name: str, value: object) -> None:
    """A plain value that could not be printed stays out of the file."""
    read = PROPERTIES.get("fill" if name == "background" else name)
    if read and str(value).strip() and not re.search(r"\{[{%]", str(value)):
        try:
            read(value)
        except Problem as problem:  # its hint is for a file, where a colour's code needs quotes
            raise Problem(problem.code, problem.message, "Pick one, or type its name.") from None
        except (ValueError, TypeError) as error:
            why = str(error) if isinstance(error, ValueError) else "that cannot stand here"
            raise Problem("invalid-value", why) from None


def _gone() -> Problem:
    return Problem("cannot-edit", "that box is no longer in the layout")


def _set(tree: TreeText, path: KeyPath, value: object) -> TreeText:
    if value is None or value == "":
        return tree if tree.get(path) is None else tree.delete(path)
    return tree.set(path, value)


def _as_box(value: object, key: str) -> Box:
    own = dict(value) if isinstance(value, dict) else {}
    inner = own.pop("boxes", None)
    boxes = enumerate(inner if isinstance(inner, list) else ())
    return Box(key=key, own=own, boxes=[_as_box(one, f"{key}.{n}") for n, one in boxes])


def _items(whole: Box) -> list[dict[str, str]]:
    inner = (box["own"] for path, box in each_box(whole) if path)
    return [{name: _as_text(value) for name, value in own.items()} for own in inner]


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
