"""Where something on a face came from: a line of its template, and perhaps a field of its card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.diagnostics import KeyPath, Span

_UNCOUNTED = dict.fromkeys(map(ord, " \t\r\n\xa0-‐\u00ad\u200b*\\"))
_FIELD_SHARE = 0.2  # of a text, from which it is its field's rather than the template's


class Origin(NamedTuple):
    """A layout box or a template's line. It holds no Span, as every job digests many of these."""

    file: str = ""  # none for a drawing function
    line: int | None = None
    start: int | None = None
    end: int | None = None
    field: KeyPath | None = None  # none for the template's own words and pictures

    @classmethod
    def at(cls, span: Span | None) -> Origin:
        return cls(span.file, span.line, span.start, span.end) if span else cls()

    @property
    def span(self) -> Span | None:
        return Span(self.file, self.line, None, self.start, self.end) if self.file else None

    def of_field(self, field: KeyPath | None) -> Origin:
        return Origin(self.file, self.line, self.start, self.end, field) if field else self


NOWHERE = Origin()
Passage = tuple[str, Origin]  # characters that have one origin
Origins = tuple[tuple[int, Origin], ...]  # each holds from that index of a text to the next


class Follower:
    """Gives printed text its origins back, when it is shown each run in the order written.

    Setting a text drops spaces and marks, adds hyphens and changes case, so only the other
    characters are counted.
    """

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._origins = [origin for _, origin in passages] or [NOWHERE]
        self._left = [_count(text) for text, _ in passages] if len(passages) > 1 else []
        self._index = 0

    def follow(self, printed: str) -> Origins:
        found: list[tuple[int, Origin]] = []
        for at, character in enumerate(printed if self._left else ""):
            if count := _count(character):
                while self._left[self._index] <= 0 and self._index < len(self._left) - 1:
                    self._index += 1
                self._left[self._index] -= count
                if not found or found[-1][1] != self._origins[self._index]:
                    found.append((at if found else 0, self._origins[self._index]))
        return tuple(found) or ((0, self._origins[self._index]),)


def passages_of(text: str, origins: Origins) -> list[Passage]:
    if len(origins) == 1:  # as for nearly every line of every card
        return [(text[origins[0][0] :], origins[0][1])]
    ends = [start for start, _ in origins[1:]] + [len(text)]
    return [(text[start:end], origin) for (start, origin), end in zip(origins, ends, strict=False)]


def origin_at(origins: Origins, index: int) -> Origin:
    return next((origin for start, origin in reversed(origins) if start <= index), NOWHERE)


def chief(passages: Iterable[Passage]) -> Origin:
    """The field that gave most of a text; the template, where fields gave next to none of it."""
    amounts: dict[Origin, int] = {}
    for text, origin in passages:
        amounts[origin] = amounts.get(origin, 0) + _count(text)
    fields = [origin for origin in amounts if origin.field]
    if fields and sum(map(amounts.__getitem__, fields)) >= _FIELD_SHARE * sum(amounts.values()):
        return max(fields, key=amounts.__getitem__)
    return next((origin for origin in amounts if not origin.field), NOWHERE)


def _count(text: str) -> int:
    return len(text.translate(_UNCOUNTED).casefold())
