"""`pnp diff`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.options import format_option, no_cache_option, options_from, reading_options
from pnp.cli.output import harmless, quote_lines_from, show_files, show_json
from pnp.diagnostics import GameError
from pnp.loading.source import game_folder

if TYPE_CHECKING:
    from pnp.pipeline.changes import Change

_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command("diff")
@click.argument("old")
@click.argument("new")
@format_option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Also write a before-and-after PDF here. Both versions must be games.",
)
@reading_options
@no_cache_option
def command(old: str, new: str, output_format: str, output: Path | None, **flags: Any) -> None:
    """List the cards that were added, removed and changed, field by field.

    OLD and NEW are each a game, a card file, or the manifest.json of a build.
    """
    from pnp.pipeline import comparing
    from pnp.pipeline.changes import changes

    folders = {source: game_folder(source) for source in (old, new)}
    if output and any(map(comparing.is_manifest, folders)):
        raise click.UsageError("A manifest holds no pictures: -o needs two games.")
    options, versions = options_from(**flags), []
    for source in (old, new):
        quote_lines_from(folders[source])
        try:
            versions.append(comparing.open_version(source, options))
        except GameError:
            click.echo(f"{harmless(source)} has errors, so it cannot be compared.", err=True)
            raise
    before, after = comparing.paired(*versions)
    found = changes(before.manifest, after.manifest, after.run)
    written = [comparing.write_comparison(before, after, found, output)] if output else []
    if output_format == "json":
        show_json({"changes": [c.as_json() for c in found], "files": list(map(str, written))})
        return
    for change in found:
        if not comparing.is_only_excused(change):
            show_change(change, comparing.remark(change))
    click.echo(f"{comparing.tally(found)}.")
    show_files(written)


def show_change(change: Change, remark: str) -> None:
    entry, (sign, color) = change.entry, _SIGNS[change.kind]
    head = click.style(harmless(f"{sign} {entry.name}"), fg=color, bold=True)
    tail = ", ".join(filter(None, (change.kind, remark)))
    click.echo(head + harmless(f" ({entry.component}/{entry.id}): {tail}"))
    for name, *values in change.fields():
        before, after = ('"' + value.replace("\n", "\\n") + '"' for value in values)
        click.echo(harmless(f"    {name}: {before} -> {after}"))
