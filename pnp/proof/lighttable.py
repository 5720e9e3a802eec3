"""Each sheet with its back showing through."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.diagnostics import plural
from pnp.geometry.plane import Outline, Transform
from pnp.model.piece import Face, Mark, Placement, Sheet
from pnp.proof.material import Material
from pnp.render.pages import SOFT, Pages

_GAP = 8
_SHOW_THROUGH = 0.38


def set_light_table(pages: Pages, material: Material) -> None:
    lead = (
        "Each sheet as if held up to a lamp. Its back shows through, mirrored, with the backs' "
        "trim lines in pink: each must lie on its own front."
    )
    pages.section("Light table", lead)
    step = (pages.width + _GAP) / 2
    for name, sheets in material.sheets.items():
        pairs = _leaves(sheets)
        paper = sheets[0]
        scale = min((step - _GAP) / paper.width, (pages.height / 2 - 26) / paper.height)
        height = paper.height * scale + 8
        pages.heading(name, plural(len(pairs), "sheet"), needs=height)
        for start in range(0, len(pairs), 2):
            top = pages.take(height)
            for column, (front, back) in enumerate(pairs[start : start + 2]):
                x = pages.left + column * step
                _leaf(pages, front, back, Transform(scale, 0, 0, scale, x, top), material)
                caption = f"Sheet {front.number}" + ("" if back else ", nothing on its back")
                pages.text(caption, (x, top + height - 4.4), 7.5, color=SOFT)


def _leaves(sheets: Sequence[Sheet]) -> list[tuple[Sheet, Sheet | None]]:
    backs = {sheet.number: sheet for sheet in sheets if sheet.side == "back" and sheet.placements}
    return [(sheet, backs.get(sheet.number)) for sheet in sheets if sheet.side == "front"]


def _leaf(
    pages: Pages, front: Sheet, back: Sheet | None, place: Transform, material: Material
) -> None:
    paper = Outline.rectangle(front.width, front.height)
    edge = place.polygon(paper.points)
    pages.add(Placement(Face(paper, parts=front.items), place, edge))
    if back:
        behind = material.show_through.then(place)
        parts = tuple(back.placements)
        pages.add(Placement(Face(paper, parts=parts), behind, edge, opacity=_SHOW_THROUGH))
        for part in parts:
            if part.piece and part.piece.kind != "board":  # a board's tile is only part of it
                trim = part.transform.then(behind).polygon(part.piece.outline.points)
                pages.add(Mark(trim, True, "#e5007e", 0.15))
    pages.add(Mark(edge, True, "#aab1bd", 0.2))
