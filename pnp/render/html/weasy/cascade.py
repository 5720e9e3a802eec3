"""The styles of faces, each as if it were alone.

WeasyPrint would read the style sheets and compute every style again for each document. Here a batch
reads them once, and its faces share the computed styles that they have in common.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from weasyprint import css, html

Declaration = tuple[str, Any, bool]  # a property, its value, and whether it is important
Sheet = tuple[Any, str, tuple[int, int, int] | None]  # with its origin, and a fixed specificity

_INLINE, _HINT = (1, 0, 0), (0, 0, 0)  # specificities
_SVG = "{http://www.w3.org/2000/svg}svg"
_NO_HINTS = {"class", "style", "id", "lang", "src", "alt", "data-fit"}
# With no other attributes than those, their default styles depend on nothing but their tag.
_PLAIN_TAGS = {
    "html", "head", "body", "div", "p", "span", "b", "i", "br", "nobr", "img", "h1", "h2", "h3",
    "pnp-stair",
}  # fmt: skip
_DEFAULTS: Sheet = (html.UA_STYLESHEET, "user agent", None)
_HINTS: Sheet = (html.PH_STYLESHEET, "author", _HINT)
_UNBOXED = {"display": ("none",)}
_PAGE_BREAKS = ("page", "left", "right", "recto", "verso", "always")
# WeasyPrint writes into the styles of these boxes, or of those within them, as it lays them out.
_REWRITTEN = {"table", "inline-table", "grid", "first-line", "first-letter"}


class Styles(css.StyleFor):  # type: ignore[misc]
    """One face's computed styles, by element and pseudo-element."""

    def __init__(self, font_config: Any) -> None:
        self._computed_styles: dict[tuple[Element, str | None], Any] = {}
        self.font_config = font_config


class Cascade:
    def __init__(
        self,
        sheets: list[Sheet],
        fonts: Any,
        base_url: str,
        window: tuple[float, float],
        complaints: Callable[[], int],
    ) -> None:
        """`window` is in px. `complaints` counts the declarations that have been ignored so far."""
        self._sheets, self._hinted_sheets = sheets, [_HINTS, *sheets]
        self._fonts, self._base_url, self._complaints = fonts, base_url, complaints
        self._sizes = {"box": window, "area": window}
        self._attributes: dict[str, list[Declaration]] = {}
        self._defaults: dict[str, list[Any]] = {}
        self._shared: dict[Any, Any] = {}

    def styles(self, root: Element, prepare: Callable[[Element, Any], None]) -> Styles:
        """`prepare` may change the new style of `<html>` or `<body>` before it is shared."""
        styles, hints = Styles(self._fonts), self._hints(root)
        computed = styles.get_computed_styles()
        sheets = self._sheets if hints is None else self._hinted_sheets
        waiting = [(cssselect2.ElementWrapper.from_html_root(root), None)]
        while waiting:
            wrapper, parent = waiting.pop()
            element = wrapper.etree_element
            rules = self._default_rules(wrapper) + _matching(sheets, wrapper)
            own = [(_HINT, hints[element])] if hints and element in hints else []
            if text := _style_attribute(element):
                own.append((_INLINE, self._parsed(text)))
            # What is shared holds on to its parent, rules and declarations, so their ids stay.
            key = (id(parent), element.tag, *(id(part[1]) for part in own))
            key += tuple(id(rule[3]) for _, rule in rules)
            if (found := self._shared.get(key)) is None:
                found = (_cascaded(rules, own), own, parent, None)
            cascaded, _, _, style = found
            if style is None:
                style = self._style(parent, cascaded[None], None)
                if element.tag in ("html", "body"):
                    prepare(element, style)
                elif element.tag == "th" and style["text_align_all"] == "start":
                    style["text_align_all"] = _heading_alignment(cascaded[None])
                kinds = {*cascaded, *style["display"], *(parent["display"] if parent else ())}
                self._shared[key] = (cascaded, own, parent, None if kinds & _REWRITTEN else style)
            computed[element, None] = style
            for pseudo, declared in cascaded.items():
                if pseudo and (pseudo != "marker" or "list-item" in style["display"]):
                    computed[element, pseudo] = self._style(style, declared, pseudo)
            if element.tag == _SVG:  # it is one picture, whose parts need no boxes
                computed.update(((part, None), _UNBOXED) for part in element)
            else:
                waiting += ((child, style) for child in wrapper.iter_children())
        return styles

    def page_style(self, root_style: Any) -> Any:
        """Of all that `@page` may say, a face takes the background."""
        declared = {
            name: (value, ())
            for sheet, _, _ in self._sheets
            for _, selectors, declarations in sheet.page_rules
            if any(pseudo is None for _, pseudo, _ in selectors)
            for name, value, _ in declarations
            if name.startswith("background")
        }
        if (key := (id(root_style), "@page")) not in self._shared:
            self._shared[key] = self._style(root_style, declared, None)
        return self._shared[key]

    def _default_rules(self, wrapper: Any) -> list[Any]:
        element = wrapper.etree_element
        plain = element.tag in _PLAIN_TAGS and _NO_HINTS.issuperset(element.attrib)
        if plain and element.tag in self._defaults:
            return self._defaults[element.tag]
        rules = [one for one in _matching([_DEFAULTS], wrapper) if "note-" not in (one[1][2] or "")]
        if plain:
            self._defaults[element.tag] = rules
        return rules

    def _style(self, parent: Any, cascaded: dict[str, Any], pseudo: str | None) -> Any:
        if parent is None:
            root = css.InitialStyle(self._fonts)
        else:
            root = parent if parent.is_root_element else parent.root_style
        return css.ComputedStyle(
            parent, cascaded, pseudo, root, self._base_url, self._fonts, self._sizes
        )

    def _parsed(self, text: str) -> list[Declaration]:
        """An attribute that drew a complaint is read again, to draw it for each face."""
        if (declarations := self._attributes.get(text)) is None:
            before = self._complaints()
            declarations = self._valid(tinycss2.parse_blocks_contents(text))
            if self._complaints() == before:
                self._attributes[text] = declarations
        return declarations

    def _hints(self, root: Element) -> dict[Element, list[Declaration]] | None:
        """What attributes such as `width` and `align` say; None if there are none."""
        hinting = [
            element
            for element in root.iter()
            if isinstance(element.tag, str)
            and (element.tag == _SVG or not element.tag.startswith("{"))
            and not _NO_HINTS.issuperset(element.attrib)
        ]
        if not hinting:
            return None
        hints: dict[Element, list[Declaration]] = {}
        tree = SimpleNamespace(iter=lambda: hinting)
        for specificity, element, said, _ in css.find_style_attributes(tree, True, self._base_url):
            if specificity == _HINT:
                hints.setdefault(element, []).extend(self._valid(said))
        return hints

    def _valid(self, declarations: Iterable[Any]) -> list[Declaration]:
        return list(css.preprocess_declarations(self._base_url, declarations))


