"""Setting a manuscript with WeasyPrint, and measuring what came out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

import tinyhtml5

from pnp.diagnostics import Diagnostic, Problem, Span
from pnp.geometry.plane import Rect
from pnp.model.legibility import too_coarse, too_small, words_of
from pnp.render.batch import Assets, Notes, RenderSettings
from pnp.render.html.fit import MAX_PASSES, Fit, shrink
from pnp.render.html.weasy.boxes import Holder
from pnp.render.html.weasy.document import DocumentMaker
from pnp.rulebook.galley import Galley, GalleyPage

_SLACK = 0.5  # mm


def typeset(html: str, settings: RenderSettings, file: str) -> Galley:
    """`file` is the one that the `data-line` attributes count in."""
    assets = Assets(settings)
    maker = DocumentMaker(assets)
    maker.use_fonts_named_in(html.partition("<body")[0])
    root: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    try:
        _fit_cover(maker, root)
        surveys = maker.paginate(root)
        notes = [Notes() for _ in surveys]
        pdf = maker.print(surveys, notes)
    except Problem:
        raise
    except MemoryError:
        raise
    except Exception as error:  # WeasyPrint raises whatever its layout trips on
        message = f"the renderer failed on the rulebook ({type(error).__name__}: {error})"
        raise Problem("template-error", message, "Is a style sheet at fault?") from error
    places = dict(_places(root, file, None))
    plates = {mark: element for element in places if (mark := element.get("data-mark"))}
    findings, pages = list(maker.general.findings), []
    for survey, own in zip(surveys, notes, strict=True):
        paper = survey.paper
        marks = tuple((int(marker.name), marker.box) for marker in survey.markers)
        pages.append(GalleyPage(paper.width, paper.height, marks))
        findings += (replace(found, region=None) for found in own.findings)
        for holder in survey.holders:
            span = places.get(holder.element)
            findings += [replace(f, span=span) for f in _text_faults(holder, paper, settings)]
        for marker in survey.markers:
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
        findings += survey.font_faults(assets.fonts, maker.style_text)
    # One fault, such as a wide table, shows in many cells.
    unique = {(f.code, f.span) if f.span else f: f for f in reversed(findings)}
    return Galley(pdf, tuple(pages), tuple(reversed(unique.values())), assets.files.reads)


def _fit_cover(maker: DocumentMaker, root: Element) -> None:
    """Shrink a long title, laying out the cover alone, which is quick."""
    body = root[1]
    rest = body[1:]
    del body[1:]
    fits: dict[Element, Fit] = {}
    for _ in range(MAX_PASSES):
        holders = maker.paginate(root)[0].holders
        if not shrink(holders, fits, maker.assets.settings.min_font_size):
            break
    body.extend(rest)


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


def _text_faults(holder: Holder, paper: Rect, settings: RenderSettings) -> Iterator[Diagnostic]:
    quoted = words_of(holder.block(None).text)
    ink = Rect.around(point for run in holder.runs for point in run.quad)
    if holder.overflows or not _inside(ink, paper):
        message, hint = f"{quoted} does not fit on the page", "Shorten it, or let it break."
        if holder.element is not None and holder.element.tag in ("td", "th"):
            message = f"this table is wider than the page, at {quoted}"
            hint = "Use fewer columns or shorter words, or a larger rulebook `size`."
        yield Diagnostic("error", "text-overflow", message, None, hint)
    if small := too_small(holder.runs, settings.min_font_size):
        _, message = small
        yield Diagnostic("warning", "small-text", message, None, "Enlarge it in the style sheet.")


def _inside(box: Rect, paper: Rect) -> bool:
    return max(-box.x, -box.y, box.right - paper.width, box.bottom - paper.height) <= _SLACK
