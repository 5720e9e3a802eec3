"""`deck.usual(card)`: a card as the looks show it. docs/looks.md lists its names."""

from __future__ import annotations

import colorsys
import zlib
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from pnp.assets.colors import css, parse_color
from pnp.designs.bundled import USUAL_FIELDS
from pnp.expressions.names import Names, printable
from pnp.expressions.traced import Part, derived, field_of, filled
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.scope.proportions import LETTER, Space, Words, printed_length, proportions
from pnp.text import markup

_LONGEST_STAT, _LONGEST_LABEL = 12, 24  # characters
_LONGEST_FIGURE = 3  # characters of a stat that fits a badge
_NARROW_FONT = "Fira Sans Condensed"
_FRAMING = {"focus": "image_focus", "zoom": "image_zoom"}
_NO_STATS = frozenset({"id", *USUAL_FIELDS, *_FRAMING.values()})
_STAT_ICONS = {
    word: icon
    for icon, words in {
        "broadsword": "attack atk damage dmg strength might attaque angriff ataque",
        "shield": "defense defence def armor armour block défense verteidigung defensa",
        "hearts": "health hp life hit_points vie leben vida",
        "power-lightning": "power energy",
        "wingfoot": "speed move movement",
        "round-star": "vp points victory_points score",
        "two-coins": "gold coins money",
        "wood-pile": "wood",
        "stone-block": "stone",
        "metal-bar": "steel iron metal",
    }.items()
    for word in words.split()
}


class Usual:
    """For one deck. What is the same on all its cards is worked out once, when first asked for."""

    def __init__(self, game: Game, deck: Deck, title: str) -> None:
        self._game, self._deck, self._title = game, deck, title
        self._spaces: dict[tuple[float, ...], tuple[Space, list[str], dict[str, Any]]] = {}

    def of(self, card: Mapping[str, Any], names: Names, letter: float) -> dict[str, Any]:
        """`names` are those of the face that is being drawn; `letter` is an average one, in ems."""
        space, columns, shared = self._space(names["face"], letter)
        values = {key: _text(value) for key, value in card.items()}
        shown = columns if any(map(values.get, columns)) else []
        stats = [self._stat(key, values.get(key, ""), space) for key in shown]
        own = self._wording(values, space, columns)
        pictured = bool(own["image"] or own["icon"])
        parts = (pictured, own["title"] or own["cost"], own["subtitle"], own["headline"], stats)
        words = Words(own["text"], own["flavor"], *map(bool, parts))
        shares = proportions(space, words, LETTER if shared["font"] == _NARROW_FONT else letter)
        cost_width = min(max(10, 2.3 * printed_length(own["cost"]) + 3.5), space.width * 0.45)
        is_cost_by_title = own["cost"] and (not shares["window"] or shares["art_scale"] <= 0.3)
        is_typed = own["type"] and names["side"] == "front"
        tone = names["type_color"](card["type"]) if is_typed else shared["color"]
        is_themed = not is_typed or tone in self._game.theme.colors.values()
        seed = zlib.crc32(str(own["name"] or own["text"]).encode(errors="replace"))
        return {
            **shared,
            **own,
            **shares,
            "pictured": pictured,
            "worded": bool(own["headline"] or own["text"] or own["flavor"]),
            "scene": "" if own["image"] else own["icon"],
            "badge": own["icon"] if own["image"] else "",
            **{name: values.get(field, "") for name, field in _FRAMING.items()},
            "stats": stats,
            "narrow_title": _NARROW_FONT * space.is_too_narrow_for(own["title"], cost_width),
            "cost_width": cost_width,
            "clearance": cost_width + 1 if is_cost_by_title else 0,
            "tone": tone,
            "vivid": tone if is_themed else _vivid(tone),
            "luck": [byte / 256 for byte in seed.to_bytes(4)],
        }

    def _wording(
        self, values: Mapping[str, str], space: Space, columns: list[str]
    ) -> dict[str, str]:
        """The usual fields, and which of them stand as the title, subtitle and headline."""
        own = {key: values.get(key, "") for key in USUAL_FIELDS}
        noted = (key for key in self._others if key not in columns and values.get(key))
        notes = [(self._label(key), values[key]) for key in noted]
        is_bare = not (notes or any(own[key] for key in ("image", "icon", "text", "flavor")))
        is_alone = not (own["type"] or own["cost"] or any(map(values.get, columns)))
        headline = own["name"] if is_bare and (is_alone or not self._has_text) else ""
        name = "" if headline else own["name"]
        title, subtitle = (name, own["type"]) if name else (own["type"], "")
        is_too_long = printed_length(subtitle) > space.longest_subtitle
        own["text"] = _passage(subtitle if is_too_long else "", own["text"], notes)
        subtitle = "" if is_too_long else subtitle
        return own | {"title": title, "subtitle": subtitle, "headline": headline}

    def _label(self, field: str) -> str:
        words = field.upper() if len(field) <= 3 else field.replace("_", " ").capitalize()
        return self._deck.labels.get(field, words)

    def _stat(self, field: str, value: str, space: Space) -> dict[str, Any]:
        longest = self._others[field]
        return {
            "label": self._label(field),
            "value": value or "–",
            "icon": _STAT_ICONS.get(field.lower(), "") if 0 < len(value) <= 2 else "",
            "short": longest <= _LONGEST_FIGURE,
            "width": round(min(longest * 2.1 + 5, space.width / space.columns - 1.2), 1),
        }

    @cached_property
    def _has_text(self) -> bool:
        return any(_text(row.get("text", "")) for row in self._rows)

    @cached_property
    def _rows(self) -> list[Mapping[str, Any]]:
        return [self._deck.for_front(card).fields for card in self._deck.cards if card.copies]

    @cached_property
    def _others(self) -> dict[str, int]:
        """Each other field that some card fills, with the printed length of its longest value."""
        longest: dict[str, int] = {}
        for row in self._rows:
            for key, value in row.items():
                if key not in _NO_STATS:
                    length = 99 if "\n" in (text := _text(value)) else printed_length(text)
                    longest[key] = max(longest.get(key, 0), length)
        return {key: length for key, length in longest.items() if length}

    def _space(
        self, face: Mapping[str, Any], letter: float
    ) -> tuple[Space, list[str], dict[str, Any]]:
        """The room on a face of this size, the fields that are stats, and the names all share."""
        room, game = face["room"], self._game
        if (key := (*room.values(), face["bleed"], letter)) in self._spaces:
            return self._spaces[key]
        short = {
            name: (len(self._label(name)), length)
            for name, length in self._others.items()
            if length <= _LONGEST_STAT and len(name) <= _LONGEST_LABEL
        }
        space = Space.of(room["width"], room["height"], game.min_font_size, [*short.values()])
        space = space._replace(has_scenery=not game.printing.low_ink)
        columns = [*short][: space.stats]
        wordy = [name for name in ("text", "flavor", *self._others) if name not in columns]
        longest = max(
            (sum(len(str(row.get(n, ""))) for n in wordy) for row in self._rows), default=0
        )
        is_crowded = space.is_crowded_by(longest, letter)
        space = space if is_crowded else space.eased()
        theme = {
            name: getattr(game.theme, name) if name in game.theme.model_fields_set else ""
            for name in ("color", "accent", "font", "title_font")
        }
        beyond = max(room["x"], room["y"], face["height"] - room["y"] - room["height"])
        shared = theme | {
            "font": theme["font"] or (_NARROW_FONT if is_crowded else ""),
            "has_bold": bool(game.glossary)
            or any(name not in columns for name in self._others)
            or any("**" in str(row.get("text", "")) for row in self._rows),
            "emblem": game.theme.icon or "",
            "deck": self._title if len(game.decks) > 1 else "",
            "scale": space.scale,
            "edge": round(-(beyond + face["bleed"]) / space.scale - 0.05, 2),
            "columns": space.columns,
            "stats_height": space.stats_height,
        }
        return self._spaces.setdefault(key, (space, columns, shared))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else derived(str(printable(value)), [value])


