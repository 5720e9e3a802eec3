"""`pnp stats`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.balance.charts import compare
from pnp.balance.overview import overview
from pnp.balance.pool import CardPool, unknown
from pnp.cli import stats_text
from pnp.cli.options import format_option, game_argument, reading_options, start_run
from pnp.cli.output import harmless, show_json
from pnp.diagnostics import Problem, plural
from pnp.model.deck import Deck
from pnp.model.values import folded
from pnp.scope.statistics import DeckStatistics, deck_statistics

if TYPE_CHECKING:
    from pnp.pipeline.card_history import CardHistory
    from pnp.pipeline.run import Run


@click.command("stats")
@game_argument
@click.option("--deck", metavar="NAME", help="Only this deck, deck list, token or board.")
@click.option("--field", metavar="NAME", help="Only this field, with every one of its values.")
@click.option("--against", metavar="NAME", help="Set --field against this other field.")
@click.option("--cost", metavar="NAME", help="The field that is the cards' cost.")
@click.option("--worth", metavar="NAME", help="The field that is the cards' worth.")
@click.option("--card", metavar="NAME", help="Only this card's recorded prints and its notes.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="DIR",
    help="For --card: the folder that the game was built into.",
)  # fmt: skip
@format_option
@reading_options
def command(
    game: str,
    deck: str | None,
    field: str | None,
    against: str | None,
    cost: str | None,
    worth: str | None,
    card: str | None,
    output: Path | None,
    output_format: str,
    **flags: Any,
) -> None:
    """Count a game's cards by each field, and find those that cost too much or too little."""
    if against and not field:
        raise click.UsageError("--against needs --field, as in --field attack --against cost.")
    run = start_run(game, **flags)
    run.require_no_errors()
    is_json = output_format == "json"
    with _blaming("--deck"):
        names = [*run.game.decks, *run.game.lists] if card is None else [*run.game.piles]
        pools = [CardPool(run.game, name) for name in (names if deck is None else [deck])]
    if card is not None:
        found = _histories(run, pools, card, output)
        if is_json:
            show_json({"cards": [asdict(one) for one in found]})
        for one in () if is_json else found:
            _show(f"{one.name}, in {one.deck}", stats_text.history_lines(one))
        return
    named = {"--field": field, "--against": against, "--cost": cost, "--worth": worth}
    for flag, name in named.items():
        pools = pools if name is None else _with_field(pools, name, flag)
    decks = []
    for pool in pools:
        numbers = deck_statistics(Deck().with_cards(pool.cards))
        if field is None:
            whole = overview(pool, cost or "", worth or "")
            extra, lines = asdict(whole), stats_text.overview_lines(whole, numbers)
        else:
            numbers = replace(numbers, fields=tuple(f for f in numbers.fields if f.name == field))
            extra, lines = {}, stats_text.field_lines(numbers.fields[0], whole=True)
        if field and against:
            both = compare(pool, against, field)
            extra = {"cards": [asdict(one) for one in pool.listing], "comparison": asdict(both)}
            lines = stats_text.comparison_lines(both)
        decks.append(_as_json(pool.name, numbers) | extra)
        if not is_json:
            _show(
                f"{pool.name}: {plural(numbers.count, 'card')}, {numbers.designs} distinct", lines
            )
    if is_json:
        show_json({"decks": decks})


@contextmanager
def _blaming(flag: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        message = harmless(f"{problem.message}. {problem.hint}")
        raise click.BadParameter(message, param_hint=flag) from None


def _with_field(pools: list[CardPool], field: str, flag: str) -> list[CardPool]:
    with _blaming(flag):
        if not (kept := [pool for pool in pools if field in pool.fields]):
            raise unknown("field", field, [name for pool in pools for name in pool.fields])
    return kept


def _histories(
    run: Run, pools: list[CardPool], wanted: str, output: Path | None
) -> list[CardHistory]:
    """Of each card with this id or name. One that was cut may have been printed."""
    from pnp.pipeline.card_history import card_history, printed_entries
    from pnp.pipeline.folders import game_output
    from pnp.pipeline.history import History

    decks = {name: deck for pool in pools for name, deck in pool.decks.items()}
    cards = [(name, card) for name, deck in decks.items() for card in deck.cards]
    found = [(name, c.id) for name, c in cards if folded(wanted) in (folded(c.id), folded(c.name))]
    history = History(game_output(run, output), run.game)
    if not found:
        printed = (one for one in printed_entries(history).values() if one.component in decks)
        found = [one.key for one in printed if folded(wanted) in (folded(one.id), folded(one.name))]
    with _blaming("--card"):
        if not found:
            raise unknown("card", wanted, [card.name for _, card in cards])
    return [card_history(run.game, history, name, id) for name, id in found]


def _as_json(name: str, numbers: DeckStatistics) -> dict[str, object]:
    keys = ("counts", "blank", "min", "max", "sum", "mean")
    fields = {one.name: {key: getattr(one, key) for key in keys} for one in numbers.fields}
    return {"deck": name, "count": numbers.count, "designs": numbers.designs, "fields": fields}


def _show(title: str, lines: Iterator[str]) -> None:
    click.secho(harmless(title), bold=True)
    for line in lines:
        click.echo(harmless(f"  {line}".rstrip()))
    click.echo()
