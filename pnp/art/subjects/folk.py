"""A person from the waist up, put together from drawn parts, with what they hold."""

from __future__ import annotations

import cmath
import math

from pnp.art.choosing.roles import Traits, traits_of
from pnp.art.choosing.standins import is_creature
from pnp.art.choosing.vocabulary import listed
from pnp.art.pen import blend, rgb
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import Bounds, bounds_of
from pnp.art.subjects.colorings import color_of, drawn_icons
from pnp.art.subjects.cutouts import Cutout, Subject, of_icon
from pnp.art.subjects.posture import BEHIND, BODY, FOREARM, HEAD, Arm, Body, arm_poses
from pnp.art.subjects.strokes import FIXED, UNIT, Frame, cutout, drawings, moved, part, repeated
from pnp.assets import icons
from pnp.assets.colors import css

# The traits that name parts.
_WORN = (
    "body", "badge", "waist", "over", "face", "marks", "brows", "eyes", "lashes", "nose", "mouth",
    "teeth", "sign", "beard", "hair", "ears", "hat", "extra",
)  # fmt: skip
_HUNG = frozenset(
    {"lantern", "bell", "cage", "basket", "bucket", "scales", "bag", "briefcase", "censer", "watch"}
)
_HAIRY = ("nape", "hair", "beard")
_TOP = 10  # of what is seen of someone with no hat
_POSES = {"hung": "lift", "borne": "offer"}  # for a thing that has such a layer
# For each pose: an icon's size, how far down it the hand is, and where in the hand that is.
_CARRIES = {"grip": (290, 0.76, 0j), "offer": (200, 1, 4 + 6j), "lift": (195, 0, 8 + 20j)}
_ARMFUL = 320, 0.86, 6j  # a goose, held in the arm


def subject(person: str, coat: str, *, in_scene: bool) -> Subject:
    """The same words always give the same person. Out of a scene, they are a rounded bust."""
    traits = traits_of(person)
    tone, body = traits.get("manner", ""), Body(traits)
    held = traits.get("held", "")
    thing = part(held, tone) if held in drawings() and part(held)[0].layer in FOREARM else ()
    icon = icons.SHORT_NAMES.get(held, held)
    carried = _Carried(icon) if not thing and icon in icons.bundled_names() else None
    carry = carried.pose if carried else ""
    if thing:
        carry = next((_POSES[one.layer] for one in thing if one.layer in _POSES), traits["carry"])
    near, far = arm_poses(traits, carry)
    near_arm, far_arm = Arm(body, "near", near), Arm(body, "far", far)

    names = (name for key in _WORN if key in traits for name in traits[key].split("+"))
    worn = [one for name in names for one in part(name, tone)]
    if tone == "gloomy":  # a woodcut has no half tones, and cuts its own strands of hair
        worn = [one for one in worn if one.alpha == 1 or one.layer not in _HAIRY]
    strokes = [body.wearing(one) for one in worn if one.layer not in near_arm.frames]
    motifs = repeated(traits["print"]) if "print" in traits else []
    pattern = [one.laid(body.frame) for one in motifs]
    strokes += [one._replace(layer=at) for one in pattern for at in ("torso", "print", "far print")]
    strokes += near_arm.wearing([*worn, *(() if far == carry else thing)])
    strokes += far_arm.wearing([*worn, *(thing if far == carry else ())])

    colors = _colors(traits, coat)
    below = [] if in_scene else Frame(256, body.mirror).laid(part("below")[0].shape)
    groups = (
        [one for layer in layers for one in strokes if one.layer == layer]
        for layers in (BEHIND, BODY, HEAD)
    )
    cutouts = [cutout(group, colors, below) for group in groups if group]
    if carried:
        at = -1 if far == "lift" else -2
        cutouts[at:at] = carried.in_hand(far_arm.frames["hung"])
    cutouts = [one for one in cutouts if one.patches]
    bounds = _seen(cutouts, float(traits["foot"]) if in_scene else None)
    return Subject(cutouts, bounds, "b", has_icons=bool(carried))


def _seen(cutouts: list[Cutout], foot: float | None) -> Bounds:
    """In a scene it has a foot, and an elbow or a hat's tip may stand out of its box."""
    outlines = [outline for one in cutouts for outline in one.silhouette]
    if foot is None:
        return bounds_of(outlines)
    left, top, right, _ = bounds_of([[p for p in one if p[1] < 480 * UNIT] for one in outlines])
    middle, reach = (left + right) / 2, max((right - left) * 0.44, 220 * UNIT)
    return middle - reach, min(top + 30, _TOP * UNIT), middle + reach, foot * UNIT


def _colors(traits: Traits, coat: str) -> dict[str, str]:
    """What each colour in the drawings stands for."""

    def mixed(color: str, other: str, amount: float) -> str:
        return css((*blend(color_of(color), rgb(other), amount), 1))

    main, second, trim = traits["cloth"].split("+")
    main, second = coat or traits.get("main", main), traits.get("second", second)
    skin, hair = traits["skin"], traits["hairs"]
    return {key: traits[key] for key in ("skin", "iris", "gem", "leather")} | {
        "main": main,
        "second": second,
        "trim": traits.get("trim", trim),
        "cloak": traits.get("cloak", second),
        "hat": coat or {"main": main, "second": second}.get(traits["felt"], traits["felt"]),
        "dark": mixed(main, "#1c1626", 0.62),
        "rouge": traits.get("rouge", "#dc4a3c"),
        "lip": mixed(skin, traits.get("lip", "#a8483c"), 0.85 if "lip" in traits else 0.4),
        "nose": mixed(skin, traits.get("rouge", "#b8382c"), 0.42),
        "hair": hair,
        "brow": mixed(hair, FIXED["ink"], 0.5),
        "shine": mixed(hair, "#fff4dc", 0.55),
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
        return [moved(one, frame) for one in self._cutouts]
