"""Where and when a game's story is set, and which of its lands each card shows."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnp.art.choosing.sizes import is_homely, is_outdoor, is_stormy
from pnp.art.choosing.standins import fits_indoors, is_dish
from pnp.art.choosing.vocabulary import is_listed, singulars, words_of
from pnp.art.lands import SEASONS, VARIANTS, hour_of, in_era, lands
from pnp.art.styles import foreign_lands

_TITLE, _SUBTITLE, _BLURB = 3, 1.5, 1  # the votes of a word that names a place
_ENDING, _NATIVE = 0.7, 0.4  # of those, for the end of a name and for what is found there
_SWAY, _ROOM_SWAY = {"desert": 2}, 0.9  # a desert has tombs and towns, and any land inns
_OF_PLAY = ("deck", "study", "store", "train", "room", "drain", "crew")  # in a blurb
_DECK_LANDS = 5
_USUAL_LANDS = 12  # a multiple of how many any look has
_TIMES = ("night", "dusk", "dawn", "sunset", "mist", "storm")
_WEATHER = {"fog": "mist", "lightning-storm": "storm"}  # icons, and the hours that paint them
_LONG_AGO = ("fantasy", "horror", "nature", "storybook")  # looks in which a telephone would jar
_YEARS = {
    "future": r"\b(20[5-9]|2[1-9]\d)\d\b(?<!00)",
    "today": r"\b(19\d|20[0-4])\d(?<!00)s?\b",
    "past": r"\b1[0-8]\d\d(?<!00)s?\b",
}
_SHORTEST_START = 3  # of a compound, such as Elmwood


class Setting(NamedTuple):
    lands: tuple[str, ...] = ()  # the game's own first; none if its words name none
    hour: str = ""
    foreign: tuple[str, ...] = ()  # lands that no stray word should bring
    era: str = "today"  # or "past" or "future"; its lands, things and dress keep to it
    season: str = ""  # one of SEASONS

    @property
    def land(self) -> str:
        return self.lands[0] if self.lands else ""


class _Mention(NamedTuple):
    land: str
    weight: float

    @property
    def is_place(self) -> bool:
        return self.weight > _NATIVE


@lru_cache(maxsize=64)
def setting_of(title: str, subtitle: str, blurb: str, look: str, chosen: str = "") -> Setting:
    """Its words vote for the land, unless the designer has `chosen` one. Later words win ties."""
    texts, foreign = (title, subtitle, blurb), foreign_lands(look)
    era = _era(" ".join(texts), look, chosen or next(iter(_voted(texts, look, "")), ""))
    voted, hour = _voted(texts, look, era), _story_hour(*texts)
    streets = in_era("city", era)
    home = chosen or next(iter(voted), {"scifi": "planet", "noir": streets}.get(look, ""))
    season = "winter" if home == "snow" else _season(f"{title} {subtitle}", blurb)
    if not home:
        return Setting((), hour, foreign, era, season)
    if lands()[home].worlds:
        foreign += foreign_lands("scifi")
    borders = [streets, "office", "room"] if look == "noir" else lands()[home].borders.split()
    borders = [in_era(land, era) for land in borders]
    near = (land for land in (*voted, *borders) if land in borders and land not in foreign)
    shown = tuple(dict.fromkeys((home, *near)))[:_DECK_LANDS]
    return Setting(shown, hour, foreign, era, season)


def _voted(texts: tuple[str, str, str], look: str, era: str) -> list[str]:
    """The lands that a title, a subtitle and a blurb speak of, the likeliest first."""
    votes = dict[str, float]()
    is_in_space = look == "scifi"  # where a gas giant is no native of the mountains
    for text, worth in zip(texts, (_TITLE, _SUBTITLE, _BLURB), strict=True):
        words = (word for word in _nouns(text) if worth == _TITLE or word not in _OF_PLAY)
        for one in reversed([*_mentions(words, foreign_lands(look), era)]):
            land = lands()[one.land]
            is_native = land.worlds if is_in_space else worth == _TITLE or not land.is_indoors
            if one.is_place or is_native:
                sway = _SWAY.get(one.land, _ROOM_SWAY if land.is_indoors else 1)
                votes[one.land] = votes.get(one.land, 0) + worth * one.weight * sway
    return sorted(votes, key=lambda land: -votes[land])


def _season(titles: str, blurb: str) -> str:
    """The first that its titles name, or else its blurb. "Before winter" is autumn."""
    for text in (titles, blurb):
        words = ["", *(word for word in words_of(text) if word != "the")]
        for before, word in pairwise(words):
            if season := next((one for one in SEASONS if is_listed(word, one)), ""):
                return "autumn" if before in ("before", "until", "for") else season
    return ""


def _era(text: str, look: str, land: str) -> str:
    """By the look, or else a year or a telling word, or else the land."""
    if look in _LONG_AGO:
        return "past"
    if look == "scifi" or (land and lands()[land].worlds):
        return "future"
    for era, year in _YEARS.items():
        if re.search(year, text) or any(is_listed(word, era) for word in words_of(text)):
            return era
    is_usual = not land or lands()[land].timeless
    is_today = look == "noir" or land in ("city", "office") or (is_usual and look != "fullart")
    return "today" if is_today else "past"


def scenery_for_card(name: str, kind: str, setting: Setting, seed: int, icon: str = "") -> str:
    """As a layout's `scenery` takes it, for a card with that icon. Other cards never affect it.

    Its name's land comes first, and then its picture's, if that is near. Of the other cards, a
    third show the game's own land at the story's hour, and the rest their type's or one near by.
    With no setting, the look chooses by the number.
    """
    variant = seed % VARIANTS
    by_type = zlib.crc32(kind.encode(errors="replace")) if kind else seed // VARIANTS
    is_at_home = variant < VARIANTS // 3
    is_large = bool(icon) and is_outdoor(icon)
    possible = _possible(is_large, is_weather=bool(weather_in(name)))
    is_sunless = bool(setting.land and lands()[setting.land].hours)  # as a mine or a circus is

    def is_likely(land: str) -> bool:
        is_open = is_sunless or not lands()[land].is_indoors
        return land in possible and (is_open or fits_indoors(name, kind) or is_homely(icon))

    shown = [*filter(is_likely, setting.lands)] or [*filter(is_likely, _near(setting))][:2]
    pictured = _named_lands(icon.replace("-", " "), setting, is_type=True)
    choices = (
        *[in_era("feast" if "feast" in setting.lands else "kitchen", setting.era)]
        * is_dish(name, kind),
        *(one for one in _named_lands(name, setting) if one in possible),
        *(one for one in pictured if one in possible and one in _near(setting)),
        *shown[:is_at_home],
        *filter(is_likely, _named_lands(kind, setting, is_type=True)),
    )
    others = shown[1:] if shown[2:] else shown or [""]
    turn = by_type + max(variant - VARIANTS * 2 // 3, -1) // 3 + 1
    land = next(iter(choices), others[turn % len(others)])
    hour = (
        weather_in(name) or hour_of(name) or "storm" * is_stormy(icon) or setting.hour * is_at_home
    )
    number = (0 if land else by_type % _USUAL_LANDS) * VARIANTS + variant
    alone = "alone" * is_large  # so that a mill has no mill behind it
    return " ".join(filter(None, (land, hour, setting.season, alone, str(number))))


def weather_in(name: str) -> str:
    """The hour of the mist or the storm that it speaks of, or a blank."""
    return next((hour for hour in map(hour_of, words_of(name)) if hour in _WEATHER.values()), "")


def scenery_shows(icon: str, name: str) -> bool:
    """Whether the card's scenery paints what this icon stands for, and does so better."""
    return _WEATHER.get(icon) == weather_in(name)


