"""Words that print in the original: a whole column's, a field's label, or pnp's own."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pnp.checks.subjects import listing
from pnp.diagnostics import Diagnostic, KeyPath, quoted
from pnp.loading.headings import field_name
from pnp.loading.translations import needs_translating
from pnp.model.artwork import Artwork
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.piece import Artworks
from pnp.model.values import Translated


def untranslated_print(game: Game, artworks: Artworks) -> list[Diagnostic]:
    """One error for each field of a deck. Loading reports the gaps in a translated column."""
    lang, piles = game.origin.lang, game.piles
    labelled = set(map(field_name, game.strings))
    found: dict[tuple[str, str, bool], Diagnostic] = {}
    for face, artwork in artworks.items() if lang else ():
        deck, card = piles.get(face.component), face.card
        if not (deck and card and (deck.cards_from or deck.generate)):
            continue
        own_names = {theirs: own for own, theirs in deck.usual_names.items()}
        for path, label in _in_the_original(deck, card, artwork):
            keys = [own_names.get(key, key) for key in path if isinstance(key, str)]
            key, is_kept = keys[-1], not {*keys}.isdisjoint(map(field_name, deck.untranslated))
            if is_kept or (label and field_name(key) in labelled):
                continue
            message = f'the field "{key}" of "{face.component}" has no translation into {lang}'
            hint = f"Add a column `{key}@{lang}`"
            if label:
                message = f'the label "{label}" has no translation into {lang}'
                hint = f"Add `strings: {{{key}@{lang}: …}}` to game.yaml"
            hint += f". If it does not change, give the deck `untranslated: [{key}]`."
            span, name = card.span_of(*path), face.component
            fault = Diagnostic("error", "missing-translation", message, span, hint, name)
            found.setdefault((face.component, key, bool(label)), fault)
    return list(found.values())


def untranslated_words(game: Game) -> Iterator[Diagnostic]:
    """The words of boxes and rulebooks, once those have been made."""
    if lacking := game.origin.lacking_strings:
        lang = game.origin.lang
        words = listing(map(quoted, lacking.values()))
        message = f"no translation into {game.language} is known for {words}"
        entries = ", ".join(f"{key}@{lang}: …" if lang else f"{key}: …" for key in lacking)
        hint = f"Add `strings: {{{entries}}}` to game.yaml, with the same word if it is right."
        yield Diagnostic("warning", "missing-translation", message, game.span("strings"), hint)


def _in_the_original(deck: Deck, card: Card, artwork: Artwork) -> Iterator[tuple[KeyPath, str]]:
    """Each field whose value prints untranslated; or whose label prints, with that label."""
    values = dict(card.scalars())
    for block in artwork.measurements.blocks:
        printed = _words(block.text)
        fields = {origin.field for run in block.runs for _, origin in run.passages}
        for path in sorted(filter(None, fields), key=str):
            value = values.get(path)
            is_original = needs_translating(value) and not isinstance(value, Translated)
            if is_original and _words(str(value))[:40] in printed:
                yield path, ""
        for key in card.fields:
            label = deck.labels.get(key) or str(key).replace("_", " ").capitalize()
            is_alone = fields == {None} and printed == _words(label)
            leads = (key,) in fields and f"{label}:".casefold() in block.text.casefold()
            if needs_translating(label) and (is_alone or leads):
                yield (key,), label


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\{[^{}]*\}", " ", text).casefold()))
