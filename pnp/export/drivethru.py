"""The `drivethru` target: one PDF/X-1a file for each deck, every back before its front."""

from __future__ import annotations

from pnp.diagnostics import plural
from pnp.export.cmyk import UNCHECKED, write_cmyk
from pnp.export.fitting import describe, nearest, select, sides
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.shops import SHOPS
from pnp.storage.ledger import Delivery

__all__ = ["select", "write"]


def write(job: ExportJob, out: Delivery) -> list[str]:
    shop, components, summary = SHOPS[job.target], job.components, []
    for component, stem in stems(components).items():
        pieces = components[component]
        product = nearest(shop, pieces[0])
        pages = [page for one in pieces for page in sides(shop, product, one)[::-1] * one.copies]
        name, title = job.file(f"{stem}-drivethru.pdf"), f"{job.game.title}: {job.title(component)}"
        form = write_cmyk(job, out, name, title, pages, (pages[0].width - product.size[0]) / 2)
        cards = plural(len(pages) // 2, "card")
        summary.append(f"{name}: {cards}, {product.name} ({describe(product.size)}), {form}.")
    return [*summary, UNCHECKED]
