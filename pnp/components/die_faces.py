"""A die's faces, and what their template is told about them."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import replace
from typing import Any, cast

from pnp.assets.colors import ink_on, mix, parse_color
from pnp.components.net import edge_axes
from pnp.components.signs import WARM, distinct_icons, hues_of, outline_of, sign_for
from pnp.components.solids import solid
from pnp.components.token_sets import token_colors
from pnp.diagnostics import Problem
from pnp.expressions.traced import traced_fields
from pnp.geometry.plane import Outline, Point, Polygon, Rect, area, combine, edges, offset
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.looks import PLAIN
from pnp.model.parts import Die
from pnp.model.piece import Face
from pnp.model.values import is_blank
from pnp.scope.names import title_of

BLEED = 0.8  # for scissors
_STICKER = 0.8  # of the blank die's face, to stay clear of its rounded edges
_BADGE = Outline.circle(14)
_BLANKS = ("blank", "nothing", "none")  # which a picture would contradict
# One word, or two short ones that deny nothing.
_PICTURABLE = re.compile(r"[^\W\d_]+|(?!not? |.{12})[^\W\d_]+ [^\W\d_]+", re.IGNORECASE)
_BANDS = ("blue", "red", "green", "orange", "teal", "purple", "slate", "brown", "pink", "navy")
_WORD_TOPS = {4: 0.48, 10: 0.38, 12: 0.58}  # under a result's middle, as a share of its radius
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = {0: (), 2: _CORNERS[:2], 4: _CORNERS, 6: (*_CORNERS, (-1, 0), (1, 0))}
_PIPS[8] = (*_PIPS[6], (0, -1), (0, 1))


def die_faces(game: Game, name: str, bleed: float = BLEED) -> list[Face]:
    """In the order written, each upright in its own outline. Raises Problem for a bad colour."""
    die, cards = game.dice[name], game.die_faces(name)
    sides = len(cards)
    outline = solid(sides).outline(die.size * (_STICKER if die.form == "stickers" else 1))
    _, radius = _incircle(outline.points)
    # Enough for the numbers of the joins, on all but the smallest faces.
    safe = min(0.3 * radius, max(1.4, 0.12 * radius)) if die.form == "net" else 0.1 * radius
    plain = [_look(die, card, cards) for card in cards]
    seats = seating(cards)
    texts = [str(one["text"]) for one in plain if not is_blank(one["text"])]
    emblems = {} if any(one["icon"] for one in plain) else _emblems(game, texts)
    settings = {
        "name": name,
        "title": title_of(name, die.title),
        "sides": sides,
        "size": die.size,
        "form": die.form,
        "word": max((word for text in texts for word in text.split()), key=len, default=""),
        "emblems": emblems,
        "bands": _bands(game, texts) if emblems else {},
        "caption": max(filter(_PICTURABLE.fullmatch, texts), key=len) if emblems else "",
        "is_even": len({(one["color"], one["ink"]) for one in plain}) == 1,
        "is_badge": False,
        "blanks": [text for text in texts if text.casefold() in _BLANKS],
    }
    span = game.span("dice", name, "template")
    faces = []
    for index, card in enumerate(cards):
        looks = [*plain[:index], _look(die, _traced(card), cards), *plain[index + 1 :]]
        if sides == 4:
            corners = solid(4).faces[seats.index(index)]
            shown = [
                _result(looks[seats[vertex]], _top_third(outline), 120 * turn, safe, settings)
                for turn, vertex in enumerate(corners)
            ]
        else:
            shown = [_result(looks[index], outline.points, 0, safe, settings)]
        names = {"die": settings, "results": shown}
        faces.append(
            Face(outline, die.template, bleed, round(safe, 3), name, card, names=names, span=span)
        )
    return faces


def die_badges(game: Game, name: str) -> dict[str, Face]:
    """By each text of a die with emblems: a disc with the emblem alone, for a row of a table."""
    die, cards, badges = game.dice[name], game.die_faces(name), {}
    for card, face in zip(cards, die_faces(game, name), strict=True):
        settings, look = cast("dict[str, Any]", face.names["die"]), _look(die, card, cards)
        is_worded = look["words"] == [look["text"]] and _PICTURABLE.fullmatch(str(look["text"]))
        if die.template == "die" and settings["emblems"] and settings["is_even"] and is_worded:
            settings = settings | {"is_badge": True, "sides": 6, "form": "stickers"}
            names = {"die": settings, "results": [_result(look, _BADGE.points, 0, 1.7, settings)]}
            badges[str(look["text"])] = replace(face, outline=_BADGE, safe=1, names=names)
    return badges


def seating(cards: list[Card]) -> list[int]:
    """Which card goes on each of the solid's faces: by size if all are numbers, else as written."""
    values = [card.fields["value"] for card in cards]
    if all(isinstance(value, int | float) for value in values):
        return sorted(range(len(cards)), key=values.__getitem__)
    return list(range(len(cards)))


