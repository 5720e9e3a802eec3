"""What the rules can point at: cards, tokens, boards and die faces."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from pnp.components.cards import card_pieces
from pnp.components.die_faces import die_faces
from pnp.diagnostics import Hint, Problem, Report, suggest
from pnp.expressions.names import Names, Record, Unknown, printable
from pnp.geometry.plane import offset
from pnp.model.artwork import Artwork
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.game import Game
from pnp.model.looks import PLAIN
from pnp.model.piece import Face, Mark
from pnp.model.roles import FLASHCARD
from pnp.render.renderer import Renderer
from pnp.rulebook.dice import die_solid, plain_die
from pnp.rulebook.plates import TEMPLATE, PicturedFace, Plate
from pnp.scope.pile import record

_PLAIN_DIE = re.compile("d6(?:/([1-6]))?")
_LARGEST_COUNTER = 35  # mm; a larger token is a tile


class Exhibit(NamedTuple):
    component: str
    card: Card
    front: PicturedFace
    back: PicturedFace | None
    copies: int

    @property
    def key(self) -> tuple[str, str]:
        return self.component, self.card.id


class Catalog:
    def __init__(self, game: Game, names: Names) -> None:
        self._game, self._names = game, names
        self._entries: dict[str, dict[str, Exhibit]] = {}
        self._solids: dict[tuple[str, int], Plate] = {}
        self.offered: set[tuple[str, str]] = set()  # cards from which the rules deal face up
        # A record does not say whose it is. Each is held here, so that its `id()` stays its own.
        self._owners: dict[int, tuple[str, Record]] = {}
        for name in game.piles:
            self._owners |= {id(row): (name, row) for row in names[game.section_of(name)][name]}
        for name in game.dice:
            self._owners |= {id(row): (name, row) for row in names["dice"][name]["faces"]}
        for name in game.lists:
            piles = [pile for pile, card in game.listed_cards(name) if card.copies]
            rows = zip(piles, names["lists"][name], strict=True)
            self._owners |= {id(row): (pile, row) for pile, row in rows}

    def component(self, name: str) -> list[Exhibit]:
        """Its cards that have copies, or its different faces."""
        entries = [entry for entry in self._all(name).values() if entry.copies]
        if name not in self._game.dice or len(entries) == 4:  # a d4's face shows three results
            return entries
        return list({repr(entry.card.fields): entry for entry in entries}.values())

    def record(self, reference: Any) -> Record:
        entry = self._card(str(printable(reference)))
        row = record(entry.card, self._names, Columns(self._game.piles[entry.component].cards))
        self._owners[id(row)] = entry.component, row
        return row

    def select(self, wanted: Any) -> list[Exhibit]:
        """Raises Problem for a name that nothing has."""
        game = self._game
        if isinstance(wanted, Unknown):
            raise wanted.problem()
        if isinstance(wanted, Record) and id(wanted) in self._owners:
            entry = self._all(self._owners[id(wanted)][0])[wanted.id]
            return [entry._replace(copies=wanted.copies)]
        if isinstance(wanted, dict) and wanted.get("name") in game.dice:
            return self.component(wanted["name"])
        if not isinstance(wanted, str | dict) and hasattr(wanted, "__iter__"):
            return [entry for item in wanted for entry in self.select(item)]
        text = str(printable(wanted))
        if text in game.piles or text in game.dice:
            return self.component(text)
        if text in game.lists:
            return self.select(self._names["lists"][text])
        die, _, number = text.rpartition("/")
        if die not in game.dice:
            return [self._card(text)]
        faces = self._all(die)
        if f"face-{number}" not in faces:
            hint = f"Its faces are numbered 1 to {len(faces)}, in the order written."
            raise Problem("unknown-reference", f'the die "{die}" has no face "{number}"', hint)
        return [faces[f"face-{number}"]]

    def pieces(self, wanted: Any) -> list[Exhibit]:
        """As `select`, but a die is one piece, and "d6" an ordinary die unless the game has one."""
        game = self._game
        if not isinstance(wanted, str):
            entries = self.select(wanted)
            return entries[:1] if isinstance(wanted, dict) and "faces" in wanted else entries
        is_taken = "d6" in {*game.dice, *game.piles, *game.lists}
        match = _PLAIN_DIE.fullmatch(wanted)
        if match and not is_taken and not game.find_card(wanted, *game.piles):
            card = Card(f"face-{match[1] or 5}", {"value": match[1] or "d6", "text": ""})
            return [Exhibit("", card, plain_die(game, 0).layers[-1].shown, None, 1)]
        return self.select(wanted)[: 1 if wanted in game.dice else None]

    def is_die(self, entry: Exhibit) -> bool:
        return entry.component not in self._game.piles

    def blank(self, entry: Exhibit) -> PicturedFace:
        """A card of this one's shape that gives nothing away: bare paper, if it has no back."""
        outline, theme = entry.front.face.outline, self._game.theme
        if not entry.back:
            paper = Mark(outline.points, closed=True, stroke=None, fill="#fff")
            return entry.front._replace(face=Face(outline, parts=(paper,)))
        if self._game.palette.name not in PLAIN:
            face = Face(outline, TEMPLATE, 0, 0, "rulebook", side="secret", names={"unit": 1})
            return entry.front._replace(face=face)
        ground = "#fff" if self._game.printing.low_ink else theme.color
        parts = (
            Mark(outline.points, closed=True, stroke=None, fill=ground),
            Mark(
                offset(outline.points, -outline.width / 16),
                closed=True,
                stroke=theme.accent,
                width=0.8,
            ),
        )
        return entry.front._replace(face=Face(outline, parts=parts))

    def is_card(self, entry: Exhibit) -> bool:
        return entry.component in self._game.decks

    def is_open_token(self, entry: Exhibit) -> bool:
        """Whether it is a small token with no back to lie under, or one that repeats its front."""
        pile = self._game.tokens.get(entry.component)
        if pile is None or entry.front.face.outline.width > _LARGEST_COUNTER:
            return False
        fields = entry.card.fields.items()
        has_own_back = any(key.startswith("back") and value != "" for key, value in fields)
        return not entry.back or (pile.back == pile.front == "token" and not has_own_back)

    def has_answer_behind(self, entry: Exhibit) -> bool:
        deck = self._game.decks.get(entry.component)
        if not (deck and deck.is_spoiler(entry.card)):
            return False
        return deck.back == FLASHCARD or deck.has_own_back(entry.card)

    def without_spoilers(self, entries: list[Exhibit], least: int = 1) -> list[Exhibit]:
        """For when the rules ask for any few of these. All of them, if too few would be left."""
        decks = self._game.decks
        safe = [
            e for e in entries if not (self.is_card(e) and decks[e.component].is_spoiler(e.card))
        ]
        return safe if len(safe) >= least else entries

    def solid(self, entry: Exhibit) -> Plate:
        """The die that has this face, showing it."""
        game, face = self._game, int(entry.card.id.removeprefix("face-")) - 1
        if (name := entry.component, face) not in self._solids:
            self._solids[name, face] = (
                die_solid(game, name, face) if name else plain_die(game, face)
            )
        return self._solids[name, face]

    def _card(self, reference: str) -> Exhibit:
        game = self._game
        pile, _, rest = reference.partition("/")
        piles, name = ([pile], rest) if rest and pile in game.piles else ([*game.piles], reference)
        found = [match for one in piles if (match := game.find_card(name, one))]
        if len(found) > 1:
            message = f'"{name}" is in both "{found[0][0]}" and "{found[1][0]}"'
            raise Problem("unknown-reference", message, f'Write "{found[0][0]}/{name}".')
        if not found:
            known = [card.name for one in piles for card in game.piles[one].cards]
            hint = suggest(name, [*known, *game.piles, *game.dice])
            hint = hint or Hint("Was it renamed? `pnp list` shows every card.", "Was it renamed?")
            raise Problem("unknown-reference", f'there is no card "{reference}"', hint)
        return self._all(found[0][0])[found[0][1].id]

    def _all(self, name: str) -> dict[str, Exhibit]:
        game = self._game
        if name not in self._entries:
            if name in game.dice:
                pairs = zip(game.die_faces(name), die_faces(game, name), strict=True)
                entries = [Exhibit(name, card, PicturedFace(face), None, 1) for card, face in pairs]
            else:
                entries = [
                    Exhibit(
                        name,
                        card,
                        PicturedFace(piece.front, piece.corner_radius),
                        PicturedFace(piece.back, piece.corner_radius) if piece.back else None,
                        card.copies,
                    )
                    for card, piece in zip(
                        game.piles[name].cards, card_pieces(game, name), strict=True
                    )
                ]
            self._entries[name] = {entry.card.id: entry for entry in entries}
        return self._entries[name]


