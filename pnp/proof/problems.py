"""A diagnostic set as a numbered entry."""

from __future__ import annotations

from pnp.diagnostics import Diagnostic
from pnp.render.pages import SEVERITY, SOFT, Pages

_INDENT = 7


def problem_depth(pages: Pages, found: Diagnostic, width: float) -> float:
    width -= _INDENT
    return 7 + pages.depth(found.message, width) + pages.depth(found.hint, width, 7.5)


def set_problem(
    pages: Pages, number: int, found: Diagnostic, x: float, top: float, width: float, aside: str
) -> None:
    color, kind = SEVERITY[found.severity], f"{found.severity}[{found.code}]"
    pages.badge(number, (x + 2.3, top + 2.3), color)
    x, width = x + _INDENT, width - _INDENT
    pages.text(kind, (x, top + 3.3), bold=True, color=color)
    room = width - pages.measure(kind, bold=True) - 2
    pages.text(aside, (x + width, top + 3.3), 7.5, color=SOFT, align="right", room=room)
    foot = pages.paragraph(found.message, x, top + 4.5, width)
    pages.paragraph(found.hint, x, foot, width, 7.5, color=SOFT)


def place_of(found: Diagnostic) -> str:
    span = found.span
    return "" if span is None else f"{span} ({span.cell})" if span.cell else str(span)
