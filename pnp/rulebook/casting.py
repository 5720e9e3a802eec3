"""Which figure a look paints beside a heading, in a box or in a scene."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from pnp.art.choosing.sizes import is_stormy
from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.standins import kind_of as kind_of_noun
from pnp.art.staging import fills_a_stage, is_beast, kind_of, staged
from pnp.art.subjects.colorings import coloring, drawn_icons
from pnp.assets.icons import SHORT_NAMES
from pnp.model.game import Game
from pnp.scope.covers import cast, cover_cast

Figure = dict[str, str]  # its `icon`, `coat` and `person`, for a template

_CARDS_SEARCHED, _TOKENS = 60, 8  # of a deck, and of a pile
_MOST_TIMES = 2  # that a figure is painted in one book, with its covers
_COVER_STAGE = 54, 44  # mm, about, which decides how many of the cast a cover shows
_ON_A_CARD = 0.6  # what a pictured card counts for, beside a painting, in choosing who is next
# A scene's height over its width: for busts, for a figure too large to repeat, and for one alone.
_LOW, _LARGE, _TALL = 0.36, 0.6, 0.78
_GRIM = ("pyre", "gibbet", "twister", "eruption", "shipwreck")
_BY_SIZE = ("giant", "person", "middling", "small")
BACKS: Figure = {"icon": "poker-hand", "coat": "", "person": ""}  # the game's own, if it has any
_ENDS_THE_GAME = re.compile(r"(?i)[^.]*\bgame (?:ends|is over)\b")  # in a chapter's first sentence
# By a box's kind or a heading's English words: an icon for a look of long ago, and for the rest.
_BOXES = {
    "example": ("scroll-unfurled", "magnifying-glass"),
    "tip": ("candle-light", "light-bulb"),
    "note": ("quill-ink", "bookmarklet"),
}
_HEADINGS = {
    r"components?|contents?|box|pieces|materials?|need": ("locked-chest", "wooden-crate"),
    r"set[ -]?up|setting \w+|prepar\w+|before|getting": ("direction-signs", "direction-signs"),
    r"end(?:ing|game)?|win(?:s|ning|ner)?|victory|scor(?:es?|ing)|points": ("trophy", "trophy"),
    r"goal|aim|object(?:ive)?": ("archery-target", "archery-target"),
    r"two|solo|variants?|teams?|advanced": ("chess-knight", "chess-knight"),
    r"(?:combat|fight|battl|attack|duel|contest|challeng|conflict|clash|raid|skirmish)\w*|wars?": (
        "crossed-swords",
        "punch-blast",
    ),
    r"market|trad(?:e|ing)|buying|selling|hiring|auctions?|bidding": ("scales", "coins"),
    r"mov(?:e|ing|ement)|travel\w*|explor\w+|journeys?": ("compass", "compass"),
    r"overview|introduction|story|about": ("scroll-unfurled", "open-book"),
    r"glossary|reference|questions|faq|notes|keywords|credits|ties": ("open-book", "open-book"),
    r"turns?|rounds?|phases?|play(?:ing)?": ("hourglass", "hourglass"),
    r"cards?|decks?|hands?": (BACKS["icon"], BACKS["icon"]),
    r"reading|anatomy": ("magnifying-glass", "magnifying-glass"),
    r"di(?:c)?e|roll\w*": ("rolling-dices", "rolling-dices"),
}
_NEUTRAL = (("scroll-unfurled", "quill-ink"), ("open-book", "bookmarklet"))


class Casting:
    """It paints no card's figure more than twice in a book, and the least seen first."""

    def __init__(self, game: Game) -> None:
        self._era = game.setting.era
        self._is_modern = self._era != "past"
        self._cards = {
            card.name: _figure(
                SHORT_NAMES.get(icon, icon), deck.coat_of(card), deck.person_of(card)
            )
            for deck in game.decks.values()
            for card in deck.cards[:_CARDS_SEARCHED]
            if card.copies and not deck.is_spoiler(card)
            if (icon := str(deck.for_front(card).fields.get("icon") or "").strip("{} ").casefold())
        }
        self._people = {name: one for name, one in self._cards.items() if one["person"]}
        things = {name: icon for name, icon in cast(game).items() if name not in self._people}
        coats = {name: one["coat"] for name, one in self._cards.items()}
        self._cast = self._people | {
            name: _figure(icon, coats.get(name, "")) for name, icon in things.items()
        }
        troupe = cover_cast(game)()
        self._billed: list[Figure] = [*troupe["people"], *troupe["creatures"], *troupe["things"]]
        self._pieces = _pieces(game, self._era)
        self._emblem = _figure(game.palette.icon)
        self._painted = Counter(map(_who, staged(troupe["cast"], *_COVER_STAGE)))
        self._on_cards: Counter[str] = Counter()
        self._at_chapters: Counter[str] = Counter()
        self._on_page: set[str] = set()

    @property
    def has_fresh_figures(self) -> bool:
        return any(one["person"] or is_beast(one) for one in self._ranked(self._billed, ""))

    def note_cards(self, names: Iterable[str]) -> None:
        """These cards are pictured in the book."""
        self._on_cards.update(_who(self._cards[name]) for name in names if name in self._cards)

    def turn_to_page(self, figures: Iterable[Figure], cards: Iterable[str]) -> None:
        """These are in sight of the page that is being filled, so no scene of it shows them."""
        shown = [*figures, *(self._cards.get(name) for name in cards)]
        self._on_page = {_who(one) for one in shown if one}

    def name_of(self, figure: Figure, names: Iterable[str]) -> str:
        """The one of these cards that has this figure, or a blank."""
        own = (
            n for n in names if figure and n in self._cards and _who(self._cards[n]) == _who(figure)
        )
        return next(own, "")

    def for_chapter(self, title: str, text: str) -> Figure:
        """What its title names or is about; or else the game's emblem, or a neutral thing."""
        usual = [
            _figure(icons[self._is_modern])
            for words, icons in _HEADINGS.items()
            if re.search(rf"(?i)\b(?:{words})\b", title)
        ]
        ending = [_figure("trophy")] if _ENDS_THE_GAME.match(text) else []
        named = [*self._ranked(self._named(title), ""), *self._pieces_in(title)]
        fitting = [*ending, *named, *usual] or self._pictures_of(title)
        offers = fitting or [self._emblem, *map(_figure, _NEUTRAL[self._is_modern])]
        chosen = min(offers, key=lambda one: self._at_chapters[_who(one)])
        self._at_chapters[_who(chosen)] += 1
        return self._paint([chosen])[0]

    def for_box(self, kind: str, text: str) -> Figure:
        """A card that an example or a tip names; or else for a tip a person, who gives it."""
        usual = _figure(_BOXES[kind][self._is_modern] if kind in _BOXES else "")
        named = self._ranked(self._named(text), "") if kind != "note" else []
        people = self._ranked(self._people.values(), "") if kind == "tip" else []
        return self._paint([*named, *people, usual][:1])[0]

    def for_quotation(self, names: Iterable[str]) -> Figure:
        """The figure of one of these cards, or none. A place would be too small to read."""
        billed = {_who(one) for one in [*self._billed, *self._cast.values()]}
        figures = [self._cards[name] for name in names if name in self._cards]
        figures = [one for one in figures if _who(one) in billed and kind_of(one) != "place"]
        ranked = sorted(self._ranked(figures, ""), key=lambda one: not one["person"])
        return self._paint(ranked[:1])[0] if ranked else {}

    def for_scene(self, text: str, shape: float) -> list[Figure]:
        """Who fills a scene whose height is `shape` times its width, the largest first."""
        ranked = self._ranked(self._billed, text)
        living = [
            one
            for one in ranked
            if one["person"] or (is_beast(one) and coloring(one["icon"]).pose in "sab")
        ]
        people = [one for one in living if one["person"]]
        place = [
            one for one in self._ranked([*ranked, self._emblem], "") if _is_peaceful_place(one)
        ]
        if shape < _LOW and people:
            return self._paint(people[:2])
        if shape > _TALL:
            living = [one for one in living if one["person"] or fills_a_stage(one)][:1] or living
        living = sorted(living[:2], key=lambda one: _BY_SIZE.index(kind_of(one)))
        if shape > _LARGE:
            self._paint(living[:1])  # so that it is not painted again
        self._paint(place[:1])  # nor is a place, which would make two scenes alike
        return self._paint([*living, *place[:1]] or ranked[:1])

    def _ranked(self, figures: Iterable[Figure], text: str) -> list[Figure]:
        """Those that may be painted again: the least seen first, and then those that are named."""
        named, painted = {*map(_who, self._named(text))}, self._painted

        def seen(one: Figure) -> float:
            who = _who(one)
            return painted[who] + _ON_A_CARD * self._on_cards[who] - 0.1 * (who in named)

        fresh = (one for one in figures if painted[_who(one)] < _MOST_TIMES)
        return sorted((one for one in fresh if _who(one) not in self._on_page), key=seen)

    def _paint(self, figures: list[Figure]) -> list[Figure]:
        self._painted.update(map(_who, figures))
        return figures

    def _named(self, text: str) -> list[Figure]:
        return [figure for name, figure in self._cast.items() if name in text]

    def _pictures_of(self, title: str) -> list[Figure]:
        """The picture of its noun, if it is a drawing or an icon of that very name."""
        icon, words = StandIns(era=self._era).icon(title, ""), re.findall(r"\w+", title.casefold())
        is_named = icon.rpartition("-")[2] in {word.removesuffix("s") for word in words}
        nouns = (word for word in words if kind_of_noun(word) != "guess")
        own = (StandIns(era=self._era).icon(noun, "") for noun in nouns)
        return [_figure(icon)] if is_named or (icon in drawn_icons() and icon in own) else []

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


def _is_peaceful_place(figure: Figure) -> bool:
    """People smile in a scene, so its place is not one that is burning, ruined or grim."""
    is_grim = figure["coat"] or figure["icon"] in _GRIM or is_stormy(figure["icon"])
    return kind_of(figure) == "place" and not is_grim


def _who(figure: Figure) -> str:
    """The same for one person, whatever they hold."""
    return figure["person"].partition(",")[0] or figure["icon"]


def _figure(icon: str, coat: str = "", person: str = "") -> Figure:
    return {"icon": icon, "coat": coat, "person": person}
