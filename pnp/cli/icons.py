"""`pnp icons`."""

import click

from pnp.assets import icons
from pnp.diagnostics import suggest


@click.command("icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def command(words: tuple[str, ...]) -> None:
    """List the bundled icons whose names hold every WORD. Write one in card text as {name}."""
    wanted = " ".join(words)
    names = icons.search(wanted)
    for name in names:
        click.echo(name)
    if not names:
        known = sorted({word for name in icons.bundled_names() for word in name.split("-")})
        click.echo(f'No icon is named like "{wanted}". {suggest(wanted, known)}'.strip(), err=True)
