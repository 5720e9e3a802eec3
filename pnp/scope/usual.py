"""`deck.usual(card)`: a card as the looks show it. docs/reference/looks.md lists its names."""

from __future__ import annotations

import colorsys
import re
import zlib
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pnp.art.choosing.setting import Setting, scenery_for_card
from pnp.assets.color_names import named_color
from pnp.assets.colors import css, mix, on_paper, parse_color
from pnp.assets.icons import SHORT_NAMES, IconLibrary
from pnp.designs.bundled import LEFT_OUT
from pnp.diagnostics import Problem
from pnp.expressions.names import Names, printable
from pnp.expressions.traced import derived
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import folded, original
from pnp.scope.proportions import LETTER, Proportions, printed_length
from pnp.scope.type_colors import types_of
from pnp.scope.type_icons import type_icons
from pnp.scope.wording import FRAMING, Wording, as_typed, label_of

_NARROW_FONT = "Fira Sans Condensed"
_LOGO = 26  # the most height that it has on a back, in a look's mm
_DECK_COLORS = ("#8f6212", "#69408f", "#a3302b", "#2f7040", "#2b5f9e", "#9a3463", "#4c5866")
# These are the same on every back, so that none gives its card away.
_EVERY_BACK: dict[str, object] = {
    "luck": [0.5] * 4,
    "art_scale": 1.25,
    "flow": "column",
    "window": False,
}
# What a file is called when nobody has named the game.
_NO_TITLE = re.compile(
    r"(my )?(cards?|decks?|card ?list|sheet|book|data|untitled|main)"
    r"(v|final|copy|draft|new|sheet|[\d\W])*",
    re.I,
)


class Wishes(NamedTuple):
    """What a layout asks of `deck.usual`."""

    letter: float  # the width of an average one, in ems
    large: bool  # words come before the picture
    scenery: bool  # it is drawn where there is no picture
    corners: str  # where a few stats may stand: on the "picture" or, for choice, the "panel"


class _Plan(NamedTuple):
    """For all the cards of a deck, at one size."""

    wording: Wording
    proportions: Proportions
    shared: dict[str, Any]


