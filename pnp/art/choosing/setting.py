"""Where and when a game's story is set, and which of its lands each card shows."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnp.art.choosing.mentions import Mention, mentions, nouns
from pnp.art.choosing.ranking import is_dish
from pnp.art.choosing.sizes import is_homely, is_loose, is_outdoor, is_stormy
from pnp.art.choosing.standins import fits_indoors, kind_of
from pnp.art.choosing.vocabulary import is_listed, words_of
from pnp.art.lands import SEASONS, VARIANTS, hour_of, in_era, lands
from pnp.art.styles import foreign_lands

_TITLE, _SUBTITLE, _BLURB = 3, 1.5, 1  # the votes of a word in each
_WEIGHTS = {"place": 1, "ending": 0.7, "native": 0.4}
_ROOM_SWAY = 0.9  # any land has inns
_OF_PLAY = ("deck", "study", "store", "train", "room", "drain", "crew", "sky")  # in a blurb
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


class Setting(NamedTuple):
    lands: tuple[str, ...] = ()  # the game's own first; none if its words name none
    hour: str = ""
    foreign: tuple[str, ...] = ()  # lands that no stray word should bring
    era: str = "today"  # or "past" or "future"; its lands, things and dress keep to it
    season: str = ""  # one of SEASONS

    @property
    def land(self) -> str:
        return self.lands[0] if self.lands else ""


@lru_cache(maxsize=64)
def setting_of(title: str, subtitle: str, blurb: str, look: str, chosen: str = "") -> Setting:
    """Its words vote for the land, unless the designer has `chosen` one."""
    texts = title, subtitle, blurb
    look = "scifi" if _is_in_space(*texts) else look
    foreign = foreign_lands(look)
    likeliest = [land for voted in _voted(texts, look, era="") for land in voted]
    era = _era(" ".join(texts), look, chosen or next(iter(likeliest), ""))
    stated, hinted = _voted(texts, look, era)
    usual = {"scifi": "planet", "noir": in_era("city", era)}.get(look, "")
    home = chosen or _home(stated + hinted) or usual
    hour = _story_hour(*texts)
    season = "winter" if home in ("snow", "floes") else _season(f"{title} {subtitle}", blurb)
    if not home:
        return Setting((), hour, foreign, era, season)
    if lands()[home].worlds:
        foreign += foreign_lands("scifi")
    borders = ["city", "office", "room"] if look == "noir" else lands()[home].borders.split()
    borders = [in_era(land, era) for land in borders]
    hinted = [land for land in hinted if land in borders and lands()[land].is_furnished]
    unstated = (*hinted, *borders[: _DECK_LANDS - 1])
    fitting = (land for land in unstated if lands()[land].realm in ("", lands()[home].realm))
    local = (lands()[home].instead.get(land, land) for land in stated)
    others = (land for land in (*local, *fitting) if land not in foreign)
    return Setting(tuple(dict.fromkeys((home, *others)))[:_DECK_LANDS], hour, foreign, era, season)


def _home(voted: list[str]) -> str:
    """The first, unless another is its own kind of that: a tailor's shop, or a sultan's palace."""
    for name in voted:
        if lands()[name].is_furnished and lands()[name].instead.get(voted[0]) == name:
            return name
    return next(iter(voted), "")


def _is_in_space(title: str, subtitle: str, blurb: str) -> bool:
    """Whether its title says so, or its other words do twice: one planet may be an astrologer's."""
    words = words_of(f"{title} {title} {subtitle} {blurb}")
    return sum(is_listed(word, "spacefaring") for word in words) > 1


