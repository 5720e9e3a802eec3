"""Which land of a look's scenery suits a name. templates/looks/scenery/land-far.yaml draws them."""

from __future__ import annotations

import re
from functools import lru_cache

_WORDS = (
    "castle keep fortress citadel king queen crown throne royal knight paladin noble lord hero "
    "character unit warrior soldier guard leader kingdom empire mountain peak action attack",
    "village farm farmer field harvest mill market merchant tavern inn baker wheat sheep meadow "
    "town peasant ally building resource person worker healer windmill cottage place location",
    "sea ocean water tide wave reef coral shore coast harbour harbor island lake river ship boat "
    "ferry ferryman eel sunken "
    "vessel sail sailor pirate captain crew voyage travel anchor harpoon diver drowned fish shark "
    "whale kraken crab pearl mermaid siren whirlpool lighthouse compass",
    "forest wood woodland grove tree oak thorn moss root leaf wild nature plant elf druid ranger "
    "hunter wolf bear deer stag fox owl boar creature beast animal "
    "bog marsh fen swamp reed spring toad snake",
    "desert sand dune oasis sun ruin temple tomb pyramid ancient sphinx scorpion camel caravan "
    "item treasure artifact artefact relic equipment",
    "tower spell magic arcane sorcery sorcerer wizard witch mage curse enchantment dragon drake "
    "demon volcano crag cave storm shadow monster enemy hazard trap omen",
)
LANDS = len(_WORDS)
SETTLED = (0, 1)  # a castle and a village, which are at home in a game of any land
_LAND_OF = {word: land for land, words in enumerate(_WORDS) for word in words.split()}


@lru_cache(maxsize=1024)
def land_of(phrase: str) -> int | None:
    """That of its first English word that has one."""
    words = re.findall(r"[a-z]+", phrase.casefold())
    forms = (form for word in words for form in (word, word.removesuffix("s")))
    return next((_LAND_OF[form] for form in forms if form in _LAND_OF), None)
