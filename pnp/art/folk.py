"""A person from the waist up, put together from drawn parts, with what they hold."""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

from pnp.art import subjects
from pnp.art.anatomy import bounds_of, grown
from pnp.art.colorings import COLORS
from pnp.art.folk_parts import UNIT, Frame, cutout, drawings, part
from pnp.art.folk_roles import Traits, traits_of
from pnp.art.pen import blend, rgb
from pnp.art.subjects import Cutout, Subject
from pnp.assets import icons
from pnp.assets.colors import css

_ARM = ("upper", "thing", "wrist", "bare", "hand", "fore")
# The layers of each cutout, from back to front. An icon that is held comes before the last.
_CUTOUTS = (
    ("halo", "cape", "nape", "far upper", "body", "upper", "mantle"),
    ("face", "beard", "hair", "ears", "hat"),
    (*(f"far {layer}" for layer in _ARM[1:]), *_ARM[1:]),
)
_ON_HEAD = frozenset({"halo", "nape", *_CUTOUTS[1]})
_WORN = (
    "body", "over", "face", "marks", "eyes", "lashes", "nose", "mouth", "teeth", "beard", "hair",
    "ears", "hat", "extra",
)  # fmt: skip
_HUNG = frozenset(
    {"lantern", "bell", "cage", "basket", "bucket", "scales", "bag", "briefcase", "censer", "watch"}
)
_FOOT, _TOP = 545, 10  # of what is seen of someone with no hat
_UPPER_ARM, _FOREARM = 165j, 125
# For each pose: an icon's size, how far down it the hand is, and where in the hand that is.
_CARRIES = {"grip": (290, 0.76, 0j), "offer": (185, 1, 4 + 6j), "lift": (195, 0, 62 - 40j)}
_INK = "#2a1a20"


class _Build(NamedTuple):
    wide: float
    limbs: float
    head: float


_BUILDS = {
    "thin": _Build(0.88, 0.86, 0.76),
    "slim": _Build(0.94, 0.9, 0.77),
    "even": _Build(1.05, 1, 0.78),
    "broad": _Build(1.16, 1.1, 0.78),
    "stout": _Build(1.24, 1.12, 0.82),
    "small": _Build(0.9, 0.86, 0.9),
    "child": _Build(0.8, 0.8, 0.9),
}


class _Arm(NamedTuple):
    upper: float  # degrees clockwise from hanging down
    fore: float  # degrees clockwise from pointing right
    hand: str = ""
    grip: complex = 0  # the hand's origin from its wrist
    reach: float = 1  # less for a forearm that points at the viewer


_ARMS = {
    "heart": _Arm(12, -34, "flat-hand"),
    "hip": _Arm(33, 52),
    "down": _Arm(11, 84),
    "grip": _Arm(-19, -58, "fist", 29 - 39j, 0.9),
    "offer": _Arm(-10, -38, "open-hand", 46 - 40j, 0.72),
    "lift": _Arm(-30, -76, "hanging-hand"),
    "far-down": _Arm(-11, 96),
    "far-hip": _Arm(-31, 128),
}


def subject(person: str, coat: str, *, in_scene: bool) -> Subject:
    """The same words always give the same person. Out of a scene, they are a rounded bust."""
    traits = traits_of(person)
    build, mirror = _BUILDS[traits["build"]], -1 if traits["facing"] == "left" else 1
    whole = Frame(256 + 500j, mirror).inner(0, float(traits["lean"])).inner(-500j)
    body = whole.inner(0, 0, build.wide)
    head = whole.inner(4 + 204j, float(traits["tilt"]), build.head, build.head).inner(6 - 80j)
    names = (name for key in _WORN if key in traits for name in traits[key].split("+"))
    worn = [one for name in names for one in part(name)]
    strokes = [
        one.laid(head if one.layer in _ON_HEAD else body) for one in worn if one.layer not in _ARM
    ]
    held = traits.get("hold") or traits.get("spare", "")
    thing = part(held) if held in drawings() and part(held)[0].layer == "thing" else ()
    icon = icons.SHORT_NAMES.get(held, held)
    carried = _Carried(icon) if not thing and icon in icons.bundled_names() else None
    far = carried.pose if carried else "grip" if thing else traits["idle"]
    for side, pose, shoulder in (("", traits["arm"], -106), ("far ", far, 90)):
        arm = _ARMS[pose]
        frames = _frames(whole, arm, shoulder * build.wide + 294j, build.limbs)
        for one in (*worn, *(part(arm.hand) if arm.hand else ()), *(thing if side else ())):
            if one.layer in _ARM:
                strokes.append(one.laid(frames[one.layer])._replace(layer=side + one.layer))

    colors, below = _colors(traits, coat), [] if in_scene else whole.laid(part("below")[0].shape)
    cutouts = [
        cutout([one for layer in layers for one in strokes if one.layer == layer], colors, below)
        for layers in _CUTOUTS
    ]
    if carried:
        cutouts.insert(-1, carried.in_hand(frames["hand"]))
    cutouts = [one for one in cutouts if one.patches]
    seen = [[p for p in line if p[1] < _FOOT * UNIT] for one in cutouts for line in one.silhouette]
    left, top, right, _ = bounds_of(seen)
    if in_scene:  # an elbow or a hat's tip may stand out of its box
        middle, reach = (left + right) / 2, max((right - left) * 0.43, 240 * UNIT)
        left, right, top = middle - reach, middle + reach, min(top + 40, _TOP * UNIT)
    return Subject(cutouts, (left, top, right, _FOOT * UNIT), "b")


