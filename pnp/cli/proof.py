"""`pnp proof`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pnp.cli.options import (
    game_argument,
    pdf_option,
    printing_options,
    reading_options,
    start_run,
)
from pnp.cli.output import show_diagnostics, show_files
from pnp.diagnostics import Report


@click.command("proof")
@game_argument
@pdf_option
@click.option("--cmyk", is_flag=True, help="Also show the colours as a press prints them.")
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="As --cmyk, by the printer's own ICC profile.",
)
@printing_options
@reading_options
def command(game: str, output: Path | None, cmyk: bool, profile: Path | None, **flags: Any) -> None:
    """Write a PDF of every face with its guides and problems.

    It is written for a game that has errors too, and the exit status is then 1.
    """
    run = start_run(game, **flags)

    from pnp.pipeline.proofing import prove, write_proof
    from pnp.pixels.inks import bundled_profile, read_profile

    press = read_profile(profile) if profile else bundled_profile() if cmyk else None
    proof = prove(run, press)
    show_diagnostics(proof.diagnostics)
    show_files([write_proof(proof, output)])
    click.get_current_context().exit(int(Report(proof.diagnostics).has_errors))
