"""What goes on the table, before it has a place."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Literal, NamedTuple

from pnp.export.backs import blank_back
from pnp.export.job import ExportJob
from pnp.geometry.plane import Outline
from pnp.model.game import Game
from pnp.model.piece import Face, Label, Mark, Piece
from pnp.rulebook.words import key_in_words, word

RULES = "rulebook.pdf"

_MOST_STACKS = 24  # of one component; more than this are put together
_MOST_DICE, _MOST_FACES = 50, 100  # of one supply
_SMALLEST_DIE = 24  # mm across a face, so that it can be read
_DIE = Outline.rectangle(20, 20)
_DIE_COLORS = (("#fff", "#111"), ("#b22", "#fff"), ("#259", "#fff"), ("#273", "#fff"))
_SIDES = {"four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20}
_NUMBERED = re.compile(r"\bd(\d{1,4})s?\b|\b(\d{1,4}|[a-z]+)[ -]sided\b")
_PLAIN = re.compile(r"(\w+ )?(dice|die)")

Kind = Literal["deck", "token", "board", "die", "rules"]


class Stack(NamedTuple):
    """What lies in one place."""

    kind: Kind
    width: float  # mm
    height: float
    pieces: Sequence[Piece] = ()  # each with its copies, the top one first; or a die's faces

    @property
    def copies(self) -> list[Piece]:
        return [piece for piece in self.pieces for _ in range(piece.copies)]


class Group(NamedTuple):
    """Stacks of one kind that stay together, under one caption."""

    title: str
    stacks: Sequence[Stack]

    @property
    def kind(self) -> Kind:
        return self.stacks[0].kind


def select(job: ExportJob) -> list[Piece]:
    """A die as its faces, and every card with a back to hide behind."""
    chosen: list[Piece] = []
    for component, pieces in job.components.items():
        first = pieces[0]
        if first.kind == "box":
            job.leave_out(component, "a virtual table has no boxes")
        elif component in job.game.dice:
            chosen += job.die_sides(first)
        elif first.kind == "card":
            blanks = {p.outline: blank_back(p, job.game.palette.color) for p in pieces}
            chosen += [replace(p, back=p.back or blanks[p.outline]) for p in pieces]
        else:
            chosen += pieces
    return chosen


def groups(job: ExportJob) -> list[Group]:
    """For the pieces that `select` gave, the dice among the game's supplies, and the rules."""
    found: list[Group] = []
    for component, pieces in job.components.items():
        title = job.title(component)
        if component in job.game.dice:
            found.append(Group(title, [_stack("die", pieces)] * pieces[0].copies))
        else:
            found += _of_flat(title, pieces)
    found += _supplied_dice(job.game)
    if RULES in job.rulebook:
        pages = Stack("rules", *_page_size(job.rulebook[RULES]))
        found.append(Group(word(job.game, "title"), [pages]))
    return found


def missing_supplies(game: Game) -> list[str]:
    """Those that are no dice, so are not on the table."""
    keys = (key for key, count in game.supplies.items() if count and not _sides(key, count))
    return [key_in_words(game, key) for key in keys]


def _stack(kind: Kind, pieces: Sequence[Piece]) -> Stack:
    width = max(piece.outline.width for piece in pieces)
    height = max(piece.outline.height for piece in pieces)
    zoom = max(1, _SMALLEST_DIE / width) if kind == "die" else 1
    return Stack(kind, zoom * width, zoom * height, pieces)


def _of_flat(title: str, pieces: Sequence[Piece]) -> Iterator[Group]:
    """Each board lies alone and each token on its copies, unless there are too many."""
    by_size: dict[tuple[float, float], list[Piece]] = {}
    for piece in pieces:  # a dial's two parts differ
        by_size.setdefault((piece.outline.width, piece.outline.height), []).append(piece)
    for alike in by_size.values():
        if alike[0].kind == "card" or len(alike) > _MOST_STACKS:
            stacks = [_stack("deck", alike)]
        elif alike[0].kind == "board" and sum(one.copies for one in alike) <= _MOST_STACKS:
            stacks = [
                _stack("board", [replace(p, copies=1)]) for p in _stack("board", alike).copies
            ]
        else:
            stacks = [_stack("token", [piece]) for piece in alike]
        yield Group(title, stacks)


def _sides(supply: str, count: int) -> int:
    """Of `d6`, `ten-sided dice` or `red dice`; 0 for anything else, and past the limits."""
    words = supply.casefold().replace("_", " ")
    if match := _NUMBERED.search(words):
        number = match[1] or match[2]
        sides = int(number) if number.isdecimal() else _SIDES.get(number, 0)
    else:
        sides = 6 if _PLAIN.fullmatch(words) else 0
    return sides if 2 <= sides <= _MOST_FACES and count <= _MOST_DICE else 0


def _supplied_dice(game: Game) -> Iterator[Group]:
    """Each supply has a colour of its own, so that they can be told apart."""
    colors = cycle(_DIE_COLORS)
    for key, count in game.supplies.items():
        if count and (sides := _sides(key, count)):
            ground, ink = next(colors)
            faces = [_numbered(key, number, ground, ink) for number in range(1, sides + 1)]
            yield Group(key_in_words(game, key), [_stack("die", faces)] * count)


def _numbered(supply: str, number: int, ground: str, ink: str) -> Piece:
    parts = (
        Mark(_DIE.box.points, closed=True, stroke="#555", width=0.8, fill=ground),
        Label(str(number), (10, 14.3), 36, "center", color=ink, bold=True, width=16),
    )
    return Piece("sticker", supply, str(number), str(number), Face(_DIE, parts=parts))


def _page_size(pdf: bytes) -> tuple[float, float]:
    import pikepdf

    with pikepdf.open(io.BytesIO(pdf)) as document:
        page = pikepdf.Rectangle(document.pages[0].mediabox)
        return 89 * page.width / page.height, 89  # as tall as a card: it is enlarged to be read
