"""What a drawing refers to, read through `Files` and put into the drawing as data."""

from __future__ import annotations

import base64
import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from pnp.assets import icons, svg
from pnp.assets.raster import Raster, data_url_bytes
from pnp.geometry.plane import MM_PER_PX
from pnp.model.artwork import PlacedImage
from pnp.render.batch import Assets, Notes
from pnp.render.svg import values

_UNKNOWN_SIZE = 300  # mm, for an image that is placed by reference, as in a pattern
_BY_REFERENCE = ("defs", "symbol", "pattern", "marker", "mask", "filter")
_INITIAL = {
    "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "color": "black",
    "stroke": "none", "stroke-width": "1", "stroke-opacity": "1", "stroke-dasharray": "none",
    "stroke-linecap": "butt", "stroke-linejoin": "miter", "font-size": "16",
    "font-weight": "normal", "font-style": "normal", "text-anchor": "start", "letter-spacing": "0",
}  # fmt: skip


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def image_data_address(data: bytes) -> str:
    """For an SVG, a PNG or a JPEG."""
    kind = "png" if data.startswith(b"\x89PNG") else "svg+xml" if svg.is_svg(data) else "jpeg"
    return data_address(f"image/{kind}", data)


def icon_drawing(name: str) -> bytes:
    """A bundled icon as an SVG file."""
    view, shape = f"0 0 {icons.SIZE} {icons.SIZE}", icons.path_data(name)
    return f'<svg xmlns="{svg.NAMESPACE}" viewBox="{view}"><path d="{shape}"/></svg>'.encode()


def fetch(address: str, folder: str, assets: Assets, notes: Notes) -> tuple[bytes, str]:
    """An address's bytes, and the name to call it by. Raises Problem."""
    files = assets.files
    if address.startswith("data:"):
        return data_url_bytes(address), "an inline image"
    if address.startswith("icon:"):
        path = assets.icons.find(unquote(address.removeprefix("icon:")))
        if isinstance(path, str):
            notes.uses_bundled_icons = True
            return icon_drawing(path), address
    else:
        folder = "" if ":" in address else folder
        name = posixpath.join(folder, address)
        if not files.find(name, bundled=True):  # as typed, or else as an address
            name = posixpath.join(folder, unquote(re.split("[?#]", address)[0]))
        path = files.locate(name, bundled=True)
        notes.findings += [files.notices[name]] if name in files.notices else []
    return files.read(path), files.label(path)


def placed_images(element: Element, scale: float | None) -> Iterator[tuple[Element, float | None]]:
    """Each element that shows an image, and the px in one of its units where that is known."""
    if scale is None or element.tag in _BY_REFERENCE:
        scale = None
    else:
        scale *= values.magnification(element.get("transform", ""))
        if element.tag == "svg" and len(view := values.numbers(element.get("viewBox", ""))) == 4:
            width, height = (values.pixels(element.get(side)) for side in ("width", "height"))
            known = width and height and view[2] > 0 < view[3]
            scale = scale * min(width / view[2], height / view[3]) if known else None  # type: ignore[operator]
    if element.tag in ("image", "feImage"):
        yield element, scale
    for child in element:
        yield from placed_images(child, scale)


def paste(drawing: Element, size: tuple[float | None, ...], image: Element, prefix: str) -> None:
    """Put a self-contained drawing in the place of the element that shows it.

    As an image's data it would lose its text. `prefix` keeps its ids apart from all others.
    """
    for element in drawing.iter():
        for key, value in element.items():
            start = {"id": "^", "href": "^#"}.get(key, r"""url\(\s*["']?#""")
            element.set(key, re.sub(start, rf"\g<0>{prefix}", value))
    width, height, ratio = size
    if width and height:
        drawing.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    wide, tall = (values.pixels(image.get(side)) for side in ("width", "height"))
    if ratio and (wide or tall):
        width, height = wide or (tall or 0) * ratio, tall or (wide or 0) / ratio
    place = {"x": "0", "y": "0", "width": str(width or "100%"), "height": str(height or "100%")}
    place |= {k: v for k, v in image.items() if k in (*place, "preserveAspectRatio")}
    drawing.attrib = _INITIAL | drawing.attrib | place
    if image.tag == "image":
        image.tag = "g"
    else:  # an feImage, which shows an element by its id
        drawing.set("id", prefix)
        image.set("href", f"#{prefix}")
    image[:] = [drawing]


def raster_address(
    raster: Raster, element: Element, scale: float | None, assets: Assets, notes: Notes
) -> str:
    """The image, no larger than the print needs. Raises Problem."""
    if element.tag == "image" and not {"width", "height"} & {*element.attrib}:
        element.attrib.update(width=str(raster.width), height=str(raster.height))
    sides = ((element.get("width"), raster.width), (element.get("height"), raster.height))
    fits = [(values.pixels(given) or 0) / own for given, own in sides if given]
    fills = re.search("slice|none", element.get("preserveAspectRatio", ""))
    pixel = (scale or 0) * MM_PER_PX * (max if fills else min)(fits, default=0)  # mm
    if pixel > 0:
        size = raster.width * pixel, raster.height * pixel
        if element.get("image-rendering", "auto") in ("auto", "optimizeQuality"):
            notes.images.append(PlacedImage(raster.name, raster.dpi(*size)))
    else:
        size = _UNKNOWN_SIZE, _UNKNOWN_SIZE
    data = raster.prepared(*size, assets.settings.dpi, assets.settings.cache)
    return image_data_address(data)
