"""A bundled icon as an illustration: coloured piece by piece, in a look's medium."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from pyclipper import CT_DIFFERENCE

from pnp.art.choosing.coats import coat_parts
from pnp.art.choosing.roles import in_look
from pnp.art.media.known import MEDIA
from pnp.art.media.medium import Colors, Figure
from pnp.art.pen import WHITE, Area, Drawing, Pen, Rgb, blend, grey, polygons
from pnp.art.styles import INLINE, INLINE_CUT, LOW_INK, STYLES, Light
from pnp.art.subjects import conditions, cutouts, drawn, folk
from pnp.art.subjects.anatomy import SIDE, Shape, area, combined
from pnp.art.subjects.colorings import color_of, drawn_icons

_DARK = 0.25  # a mark below this is a line, which low ink keeps
_MAY_HIDE = SIDE**2 / 50  # the area of a patch that is large enough to hide others
_SCENE_WIDTH = 1.17 * SIDE
# Shares of its box in a scene: how far a bust goes on below it, and what a standing figure fills.
SUNK, STANDING_ROOM = 0.13, 0.94


@lru_cache(maxsize=256)
def figure(
    icon: str,
    style_name: str,
    tint: Rgb | None,
    light: Light | None,
    coat: str = "",
    person: str = "",
    facing: str = "",
) -> Figure:
    """With a `tint` it is all of one material. With the `light` of a scene it takes its pose.

    `coat` takes the place of its main colour, but for a face or a light, and may end with
    conditions. A `person` takes the place of the icon.
    """
    pen, style = Pen(), STYLES[style_name]
    what = _subject(icon, style_name, coat, person, facing, bool(tint), bool(light))
    for cutout in what.cutouts:
        MEDIA[style.medium].paint(pen, cutout, style, light, tint)
        for mark in cutout.marks:
            with pen.state(mark.alpha):
                color = style.graded(color_of(mark.color))
                if style_name == LOW_INK and grey(color) > _DARK:
                    color = blend(color, WHITE, 0.7)
                if mark.width:
                    pen.stroke(mark.path, color, mark.width)
                else:
                    pen.fill(mark.path, color)
    outline = "".join(polygons(cutout.silhouette) for cutout in what.cutouts)
    return Figure(pen.form(), what.bounds, what.pose, outline, what.has_icons)


@lru_cache(maxsize=256)
def colors_of(icon: str, style_name: str, coat: str, person: str, facing: str) -> Colors:
    """Those that show of a figure in a scene, if the scene's medium chooses its own by them."""
    if not MEDIA[STYLES[style_name].medium].painter.has_palettes:
        return ()
    areas: dict[Rgb, float] = defaultdict(float)
    what = _subject(icon, style_name, coat, person, facing, False, True)
    patches = [patch for cutout in what.cutouts for patch in cutout.patches]
    foot, far = round(what.bounds[3]), 10 * SIDE
    hidden: Shape = [[[-far, foot], [far, foot], [far, far], [-far, far]]]  # below the picture
    for patch in reversed(patches):
        seen = patch.shape
        if area(seen) > _MAY_HIDE:
            seen = combined(seen, hidden, CT_DIFFERENCE)
            hidden = [*hidden, *seen]
        areas[color_of(patch.color)] += area(seen)
    return tuple((color, own / sum(areas.values())) for color, own in areas.items() if own > 0)


@lru_cache(maxsize=8)
def _subject(
    icon: str, style_name: str, coat: str, person: str, facing: str, is_plain: bool, in_scene: bool
) -> cutouts.Subject:
    coat, changes, companion = coat_parts(coat)
    if person:
        what = folk.subject(in_look(person, style_name), coat, in_scene=in_scene)
    elif icon in drawn_icons() and not is_plain and style_name not in (INLINE, INLINE_CUT):
        what = drawn.subject(icon, coat, facing, is_charming=STYLES[style_name].medium == "paper")
    else:
        what = cutouts.of_icon(icon, coat, is_plain=is_plain, in_scene=in_scene)
    for change in changes:
        what = conditions.altered(what, change, companion)
    return what


def placed(one: Figure | cutouts.Subject, box: Area, *, in_scene: bool) -> Area:
    """Where the drawing's origin goes, and the size of its unit, for it to fill the box."""
    x, y, width, height = box
    left, top, right, bottom = one.bounds
    pose = one.pose if in_scene else ""
    sunk = {"b": SUNK, "h": SUNK, "w": 0.03}.get(pose, 0) * height
    room = (
        0.88 if pose in ("o", "a", "u") else STANDING_ROOM if pose == "s" else 1 if pose else 0.96
    )
    # Wings and fins may overhang, and so may the ground or sea of a drawing that is a whole scene.
    spread = 1.2 if pose in ("a", "u") or (pose and right - left > _SCENE_WIDTH) else 1
    unit = room * min(spread * width / (right - left), (height + sunk) / (bottom - top))
    across = x + width / 2 - unit * (left + right) / 2
    if pose in ("s", "b", "h", "w"):
        return across, y + height + sunk - unit * bottom, unit, unit
    return across, y + height * (0.47 if pose else 0.5) - unit * (top + bottom) / 2, unit, unit


@lru_cache(maxsize=256)
def staged(one: Figure, style_name: str, light: Light) -> Drawing:
    """With what sets it in a scene: light behind it, and a shadow, ripples or rays."""
    pen, style = Pen(), STYLES[style_name]
    MEDIA[style.medium].stage(pen, one, style, light)
    return pen.form()
