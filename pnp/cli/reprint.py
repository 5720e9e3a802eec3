"""`pnp reprint`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pnp.cli.options import (
    game_argument,
    output_option,
    printing_options,
    reading_options,
    start_run,
)
from pnp.cli.output import show_diagnostics, show_files, show_summary


@click.command("reprint")
@game_argument
@output_option
@click.option(
    "--since",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="MANIFEST",
    help="The box is as this manifest.json says, whatever was reprinted since.",
)
@printing_options
@reading_options
def command(game: str, output: Path | None, since: Path | None, **flags: Any) -> None:
    """Write only what the box lacks, and list what to take out of it.

    It compares with what `pnp printed` recorded, and uses the flags of that print. With no record
    it takes the only build as printed, and asks if there are several.
    """
    from pnp.pipeline.on_paper import WhichPrint
    from pnp.pipeline.reprinting import reprint

    try:
        done = reprint(start_run(game, **flags), output, since)
    except WhichPrint as question:
        show_summary(question.choices)
        raise
    show_diagnostics(done.diagnostics)
    show_files(done.files)
    show_summary(done.summary)
