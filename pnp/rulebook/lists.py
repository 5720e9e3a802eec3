"""`card_index(…)` and `glossary(…)`: lists that are made from the data."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from pnp.diagnostics import Problem, suggest
from pnp.expressions.names import printable
from pnp.model.game import Game
from pnp.model.values import is_blank
from pnp.rulebook.catalog import Exhibit
from pnp.rulebook.figures import Figures
from pnp.rulebook.plates import fan
from pnp.rulebook.words import key_in_words
from pnp.text import markup
from pnp.text.keywords import styled

_USUAL_FIELDS = ("type", "cost", "text")
_BRIEF = 24  # characters; a longer value gets a line of its own


def card_index(
    game: Game, entries: list[Exhibit], fields: Sequence[str] | None, figures: Figures | None
) -> Markup:
    """With `figures`, each card is pictured."""
    known = {key for entry in entries for key in entry.card.fields}
    for name in fields or ():
        if entries and name not in known:
            message = f'no card here has a field "{name}"'
            raise Problem("unknown-field", message, suggest(name, known))
    rows = []
    for entry in sorted(entries, key=lambda entry: _alphabetical(entry.card.name)):
        facts, texts = [], []
        for name in _USUAL_FIELDS if fields is None else fields:
            typed = field_text(entry.card.fields.get(name))
            if not (text := game.card_text(typed, (name,), entry.component, reminders=False)):
                continue
            if name == "text" or len(markup.plain(text)) > _BRIEF:
                texts.append(Markup("<p>{}</p>").format(markup.to_html(text)))
            else:
                label = "" if name == "type" else f"{key_in_words(game, name)}\u00a0"
                facts.append(label + markup.to_html(text))
        picture = figures.within(fan([entry.front]), "", 15, 21) if figures else ""
        rows.append(
            Markup(
                '<div class="entry">{}<div><b>{}</b>\u00a0<small>×{}</small> '
                '<span class="facts">{}</span>{}</div></div>'
            ).format(
                Markup('<div class="picture">{}</div>').format(picture) if picture else "",
                entry.card.name,
                entry.copies,
                Markup(" · ").join(facts),
                Markup().join(texts),
            )
        )
    return Markup('<div class="card-index">{}</div>').format(Markup().join(rows))


def glossary(game: Game, wanted: Sequence[str]) -> Markup:
    """Those named, in that order; or else all, in alphabetical order. Raises Problem."""
    if not game.glossary:
        hint = "Define them under `keywords:` in game.yaml."
        raise Problem("unknown-keyword", "this game has no keywords to list", hint)
    terms = [game.glossary.named(words) for words in wanted]
    rows = [
        Markup('<div class="entry"><div><b>{}</b><p>{}</p></div></div>').format(
            markup.to_html(game.with_icons(styled(term, term.name))),
            markup.to_html(game.card_text(_with_plain_parameter(term.reminder, term.parameter))),
        )
        for term in terms or sorted(game.glossary.terms, key=lambda term: _alphabetical(term.name))
    ]
    return Markup('<div class="card-index glossary">{}</div>').format(Markup().join(rows))


def _with_plain_parameter(reminder: str, parameter: str) -> str:
    """`{N}` stands for the value, and is no icon."""
    return reminder.replace(f"{{{parameter}}}", parameter) if parameter else reminder


def field_text(value: Any) -> str:
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "\n".join(map(field_text, value))
    return "" if is_blank(value) else str(printable(value))


def _alphabetical(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
