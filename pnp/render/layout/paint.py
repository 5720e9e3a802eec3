"""Drawing filled-in boxes on one page."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from pnp.art.styles import INLINE, INLINE_CUT, LOW_INK, STYLES
from pnp.assets.colors import Color
from pnp.diagnostics import Problem
from pnp.geometry.plane import Polygon, Rect
from pnp.model.artwork import PlacedPicture, TextBlock
from pnp.model.loss import END_PICTURE, begin_picture
from pnp.model.origin import Origin
from pnp.render.batch import Notes
from pnp.render.layout import illustrating, shapes
from pnp.render.layout.canvas import Marks
from pnp.render.layout.drawn import Drawn, Place
from pnp.render.layout.illustrating import Manner
from pnp.render.layout.lettering import Lettering
from pnp.render.layout.pictures import Pictures
from pnp.render.layout.typefaces import Typefaces


class _Painted(NamedTuple):
    box: Drawn  # held so that its id stays its own
    marks: Marks
    noted: list[list[Any]]  # what it added to each of a painter's records
    uses_bundled_icons: bool


# A box that faces share is painted once in a batch, and its marks and notes are then repeated.
_PAINTED: WeakKeyDictionary[Canvas, dict[object, _Painted]] = WeakKeyDictionary()


class Painter:
    def __init__(
        self, canvas: Canvas, typefaces: Typefaces, pictures: Pictures, floor: float
    ) -> None:
        self.canvas = canvas
        self.notes = Notes()
        self.drew: list[object] = []  # what the boxes do not say: fonts, files and fitted sizes
        self._pictures = pictures
        self._last: Drawn | None = None  # a bar that lies on the box before has it for a track
        self._lettering = Lettering(canvas, typefaces, floor, self.notes, self.drew)
        self._painted, notes = _PAINTED.setdefault(canvas, {}), self.notes
        self._records: list[list[Any]] = [
            self.drew, notes.blocks, notes.pictures, notes.images, notes.findings,
            notes.decorations, notes.bars,
        ]  # fmt: skip

    def paint(self, box: Drawn, outer: Place, track: tuple[Polygon, ...] = ()) -> None:
        """`track` is the frame of the box that holds it, if a bar should stay within that."""
        last, self._last = self._last, box
        if box.source.gauge and last and _lies_on(box, last):
            frame = Rect(0, 0, last.width, last.height).points
            track += (box.transform.then(outer.transform).polygon(frame),)
        if not box.shared:
            self._paint_anew(box, outer, track)
            return
        canvas, notes = self.canvas, self.notes
        key = id(box), outer, track, len(notes.pictures), canvas.state()
        if painted := self._painted.get(key):
            canvas.repeat(painted.marks)
            for record, added in zip(self._records, painted.noted, strict=True):
                record += added
            notes.uses_bundled_icons |= painted.uses_bundled_icons
            return
        position, lengths = canvas.position(), [*map(len, self._records)]
        had_icons, notes.uses_bundled_icons = notes.uses_bundled_icons, False
        self._paint_anew(box, outer, track)
        if not notes.picture_face:
            noted = [record[start:] for record, start in zip(self._records, lengths, strict=True)]
            marks = canvas.since(position)
            self._painted[key] = _Painted(box, marks, noted, notes.uses_bundled_icons)
        notes.uses_bundled_icons |= had_icons

    def _paint_anew(self, box: Drawn, outer: Place, track: tuple[Polygon, ...]) -> None:
        canvas, own = self.canvas, box.properties
        opacity = outer.opacity * min(max(own.get("opacity", 1), 0), 1)
        decoration = own.get("decoration", outer.decoration)
        scene = None if "image" in own else illustrating.scene_of(box)
        light = scene.light if scene else outer.light
        place = Place(box.transform.then(outer.transform), opacity, outer.clips, decoration, light)
        if decoration:
            whole = Rect(0, 0, box.width, box.height).grown(own.get("stroke_width", 0.25))
            self.notes.decorations.append(place.transform.polygon(whole.points))
        elif gauge := box.source.gauge:
            whole = Rect(0, 0, box.width, box.height)
            self.notes.bars.append(gauge.placed(whole, place.transform, place.clips + track))
        canvas.enter(box.transform)
        illustrating.shadow(canvas, box, opacity)
        shapes.fill(canvas, box, opacity)
        if scene:
            illustrating.layer(canvas, box, scene.far, scene.area, opacity)
            self.drew.append(scene.far.name)
        illustrating.surface(canvas, box, opacity)
        if clipped := own.get("clip", "image" in own or bool(scene and box.inner)):
            canvas.saveState()
            canvas.addLiteral(f"{shapes.path_of(box)} W n")
            edge = shapes.polygon_of(box) or Rect(0, 0, box.width, box.height).points
            place = place._replace(clips=(*place.clips, place.transform.polygon(edge)))
        try:
            self._content(box, place)
        except Problem as problem:
            self.notes.note([problem.at()], box.source.origin)
        if "crowded" in own:
            self._note_crowded(box, place)
        if clipped:
            canvas.restoreState()
        if scene and scene.near:
            illustrating.layer(canvas, box, scene.near, scene.area, opacity)
        shapes.stroke(canvas, box, opacity)
        canvas.leave()

    def _content(self, box: Drawn, place: Place) -> None:
        own = box.properties
        room = Rect(0, 0, box.width, box.height).grown(-own.get("padding", 0))
        if "text" in own:
            before = len(self.notes.blocks)
            self._lettering.draw(box, room, place, partial(self._inline_icon, own.get("style")))
            if place.decoration:
                self.notes.blocks[before:] = map(_as_decoration, self.notes.blocks[before:])
        elif "icon" in own:
            shapes.set_fill(self.canvas, own["color"], place.opacity)
            name, origin = own["icon"].strip("{} "), box.source.origin
            self._icon(name, room, own["color"], place, origin, own.get("tint"), Manner.of(box))
        elif "image" in own:
            self.canvas.setFillAlpha(place.opacity)
            name = own["image"]
            placed = PlacedPicture(
                "image",
                name,
                place.transform.polygon(room.points),
                box.source.origin,
                place.decoration,
                manner=_manner(own.values(), place),
            )
            with self._placing(placed) as notes:
                is_art = bool(box.source.origin.field) and not place.decoration
                backdrop = partial(illustrating.backdrop, self.canvas, box, place.opacity)
                drew = self._pictures.image(name, room, own, notes, backdrop, is_art=is_art)
                self.drew.append(drew)
        elif "qr" in own:
            quad, origin = place.transform.polygon(room.points), box.source.origin
            with self._placing(PlacedPicture("QR code", own["qr"], quad, origin, place.decoration)):
                for layer in box.inner:
                    self.paint(layer, place)
            return
        for inner in box.inner:
            is_track = inner.source.gauge and ("fill" in own or "stroke" in own)
            frame = Rect(0, 0, box.width, box.height).points if is_track else ()
            self.paint(inner, place, (place.transform.polygon(frame),) if frame else ())

    def _note_crowded(self, box: Drawn, place: Place) -> None:
        room = f"{box.width:.1f} x {box.height:.1f} mm"
        message = f"{box.properties['crowded']} do not fit in {room}"
        problem = Problem("no-room", message, "Enlarge the box, or give it less to hold.")
        origin = box.source.times if box.source.times.field else box.source.origin
        region = place.transform.polygon(Rect(0, 0, box.width, box.height).points)
        self.notes.note([problem.at()], origin, region)

    def _inline_icon(
        self, style: str | None, name: str, room: Rect, color: Color, place: Place, origin: Origin
    ) -> None:
        is_styled = style in STYLES and style != LOW_INK and self._pictures.has_clear_colors(name)
        inline = INLINE_CUT if style == "horror" else INLINE
        manner = Manner(inline if is_styled else "")
        self._icon(name, room, color, place._replace(light=None), origin, None, manner)

    def _icon(
        self,
        name: str,
        room: Rect,
        color: Color,
        place: Place,
        origin: Origin,
        tint: Color | None,
        manner: Manner,
    ) -> None:
        quad = place.transform.polygon(room.points)
        how = _manner((tint, *manner), place)
        placed = PlacedPicture("icon", name, quad, origin, place.decoration, manner=how)
        with self._placing(placed) as notes:
            drawn = manner.style in STYLES and self._pictures.figure(
                name, room, manner, place, notes, tint
            )
            self.drew.append(drawn or self._pictures.icon(name, room, color, notes, tint))

    @contextmanager
    def _placing(self, picture: PlacedPicture) -> Iterator[Notes]:
        """Notes for one picture, which are then added to the face's with its origin."""
        own = Notes()
        self.canvas.addLiteral(begin_picture(len(self.notes.pictures)))
        try:
            yield own
        except Problem as problem:
            own.findings.append(problem.at())
        self.canvas.addLiteral(END_PICTURE)
        self.notes.pictures.append(picture)
        self.notes.adopt(own, picture)


def _manner(settings: Iterable[object], place: Place) -> int:
    return zlib.crc32(repr((*settings, place.opacity, place.light)).encode())


def _lies_on(bar: Drawn, box: Drawn) -> bool:
    is_shape = not box.source.gauge and ("fill" in box.properties or "stroke" in box.properties)
    return is_shape and (bar.transform, bar.height) == (box.transform, box.height)


def _as_decoration(block: TextBlock) -> TextBlock:
    return block._replace(runs=tuple(run._replace(decoration=True) for run in block.runs))
