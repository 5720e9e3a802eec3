"""A layout for one card, as plain boxes that each have their place, size and shape."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from pnp.assets import icons, qr
from pnp.diagnostics import Problem
from pnp.expressions.names import Names
from pnp.geometry import figures
from pnp.geometry.plane import PT_PER_MM, Outline, Rect, Transform, offset
from pnp.model.game import Game
from pnp.model.piece import Face
from pnp.render.layout import arranging, sizing, tables
from pnp.render.layout.drawn import Drawn
from pnp.render.layout.filling import Filled, FilledBox, Filling
from pnp.render.layout.program import CompiledBox
from pnp.render.layout.properties import AUTO, Extent
from pnp.render.layout.repeats import Repeats
from pnp.storage.files import Files

if TYPE_CHECKING:
    from pnp.render.layout.typefaces import Typefaces

_PLACING = frozenset({
    "x", "y", "width", "height", "right", "bottom", "inset", "bleed", "rotate", "about", "at",
    "share", "arrange", "gap", "pack", "columns", "rows", "facing", "start", "sweep", "sides",
    "waist", "times", "cell", "offset", "grow", *tables.KEYS,
})  # fmt: skip
# These stay with a box whose text or picture is put in a box inside it.
_OUTER = frozenset({
    "shape", "radius", "points", "path", "view", "fill", "gradient", "stroke", "stroke_width",
    "dash", "opacity", "clip", "texture", "bevel", "lift",
})  # fmt: skip

_LEAST_SIDE = 0.2  # mm that `grow` leaves of a box, which may be smaller on this card than most
_MOST_FRAMES = 40  # in which one shared box is kept

_move = lru_cache(maxsize=4096)(Transform.move)  # one object serves many faces, and is pickled once


class Expansion:
    """One face's pass through a layout. Raises Problem, placed at the layout's line."""

    def __init__(self, face: Face, game: Game, repeats: Repeats[Filled]) -> None:
        self._typefaces = partial(_typefaces, game.files, game.language)
        self._outline: Outline = face.outline
        self._bleed = face.bleed
        self._least_icon = game.min_font_size * icons.INLINE_SIZE / PT_PER_MM
        self._filling = Filling(face, game, repeats)
        self.origins = self._filling.origins  # all that the boxes refer to

    def run(self, step: CompiledBox, names: Names, style: Mapping[str, Any]) -> tuple[Drawn, ...]:
        boxes = self._filling.run(step, names, style)
        return tuple(self._alone(box, self._outline.box) for box in boxes)

    def _alone(self, box: FilledBox, parent: Rect) -> Drawn:
        """`parent` is on the face, as it would lie if nothing were turned."""
        own = box.properties
        if own.get("height") is AUTO:
            sizing.settle({}, [box], parent, self._typefaces)
        if spot := own.get("at"):
            return self._placed(
                box, arranging.frame(own, spot.box, centered=True), parent, spot.turn
            )
        return self._placed(box, arranging.frame(own, Rect(0, 0, *parent[2:])), parent)

    def _placed(self, box: FilledBox, frame: Rect, parent: Rect, turn: float = 0) -> Drawn:
        if box.placed is None:
            return self._placed_anew(box, frame, parent, turn)
        key = frame, parent, turn, self._outline, self._bleed
        if not (drawn := box.placed.get(key)):
            drawn = self._placed_anew(box.copy(), frame, parent, turn)
            if len(box.placed) < _MOST_FRAMES:
                drawn = box.placed[key] = drawn._replace(shared=repr(drawn))
        return drawn

    def _placed_anew(self, box: FilledBox, frame: Rect, parent: Rect, turn: float) -> Drawn:
        own = box.properties
        if "offset" in own or "grow" in own:
            frame = _adjusted(own, frame, parent)
        if frame.width < 0 or frame.height < 0:
            # It is drawn all the same, so that the editor has a box to show and to drag.
            own["crowded"] = "this box and its margins"
            x, width = (frame.x, frame.width) if frame.width >= 0 else (0, parent.width)
            y, height = (frame.y, frame.height) if frame.height >= 0 else (0, parent.height)
            frame = Rect(x, y, width, height)
        if own.get("bleed"):
            frame = self._bled(frame, parent)
        if "ground" in own:
            own["stage"] = _within(frame, parent)
        transform = _move(frame.x + 0.0, frame.y + 0.0)  # never 0 or -0.0, which print otherwise
        if angle := own.get("rotate", 0) + turn:
            about = own.get("about")
            pivot = (about[0].of(parent.width), about[1].of(parent.height)) if about else None
            transform = transform.then(Transform.turn(angle, pivot or frame.center))
        on_face = Rect(parent.x + frame.x, parent.y + frame.y, frame.width, frame.height)
        figure = self._shape(box, on_face)
        inner = self._inner(box, on_face, figure)
        drawn = {key: value for key, value in own.items() if key not in _PLACING}
        return Drawn(transform, frame.width, frame.height, drawn, inner, box.source)

    def _inner(
        self, box: FilledBox, on_face: Rect, figure: figures.Figure | None
    ) -> tuple[Drawn, ...]:
        own = box.properties
        if "arrange" in own:
            return self._arranged(box, on_face)
        if "table" in own:
            self._lay_out_table(box, on_face)
        if "times" in own:
            found = arranging.repeat(own, _padded(own, on_face), self._least_icon)
            own.pop("padding", None)
            crowded = f'{own["times"]} of "{own.get("icon") or own.get("image")}"'
            inner = _moved_in(box, found.frames, {"fit": "contain"} if "image" in own else {})
            if not found.fits:
                own["crowded"] = crowded
            return inner
        if "qr" in own:
            return _coded(box, _padded(own, on_face))
        if figure and "icon" in own:
            side = figure.room * 1.6
            return _moved_in(box, [figures.centered(figure.center, side, side)], {})
        if figure and "text" in own and len(figure.points) != own.get("sides"):  # a star
            side = figure.room * 2.2  # the corners of a text are empty, and may pass the notches
            frames = [figures.centered(figure.center, side, side)]
            return _moved_in(box, frames, {"shape": "ellipse"})
        return tuple([self._alone(inner, on_face) for inner in box.inner])

    def _lay_out_table(self, box: FilledBox, on_face: Rect) -> None:
        measure = partial(sizing.cell_height, self._typefaces())
        try:
            tables.lay_out(box.properties, [one.properties for one in box.inner], on_face, measure)
        except Problem as problem:
            problem.span = box.source.origin.span
            raise

    def _arranged(self, box: FilledBox, on_face: Rect) -> tuple[Drawn, ...]:
        own, shown = box.properties, [inner for inner in box.inner if not inner.blank]
        sizing.settle(own, shown, _padded(own, on_face), self._typefaces)
        found = arranging.arrange(own, [one.properties for one in shown], _padded(own, on_face))
        frames = found.frames
        if not found.fits:
            own["crowded"] = f"the {len(shown)} boxes of this {own['arrange']}"
            frames = [Rect(x, y, max(width, 0), max(height, 0)) for x, y, width, height in frames]
        places = zip(shown, frames, found.turns or [0] * len(shown), strict=True)
        return tuple([self._placed(one, frame, on_face, turn) for one, frame, turn in places])

    def _bled(self, frame: Rect, parent: Rect) -> Rect:
        """Each edge that lies on the trim moves out to the bleed."""
        x, y, width, height = frame
        left, top = (self._bleed * (at < 0.01) for at in (parent.x + x, parent.y + y))
        right = self._bleed * (parent.x + x + width > self._outline.width - 0.01)
        bottom = self._bleed * (parent.y + y + height > self._outline.height - 0.01)
        return Rect(x - left, y - top, width + left + right, height + top + bottom)

    def _shape(self, filled: FilledBox, box: Rect) -> figures.Figure | None:
        """Turn a shape's description into its points. Gives it back if it is a regular figure."""
        own, figure = filled.properties, None
        shape, whole = own.get("shape"), Rect(0, 0, box.width, box.height)
        if isinstance(radius := own.get("radius"), Extent):
            own["radius"] = radius.of(min(box.width, box.height))
        if shape == "outline":
            grown = offset(
                self._outline.points, self._bleed * own.get("bleed", 0) - own.get("inset", 0)
            )
            own |= {"shape": "polygon", "points": Transform.move(-box.x, -box.y).polygon(grown)}
        elif "points" in own:
            own["points"] = tuple((x.of(box.width), y.of(box.height)) for x, y in own["points"])
            own.setdefault("shape", "polygon")
        elif "path" in own:
            own["shape"] = "path"
        elif shape == "line":
            own["points"] = ((0, 0), (box.width, box.height))
        elif shape == "star":
            figure = figures.star(own.get("sides", 5), whole, own.get("waist"), own.get("start", 0))
        elif "sides" in own and shape in (None, "polygon"):
            figure = figures.regular(own["sides"], whole, own.get("start", 0))
        elif "at" in own and own["at"].is_hexagon and not own.keys() & {"shape", "width", "height"}:
            pointy = own["at"].box.height > own["at"].box.width
            figure = figures.regular(own.setdefault("sides", 6), whole, 30 * pointy)
        if figure:
            own |= {"shape": "polygon", "points": figure.points}
        needs = {"polygon": "points", "path": "path"}.get(own.get("shape", ""))
        if needs and needs not in own:
            message = f"a {own['shape']} needs `{needs}`" + " or `sides`" * (needs == "points")
            raise Problem("missing-key", message, span=filled.source.origin.span)
        return figure


