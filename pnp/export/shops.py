"""What print shops make. A new shop is one more entry; docs/exports.md says how sure each is."""

from __future__ import annotations

from typing import NamedTuple

from pnp.geometry.plane import MM_PER_INCH, Shape
from pnp.geometry.units import CARD_SIZES


class Product(NamedTuple):
    name: str
    size: tuple[float, ...]  # the trim in mm, as a deck's `size` gives it; rectangles are portrait
    canvas: tuple[int, int]  # px, bleed included, with the trim in its middle
    shape: Shape = "rectangle"


class Shop(NamedTuple):
    name: str
    safe: float  # mm inside the trim
    products: dict[str, tuple[Product, ...]]  # by the kind of piece
    # File names, from the component's and the piece's stems, its copies and its first place.
    front: str
    back: str
    shared_back: str
    dpi: int = 300
    most_cards: int | None = None  # in one order


def _card(name: str, size: str, width: int, height: int) -> Product:
    return Product(name, CARD_SIZES[size], (width, height))


def _inches(name: str, shape: Shape, size: float, width: int, height: int = 0) -> Product:
    trim = (size * MM_PER_INCH,) * (2 if shape == "rectangle" else 1)
    return Product(name, trim, (width, height or width), shape)


_TILES = (
    _inches("0.5 in square chit", "rectangle", 0.5, 225),
    _inches("0.75 in square chit", "rectangle", 0.75, 300),
    _inches("1 in square chit", "rectangle", 1, 375),
    _inches("0.5 in circle chit", "circle", 0.5, 225),
    _inches("0.75 in circle chit", "circle", 0.75, 300),
    _inches("1 in circle chit", "circle", 1, 375),
    _inches("1.25 in square tile", "rectangle", 1.25, 450),
    _inches("2 in square tile", "rectangle", 2, 675),
    _inches("2.5 in square tile", "rectangle", 2.5, 825),
    _inches("3.5 in square tile", "rectangle", 3.5, 1125),
    _inches("1.25 in hex tile", "hexagon", 1.08, 450),
    _inches("2 in hex tile", "hexagon", 1.75, 675, 600),
    _inches("2.5 in hex tile", "hexagon", 2.2, 825, 750),
    _inches("3.75 in hex tile", "hexagon", 3.25, 1200, 1050),
)
_GAME_CRAFTER_CARDS = (
    _card("Poker deck", "poker", 825, 1125),
    _card("Euro Poker deck", "euro-poker", 825, 1125),
    _card("Bridge deck", "bridge", 750, 1125),
    _card("US Game deck", "us-game", 750, 1125),
    Product("Mint Tin deck", (52, 87), (750, 1125)),
    _card("Tarot deck", "tarot", 900, 1500),
    _card("Mini deck", "mini", 600, 825),
    _card("Micro deck", "micro", 450, 600),
    _card("Small Square deck", "small-square", 825, 825),
    _card("Euro Square deck", "euro-square", 900, 900),
    _card("Square deck", "square", 1125, 1125),
    _card("Jumbo deck", "jumbo", 1125, 1725),
    _card("Business deck", "business", 675, 1125),
    _card("Domino deck", "domino", 600, 1125),
    _inches("Circle deck", "circle", 3.5, 1125),
    _inches("Hex deck", "hexagon", 3.25, 1200, 1050),
)
_BOARDS = (
    Product("Bi-fold board", (228.6, 457.2), (2775, 5475)),
    Product("Quad-fold board", (457.2, 457.2), (5475, 5475)),
)

SHOPS = {
    "game-crafter": Shop(
        "The Game Crafter",
        safe=3.175,
        products={
            "card": _GAME_CRAFTER_CARDS,
            "token": _TILES,
            "board": _BOARDS + _TILES + _GAME_CRAFTER_CARDS,
        },
        front="{component}_{id}[face,{copies}].png",
        back="{component}_{id}[back].png",
        shared_back="{component}[back].png",
    ),
    "mpc": Shop(
        "MakePlayingCards",
        safe=3.048,
        products={
            "card": (
                _card("Poker cards", "poker", 822, 1122),
                _card("63 x 88 mm cards", "euro-poker", 816, 1110),
                _card("Tarot cards", "tarot", 897, 1497),
                _card("Bridge cards", "bridge", 747, 1122),
                _card("Mini cards", "mini", 597, 822),
                _card("Jumbo cards", "jumbo", 1122, 1722),
            )
        },
        front="{component}_front_{place:03}_{id}.png",
        back="{component}_back_{place:03}_{id}.png",
        shared_back="{component}_back_all.png",
        most_cards=612,
    ),
}
