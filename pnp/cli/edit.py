"""`pnp edit`."""

from __future__ import annotations

import click

from pnp.cli.options import options_from
from pnp.cli.serving import no_browser_option, port_option, serve_until_stopped
from pnp.loading.source import find_source


@click.command("edit")
@click.argument("game", required=False)
@port_option
@no_browser_option
def command(game: str | None, port: int | None, no_browser: bool) -> None:
    """Design a game in a browser. Every change is saved to the game's own files.

    With no GAME, it starts one from a spreadsheet, pictures, a link or an example.
    """
    if game:
        find_source(game)

    from pnp.editor.running import editing

    with editing(game, options_from(), port) as server:
        advice = "Changes are saved as you make them."
        serve_until_stopped(server, advice, no_browser=no_browser)
