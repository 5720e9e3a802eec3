"""An SVG file or an inline <svg>, as a form that either engine can place."""

from __future__ import annotations

import posixpath
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from pnp import limits
from pnp.assets import svg
from pnp.assets.raster import Raster
from pnp.diagnostics import Problem
from pnp.pdf.grafts import Graft, page_size
from pnp.render.batch import Assets, Notes
from pnp.render.svg import images, values, vector
from pnp.render.svg.fonts import Font, TextFonts
from pnp.render.svg.styles import Styled, Surroundings

Size = tuple[float, float]  # px
_DEEPEST = 5  # drawings within drawings


class Printed(NamedTuple):
    graft: Graft | None  # it fills the unit square, with y down; none if the drawing is empty
    notes: Notes

    def noted_in(self, notes: Notes) -> Graft | None:
        notes.findings += self.notes.findings
        notes.images += self.notes.images
        notes.uses_bundled_icons |= self.notes.uses_bundled_icons
        return self.graft


class Drawing:
    """`file` is the label of the file that it was read from, if any. Methods raise Problem."""

    def __init__(self, root: Element, assets: Assets, file: str | None = None) -> None:
        self.root, self._assets, self._file = root, assets, file
        self._name = f'"{file}"' if file else "an inline SVG"
        self._folder = posixpath.dirname((file or "").removeprefix("<bundled>/"))
        self._drawn: dict[tuple[Size, str | None], Printed] = {}

    def intrinsic_size(
        self, font_size: float = 16
    ) -> tuple[float | None, float | None, float | None]:
        """Its width and height in px, and their ratio, as far as it gives them."""
        width, height = (values.pixels(self.root.get(s), font_size) for s in ("width", "height"))
        if width and height:
            return width, height, width / height
        view = values.numbers(self.root.get("viewBox", ""))
        if len(view) != 4 or not view[2] > 0 < view[3]:
            return width, height, None
        ratio = view[2] / view[3]
        return width or (height and height * ratio), height or (width and width / ratio), ratio

    def ratio(self) -> float:
        """Width to height. A drawing that gives none is taken to end where its shapes do."""
        if (ratio := self.intrinsic_size()[2]) is None:
            width, height = page_size(self._page(None, Surroundings(), Notes()))
            self.root.attrib.update(width=f"{width}pt", height=f"{height}pt")
            return width / height
        if ratio <= 0:
            raise Problem("bad-image", f"{self._name} cannot be drawn: it has no size")
        return ratio

    def tinted(self, size: Size, color: str | None) -> Printed:
        """`currentColor`, and every shape with no fill of its own, takes the colour if given."""
        if (size, color) not in self._drawn:
            inherited = {"color": color, "fill": color} if color else {}
            self._drawn[size, color] = self.drawn(size, Surroundings(inherited))
        return self._drawn[size, color]

    def drawn(self, size: Size, around: Surroundings, margin: float = 0) -> Printed:
        """With a `margin` in px, it is not cut off at its edges but that far beyond them."""
        notes = Notes()
        if not len(self.root) or min(size) < 0.01:
            return Printed(None, notes)
        size = round(size[0], 3), round(size[1], 3)
        page = self._page(size, around, notes, margin)
        return Printed(Graft.of(page, margin / size[0], margin / size[1]), notes)

    def _page(
        self, size: Size | None, around: Surroundings, notes: Notes, margin: float = 0
    ) -> bytes:
        fonts: list[Font] = []
        root = self._self_contained(size, around, notes, fonts, [])
        if size and margin:
            root.attrib.update(x=str(margin), y=str(margin), overflow="visible")
            size = size[0] + 2 * margin, size[1] + 2 * margin
            inner, root = root, Element("svg", width=str(size[0]), height=str(size[1]))
            root.append(inner)
        try:
            return vector.page_of(_source(root), size, list(dict.fromkeys(fonts)))
        except ValueError as error:
            raise Problem("bad-image", f"{self._name} cannot be drawn: {error}") from error

    def _self_contained(
        self,
        size: Size | None,
        around: Surroundings,
        notes: Notes,
        fonts: list[Font],
        nested: list[Drawing],
        depth: int = 0,
    ) -> Element:
        """A copy that needs only `fonts`. `nested` gathers every drawing that it takes in."""
        assets, styled = self._assets, Styled(self.root, around, self._name)
        root = styled.root
        if size:
            self._set_viewport(root, size)
        text_fonts = TextFonts(
            root,
            assets.fonts,
            styled.font_faces,
            lambda address: images.fetch(address, self._folder, assets, notes)[0],
        )
        fonts += text_fonts.fonts
        notes.findings += styled.findings + text_fonts.findings
        ids = {f"#{element.get('id')}" for element in root.iter()}
        shown = dict(images.placed_images(root, 1 if size else None))
        for element in list(root.iter()):
            address = element.attrib.pop("href", "")
            if address in ids and element.tag != "image":
                element.set("href", address)
            elif element in shown and address[:1] not in ("", "#"):
                data, name = images.fetch(address, self._folder, assets, notes)
                if not svg.is_svg(data):
                    raster, scale = Raster(data, name), shown[element]
                    element.set(
                        "href", images.raster_address(raster, element, scale, assets, notes)
                    )
                    continue
                nested.append(inner := Drawing(svg.parse_svg(data, name), assets, name))
                if depth >= _DEEPEST or len(nested) > limits.STYLE_FETCHES:
                    message = f"{self._name} and its images refer to one another without end"
                    raise Problem("limit-exceeded", message)
                prefix = f"pnp{len(nested)}-"
                copy = inner._self_contained(None, Surroundings(), notes, fonts, nested, depth + 1)
                images.paste(copy, inner.intrinsic_size(), element, prefix)
        return root

    def _set_viewport(self, root: Element, size: Size) -> None:
        if self._file and "viewBox" not in root.attrib:  # a file is scaled to its box even so
            width, height, _ = self.intrinsic_size()
            root.set("viewBox", f"0 0 {width or size[0]} {height or size[1]}")
            root.set("preserveAspectRatio", "none")
        root.attrib.update(width=str(size[0]), height=str(size[1]), x="0", y="0")


def _source(root: Element) -> str:
    root.set("xmlns", svg.NAMESPACE)
    return tostring(root, "unicode")
