"""Something wrong on an artwork, and how it becomes a diagnostic of a card or of its template."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.checks.silence import Silence
from pnp.diagnostics import Diagnostic, KeyPath, Span, describe_path, plural
from pnp.geometry.plane import Polygon
from pnp.model.piece import Face
from pnp.scope.provenance import field_holding, field_printed_in, on_face

Finder = Callable[[str], Span | None]  # where some words stand in a template

_ALL_CARDS = 4  # from this many up, a warning on every card is the template's


class Flaw(NamedTuple):
    code: str
    message: str
    hint: str
    subject: str  # the text of the block, or the name of the image
    region: Polygon | None = None


def placed(
    flaws: Iterable[tuple[Face, Flaw]], faces: Iterable[Face], silence: Silence, find: Finder
) -> Iterator[Diagnostic]:
    """Each flaw at the field that caused it; what a template causes, once for all its cards."""
    sizes = Counter((face.component, face.side) for face in faces)
    groups: dict[object, list[tuple[Face, Flaw, KeyPath | None]]] = {}
    for face, flaw in flaws:
        if not silence.covers(flaw.code, face.component, face.card.id if face.card else None):
            blame = field_holding if flaw.code == "low-resolution" else field_printed_in
            field = blame(face.card, flaw.subject)
            key = (flaw.code, face.component, face.side, field or flaw.subject)
            groups.setdefault(key, []).append((face, flaw, field))
    for group in groups.values():
        face, flaw, field = group[0]
        count = len({one for one, _, _ in group})
        everywhere = count >= max(sizes[face.component, face.side], _ALL_CARDS)
        if field is None:
            span = find(flaw.subject) if len(flaw.subject) > 2 else None
            if span or count > 1:
                yield _at_template(face, flaw, None, count, span)
            else:
                yield on_face(_diagnostic(flaw), face, None, flaw.region)
        elif (count > 1 and flaw.code == "small-text") or (
            everywhere and flaw.code not in ("text-overflow", "low-resolution")
        ):
            yield _at_template(face, flaw, field, count, None)
        else:
            yield from (on_face(_diagnostic(w), on, at, w.region) for on, w, at in group)


def _diagnostic(flaw: Flaw) -> Diagnostic:
    if flaw.code == "text-overflow":
        return Diagnostic("error", flaw.code, flaw.message, None, flaw.hint)
    return Diagnostic("warning", flaw.code, flaw.message, None, flaw.hint)


def _at_template(
    face: Face, flaw: Flaw, field: KeyPath | None, count: int, span: Span | None
) -> Diagnostic:
    subject = face.component + ("" if face.side == "front" else f" ({face.side})")
    subject += f", field {describe_path(field)}" if field else ""
    message = f"{subject}: {flaw.message}"
    if face.card and count > 1:
        message += f', on "{face.card.name}" and {plural(count - 1, "other")}'
    if span is None or span.file.startswith("<"):  # a bundled template is not the user's to mend
        span = face.span
    return replace(on_face(_diagnostic(flaw), face, None, flaw.region), message=message, span=span)
