"""File names that are stable, distinct on any file system, and legal on Windows."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable

from pnp.model.piece import Piece
from pnp.model.values import slug
from pnp.storage.files import digest

_LONGEST = 60  # bytes; a name holds two stems, and Windows counts the folders too


def stems(texts: Iterable[str]) -> dict[str, str]:
    """Lower-case words and hyphens. Texts that would meet get a digest, whatever their order.

    A stem must be joined to something more, as `con` alone names a device on Windows.
    """
    made = {text: slug(text).encode()[:_LONGEST].decode(errors="ignore") for text in texts}
    shared = Counter(map(_folded, made.values()))
    while True:
        for text, stem in made.items():
            if not stem or shared[_folded(stem)] > 1:
                made[text] = f"{stem}-{digest(text + stem)[:8]}".lstrip("-")
        shared = Counter(map(_folded, made.values()))
        if len(shared) == len(made):
            return made


def piece_stems(components: dict[str, list[Piece]]) -> dict[Piece, str]:
    """`component_id`. No stem holds an underscore, so the two parts cannot be confused."""
    named: dict[Piece, str] = {}
    for component, prefix in stems(components).items():
        pieces = components[component]
        ids = stems(piece.id for piece in pieces)
        named |= {piece: f"{prefix}_{ids[piece.id]}" for piece in pieces}
    return named


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFKD", stem).upper()
