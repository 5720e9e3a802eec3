"""The pictures that a look adds to a rulebook: each card's own, and a view of the story's place.

None is a group, as two figures that no card shows together may make a scene that nobody meant.
"""

from __future__ import annotations

import math
import zlib

from pnp.art.choosing.setting import scenery_for_card
from pnp.art.staging import is_beast, kind_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.assets.icons import SHORT_NAMES, IconLibrary
from pnp.geometry.plane import Rect
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.values import folded, original
from pnp.scope import cover_figures
from pnp.scope.covers import cover_cast

Figure = dict[str, str]  # for a template: `icon`, `coat`, `person`, and perhaps `scenery`, `type`

_CARDS_SEARCHED = 60  # of a deck
# In mm on A5: the gap between vignettes; the height from which two fill a row, and the most.
_GAP, _PAIRED, _TALLEST = 3.5, 42, 74


def card_pictures(game: Game) -> dict[str, Figure]:
    """By the names of the cards that have a bundled icon and spoil nothing."""
    library, pictures = IconLibrary(game.files, game.icons), {}
    for deck in game.decks.values():
        for card in deck.cards[:_CARDS_SEARCHED]:
            fields = deck.for_front(card).fields
            icon = str(fields.get("icon") or "").strip("{} ").casefold()
            is_bundled = icon and library.has(icon) and not library.has_own(icon)
            if is_bundled and card.copies and not (deck.is_spoiler(card) or fields.get("image")):
                icon, person = SHORT_NAMES.get(icon, icon), deck.person_of(card)
                figure = {"icon": icon, "coat": deck.coat_of(card), "person": person}
                pictures[card.name] = _in_its_scenery(game, card, figure)
    return pictures


def story_view(game: Game) -> Figure:
    """The place or creature of its title or cover, or its land's landmark; or their thing."""
    troupe, setting = cover_cast(game)(), game.setting
    titled = cover_figures.named_in_title(game, troupe["people"], troupe["creatures"])
    on_cover = [one for one in troupe["cast"] if not one["person"]]
    sights = cover_figures.tables()["sights"].items()
    landmarks = (drawn_icons().first_of(one) for one, own in sights if setting.land in own.split())
    places = [one for one in on_cover if kind_of(one) == "place"]
    places += map(cover_figures.figure, filter(None, landmarks))
    grand = [one for one in titled if kind_of(one) == "place" or is_beast(one)]
    if not (seen := next(iter(grand + places + titled + on_cover), None)):
        land = f"{setting.land} {setting.hour} {setting.season} 0"
        return cover_figures.figure("") | {"scenery": land}
    scenery = scenery_for_card("", "", setting, 0, seen["icon"])
    return cover_figures.figure(seen["icon"]) | {"coat": seen["coat"], "scenery": scenery}


def frames(room: Rect, scale: float, most: int) -> list[Rect]:
    """Up to `most` that fill the room, each about as large as a card's picture."""
    gap, rows = _GAP * scale, math.ceil(room.height / scale / _TALLEST)
    across = min(3 if room.height < _PAIRED * scale else 2, most // rows)
    wide, tall = (room.width + gap) / max(across, 1), (room.height + gap) / rows
    return [
        Rect(room.x + seat * wide, room.y + row * tall, wide - gap, tall - gap)
        for row in range(rows)
        for seat in range(across)
    ]


def type_of(card: Card) -> str:
    return folded(original(card.fields.get("type") or "")).strip()


def _in_its_scenery(game: Game, card: Card, figure: Figure) -> Figure:
    kind = type_of(card)
    seed = zlib.crc32(card.name.encode(errors="replace"))
    icon = "" if figure["person"] else figure["icon"]
    scenery = scenery_for_card(card.name, kind, game.setting, seed, icon)
    return figure | {"scenery": scenery, "type": kind}
