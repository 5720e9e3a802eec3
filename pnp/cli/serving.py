"""What `pnp preview` and `pnp edit` share: their flags, and waiting beside a server."""

from __future__ import annotations

import signal
import time
from contextlib import suppress
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pnp.preview.server import Server

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on this computer; by default, the first free one from 8765.",
)
no_browser_option = click.option("--no-browser", is_flag=True, help="Only print the address.")


def serve_until_stopped(server: Server, advice: str, *, no_browser: bool) -> None:
    """Show a running server's address, and return on Ctrl-C or when asked to terminate."""
    import webbrowser

    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        click.echo(server.url)
        click.echo(f"{advice} Ctrl-C stops.", err=True)
        if not no_browser:
            webbrowser.open(server.launch_url)
        while True:
            time.sleep(3600)
