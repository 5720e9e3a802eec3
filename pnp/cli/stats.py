"""`pnp stats`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import click

from pnp.cli.options import format_option, game_argument, open_game, reading_options
from pnp.cli.output import harmless, show_json
from pnp.diagnostics import plural, suggest
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.scope.statistics import DeckStatistics, FieldStatistics, deck_statistics

_BAR = 30  # characters
_LABEL = 40
_ROWS = 30


@click.command("stats")
@game_argument
@click.option("--deck", metavar="NAME", help="Only this deck, deck list, token or board.")
@click.option("--field", metavar="NAME", help="Only this field, with every one of its values.")
@format_option
@reading_options
def command(
    game: str, deck: str | None, field: str | None, output_format: str, **flags: Any
) -> None:
    """Count a game's cards by each field, weighted by their copies."""
    decks = _chosen(open_game(game, **flags), deck)
    found = {name: deck_statistics(one) for name, one in decks.items()}
    if field is not None:
        found = _with_field(found, field)
    if output_format == "json":
        show_json({"decks": [_as_json(name, numbers) for name, numbers in found.items()]})
        return
    for name, numbers in found.items():
        title = f"{name}: {plural(numbers.count, 'card')}, {numbers.designs} distinct"
        click.secho(harmless(title), bold=True)
        for one in numbers.fields:
            _show_field(one, whole=field is not None)
        click.echo()


def _chosen(game: Game, name: str | None) -> dict[str, Deck]:
    lists = {
        key: Deck().with_cards(card for _, card in game.listed_cards(key)) for key in game.lists
    }
    if name is None:
        return {**game.decks, **lists}
    every = {**game.piles, **lists}
    if name not in every:
        raise _unknown("deck", name, list(every))
    return {name: every[name]}


def _with_field(found: dict[str, DeckStatistics], field: str) -> dict[str, DeckStatistics]:
    kept = {
        name: replace(numbers, fields=(one,))
        for name, numbers in found.items()
        for one in numbers.fields
        if one.name == field
    }
    if not kept:
        raise _unknown("field", field, [f.name for one in found.values() for f in one.fields])
    return kept


def _unknown(kind: str, name: str, known: list[str]) -> click.BadParameter:
    hint = suggest(name, known) or f"The {kind}s are {', '.join(dict.fromkeys(known))}."
    message = harmless(f'there is no {kind} "{name}". {hint}')
    return click.BadParameter(message, param_hint=f"--{kind}")


def _as_json(name: str, numbers: DeckStatistics) -> dict[str, object]:
    keys = ("counts", "blank", "min", "max", "sum", "mean")
    fields = {one.name: {key: getattr(one, key) for key in keys} for one in numbers.fields}
    return {"deck": name, "count": numbers.count, "designs": numbers.designs, "fields": fields}


def _show_field(field: FieldStatistics, *, whole: bool) -> None:
    facts = [plural(len(field.counts), "value")]
    if field.mean is not None:
        facts = [f"{field.min:.15g} to {field.max:.15g}", f"mean {round(field.mean, 2):.15g}"]
        facts.append(f"sum {field.sum:.15g}")
    facts += [f"{field.blank} blank"] if field.blank else []
    click.echo(harmless(f"  {field.name}: {', '.join(facts)}"))
    if not field.counts or not (whole or (field.is_category and len(field.counts) <= _ROWS)):
        return
    labels = [harmless(v if len(v) <= _LABEL else v[: _LABEL - 1] + "…") for v in field.counts]
    width, most = max(map(len, labels)), max(field.counts.values())
    for label, count in zip(labels, field.counts.values(), strict=True):
        bar = "█" * (count if most <= _BAR else max(round(_BAR * count / most), 1))
        side = label.ljust(width) if field.mean is None else label.rjust(width)
        click.echo(f"    {side} {count:>{len(str(most)) + 1}} {bar}")
