"""`pnp pull`."""

from __future__ import annotations

import click

from pnp.cli.diff import show_change
from pnp.cli.options import format_option, game_argument
from pnp.cli.output import harmless, quote_lines_from, show_diagnostics, show_json
from pnp.diagnostics import GameError, Report, plural
from pnp.loading.source import NoSuchGame, game_folder
from pnp.pipeline.comparing import tally
from pnp.pipeline.pulling import Pulled, pull

_LISTED = 30  # changed cards of one file


@click.command("pull")
@game_argument
@click.option(
    "--force", is_flag=True, help="Replace a file that was edited here, and keep it as NAME.local."
)
@format_option
def command(game: str, force: bool, output_format: str) -> None:
    """Fetch each deck's `source:` into its card file, and say which cards changed."""
    report, done, status = Report(), [], 0
    try:
        quote_lines_from(game_folder(game))
        done = pull(game, report, force=force)
    except GameError as error:
        report.extend(error.diagnostics)
    except NoSuchGame as problem:
        report.add(problem.at())
        status = 2
    if output_format == "json":
        files = [
            {"file": one.name, "backup": one.backup, "changes": [c.as_json() for c in one.changes]}
            for one in done
        ]
        show_json({"files": files, "diagnostics": [found.as_json() for found in report]})
    else:
        for one in done:
            _show(one)
        show_diagnostics(list(report))
    click.get_current_context().exit(status or int(report.has_errors))


def _show(pulled: Pulled) -> None:
    if pulled.is_new:
        click.echo(harmless(f"{pulled.name}: new, with {plural(len(pulled.changes), 'card')}."))
        return
    for change in pulled.changes[:_LISTED]:
        show_change(change, "")
    if rest := pulled.changes[_LISTED:]:
        click.echo(f"… and {len(rest):,} more.")
    click.echo(harmless(f"{pulled.name}: {tally(pulled.changes).lower()}."))
    if pulled.backup:
        click.echo(harmless(f"The file as it was is kept as {pulled.backup}."))