@lru_cache(maxsize=64)
def _vivid(color: str) -> str:
    """The same hue, as a poster would print it."""
    hue, _, saturation = colorsys.rgb_to_hls(*parse_color(color)[:3])
    lightness = 0.33 if 0.17 < hue < 0.53 else 0.54  # greens glare sooner
    return css((*colorsys.hls_to_rgb(hue, lightness, min(saturation * 1.7, 0.88)), 1))


def _passage(kind: str, text: str, notes: list[tuple[str, str]]) -> str:
    """A line for the type, the text, and then the labelled notes. Every part keeps its field."""
    if not kind and not notes:
        return text
    entries = [("", kind), ("", text), *((f"**{label}:** ", note) for label, note in notes)]
    whole, parts, was_short = "", [], False
    for label, value in entries:
        if not value:
            continue
        is_short = bool(label) and len(value) <= _LONGEST_STAT
        whole += (" · " if is_short and was_short else "\n") * bool(whole)
        parts.append(Part(len(whole), "", 0, field_of(value), False))
        is_bold = value is kind and "*" not in value
        whole += f"**{value.strip()}**" if is_bold else label + _self_contained(value)
        was_short = is_short
    return filled(whole, tuple(parts))


def _self_contained(text: str) -> str:
    """With its lone stars escaped, as they could pair with another field's."""
    for run in reversed(markup.star_runs(text)):
        if not run.switches:
            text = text[: run.start] + "\\*" * (run.end - run.start) + text[run.end :]
    return text
