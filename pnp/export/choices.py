"""The flags of an export."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.model.printing import RulebookForm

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
