"""Judging what the engines measured on one artwork. Lengths are in mm, type sizes in pt."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache

from pnp import thresholds
from pnp.checks.flaws import Flaw
from pnp.checks.losses import Lost, is_watermark, loss_flaws
from pnp.diagnostics import Hint
from pnp.geometry.bounds import Bounds, Neighbors, bounds_of, meet
from pnp.geometry.plane import (
    PT_PER_MM,
    Outline,
    Point,
    Polygon,
    area,
    edges,
    offset,
    overlap,
    spill,
)
from pnp.model.artwork import Artwork, Measurements, TextBlock, TextRun
from pnp.model.legibility import too_coarse, too_small, words_of
from pnp.model.piece import Face


def measured_flaws(
    measured: Measurements, outline: Outline, safe: float, floor: float
) -> list[Flaw]:
    flaws = []
    lost: dict[int | None, list[Lost]] = {}  # by block
    for one in loss_flaws(measured):
        lost.setdefault(one.block, []).append(one)
    faultless: dict[TextBlock, Bounds] = {}
    for number, block in enumerate(measured.blocks):
        if not (runs := [run for run in block.runs if not is_decoration(run)]):
            continue
        if block.overflows:  # wherever else it then strays is the same fault
            flaws.append(_overflow(block, floor))
            continue
        bounds = bounds_of([point for run in runs for point in run.quad])
        faultless[block] = bounds
        cut = [one for one in lost.get(number, ()) if one.cause == "cut"]
        near_edge = _depth_of_bounds(bounds, outline) < safe - thresholds.PLACE_SLACK
        # Text that crosses the cut is one fault: an error if it loses letters, or else this.
        if near_edge and not any(one.flaw.is_error for one in cut):
            flaws += (strays := list(_outside(block, runs, outline, safe)))
            if strays and cut:
                lost[number] = [one for one in lost[number] if one not in cut]
        flaws += _small(block, runs, floor)
    flaws += (one.flaw for own in lost.values() for one in own)
    flaws += _collisions(faultless)
    for image in dict.fromkeys(measured.images):
        if message := too_coarse(image.name, image.dpi):
            times = math.ceil(10 * thresholds.MIN_DPI / max(image.dpi, 0.01)) / 10
            hint = f"Use an image with at least {times:g} times the width, or place it smaller."
            flaws.append(Flaw("low-resolution", message, hint, image.name, image.origin))
    return flaws


def is_decoration(run: TextRun) -> bool:
    is_emblem = not run.text and run.size >= thresholds.GIANT_TYPE
    return run.decoration or is_emblem or is_watermark(run.size, run.color[3])


def _is_backdrop(run: TextRun, to: TextRun) -> bool:
    """A giant letter or numeral, or a symbol as a badge, under text that is meant to lie on it."""
    is_badge = len(run.text.strip()) <= 1 and not run.text.strip().isalnum()
    giant = max(thresholds.GIANT_TYPE, thresholds.BACKDROP_TIMES * to.size)
    least = thresholds.BADGE_TIMES * to.size if is_badge else giant
    return run.size >= least and run.color != to.color


def _is_shadow(run: TextRun, of: TextRun) -> bool:
    """The same words again, a little to one side."""
    near = math.dist(run.quad[0], of.quad[0]) < thresholds.SHADOW_REACH * run.size / PT_PER_MM
    return near and run.text == of.text and run is not of


def _overflow(block: TextBlock, floor: float) -> Flaw:
    message = f"{words_of(block.text)} does not fit its box"
    if block.size < block.full_size or block.size <= floor:
        message += f", even at {block.size:g} pt"
        words = f"Shorten it or enlarge the box. The floor is {floor:g} pt (`min_font_size`)."
        hint = Hint(words, "Shorten it, or enlarge its box under Design.", ("smallest",))
        if block.origin.field and len(block.text) > 200:
            words += (
                " With `overflow: back`, or --overflow back, a deck's long texts go on to the back."
            )
            hint = Hint(words, hint.editor, ("go on", "smallest"))
    else:
        message += f" at {block.size:g} pt"
        words = f"Shorten it, enlarge the box, or let it shrink as far as {floor:g} pt"
        hint = Hint(
            f"{words} (`data-fit` in HTML, `shrink` in a layout).",
            'Shorten it. Or, under Design, enlarge its box or tick "Shrink to fit".',
        )
    return Flaw(
        "text-overflow", message, hint, block.text, block.origin, block.frame, is_error=True
    )


def _small(block: TextBlock, runs: list[TextRun], floor: float) -> Iterator[Flaw]:
    if small := too_small(runs, floor):
        run, message = small
        hint = "Set it larger in the template, or lower `min_font_size`."
        yield Flaw("small-text", message, hint, block.text, run.origin, run.quad)


def _outside(
    block: TextBlock, runs: list[TextRun], outline: Outline, safe: float
) -> Iterator[Flaw]:
    def slack(run: TextRun) -> float:
        return thresholds.PLACE_SLACK + thresholds.EMPTY_CORNER * run.size / PT_PER_MM

    if _sides(outline) is None:
        zones = ((run, offset(outline.points, round(slack(run) - safe, 1))) for run in runs)
        strays = [
            (safe, run) for run, zone in zones if spill(run.quad, zone) > thresholds.AREA_SLACK
        ]
    else:
        depths = ((min(_depth(point, outline) for point in run.quad), run) for run in runs)
        strays = [(depth, run) for depth, run in depths if depth < safe - slack(run)]
    if strays:
        depth, run = min(strays, key=lambda stray: stray[0])
        where = "leaves the safe zone"
        if depth < safe:
            where = f"comes within {depth:.1f} mm of the cut" if depth > 0 else "crosses the cut"
        hint = f"Keep text {safe:g} mm inside the outline (`safe`): move or narrow its box."
        message = f"{words_of(run.text)} {where}"
        yield Flaw("outside-safe-zone", message, hint, block.text, run.origin, run.quad)


def _collisions(bounded: dict[TextBlock, Bounds]) -> Iterator[Flaw]:
    """For each block, the first later one that it runs into."""
    blocks, neighbors = list(bounded), Neighbors(list(bounded.values()))
    for index, (block, bounds) in enumerate(bounded.items()):
        later = (blocks[at] for at in neighbors.meeting(bounds, index) if at > index)
        if flaw := next(filter(None, (_collision(block, other) for other in later)), None):
            yield flaw


def _collision(first: TextBlock, second: TextBlock) -> Flaw | None:
    others = [(run, bounds_of(run.quad)) for run in second.runs if not is_decoration(run)]
    for one in first.runs:
        bounds = bounds_of(one.quad)
        for other, its_bounds in () if is_decoration(one) else others:
            em = min(one.size, other.size) / PT_PER_MM
            if not meet(bounds, its_bounds, thresholds.PLACE_SLACK + thresholds.TOUCHING * em):
                continue
            if _is_shadow(one, other) or _is_backdrop(one, other) or _is_backdrop(other, one):
                continue
            if (shared := overlap(_core(one), _core(other))) > thresholds.COLLIDING * em * em:
                message = f"{words_of(one.text)} and {words_of(other.text)} print over each other"
                hint = "Move one box, or give each a size of its own so that its text stays inside."
                block, run = max((first, one), (second, other), key=lambda pair: len(pair[0].text))
                # Words on an icon are often meant.
                is_error = bool(one.text and other.text) and shared > thresholds.JUMBLED * em * em
                return Flaw(
                    "text-collision",
                    message,
                    hint,
                    block.text,
                    run.origin,
                    run.quad,
                    is_error=is_error,
                )
    return None


def _core(run: TextRun) -> Polygon:
    return offset(run.quad, -thresholds.EMPTY_CORNER * run.size / PT_PER_MM)


def _depth_of_bounds(bounds: Bounds, outline: Outline) -> float:
    left, top, right, bottom = bounds
    if outline.shape == "rectangle":
        return min(left, top, outline.width - right, outline.height - bottom)
    return min(_depth((x, y), outline) for x in (left, right) for y in (top, bottom))


def _depth(point: Point, outline: Outline) -> float:
    """How far inside a convex outline a point lies."""
    x, y = point
    if outline.shape == "circle":
        return outline.width / 2 - math.hypot(x - outline.width / 2, y - outline.height / 2)
    return min((a * x + b * y + c for a, b, c in _sides(outline) or ()), default=-math.inf)


@lru_cache(maxsize=64)
def _sides(outline: Outline) -> tuple[tuple[float, float, float], ...] | None:
    """Each side as `a x + b y + c`, the distance inside it. None unless the outline is convex."""
    sides = []
    for (x0, y0), (x1, y1) in edges(outline.points):
        if length := math.copysign(math.hypot(x1 - x0, y1 - y0), area(outline.points)):
            a, b = (y0 - y1) / length, (x1 - x0) / length
            sides.append((a, b, -a * x0 - b * y0))
    convex = all(a * x + b * y + c > -1e-6 for a, b, c in sides for x, y in outline.points)
    return tuple(sides) if convex else None


def hole_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    if not (face.cutout and face.cutout.holes):
        return
    zones = [offset(hole, max(face.safe - thresholds.HOLE_SLACK, 0)) for hole in face.cutout.holes]
    cuts = [offset(hole, -thresholds.HOLE_SLACK) for hole in face.cutout.holes]
    hint = f"Keep text {face.safe:g} mm from a hole (`safe`): move its box, or the hole."
    for block in artwork.measurements.blocks:
        for run in block.runs:
            if any(overlap(run.quad, zone) > thresholds.AREA_SLACK for zone in zones):
                on = any(overlap(run.quad, hole) > thresholds.AREA_SLACK for hole in cuts)
                message = f"{words_of(run.text)} is {'cut by' if on else 'too near'} a hole"
                yield Flaw(
                    "outside-safe-zone", message, hint, block.text, run.origin, run.quad,
                    is_error=on and not is_decoration(run),
                )  # fmt: skip
                break
