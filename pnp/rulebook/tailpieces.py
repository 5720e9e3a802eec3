"""What fills the room that the text leaves at a page's foot: cards, a scene or a quotation."""

from __future__ import annotations

import math

from pnp.geometry.plane import Rect
from pnp.model.piece import Item
from pnp.rulebook.casting import Figure
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.ornaments import Ground, Ornaments
from pnp.rulebook.plates import Plate

# In mm on A5: the gap over it, and the rooms that suit each kind.
_GAP, _QUOTATION, _STRIP, _GALLERY, _SCENE, _CAPTIONED = 5, 18, 27, 36, 38, 62
_CLEAR = 2  # under a picture, which the art at the page's foot would otherwise touch
_TALLEST_QUOTATION, _ONE_ROW, _BADGE, _RIM = 33, 72, 34, 4


def least_room(ornaments: Ornaments, page: PageFormat) -> float:
    """The mm at a page's foot that a picture would fill; infinite if this book has none."""
    return (_GAP + _STRIP + 1) * page.art_scale if ornaments.showcase else math.inf


class Tailpieces:
    """Fills the pages of one book, in order. No card is shown twice, or two quoted in a spread."""

    def __init__(self, ornaments: Ornaments, page: PageFormat) -> None:
        self._ornaments, self._page = ornaments, page
        self._shown = set(ornaments.showcase.in_examples if ornaments.showcase else ())
        self._sayings = ornaments.showcase.sayings if ornaments.showcase else {}
        self._has_gallery = False
        self._quoted_spreads: set[int] = set()

    def items(self, number: int, filled: float, text: str) -> list[Item]:
        """What to draw under a page's `text`, which takes the share `filled` of its depth."""
        page, ornaments, showcase = self._page, self._ornaments, self._ornaments.showcase
        down = page.depth * filled + (_GAP * page.art_scale if filled else 0)
        room = Rect(
            page.side + page.bleed, page.top + page.bleed + down, page.column, page.depth - down
        )
        tall, casting = int(room.height / page.art_scale), ornaments.casting
        if not showcase:
            return self._badge(room) if ornaments.has_grounds else []
        if tall < _QUOTATION:
            return []
        clear = min(_CLEAR, tall - _QUOTATION) * page.art_scale
        room = room._replace(height=room.height - clear)
        is_wanted = showcase.speaks_of_cards(text) and not self._has_gallery and tall < _ONE_ROW
        suits_cards = tall >= _GALLERY and (is_wanted or not casting.has_fresh_figures)
        if suits_cards and (cards := showcase.display(room, self._shown)):
            self._has_gallery = True
            return self._laid_out(cards, room)
        # Any card may speak where nothing else fits; elsewhere, only one that the page names.
        may_quote = number // 2 not in self._quoted_spreads
        named = [name for name in self._sayings if name in text]
        speakers = named or (self._sayings if tall < _STRIP else [])
        if may_quote and tall < _SCENE and (speaker := casting.for_quotation(speakers)):
            height = min(room.height, _TALLEST_QUOTATION * page.art_scale)
            room = room._replace(y=room.bottom - height, height=height)
            names = {"figure": speaker, "number": number, **self._quoted(speaker, number)}
            return ornaments.under(Ground(side="quotation", names=names), room)
        if tall < _STRIP:
            return []
        figures = casting.for_scene(text, room.height / room.width)
        words = self._quoted(
            figures[0] if figures and may_quote and tall >= _CAPTIONED else {}, number
        )
        hour = next((hour for title, hour in ornaments.hours.items() if title in text), "")
        scene = {"figures": figures, "number": number, "hour": hour, **words}
        return ornaments.under(Ground(side="scene", names=scene), room)

    def _laid_out(self, cards: Plate, room: Rect) -> list[Item]:
        """On a table, if they are too wide to fill the room's height."""
        rim = _RIM * self._page.art_scale
        if room.height - room.width * cards.box.height / cards.box.width < 2 * rim:
            return cards.items(room, shadows=True)
        table = self._ornaments.under(Ground(side="mat", names={"held": 0}), room)
        return table + cards.items(room.grown(-rim), shadows=True)

    def _quoted(self, figure: Figure, number: int) -> dict[str, str]:
        """The flavour text of its card, if it has any that the book has not quoted."""
        name = self._ornaments.casting.name_of(figure, self._sayings)
        if name:
            self._quoted_spreads.add(number // 2)
        return {"speaker": name, "saying": self._sayings.pop(name, "")}

    def _badge(self, room: Rect) -> list[Item]:
        """The game's, in a large room."""
        if room.height <= 0.27 * self._page.depth:
            return []
        side = min(0.8 * room.height, _BADGE * self._page.art_scale)
        return self._ornaments.badge.items(Rect(*room.center, 0, 0).grown(side / 2), shadows=False)
