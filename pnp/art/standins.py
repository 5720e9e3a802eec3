"""The bundled icons that fit cards' names, from the index that scripts/make_icon_index.py makes."""

from __future__ import annotations

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, pairwise

from pnp.art.colorings import coloring
from pnp.assets import icons

_INDEX = icons.ARCHIVE.with_name("words.xz")
_VAGUE_WORDS = (
    "a an and at by de des du el for from in into la le les of on or the to with all any no one "
    "two three four five six up down out off over big small little great old new long high "
    "black white red green blue dark golden broken double first last my your card can will"
)
_VAGUE = frozenset(_VAGUE_WORDS.split())
# Nouns that say less than the word before them: a Rat Swarm is rats.
_PALE_WORDS = (
    "swarm pack herd flock horde army nest lair den clan tribe band gang crew team night day time "
    "hour season board note keeper master lord king queen chief scout break attack strike form "
    "call catcher squad patrol stash shower machine"
)
_PALE = frozenset(_PALE_WORDS.split())
# Words in the names of icons that have no place in a tale of long ago.
_MODERN_WORDS = (
    "phone smartphone calculator computer laptop keyboard tv radio camera car truck bus taxi train "
    "tractor bike motorcycle plane airplane jet helicopter rocket satellite robot cyber cyborg "
    "mech laser pistol rifle revolver gun tank missile battery plug electrical circuit cpu "
    "server usb wifi microphone headphones gamepad joystick soccer football basketball baseball "
    "tennis astronaut spaceship nuclear dna traffic vending credit printer gas toaster chainsaw "
    "carrier battleship cruiser dreadnought apc biplane bomber bombing submarine torpedo minigun "
    "uzi glock luger autogun turret forklift bulldozer steamroller jeep flatbed ambulance scooter "
    "skateboard elevator fridge blender shower sink toothbrush disc database microchip cctv film "
    "clapperboard megaphone boombox walkie flashlight lighter hazmat space starfighter ufo drone "
    "interceptor radar turbine refinery reactor pylon factory subway police stapler office "
    "briefcase aerosol spray hamburger pizza cargo jerrycan oil extinguisher trash slot hospital "
    "modern city sunglasses hoodie grenade flamethrower detonator android mecha megabot jetpack "
    "lunar mars apollo fighter habitat bulb plunger cryo airtight brodie aid"
)
_MODERN = frozenset(_MODERN_WORDS.split())
_FOLK_WORDS = (
    "goblin orc troll ogre elf elven dwarf dwarven gnome kobold skeleton zombie ghost vampire "
    "demon dragon alien robot android gargoyle golem minotaur centaur werewolf mummy fairy"
)
_FOLK = frozenset(_FOLK_WORDS.split())
# The types and lands that give a word another sense: a pike is a fish, and a cruiser flies.
_SENSES = {
    word: sense
    for sense, words in {
        "animal": "animal beast fish bird insect mammal reptile amphibian critter wildlife pet",
        "plant": "plant herb flower tree flora",
        "space": "space planet colony",
        "sea": "sea deep",
    }.items()
    for word in words.split()
}
_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"),
    ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"),
    ("er", ""), ("er", "e"), ("y", ""), ("en", ""), ("ven", "f"), ("ish", ""), ("ous", ""),
)  # fmt: skip
_MOST_WORDS, _SHORTEST_PART = 12, 4
# Scores are the index's, of up to 100. These weigh them.
_MODIFIER = 0.74  # a word that is not the name's noun
_PART = 0.85  # part of a word: of "Moonblade", or of "Dwarven"
_SECOND_WORD = 0.25  # another word that the same icon fits
_NAMED_IN_FULL, _SURE, _GOOD = 125, 88, 66
_STATED = 90  # a word with this score has an icon named for it, or listed
_GUESSED = 72
_STATED_PHRASE = 50  # above the score that the index has for it
_NO_PICTURE, _LEAST = 22, 63  # taken from a sign or an uncoloured icon; below which none fits
_AS_GOOD = 4  # below the best, where none is good


class StandIns:
    """Gives each name its icon. A name's icon depends only on those that were asked for before.

    `setting` is the game's land, in which some words have another sense.
    """

    def __init__(
        self, in_use: Iterable[str] = (), *, long_ago: bool = False, setting: str = ""
    ) -> None:
        self._barred = _MODERN if long_ago else frozenset()
        self._setting = _SENSES.get(setting, "")
        self._uses = Counter(icons.SHORT_NAMES.get(name, name) for name in in_use)
        self._given: dict[tuple[str, str], str] = {}

    def icon(self, name: str, kind: str, *, in_scenery: bool = False) -> str:
        """The least used icon that fits the name, or else an unused one for its type, or a blank.

        With `in_scenery`, a name such as Fog or Moon gets a blank: the scenery shows it.
        """
        if (name, kind) not in self._given:
            typed = (_SENSES.get(form, "") for word in _words(kind) for form in _forms(word))
            senses = tuple(filter(None, (next(filter(None, typed), ""), self._setting)))
            fitting = self._allowed(name, senses) or [
                one for one in self._allowed(kind, senses) if not self._uses[one]
            ]
            chosen = self._given[name, kind] = min(fitting, key=self._uses.__getitem__, default="")
            self._uses[chosen] += 1
        chosen = self._given[name, kind]
        return "" if in_scenery and chosen and coloring(chosen).pose == "l" else chosen

    def _allowed(self, phrase: str, senses: tuple[str, ...]) -> list[str]:
        """A modern thing is barred unless the phrase itself names it."""
        barred = self._barred.difference(phrase.casefold().split())
        return [icon for icon in _fitting(phrase, senses) if barred.isdisjoint(icon.split("-"))]


