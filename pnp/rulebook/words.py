"""The few words that we put on the pages. Each has its translations in templates/words.csv."""

import re

from pnp.model.game import Game

_WORD = re.compile(r"[^\W\d_]{3}")  # `d6` and `hp` may be the same in any language

_DEFAULTS = {
    "title": "Rules",
    "contents": "Contents",
    "example": "Example",
    "tip": "Tip",
    "note": "Note",
    "players": "players",
    "player": "player",
    "version": "Version",
    "page": "p.",
    "summary": "Summary",
    "reference": "Quick reference",
    "index": "The cards",
    "die": "#-sided die",
    "notes": "Notes",
    "supplies": "You also need",
}


def word(game: Game, key: str, default: str = "") -> str:
    return str(game.words.get(f"rulebook_{key}", default or _DEFAULTS[key]))


def key_in_words(game: Game, key: str) -> str:
    """A supply's or a field's name."""
    words = key.replace("_", " ")
    if game.origin.lang and key not in game.strings and _WORD.search(words):
        game.origin.lacking_strings.setdefault(key, words)
    return game.strings.get(key, words)


def mentions(text: str, name: str) -> int:
    """How often the text has the name or its plural, in any letter case."""
    stem = re.escape(name[:-1]) + "(?:ys?|ies)" if name.endswith("y") else f"{re.escape(name)}s?"
    return len(re.findall(rf"(?i)\b{stem}\b", text)) if name else 0
