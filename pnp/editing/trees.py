"""Edits to a YAML or JSON file, by key path.

Each edit works out the values that it should leave, splices the text, and reads the result with
pnp's own reader. Text that reads as anything else is never returned.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from pnp.diagnostics import KeyPath, Problem, Report, Span
from pnp.editing.json_nodes import json_nodes
from pnp.editing.sharing import loosenings
from pnp.editing.source import Splice, spliced, usual_break
from pnp.editing.values import as_read, differences, has, moved, named, replaced, value_at
from pnp.editing.writer import Place, Writer
from pnp.parsing.jsontree import read_json
from pnp.parsing.yamlnodes import Node, compose
from pnp.parsing.yamltree import read_yaml

_KEEPING = re.compile(r"[|>][0-9]?\+")
_COMMENT = re.compile(r"(?:^|\s)#(?![0-9a-fA-F]{3,8}\b)")  # or what may be one
_Plan = Callable[[Writer, Place], list[Splice]]  # how to change the value that stands at a place


class _Merged(Exception):
    """The entry is not written in its mapping, but merged in with `<<`."""


def tree_text(name: str, text: str) -> TreeText:
    """JSON or YAML, by the name's suffix. Raises Problem if the text has an error."""
    try:
        return TreeText(name, text)
    except Problem as slip:
        message = f'"{name}" cannot be edited until this is mended: {slip.message}'
        raise Problem("cannot-edit", message, slip.hint, slip.span) from None