def _emblems(game: Game, texts: list[str]) -> dict[str, dict[str, Any]]:
    """In a look, an `icon` for each short text; or none, unless half have one."""
    if game.palette.name in PLAIN:
        return {}
    meant = [text for text in dict.fromkeys(texts) if text.casefold() not in _BLANKS]
    icons = distinct_icons(game, [*filter(_PICTURABLE.fullmatch, meant)])
    emblems = {text: {"icon": icon} for text, icon in icons.items()}
    return emblems if 2 * len(emblems) >= len(meant) else {}


def _bands(game: Game, texts: list[str]) -> dict[str, str]:
    """A colour for each text: its token's, or else its meaning's, or else the least used."""
    hues, tokens = hues_of(game), token_colors(game)
    hues["navy"] = mix(hues["blue"], "black", 0.5)
    bands = {text: tokens[text.casefold()] for text in texts if text.casefold() in tokens}
    for text in texts:
        meant = hues.get("slate" if text.casefold() in _BLANKS else sign_for(text, texts).hue)
        if meant and meant not in bands.values():
            bands.setdefault(text, meant)
    for text in texts:
        uses, is_warm = Counter(bands.values()), sign_for(text, texts).hue in WARM
        alike_first = sorted(_BANDS, key=lambda hue: (hue in WARM) != is_warm)
        inks = [hues[hue] for hue in (alike_first if sign_for(text, texts).hue else _BANDS)]
        bands.setdefault(text, min(inks, key=uses.__getitem__))
    return bands


def _traced(card: Card) -> Card:
    return replace(card, fields=traced_fields(card.fields))


def _look(die: Die, card: Card, cards: list[Card]) -> dict[str, Any]:
    value = card.fields["value"]
    color = _ground(card) or die.color
    shown = {str(other.fields["value"]) for other in cards}
    pips = None
    if die.pips and isinstance(value, int) and 0 <= value <= 9:
        pips = _PIPS[value - value % 2] + ((0, 0),) * (value % 2)
    return {
        "card": dict(card.fields),
        "value": value,
        "text": card.fields["text"],
        "words": _words(card, cards),
        "icon": card.fields.get("icon", ""),
        "color": color,
        "ink": _color(card, "ink") or die.ink or ink_on(color),
        "underline": str(value) in ("6", "9") and (len(cards) > 6 or shown >= {"6", "9"}),
        "pips": pips,
    }


def _words(card: Card, cards: list[Card]) -> list[Any]:
    """Its text, or else its value, with its value or name if only that tells it from another."""

    def marks(face: Card) -> tuple[str, ...]:
        text, value = face.fields["text"], face.fields["value"]
        first = value if is_blank(text) else text
        return str(first), str(face.fields.get("icon", "")), str(_ground(face))

    alike = [face for face in cards if marks(face) == marks(card)]
    keys = {"value" if is_blank(card.fields["text"]) else "text"}
    if len({str(face.fields["value"]) for face in alike}) > 1:
        keys.add("value")
    named = {(str(face.fields["value"]), str(face.fields.get("name"))) for face in alike}
    if len(named) > len(dict(named)) or marks(card)[:2] == ("", ""):
        keys.add("name")
    words = (card.fields.get(key, "") for key in ("value", "name", "text") if key in keys)
    return [word for word in words if not is_blank(word)]


