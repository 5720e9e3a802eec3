"""Pieces that need no artwork, and a model of what a printer does with a sheet."""

from pnp.diagnostics import Report
from pnp.geometry.plane import Outline, Rect
from pnp.impose.arrangement import Setup
from pnp.impose.sheets import impose
from pnp.model.piece import Face, Label, Mark, Piece
from pnp.model.printing import Printing

POKER = Outline.rectangle(63.5, 88.9)


def face(outline, text, bleed=3):
    ground = Mark(outline.box.grown(bleed).points, closed=True, stroke=None, fill="#ccf")
    return Face(outline, bleed=bleed, parts=(ground, Label(text, outline.center)))


def pieces(outline, count, *, backs=True, kind="card", copies=1, bleed=3, name="deck"):
    return [
        Piece(
            kind,
            name,
            f"{name}-{number}",
            f"{name} {number}",
            face(outline, f"F{number}", bleed),
            face(outline, f"B{number}", bleed) if backs else None,
            copies,
        )
        for number in range(count)
    ]


def imposed(some, back_offset=(0, 0), **printing):
    report = Report()
    sheets = impose(some, Setup(Printing(**printing), "Saga", "1.2", back_offset), report)
    assert not list(report)
    return sheets


def trim(placement):
    return placement.transform.polygon(placement.art.outline.points)


def box(placement):
    return Rect.around(trim(placement))


def words(sheet):
    return " ".join(item.text for item in sheet.items if isinstance(item, Label))


def seen_from_front(point, sheet, flip):
    """Where ink printed at `point` of a back page lies, looking through from the front."""
    upright_edge = "long" if sheet.height > sheet.width else "short"
    x, y = point
    return (sheet.width - x, y) if flip == upright_edge else (x, sheet.height - y)
