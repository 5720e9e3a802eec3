"""Something wrong on an artwork, and how it becomes a diagnostic of a card or of its template."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.checks.silence import Silence
from pnp.diagnostics import Diagnostic, Severity, describe_path, plural
from pnp.geometry.plane import Polygon
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.scope.provenance import on_face

_ALL_CARDS = 4  # from this many up, a warning on every card is the template's


class Flaw(NamedTuple):
    code: str
    message: str
    hint: str
    subject: str  # the text of the block, or the name of the image
    origin: Origin
    region: Polygon | None = None
    cover: Polygon | None = None
    is_error: bool = False
    of_row: bool = False  # of a row of pictures: an error only if the row stands for a number
    accepted_by: str = ""  # a code which, if the game silences it, leaves this only a warning


def placed(
    flaws: Iterable[tuple[Face, Flaw]], faces: Iterable[Face], silence: Silence
) -> Iterator[Diagnostic]:
    """Each flaw at the field that caused it; what a template causes, once for all its cards."""
    sizes = Counter((face.component, face.side) for face in faces)
    groups: dict[object, list[tuple[Face, Flaw]]] = {}
    for face, flaw in flaws:
        card = face.card.id if face.card else None
        if flaw.accepted_by and silence.covers(flaw.accepted_by, face.component, card):
            flaw = flaw._replace(is_error=False)
        if not silence.covers(flaw.code, face.component, card):
            cause = flaw.origin.field or (flaw.origin, flaw.subject)
            key = flaw.code, flaw.is_error, face.component, face.side, cause
            groups.setdefault(key, []).append((face, flaw))
    for group in groups.values():
        face, flaw = group[0]
        count, size = len({one for one, _ in group}), sizes[face.component, face.side]
        everywhere = count >= max(size, _ALL_CARDS)
        is_cards_own = flaw.code in ("text-overflow", "low-resolution")
        if flaw.origin.field is None:
            alone = count == 1 and not _is_users(flaw.origin)
            yield _at_card(face, flaw) if alone else _at_template(face, flaw, count, size)
        elif (count > 1 and flaw.code == "small-text") or (everywhere and not is_cards_own):
            yield _at_template(face, flaw, count, size)
        else:
            yield from (_at_card(*one) for one in group)


def _is_users(origin: Origin) -> bool:
    """A bundled template is not the user's to mend, and a drawing function has no line."""
    return bool(origin.file) and not origin.file.startswith("<")


def _at_card(face: Face, flaw: Flaw) -> Diagnostic:
    severity: Severity = "error" if flaw.is_error else "warning"
    found = Diagnostic(
        severity, flaw.code, flaw.message, None, flaw.hint,
        subject=flaw.subject, drawn_at=flaw.origin.span, cover=flaw.cover,
    )  # fmt: skip
    return on_face(found, face, flaw.origin.field, flaw.region)


def _at_template(face: Face, flaw: Flaw, count: int, size: int) -> Diagnostic:
    """It is on `count` of the `size` faces of this side of the component."""
    field = flaw.origin.field
    subject = face.component + ("" if face.side == "front" else f" ({face.side})")
    subject += f", field {describe_path(field)}" if field else ""
    message = f"{subject}: {flaw.message}"
    if face.card and size > 1:
        message += f', on "{face.card.name}"'
        message += f" and {plural(count - 1, 'other')}" if count > 1 else ""
    span = flaw.origin.span if _is_users(flaw.origin) else face.span
    return replace(_at_card(face, flaw), message=message, span=span)
