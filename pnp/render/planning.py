"""Sharing jobs out into batches. A plan never depends on the machine, as the PDF's bytes would."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pnp.render.batch import Job
from pnp.render.layout.drawn import Drawn
from pnp.storage.endings import RASTERS, any_of

WAVE = 250  # jobs that are planned together, and drawn while the next are being filled in
_BATCH_SIZES = {"html": 42, "layout": WAVE}  # faces
_BATCH_IMAGES = 25
_DECODED = 5  # JPEGs, which are mostly copied, that take as long as one picture of another kind
_WORTH_WORKERS = {"html": 60, "layout": 400}  # faces
_IMAGES_WORTH_WORKERS = 30
_SUFFIX = re.compile(rf"{any_of(RASTERS)}\b", re.IGNORECASE)
_DECODED_SUFFIX = re.compile(r"\.(png|webp|gif)$", re.IGNORECASE)


class Plan(NamedTuple):
    batches: list[dict[str, Job]]  # by key
    parallel: bool  # whether workers would repay their start
    waves: float  # about how many like it are left, with it


def wave_size(start: int, faces: int) -> int:
    """A long run's first wave is short, as workers are idle until it has been filled in."""
    return WAVE // 3 if not start and faces > 2 * WAVE else WAVE


def plan_batches(jobs: Mapping[str, Job], waves: float = 1, *, is_tail: bool = False) -> Plan:
    """The tail of a long run has smaller batches, so that workers finish together."""
    groups: dict[object, list[str]] = {}
    for key, job in jobs.items():
        size = (job.outline.width, job.outline.height, job.bleed) if job.engine == "html" else None
        groups.setdefault((job.engine, size, job.shared), []).append(key)
    batches, images = list[list[str]](), 0
    for keys in groups.values():
        images += (
            own := _weight(Counter(name for key in keys for name in {*_images_named(jobs[key])}))
        )
        load = max(len(keys) / _BATCH_SIZES[jobs[keys[0]].engine], own / _BATCH_IMAGES)
        if is_tail and len(keys) > WAVE // 3:
            load = max(load, 2)
        count = min(2 * math.ceil(load / 2) if load > 1 else 1, len(keys))  # even, for two cores
        batches += (
            keys[len(keys) * n // count : len(keys) * (n + 1) // count] for n in range(count)
        )
    load = sum(1 / _WORTH_WORKERS[job.engine] for job in jobs.values())
    load += images / _IMAGES_WORTH_WORKERS
    parallel = load * waves >= 1 and len(batches) * waves > 1
    return Plan([{key: jobs[key] for key in keys} for keys in batches], parallel, waves)


def _weight(uses: Counter[str]) -> int:
    """In JPEGs. A picture that many faces share is taken to be small, as an icon is."""
    slow = sum(count <= 2 and bool(_DECODED_SUFFIX.search(name)) for name, count in uses.items())
    return len(uses) + slow * (_DECODED - 1)


def _images_named(job: Job) -> Iterable[str]:
    """In HTML, the ends of their names: only its engine knows; a wrong guess costs some time."""
    if not isinstance(text := job.content, str):
        return () if callable(text) else _layout_images(text)
    return [
        re.split("""['"(]""", text[max(0, found.start() - 60) : found.end()])[-1]
        for found in _SUFFIX.finditer(text)
    ]


def _layout_images(boxes: Iterable[Drawn]) -> Iterator[str]:
    for box in boxes:
        if "image" in box.properties:
            yield box.properties["image"]
        elif box.inner:
            yield from _layout_images(box.inner)
