"""Art that stops at the trim, or soon after: a cut that drifts would show what lies beyond it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from pnp import thresholds
from pnp.checks.silence import Silence
from pnp.diagnostics import Diagnostic, Hint, plural
from pnp.geometry.plane import MM_PER_INCH, Outline, Point, Polygon, Rect, edges
from pnp.model.artwork import Artwork
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face
from pnp.pdf.raster import rasterize
from pnp.storage.cache import Cache
from pnp.storage.files import digest
from pnp.storage.workers import Runner

Pixel = tuple[int, ...]

_SCALE, _LONGEST_SIDE = 6, 4000  # pixels to a millimetre, and at most along a face
_NEAR, _DEEP = 0.3, 0.8  # mm from the trim; what is shallower than the second is a guide line
_MARGIN = 0.5  # mm inside the end of the bleed
_STEP = 0.5  # mm between samples
_PAPER = (255, 255, 255)
_TASK_FACES = 40


class Gap(NamedTuple):
    """The worst stretch of a face's edge that lacks its bleed."""

    region: Polygon
    white: bool  # what would show is the paper, and not another colour


def bleed_findings(
    game: Game, artworks: Artworks, cache: Cache, runner: Runner
) -> Iterator[Diagnostic]:
    """One warning for each side of each component, at the first face that has the fault."""
    keys = {face: _key(art, face.outline) for face, art in artworks.items()}
    known: dict[str, Gap | None] = cache.get_many(set(keys.values()))
    unknown = {key: (artworks[f], f.outline) for f, key in keys.items() if key not in known}
    batches: dict[int, list[tuple[str, Artwork, Outline]]] = {}
    for key, (art, outline) in unknown.items():
        batches.setdefault(id(art.pdf), []).append((key, art, outline))
    tasks = [
        b[n : n + _TASK_FACES] for b in batches.values() for n in range(0, len(b), _TASK_FACES)
    ]
    for judged in runner.map("Checking bleed", _judge, tasks, parallel=len(unknown) > _TASK_FACES):
        cache.put(judged)
        known |= judged
    yield from _warnings(game, {face: gap for face, key in keys.items() if (gap := known[key])})


def _warnings(game: Game, gaps: dict[Face, Gap]) -> Iterator[Diagnostic]:
    silence, groups = Silence(game), dict[tuple[str, str], list[Face]]()
    for face, gap in gaps.items():
        flat = face.component in game.piles  # a net's panels end mostly at folds, on one another
        card = face.card.id if face.card else None
        if (flat or gap.white) and not silence.covers("no-bleed", face.component, card):
            groups.setdefault((face.component, face.side * flat), []).append(face)
    for (component, _), faces in groups.items():
        face, gap, side = faces[0], gaps[faces[0]], faces[0].side
        shows = "white" if gap.white else "another colour"
        message = f"{component} ({side}): the art stops short of the bleed"
        message += f", so a cut that drifts would show {shows}"
        if face.card:
            message += f', on "{face.card.name}"'
            message += f" and {plural(len(faces) - 1, 'other')}" if faces[1:] else ""
        words = "Draw it out to the bleed's edge (`.bleed` in HTML, `bleed: true` in a layout), "
        words += f'or set `extend_bleed: true` on "{component}".'
        hint = Hint(words, "Under Design, draw it out to the bleed's edge.", ("extend",))
        span = face.span
        if face.bleed < thresholds.LEAST_BLEED:
            hint = Hint(f'Set `bleed: 3 mm` on "{component}".', "", ("3 mm",))
            span = game.span(game.section_of(component), component, "bleed")
        yield Diagnostic(
            "warning", "no-bleed", message, span, hint, component, side=side, region=gap.region
        )


def _key(art: Artwork, outline: Outline) -> str:
    return digest(
        repr(("bleed", art.appearance or (digest(art.pdf), art.page), outline, art.bleed))
    )


def _judge(task: list[tuple[str, Artwork, Outline]]) -> dict[str, Gap | None]:
    arts = [art for _, art, _ in task]
    scale = min(_SCALE, _LONGEST_SIDE / max(max(art.width, art.height) for art in arts))
    images = rasterize(arts[0].pdf, [art.page for art in arts], dpi=scale * MM_PER_INCH)
    return {
        key: _gap(image, scale, art.bleed, outline)
        for (key, art, outline), image in zip(task, images, strict=True)
    }


def _gap(image: Image.Image, scale: float, bleed: float, outline: Outline) -> Gap | None:
    """Art stops where it ends exactly at the trim on a plain ground, or on paper further out."""
    pixels, coarse = image.load(), _SCALE / scale
    assert pixels
    reach = min(bleed, thresholds.ENOUGH_BLEED) - _MARGIN

    def shows(point: Point, normal: Point) -> Pixel | None:
        """The colour that a drifting cut would show here, if it is not the art's."""

        def at(out: float) -> Pixel:
            if out > bleed or (out > 0 and bleed < thresholds.LEAST_BLEED):
                return _PAPER
            x, y = (int((p + n * out + bleed) * scale) for p, n in zip(point, normal, strict=True))
            found = pixels[min(max(x, 0), image.width - 1), min(max(y, 0), image.height - 1)]
            assert isinstance(found, tuple)
            return found

        deep, inner, outer = (at(mm * coarse) for mm in (-_DEEP, -_NEAR, _NEAR))
        far = at(max(reach, _NEAR))
        if min(_distance(deep, far), _distance(inner, far)) <= thresholds.OTHER_GROUND:
            return None
        is_plain = min(_distance(outer, far), _distance(far, _PAPER)) <= thresholds.SAME_GROUND
        return far if is_plain else None

    samples = [(point, shows(point, normal)) for point, normal in _edge_samples(outline.points)]
    gaps = []
    for is_short, group in groupby(samples, lambda sample: sample[1] is not None):
        if is_short and len(run := list(group)) * _STEP >= thresholds.LEAST_BARE_EDGE:
            middle = run[len(run) // 2][1] or _PAPER
            gaps.append((_distance(middle, _PAPER) <= thresholds.SAME_GROUND, len(run), run))
    if not gaps:
        return None
    white, _, run = max(gaps, key=lambda gap: gap[:2])
    return Gap(Rect.around(point for point, _ in run).grown(_NEAR).points, white)


def _edge_samples(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    """Evenly spaced points of a clockwise outline, each with its outward direction."""
    along = _STEP / 2
    for (x0, y0), (x1, y1) in edges(polygon):
        length = math.hypot(x1 - x0, y1 - y0)
        while along < length:
            dx, dy = (x1 - x0) / length, (y1 - y0) / length
            yield (x0 + dx * along, y0 + dy * along), (dy, -dx)
            along += _STEP
        along -= length


def _distance(first: Pixel, second: Pixel) -> int:
    return max(abs(a - b) for a, b in zip(first, second, strict=True))