class Usual:
    """For one deck. What is the same on all its cards is worked out once, when first asked for."""

    def __init__(self, game: Game, deck: Deck, title: str) -> None:
        self._game, self._deck, self._title = game, deck, title
        self._icons = IconLibrary(game.files, game.icons)
        self._plans: dict[tuple[float | str, ...], _Plan] = {}

    def label(self, field: str) -> str:
        return as_typed(label_of(field, self._deck.labels))

    def of(self, card: Mapping[str, Any], names: Names, wishes: Wishes) -> dict[str, Any]:
        """`names` are those of the face that is being drawn."""
        face = names["face"]
        key = (*face["room"].values(), face["bleed"], *wishes)
        if key not in self._plans:
            self._plans[key] = self._plan(face, wishes)
        wording, proportions, shared = self._plans[key]
        values, left_out, space = _texts(card), names.get(LEFT_OUT, ()), wording.space
        own, stats, slots, words = wording.of(values | self._deck_as_type, left_out)
        shares = proportions.of(words, has_picture_room="image" not in left_out)
        cost_width = min(max(10, 2.3 * printed_length(own["cost"]) + 3.5), space.width * 0.45)
        is_cost_by_title = own["cost"] and (not shares["window"] or shares["art_scale"] <= 0.3)
        seed = zlib.crc32(str(own["name"] or own["text"]).encode(errors="replace"))
        is_front, setting = names["side"] == "front", self._setting
        name, kind = str(original(card.get("name", ""))), folded(values.get("type", "")).strip()
        person = self._deck.person_of(getattr(card, "id", "")) if is_front else ""
        icon = "" if person else own["icon"].strip("{} ")
        scenery = scenery_for_card(name, kind, setting, seed, SHORT_NAMES.get(icon, icon))
        return {
            **shared,
            **own,
            **shares,
            **self._tones(card, names, shared["color"]),
            "pictured": words.pictured,
            "worded": words.is_worded,
            "scene": "" if own["image"] else own["icon"],
            "is_silhouette": not own["image"] and self._is_bundled(own["icon"].strip("{} ")),
            "badge": own["icon"] if own["image"] else "",
            **{name: values.get(field, "") for name, field in FRAMING.items()},
            "type_icon": self._type_icons.get(kind, "") if is_front else "",
            "stats": stats,
            "slots": slots,
            "narrow_title": _NARROW_FONT * space.is_too_narrow_for(own["title"], cost_width),
            "cost_width": cost_width,
            "clearance": cost_width + 1 if is_cost_by_title else 0,
            "scenery": scenery if is_front else setting.land,
            "coat": self._deck.coat_of(getattr(card, "id", "")) if is_front else "",
            "person": person,
            "luck": [byte / 256 for byte in seed.to_bytes(4)],
            **(_EVERY_BACK if names["side"] == "back" else {}),
        }

    @cached_property
    def _setting(self) -> Setting:
        return self._game.setting

    @cached_property
    def _type_icons(self) -> dict[str, str]:
        return type_icons(types_of(self._deck))

    def _with_reminders(self, text: str) -> str:
        if not self._game.glossary or self._place is None:
            return text
        return self._game.card_text(text, ("text",), [*self._game.decks][self._place])

    def _is_bundled(self, icon: str) -> bool:
        """Such an icon takes any colour. One of the game's own may need a dark ground."""
        return bool(icon) and "." not in icon and not self._icons.has_own(icon)

    def _tones(self, card: Mapping[str, Any], names: Names, themed: str) -> dict[str, str]:
        """A back has its deck's colour, so that it gives nothing away."""
        tone, is_chosen = themed or self._deck_color, bool(themed) or not self._deck_color
        kind = _text(original(card.get("type", "")))
        if names["side"] == "front" and (own := _color(_text(original(card.get("color", ""))))):
            tone = own
        elif names["side"] == "front" and kind:
            tone = names["type_color"](card["type"])
            is_chosen = tone in self._game.theme.colors.values() or bool(named_color(kind))
        vivid = tone if is_chosen else _vivid(tone)
        return {"tone": tone, "vivid": vivid, "shade": tone and _shade(mix(tone, vivid))}

    @cached_property
    def _rows(self) -> list[dict[str, str]]:
        cards = (self._deck.for_front(card) for card in self._deck.cards if card.copies)
        return [_texts(card.fields) for card in cards]

    @cached_property
    def _deck_as_type(self) -> dict[str, str]:
        """Cards with no type and no back name their deck, so that they can be sorted."""
        is_unmarked = not self._deck.back and not any(row.get("type") for row in self._rows)
        is_named = (
            self._place is not None and len(self._game.decks) > 1 and _if_a_title(self._title)
        )
        return {"type": self._title} if is_unmarked and is_named else {}

    @cached_property
    def _deck_color(self) -> str:
        """Blank for the first deck, which has the look's own."""
        return _DECK_COLORS[(self._place - 1) % len(_DECK_COLORS)] if self._place else ""

    @cached_property
    def _place(self) -> int | None:
        decks = enumerate(self._game.decks.values())
        return next((place for place, deck in decks if deck is self._deck), None)

    def _plan(self, face: Mapping[str, Any], wishes: Wishes) -> _Plan:
        room, game, rows = face["room"], self._game, self._rows
        wording = Wording(rows, self._deck.labels, room, game.min_font_size, self._with_reminders)
        wordy = ("text", "flavor", *wording.notes)
        longest = max((sum(len(row.get(name, "")) for name in wordy) for row in rows), default=0)
        space = wording.space
        is_crowded = space.is_crowded_by(longest, wishes.letter)
        theme = {
            name: getattr(game.theme, name) if name in game.theme.model_fields_set else ""
            for name in ("color", "accent", "font", "title_font")
        }
        font = theme["font"] or (_NARROW_FONT if is_crowded else "")
        beyond = max(room["x"], room["y"], face["height"] - room["y"] - room["height"])
        title, deck_title = _if_a_title(game.title), _if_a_title(self._title)
        logo = min(space.height * 0.32, _LOGO) if title or deck_title else 0
        shared = theme | {
            "font": font,
            "has_bold": bool(game.glossary or wording.notes)
            or any("**" in row.get("text", "") for row in rows),
            "has_italic": bool(game.glossary)
            or any("*" in row.get(name, "").replace("**", "") for row in rows for name in wordy),
            "emblem": game.theme.icon or "",
            "game": title or deck_title,
            "deck": deck_title if title and len(game.decks) > 1 else "",
            "logo": round(logo, 1),
            "crest": round(max(min(space.width - 7, space.height - logo - 8), 8), 1),
            "scale": space.scale,
            "edge": round(-(beyond + face["bleed"]) / space.scale - 0.05, 2),
            "columns": space.columns,
        }
        are_prompts = not any(row.get(key) for row in rows for key in ("name", "image", "icon"))
        cards = [wording.of(row | self._deck_as_type).words for row in rows]
        corners = wishes.corners if wording.suits_corners else ""
        proportions = Proportions(
            space.cornered(wording.corner_width) if corners == "panel" else space,
            cards,
            LETTER if font == _NARROW_FONT else wishes.letter,
            scenery=wishes.scenery and not game.printing.low_ink,
            large=wishes.large or are_prompts,
            corners=bool(corners),
        )
        return _Plan(wording, proportions, shared)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else derived(str(printable(value)), [value])


def _texts(card: Mapping[str, Any]) -> dict[str, str]:
    """The fields that print as words. A `color` that is one colours the card instead."""
    values = {key: _text(value) for key, value in card.items()}
    return values | {"color": ""} if _color(str(original(values.get("color", "")))) else values


def _if_a_title(title: str) -> str:
    return "" if _NO_TITLE.fullmatch(title.strip()) else title


@lru_cache(maxsize=256)
def _color(text: str) -> str | None:
    try:
        parse_color(text)
    except Problem:
        return None
    return named_color(text) or str(text)


@lru_cache(maxsize=64)
def _vivid(color: str) -> str:
    """The same hue, as a poster would print it."""
    hue, own, saturation = colorsys.rgb_to_hls(*parse_color(color)[:3])
    lightness = 0.33 if 0.17 < hue < 0.53 else 0.54  # greens glare sooner
    lightness = min(lightness, own + 0.12)  # navy stays darker than blue
    return css((*colorsys.hls_to_rgb(hue, lightness, min(saturation * 1.7, 0.88)), 1))


@lru_cache(maxsize=64)
def _shade(color: str) -> str:
    """Dark enough to carry white text."""
    return css(on_paper(parse_color(color), 3.5))
