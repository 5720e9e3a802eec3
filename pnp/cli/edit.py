"""`pnp edit`."""

from __future__ import annotations

from pathlib import Path

import click

from pnp.cli.options import options_from
from pnp.cli.serving import no_browser_option, port_option, serve_until_stopped
from pnp.loading.source import find_source


@click.command("edit")
@click.argument("game", required=False)
@port_option
@no_browser_option
@click.option(
    "--shortcut",
    is_flag=True,
    help="Add the editor to the desktop and the list of programs, for the games in this folder.",
)
def command(game: str | None, port: int | None, no_browser: bool, shortcut: bool) -> None:
    """Design a game in a browser. Every change is saved to the game's own files.

    With no GAME, it lists your games, and starts one from a spreadsheet, pictures or a link.
    """
    if shortcut:
        if game:
            raise click.UsageError("A shortcut opens the list of games here, so leave out GAME.")
        _add_shortcuts()
        return
    if game:
        find_source(game)

    from pnp.editor.running import editing

    with editing(game, options_from(), port) as server:
        advice = "Changes are saved as you make them."
        serve_until_stopped(server, advice, no_browser=no_browser)


def _add_shortcuts() -> None:
    from pnp.editor.shortcut import add_shortcuts

    for path in add_shortcuts(Path.cwd()):
        click.echo(path)
    click.echo(f'Open "pnp editor" to start. It keeps your games in {Path.cwd()}.', err=True)
