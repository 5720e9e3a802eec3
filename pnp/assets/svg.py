"""SVG files: parsed within limits."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp import limits
from pnp.diagnostics import Problem

NAMESPACE = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"


def is_svg(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def parse_svg(data: bytes, name: str) -> Element:
    # Entities stay allowed, as drawing programs write them. Expat bounds their expansion,
    # and ElementTree never fetches an external one.
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Problem("bad-image", f'"{name}" is not valid SVG: {error}') from error
    if tag_of(root) != "svg":
        raise Problem("bad-image", f'"{name}" is not an SVG image')
    check_size(root, f'"{name}"')
    return root


def check_size(root: Element, what: str) -> None:
    """Refuse a drawing that is too deep, or too large once every <use> is expanded."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if depth > 2 * limits.NESTING:
            raise Problem("limit-exceeded", f"{what} is nested too deeply, or uses itself")
        if tag_of(element) == "use" and href_of(element)[:1] not in ("#", ""):
            message = f'{what} uses part of another file, "{href_of(element)}"'
            raise Problem("bad-image", message, "Paste that part into it.")
        if element not in sizes:
            used = by_id.get(href_of(element)) if tag_of(element) == "use" else None
            inner = [*element] if used is None else [used]
            sizes[element] = 1 + sum(size(child, depth + 1) for child in inner)
        return sizes[element]

    if size(root, 0) > limits.SVG_ELEMENTS:
        raise Problem("limit-exceeded", f"{what} draws over {limits.SVG_ELEMENTS:,} elements")


@contextmanager
def quiet(logger: str) -> Iterator[None]:
    """Keep a library's log lines off the terminal."""
    silence = logging.NullHandler()
    logging.getLogger(logger).addHandler(silence)
    try:
        yield
    finally:
        logging.getLogger(logger).removeHandler(silence)


def tag_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def href_of(element: Element) -> str:
    return element.get(_XLINK_HREF) or element.get("href") or ""


def set_href(element: Element, href: str) -> None:
    element.attrib.pop("href", None)
    element.set(_XLINK_HREF, href)