@lru_cache(maxsize=1)
def _typefaces(files: Files, language: str) -> Typefaces:
    """For measuring. Only a layout with a table or `height: auto` loads them outside the engine."""
    from pnp.assets.fonts import FontLibrary
    from pnp.render.layout.typefaces import Typefaces

    return Typefaces(FontLibrary(files), language)


def _adjusted(own: Mapping[str, Any], frame: Rect, parent: Rect) -> Rect:
    right, down, wider, taller = (
        extent.of(whole)
        for key in ("offset", "grow")
        for extent, whole in zip(own.get(key, (Extent(0), Extent(0))), parent[2:], strict=True)
    )
    width = max(frame.width + wider, min(frame.width, _LEAST_SIDE))
    height = max(frame.height + taller, min(frame.height, _LEAST_SIDE))
    return Rect(frame.x + right, frame.y + down, width, height)


def _within(frame: Rect, parent: Rect) -> Rect:
    """The part of a box that is inside its parent, from its own corner; or else all of it."""
    x, y = max(-frame.x, 0), max(-frame.y, 0)
    width = min(frame.width, parent.width - frame.x) - x
    height = min(frame.height, parent.height - frame.y) - y
    return Rect(x, y, width, height) if min(width, height) > 0 else Rect(0, 0, *frame[2:])


