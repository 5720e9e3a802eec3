"""Words and a ruler in whatever room a sheet's edges have left, and the stamp on each card."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.geometry.plane import PT_PER_MM, Outline, Point, Polygon, Rect, Transform, span_at
from pnp.impose.marks import merged
from pnp.model.piece import Label, Mark, Piece

_SIZE = 6  # pt
_DEPTH = 2.4  # of the strip that one line needs
_CHARACTER = 0.52 * _SIZE / PT_PER_MM  # a generous mean width; Label.width is the guarantee
_NEAREST = 4.0  # to the paper's edge: many printers reach this far, hardly any further
_SPACE = 2.0
_RULER = 50
_RULER_WORDS = 9
_INK = "#333"
_STAMP_SIZE = 4.5  # pt
_STAMP_HEIGHT = 1.3
_STAMP_INSET = 1.3  # of the baseline; with the height, it stays out of the usual 3 mm safe zone


class FreeStrip(NamedTuple):
    frame: Transform  # from (along the strip, down from the top of the letters) to the page
    length: float


def footprint(item: Mark | Label) -> Polygon:
    """The most that a mark or a label can cover."""
    if isinstance(item, Mark):
        return item.points
    height = item.size / PT_PER_MM
    width = item.width or len(item.text) * height
    start = {"left": 0, "center": -width / 2, "right": -width}[item.align]
    frame = Transform.turn(item.angle).then(Transform.move(*item.at))
    return frame.polygon(Rect(start, -0.8 * height, width, height).points)


def free_strips(page: Rect, margins: Sequence[float], ink: Iterable[Polygon]) -> list[FreeStrip]:
    """Clear stretches along the four edges, best first: within the printer's reach if any are."""
    boxes = [Rect.around(polygon).grown(0.1) for polygon in ink if polygon]
    strips: list[FreeStrip] = []
    for top, right, bottom, left in ([max(side, _NEAREST) for side in margins], [_NEAREST] * 4):
        area = Rect(
            page.x + left, page.y + top, page.width - left - right, page.height - top - bottom
        )
        if min(area.width, area.height) < 2 * _DEPTH:
            continue
        up, side = Transform.turn(-90), area.height - 2 * _DEPTH
        strips = [
            strip
            for frame, length in (
                (Transform.move(area.x, area.bottom - _DEPTH), area.width),
                (Transform.move(area.x, area.y), area.width),
                (up.then(Transform.move(area.x, area.bottom - _DEPTH)), side),
                (up.then(Transform.move(area.right - _DEPTH, area.bottom - _DEPTH)), side),
            )
            for strip in _clear(frame, length, boxes)
        ]
        if sum(strip.length for strip in strips) >= 3 * _RULER:
            break
    return strips


def caption(strips: Sequence[FreeStrip], phrases: Sequence[str]) -> list[Mark | Label]:
    """The phrases and then a ruler, each in the first strip that can take it."""
    left = list(strips)
    items: list[Mark | Label] = []
    for phrase in filter(None, phrases):
        wanted = len(phrase) * _CHARACTER
        longest = max((strip.length for strip in left), default=0)
        if longest < min(wanted, 2 * _RULER) * 0.45:
            continue
        if wanted * 0.7 > longest:
            phrase = phrase[: int(longest / 0.7 / _CHARACTER) - 1] + "…"
        width = min(wanted, longest)
        if frame := _take(left, width):
            items.append(_label(phrase, frame, 0, width))
    if frame := _take(left, _RULER + _RULER_WORDS):
        items.append(Mark(frame.polygon([(0, 2), (_RULER, 2)]), stroke=_INK))
        for x in range(0, _RULER + 1, 5):
            items.append(Mark(frame.polygon([(x, 2), (x, 1.1 if x % 10 else 0.2)]), stroke=_INK))
        items.append(_label(f"{_RULER} mm", frame, _RULER + 1, _RULER_WORDS - 1))
    return items


def _label(text: str, frame: Transform, x: float, width: float) -> Label:
    return Label(text, frame.point((x, 1.8)), _SIZE, angle=frame.angle, color=_INK, width=width)


def _take(strips: list[FreeStrip], length: float) -> Transform | None:
    for index, (frame, room) in enumerate(strips):
        if room >= length:
            used = length + _SPACE
            strips[index] = FreeStrip(Transform.move(used, 0).then(frame), room - used)
            return frame
    return None


def _clear(frame: Transform, length: float, boxes: list[Rect]) -> list[FreeStrip]:
    inverse = frame.inverse()
    near = (Rect.around(inverse.polygon(box.points)) for box in boxes)
    taken = [(b.x - _SPACE, b.right + _SPACE) for b in near if b.y < _DEPTH and b.bottom > 0]
    strips, start = [], 0.0
    for low, high in merged([*taken, (length, length)]):
        if (room := min(low, length) - start) > _RULER / 2:
            strips.append(FreeStrip(Transform.move(start, 0).then(frame), room))
        start = max(start, high)
    return strips


def version_name(version: str) -> str:
    return f"v{version}" if version[:1].isdigit() else version


def stamp(piece: Piece, place: Transform, version: str) -> Label:
    at, width = _stamp_place(piece.outline)
    text = " · ".join(filter(None, (piece.id, version_name(version))))
    return Label(
        text, place.point(at), _STAMP_SIZE, "center", place.angle, halo="#fff", width=width
    )


@lru_cache(maxsize=64)
def _stamp_place(outline: Outline) -> tuple[Point, float]:
    # A circle has no width at its foot, so the line rises until it has some.
    y = outline.height - _STAMP_INSET - (0.02 * outline.height if outline.shape == "circle" else 0)
    spans = [
        span_at(outline.points, level) or (0, outline.width) for level in (y - _STAMP_HEIGHT, y)
    ]
    left, right = max(span[0] for span in spans), min(span[1] for span in spans)
    return ((left + right) / 2, y), (right - left) * 0.8
