"""Where a few figures stand in a scene, so that they balance and none spoils another."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, count, permutations, product
from typing import Any, NamedTuple

from pnp.art.figures import STANDING_ROOM, SUNK, placed
from pnp.art.silhouettes import Silhouette, apart, outlined, widen
from pnp.art.subjects.colorings import drawn_icons
from pnp.art.subjects.strokes import UNIT

Figure = Mapping[str, Any]  # `icon`, `coat`, `person`; perhaps `looms`, `is_subject` or `is_hero`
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
_PERCHED = (  # on a stump, a stone or a plinth of their own
    "owl barn-owl raven magpie eagle gull puffin cormorant vulture seal snail lizard mole imp otter"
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
_WAIST, _HIPS, _THIGHS = 535, 575, 595  # how far down people show, in the units of their parts
_WAYS = ("right", "left")
_DEPTHS = ("sky", "place", "giant", "middling", "person", "small")  # from the back
_ROWS, _AIR = 40, 0.04  # in a stage's height: the rows compared, and the share left round a head
_SMALLEST = 0.77  # to which a group may shrink
_ASIDE = 0.12  # of the span: how far from the middle a hero will stand for a small creature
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


class _Stance(NamedTuple):
    """One way for a figure to appear, about x = 0."""

    parts: list[Placed]  # what it stands on, and then itself
    kind: str
    worth: float  # what it adds to the picture
    shape: Silhouette
    left: float  # of what must be in the picture
    right: float
    head: tuple[float, float]  # its middle, across and up


def staged(figures: Iterable[Figure], span: float, tall: float) -> list[Placed]:
    """As many as suit a stage of `span` by `tall` mm, back to front. The first of a kind leads.

    Only trunks overlap: heads, hands and what they hold are clear of everybody else. Whoever
    would make the rest too small is left out.
    Each gains `facing`, `width`, `height`, `bottom`, and `x` from the stage's middle to its left.
    The lead also gains `head`: how far its middle is from the stage's, and how far up.
    """
    figures = list(figures)
    people = [one for one in figures if one.get("person")]
    beasts = [one for one in figures if is_beast(one)]
    sights = [one for one in figures if kind_of(one) in ("place", "sky")][:1]
    if min(span, tall) <= 0:
        return []
    if not people and not beasts:
        alone = sights or figures[:1]
        return [_whole(one, 0.08 * tall, 0.8 * span, 0.84 * tall) for one in alone]
    high = min(tall, 1.05 * span)
    lead, *others = _roles(people, beasts, high)
    others += [[*_sight(one, high)] for one in sights]
    stances = [*lead, *chain(*others)]

    @cache
    def gap(first: int, second: int) -> float:
        return _gap(stances[first], stances[second], high)

    numbers = count()
    choices = [[next(numbers) for _ in role] for role in (lead, *others)]
    casts = product(choices[0], *([-1, *role] for role in choices[1:]))
    groups = sorted(([n for n in cast if n >= 0] for cast in casts), key=len)
    best: tuple[float, list[Placed]] = -math.inf, []
    for group in groups:
        if sum(stances[n].worth for n in group) <= best[0]:
            continue
        for row in permutations(group):
            xs: list[float] = []
            for n in row:
                xs.append(max((x + gap(m, n) for x, m in zip(xs, row, strict=False)), default=0))
            line, first = [stances[n] for n in row], row.index(group[0])
            if (merit := _merit(line, xs, first, span)) > best[0]:
                best = merit, _spread(line, xs, first, span, high)
    return best[1]


def _gap(left: _Stance, right: _Stance, tall: float) -> float:
    """The least distance from one to the other at which neither spoils the other."""
    kinds, (a, b) = {left.kind, right.kind}, (left.shape, right.shape)
    overlap = 0.2 if "giant" in kinds and "place" not in kinds else 0.1
    if "sky" in kinds or kinds == {"small", "person"}:
        overlap = -_AIR / 2
    heads = [(a.head, b.head), (a.head, b.limbs), (a.limbs, b.head)]
    limbs = [] if "place" in kinds else [(a.limbs, b.whole), (a.whole, b.limbs)]
    if kinds == {"giant", "person"} and any(fills_a_stage(x.parts[-1]) for x in (left, right)):
        # Its chest is a plain ground for a head.
        heads.append((a.head, b.whole) if left.kind == "giant" else (a.whole, b.head))
    else:
        heads += [(a.head, b.whole), (a.whole, b.head)]
    return max(
        0.25 * tall,
        apart(a.whole, b.whole) - overlap * tall,
        *(apart(*pair) + _AIR * tall for pair in heads),
        *(apart(*pair) + _AIR * tall / 2 for pair in limbs),
    )


def _ends(line: list[_Stance], xs: list[float]) -> tuple[float, float]:
    pairs = list(zip(line, xs, strict=True))
    return min(x + one.left for one, x in pairs), max(x + one.right for one, x in pairs)


def _merit(line: list[_Stance], xs: list[float], lead: int, span: float) -> float:
    """Highest for many large figures that look inwards, with the lead near the middle."""
    left, right = _ends(line, xs)
    scale, middle = min(span / (right - left), 1), (left + right) / 2
    if scale < _SMALLEST and line[1:]:
        return -math.inf
    aside = abs(_centred(line, xs, lead, span / scale) - xs[lead] - line[lead].head[0]) / span
    if line[1:] and _is_solo(line, lead) and (scale < 1 or aside > _ASIDE):
        return -math.inf
    worth = 0.0
    for at, (one, x) in enumerate(zip(line, xs, strict=True)):
        looks_out = at != lead and (one.parts[-1]["facing"] == "left") == (x < xs[lead])
        worth += one.worth * (1 - looks_out * (0.15 if one.kind == "person" else 0.5))
    if line[1:] and _is_hero(line[lead]) and all(one.kind != "giant" for one in line):
        worth *= (1 - aside) * scale  # only a giant is worth the hero's size and place
    return worth * math.pow(scale, 1.5) * (1 - 0.3 * abs(xs[lead] - middle) / (right - left))


def _is_hero(one: _Stance) -> bool:
    return bool(one.parts[-1].get("is_hero"))


def _is_solo(line: list[_Stance], lead: int) -> bool:
    """Whether the lead is a hero with no company but small creatures that the title omits."""
    others = line[:lead] + line[lead + 1 :]
    are_slight = (one.kind == "small" and not one.parts[-1].get("is_subject") for one in others)
    return _is_hero(line[lead]) and all(are_slight)


def _centred(line: list[_Stance], xs: list[float], lead: int, span: float) -> float:
    """The middle of the span that holds them all, as near to the lead's head as it can be."""
    left, right = _ends(line, xs)
    return min(max(xs[lead] + line[lead].head[0], right - span / 2), left + span / 2)


