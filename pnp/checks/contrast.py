"""Whether text can be read against the pixels that are really behind it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pnp.assets.colors import Color, contrast
from pnp.checks.attribution import Flaw
from pnp.checks.losses import loss_flaws
from pnp.checks.text import is_backdrop, is_decoration, is_shadow
from pnp.geometry.bounds import bounds_of, meet
from pnp.geometry.plane import MM_PER_INCH, Polygon, Transform
from pnp.model.artwork import Artwork, TextRun
from pnp.model.legibility import words_of
from pnp.storage.cache import Cache
from pnp.storage.files import digest
from pnp.storage.workers import Runner

if TYPE_CHECKING:
    from PIL.Image import Image

Pixel = tuple[int, int, int]

_DPI = 100
_LONGEST_SIDE = 3000  # px
_LARGE = 14  # pt
_LEAST_RATIO, _LEAST_RATIO_LARGE = 3, 2
_SHARE = 0.35  # of a run that must be hard to read; a rule or a speck behind it is less
_WORTH_WORKERS = 150  # pages


def contrast_flaws(
    artworks: Iterable[Artwork], cache: Cache, runner: Runner
) -> dict[Artwork, list[Flaw]]:
    keys = {art: _key(art) for art in artworks if art.measurements.blocks}
    known: dict[str, list[Flaw]] = cache.get_many(set(keys.values()))
    batches: dict[int, dict[str, Artwork]] = {}
    for key, art in {key: art for art, key in keys.items() if key not in known}.items():
        batches.setdefault(id(art.pdf), {})[key] = art
    tasks = list(batches.values())
    parallel = sum(map(len, tasks)) >= _WORTH_WORKERS
    for judged in runner.map("Checking contrast", _judge_batch, tasks, parallel=parallel):
        cache.put(judged)
        known |= judged
    return {art: known[key] for art, key in keys.items()}


def _key(art: Artwork) -> str:
    appearance = art.appearance or (digest(art.pdf), art.page)
    text = digest(art.measurements.blocks.data)  # a flaw holds its origin
    return digest(repr(("contrast", appearance, text, art.width, art.height, art.bleed)))


def _judge_batch(batch: dict[str, Artwork]) -> dict[str, list[Flaw]]:
    from pnp.pdf.raster import rasterize
    from pnp.pdf.textless import without_text

    arts = list(batch.values())
    pdf, pages = arts[0].pdf, [art.page for art in arts]
    longest = max(max(art.width, art.height) for art in arts)
    dpi = min(_DPI, _LONGEST_SIDE * MM_PER_INCH / longest)
    grounds = rasterize(without_text(pdf, pages), pages, dpi=dpi)
    return {
        key: list(_judge(art, ground, dpi / MM_PER_INCH))
        for (key, art), ground in zip(batch.items(), grounds, strict=True)
    }


def _judge(art: Artwork, ground: Image, scale: float) -> Iterator[Flaw]:
    to_pixels = Transform.move(art.bleed, art.bleed).then(Transform.scale(scale))
    blocks = list(art.measurements.blocks)  # once, as runs are told apart by identity
    every = [run for block in blocks for run in block.runs]
    lost = {one.block for one in loss_flaws(art.measurements)}  # and reported as that
    for number, block in enumerate(blocks):
        for run in () if block.overflows or number in lost else block.runs:
            if run.outlined or is_decoration(run) or not any(map(str.isalnum, run.text)):
                continue
            if not (behind := _behind(ground, to_pixels.polygon(run.quad))):
                continue
            ratio, pixel = _legibility(run.color, behind)
            if ratio < _least(run) and not _excused(run, every, behind):
                message, hint = _faint(run, ratio, pixel)
                yield Flaw("low-contrast", message, hint, block.text, run.origin, run.quad)
                break


def _least(run: TextRun) -> float:
    return _LEAST_RATIO_LARGE if run.size >= _LARGE else _LEAST_RATIO


def _behind(ground: Image, quad: Polygon) -> list[Pixel]:
    """Pixels on a grid over the quad, however it is turned."""
    (x, y), (x1, y1), _, (x3, y3) = quad
    columns = min(max(round(math.hypot(x1 - x, y1 - y) / 5), 3), 30)
    pixels: Any = ground.load()
    width, height = ground.size
    points = (
        (x + (x1 - x) * across + (x3 - x) * down, y + (y1 - y) * across + (y3 - y) * down)
        for across in ((column + 0.5) / columns for column in range(columns))
        for down in (0.15, 0.33, 0.5, 0.67, 0.85)
    )
    return [pixels[int(u), int(v)] for u, v in points if 0 <= u < width and 0 <= v < height]


def _legibility(color: Color, behind: list[Pixel]) -> tuple[float, Pixel]:
    """The ratio that the worst share of the run does not exceed, and the colour behind that."""
    ratios = sorted((_ratio(color, pixel), pixel) for pixel in behind)
    return ratios[int(len(ratios) * _SHARE)]


@lru_cache(maxsize=65536)
def _ratio(color: Color, pixel: Pixel) -> float:
    ground, alpha = tuple(part / 255 for part in pixel), color[3]
    seen = tuple(
        own * alpha + under * (1 - alpha) for own, under in zip(color, ground, strict=False)
    )
    return contrast(seen, ground)


def _excused(run: TextRun, every: list[TextRun], behind: list[Pixel]) -> bool:
    """It is a backdrop, or it has or is a shadow, and the other of the pair can be read."""
    for other in every:
        if is_shadow(run, other) and _legibility(other.color, behind)[0] >= _least(other):
            return True
        if is_backdrop(run, other) and meet(bounds_of(run.quad), bounds_of(other.quad)):
            return True
    return False


def _faint(run: TextRun, ratio: float, pixel: Pixel) -> tuple[str, str]:
    color, ground = bytes(round(255 * part) for part in run.color[:3]).hex(), bytes(pixel).hex()
    faded = f" at {run.color[3]:.0%} opacity" if run.color[3] < 1 else ""
    message = f"{words_of(run.text)} is hard to read: #{color}{faded} on #{ground}"
    message += f" has a contrast of {math.floor(ratio * 10) / 10:g}:1, below {_least(run)}:1"
    return message, "Change either colour (`color | ink` picks one), or put a panel behind it."
