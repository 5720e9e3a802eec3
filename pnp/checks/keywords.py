"""Marked keywords that are not defined, and the icons that keywords name."""

from __future__ import annotations

from pnp.assets.icons import IconLibrary
from pnp.checks.subjects import at_field, cards_in_play
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.text import markup


def check_keywords(game: Game, report: Report) -> None:
    if not (glossary := game.glossary):
        return
    icons = IconLibrary(game.files, game.icons)
    for term in glossary.terms:
        with report.catching(game.origin.keyword_spans[term.name]):
            for name in filter(None, (term.icon, *markup.icon_names(term.reminder))):
                if name != term.parameter:
                    icons.find(name)
            glossary.check(term.reminder)
    holders = cards_in_play(game) | {name: game.die_faces(name) for name in game.dice}
    for name, cards in holders.items():
        for card in cards:
            for path, value in card.scalars():
                for use in glossary.uses(value) if isinstance(value, str) and "[[" in value else ():
                    if use.term is None:
                        fault = glossary.unknown(use)
                        said = fault.code, fault.message, fault.hint
                        report.add(at_field(name, card, path, *said, subject=fault.subject))
