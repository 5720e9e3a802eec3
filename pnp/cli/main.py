"""The `pnp` command. Each subcommand is a module of its own, imported only when it is called."""

from __future__ import annotations

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Any

import click

from pnp.cli.output import remember_command, show_diagnostics
from pnp.cli.repeats import refuse_repeats
from pnp.diagnostics import GameError, Problem, suggest
from pnp.resources import VERSION
from pnp.storage.memory import shortage_as_problem

COMMANDS = {
    "build": "Write the printable PDFs.",
    "printed": "Record that the last build or reprint is on paper.",
    "reprint": "Write only what changed since the game was last printed.",
    "check": "Check the data, the game's own rules, the rulebook and the print.",
    "list": "Show the cards as they were understood, or the bundled examples.",
    "explain": "Show what became of each tab, row and column, and why.",
    "stats": "Count a game's cards, and weigh their balance.",
    "proof": "Write a PDF of every face with its guides and problems.",
    "preview": "Show the proof live in a browser.",
    "edit": "Design the cards, and edit the game, in a browser.",
    "diff": "Show what changed between two versions.",
    "export": "Write images, rulebooks, and files for tables, shops and cutters.",
    "odds": "Work out the exact odds of a roll or a draw.",
    "new": "Start a game folder.",
    "pull": "Fetch the cards from Google Sheets, or another address.",
    "calibrate": "Test a printer, and save the drift of its backs.",
    "looks": "List the bundled looks, or show your cards in each.",
    "icons": "Find a bundled icon.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'There is no command "{cmd_name}". {suggest(cmd_name, COMMANDS)}'.strip())
        command: click.Command = importlib.import_module(f"pnp.cli.{cmd_name}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            remember_command(["pnp", *args])
            refuse_repeats(command, rest, ctx)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with shortage_as_problem():
                return super().invoke(ctx)
        except GameError as error:
            show_diagnostics(error.diagnostics)
            ctx.exit(1)
        except Problem as problem:
            from pnp.loading.source import NoSuchGame

            show_diagnostics([problem.at()], totals=False)
            ctx.exit(2 if isinstance(problem, NoSuchGame) else 1)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="pnp")
def cli() -> None:
    """Print-and-play games from one folder, with no silently wrong card.

    GAME is a folder with a game.yaml, a card file such as cards.csv, or a bundled example.

    \b
    pnp build celtic-saga
    pnp build cards.csv
    pnp edit
    pnp new my-game --from cards.csv
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # whatever the locale, card text prints whole
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"  # or Windows seeks a browser in the game
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # or it opens every installed package to look
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy starts one for each core
    gc.set_threshold(500_000)  # the default spends a fifth of a large build on looking for garbage
    atexit.register(gc.freeze)  # nor is there any need to look for it on the way out
    cli(prog_name="pnp")
