"""The small texts on sheets, drawn as one overlay page for each sheet."""

from __future__ import annotations

import io
from collections.abc import Sequence

from pnp.assets.colors import parse_color
from pnp.assets.fonts import DEFAULT_FAMILY, FontLibrary
from pnp.geometry.plane import PT_PER_MM, Transform
from pnp.model.piece import Label, Sheet
from pnp.render.layout.typefaces import Typefaces, new_canvas

PlacedLabel = tuple[Label, Transform, float]  # with its holder's transform and opacity


def label_width(typefaces: Typefaces, text: str, size: float, *, bold: bool = False) -> float:
    """In mm, of a Label with this text at `size` pt."""
    parts = typefaces.shape(text, DEFAULT_FAMILY, bold, False)
    return sum(part.width for part in parts) * size / PT_PER_MM


def draw_labels(pages: Sequence[tuple[Sheet, Sequence[PlacedLabel]]], fonts: FontLibrary) -> bytes:
    out, typefaces = io.BytesIO(), Typefaces(fonts)
    canvas = new_canvas(out)
    for sheet, labels in pages:
        canvas.setPageSize((sheet.width * PT_PER_MM, sheet.height * PT_PER_MM))
        to_page = Transform(PT_PER_MM, 0, 0, -PT_PER_MM, 0, sheet.height * PT_PER_MM)
        for label, holder, opacity in labels:
            parts = typefaces.shape(" ".join(label.text.split()), DEFAULT_FAMILY, label.bold, False)
            ems = sum(part.width for part in parts)
            size = label.size
            if label.width is not None and ems:
                size = min(size, label.width * PT_PER_MM / ems)
            start = -ems * size * {"left": 0, "center": 0.5, "right": 1}[label.align]
            place = Transform.scale(1 / PT_PER_MM, -1 / PT_PER_MM).then(Transform.turn(label.angle))
            canvas.saveState()
            canvas.transform(*place.then(Transform.move(*label.at)).then(holder).then(to_page))
            red, green, blue, alpha = parse_color(label.color)
            canvas.setFillColorRGB(red, green, blue, alpha * opacity)
            if label.halo:
                canvas.setStrokeColorRGB(*parse_color(label.halo)[:3], opacity)
                canvas.setLineWidth(size / 4)
                canvas.setLineJoin(1)
            shown = " ".join(part.font.show(canvas, part.codes) for part in parts if part.font)
            for mode in (1, 0) if label.halo else (0,):  # the stroke, then the fill over it
                canvas.addLiteral(f"BT {mode} Tr {size:f} 0 0 {size:f} {start:f} 0 Tm {shown} ET")
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return out.getvalue()
