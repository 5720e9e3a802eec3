"""Joining glyphs that the renderer shows one by one, so that checks and readers see words."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Object, Operator

_UPRIGHT = [1, 0, 0, -1, 0, 0]  # the text matrix that every glyph is given
_LEVEL = 0.001  # em: glyphs nearer than this to one baseline are on it


class _Glyph(NamedTuple):
    style: bytes  # all that it is drawn with, but for its place
    matrix: list[float]
    size: float
    code: bytes
    width: float  # in thousandths of an em


def join_glyphs(content: Object, resources: Object) -> None:
    """Rewrite one content stream. What it prints stays the same."""
    widths = {name: _widths(font) for name, font in resources.Font.items()}
    done: list[Any] = []
    start, shown, last = 0, Array(), None
    for step in pikepdf.parse_content_stream(content):
        done.append(step)
        if str(step.operator) == "q":
            last = last if start == len(done) - 1 else None
            start = len(done) - 1
        elif str(step.operator) == "Q":
            glyph = _glyph(done[start:], widths)
            if glyph and last and (advance := _advance(last, glyph)) is not None:
                shown.append(round(last.width - advance, 2))
                shown.append(pikepdf.String(glyph.code))
                del done[start:]
                done[-3] = pikepdf.ContentStreamInstruction([shown], Operator("TJ"))
            elif glyph:
                shown = Array([pikepdf.String(glyph.code)])
            start, last = len(done), glyph
    content.write(pikepdf.unparse_content_stream(done))


def _glyph(steps: list[Any], widths: dict[str, dict[int, float]]) -> _Glyph | None:
    """What the steps from a `q` to its `Q` show, if that is one glyph."""
    names = [str(step.operator) for step in steps]
    if names[:2] != ["q", "cm"] or names[-5:] != ["Tf", "Tm", "Tj", "ET", "Q"]:
        return None
    (font, size), text_matrix, (code,) = (step.operands for step in steps[-5:-2])
    width = widths[str(font)].get(int.from_bytes(bytes(code)))
    if width is None or len(bytes(code)) != 2 or list(text_matrix) != _UPRIGHT:
        return None
    matrix = [float(number) for number in steps[1].operands]
    style = repr(matrix[:4]).encode() + pikepdf.unparse_content_stream(steps[2:-3])
    return _Glyph(style, matrix, float(size), bytes(code), width)


def _advance(last: _Glyph, glyph: _Glyph) -> float | None:
    """In thousandths of an em; None if the glyph does not continue the line."""
    a, b, *_, x, y = last.matrix
    across, down = glyph.matrix[4] - x, glyph.matrix[5] - y
    em = math.hypot(a, b) ** 2 * last.size
    if glyph.style != last.style or not em or abs(down * a - across * b) > _LEVEL * em:
        return None
    return 1000 * (across * a + down * b) / em


def _widths(font: Object) -> dict[int, float]:
    """By code. The renderer writes them as ranges: first, last, width."""
    entries = list(font.DescendantFonts[0].get("/W", ())) if "/DescendantFonts" in font else []
    if any(isinstance(entry, Array) for entry in entries):
        return {}
    ranges = zip(entries[::3], entries[1::3], entries[2::3], strict=True)
    return {
        code: float(w) for first, last, w in ranges for code in range(int(first), int(last) + 1)
    }
