"""Setting a book to the plan that fills its pages best."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from pnp.render.html.weasy.boxes import MeasuredPage, Slice
from pnp.render.html.weasy.document import DocumentMaker
from pnp.rulebook.fitting import USUAL, Block, Plan, Spacing, plan_pages, stretched

_TRIES = 3  # spacings that are set, after the usual one
_GAIN = 0.5  # how much more each further spacing must promise, to be worth setting
_A5_DEPTH = 170  # mm of text, for which the gaps below are given
_SLACKS = (0.6, 2.5, 6)  # mm that a plan leaves free; the later are for a plan that did not hold
# What it costs to start a page with each kind of element, and the mm that may be added above it.
_STARTS: dict[str, tuple[float, float]] = {
    "h1": (0, 6),
    "h2": (0.15, 4),
    "h3": (0.2, 2),
    "p": (0.45, 0.7),
    "blockquote": (1.3, 3),
    "li": (0.7, 0.7),
    "tr": (0.7, 0),
    "figure": (2, 3),  # it explains the text above it
    "table": (1.3, 2),
    "ol": (1.3, 0),
    "ul": (1.3, 0),
    "": (1.3, 0),  # a line inside a paragraph
}
_OTHER_START = 0.6, 0
_MID_CHAPTER = 0.9  # more for any start but a chapter's, where pictures can fill the page before
_GIVE_AMONG_PICTURES = 0.55  # of the usual, where pictures can take the room instead
_SETUP_APART = 5  # more for a set-up without its steps, on a page deep enough for both
_INTRODUCTION_APART = 7  # more for a table or a list without the words that lead to it
_INTRODUCTIONS = {("p", "table"), ("p", "ol"), ("p", "ul"), ("ol", "table")}
_FIRST_LINES, _STRANDED = 32, 1  # mm of a chapter, and the cost of ending a page within them
_LAST_LINES, _LEFT_BEHIND = 36, 6  # mm of a chapter, and the cost of stranding the last of them


class _Flow(NamedTuple):
    """The text at one spacing."""

    spacing: Spacing
    blocks: list[Block]
    slices: list[list[Slice]]  # of each block
    faults: int


def full_pages(
    maker: DocumentMaker,
    root: Element,
    spacings: Sequence[Spacing],
    tailpiece: float,
    count_faults: Callable[[list[MeasuredPage]], int],
) -> list[MeasuredPage]:
    """The book's pages. Of the `spacings`, one with more faults than the usual is never chosen."""
    body = root[1]
    covers = [part for part in body if part.tag == "section"]
    text = [part for part in body if part not in covers]
    with _only(body, [*covers[:1], Element("p"), *covers[1:]]):
        frame = maker.paginate(root)
    depth, cover_pages = min(page.depth for page in frame), len(frame) - 1

    def measure(spacing: Spacing) -> _Flow:
        _space(root, spacing)
        with _only(body, text):
            SubElement(body, "style").text = "@page{height:100000mm!important}"
            pages = maker.paginate(root)
        mid_chapter = _MID_CHAPTER if tailpiece < math.inf else 0
        blocks, slices = _blocks(pages, depth / _A5_DEPTH, mid_chapter, _introduced(root))
        return _Flow(spacing, blocks, slices, count_faults(pages))

    def planned(blocks: list[Block], spacing: Spacing, slack: float = _SLACKS[0]) -> Plan:
        plan = plan_pages(blocks, depth - slack, cover_pages, tailpiece) or Plan(math.inf, ())
        return plan._replace(cost=plan.cost + spacing.cost)

    flows = [usual := measure(USUAL)]
    least = planned(usual.blocks, USUAL).cost
    others = (spacing for spacing in spacings if spacing != USUAL)
    guesses = sorted((planned(stretched(usual.blocks, one), one).cost, one) for one in others)
    for tried, (guess, spacing) in enumerate(guesses[:_TRIES]):
        if guess + tried * _GAIN >= least:
            break
        if (flow := measure(spacing)).faults <= usual.faults:
            flows.append(flow)
            least = min(least, planned(flow.blocks, spacing).cost)
    for slack in _SLACKS:
        plans = [(planned(flow.blocks, flow.spacing, slack), flow) for flow in flows]
        plan, best = min(plans, key=lambda pair: pair[0].cost)
        if not plan.pages:
            break
        _space(root, best.spacing)
        with _styled(_styles(best, plan)):
            pages = maker.paginate(root)
        if len(pages) == cover_pages + len(plan.pages):
            return pages
    _space(root, USUAL)
    return maker.paginate(root)


