"""What has happened to a subject, done to its cutouts: a Broken Bridge has a gap."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyclipper import CT_DIFFERENCE, CT_INTERSECTION

from pnp.art.choosing.coats import Condition, conditions, drawings
from pnp.art.pen import blend, grey, polygons, rgb
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import Bounds, Shape, area, bounds_of, combined, grown, outlines_of
from pnp.art.subjects.colorings import color_of
from pnp.art.subjects.cutouts import Cutout, Mark, Subject
from pnp.art.subjects.strokes import FIXED, POINT, UNIT, Frame, Stroke, cutout, moved, strokes_of
from pnp.assets.colors import css

# Across and along a break, in hundredths of the subject, from its middle.
_CRACK = (-70j, 4 - 42j, -5 - 27j, 6 - 14j, -5 - 3j, 5 + 9j, -6 + 22j, 4 + 36j, 70j)
_EDGE = 22  # the line along a break
_GLINT, _EYE = 20 * UNIT, 90 * UNIT  # the most width of each
_BUSTS = ("b", "h")


def altered(what: Subject, name: str, companion: str = "") -> Subject:
    """In one of the conditions of templates/art/conditions.toml."""
    condition = conditions()[name]
    if condition.wash:
        what = what._replace(cutouts=[_washed(one, condition) for one in what.cutouts])
    if condition.parts:
        what = _with_parts(what, condition.parts, companion)
    if condition.effect:
        what = _EFFECTS[condition.effect](what)
    return what._replace(pose=condition.pose) if condition.pose and what.pose in "so" else what


def _washed(part: Cutout, condition: Condition) -> Cutout:
    dark, light, share = condition.wash.split()

    def washed(color: str) -> str:
        own = color_of(color)
        material = blend(rgb(dark), rgb(light), min(0.2 + grey(own), 1))
        return css((*blend(own, material, float(share)), 1))

    patches = [one._replace(color=washed(one.color)) for one in part.patches]
    marks = [
        one if one.color in FIXED.values() else one._replace(color=washed(one.color))
        for one in part.marks
    ]
    return part._replace(patches=patches, marks=marks, sprays=())


def _with_parts(what: Subject, parts: Iterable[str], companion: str = "") -> Subject:
    left, top, right, bottom = what.bounds
    size, whole, eyes = _size(what), _whole(what), _eyes(what)
    middle = complex(left + right, top + bottom) / 2
    face = sum(eye[0] + eye[2] for eye in eyes) / 2 / len(eyes) if eyes else middle.real
    way = -1 if face < middle.real - 0.04 * size else 1
    anchors = {"foot": complex(middle.real, bottom), "middle": middle, "whole": middle}
    anchors["head"] = _top_at(whole, face) or complex(face, top)
    anchors["back"] = _top_at(whole, middle.real - way * 0.08 * size) or middle
    cutouts: list[Cutout] = []
    for name, *place in map(str.split, parts):
        if not place:
            cutouts += what.cutouts
            continue
        where, across, down, share, *turned = place
        at = anchors[where] + complex(way * float(across), float(down)) * size
        wide = tall = float(share) * size
        if where == "whole":
            wide, tall = (max(side, 0.75 * size) * float(share) for side in _sides(what.bounds))
        mirror = -1 if turned else 1
        if name in drawings():
            flips = way * mirror < 0 and name != "snores"  # which are letters
            new = cutout(_laid(name, at, wide, flips, tall), {}, [])
            if not new.patches:  # mere marks go on what is under them
                under = cutouts.pop()
                new = under._replace(marks=[*under.marks, *new.marks])
            cutouts.append(new)
        elif name == "self":
            cutouts += _stood(what, at, wide, mirror, is_centred=where == "middle")
        else:
            facing = "right" if way * mirror > 0 else "left"
            cutouts += _stood(drawn.subject(name.replace("other", companion), "", facing), at, wide)
    return _around(what, cutouts)


def _around(what: Subject, cutouts: list[Cutout]) -> Subject:
    """With room for what was added, which may overhang. What stands keeps its foot."""
    left, top, right, bottom = what.bounds
    a, b, c, d = bounds_of([one for part in cutouts for one in part.silhouette])
    most = _size(what) * (0.2 if what.pose in _BUSTS else 1)
    left, right = left - min((left - a) * 0.7, most), right + min((c - right) * 0.7, most)
    top = top if what.pose in _BUSTS else b
    bottom = bottom if what.pose in ("s", "w", *_BUSTS) else d
    return what._replace(cutouts=cutouts, bounds=(left, top, right, bottom))


def _stood(
    what: Subject, at: complex, size: float, mirror: int = 1, *, is_centred: bool = False
) -> list[Cutout]:
    """With its foot, or its middle, at this point."""
    left, top, right, bottom = what.bounds
    scale, own = size / _size(what), complex(left + right, bottom + (top if is_centred else bottom))
    frame = Frame().inner(at / UNIT, 0, mirror * scale, scale).inner(-own / 2 / UNIT)
    return [one for part in what.cutouts if (one := moved(part, frame)).patches]


def _flooded(what: Subject) -> Subject:
    left, _, right, bottom = what.bounds
    wide, tall = _sides(what.bounds)
    foot = complex((left + right) / 2, bottom)
    water = _laid("water", foot, max(wide * 1.15, tall * 0.8), tall=tall)
    return _around(what, [*what.cutouts, cutout(water, {}, [])])


def _asleep(what: Subject) -> Subject:
    """Each eye gives way to the curve of its lid."""
    cutouts = []
    for part in what.cutouts:
        eyes = _eyes(what._replace(cutouts=[part]))
        marks = [m for m in part.marks if not any(_is_within(_box(m), eye, 40) for eye in eyes)]
        for left, top, right, bottom in eyes:
            y, low = (2 * top + bottom) / 3, bottom + (right - left) * 0.1
            lid = f"{left} {y:.0f} m {left} {low:.0f} {right} {low:.0f} {right} {y:.0f} c"
            marks.append(Mark(lid, FIXED["ink"], width=28))
        cutouts.append(part._replace(marks=marks))
    return what._replace(cutouts=cutouts)


def _winged(what: Subject) -> Subject:
    """A creature is seen from its side, and a thing from before."""
    beast = ("wing back 0.08 0.1 0.66", "self", "wing back 0 0.17 0.8")
    thing = ("wing middle -0.08 0.05 0.85", "wing middle 0.08 0.05 0.85 turned", "self")
    return _with_parts(what, beast if _eyes(what) else thing)


def _eyes(what: Subject) -> list[Bounds]:
    """An eye of a drawing is a small mark of ink that has a glint in it."""
    marks = [one for part in what.cutouts if part.is_fine for one in part.marks if one.alpha == 1]
    glints, inks = (
        [box for one in marks if one.color == color and _sides(box := _box(one))[0] < most]
        for color, most in ((FIXED["eye"], _GLINT), (FIXED["ink"], _EYE))
    )
    around = ([ink for ink in inks if _is_within(glint, ink)] for glint in glints)
    return list(dict.fromkeys(found[0] for found in around if found))


def _box(mark: Mark) -> Bounds:
    return bounds_of([[[int(x), int(y)] for x, y in POINT.findall(mark.path)]])


def _is_within(inner: Bounds, outer: Bounds, slack: int = 9) -> bool:
    return all(max(outer[n] - inner[n], inner[n + 2] - outer[n + 2]) <= slack for n in (0, 1))


def _split(what: Subject) -> Subject:
    """A wide thing sags into its gap. The top of a tall one topples."""
    left, top, right, bottom = what.bounds
    middle = complex(left + right, top + bottom) / 2
    size, is_tall = max(right - left, bottom - top), bottom - top > 1.25 * (right - left)
    turn = complex(0.25, 0.97) if is_tall else 1
    halves: list[list[Cutout]] = []
    for side in (-1, 1):
        points = (
            middle + z * turn * size / 100 for z in (*_CRACK, side * 90 + 90j, side * 90 - 90j)
        )
        half = [[[round(z.real), round(z.imag)] for z in points]]
        if is_tall:
            shift, degrees = ((0.09 - 0.12j) * size, 22) if side < 0 else (0j, 0)
        else:
            shift, degrees = side * 0.15 * size + 0j, -side * 10
        frame = Frame().inner((middle + shift) / UNIT, degrees).inner(-middle / UNIT)
        halves.append([one for part in what.cutouts for one in _cut(part, half, frame)])
    color = max(what.cutouts[0].patches, key=lambda patch: area(patch.shape)).color
    at = middle + (-0.3 * size - 0.04j * size if is_tall else 0)
    parts = [*halves[1], *halves[0], cutout(_laid("shards", at, size), {"main": color}, [])]
    a, b, c, d = bounds_of([one for part in parts for one in part.silhouette])
    bounds = (a + left) / 2, b, (c + right) / 2, min(d, bottom + 0.03 * size)  # it may overhang
    return what._replace(cutouts=parts, bounds=bounds)


def _cut(part: Cutout, half: Shape, frame: Frame) -> Iterable[Cutout]:
    """What there is of it in this half, moved."""
    inner, unscaled = grown(half, -_EDGE), Frame(0, 1 / UNIT, 1j / UNIT)

    def kept(shape: Shape, within: Shape = inner) -> Shape:
        return frame.laid(combined(shape, within, CT_INTERSECTION)) if shape else []

    patches = [one._replace(shape=shape) for one in part.patches if (shape := kept(one.shape))]
    marks = [
        one._replace(path=polygons(shape))
        for one in part.marks
        if (shape := kept(grown(unscaled.laid(list(outlines_of(one.path))), 1)))
    ]
    if patches:
        yield part._replace(silhouette=kept(part.silhouette, half), patches=patches, marks=marks)


def _capped(what: Subject, color: str, hanging: str = "") -> Subject:
    """With a cap on whatever faces the sky, and perhaps a drawing that hangs from it."""
    whole, size = _whole(what), _size(what) * (0.6 if _eyes(what) or what.pose in _BUSTS else 1)
    lowered = Frame(0.055j * size / UNIT).laid(whole)
    cap = grown(grown(combined(whole, lowered, CT_DIFFERENCE), -size * 0.014), size * 0.024)
    strokes = [
        stroke
        for n, at in enumerate(_skyline(whole, 9) if hanging else ())
        for stroke in _laid(hanging, at + 0.03j * size, size, tall=size * (1, 0.6, 0.8)[n % 3])
    ]
    strokes += [Stroke("", cap, color, False, "", 1)] * bool(cap)
    return _around(what, [*what.cutouts, *([cutout(strokes, {}, [])] if strokes else [])])


def _skyline(whole: Shape, count: int) -> list[complex]:
    """Its highest points at even steps from left to right."""
    left, _, right, _ = bounds_of(whole)
    steps = (left + (right - left) * (n + 0.5) / count for n in range(count))
    return [top for x in steps if (top := _top_at(whole, x))]


def _top_at(whole: Shape, across: float) -> complex | None:
    x, (_, top, _, bottom) = round(across), map(round, bounds_of(whole))
    cut = combined(whole, [[[x, top], [x + 9, top], [x + 9, bottom], [x, bottom]]], CT_INTERSECTION)
    return complex(*bounds_of(cut)[:2]) if cut else None


def _whole(what: Subject) -> Shape:
    return grown([one for part in what.cutouts for one in part.silhouette], 1)


def _sides(bounds: Bounds) -> tuple[float, float]:
    return bounds[2] - bounds[0], bounds[3] - bounds[1]


def _size(what: Subject) -> float:
    return max(_sides(what.bounds))


def _laid(name: str, at: complex, wide: float, turns: int = 0, tall: float = 0) -> list[Stroke]:
    """One of the drawings, for a subject of this size. It is mirrored at every other turn."""
    frame = Frame().inner(
        at / UNIT, 0, (-1) ** turns * wide / 500 / UNIT, (tall or wide) / 500 / UNIT
    )
    return [one.laid(frame) for one in strokes_of(drawings()[name])]


_EFFECTS: dict[str, Callable[[Subject], Subject]] = {
    "break": _split,
    "snow": lambda what: _capped(what, "white", "icicle"),
    "moss": lambda what: _capped(what, "green", "creeper"),
    "flood": _flooded,
    "sleep": _asleep,
    "wings": _winged,
}