def _ground(card: Card) -> str | None:
    return _color(card, "color") or _color(card, "colour")


def _color(card: Card, field: str) -> str | None:
    value = card.fields.get(field)
    if is_blank(value):
        return None
    try:
        parse_color(str(value))
    except Problem as problem:
        raise Problem(problem.code, problem.message, problem.hint, card.span) from None
    return str(value)


def _top_third(triangle: Outline) -> Polygon:
    """The part of a d4's face that is nearest to its top point."""
    width, height = triangle.width, triangle.height
    return (width / 2, 0), (0.75 * width, height / 2), triangle.center, (0.25 * width, height / 2)


def _result(
    look: dict[str, Any], region: Polygon, angle: float, safe: float, die: dict[str, Any]
) -> dict[str, Any]:
    """A look in its place, upright. The template turns it by `angle` about the face's centre."""
    (x, y), radius = _incircle(region)
    radius -= safe
    box = Rect.around(region)
    band = Rect(box.x, y - radius, box.width, 2 * radius)
    (room,) = combine("intersection", [offset(region, -safe)], [band.points])
    pips = [
        {"x": x + 0.53 * radius * across, "y": y + 0.53 * radius * down, "radius": 0.2 * radius}
        for across, down in look["pips"] or ()
    ]
    low = min(_WORD_TOPS.get(die["sides"], 0.55) * radius, radius - 2.45)
    picture = None
    if radius > 4 and (emblem := die["emblems"].get(str(look["text"]))):
        above = Rect(box.x, box.y, box.width, box.height if die["is_badge"] else y + low - box.y)
        sides = offset(region, -safe * (0.62 if die["sides"] == 4 else 0.8))
        (free,) = combine("intersection", [sides], [above.points])
        picture = _largest(outline_of(emblem["icon"]), offset(free, -0.2), x)
    return look | {
        "low": low,
        "picture": picture,
        "x": x,
        "y": y,
        "radius": radius,
        "angle": angle,
        "room": room,
        "pips": None if look["pips"] is None else pips,
    }


def _largest(shape: tuple[Point, ...], room: Polygon, x: float) -> Rect:
    """The square of the largest picture of this shape that is centred on `x` in a convex room."""
    box, walls = Rect.around(room), []
    for (x0, y0), (x1, y1) in edges(room):
        out_x, out_y = y1 - y0, x0 - x1
        if out_x * (box.center[0] - x0) + out_y * (box.center[1] - y0) > 0:
            out_x, out_y = -out_x, -out_y
        reach = max(out_x * across + out_y * down for across, down in shape)
        if reach > 0:
            walls.append(((out_x * (x0 - x) + out_y * y0) / reach, out_y / reach))

    def side(y: float) -> float:
        return round(min(most - slope * y for most, slope in walls), 2)

    steps = sorted(range(-40, 41), key=abs)  # of equal places, the nearest to the middle
    y = max((box.center[1] + box.height * step / 100 for step in steps), key=side)
    return Rect(x - side(y) / 2, y - side(y) / 2, side(y), side(y))


def _incircle(polygon: Polygon) -> tuple[Point, float]:
    """Of a polygon whose every side touches one circle, as a kite's or a regular one's does."""
    radius = 2 * area(polygon) / sum(math.dist(*edge) for edge in edges(polygon))
    before, after = edge_axes(edges(polygon)[-1]), edge_axes(edges(polygon)[0])
    half_angle = math.radians(180 - (after.angle - before.angle) % 360) / 2
    return after.point((radius / math.tan(half_angle), radius)), radius
