"""Setting a manuscript with WeasyPrint, and measuring what came out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import tinyhtml5

from pnp.diagnostics import Diagnostic, Problem, Span
from pnp.geometry.plane import Rect
from pnp.model.legibility import too_coarse, too_small, words_of
from pnp.render.batch import Assets, Notes, RenderSettings
from pnp.render.html.fit import MAX_PASSES, Fit, shrink
from pnp.render.html.weasy.boxes import MeasuredPage, TextContainer
from pnp.render.html.weasy.document import DocumentMaker
from pnp.rulebook.fitting import Spacing
from pnp.rulebook.galley import Galley, GalleyPage
from pnp.rulebook.paging import full_pages

_SLACK = 0.5  # mm
# Our cover gives way in this order: a smaller title, then no picture, then plain running text.
_COVER_STEPS = (
    *(("", share) for share in (1, 0.8, 0.6, 0.4)),
    *((" wordy", share) for share in (1, 0.5, 0)),
    (" plain", 0),
)


def typeset(
    html: str, settings: RenderSettings, file: str, spacings: Sequence[Spacing], tailpiece: float
) -> Galley:
    """`file` is the one that `data-line` counts in.

    Given `spacings`, the text fills its pages, or leaves `tailpiece` mm or more for a picture.
    """
    assets = Assets(settings)
    maker = DocumentMaker(assets)
    maker.use_fonts_named_in(html.partition("<body")[0])
    root: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    try:
        maker.take_style_sheets(root[0])
        _fit_covers(maker, root)
        laid_out = (
            full_pages(maker, root, spacings, tailpiece, partial(_fault_count, settings=settings))
            if spacings
            else maker.paginate(root)
        )
        notes = [Notes() for _ in laid_out]
        pdf = maker.print(laid_out, notes)
    except (Problem, MemoryError):
        raise
    except Exception as error:  # WeasyPrint raises whatever its layout trips on
        message = f"the renderer failed on the rulebook ({type(error).__name__}: {error})"
        raise Problem("template-error", message, "Is a style sheet at fault?") from error
    places = dict(_places(root, file, None))
    plates = {mark: element for element in places if (mark := element.get("data-mark"))}
    findings, pages = list(maker.general.findings), []
    for measured, own in zip(laid_out, notes, strict=True):
        paper = measured.paper
        marks = tuple((int(marker.name), marker.box) for marker in measured.markers)
        foot = max((one.bottom for one in measured.slices()), default=0)
        text = " ".join(container.block(None).text for container in measured.containers)
        pages.append(GalleyPage(paper.width, paper.height, marks, foot / measured.depth, text))
        findings += (replace(found, region=None) for found in own.findings)
        for container in measured.containers:
            span = places.get(container.element) or _first_place(container.element, places)
            findings += [replace(f, span=span) for f in _text_faults(container, paper, settings)]
        for marker in measured.markers:
            if not _inside(marker.box, paper):
                message, hint = "this figure runs off the page", "Give it a smaller `width`."
                span = places[plates[marker.name]]
                findings.append(Diagnostic("error", "too-large", message, span, hint))
        for image in own.images:
            if round(image.dpi) and (message := too_coarse(image.name, image.dpi)):
                hint = "Use a larger image, or show it smaller with `figure(…, width=…)`."
                findings.append(
                    Diagnostic("warning", "low-resolution", message, None, hint, subject=image.name)
                )
        findings += measured.font_faults(assets.fonts, maker.style_text)
    # One fault, such as a wide table, shows in many cells.
    unique = {(f.code, f.span) if f.span else f: f for f in reversed(findings)}
    return Galley(pdf, tuple(pages), tuple(reversed(unique.values())), assets.files.reads)


def _fit_covers(maker: DocumentMaker, root: Element) -> None:
    """Make a long title and a long summary fit, laying out each cover alone, which is quick."""
    body = root[1]
    parts = list(body)
    for part in parts:
        body[:] = [part]
        if part.find("div[@class='heading']") is not None:
            _give_way(maker, root, part)
        elif part.find(".//div[@data-fit]") is not None:
            fits: dict[Element, Fit] = {}
            for _ in range(MAX_PASSES):
                containers = (
                    container for page in maker.paginate(root) for container in page.containers
                )
                if not shrink(containers, fits, maker.assets.settings.min_font_size):
                    break
    body[:] = parts


def _give_way(maker: DocumentMaker, root: Element, cover: Element) -> None:
    kind = cover.get("class", "")
    for more, share in _COVER_STEPS:
        cover.attrib |= {"class": kind + more, "style": f"--title-share:{share}"}
        pages = maker.paginate(root)
        if not any(container.overflows for page in pages for container in page.containers):
            return


def _fault_count(pages: list[MeasuredPage], settings: RenderSettings) -> int:
    texts = ((container, page.paper) for page in pages for container in page.containers)
    return sum(1 for container, paper in texts for _ in _text_faults(container, paper, settings))


def _first_place(element: Element | None, places: dict[Any, Span | None]) -> Span | None:
    """Of something of ours that holds the author's words."""
    inside = element.iter() if element is not None else ()
    return next(filter(None, map(places.get, inside)), None)


def _places(element: Element, file: str, span: Span | None) -> Iterator[tuple[Any, Span | None]]:
    """Each element with its line; for all that is in a table, the table's."""
    if line := element.get("data-line"):
        span = Span(file, int(line))
    if element.tag == "table":
        yield from ((inner, span) for inner in element.iter())
        return
    yield element, span
    for child in element:
        yield from _places(child, file, span)


def _text_faults(
    container: TextContainer, paper: Rect, settings: RenderSettings
) -> Iterator[Diagnostic]:
    quoted = words_of(container.block(None).text)
    ink = Rect.around(point for run in container.runs for point in run.quad)
    if container.overflows or not _inside(ink, paper):
        message, hint = f"{quoted} does not fit on the page", "Shorten it, or let it break."
        if container.element is not None and container.element.tag in ("td", "th"):
            message = f"this table is wider than the page, at {quoted}"
            hint = "Use fewer columns or shorter words, or a larger rulebook `size`."
        yield Diagnostic("error", "text-overflow", message, None, hint)
    if small := too_small(container.runs, settings.min_font_size):
        _, message = small
        yield Diagnostic("warning", "small-text", message, None, "Enlarge it in the style sheet.")


def _inside(box: Rect, paper: Rect) -> bool:
    return max(-box.x, -box.y, box.right - paper.width, box.bottom - paper.height) <= _SLACK
