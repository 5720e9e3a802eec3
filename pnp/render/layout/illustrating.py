"""The drawings of pnp.art on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import xObjectName
from reportlab.pdfgen.canvas import Canvas

from pnp.art import coin, figures, finishes, scenery
from pnp.art.choosing.sizes import is_small
from pnp.art.pen import Area, Drawing, Pen, Rgb, holder
from pnp.art.styles import INLINE, INLINE_CUT, LOW_INK, STYLES
from pnp.art.subjects.colorings import coloring
from pnp.assets.icons import SHORT_NAMES, bundled_names
from pnp.geometry.plane import Rect
from pnp.model.loss import FINISH_KEY
from pnp.pdf.stripping import holder_content
from pnp.render.batch import GRADIENT_KEY, Notes
from pnp.render.layout import shapes
from pnp.render.layout.drawn import Drawn, Place

_PLAIN = "modern"  # the style of scenery that names none
_UNIT = Rect(0, 0, 1, 1)


class Manner(NamedTuple):
    """How an icon is illustrated, by the keys of its box."""

    style: str
    coat: str = ""
    person: str = ""
    facing: str = ""

    @classmethod
    def of(cls, box: Drawn) -> Manner:
        keys = ("style", "coat", "person", "gaze")
        return cls(*(str(box.properties.get(key, "")).strip() for key in keys))


def shadow(canvas: Canvas, box: Drawn, opacity: float) -> None:
    if lift := box.properties.get("lift"):
        drawing = finishes.shadow(shapes.path_of(box), (box.width, box.height), lift)
        _finish(canvas, drawing, Rect(0, 0, box.width, box.height).grown(2 * lift), opacity)


def surface(canvas: Canvas, box: Drawn, opacity: float) -> None:
    texture, bevel = box.properties.get("texture", ""), box.properties.get("bevel", 0)
    if texture or bevel:
        drawing = finishes.surface(shapes.path_of(box), (box.width, box.height), texture, bevel)
        _finish(canvas, drawing, Rect(0, 0, box.width, box.height), opacity)


def scene_of(box: Drawn) -> scenery.Scene | None:
    own = box.properties
    if "scenery" not in own or min(box.width, box.height) < 0.1:
        return None
    style = own["style"] if own.get("style") in STYLES else _PLAIN
    tint = own["tint"][:3] if "tint" in own else None
    words = str(own["scenery"])
    is_backdrop = "backdrop" in words.split()
    pose = "b" if "image" in own or is_backdrop else ""
    held = [] if "image" in own else [*_figures_in(box)]
    if held and not is_backdrop:
        icon, manner = held[0]
        pose = "b" if manner.person else scenery.RESTING if is_small(icon) else coloring(icon).pose
    known = [(icon, manner) for icon, manner in held if manner.person or icon in bundled_names()]
    colors = tuple(color for icon, manner in known for color in figures.colors_of(icon, *manner))
    scene = scenery.scene(words, style, tint, (box.width, box.height), pose, colors)
    return scene._replace(light=scene.light._replace(stages=False)) if is_backdrop else scene


def layer(canvas: Canvas, box: Drawn, drawing: Drawing, area: Area, opacity: float) -> None:
    """Of the box's scene. It is marked as a gradient is, so the checks take it for one ground."""
    path = shapes.path_of(box)
    number = zlib.crc32(f"{drawing.name} {area} {path} {opacity}".encode()) >> 1
    canvas.addLiteral(f"q {path} W n /Scenery <</{GRADIENT_KEY} {-number}>> BDC")
    _show(canvas, _held(drawing, area, Rect(0, 0, box.width, box.height)), area, opacity)
    canvas.addLiteral("EMC Q")


def backdrop(canvas: Canvas, box: Drawn, opacity: float) -> bool:
    """The box's scenery, if it has any, behind a cut-out picture."""
    if scene := scene_of(box):
        layer(canvas, box, scene.far, scene.area, opacity)
    return bool(scene)


def figure(
    canvas: Canvas,
    icon: str,
    room: Rect,
    manner: Manner,
    tint: Rgb | None,
    place: Place,
    notes: Notes,
) -> str:
    """Returns a digest of what it drew."""
    style, coat, person, facing = manner
    if icon == coin.ICON and style in (INLINE, INLINE_CUT) and not tint:
        one = coin.coin(is_cut=style == INLINE_CUT)
    else:
        one = figures.figure(icon, style, tint, place.light, coat, person, facing)
    notes.uses_bundled_icons |= one.has_icons
    if one.pose == "o" and place.light and place.light.stages and is_small(icon):
        one = one._replace(pose="s")
    light = place.light if style != LOW_INK else None
    drawing = figures.staged(one, style, light) if light and light.stages else one.drawing
    area = figures.placed(one, room, in_scene=bool(place.light))
    _show(canvas, _held(drawing, area, room) if place.light else drawing, area, place.opacity)
    return drawing.name


def _figures_in(box: Drawn) -> Iterator[tuple[str, Manner]]:
    """The illustrated icons that it holds."""
    for inner in box.inner:
        own = inner.properties
        if "icon" in own and own.get("style") in STYLES:
            name = own["icon"].strip("{} ").casefold()
            yield SHORT_NAMES.get(name, name), Manner.of(inner)
        yield from _figures_in(inner)


def _finish(canvas: Canvas, drawing: Drawing, seen: Rect, opacity: float) -> None:
    number = zlib.crc32(f"{drawing.name} {opacity}".encode()) >> 1
    canvas.addLiteral(f"/Finish <</{FINISH_KEY} {number}>> BDC")
    _show(canvas, _held(drawing, _UNIT, seen), _UNIT, opacity)
    canvas.addLiteral("EMC")


@lru_cache(maxsize=512)
def _held(drawing: Drawing, area: Area, seen: Rect) -> Drawing:
    """In a holder, which the checks take for a block over what is `seen` until they look closer."""
    x, y, across, down = area
    bounds = Rect(
        (seen.x - x) / across, (seen.y - y) / down, seen.width / across, seen.height / down
    )
    return holder(drawing, holder_content(drawing.name, bounds))


def _show(canvas: Canvas, drawing: Drawing, area: Area, opacity: float) -> None:
    """With its unit square stretched over the area."""
    if opacity < 1:
        (pen := Pen()).draw(drawing)
        drawing = pen.form(grouped=True)
    _written(canvas, drawing)
    canvas.setFillAlpha(round(opacity, 3))
    canvas.setStrokeAlpha(round(opacity, 3))
    canvas.addLiteral("q {2:f} 0 0 {3:f} {0:.3f} {1:.3f} cm".format(*area))
    canvas.doForm(drawing.name)
    canvas.addLiteral("Q")


def _written(canvas: Canvas, drawing: Drawing) -> str:
    """A reference to it. It is written once in a document."""
    document, name = canvas._doc, xObjectName(drawing.name)
    if name not in document.idToObject:
        used = {one.name: _written(canvas, one) for one in drawing.uses}
        entries = (
            f"/Type /XObject {drawing.entries}" + " /Filter /FlateDecode" * drawing.is_deflated
        )
        if drawing.resources is not None:
            named = " ".join(f"/{key} {reference}" for key, reference in used.items())
            entries += f" /Resources <</XObject <<{named}>> {drawing.resources}>>"
        elif used:
            entries += f" /SMask {used.popitem()[1]}"
        canvas.add_stream(entries.encode(), drawing.packed, name)
    return "{} {} R".format(*document.idToObjectNumberAndVersion[name])
