"""`pnp check`."""

from __future__ import annotations

from typing import Any

import click

from pnp.cli.options import (
    format_option,
    game_argument,
    options_from,
    printing_options,
    reading_options,
)
from pnp.cli.output import quote_lines_from, show_diagnostics, show_json
from pnp.diagnostics import Problem
from pnp.loading.source import NoSuchGame, game_folder


@click.command("check")
@game_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--data-only", is_flag=True, help="Check the data and rules; render nothing.")
@format_option
@reading_options
@printing_options
def command(game: str, strict: bool, data_only: bool, output_format: str, **flags: Any) -> None:
    """Check a game's data, its own rules, its rulebook and its print, in every language."""
    from pnp.pipeline.checking import check_all

    status = 0
    try:
        quote_lines_from(game_folder(game))
        found = check_all(game, options_from(**flags), data_only=data_only)
    except Problem as problem:
        found, status = [problem.at()], 2 if isinstance(problem, NoSuchGame) else 1
    if output_format == "json":
        show_json({"diagnostics": [one.as_json() for one in found]})
    else:
        show_diagnostics(found, err=False)
        if all(one.severity == "note" for one in found):
            click.echo("No problems found.", err=True)
    failing = ("error", "warning") if strict else ("error",)
    click.get_current_context().exit(status or int(any(one.severity in failing for one in found)))
