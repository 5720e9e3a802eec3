"""A column's heading as a field's name, as a label, and as a setting names it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from pnp.loading.translations import split_key
from pnp.model.values import composed

_PATH = re.compile(r"[^\W\d]\w+(?:\.(?:[0-9]{1,3}|[^\W\d]\w+)){1,8}")
_SIGNS = {"#": "number", "%": "percent", "+": "plus"}
_UNSEEN = re.compile("['’\ufe0e\ufe0f]")  # the last two only choose how an emoji is drawn


@lru_cache(maxsize=4096)
def field_name(heading: str) -> str:
    """A heading as a template can write it: `Card Name` gives `card_name`, `Coût` `coût`."""
    text = composed(heading).strip().lower()
    if is_path(text):
        return text
    text = _UNSEEN.sub("", text) or text
    # Vowel signs are marks, not letters, and Hindi or Thai words need them.
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "_".join("".join(kept).split()) or _SIGNS.get(text, text)


def spaced(heading: str) -> str:
    """`NumCards` gives `Num Cards`. A last capital, as in `AoE`, starts no word."""
    return re.sub(r"(?<=[a-z])(?=[A-Z][A-Za-z])", " ", heading)


def label_of(heading: str) -> str:
    """As typed, except for a program's spelling: `hit_points` and `HitPoints` are `Hit points`.

    A name that pnp made up, such as `column 2`, gives no label.
    """
    if re.fullmatch(r"column \d+", heading):
        return ""
    if not re.fullmatch(r"[A-Za-z]\w*", heading) or heading.isupper():
        return " ".join(heading.replace("\ufe0f", "").split())
    words = spaced(heading).replace("_", " ")
    if words == heading and not heading.islower():
        return heading
    return words.upper() if len(words) <= 3 else words.capitalize()


def is_path(name: str) -> bool:
    """Whether a heading such as `sections.0.text` names a value inside a field."""
    return bool(_PATH.fullmatch(name))


@lru_cache(maxsize=4096)
def spelling(heading: str) -> str:
    """The same for `Hit points` and `hit_points`, but not for `+1 VP` and `-1 VP`."""
    return " ".join(_UNSEEN.sub("", composed(heading)).casefold().replace("_", " ").split())


def keys_named(name: str, keys: Collection[str]) -> set[str]:
    """With their translations and parts. Signs tell headings apart only where they must."""
    for spell in (spelling, field_name):
        wanted = spell(name)
        found = {
            key
            for key in keys
            if wanted in (spell(key), spell(base := split_key(key)[0]))
            or (is_path(field_name(base)) and spell(base).startswith(f"{wanted}."))
        }
        if found:
            return found
    return set()
