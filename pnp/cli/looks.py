"""`pnp looks`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pnp import resources
from pnp.cli.options import (
    art_option,
    format_option,
    low_ink_option,
    only_option,
    pdf_option,
    reading_options,
    size_option,
    start_run,
)
from pnp.cli.output import show_diagnostics, show_files, show_json
from pnp.designs.bundled import DEFAULT_LOOK, bundled_looks
from pnp.diagnostics import Report


@click.command("looks")
@click.argument("game", required=False)
@format_option
@pdf_option
@art_option
@size_option
@low_ink_option
@only_option
@reading_options
def command(game: str | None, output_format: str, output: Path | None, **flags: Any) -> None:
    """List the bundled looks. With a GAME, write a PDF of its cards, box and dice in each.

    \b
    pnp looks cards.csv --art auto
    pnp build cards.csv --art auto --look fantasy
    """
    looks = bundled_looks()
    listed: dict[str, Any] = {
        "looks": [
            {**look._asdict(), "file": str(look.file), "default": look.name == DEFAULT_LOOK}
            for look in looks
        ]
    }
    if game is None and output_format == "json":
        show_json(listed)
    elif game is None:
        for look in looks:
            click.echo(f"{look.name:<10} {look.description}")
        click.echo(
            f"Choose one with --look. To change one, copy it from {resources.LOOKS}", err=True
        )
    else:
        from pnp.pipeline.sampling import write_sampler

        run = start_run(game, front=DEFAULT_LOOK, back=DEFAULT_LOOK, **flags)
        path, found = write_sampler(run, looks, output), run.diagnostics()
        if output_format == "json":
            listed |= {"files": [str(path)], "diagnostics": [one.as_json() for one in found]}
            show_json(listed)
        else:
            show_diagnostics(found)
            show_files([path])
        click.get_current_context().exit(int(Report(found).has_errors))
