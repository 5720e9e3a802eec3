"""Things as they look on a table, with their shadows. All are RGBA images; lengths are pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from pnp.geometry.plane import Point, Polygon, Rect, Transform

_EDGE = (226, 221, 210)  # of card stock
_YAW, _PITCH = math.radians(28), math.radians(17)  # from which a solid is seen
_DISTANCE = 4.5  # of the eye from a solid, in its longest sides
_FINE = 2  # a solid is drawn so much larger, for smooth edges


class Laid(NamedTuple):
    image: Image.Image
    place: Transform  # from its own pixels


def heap(things: Sequence[Laid], lift: float) -> Image.Image:
    """Each thing over those before it, casting a shadow as if it were `lift` above them."""
    boxes = [
        Rect.around(one.place.polygon(_box(one.image).points)).grown(4 * lift) for one in things
    ]
    whole = Rect.around(point for box in boxes for point in box.points)
    table = Image.new("RGBA", _size(whole))
    for (image, place), box in zip(things, boxes, strict=True):
        x, y = int(box.x - whole.x), int(box.y - whole.y)
        a, b, c, d, e, f = place.then(Transform.move(-whole.x - x, -whole.y - y)).inverse()
        padded = _padded(image)
        layer = padded.transform(
            _size(box), Image.Transform.AFFINE, (a, c, e + 2, b, d, f + 2), Image.Resampling.BICUBIC
        )
        table.alpha_composite(_shadow(layer.getchannel("A"), lift), (x, y))
        table.alpha_composite(layer, (x, y))
    return table.crop(table.getbbox())


def fan(cards: Sequence[Image.Image], lift: float) -> Image.Image:
    """Held at the foot and spread to the right, so that each card's top left corner shows."""
    width, height = cards[0].size
    step = min(15, 72 / max(len(cards) - 1, 1))
    pivot = width / 2, height / 2 + 1.75 * width
    turns = (step * (n - (len(cards) - 1) / 2) for n in range(len(cards)))
    laid = (
        Laid(card, Transform.turn(turn, pivot)) for card, turn in zip(cards, turns, strict=True)
    )
    return heap(list(laid), lift)


