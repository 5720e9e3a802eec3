"""The page and the type of each form."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pnp.geometry.plane import Outline
from pnp.geometry.units import CARD_SIZES
from pnp.impose.booklet import zine_page_size
from pnp.model.game import Game
from pnp.model.looks import PLAIN
from pnp.model.printing import Rulebook

_EDGE = 6.5  # mm that a home printer may leave white
_DRESSED = 100, 140  # mm; a smaller page has no room for art at its head and foot
_ZINE_STEPS = (
    (7.5, 1),
    (6.75, 1),
    (6, 1),
    (6, 0.7),
    (6, 0.5),
    (6, 0.35),
)  # type in pt, and pictures


@dataclass(frozen=True)
class PageFormat:
    form: str  # "pages", "zine", "cards" or "html"
    width: float
    height: float
    edge: float  # round the cover's panel
    side: float
    top: float
    foot: float
    type_size: float  # pt
    pictures: float = 1  # the share of their usual size
    bleed: float = 0  # round every page; with any, the covers run to the edge
    is_dressed: bool = False  # whether art lies under the text, and at the head and foot
    is_pictured: bool = False  # whether that art is a look's, and of a look that paints pictures
    is_leaflet: bool = False  # whether the rules run on to the last page

    @property
    def column(self) -> float:
        return self.width - 2 * self.side

    @property
    def depth(self) -> float:
        return self.height - self.top - self.foot

    @property
    def unit(self) -> float:
        """The mm in which the covers are measured: a hundredth of an upright panel's width."""
        return min(self.width - 2 * self.edge, 0.72 * self.height) / 100

    @property
    def art_scale(self) -> float:
        """Of the art at a page's head and foot; 1 on A5."""
        return min((self.width - 2 * self.edge) / 135.5, (self.height - 2 * self.edge) / 197)

    @property
    def is_pocket(self) -> bool:
        """Whether it is a book whose back cover has no room for a summary and the full credit."""
        return self.form == "pages" and (self.width < 130 or self.height < 195)

    @property
    def has_back(self) -> bool:
        return not (self.is_small or self.is_leaflet)

    @property
    def is_small(self) -> bool:
        return self.form in ("zine", "cards")


def page_format(game: Game, rulebook: Rulebook) -> PageFormat:
    paper = game.printing.paper
    width, height = rulebook.size or (max(paper) / 2, min(paper))
    side = min(max((min(width, height) - 45) / 7.5, _EDGE), 24)
    size = 10.5 if width > 180 else 9.5 if width > 125 else 8.5 if width > 95 else 7
    edge = _EDGE if width > 95 else 4
    size, foot = max(size, game.min_font_size), max(side + 4, 12)
    page = PageFormat("pages", width, height, edge, side, side, foot, size)
    if rulebook.page == "none" or width < _DRESSED[0] or height < _DRESSED[1]:
        return page
    scale = page.art_scale
    if not rulebook.page:  # the look's is a sheet with a border, and a band at its foot
        side, top = max(side, edge + 9 * scale), edge + 9.5 * scale
        page = replace(page, is_dressed=True, is_pictured=game.palette.name not in PLAIN)
        band = 18 if page.is_pictured else 16  # a look's has scenery on it
        return replace(page, side=side, top=top, foot=edge + band * scale)
    side = max(side, edge + 6 * scale)
    return replace(page, side=side, top=edge + 14 * scale, foot=edge + 13 * scale, is_dressed=True)


def phone_format(game: Game, rulebook: Rulebook) -> PageFormat:
    return replace(page_format(game, rulebook), form="html", is_dressed=False, is_pictured=False)


def zine_formats(game: Game) -> list[PageFormat]:
    """From the largest type to the smallest, to be tried in turn."""
    width, height = zine_page_size(game.printing.paper)
    edge = max(game.printing.margin, 4)
    steps = dict.fromkeys((max(size, game.min_font_size), share) for size, share in _ZINE_STEPS)
    return [PageFormat("zine", width, height, edge, edge, edge, edge + 3, *step) for step in steps]


def appetite(page: PageFormat) -> float:
    """About how much paper the same rules take in this step of the zine, beside the others."""
    return page.type_size**2 * (1 if page.pictures == 1 else 0.55 + 0.3 * page.pictures)


def card_format(game: Game) -> PageFormat:
    """The first deck's size; for a shaped deck, the rectangle round it."""
    deck = next(iter(game.decks.values()), None)
    outline = deck.outline if deck else Outline.rectangle(*CARD_SIZES["poker"])
    edge = max(deck.safe, 2) if deck else 3
    size = max(6.5, game.min_font_size)
    return PageFormat(
        "cards", outline.width, outline.height, edge, edge + 1, edge + 1, edge + 4, size
    )
