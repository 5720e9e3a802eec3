"""Where a few figures stand in a scene: in the seats of a fixed composition."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pnp import resources
from pnp.art.figures import placed
from pnp.art.subjects import drawn, folk
from pnp.art.subjects.anatomy import Bounds, bounds_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.art.subjects.cutouts import Subject
from pnp.art.subjects.strokes import UNIT

Figure = Mapping[str, Any]  # `icon`, `coat`, `person` and, to be staged, a `seat`
Placed = dict[str, Any]

# By the names in templates/art/drawn/. Other creatures are as small as a fox.
_GIANTS = (
    "dragon dragon-portrait kraken sea-serpent wraith troll treant golem rex griffin phoenix wolf "
    "howling-wolf bear lion tiger panther stag stag-portrait unicorn horse elephant camel octopus "
    "werewolf bogey headless-rider mammoth yeti hydra sphinx great-worm djinn"
)
_MIDDLING = (
    "boar bull cow ram sheep goat pig donkey fawn crocodile heron scarecrow robot whale shark lynx "
    "mermaid hound hunting-hound leopard young-dragon seal walrus"
)
_ARMED = "troll headless-rider"
_LANDMARKS = (  # places that are not in places.toml
    "bonfire tornado maypole portal mine temple clock-tower toll-gate haystack gallows dome city "
    "wreck longship island treehouse pagoda longhouse hill-fort pavilion water-mill igloo "
    "apple-tree dead-tree willow birches waterfall volcano pyramid palm"
)
_SKIES = (
    "sun moon full-moon eclipse comet star storm balloon airship starship starfighter rocket "
    "station planet ufo"
)
_THIGHS = 595 * UNIT  # how far down a person is drawn
_CHIN = 0.42  # of that, at most, whatever hair or beard hangs below it
_FOR_A_HAT = 0.9  # the least to which a wide one shrinks people
_GROUND = 3  # mm at a stage's foot that whatever frames it may hide
_WIDEST = 1.45  # a composition's width over its height


class _Seat(NamedTuple):
    """templates/art/compositions.toml explains these."""

    plane: str
    x: float
    foot: float
    height: float
    width: float


def kind_of(one: Figure) -> str:
    """`person`, `giant`, `middling`, `small`, `place` or `sky`; a blank for any other thing."""
    if one.get("person"):
        return "person"
    if not (found := drawn_icons().get(one["icon"])):
        return ""
    if found.file == "beasts":
        return "giant" if _is(one, _GIANTS) else "middling" if _is(one, _MIDDLING) else "small"
    if found.file == "places" or _is(one, _LANDMARKS):
        return "place"
    return "sky" if _is(one, _SKIES) else ""


def is_beast(one: Figure) -> bool:
    return kind_of(one) in ("giant", "middling", "small")


def staged(figures: Iterable[Figure], span: float, tall: float) -> list[Placed]:
    """On a stage of `span` by `tall` mm, back to front.

    Each gains `plane`, `facing`, `width`, `height`, `bottom`, and `x` from the middle to its left.
    """
    figures = list(figures)
    if min(span, tall) <= 0 or not figures:
        return []
    high = min(tall, span)
    return _composed(figures, min(span, _WIDEST * high), high)


def _composed(figures: list[Figure], span: float, tall: float) -> list[Placed]:
    """One large hat makes all the people of its plane smaller, so that they keep one scale."""
    across, up = span / 100, tall / 100
    seated = [
        (one, seat) for key, seat in _seats().items() for one in figures if one["seat"] == key
    ]
    scales = dict[str, float]()
    for one, seat in seated:
        if one["person"]:
            left, top, right, chin = _head(one)
            by_height = (101 - seat.foot) / ((chin if seat.plane == "far" else 1) - top)
            by_width = seat.width * across / (right - left) / up
            fit = min(by_height / seat.height, max(by_width / seat.height, _FOR_A_HAT))
            scales[seat.plane] = min(scales.get(seat.plane, 1), fit)
    group = []
    for one, seat in seated:
        x, foot, high = seat.x * across, seat.foot * up, seat.height * up
        facing = "left" if x > 0 and not is_armed(one) else "right"
        if one["person"]:
            high *= scales[seat.plane]
            foot -= high * (1 - _head(one)[3]) * (seat.plane == "far")
            at = _person(one, x, foot, high, facing)
        else:
            at = _whole(one, x, foot, (seat.width * across, high), facing)
        group.append(at | {"plane": seat.plane})
    return group


def _head(one: Figure, facing: str = "right") -> Bounds:
    """With its hat, in shares of the person's height, down from the top."""
    head = _subject("", f"{one['person']}, facing {facing}").cutouts[-1]
    left, top, right, bottom = (side / _THIGHS for side in bounds_of(head.silhouette))
    return left, top, right, min(bottom, _CHIN)


def _person(one: Figure, x: float, foot: float, high: float, facing: str) -> Placed:
    """With their head over `x`, and their thighs at `foot`."""
    person, (left, _, right, _) = f"{one['person']}, facing {facing}", _head(one, facing)
    origin = x - high * (left + right) / 2, foot + high
    return _boxed({**one, "person": person}, _subject("", person), origin, high / _THIGHS, facing)


def _whole(one: Figure, x: float, foot: float, room: tuple[float, float], facing: str) -> Placed:
    """As large as fits the room. What flies is at its top, and a bust's end is out of sight."""
    if one["icon"] not in drawn_icons():
        box = {"x": x - room[0] / 2, "bottom": foot, "width": room[0], "height": room[1]}
        return {"coat": "", "person": "", **one, **box, "facing": facing}
    subject = _subject(one["icon"], "", facing)
    left, top, right, bottom = subject.bounds
    crown, foot = foot + room[1], 0 if subject.pose == "b" else max(foot, _GROUND)
    unit = min(room[0] / (right - left), max(crown - foot, 1) / (bottom - top))
    if subject.pose in "au":
        up = crown + unit * top
    elif foot > room[1] / 2:  # held aloft, where a low, wide thing must clear people's heads
        up = (foot + unit * bottom + 2 * (crown + unit * top)) / 3
    else:
        up = foot + unit * bottom
    return _boxed(one, subject, (x - unit * (left + right) / 2, up), unit, facing)


def _boxed(
    one: Figure, subject: Subject, origin: tuple[float, float], unit: float, facing: str
) -> Placed:
    """With the box in which a layout draws it at this scale, and with its origin here."""
    left, top, right, bottom = subject.bounds
    wide, high = right - left, (bottom - top) * 0.88 ** (subject.pose == "b")
    x, y, own, _ = placed(subject, (0, 0, wide, high), in_scene=True)
    scale = unit / own
    box = {"x": origin[0] - scale * x, "bottom": origin[1] - scale * (high - y)}
    size = {"width": scale * wide, "height": scale * high}
    return {"coat": "", "person": "", **one, **box, **size, "facing": facing}


@lru_cache(maxsize=64)
def _subject(icon: str, person: str, facing: str = "") -> Subject:
    return folk.subject(person, "", in_scene=True) if person else drawn.subject(icon, "", facing)


@cache
def _seats() -> dict[str, _Seat]:
    """By names such as `landmark.left`."""
    tables = resources.art_table("compositions").items()
    return {f"{name}.{key}": _Seat(*seat) for name, seats in tables for key, seat in seats.items()}


def is_armed(one: Figure) -> bool:
    """Whether it is a creature that holds something out before it."""
    return _is(one, _ARMED)


def _is(one: Figure, names: str) -> bool:
    return one["icon"] in drawn_icons() and drawn_icons()[one["icon"]].name in names.split()
