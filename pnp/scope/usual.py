"""`deck.usual(card)`: a card as the looks show it. docs/looks.md lists its names."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pnp.expressions.names import Names, printable
from pnp.expressions.traced import Part, derived, field_of, filled
from pnp.model.deck import Deck
from pnp.model.fronts import USUAL_FIELDS
from pnp.model.game import Game
from pnp.scope.proportions import Sheet, Words, printed_length, proportions
from pnp.text import markup

_LONGEST_STAT, _LONGEST_LABEL = 12, 24  # characters
_NARROW_FONT = "Fira Sans Condensed"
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
        self._sheets: dict[tuple[float, ...], tuple[Sheet, list[str], dict[str, Any]]] = {}

    def of(self, card: Mapping[str, Any], names: Names) -> dict[str, Any]:
        """`names` are those of the face that is being drawn."""
        sheet, columns, shared = self._sheet(names["face"])
        tone, is_front = names["type_color"](card.get("type", "")), names["side"] == "front"
        values = {key: _text(value) for key, value in card.items()}
        own = {key: values.get(key, "") for key in USUAL_FIELDS}
        notes = {k: v for k in self._others if k not in columns and (v := values.get(k))}
        own["text"] = _with_notes(own["text"], notes)
        pictured = bool(own["image"] or own["icon"])
        headline = "" if pictured or own["text"] or own["flavor"] else own["name"]
        name = "" if headline else own["name"]
        title, subtitle = (name, own["type"]) if name else (own["type"], "")
        stats = [
            _stat(key, values.get(key, "")) for key in columns if any(map(values.get, columns))
        ]
        words = Words(own["text"], own["flavor"], pictured, bool(subtitle), bool(stats))
        seed = zlib.crc32(str(own["name"] or own["text"]).encode(errors="replace"))
        return {
            **shared,
            **own,
            **proportions(sheet, words),
            "title": title,
            "subtitle": subtitle,
            "headline": headline,
            "pictured": pictured,
            "worded": bool(headline or own["text"] or own["flavor"]),
            "scene": "" if own["image"] else own["icon"],
            "badge": own["icon"] if own["image"] else "",
            "stats": stats,
            "cost_width": min(max(10, 2.3 * printed_length(own["cost"]) + 3.5), sheet.width * 0.45),
            "tone": tone if own["type"] and is_front else shared["color"],
            "luck": [byte / 256 for byte in seed.to_bytes(4)],
        }

    @cached_property
    def _rows(self) -> list[Mapping[str, Any]]:
        return [self._deck.for_front(card).fields for card in self._deck.cards if card.copies]

    @cached_property
    def _others(self) -> dict[str, int]:
        """Each other field that some card fills, with the printed length of its longest value."""
        longest: dict[str, int] = {}
        for row in self._rows:
            for key, value in row.items():
                if key not in USUAL_FIELDS and key != "id":
                    length = 99 if "\n" in (text := _text(value)) else printed_length(text)
                    longest[key] = max(longest.get(key, 0), length)
        return {key: length for key, length in longest.items() if length}

    def _sheet(self, face: Mapping[str, Any]) -> tuple[Sheet, list[str], dict[str, Any]]:
        """The room on a face of this size, the fields that are stats, and the names all share."""
        room, game = face["room"], self._game
        if (key := (*room.values(), face["bleed"])) in self._sheets:
            return self._sheets[key]
        short = {
            name: max(len(name), length)
            for name, length in self._others.items()
            if length <= _LONGEST_STAT and len(name) <= _LONGEST_LABEL
        }
        sheet = Sheet.of(room["width"], room["height"], game.min_font_size, [*short.values()])
        columns = [*short][: sheet.stats]
        wordy = [name for name in ("text", "flavor", *self._others) if name not in columns]
        longest = max(
            (sum(len(str(row.get(n, ""))) for n in wordy) for row in self._rows), default=0
        )
        theme = {
            name: getattr(game.theme, name) if name in game.theme.model_fields_set else ""
            for name in ("color", "accent", "font", "title_font")
        }
        beyond = max(room["x"], room["y"], face["height"] - room["y"] - room["height"])
        shared = theme | {
            "font": theme["font"] or (_NARROW_FONT if sheet.is_crowded_by(longest) else ""),
            "emblem": game.theme.icon or "",
            "deck": self._title if len(game.decks) > 1 else "",
            "scale": sheet.scale,
            "edge": round(-(beyond + face["bleed"]) / sheet.scale - 0.05, 2),
            "flow": "row" if sheet.is_wide else "column",
            "columns": sheet.columns,
            "stats_height": sheet.stats_height,
        }
        return self._sheets.setdefault(key, (sheet, columns, shared))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else derived(str(printable(value)), [value])


def _label(key: str) -> str:
    return key.upper() if len(key) <= 3 else key.replace("_", " ").capitalize()


def _stat(key: str, value: str) -> dict[str, str]:
    icon = _STAT_ICONS.get(key.lower(), "") if 0 < len(value) <= 2 else ""
    return {"label": _label(key), "value": value or "–", "icon": icon}


def _with_notes(text: str, notes: Mapping[str, str]) -> str:
    """The text, and then a labelled line for each note. Every part keeps its field."""
    if not notes:
        return text
    whole, parts = "", []
    for label, value in [("", text)] * bool(text) + [*notes.items()]:
        whole += "\n" * bool(whole)
        parts.append(Part(len(whole), "", 0, field_of(value), False))
        whole += f"**{_label(label)}:** " * bool(label) + _self_contained(value)
    return filled(whole, tuple(parts))


def _self_contained(text: str) -> str:
    """With its lone stars escaped, as they could pair with another field's."""
    for run in reversed(markup.star_runs(text)):
        if not run.switches:
            text = text[: run.start] + "\\*" * (run.end - run.start) + text[run.end :]
    return text
