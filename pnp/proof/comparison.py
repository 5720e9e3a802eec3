"""Two versions of a game, before beside after."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.assets.fonts import FontLibrary
from pnp.geometry.plane import Rect, Transform
from pnp.geometry.units import office_paper
from pnp.model.piece import Artworks, Face, Mark
from pnp.proof.contact import thumbnail
from pnp.render.compose import compose_linked
from pnp.render.pages import RULE, SEVERITY, SOFT, Pages

_TONES = {"added": "fine", "removed": "error", "changed": "note"}
_WIDTH, _HEIGHT, _GAP = 48, 68, 8  # of a face's frame


class Pair(NamedTuple):
    kind: str  # added, removed or changed
    name: str
    subject: str  # its component and id
    faces: Sequence[tuple[Face | None, Face | None]]  # before and after, for each side shown
    fields: Sequence[tuple[str, str, str]]
    note: str = ""


def comparison_document(
    title: str,
    lead: str,
    pairs: Sequence[Pair],
    artworks: Artworks,
    paper: tuple[float, ...],
    fonts: FontLibrary,
) -> bytes:
    """It only links to its pictures."""
    pages = Pages(office_paper(paper), fonts)
    pages.section("Before and after", f"{title}: {lead}")
    for pair in pairs:
        _pair(pages, pair)
    return compose_linked(pages.sheets(title), artworks, f"{title}: changes", fonts=fonts)


def _pair(pages: Pages, pair: Pair) -> None:
    x = pages.left + 2 * (_WIDTH + _GAP)
    width = pages.right - x
    lines = [(pair.note, SOFT, False)]
    for name, before, after in pair.fields:
        lines += [
            (name, SOFT, True),
            (f"− {before or '(blank)'}", SEVERITY["error"], False),
            (f"+ {after or '(blank)'}", SEVERITY["fine"], False),
        ]
    depth = 0.0
    for count, (text, _, bold) in enumerate(lines):
        depth += pages.depth(text, width, bold=bold) + 1.5 * bold
        if depth > pages.height - 60:
            lines[count:] = [("`pnp diff` lists the rest.", SOFT, False)]
            break
    boxes = [_frame(faces) for faces in pair.faces]
    top = pages.take(max(sum(box.height + 3 for _, box in boxes) + 3, depth + 16) + 7) + 3
    pages.rule(top - 3)
    for column, label in enumerate(("BEFORE", "AFTER")):
        left, y = pages.left + column * (_WIDTH + _GAP), top + 4
        pages.text(label, (left, top + 2), 6.5, bold=True, color=SOFT)
        for faces, (scale, box) in zip(pair.faces, boxes, strict=True):
            if face := faces[column]:
                pages.add(*thumbnail(face, Transform(scale, 0, 0, scale, left, y)))
            else:
                pages.add(Mark(box._replace(x=left, y=y).points, True, RULE, 0.25, (1.5, 1.2)))
            y += box.height + 3
    pages.text(pair.kind.upper(), (x, top + 2), 6.5, bold=True, color=SEVERITY[_TONES[pair.kind]])
    pages.text(pair.name, (x, top + 7.5), 11, bold=True, room=width)
    pages.text(pair.subject, (x, top + 11.5), 7, color=SOFT, room=width)
    y = top + 13.5
    for text, color, bold in lines:
        y = pages.paragraph(text, x, y + 1.5 * bold, width, color=color, bold=bold)


def _frame(faces: Sequence[Face | None]) -> tuple[float, Rect]:
    """One scale for both versions, so that a change of size shows."""
    width = max(face.outline.width for face in faces if face)
    height = max(face.outline.height for face in faces if face)
    scale = min(1, _WIDTH / width, _HEIGHT / height)
    return scale, Rect(0, 0, width * scale, height * scale)