def thickened(top: Image.Image, depth: float) -> Image.Image:
    """A pile of flat things, whose edges show below and to the right of the top one."""
    steps = max(round(depth), 1)
    pile = Image.new("RGBA", (top.width + steps // 2, top.height + steps))
    edge = Image.new("RGBA", top.size)
    for step in range(steps, 0, -1):
        shade = (0.72 if step % 3 == 0 else 1) * (1 - 0.18 * step / steps)
        edge.paste(tuple(round(shade * part) for part in _EDGE), (0, 0, *top.size))
        edge.putalpha(top.getchannel("A"))
        pile.alpha_composite(edge, (step // 2, step))
    pile.alpha_composite(top)
    return pile


def solid(front: Image.Image, side: Image.Image, top: Image.Image) -> Image.Image:
    """A standing box, seen from above and to the right. The panels share a scale."""
    (width, height), depth = front.size, side.width
    eye = _DISTANCE * max(width, height, depth)

    def seen(x: float, y: float, z: float) -> Point:  # z runs back from the front
        x, y, z = x - width / 2, y - height / 2, z - depth / 2
        x, z = x * math.cos(_YAW) + z * math.sin(_YAW), z * math.cos(_YAW) - x * math.sin(_YAW)
        y, z = (
            y * math.cos(_PITCH) - z * math.sin(_PITCH),
            z * math.cos(_PITCH) + y * math.sin(_PITCH),
        )
        return _FINE * x * eye / (eye + z), _FINE * y * eye / (eye + z)

    w, h, d = width, height, depth
    panels = (
        (top, 1.12, ((0, 0, d), (w, 0, d), (w, 0, 0), (0, 0, 0))),
        (side, 0.72, ((w, 0, 0), (w, 0, d), (w, h, d), (w, h, 0))),
        (front, 1, ((0, 0, 0), (w, 0, 0), (w, h, 0), (0, h, 0))),
    )
    soft = 0.025 * _FINE * max(width, height)
    foot = [seen(x, h, z) for x, z in ((0, 0), (w, 0), (w + 0.04 * h, d), (0, d))]
    quads = [tuple(seen(*corner) for corner in corners) for _, _, corners in panels]
    whole = Rect.around([*foot, *(point for quad in quads for point in quad)]).grown(3 * soft)
    to_picture, size = Transform.move(-whole.x, -whole.y), _size(whole)
    picture = _shadow(_mask(size, to_picture.polygon(foot)), soft, 0.25)
    for (panel, light, _), quad in zip(panels, map(to_picture.polygon, quads), strict=True):
        lit = ImageEnhance.Brightness(panel.convert("RGB")).enhance(light)
        picture.paste(_projected(lit, quad, size), mask=_mask(size, quad))
    # Light catches the folds that face the eye.
    folds = Image.new("RGBA", size)
    corner = to_picture.point(seen(w, 0, 0))
    for end in to_picture.polygon(seen(*at) for at in ((0, 0, 0), (w, h, 0), (w, 0, d))):
        ImageDraw.Draw(folds).line((corner, end), (255, 255, 255, 70), max(round(soft / 10), 1))
    picture.alpha_composite(folds)
    picture = picture.reduce(_FINE)
    return picture.crop(picture.getbbox())


def in_rows(things: Sequence[Image.Image], gap: int, shape: float = 1.5) -> Image.Image:
    """Centred rows, broken where the whole comes nearest to being `shape` times as wide as tall."""

    def rows_within(width: float) -> list[list[Image.Image]]:
        rows: list[list[Image.Image]] = [[]]
        for thing in things:
            if rows[-1] and length([*rows[-1], thing]) > width:
                rows.append([])
            rows[-1].append(thing)
        return rows

    def length(row: list[Image.Image]) -> int:
        return sum(thing.width + gap for thing in row) - gap

    def extent(rows: list[list[Image.Image]]) -> tuple[int, int]:
        return max(map(length, rows)), sum(max(t.height for t in row) + gap for row in rows) - gap

    ways = (rows_within(length(list(things)) * share / 40) for share in range(1, 41))
    rows = min(ways, key=lambda rows: max(extent(rows)[0], shape * extent(rows)[1]))
    table, y = Image.new("RGBA", extent(rows)), 0
    for row in rows:
        x, tallest = (table.width - length(row)) // 2, max(thing.height for thing in row)
        for thing in row:
            table.alpha_composite(thing, (x, y + (tallest - thing.height) // 2))
            x += thing.width + gap
        y += tallest + gap
    return table


def _projected(panel: Image.Image, quad: Polygon, size: tuple[int, int]) -> Image.Image:
    """The panel with its corners on the quad's, and its edge colours beyond them."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
    # From the unit square to the quad (Heckbert, 1989), and then the adjugate for the way back.
    sx, sy = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    det = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g, h = (sx * (y3 - y2) - sy * (x3 - x2)) / det, (sy * (x1 - x2) - sx * (y1 - y2)) / det
    a, b, d, e = x1 - x0 + g * x1, x3 - x0 + h * x3, y1 - y0 + g * y1, y3 - y0 + h * y3
    across = e - y0 * h, x0 * h - b, b * y0 - x0 * e
    down = y0 * g - d, a - x0 * g, x0 * d - a * y0
    weight = d * h - e * g, b * g - a * h, a * e - b * d
    rim = 4
    framed = panel.resize((panel.width + 2 * rim, panel.height + 2 * rim))
    framed.paste(panel, (rim, rim))
    rows = [
        (length * part + rim * w) / weight[2]
        for length, row in zip(panel.size, (across, down), strict=True)
        for part, w in zip(row, weight, strict=True)
    ]
    rows += [part / weight[2] for part in weight[:2]]
    return framed.transform(size, Image.Transform.PERSPECTIVE, rows, Image.Resampling.BICUBIC)


def _shadow(shape: Image.Image, lift: float, drop: float = 0.6) -> Image.Image:
    """A wide soft shadow, and a close one that marks the edge of a white card on a white page."""
    moved = ImageChops.offset(shape, round(drop * lift / 2), round(drop * lift))
    wide = moved.filter(ImageFilter.GaussianBlur(lift)).point(lambda level: 0.38 * level)
    close = shape.filter(ImageFilter.GaussianBlur(lift / 6)).point(lambda level: 0.3 * level)
    shadow = Image.new("RGBA", shape.size)
    shadow.putalpha(ImageChops.screen(wide, close))
    return shadow


def _mask(size: tuple[int, int], polygon: Polygon) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon(polygon, 255)
    return mask


def _padded(image: Image.Image) -> Image.Image:
    """With two clear pixels all round, so that its edges are smooth when it is turned."""
    return image.convert("RGBA").crop((-2, -2, image.width + 2, image.height + 2))


def _box(image: Image.Image) -> Rect:
    return Rect(0, 0, *image.size)


def _size(box: Rect) -> tuple[int, int]:
    return math.ceil(box.width), math.ceil(box.height)
