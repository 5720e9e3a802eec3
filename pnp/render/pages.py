"""pnp's own documents, such as the proof: their colours, and pages filled from the top."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import pikepdf

from pnp.assets.fonts import FontLibrary
from pnp.geometry.plane import PT_PER_MM, Outline, Point, Rect, Transform, ring
from pnp.model.piece import Face, Item, Label, Mark, Placement, Sheet
from pnp.render.labels import label_width
from pnp.render.layout.typefaces import Typefaces

INK, SOFT, RULE, WASH, ACCENT = "#1d2330", "#667085", "#d5d9e0", "#f3f4f7", "#2f5d8a"
SEVERITY = {"error": "#c9282d", "warning": "#b26200", "note": "#2f5d8a", "fine": "#1f7a4d"}
TINT = {"error": "#fdeeee", "warning": "#fff5e3", "note": "#ebf2f9", "fine": "#eaf6ef"}

_MARGIN, _HEAD, _FOOT = 14, 16, 18
_MOST_LINES = 20  # of a paragraph: more than any of pnp's own, but a name may be of any length


class Block(NamedTuple):
    """Items that are measured before they are given a place."""

    items: Sequence[Item]  # from its top left
    height: float

    def at(self, x: float, y: float) -> Placement:
        holder = Face(Outline.rectangle(0, self.height), parts=tuple(self.items))
        return Placement(holder, Transform.move(x, y))

    def beside(self, other: Block, x: float) -> Block:
        return Block([*self.items, other.at(x, 0)], max(self.height, other.height))


class Pages:
    def __init__(self, paper: tuple[float, ...], fonts: FontLibrary) -> None:
        self.paper = Rect(0, 0, min(paper), max(paper))
        self.left, self.width = _MARGIN, self.paper.width - 2 * _MARGIN
        self.right = self.left + self.width
        self.height = self.paper.height - _HEAD - _FOOT
        self.y: float = _HEAD
        self.pages: list[tuple[str, list[Item]]] = []  # each with its section's title
        self.sections: list[tuple[str, int]] = []  # each with the index of its first page
        self._heading = ""
        self._typefaces = Typefaces(fonts)

    def section(self, title: str, lead: str = "", *, needs: float | None = None) -> None:
        """Starts a page, unless the last has the room that the section `needs` below its title."""
        fits = needs is not None and self.pages and needs + 36 <= self.room
        self.sections.append((title, len(self.pages) - bool(fits)))
        self._heading = ""
        if fits:
            self.y += 10
        else:
            self.turn()
        self.text(title, (self.left, self.y + 6), 18, bold=True, room=self.width)
        self.y = self.paragraph(lead, self.left, self.y + 9, self.width, 8.5, color=SOFT) + 4

    def untitled_section(self, name: str) -> None:
        """Starts a page. The name is only for its foot."""
        self.sections.append((name, len(self.pages)))
        self.turn()

    def heading(self, title: str, aside: str = "", *, needs: float = 0) -> None:
        """`needs` is the height of what must follow it on the same page."""
        self._heading = ""
        top = self.take(11, keep=needs)
        self._heading = title
        self.text(title, (self.left, top + 6), 11, bold=True, room=self.width / 2)
        self.text(aside, (self.right, top + 6), color=SOFT, align="right", room=self.width / 2)
        self.rule(top + 8, INK)

    @property
    def room(self) -> float:
        return _HEAD + self.height - self.y

    def turn(self) -> None:
        self.pages.append((self.sections[-1][0], []))
        self.y = _HEAD
        if self._heading:
            running = f"{self._heading}, continued"
            self.text(running, (self.left, _HEAD - 4), color=SOFT, room=self.width)

    def take(self, height: float, *, keep: float = 0) -> float:
        """The top of a band of this height, on a new page if it and `keep` more do not fit."""
        if height + keep > self.room + 0.01 and self.y > _HEAD:
            self.turn()
        self.y += height
        return self.y - height

    def add(self, *items: Item) -> None:
        self.pages[-1][1].extend(items)

    def add_blocks(self, *blocks: Block) -> None:
        """One below another, and all on one page."""
        y = self.take(sum(block.height for block in blocks))
        for block in blocks:
            self.add(block.at(self.left, y))
            y += block.height

    def rule(self, y: float, color: str = RULE) -> None:
        self.add(Mark(((self.left, y), (self.right, y)), stroke=color, width=0.2))

    def fill(self, box: Rect, color: str) -> None:
        self.add(Mark(box.points, True, None, fill=color))

    def badge(self, number: int, at: Point, color: str) -> None:
        self.add(Mark(ring(at, 2.3, 32), True, "#fff", 0.25, fill=color))
        self.add(Label(str(number), (at[0], at[1] + 0.85), 7, "center", 0, "#fff", True, width=3.6))

    def text(
        self, text: str, at: Point, size: float = 8, *, room: float | None = None, **style: Any
    ) -> None:
        """One line, cut short at `room` mm."""
        lines = (
            self.wrap(text, room, size, bold=style.get("bold", False), most=1) if room else [text]
        )
        self.add(*(Label(line, at, size, **{"color": INK, **style}) for line in lines if line))

    def paragraph(
        self, text: str, x: float, top: float, width: float, size: float = 8, **style: Any
    ) -> float:
        """Returns its foot."""
        labels, foot = self.lines(text, (x, top), width, size, **style)
        self.add(*labels)
        return foot

    def lines(
        self, text: str, top: Point, width: float, size: float = 8, **style: Any
    ) -> tuple[list[Label], float]:
        """A paragraph that is not yet on a page, and its foot."""
        (x, y), labels = top, []
        for line in self.wrap(text, width, size, bold=style.get("bold", False)):
            y += leading(size)
            labels.append(Label(line, (x, y - leading(size) / 4), size, **{"color": INK, **style}))
        return labels, y

    def depth(self, text: str, width: float, size: float = 8, *, bold: bool = False) -> float:
        """The height that `paragraph` would take."""
        return len(self.wrap(text, width, size, bold=bold)) * leading(size)

    def measure(self, text: str, size: float = 8, *, bold: bool = False) -> float:
        return label_width(self._typefaces, text, size, bold=bold)

    def wrap(
        self,
        text: str,
        width: float,
        size: float = 8,
        *,
        bold: bool = False,
        most: int = _MOST_LINES,
    ) -> list[str]:
        """At most so many lines, the last ending in an ellipsis if text is left over."""
        rest, lines = " ".join(text.split()), list[str]()
        while rest and len(lines) < most:
            end, used = 0, 0.0
            while end < len(rest):
                used += self.measure(rest[end], size, bold=bold)
                if used > width and end:
                    break
                end += 1
            if end < len(rest) and len(lines) == most - 1:
                return [*lines, rest[: max(end - 2, 1)].rstrip() + "…"]
            if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                end = space
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        return lines

    def sheets(self, running_title: str, first: int = 1) -> list[Sheet]:
        """The pages, each with its footer."""
        y, sheets = self.paper.height - 10, []
        title = "".join(self.wrap(running_title, self.width / 2, 7, most=1))
        for number, (section, items) in enumerate(self.pages, first):
            footer = (
                Label(title, (self.left, y), 7, color=SOFT),
                Label(section, (self.right - 9, y), 7, "right", color=SOFT, width=self.width / 3),
                Label(str(number), (self.right, y), 7, "right", color=INK, bold=True),
            )
            sheets.append(Sheet(self.paper.width, self.paper.height, (*items, *footer)))
        return sheets


def bookmarked(pdf: bytes, sections: Sequence[tuple[str, int]]) -> bytes:
    out = io.BytesIO()
    with pikepdf.open(io.BytesIO(pdf)) as document:
        with document.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(title, page) for title, page in sections)
        document.save(out, deterministic_id=True)
    return out.getvalue()


def leading(size: float) -> float:
    return size * 1.35 / PT_PER_MM