def _frames(whole: Frame, arm: _Arm, shoulder: complex, girth: float) -> dict[str, Frame]:
    """For each layer of an arm."""
    elbow = shoulder + _UPPER_ARM * cmath.rect(1, math.radians(arm.upper))
    wrist = elbow + cmath.rect(_FOREARM * arm.reach, math.radians(arm.fore))
    is_far, size = shoulder.real > 0, (1 + girth) / 2
    fore = whole.inner(elbow, arm.fore, arm.reach, -girth if arm.fore > 90 else girth)
    turn = arm.fore - 6 if arm.hand == "flat-hand" else 5 * (arm.hand == "fist")
    hand = whole.inner(wrist, turn, size, size).inner(arm.grip)
    upper = whole.inner(shoulder, arm.upper, -girth if is_far else girth)
    thing = whole.inner(wrist, turn).inner(arm.grip * size)
    return dict.fromkeys(_ARM, fore) | {"upper": upper, "hand": hand, "thing": thing}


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
        "hat": coat or traits.get("hat_color") or {"main": main, "second": second}[traits["felt"]],
        "scarf": second,
        "dark": mixed(main, "#1c1626", 0.62),
        "skin": skin,
        "rouge": traits.get("rouge", "#dc4a3c"),
        "lip": mixed(skin, traits.get("lip", "#a8483c"), 0.85 if "lip" in traits else 0.4),
        "hair": hair,
        "brow": mixed(hair, _INK, 0.5),
        "shine": mixed(hair, "#fff4dc", 0.55),
        "iris": traits["iris"],
        "gem": traits["gem"],
        "ink": _INK,
        "eye": "#fbf6ea",
        "linen": "#f3ead4",
        "leather": "#8a5834",
    }


class _Carried:
    """A bundled icon that hangs from a hand, stands in a fist if it is long, or lies on a palm."""

    def __init__(self, icon: str) -> None:
        self._cutout = subjects.of_icon(icon, "", is_plain=False, in_scene=False).cutouts[-1]
        points = [complex(*point) for line in self._cutout.silhouette for point in line]
        centre = sum(points) / len(points)
        moment = sum((point - centre) ** 2 for point in points)
        is_long = abs(moment) > 0.72 * sum(abs(point - centre) ** 2 for point in points)
        slant = math.degrees(cmath.phase(-moment)) / 2  # from upright
        self.pose = "grip" if is_long and abs(slant) < 65 else "offer"
        if _HUNG.intersection(icon.split("-")):
            self.pose = "lift"
        self._turn = -slant if self.pose == "grip" else 0

    def in_hand(self, hand: Frame) -> Cutout:
        upright = Frame().inner(0, self._turn).laid(self._cutout.silhouette)
        left, top, right, bottom = (side / UNIT for side in bounds_of(upright))
        size, down, at = _CARRIES[self.pose]
        scale = size / max(bottom - top, right - left)
        anchor = complex((left + right) / 2, top + down * (bottom - top))
        frame = hand.inner(at, 0, scale, scale).inner(-anchor, self._turn)
        patches = [
            one._replace(shape=grown(frame.laid(one.shape), -6)) for one in self._cutout.patches
        ]
        sprays = [
            (color, bounds_of(frame.laid([[[round(a), round(b)], [round(c), round(d)]]])))
            for color, (a, b, c, d) in self._cutout.sprays
        ]
        silhouette = grown(frame.laid(self._cutout.silhouette), -3)
        return Cutout(silhouette, [one for one in patches if one.shape], sprays)
