"""All that a finished copy of the game has, and where each thing was printed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.assembly.jobs import PrintJob, ranges
from pnp.diagnostics import plural
from pnp.model.game import Game
from pnp.model.piece import Piece, Sheet
from pnp.rulebook.words import key_in_words
from pnp.scope.names import component_title


class Entry(NamedTuple):
    what: str
    where: str


def checklist(
    game: Game, sheets: Mapping[str, Sequence[Sheet]], jobs: Sequence[PrintJob]
) -> Iterator[Entry]:
    for name, pages in sheets.items():
        pieces: dict[str, dict[Piece, None]] = {}
        numbers: dict[str, set[int]] = {}
        for page in pages:
            for piece in filter(None, (one.piece for one in page.placements)):
                pieces.setdefault(piece.component, {})[piece] = None
                numbers.setdefault(piece.component, set()).add(page.number)
        for key in (key for key in (*game.piles, *game.dice, *game.boxes) if key in pieces):
            noun = "sheet" if len(numbers[key]) == 1 else "sheets"
            yield Entry(
                _what(game, key, list(pieces[key])), f"{name}, {noun} {ranges(numbers[key])}"
            )
    for job in jobs:
        if not job.spare and (form := job.file.removesuffix(".pdf")) not in sheets:
            yield Entry("The rules", form)
    for key, count in game.supplies.items():
        if count:
            yield Entry(f"{count} × {key_in_words(game, key)}", "not printed: bring your own")


def _what(game: Game, key: str, pieces: Sequence[Piece]) -> str:
    if box := game.boxes.get(key):
        kind = "tuck box" if box.style == "tuck" else "two-piece box"
        amount = plural(box.copies, kind, f"{kind}es")
        return f"{box.title}: {amount}" if box.title else amount
    if die := game.dice.get(key):
        amount = plural(die.copies, "die", "dice")
    elif (pile := game.piles[key]).shape == "dial":
        amount = plural(sum(piece.copies for piece in pieces) // 2, "dial")
    elif key in game.boards:
        return f"{sum(piece.copies for piece in pieces)} × {component_title(game, key)}"
    else:
        noun = pile.shape if pile.shape in ("standee", "divider") else pieces[0].kind
        amount = plural(sum(piece.copies for piece in pieces), noun)
    return f"{component_title(game, key)}: {amount}"
