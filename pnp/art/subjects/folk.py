"""A person from the waist up, put together from drawn parts, with what they hold."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.art.choosing.roles import Traits, traits_of
from pnp.art.choosing.standins import is_creature
from pnp.art.choosing.vocabulary import listed
from pnp.art.pen import blend, rgb
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import Bounds, bounds_of, grown
from pnp.art.subjects.colorings import COLORS, drawn_icons
from pnp.art.subjects.cutouts import Cutout, Subject, of_icon
from pnp.art.subjects.strokes import FIXED, UNIT, Frame, Stroke, cutout, drawings, part, repeated
from pnp.assets import icons
from pnp.assets.colors import css

# Layers, from back to front. A sleeve lies under a cloak, and the rest of its arm over it.
_SLEEVE = ("upper", "sleeve", "drape", "print")
_FOREARM = ("bell", "thing", "handle", "borne", "hand", "bare", "fore", "hung")
_BEHIND = ("halo", "cape", "nape")
_BODY = (
    *(f"far {layer}" for layer in _SLEEVE), "torso", "body", "waist", "apron", *_SLEEVE, "mantle",
    *(f"far {layer}" for layer in _FOREARM), *_FOREARM,
)  # fmt: skip
_HEAD = ("face", "beard", "hair", "ears", "hat")
# The traits that name parts.
_WORN = (
    "body", "badge", "waist", "over", "face", "shade", "marks", "eyes", "lashes", "nose", "mouth",
    "teeth", "beard", "hair", "ears", "hat", "extra",
)  # fmt: skip
_HUNG = frozenset(
    {"lantern", "bell", "cage", "basket", "bucket", "scales", "bag", "briefcase", "censer", "watch"}
)
_TOP = 10  # of what is seen of someone with no hat
_UPPER_LENGTH, _FORE_LENGTH = 165, 125
_POINT = re.compile(r"(-?\d+) (-?\d+)")  # in the path of a drawing's mark


class _Build(NamedTuple):
    wide: float
    limbs: float
    head: float
    size: float = 1


_BUILDS = {
    "thin": _Build(0.88, 0.86, 0.77),
    "slim": _Build(0.94, 0.9, 0.78),
    "even": _Build(1.04, 1, 0.79),
    "broad": _Build(1.14, 1.1, 0.79),
    "stout": _Build(1.24, 1.14, 0.84),
    "huge": _Build(1.5, 1.55, 0.8),
    "small": _Build(0.96, 0.92, 1.06, 0.86),
    "child": _Build(0.9, 0.9, 1.14, 0.8),
}


class _Arm(NamedTuple):
    upper: float  # degrees clockwise from hanging down
    fore: float  # degrees clockwise from pointing right
    reach: float = 1  # less for a forearm that points at the viewer
    hand: str = ""
    turn: float = 0  # of the hand, in degrees
    grip: complex = 0  # the hand's origin from its wrist


_FIST = 29 - 39j
_NEAR_ARMS = {
    "heart": _Arm(12, -32, 1, "flat-hand", -38),
    "vow": _Arm(14, -40, 1, "fist", 16, _FIST),
    "rest": _Arm(20, -3, 0.9, "flat-hand", -2),
    "hip": _Arm(40, 22, 0.8, "flat-hand", 16),
    "down": _Arm(13, 82),
    "across": _Arm(10, -18, 1.1, "fist", 36, _FIST),
    "shoulder": _Arm(8, -62, 0.72, "fist", -36, _FIST),
    "pray": _Arm(6, -24, 0.95, "flat-hand", -72),
    "fold": _Arm(5, -13, 1.42, "flat-hand", -26),
    "both": _Arm(-22, 3, 1.36, "fist", 8, _FIST),
}
_FAR_ARMS = {
    "grip": _Arm(-19, -58, 0.85, "fist", 4, _FIST),
    "low": _Arm(-12, -36, 0.66, "fist", 13, _FIST),
    "high": _Arm(-36, -72, 0.85, "fist", -9, _FIST),
    "lift": _Arm(-19, -62, 1.05, "fist", 4, _FIST),
    "offer": _Arm(-12, -60, 0.8, "open-hand", 0, 46 - 40j),
    "hail": _Arm(-24, -74, 0.9, "flat-hand", -84),
    "guard": _Arm(-14, -76, 0.8, "fist", -12, _FIST),
    "point": _Arm(-20, -34, 0.7, "flat-hand", -20),
    "pray": _Arm(-2, 216, 0.62, "flat-hand", 268),
    "fold": _Arm(-7, 180, 1.2, "flat-hand", 196),
    "both": _Arm(-4, -70, 0.8, "fist", 4, _FIST),
    "hip": _Arm(-36, 142),
    "down": _Arm(-11, 96),
}
_PAIRED = frozenset({"fold", "both", "pray"})  # the poses of two arms
_POSES = {"hung": "lift", "borne": "offer"}  # for a thing that has such a layer
# For each pose: an icon's size, how far down it the hand is, and where in the hand that is.
_CARRIES = {"grip": (290, 0.76, 0j), "offer": (200, 1, 4 + 6j), "lift": (195, 0, 8 + 20j)}
_ARMFUL = 320, 0.86, 6j  # a goose, held in the arm


def subject(person: str, coat: str, *, in_scene: bool) -> Subject:
    """The same words always give the same person. Out of a scene, they are a rounded bust."""
    traits = traits_of(person)
    build, looks_back = _BUILDS[traits["build"]], traits["glance"] == "back"
    mirror = -1 if (traits["facing"] == "left") != looks_back else 1
    upright = Frame(256 + 520j, mirror)
    whole = upright.inner(0, float(traits["lean"]), build.size, build.size).inner(-520j)
    body, broad = whole.inner(0, 0, build.wide), build.head * float(traits["skull"])
    head = whole.inner(2 + 212j, float(traits["tilt"]), -broad if looks_back else broad, build.head)

    held = traits.get("hold") or traits.get("spare", "")
    thing = part(held) if held in drawings() and part(held)[0].layer in _FOREARM else ()
    icon = icons.SHORT_NAMES.get(held, held)
    carried = _Carried(icon) if not thing and icon in icons.bundled_names() else None
    near, far = traits["arm"], carried.pose if carried else traits["idle"]
    if thing:
        far = next((_POSES[one.layer] for one in thing if one.layer in _POSES), traits["carry"])
    if is_near := far in ("across", "shoulder"):  # which hand has the thing
        near, far = far, traits["idle"] if traits["idle"] in _FAR_ARMS.keys() - _PAIRED else "hip"
    elif far in _PAIRED:
        near = far
    elif near == "hip" and far in (
        "lift",
        "offer",
        "high",
        "hail",
        "point",
    ):  # two elbows would be too wide
        near = "rest"
    near_arm = _joints(whole, _NEAR_ARMS[near], -106 * build.wide + 294j, build.limbs)
    is_raised = far == "lift"  # its shoulder comes forward, and the body hides less of it
    shoulder = 102 * build.wide + 288j if is_raised else 90 * build.wide + 294j
    far_arm = _joints(whole, _FAR_ARMS[far], shoulder, build.limbs * (1.14 if is_raised else 1))

    names = (name for key in _WORN if key in traits for name in traits[key].split("+"))
    worn = [one for name in names for one in part(name)]
    pattern = [one.laid(whole) for one in repeated(traits["print"])] if "print" in traits else []
    frames = dict.fromkeys(("halo", "nape", *_HEAD), head.inner(8 - 80j))
    strokes = [one.laid(frames.get(one.layer, body)) for one in worn if one.layer not in near_arm]
    strokes += [one._replace(layer=at) for one in pattern for at in ("torso", "print", "far print")]
    strokes += _arm([*worn, *(thing if is_near else ())], _NEAR_ARMS[near], near_arm, "")
    strokes += _arm([*worn, *(() if is_near else thing)], _FAR_ARMS[far], far_arm, "far ")

    colors = _colors(traits, coat)
    below = [] if in_scene else upright.inner(-520j).laid(part("below")[0].shape)
    groups = (
        [one for layer in layers for one in strokes if one.layer == layer]
        for layers in (_BEHIND, _BODY, _HEAD)
    )
    cutouts = [cutout(group, colors, below) for group in groups if group]
    if carried:
        at = -1 if far == "lift" else -2
        cutouts[at:at] = carried.in_hand(far_arm["hung"])
    cutouts = [one for one in cutouts if one.patches]
    bounds = _seen(cutouts, float(traits["foot"]) if in_scene else None)
    return Subject(cutouts, bounds, "b", has_icons=bool(carried))


def _seen(cutouts: list[Cutout], foot: float | None) -> Bounds:
    """In a scene it has a foot, and an elbow or a hat's tip may stand out of its box."""
    outlines = [outline for one in cutouts for outline in one.silhouette]
    if foot is None:
        return bounds_of(outlines)
    left, top, right, _ = bounds_of([[p for p in one if p[1] < 480 * UNIT] for one in outlines])
    middle, reach = (left + right) / 2, max((right - left) * 0.47, 220 * UNIT)
    return middle - reach, min(top + 30, _TOP * UNIT), middle + reach, foot * UNIT


