"""QR codes, as a path."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from pnp.diagnostics import Problem

SMALLEST_MODULE = 0.3  # mm; a home printer blurs finer ones
_QUIET = 4  # modules of white that the standard asks for on every side


class QrCode(NamedTuple):
    path: str  # SVG path data for the dark modules
    size: int  # in modules, with the white border


def qr_code(text: str) -> QrCode:
    """Raises Problem."""
    import segno

    try:
        rows = segno.make_qr(text, error="m", encoding=None if text.isascii() else "utf-8").matrix
    except ValueError as error:
        message = f"a QR code cannot hold these {len(text):,} characters"
        raise Problem("invalid-value", message, "Use a short address.") from error
    steps = []
    for y, row in enumerate(rows, _QUIET):
        x = _QUIET
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                steps.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return QrCode("".join(steps), len(rows) + 2 * _QUIET)
