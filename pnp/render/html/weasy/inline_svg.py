"""An <svg> among HTML. WeasyPrint lays out its box, and pnp's renderer draws it.

As in a browser, it takes the colour, font and variables of its place, the page's rules apply to its
shapes, and it may use what another <svg> of the page defines.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cached_property
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from weasyprint import css, html
from weasyprint.text.fonts import FontConfiguration

from pnp.assets import svg
from pnp.pdf.grafts import Graft
from pnp.render.batch import Assets, Notes
from pnp.render.html.weasy.drawings import VectorPicture, text_color
from pnp.render.html.weasy.patches import Patches
from pnp.render.html.weasy.pictures import Picture
from pnp.render.svg.drawing import Drawing, Printed
from pnp.render.svg.styles import Declarations, Surroundings, declarations_in, in_order

_SVG = "{http://www.w3.org/2000/svg}svg"
# Of these only paint-order means anything to HTML. Most are inherited through it.
_PAINTS = re.compile(
    r"(fill|stroke|marker|stop|flood)(-.+)?|paint-order|text-anchor|clip-rule|shape-rendering"
    r"|(dominant|alignment)-baseline|vector-effect"
)
_SHARED = re.compile(
    r"--.+|font(-.+)?|color|opacity|display|visibility|transform(-.+)?|(letter|word)-spacing"
    r"|text-(transform|decoration|shadow)|filter|clip-path|mask|mix-blend-mode"
)
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_SPILL = 400  # px that a drawing with `overflow: visible` may reach beyond its box

_current: ContextVar[InlineDrawings] = ContextVar("inline_drawings")
_patches = Patches()


class InlineDrawings:
    """For documents that share their style sheets, whose addresses start with `base_url`."""

    def __init__(
        self,
        assets: Assets,
        base_url: str,
        grafts: dict[str, Graft],
        on_drawn: Callable[[Picture, Notes], None],
    ) -> None:
        self._assets, self._on_drawn = assets, on_drawn
        self.base_url, self.grafts = base_url, grafts
        self.pictures: dict[Element, InlinePicture] = {}
        self.rules: dict[tuple[Any, ...], tuple[Any, list[Any]]] = {}  # selectors, declarations
        self.font_faces: dict[str, list[str]] = {}

    def take(self, root: Element) -> None:
        """Find each <svg> of a document, before it is laid out. Raises Problem."""
        if not (first := list(root.iter(_SVG))[:1]) or first[0] in self.pictures:
            return
        places = list(_outermost(cssselect2.ElementWrapper.from_html_root(root)))
        elements = [place.etree_element for place in places]
        for place, element in zip(places, elements, strict=True):
            drawing = Element(_SVG, {k: v for k, v in element.items() if k != "style"})
            drawing.extend([*element, *_borrowed(element, elements)])
            svg.check_size(drawing, "an SVG in the template")
            self.pictures[element] = InlinePicture(Drawing(drawing, self._assets), place, self)
            self.pictures[element].on_drawn = self._on_drawn

    @contextmanager
    def listening(self) -> Iterator[None]:
        """WeasyPrint must read the style sheets, and lay out, within this."""
        token = _current.set(self)
        try:
            with _patches.applied():
                yield
        finally:
            _current.reset(token)

    def declared(self, place: Any) -> Declarations:
        """What the page's rules say of one element."""
        matches = self._matcher.match(place) if self.rules else ()
        return dict(in_order([d for _, _, pseudo, said in matches if not pseudo for d in said]))

    @cached_property
    def _matcher(self) -> Any:
        matcher = cssselect2.Matcher()
        for prelude, declarations in self.rules.values():
            with suppress(cssselect2.SelectorError):  # `&` on its own, which WeasyPrint allows
                for selector in cssselect2.compile_selector_list(prelude):
                    matcher.add_selector(selector, declarations)
        return matcher


