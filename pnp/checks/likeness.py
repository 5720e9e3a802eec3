"""Which pieces look alike on paper, whatever their templates did to draw them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

from pnp import thresholds
from pnp.geometry.plane import MM_PER_INCH
from pnp.model.artwork import Artwork
from pnp.model.piece import Artworks, Face
from pnp.storage.cache import Cache
from pnp.storage.files import digest

Sides = tuple[Face, ...]  # all the faces of one piece
Item = TypeVar("Item")


def alike(pieces: Iterable[Sides], artworks: Artworks, kept: Cache) -> Iterator[list[Sides]]:
    """Each group of two or more. Only pieces with equal words and pictures are drawn in pixels."""
    wording = cache(_wording)

    def says(piece: Sides) -> Hashable:
        return tuple((face.outline, wording(artworks[face])) for face in piece)

    def shows(side: int, piece: Sides) -> str:
        return pixels[artworks[piece[side]]]

    for candidates in _groups(pieces, says):
        groups = [candidates]
        for side in range(len(candidates[0])):
            pixels = _pixels([artworks[one[side]] for group in groups for one in group], kept)
            groups = [part for group in groups for part in _groups(group, partial(shows, side))]
        yield from groups


def _groups(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return [group for group in groups.values() if len(group) > 1]


def _wording(art: Artwork) -> Hashable:
    measured = art.measurements
    words = [block.text for block in measured.blocks]
    return digest(repr((words, sorted({picture.name for picture in measured.pictures}))))


def _pixels(arts: Sequence[Artwork], kept: Cache) -> dict[Artwork, str]:
    """A digest of what each shows within its trim."""
    if len({art.appearance for art in arts}) < 2:
        return dict.fromkeys(arts, "")
    from pnp.pdf.raster import rasterize

    keys = {art: digest(repr(("pixels", art.appearance, art.width, art.bleed))) for art in arts}
    known: dict[str, str] = kept.get_many(set(keys.values()))
    longest = max(arts[0].width, arts[0].height)
    scale = min(thresholds.TWIN_SCALE, thresholds.TWIN_PIXELS / longest)
    batches: dict[int, dict[str, Artwork]] = {}
    for art, key in keys.items():
        if key not in known:
            batches.setdefault(id(art.pdf), {})[key] = art
    for batch in batches.values():
        pdf, pages = next(iter(batch.values())).pdf, [art.page for art in batch.values()]
        images = rasterize(pdf, pages, dpi=scale * MM_PER_INCH)
        for (key, art), image in zip(batch.items(), images, strict=True):
            edge = int(art.bleed * scale) + 1
            trim = edge, edge, max(image.width - edge, edge), max(image.height - edge, edge)
            known[key] = digest(image.crop(trim).tobytes())
        kept.put({key: known[key] for key in batch})
    return {art: known[key] for art, key in keys.items()}
