"""The few words that we put on the pages, which a game's `strings` replace."""

from pnp.model.game import Game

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
    return game.strings.get(f"rulebook_{key}", default or _DEFAULTS[key])


def key_in_words(game: Game, key: str) -> str:
    """A supply's or a field's name."""
    return game.strings.get(key, key.replace("_", " "))
