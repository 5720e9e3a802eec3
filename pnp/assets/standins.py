"""The bundled icon that best fits a card's name, or else its type."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache

from pnp.assets import icons

_VAGUE_WORDS = (
    "a an and at by de des du el for from in into la le les of on or the to with all any no one "
    "two three four five six up down out off over big small little great old new long high "
    "black white red green blue dark light golden broken double first last my your card"
)
_VAGUE = frozenset(_VAGUE_WORDS.split())
# Words that cards often have, and that the icons' names lack or use in another sense.
_MEANINGS = {
    word: icon
    for icon, words in {
        "swordman": "warrior soldier fighter hero champion unit squire",
        "mounted-knight": "knight paladin cavalry rider",
        "wizard-face": "wizard mage sorcerer magician",
        "bowman": "archer ranger hunter",
        "hooded-assassin": "rogue thief assassin spy",
        "cowled": "priest cleric monk pilgrim hermit stranger",
        "crystal-ball": "oracle seer prophet prophecy vision",
        "three-friends": "ally friend crew follower character villager",
        "ogre": "foe enemy monster villain boss",
        "wolf-head": "creature beast animal wolf",
        "spiked-dragon-head": "dragon drake wyrm",
        "crossed-swords": "weapon attack battle combat war duel strike",
        "broadsword": "sword blade",
        "checked-shield": "defense defence guard guardian block shield",
        "magic-swirl": "spell magic sorcery enchantment ritual arcane",
        "power-lightning": "action instant power energy",
        "lightning-storm": "storm event hazard disaster tempest squall",
        "sun": "boon blessing dawn day",
        "death-skull": "curse death doom plague skull",
        "open-treasure-chest": "treasure loot reward chest",
        "knapsack": "item equipment supply resource",
        "gem-pendant": "artifact artefact relic amulet",
        "mountains": "land terrain location place mountain",
        "village": "building town city settlement",
        "lighthouse": "harbour harbor port coast",
        "shop": "market merchant trader trade",
        "two-coins": "money coin gold tax",
        "scroll-unfurled": "quest mission rule law scroll",
        "health-potion": "potion elixir heal healer",
        "white-tower": "tower keep",
        "castle": "fortress citadel stronghold",
        "crown": "king queen ruler prince",
        "spaceship": "starship cruiser frigate",
        "galleon": "ship fleet",
        "flame": "fire blaze inferno",
        "oak": "tree wood",
    }.items()
    for word in words.split()
}
_ANYTHING = ("compass", "crystal-shine", "sundial", "star-swirl", "feather", "key", "lantern-flame")


def stand_in(name: str, kind: str) -> str:
    """The same icon for the same words, on every run."""
    chance = zlib.crc32((name or kind).encode(errors="replace"))
    return _fitting(name) or _fitting(kind) or _ANYTHING[chance % len(_ANYTHING)]


@lru_cache(maxsize=1024)
def _fitting(phrase: str) -> str | None:
    words = re.findall(r"[^\W\d_]+", phrase.casefold().replace("'s", "").replace("’s", ""))[:12]
    if len(words) > 1 and "-".join(words) in icons.bundled_names():
        return "-".join(words)
    # The noun ends an English phrase, or stands before its "of" or "the": Sword of Dawn.
    end = next((n for n, word in enumerate(words) if n and word in ("of", "the")), len(words))
    telling = [word for word in (*reversed(words[:end]), *words[end:]) if word not in _VAGUE]
    for word in (form for one in telling for form in _forms(one) if len(form) > 2):
        named = _by_word().get(word, [])
        if both := [icon for icon in named if len({*telling} & {*icon.split("-")}) > 1]:
            return both[0]
        if found := _MEANINGS.get(word) or icons.SHORT_NAMES.get(word) or next(iter(named), None):
            return found
    return None


def _forms(word: str) -> Iterator[str]:
    yield word
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")):
        if word.endswith(plural):
            yield word.removesuffix(plural) + singular


@cache
def _by_word() -> dict[str, list[str]]:
    """The icons with each word in their names: first the short ones of which it is the noun."""
    ranked: dict[str, list[tuple[bool, int, str]]] = {}
    for icon in icons.bundled_names():
        words = icon.removesuffix("-head").removesuffix("-face").split("-")
        for word in words:
            ranked.setdefault(word, []).append((word != words[-1], len(words), icon))
    return {word: [icon for *_, icon in sorted(found)] for word, found in ranked.items()}
