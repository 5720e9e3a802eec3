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
Filling = Literal["fit", "reference", "index", "art", "notes"]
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

    top: Length | None = Field(None, description="The margin at the top.")
    right: Length | None = Field(None, description="The margin on the right.")
    bottom: Length | None = Field(None, description="The margin at the bottom.")
    left: Length | None = Field(None, description="The margin on the left.")


class Printing(Settings):
    paper: Paper = Field(
        PAPER_SIZES["a4"],
        description="A name, or a size such as `12 x 18 in`. `universal` fits both A4 and Letter,"
        " if printed centred.",
    )
    margin: Length = Field(6.35, description="The edge that the printer cannot reach.")
    margins: Margins = Field(
        default_factory=Margins,
        description="Any of `top`, `right`, `bottom` and `left` that differs.",
    )
    gutter: Length = Field(
        0, description="The gap between pieces. With none, neighbours share a cut."
    )
    grid: Grid | None = Field(
        None,
        description="The columns and rows of cards, such as `3x2`; by default, as many as fit.",
    )
    duplex: DuplexAsTyped = Field("auto", description="How backs get behind their fronts.")
    flip: Flip = Field("long", description="The edge on which the printer turns the sheet.")
    low_ink: bool = Field(False, description="The edition that spares ink.")
    stamp: bool = Field(
        False, description="Prints the card's id and the game's version on each front."
    )
    cut_marks: CutMarks = Field("auto", description="How the cuts are shown.")
    back_marks: bool = Field(False, description="Cut marks on the backs too.")
    back_marks_only: bool = Field(False, description="Cut marks on the backs alone.")
    fold_lines: bool = Field(False, description="Dashed folds across the faces of dice and boxes.")
    cutter: Literal["none", "silhouette", "cricut"] = Field(
        "none", description="The machine that cuts the sheets."
    )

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
    file: str = Field(description="The rules, in Markdown.")
    size: Paper | None = Field(None, description="The size of a page; by default, half the paper.")
    page: str | None = Field(
        None, description="A template under each inside page, or `none`; by default, the look's."
    )
    chapter: str | None = Field(
        None,
        description="A template under each chapter's heading, or `none`; by default, the look's.",
    )
    back: str | None = Field(None, description="A template under the back cover's words.")
    css: Names = Field(default_factory=list, description="Your own style sheets.")
    forms: Annotated[tuple[RulebookForm, ...], Field(min_length=1)] = Field(
        ("pages", "booklet"), description="What a build writes."
    )
    flip: Flip = Field("short", description="The edge on which the booklet's sheets turn.")
    stock: Length = Field(
        0.1, description="One sheet's thickness, to allow for inner pages sticking out."
    )
    fill: tuple[Filling, ...] = Field(
        ("fit", "reference", "art", "notes"), description="The ways to fill a booklet's last sheet."
    )
    ignore: list[Ignored] = Field(default_factory=list, description="Messages to silence.")
