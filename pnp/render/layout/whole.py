"""A picture as a whole face: never stretched, with its edges extended where bleed is missing."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from pnp.geometry.extension import corner_patches, extension
from pnp.geometry.plane import Rect, Transform
from pnp.model.picture_face import PictureFace, fit_of
from pnp.render.batch import Notes
from pnp.render.layout.cropping import fitted

Draw = Callable[[Rect, Notes], str]  # the picture, filling that box; gives a digest of it


class Whole(NamedTuple):
    """What a face asks of its picture."""

    bleed: float
    likely: tuple[float, ...]  # the bleeds that the picture may have
    corner_radius: float
    is_rounded: bool  # its corners are left unprinted
    turn: float  # degrees clockwise, if it lies the other way from the face


def draw_whole(
    canvas: Canvas,
    found: PictureFace,
    clear: bool,
    trim: Rect,
    whole: Whole,
    draw: Draw,
    notes: Notes,
) -> str:
    """`clear` says that the picture may be transparent in places."""
    fit = fit_of((found.width, found.height), (trim.width, trim.height), list(whole.likely))
    notes.picture_face = found._replace(fit=fit)
    if fit is None:
        return draw(Rect(*fitted(found.width, found.height, trim, "contain")), notes)
    canvas.saveState()
    try:
        if whole.is_rounded:
            edge = canvas.beginPath()
            edge.roundRect(*trim, min(whole.corner_radius, trim.width / 2, trim.height / 2))
            canvas.clipPath(edge, stroke=0)
        if fit.turned:
            canvas.transform(*Transform.turn(whole.turn, trim.center))
            x, y = trim.center
            trim = Rect(x - trim.height / 2, y - trim.width / 2, trim.height, trim.width)
        art = Rect(*fitted(found.width, found.height, trim.grown(fit.bleed), "cover"))
        reach = trim.grown(whole.bleed)
        strips = extension(art, reach)
        if clear and whole.corner_radius and not fit.bleed:
            strips = corner_patches(art, reach, whole.corner_radius) + strips
        for transform, clip in strips:
            canvas.saveState()
            canvas.addLiteral("{:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*clip))
            canvas.transform(*transform)
            try:
                draw(art, Notes())
            finally:
                canvas.restoreState()
        return draw(art, notes)
    finally:
        canvas.restoreState()
