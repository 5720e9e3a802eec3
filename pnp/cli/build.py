"""`pnp build`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pnp.cli.options import (
    force_option,
    options_from,
    output_option,
    printing_options,
    reading_options,
)
from pnp.cli.output import harmless, quote_lines_from, show_diagnostics, show_files, show_summary
from pnp.diagnostics import GameError, Report
from pnp.loading.source import game_folder
from pnp.pipeline.build import build


@click.command("build")
@click.argument("games", metavar="GAME...", nargs=-1, required=True)
@output_option
@force_option
@click.option(
    "--since",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="MANIFEST",
    help="Print only what is new or looks different since this manifest.json.",
)
@printing_options
@reading_options
def command(
    games: tuple[str, ...], output: Path | None, force: bool, since: Path | None, **flags: Any
) -> None:
    """Check a game and write its PDFs. With errors, nothing is written.

    Several games each get a folder of their own.
    """
    if since and len(games) > 1:
        raise click.UsageError("--since compares one game.")
    folders = [game_folder(game) for game in games]
    options, failed = options_from(**flags), False
    for game, folder in zip(games, folders, strict=True):
        quote_lines_from(folder)
        if len(games) > 1:
            click.secho(harmless(game), bold=True, err=True)
        try:
            own = output if len(games) == 1 else None
            done = build(game, own, options, force=force, since=since, root=output)
        except GameError as error:
            show_diagnostics(error.diagnostics)
            if not any(found.choices for found in error.diagnostics):  # or their answer comes last
                click.echo(
                    "Nothing was written. `pnp proof` shows the problems on the cards.", err=True
                )
            failed = True
            continue
        show_diagnostics(done.diagnostics)
        show_files(done.files)
        show_summary(done.summary)
        failed |= Report(done.diagnostics).has_errors
    click.get_current_context().exit(int(failed))
