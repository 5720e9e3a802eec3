"""Keywords that are not defined, and keywords, stars and braces that a template prints as typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from pnp.assets.icons import IconLibrary
from pnp.checks.field_use import reads_field
from pnp.checks.flaws import Flaw
from pnp.checks.subjects import at_field, cards_in_play
from pnp.diagnostics import Diagnostic, KeyPath, Report, suggest
from pnp.model.artwork import Artwork, TextBlock
from pnp.model.game import Game
from pnp.model.origin import NOWHERE, Origin
from pnp.model.piece import Face
from pnp.model.values import Translated, original
from pnp.text import markup
from pnp.text.keywords import MARKED


def check_keywords(game: Game, report: Report) -> None:
    if not (glossary := game.glossary):
        report.extend(islice(_marks_with_no_glossary(game), 1))
        return
    icons = IconLibrary(game.files, game.icons)
    for term in glossary.terms:
        with report.catching(game.origin.keyword_spans[term.name]):
            for name in filter(None, (term.icon, *markup.icon_names(term.reminder))):
                if name != term.parameter:
                    icons.find(name)
            glossary.check(term.reminder)
    _check_field_names(game, report)
    holders = cards_in_play(game) | {name: game.die_faces(name) for name in game.dice}
    for name, cards in holders.items():
        for card in cards:
            for path, value in card.scalars():
                for use in glossary.uses(value) if isinstance(value, str) and "[[" in value else ():
                    if use.term is None:
                        fault = glossary.unknown(use)
                        said = fault.code, fault.message, fault.hint
                        report.add(at_field(name, card, path, *said, subject=fault.subject))
    if game.origin.lang:
        report.extend(_reminders_lost_in_translation(game))


def _reminders_lost_in_translation(game: Game) -> Iterator[Diagnostic]:
    lang = game.origin.lang
    for name, cards in cards_in_play(game).items():
        cells = ((card, *pair) for card in cards for pair in card.scalars())
        for card, path, value in cells if game.piles[name].reminders else ():
            texts = (value, str(original(value))) if isinstance(value, Translated) else ("", "")
            origins = ((0, NOWHERE.of_field(path)),)
            kept, first = ([u.term for u in game.keyword_uses(t, origins, name)] for t in texts)
            for term in first:
                if term and term.reminds and term.reminder and term not in kept:
                    message = f'the original has the keyword "{term.name}", and this has not'
                    hint = f"Give the keyword `name@{lang}:`, and other forms as `also@{lang}:`."
                    yield at_field(name, card, path, "missing-translation", message, hint)


def keyword_flaws(game: Game, face: Face, artwork: Artwork) -> Iterator[Flaw]:
    """Fields that a template prints as typed, so that marks show or reminders are lost."""
    if not game.glossary or not face.card:
        return
    values = dict(face.card.scalars())
    for block in artwork.measurements.blocks:
        for origin, value in printed_as_typed(values, block):
            if not any(game.glossary.uses(value)):
                continue
            meant = markup.plain(game.card_text(value, origin.field, face.component))
            marks_show = value.count("[[") > meant.count("[[")
            if marks_show or block.text.count("(") < meant.count("("):
                message = "its keywords print as typed, with no style and no reminder"
                hint = "An HTML template shows keywords through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "[[", origin, block.frame, is_error=True)


def _marks_with_no_glossary(game: Game) -> Iterator[Diagnostic]:
    for name, cards in cards_in_play(game).items():
        is_shown = reads_field(game, name)
        for card in cards:
            for key, value in card.fields.items():
                mark = isinstance(value, str) and "[[" in value and MARKED.search(value)
                if mark and not value[: mark.start()].endswith("\\") and is_shown(key):
                    message = f"{mark[0]} prints with its brackets, as the game has no keywords"
                    hint = "Define it under `keywords:` in game.yaml, or write \\[[ for brackets."
                    yield at_field(name, card, (key,), "unknown-keyword", message, hint)


def _check_field_names(game: Game, report: Report) -> None:
    for name, deck in game.piles.items():
        if not deck.keyword_fields or not deck.cards:
            continue
        paths = {path for card in deck.cards for path, _ in card.scalars()}
        keys = [[key for key in path if isinstance(key, str)] for path in paths]
        known = {word for one in keys for word in (*one, ".".join(one))}
        for field in (field for field in deck.keyword_fields if field not in known):
            message = f'no card of "{name}" has a field "{field}"'
            span = game.span(game.section_of(name), name, "keyword_fields")
            hint = suggest(field, sorted(known))
            report.add(Diagnostic("error", "unknown-field", message, span, hint, name))


def star_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    for block in artwork.measurements.blocks:
        # In a layout, braces print only where `rich: false` asks for them.
        braces = "{" in block.text and str(face.template).lower().endswith((".html", ".htm"))
        if not (braces or "*" in block.text) or not face.card:
            continue
        for origin, value in printed_as_typed(dict(face.card.scalars()), block):
            has_emphasis = markup.plain(value).count("*") < value.count("*")
            icons = list(markup.icon_names(value)) if braces else []
            if has_emphasis:
                message = "its bold or italic prints as stars"
                hint = "An HTML template shows emphasis through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "*", origin, block.frame, is_error=True)
            elif icons:
                message = f"its icon prints as the word {{{icons[0]}}}"
                hint = "An HTML template shows icons through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "{", origin, block.frame, is_error=True)


def printed_as_typed(
    values: Mapping[KeyPath, object], block: TextBlock
) -> Iterator[tuple[Origin, str]]:
    """Each of a card's values that stands in the block with all its marks."""
    printed = _squeezed(block.text)
    for origin in dict.fromkeys(origin for run in block.runs for _, origin in run.origins):
        value = str(values.get(origin.field or (), ""))
        if value and _squeezed(value) in printed:
            yield origin, value


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
