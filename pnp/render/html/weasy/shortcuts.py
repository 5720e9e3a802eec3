"""Work that WeasyPrint does for books and can skip for faces. It is a third of the time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import weasyprint
from weasyprint import css, layout

_for_faces = ContextVar("for_faces", default=False)

_make_margin_boxes = layout.make_margin_boxes
_find_style_attributes = css.find_style_attributes
_ua_stylesheets = weasyprint.HTML._ua_stylesheets


@contextmanager
def shortcuts() -> Iterator[None]:
    token = _for_faces.set(True)
    try:
        yield
    finally:
        _for_faces.reset(token)


def _margin_boxes(*page: Any) -> Any:
    """A face's page has no margins, so none of their sixteen boxes."""
    return () if _for_faces.get() else _make_margin_boxes(*page)


def _style_attributes(*tree: Any) -> Iterator[Any]:
    """Elements share a computed style only if their declarations are the very same objects."""
    seen: dict[str, Any] = {}
    for specificity, element, declarations, base_url in _find_style_attributes(*tree):
        if _for_faces.get() and specificity == (1, 0, 0):
            declarations = seen.setdefault(element.get("style"), declarations)
        yield specificity, element, declarations, base_url


def _default_styles(html: Any, forms: bool = False) -> Any:
    return [_without_notes()] if _for_faces.get() else _ua_stylesheets(html, forms)


@cache
def _without_notes() -> Any:
    """WeasyPrint's own style sheet, less the rules that are tried on every element or page."""
    text = (Path(css.__file__).parent / "html5_ua.css").read_text(encoding="utf-8")
    unused = r"^(::(footnote|note)-|@counter-style|  @(top|left|right|bottom)-|\[dir\] ).*\}$"
    return weasyprint.CSS(string=re.sub(unused, "", text, flags=re.MULTILINE))


layout.make_margin_boxes = _margin_boxes
css.find_style_attributes = _style_attributes
weasyprint.HTML._ua_stylesheets = _default_styles
