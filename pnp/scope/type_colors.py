"""`type_color(card.type)`: the colour of each type of card."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator

from pnp.assets.color_names import named_color
from pnp.diagnostics import Problem, did_you_mean
from pnp.model.cells import is_slip
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import folded, original

# Each colour, with the types that ask for it: those that meet in one deck ask for different ones.
# All carry white text, and neighbours are far apart.
_PALETTE = {
    "#a3302b": "attack fire monster blood warrior fighter hearts horror fiend target threat",
    "#2b5f9e": "water sea ocean defense defence armor armour shield instant science hero folk "
    "villager townsfolk crew person people citizen worker survivor investigator adventurer",
    "#2f7040": "creature nature forest plant grass elf ranger heal herb crop critter",
    "#8f6212": "item light sun holy divine cleric wheat grain desert blessing clue supply",
    "#69408f": "spell magic arcane wizard mage psychic charm ritual rite noble",
    "#1d6e73": "air wind reaction ship artifact artefact relic equipment tool gear",
    "#b84d12": "brick clay dwarf combat beast animal",
    "#9a3463": "event omen enchantment love",
    "#4c5866": "stone metal steel ore",
    "#0c7a5a": "poison swamp orc trap hazard peril",
    "#1f2a63": "skill upgrade tech technology night dream",
    "#5e1420": "enemy villain boss foe cultist",
    "#0b7a9e": "ice frost character unit ally friend companion weather",
    "#5a3a1e": "earth wood",
    "#a02b9c": "potion sorcery power quest mission objective",
    "#9c6a00": "treasure money coin loot resource food building",
    "#26232b": "shadow dark death curse undead",
    "#43820f": "land location place terrain site room landmark",
    "#c92a5a": "action trick tactic",
    "#5a58c9": "weapon ability spirit ghost haunt",
}
_ASKED = {name: color for color, names in _PALETTE.items() for name in names.split()}
_DRAB = ("#4c5866", "#5a3a1e", "#26232b")  # only for the types that ask for them
_CLEAR = [color for color in _PALETTE if color not in _DRAB]
_NUMBERED = re.compile(r"(.*?)\s*(?:(\d{1,6})|\b(i{1,3}|iv|vi{0,3}))")
_NUMERALS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii")


def type_colors(game: Game) -> Callable[[object], str]:
    """The theme's colour for a type, or the colour that it names, or else one from the palette.

    Its name alone decides, so no card that is added, removed or moved recolours another.
    """
    themed = game.theme.colors
    chosen = {name: _own_color(name) for deck in game.piles.values() for name in _types(deck)}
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
    colors = {name: _own_color(name) for name in _types(deck) if name not in themed}
    free = (color for color in (*_CLEAR, *_DRAB) if color not in colors.values())
    first: dict[str, str] = {}
    for name, color in colors.items():
        if first.setdefault(color, name) != name and (spare := next(free, None)):
            yield first[color], name, spare


def _misspelt(game: Game) -> dict[str, str]:
    """Each type that has no colour in the theme, with an unused one that is spelt nearly so."""
    themed = {_key(name): name for name in game.theme.colors}
    types = {name for deck in game.piles.values() for name in _types(deck)} if themed else set()
    unused = sorted(themed.keys() - types)
    return {
        one: themed[key] for one in types - themed.keys() for key in unused if is_slip(one, key)
    }


def _key(name: object) -> str:
    return folded(name).strip()


def _types(deck: Deck) -> list[str]:
    """In the order in which they first come, also under a heading such as `Card Type`."""
    fields = ("type", *(own for own, name in deck.usual_names.items() if name == "type"))
    names = (_key(card.fields.get(field, "")) for card in deck.cards for field in fields)
    return [name for name in dict.fromkeys(names) if name]


def _own_color(name: str) -> str:
    """Types that differ only in a number, as Age I and Age II do, take neighbouring colours."""
    if asked := named_color(name) or _ASKED.get(name) or _ASKED.get(name.removesuffix("s")):
        return asked
    number = 0
    if numbered := _NUMBERED.fullmatch(name):
        name, digits, numeral = numbered.groups()
        number = int(digits) if digits else _NUMERALS.index(numeral)
    return _CLEAR[(zlib.crc32(name.encode(errors="replace")) + number) % len(_CLEAR)]
