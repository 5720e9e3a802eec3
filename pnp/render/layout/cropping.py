"""Where a picture goes in its box."""

from pnp.geometry.plane import Rect


def fitted(width: float, height: float, box: Rect, fit: str) -> Rect:
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    x, y = box.center
    return Rect(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)
