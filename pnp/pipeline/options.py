"""What a caller may choose about a run, beyond what game.yaml says."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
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
    at_home: bool = True  # else, of game.yaml's `print:`, only the paper's size holds
    dpi: int = 300
    drawings: Mapping[str, Drawing] = field(default_factory=dict)  # by `deck` or `deck.back`
    # These change how long a run takes, never what it gives.
    cache: Cache = field(default=Cache(), repr=False)
    runner: Runner = field(default=Runner(), repr=False)

    def as_flags(self) -> Iterator[str]:
        """The words that choose these on the command line."""
        for key, value in {"lang": self.lang, **self.deck, **self.printing}.items():
            flag = f"--{key.replace('_', '-')}"
            if isinstance(value, Mapping):
                yield from (f"--column={field}={column}" for field, column in value.items())
            elif value is True:
                yield flag
            elif isinstance(value, list):
                for item in [",".join(value)] if key == "header" else value:
                    yield from (flag, str(item))
            elif value:
                yield from (flag, str(value))
        for name in self.only:
            yield from ("--only", name)
