"""Which writing systems layouts can set, and what each asks of the setter."""

from __future__ import annotations

import re
from typing import NamedTuple

_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT}]")
# Letters that join or stack, so that a word must be in one font: those, and India's scripts.
SHAPED = re.compile(f"[{_RIGHT_TO_LEFT}\u0900-\u0dff]")
WIDE_RANGES = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"  # Chinese and Japanese
WIDE = re.compile(f"[{WIDE_RANGES}]")

# Thai, Lao, Tibetan, Myanmar and Khmer put no spaces between words; Mongolian runs downwards.
_UNSUPPORTED = re.compile("[\u0e00-\u0e3e\u0e40-\u109f\u1780-\u18af]+")
DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Refusal(NamedTuple):
    start: int
    subject: str
    message: str
    hint: str


def layouts_can_set(text: str) -> bool:
    """Whether a layout prints this text rightly, given a font that has its characters."""
    return refusal(text) is None


def refusal(text: str) -> Refusal | None:
    """The first part of the text that a layout would print wrongly."""
    if text.isascii():
        return None
    if match := _UNSUPPORTED.search(text):
        message = f'a layout cannot set "{match[0]}": its lines would break in the wrong places'
        hint = "Use an HTML template for Thai, Lao, Khmer, Myanmar, Tibetan and Mongolian."
        return Refusal(match.start(), match[0], message, hint)
    if (match := DIRECTION_CONTROLS.search(text)) and RIGHT_TO_LEFT.search(text):
        code = f"U+{ord(match[0]):04X}"
        message = f"a layout cannot follow the invisible change of direction {code} in this text"
        hint = "Type the text again without it, or use an HTML template."
        return Refusal(match.start(), code, message, hint)
    return None
