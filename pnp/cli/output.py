"""Diagnostics, JSON and progress on the terminal."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.grouping import also_in, by_cause, grouped, summary
from pnp.diagnostics import Diagnostic, Problem, Span, plural
from pnp.parsing.lines import BREAK
from pnp.storage.files import Files

if TYPE_CHECKING:
    from pnp.storage.workers import Progress

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_FOLDER = "pnp.folder"
_COMMAND = "pnp.command"
_LONGEST = 1000  # characters of a message or a hint


def quote_lines_from(folder: Path) -> None:
    """Name the game's folder, so that diagnostics can show the lines they speak of."""
    click.get_current_context().meta[_FOLDER] = folder


def remember_command(words: list[str]) -> None:
    """So that the answers to its questions can be added to it."""
    click.get_current_context().meta[_COMMAND] = words


def show_diagnostics(
    diagnostics: Sequence[Diagnostic], *, err: bool = True, totals: bool = True
) -> None:
    folder = click.get_current_context().meta.get(_FOLDER)
    texts: dict[str, list[str]] = {}
    for found, echoes, others in grouped(diagnostics):
        place = click.style(f"{harmless(str(found.span))}: ", bold=True) if found.span else ""
        kind = click.style(f"{found.severity}[{found.code}]", fg=_COLORS[found.severity], bold=True)
        cell = f" (cell {found.span.cell})" if found.span and found.span.cell else ""
        click.echo(f"{place}{kind}: {harmless(_clipped(found.message) + cell)}", err=err)
        if folder and found.span and (line := _source_line(folder, found.span, texts)):
            click.echo(click.style(f"  {found.span.line:>4} | {line}", dim=True), err=err)
        if echoes:
            click.echo(f"  {harmless(also_in(echoes))}", err=err)
        if found.choices:
            from pnp.cli.questions import choice_lines

            for line in choice_lines(found):
                click.echo(f"  - {harmless(_clipped(line))}", err=err)
        elif found.hint:
            click.echo(f"  hint: {harmless(_clipped(found.hint))}", err=err)
        if folder and found.code == "missing-glyph":
            click.echo(f"  The font goes in {harmless(str(folder.absolute() / 'fonts'))}", err=err)
        if others:
            click.secho(harmless(summary(others)), fg=_COLORS[found.severity], err=err)
            click.echo("  hint: `pnp check --format json` lists them all.", err=err)
    causes = [first.severity for first, *_ in by_cause(diagnostics)]
    counts = [(causes.count(kind), kind) for kind in ("error", "warning")]
    if totals and (found_any := [plural(count, kind) for count, kind in counts if count]):
        click.echo(" and ".join(found_any) + ".", err=True)
    if any(found.choices for found in diagnostics):
        from pnp.cli.questions import likeliest_answers

        command = click.get_current_context().meta.get(_COMMAND, ["pnp"])
        show_summary(likeliest_answers(diagnostics, command))


def show_json(content: object) -> None:
    click.echo(json.dumps(content, indent=2, ensure_ascii=False))


def show_files(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(harmless(str(path)))


def show_summary(lines: Iterable[str]) -> None:
    """On standard error, which leaves standard output to the names of the files."""
    for line in lines:
        click.echo(harmless(line), err=True)


def harmless(text: str) -> str:
    """Users' text on one line, with nothing that a terminal would obey."""
    return re.sub(
        r"[\x00-\x1f\x7f-\x9f]", lambda c: " " if c[0].isspace() else repr(c[0])[1:-1], text
    )


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """A bar for work of several steps, on a terminal only."""
    if not sys.stderr.isatty():
        yield None
        return
    with ExitStack() as stack:
        shown: list[Any] = []

        def update(label: str, done: int, total: int) -> None:
            if total > 2 and not shown:
                from rich import progress
                from rich.console import Console

                # No refreshing thread: workers can then be forked.
                bar = progress.Progress(
                    console=Console(stderr=True), transient=True, auto_refresh=False
                )
                shown.extend([stack.enter_context(bar), bar.add_task(label)])
            if shown:
                shown[0].update(
                    shown[1], description=label, completed=done, total=total, refresh=True
                )
            if done == total:
                stack.close()
                shown.clear()

        yield update


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 200]} … {text[-200:]}"


def _source_line(folder: Path, span: Span, texts: dict[str, list[str]]) -> str:
    if span.file not in texts:
        texts[span.file] = []
        with suppress(Problem):
            files = Files(folder)
            path = files.locate(span.file.removeprefix("<bundled>/"), bundled=True)
            texts[span.file] = BREAK.split(files.text(path))
    lines = texts[span.file]
    line = harmless(lines[span.line - 1]).strip() if span.line and span.line <= len(lines) else ""
    return line if len(line) <= 110 else line[:109] + "…"
