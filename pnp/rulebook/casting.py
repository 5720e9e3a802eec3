"""Which figure a look paints beside a heading or in a box, and which card's picture is next."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import compress

from pnp.art.choosing.roles import traits_of
from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.standins import kind_of as kind_of_noun
from pnp.art.staging import is_beast
from pnp.art.subjects.colorings import drawn_icons
from pnp.model.game import Game
from pnp.rulebook.vignettes import Figure, card_pictures, type_of
from pnp.rulebook.words import mentions
from pnp.scope.cover_figures import figure as figure_of
from pnp.scope.cover_figures import is_a_subject, menace
from pnp.scope.covers import cast

_TOKENS = 8  # of a pile
_MOST_TIMES = 2  # that a figure is painted in one book
_ON_A_CARD = 0.6  # what a pictured card counts for, beside a painting, in choosing who is next
_HEAD_STARTS = 0.9, 0.4, 0.3  # in paintings: if the text names it, or its type, or it is alive
_UNFRIENDLY = "sly sinister angry mad jealous greedy drunk weeping sleepy scared haunted"  # moods
_AIMED = ("pistol", "flintlock", "blaster", "rifle", "bow")  # at whoever is in the next picture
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
        self.pictures = card_pictures(game)
        named = cast(game)
        self._cast = {
            name: one for name, one in self.pictures.items() if one["person"] or name in named
        }
        self._pieces = _pieces(game, self._era)
        self._emblem = figure_of(game.palette.icon)
        self._painted: Counter[str] = Counter()
        self._on_cards: Counter[str] = Counter()
        self._at_chapters: Counter[str] = Counter()
        self._on_page: set[str] = set()
        cards = (card for deck in game.decks.values() for card in deck.cards)
        self._types = {type_of(card) for card in cards}
        self._chapter_types: set[str] = set()  # that the heading of the open chapter names

    def note_cards(self, names: Iterable[str]) -> None:
        """These cards are pictured in the book."""
        self._on_cards.update(_who(self.pictures[one]) for one in names if one in self.pictures)

    def turn_to_page(self, figures: Iterable[Figure], cards: Iterable[str]) -> None:
        """These are in sight of the page that is being filled, so no vignette shows them."""
        shown = [*figures, *map(self.pictures.get, cards)]
        self._on_page = {_who(one) for one in shown if one}

    def turn_to_chapter(self, title: str) -> None:
        """If its title names types, any other card would be taken for one of those."""
        self._chapter_types = {kind for kind in self._types if mentions(title, kind)}

    @property
    def is_about_a_type(self) -> bool:
        return bool(self._chapter_types)

    def for_chapter(self, title: str, text: str) -> Figure:
        """What its title names or is about; or else the game's emblem, or a neutral thing."""
        usual = [
            figure_of(icons[self._is_modern])
            for words, icons in _HEADINGS.items()
            if re.search(rf"(?i)\b(?:{words})\b", title)
        ]
        ending = [figure_of("trophy")] if _ENDS_THE_GAME.match(text) else []
        named = [*self._ranked(self._named(title)), *self._pieces_in(title)]
        fitting = [*ending, *named, *usual] or self._pictures_of(title)
        offers = fitting or [self._emblem, *map(figure_of, _NEUTRAL[self._is_modern])]
        chosen = min(offers, key=lambda one: self._at_chapters[_who(one)])
        self._at_chapters[_who(chosen)] += 1
        return self.paint(chosen)

    def for_box(self, kind: str, text: str) -> Figure:
        """A card that an example or a tip names, or else for a tip a friend, with empty hands."""
        usual = figure_of(_BOXES[kind][self._is_modern] if kind in _BOXES else "")
        named = self._ranked(self._named(text)) if kind == "example" else []
        if kind == "tip":
            people = self._ranked(one for one in self._cast.values() if one["person"])
            friends = (one for one in people if _is_friendly(one) and self._suits_chapter(one))
            named = [*self._spoken_of(text), *friends]
        chosen = self.paint([*named, usual][0])
        is_host = kind == "tip" and chosen["person"] and _is_friendly(chosen)
        bearing = ", poised, welcoming" if is_host else ""
        person = chosen["person"] and f"{chosen['person']}{bearing}, holding nothing"
        return chosen | {"person": person}

    def for_vignettes(
        self, names: Iterable[str], text: str, beside: Iterable[str] = ()
    ) -> list[str]:
        """Those of these cards whose drawings may be shown, one of each, the fittest first.

        None looks like a card that they stand `beside`.
        """
        taken = {_who(self.pictures[name]) for name in beside}
        fresh = {name: one for name, one in self.pictures.items() if _who(one) not in taken}
        drawn = (name for name in names if name in fresh and self._suits_chapter(fresh[name]))
        by_figure = {_who(one): name for name in drawn if _stands_alone(one := self.pictures[name])}

        def head_start(one: Figure) -> float:
            is_named = by_figure[_who(one)] in text
            is_of_named_type = bool(one["type"]) and one["type"] in text.casefold()
            merits = (is_named, is_of_named_type, bool(one["person"]) or is_beast(one))
            return sum(compress(_HEAD_STARTS, merits))

        ranked = self._ranked((self.pictures[name] for name in by_figure.values()), head_start)
        return [by_figure[_who(one)] for one in ranked]

    def paint(self, figure: Figure) -> Figure:
        self._painted[_who(figure)] += 1
        return figure

    def _ranked(
        self, figures: Iterable[Figure], head_start: Callable[[Figure], float] = lambda _: 0
    ) -> list[Figure]:
        """Those that may be painted again, the least seen first."""

        def seen(one: Figure) -> float:
            who = _who(one)
            return self._painted[who] + _ON_A_CARD * self._on_cards[who] - head_start(one)

        fresh = (one for one in figures if self._painted[_who(one)] < _MOST_TIMES)
        return sorted((one for one in fresh if _who(one) not in self._on_page), key=seen)

    def _named(self, text: str) -> list[Figure]:
        return [figure for name, figure in self._cast.items() if name in text]

    def _suits_chapter(self, figure: Figure) -> bool:
        return not self._chapter_types or figure["type"] in self._chapter_types

    def _spoken_of(self, text: str) -> list[Figure]:
        """The cards that it names, in order. "The Canary" will do if only one name ends so."""
        endings = Counter(name.rpartition(" ")[2] for name in self.pictures)
        places = {}
        for name in self.pictures:
            last = name.rpartition(" ")[2]
            is_its_own = endings[last] == 1 and last.istitle() and last not in self._pieces
            short = [f"The {last}", f"the {last}"]
            forms = [name, *short] if is_its_own and last.casefold() not in self._types else [name]
            before = r"\b" if " " in name else r"(?<=[\w,’] )"  # a sentence's first word is no name
            pattern = rf"{before}(?:{'|'.join(map(re.escape, forms))})\b(?! [A-Z])"
            if any(map(str.isalpha, name)) and (found := re.search(pattern, text)):
                places[name] = found.start()
        return [self.pictures[name] for name in sorted(places, key=places.__getitem__)]

    def _pictures_of(self, title: str) -> list[Figure]:
        """The picture of its noun, if it is a drawing or an icon of that very name."""
        icon, words = StandIns(era=self._era).icon(title, ""), re.findall(r"\w+", title.casefold())
        is_named = icon.rpartition("-")[2] in {word.removesuffix("s") for word in words}
        nouns = (word for word in words if kind_of_noun(word) != "guess")
        own = (StandIns(era=self._era).icon(noun, "") for noun in nouns)
        return [figure_of(icon)] if is_named or (icon in drawn_icons() and icon in own) else []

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
    return {name: figure_of(found[0]) for name, found in icons.items() if found and name.isalpha()}


def _stands_alone(figure: Figure) -> bool:
    """Whether it is drawn well enough for a picture of its own, and aims at no neighbour."""
    if figure["person"]:
        return traits_of(figure["person"]).get("hold") not in _AIMED
    return is_a_subject(figure)


def _is_friendly(figure: Figure) -> bool:
    if not figure["person"]:
        return True
    return not menace(figure) and traits_of(figure["person"]).get("mood") not in _UNFRIENDLY.split()


def _who(figure: Figure) -> str:
    """The same for one person, whatever they hold."""
    return figure["person"].partition(",")[0] or figure["icon"]
