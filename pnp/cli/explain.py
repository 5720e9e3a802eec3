"""`pnp explain`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import click

from pnp.cli.options import design_options, format_option, options_from, reading_options
from pnp.cli.output import harmless, quote_lines_from, show_diagnostics, show_json
from pnp.diagnostics import Report, plural
from pnp.geometry.units import describe_size
from pnp.loading.game import load_game
from pnp.loading.plan import Decision, Plan, as_flags, as_yaml
from pnp.loading.source import game_folder
from pnp.model.game import Game
from pnp.storage.shell import command_line

_COLORS = {"printed": "green", "steers": "cyan", "held back": "yellow", "asked": "red"}
_WIDEST = 28  # characters of a subject by which the others line up


@click.command("explain")
@click.argument("source", metavar="GAME")
@format_option
@reading_options
@design_options
def command(source: str, output_format: str, **flags: Any) -> None:
    """Show what became of each tab, row and column, why, and the setting that changes it."""
    quote_lines_from(game_folder(source))
    options, report, plan = options_from(**flags), Report(), Plan(wants_detail=True)
    game = load_game(source, report, lang=options.lang, overrides=options.deck, plan=plan)
    report.extend(plan.print_questions)
    found = [one for one in report if one.code != "columns-read"]
    decks = _decks(game) if game else []
    if output_format == "json":
        decisions = [one.as_json() for one in plan.decisions]
        show_json(
            {"decks": decks, "decisions": decisions, "diagnostics": [d.as_json() for d in found]}
        )
    else:
        _show_decisions([one for one in plan.decisions if not one.deck], plan)
        for deck in decks:
            click.secho(harmless(_describe(deck)), bold=True)
            _show_decisions([one for one in plan.decisions if one.deck == deck["name"]], plan)
        if any(_change(one, plan) for one in plan.decisions):
            click.echo("What stands in [brackets] changes a decision.")
        show_diagnostics(found)
    click.get_current_context().exit(int(report.has_errors))


def _decks(game: Game) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "section": game.section_of(name),
            "cards": len(deck.cards),
            "copies": sum(card.copies for card in deck.cards),
            "size": describe_size(*deck.size),
            "front": deck.front,
            "backs": list(dict.fromkeys(filter(None, map(deck.back_of, deck.cards)))),
        }
        for name, deck in game.piles_and_tables.items()
    ]


def _describe(deck: dict[str, Any]) -> str:
    if deck["section"] == "tables":
        return f"{deck['name']}: a table of {plural(deck['cards'], 'row')}"
    backs = f", back {' or '.join(deck['backs'][:3])}" if deck["backs"] else ""
    counts = f"{deck['cards']:,} distinct, {plural(deck['copies'], 'copy', 'copies')}"
    return f"{deck['name']}: {counts} ({deck['size']}, front {deck['front']}{backs})"


def _show_decisions(decisions: list[Decision], plan: Plan) -> None:
    lines = list(_merged(decisions))
    width = min(max((len(subject) for subject, _ in lines), default=0), _WIDEST)
    for subject, one in lines:
        fate = click.style(one.fate.ljust(9), fg=_COLORS[one.fate])
        what = f"{one.value}: {one.reason}" if one.value else one.reason
        click.echo(
            f"  {harmless(subject).ljust(width)}  {fate}  {harmless(what + _change(one, plan))}"
        )


def _merged(decisions: list[Decision]) -> Iterator[tuple[str, Decision]]:
    """Rows that follow one another for one reason share a line."""
    for _, alike in groupby(
        decisions, lambda one: (one.value, one.reason) if one.kind == "row" else id(one)
    ):
        first, *rest = alike
        if rest:
            numbers = [one.subject for one in (first, *rest)]
            yield (
                f"rows {', '.join(numbers[:6])}{f' and {len(rest) - 5:,} more' * (len(rest) > 5)}",
                first,
            )
        elif first.kind == "file":
            yield first.subject, first
        else:
            yield (
                f"{first.kind} " + (first.subject if first.kind == "row" else f'"{first.subject}"'),
                first,
            )


def _change(one: Decision, plan: Plan) -> str:
    """The first other reading, or else the setting's name."""
    if one.state == "inferred" and one.choices and one.choices[0].settings:
        settings, scope = one.choices[0].settings, one.deck if len(plan.decks) > 1 else ""
        way = command_line(*as_flags(settings, scope)) if plan.is_bare else as_yaml(settings)
        return f"  [{way}]"
    if one.state == "inferred" and one.setting:
        return f"  [{'--' + one.setting.replace('_', '-') if plan.is_bare else one.setting + ':'}]"
    return ""
