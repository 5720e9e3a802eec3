"""What fills the room that the text leaves at a page's foot: cards, a scene or an ornament."""

from __future__ import annotations

import math
from typing import Any

from pnp.geometry.plane import Rect
from pnp.model.piece import Item
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.ornaments import Ground, Ornaments

# In mm on A5: the gap over it, and the rooms that suit each kind.
_GAP, _RULE, _SCENE, _GALLERY = 5, 14, 23, 33
_RULE_WIDTH, _BADGE = 44, 34


def least_room(ornaments: Ornaments, page: PageFormat) -> float:
    """The mm at a page's foot that a picture would fill; infinite if this book has none."""
    return (_GAP + _SCENE + 1) * page.art_scale if ornaments.showcase else math.inf


class Tailpieces:
    """Fills the pages of one book, in order. No card is shown twice."""

    def __init__(self, ornaments: Ornaments, page: PageFormat) -> None:
        self._ornaments, self._page = ornaments, page
        self._shown = set(ornaments.showcase.in_examples if ornaments.showcase else ())
        self._seen = ornaments.casting.for_scene("", [])  # on the back cover
        self._has_gallery = False

    def items(self, number: int, filled: float, text: str, grounds: list[Ground]) -> list[Item]:
        """What to draw under a page's `text`, which takes the share `filled` of its depth."""
        page, ornaments, showcase = self._page, self._ornaments, self._ornaments.showcase
        down = page.depth * filled + (_GAP * page.art_scale if filled else 0)
        room = Rect(
            page.side + page.bleed, page.top + page.bleed + down, page.column, page.depth - down
        )
        tall = int(room.height / page.art_scale)
        if not showcase or tall < _SCENE:
            return self._ornament(room) if ornaments.has_grounds and tall >= _RULE else []
        is_wanted = showcase.speaks_of_cards(text) and not self._has_gallery
        suits_cards = tall >= _GALLERY and (is_wanted or not ornaments.casting)
        if suits_cards and (cards := showcase.display(room, self._shown)):
            self._has_gallery = True
            return cards.items(room, shadows=True)
        beside: list[Any] = [
            ground.names["figure"] for ground in grounds if ground.names.get("figure")
        ]
        figures = ornaments.casting.for_scene(text, 3 * beside + self._seen)
        self._seen += figures
        names = {"figures": figures, "number": number, "hour": ""}
        return ornaments.under(Ground(side="scene", names=names), room)

    def _ornament(self, room: Rect) -> list[Item]:
        """The game's badge in a large room, or else a look's small rule."""
        ornaments, scale, middle = self._ornaments, self._page.art_scale, Rect(*room.center, 0, 0)
        if room.height > 0.27 * self._page.depth:
            side = min(0.8 * room.height, _BADGE * scale)
            return ornaments.badge.items(middle.grown(side / 2), shadows=False)
        if not ornaments.has_scenery:
            return []
        rule = ornaments.ornament("divider", 25, 3)
        return rule.items(middle.grown(_RULE_WIDTH * scale / 2), shadows=False)
