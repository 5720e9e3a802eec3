"""The registry of targets. It imports nothing heavy, as `--help` reads it."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast

from pnp.export.shops import SHOPS

if TYPE_CHECKING:
    from pnp.export.job import ExportJob
    from pnp.model.piece import Piece
    from pnp.model.printing import RulebookForm
    from pnp.storage.ledger import Delivery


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
    made_of: Literal["faces", "sheets", "rulebook"] = "faces"
    rulebook: tuple[RulebookForm, ...] = ()  # the forms that come along with the faces
    boxes: bool = False  # whether it carries them

    @property
    def writer(self) -> Writer:
        return cast(Writer, importlib.import_module(f"pnp.export.{self.module}"))


TARGETS = {
    "png": Target("One image for each face.", "png", ("dpi", "bleed"), boxes=True),
    "sprites": Target("Gapless sprite sheets, for virtual tables.", "sprites"),
    "tts": Target("A Tabletop Simulator object.", "tts", ("base_url",), rulebook=("pages",)),
    **{
        key: Target(f"Images and an order list for {shop.name}.", "upload")
        for key, shop in SHOPS.items()
    },
    "press": Target("PDFs with one face a page.", "press", ("order",), boxes=True),
    "cut": Target("SVG and DXF that match the printed sheets.", "cut", made_of="sheets"),
    "rulebook": Target("The rules, in each form.", "rulebook", ("form",), made_of="rulebook"),
}
