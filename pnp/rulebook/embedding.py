"""A game's images, style sheets and fonts as data: addresses, for a page that stands alone."""

from __future__ import annotations

import io
import posixpath
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

import tinycss2
import uharfbuzz
from fontTools.ttLib import TTFont

from pnp import limits
from pnp.assets import svg
from pnp.assets.fonts import DEFAULT_FAMILY, FontFile, FontLibrary
from pnp.assets.raster import Raster
from pnp.diagnostics import Problem
from pnp.render.batch import RenderSettings
from pnp.render.svg.images import data_address, image_data_address
from pnp.rulebook.styles import css_string
from pnp.storage.files import Files, digest

_IMAGE_WIDTH = 120  # mm: at the print's resolution, more pixels than a phone's screen is wide
_DEEPEST = 10  # files within files; each level is a third larger than the last
_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")


class Embedder:
    """Its methods raise Problem."""

    def __init__(self, files: Files, settings: RenderSettings) -> None:
        self._files, self._settings = files, settings
        self._followed = self._depth = 0

    def file(self, name: str) -> str:
        """With all that it refers to."""
        path = self._files.locate(name, bundled=True)
        data, suffix = self._files.read(path), path.suffix.lower()
        if suffix == ".css":
            return data_address("text/css", self.style_sheet(self._files.text(path), name).encode())
        if suffix in _FONT_SUFFIXES:
            return data_address(f"font/{suffix[1:]}", data)
        if svg.is_svg(data):
            return data_address("image/svg+xml", self._drawing(svg.parse_svg(data, name), name))
        raster = Raster(data, name)
        height = _IMAGE_WIDTH * raster.height / raster.width
        data = raster.prepared(_IMAGE_WIDTH, height, self._settings.dpi, self._settings.cache)
        return image_data_address(data)

    def style_sheet(self, text: str, name: str) -> str:
        return self._css(tinycss2.parse_component_value_list(text, skip_comments=True), name)

    def font_face(self, font: FontFile, characters: str) -> str:
        """An @font-face rule that holds only these characters."""
        data, cache = self._files.read(font.path), self._settings.cache
        key = digest(f"web font {digest(data)} {font.number} {characters}")
        if (small := cache.get(key)) is None:
            cache.put({key: (small := _subset(data, font.number, characters))})
        return (
            f"@font-face{{font-family:{css_string(font.family)};font-weight:{font.weight};"
            f"font-style:{'italic' if font.italic else 'normal'};"
            f"src:url({data_address('font/woff', small)})}}"
        )

    def _drawing(self, root: ElementTree.Element, name: str) -> bytes:
        """With its images and fonts inside it: a browser gives an SVG image none of the page's."""
        if not root.tag.startswith("{"):
            root.set("xmlns", svg.NAMESPACE)
        text = "".join("".join(one.itertext()) for one in root.iterfind(".//{*}text"))
        if text.strip():
            library = FontLibrary(self._files)
            root.attrib.setdefault("font-family", DEFAULT_FAMILY)
            families = library.named_in(ElementTree.tostring(root, "unicode"))
            fonts = (font for family in families for font in library.family(family))
            characters = "".join(sorted({*text, *text.upper(), *text.lower()}))
            sheet = ElementTree.SubElement(root, f"{{{svg.NAMESPACE}}}style")
            sheet.text = "".join(self.font_face(font, characters) for font in fonts)
        for element in root.iter():
            if svg.tag_of(element) in ("image", "feImage") and svg.href_of(element):
                svg.set_href(element, self._reference(svg.href_of(element), name))
        return bytes(ElementTree.tostring(root))

    def _css(self, tokens: Iterable[Any], name: str) -> str:
        pieces, importing = [], False
        for token in tokens:
            if token.type == "function" and token.lower_name == "url":
                token = next((t for t in token.arguments if t.type == "string"), token)
                importing = True
            if token.type == "url" or (token.type == "string" and importing):
                pieces.append(f"url({css_url(self._reference(token.value, name))})")
            elif token.type == "function":
                pieces.append(f"{token.name}({self._css(token.arguments, name)})")
            elif token.type == "{} block":
                pieces.append(f"{{{self._css(token.content, name)}}}")
            elif token.type != "error":
                pieces.append(token.serialize())
            if token.type != "whitespace":
                importing = token.type == "at-keyword" and token.lower_value == "import"
        return "".join(pieces)

    def _reference(self, address: str, source: str) -> str:
        if address.startswith(("data:", "#")):
            return address
        self._followed += 1
        if self._followed > limits.STYLE_FETCHES or self._depth > _DEEPEST:
            raise Problem(
                "limit-exceeded", "style sheets or images refer to one another without end"
            )
        name = unquote(re.split("[?#]", address)[0])
        folder = "" if ":" in name else posixpath.dirname(source)
        self._depth += 1
        try:
            return self.file(posixpath.join(folder, name))
        finally:
            self._depth -= 1


def css_url(address: str) -> str:
    return f'"{tinycss2.serializer.serialize_string_value(address)}"'


def _subset(data: bytes, number: int, characters: str) -> bytes:
    """As WOFF."""
    if data.startswith(b"wOF"):  # HarfBuzz reads only what is not compressed
        data = _packed(data, None)
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.unicode_set.update({*map(ord, characters)})
    wanted.name_id_set.clear()
    wanted.name_id_set.invert()  # every name, so that its licence stays with it
    return _packed(wanted.subset(uharfbuzz.Face(data, number)).blob.data, "woff")


def _packed(data: bytes, flavor: str | None) -> bytes:
    font, out = TTFont(io.BytesIO(data), recalcTimestamp=False), io.BytesIO()
    font.flavor = flavor
    font.save(out)
    return out.getvalue()
