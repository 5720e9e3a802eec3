"""Pieces and pages as the browser is told of them, and the pictures that go with them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from pnp.diagnostics import describe_path
from pnp.geometry.plane import PT_PER_MM, Polygon, Rect, Transform
from pnp.model.artwork import Artwork
from pnp.model.piece import Artworks, Face, Item, Piece, Placement, Sheet
from pnp.pdf.raster import bookmarks, page_sizes
from pnp.preview.replies import Document, Drawn, FaceView, Page, PieceData, Place
from pnp.proof.annotations import Fault, guides, is_drawn, shrunk_text
from pnp.proof.material import dimensions
from pnp.render.compose import items_appearance
from pnp.storage.files import digest

Shown = TypeVar("Shown", Drawn, Document)


class PdfPage(NamedTuple):
    pdf: bytes
    number: int


Picture = Sheet | PdfPage  # a Sheet here needs no Artworks: it places them itself


@dataclass(frozen=True)
class View(Generic[Shown]):
    view: Shown
    pictures: dict[str, Picture]  # by a digest of what each draws


def piece_key(piece: Piece) -> str:
    return digest(repr((piece.component, piece.id)))[:12]


def piece_data(piece: Piece) -> PieceData:
    card = piece.front.card
    return {
        "key": piece_key(piece),
        "component": piece.component,
        "kind": piece.kind,
        "id": piece.id,
        "name": piece.name,
        "copies": piece.copies,
        "source": str(piece.span or ""),
        "dimensions": dimensions(piece),
        "size": [piece.outline.width, piece.outline.height],
        "radius": piece.corner_radius,
        "fields": [[describe_path(path), str(v)] for path, v in card.scalars()] if card else [],
    }


def show_faces(piece: Piece, artworks: Artworks) -> View[Drawn] | None:
    """None if any of it could not be drawn."""
    if not all(is_drawn(face, artworks) for face in piece.faces):
        return None
    views, pictures = list[FaceView](), dict[str, Picture]()
    for face in piece.faces:
        lines = guides(face)
        box = Rect.around(lines.bleed)
        place = Transform.move(-box.x, -box.y)
        items = _standalone([Placement(face, place)], artworks)
        key = digest(repr((items_appearance(items, {}), box)))
        pictures[key] = Sheet(box.width, box.height, items)
        shrunk = shrunk_text(face, artworks)
        views.append(
            {
                "picture": key,
                "box": box,
                "trim": _rounded(lines.trim),
                "bleed": _rounded(lines.bleed),
                "safe": [_rounded(zone) for zone in lines.safe],
                "shrunk": [
                    {
                        "text": s.text,
                        "size": s.size,
                        "full_size": s.full_size,
                        "at": _rounded(s.frame),
                    }
                    for s in shrunk
                ],
            }
        )
    drawn = (artworks[panel] for face in piece.faces for panel in face.drawn())
    texts = dict.fromkeys(block.text for art in drawn for block in art.measurements.blocks)
    return View(Drawn(faces=views, printed="\n".join(texts)), pictures)


def fault_view(piece: Piece, fault: Fault) -> Place:
    return {
        "piece": piece_key(piece),
        "face": piece.faces.index(fault.face),
        "region": _rounded(fault.region or ()),
        "cover": _rounded(fault.cover or ()),
    }


def show_sheets(
    pdf: bytes, sheets: Sequence[Sheet], artworks: Artworks, behind: Transform
) -> View[Document]:
    """`behind` leads from a back page to its front."""
    keys = [digest(f"{s.width} {s.height} {items_appearance(s.items, artworks)}") for s in sheets]
    pages = [
        Page(
            picture=key,
            size=[s.width, s.height],
            number=s.number,
            side=s.side,
            trims=_trims(s) if s.side == "back" else [],
        )
        for key, s in zip(keys, sheets, strict=True)
    ]
    pictures: dict[str, Picture] = {key: PdfPage(pdf, n) for n, key in enumerate(keys)}
    return View(Document(pages=pages, behind=behind), pictures)


def show_pages(pdf: bytes) -> View[Document]:
    whole, sizes = digest(pdf), page_sizes(pdf)
    keys = [digest(f"{whole} {number}") for number in range(len(sizes))]
    pages = [
        Page(picture=key, size=[length / PT_PER_MM for length in size], number=number)
        for number, (key, size) in enumerate(zip(keys, sizes, strict=True), 1)
    ]
    for title, number, height in bookmarks(pdf):
        pages[number].setdefault("headings", {})[title] = 1 - height / sizes[number][1]
    return View(Document(pages=pages), {key: PdfPage(pdf, n) for n, key in enumerate(keys)})


def _trims(sheet: Sheet) -> list[list[list[float]]]:
    """A board's tile is only a part of it, so that has its clip."""
    return [
        _rounded(one.clip if one.clip and one.piece.kind == "board" else _placed_trim(one))
        for one in sheet.placements
        if one.piece
    ]


def _placed_trim(placement: Placement) -> Polygon:
    art = placement.art
    edge = art.outline.points if isinstance(art, Face) else Rect(0, 0, art.width, art.height).points
    return placement.transform.polygon(edge)


def _standalone(items: Iterable[Item], artworks: Artworks) -> tuple[Item, ...]:
    """The same drawing with nothing of the game in it, so that it can leave the process."""
    alone: list[Item] = []
    for item in items:
        if isinstance(item, Placement) and isinstance(face := item.art, Face):
            own = [Placement(_unmeasured(artworks[face]), Transform())] if face in artworks else []
            parts = (*own, *_standalone(face.parts, artworks))
            item = replace(item, art=Face(face.outline, parts=parts, marks=face.marks), piece=None)
        alone.append(item)
    return tuple(alone)


def _unmeasured(art: Artwork) -> Artwork:
    return Artwork(art.pdf, art.page, art.width, art.height, art.bleed, art.appearance)


def _rounded(polygon: Polygon) -> list[list[float]]:
    return [[round(x, 2), round(y, 2)] for x, y in polygon]
