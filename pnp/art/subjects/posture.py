"""How a person stands: where their trunk, head and arms are, and so where each part is laid."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator

from pnp.art.choosing.roles import Traits, read_table
from pnp.art.subjects.strokes import UNIT, Frame, Stroke, part

# Layers, from back to front. A sleeve lies under a cloak, and the rest of its arm over it.
_SLEEVE = ("upper", "sleeve", "drape", "print")
FOREARM = ("bell", "thing", "handle", "borne", "hand", "bare", "fore", "hung")
BEHIND = ("halo", "cape", "nape")
BODY = (
    *(f"far {layer}" for layer in _SLEEVE), "torso", "body", "waist", "apron", *_SLEEVE, "mantle",
    *(f"far {layer}" for layer in FOREARM), *FOREARM,
)  # fmt: skip
_FACE = ("face", "beard", "hair", "ears", "hat")
HEAD = (*_FACE, *(f"raised {layer}" for layer in FOREARM))
_UPPER_LENGTH, _FORE_LENGTH = 165, 125
_GRIPS = {"fist": 29 - 39j, "open-hand": 46 - 40j}  # a hand's origin from its wrist
_AT_THE_FACE = {"chin": "hip", "cheek": "heart", "hush": "down"}  # and what would not muddle it
_OUTFLUNG = ("wave", "sweep", "offer", "lift", "thrust", "point", "hail")


def arm_poses(traits: Traits, carry: str) -> tuple[str, str]:
    """Of the near arm and the far. One that both arms have in arms.toml takes them both."""
    arms, near, idle = read_table("arms"), traits["arm"], traits["idle"]
    is_covered = "beard" in traits or traits.get("extra") == "mask"
    if near in _AT_THE_FACE and (is_covered or traits.get("manner") == "gloomy"):
        near = _AT_THE_FACE[near]
    paired = (arms["near"].keys() & arms["far"]) - {"hip", "down"}
    if carry and carry not in arms["far"]:
        return carry, "down" if idle in ("down", "wring") else "hip"
    far = carry or idle
    if near in _OUTFLUNG and far in _OUTFLUNG:  # which would be too wide
        near = "rest"
    return far if far in paired else near, far


class Body:
    """Where the trunk and the head are, by the measures in implied.toml."""

    def __init__(self, traits: Traits) -> None:
        self.traits, own = traits, self.measure
        looks_back = traits["glance"] == "back"
        self.mirror = -1 if (traits["facing"] == "left") != looks_back else 1
        upright = Frame(complex(256, own("hips")), self.mirror)
        self.frame = upright.inner(0, own("lean"), own("size"), own("size")).inner(-520j)
        neck = complex(2 + (0 if looks_back else own("stoop")), own("neck") + own("stoop"))
        wide = own("head") * own("skull") * (-1 if looks_back else 1)
        self.head = self.frame.inner(neck, own("tilt"), wide, own("head")).inner(8 - 80j)
        self._wide, self._belly, self._ends = own("wide"), own("belly"), own("ends")

    def measure(self, trait: str) -> float:
        return float(self.traits[trait])

    def width(self, y: float) -> float:
        """A belly widens the waist and narrows the shoulders."""
        return self._wide * (1 + self._belly * math.sin(min(max((y - 340) / 90, -1.57), 1.57)))

    def wearing(self, stroke: Stroke) -> Stroke:
        if stroke.layer in ("halo", "nape", *_FACE):
            shape = [[[x, self._tucked(y)] for x, y in line] for line in stroke.shape]
            return stroke._replace(shape=self.head.laid(shape))
        shape = [[self._shaped(x, y) for x, y in line] for line in stroke.shape]
        return stroke._replace(shape=self.frame.laid(shape))

    def _shaped(self, x: int, y: int) -> list[int]:
        """However small the body, its hem is out of sight."""
        return [round(x * self.width(y / UNIT)), round(max(y, 2.2 * y - 1.2 * 600 * UNIT))]

    def _tucked(self, y: int) -> int:
        """On a large head, what hangs below the chin or rises above the crown is shorter."""
        within = min(max(y, -130 * UNIT), 100 * UNIT)
        return round(within + (y - within) * self._ends)


class Arm:
    """One of the poses in arms.toml, as a frame for each layer."""

    def __init__(self, body: Body, side: str, pose: str) -> None:
        arms, whole, own = read_table("arms"), body.frame, body.measure
        self._tone = body.traits.get("manner", "")
        line = arms.get(self._tone, arms)[side].get(pose) or arms[side][pose]
        bend, end, hand, turn = [*line.split(), "", "0"][:4]
        self._hand, way = hand.lstrip("-"), -1 if hand.startswith("-") else 1
        self._side, self._is_raised = "far " if side == "far" else "", end.startswith("@")
        shoulder = complex((94 if self._side else -106) * body.width(294), 292)
        elbow, wrist = (
            shoulder + complex(*map(float, one.lstrip("@").split(","))) for one in (bend, end)
        )
        if self._is_raised:
            wrist = whole.within(body.head.at(wrist - shoulder))
        girth, size, prop = own("limbs"), own("hands"), own("props")
        (long, upper), (reach, fore) = cmath.polar(elbow - shoulder), cmath.polar(wrist - elbow)
        across = -girth if way < 0 or (self._side and wrist.real < elbow.real) else girth
        forearm = whole.inner(elbow, math.degrees(fore), reach / _FORE_LENGTH, across)
        hanging = forearm._replace(down=0.62 * forearm.down + 0.42 * whole.down)
        palm = whole.inner(wrist, float(turn), way * size, size).inner(_GRIPS.get(self._hand, 0))
        grip = whole.within(palm.origin)
        thick = -girth if self._side else girth
        self.frames = dict.fromkeys((*_SLEEVE, *FOREARM), forearm) | {
            "upper": whole.inner(shoulder, math.degrees(upper) - 90, thick, long / _UPPER_LENGTH),
            **dict.fromkeys(("drape", "bell"), hanging),
            "hand": palm,
            **dict.fromkeys(("thing", "borne"), whole.inner(grip, float(turn), way * prop, prop)),
            **dict.fromkeys(("handle", "hung"), whole.inner(grip, -own("lean"), prop, prop)),
        }

    def wearing(self, parts: list[Stroke]) -> Iterator[Stroke]:
        """With no hand in sight, its forearm is behind the body too."""
        for one in (*parts, *(part(self._hand, self._tone) if self._hand else ())):
            if one.layer not in self.frames:
                continue
            layer = "print" if not self._hand and one.layer in FOREARM else one.layer
            laid = one.laid(self.frames[one.layer])
            if self._is_raised and layer in FOREARM:
                yield laid._replace(layer=f"raised {layer}", tie=one.tie.strip("&"))
            else:
                yield laid._replace(layer=self._side + layer)
