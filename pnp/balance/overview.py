"""What is shown of a deck before anything is asked."""

from __future__ import annotations

from dataclasses import dataclass

from pnp.balance.charts import Tally, curve, keyword_tally, tally
from pnp.balance.pool import CardPool, PoolCard
from pnp.balance.worth import Worth, worth


@dataclass(frozen=True)
class Overview:
    """A tally is None where the cards have no such thing."""

    cards: list[PoolCard]
    curve: Tally | None
    types: Tally | None
    keywords: Tally | None
    worth: Worth


def overview(pool: CardPool, cost: str = "", worth_column: str = "") -> Overview:
    """Raises Problem."""
    cost, kind, keywords = cost or pool.usual("cost"), pool.usual("type"), keyword_tally(pool)
    return Overview(
        cards=pool.listing,
        curve=curve(pool, cost) if cost else None,
        types=tally(pool, kind) if kind else None,
        keywords=keywords if keywords.shares else None,
        worth=worth(pool, cost, worth_column),
    )
