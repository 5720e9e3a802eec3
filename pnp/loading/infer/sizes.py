"""A card's size, where the card file gives it."""

from __future__ import annotations

import re

from pnp.geometry.units import CARD_SIZES, parse_size

# A creature may be of these sizes too.
_EVERYDAY = ("mini", "micro", "square", "jumbo", "business", "domino")
_SMALLEST, _LARGEST = 25, 300  # mm


def card_size(text: str) -> str:
    """As a deck's `size` takes it; nothing if it is no size of a card."""
    size = re.sub(r"\b(cards?|sized?)\b", "", text.casefold()).strip()
    size = size.replace(" ", "-") if size.replace(" ", "-") in CARD_SIZES else size
    try:
        lengths = parse_size(size, CARD_SIZES)
    except ValueError:
        return ""
    return (
        size if len(lengths) == 2 and _SMALLEST <= min(lengths) <= max(lengths) <= _LARGEST else ""
    )


def card_sizes(values: list[str]) -> dict[str, str]:
    """The size that each of a column's values means; nothing unless they are all cards' sizes."""
    sizes = {value: card_size(value) for value in values[:20]}
    is_plain = len(values) <= 20 and any(size not in _EVERYDAY for size in sizes.values())
    return sizes if is_plain and all(sizes.values()) else {}
