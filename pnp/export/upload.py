"""A print shop's target: images on the shop's own canvas, and a list of what to order."""

from __future__ import annotations

import csv
import io
import math
from collections.abc import Iterable
from dataclasses import replace

from pnp.diagnostics import plural
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.pictures import Cell, PngRequest, drawn
from pnp.export.shops import SHOPS, Product, Shop
from pnp.geometry.plane import MM_PER_INCH, Outline, Transform
from pnp.model.piece import Face, Piece, Placement, Sheet
from pnp.storage.ledger import Delivery

_TOLERANCE = 0.3  # mm; "57 x 89 mm" is a bridge card
_KINDS = {"die": "dice", "sticker": "dice", "box": "boxes"}
_COLUMNS = ("component", "product", "size", "place", "name", "copies", "front", "back")


def select(job: ExportJob) -> list[Piece]:
    """What the shop makes, with the shop's bleed and no less than its safe zone."""
    shop, chosen = SHOPS[job.target], []
    for component, pieces in job.components.items():
        first, copies = pieces[0], sum(piece.copies for piece in pieces)
        if first.kind not in shop.products:
            kind = _KINDS.get(first.kind, f"{first.kind}s")
            hint = "Print it with `pnp build`, or use the shop's own templates."
            job.leave_out(component, f"pnp has no template of {shop.name} for {kind}", hint)
            continue
        product = _nearest(shop, first)
        if product.shape != first.outline.shape or _misfit(product, first.outline) > _TOLERANCE:
            _refuse(job, shop, first, product)
            continue
        if not first.back:
            message = f'"{component}" has no back, so the shop is given a white one'
            job.say("note", "not-exported", component, message, "Give it a `back:` template.")
        if shop.most_cards and copies > shop.most_cards:
            message = f'"{component}" has {copies} cards; {shop.name} takes {shop.most_cards}'
            job.say("warning", "limit-exceeded", component, message, "Order it in parts.")
        chosen += [_refitted(piece, shop, product) for piece in pieces]
    if job.game.rulebook:
        message = f"the rulebook is left out: pnp has no template of {shop.name} for it"
        hint = "`--to rulebook` writes its pages."
        job.report.note("not-exported", message, job.game.span("rulebook"), hint)
    return chosen


def write(job: ExportJob, out: Delivery) -> list[str]:
    shop, components = SHOPS[job.target], job.components
    pictures: dict[str, PngRequest] = {}
    rows, summary = [], []
    for component, prefix in stems(components).items():
        pieces = components[component]
        product, ids = _nearest(shop, pieces[0]), stems(piece.id for piece in pieces)
        back_name, place = shop.shared_back if job.shares_back(pieces) else shop.back, 1
        size = _describe(product.size)
        for piece in pieces:
            parts = {"component": prefix, "id": ids[piece.id], "copies": piece.copies}
            front, back = (name.format(**parts, place=place) for name in (shop.front, back_name))
            # A landscape piece goes up as a portrait one, and is turned over about its other axis.
            pictures[front] = _picture(shop, product, piece.front, 90)
            pictures[back] = _picture(shop, product, piece.back, -90)
            rows.append(
                (component, product.name, size, place, piece.name, piece.copies, front, back)
            )
            place += piece.copies
        amount = plural(place - 1, pieces[0].kind)
        summary.append(f"Order {job.title(component)}: {product.name} ({size}), {amount}.")
    for name, data in zip(pictures, drawn(job, list(pictures.values())), strict=True):
        out.write(name, data)
    out.write_text(job.file(f"{job.target}-order.csv"), _table([_COLUMNS, *rows]))
    return summary


def _size(outline: Outline) -> tuple[float, ...]:
    """As a deck's `size` gives it."""
    if outline.shape == "rectangle":
        return outline.width, outline.height
    return (outline.height if outline.shape == "hexagon" else outline.width,)


def _describe(size: tuple[float, ...]) -> str:
    """Finer than usual, so that it can be typed back in."""
    return " x ".join(f"{round(length, 2):g}" for length in size) + " mm"


def _misfit(product: Product, outline: Outline) -> float:
    size = sorted(_size(outline))
    return math.hypot(product.size[0] - size[0], product.size[-1] - size[-1])


def _nearest(shop: Shop, piece: Piece) -> Product:
    return min(
        shop.products[piece.kind],
        key=lambda product: (product.shape != piece.outline.shape, _misfit(product, piece.outline)),
    )


def _refuse(job: ExportJob, shop: Shop, piece: Piece, nearest: Product) -> None:
    shape, size = piece.outline.shape, _describe(nearest.size)
    message = (
        f'"{piece.component}" is a {shape} of {_describe(_size(piece.outline))}, '
        f"which is not among the {piece.kind}s of {shop.name}; "
        f"the nearest is {nearest.name}, a {nearest.shape} of {size}"
    )
    change = f"`size: {size}`" + (
        "" if shape == nearest.shape else f" and `shape: {nearest.shape}`"
    )
    hint = f"Set {change}, or choose the other components with --only."
    if piece.kind == "card":
        job.say("error", "unsupported-size", piece.component, message, hint)
    else:  # tokens and boards are seldom a shop's size, and need not hold up the cards
        message += ". It is left out"
        job.say("warning", "unsupported-size", piece.component, message, f"Set {change}.")


def _canvas(shop: Shop, product: Product) -> tuple[float, float]:
    width, height = (length * MM_PER_INCH / shop.dpi for length in product.canvas)
    return width, height


def _is_landscape(outline: Outline) -> bool:
    return outline.shape == "rectangle" and outline.width > outline.height + _TOLERANCE


def _refitted(piece: Piece, shop: Shop, product: Product) -> Piece:
    outline, (width, height) = piece.outline, _canvas(shop, product)
    if _is_landscape(outline):
        width, height = height, width
    # A little over, so that the outermost pixels are covered whole.
    bleed = round(max(width - outline.width, height - outline.height) / 2 + 0.1, 3)
    front, *back = (replace(f, bleed=bleed, safe=max(f.safe, shop.safe)) for f in piece.faces)
    return replace(piece, front=front, back=back[0] if back else None)


def _picture(shop: Shop, product: Product, face: Face | None, turn: float) -> PngRequest:
    page = Sheet(*_canvas(shop, product), ())
    if face:
        x, y = face.outline.box.center
        place = Transform.turn(turn if _is_landscape(face.outline) else 0, (x, y))
        place = place.then(Transform.move(page.width / 2 - x, page.height / 2 - y))
        page = replace(page, items=(Placement(face, place),))
    return PngRequest((Cell(page),), product.canvas, dpi=shop.dpi)


def _table(rows: Iterable[Iterable[object]]) -> str:
    """CSV for a spreadsheet: marked as UTF-8, and with no cell that it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).lstrip().startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + text.getvalue()
