"""What differs between two versions of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from pnp.diagnostics import Report
from pnp.pipeline.manifest import Entry, Key, Manifest, flat, piece_appearance

if TYPE_CHECKING:
    from pnp.pipeline.run import Run

_LOOSE = 4  # mm by which a box's net may shrink, while the larger box still serves
# Why a piece with the same data may look different, and yet play the same.
Excuse = Literal["redrawn", "new-total", "same-box"]
EXCUSES: Mapping[Excuse, str] = {
    "redrawn": "which another version of pnp drew: only its drawing may have changed",
    "new-total": "where only the deck's total has changed",
    "same-box": "of a box that still fits what it holds, though that has changed",
}


@dataclass(frozen=True)
class Change:
    old: Entry | None
    new: Entry | None
    excuse: Excuse | None = None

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

    @property
    def has_same_data(self) -> bool:
        old, new = self.old, self.new
        if old and new and old.data and new.data:
            return old.data == new.data
        return all(name == "copies" for name, _, _ in self.fields())

    def fields(self, *, printed_only: bool = False) -> list[tuple[str, str, str]]:
        """Each field that differs, nested ones by their path, with its old and new text.

        A manifest knows only the fields that print, so no others are compared with it.
        """
        if self.old is None or self.new is None:
            return []
        both = self.old, self.new
        whole = not printed_only and all(one.all_fields is not None for one in both)
        old, new = (
            flat((one.all_fields if whole else one.fields) or {}) | {"copies": str(one.copies)}
            for one in both
        )
        names = old | new
        if not whole and bool(self.old.data) != bool(self.new.data):  # one lists every field
            names = old if self.old.data else new
        pairs = ((name, old.get(name, ""), new.get(name, "")) for name in names)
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
            "redrawn": self.excuse == "redrawn",
            "new_total": self.excuse == "new-total",
            "fields": [{"field": f, "old": old, "new": new} for f, old, new in self.fields()],
        }


def changes(old: Manifest, new: Manifest, run: Run | None = None) -> list[Change]:
    """`run` is the one that `new` was made from."""
    before, after, excused = old.by_key, new.by_key, excuses(old, new, run)
    pairs = (Change(before.get(key), after.get(key), excused.get(key)) for key in after | before)
    return [
        one
        for one in pairs
        if one.kind != "changed" or one.looks_different or one.fields() or not one.has_same_data
    ]


def excuses(old: Manifest, new: Manifest, run: Run | None) -> dict[Key, Excuse]:
    before = old.by_key
    pairs = [(was, now) for now in new.pieces if (was := before.get(now.key))]
    pairs = [(was, now) for was, now in pairs if was.hash != now.hash]
    if old.drawn_by != new.drawn_by:
        return {now.key: "redrawn" for was, now in pairs if Change(was, now).has_same_data}
    recounted = [was for was, now in pairs if was.total and was.total != now.total]
    totals = _alike_with_old_total(recounted, run) if run else ()
    found: dict[Key, Excuse] = dict.fromkeys(totals, "new-total")
    return found | dict.fromkeys(
        _in_boxes_that_serve(old, new) & {e.key for _, e in pairs}, "same-box"
    )


def _in_boxes_that_serve(old: Manifest, new: Manifest) -> set[Key]:
    """A box tells of what it holds, and is seldom worth gluing again for that, if it still fits."""
    held = [{(e.key, e.hash, e.copies) for e in one.pieces if not e.net} for one in (old, new)]
    before, parts = old.by_key, [one for one in new.pieces if one.net]

    def still_fits(now: Entry) -> bool:
        was = before.get(now.key)
        if not (was and was.net and now.net) or was.copies != now.copies:
            return False
        return all(0 <= round(a - b, 1) <= _LOOSE for a, b in zip(was.net, now.net, strict=True))

    remade = {one.component for one in parts if not still_fits(one)}
    remade |= {one.component for one in old.pieces if one.net and one.key not in new.by_key}
    have_changed = held[1] and held[0] != held[1]
    return {one.key for one in parts if have_changed and one.component not in remade}


def _alike_with_old_total(entries: list[Entry], run: Run) -> Iterator[Key]:
    """They are drawn again as they would be with that total, so no other change can slip by."""
    pieces = {(piece.component, piece.id): piece for piece in run.pieces}
    trials = [
        (was, [replace(face, total=was.total) for face in pieces[was.key].faces])
        for was in entries
        if was.key in pieces
    ]
    artworks = run.renderer.render((face for _, faces in trials for face in faces), Report())
    return (was.key for was, faces in trials if piece_appearance(faces, artworks) == was.hash)


@dataclass(frozen=True)
class Difference:
    """What turns a box into the game."""

    lacking: dict[Key, int]  # copies to print
    spare: dict[Key, int]  # copies to take out
    excused: dict[Key, Excuse]  # these count as unchanged

    @staticmethod
    def between(box: Manifest, game: Manifest, run: Run) -> Difference:
        """A run with `only` knows of no removals."""
        before, excused = box.by_key, excuses(box, game, run)
        as_before = game.with_pieces(
            one.model_copy(update={"hash": before[one.key].hash}) if one.key in excused else one
            for one in game.pieces
        )
        if run.options.only:
            box = box.with_pieces(before[one.key] for one in game.pieces if one.key in before)
        return Difference(_unmatched(as_before, box), _unmatched(box, as_before), excused)

    def disagreements(self, base: Difference) -> set[Key]:
        """The pieces that would be left wrong by doing what `base` says."""
        wrong = set()
        for key in self.lacking | self.spare | base.lacking | base.spare:
            needed, done = ((one.lacking.get(key), one.spare.get(key)) for one in (self, base))
            swaps_like_for_like = not any(needed) and done[0] == done[1]
            if needed != done and not swaps_like_for_like:
                wrong.add(key)
        return wrong


def _unmatched(these: Manifest, others: Manifest) -> dict[Key, int]:
    """Copies with no look-alike among the others. A card whose id alone changed still matches."""
    same = Counter({(entry.key, entry.hash): entry.copies for entry in others.pieces})
    wanting = {}
    for entry in these.pieces:
        matched = min(entry.copies, same[entry.key, entry.hash])
        same[entry.key, entry.hash] -= matched
        wanting[entry.key] = entry.copies - matched
    alike: Counter[tuple[str, str]] = Counter()
    for ((component, _), appearance), copies in same.items():
        alike[component, appearance] += copies
    for entry in these.pieces:
        matched = min(wanting[entry.key], alike[entry.component, entry.hash])
        alike[entry.component, entry.hash] -= matched
        wanting[entry.key] -= matched
    return {key: copies for key, copies in wanting.items() if copies}
