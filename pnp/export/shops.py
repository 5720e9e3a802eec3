"""What print shops make. A shop is one entry; docs/reference/exports.md says how sure each is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pnp.geometry.plane import MM_PER_INCH, Shape
from pnp.geometry.units import CARD_SIZES

_DPI = 300
_BLEED_PIXELS = 75  # an eighth of an inch on both sides


class Product(NamedTuple):
    name: str
    size: tuple[float, ...]  # the trim in mm, as a deck's `size` gives it, lying as the canvas does
    canvas: tuple[float, float]  # px, bleed included, with the trim in its middle
    shape: Shape = "rectangle"
    rise: float = 0  # px by which the trim is above that middle
    two_sided: bool = True


class TuckBox(NamedTuple):
    """Lengths are pixels. From the left lie a side, the front with both lids, a side, the back."""

    name: str
    cards: int
    canvas: tuple[int, int]
    size: tuple[float, float, float]  # width, height and depth, from fold to fold
    corner: tuple[float, float]  # the front's top left
    glued_foot: bool = True  # the back has a bottom flap too


class Shop(NamedTuple):
    name: str
    safe: float  # mm inside the trim
    products: dict[str, tuple[Product, ...]]  # by the kind of piece
    # Images' names, from the component's and the piece's stems, its copies and its first place.
    front: str = ""
    back: str = ""
    shared_back: str = ""
    dpi: int = _DPI
    most_cards: int | None = None  # in one order
    boxes: tuple[TuckBox, ...] = ()
    booklets: tuple[Product, ...] = ()
    most_pages: int = 0  # in a booklet
    ink_limit: int | None = None  # per cent; a shop that has one takes CMYK

    def mm(self, pixels: Iterable[float]) -> tuple[float, ...]:
        return tuple(length * MM_PER_INCH / self.dpi for length in pixels)


def _card(name: str, size: str, width: int, height: int) -> Product:
    return Product(name, CARD_SIZES[size], (width, height))


def _inches(name: str, shape: Shape, size: float, width: int, height: int = 0) -> Product:
    trim = (size * MM_PER_INCH,) * (2 if shape == "rectangle" else 1)
    return Product(name, trim, (width, height or width), shape)


def _bled(name: str, width: float, height: float, *, two_sided: bool = True) -> Product:
    """A rectangle of so many inches, with an eighth of an inch of bleed."""
    canvas = width * _DPI + _BLEED_PIXELS, height * _DPI + _BLEED_PIXELS
    return Product(name, (width * MM_PER_INCH, height * MM_PER_INCH), canvas, two_sided=two_sided)


_TRIANGLES = (
    _inches("Triangle tile", "triangle", 2, 675, 600),
    _inches("Triangle chit", "triangle", 0.8, 300)._replace(rise=5),
)
_TILES = (
    *_TRIANGLES,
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
    _bled("Small Square board", 4, 4),
    _bled("Quarter board", 5, 5),
    _bled("Square board", 8, 8),
    _bled("Large Square board", 10, 10),
    _bled("Sliver board", 2, 8),
    _bled("Strip board", 2, 10),
    _bled("Domino board", 4, 8),
    _bled("Skinny board", 4, 10),
    _bled("Half board", 5, 10),
    _bled("Accordion board", 8, 16),
    _bled("Big mat", 10, 16),
    _bled("Bi-fold board", 9, 18, two_sided=False),
    _bled("Medium Six-fold board", 16, 16, two_sided=False),
    _bled("Quad-fold board", 18, 18, two_sided=False),
    _bled("Large Quad-fold board", 20, 20, two_sided=False),
    _bled("Six-fold board", 27, 18, two_sided=False),
)
_TUCK_BOXES = (
    TuckBox("Poker tuck box for 36", 36, (2100, 1800), (758.3, 1058.3, 165), (202.5, 351.1), False),
    TuckBox("Poker tuck box for 54", 54, (2325, 1950), (758.3, 1058.3, 243), (279.5, 429.5), False),
    TuckBox("Poker tuck box for 72", 72, (2550, 1950), (758.3, 1058.3, 324), (361.5, 512.5)),
    TuckBox("Poker tuck box for 90", 90, (2775, 2100), (758.3, 1058.3, 405), (441.7, 595.8)),
    TuckBox("Poker tuck box for 108", 108, (3075, 2250), (758.3, 1058.3, 480), (555, 670.8)),
    TuckBox("Bridge tuck box for 54", 54, (2175, 1800), (683.3, 1058.3, 243), (297.7, 447.9)),
    TuckBox("Bridge tuck box for 108", 108, (2925, 2250), (683.3, 1058.3, 486), (551.2, 670.8)),
    TuckBox("Tarot tuck box for 40", 40, (2325, 2025), (833.3, 1433.3, 180), (254.2, 372.9)),
    TuckBox("Tarot tuck box for 90", 90, (3000, 2475), (833.3, 1433.3, 405), (479.2, 595.8)),
    TuckBox("Square tuck box for 48", 48, (2850, 1800), (1058.3, 1133.3, 216), (273.7, 409)),
    TuckBox("Square tuck box for 96", 96, (3525, 2250), (1058.3, 1133.3, 432), (503.2, 633.8)),
    TuckBox("Jumbo tuck box for 90", 90, (3450, 2700), (1058.3, 1658.3, 405), (479.2, 598.2)),
)
_BOOKLETS = (
    _bled("Small booklet", 2.5, 3.5),
    _bled("Tarot booklet", 2.75, 4.75),
    _bled("Medium booklet", 3.5, 5),
    _bled("Tall booklet", 4.5, 8),
    _bled("Large booklet", 5, 8),
    _bled("Jumbo booklet", 8, 10),
)
_DRIVETHRU_CARDS = (
    _bled("US Poker", 2.5, 3.5),
    _bled("Euro Poker", 2.48, 3.46),
    _bled("Bridge", 2.25, 3.5),
    _bled("Tarot", 2.75, 4.75),
    _bled("Mini US", 1.625, 2.5),
)

SHOPS = {
    "game-crafter": Shop(
        "The Game Crafter",
        safe=3.175,
        products={
            "card": _GAME_CRAFTER_CARDS + _TRIANGLES[:1],
            "token": _TILES,
            "board": _BOARDS + _TILES + _GAME_CRAFTER_CARDS,
        },
        front="{component}_{id}[face,{copies}].png",
        back="{component}_{id}[back].png",
        shared_back="{component}[back].png",
        boxes=_TUCK_BOXES,
        booklets=_BOOKLETS,
        most_pages=40,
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
    "drivethru": Shop(
        "DriveThruCards",
        safe=3.175,
        products={"card": _DRIVETHRU_CARDS, "board": _DRIVETHRU_CARDS},
        ink_limit=240,
    ),
}
