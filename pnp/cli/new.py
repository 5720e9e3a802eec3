"""`pnp new`: a game folder to start from."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pnp.cli.options import design_options, reading_options
from pnp.cli.output import quote_lines_from, show_diagnostics
from pnp.diagnostics import Report, plural
from pnp.loading.source import find_source, is_game_file
from pnp.pipeline.starter import new_game
from pnp.storage.download import is_link
from pnp.storage.shell import command_line


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="GAME",
    help="Start from a card file or a link to one, an example or another game.",
)
@reading_options
@design_options
def command(folder: Path, source: str | None, lang: str | None, **flags: Any) -> None:
    """Start a game folder. Nothing is ever overwritten.

    \b
    pnp new my-game
    pnp new my-game --from cards.xlsx --sheet Heroes
    pnp new my-game --from "https://docs.google.com/spreadsheets/d/…"
    pnp new my-game --from celtic-saga
    """
    link = source if source and is_link(source) else None
    origin = find_source(source) if source and not link else None
    settings = {key: value for key, value in flags.items() if value}
    if lang:
        raise click.UsageError("A new game keeps all its languages: leave out --lang.")
    is_of_cards = link or (origin and not is_game_file(origin))
    if not is_of_cards and settings.keys() - (set() if origin else {"look"}):
        raise click.UsageError("These flags need --from with a card file.")
    if origin:
        quote_lines_from(origin.parent)
    report = Report()
    names = new_game(folder, report, link or origin, settings)
    show_diagnostics(list(report), totals=False)
    click.echo(folder / "game.yaml")
    game = command_line(str(folder))
    written = plural(len(names), "file")
    click.echo(f"Wrote {written}. Next: pnp edit {game}, or pnp build {game}", err=True)
