"""`pnp list`."""

from __future__ import annotations

from typing import Any

import click

from pnp import resources
from pnp.cli.options import format_option, reading_options, start_run
from pnp.cli.output import harmless, show_diagnostics, show_json
from pnp.diagnostics import Report, describe_path, plural
from pnp.geometry.units import describe_size
from pnp.loading.game import load_game
from pnp.model.game import Game
from pnp.model.values import as_text


@click.command("list")
@click.argument("game", required=False)
@format_option
@reading_options
def command(game: str | None, output_format: str, **flags: Any) -> None:
    """Show a game's cards as they were understood; with no GAME, the bundled examples."""
    if game is None:
        _show_examples(output_format)
        return
    run = start_run(game, **flags)
    run.require_no_errors()
    show_diagnostics(run.diagnostics())
    loaded = run.game.with_private()
    if output_format == "json":
        cards = [
            {"deck": name, "id": card.id, "copies": card.copies, "fields": as_text(card.fields)}
            for name, deck in loaded.decks.items()
            for card in deck.cards
        ]
        show_json({"cards": cards})
    else:
        _show_cards(loaded)


def _show_cards(game: Game) -> None:
    for name, deck in game.piles.items():
        copies = plural(sum(card.copies for card in deck.cards), "copy", "copies")
        shape = f"{'outline' if deck.edge else deck.shape}, {describe_size(*deck.size)}"
        click.secho(harmless(f"{name}: {len(deck.cards)} distinct, {copies} ({shape})"), bold=True)
        for card in deck.cards:
            fields = [
                f"{describe_path(path)}: {value}"
                for path, value in card.scalars()
                if value != "" and path not in (("name",), ("id",))
            ]
            click.echo(
                harmless(f"{card.copies:>4} x {card.name}  [{card.id}]  {' | '.join(fields)}")
            )


def _show_examples(output_format: str) -> None:
    games = {
        name: load_game(resources.EXAMPLES / name, Report()) for name in resources.example_names()
    }
    examples = [
        {
            "name": name,
            "title": game.title,
            "players": str(game.players or ""),
            "cards": sum(card.copies for deck in game.decks.values() for card in deck.cards),
        }
        for name, game in games.items()
        if game
    ]
    if output_format == "json":
        show_json({"examples": examples})
        return
    for example in examples:
        click.echo("{name:<22}{title:<24}{players:>5} players {cards:>4} cards".format(**example))
