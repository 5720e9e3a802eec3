"""Writing out the values that YAML aliases borrow, so that one of them can change alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pnp.diagnostics import KeyPath
from pnp.editing.source import Splice
from pnp.editing.values import value_at
from pnp.editing.writer import Place, Writer
from pnp.parsing.yamlnodes import Node


def loosenings(writer: Writer, root: Node, value: Any, target: KeyPath) -> Iterator[list[Splice]]:
    """Ways to free the value at `target`, the smallest first. Each leaves all values the same."""
    places = list(Place(root).walk())
    anchors = {
        place.node.anchor
        for path, place in places
        if place.node.kind != "alias" and path[: len(target)] == target[: len(path)]
    }
    borrowers = [(path, place, names) for path, place in places if (names := _borrowed(place.node))]
    lent = {path for path, _, names in borrowers if names & anchors}
    inside = {path for path, _, _ in borrowers if path[: len(target)] == target}
    for chosen in (lent, {target[:-1]}, lent | {target[:-1]}, lent | inside | {target[:-1]}):
        yield [
            splice
            for path, place, _ in borrowers
            if path in chosen
            for splice in _written_out(writer, place, value_at(value, path))
        ]


def _borrowed(node: Node) -> set[str]:
    """The anchors that it is an alias of, or merges."""
    if node.kind != "mapping":
        return {node.anchor} if node.kind == "alias" else set()
    merged = (inner for entry in node.entries if entry.key is None for inner in entry.node.walk())
    return {inner.anchor for inner in merged if inner.kind == "alias"}


def _written_out(writer: Writer, place: Place, value: Any) -> list[Splice]:
    if place.node.kind == "alias":
        return writer.replace(place, value, value)
    keys = [entry.key for entry in place.node.entries]
    merged = {key: item for key, item in value.items() if key not in keys}
    return writer.unmerge(place, keys.index(None), merged)
