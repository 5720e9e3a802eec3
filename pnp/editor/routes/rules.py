"""Starting a rulebook, and what its text can point at."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import TypedDict

from pnp.diagnostics import GameError, Problem
from pnp.editing.file import Change
from pnp.editing.trees import tree_text
from pnp.editor.api import Request, Write, Written, route
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.model.game import COMPONENTS
from pnp.scope.names import component_title, title_of

# It has no prompts, which might be printed: the page draws those under each empty heading.
_OPENING = "# {{ game.title }}\n\n\n\n"
_COMPONENTS = "## Components\n\n{{ components(%s) }}\n\n"
_CHAPTERS = "## Set-up\n\n\n\n## Your turn\n\n\n\n## Winning\n\n"
_LISTED = ("type", "cost", "text")


class Subject(TypedDict):
    """A card or a die's face. `reference` is how the rules name it, and nothing else."""

    id: str
    name: str
    reference: str


class Subjects(TypedDict):
    """Those of a deck, a set of tokens, a board or a die. Each field has its heading.

    `usual` are the fields that hold a card's type, cost and text.
    """

    name: str
    section: str
    title: str
    cards: list[Subject]
    fields: dict[str, str]
    usual: list[str]


@route
def add_rules(game: OpenGame, asked: Write) -> Written:
    """A rules.md that is in the folder is used as it is."""
    settings, file = game.read_settings(), game.store.read("rules.md")
    tree = tree_text(settings.name, settings.text)
    if tree.get(("rulebook",)):
        raise Problem("duplicate-key", "the game has a rulebook already")
    has_pieces = any(tree.get((key,)) for key in ("decks", "tokens", "boards", "dice"))
    listed = _COMPONENTS % ""
    with suppress(Problem, GameError):
        if game.faces.call(_has_no_backs):
            listed = _COMPONENTS % "fronts=true"
    new = (_OPENING + listed * has_pieces + _CHAPTERS).encode()
    kept = Change(file.name, file.digest, file.data if file.digest else new)
    game.write(asked, [settings.with_text(tree.set(("rulebook",), file.name).text), kept])
    return Written(name=file.name)


@route
def rule_subjects(game: OpenGame, _asked: Request) -> list[Subjects]:
    return game.faces.call(_subjects)


def _has_no_backs(worker: FaceWorker) -> bool:
    """Face down, such decks would be pictured as bare paper."""
    decks = worker.loaded().game.decks.values()
    return bool(decks) and not any(deck.back_of(card) for deck in decks for card in deck.cards)


def _subjects(worker: FaceWorker) -> list[Subjects]:
    game = worker.loaded().game
    cards = [card for deck in game.piles.values() for card in deck.cards]
    taken = Counter(word for card in cards for word in {card.name, card.id})
    taken.update(name for section in COMPONENTS for name in getattr(game, section))
    found = []
    for name in (*game.piles, *game.dice):
        if deck := game.piles.get(name):
            own = [
                Subject(id=card.id, name=card.name, reference=card.name)
                if taken[card.name] == 1 and "/" not in card.name
                else Subject(id=card.id, name=card.name, reference=f"{name}/{card.id}")
                for card in deck.cards
            ]
            keys = dict.fromkeys(key for card in deck.cards for key in card.fields)
            fields = {key: deck.labels.get(key) or title_of(key, "") for key in keys}
            usual = [key for key in keys if deck.usual_names.get(key, key) in _LISTED]
        else:
            faces = enumerate(game.die_faces(name), 1)
            own = [Subject(id=c.id, name=f"Face {n}", reference=f"{name}/{n}") for n, c in faces]
            fields, usual = {}, []
        section, title = game.section_of(name), component_title(game, name)
        found.append(
            Subjects(name=name, section=section, title=title, cards=own, fields=fields, usual=usual)
        )
    return found