def _voted(texts: tuple[str, str, str], look: str, era: str) -> tuple[list[str], list[str]]:
    """The lands that the texts state, and those that they only hint at, the likeliest first.

    Hints settle a tie between stated places, and later words any other.
    """
    stated, hinted = defaultdict[str, float](float), defaultdict[str, float](float)
    for text, worth in zip(texts, (_TITLE, _SUBTITLE, _BLURB), strict=True):
        is_title = worth == _TITLE
        words = [word for word in nouns(text) if is_title or word not in _OF_PLAY]
        for one in mentions(words[::-1], era, foreign_lands(look)):
            if _counts(one, look, is_title=is_title):
                votes = stated if one.by == "place" else hinted
                votes[one.land] += worth * _weight(one)
    return (
        sorted(stated, key=lambda land: (-stated[land], -hinted.get(land, 0))),
        sorted(hinted, key=lambda land: -hinted[land]),
    )


def _counts(mention: Mention, look: str, *, is_title: bool) -> bool:
    """A blurb's baker suggests a kitchen, but not its pot. A gas giant suggests no mountains."""
    land = lands()[mention.land]
    if mention.by == "place":
        return True
    if look == "scifi":
        return land.worlds
    return is_title or not land.is_indoors or kind_of(mention.word) == "person"


def _weight(mention: Mention) -> float:
    """An owner counts for half: The Giant's Tailor is about the tailor."""
    land = lands()[mention.land]
    sway = land.sway * (_ROOM_SWAY if land.is_indoors else 1)
    return _WEIGHTS[mention.by] * sway * (0.5 if mention.word.endswith("'s") else 1)


def _season(*texts: str) -> str:
    """The first that they name. "Before winter" is autumn."""
    for text in texts:
        words = ["", *(word for word in words_of(text) if word not in ("the", "first"))]
        for before, word in pairwise(words):
            if season := next((one for one in SEASONS if is_listed(word, one)), ""):
                return "autumn" if before in ("before", "until", "for") else season
    return ""


def _story_hour(title: str, subtitle: str, blurb: str) -> str:
    """What lasts until dawn happens by night, and lanterns are lit at dusk."""
    for text, is_title in ((title, True), (subtitle, False), (blurb, False)):
        for before, word in pairwise([".", *nouns(text)]):
            if (hour := hour_of(word)) in _TIMES or (hour and is_title):
                return "night" if hour == "dawn" and is_listed(before, "until") else hour
    return "dusk" if any(is_listed(word, "lights") for word in words_of(title)) else ""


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

    Of the cards whose words and picture choose no land, a third show the game's own at the story's
    hour, and the rest their type's or one near by. With no setting, the look chooses by the number.
    """
    variant = seed % VARIANTS
    by_type = zlib.crc32(kind.encode(errors="replace")) if kind else seed // VARIANTS
    is_at_home = variant < VARIANTS // 3
    card = _Card(name, kind, icon, setting, weather_in(name), bool(icon) and is_outdoor(icon))
    is_late = variant >= VARIANTS * 2 // 3  # so it leaves its type's land for one of the next two
    turn = by_type + (variant // 3 % 2 + 1 if is_late else 0)
    land = card.own_land() or card.other_land(turn, is_at_home=is_at_home)
    hour = card.weather or hour_of(name) or ("storm" if is_stormy(icon) else "")
    hour = hour or (setting.hour if is_at_home else "")
    is_wintry = any(is_listed(word, "winter") for word in words_of(name))
    season = "winter" if is_wintry else setting.season
    alone = "alone" if card.is_large else ""  # so that a mill has no mill behind it
    number = variant if land else by_type % _USUAL_LANDS * VARIANTS + variant
    return " ".join(filter(None, (land, hour, season, alone, str(number))))


def weather_in(name: str) -> str:
    """The hour of the mist or the storm that it speaks of, or a blank."""
    return next((hour for hour in map(hour_of, words_of(name)) if hour in _WEATHER.values()), "")


def scenery_shows(icon: str, name: str) -> bool:
    """Whether the card's scenery paints what this icon stands for, and does so better."""
    return _WEATHER.get(icon) == weather_in(name)


