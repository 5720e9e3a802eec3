"""The bundled icon that fits a card, by the words of its name, its type and the game's era."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from pnp.art.choosing import names
from pnp.art.choosing.names import LIVING, PEOPLE, Word, look_up, of_kind, read, senses_in
from pnp.art.choosing.ranking import ranked
from pnp.art.choosing.vocabulary import has_listed, is_among, is_listed, listed, singulars, words_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.assets import icons

_OUT_OF_TIME = {"past": "modern", "today": "not_today", "future": "rustic"}
_SMALL_GAME = 30  # pictures
_OBJECTS = ("the", "a", "an", "your", "their")
_TRADE = re.compile(r"(?<=...)-?(maker|seller|monger|keeper|catcher|founder|ringer|wife|herd)$")


class StandIns:
    """Gives each name its icon, and keeps off the pictures that it has given before.

    `setting` has the game's land and look, and `story` its title and blurb. By those, and by its
    `era`, a word may change its sense: a comb is a honeycomb in a game about bees.
    """

    def __init__(
        self, in_use: Iterable[str] = (), *, era: str = "", setting: str = "", story: str = ""
    ) -> None:
        self._era = era
        self._setting = " ".join([*senses_in(story, names.THEMES), setting, era])
        self._uses = Counter(icons.SHORT_NAMES.get(name, name) for name in in_use)
        self._given: dict[tuple[str, str], str] = {}
        self._first_words: dict[str, str] = {}  # a picture -> the word that it was first given for

    def icon(self, name: str, kind: str) -> str:
        """One that fits the name, or else its type; or a blank. A sure noun never gives way."""
        if (name, kind) not in self._given:
            best, *others = self._words(name, kind) or [Word("", icons=("",))]
            fitting = [*best.icons]
            if not self.is_sure(name, kind):
                own = words_of(name)
                fitting += [word.icons[0] for word in others if word.is_solid and word.text in own]
            taken = {_picture(icon) for icon in self._uses}
            free = (icon for icon in fitting if icon in drawn_icons() or icon == fitting[0])
            least_used = min(best.icons, key=self._uses.__getitem__)
            chosen = next((icon for icon in free if _picture(icon) not in taken), least_used)
            self._given[name, kind] = chosen
            self._uses[chosen] += 1
            self._first_words.setdefault(_picture(chosen), best.text)
        return self._given[name, kind]

    def is_sure(self, name: str, kind: str) -> bool:
        """Whether the picture is of the very creature or thing that the name ends with."""
        own, _ = self.words(name, kind)
        return own.is_sure and own.text == read(name, ()).noun.text

    def gives_way(self, name: str, kind: str) -> bool:
        """Whether scenery is better than its icon, which is a loose fit.

        It is where a small game has that picture for another word already, and where a type such
        as Tool would show some other thing than the one that is named.
        """
        own, _ = self.words(name, kind)
        if self.is_person(name, kind) or self.is_sure(name, kind):
            return False
        if not own.icons and has_listed(words_of(kind), "broad_types"):
            return any(one in names.index() for one in singulars(read(name, ()).noun.text))
        picture = _picture(self.icon(name, kind))
        first_word = self._first_words[picture]
        is_repeat = any(word.text != first_word for word in self._words(name, kind)[:1])
        return is_repeat and self._uses.total() <= _SMALL_GAME

    def words(self, name: str, kind: str) -> tuple[Word, list[Word]]:
        """The word of the name that gives its picture, if one does, and its other sure nouns."""
        noun, before, after, owners, _ = read(name, senses_in(f"{kind} {self._setting}"))
        best = [word.text for word in self._words(name, kind)[:1]]
        words = [_in_era(word, self._era) for word in (noun, *before, *after, *owners)]
        nouns = [*of_kind(words[1:], "thing", "creature"), *of_kind(words, "person")]
        others = [word for word in nouns if word.text not in best]
        return next((word for word in words if word.text in best), Word("")), others

    def is_person(self, name: str, kind: str) -> bool:
        """Whether the card shows one character of human shape."""
        return any(word.kind in PEOPLE for word in ranked(name, kind, self._setting)[:1])

    def emblem(self, title: str) -> str:
        """A handsome icon that a noun of the title surely names, or a blank."""
        noun, before, after, owners, _ = read(title, senses_in(self._setting))
        # Bear the Banner has no bear.
        verbs = {word for word, following in pairwise(words_of(title)) if following in _OBJECTS}
        words = [word for word in (noun, *before, *after, *owners) if word.text not in verbs]
        words += [look_up(_TRADE.sub("", word.text.removesuffix("'s")), ()) for word in owners]
        return next(filter(None, map(self._handsome, words)), "")

    def emblems_in(self, prose: str) -> dict[str, str]:
        """Its sure nouns that have a handsome icon, which is no drink."""
        senses, found = senses_in(self._setting), {}
        words = [".", *words_of(prose), "."]
        for before, text, after in zip(words, words[1:], words[2:], strict=False):
            word = look_up(text, senses)
            icon = "" if _may_be_verb(before, text, after) else self._handsome(word)
            if icon and icon not in listed("vices") and not word.is_in("of_play"):
                found[text] = icon
        return found

    def _handsome(self, word: Word) -> str:
        """An Innkeeper has no tankard."""
        if not word.is_sure or word.is_in("no_emblem"):
            return ""
        fitting = listed("emblems") if word.is_in("drinks") else listed("emblems") - listed("vices")
        return next((icon for icon in _in_era(word, self._era).icons if icon in fitting), "")

    def _words(self, name: str, kind: str) -> list[Word]:
        timely = (_in_era(word, self._era) for word in ranked(name, kind, self._setting))
        return [word for word in timely if word.icons]


def held_by(name: str, *, long_ago: bool) -> str:
    """The icon of a thing that a person's name gives them to carry, or a blank."""
    own = read(re.split(" of the ", name, flags=re.I)[0], ())  # which names a place or a company
    words = [*own.before, *own.after]
    if own.noun.is_in("sellers"):  # tin is no adjective to a Tin Pedlar
        words += [look_up(word, ()) for word in words_of(name)[-2:-1]]
    if not own.is_proper:  # a Ropemaker has rope
        words.append(look_up(_TRADE.sub("", own.noun.text), ()))
    things = of_kind(words, "thing", "creature")
    fitting = [_in_era(word, "past" if long_ago else "").icons[0] for word in things]
    if own.noun.is_in("relatives") and own.owners:  # a Clockmaker's Daughter has a clock
        owner = own.owners[0]
        fitting += owner.icons if owner.kind == "person" else ()
        fitting.append(held_by(owner.text.removesuffix("'s"), long_ago=long_ago))
    return next((icon for icon in fitting if icon in listed("handy")), "")


