"""Telling a picture's broad dark shapes from its lettering and lines."""

from __future__ import annotations

import re

from PIL import Image, ImageChops, ImageFilter

from pnp.pixels.inks import brightest

_DARK = 96  # a pixel with no part brighter than this
_RUN = re.compile(rb"[^\0]+")


def dark(image: Image.Image) -> Image.Image:
    """A mask, as all here are: 255 where it holds, and 0 elsewhere."""
    return brightest(image).point(lambda level: 255 if level <= _DARK else 0)


def grown(mask: Image.Image) -> Image.Image:
    """By a pixel all round."""
    return mask.filter(ImageFilter.BoxBlur(1)).point(lambda level: 255 if level else 0)


def broad(mask: Image.Image, radius: int) -> Image.Image:
    """The shapes that somewhere hold a square of this radius: whole, with their thin parts."""
    full = mask.filter(ImageFilter.BoxBlur(radius)).point(lambda share: 255 if share > 252 else 0)
    width, data, cores = mask.width, mask.tobytes(), ImageChops.darker(full, mask).tobytes()
    runs: list[tuple[int, int]] = []  # along each row, by their places in the data
    parents: list[int] = []  # runs that touch lead to one root

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above = 0  # the first run that one of this row may yet touch
    for row in range(0, len(data), width):
        for match in _RUN.finditer(data, row, row + width):
            start, end = match.span()
            own = len(runs)
            runs.append((start, end))
            parents.append(own)
            while runs[above][1] <= start - width:
                above += 1
            other = above
            while runs[other][0] < end - width:
                parents[root(other)] = own
                other += 1
    roots = {root(run) for run, span in enumerate(runs) if cores.find(255, *span) >= 0}
    kept = bytearray(len(data))
    for run, (start, end) in enumerate(runs):
        if root(run) in roots:
            kept[start:end] = data[start:end]
    return Image.frombytes("L", mask.size, bytes(kept))