def _joints(whole: Frame, arm: _Arm, shoulder: complex, girth: float) -> dict[str, Frame]:
    """The frame of each layer of an arm."""
    elbow = shoulder + 1j * cmath.rect(_UPPER_LENGTH, math.radians(arm.upper))
    along = cmath.rect(arm.reach, math.radians(arm.fore))
    wrist, size = elbow + along * _FORE_LENGTH, 0.4 + 0.6 * girth
    fore = whole.inner(elbow, arm.fore, arm.reach, -girth if arm.fore > 90 else girth)
    hanging = fore._replace(down=0.62 * fore.down + 0.42 * whole.down)
    grip = wrist + arm.grip * cmath.rect(size, math.radians(arm.turn))
    return dict.fromkeys((*_SLEEVE, *_FOREARM), fore) | {
        "upper": whole.inner(shoulder, arm.upper, -girth if shoulder.real > 0 else girth),
        **dict.fromkeys(("drape", "bell"), hanging),
        "hand": whole.inner(grip, arm.turn, size, size),
        **dict.fromkeys(("thing", "borne"), whole.inner(grip, arm.turn)),
        **dict.fromkeys(("handle", "hung"), whole.inner(grip, 0, 0.9, 0.9)),
    }


def _arm(parts: list[Stroke], arm: _Arm, frames: dict[str, Frame], side: str) -> Iterator[Stroke]:
    """With no hand in sight, its forearm is behind the body too."""
    for one in (*parts, *(part(arm.hand) if arm.hand else ())):
        if one.layer in frames:
            layer = "print" if not arm.hand and one.layer in _FOREARM else one.layer
            yield one.laid(frames[one.layer])._replace(layer=side + layer)


