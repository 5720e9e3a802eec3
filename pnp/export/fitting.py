"""Which of a shop's products each piece is, and how it lies on that product's page."""

from __future__ import annotations

import math
from dataclasses import replace

from pnp.diagnostics import Hint
from pnp.export.job import ExportJob
from pnp.export.shops import SHOPS, Product, Shop
from pnp.export.tuck_boxes import shop_box
from pnp.geometry.plane import Outline, Transform
from pnp.model.artwork import Artwork
from pnp.model.piece import Face, Piece, Placement, Sheet

_TOLERANCE = 0.3  # mm; "57 x 89 mm" is a bridge card
_OVER = 0.1  # mm of bleed beyond the page, so that its outermost pixels are covered whole
_KINDS = {"die": "dice", "sticker": "dice", "box": "boxes"}
_PRINT_IT = Hint(
    "Print it with `pnp build`, or use the shop's own templates.",
    "Print it at home, or use the shop's own templates.",
)


def select(job: ExportJob) -> list[Piece]:
    """What the shop makes, with the shop's bleed and no less than its safe zone."""
    shop, chosen = SHOPS[job.target], list[Piece]()
    for component, pieces in job.components.items():
        first = pieces[0]
        if first.kind == "box" and shop.boxes:
            chosen += shop_box(job, shop, pieces)
            continue
        if first.kind not in shop.products:
            kind = _KINDS.get(first.kind, f"{first.kind}s")
            job.leave_out(component, f"{kind} are not in pnp's list for {shop.name}", _PRINT_IT)
            continue
        product = nearest(shop, first)
        if product.shape != first.outline.shape or _misfit(product, first.outline) > _TOLERANCE:
            _refuse(job, shop, first, product)
            continue
        if len({piece.outline.box for piece in pieces}) > 1:
            job.leave_out(component, "its parts are of different sizes", _PRINT_IT)
            continue
        _report_differences(job, shop, product, pieces)
        if not product.two_sided:
            pieces = [replace(piece, back=None) for piece in pieces]
        chosen += [_refitted(piece, shop, product) for piece in pieces]
    return chosen


def _report_differences(job: ExportJob, shop: Shop, product: Product, pieces: list[Piece]) -> None:
    """Between one component and what the shop would make of it."""
    component, copies = pieces[0].component, sum(piece.copies for piece in pieces)
    backless = sum(piece.back is None for piece in pieces)
    if not product.two_sided and backless < len(pieces):
        message = f'the back of "{component}" is left out: a {product.name} has one side'
        job.say("warning", "not-exported", component, message, "Put it on another board.")
    elif product.two_sided and backless:
        which = f'"{component}"' if backless == len(pieces) else f'{backless} of "{component}"'
        has = "have" if 1 < backless < len(pieces) else "has"
        message = f"{which} {has} no back, so the shop is given a white one"
        job.say(
            "note",
            "not-exported",
            component,
            message,
            Hint("Give it a `back:` template.", "Give it a back.", ("back",)),
        )
    if any(piece.folds or piece.slits for piece in pieces):
        message = f'the holes and folds of "{component}" are left out: the shop cuts only its edge'
        hint = Hint(
            "Make them by hand, or use `--to press`, which writes a dieline.",
            "Make them by hand, or export Press PDFs, which have a dieline.",
        )
        job.say("warning", "not-exported", component, message, hint)
    if shop.most_cards and copies > shop.most_cards:
        message = f'"{component}" has {copies} cards; {shop.name} takes {shop.most_cards}'
        job.say("warning", "limit-exceeded", component, message, "Order it in parts.")


def nearest(shop: Shop, piece: Piece) -> Product:
    return min(
        shop.products[piece.kind],
        key=lambda product: (product.shape != piece.outline.shape, _misfit(product, piece.outline)),
    )


def nearest_booklet(shop: Shop, width: float, height: float) -> Product:
    return min(shop.booklets, key=lambda one: math.dist(one.size, sorted((width, height))))


