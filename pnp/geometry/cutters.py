"""What a cutting machine needs of a printed sheet."""

from pnp.geometry.plane import MM_PER_INCH, Polygon, Rect

# Silhouette's "type 1" marks, at the least inset, length and thickness that its Studio takes.
MARK_INSET, MARK_LENGTH, MARK_THICKNESS = 10.0, 5.0, 0.5
_SQUARE = 5.0
_CLEARANCE = 1.5  # of white paper beside a mark
_WRITING = 2.5
CRICUT_GAP = 3.0  # a Cricut traces a picture, and cuts pieces that touch as one
_CRICUT = 6.75 * MM_PER_INCH, 9.25 * MM_PER_INCH  # the plain rectangle of Print Then Cut


def registration_marks(page: Rect) -> list[Polygon]:
    """Filled shapes: a square at the top left, and an L at the top right and the bottom left."""
    frame, half = page.grown(-MARK_INSET), MARK_THICKNESS / 2
    corner = [(-half, -half), (MARK_LENGTH, -half), (MARK_LENGTH, half), (half, half)]
    corner += [(half, MARK_LENGTH), (-half, MARK_LENGTH)]
    return [
        Rect(frame.x, frame.y, _SQUARE, _SQUARE).points,
        tuple((frame.right - x, frame.y + y) for x, y in reversed(corner)),
        tuple((frame.x + x, frame.bottom - y) for x, y in reversed(corner)),
    ]


def silhouette_areas(page: Rect) -> list[Rect]:
    """Rectangles inside the marks that keep clear of them.

    The first also has room for what is written beside a net. Then the widest, and the tallest.
    """
    x, y, width, height = page.grown(-MARK_INSET)
    corner = max(MARK_LENGTH, _SQUARE) + _CLEARANCE
    return [
        Rect(x, y + corner + _WRITING, width, height - 2 * (corner + _WRITING)),
        Rect(x, y + corner, width, height - 2 * corner),
        Rect(x + corner, y, width - 2 * corner, height),
    ]


def cricut_area(page: Rect) -> Rect:
    width, height = _CRICUT
    return Rect((page.width - width) / 2, (page.height - height) / 2, width, height)
