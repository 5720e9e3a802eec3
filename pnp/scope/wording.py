"""Which of a card's words a look sets as its title, its stats and its text."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.designs.bundled import USUAL_FIELDS
from pnp.expressions.traced import Part, field_of, filled
from pnp.scope.proportions import Space, Words, paragraphs, printed_length
from pnp.text import markup

FRAMING = {"focus": "image_focus", "zoom": "image_zoom"}
_NO_STATS = frozenset({"id", *USUAL_FIELDS, *FRAMING.values()})
_LONGEST_STAT, _LONGEST_LABEL = 12, 24  # characters
_LONGEST_FIGURE = 3  # characters of a stat that fits a badge
_RED, _BLUE, _GREEN, _AMBER, _VIOLET, _TEAL = _STAT_COLORS = (
    "#c0302a", "#2463b0", "#2a7d3c", "#a8640c", "#7442b0", "#0f7880",
)  # fmt: skip
_STAT_SIGNS = {
    word: sign
    for sign, words in {
        ("broadsword", _RED): "attack atk damage dmg might combat fight attaque angriff "
        "ataque strike bite prowess ferocity",
        ("biceps", _RED): "strength str brawn muscle force grit body endurance",
        ("shield", _BLUE): "defense defence def armor armour guard block shield shields hull "
        "toughness ward défense verteidigung defensa",
        ("hearts", _GREEN): "health hp life hit_points heart stamina vigor vigour vie leben vida",
        ("power-lightning", _AMBER): "power energy charge",
        ("wingfoot", _TEAL): "speed move movement agility initiative pace haste dexterity",
        ("round-star", _VIOLET): "vp points victory_points score fame glory renown prestige",
        ("two-coins", _AMBER): "gold coins money value worth loot income credits",
        ("open-book", _BLUE): "wits wit lore wisdom knowledge intellect mind intelligence int "
        "insight reason smarts study",
        ("fox-head", _VIOLET): "guile cunning stealth sneak trickery craftiness deceit mischief",
        ("flame", _RED): "courage nerve valor valour bravery resolve pluck daring heat warmth",
        ("crown", _VIOLET): "charm charisma influence rank favor favour honor honour sway grace",
        ("clover", _GREEN): "luck fortune hope cheer growth",
        ("cog", _TEAL): "skill craft work labor labour tech industry production",
        ("fluffy-swirl", _VIOLET): "magic mana spirit will sanity faith soul willpower",
        ("death-skull", _VIOLET): "dread fear terror threat danger doom horror menace peril fright",
        ("bullseye", _TEAL): "range aim accuracy sight perception focus",
        ("meeple", _TEAL): "crew workers population",
        ("shiny-apple", _GREEN): "food",
        ("wood-pile", _AMBER): "wood",
        ("stone-block", _BLUE): "stone",
        ("metal-bar", _TEAL): "steel iron metal",
    }.items()
    for word in words.split()
}
_LABEL_SIZE = 6.5  # pt
_LETTER, _NARROW_LETTER = 0.215, 0.175  # mm of a label, for each point of size
_LABEL_HEIGHT, _LABEL_LINE = 3, 0.38  # mm; the last likewise
_BADGE, _WIDEST_LABEL = 12.5, 19  # mm, in a corner


class Worded(NamedTuple):
    """One card."""

    fields: dict[str, str]  # the usual ones, with `title`, `subtitle` and `headline`
    stats: list[dict[str, Any]]
    slots: list[dict[str, Any]]  # with blank ones too, if that keeps each in its place in one row
    words: Words


class Wording:
    """For one deck, on a face with this room. `rows` hold each card's fields as text."""

    def __init__(
        self,
        rows: Sequence[Mapping[str, str]],
        labels: Mapping[str, str],
        room: Mapping[str, float],
        floor: float,
        with_reminders: Callable[[str], str],
    ) -> None:
        self._with_reminders = with_reminders
        self._labels = labels
        self._has_text = any(row.get("text") for row in rows)
        self._longest = _longest_values(rows)
        short = {
            name: (len(self._label(name)), length)
            for name, length in self._longest.items()
            if length <= _LONGEST_STAT and len(name) <= _LONGEST_LABEL
        }
        filled_in = {tuple(name for name in short if row.get(name)) for row in rows}
        most = max(map(len, filled_in), default=0)
        self.space = Space.of(room["width"], room["height"], floor, [*short.values()], most)
        # A column is a stat on every card or on none, so it goes if one card has no place for it.
        unplaced = (names[self.space.stats :] for names in filled_in)
        first = min((list(short).index(names[0]) for names in unplaced if names), default=None)
        self._stats = list(short)[:first]
        self._signs = _signs(self._stats)
        self._has_icons = all(icon for icon, _ in self._signs.values())
        self.suits_corners = all(
            self._longest[name] <= _LONGEST_FIGURE
            and self._label_width(name, _NARROW_LETTER) <= _WIDEST_LABEL
            for name in self._stats
        )
        self._has_narrow_labels = any(
            self._label_width(name, _LETTER) > min(self._cell, _WIDEST_LABEL)
            for name in self._stats
        )
        self.notes = [name for name in self._longest if name not in self._stats]

    def of(self, values: Mapping[str, str], left_out: Collection[str] = ()) -> Worded:
        if left_out:
            values = {key: value for key, value in values.items() if key not in left_out}
        own = {key: values.get(key, "") for key in USUAL_FIELDS}
        stats = [self._stat(key, values[key]) for key in self._stats if values.get(key)]
        notes = [(self._label(key), values[key]) for key in self.notes if values.get(key)]
        pictured = bool(own["image"] or own["icon"])
        is_bare = not (notes or pictured or own["text"] or own["flavor"])
        is_alone = not (own["type"] or own["cost"] or stats)
        headline = own["name"] if is_bare and (is_alone or not self._has_text) else ""
        name = "" if headline else own["name"]
        title, subtitle = (name, own["type"]) if name else (own["type"], "")
        is_too_long = printed_length(subtitle) > self.space.longest_subtitle
        own["text"] = _passage(subtitle if is_too_long else "", own["text"], notes)
        subtitle = "" if is_too_long else subtitle
        words = Words(
            paragraphs(self._with_reminders(own["text"])),
            paragraphs(own["flavor"]),
            pictured,
            has_title=bool(title or own["cost"]),
            subtitle=printed_length(subtitle),
            has_headline=bool(headline),
            stats=len(stats),
        )
        own |= {"title": title, "subtitle": subtitle, "headline": headline}
        has_slots = stats and not left_out and len(self._stats) <= self.space.columns
        slots = [self._stat(key, values.get(key, "")) for key in self._stats if has_slots]
        return Worded(own, stats, slots or stats, words)

    def _label(self, field: str) -> str:
        return label_of(field, self._labels)

    @property
    def corner_width(self) -> float:
        """Of the widest stat."""
        return max([_BADGE, *(self._stat(name, "")["label_width"] for name in self._stats)])

    @property
    def _cell(self) -> float:
        return self.space.width / self.space.columns - 1.2

    def _label_width(self, field: str, letter: float) -> float:
        return len(self._label(field)) * letter * max(self.space.least, _LABEL_SIZE) + 2.4

    def _stat(self, field: str, value: str) -> dict[str, Any]:
        longest, (icon, color) = self._longest[field], self._signs[field]
        letter = _NARROW_LETTER if self._has_narrow_labels else _LETTER
        return {
            "label": self._label(field),
            "value": value,
            "sign": icon,
            "icon": icon if self._has_icons and 0 < len(value) <= 2 else "",
            "color": color,
            "label_width": round(min(self._label_width(field, letter), self._cell + 0.6), 1),
            "label_height": round(max(_LABEL_HEIGHT, self.space.least * _LABEL_LINE), 1),
            "narrow": self._has_narrow_labels,
            "short": longest <= _LONGEST_FIGURE,
            "width": round(min(longest * 2.1 + 5, self._cell + 0.6), 1),
        }


