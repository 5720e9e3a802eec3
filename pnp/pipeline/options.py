"""What a caller may choose about a run, beyond what game.yaml says."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.storage.cache import Cache
from pnp.storage.workers import Runner

if TYPE_CHECKING:
    from pnp.render.layout.surface import Drawing


@dataclass(frozen=True)
class Options:
    lang: str | None = None
    deck: Mapping[str, object] = field(default_factory=dict)  # settings for every deck, as text
    printing: Mapping[str, object] = field(default_factory=dict)  # over game.yaml's `print:`
    only: tuple[str, ...] = ()  # each a component, a deck list or `deck/card`
    back_offset: tuple[float, float] = (0, 0)
    dpi: int = 300
    drawings: Mapping[str, Drawing] = field(default_factory=dict)  # by `deck` or `deck.back`
    # These change how long a run takes, never what it gives.
    cache: Cache = field(default=Cache(), repr=False)
    runner: Runner = field(default=Runner(), repr=False)