class TreeText:
    """A file's text, and its values. Each edit gives a new one, or raises Problem."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self._is_json = name.lower().endswith(".json")
        self._body = text.removeprefix("\ufeff")
        self._mark = text[: len(text) - len(self._body)]
        report = Report()
        tree = (read_json if self._is_json else read_yaml)(self._body, name, report)
        for slip in report:
            if slip.severity == "error":
                raise Problem(slip.code, slip.message, slip.hint, slip.span)
        assert tree
        self._tree, self.value, self.spans = tree, tree.value, tree.spans

    def get(self, path: KeyPath) -> Any:
        """Text, a list or a dict; None where there is nothing."""
        return value_at(self.value, path)

    def set(self, path: KeyPath, value: Any) -> TreeText:
        """Makes the mappings that are missing on the way, and leaves equal parts as they are."""
        old, new = self.get(path), as_read(value)
        if old == new:
            return self
        if old is None:
            return self._add(path, value)
        if old and new and type(old) is type(new) is not str:
            return self._set_parts(path, old, value)
        return self._edit(path, new, _replacing(old, value))

    def insert(self, path: KeyPath, value: Any) -> TreeText:
        """The path ends in the index that the item will have. Makes the list if there is none."""
        holder, index = self.get(path[:-1]), path[-1] if path else None
        if not holder and holder != {} and index == 0:
            return self.set(path[:-1], [value])
        if (
            not isinstance(holder, list)
            or not isinstance(index, int)
            or not 0 <= index <= len(holder)
        ):
            raise self._absent(path)
        new = [*holder[:index], as_read(value), *holder[index:]]
        return self._edit(
            path[:-1], new, lambda w, place: w.insert(place.node, index, None, value), len(holder)
        )

    def delete(self, path: KeyPath) -> TreeText:
        new = self._holder(path).copy()
        del new[path[-1]]
        return self._edit(
            path[:-1], new, lambda w, place: w.remove(place, _own(place, path[-1])), path[-1]
        )

    def duplicate(self, path: KeyPath, key: str | None = None) -> TreeText:
        """The copy follows the original. In a mapping, `key` names it."""
        holder = self._holder(path)
        if isinstance(holder, dict):
            key = self._unused(path, key)
            new: Any = holder | {key: holder[path[-1]]}
        else:
            key, index = None, int(path[-1])
            new = [*holder[: index + 1], *holder[index:]]
        return self._edit(
            path[:-1], new, lambda w, at: w.copy(at.node, _own(at, path[-1]), key), path[-1]
        )

    def move(self, path: KeyPath, index: int) -> TreeText:
        """Within its list or mapping, so that it ends up at this index."""
        holder = self._holder(path)
        keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        if not has(keys, index):
            raise self._absent((*path[:-1], index))
        if keys[index] == path[-1]:
            return self
        order = moved(keys, keys.index(path[-1]), index)
        new = (
            {k: holder[k] for k in order}
            if isinstance(holder, dict)
            else [holder[k] for k in order]
        )

        def plan(writer: Writer, place: Place) -> list[Splice]:
            return writer.move(place.node, _own(place, path[-1]), _own(place, keys[index]))

        return self._edit(path[:-1], new, plan, path[-1])

    def relocate(self, path: KeyPath, to: KeyPath, holders: Sequence[Any] = ()) -> TreeText:
        """Moves an item, with its comments, to the end of a list that lies round its own.

        There it stands inside these new mappings, outermost first, under the list's key.
        """
        value, key, without = self._holder(path)[path[-1]], str(to[-1]), self.delete(path)
        for holder in reversed(holders):
            value = {**holder, key: [value]}
        by_value = without.insert((*to, len(without.get(to))), value)
        place = dict(Place(self._root).walk()).get(path[:-1]) if self._root else None
        if self._is_json or not place or place.node.kind != "list":
            return by_value
        removal, written = self._writer().take_out(place, int(path[-1]))
        if (left := self._spliced(removal)) and left._root:
            target = dict(Place(left._root).walk()).get(to)
            if target and target.node.is_block:
                moved_text = left._spliced(
                    left._writer().append(target.node, written, holders, key)
                )
                if moved_text and moved_text.value == by_value.value:
                    return moved_text
        if _COMMENT.search(written):
            message = f"moving {named(path)} would lose its comments"
            raise Problem("cannot-edit", message, "Move it as text.", self._span(path))
        return by_value

    def rename(self, path: KeyPath, key: str) -> TreeText:
        holder = self._holder(path)
        if key == path[-1]:
            return self
        self._unused(path, key)
        new = {key if name == path[-1] else name: item for name, item in holder.items()}
        return self._edit(
            path[:-1], new, lambda w, at: w.rename(at.node, _own(at, path[-1]), key), path[-1]
        )

    def _add(self, path: KeyPath, value: Any) -> TreeText:
        holder, key = self.get(path[:-1]), path[-1]
        if not isinstance(key, str) or not (isinstance(holder, dict) or holder in (None, "")):
            raise self._absent(path)
        if not holder:
            return self.set(path[:-1], {key: value})
        return self._edit(
            path[:-1],
            holder | as_read({key: value}),
            lambda writer, place: writer.insert(place.node, len(place.node.entries), key, value),
            key,
        )

    def _set_parts(self, path: KeyPath, old: Any, value: Any) -> TreeText:
        edited, new = self, as_read(value)
        if isinstance(value, Mapping):
            for key, item in value.items():
                edited = edited.set((*path, str(key)), item)
            for key in [key for key in old if key not in new]:
                edited = edited.delete((*path, key))
            return edited
        old_end, new_end = len(old), len(new)
        while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        for index, item in enumerate(value[:new_end]):
            edited = (edited.set if index < old_end else edited.insert)((*path, index), item)
        for _ in range(new_end, old_end):
            edited = edited.delete((*path, new_end))
        return edited

    def _edit(self, path: KeyPath, new: Any, plan: _Plan, key: str | int | None = None) -> TreeText:
        """The first way of writing it that reads as `new` at `path`, and the same elsewhere.

        `key` names the entry that changes, if `path` leads to its holder.
        """
        wanted, why = replaced(self.value, path, new), "would leave the file unreadable"
        for source in self._loosened(path if key is None else (*path, key)):
            for edited in source._proposals(path, wanted, plan):
                if (other := next(differences(wanted, edited.value), None)) is None:
                    return edited
                if self._shares and (overridden := edited._overridden(wanted)):
                    return overridden
                why = f"would also change {named(other)}"
        hint = "It is written in an unusual way. Change it as text."
        raise Problem("cannot-edit", f"changing {named(path)} {why}", hint, self._span(path))

    def _proposals(self, path: KeyPath, wanted: Any, plan: _Plan) -> Iterator[TreeText]:
        for source in self._sources():
            for careful in (False, True):
                root = source._root or Node("scalar", 0, 0)
                try:
                    splices = self._splices(
                        source._writer(careful), Place(root), path, wanted, plan
                    )
                except _Merged:
                    return
                if edited := source._spliced(splices):
                    yield edited

    def _loosened(self, target: KeyPath) -> Iterator[TreeText]:
        """This text; then the same values, written so that they stand less in the target's way."""
        yield self
        if root := self._root:
            unshared = loosenings(self._writer(), root, self.value, target) if self._shares else ()
            for splices in chain(unshared, self._quotings(root)):
                if splices and (loose := self._spliced(splices)) and loose.value == self.value:
                    yield loose

    def _quotings(self, root: Node) -> Iterator[list[Splice]]:
        """Text after `|+` takes in any blank line that comes to follow it. In quotes it cannot."""
        writer = self._writer(careful=True)
        each = [
            writer.replace(place, self.get(path), self.get(path))
            for path, place in Place(root).walk()
            if _KEEPING.match(self._body, place.node.start)
        ]
        yield from (*each, [*chain(*each)])

    def _overridden(self, wanted: Any) -> TreeText | None:
        """After a change under an anchor, its borrowers get the old value as their own."""
        writer, splices = self._writer(careful=True), []
        for path in differences(wanted, self.value):
            old, new = self.get(path), value_at(wanted, path)
            if not self._root or old is None or new is None:
                return None
            splices += self._splices(writer, Place(self._root), path, wanted, _replacing(old, new))
        edited = self._spliced(list(dict.fromkeys(splices)))
        return edited if edited and edited.value == wanted else None

    def _writer(self, careful: bool = False) -> Writer:
        return Writer(self._body, self._root, self._is_json, careful)

    def _spliced(self, splices: list[Splice]) -> TreeText | None:
        """None if the result cannot be read."""
        try:
            return TreeText(self.name, self._mark + spliced(self._body, *splices))
        except Problem as slip:
            if slip.code == "limit-exceeded":
                raise
            return None

    def _sources(self) -> Iterator[TreeText]:
        """This text; then, if it has no last line break, the same values with one.

        A block scalar at the very end would otherwise gain or lose a break as entries move.
        """
        yield self
        if self._root and not self._is_json and not self._body.endswith(("\n", "\r")):
            text, last = self._body, list(self._root.walk())[-1]
            if last.style in ("|", ">") and last.end == len(text):
                marks = re.sub("[+-]", "", header := text[last.start :].split()[0])
                text = spliced(text, (last.start, last.start + len(header), f"{marks}-"))
            yield TreeText(self.name, self._mark + text + usual_break(text))

    def _splices(
        self, writer: Writer, place: Place, path: KeyPath, wanted: Any, plan: _Plan
    ) -> list[Splice]:
        """Follows the path. What is only borrowed there, by an alias or a merge, is made local."""
        for depth in range(len(path) + 1):
            node, old, new = place.node, self.get(path[:depth]), value_at(wanted, path[:depth])
            if node.kind == "alias":
                if (
                    isinstance(old, dict)
                    and isinstance(new, dict)
                    and list(new)[: len(old)] == list(old)
                ):
                    return writer.merge(place, {k: v for k, v in new.items() if old.get(k) != v})
                return writer.replace(place, old, new)
            if depth < len(path):
                if (index := node.index(key := path[depth])) is None:
                    return writer.insert(node, len(node.entries), str(key), new[key])
                place = Place(node.entries[index].node, node.entries[index], node)
        return plan(writer, place)

    @cached_property
    def _root(self) -> Node | None:
        if self._is_json:
            return json_nodes(self._body, self._tree)
        return compose(self._body, self.name, Report())

    @cached_property
    def _shares(self) -> bool:
        return bool(self._root and any(node.kind == "alias" for node in self._root.walk()))

    def _holder(self, path: KeyPath) -> Any:
        if not path or self.get(path) is None:
            raise self._absent(path)
        return self.get(path[:-1])

    def _unused(self, path: KeyPath, key: str | None) -> str:
        holder = self.get(path[:-1])
        if not key or not isinstance(holder, dict) or key in holder:
            message = f"{named(path)} needs a name that nothing beside it has"
            raise Problem("cannot-edit", message, span=self._span(path))
        return str(as_read(key))

    def _absent(self, path: KeyPath) -> Problem:
        message = f'there is no place for {named(path)} in "{self.name}"'
        return Problem("cannot-edit", message, span=Span(self.name))

    def _span(self, path: KeyPath) -> Span:
        return self._tree.spans.get(path, Span(self.name))


def _replacing(old: Any, value: Any) -> _Plan:
    return lambda writer, place: writer.replace(place, old, value)


def _own(holder: Place, key: str | int) -> int:
    if (index := holder.node.index(key)) is None:
        raise _Merged
    return index
