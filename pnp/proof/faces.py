"""Every distinct face, front beside back, under its guides."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.diagnostics import Diagnostic, plural
from pnp.geometry.plane import Polygon, Rect, Transform
from pnp.model.piece import Artworks, Face, Label, Mark, Piece, Placement
from pnp.proof.annotations import Fault, Faults, guides, is_drawn, shrunk_text
from pnp.proof.material import Material, amount, dimensions
from pnp.proof.problems import place_of, problem_depth, set_problem
from pnp.render.pages import SEVERITY, SOFT, WASH, Pages, leading

_GUIDES = {
    "trim": Mark((), True, "#e5007e", 0.2),
    "bleed": Mark((), True, "#8a93a3", 0.15),
    "safe zone": Mark((), True, "#0096d6", 0.2, (1, 0.8)),
    "shrunk text": Mark((), True, "#7a3fd1", 0.25, (0.3, 0.5)),
}
_BETWEEN_SIDES, _BETWEEN_PIECES = 2, 7
_LEAST_SCALE = 0.58  # below it, a card's text cannot be proofread on paper
_MOST_SHRUNK = 4


def set_faces(
    pages: Pages, material: Material, numbers: Mapping[Diagnostic, int]
) -> dict[Diagnostic, int]:
    """Pieces with problems come first. Returns the index of the page that shows each problem."""
    index = Faults((d for d in material.diagnostics if d.severity != "note"), material.artworks)
    faults = {piece: found for piece in material.pieces if (found := index.on(piece))}
    shown_on: dict[Diagnostic, int] = {}
    if faults:
        pages.section("Faces with problems", "Each problem is boxed where it is.")
        _legend(pages)
    for piece, found in faults.items():
        _faulty(pages, piece, found, material.artworks, numbers)
        for fault in found:
            shown_on.setdefault(fault.diagnostic, len(pages.pages) - 1)
    if len(faults) < len(material.pieces):
        lead = "Each design once, its front beside its back."
        pages.section("The other faces" if faults else "Faces", lead, needs=120)
        _legend(pages)
    for name, pieces in material.components.items():
        if sound := [piece for piece in pieces if piece not in faults]:
            _component(pages, name, sound, material.artworks)
    return shown_on


def _legend(pages: Pages) -> None:
    x, y = float(pages.left), pages.take(6) + 1
    for name, style in _GUIDES.items():
        pages.add(replace(style, points=((x, y), (x + 7, y)), closed=False, width=0.35))
        pages.text(name, (x + 9, y + 1), 7.5, color=SOFT)
        x += 15 + pages.measure(name, 7.5)


def _component(pages: Pages, name: str, pieces: Sequence[Piece], artworks: Artworks) -> None:
    def scale_in(columns: int) -> float:
        room = (pages.width + _BETWEEN_PIECES) / columns - _BETWEEN_PIECES
        return min(_scale(piece, room, pages.height - 75) for piece in pieces)

    choices = range(min(4, len(pieces)), 1, -1)
    columns = next((n for n in choices if scale_in(n) >= (0.8 if n == 4 else _LEAST_SCALE)), 1)
    scale, step = scale_in(columns), (pages.width + _BETWEEN_PIECES) / columns
    for start in range(0, len(pieces), columns):
        row = pieces[start : start + columns]
        tall = max(_extent(piece.front).height for piece in row) * scale
        height = tall + 4 + max(_caption_depth(piece, artworks) for piece in row)
        if not start:
            aside = f"{amount(pieces)}  ·  {dimensions(*pieces)}  ·  shown at {scale:.0%}"
            pages.heading(name, aside, needs=height)
        top = pages.take(height)
        for column, piece in enumerate(row):
            x = pages.left + column * step
            _sides(pages, piece, x, top, scale, artworks)
            _caption(pages, piece, x, top + tall, step - _BETWEEN_PIECES, artworks)


def _faulty(
    pages: Pages,
    piece: Piece,
    faults: Sequence[Fault],
    artworks: Artworks,
    numbers: Mapping[Diagnostic, int],
) -> None:
    scale = _scale(piece, pages.width * 0.58, pages.height * 0.42)
    box = _extent(piece.front)
    beside = len(piece.faces) * (box.width * scale + _BETWEEN_SIDES) + 4
    x, width = pages.left + beside, pages.width - beside
    depth, listed = _caption_depth(piece, artworks) + 3, {}
    for fault in sorted(faults, key=lambda fault: numbers[fault.diagnostic]):
        needs = problem_depth(pages, fault.diagnostic, width)
        if depth + needs < pages.height - 50:
            listed[fault.diagnostic] = depth
            depth += needs
    top = pages.take(max(box.height * scale, depth + 4) + 8) + 4
    pages.rule(top - 4)
    places = _sides(pages, piece, pages.left, top, scale, artworks)
    _caption(pages, piece, x, top - 1.5, width, artworks)
    for found, down in listed.items():
        set_problem(pages, numbers[found], found, x, top + down, width, place_of(found))
    if rest := len(faults) - len(listed):
        pages.text(f"And {rest} more, listed at the front.", (x, top + depth + 3), color=SOFT)
    badges: list[tuple[float, float]] = []
    for fault in faults:
        color, place = SEVERITY[fault.diagnostic.severity], places[fault.face]
        whole = place.polygon(_extent(fault.face).points)
        # Text may overflow far past its face, and must not be boxed over the next.
        limit = Rect.around(whole).grown(1.5)
        region = _kept_in(place.polygon(fault.region or ()), limit)
        if cover := _kept_in(place.polygon(fault.cover or ()), limit):
            pages.add(Mark(cover, True, "#fff", 0.7), Mark(cover, True, color, 0.3, (1.2, 0.8)))
        pages.add(
            Mark(region, True, "#fff", 0.9), Mark(region, True, color, 0.45, fill=color + "22")
        )
        corner = min(region or whole, key=sum)
        at = corner[0] - 1.6 * bool(region), corner[1] - 1.6 * bool(region)
        while any(abs(at[0] - bx) < 4.6 and abs(at[1] - by) < 4.6 for bx, by in badges):
            at = at[0] + 5, at[1]
        badges.append(at)
        if fault.diagnostic in listed:
            pages.badge(numbers[fault.diagnostic], at, color)


def _kept_in(region: Polygon, limit: Rect) -> Polygon:
    return tuple(
        (min(max(x, limit.x), limit.right), min(max(y, limit.y), limit.bottom)) for x, y in region
    )


def _sides(
    pages: Pages, piece: Piece, x: float, top: float, scale: float, artworks: Artworks
) -> dict[Face, Transform]:
    places = {}
    for face in piece.faces:
        box, lines = _extent(face), guides(face)
        place = Transform(scale, 0, 0, scale, x - box.x * scale, top - box.y * scale)
        if not is_drawn(face, artworks):
            pages.add(Mark(place.polygon(lines.bleed), True, None, fill=WASH))
            center = place.point(face.outline.center)
            pages.add(Label("not drawn", center, 8, "center", color=SOFT, width=box.width * scale))
        pages.add(Placement(face, place, place.polygon(lines.bleed)))
        drawn = [("bleed", lines.bleed), ("trim", lines.trim)]
        drawn += [("safe zone", zone) for zone in lines.safe]
        drawn += [("shrunk text", block.frame) for block in shrunk_text(face, artworks)]
        pages.add(*(Mark(place.polygon(line), True, "#fffa", 0.4) for _, line in drawn[1:]))
        pages.add(*(replace(_GUIDES[name], points=place.polygon(line)) for name, line in drawn))
        places[face] = place
        x += box.width * scale + _BETWEEN_SIDES
    return places


def _caption(
    pages: Pages, piece: Piece, x: float, top: float, width: float, artworks: Artworks
) -> None:
    copies = plural(piece.copies, "copy", "copies")
    room = width - pages.measure(copies) - 3
    pages.text(piece.name, (x, top + 4.2), 9, bold=True, room=room)
    used = min(room, pages.measure(piece.name, 9, bold=True))
    pages.text(copies, (x + used + 2.5, top + 4.2), color=SOFT)
    source = " · ".join(filter(None, (piece.id, str(piece.span or ""))))
    pages.text(source, (x, top + 7.8), 7, color=SOFT, width=width, room=width * 1.4)
    for row, note in enumerate(_shrunk_notes(piece, artworks), 1):
        at = x, top + 7.8 + row * leading(7)
        pages.text(note, at, 7, color=_GUIDES["shrunk text"].stroke, room=width)


def _caption_depth(piece: Piece, artworks: Artworks) -> float:
    return 9 + len(_shrunk_notes(piece, artworks)) * leading(7)


def _shrunk_notes(piece: Piece, artworks: Artworks) -> list[str]:
    blocks = [block for face in piece.faces for block in shrunk_text(face, artworks)]
    return [
        f"Shrunk from {round(block.full_size, 2):g} to {round(block.size, 2):g} pt: {block.text}"
        for block in sorted(blocks, key=lambda block: block.size)[:_MOST_SHRUNK]
    ]


def _extent(face: Face) -> Rect:
    return Rect.around(guides(face).bleed)


def _scale(piece: Piece, width: float, height: float) -> float:
    box, sides = _extent(piece.front), len(piece.faces)
    return min(1, (width - (sides - 1) * _BETWEEN_SIDES) / sides / box.width, height / box.height)
