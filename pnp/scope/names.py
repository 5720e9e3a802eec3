"""A Game as expressions see it: plain values only, through which no file or code is reached."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, ClassVar

from pnp.art.staging import staged
from pnp.art.theatres import theatre
from pnp.diagnostics import Problem
from pnp.expressions.names import Names, Record, names_in_use
from pnp.expressions.running import running
from pnp.expressions.traced import as_words
from pnp.geometry.cutouts import Cutout, largest_room
from pnp.geometry.plane import Outline, Rect, offset
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.game import PILES, Game
from pnp.model.piece import Face
from pnp.model.values import slug
from pnp.scope.covers import cast, cover_cast
from pnp.scope.logos import lock_up
from pnp.scope.pile import Pile, TableView, record, records, table_views, viewed
from pnp.scope.proportions import LETTER
from pnp.scope.type_colors import type_colors
from pnp.scope.usual import Usual, Wishes

_TEXTS = ("title", "subtitle", "version", "author", "time", "language", "players")
_CAST = 4  # figures that a template is offered
_ROOM_SHARES = {"circle": (0.7, 0.7), "hexagon": (0.6, 0.8)}


class DeckView(Pile):
    NAMES: ClassVar[tuple[str, ...]] = (*Pile.NAMES, "name", "title", "usual", "label")

    def __init__(
        self, name: str, title: str, columns: Columns, names: Names, usual: Usual | None = None
    ) -> None:
        self.columns = columns
        whole = Pile([record(card, names, columns) for card in columns.cards], names)
        super().__init__([row for row in whole if row.copies], names, whole)
        self.name = name
        self.title = title_of(name, title)
        self.numbers = {row.id: number for number, row in enumerate(self, 1)}
        self._usual = usual

    def usual(
        self,
        card: Any,
        letter: float = LETTER,
        large: bool = False,
        scenery: bool = True,
        corners: str = "",
    ) -> dict[str, Any]:
        names = names_in_use()
        if self._usual is None or "face" not in names or not isinstance(card, dict):
            raise Problem("expression-error", "write `deck.usual(card)`, in a card's template")
        words = Record({key: as_words(value) for key, value in card.items()})
        words.id = getattr(card, "id", "")
        letter = min(max(float(letter), 0.1), 2)
        wishes = Wishes(letter, bool(large), bool(scenery), str(corners or ""))
        return self._usual.of(words, names, wishes)

    def label(self, field: str) -> str:
        """A field's heading, as card text."""
        return self._usual.label(str(field)) if self._usual else str(field)


def component_title(game: Game, name: str) -> str:
    """Of a deck, token, board, die, box or deck list, by its key."""
    return title_of(name, getattr(game, game.section_of(name))[name].title)


def game_title(game: Game) -> str:
    return title_of(game.origin.slug, game.title)


def title_of(name: str, title: str) -> str:
    """What people call a component: its `title`, or else its key in words."""
    words = name.replace("-", " ").replace("_", " ")
    return title or words[:1].upper() + words[1:]


def game_names(game: Game) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for section in PILES:
        names[section] = {
            name: DeckView(
                name,
                deck.title,
                Columns(deck.cards, deck.usual_names),
                names,
                Usual(game, deck, title_of(name, deck.title)),
            )
            for name, deck in getattr(game, section).items()
        }
    names["lists"] = {
        name: DeckView(
            name, listed.title, Columns([card for _, card in game.listed_cards(name)]), names
        )
        for name, listed in game.lists.items()
    }
    names["dice"] = {
        name: {
            "name": name,
            "title": title_of(name, die.title),
            "faces": Pile(records(game.die_faces(name), names), names),
            "sides": len(die.faces),
            "count": die.copies,
            "copies": die.copies,
            "color": die.color,
            "size": die.size,
        }
        for name, die in game.dice.items()
    }
    if game.tables:
        names["tables"] = table_views(game.tables, names)
    if game.glossary:
        terms = (
            Card(slug(term.name), {"name": term.name, "reminder": term.reminder, "icon": term.icon})
            for term in game.glossary.terms
        )
        names["keywords"] = TableView("keywords", terms, names)
    names["game"] = {key: getattr(game, key) or "" for key in _TEXTS}
    names["game"]["theme"] = {**game.theme.model_dump(), "icon": game.theme.icon or ""}
    names["game"]["look"] = game.palette._asdict()
    names["game"]["look"]["theatre"] = theatre(game.palette.land, game.palette.season)
    names["game"]["cast"] = list(dict.fromkeys(cast(game).values()))[:_CAST]
    names["cover_cast"] = cover_cast(game)
    names["staged"] = staged
    names["lock_up"] = lock_up(game)
    names["supplies"] = dict(game.supplies)
    names["values"] = viewed(game.values, names)
    names["strings"] = game.words
    names["low_ink"] = game.printing.low_ink
    names["type_color"] = type_colors(game)
    names["odds"] = _odds(game, names)
    if game.players:
        names["players"] = game.players
    return names


def face_names(face: Face, names: Names) -> dict[str, Any]:
    """The game's names, and what a template knows of the face that it draws."""
    outline = face.outline
    own: dict[str, Any] = {
        "side": face.side,
        "face": {
            "width": outline.width,
            "height": outline.height,
            "shape": outline.shape,
            "points": outline.points,
            "holes": face.cutout.holes if face.cutout else (),
            "folds": face.cutout.folds if face.cutout else (),
            **_inside(outline, face.safe, face.cutout),
            "bleed": face.bleed,
            "safe": face.safe,
            "number": "",
            "total": "",
        },
    }
    card = face.card or Card("", {})
    columns = Columns([card])
    for section in PILES:
        if face.component in names[section]:
            deck = own["deck"] = names[section][face.component]
            number = deck.numbers.get(card.id, "")
            own["face"] |= {"number": number, "total": face.total or len(deck)}
            columns = deck.columns
    return {**names, **own, "card": record(card, names, columns, drawn=True), **face.names}


@lru_cache(maxsize=64)
def _inside(outline: Outline, safe: float, cutout: Cutout | None) -> dict[str, Any]:
    """The centre, and `room`: a large upright rectangle within the safe zone."""
    zone = offset(outline.points, -safe) or outline.points
    box = Rect.around(zone)
    if cutout and (cutout.holes or outline.shape == "polygon"):
        box = largest_room(outline.points, cutout.holes, safe)
    elif outline.shape == "triangle":
        box = Rect(box.x + box.width / 4, box.y + box.height / 2, box.width / 2, box.height / 2)
    elif outline.shape in _ROOM_SHARES:
        across, down = _ROOM_SHARES[outline.shape]
        width, height = box.width * across, box.height * down
        box = Rect(box.center[0] - width / 2, box.center[1] - height / 2, width, height)
    return {"center": outline.center, "room": {k: round(v, 3) for k, v in box._asdict().items()}}


def _odds(game: Game, names: Names) -> Callable[[str], Any]:
    """`odds(…)`, knowing the game's dice, decks and deck lists."""

    @cache
    def odds(expression: str) -> Any:
        from pnp.odds.evaluate import evaluate

        piles = {name: pile for key in (*PILES, "lists") for name, pile in names[key].items()}
        with running(names, "odds-invalid"):
            return evaluate(
                str(expression),
                {name: die.faces for name, die in game.dice.items()},
                {name: [(row, row.copies) for row in pile.whole] for name, pile in piles.items()},
            )

    return lambda expression: odds(expression)  # the cache's own methods stay out of reach
