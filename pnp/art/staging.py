"""Where a few figures stand in a scene, so that they balance and nobody hides another's face."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from pnp.art.figures import STANDING_ROOM, SUNK
from pnp.art.subjects import drawn, folk
from pnp.art.subjects.anatomy import Bounds
from pnp.art.subjects.colorings import drawn_icons
from pnp.art.subjects.strokes import UNIT

Figure = Mapping[str, Any]  # its `icon`, `coat` and `person`; and perhaps `looms` or `is_subject`
Placed = dict[str, Any]

# By the names in templates/art/drawn/. Other creatures are as small as a fox.
_GIANTS = (
    "dragon dragon-portrait kraken sea-serpent wraith troll treant golem rex griffin phoenix wolf "
    "howling-wolf bear lion tiger panther stag stag-portrait unicorn horse elephant camel octopus "
    "werewolf bogey headless-rider"
)
_MIDDLING = (
    "boar bull cow ram sheep goat pig donkey fawn crocodile heron scarecrow robot whale shark lynx "
    "mermaid"
)
_PERCHED = (  # on a stump or a stone of their own
    "owl barn-owl raven magpie eagle gull puffin cormorant vulture seal snail lizard mole"
)
_FRONTAL = (
    "kraken wraith troll treant golem phoenix octopus spider bat scarecrow ghost eagle bogey "
    "werewolf"
)
_UPRIGHT = "wraith treant golem scarecrow"
_LANDMARKS = (  # places that are not in places.toml
    "bonfire tornado maypole portal mine temple clock-tower toll-gate haystack gallows dome city "
    "apple-tree dead-tree willow birches waterfall volcano pyramid palm"
)
_SKIES = (
    "sun moon full-moon eclipse comet star storm balloon airship starship starfighter rocket "
    "station planet ufo"
)
# In the units of a person's parts: their spine, and how far down they show as a hero and at most.
_SPINE, _WAIST, _HIPS = 256, 520, 565
_LEFT, _RIGHT = 0.74, 0.36  # of the hero's height: for someone behind them, and beyond their hand
_GROUND = 3  # mm at a stage's foot that whatever frames it may hide


def kind_of(one: Figure) -> str:
    """`person`, `giant`, `middling`, `small`, `place` or `sky`; a blank for any other thing."""
    if one.get("person"):
        return "person"
    if not (found := drawn_icons().get(one["icon"])):
        return ""
    if found.file == "beasts":
        is_giant = one.get("looms") or _is(one, _GIANTS)
        return "giant" if is_giant else "middling" if _is(one, _MIDDLING) else "small"
    if found.file == "places" or _is(one, _LANDMARKS):
        return "place"
    return "sky" if _is(one, _SKIES) else ""


def fills_a_stage(one: Figure) -> bool:
    """Whether it is a giant that leaves no room for a place behind it."""
    return kind_of(one) == "giant" and _is(one, _FRONTAL)


def is_beast(one: Figure) -> bool:
    return kind_of(one) in ("giant", "middling", "small")


def staged(figures: Iterable[Figure], span: float, tall: float) -> list[Placed]:
    """As many as suit a stage of `span` by `tall` mm, back to front. The first of a kind leads.

    Each gains `facing`, `width`, `height`, `bottom`, and `x` from the stage's middle to its left.
    """
    figures = list(figures)
    people = [one for one in figures if one.get("person")]
    beasts = [one for one in figures if is_beast(one)]
    sights = [one for one in figures if kind_of(one) in ("place", "sky")][:1]
    if min(span, tall) <= 0:
        return []
    if not people and not beasts:
        alone = sights or figures[:1]
        return [_whole(one, 0, 0.08 * tall, 0.8 * span, 0.84 * tall) for one in alone]
    group = _with_people(people, beasts, span, tall) if people else _beasts(beasts, span, tall)
    return [*(_sight(one, span, tall) for one in sights), *group]


def _with_people(
    people: list[Figure], beasts: list[Figure], span: float, tall: float
) -> Iterator[Placed]:
    """The hero faces right, and holds things out on that side."""
    hero, *friends = people
    beast = beasts[0] if beasts else None
    if beast and kind_of(beast) == "giant":
        yield from _looming(beast, people, span, tall)
        return
    left, right = _reaches(hero)
    is_flanked = bool(friends and (_pose(beast) not in "au" if beast else friends[1:]))
    if is_flanked and span < (right + _LEFT + _RIGHT) * (0.8 if beast else 1) * tall:
        is_flanked = False  # there is no room beyond the hero's hand
        friends, beast = ([], beast) if beast and beast.get("is_subject") else (friends, None)
    width = right + (_LEFT if friends or beast else left) + _RIGHT * is_flanked
    size = min(0.97 * tall, span / width)
    reach = min(span / 2, (width / 2 + 0.3 * bool(friends or beast)) * size)  # of them all
    at = (width / 2 - right - _RIGHT * is_flanked) * size
    if friends:
        x = max(0.23 * size - reach, at - 0.85 * size)
        yield _person(friends[0], x, 0.9 * size, _HIPS, holds=at - x > 0.8 * size)
    if is_flanked and not beast:
        yield _person(friends[1], reach - 0.25 * size, 0.9 * size, _HIPS, "left", holds=False)
    room = reach - at - right * size if friends else reach + at - 0.24 * size
    beside = list(_beside(beast, reach if friends else -reach, room, size, tall)) if beast else []
    is_behind = beast and kind_of(beast) == "middling"
    yield from beside if is_behind else ()
    longer = min(0.97 * tall / size, _HIPS / _WAIST)  # more of them shows, if there is room
    yield _person(hero, at, size * longer, _WAIST * longer)
    yield from () if is_behind else beside


def _beside(beast: Figure, end: float, room: float, size: float, tall: float) -> Iterator[Placed]:
    """A creature that looks in from one `end` of a group whose hero is `size` tall."""
    facing, is_small = "left" if end > 0 else "right", kind_of(beast) == "small"
    high = size * (0.48 if is_small else 0.66)
    wide = min(max(room, 0.38 * size), 1.1 * high)
    x = end - math.copysign(wide / 2, end)
    if _pose(beast) in "au":
        yield _whole(beast, x, tall - 0.75 * high, wide, 0.75 * high, facing)
    elif is_small and _pose(beast) in "so" and not _is(beast, _PERCHED):
        yield _whole({"icon": "rock"}, x, _GROUND - 0.42 * wide, 1.3 * wide, wide)
        yield _whole(beast, x, _GROUND + 0.22 * wide, wide, 0.92 * high, facing)
    else:  # a larger one stands further off
        yield _whole(beast, x, _GROUND + 0.1 * size * (not is_small), wide, 1.12 * high, facing)


def _looming(beast: Figure, people: list[Figure], span: float, tall: float) -> Iterator[Placed]:
    """Its head is over the hero's shoulder, and its tail or its hem may leave the picture."""
    high, is_frontal = min(0.97 * tall, 0.9 * span), _is(beast, _FRONTAL)
    size = high * (0.6 if beast.get("looms") else 0.68 if is_frontal else 0.78)
    right = _reaches(people[0])[1]
    at = min(span / 2 - right * size, high * (0.4 if is_frontal else 0.3))
    x = at - high * (0.38 if is_frontal else 0.56)
    foot = -0.3 * high if _is(beast, _UPRIGHT) else 0 if _pose(beast) in "bw" else _GROUND
    yield _whole(
        beast,
        x,
        foot,
        (1.15 if _pose(beast) == "b" else 1.05) * (high - min(foot, 0)),
        high - foot,
        "right",
    )
    if people[1:] and span / 2 > (x := at + (right + 0.3) * size) + 0.3 * size:
        yield _person(people[1], x, 0.95 * size, _WAIST, "left", holds=False)
    yield _person(people[0], at, size, _WAIST)


