"""A picture in shades of one colour: its blacks take the colour, and its whites stay white.

A picture that has only one colour, as most icons do, takes the tint whole.
"""

from __future__ import annotations

import io
import re
from xml.etree.ElementTree import Element, tostring

from PIL import Image, ImageOps

from pnp.assets import svg
from pnp.assets.colors import Color, css, parse_color
from pnp.diagnostics import Problem
from pnp.pixels.decoding import opened, scaled

_PAINTS = ("fill", "stroke", "stop-color", "color")
_DECLARED = re.compile(rf"""(?<![\w-])({"|".join(_PAINTS)})\s*:\s*([^;}}!"<]+)""")
_ONE_SHADE = 24  # levels out of 255
_UNPAINTED = ("mask", "clipPath")  # their colours say what shows, and are not seen


def tinted_file(data: bytes, name: str, tint: Color) -> bytes:
    """An SVG for an SVG, and otherwise a PNG or JPEG of as many pixels. Raises Problem."""
    if svg.is_svg(data):
        return _drawing(svg.parse_svg(data, name), tint)
    with opened(data, name) as source:
        image, is_photo = scaled(source, 1), source.format in ("JPEG", "MPO")
    ink = tuple(round(255 * part) for part in tint[:3])
    grey = image.convert("L")
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    solid = alpha.point(lambda level: 255 * (level > 127)) if alpha else None
    levels = [level for level, count in enumerate(grey.histogram(solid)) if count] or [0]
    if levels[-1] - levels[0] <= _ONE_SHADE:
        image = Image.new("RGB", image.size, ink)
    else:
        image = ImageOps.colorize(grey, ink, "white")
    if alpha:
        image.putalpha(alpha)
    out = io.BytesIO()
    image.save(out, "JPEG" if is_photo else "PNG", quality=95, compress_level=1)
    return out.getvalue()


def _drawing(root: Element, tint: Color) -> bytes:
    unseen = {part for one in root.iter() if svg.tag_of(one) in _UNPAINTED for part in one.iter()}
    elements = [element for element in root.iter() if element not in unseen]
    source = tostring(root, "unicode")
    written = [element.get(key, "") for element in elements for key in _PAINTS]
    shades = {_grey(paint) for paint in (*written, *(m[2] for m in _DECLARED.finditer(source)))}
    if _has_unpainted_shape(root):
        shades.add(0)
    is_plain = len(shades - {None}) <= 1

    def repainted(paint: str) -> str:
        if (grey := _grey(paint)) is None:
            return paint
        red, green, blue = (part + (1 - part) * (0 if is_plain else grey) for part in tint[:3])
        return css((red, green, blue, parse_color(paint.strip())[3]))

    def restyled(style: str) -> str:
        return _DECLARED.sub(lambda match: f"{match[1]}:{repainted(match[2])}", style)

    for element in elements:
        element.attrib |= {key: repainted(v) for key, v in element.items() if key in _PAINTS}
        if style := element.get("style"):
            element.set("style", restyled(style))
        if svg.tag_of(element) == "style":
            element.text = restyled(element.text or "")
    for key in ("fill", "color"):
        root.attrib.setdefault(key, css((*tint[:3], 1)))
    return tostring(root)


def _has_unpainted_shape(element: Element) -> bool:
    """Whether any shape has SVG's default fill, which is black."""
    if {"fill", "class"} & {*element.attrib} or re.search(r"fill\s*:", element.get("style", "")):
        return False
    is_shape = svg.tag_of(element) in ("path", "rect", "circle", "ellipse", "polygon", "text")
    inner = (part for part in element if svg.tag_of(part) not in _UNPAINTED)
    return is_shape or any(map(_has_unpainted_shape, inner))


def _grey(paint: str) -> float | None:
    """None for what is no colour, such as `none` or a gradient."""
    try:
        red, green, blue, alpha = parse_color(paint.strip())
    except Problem:
        return None
    return round(0.299 * red + 0.587 * green + 0.114 * blue, 2) if alpha else None
