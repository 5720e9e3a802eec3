"""A print shop's target: images on the shop's own canvas, and a list of what to order."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.diagnostics import plural
from pnp.export.fitting import describe, nearest, nearest_booklet, page, select, sides
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.pictures import Cell, PngRequest, drawn, pixels
from pnp.export.shops import SHOPS, Shop
from pnp.export.tuck_boxes import product_of
from pnp.model.piece import Piece, Sheet
from pnp.render.compose import face_sheet
from pnp.storage.ledger import Delivery

__all__ = ["select", "write"]

_COLUMNS = ("component", "product", "size", "place", "name", "copies", "front", "back")


class _Line(NamedTuple):
    """Of an order. Each side is a file's name with its page."""

    place: int
    name: str
    copies: int
    sides: dict[str, Sheet]


class _Item(NamedTuple):
    component: str
    title: str
    product: str
    size: tuple[float, ...]
    amount: str
    lines: list[_Line]


def write(job: ExportJob, out: Delivery) -> list[str]:
    shop, pictures, rows, summary = SHOPS[job.target], {}, [], []
    for component, title, product, size, amount, lines in _items(job, shop):
        summary.append(f"Order {title}: {product} ({describe(size)}), {amount}.")
        for place, name, copies, pages in lines:
            front, back, *_ = *pages, ""
            rows.append((component, product, describe(size), place, name, copies, front, back))
            for file, sheet in pages.items():
                canvas = pixels(sheet.width, sheet.height, shop.dpi)
                pictures[file] = PngRequest((Cell(sheet),), canvas, dpi=shop.dpi)
    for name, data in zip(pictures, drawn(job, list(pictures.values())), strict=True):
        out.write(name, data)
    out.write_text(job.file(f"{job.target}-order.csv"), _table([_COLUMNS, *rows]))
    boxes = [shop.mm(product_of(shop, one).size) for one in job.pieces if one.kind == "box"]
    if boxes and job.book and min(job.book[0].width, job.book[0].height) > max(boxes)[0]:
        summary.append("That booklet will not go in the box. Give the rulebook the cards' `size`.")
    return summary


def _items(job: ExportJob, shop: Shop) -> Iterator[_Item]:
    components = job.components
    for component, prefix in stems(components).items():
        first = components[component][0]
        if first.kind == "box":
            box = product_of(shop, first)
            line = _Line(
                1, first.name, first.copies, {f"{prefix}_outside.png": face_sheet(first.front)}
            )
            amount = plural(first.copies, "box", "boxes")
            yield _Item(
                component, job.title(component), box.name, shop.mm(box.size), amount, [line]
            )
        else:
            yield _flat(job, shop, prefix, components[component])
    if job.book:
        product = nearest_booklet(shop, job.book[0].width, job.book[0].height)
        lines = [
            _Line(n, f"Page {n}", 1, {f"rulebook-page-{n:02}.png": page(shop, product, art, 90)})
            for n, art in enumerate(job.book, 1)
        ]
        amount = plural(len(lines), "page")
        yield _Item("rulebook", "the rulebook", product.name, product.size, amount, lines)


def _flat(job: ExportJob, shop: Shop, prefix: str, pieces: Sequence[Piece]) -> _Item:
    first, ids = pieces[0], stems(piece.id for piece in pieces)
    product, lines, place = nearest(shop, first), [], 1
    names = [shop.front, shop.shared_back if job.shares_back(pieces) else shop.back]
    for piece in pieces:
        parts = {"component": prefix, "id": ids[piece.id], "copies": piece.copies, "place": place}
        files = [name.format(**parts) for name in names[: 1 + product.two_sided]]
        pages = dict(zip(files, sides(shop, product, piece), strict=False))
        lines.append(_Line(place, piece.name, piece.copies, pages))
        place += piece.copies
    title, amount = job.title(first.component), plural(place - 1, first.kind)
    return _Item(first.component, title, product.name, product.size, amount, lines)


def _table(rows: Iterable[Iterable[object]]) -> str:
    """CSV for a spreadsheet: marked as UTF-8, and with no cell that it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).lstrip().startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + text.getvalue()
