"""`pnp preview`."""

from __future__ import annotations

import signal
import time
from contextlib import suppress
from typing import Any

import click

from pnp.cli.options import game_argument, options_from, printing_options, reading_options
from pnp.loading.source import find_source


@click.command("preview")
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on this computer; by default, the first free one from 8765.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@printing_options
@reading_options
def command(game: str, port: int | None, no_browser: bool, **flags: Any) -> None:
    """Show the proof in a browser, and redraw it whenever a file of the game is saved."""
    find_source(game)

    import webbrowser

    from pnp.preview.running import previewing

    with previewing(game, options_from(**flags), port) as server, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        click.echo(server.url)
        click.echo("Save any file of the game to see the change. Ctrl-C stops.", err=True)
        if not no_browser:
            webbrowser.open(server.url)
        while True:
            time.sleep(3600)