class SharedArtworks:
    """The faces that the rules picture, each drawn once for all the forms."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.catalog = renderer, Catalog(renderer.game, renderer.names)
        self.report = Report()  # about the faces
        self._asked: set[Face] = set()
        self._drawn: dict[Face, Artwork] = {}
        self._alike: dict[object, Face] = {}

    def of(self, faces: Iterable[Face]) -> dict[Face, Artwork]:
        """Of each face and sub-face that could be drawn."""
        wanted = list(dict.fromkeys(one for whole in faces for one in whole.drawn()))
        if new := [face for face in wanted if face not in self._asked]:
            self._asked.update(new)
            self._drawn |= self.renderer.render(new, self.report)
        return {face: self._drawn[face] for face in wanted if face in self._drawn}

    def one(self, face: Face) -> Artwork | None:
        return self.of([face]).get(face)

    def fits(self, face: Face) -> bool:
        """Whether it can be drawn with all its words. Nothing is reported."""
        report = Report()
        drawn = self.renderer.render([face], report).get(face)
        return bool(drawn and not report.has_errors) and not any(
            block.overflows for block in (drawn.measurements.blocks if drawn else ())
        )

    def alike(self, face: Face) -> Face:
        """This cover or ornament, or the like of it that another form has."""
        key = face.component, face.template, face.side, face.outline, face.bleed
        return self._alike.setdefault(key, face)
