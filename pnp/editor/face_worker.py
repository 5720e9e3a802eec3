"""The editor's quick process: it keeps the game loaded, and prints one face when asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict

from pnp.checks.silence import unsilenced
from pnp.diagnostics import Problem, Report, describe_path
from pnp.editor import boxes
from pnp.editor.api import Side
from pnp.editor.card_files import CardSource
from pnp.editor.card_tables import CardTable, Column, Row, card_table
from pnp.editor.freshness import Fingerprints
from pnp.editor.loaded import Loaded
from pnp.model.artwork import Artwork
from pnp.model.origin import Origin
from pnp.model.piece import Face, Piece
from pnp.pipeline.checking import face_faults
from pnp.pipeline.continuing import continued
from pnp.pipeline.options import Options
from pnp.preview import views
from pnp.preview.rasters import Rasters
from pnp.preview.replies import FaceView, Located, located


class Mark(TypedDict):
    """A picture or a run of text, with the line and the field that it came from."""

    kind: str
    quad: Sequence[Sequence[float]]
    file: str
    line: int | None
    field: str


class Flaw(Located):
    """`covered` is whether something is drawn over it."""

    covered: bool


class FacePrint(TypedDict):
    """It has no `face` if it could not be drawn, and its `problems` then say why."""

    id: str
    name: str
    side: str
    has_back: bool
    size: list[float]
    radius: float
    template: str
    face: FaceView | None
    boxes: list[boxes.PlacedBox]
    marks: list[Mark]
    problems: list[Flaw]


@dataclass(frozen=True)
class Wanted:
    deck: str
    index: int = 0  # among the deck's pieces
    side: Side = "front"
    size: int = 1000  # pixels along the longer side
    design: str = ""  # in place of the deck's own template


@dataclass(frozen=True)
class Printing:
    print: FacePrint
    layouts: dict[str, boxes.Layout]
    png: bytes | None


class FaceWorker:
    """Every method answers for the files as they are now, or raises GameError or Problem."""

    def __init__(self, settings: Path, options: Options) -> None:
        self._settings, self._options = settings, options
        self._loaded: Loaded | None = None
        self._fingerprints = Fingerprints()
        self._last: tuple[Wanted, Printing] | None = None

    def loaded(self) -> Loaded:
        if loaded := self._loaded:
            changed = self._fingerprints.changed(loaded.game.files.reads)
            self._last = None if changed else self._last
            if loaded.survives(changed):
                return loaded
        self._loaded = self._last = None
        self._loaded = Loaded(self._settings, self._options)
        return self._loaded

    def prepare(self, deck: str) -> None:
        """Does the reading that the deck's next table or print would begin with."""
        loaded = self.loaded()
        loaded.pieces(deck)
        loaded.sheet(deck)

    def source(self, deck: str) -> CardSource:
        return self.loaded().source(deck)

    def templates(self, name: str) -> tuple[str, dict[str, str]]:
        """Its section of game.yaml, and the templates that it prints, by their keys."""
        loaded = self.loaded()
        if loaded.is_net(name):
            section = loaded.game.section_of(name)
            return section, {"template": getattr(loaded.game, section)[name].template}
        deck = loaded.deck(name)
        rest = deck.overflow_back if deck.overflow == "back" else None
        named = {"front": deck.front, "back": deck.back, "overflow_back": rest}
        return loaded.game.section_of(name), {key: one for key, one in named.items() if one}

    def table(self, deck: str, known: str = "") -> tuple[str, CardTable] | None:
        """The load's stamp and the table, unless that load is the `known` one."""
        loaded = self.loaded()
        if loaded.stamp == known:
            return None
        return loaded.stamp, (_face_table if loaded.is_net(deck) else card_table)(loaded, deck)

    def print(self, wanted: Wanted) -> Printing:
        loaded = self.loaded()
        if not self._last or self._last[0] != wanted:
            self._last = wanted, _print(loaded, wanted)
        return self._last[1]


def _print(loaded: Loaded, wanted: Wanted) -> Printing:
    game, pieces = loaded.game, loaded.pieces(wanted.deck)
    if not pieces:
        loaded.run.require_no_errors()
        raise Problem("no-cards", f'"{wanted.deck}" has no cards yet', "Add one under Cards.")
    piece = pieces[min(wanted.index, len(pieces) - 1)]
    face = _face(loaded, piece, wanted)
    layouts = {} if wanted.design else boxes.read_layouts(face.template or "", game.files)
    report = Report()
    artworks = loaded.renderer.render([face], report)
    report.extend(face_faults(loaded.run, artworks))
    view = png = None
    if shown := views.show_faces(replace(piece, front=face, back=None), artworks):
        ((key, picture),) = shown.pictures.items()
        view, png = shown.view["faces"][0], Rasters().png(key, picture, wanted.size)
    printed = FacePrint(
        id=piece.id,
        name=piece.name,
        side=face.side,
        has_back=piece.back is not None,
        size=[face.outline.width, face.outline.height],
        radius=piece.corner_radius,
        template=boxes.template_label(face.template or "", game.files),
        face=view,
        boxes=list(boxes.placed(loaded.jobs.get(face), layouts, game.files)),
        marks=list(_marks(artworks[face])) if face in artworks else [],
        problems=[
            {**located(found), "covered": bool(found.cover)}
            for found in unsilenced(game, report)
            if found.severity != "note"
        ],
    )
    return Printing(printed, layouts, png)


def _face(loaded: Loaded, piece: Piece, wanted: Wanted) -> Face:
    if wanted.design:
        return replace(piece.front, template=wanted.design, side=wanted.side)
    if not loaded.is_net(wanted.deck) and loaded.deck(wanted.deck).overflow == "back":
        (piece,) = continued([piece], loaded.game, loaded.renderer)
    return piece.back if wanted.side == "back" and piece.back else piece.front


def _face_table(loaded: Loaded, name: str) -> CardTable:
    """A row for each face of a die, with its fields, or for each panel of a box."""
    pieces, is_die = loaded.pieces(name), name in loaded.game.dice
    fields = [dict(piece.front.card.fields) if piece.front.card else {} for piece in pieces]
    heading = "Face" if is_die else "Panel"
    columns = [Column(key="name", heading=heading, field="", front="", role="name")]
    columns += (
        Column(key=f"0:{key}", heading=key, field=key, front=key, role="") for key in fields[0]
    )
    rows = [
        Row(key="", number=n + 1, cells=cells, id=piece.id, pieces=[n], fixed=True)
        for n, (piece, own) in enumerate(zip(pieces, fields, strict=True))
        for cells in [{"name": piece.name} | {f"0:{k}": str(v) for k, v in own.items()}]
    ]
    what = "a die's numbers, words and icons are" if is_die else "a box's title and blurb are"
    locked = located(Problem("cannot-edit", f"{what} changed under Pieces").at())
    return CardTable(
        stamp="", file="", tab="", workbook="", locked=locked, columns=columns, rows=rows
    )


def _marks(artwork: Artwork) -> Iterator[Mark]:
    def mark(kind: str, quad: Sequence[Sequence[float]], origin: Origin) -> Mark:
        field = describe_path(origin.field or ())
        return Mark(kind=kind, quad=quad, file=origin.file, line=origin.line, field=field)

    for picture in artwork.measurements.pictures:
        yield mark(picture.kind, picture.quad, picture.origin)
    for block in artwork.measurements.blocks:
        yield from (mark("text", run.quad, run.origin) for run in block.runs)
