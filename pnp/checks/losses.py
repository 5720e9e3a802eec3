"""Judging what a finished face fails to show of its text, icons, repeated symbols and bars."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp import thresholds
from pnp.checks.flaws import Flaw
from pnp.diagnostics import Hint, plural, quoted
from pnp.geometry.bounds import bounds_of, corners, share_of
from pnp.geometry.plane import Polygon, Rect
from pnp.model.artwork import Artwork, Measurements, TextBlock
from pnp.model.legibility import least_contrast
from pnp.model.loss import Cause, Contrast, Cover, Loss
from pnp.model.meaning import NUMBERS, spelt_number
from pnp.model.piece import Face

_VERBS: dict[Cause, str] = {
    "covered": "hidden by",
    "clipped": "cut off by a box that clips it",
    "cut": "off the card",
    "absent": "missing from the print",
    "unseen": "invisible, or nearly so, against the background",
    "faint": "hard to read",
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
_BLENDING = ("unseen", "faint")
_BAR_HINT = (
    "Scale it for the largest value, or cap it with `min(…)` and print the number too. If this is "
    "meant, mark it: `data-decoration` in HTML, `decoration: true` in a layout."
)


class Lost(NamedTuple):
    flaw: Flaw
    cause: Cause
    block: int | None


def loss_flaws(measured: Measurements) -> Iterator[Lost]:
    """One for each text or row of symbols."""
    blocks = list(measured.blocks) if measured.losses else []
    overflowing = [block for block in blocks if block.overflows]
    texts = [one for one in measured.losses if one.kind == "text" and _matters(one, blocks)]
    unseen = [blocks[one.block] for one in texts if one.cause == "unseen" and one.block is not None]
    worse = {one.block for one in texts if one.cause != "faint"}
    groups: dict[object, list[Loss]] = {}
    for loss in texts:
        if loss.cause != "faint" or loss.block not in worse:
            place = loss.origin.span if loss.block is None else loss.block
            groups.setdefault((place, loss.cause in _BLENDING), []).append(loss)
    faulty = {(one.drawn_at, one.field) for one in measured.findings if one.severity == "error"}
    for loss in measured.losses:
        if (loss.origin.span, loss.origin.field) in faulty:  # its cause has been named
            continue
        blends = loss.cause in _BLENDING
        if loss.kind != "text" and not _in_text_of(loss, overflowing + unseen * blends):
            groups.setdefault((loss.kind, loss.origin, blends), []).append(loss)
    for losses in groups.values():
        if losses[0].kind == "text":
            worst = max(losses, key=lambda loss: (_text_is_wrong(loss, blocks), len(loss.part)))
            yield Lost(_of_text(worst, losses, blocks), worst.cause, worst.block)
        else:
            worst = max(losses, key=lambda loss: loss.share)
            yield Lost(_of_pictures(worst, losses, measured), worst.cause, None)


def is_watermark(size: float, opacity: float) -> bool:
    """Large and see-through: it is there to be seen, not read."""
    return opacity <= thresholds.WATERMARK_OPACITY and size >= thresholds.WATERMARK_SIZE


def _matters(loss: Loss, blocks: Sequence[TextBlock]) -> bool:
    faint = is_watermark(loss.size, loss.opacity)
    if loss.block is not None and blocks[loss.block].overflows and not faint:
        return False  # that is the fault, and it is an error already
    if loss.cause in _BLENDING:
        return not faint or not loss.opacity
    if not faint and loss.size < thresholds.GIANT_TYPE:
        return True
    # A watermark or a giant numeral may be cropped and overlaid, but not lose whole letters.
    is_overlaid = faint and loss.cause == "covered" and loss.part != loss.subject
    if loss.share < thresholds.WHOLE_LOSS or is_overlaid:
        return False
    if not loss.origin.field:
        return loss.opacity >= thresholds.TEXTURE_OPACITY
    return not _is_shown_elsewhere(loss, blocks)


def _is_shown_elsewhere(loss: Loss, blocks: Sequence[TextBlock]) -> bool:
    """The card shows the same field elsewhere too."""
    return any(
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


def _text_is_wrong(loss: Loss, blocks: Sequence[TextBlock]) -> bool:
    """Whether the loss is an error, and not a warning.

    A template's own words may be faint or wholly covered on purpose, and the words in an image
    file may be cropped with its art.
    """
    if loss.cause == "faint" or loss.share < thresholds.UNREADABLE_LOSS:
        return False
    if loss.origin.field:
        return loss.cause != "unseen" or not _is_shown_elsewhere(loss, blocks)
    is_ornament = loss.size >= thresholds.GIANT_TYPE or is_watermark(loss.size, loss.opacity)
    if loss.block is None or is_ornament:
        return False
    if loss.cause == "unseen":
        return bool(loss.contrast and loss.contrast.ratio < thresholds.INVISIBLE_CONTRAST)
    return loss.cause != "covered" or loss.part.strip() != loss.subject


def _picture_is_wrong(worst: Loss, lost: int, drawn: int, measured: Measurements) -> bool:
    """Whether it is an error: a QR code, a card's own picture or a part of a count is lost."""
    if worst.kind == "QR code":
        return True
    place = bounds_of(worst.region)
    if worst.kind == "icon" and any(  # full stars over empty ones
        one.kind == "icon"
        and one.origin != worst.origin
        and share_of(place, bounds_of(one.quad)) > thresholds.WHOLE_LOSS
        and share_of(bounds_of(one.quad), place) > 1 - thresholds.WHOLE_LOSS
        for one in measured.pictures
    ):
        return False
    if worst.origin.field:
        return worst.share >= thresholds.WHOLE_LOSS or (drawn > 1 and worst.cause == "cut")
    if worst.kind == "shape":  # a row of them may be a pattern in the art, behind something
        return worst.cause == "cut" or (
            worst.cause == "clipped" and worst.share >= thresholds.WHOLE_LOSS
        )
    if worst.cause == "unseen" or worst.share >= thresholds.WHOLE_LOSS:
        return drawn > 1 or worst.cause != "covered"
    return worst.cause == "cut" and lost < drawn


