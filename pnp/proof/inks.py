"""The faces in the colours that a press can give them, and the colours that shift most."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pnp.diagnostics import plural
from pnp.geometry.plane import MM_PER_INCH, Rect, Transform
from pnp.model.piece import Mark, Piece, Placement, Sheet
from pnp.pdf.raster import rasterize
from pnp.pixels.inks import Profile, as_printed
from pnp.pixels.shifts import Shift, code, distinct, is_like, shifts
from pnp.proof.contact import strips
from pnp.proof.material import Material
from pnp.proof.vision import as_artwork
from pnp.render.compose import compose_linked
from pnp.render.pages import RULE, SOFT, Pages

_MOST = 8  # colours that are listed
_DPI = 170
_ROW, _SWATCH = 11, 17


def set_inks(pages: Pages, material: Material, profile: Profile) -> None:
    sides = _sides(material)
    laid = list(strips(sides, pages.width, 6 if len(sides) <= 48 else 8))
    rows = compose_linked([Sheet(pages.width, s.height, s.items) for s in laid], material.artworks)
    found: list[tuple[Shift, Piece]] = []
    pairs, scale = [], _DPI / MM_PER_INCH
    for strip, image in zip(laid, rasterize(rows, dpi=_DPI), strict=True):
        for piece, x, width in strip.captions:
            own = image.crop((round(x * scale), 0, round((x + width) * scale), image.height))
            found += ((shift, piece) for shift in shifts(own, profile))
        pairs.append([as_artwork(one, _DPI) for one in (image, as_printed(image, profile))])
    lead = f"Simulated for “{profile.name}”. A screen can only suggest what ink on card looks like."
    pages.section("Colours in CMYK", lead)
    _set_shifts(pages, found)
    pages.heading(
        "Every face", "above as drawn, and below as printed", needs=2 * laid[0].height + 8
    )
    for pair in pairs:
        top = pages.take(2 * pair[0].height + 8)
        for row, picture in enumerate(pair):
            y = top + row * (picture.height + 1)
            pages.add(Placement(picture, Transform.move(pages.left, y)))


def _sides(material: Material) -> list[Piece]:
    """Each front, and after a component's fronts each of its different backs, as a piece."""
    sides: list[Piece] = []
    for name, pieces in material.components.items():
        backs = {material.artworks.get(one.back): (one, one.back) for one in pieces if one.back}
        sides += pieces
        sides += (
            replace(one, front=back, name=f"the back of {one.name if len(backs) > 1 else name}")
            for one, back in backs.values()
        )
    return sides


def _set_shifts(pages: Pages, found: Sequence[tuple[Shift, Piece]]) -> None:
    worst = distinct(shift for shift, _ in found)[:_MOST]
    pages.heading("The colours that shift most", "as drawn, and as printed" if worst else "")
    if not worst:
        pages.text("None shifts by much.", (pages.left, pages.take(7) + 4), color=SOFT)
    for shift in worst:
        top, x = pages.take(_ROW), pages.left + 2 * _SWATCH + 4
        for column, color in enumerate((shift.screen, shift.printed)):
            pages.fill(Rect(pages.left + column * _SWATCH, top, _SWATCH, _ROW - 2), code(color))
        pages.add(Mark(Rect(pages.left, top, 2 * _SWATCH, _ROW - 2).points, True, RULE))
        first, *others = {piece: None for other, piece in found if is_like(shift, other)}
        where = f"On {first.name}" + (f" and {plural(len(others), 'other')}" if others else "")
        inks = "  ".join(f"{ink} {part}" for ink, part in zip("CMYK", shift.inks, strict=True))
        pages.text(
            f"{code(shift.screen)} prints as {code(shift.printed)}", (x, top + 3.6), bold=True
        )
        pages.text(where, (x, top + 7.8), color=SOFT, room=pages.right - x - 45)
        pages.text(f"difference {shift.difference:.0f}", (pages.right, top + 3.6), align="right")
        pages.text(inks, (pages.right, top + 7.8), color=SOFT, align="right")
