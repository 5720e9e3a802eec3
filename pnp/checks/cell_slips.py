"""Cells that print as typed, though a glance at the sheet shows that they were not meant to."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from pnp.checks.field_use import kept_off, reads_field
from pnp.checks.flaws import Flaw
from pnp.checks.subjects import at_field, cards_in_play
from pnp.diagnostics import Diagnostic, Problem, Report, Severity, did_you_mean, quoted
from pnp.model.artwork import Artwork
from pnp.model.card import Card
from pnp.model.cells import Column, is_slip
from pnp.model.game import Game
from pnp.model.picture_face import is_picture
from pnp.model.values import folded, slug

_CODE = "likely-slip"
_DITTO = re.compile(r"""(["“”„〃″]|''|-"-|ditto|idem|(same|as|see|same as) above)\.?""", re.I)
_UNFINISHED = re.compile(r"(?i:todo|tbd|tbc|fixme)|\?\?")
# A word that stands as a keyword does: before its value, or as a sentence of its own.
_KEYWORD_LIKE = re.compile(
    r"(?:^|(?<=[.,;\n]))[ *]*([^\W\d_]{5,})(?=( [\dX]\b)|[ *]*(?:[.,;\n]|$))"
)
_TWO_SIGNS = re.compile(r"[+\-−–]{2}\d")
_UNITS = "%$€£×"
_KINDS, _KIND_LENGTH = 50, 30  # of the values in a column that sorts the cards into kinds


def check_cell_slips(game: Game, report: Report) -> None:
    for name, cards in cards_in_play(game).items():
        deck, reads = game.piles[name], reads_field(game, name)
        unshown = kept_off(deck)
        for key in dict.fromkeys(key for card in cards for key in card.fields):
            if key not in unshown and reads(key):
                report.extend(_in_column(game, name, key, cards))


def _in_column(game: Game, name: str, key: str, cards: Sequence[Card]) -> Iterator[Diagnostic]:
    def slip(card: Card, message: str, hint: str, severity: Severity = "error") -> Diagnostic:
        return at_field(name, card, (key,), _CODE, message, hint, severity, str(card.fields[key]))

    texts = {card: text for card in cards if isinstance(text := card.fields.get(key), str)}
    uses = Counter(texts.values())
    has_rules = game.glossary and game.piles[name].seeks_keywords_in((key,))
    column, common = (
        Column(key, (key,), cards),
        [text for text, n in uses.items() if text and n > 1],
    )
    is_sorting = len(common) <= _KINDS and 2 * len(uses) <= len(texts) + 2
    kinds = [text for text in common if is_sorting and len(text) <= _KIND_LENGTH]
    for card, text in texts.items():
        if _DITTO.fullmatch(text) and card is not cards[0]:
            hint = "Fill in the words themselves, as each card prints alone."
            yield slip(card, f"{text} stands for the cell above, but prints as it is", hint)
        elif _UNFINISHED.fullmatch(text):
            yield slip(card, f"{quoted(text)} prints as it is", "Fill it in.", "warning")
        elif uses[text] > 1 and (own := _own_picture(game, card, text)) and own not in uses:
            message = f'it has the picture "{text}" of another card, while "{own}" is unused'
            yield slip(card, message, did_you_mean(text, own))
        elif uses[text] == 1 and (
            meant := next((one for one in kinds if column.is_lone_slip(text, one)), "")
        ):
            message = f'no other card has "{text}", and {uses[meant]} have "{meant}"'
            yield slip(card, message, did_you_mean(text, meant), "warning")
        elif has_rules and (near := next(_near_keywords(game, text), None)):
            message = f'"{near[0]}" is no keyword, so it has no style and no reminder'
            yield slip(
                card, message, did_you_mean(near[0], near[1], "If it is one, add it to `also`.")
            )


def _own_picture(game: Game, card: Card, picture: str) -> str | None:
    """Another picture, that is named after the card."""
    if not is_picture(picture):
        return None
    folder, ending = posixpath.dirname(picture), posixpath.splitext(picture)[1]
    own = posixpath.join(folder, slug(card.name) + ending)
    with suppress(Problem):
        if own not in map(folded, card.fields.values()) and game.files.locate(own):
            return own
    return None


def _near_keywords(game: Game, text: str) -> Iterator[tuple[str, str]]:
    for word, value in _KEYWORD_LIKE.findall(text):
        for term in () if any(game.glossary.uses(word)) else game.glossary.terms:
            typed, form = folded(word), folded(term.forms[0])
            # With one letter in place of another, or with an ending, it is likely another word.
            is_other = len(typed) == len(form) and sorted(typed) != sorted(form)
            is_other |= typed.startswith(form) or bool(value) != bool(term.parameter)
            if is_slip(typed, form) and not is_other:
                yield word, term.forms[0]


def doubled_signs(artwork: Artwork) -> Iterator[Flaw]:
    """`+{{ card.bonus }}`, where the cell has a sign of its own."""
    for block in artwork.measurements.blocks:
        passages = (passage for run in block.runs for passage in run.passages if passage[0])
        for (before, one), (after, other) in pairwise(passages):
            signs = _TWO_SIGNS.search(before[-2:] + after[:2]) if other.field else None
            if bool(one.field) != bool(other.field) and (signs or before[-1] == after[0] in _UNITS):
                message = f"{quoted(block.text)} has the cell's sign as well as the template's"
                hint = "Take the sign out of the template, and type it in each cell that needs it."
                origin = one if one.field else other
                yield Flaw(_CODE, message, hint, "sign", origin, block.frame, is_error=True)
