"""`type_color(card.type)`: the colour of each type of card."""

from __future__ import annotations

import math
import zlib
from collections.abc import Callable

from pnp.assets.color_names import named_color
from pnp.assets.colors import parse_color
from pnp.diagnostics import Problem
from pnp.model.cells import is_slip
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import folded, original

# Each colour, with the types that ask for it. All carry white text.
_PALETTE = {
    "#a3302b": "attack fire monster enemy weapon combat blood villain warrior fighter boss hearts",
    "#2b5f9e": "water sea ocean defense defence armor armour shield instant science tech hero",
    "#2f7040": "creature nature forest plant grass beast animal ally unit elf ranger heal",
    "#8f6212": "item treasure money coin loot light sun holy divine cleric wheat grain desert",
    "#69408f": "spell magic sorcery arcane wizard mage psychic",
    "#1d6e73": "location place air wind ice frost reaction skill ship",
    "#a8481c": "event brick clay dwarf quest mission",
    "#9a3463": "action enchantment love character potion",
    "#4c5866": "artifact artefact equipment stone metal steel ore building shadow dark death curse",
    "#5c6b1f": "land terrain earth poison swamp resource trap orc",
}
_ASKED = {name: color for color, names in _PALETTE.items() for name in names.split()}
_FAR_APART = 5  # the palette's first hues, which are used up before the others


def type_colors(game: Game) -> Callable[[object], str]:
    """The theme's colour for a type, or the colour that it names, or else one from the palette.

    A type's name chooses its place in the palette. It gives way only to the theme, and to a type
    that stands above it in its deck, so rows added below and new decks never recolour it.
    """
    themed = game.theme.colors
    chosen = {_key(name): color for name, color in sorted(themed.items(), reverse=True)}
    for deck in game.piles.values():
        taken = set(themed.values())
        for name in _types(deck):
            if name not in chosen:
                choices = _choices(name)
                free = (color for color in choices if color not in taken)
                chosen[name] = named_color(name) or next(free, choices[0])
            taken.add(_nearest(chosen[name]))
    slips = _misspelt(game)

    def type_color(name: object) -> str:
        if slip := slips.get(_key(name)):
            message = f'the theme has a colour for "{slip}", and no card has that type'
            hint = f'Did you mean "{original(name)}"? If not, give that a colour of its own.'
            raise Problem("unknown-name", message, hint, game.span("theme", "colors", slip), slip)
        return themed.get(str(original(name))) or chosen.get(_key(name), game.theme.color)

    return type_color


def _misspelt(game: Game) -> dict[str, str]:
    """Each type that has no colour in the theme, with an unused one that is spelt nearly so."""
    themed = {_key(name): name for name in game.theme.colors}
    types = {name for deck in game.piles.values() for name in _types(deck)} if themed else set()
    unused = sorted(themed.keys() - types)
    return {
        one: themed[key] for one in types - themed.keys() for key in unused if is_slip(one, key)
    }


def _nearest(color: str) -> str:
    """The palette's colour that could be taken for this one."""
    return min(_PALETTE, key=lambda own: math.dist(parse_color(own), parse_color(color)))


def _key(name: object) -> str:
    return folded(name).strip()


def _types(deck: Deck) -> list[str]:
    """In the order in which they first come, also under a heading such as `Card Type`."""
    fields = ("type", *(own for own, name in deck.usual_names.items() if name == "type"))
    names = (_key(card.fields.get(field, "")) for card in deck.cards for field in fields)
    return [name for name in dict.fromkeys(names) if name]


def _choices(name: str) -> list[str]:
    """The palette, in the order in which this type would have it."""
    colors, start = list(_PALETTE), zlib.crc32(name.encode(errors="replace"))
    rows = colors[:_FAR_APART], colors[_FAR_APART:]
    slots = [row[(start + step) % len(row)] for row in rows for step in range(len(row))]
    asked = _ASKED.get(name) or _ASKED.get(name.removesuffix("s"))
    return [asked, *slots] if asked else slots
