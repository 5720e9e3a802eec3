"""`pnp preview`."""

from __future__ import annotations

from typing import Any

import click

from pnp.cli.options import game_argument, options_from, printing_options, reading_options
from pnp.cli.serving import no_browser_option, port_option, serve_until_stopped
from pnp.loading.source import find_source


@click.command("preview")
@game_argument
@port_option
@no_browser_option
@printing_options
@reading_options
def command(game: str, port: int | None, no_browser: bool, **flags: Any) -> None:
    """Show the proof in a browser, and redraw it whenever a file of the game is saved."""
    find_source(game)

    from pnp.preview.running import previewing

    with previewing(game, options_from(**flags), port) as server:
        advice = "Save any file of the game to see the change."
        serve_until_stopped(server, advice, no_browser=no_browser)
