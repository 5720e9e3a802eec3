"""`pnp edit`."""

from __future__ import annotations

import signal
import time
from contextlib import suppress

import click

from pnp.cli.options import options_from
from pnp.loading.source import find_source


@click.command("edit")
@click.argument("game", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on this computer; by default, the first free one from 8765.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(game: str | None, port: int | None, no_browser: bool) -> None:
    """Design a game in a browser. Every change is saved to the game's own files.

    With no GAME, it starts one from a spreadsheet, pictures, a link or an example.
    """
    if game:
        find_source(game)

    import webbrowser

    from pnp.editor.running import editing

    with editing(game, options_from(), port) as server, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        click.echo(server.address)
        click.echo("Changes are saved as you make them. Ctrl-C stops.", err=True)
        if not no_browser:
            webbrowser.open(server.address)
        while True:
            time.sleep(3600)
