"""The sign that a look puts in a card's corner for its type."""

from __future__ import annotations

from functools import lru_cache

from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import singulars, words_of

# Bold icons, which read at 6 mm.
_SIGNS = {
    "robin-hood-hat": "folk villager person people character townsfolk citizen peasant worker "
    "survivor resident neighbour neighbor guest visitor",
    "backup": "ally crew friend companion follower helper family",
    "visored-helm": "hero champion knight warrior soldier unit fighter adventurer guard",
    "crown": "noble royal leader lord ruler court boss",
    "paw-print": "beast animal creature critter pet familiar wildlife",
    "triple-scratches": "monster horror fiend enemy foe threat",
    "hood": "villain cultist rogue thief suspect stranger outlaw",
    "ghost": "spirit ghost haunt haunting spectre specter",
    "death-skull": "curse hex undead death doom",
    "jeweled-chalice": "relic artifact artefact heirloom",
    "swap-bag": "item gear equipment supply good object thing",
    "claw-hammer": "tool craft",
    "cut-diamond": "treasure loot gem trinket",
    "broadsword": "weapon attack",
    "shield": "armor armour defense defence ward",
    "polar-star": "spell magic charm enchantment sorcery blessing wish boon",
    "candle-flame": "ritual rite",
    "round-potion": "potion brew remedy elixir",
    "semi-closed-eye": "omen portent prophecy fate vision dream",
    "sands-of-time": "event happening encounter season",
    "power-lightning": "action instant trick tactic deed",
    "wolf-trap": "trap hazard peril danger",
    "tower-flag": "place location site landmark land realm building",
    "wooden-door": "room",
    "scroll-unfurled": "quest mission task tale story lore decree errand",
    "magnifying-glass": "clue evidence",
    "raining": "weather",
    "oak-leaf": "plant herb crop",
}
_ICONS = {word: icon for icon, words in _SIGNS.items() for word in words.split()}


@lru_cache(maxsize=256)
def type_icon(kind: str) -> str:
    """A bundled icon that an English word of the type surely names, or a blank."""
    forms = (form for word in words_of(kind) for form in singulars(word))
    listed = next((_ICONS[form] for form in forms if form in _ICONS), "")
    if listed or not kind:
        return listed
    return _ICONS["person"] if StandIns().is_person(kind, "") else StandIns().emblem(kind)
