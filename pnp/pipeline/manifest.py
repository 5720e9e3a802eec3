"""manifest.json: what a build printed, so that a later one can print only what changed."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, field_validator

from pnp import limits, resources
from pnp.diagnostics import Problem, Report, Span
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face, Piece, Placement
from pnp.model.values import as_text
from pnp.parsing.validation import validate
from pnp.storage.files import Files, digest

FORMAT = 1
NAME = "manifest.json"
BESIDE_COMPARED = "manifest.new.json"  # for a build that is compared with its folder's own
_DRAWING = (
    "assets", "components", "expressions", "geometry", "pdf", "pixels", "render", "scope", "text",
)  # fmt: skip


class Entry(BaseModel):
    id: str
    component: str
    name: str
    copies: int = Field(ge=0)
    hash: str  # of how it looks, both sides
    fields: dict[str, Any] = Field(default_factory=dict)

    @field_validator("fields")
    @classmethod
    def _shallow(cls, fields: dict[str, Any]) -> dict[str, Any]:
        level: list[Any] = [fields]
        for _ in range(limits.NESTING + 1):
            lists = (item.values() if isinstance(item, dict) else item for item in level)
            level = [inner for one in lists for inner in one if isinstance(inner, dict | list)]
            if not level:
                return fields
        raise ValueError(f"nests more than {limits.NESTING} deep")

    @property
    def key(self) -> tuple[str, str]:
        return self.component, self.id


class Manifest(BaseModel):
    format: int
    title: str = ""
    version: str = ""
    drawn_by: str = ""  # a digest of pnp's drawing code: only within one do equal data look equal
    rules: str = ""  # a digest of the rulebook's files
    files: list[str] = Field(default_factory=list)
    pieces: list[Entry]

    def encoded(self) -> bytes:
        return self.model_dump_json(indent=1).encode() + b"\n"


def manifest_of(game: Game, pieces: Iterable[Piece], artworks: Artworks) -> Manifest:
    entries = [
        Entry(
            id=piece.id,
            component=piece.component,
            name=piece.name,
            copies=piece.copies,
            hash=digest("".join(face_appearance(face, artworks) for face in piece.faces))[:16],
            fields=as_text(piece.front.card.fields) if piece.front.card else {},
        )
        for piece in pieces
    ]
    return Manifest(
        format=FORMAT,
        title=game.title,
        version=game.version,
        drawn_by=drawing_code(),
        pieces=entries,
    )


def read_manifest(path: Path) -> Manifest:
    """Raises Problem."""
    hint = f"Name the {NAME} of an earlier build."
    files, place, report = Files(path.resolve().parent), Span(str(path)), Report()
    try:
        content = json.loads(files.read(path.resolve()))
    except Problem as problem:
        raise Problem("bad-manifest", problem.message, hint, place) from None
    except (ValueError, RecursionError) as error:
        raise Problem("bad-manifest", f"this is not JSON: {error}", hint, place) from None
    if isinstance(content, dict) and content.get("format", FORMAT) != FORMAT:
        message = f"this manifest has format {content['format']}, and this pnp reads {FORMAT}"
        raise Problem("unsupported-format", message, "Upgrade pnp.", place)
    if manifest := validate(Manifest, content, {}, report):
        return manifest
    raise Problem(
        "bad-manifest", f"this is not a manifest: {next(iter(report)).message}", hint, place
    )


@cache
def drawing_code() -> str:
    """The same on every machine, for one release of pnp."""
    paths = [path for package in _DRAWING for path in (resources.PACKAGE / package).rglob("*.*")]
    paths += resources.TEMPLATES.rglob("*.*")
    sources = (path for path in paths if path.suffix in (".py", ".css", ".html", ".yaml"))
    digests = sorted(digest(path.read_bytes().replace(b"\r", b"")) for path in sources)
    return digest(repr((resources.VERSION, digests)))[:16]


def face_appearance(face: Face, artworks: Artworks) -> str:
    """A digest of what is drawn on a face, and of how it is cut and folded."""
    outline, artwork = face.outline, artworks.get(face)
    appearances = [
        outline.shape,
        f"{outline.width:.2f} {outline.height:.2f}",
        artwork.appearance if artwork else "",
    ]
    if cutout := face.cutout:
        edge = [outline.points] if outline.shape == "polygon" else []
        for kind, lines in (("edge", edge), ("hole", cutout.holes), ("fold", cutout.folds)):
            appearances += (f"{kind} {[f'{x:z.2f} {y:z.2f}' for x, y in line]}" for line in lines)
    for part in face.parts:
        if isinstance(part, Placement) and isinstance(part.art, Face):
            appearances += [
                face_appearance(part.art, artworks),
                repr([round(n, 2) for n in part.transform]),
            ]
    return digest(repr(appearances))