class InlinePicture(VectorPicture):
    def __init__(self, drawing: Drawing, place: Any, page: InlineDrawings) -> None:
        super().__init__(drawing, page.grafts)
        self._place, self._page = place, page

    def drawn(self, width: float, height: float, style: Any) -> Printed:
        place, page, root = self._place, self._page, self.drawing.root
        inside = cssselect2.ElementWrapper(root, place.parent, place.index, place.previous, True)
        declared = {one.etree_element: page.declared(one) for one in inside.iter_subtree()}
        declared[root] = self._paints(place)
        inherited = {
            "color": text_color(style),
            "font-family": ",".join(style["font_family"]),
            "font-size": str(style["font_size"]),
            "font-weight": str(round(style["font_weight"], -2)),
            "font-style": style["font_style"],
            "text-transform": style["text_transform"],
        }
        if style["letter_spacing"] != "normal":
            inherited["letter-spacing"] = str(style["letter_spacing"])
        for ancestor in place.ancestors:
            inherited |= self._paints(ancestor)

        def variable(name: str) -> str | None:
            return str(tinycss2.serialize(style[name.replace("-", "_")] or ()))

        around = Surroundings(inherited, declared, variable, page.font_faces)
        margin = _SPILL if style["overflow"] == "visible" else 0
        return self.drawing.drawn((width, height), around, margin)

    def _paints(self, place: Any) -> Declarations:
        own = dict(in_order(declarations_in(place.etree_element.get("style", ""))))
        said = self._page.declared(place) | own
        return {key: value for key, value in said.items() if _PAINTS.fullmatch(key)}


def _outermost(place: Any) -> Iterator[Any]:
    if place.etree_element.tag == _SVG:
        yield place
    else:
        for child in place.iter_children():
            yield from _outermost(child)


def _borrowed(drawing: Element, page: list[Element]) -> list[Element]:
    """A <defs> with what a drawing uses of the others on its page, if it uses any."""
    if len(page) == 1:
        return []
    known, waiting = {element.get("id") for element in drawing.iter()}, [drawing]
    borrowed = Element("{http://www.w3.org/2000/svg}defs")
    for name in (name for part in waiting for name in _references(part) if name not in known):
        known.add(name)
        lent = ((e, lender) for lender in page for e in lender.iter() if e.get("id") == name)
        for element, lender in islice(lent, 1):
            known.update(inner.get("id") for inner in element.iter())
            waiting.append(element)
            borrowed.extend([element, *lender.iterfind(".//{*}style")])
    return [borrowed] if len(borrowed) else []


def _references(root: Element) -> Iterator[str]:
    for element in root.iter():
        if (href := svg.href_of(element)).startswith("#"):
            yield href[1:]
        yield from _REFERENCE.findall(" ".join([*element.attrib.values(), element.text or ""]))


@_patches.replaces(html, "handle_element")
def _handle_element(original: Any, element: Element, box: Any, *rest: Any) -> Any:
    if element.tag != _SVG:
        return original(element, box, *rest)
    picture = _current.get().pictures.get(element)  # none for one inside another
    return [html.make_replaced_box(element, box, picture)] if picture else []


@_patches.replaces(css, "preprocess_declarations")
def _preprocess(original: Any, base_url: str, declarations: Any, prelude: Any = None) -> Any:
    """Keep the rules that bear on SVG, and spare WeasyPrint the properties that it would refuse."""
    page = _current.get()
    named = [(one, one.lower_name if one.type == "declaration" else "") for one in declarations]
    for_html = [one for one, name in named if name == "paint-order" or not _PAINTS.fullmatch(name)]
    valid = list(original(base_url, for_html, prelude))  # which raises for a faulty selector
    for_svg = [one for one, name in named if _PAINTS.fullmatch(name) or _SHARED.fullmatch(name)]
    if prelude and for_svg and (base_url or "").startswith(page.base_url):
        page.rules[tinycss2.serialize(prelude), tinycss2.serialize(for_svg)] = prelude, for_svg
    return valid


@_patches.replaces(FontConfiguration, "add_font_face")
def _add_font_face(original: Any, fonts: Any, descriptors: dict[str, Any], *rest: Any) -> Any:
    page = _current.get()
    known = page.font_faces.setdefault(descriptors["font_family"].casefold(), [])
    addresses = [url for kind, url in descriptors["src"] if kind == "external" and url]
    if addresses and (address := addresses[0].removeprefix(page.base_url)) not in known:
        known.append(address)
    return original(fonts, descriptors, *rest)