def _spread(
    line: list[_Stance], xs: list[float], lead: int, span: float, tall: float
) -> list[Placed]:
    """In the middle of the stage: made smaller if they must be, or else given a little air."""
    left, right = _ends(line, xs)
    air = min(max(span - right + left, 0) / (len(line) + 1), 0.12 * tall)
    scale, middle = min(span / (right - left), 1), (left + right + air * (len(line) - 1)) / 2
    if _is_solo(line, lead):
        air, middle = 0, _centred(line, xs, lead, span / scale)
    moved = [(one, x + air * at - middle) for at, (one, x) in enumerate(zip(line, xs, strict=True))]
    across, up = line[lead].head
    head = {"head": (scale * (moved[lead][1] + across), scale * up)}
    moved.sort(key=lambda pair: (_DEPTHS.index(pair[0].kind), pair[0].worth))
    return [
        part
        | {key: scale * part[key] for key in ("width", "height", "bottom")}
        | {"x": scale * (part["x"] + x)}
        | (head if part is line[lead].parts[-1] else {})
        for one, x in moved
        for part in one.parts
    ]


def _roles(people: list[Figure], beasts: list[Figure], tall: float) -> list[list[_Stance]]:
    """The stances of the lead, who must appear, and of up to two who may."""
    if not people:
        lead = _stance([_large(beasts[0], 0.92 * tall, "right")], 1, tall)
        return [[lead], *([*_beside(one, 0.45, 0.85 * tall, tall)] for one in beasts[1:3])]
    hero, *friends = people
    if beasts and kind_of(beast := beasts[0]) == "giant":
        giant = [_stance([_large(beast, 0.97 * tall, way)], 1, tall) for way in _WAYS]
        sizes = (0.7, 0.6) if beast.get("looms") else (0.84, 0.74, 0.64)
        small = [_stance([_person(hero, n * tall, _THIGHS)], 0.14 + n, tall) for n in sizes]
        if beast.get("looms") or beast.get("is_subject"):
            return [giant, small]
        return [[*small, _stance([_person(hero, 0.97 * tall, _WAIST)], 1.05, tall)], giant]
    own = [(_WAIST, 1), (_HIPS, 0.96)]
    roles = [[_stance([_person(hero, 0.97 * tall, down)], worth, tall) for down, worth in own]]
    for one in beasts[:1]:
        roles.append([*_beside(one, 0.9 if one.get("is_subject") else 0.45, tall, tall)])
    roles += (
        [*_friend(one, 0.6 - 0.15 * n, tall)] for n, one in enumerate(friends[: 3 - len(roles)])
    )
    return roles


def _friend(one: Figure, worth: float, tall: float) -> Iterator[_Stance]:
    empty_handed = {**one, "person": f"{one['person']}, holding nothing"}
    for (who, share), way in product(((one, 1), (empty_handed, 0.75)), _WAYS):
        yield _stance([_person(who, 0.86 * tall, _HIPS, way)], worth * share, tall)


