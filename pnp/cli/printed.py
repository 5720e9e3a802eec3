"""`pnp printed`."""

from __future__ import annotations

from pathlib import Path

import click

from pnp.cli.options import game_argument, lang_option, output_option, start_run
from pnp.cli.output import show_summary


@click.command("printed")
@game_argument
@click.argument("numbers", metavar="[NUMBER]...", nargs=-1, type=int)
@output_option
@lang_option
@click.option("--list", "listing", is_flag=True, help="Record nothing, and show the numbers.")
def command(
    game: str, numbers: tuple[int, ...], output: Path | None, lang: str | None, listing: bool
) -> None:
    """Record that the last build or reprint is now on paper.

    `pnp reprint` then compares with it. To name earlier ones instead, give their numbers.
    """
    from pnp.pipeline.folders import game_output
    from pnp.pipeline.history import History
    from pnp.pipeline.on_paper import listed, record_print

    run = start_run(game, lang=lang)
    history = History(game_output(run, output), run.game)
    show_summary(listed(history) if listing else [record_print(history, numbers)])