def _padded(own: Mapping[str, Any], box: Rect) -> Rect:
    return Rect(0, 0, box.width, box.height).grown(-own.get("padding", 0))


def _coded(box: FilledBox, room: Rect) -> tuple[Drawn, ...]:
    """A QR code, black on its own white square."""
    try:
        path, size = qr.qr_code(text := box.properties.pop("qr").strip())
    except Problem as problem:
        problem.span = box.source.origin.span
        raise
    side = max(min(room.width, room.height), 0)
    if side < (needed := size * qr.SMALLEST_MODULE):
        box.properties["crowded"] = f"the squares of this QR code, which need {needed:.1f} mm,"
    place = Transform.move(*figures.centered(room.center, side, side)[:2])
    dark = {"shape": "path", "path": icons.pdf_path(path), "view": (size, size)}
    layers = ({"fill": ((1, 1, 1, 1),)}, dark | {"fill": ((0, 0, 0, 1),)})
    inner = tuple(Drawn(Transform(), side, side, layer, (), box.source) for layer in layers)
    return (Drawn(place, side, side, {"qr": text}, inner, box.source),)


def _moved_in(box: FilledBox, frames: list[Rect], more: dict[str, Any]) -> tuple[Drawn, ...]:
    """Take a box's text or picture from it, and put that in a box at each of these frames."""
    own = box.properties
    held = more | {key: own.pop(key) for key in [*own] if key not in _OUTER and key not in _PLACING}
    return tuple(
        Drawn(Transform.move(x, y), width, height, held, (), box.source)
        for x, y, width, height in frames
    )
