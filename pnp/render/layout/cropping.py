"""Where a picture goes in its box."""

from functools import lru_cache

from pnp.geometry.plane import Point, Rect
from pnp.pixels.decoding import opened, scaled
from pnp.pixels.subject import SIDE, Subject, subject_of

_AIR = 0.28  # round a subject, of the way from the box's middle to its edge
_NEARLY_ALL = 0.9  # of a picture
_SUNK = 2.5  # mm of a bust that go below the stage, so that no gap shows
_FILLED = 0.82  # of a box's width or height by a cut-out: frames have round corners and arches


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


def focus_on(subject: Subject, width: float, height: float, box: Rect, zoom: float = 1) -> Point:
    """The focus that keeps the subject when a picture of this shape covers the box.

    It is as near the middle as that allows. Of a subject too tall for the box, the head is kept.
    """
    _, _, wide, tall = (length * zoom for length in fitted(width, height, box, "cover"))
    across, down = box.width / wide / 2, box.height / tall / 2  # from the middle to the box's edge
    left, right = subject.left - _AIR * across, subject.right + _AIR * across
    top, bottom = subject.top - _AIR * down, subject.bottom + _AIR * down
    is_too_wide = right - left > 2 * across  # then it is a scene, and leans half way towards it
    x = (left + right + 1) / 4 if is_too_wide else min(max(0.5, right - across), left + across)
    return x, min(max(0.5, bottom - down), top + down)


def focus_in_file(data: bytes, name: str, box: Rect, zoom: float) -> Point:
    """The focus that a card's picture has when it is given none. Raises Problem."""
    width, height, subject = _examined(data, name)
    is_moved = is_cropped(width, height, box, zoom)
    return focus_on(subject, width, height, box, zoom) if is_moved else (0.5, 0.5)


@lru_cache(maxsize=2)
def _examined(data: bytes, name: str) -> tuple[int, int, Subject]:
    with opened(data, name) as source:
        image = scaled(source, max(min(source.size) / (4 * SIDE), 1))
    return image.width, image.height, subject_of(image)


def is_cropped(width: float, height: float, box: Rect, zoom: float = 1) -> bool:
    """Whether covering the box loses enough of a picture to risk its subject."""
    _, _, wide, tall = fitted(width, height, box, "cover")
    return box.width * box.height < _NEARLY_ALL * wide * tall * zoom**2


def whole_subject(subject: Subject, width: float, height: float, box: Rect, stage: Rect) -> Rect:
    """Where a cut-out lies with all of it on the `stage`. A bust stands on its foot."""
    across, down = subject.right - subject.left, subject.bottom - subject.top
    is_bust = subject.bottom == 1 and subject.top > 0
    fitting = _FILLED * min(stage.width / (across * width), stage.height / (down * height))
    scale = min(fitting, fitted(width, height, box, "cover").width / width)
    wide, tall = width * scale, height * scale
    x, y = stage.center
    foot = min(stage.y + stage.height + _SUNK, box.y + box.height)
    top = foot - tall if is_bust else y - (subject.top + down / 2) * tall
    return Rect(x - (subject.left + across / 2) * wide, top, wide, tall)
