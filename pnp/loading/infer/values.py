"""What a cell looks like."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from pnp.geometry.units import CARD_SIZES, parse_size
from pnp.storage.endings import PICTURES

_NUMBER = re.compile(r"[+\-−$€£]?\d[\d.,]*[%+]?")
_WHOLE = re.compile(r"[+x×]? ?([0-9]{1,30})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
_WIDE_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}  # as Japanese keyboards type
_ADDRESS = re.compile(r"(?i)(?:https?://|data:image/|=IMAGE\()\S.*", re.DOTALL)
ARTISTS_FILES = (".ai", ".eps", ".xcf")  # pictures that are named in cells, and do not print
_CODE = re.compile(
    r"#[0-9a-f]{6}(?:[0-9a-f]{2})?|#(?=.*[a-f])[0-9a-f]{3}|(?:rgb|hsl)a?\([^()]*\)"  # a colour
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=.*\d)[0-9a-f]{24,64}"  # a program's id
    r"|\{\s*[a-z-]+\s*:[^{}]*\}|(?:[a-z]+(?:-[a-z]+)*\s*:\s*[^\s;]+;\s*)+|[\d.]+(?:px|pt|em)"  # CSS
    r'|\[\s*[\[{]\s*["\d].*\]'  # JSON
    r"|(?:[a-z]:|res:/|~|\.\.?)[\\/].*"  # a path
    r"|[\w\\/.-]+\.(?:html?|css|json|ya?ml|xml|[ot]tf|mp3|wav|ogg|tres|tscn|gd|lua|js|py|tex|md)",
    re.IGNORECASE,
)
_SERIES = re.compile(r"(\D{2,20}?)(?:[ _#]*\d\d?|[ _][A-Fa-f])")
_SENTENCE_END = (".", "?", "!", "…", "。", "？", "！", "_")
# A creature may be of these sizes too.
_EVERYDAY = ("mini", "micro", "square", "jumbo", "business", "domino")
_SMALLEST, _LARGEST = 25, 300  # mm


def text_of(value: Any) -> str:
    """A YAML list or mapping as its values, one after another."""
    if isinstance(value, str):
        return value
    return ", ".join(map(text_of, value.values() if isinstance(value, dict) else value))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def whole_number(value: object) -> int | None:
    """A number of copies, which may be written `3`, `3.0` or `x3`."""
    if not isinstance(value, str):
        return None
    if len(value) < 4 and value.isascii() and value.isdecimal():
        return int(value)
    whole = _WHOLE.fullmatch(value.strip().translate(_WIDE_DIGITS))
    return int(whole[1]) if whole else None


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def length(text: str) -> int:
    """In Latin letters: a Chinese or Japanese character says as much as three."""
    return len(text) if text.isascii() else len(text) + 2 * sum(c >= "\u2e80" for c in text)


def is_sentence(text: str) -> bool:
    words = text.count(" ") + 1
    is_ended = text.endswith(_SENTENCE_END) and (words > 1 or length(text) > 12)
    return (is_ended or words > 5 or length(text) > 48) and has_words(text)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def names_picture(text: str) -> bool:
    """By its ending, whether or not there is such a file."""
    name = text.partition("?")[0] if is_address(text) else text
    return "\n" not in name and name.lower().endswith((*PICTURES, *ARTISTS_FILES))


def is_code(text: str) -> bool:
    """A path, an address, a colour's code, CSS or a program's id: nothing that a player reads."""
    is_link = is_address(text) and " " not in text
    return is_link or names_picture(text) or (len(text) < 300 and bool(_CODE.fullmatch(text)))


def are_a_series(first: str, second: str) -> bool:
    """Whether two texts differ only in a last letter or number, as `Option A` and `Option B` do."""
    ends = [_SERIES.fullmatch(text) for text in (first, second)]
    return bool(ends[0] and ends[1] and ends[0][1] == ends[1][1] and first != second)


def mostly(test: Callable[[str], object], values: Sequence[str], share: float = 0.5) -> bool:
    """Whether more than this share of the values pass."""
    return sum(1 for value in values if test(value)) > len(values) * share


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
