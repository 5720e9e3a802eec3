"""What fills the room at a page's foot: cards, their pictures, a quotation or scenery."""

from __future__ import annotations

import math
from collections.abc import Iterable

from pnp.geometry.plane import Rect
from pnp.model.piece import Item
from pnp.rulebook.casting import Casting
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.ornaments import Ground, Ornaments
from pnp.rulebook.plates import Plate
from pnp.rulebook.vignettes import frames

# In mm on A5: the gap over it, and the rooms that suit each kind.
_GAP, _QUOTATION, _STRIP, _GALLERY = 5, 18, 25, 34
_BADGE = 34


def least_room(ornaments: Ornaments, page: PageFormat) -> float:
    """The mm at a page's foot that a picture would fill; infinite if this book has none."""
    return (_GAP + _QUOTATION + 2) * page.art_scale if ornaments.showcase else math.inf


class Tailpieces:
    """Fills the pages of one book, in order. No card is shown twice, or two quoted in a spread."""

    def __init__(self, ornaments: Ornaments, page: PageFormat) -> None:
        self._ornaments, self._page = ornaments, page
        self._shown = set(ornaments.showcase.in_examples if ornaments.showcase else ())
        self._sayings = ornaments.showcase.sayings if ornaments.showcase else {}
        self._has_gallery = False
        self._quoted_spreads: set[int] = set()
        self._spread, self._in_spread = -1, set[str]()  # the open one, and the cards painted there

    def items(self, number: int, filled: float, text: str) -> list[Item]:
        """What to draw under a page's `text`, which takes the share `filled` of its depth."""
        page, ornaments, showcase = self._page, self._ornaments, self._ornaments.showcase
        down = page.depth * filled + (_GAP * page.art_scale if filled else 0)
        room = Rect(
            page.side + page.bleed, page.top + page.bleed + down, page.column, page.depth - down
        )
        tall = room.height / page.art_scale
        if number // 2 != self._spread:
            self._spread, self._in_spread = number // 2, set()
        if not showcase:
            return self._badge(room) if ornaments.has_grounds else []
        if tall < _QUOTATION:
            return []
        is_wanted = tall >= _GALLERY and showcase.speaks_of_cards(text) and not self._has_gallery
        if is_wanted and (cards := self._gallery(room)):
            return cards
        may_quote = number // 2 not in self._quoted_spreads
        if may_quote and tall < _GALLERY and (quotation := self._quotation(room, number, text)):
            return quotation
        if tall < _STRIP:
            return self._land(room, number)
        # Only a card that the rules show may be named.
        casting = ornaments.casting
        shown = self._fittest((one.card.name for one in showcase.cards), text)
        pictures = self._vignettes(room, shown, labelled=True)
        pictures = pictures or self._vignettes(room, self._fittest(casting.pictures, text))
        if not pictures and tall >= _GALLERY and not self._has_gallery:
            pictures = self._gallery(room)
        return pictures or self._land(room, number)

    def vista(self, room: Rect) -> list[Item]:
        """For the back cover, which may repeat the inside. In a low room, figures are specks."""
        casting = Casting(self._ornaments.game)
        is_low = room.height < _QUOTATION * self._page.art_scale
        names = [] if is_low else casting.for_vignettes(casting.pictures, "")
        return self._vignettes(room, names) or self._land(room, 0)

    def _fittest(self, names: Iterable[str], text: str) -> list[str]:
        return self._ornaments.casting.for_vignettes(names, text, self._in_spread)

    def _vignettes(self, room: Rect, names: list[str], *, labelled: bool = False) -> list[Item]:
        casting, items = self._ornaments.casting, []
        for name, frame in zip(names, frames(room, self._page.art_scale, len(names)), strict=False):
            picture = casting.paint(casting.pictures[name])
            self._in_spread.add(name)
            scene = {"vignette": picture, "label": name if labelled else ""}
            items += self._ornaments.under(Ground(side="scene", names=scene), frame)
        return items

    def _quotation(self, room: Rect, number: int, text: str) -> list[Item]:
        """Any card may speak where nothing else fits; elsewhere, only one that the page names."""
        casting, is_low = self._ornaments.casting, room.height < _STRIP * self._page.art_scale
        speakers = [name for name in self._sayings if is_low or name in text]
        if not (name := next(iter(self._fittest(speakers, text)), "")):
            return []
        self._quoted_spreads.add(number // 2)
        self._in_spread.add(name)
        picture = casting.paint(casting.pictures[name])
        words = {"label": name, "saying": self._sayings.pop(name)}
        names = {"vignette": picture, "number": number, **words}
        return self._ornaments.under(Ground(side="quotation", names=names), room)

    def _land(self, room: Rect, number: int) -> list[Item]:
        """The story's scenery, with nobody in it."""
        names = {"number": number, "label": ""}
        return self._ornaments.under(Ground(side="scene", names=names), room)

    def _gallery(self, room: Rect) -> list[Item]:
        showcase = self._ornaments.showcase
        if self._ornaments.casting.is_about_a_type:
            return []
        if not (cards := showcase and showcase.display(room, self._shown)):
            return []
        self._has_gallery = True
        self._ornaments.casting.note_cards(
            card.name for one in cards.layers if (card := one.shown.face.card)
        )
        return self._laid_out(cards, room)

    def _laid_out(self, cards: Plate, room: Rect) -> list[Item]:
        """As large as the room allows, and over scenery if they leave enough of its height."""
        gap, tall = _GAP * self._page.art_scale, room.width * cards.box.height / cards.box.width
        below = Rect(room.x, room.y + tall + gap, room.width, room.height - tall - gap)
        if below.height < _QUOTATION * self._page.art_scale:
            return cards.items(room, shadows=True)
        row = Rect(room.x, room.y, room.width, tall)
        return cards.items(row, shadows=True) + self._land(below, self._spread)

    def _badge(self, room: Rect) -> list[Item]:
        """The game's, in a large room."""
        if room.height <= 0.27 * self._page.depth:
            return []
        side = min(0.8 * room.height, _BADGE * self._page.art_scale)
        return self._ornaments.badge.items(Rect(*room.center, 0, 0).grown(side / 2), shadows=False)