def is_person(name: str, kind: str) -> bool:
    """Whether the card shows one character of human shape."""
    noun = "".join(_words(re.split(r" (?:of|the) ", name)[0])[-1:])
    return noun in _FOLK or f"{noun}:person" in _index()


def held_by(name: str, *, long_ago: bool) -> str:
    """The icon of a thing that a person's name gives them to carry, or a blank."""
    icon = StandIns(long_ago=long_ago).icon(" ".join(_words(name)[:-1]), "")
    return icon if icon and coloring(icon).pose == "o" else ""


def _words(phrase: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", phrase.casefold()))[:_MOST_WORDS]


@lru_cache(maxsize=1024)
def _fitting(phrase: str, senses: tuple[str, ...]) -> tuple[str, ...]:
    """The best icon, and after it the others that are good."""
    words = _words(phrase)
    # The noun ends an English phrase, or stands before its "of" or "the": Sword of Dawn.
    end = next((n for n, word in enumerate(words) if n and word in ("of", "the")), len(words))
    telling = [word for word in (*reversed(words[:end]), *words[end:]) if word not in _VAGUE]
    noun = telling[0] if telling else ""
    # A Goblin Raider is first a goblin. A Lantern Bearer is a lantern, as no icon is sure to fit.
    is_role = len(telling) > 1 and f"{noun}:person" in _index() and noun not in _FOLK
    if is_role and max(_scores_in(noun, senses).values(), default=0) >= _STATED:
        is_role = any(word in _FOLK or _is_animal(word) for word in telling[1:end])
    pale = {word for word in _PALE if not any(f"{word}:{s}" in _index() for s in senses)}
    pale |= set(telling[:is_role])
    telling.sort(key=lambda word: word in pale or not _scores_in(word, senses))
    found: dict[str, list[float]] = {}
    for place, word in enumerate(telling):
        for icon, score in _scores_in(word, senses).items():
            found.setdefault(icon, []).append(score * (_MODIFIER if place else 1))
    scores = {icon: max(own) + _SECOND_WORD * (sum(own) - max(own)) for icon, own in found.items()}
    for first, second in pairwise(words):
        for icon in (f"{first}-{form}" for form in _forms(second)):
            if icon in icons.bundled_names() and first not in _VAGUE:
                scores[icon] = _NAMED_IN_FULL
    for start, last in combinations(range(len(words)), 2):
        stated = _entry("-".join(words[start : last + 1]))
        scores |= {icon: score + _STATED_PHRASE for icon, score in stated}
    scores = {icon: s - _NO_PICTURE * (not coloring(icon).is_picture) for icon, s in scores.items()}
    if f"{noun}:person" in _index() and max(scores.values(), default=0) < _GUESSED:
        scores = _scores_in("person", senses)  # a stranger is likelier right than a guess
    ranked = sorted(scores, key=lambda icon: (-scores[icon], icon))
    best = max(scores.values(), default=0)
    least = max(best - _AS_GOOD if best < _GOOD else max(_GOOD, best * _MODIFIER), _LEAST)
    return tuple(icon for icon in ranked if scores[icon] >= least)


def _is_animal(word: str) -> bool:
    """In its commonest sense."""
    usual, animal = _entry(word)[:1], _entry(f"{word}:animal")[:1]
    return bool(usual and animal) and usual[0][0] == animal[0][0]


def _scores_in(word: str, senses: tuple[str, ...]) -> dict[str, float]:
    entries = (_entry(f"{form}:{sense}") for sense in senses for form in _forms(word))
    return dict(next(filter(None, entries), ())) or _scores(word)


def _scores(word: str) -> dict[str, float]:
    """By icon, for the word or its stem; failing that, for the two words that it is made of."""
    scores: dict[str, float] = {}
    for form in _forms(word):
        is_guess = word in _index() and word not in (form, f"{form}s", f"{form}ing", f"{form}ed")
        if is_guess and scores:  # a corner has nothing to do with corn
            break
        for icon, score in _entry(form):
            scores[icon] = max(scores.get(icon, 0), score * (_PART if is_guess else 1))
        if max(scores.values(), default=0) >= _SURE:
            break
    if scores or word in _index():
        return scores
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        halves = [
            next(filter(_index().__contains__, _forms(h)), "") for h in (word[:cut], word[cut:])
        ]
        if all(halves):
            first = {icon: score * _MODIFIER for icon, score in _entry(halves[0])}
            return first | {icon: score * _PART for icon, score in _entry(halves[1])}
    return {}


def _forms(word: str) -> Iterator[str]:
    yield word
    for ending, plain in _ENDINGS:
        if word.endswith(ending) and len(form := word.removesuffix(ending) + plain) > 2:
            yield form


def _entry(word: str) -> list[tuple[str, int]]:
    parts = _index().get(word, "").split()
    return list(zip(parts[::2], map(int, parts[1::2]), strict=True))


@cache
def _index() -> dict[str, str]:
    lines = lzma.decompress(_INDEX.read_bytes()).decode().splitlines()
    return {word: entry for word, _, entry in (line.partition(" ") for line in lines)}
