"""Judging what a finished face fails to show of its text, icons and repeated symbols."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.checks.attribution import Flaw
from pnp.diagnostics import plural, quoted
from pnp.geometry.bounds import bounds_of, corners
from pnp.model.artwork import Measurements, TextBlock
from pnp.model.loss import Cause, Cover, Loss

_UNREADABLE = 0.35  # of a glyph's ink: with less lost it is damaged, but can be read
_GONE = 0.9
_GIANT = 48  # pt
_FAINTEST = 0.2  # opacity, below which a template's watermark is only texture

_VERBS: dict[Cause, str] = {
    "covered": "hidden by",
    "clipped": "cut off by a box that clips it",
    "cut": "off the card",
    "absent": "missing from the print",
    "unseen": "invisible, or hard to read, against the background",
    "speck": "a mere speck, as the drawing fills little of its own page",
}
_REMEDIES: dict[Cause, str] = {
    "covered": "Draw it after what covers it, or move one of them.",
    "clipped": "Make it smaller, or give it more room inside the box or drawing that clips it.",
    "cut": "Move it, make it smaller, or let it shrink or wrap.",
    "absent": "Give it room on the card.",
    "speck": "Fit the page to the drawing: Resize Page to Selection in Inkscape, or Fit to Artwork "
    "Bounds in Illustrator.",
}
_IF_MEANT = " If this is meant, mark it: `data-decoration` in HTML, `decoration: true` in a layout."
# A game that silences the nearest other code has accepted the fault, so it is only warned.
_ACCEPTED_BY: dict[Cause, str] = {
    "covered": "low-contrast",
    "clipped": "text-overflow",
    "cut": "outside-safe-zone",
}


class Lost(NamedTuple):
    flaw: Flaw
    cause: Cause
    block: int | None


def loss_flaws(measured: Measurements) -> Iterator[Lost]:
    """One for each text or row of symbols."""
    blocks = list(measured.blocks) if measured.losses else []
    overflowing = [block for block in blocks if block.overflows]
    unseen = (one for one in measured.losses if one.cause == "unseen" and _matters(one, blocks))
    faint = [blocks[one.block] for one in unseen if one.block is not None]
    groups: dict[object, list[Loss]] = {}
    for loss in measured.losses:
        if loss.kind != "text":
            if not _in_text_of(loss, [*overflowing, *(faint if loss.cause == "unseen" else ())]):
                groups.setdefault((loss.kind, loss.origin, loss.cause == "unseen"), []).append(loss)
        elif _matters(loss, blocks):
            place = loss.origin.span if loss.block is None else loss.block
            groups.setdefault((place, loss.cause == "unseen"), []).append(loss)
    for losses in groups.values():
        if losses[0].kind == "text":
            worst = max(losses, key=lambda loss: (_is_grave(loss), len(loss.part)))
            yield Lost(_of_text(worst, losses, blocks), worst.cause, worst.block)
        else:
            worst = max(losses, key=lambda loss: loss.share)
            yield Lost(_of_pictures(worst, losses, measured), worst.cause, None)


def is_watermark(size: float, opacity: float) -> bool:
    """Large and see-through: it is there to be seen, not read."""
    return opacity <= 0.405 and size >= 18


def _matters(loss: Loss, blocks: Sequence[TextBlock]) -> bool:
    faint = is_watermark(loss.size, loss.opacity)
    if loss.block is not None and blocks[loss.block].overflows and not faint:
        return False  # that is the fault, and it is an error already
    if loss.cause == "unseen":
        return not faint or not loss.opacity
    if not faint and loss.size < _GIANT:
        return True
    # A watermark or a giant numeral may be cropped and overlaid, but not lose whole letters.
    if loss.share < _GONE or (faint and loss.cause == "covered" and loss.part != loss.subject):
        return False
    if not loss.origin.field:
        return loss.opacity >= _FAINTEST - 0.005
    return not any(  # unless it only echoes what the card says elsewhere
        origin.field == loss.origin.field
        for number, block in enumerate(blocks)
        for run in block.runs
        for _, origin in run.origins
        if number != loss.block
    )


def _in_text_of(loss: Loss, blocks: Sequence[TextBlock]) -> bool:
    """It is an icon in a line of these texts, which are reported for the same fault."""
    runs = (run for block in blocks for run in block.runs if not run.text)
    return any(origin == loss.origin for run in runs for _, origin in run.origins)


def _is_grave(loss: Loss) -> bool:
    return bool(loss.origin.field) and loss.share >= _UNREADABLE and loss.cause != "unseen"


def _of_text(worst: Loss, losses: list[Loss], blocks: Sequence[TextBlock]) -> Flaw:
    whole = worst.subject if worst.block is None else blocks[worst.block].text
    parts = [loss.part for loss in losses]
    if "".join("".join(parts).split()).lower() == "".join(whole.split()).lower():
        subject = f"{quoted(whole, 32)} is"
    else:
        more = f" and {plural(len(parts) - 1, 'other part')}" if parts[1:] else ""
        subject = f"{quoted(worst.part, 24)}{more} of {quoted(whole, 32)} {'are' if more else 'is'}"
    subject += " partly" if max(loss.share for loss in losses) < _GONE else ""
    return _flaw("lost-text", subject, whole, worst, losses)._replace(
        grave=_is_grave(worst), accepted_by=_ACCEPTED_BY.get(worst.cause, "")
    )


def _of_pictures(worst: Loss, losses: list[Loss], measured: Measurements) -> Flaw:
    count = len(losses)
    alike = len({loss.subject for loss in losses}) == 1
    name = f" {quoted(worst.subject)}" if alike and worst.subject else ""
    row = (one for one in measured.pictures if (one.origin, one.kind) == (worst.origin, worst.kind))
    drawn = sum(one.name == worst.subject or not alike for one in row)
    if worst.kind == "shape":
        subject = f"{plural(count, 'shape')} of a row"
    elif drawn > 1:
        subject = f"{count} of the {drawn} {worst.kind}s{name}"
    else:
        subject = f"the {worst.kind}{name}"
    subject += " is" if count == 1 else " are"
    subject += " partly" if worst.share < _GONE else ""
    return _flaw("lost-picture", subject, worst.subject, worst, losses)


def _flaw(code: str, opening: str, subject: str, worst: Loss, losses: list[Loss]) -> Flaw:
    message = f"{opening} {_VERBS[worst.cause]}"
    message += f" {_cover(worst.cover)}" if worst.cause == "covered" else ""
    if worst.cause == "unseen":
        code, hint = "low-contrast", "Change its colour (`color | ink` picks one), or the ground's."
    else:
        hint = _REMEDIES[worst.cause] + (_IF_MEANT if worst.kind != "shape" else "")
    region = corners(bounds_of([point for loss in losses for point in loss.region]))
    cover = worst.cover.region if worst.cover else None
    return Flaw(code, message, hint, subject, worst.origin, region, cover)


def _cover(cover: Cover | None) -> str:
    if cover and cover.kind in ("icon", "image") and cover.name:
        line = cover.origin.span
        place = f" ({line})" if line and not line.file.startswith("<") else ""
        return f"the {cover.kind} {quoted(cover.name)}{place}"
    if cover and cover.name:
        return f"a shape in {cover.name} that is drawn over it"
    kinds = {"text": "larger text", "image": "an image", "shape": "a shape"}
    return f"{kinds.get(cover.kind if cover else '', 'something')} that is drawn over it"