def kind_of(name: str) -> str:
    """What its noun is, such as `person`, `creature`, `thing` or `deed`; or a blank."""
    kind = read(name, ()).noun.kind
    return "person" if kind in PEOPLE else kind


def fits_indoors(name: str, kind: str) -> bool:
    """Whether the card shows a person, or a thing that one could carry in."""
    best = next(iter(ranked(name, kind, "")), Word(""))
    is_small = "item" in senses_in(kind) or not listed("handy").isdisjoint(best.icons)
    is_large = best.of_family("place") or best.of_family("vehicle")
    return best.kind in PEOPLE or (best.kind != "creature" and is_small and not is_large)


def is_creature(icon: str) -> bool:
    """An animal, a monster or a robot."""
    return icon in _creatures()


def _picture(icon: str) -> str:
    """Several icons may share a drawing."""
    return drawn_icons()[icon].name if icon in drawn_icons() else icon


def _may_be_verb(before: str, word: str, after: str) -> bool:
    """As in "bear the cost" and "fish, trade and rest". A plural is taken for a noun."""
    starts_clause = not before.isalpha() or is_listed(before, "before_verbs")
    is_plural = any(one in names.index() for one in singulars(word)[1:])
    return after in _OBJECTS or is_listed(word, "verbs") or (starts_clause and not is_plural)


def _in_era(word: Word, era: str) -> Word:
    """With its icons of that era. A thing of another is shown only where it is named outright."""
    if era == "past":
        word = word.swapped("near_drawings")
    if era not in _OUT_OF_TIME:
        return word
    timely = tuple(icon for icon in word.icons if not is_among(icon, _OUT_OF_TIME[era]))
    is_outright = word.kind in ("thing", *LIVING) or (era, word.kind) == ("today", "deed")
    return word if is_outright and not timely else word._replace(icons=timely)


@cache
def _creatures() -> frozenset[str]:
    entries = {entry for entry in names.index().values() if entry.startswith("creature ")}
    return frozenset(entry.split()[1] for entry in entries)
