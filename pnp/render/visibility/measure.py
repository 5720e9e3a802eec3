"""Adding to each page of a batch what it fails to show. Both engines' pages come through here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from pnp.geometry.plane import Outline
from pnp.model.artwork import Measurements
from pnp.model.loss import Loss
from pnp.pdf.probe import Probe, probes
from pnp.render.batch import Job, Page
from pnp.render.visibility.items import Inventory, excuse_shapes
from pnp.render.visibility.naming import (
    absent,
    beside_their_boxes,
    losses_of,
    off_their_paths,
    stacked,
)
from pnp.render.visibility.pixels import inspect
from pnp.render.visibility.suspects import Masks, Suspects

_MOST_DAMAGED = 200  # items on a page; each costs a drawing, and more would say nothing new


def with_losses(pages: Sequence[Page], jobs: Sequence[Job]) -> list[Page]:
    done = []
    inventory, masks = Inventory(), Masks()
    for pdf, group in groupby(zip(pages, jobs, strict=True), lambda pair: pair[0].pdf):
        own = list(group)
        opened = probes(pdf, [(page.number, job.bleed) for page, job in own])
        for probe, (page, job) in zip(opened, own, strict=True):
            losses = tuple(_losses(probe, page.measurements, job.outline, inventory, masks))
            done.append(page._replace(measurements=page.measurements._replace(losses=losses)))
    return done


def _losses(
    probe: Probe, measured: Measurements, outline: Outline, inventory: Inventory, masks: Masks
) -> Iterator[Loss]:
    pictures = list(measured.pictures)
    runs = [(number, run) for number, block in enumerate(measured.blocks) for run in block.runs]
    items = inventory.items(probe, pictures, outline)
    excuse_shapes(items, measured.decorations)
    # A glyph that no font has may leave no mark, and has been reported already.
    all_drawn = not any(found.code == "missing-glyph" for found in measured.findings)
    if all_drawn:
        yield from absent(items, runs, pictures)
        yield from off_their_paths(items, pictures, probe)
    yield from beside_their_boxes(items)
    yield from stacked(items)
    examined = (
        (one.item, inspect(one if all_drawn else one._replace(blends=False), probe, outline))
        for one in Suspects(probe, items, outline, masks)
    )
    for item, seen in islice((pair for pair in examined if pair[1].damages), _MOST_DAMAGED):
        yield from losses_of(item, seen, runs)
