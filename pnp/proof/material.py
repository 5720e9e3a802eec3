"""What a proof is made from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnp.diagnostics import Diagnostic, plural
from pnp.geometry.plane import Transform
from pnp.model.piece import Artworks, Piece, Sheet, by_component
from pnp.pixels.inks import Profile


@dataclass(frozen=True)
class Chart:
    title: str
    bars: Sequence[tuple[str, int]]  # a value, and the copies that have it
    note: str = ""


@dataclass(frozen=True)
class Material:
    title: str
    diagnostics: Sequence[Diagnostic]
    version: str = ""
    pieces: Sequence[Piece] = ()
    artworks: Artworks = field(default_factory=dict)
    sheets: Mapping[str, Sequence[Sheet]] = field(default_factory=dict)  # by their PDF's name
    show_through: Transform = Transform()  # noqa: RUF009 - from a back page to its front
    charts: Mapping[str, Sequence[Chart]] = field(default_factory=dict)  # by deck
    rulebook: Mapping[str, int] = field(default_factory=dict)  # the pages of each of its PDFs
    profile: Profile | None = None  # of a press, to show its colours

    @property
    def components(self) -> dict[str, list[Piece]]:
        return by_component(self.pieces)


def amount(pieces: Sequence[Piece]) -> str:
    """`54 cards`, for the pieces of one component."""
    kind = pieces[0].kind
    noun = f"{kind} net" if kind in ("die", "box") else kind  # a large box is several nets
    return plural(sum(piece.copies for piece in pieces), noun)


def dimensions(*pieces: Piece) -> str:
    outline = pieces[0].outline
    if any(piece.outline.box != outline.box for piece in pieces):
        return "several sizes"
    shape = {"rectangle": "", "polygon": ""}.get(outline.shape, f"{outline.shape}, ")
    return f"{shape}{round(outline.width, 1):g} × {round(outline.height, 1):g} mm"
