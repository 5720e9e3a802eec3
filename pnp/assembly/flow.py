"""Blocks of plain text and lines, set one below another on as many pages as they take."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pnp.assembly.diagrams import INK
from pnp.assets.fonts import FontLibrary
from pnp.geometry.plane import PT_PER_MM, Outline, Point, Rect, Transform
from pnp.model.piece import Face, Item, Label, Mark, Placement, Sheet
from pnp.render.labels import label_width
from pnp.render.layout.typefaces import Typefaces

_MARGIN = 14
_LEADING = 1.27
_FOOT = 4  # mm kept for the page's number
_LONGEST = 600  # letters of one text; a title or name may be of any length


class Block(NamedTuple):
    items: Sequence[Item]  # measured from its top left
    height: float

    def at(self, x: float, y: float) -> Placement:
        holder = Face(Outline.rectangle(0, self.height), parts=tuple(self.items))
        return Placement(holder, Transform.move(x, y))

    def beside(self, other: Block, x: float) -> Block:
        return Block([*self.items, other.at(x, 0)], max(self.height, other.height))


def rule(y: float, length: float, color: str = "#c9ced6", width: float = 0.15) -> Mark:
    return Mark(((0, y), (length, y)), stroke=color, width=width)


class Flow:
    def __init__(self, page: Rect, fonts: FontLibrary) -> None:
        self._page, self._area = page, page.grown(-_MARGIN)
        self._typefaces = Typefaces(fonts)
        self._pages: list[list[Item]] = [[]]
        self._y = self._area.y
        self.width = self._area.width

    def add(self, *blocks: Block) -> None:
        """They stay on one page."""
        if self._y + sum(block.height for block in blocks) > self._area.bottom - _FOOT:
            self._pages.append([])
            self._y = self._area.y
        for block in blocks:
            self._pages[-1].append(block.at(self._area.x, self._y))
            self._y += block.height

    def text(
        self,
        text: str,
        top: Point,
        width: float,
        size: float = 9,
        *,
        bold: bool = False,
        color: str = INK,
        align: Literal["left", "right"] = "left",
    ) -> tuple[list[Label], float]:
        """Its lines, and the level at which they end. A word that is too wide is set smaller."""
        (x, y), em = top, size / PT_PER_MM
        labels = []
        for line in self._lines(text[:_LONGEST].replace("'", "’"), width, size, bold):
            labels.append(Label(line, (x, y + 0.95 * em), size, align, 0, color, bold, None, width))
            y += _LEADING * em
        return labels, y

    def sheets(self, footer: str) -> list[Sheet]:
        area, total, sheets = self._area, len(self._pages), []
        for number, items in enumerate(self._pages, 1):
            words = f"{footer} · page {number} of {total}"
            foot = Label(words, (area.x, area.bottom + 2), 7, color="#5b6470", width=area.width)
            sheets.append(Sheet(*self._page[2:], (*items, foot), number=number))
        return sheets

    def _lines(self, text: str, width: float, size: float, bold: bool) -> Iterator[str]:
        measure = partial(label_width, self._typefaces, size=size, bold=bold)
        line: list[str] = []
        used, space = 0.0, measure(" ")
        for word in text.split():
            wide = measure(word)
            if line and used + wide > width:
                yield " ".join(line)
                line, used = [], 0
            line.append(word)
            used += wide + space
        if line:
            yield " ".join(line)