def _space(root: Element, spacing: Spacing) -> None:
    root.set("style", f"--fit-size:{spacing.size};--fit-leading:{spacing.leading}")


def _introduced(root: Element) -> set[Element]:
    """The tables and lists that follow a paragraph, and the tables that follow steps."""
    return {
        element
        for main in root.iter("main")
        for before, element in pairwise(main)
        if (before.tag, element.tag) in _INTRODUCTIONS
    }


def _blocks(
    pages: list[MeasuredPage], scale: float, mid_chapter: float, introduced: set[Element]
) -> tuple[list[Block], list[list[Slice]]]:
    """Each of the endless pages starts where the author broke one. `scale` is that of the gaps."""
    blocks, groups = list[Block](), list[list[Slice]]()
    for page in pages:
        foot, top, chapter = 0.0, 0.0, -math.inf
        for index, one in enumerate(page.slices()):
            element = one.starts if one.starts is not None else Element("")
            if not index or not (one.kept or one.top < foot - 0.1):  # nor beside a figure
                cost, give = _STARTS.get(element.tag, _OTHER_START)
                if element.tag != "h1":
                    cost += mid_chapter
                if element in introduced:
                    cost += _INTRODUCTION_APART
                top = one.top if index else 0
                give *= scale * (_GIVE_AMONG_PICTURES if mid_chapter else 1)
                give = 0 if one.floats else float(element.get("data-give", give))
                if element.tag != "h1" and top - chapter < _FIRST_LINES * scale:
                    cost += _STRANDED
                if "setup" in element.get("class", "").split() and scale > 0.8:
                    cost += _SETUP_APART
                if element.tag == "h1" and index:
                    _keep_last_lines(blocks, _LAST_LINES * scale)
                chapter = top if element.tag == "h1" else chapter
                runs_on = bool(index) and not element.tag
                blocks.append(Block(top - foot, 0, cost, one.header, not index, runs_on, give))
                groups.append([])
            foot = max(foot, one.bottom)
            picture, growth, filler = _elastic(element)
            last = blocks[-1]
            blocks[-1] = last._replace(
                height=foot - top,
                picture=last.picture + picture,
                growth=last.growth + growth,
                filler=last.filler + filler,
            )
            groups[-1].append(one)
    return blocks, groups


def _keep_last_lines(blocks: list[Block], height: float) -> None:
    """Make it dear to start a page within this height of the end of these blocks."""
    stranded = 0.0
    for at in reversed(range(len(blocks))):
        if (stranded := stranded + blocks[at].height) > height:
            return
        cost = blocks[at].cost + _LEFT_BEHIND * (1 - stranded / height)
        blocks[at] = blocks[at]._replace(cost=cost)


def _elastic(element: Element) -> list[float]:
    """The mm of picture in an element, and the mm that it may gain as a figure or as ornament."""
    return [float(element.get(f"data-{name}", 0)) for name in ("picture", "growth", "filler")]


def _styles(flow: _Flow, plan: Plan) -> Iterator[tuple[Element, str]]:
    for page in plan.pages:
        for at in range(page.start, page.end):
            block, first = flow.blocks[at], flow.slices[at][0].starts
            if first is not None and at == page.start and not block.forced:
                yield first, "break-before:page;margin-top:0"
            elif first is not None and at > page.start and page.spread * block.give:
                more = page.spread * block.give
                if first.get("data-give"):  # it takes the room inside itself
                    yield first, f"--deeper:{more:.2f}mm"
                else:
                    yield first, f"margin-top:{block.gap + more:.2f}mm"
            for one in flow.slices[at]:
                if one.starts is not None and one.starts.get("data-picture"):
                    picture, growth, filler = _elastic(one.starts)
                    gain = (page.grown * growth + page.padded * filler) / (picture or 1)
                    yield one.starts, f"--scale:{1 - page.shrunk + gain:.3f}"


@contextmanager
def _styled(styles: Iterator[tuple[Element, str]]) -> Iterator[None]:
    before = []
    for element, style in styles:
        before.append((element, element.get("style", "")))
        element.set("style", f"{before[-1][1]};{style}")
    yield
    for element, style in reversed(before):
        element.set("style", style)


@contextmanager
def _only(body: Element, parts: list[Element]) -> Iterator[None]:
    whole = list(body)
    body[:] = parts
    yield
    body[:] = whole
