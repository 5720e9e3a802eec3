"""The targets, and their flags. It imports nothing heavy, as `--help` reads it."""

from __future__ import annotations

import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast

from pnp.export.shops import SHOPS

if TYPE_CHECKING:
    from pnp.export.job import ExportJob
    from pnp.model.piece import Piece
    from pnp.model.printing import RulebookForm
    from pnp.storage.ledger import Delivery

ORDERS = ("front-back", "back-front", "fronts-first")


@dataclass(frozen=True)
class Choices:
    """The flags that belong to one target or another."""

    dpi: int = 300
    bleed: bool = False
    base_url: str | None = None
    order: str = ORDERS[0]
    cmyk: bool = False
    profile: Path | None = None  # a printer's own; it implies `cmyk`
    form: tuple[RulebookForm, ...] = ()


class Writer(Protocol):
    """What a target's module has."""

    def select(self, job: ExportJob) -> list[Piece]:
        """For a target made of faces: the pieces as it wants them drawn. It reports the rest."""

    def write(self, job: ExportJob, out: Delivery) -> list[str]:
        """Write the files, and return what to tell the user."""


class Target(NamedTuple):
    summary: str
    module: str  # in this package
    flags: tuple[str, ...] = ()  # fields of Choices
    made_of: Literal["faces", "sheets", "rulebook", "editions"] = "faces"
    rulebook: tuple[RulebookForm, ...] = ()  # the forms that come along with the faces
    boxes: bool = False  # whether it carries them
    book: bool = False  # whether it carries the rulebook's single pages; a shop says so itself
    press: bool = False  # whether it is for any press, so has bleed, and boxes in one piece

    @property
    def writer(self) -> Writer:
        return cast(Writer, importlib.import_module(f"pnp.export.{self.module}"))


TARGETS = {
    "release": Target("Every edition, in one zip to upload.", "ready_made", made_of="editions"),
    "png": Target("One image for each face.", "png", ("dpi", "bleed"), boxes=True),
    "sprites": Target("Gapless sprite sheets, for virtual tables.", "sprites"),
    "vtt": Target("A table for VirtualTabletop.io, in one file.", "table.vtt", rulebook=("pages",)),
    "pcio": Target("A table for playingcards.io, in one file.", "table.pcio", rulebook=("pages",)),
    "tts": Target("A Tabletop Simulator object.", "tts", ("base_url",), rulebook=("pages",)),
    **{
        key: Target(f"Images and an order list for {shop.name}.", "upload", boxes=bool(shop.boxes))
        for key, shop in SHOPS.items()
        if not shop.ink_limit
    },
    "drivethru": Target(
        "One CMYK PDF/X-1a file a deck, for DriveThruCards.", "drivethru", ("profile",)
    ),
    "press": Target(
        "The whole game for a printer: PDFs with one face a page.",
        "press",
        ("order", "cmyk", "profile"),
        boxes=True,
        book=True,
        press=True,
    ),
    "showcase": Target(
        "Pictures of the cards, the components and the box.", "showcase", boxes=True, book=True
    ),
    "cut": Target("SVG and DXF that match the printed sheets.", "cut", made_of="sheets"),
    "rulebook": Target("The rules, in each form.", "ready_made", ("form",), made_of="rulebook"),
}
