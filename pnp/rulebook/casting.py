"""Which figure a look paints beside a heading, in a box or in a scene."""

from __future__ import annotations

import re

from pnp.art.colorings import coat_for, coloring
from pnp.art.standins import StandIns, is_creature
from pnp.model.game import Game
from pnp.scope.covers import cast

Figure = dict[str, str]  # its `icon`, `coat` and `person`, for a template

_CARDS_SEARCHED = 60  # of a deck
# By a box's kind or a heading's English words: an icon for a look of long ago, and for the rest.
_BOXES = {
    "example": ("scroll-unfurled", "magnifying-glass"),
    "tip": ("candle-light", "light-bulb"),
    "note": ("quill-ink", "bookmarklet"),
}
_HEADINGS = {
    r"components?|contents?|box|pieces|materials?|need": ("locked-chest", "wooden-crate"),
    r"set(?:ting)?[ -]?up|prepar\w+|before|getting": ("direction-signs", "direction-signs"),
    r"end(?:ing)?|win(?:s|ning|ner)?|victory|scor(?:e|ing)": ("trophy-cup", "trophy-cup"),
    r"two|solo|variants?|teams?|advanced": ("chess-knight", "chess-knight"),
    r"combat|fight\w*|battles?|attack\w*|duels?": ("crossed-swords", "punch-blast"),
    r"market|trad(?:e|ing)|buying|selling": ("scales", "coins"),
    r"glossary|reference|questions|faq|notes|keywords": ("open-book", "open-book"),
    r"turns?|rounds?|phases?|play(?:ing)?": ("hourglass", "stopwatch"),
}


class Casting:
    """It gives no figure twice while it has another that suits."""

    def __init__(self, game: Game) -> None:
        self._era = game.setting.era
        self._is_modern = self._era != "past"
        self._people = {
            card.name: _figure(str(deck.for_front(card).fields["icon"]), card.name, person)
            for deck in game.decks.values()
            for card in deck.cards[:_CARDS_SEARCHED]
            if card.copies and not deck.is_spoiler(card) and (person := deck.person_of(card))
        }
        things = {name: icon for name, icon in cast(game).items() if name not in self._people}
        self._cast = self._people | {name: _figure(icon, name) for name, icon in things.items()}
        self._emblem = _figure(game.palette.icon)
        self._used: list[Figure] = []

    def __bool__(self) -> bool:
        return bool(self._cast)

    def for_chapter(self, title: str, text: str) -> Figure:
        """What its title names or is about; or else a card that it names, or the game's emblem."""
        usual = [
            _figure(icons[self._is_modern])
            for words, icons in _HEADINGS.items()
            if re.search(rf"(?i)\b(?:{words})\b", title)
        ]
        guess = StandIns(era=self._era).icon(title, "")
        is_sure = guess.rpartition("-")[2] in re.findall(r"\w+?(?=s?\b)", title.casefold())
        offers = [*self._named(title), *usual, *[_figure(guess)] * is_sure, *self._named(text)]
        return self._first([*offers, *(self._cast.values() if "card" in title.lower() else ())])

    def for_box(self, kind: str, text: str) -> Figure:
        """A card that an example or a tip names; or else for a tip a person, who gives it."""
        usual = _figure(_BOXES[kind][self._is_modern] if kind in _BOXES else "")
        people = sorted(self._people.values(), key=self._used.count) if kind == "tip" else []
        self._used.append([*(self._named(text) if kind != "note" else ()), *people, usual][0])
        return self._used[-1]

    def for_scene(self, text: str, seen: list[Figure], *, alone: bool = False) -> list[Figure]:
        """One, or up to three with the middle one first: the least `seen`, then those named.

        People, who are half-length and so near, stand with one other figure at most.
        """
        named = self._named(text)
        ranked = sorted(self._cast.values(), key=lambda one: (seen.count(one), one not in named))
        people = [one for one in ranked if one["person"]]
        things = [one for one in ranked if not one["person"]]
        standing = [one for one in things if coloring(one["icon"]).pose == "s"]
        standing = [one for one in standing if is_creature(one["icon"])] or standing
        if len(people) > 1 and not alone:
            return [*(standing[:1] or people[2:3]), *people[:2]]
        offers = [one for one in ranked if one in people or one in standing]
        return offers[: 1 if alone else 2 if people else 3] or things[:1] or [self._emblem]

    def _named(self, text: str) -> list[Figure]:
        return [figure for name, figure in self._cast.items() if name in text]

    def _first(self, offers: list[Figure]) -> Figure:
        offers = [*offers, self._emblem, *self._cast.values()]
        self._used.append(min(offers, key=self._used.count))
        return self._used[-1]


def _figure(icon: str, name: str = "", person: str = "") -> Figure:
    """A Black Hound is black, as on its card."""
    return {"icon": icon, "coat": coat_for(name), "person": person}