def _of_text(worst: Loss, losses: list[Loss], blocks: Sequence[TextBlock]) -> Flaw:
    whole = worst.subject if worst.block is None else blocks[worst.block].text
    parts = [loss.part for loss in losses]
    if "".join("".join(parts).split()).lower() == "".join(whole.split()).lower():
        subject = f"{quoted(whole, 32)} is"
    else:
        more = f" and {plural(len(parts) - 1, 'other part')}" if parts[1:] else ""
        subject = f"{quoted(worst.part, 24)}{more} of {quoted(whole, 32)} {'are' if more else 'is'}"
    subject += " partly" if max(loss.share for loss in losses) < thresholds.WHOLE_LOSS else ""
    return _flaw("lost-text", subject, whole, worst, losses)._replace(
        is_error=_text_is_wrong(worst, blocks), accepted_by=_ACCEPTED_BY.get(worst.cause, "")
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
    subject += " partly" if worst.share < thresholds.WHOLE_LOSS else ""
    flaw = _flaw("lost-picture", subject, worst.subject, worst, losses)
    of_row = (worst.kind == "shape" or drawn > 1) and not worst.origin.field
    return flaw._replace(is_error=_picture_is_wrong(worst, count, drawn, measured), of_row=of_row)


def _flaw(code: str, opening: str, subject: str, worst: Loss, losses: list[Loss]) -> Flaw:
    message = f"{opening} {_VERBS[worst.cause]}"
    message += f" {_cover(worst.cover)}" if worst.cause == "covered" else ""
    if worst.cause in _BLENDING:
        code, hint = "low-contrast", "Change its colour (`color | ink` picks one), or the ground's."
        message += _colors(worst.contrast, worst.size) if worst.contrast else ""
    else:
        hint = _REMEDIES[worst.cause]
    plain = "Change its colour, or what lies behind it." if worst.cause in _BLENDING else hint
    hint = Hint(hint + _IF_MEANT * (worst.cause != "faint"), plain)
    region = corners(bounds_of([point for loss in losses for point in loss.region]))
    cover = worst.cover.region if worst.cover else None
    return Flaw(code, message, hint, subject, worst.origin, region, cover)


def _colors(found: Contrast, size: float) -> str:
    ink, ground = bytes(found.ink[:3]).hex(), bytes(found.ground).hex()
    faded = f" at {found.ink[3] / 255:.0%} opacity" if found.ink[3] < 255 else ""
    ratio, least = math.floor(found.ratio * 10) / 10, least_contrast(size)
    said = f": #{ink}{faded} on #{ground} has a contrast of {ratio:g}:1, below {least}:1"
    return said if ratio < least else ""  # or something that lies over it fades it


def _cover(cover: Cover | None) -> str:
    if cover and cover.kind in ("icon", "image") and cover.name:
        line = cover.origin.span
        place = f" ({line})" if line and not line.file.startswith("<") else ""
        return f"the {cover.kind} {quoted(cover.name)}{place}"
    if cover and cover.name:
        return f"a shape in {cover.name} that is drawn over it"
    kinds = {"text": "larger text", "image": "an image", "shape": "a shape"}
    return f"{kinds.get(cover.kind if cover else '', 'something')} that is drawn over it"


def bar_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    if not (face.card and artwork.measurements.bars):
        return
    values, said = dict(face.card.scalars()), set()
    for bar in artwork.measurements.bars:
        value = values.get(bar.origin.field or ())
        is_scenery = bar.is_marker and max(Rect.around(bar.quad)[2:]) > thresholds.LARGEST_SYMBOL
        if is_scenery or bar.origin.field in said or not isinstance(spelt_number(value), NUMBERS):
            continue
        clipped = max((_beyond(bar.tips, clip) for clip in bar.clips), default=0)
        cut = _beyond(bar.tips, face.outline.points)
        if (lost := max(clipped, cut)) > thresholds.BAR_SLACK:
            said.add(bar.origin.field)
            what = f"the marker for {value} lies" if bar.is_marker else f"the bar for {value} runs"
            where = "off the card" if cut >= clipped - 0.01 else "outside its box"
            message = f"{what} {lost:.1f} mm {where}"
            yield Flaw("lost-picture", message, _BAR_HINT, "", bar.origin, bar.quad, is_error=True)


def _beyond(points: Polygon, window: Polygon) -> float:
    """How far the furthest of the points lies outside the window's bounds."""
    left, top, right, bottom = bounds_of(window)
    return max(max(left - x, top - y, x - right, y - bottom) for x, y in points)