class _Card(NamedTuple):
    name: str
    kind: str
    icon: str
    setting: Setting
    weather: str
    is_large: bool  # it shows a building, a vehicle or a landscape

    def own_land(self) -> str:
        """The one that its name gives it, or else its picture, if that is near; or a blank."""
        setting = self.setting
        if is_dish(self.name, self.kind) and not _is_apart(setting):
            return in_era("feast" if "feast" in setting.lands else "kitchen", setting.era)
        pictured = _named(self.icon.replace("-", " "), setting)
        near = (land for land in pictured if land in _near(setting))
        found = (*_named(self.name, setting), *_brought(self.name, setting), *near)
        return next(filter(self._can_be_in, found), "")

    def other_land(self, turn: int, *, is_at_home: bool) -> str:
        """The game's first that suits it, or its type's, or the others by turns; or a blank."""
        suiting = [*filter(self._suits, self.setting.lands)]
        if not suiting:
            mild = (land for land in _near(self.setting) if not lands()[land].realm)
            suiting = [*filter(self._suits, mild)][:2] or [
                *filter(self._suits, _near(self.setting))
            ]
        if is_at_home and suiting:
            return suiting[0]
        others = suiting[1:] if len(suiting) > 2 else suiting or [""]
        typed = filter(self._suits, _named(self.kind, self.setting))
        return next(typed, others[turn % len(others)])

    def _can_be_in(self, name: str) -> bool:
        """Weather, a building or a wagon needs open country or a street, and weather a sky."""
        land = lands()[name]
        if self.weather:
            return not (land.is_furnished or land.hours)
        return not (self.is_large and land.is_furnished)

    def _suits(self, name: str) -> bool:
        """A stag stays outside, unless the game has no sky, as in a mine or a circus."""
        land, home = lands()[name], lands().get(self.setting.land)
        if land.street and is_loose(self.icon) and _has_rooms(self.setting):
            return False
        is_open = land.roomy or not (land.is_indoors or land.cramped)
        is_roomy = is_open or bool(home and home.hours)
        fits = is_roomy or is_homely(self.icon) or fits_indoors(self.name, self.kind)
        return fits and self._can_be_in(name)


def _has_rooms(setting: Setting) -> bool:
    return any(lands()[land].is_indoors for land in setting.lands)


def _is_apart(setting: Setting) -> bool:
    return bool(setting.land) and lands()[setting.land].apart


@lru_cache(maxsize=64)
def _near(setting: Setting) -> list[str]:
    """The game's lands, and then the others that border its own."""
    borders = lands()[setting.land].borders.split() if setting.land else []
    timely = (in_era(land, setting.era) for land in borders)
    return [
        *dict.fromkeys([*setting.lands, *(one for one in timely if one not in setting.foreign)])
    ]


@lru_cache(maxsize=256)
def _named(name: str, setting: Setting) -> list[str]:
    """The places that it states, and then where its nouns are found, if that is near."""
    home, words = lands().get(setting.land), [*nouns(name)]
    if any(is_listed(word, "under_water") for word in words):
        return [home.wet if home else "lake"]
    places, haunts = [], []
    for one in mentions(words[::-1], setting.era, setting.foreign):
        land = home.instead.get(one.land, one.land) if home else one.land
        if one.by == "place":
            if lands()[one.land].is_indoors or not _is_titled(words):
                places.append(land)
        elif land in setting.lands or not home:
            haunts.append(land)
        elif land in _near(setting) and (one.word == words[-1] or not lands()[land].realm):
            haunts.append(land)  # a Dragon has its crags, and a Dragon Kiln has not
    return places + haunts


def _brought(name: str, setting: Setting) -> list[str]:
    """What its chief word brings to any game: a baker's kitchen, or the forest of Elmwood."""
    if _is_apart(setting):
        return []
    words = [*nouns(name)]
    instead = lands()[setting.land].instead if setting.land else {}
    chief = words[:1] if _is_titled(words) else words[-1:]
    return [
        instead.get(one.land, one.land)
        for one in mentions(chief, setting.era, setting.foreign)
        if not lands()[one.land].realm and (lands()[one.land].is_indoors or one.by == "ending")
    ]


def _is_titled(words: list[str]) -> bool:
    """Doctor Marsh is in no marsh."""
    return len(words) == 2 and is_listed(words[0], "titles")
