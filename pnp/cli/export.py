"""`pnp export`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from pnp.cli.options import (
    force_option,
    game_argument,
    output_option,
    printing_options,
    reading_options,
    start_run,
)
from pnp.cli.output import show_diagnostics, show_files, show_summary
from pnp.diagnostics import Diagnostic, GameError, Report
from pnp.export.targets import ORDERS, TARGETS, Choices

_LISTING = "\b\nTargets:\n" + "\n".join(f"  {key:<14}{t.summary}" for key, t in TARGETS.items())


def _folder_url(_context: object, _option: object, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if parts.scheme not in ("http", "https") or not parts.hostname or set(url) & set("?# \t\r\n"):
        raise click.BadParameter("write a folder's address, such as https://example.org/my-game")
    return url


@click.command("export", epilog=_LISTING)
@game_argument
@click.option(
    "--to",
    "target",
    type=click.Choice(list(TARGETS)),
    metavar="TARGET",
    required=True,
    help="What to write.",
)
@output_option
@click.option(
    "--dpi", type=click.IntRange(10, 9600), help="For png, the resolution; by default, 300."
)
@click.option("--bleed", is_flag=True, default=None, help="For png, include the bleed.")
@click.option(
    "--base-url",
    metavar="URL",
    callback=_folder_url,
    help="For tts, where you will host the images.",
)
@click.option(
    "--order", type=click.Choice(ORDERS), help="For press, the order of fronts and backs."
)
@click.option("--cmyk", is_flag=True, default=None, help="For press, write CMYK, as PDF/X-1a.")
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="For press and drivethru, CMYK by the printer's own ICC profile.",
)
@click.option(
    "--form",
    type=click.Choice(["pages", "booklet", "zine", "cards", "html"]),
    multiple=True,
    help="For rulebook, just this form. Repeatable.",
)
@force_option
@printing_options
@reading_options
def command(game: str, target: str, output: Path | None, force: bool, **flags: Any) -> None:
    """Check a game and write it for release, a virtual table, a print shop or a cutter.

    The files of the last export to the same target and folder are replaced.
    """
    given = {field.name: flags[field.name] for field in fields(Choices) if flags[field.name]}
    for name in given:
        if name not in TARGETS[target].flags:
            owners = " or ".join(key for key, other in TARGETS.items() if name in other.flags)
            raise click.UsageError(
                f"--{name.replace('_', '-')} is for --to {owners}, not {target}."
            )

    from pnp.pipeline.exporting import export_game

    said: set[Diagnostic] = set()

    def show(diagnostics: Sequence[Diagnostic]) -> None:
        show_diagnostics([found for found in diagnostics if found not in said])
        said.update(diagnostics)

    run = start_run(game, **flags)
    try:
        done = export_game(run, target, Choices(**given), output, force=force, checked=show)
    except GameError as error:
        show_diagnostics(error.diagnostics)
        click.echo("Nothing was written.", err=True)
        click.get_current_context().exit(1)
    show(done.diagnostics)
    show_files(done.files)
    show_summary(done.summary)
    click.get_current_context().exit(int(Report(done.diagnostics).has_errors))
