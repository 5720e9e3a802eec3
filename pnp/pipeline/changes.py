"""What differs between two versions of a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pnp.diagnostics import describe_path
from pnp.model.card import Card
from pnp.model.piece import Piece
from pnp.pipeline.manifest import Entry, Manifest

REDRAWN = "which another version of pnp drew: only its drawing may have changed"


@dataclass(frozen=True)
class Change:
    old: Entry | None
    new: Entry | None
    redrawn: bool = False  # its data are the same, and another version of pnp drew it

    @property
    def entry(self) -> Entry:
        entry = self.new or self.old
        assert entry is not None
        return entry

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.old is None else "removed" if self.new is None else "changed"

    @property
    def looks_different(self) -> bool:
        return bool(self.old and self.new and self.old.hash != self.new.hash)

    def fields(self) -> list[tuple[str, str, str]]:
        """Each field that differs, nested ones by their path, with its old and new text."""
        if self.old is None or self.new is None:
            return []
        old, new = _flat(self.old), _flat(self.new)
        pairs = ((name, old.get(name, ""), new.get(name, "")) for name in old | new)
        return [(name, before, after) for name, before, after in pairs if before != after]

    def as_json(self) -> dict[str, object]:
        entry = self.entry
        return {
            "change": self.kind,
            "component": entry.component,
            "id": entry.id,
            "name": entry.name,
            "copies": entry.copies,
            "looks_different": self.looks_different,
            "redrawn": self.redrawn,
            "fields": [{"field": f, "old": old, "new": new} for f, old, new in self.fields()],
        }


def changes(old: Manifest, new: Manifest) -> list[Change]:
    before, after = ({entry.key: entry for entry in m.pieces} for m in (old, new))
    doubted = redrawn(old, new)
    pairs = (Change(before.get(key), after.get(key), key in doubted) for key in after | before)
    return [c for c in pairs if c.kind != "changed" or c.looks_different or c.fields()]


def redrawn(old: Manifest, new: Manifest) -> dict[tuple[str, str], str]:
    """The old look of each piece that may differ only because another version of pnp drew it."""
    if old.drawn_by == new.drawn_by:
        return {}
    before = {entry.key: entry for entry in old.pieces}
    return {
        entry.key: was.hash
        for entry in new.pieces
        if (was := before.get(entry.key)) and was.hash != entry.hash and _data(was) == _data(entry)
    }


def as_drawn_before(old: Manifest, new: Manifest) -> Manifest:
    """`new`, as if pnp's own drawing had not changed."""
    appearances = redrawn(old, new)
    entries = [e.model_copy(update={"hash": appearances.get(e.key, e.hash)}) for e in new.pieces]
    return new.model_copy(update={"pieces": entries})


def pieces_to_reprint(old: Manifest, new: Manifest, pieces: Sequence[Piece]) -> list[Piece]:
    """Every copy that is not already in the box."""
    missing = _unmatched(new, old)
    return [
        replace(p, copies=missing[key]) for p in pieces if (key := (p.component, p.id)) in missing
    ]


def take_out(old: Manifest, new: Manifest, *, partial: bool) -> Iterator[str]:
    """One line for each piece that should leave the box. A partial build knows of no removals."""
    spare, now = _unmatched(old, new), {entry.key: entry for entry in new.pieces}
    for entry in old.pieces:
        if entry.key in spare and (entry.key in now or not partial):
            if entry.key not in now:
                why = "removed"
            else:
                why = "fewer copies" if now[entry.key].hash == entry.hash else "replaced"
            yield f'Take out {spare[entry.key]} x "{entry.name}" ({entry.component}): {why}.'


def _unmatched(these: Manifest, others: Manifest) -> dict[tuple[str, str], int]:
    """Copies with no look-alike among the others. A card whose id alone changed still matches."""
    same = {(entry.key, entry.hash): entry.copies for entry in others.pieces}
    wanting = {}
    for entry in these.pieces:
        matched = min(entry.copies, same.get((entry.key, entry.hash), 0))
        same[entry.key, entry.hash] = same.get((entry.key, entry.hash), 0) - matched
        wanting[entry.key] = entry.copies - matched
    alike: dict[tuple[str, str], int] = {}
    for ((component, _), appearance), copies in same.items():
        alike[component, appearance] = alike.get((component, appearance), 0) + copies
    for entry in these.pieces:
        if matched := min(wanting[entry.key], alike.get((entry.component, entry.hash), 0)):
            alike[entry.component, entry.hash] -= matched
            wanting[entry.key] -= matched
    return {key: copies for key, copies in wanting.items() if copies}


def _data(entry: Entry) -> dict[str, str]:
    """A blank is left out: a new column gives every card one."""
    scalars = Card(entry.id, entry.fields).scalars()
    return {describe_path(path): str(value) for path, value in scalars if value != ""}


def _flat(entry: Entry) -> dict[str, str]:
    return _data(entry) | {"copies": str(entry.copies)}
