"""Pieces to pages: fronts, backs and captions, in the order that they are printed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from textwrap import shorten

from pnp.diagnostics import Report
from pnp.geometry.convex import along
from pnp.geometry.cutters import registration_marks
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.impose.arrangement import Arrangement, Leaf, Setup, Slot, holds_either_way
from pnp.impose.captions import FreeStrip, caption, footprint, free_strips, stamp, version_name
from pnp.impose.duplex import behind_slot, page_order, through
from pnp.impose.marks import edged
from pnp.impose.plan import plan
from pnp.model.piece import Item, Mark, Piece, Placement, Sheet, Side
from pnp.model.printing import Printing

_NAMES = 70  # letters of a caption that name what is on its sheet
_SCANNED = 12  # mm round a registration mark, where a caption could be taken for it


def fits(outline: Outline, printing: Printing) -> bool:
    """Whether its bounding box, either way round, fits the paper less the margins.

    `impose` places whatever fits, except that a gutterfold leaves a two-sided piece half a page.
    """
    return any(holds_either_way(area, outline) for area in printing.areas)


def impose(pieces: Sequence[Piece], setup: Setup, report: Report) -> list[Sheet]:
    """The pages of one PDF. A piece that cannot be placed is reported as `too-large`."""
    duplex = setup.printing.duplex
    leaves = plan(pieces, setup, report)
    turning = duplex not in ("fold", "none") and any(leaf.has_backs for leaf in leaves)
    if turning:
        # The sheets that need a back must be the first to go through the printer again.
        two_sided = [leaf for leaf in leaves if leaf.has_backs]
        one_sided = [leaf for leaf in leaves if not leaf.has_backs]
        last_out_first_in = duplex == "manual-reversed"
        leaves = one_sided + two_sided if last_out_first_in else two_sided + one_sided
    makers: dict[Arrangement, _SheetMaker] = {}
    sheets = []
    for number, leaf in enumerate(leaves, 1):
        maker = makers.setdefault(
            leaf.layout, _SheetMaker(leaf.layout, setup, len(leaves), turning)
        )
        sheets.append(maker.front(leaf, number))
        # Without a blank page, automatic duplex would print the next front on this sheet.
        needs_blank = duplex == "auto" and number < len(leaves)
        if turning and (leaf.has_backs or needs_blank):
            sheets.append(maker.back(leaf, number))
    return page_order(sheets, duplex)


class _SheetMaker:
    """Prints the sheets of one layout, working out what they share only once."""

    def __init__(self, layout: Arrangement, setup: Setup, total: int, turning: bool) -> None:
        self.layout, self.setup, self.total, self.turning = layout, setup, total, turning

    def front(self, leaf: Leaf, number: int) -> Sheet:
        pairs = list(zip(leaf.pieces, self.layout.slots, strict=True))
        items: list[Item] = [
            Placement(p.front, slot.transform, slot.clip, p, tile=slot.tile) for p, slot in pairs
        ]
        if self.layout.fold:
            items += (*self._backs(leaf), *self._back_marks)
        backs_are_marked = leaf.has_backs and (self.turning or self.layout.fold)
        if not (self.setup.printing.back_marks_only and backs_are_marked):
            items += self.layout.marks
        items += [*self.layout.notes, *self._fold_line, *self._registration]
        if self.setup.printing.stamp:
            version = self.setup.version
            items += [stamp(p, slot.transform, version) for p, slot in pairs if p.kind == "card"]
        side = ("front" if leaf.has_backs else "one-sided") if self.turning else ""
        items += caption(self._front_strips, self._phrases(leaf, number, side, self.setup.credit))
        return self._sheet(items, "front", number)

    def back(self, leaf: Leaf, number: int) -> Sheet:
        side = "back" if leaf.has_backs else "back, blank on purpose"
        words = caption(self._back_strips, self._phrases(leaf, number, side))
        marks = self._back_marks if leaf.has_backs else []
        return self._sheet([*self._backs(leaf), *marks, *words], "back", number)

    def _sheet(self, items: list[Item], side: Side, number: int) -> Sheet:
        return Sheet(self.setup.page.width, self.setup.page.height, tuple(items), side, number)

    def _backs(self, leaf: Leaf) -> list[Placement]:
        return [
            Placement(piece.back, slot.transform, slot.clip, piece)
            for piece, slot in zip(leaf.pieces, self._back_slots, strict=True)
            if piece.back
        ]

    def _phrases(self, leaf: Leaf, number: int, side: str, credit: str = "") -> list[str]:
        setup = self.setup
        components = dict.fromkeys(piece.component for piece in leaf.pieces)
        titles = [setup.titles[name] for name in components if name in setup.titles]
        game = " ".join(f"{setup.title} {version_name(setup.version)}".split())
        names = shorten(", ".join(t for t in titles if t != setup.title), _NAMES, placeholder="…")
        how = "print at 100%"
        if self.layout.fold:
            how += ", gutterfold: fold on the dashes, glue, then cut"
        elif self.turning:
            how += f", flip on the {setup.printing.flip} edge"
        return [
            " · ".join(filter(None, (game, names))),
            " · ".join(filter(None, (f"sheet {number} of {self.total}", side, how))),
            credit,
        ]

    @cached_property
    def _mirror(self) -> Transform:
        setup = self.setup
        return self.layout.fold or through(setup.page, setup.printing.flip, setup.back_offset)

    @cached_property
    def _back_slots(self) -> list[Slot]:
        return [behind_slot(slot, self._mirror, self.setup.page) for slot in self.layout.slots]

    @cached_property
    def _back_marks(self) -> list[Mark]:
        printing = self.setup.printing
        marks = self.layout.marks if printing.back_marks or printing.back_marks_only else ()
        return [replace(mark, points=self._mirror.polygon(mark.points)) for mark in marks]

    @cached_property
    def _registration(self) -> list[Mark]:
        if self.setup.printing.cutter != "silhouette":
            return []
        return [Mark(one, True, None, fill="#000") for one in registration_marks(self.setup.page)]

    @cached_property
    def _fold_line(self) -> list[Mark]:
        fold, page = self.layout.fold, self.setup.page
        if fold is None:
            return []
        corners = (page.x, page.y), (page.right, page.bottom)
        return edged([tuple(along(at, fold.point(at), 0.5) for at in corners)], dash=(3, 2))

    @cached_property
    def _front_strips(self) -> list[FreeStrip]:
        slots = [*self.layout.slots, *(self._back_slots if self.layout.fold else ())]
        ink = [slot.clip for slot in slots]
        ink += map(footprint, (*self.layout.marks, *self.layout.notes, *self._fold_line))
        ink += map(footprint, self._back_marks if self.layout.fold else ())
        ink += (Rect.around(mark.points).grown(_SCANNED).points for mark in self._registration)
        return free_strips(self.setup.page, self.setup.printing.sides, ink)

    @cached_property
    def _back_strips(self) -> list[FreeStrip]:
        ink = [slot.clip for slot in self._back_slots] + [m.points for m in self._back_marks]
        return free_strips(self.setup.page, self.setup.printing.sides, ink)
