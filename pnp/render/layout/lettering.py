"""Drawing a box's text, and measuring it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from pnp.assets import icons
from pnp.assets.colors import Color
from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import PT_PER_MM, Polygon, Rect, offset, spill
from pnp.model.artwork import TextBlock, TextRun
from pnp.model.origin import Follower, Origin, Origins, Passage, chief, origin_at, passages_of
from pnp.render.batch import Notes, ink_extent
from pnp.render.layout import shapes, underlays
from pnp.render.layout.curves import Arc
from pnp.render.layout.drawn import Drawn, Place
from pnp.render.layout.strips import Strip, straight
from pnp.render.layout.typefaces import Typefaces
from pnp.render.layout.typeset import ASCENT, DESCENT, Frame, Setting, reach_of
from pnp.render.layout.words import Unit, measure
from pnp.text import markup, scripts
from pnp.text.markup import ICON

IconPainter = Callable[[str, Rect, Color, Place, Origin], None]
_Fitted = tuple[list[Unit], Setting, list[Strip]]

# Costs, types and labels come again and again in a batch, and are fitted once.
_FITTED: WeakKeyDictionary[Typefaces, dict[object, _Fitted]] = WeakKeyDictionary()
_LONGEST_KEPT = 40  # characters


class Lettering:
    """For one face. It adds to the face's `notes`, and to `drew`, the record of its appearance."""

    def __init__(
        self,
        canvas: Canvas,
        typefaces: Typefaces,
        floor: float,
        notes: Notes,
        drew: list[object],
    ) -> None:
        self.canvas, self.notes, self.drew = canvas, notes, drew
        self._typefaces, self._floor = typefaces, floor
        self._fitted = _FITTED.setdefault(typefaces, {})

    def draw(self, box: Drawn, room: Rect, place: Place, icon: IconPainter) -> None:
        own = box.properties
        if shape := None if own.get("curve") else shapes.polygon_of(box):
            shape = offset(shape, -own.get("padding", 0)) or shape
            room = Rect.around(shape)
        key = *own.items(), room, shape
        units, setting, strips = fitted = self._fitted.get(key) or self._fit(own, room, shape)
        if len(own["text"]) <= _LONGEST_KEPT:
            self._fitted[key] = fitted
        runs = self._paint(strips, setting.size, box, place, icon)
        self._note_faults(box, units, runs)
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

    def _fit(self, own: Mapping[str, Any], room: Rect, shape: Polygon | None) -> _Fitted:
        inner = underlays.room_within(room, own, own["size"] / PT_PER_MM)
        if shape and inner != room:
            shape = offset(shape, (inner.width - room.width) / 2) or shape
        units = measure(own["text"], own, self._typefaces)
        reach = (ASCENT, DESCENT) if own["text"].isascii() else reach_of(units)
        manner = (own["align"], own["valign"], max(own["leading"], 0.5), *reach)
        frame: Arc | Frame = Frame(inner, shape, *manner)
        if degrees := min(max(own.get("curve", 0), -360), 360):
            frame = Arc(inner, degrees, *manner, own.get("tracking", 0))
        floor = min(self._floor, own["size"]) if own.get("shrink", True) else own["size"]
        setting = frame.fit(units, own["size"], floor)
        if not setting.fits:  # kerning and strict line breaks are not worth an overflow
            bare = measure(own["text"], own, self._typefaces, refined=False)
            setting = tighter if (tighter := frame.fit(bare, floor, floor)).fits else setting
        if isinstance(frame, Arc):
            return units, setting, frame.strips(setting)
        if own.get("balance"):
            setting = frame.balanced(units, setting)
        em = setting.size / PT_PER_MM
        return units, setting, [strip for line in setting.lines for strip in straight(line, em)]

    def _note_faults(self, box: Drawn, units: list[Unit], runs: list[TextRun]) -> None:
        own, source, notes = box.properties, box.source, self.notes
        fonts = self._typefaces.library
        notes.note(fonts.unknown([[own["font"]]], ""), source.font)
        if not markup.is_unmarked(own["text"]) and own.get("rich", True):
            marked = [run for word in markup.words(own["text"]) for run in word]
            for emphasis in ("bold", "italic"):
                if any(getattr(run, emphasis) for run in marked):
                    notes.note(fonts.lost_emphasis(own["font"], emphasis), source.font)
        if refused := scripts.refusal(own["text"]):
            start, subject, message, hint = refused
            found = Diagnostic("error", "unsupported-script", message, None, hint, subject=subject)
            notes.note([found], origin_at(source.text, start))
        elif missing := "".join([unit.missing for unit in units]):
            notes.note_missing(missing, runs, chief(passages_of(own["text"], source.text)))

    def _paint(
        self, strips: list[Strip], size: float, box: Drawn, place: Place, icon: IconPainter
    ) -> list[TextRun]:
        canvas, own, em = self.canvas, box.properties, size / PT_PER_MM
        color, layers = own["color"], underlays.underlays(own, em)
        ink = (*color[:3], color[3] * place.opacity)
        outlined = any(layer.spread for layer in layers)
        for layer in layers:
            underlays.draw(canvas, layer, strips, em, place.opacity)
        shapes.set_fill(canvas, color, place.opacity)
        runs, steps = [], []
        follower = Follower(_printed_passages(own, box.source.text))
        for strip in strips:
            font, (a, b, c, d, x, y) = strip.parts[0].font, strip.place
            origins = follower.follow(strip.text if font else ICON)
            area, to_face = _ink_area(strip, em), strip.place.then(place.transform)
            if font is None:
                canvas.saveState()
                canvas.transform(*strip.place)
                icon(strip.text, area, color, place._replace(transform=to_face), origins[0][1])
                canvas.restoreState()
            else:
                shown = font.show(canvas, "".join([part.codes for part in strip.parts]))
                turn = f"{a * em:.4f} {b * em:.4f} {-c * em:.4f} {-d * em:.4f}"
                steps.append(f"{turn} {x:.3f} {y:.3f} Tm {shown}")
                self.drew.append((font.typeface.name, size))
            if strip.text.strip() and (font is None or any(p.clusters for p in strip.parts)):
                quad = to_face.polygon(area.points)
                runs.append(TextRun(strip.text if font else "", quad, size, ink, outlined, origins))
        canvas.addLiteral(f"BT {own.get('tracking', 0):.3f} Tc {' '.join(steps)} ET")
        if own.get("sheen"):
            underlays.draw_sheen(canvas, own["sheen"], strips, em, place.opacity)
        return runs


def _ink_area(strip: Strip, em: float) -> Rect:
    """From the left end of the strip's baseline."""
    width = strip.width * em
    if strip.parts[0].font is None:
        side = icons.INLINE_SIZE * em
        return Rect((width - side) / 2, icons.INLINE_DROP * em - side, side, side)
    above, below = ink_extent(strip.text)
    if not strip.text.isascii() and (tall := [part.reach for part in strip.parts if part.reach]):
        above, below = max(up for up, _ in tall), max(down for _, down in tall)
    return Rect(0, -above * em, width, (above + below) * em)


def _printed_passages(own: Mapping[str, Any], origins: Origins) -> list[Passage]:
    """A box's text by origin, with each icon as one character."""
    text = own["text"]
    if len(origins) > 1 and own.get("rich", True):
        text = markup.icons_masked(text)
    return passages_of(text, origins)
