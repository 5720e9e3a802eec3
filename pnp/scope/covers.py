"""What a cover takes from its game: the title set as a logo, and figures from the cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, islice, pairwise
from typing import Any, NamedTuple

from pnp.art.colorings import coloring
from pnp.assets import icons
from pnp.assets.fonts import FontLibrary
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.variety import varied

_MINOR_WORDS = (
    "a an and at by for from in into of on or the to with vs vs. & + "
    "de del der des die das du el et il la las le les los und van von y"
)
_MINOR = frozenset(_MINOR_WORDS.split())
_MOST_WORDS, _MOST_LINES = 8, 4
_MINOR_SIZE, _MOST_GROWTH = 0.46, 1.45  # of the smallest of the other lines
_MIXED = 0.8  # what is left of a logo's worth, for each line with both kinds of word
_POSES = "soa"  # of whole figures that suit any land, the best first
_CARDS_SEARCHED = 200  # of a deck


class _InDeck(NamedTuple):
    component: str
    card: Card


def cast(game: Game) -> dict[str, str]:
    """Cards' names with their bundled icons, a type at a time. The game's own art is not shown."""
    library = icons.IconLibrary(game.files, game.icons)
    cards = (
        _InDeck(key, deck.for_front(card))
        for key, deck in game.decks.items()
        for card in islice(deck.cards, _CARDS_SEARCHED)
        if card.copies
    )
    named = (
        (card.name, str(card.fields.get("icon") or "").strip("{} ")) for _, card in varied(cards)
    )
    bundled = {
        name: icons.SHORT_NAMES.get(icon.casefold(), icon.casefold())
        for name, icon in named
        if icon and library.has(icon) and not library.has_own(icon)
    }
    wholes = [(name, icon) for name, icon in bundled.items() if coloring(icon).is_picture]
    return {name: icon for pose in _POSES for name, icon in wholes if coloring(icon).pose == pose}


def lock_up(game: Game) -> Callable[..., list[dict[str, Any]]]:
    @cache
    def width(text: str, family: str) -> float:
        from pnp.text.shaping import EM, Cut, typeface

        if not (file := FontLibrary(game.files).choose(family, bold=True, italic=False)):
            return 0.6 * len(text)
        shaped = typeface(game.files.read(file.path), file, Cut(700 if file.variable else 400))
        clusters = shaped.shape(text, 0, len(text))
        return sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs) / EM

    def lines(
        title: str, font: str, wide: float, tall: float, caps: bool = False, tracking: float = 0
    ) -> list[dict[str, Any]]:
        """Each line's `text`, `size` and `width` in mm, and `minor`. None for a long title."""
        words = str(title).split()
        best: tuple[float, list[dict[str, Any]]] = 0, []
        for rows in _splits(words) if len(words) <= _MOST_WORDS else ():
            minor = [all(word.casefold() in _MINOR for word in row) for row in rows]
            if all(minor) or any(map(all, pairwise(minor))):
                continue
            texts = [" ".join(row) for row in rows]
            ems = [
                max(width(text.upper() if caps else text, str(font)) + tracking * len(text), 0.1)
                for text in texts
            ]
            least = wide / max(
                em * (_MINOR_SIZE if m else 1) for em, m in zip(ems, minor, strict=True)
            )
            sizes = [
                _MINOR_SIZE * least if is_minor else min(wide / em, _MOST_GROWTH * least)
                for em, is_minor in zip(ems, minor, strict=True)
            ]
            scale = min(1, tall / sum(sizes))
            mixed = sum(len({word.casefold() in _MINOR for word in row}) - 1 for row in rows)
            if (worth := least * scale * _MIXED**mixed) > best[0] * 1.001:
                best = worth, [
                    {"text": text, "size": size * scale, "width": size * scale * em, "minor": m}
                    for text, size, em, m in zip(texts, sizes, ems, minor, strict=True)
                ]  # fmt: skip
        return best[1]

    return lines


def _splits(words: list[str]) -> Iterator[list[list[str]]]:
    """Every way to break them into lines, the fewest lines first."""
    for count in range(min(len(words), _MOST_LINES)):
        for ends in combinations(range(1, len(words)), count):
            yield [words[start:end] for start, end in pairwise((0, *ends, len(words)))]
