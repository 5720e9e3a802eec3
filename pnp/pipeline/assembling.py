"""The assembly sheet's stage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.assembly.document import assembly_sheets
from pnp.model.piece import Sheet
from pnp.pipeline.run import Run
from pnp.render.compose import compose

ENDING = "assembly.pdf"


def assembly_pdf(
    run: Run, sheets: Mapping[str, Sequence[Sheet]], rulebook: Mapping[str, bytes]
) -> bytes:
    """For a whole game's sheets and forms of the rules, each by the end of its file's name."""
    fonts = run.renderer.fonts
    pages = assembly_sheets(run.game, sheets, rulebook, fonts)
    return compose(pages, {}, f"{run.game.title}: assembly", fonts=fonts)
