"""manifest.json: what a build printed, so that a later one can print only what changed.

It lies beside the PDFs and is handed out with them, so it holds no value that they do not show.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, field_validator

from pnp import limits, resources
from pnp.diagnostics import KeyPath, Problem, Report, Span, describe_path
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face, Piece, Placement
from pnp.model.values import as_text
from pnp.parsing.validation import validate
from pnp.storage.files import Files, digest

FORMAT = 1
NAME = "manifest.json"
BESIDE_COMPARED = "manifest.new.json"  # for a build that is compared with its folder's own
_DRAWING = (
    "art", "assets", "components", "expressions", "geometry", "pdf", "pixels", "render", "scope",
    "text",
)  # fmt: skip
_UNDRAWN = re.compile(r"[\s*]|\{.*?\}")

Key = tuple[str, str]  # a piece's component and id


class Entry(BaseModel):
    id: str
    component: str
    name: str
    copies: int = Field(ge=0)
    hash: str  # of how it looks, both sides
    fields: dict[str, Any] = Field(default_factory=dict)  # those that print; with no `data`, all
    data: str = ""  # a digest of all its fields but the private ones
    total: int | None = None  # its `face.total`
    net: tuple[float, float] | None = None  # of a part of a box: its width and height
    # Every field, where the entry was made from a game. It is never written.
    unwritten: dict[str, Any] | None = Field(default=None, exclude=True)

    @field_validator("fields", "unwritten")
    @classmethod
    def _shallow(cls, fields: dict[str, Any] | None) -> dict[str, Any] | None:
        level: list[Any] = [fields or {}]
        for _ in range(limits.NESTING + 1):
            lists = (item.values() if isinstance(item, dict) else item for item in level)
            level = [inner for one in lists for inner in one if isinstance(inner, dict | list)]
            if not level:
                return fields
        raise ValueError(f"nests more than {limits.NESTING} deep")

    @property
    def key(self) -> Key:
        return self.component, self.id

    @property
    def all_fields(self) -> dict[str, Any] | None:
        """None where only the printed ones are known."""
        return self.unwritten if self.data else self.fields


class Manifest(BaseModel):
    format: int
    title: str = ""
    version: str = ""
    drawn_by: str = ""  # a digest of pnp's drawing code: only within one do equal data look equal
    rules: str = ""  # a digest of how the rulebook looks
    files: list[str] = Field(default_factory=list)
    pieces: list[Entry]

    @property
    def by_key(self) -> dict[Key, Entry]:
        return {entry.key: entry for entry in self.pieces}

    def encoded(self) -> bytes:
        return self.model_dump_json(indent=1).encode() + b"\n"

    def with_pieces(self, pieces: Iterable[Entry]) -> Manifest:
        return self.model_copy(update={"pieces": list(pieces)})

    def with_part(self, part: Manifest) -> Manifest:
        """The box after the pieces of an `--only` have been swapped in.

        It keeps its `drawn_by`, so that the rest is still known as older.
        """
        if not self.pieces:
            return part
        whole = self.with_pieces((self.by_key | part.by_key).values())
        return whole.model_copy(update={"rules": part.rules or self.rules})


def manifest_of(game: Game, pieces: Iterable[Piece], artworks: Artworks) -> Manifest:
    totals = {name: sum(bool(c.copies) for c in deck.cards) for name, deck in game.piles.items()}
    entries = []
    for piece in pieces:
        card = piece.front.card or Card(piece.id, {})
        entry = Entry.model_construct(
            id=piece.id,
            component=piece.component,
            name=piece.name,
            copies=piece.copies,
            hash=piece_appearance(piece.faces, artworks),
            fields=printed_fields(piece, artworks),
            data=_data_digest(card.fields),
            total=totals.get(piece.component),
            net=(piece.outline.width, piece.outline.height) if piece.kind == "box" else None,
            unwritten=as_text(card.with_private().fields),
        )
        entries.append(entry)
    return Manifest(
        format=FORMAT,
        title=game.title,
        version=game.version,
        drawn_by=drawing_code(),
        pieces=entries,
    )


def without_secrets(manifest: Manifest, game: Game, now: Manifest | None = None) -> Manifest:
    """A manifest that lists every field, with only those that its pieces print `now`."""
    private = {(n, k) for n, deck in game.piles.items() for c in deck.cards for k in c.private}
    printed = {entry.key: flat(entry.fields) for entry in now.pieces} if now else {}
    totals = Counter(entry.component for entry in manifest.pieces)

    def cleaned(entry: Entry) -> Entry:
        public = {k: v for k, v in entry.fields.items() if (entry.component, k) not in private}
        fields = _pruned(public, lambda path, _: describe_path(path) in printed.get(entry.key, ()))
        update = {"fields": fields, "data": _data_digest(public), "total": totals[entry.component]}
        return entry.model_copy(update=update)

    return manifest.with_pieces(one if one.data else cleaned(one) for one in manifest.pieces)


def flat(fields: Mapping[str, Any]) -> dict[str, str]:
    """Each value by its path. A blank is left out: a new column gives every card one."""
    return {describe_path(path): str(v) for path, v in Card("", fields).scalars() if v != ""}


def _data_digest(fields: Mapping[str, Any]) -> str:
    return digest(repr(sorted(flat(fields).items())))[:12]


def printed_fields(piece: Piece, artworks: Artworks) -> dict[str, Any]:
    """The values that it shows as words or pictures. An initial or a length gives none away."""
    fields: dict[str, Any] = {}
    for face in reversed(piece.faces):
        if face.card and (artwork := artworks.get(face)):
            drawn = dict(artwork.measurements.characters)
            fields |= _pruned(face.card.fields, partial(_is_mostly_drawn, drawn))
    return fields


def _is_mostly_drawn(drawn: Mapping[KeyPath, int], path: KeyPath, text: str) -> bool:
    twice = 2 * drawn.get(path, 0)
    return twice > 0 and (twice >= len(text) or twice >= len(_UNDRAWN.sub("", text)))


def _pruned(value: Any, keeps: Callable[[KeyPath, str], bool], path: KeyPath = ()) -> Any:
    """As text, with a blank for each value that is not kept, and no key for a blank."""
    if isinstance(value, Mapping):
        items = ((str(key), _pruned(item, keeps, (*path, str(key)))) for key, item in value.items())
        return {key: item for key, item in items if item}
    if isinstance(value, list):
        kept = [_pruned(item, keeps, (*path, index)) for index, item in enumerate(value)]
        return kept if any(kept) else ""
    return str(value) if keeps(path, str(value)) else ""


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
    folders = [resources.TEMPLATES, *(resources.PACKAGE / package for package in _DRAWING)]
    endings = ".py", ".css", ".html", ".yaml", ".toml", ".txt"
    sources = (Path(file) for one in folders for file in resources.files_under(one, *endings))
    digests = sorted(digest(path.read_bytes().replace(b"\r", b"")) for path in sources)
    return digest(repr((resources.VERSION, digests)))[:16]


def piece_appearance(faces: Iterable[Face], artworks: Artworks) -> str:
    return digest("".join(face_appearance(face, artworks) for face in faces))[:16]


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
    # A box is not worth printing again for a change to a card that it pictures.
    for part in () if face.template else face.parts:
        if isinstance(part, Placement) and isinstance(part.art, Face):
            appearances += [
                face_appearance(part.art, artworks),
                repr([round(n, 2) for n in part.transform]),
            ]
    return digest(repr(appearances))