def _matching(sheets: list[Sheet], wrapper: Any) -> list[Any]:
    return [(sheet, rule) for sheet in sheets for rule in sheet[0].matcher.match(wrapper)]


def _heading_alignment(declared: dict[str, Any]) -> str:
    """A browser centres a table's heading cell, unless it has been told otherwise."""
    return "start" if "text_align_all" in declared else "center"


def _style_attribute(element: Element) -> str:
    language, style = element.get("lang"), element.get("style", "")
    return f"-weasy-lang:{css.string_to_css(language)};{style}" if language else style


def _cascaded(rules: list[Any], own: list[Any]) -> dict[str | None, dict[str, Any]]:
    """The winning value and its weight, for each property of an element and its pseudo-elements."""
    cascaded: dict[str | None, dict[str, Any]] = {None: {}}

    def declare(pseudo: str | None, declarations: Any, origin: str, *rank: Any) -> None:
        winners = cascaded.setdefault(pseudo, {})
        for name, value, important in declarations:
            weight = (css.declaration_precedence(origin, important), *rank)
            if not _for_books(name, value) and (name not in winners or winners[name][1] <= weight):
                winners[name] = value, weight

    for specificity, declarations in own:
        if specificity == _HINT:
            declare(None, declarations, "author", -1, specificity)
    for (sheet, origin, fixed), (specificity, _, pseudo, (declarations, layer)) in rules:
        order = -1 if fixed else math.inf if layer is None else sheet.layers.index(layer)
        declare(pseudo, declarations, origin, order, fixed or specificity)
    for specificity, declarations in own:
        if specificity == _INLINE:
            declare(None, declarations, "author", math.inf, (math.inf, 0, 0))
    return cascaded


def _for_books(name: str, value: Any) -> bool:
    """Whether a declaration would move content to another page, which a window does not have."""
    if name in ("break_before", "break_after"):
        return value in _PAGE_BREAKS
    if name == "position":
        return isinstance(value, tuple)  # running()
    return name in ("page", "anchor", "bookmark_label") or (name, value) == ("float", "footnote")
