"""Where a picture goes in its box."""

from pnp.geometry.plane import Point, Rect


def fitted(width: float, height: float, box: Rect, fit: str) -> Rect:
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    x, y = box.center
    return Rect(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def cropped(width: float, height: float, box: Rect, fit: str, focus: Point, zoom: float) -> Rect:
    """`focus`, in shares of the picture, comes as near the box's centre as leaves no gap."""
    _, _, wide, tall = (length * zoom for length in fitted(width, height, box, fit))
    x = _start(box.width, wide, focus[0])
    return Rect(box.x + x, box.y + _start(box.height, tall, focus[1]), wide, tall)


def _start(room: float, length: float, focus: float) -> float:
    if length <= room:
        return (room - length) / 2
    return min(max(room / 2 - focus * length, room - length), 0)