def _beside(beast: Figure, worth: float, size: float, tall: float) -> Iterator[_Stance]:
    """A creature in the company of someone who is `size` tall."""
    is_small = kind_of(beast) == "small"
    for share, way in product((1, 0.8), _WAYS):
        high = share * size * (0.44 if is_small else 0.64)
        if _pose(beast) in "au":
            parts = [_whole(beast, 0.95 * tall - 0.8 * high, high, 0.8 * high, way)]
        elif is_small and _pose(beast) in "so" and not _is(beast, _PERCHED):
            rock = _whole({"icon": "rock"}, _GROUND - 0.38 * high, 1.15 * high, 0.9 * high)
            parts = [rock, _whole(beast, _GROUND + 0.2 * high, 0.95 * high, high, way)]
        else:
            parts = [_whole(beast, _GROUND * (_pose(beast) not in "bw"), high, 1.1 * high, way)]
        is_stray = _pose(beast) in "au" and not beast.get("is_subject")
        yield _stance(parts, worth * share * (0.6 if is_stray else 1), tall)


def _large(beast: Figure, high: float, facing: str) -> Placed:
    feet = {"w": 0, "b": min(_GROUND, 0.08 * high)}  # a bust's hands show, and its end does not
    foot = -0.3 * high if _is(beast, _UPRIGHT) else feet.get(_pose(beast), _GROUND)
    return _whole(beast, foot, 1.1 * (high - min(foot, 0)), high - foot, facing)


def _sight(one: Figure, tall: float) -> Iterator[_Stance]:
    """A place in the distance, or what hangs in the sky."""
    for share in (1, 0.78):
        size = share * tall * (0.4 if kind_of(one) == "sky" else 0.66)
        foot = tall - size if kind_of(one) == "sky" else 0.2 * tall
        yield _stance([_whole(one, foot, size, min(1.2 * size, tall - foot))], 0.7 * share, tall)


def _stance(parts: list[Placed], worth: float, tall: float) -> _Stance:
    *props, shape = (silhouette_of(part, tall / _ROWS) for part in parts)
    kind = kind_of(parts[-1])
    rows = shape.whole.values() or [(-tall / 2, tall / 2)]
    # A shoulder may leave the picture, and more of a giant or a place.
    spare = tall * {"person": 0.04, "giant": 0.1, "place": 0.08}.get(kind, 0)
    kept = [*shape.head.values(), *(shape.limbs.values() if kind != "place" else ())]
    lefts, rights = zip(*kept, *((a + spare, b - spare) for a, b in rows), strict=True)
    for prop in props:
        for row, (left, right) in prop.whole.items():
            widen(shape.whole, row, 0.6 * left, 0.6 * right)  # its edges may be hidden
    crown = shape.head or shape.whole or {_ROWS // 2: (0, 0)}
    across = sum(left + right for left, right in crown.values()) / len(crown) / 2
    head = across, (min(crown) + max(crown) + 1) / 2 * tall / _ROWS
    return _Stance(parts, kind, worth, shape, min(lefts), max(rights), head)


def silhouette_of(one: Placed, band: float) -> Silhouette:
    """Of a figure where it is staged, in rows of `band` mm."""
    own = outlined(one["icon"], one["person"].removesuffix(f", facing {one['facing']}"))
    box = one["x"], -one["bottom"] - one["height"], one["width"], one["height"]
    return own.laid(placed(own, box, in_scene=True), band, is_mirrored=one["facing"] == "left")


def _person(one: Figure, high: float, down: float, facing: str = "right") -> Placed:
    """What is above `down` shows, and is at most `high`."""
    bounds = outlined(one["icon"], one["person"]).bounds
    left, top, right, bottom = (side / UNIT for side in bounds)
    unit = high / (down - min(top, 0))
    height = unit * (bottom - top) / (1 + SUNK)
    foot = unit * (down - bottom) + SUNK * height
    person = f"{one['person']}, facing {facing}"
    return _placed(one, foot, unit * (right - left), height, facing) | {"person": person}


def _whole(one: Figure, foot: float, wide: float, high: float, facing: str = "right") -> Placed:
    """As large as fits in `wide` by `high`, and with no room to spare."""
    high *= 1 + SUNK * (_pose(one) == "b")  # a bust goes on below its box
    if one["icon"] in drawn_icons():
        left, top, right, bottom = outlined(one["icon"], "").bounds
        scale = min(wide / (right - left), high / (bottom - top))
        wide, high = scale * (right - left), scale * (bottom - top)
    if _pose(one) in "bw":
        high /= 1 + SUNK * (_pose(one) == "b")
    else:
        wide, high = wide / STANDING_ROOM, high / STANDING_ROOM
    return _placed(one, foot, wide, high, facing)


def _placed(one: Figure, bottom: float, width: float, height: float, facing: str) -> Placed:
    place = {"x": -width / 2, "bottom": bottom, "width": width, "height": height}
    return {"coat": "", "person": "", **one, **place, "facing": facing}


def _pose(one: Figure) -> str:
    return found.pose if (found := drawn_icons().get(one["icon"])) else "o"


def _is(one: Figure, names: str) -> bool:
    return one["icon"] in drawn_icons() and drawn_icons()[one["icon"]].name in names.split()
