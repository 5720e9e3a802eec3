"""The fronts in greyscale, and as colour-blind players see them."""

from __future__ import annotations

import io
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageFilter

from pnp.geometry.plane import MM_PER_INCH, Transform
from pnp.model.artwork import Artwork
from pnp.model.piece import Placement, Sheet
from pnp.pdf.raster import rasterize
from pnp.proof.contact import strips
from pnp.proof.material import Material
from pnp.render.compose import compose_linked
from pnp.render.pages import Pages

Row = tuple[float, float, float]


class Vision(NamedTuple):
    title: str
    about: str
    matrix: tuple[Row, Row, Row]  # on linear RGB


_LUMINANCE = (0.2126, 0.7152, 0.0722)
# The deficiencies are those of Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = (
    Vision("Greyscale", "as a black-and-white printer gives it", (_LUMINANCE,) * 3),
    Vision(
        "Deuteranopia",
        "no green cones; red and green run together",
        ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    ),
    Vision(
        "Protanopia",
        "no red cones; reds also darken",
        ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    ),
    Vision(
        "Tritanopia",
        "no blue cones; blue and green run together",
        ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
    ),
)


def set_visions(pages: Pages, material: Material) -> None:
    count = len(material.pieces)
    columns, dpi = (6, 170) if count <= 12 else (8, 170) if count <= 60 else (14, 200)
    rows = [
        Sheet(pages.width, strip.height, strip.items)
        for strip in strips(material.pieces, pages.width, columns)
    ]
    seen: dict[Vision, list[Artwork]] = {vision: [] for vision in VISIONS}
    for image in rasterize(compose_linked(rows, material.artworks), dpi=dpi):
        for vision, pictures in seen.items():
            pictures.append(as_artwork(image.filter(_table(vision)), dpi))
    whole = sum(row.height + 2 for row in rows)
    lead = "Whatever the rules tell apart by colour should still differ here, by a word or an icon."
    pages.section("Greyscale and colour blindness", lead, needs=min(whole, 200))
    for vision, pictures in seen.items():
        pages.heading(vision.title, vision.about, needs=whole if whole < pages.height - 40 else 45)
        for picture in pictures:
            pages.add(
                Placement(picture, Transform.move(pages.left, pages.take(picture.height + 2)))
            )


@cache
def _table(vision: Vision) -> ImageFilter.Color3DLUT:
    def see(red: float, green: float, blue: float) -> tuple[float, ...]:
        light = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (red, green, blue)
        ]
        mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in vision.matrix)
        clamped = (min(max(c, 0), 1) for c in mixed)
        return tuple(
            c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in clamped
        )

    return ImageFilter.Color3DLUT.generate(17, see)


def as_artwork(image: Image.Image, dpi: int) -> Artwork:
    out = io.BytesIO()
    image.save(out, "PDF", resolution=dpi, quality=80)
    width, height = (pixels * MM_PER_INCH / dpi for pixels in image.size)
    return Artwork(out.getvalue(), 0, width, height)
