"""Which figure a look paints beside a heading, in a box or in a scene."""

from __future__ import annotations

import re

from pnp.art.choosing.standins import StandIns
from pnp.art.staging import is_beast, kind_of
from pnp.art.subjects.colorings import coat_for, coloring, drawn_icons
from pnp.model.game import Game
from pnp.scope.covers import cast, cover_cast

Figure = dict[str, str]  # its `icon`, `coat` and `person`, for a template

_CARDS_SEARCHED, _TOKENS = 60, 8  # of a deck, and of a pile
# By a box's kind or a heading's English words: an icon for a look of long ago, and for the rest.
_BOXES = {
    "example": ("scroll-unfurled", "magnifying-glass"),
    "tip": ("candle-light", "light-bulb"),
    "note": ("quill-ink", "bookmarklet"),
}
_HEADINGS = {
    r"components?|contents?|box|pieces|materials?|need": ("locked-chest", "wooden-crate"),
    r"set(?:ting)?[ -]?up|prepar\w+|before|getting": ("direction-signs", "direction-signs"),
    r"end(?:ing)?|win(?:s|ning|ner)?|victory|scor(?:e|ing)": ("trophy", "trophy"),
    r"two|solo|variants?|teams?|advanced": ("chess-knight", "chess-knight"),
    r"combat|fight\w*|battles?|attack\w*|duels?": ("crossed-swords", "punch-blast"),
    r"market|trad(?:e|ing)|buying|selling": ("scales", "coins"),
    r"glossary|reference|questions|faq|notes|keywords": ("open-book", "open-book"),
    r"turns?|rounds?|phases?|play(?:ing)?": ("hourglass", "hourglass"),
    r"reading|anatomy": ("magnifying-glass", "magnifying-glass"),
    r"cards?|decks?|hands?": ("poker-hand", "poker-hand"),
    r"di(?:c)?e|roll\w*": ("rolling-dices", "rolling-dices"),
}
_NEUTRAL = (("scroll-unfurled", "quill-ink"), ("open-book", "bookmarklet"))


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
        troupe = cover_cast(game)()
        self._on_cover = {one["icon"] for one in troupe["cast"][:1]}
        self._billed = [*troupe["people"], *troupe["creatures"], *troupe["things"]]
        self._pieces = _pieces(game, self._era)
        self._emblem = _figure(game.palette.icon)
        self._used: list[Figure] = []

    def __bool__(self) -> bool:
        return bool(self._cast)

    def for_chapter(self, title: str, text: str) -> Figure:
        """What its title names or is about; or else what its text names, or the game's emblem.

        It is never a card that the chapter does not name.
        """
        usual = [
            _figure(icons[self._is_modern])
            for words, icons in _HEADINGS.items()
            if re.search(rf"(?i)\b(?:{words})\b", title)
        ]
        guess = StandIns(era=self._era).icon(title, "")
        is_sure = guess.rpartition("-")[2] in re.findall(r"\w+?(?=s?\b)", title.casefold())
        offers = [*self._named(title), *self._pieces_in(title), *usual, *[_figure(guess)] * is_sure]
        offers += [*self._pieces_in(text), *self._named(text), self._emblem]
        offers += map(_figure, _NEUTRAL[self._is_modern])
        self._used.append(min(offers, key=self._used.count))
        return self._used[-1]

    def for_box(self, kind: str, text: str) -> Figure:
        """A card that an example or a tip names; or else for a tip a person, who gives it."""
        usual = _figure(_BOXES[kind][self._is_modern] if kind in _BOXES else "")
        people = sorted(self._people.values(), key=self._used.count) if kind == "tip" else []
        self._used.append([*(self._named(text) if kind != "note" else ()), *people, usual][0])
        return self._used[-1]

    def for_scene(self, text: str, seen: list[Figure]) -> list[Figure]:
        """Two of the least `seen`, for choice those that are named, and a place that is new.

        People and creatures take turns to lead, so that no scene is like the last.
        """
        named = self._named(text)
        ranked = sorted(
            self._billed,
            key=lambda one: (seen.count(one), one not in named, one["icon"] in self._on_cover),
        )
        people = [one for one in ranked if one["person"]]
        beasts = [one for one in ranked if is_beast(one) and coloring(one["icon"]).pose in "sab"]
        places = [one for one in [*ranked, self._emblem] if kind_of(one) == "place"]
        place = [one for one in places if one not in seen][:1]
        had_people = any(one["person"] for one in seen[-3:])
        if beasts and (not people or (had_people and beasts[0] not in seen)):
            return [*beasts[:2], *place]
        if people:
            partners = [*people[1:2], *(one for one in beasts if kind_of(one) != "giant")]
            return [people[0], *sorted(partners, key=seen.count)[:1], *place]
        return (place or ranked or [self._emblem])[:1]

    def _named(self, text: str) -> list[Figure]:
        return [figure for name, figure in self._cast.items() if name in text]

    def _pieces_in(self, text: str) -> list[Figure]:
        """The pictures of the tokens and dice that it speaks of, the most often first."""
        counts = {
            name: len(re.findall(rf"(?i)\b{re.escape(name)}s?\b", text)) for name in self._pieces
        }
        names = sorted(filter(counts.get, counts), key=lambda name: -counts[name])
        return [self._pieces[name] for name in names]


def _pieces(game: Game, era: str) -> dict[str, Figure]:
    """A picture for each token's name, and for each die's from the first face that has one."""
    stand_ins = StandIns(era=era)
    names = {
        card.name: [card.name] for pile in game.tokens.values() for card in pile.cards[:_TOKENS]
    }
    names |= {
        name: [str(face.fields["text"]) for face in game.die_faces(name)] for name in game.dice
    }
    icons = {
        name: [icon for word in words if (icon := stand_ins.icon(word, "")) in drawn_icons()]
        for name, words in names.items()
    }
    return {name: _figure(found[0]) for name, found in icons.items() if found and name.isalpha()}


def _figure(icon: str, name: str = "", person: str = "") -> Figure:
    """A Black Hound is black, as on its card."""
    return {"icon": icon, "coat": coat_for(name), "person": person}
