"""The editor's quick process: it keeps the game loaded, and prints one face when asked."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pnp import resources
from pnp.checks.silence import unsilenced
from pnp.diagnostics import Problem, Report, describe_path
from pnp.editor import boxes, card_tables, outline
from pnp.editor.card_files import CardSource
from pnp.editor.freshness import Fingerprints
from pnp.editor.loaded import Loaded
from pnp.editor.requests import Print
from pnp.model.artwork import Artwork
from pnp.model.origin import Origin
from pnp.model.piece import Face, Piece
from pnp.pipeline.checking import face_faults
from pnp.pipeline.continuing import continued
from pnp.pipeline.options import Options
from pnp.preview import views
from pnp.preview.rasters import Rasters
from pnp.preview.views import Json


class Easel:
    """Every method answers for the files as they are now, or raises GameError or Problem."""

    def __init__(self, settings: Path, options: Options) -> None:
        self._settings, self._options = settings, options
        self._loaded: Loaded | None = None
        self._fingerprints = Fingerprints()
        self._last: tuple[Print, Json] | None = None

    def outline(self) -> Json:
        return outline.of_game(self._fresh)

    def source(self, deck: str) -> CardSource:
        return self._fresh().source(deck)

    def templates(self, name: str) -> tuple[str, dict[str, str]]:
        """The deck's section of game.yaml, and the templates that it prints, by their keys."""
        loaded = self._fresh()
        deck = loaded.deck(name)
        rest = deck.overflow_back if deck.overflow == "back" else None
        named = {"front": deck.front, "back": deck.back, "overflow_back": rest}
        return loaded.game.section_of(name), {key: one for key, one in named.items() if one}

    def table(self, deck: str) -> Json:
        return card_tables.whole(self._fresh(), deck)

    def print(self, asked: Print) -> Json:
        loaded = self._fresh()
        if not self._last or self._last[0] != asked:
            self._last = asked, _print(loaded, asked)
        return self._last[1]

    def _fresh(self) -> Loaded:
        if loaded := self._loaded:
            changed = self._fingerprints.changed(loaded.game.files.reads)
            self._last = None if changed else self._last
            if loaded.survives(changed):
                return loaded
        self._loaded = self._last = None
        self._loaded = Loaded(self._settings, self._options)
        return self._loaded


def _print(loaded: Loaded, asked: Print) -> Json:
    game, pieces = loaded.game, loaded.pieces(asked.deck)
    if not pieces:
        loaded.run.require_no_errors()
        raise Problem("no-cards", f'"{asked.deck}" has no cards yet', "Add one under Cards.")
    named = (n for n, piece in enumerate(pieces) if piece.id == asked.card) if asked.card else ()
    index = next(iter(named), min(asked.index, len(pieces) - 1))
    piece = pieces[index]
    face = _face(loaded, piece, asked)
    # Read before the print, so that a digest is never newer than what the page shows.
    layouts = {} if asked.look else boxes.read_layouts(face.template or "", game.files)
    report = Report()
    artworks = loaded.renderer.render([face], report)
    report.extend(face_faults(loaded.run, artworks))
    printed: Json = {
        "deck": asked.deck,
        "index": index,
        "count": len(pieces),
        "key": views.piece_key(piece),
        "id": piece.id,
        "name": piece.name,
        "side": face.side,
        "hasBack": piece.back is not None,
        "size": [face.outline.width, face.outline.height],
        "radius": piece.corner_radius,
        "template": boxes.template_label(face.template or "", game.files),
        "layouts": {name: layout.view for name, layout in layouts.items()},
        "boxes": list(boxes.placed(loaded.renderer.jobs.get(face), layouts, game.files)),
        "card": None if asked.look else card_tables.one_card(loaded, asked.deck, piece),
        "marks": list(_marks(artworks[face])) if face in artworks else [],
        "problems": [
            found.as_json() | {"covered": bool(found.cover)}
            for found in unsilenced(game, report)
            if found.severity != "note"
        ],
    }
    if shown := views.show_faces(replace(piece, front=face, back=None), artworks):
        ((key, picture),) = shown.pictures.items()
        printed |= {"face": shown.view["faces"][0], "png": Rasters().png(key, picture, asked.size)}
    return printed


def _face(loaded: Loaded, piece: Piece, asked: Print) -> Face:
    if asked.look:
        if asked.look not in resources.look_names():
            raise Problem("missing-file", f'there is no look "{asked.look}"')
        return replace(piece.front, template=asked.look, side=asked.side)
    if loaded.deck(asked.deck).overflow == "back":
        (piece,) = continued([piece], loaded.game, loaded.renderer)
    return piece.back if asked.side == "back" and piece.back else piece.front


def _marks(artwork: Artwork) -> Iterator[Json]:
    """Each picture and each run of text, with the line and the field that it came from."""

    def mark(kind: str, quad: object, origin: Origin) -> Json:
        field = describe_path(origin.field or ())
        return {
            "kind": kind,
            "quad": quad,
            "file": origin.file,
            "line": origin.line,
            "field": field,
        }

    for picture in artwork.measurements.pictures:
        yield mark(picture.kind, picture.quad, picture.origin)
    for block in artwork.measurements.blocks:
        yield from (mark("text", run.quad, run.origin) for run in block.runs)
