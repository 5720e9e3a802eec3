"""`glossary(…)`: the game's keywords with their reminders."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from pnp.diagnostics import Problem
from pnp.model.game import Game
from pnp.rulebook.lists import alphabetical
from pnp.text import markup
from pnp.text.keywords import styled


def glossary_html(game: Game, wanted: Sequence[str]) -> Markup:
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
        for term in terms or sorted(game.glossary.terms, key=lambda term: alphabetical(term.name))
    ]
    return Markup('<div class="card-index glossary">{}</div>').format(Markup().join(rows))


def _with_plain_parameter(reminder: str, parameter: str) -> str:
    """`{N}` stands for the value, and is no icon."""
    return reminder.replace(f"{{{parameter}}}", parameter) if parameter else reminder
