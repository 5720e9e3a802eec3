"""What a proof draws over a face, on paper and in the preview alike. All in the face's own mm."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import Polygon, Rect, Transform, offset
from pnp.model.piece import Artworks, Face, Piece, Placement

_NOT_FOUND = ("unknown-icon", "missing-file", "outside-folder")


class Guides(NamedTuple):
    trim: Polygon
    bleed: Polygon
    safe: tuple[Polygon, ...]  # a net has one for each panel


class Fault(NamedTuple):
    diagnostic: Diagnostic
    face: Face  # the piece's front or back
    region: Polygon | None
    cover: Polygon | None = None  # round what hides it


class Shrunk(NamedTuple):
    text: str
    size: float  # pt
    full_size: float
    frame: Polygon


def guides(face: Face) -> Guides:
    trim = face.outline.points
    zones = (
        place.polygon(offset(panel.outline.points, -panel.safe))
        for panel, place in panels(face)
        if panel.safe
    )
    return Guides(
        trim, offset(trim, face.bleed) if face.bleed else trim, tuple(filter(None, zones))
    )


def shrunk_text(face: Face, artworks: Artworks) -> list[Shrunk]:
    return [
        Shrunk(" ".join(block.text.split()), block.size, block.full_size, at.polygon(block.frame))
        for panel, at in panels(face)
        if panel in artworks
        for block in artworks[panel].measurements.blocks
        if block.size < block.full_size - 0.01
    ]


def is_drawn(face: Face, artworks: Artworks) -> bool:
    return all(panel in artworks for panel in face.drawn())


def panels(face: Face, place: Transform = Transform()) -> Iterator[tuple[Face, Transform]]:  # noqa: B008
    """The faces with a template, this one or those among its parts, and where each lies."""
    if face.template is not None:
        yield face, place
        return  # the cards that a box pictures are proofed on their own
    for part in face.parts:
        if isinstance(part, Placement) and isinstance(part.art, Face):
            yield from panels(part.art, part.transform.then(place))


class Faults:
    """Diagnostics, looked up by the piece that they are about."""

    def __init__(self, diagnostics: Iterable[Diagnostic], artworks: Artworks) -> None:
        self._artworks = artworks
        self._by_subject: dict[tuple[object, ...], list[Diagnostic]] = {}
        # A name that game.yaml or a template has wrong is reported there, for all that it harms.
        self._by_name: dict[tuple[str, str], list[Diagnostic]] = {}
        for found in diagnostics:
            if found.card is None and found.code in _NOT_FOUND and found.subject:
                self._by_name.setdefault(_lookup(found), []).append(found)
            if found.card is not None or found.side is not None:
                subject: tuple[object, ...] = found.component, found.card
            elif found.span:  # a fault in the data knows only its line
                subject = found.component, found.span.file, found.span.line
            else:
                continue
            self._by_subject.setdefault(subject, []).append(found)

    def on(self, piece: Piece) -> list[Fault]:
        faults: dict[Diagnostic, Fault] = {}
        for face in piece.faces if self._by_subject or self._by_name else ():
            for panel, place in panels(face):
                for found in self._about(panel, piece):
                    if found.side in (None, panel.side):
                        own = found.region or self._gap(found, panel)
                        own = own or self._field_region(found, panel)
                        region = place.polygon(own) if own else None
                        cover = place.polygon(found.cover) if found.cover else None
                        faults.setdefault(found, Fault(found, face, region, cover))
        return list(faults.values())

    def _findings(self, panel: Face) -> tuple[Diagnostic, ...]:
        return self._artworks[panel].measurements.findings if panel in self._artworks else ()

    def _gap(self, found: Diagnostic, panel: Face) -> Polygon | None:
        """Round the room that this face left for an icon or a picture that was not found."""
        points = [
            point
            for met in (self._findings(panel) if found.code in _NOT_FOUND else ())
            if _lookup(met) == _lookup(found) and found.field in (None, met.field)
            for point in met.region or ()
        ]
        return Rect.around(points).grown(0.3).points if points else None

    def _field_region(self, found: Diagnostic, panel: Face) -> Polygon | None:
        """Round all that this face prints of the diagnostic's field."""
        if not found.field or not (artwork := self._artworks.get(panel)):
            return None
        measured = artwork.measurements
        quads = [one.quad for one in measured.pictures if one.origin.field == found.field]
        for run in (run for block in measured.blocks for run in block.runs):
            if any(origin.field == found.field for _, origin in run.origins):
                quads.append(run.quad)
        return Rect.around(p for quad in quads for p in quad).grown(0.6).points if quads else None

    def _about(self, panel: Face, piece: Piece) -> Iterator[Diagnostic]:
        card = panel.card
        spans = [piece.span, *((card.span, *card.spans.values()) if card else ())]
        subjects: list[tuple[object, ...]] = [(panel.component, card.id if card else None)]
        subjects += [(panel.component, span.file, span.line) for span in spans if span]
        for subject in dict.fromkeys(subjects):
            yield from self._by_subject.get(subject, ())
        for met in self._findings(panel):
            named = self._by_name.get(_lookup(met), ())
            yield from (found for found in named if found.component in (None, panel.component))


def _lookup(found: Diagnostic) -> tuple[str, str]:
    """The HTML engine has resolved a path's leading dots by the time that it reports it."""
    return found.code, found.subject.lstrip("./")
