"""What a figure is made of, before any look paints it: coloured patches, and lines on them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyclipper import CT_DIFFERENCE, CT_UNION

from pnp.art.subjects.anatomy import (
    SIDE,
    Bounds,
    Shape,
    anatomy,
    area,
    bounds_of,
    combined,
    grown,
    haunch,
    joints,
    rounded,
    share_within,
    without_holes,
)
from pnp.art.subjects.colorings import COLORS, LIGHTS, METALS, Coat, own_coloring
from pnp.art.terrain import oval

_SMALL = 0.025  # of an icon's ink
_MOSTLY = 0.6
_TENTH = SIDE / 10
_CLOAKS, _HOODS = (
    ("navy", "red", "brown", "black", "moss", "teal"),
    ("navy", "black", "purple", "moss"),
)

# The right half of a tunic, a cloak, a shoulder, a collar and a clasp, from the chin.
_CLOAK = (
    ((-90, -500), (330, -500), (330, 1500), (-90, 1500)),
    ((90, 330), (560, 60), (690, 420), (1060, 560), (1150, 1500), (260, 1500)),
    ((590, 20), (640, -110), (880, -20), (1040, 180), (1100, 520), (720, 390)),
    ((30, 290), (300, -80), (330, -520), (560, -420), (640, -200), (540, 40)),
    ((-130, 300), (0, 160), (130, 300), (0, 440)),
)


class Patch(NamedTuple):
    shape: Shape
    color: str  # one of COLORS, or any other colour
    is_space: bool = False
    is_skin: bool = False
    is_hair: bool = False


class Mark(NamedTuple):
    """A detail that is painted as it is, over the shading: an eye, a fold or a blush."""

    path: str
    color: str
    width: float = 0  # of its line; 0 fills it
    alpha: float = 1


class Cutout(NamedTuple):
    """One solid thing. What its patches leave bare of its silhouette shows as lines."""

    silhouette: Shape
    patches: Sequence[Patch]
    sprays: Sequence[tuple[str, Bounds]] = ()  # colours that fade into a patch's own
    marks: Sequence[Mark] = ()
    is_fine: bool = False  # it has its own detail, so a medium adds less


class Subject(NamedTuple):
    cutouts: Sequence[Cutout]  # from back to front
    bounds: Bounds  # of what should be seen
    pose: str
    has_icons: bool = True  # it is made in part of bundled icons, whose artists must be credited


def of_icon(icon: str, coat: str, *, is_plain: bool, in_scene: bool) -> Subject:
    """With `is_plain`, all in one material. `coat` recolours it, unless it is a face or a light."""
    body, (pose, coats, _) = anatomy(icon), own_coloring(icon)
    patches, sprays = _colored(icon)
    silhouette, bounds, behind = body.silhouette, body.bounds, []
    if left_out := [outline for one in patches if one.color == "none" for outline in one.shape]:
        patches = [patch for patch in patches if patch.color != "none"]
        silhouette = combined(silhouette, grown(left_out, 46), CT_DIFFERENCE)
        bounds = bounds_of([outline for patch in patches for outline in patch.shape])
    if is_plain:
        patches, sprays = [Patch(one.shape, "gold") for one in patches if not one.is_space], []
    elif backing := next((coat.color for coat in coats if coat.on == "="), ""):
        silhouette = [one for one in rounded(silhouette, 230) if area([one]) > 0]
        apart = combined(grown(silhouette, -24), grown(body.silhouette, 30), CT_DIFFERENCE)
        patches.insert(0, Patch(apart, backing))
    else:
        filled = [patch.shape[0][0] for patch in patches if patch.shape and patch.is_space]
        silhouette = without_holes(silhouette, filled)
    main = max(patches, key=lambda patch: (patch.color not in LIGHTS, area(patch.shape)))
    is_russet = (main.color, coat) == ("orange", COLORS["red"])  # as a red fox is
    if coat and not (is_plain or is_russet or pose == "h" or main.color in ("skin", *LIGHTS)):
        patches = [one._replace(color=coat) if one.color == main.color else one for one in patches]
        main, sprays = main._replace(color=coat), []
    for joint in (coat for coat in coats if coat.on == "&" and not is_plain):
        patches.insert(0, Patch(grown(joints(silhouette), 30), joint.color))
        silhouette = combined(silhouette, patches[0].shape, CT_UNION)
    if in_scene and pose == "b" and (back := haunch(main.shape, bounds[0])):
        patches[patches.index(main)] = main._replace(shape=combined(main.shape, back, CT_UNION))
        silhouette = combined(silhouette, back, CT_UNION)
    if in_scene and pose == "h":
        cloth = main.color if main.color in _HOODS else _CLOAKS[sum(icon.encode()) % len(_CLOAKS)]
        cloak, bounds = _shoulders(
            body.silhouette, bounds, cloth, "steel" if main.color in METALS else cloth
        )
        behind = [Cutout(grown([outline for one in cloak for outline in one.shape], 30), cloak)]
    eyes = [mark for coat in coats if coat.where[:1] == "@" for mark in _eye(coat)]
    patches = [patch for patch in patches if patch.shape]
    return Subject([*behind, Cutout(silhouette, patches, sprays, eyes)], bounds, pose)


def _eye(coat: Coat) -> list[Mark]:
    x, y = (int(coat.where[at : at + 2]) * SIDE / 100 for at in (1, 3))
    iris = "#24232b" if coat.color == "black" else coat.color
    return [Mark(oval(x, y, 44, 44), iris), Mark(oval(x - 13, y - 14, 13, 13), "white")]


def _shoulders(head: Shape, bounds: Bounds, cloth: str, plates: str) -> tuple[list[Patch], Bounds]:
    """A cloak with a clasp, so that a head does not float."""
    left, top, right, bottom = bounds
    chin = [x for outline in head for x, y in outline if y > top + 0.55 * (bottom - top)]
    middle = (min(chin) + max(chin)) / 2
    patches: list[Patch] = []
    for half, color in zip(_CLOAK, ("brown", cloth, plates, cloth, "gold"), strict=True):
        sides = [
            [[round(middle + side * x), round(bottom - 130 + y)] for x, y in half][::side]
            for side in (-1, 1)
        ]
        shape = grown(grown(combined(sides[:1], sides[1:], CT_UNION), -60, 4), 44)
        over = grown(shape, 40)
        patches = [Patch(combined(one.shape, over, CT_DIFFERENCE), one.color) for one in patches]
        patches.append(Patch(shape, color))
    return patches, (min(left, middle - 900), top, max(right, middle + 900), bottom + 560)


def _colored(icon: str) -> tuple[list[Patch], list[tuple[str, Bounds]]]:
    """Each piece's colour, and colours to spray where one piece needs two."""
    body = anatomy(icon)
    pieces = sorted(body.pieces, key=area, reverse=True)
    colors: dict[int, str] = {}
    spaces: dict[int, str] = {}
    sprays = []
    for coat in own_coloring(icon).coats:
        if coat.on in ("=", "&") or coat.where[:1] == "@":
            continue
        shapes = body.spaces if coat.on else pieces
        chosen = _chosen(coat, shapes)
        if not coat.on and (bounds := _region(coat.where)):
            ink = [area(piece) * share_within(piece, bounds) for piece in pieces]
            if sum(ink[at] for at in chosen) < 0.4 * sum(ink):
                sprays.append((coat.color, bounds))
        (spaces if coat.on else colors).update(dict.fromkeys(chosen, coat.color))
    patches = [Patch(grown(body.spaces[at], -34), color, True) for at, color in spaces.items()]
    return [*patches, *(Patch(pieces[at], color) for at, color in colors.items())], sprays


def _chosen(coat: Coat, shapes: list[Shape]) -> list[int]:
    if coat.where.isdigit():
        return [int(rank) - 1 for rank in coat.where if int(rank) <= len(shapes)]
    if coat.where == "*":
        least = _SMALL * sum(map(area, shapes))
        return [at for at, shape in enumerate(shapes) if area(shape) < least]
    bounds = _region(coat.where)
    return [
        at for at, one in enumerate(shapes) if not bounds or share_within(one, bounds) > _MOSTLY
    ]


def _region(where: str) -> Bounds | None:
    """In tenths of the icon's box. One that touches a side runs on past it."""
    if not where or where[0] not in "^_<>:":
        return None
    a, *more = map(int, where[1:])
    sides = {"^": (0, 0, 10, a), "_": (0, a, 10, 10), "<": (0, 0, a, 10), ">": (a, 0, 10, 10)}
    tenths = (a, more[0], more[1] + 1, more[2] + 1) if more else sides[where[0]]
    left, top, right, bottom = ({0: -2, 10: 12}.get(at, at) * _TENTH for at in tenths)
    return left, top, right, bottom
