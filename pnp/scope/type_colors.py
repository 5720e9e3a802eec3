"""`type_color(card.type)`: the colour of each type of card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from pnp.art.choosing.vocabulary import words_of
from pnp.assets.color_names import named_color
from pnp.diagnostics import Problem, did_you_mean
from pnp.model.cells import is_slip
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import folded, original
from pnp.scope.usual_types import family_of, palette, picked, usual_type

_NUMBERED = re.compile(r"(.*?)\s*(?:(\d{1,6})|\b(i{1,3}|iv|vi{0,3}))")
_NUMERALS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii")


def type_colors(game: Game) -> Callable[[object], str]:
    """The theme's colour for a type, or the colour that it names, or else one from the palette.

    Its name alone decides, so no card that is added, removed or moved recolours another.
    """
    themed = game.theme.colors
    chosen = {name: _own_color(name) for deck in game.piles.values() for name in types_of(deck)}
    chosen |= {_key(name): color for name, color in sorted(themed.items(), reverse=True)}
    slips = _misspelt(game)

    def type_color(name: object) -> str:
        if slip := slips.get(_key(name)):
            message = f'the theme has a colour for "{slip}", and no card has that type'
            hint = did_you_mean(slip, str(original(name)), "If not, give that a colour of its own.")
            raise Problem("unknown-name", message, hint, game.span("theme", "colors", slip), slip)
        return themed.get(str(original(name))) or chosen.get(_key(name), game.theme.color)

    return type_color


def alike_types(game: Game, deck: Deck) -> Iterator[tuple[str, str, str]]:
    """Each pair of a deck's types that the palette gives one colour, and a colour that is free."""
    themed = {_key(name) for name in game.theme.colors}
    colors = {name: _own_color(name) for name in types_of(deck) if name not in themed}
    free = (color for color in palette() if color not in colors.values())
    first: dict[str, str] = {}
    for name, color in colors.items():
        if first.setdefault(color, name) != name and (spare := next(free, None)):
            yield first[color], name, spare


def _misspelt(game: Game) -> dict[str, str]:
    """Each type that has no colour in the theme, with an unused one that is spelt nearly so."""
    themed = {_key(name): name for name in game.theme.colors}
    types = {name for deck in game.piles.values() for name in types_of(deck)} if themed else set()
    unused = sorted(themed.keys() - types)
    return {
        one: themed[key] for one in types - themed.keys() for key in unused if is_slip(one, key)
    }


def _key(name: object) -> str:
    return folded(name).strip()


def types_of(deck: Deck) -> list[str]:
    """In the order in which they first come, also under a heading such as `Card Type`."""
    fields = ("type", *(own for own, name in deck.usual_names.items() if name == "type"))
    names = (_key(card.fields.get(field, "")) for card in deck.cards for field in fields)
    return [name for name in dict.fromkeys(names) if name]


def _own_color(name: str) -> str:
    """A usual type's colour, or else a shade of its noun's family.

    Types that differ only in a number, as Age I and Age II do, take colours in turn.
    """
    if named := named_color(name):
        return named
    if numbered := _NUMBERED.fullmatch(name):
        stem, digits, numeral = numbered.groups()
        return picked(palette(), stem, int(digits) if digits else _NUMERALS.index(numeral))
    words = words_of(name)
    # A Fire Spell goes by its first word. A Minor Spell need not look like a Major one.
    if usual := next(filter(None, map(usual_type, words[:-1] or words)), None):
        return usual.color
    return picked(palette(family_of(name)), name)
