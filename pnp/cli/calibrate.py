"""`pnp calibrate`: the printer test sheet, and saving what was read from it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.options import flip_option, paper_option, pdf_option, printer_option
from pnp.geometry.plane import Point
from pnp.geometry.units import parse_length
from pnp.pipeline.own_files import write_pdf
from pnp.storage.printers import Printer, load_printer, save_printer
from pnp.storage.staging import default_output

if TYPE_CHECKING:
    from pnp.model.printing import Flip


def _offset(_context: click.Context, _option: click.Parameter, text: str | None) -> Point | None:
    if text is None:
        return None
    try:
        x, y = map(parse_length, text.split(","))
    except ValueError:
        raise click.BadParameter(f'"{text}" is not two lengths in mm, such as 1.5,-1') from None
    return x, y


@click.command("calibrate")
@pdf_option
@paper_option
@flip_option
@printer_option
@click.option("--save", metavar="NAME", help="Save --offset under this name, and write no sheet.")
@click.option(
    "--offset", metavar="X,Y", callback=_offset, help="Move backs right and down by so many mm."
)
def command(
    output: Path | None,
    paper: str | None,
    flip: Flip | None,
    printer: str | None,
    save: str | None,
    offset: Point | None,
) -> None:
    """Test a printer, and save the drift of its backs.

    \b
    pnp calibrate --paper letter
    pnp calibrate --save home --offset 1.5,-1
    pnp calibrate --printer home
    """
    if printer is not None and offset is not None:
        raise click.UsageError("Give --printer or --offset, not both.")
    if save is not None:
        if offset is None:
            raise click.UsageError("--save needs the offset that you read, as in --offset 1.5,-1")
        path = save_printer(Printer(save, offset))
        click.echo(f'Saved "{save}" in {path}. Name it with --printer when you build.')
        return

    from pnp.impose.arrangement import Setup
    from pnp.impose.calibration import calibration_sheet
    from pnp.model.printing import Printing
    from pnp.render.compose import compose

    if printer is not None:
        offset = load_printer(printer).offset
    printing = Printing.model_validate({"paper": paper or "a4", "flip": flip or "long"})
    sheets = calibration_sheet(Setup(printing, back_offset=offset or (0, 0)))
    pdf = compose(sheets, {}, title="Printer test")
    path = write_pdf(output or default_output(), "calibration.pdf", pdf)
    click.echo(path)
    click.echo(f"Print it two-sided at 100%, flipping on the {printing.flip} edge.", err=True)
