"""Drawing a box's text, and measuring it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from pnp.assets import icons
from pnp.assets.colors import Color
from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import PT_PER_MM, Rect, offset, spill
from pnp.model.artwork import TextBlock, TextRun
from pnp.model.origin import Follower, Origin, Origins, Passage, chief, origin_at, passages_of
from pnp.render.batch import Notes, ink_extent
from pnp.render.layout import shapes
from pnp.render.layout.expand import Drawn
from pnp.render.layout.place import Place
from pnp.render.layout.typefaces import Typefaces
from pnp.render.layout.typeset import Frame, Setting, measure
from pnp.text import markup
from pnp.text.markup import ICON

# Scripts whose letters join, reorder or run right to left: Hebrew to Myanmar, Khmer, and
# the Hebrew and Arabic presentation forms.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]+")


IconPainter = Callable[[str, Rect, Color, Place, Origin], None]


class Lettering:
    """For one face. It adds to the face's `notes`, and to `drew`, the record of its look."""

    def __init__(
        self,
        canvas: Canvas,
        typefaces: Typefaces,
        floor: float,
        notes: Notes,
        drew: list[object],
        icon: IconPainter,
    ) -> None:
        self.canvas, self.notes, self.drew = canvas, notes, drew
        self._typefaces, self._floor, self._icon = typefaces, floor, icon

    def draw(self, box: Drawn, room: Rect, place: Place) -> None:
        own, source, notes = box.properties, box.source, self.notes
        units, missing = measure(own["text"], own, self._typefaces)
        fonts = self._typefaces.library
        notes.note(fonts.unknown([own["font"]], ""), source.font)
        if "*" in own["text"] and own.get("rich", True):
            marked = [run for word in markup.words(own["text"]) for run in word]
            for emphasis in ("bold", "italic"):
                if any(getattr(run, emphasis) for run in marked):
                    notes.note(fonts.lost_emphasis(own["font"], emphasis), source.font)
        if shape := shapes.polygon_of(box):
            shape = offset(shape, -own.get("padding", 0)) or shape
            room = Rect.around(shape)
        frame = Frame(room, shape, own["align"], own["valign"], max(own["leading"], 0.5))
        setting = frame.fit(
            units, own["size"], self._floor if own.get("shrink", True) else own["size"]
        )
        runs = self._set(setting, box, place)
        if match := _NEEDS_SHAPING.search(own["text"]):
            message = f'a layout cannot shape "{match[0]}": its letters would print out of order'
            hint = "Use an HTML template for right-to-left and joined scripts."
            found = Diagnostic("error", "unsupported-script", message, None, hint, subject=match[0])
            notes.note([found], origin_at(source.text, match.start()))
        elif missing:
            notes.note_missing(missing, runs, chief(passages_of(own["text"], source.text)))
        cut = any(spill(run.quad, clip) > 0.05 for clip in place.clips for run in runs)
        self.notes.blocks.append(
            TextBlock(
                markup.plain(own["text"]),
                tuple(runs),
                place.transform.polygon(shape or room.points),
                cut or not setting.fits,
                setting.size,
                own["size"],
            )
        )

    def _set(self, setting: Setting, box: Drawn, place: Place) -> list[TextRun]:
        canvas, own, em = self.canvas, box.properties, setting.size / PT_PER_MM
        color, halo = own["color"], own.get("halo")
        ink = (*color[:3], color[3] * place.opacity)
        shapes.set_fill(canvas, color, place.opacity)
        runs, steps = [], []
        follower = Follower(_printed_passages(own, box.source.text))
        for line in setting.lines:
            x = line.x
            for part in line.fragments:
                width = part.width * em
                origins = follower.follow(part.text if part.font else ICON)
                if part.font is None:
                    side = icons.INLINE_SIZE * em
                    top = line.baseline + icons.INLINE_DROP * em - side
                    area = Rect(x + (width - side) / 2, top, side, side)
                    self._icon(part.text, area, color, place, origins[0][1])
                else:
                    above, below = ink_extent(part.text)
                    area = Rect(x, line.baseline - above * em, width, (above + below) * em)
                    shown = self._typefaces.operators(canvas, part.text, part.font, em)
                    steps.append(f"1 0 0 -1 {x:.3f} {line.baseline:.3f} Tm {shown}")
                    self.drew.append((part.font, setting.size))
                if part.text.strip():
                    quad = place.transform.polygon(area.points)
                    runs.append(
                        TextRun(
                            part.text if part.font else "",
                            quad,
                            setting.size,
                            ink,
                            bool(halo),
                            origins,
                        )
                    )
                x += width
        text = f"{own.get('tracking', 0) * em:.4f} Tc {' '.join(steps)} ET"
        if halo:
            shapes.set_stroke(canvas, halo, place.opacity, em / 5)
            canvas.addLiteral(f"q 1 j BT 1 Tr {text} Q")
        canvas.addLiteral(f"BT {text}")
        return runs


def _printed_passages(own: Mapping[str, Any], origins: Origins) -> list[Passage]:
    """A box's text by origin, with each icon as one character."""
    text = own["text"]
    if len(origins) > 1 and own.get("rich", True):
        text = markup.icons_masked(text)
    return passages_of(text, origins)
