"""Text that does not fit on a card's front goes on to its back, in a deck with `overflow: back`.

Fronts are drawn with less and less of the text, so that it works with any template.
"""

from __future__ import annotations

import re
from collections.abc import Generator
from dataclasses import replace
from typing import TYPE_CHECKING

from pnp.designs.bundled import LEFT_OUT
from pnp.designs.lookup import find_design
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import Diagnostic, Hint, Report
from pnp.model.artwork import Artwork, TextBlock
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face, Piece
from pnp.scope.provenance import on_face
from pnp.text import markup
from pnp.text.keywords import MARKED

if TYPE_CHECKING:
    from pnp.render.renderer import Renderer

_SHORTEST = 60  # characters: a name or a type line that overflows is a fault, not a long text
_SENTENCE_END = re.compile(r"(?<=[.!?؟।])\s+|\s*\n\s*|(?<=[。！？])(?![」』）\s])")
_WORD_END = re.compile(r"\s+|(?<=[。！？、，])(?![」』）\s])")

# It yields each piece that it wants drawn, is sent the artwork, and returns its choice.
Search = Generator[Piece, Artworks, Piece | None]


def continued(pieces: list[Piece], game: Game, renderer: Renderer) -> list[Piece]:
    """The pieces, with the two sides of each overlong card sharing its text."""
    decks = {name for name, deck in game.piles.items() if deck.overflow == "back"}
    wanted = [piece for piece in pieces if piece.component in decks]
    art = renderer.render((piece.front for piece in wanted), Report())
    searches = {
        piece: _search_backs(piece, field, game)
        for piece in wanted
        if (field := _overlong_field(piece.front, art.get(piece.front)))
    }
    chosen: dict[Piece, Piece | None] = {}
    trials: dict[Piece, Piece] = {}
    while searches:  # all take a step together, as faces are drawn quicker in batches
        art = renderer.render((face for trial in trials.values() for face in trial.faces), Report())
        for piece, search in list(searches.items()):
            try:
                trials[piece] = search.send(art) if piece in trials else next(search)
            except StopIteration as done:
                chosen[piece] = done.value
                del searches[piece]
                trials.pop(piece, None)
    return [chosen.get(piece) or piece for piece in pieces]


def back_unprinted(piece: Piece) -> Diagnostic:
    """For a piece that was continued, when the sheets have fronts only."""
    message = "its text goes on to its back, and the sheets are set to have no backs"
    hint = Hint(
        "Choose another `duplex`, or shorten the text.",
        "Print the backs, or shorten the text.",
        ("backs",),
    )
    return on_face(Diagnostic("error", "text-overflow", message, None, hint), piece.front)


def _overlong_field(face: Face, art: Artwork | None) -> str | None:
    """The longest of the card's own texts that overflow."""
    fields = face.card.fields if face.card else {}
    lengths = {
        name: len(value)
        for name, value in fields.items()
        if isinstance(value, str)
        and len(value) >= _SHORTEST
        and any(block.overflows for block in _blocks(art, name))
    }
    return max(lengths, key=lengths.__getitem__, default=None)


def _search_backs(piece: Piece, field: str, game: Game) -> Search:
    """A card goes on in its look, unless its deck names a template or the look is too small."""
    deck, front = game.piles[piece.component], piece.front
    assert front.card is not None
    look = front.template or ""
    is_look = (
        takes_usual_fields(look, game.files) and find_design(look, game.files).kind == "layout"
    )
    if is_look and "overflow_back" not in deck.model_fields_set:
        left_out = frozenset({"image", *front.card.fields}) - {"name", "type", field}
        back = replace(
            front, side="back", names={**front.names, "side": "front", LEFT_OUT: left_out}
        )
        if found := (yield from _search(piece, field, back)):
            return found
    span = game.span(game.section_of(piece.component), piece.component, "overflow_back")
    back = replace(front, template=deck.overflow_back, side="back", span=span)
    return (yield from _search(piece, field, back))


def _search(piece: Piece, field: str, blank_back: Face) -> Search:
    """Cut after a sentence if both sides then fit, and otherwise after a word."""
    assert piece.front.card is not None
    text = str(piece.front.card.fields[field]).strip()
    whole = markup.plain(text)
    for ends in (_SENTENCE_END, _WORD_END):
        cuts = _cuts(text, ends)
        low, high, fitting = 0, len(cuts), None
        while low < high:
            middle = (low + high) // 2
            head, rest = text[: cuts[middle]], text[cuts[middle] :]
            if markup.plain(head) + markup.plain(rest) != whole:  # it would split an emphasis
                del cuts[middle]
                high -= 1
                continue
            trial = replace(
                piece,
                front=_with(piece.front, {field: f"{head.rstrip()}\xa0…"}),
                back=_with(blank_back, dict.fromkeys((field, "text"), f"…\xa0{rest}")),
            )
            art = yield trial
            front = _blocks(art.get(trial.front), field)
            back = _blocks(art.get(trial.faces[1]), field, "text")
            if trial.back not in art:
                return trial  # so that the fault of its template is reported
            front_fits, back_fits = (not any(b.overflows for b in side) for side in (front, back))
            if not (front and back and (front_fits or back_fits)):
                return None  # no cut would print it all, so the front's overflow stands
            if not front_fits:
                high = middle
            elif not back_fits:
                low = middle + 1
            elif front[0].size >= min(back[0].size, front[0].full_size):
                low, fitting = middle + 1, trial
            else:  # the front's type is the smaller, so the back should take more
                high, fitting = middle, fitting or trial
        if fitting:
            return fitting
    return None


def _cuts(text: str, ends: re.Pattern[str]) -> list[int]:
    """Where the text may be parted: never inside `[[First Strike]]` or `{Victory Point}`."""
    tokens = [match.span() for one in (MARKED, markup.BRACES) for match in one.finditer(text)]
    places = (match.end() for match in ends.finditer(text) if 0 < match.end() < len(text))
    return [at for at in places if not any(start < at < end for start, end in tokens)]


def _with(face: Face, fields: dict[str, str]) -> Face:
    assert face.card is not None
    return replace(face, card=replace(face.card, fields={**face.card.fields, **fields}))


def _blocks(art: Artwork | None, *fields: str) -> list[TextBlock]:
    """Those that print any of these fields."""
    paths = {(field,) for field in fields}
    return [
        block
        for block in (art.measurements.blocks if art else ())
        if any(origin.field in paths for run in block.runs for _, origin in run.origins)
    ]
