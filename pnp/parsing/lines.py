"""The lines of a text, as an editor counts them."""

import re

from pnp.diagnostics import Span

BREAK = re.compile(r"\r\n?|\n")


def line_starts(text: str, breaks: re.Pattern[str] = BREAK) -> list[int]:
    return [0, *(match.end() for match in breaks.finditer(text))]


def line_span(label: str, text: str, line: int) -> Span:
    """One line, counted from 1, with its range: all of it but its line break."""
    starts = line_starts(text)
    if line > len(starts):
        return Span(label, line)
    following = BREAK.search(text, start := starts[line - 1])
    return Span(label, line, None, start, following.start() if following else len(text))