def _signs(stats: Sequence[str]) -> dict[str, tuple[str, str]]:
    """Each stat's icon, if it has one, and its colour, which no other has while one is free."""
    signs: dict[str, tuple[str, str]] = {}
    for name in stats:
        icon, asked = _STAT_SIGNS.get(name.lower(), ("", _RED))
        used = [color for _, color in signs.values()]
        signs[name] = icon, min((asked, *_STAT_COLORS), key=used.count)
    return signs


def _longest_values(rows: Sequence[Mapping[str, str]]) -> dict[str, int]:
    """Each field but the usual ones that some card fills, with its longest printed length."""
    longest: dict[str, int] = {}
    for row in rows:
        for key, text in row.items():
            if key not in _NO_STATS:
                length = 99 if "\n" in text else printed_length(text)
                longest[key] = max(longest.get(key, 0), length)
    return {key: length for key, length in longest.items() if length}


def _passage(kind: str, text: str, notes: list[tuple[str, str]]) -> str:
    """A line for the type, the text, and then the labelled notes. Every part keeps its field."""
    if not kind and not notes:
        return text
    entries = [
        ("", kind),
        ("", text),
        *((label and f"**{as_typed(label)}:** ", note) for label, note in notes),
    ]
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


def label_of(field: str, labels: Mapping[str, str]) -> str:
    words = field.upper() if len(field) <= 3 else field.replace("_", " ").capitalize()
    return labels.get(field, words)


def as_typed(label: str) -> str:
    return re.sub(r"[*{]", r"\\\g<0>", label.strip().removesuffix(":"))
