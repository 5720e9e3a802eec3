"""A game's `strings`, and behind them the words that pnp puts on boxes and in rulebooks."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from functools import cache
from typing import Any

from pnp import resources


@cache
def our_words() -> Mapping[str, Mapping[str, str]]:
    """Translations, by the English and the language. A row `KEY: English` is for that key only."""
    rows = (resources.TEMPLATES / "words.csv").read_text("utf-8").splitlines()
    return {row["en"]: row for row in csv.DictReader(rows)}


class Strings(dict[str, str]):
    def __init__(self, own: Mapping[str, str], language: str, lacking: dict[str, str]) -> None:
        """`lacking` gains each of our words that had to stay in English, by its key."""
        super().__init__(own)
        self._language = language.strip().lower().replace("_", "-").partition("-")[0]
        self._lacking = lacking

    @property
    def is_english(self) -> bool:
        return self._language == "en"

    def get(self, key: str, default: Any = None) -> Any:
        """The game's own string, or else the default: in the game's language, if it is ours."""
        if key in self or self.is_english or not isinstance(default, str):
            return super().get(key, default)
        if not (spellings := our_words().get(f"{key}: {default}") or our_words().get(default)):
            return default
        if self._language not in spellings:
            self._lacking.setdefault(key, default)
        return spellings.get(self._language, default)
