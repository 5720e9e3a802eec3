"""How a game meets the paper."""

from typing import Annotated, Literal

from pydantic import Field

from pnp.geometry.units import PAPER_SIZES
from pnp.model.base import Length, Names, Paper, Settings
from pnp.model.deck import Ignored

Flip = Literal["long", "short"]
Duplex = Literal["auto", "manual", "manual-reversed", "fold", "none"]
RulebookForm = Literal["pages", "booklet", "zine", "cards", "html"]


class Printing(Settings):
    paper: Paper = PAPER_SIZES["a4"]
    margin: Length = 6.35  # what the printer cannot reach; no trim line lies in it
    gutter: Length = 0  # between pieces; with none, neighbours share a cut
    duplex: Duplex = "auto"
    flip: Flip = "long"
    low_ink: bool = False
    stamp: bool = False  # the card's id and the game's version, small, on every card


class Rulebook(Settings):
    file: str
    size: Paper | None = None  # by default half the paper: A5 or half Letter
    css: Names = Field(default_factory=list)
    forms: Annotated[tuple[RulebookForm, ...], Field(min_length=1)] = ("pages", "booklet")
    flip: Flip = "short"  # of the booklet's landscape sheets
    stock: Length = 0.1  # one sheet's thickness, for creep
    ignore: list[Ignored] = Field(default_factory=list)