@cache
def _possible(is_large: bool, *, is_weather: bool) -> list[str]:
    """Weather, a building or a wagon needs open country or a street, and weather a sky."""
    is_large |= is_weather
    return [
        one
        for one, land in lands().items()
        if not (is_large and land.is_furnished) and not (is_weather and land.hours)
    ]


def _near(setting: Setting) -> list[str]:
    """The game's lands, and then the others that border its own."""
    borders = lands()[setting.land].borders.split() if setting.land else []
    near = dict.fromkeys((*setting.lands, *(in_era(one, setting.era) for one in borders)))
    return [one for one in near if one in setting.lands or one not in setting.foreign]


@lru_cache(maxsize=256)
def _named_lands(name: str, setting: Setting, *, is_type: bool = False) -> list[str]:
    """The places that it names, and then where its nouns are found, if that suits the setting.

    Its last word may bring a room to any setting. A type, which many cards share, may not.
    """
    home, words = lands().get(setting.land), [*_nouns(name)]
    if any(is_listed(word, "under_water") for word in words):
        return [home.wet if home else "lake"]
    is_titled = len(words) == 2 and is_listed(words[0], "titles")  # Doctor Marsh is in no marsh
    found = [*_mentions(words[::-1], setting.foreign, setting.era)]
    places = [one.land for one in found if one.is_place]
    places = [land for land in places if lands()[land].is_indoors or not is_titled]
    instead = home.instead if home else {}
    haunts = [instead.get(one.land, one.land) for one in found if not one.is_place]
    near = _near(setting) or [*lands()]
    heads = _mentions([] if is_type else words[:1] if is_titled else words[-1:], (), setting.era)
    rooms = (land for land, _ in heads if lands()[land].is_indoors and land not in setting.foreign)
    return [*places, *(land for land in haunts if land in near), *rooms]


def _mentions(words: Iterable[str], foreign: tuple[str, ...], era: str) -> Iterator[_Mention]:
    for word in words:
        known = [_land_words()[form] for form in singulars(word) if form in _land_words()]
        ends = (
            _Mention(name, _ENDING)
            for end, name in _endings().items()
            if word.endswith(end) and len(word) - len(end) >= _SHORTEST_START
        )
        found = known[0] if known else None if is_listed(word, "no_compounds") else next(ends, None)
        if found and (land := in_era(found.land, era)) not in foreign:
            yield found._replace(land=land)


def _nouns(text: str) -> Iterator[str]:
    """Its words, but for the verbs of "Keep watch" and "Sail the sea"."""
    words = [".", *words_of(text), "."]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        may_be_verb = is_listed(word, "verbs") and after.isalpha() and after != "of"
        is_verb = may_be_verb and (not before.isalpha() or is_listed(before, "before_verbs"))
        if not is_verb and not is_listed(after, "after_verbs"):
            yield word


def _story_hour(title: str, subtitle: str, blurb: str) -> str:
    """What lasts until dawn happens by night, and lanterns are lit at dusk."""
    for text, is_title in ((title, True), (subtitle, False), (blurb, False)):
        words = [".", *_nouns(text)]
        for before, word in pairwise(words):
            if (hour := hour_of(word)) in _TIMES or (hour and is_title):
                return "night" if hour == "dawn" and is_listed(before, "until") else hour
    return "dusk" if any(is_listed(word, "lights") for word in words_of(title)) else ""


@cache
def _endings() -> dict[str, str]:
    return {end: name for name, land in lands().items() for end in land.endings.split()}


@cache
def _land_words() -> dict[str, _Mention]:
    return {
        word: _Mention(name, weight)
        for name, land in lands().items()
        for weight, words in ((_NATIVE, land.natives), (1, land.places))
        for word in words.split()
    }