def _beasts(beasts: list[Figure], span: float, tall: float) -> Iterator[Placed]:
    """The first is large and in the middle. Two others look in from the foreground."""
    lead, *others = beasts[:3]
    size = min(0.9 * tall, span * (0.74 if others else 0.86))
    reach, floats = min(span / 2, 1.1 * size), _pose(lead) in "au"
    foot = 0 if _pose(lead) in "bw" else max(_GROUND, 0.12 * tall)
    yield _whole(lead, -0.16 * size * (len(others) == 1), foot, size, min(tall - foot, 1.1 * size))
    for side, one in zip((1, -1), others, strict=False):
        wide = size * (0.38 if kind_of(one) == "small" else 0.48)
        is_high = _pose(one) in "au" and not floats
        foot = tall - 1.15 * wide if is_high else 0 if _pose(one) in "bw" else _GROUND
        facing = "left" if side > 0 else "right"
        yield _whole(one, side * (reach - wide / 2), foot, wide, 1.1 * wide, facing)


def _sight(one: Figure, span: float, tall: float) -> Placed:
    """A place in the distance, or what hangs in the sky, over the hero's outstretched hand."""
    size = min(0.5 * span, tall * (0.4 if kind_of(one) == "sky" else 0.72))
    x = min(span / 2 - 0.46 * size, 1.05 * tall)
    foot = tall - size if kind_of(one) == "sky" else min(0.95 * tall - size, 0.3 * tall)
    return _whole(one, x, foot, size, min(1.25 * size, tall - foot))


