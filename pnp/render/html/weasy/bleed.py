"""What a face has and a browser's window lacks: grounds that go on past the trim."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from operator import sub
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.images import Gradient

from pnp.diagnostics import Problem
from pnp.render.html.weasy.photos import Photo

_SLACK = 0.1  # px


def extend_canvas(page: Any) -> None:
    """Carry the background of `<html>` or `<body>` through the bleed.

    A colour or a tile goes on. A picture or gradient that ends at the trim is mirrored there.
    """
    if canvas := page.canvas_background:
        layers = [_extended(layer, page) for layer in canvas.layers]
        page.canvas_background = canvas._replace(layers=layers)


def _extended(layer: Any, page: Any) -> Any:
    layer = layer._replace(painting_area=page.bleed_area)
    if layer.image is None or not page.margin_left:
        return layer
    (width, height), (x, y) = layer.size, layer.position
    if max(x, y, page.width - x - width, page.height - y - height) > _SLACK:
        return layer
    return layer._replace(image=_Mirrored(layer.image), repeat=("no-repeat", "no-repeat"))


class _Mirrored:
    def __init__(self, image: Any) -> None:
        self._image = image

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        for (a, e), (d, f) in product(_reflections(width), _reflections(height)):
            with stream.stacked():
                stream.transform(a=a, d=d, e=e, f=f)
                self._image.draw(stream, width, height, style)


def _reflections(length: float) -> list[tuple[int, float]]:
    """Scales and shifts, with the original last. They overlap a little, so that no seam shows."""
    overlap = 0.5  # px
    return [(-1, overlap), (-1, 2 * length - overlap), (1, 0)]


def lower_grounds(page: Any) -> None:
    """Put each `.bleed` that is a ground behind the content, but over what its ancestors paint.

    One that is laid over earlier art, as a frame or a sheen is, stays there unless it would hide
    the whole face.
    """
    bare = True  # nothing so far but grounds, and text in the flow
    for box, ancestors in _in_order(page.children[0], ()):
        if _is_bleed(box) and box.style["z_index"] == "auto" and (bare or _hides(box, page)):
            _restyle(box, z_index=-1)
            painter = next(filter(_paints, reversed(ancestors)), None)
            if painter and painter.style["z_index"] == "auto":
                static = painter.style["position"] == "static"
                _restyle(painter, z_index=0, **({"position": "relative"} if static else {}))
        elif isinstance(box, boxes.ReplacedBox):
            bare &= box.element.get("class") == "icon"
        elif _paints(box) or box.style["position"] != "static":
            bare &= isinstance(box, boxes.InlineBox) or box.element_tag == "body"


def _in_order(box: Any, ancestors: tuple[Any, ...]) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each box after those inside it, but for lines of bare text and what lies behind already."""
    box = getattr(box, "_box", box)  # an absolutely positioned box hides behind a placeholder
    depth = box.style["z_index"]
    if isinstance(box, boxes.TextBox) or (depth != "auto" and depth < 0):
        return
    if not _is_bleed(box):
        for child in getattr(box, "children", ()):
            yield from _in_order(child, (*ancestors, box))
    yield box, ancestors


def _is_bleed(box: Any) -> bool:
    return bool(
        box.is_absolutely_positioned()
        and "::" not in box.element_tag
        and "bleed" in box.element.get("class", "").split()
    )


def _paints(box: Any) -> bool:
    return box.background is not None


def _hides(box: Any, page: Any) -> bool:
    """Whether it is opaque over the whole trim."""
    x, y = box.border_box_x() - page.margin_left, box.border_box_y() - page.margin_top
    gaps = (x, y, page.width - x - box.border_width(), page.height - y - box.border_height())
    return max(gaps) <= _SLACK and not box.style["transform"] and is_solid(box)


def is_solid(box: Any) -> bool:
    """Whether nothing shows through it."""
    if box.style["opacity"] < 1:
        return False
    size = (box.border_width(), box.border_height())
    fills = isinstance(box, boxes.ReplacedBox) and box.style["object_fit"] in ("cover", "fill")
    if fills and _opaque(box.replacement, size):
        return True
    return _paints(box) and (
        box.background.color.alpha == 1
        or any(
            _opaque(layer.image, layer.size)
            for layer in box.background.layers
            if layer.image
            and (layer.repeat == ("repeat", "repeat") or max(map(sub, size, layer.size)) < _SLACK)
        )
    )


def _opaque(image: Any, size: tuple[float, float]) -> bool:
    if isinstance(image, Gradient):
        return all(getattr(color, "alpha", 0) == 1 for color in image.colors)
    try:
        return isinstance(image, Photo) and image.is_opaque(*size)
    except Problem:  # it is reported when it is drawn
        return False


def _restyle(box: Any, **values: Any) -> None:
    box.style = box.style.copy()  # other boxes share it
    box.style.update(values)