def _colors(traits: Traits, coat: str) -> dict[str, str]:
    """What each colour in the drawings stands for."""

    def mixed(color: str, other: str, amount: float) -> str:
        return css((*blend(rgb(COLORS.get(color, color)), rgb(other), amount), 1))

    main, second, trim = traits["cloth"].split("+")
    main, second = coat or traits.get("main", main), traits.get("second", second)
    skin, hair = traits["skin"], traits["hairs"]
    return {
        "main": main,
        "second": second,
        "trim": traits.get("trim", trim),
        "cloak": traits.get("cloak", second),
        "hat": coat or {"main": main, "second": second}.get(traits["felt"], traits["felt"]),
        "dark": mixed(main, "#1c1626", 0.62),
        "skin": skin,
        "rouge": traits.get("rouge", "#dc4a3c"),
        "lip": mixed(skin, traits.get("lip", "#a8483c"), 0.85 if "lip" in traits else 0.4),
        "hair": hair,
        "brow": mixed(hair, FIXED["ink"], 0.5),
        "shine": mixed(hair, "#fff4dc", 0.55),
        "iris": traits["iris"],
        "gem": traits["gem"],
        "leather": traits["leather"],
    }


class _Carried:
    """A bundled icon that hangs from a hand, stands in a fist if it is long, or lies on a palm."""

    def __init__(self, icon: str) -> None:
        if icon in drawn_icons():
            self._cutouts = drawn.subject(icon, "").cutouts
        else:
            self._cutouts = of_icon(icon, "", is_plain=False, in_scene=False).cutouts
        self._outlines = [line for one in self._cutouts for line in one.silhouette]
        points = [complex(*point) for line in self._outlines for point in line]
        centre = sum(points) / len(points)
        moment = sum((point - centre) ** 2 for point in points)
        is_long = abs(moment) > 0.72 * sum(abs(point - centre) ** 2 for point in points)
        slant = math.degrees(cmath.phase(-moment)) / 2  # from upright
        self.pose = "grip" if is_long and abs(slant) < 65 else "offer"
        if _HUNG.intersection(icon.split("-")):
            self.pose = "lift"
        self._is_armful = icon in listed("armfuls")
        if self._is_armful or is_creature(icon):
            self.pose = "offer"
        self._turn = -slant if self.pose == "grip" else 0

    def in_hand(self, hand: Frame) -> list[Cutout]:
        upright = Frame().inner(0, self._turn).laid(self._outlines)
        left, top, right, bottom = (side / UNIT for side in bounds_of(upright))
        size, down, at = _ARMFUL if self._is_armful else _CARRIES[self.pose]
        scale = size / max(bottom - top, right - left)
        anchor = complex((left + right) / 2, top + down * (bottom - top))
        frame = hand.inner(at, 0, scale, scale).inner(-anchor, self._turn)
        return [_laid(one, frame) for one in self._cutouts]


def _laid(whole: Cutout, frame: Frame) -> Cutout:
    """Made small, but with lines that can still be seen."""

    def moved(point: re.Match[str]) -> str:
        return "{} {}".format(*frame.laid([[[int(point[1]), int(point[2])]]])[0][0])

    patches = [one._replace(shape=grown(frame.laid(one.shape), -6)) for one in whole.patches]
    sprays = [
        (color, bounds_of(frame.laid([[[round(a), round(b)], [round(c), round(d)]]])))
        for color, (a, b, c, d) in whole.sprays
    ]
    marks = [one._replace(path=_POINT.sub(moved, one.path)) for one in whole.marks if whole.is_fine]
    silhouette = grown(frame.laid(whole.silhouette), -3)
    return Cutout(silhouette, [one for one in patches if one.shape], sprays, marks, whole.is_fine)