def _person(
    one: Figure, spine: float, high: float, down: float, facing: str = "right", holds: bool = True
) -> Placed:
    """What is above `down` shows, and is at most `high`."""
    person = f"{one['person']}, facing {facing}{'' if holds else ', holding nothing'}"
    left, top, right, bottom = (side / UNIT for side in _bounds("", person, ""))
    unit = high / (down - min(top, 0))
    height = unit * (bottom - top) / (1 + SUNK)
    x, foot = spine + unit * (left - _SPINE), unit * (down - bottom) + SUNK * height
    return _placed(one, x, foot, unit * (right - left), height) | {"person": person}


def _reaches(one: Figure) -> tuple[float, float]:
    """How far a hero reaches to the left and the right, as shares of their height."""
    placed = _person(one, 0, 1, _WAIST)
    return -placed["x"], placed["x"] + placed["width"] + 0.06


def _whole(
    one: Figure,
    middle: float,
    foot: float,
    wide: float,
    high: float,
    facing: str = "right",
) -> Placed:
    """As large as fits in `wide` by `high`, and with no room to spare."""
    high *= 1 + SUNK * (_pose(one) == "b")  # a bust goes on below its box
    if one["icon"] in drawn_icons():
        left, top, right, bottom = _bounds(one["icon"], "", facing)
        scale = min(wide / (right - left), high / (bottom - top))
        wide, high = scale * (right - left), scale * (bottom - top)
    if _pose(one) in "bw":
        high /= 1 + SUNK * (_pose(one) == "b")
    else:
        wide, high = wide / STANDING_ROOM, high / STANDING_ROOM
    return _placed(one, middle - wide / 2, foot, wide, high) | {"facing": facing}


def _placed(one: Figure, x: float, bottom: float, width: float, height: float) -> Placed:
    place = {"x": x, "bottom": bottom, "width": width, "height": height}
    return {"coat": "", "person": "", "facing": "", **one, **place}


@lru_cache(maxsize=128)
def _bounds(icon: str, person: str, facing: str) -> Bounds:
    subject = folk.subject(person, "", in_scene=True) if person else drawn.subject(icon, "", facing)
    return subject.bounds


def _pose(one: Figure) -> str:
    return found.pose if (found := drawn_icons().get(one["icon"])) else "o"


def _is(one: Figure, names: str) -> bool:
    return one["icon"] in drawn_icons() and drawn_icons()[one["icon"]].name in names.split()
