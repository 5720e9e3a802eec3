"""How a game meets the paper."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pnp.geometry.cutters import CRICUT_GAP, cricut_area, silhouette_areas
from pnp.geometry.plane import Rect
from pnp.geometry.units import PAPER_SIZES, parse_grid
from pnp.model.base import SCALAR, Length, Names, Paper, Settings
from pnp.model.deck import Ignored

Flip = Literal["long", "short"]
Duplex = Literal["auto", "manual", "manual-reversed", "fold", "none"]
RulebookForm = Literal["pages", "booklet", "zine", "cards", "html"]
Filling = Literal["fit", "reference", "index", "notes"]
CutMarks = Literal["auto", "ticks", "crosses", "lines", "none"]
Grid = Annotated[tuple[int, int], BeforeValidator(parse_grid), SCALAR]  # columns and rows
DuplexAsTyped = Annotated[
    Duplex,
    BeforeValidator(
        lambda name: "fold" if name == "gutterfold" else name,
        json_schema_input_type=Literal[Duplex, "gutterfold"],
    ),
]


class Margins(Settings):
    """Of the upright page. A side that is not given has the `margin`."""

    top: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    left: Length | None = None


class Printing(Settings):
    paper: Paper = PAPER_SIZES["a4"]
    margin: Length = 6.35  # what the printer cannot reach; no trim line lies in it
    margins: Margins = Field(default_factory=Margins)
    gutter: Length = 0  # between pieces; with none, neighbours share a cut
    grid: Grid | None = None  # of the cards on a sheet; by default, as many as fit
    duplex: DuplexAsTyped = "auto"
    flip: Flip = "long"
    low_ink: bool = False
    stamp: bool = False  # the card's id and the game's version, small, on every card
    cut_marks: CutMarks = "auto"  # ticks; for triangles, lines; with a cutter, none
    back_marks: bool = False  # cut marks on the backs too
    back_marks_only: bool = False  # and none on the front of a sheet that has backs
    fold_lines: bool = False  # across the faces of dice and boxes
    cutter: Literal["none", "silhouette", "cricut"] = "none"  # the machine that cuts the sheets

    @property
    def page(self) -> Rect:
        """Always portrait, so that one flip edge holds for the whole job."""
        return Rect(0, 0, min(self.paper), max(self.paper))

    @property
    def gap(self) -> float:
        """Between pieces: the gutter, or the least that the cutter needs."""
        return max(self.gutter, CRICUT_GAP if self.cutter == "cricut" else 0)

    @property
    def sides(self) -> tuple[float, ...]:
        """The margins at the top, right, bottom and left."""
        return tuple(self.margin if given is None else given for _, given in self.margins)

    @property
    def areas(self) -> list[Rect]:
        """Where trim lines may lie: a sheet uses one of these. The first suits large pieces."""
        page, (top, right, bottom, left) = self.page, self.sides
        # Turning a sheet over, or folding it, brings a back to the opposite margin.
        turned = self.duplex not in ("fold", "none")
        if self.duplex == "fold" or (turned and self.flip == "long"):
            left = right = max(left, right)
        if self.duplex == "fold" or (turned and self.flip == "short"):
            top = bottom = max(top, bottom)
        limits = {"silhouette": silhouette_areas(page), "cricut": [cricut_area(page)]}
        areas = []
        for limit in limits.get(self.cutter, [page]):
            x, y = max(left, limit.x), max(top, limit.y)
            width = min(page.right - right, limit.right) - x
            areas.append(Rect(x, y, width, min(page.bottom - bottom, limit.bottom) - y))
        return areas


class Rulebook(Settings):
    file: str
    size: Paper | None = None  # by default half the paper: A5 or half Letter
    page: str | None = None  # a template under each inside page, or "none"; by default the look's
    back: str | None = None  # a template under the back cover's words
    css: Names = Field(default_factory=list)
    forms: Annotated[tuple[RulebookForm, ...], Field(min_length=1)] = ("pages", "booklet")
    flip: Flip = "short"  # of the booklet's landscape sheets
    stock: Length = 0.1  # one sheet's thickness, for creep
    fill: tuple[Filling, ...] = ("fit", "reference", "notes")  # a booklet's last sheet
    ignore: list[Ignored] = Field(default_factory=list)