def describe(size: tuple[float, ...]) -> str:
    """Finer than usual, so that it can be typed back in."""
    return " x ".join(f"{round(length, 2):g}" for length in size) + " mm"


def sides(shop: Shop, product: Product, piece: Piece) -> tuple[Sheet, Sheet]:
    """Its front and its back, which may be white.

    A piece that lies the other way from the page is turned, and is then turned over about its
    other axis: so its back turns the opposite way.
    """
    return page(shop, product, piece.front, 90), page(shop, product, piece.back, -90)


def page(shop: Shop, product: Product, art: Face | Artwork | None, turn: float = 0) -> Sheet:
    width, height = shop.mm(product.canvas)
    if art is None:
        return Sheet(width, height, ())
    trim = art.outline if isinstance(art, Face) else Outline.rectangle(art.width, art.height)
    (x, y), (rise,) = trim.box.center, shop.mm([product.rise])
    place = Transform.turn(turn if _is_turned(product, trim) else 0, (x, y))
    place = place.then(Transform.move(width / 2 - x, height / 2 - y - rise))
    return Sheet(width, height, (Placement(art, place, marked=False),))


def least_dpi(shop: Shop, piece: Piece) -> float:
    """At which an image of exactly the shop's size prints, when it fills the piece's bleed.

    That bleed is the same all round, and so is a little larger than the shop's page.
    """
    if piece.kind not in shop.products:
        return shop.dpi
    canvas, reach = shop.mm(nearest(shop, piece).canvas), piece.outline.box.grown(piece.front.bleed)
    pairs = zip(sorted(canvas), sorted((reach.width, reach.height)), strict=True)
    return shop.dpi * min(own / bled for own, bled in pairs)


def _size(outline: Outline) -> tuple[float, ...]:
    """As a deck's `size` gives it."""
    if outline.shape in ("rectangle", "polygon"):
        return outline.width, outline.height
    return (outline.height if outline.shape == "hexagon" else outline.width,)


def _misfit(product: Product, outline: Outline) -> float:
    own, size = sorted(product.size), sorted(_size(outline))
    return math.hypot(own[0] - size[0], own[-1] - size[-1])


def _refuse(job: ExportJob, shop: Shop, piece: Piece, closest: Product) -> None:
    shape, size = piece.outline.shape, describe(closest.size)
    message = (
        f'"{piece.component}" is a {shape} of {describe(_size(piece.outline))}, '
        f"which is not in pnp's list of {piece.kind}s for {shop.name}; "
        f"the nearest is {closest.name}, a {closest.shape} of {size}"
    )
    change = f"`size: {size}`"
    change += "" if shape == closest.shape else f" and `shape: {closest.shape}`"
    other = "If the shop does make this size, use `--to png --bleed` or `--to press`."
    if piece.kind == "card":
        hint = Hint(
            f"Set {change}, or choose the other components with --only. {other}",
            'Give it that size, or leave it out under "Which pieces".',
            ("size",),
        )
        job.say("error", "unsupported-size", piece.component, message, hint)
    else:  # tokens and boards are seldom a shop's size, and need not hold up the cards
        message += ". It is left out"
        job.say("warning", "unsupported-size", piece.component, message, f"Set {change}. {other}")


def _is_turned(product: Product, outline: Outline) -> bool:
    if outline.shape != "rectangle" or abs(outline.width - outline.height) <= _TOLERANCE:
        return False
    return (outline.width > outline.height) != (product.canvas[0] > product.canvas[1])


def _refitted(piece: Piece, shop: Shop, product: Product) -> Piece:
    outline, (width, height, rise) = piece.outline, shop.mm([*product.canvas, product.rise])
    if _is_turned(product, outline):
        width, height = height, width
    bleed = round(max(width - outline.width, height - outline.height + 2 * rise) / 2 + _OVER, 3)
    front, *back = (replace(f, bleed=bleed, safe=max(f.safe, shop.safe)) for f in piece.faces)
    return replace(piece, front=front, back=back[0] if back else None)
