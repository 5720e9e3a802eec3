"""Setting the text a little tighter or looser, so that it fills a booklet's last sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

_STUB = 0.3  # of a page: a last page with less is worth avoiding
_SPARSE = 0.45  # and so is an earlier page with less
_TRIES = 3
_ELASTIC = 0.7  # the share of a book's length that is text, and so follows the type


class Spacing(NamedTuple):
    size: float  # of the form's type size
    leading: float

    @property
    def stretch(self) -> float:
        """About how many times its usual length the book becomes."""
        return 1 + _ELASTIC * (self.size**2 * self.leading / USUAL.leading - 1)


USUAL = Spacing(1, 1.38)
_OTHERS = (  # from the mildest
    Spacing(0.98, 1.33),
    Spacing(1.04, 1.42),
    Spacing(0.95, 1.28),
    Spacing(1.08, 1.45),
    Spacing(0.92, 1.25),
    Spacing(1.13, 1.47),
)


class Extent(NamedTuple):
    pages: int  # with both covers
    last: float  # how full the last page of text is, 0 to 1
    faults: int  # of text that does not fit, or is too small
    earlier: tuple[float, ...] = ()  # how full each other page of text is

    @property
    def waste(self) -> float:
        """In spare pages, or what is as unwelcome."""
        stub = 1.5 if self.last < _STUB and self.pages > 3 else 0
        gaps = sum(0.5 + 4 * (_SPARSE - full) for full in self.earlier if full < _SPARSE)
        return -self.pages % 4 + stub + gaps


Laid = TypeVar("Laid")


def best_fit(lay_out: Callable[[Spacing], tuple[Laid, Extent]]) -> Laid:
    """The setting that wastes least; of equals, the nearest to the usual one."""
    best, usual = lay_out(USUAL)
    least = usual.waste
    for spacing in list(_promising(usual))[:_TRIES]:
        if not least:
            break
        laid, extent = lay_out(spacing)
        sheets, usual_sheets = -(-extent.pages // 4), -(-usual.pages // 4)
        if extent.faults <= usual.faults and sheets <= usual_sheets and extent.waste < least:
            best, least = laid, extent.waste
    return best


def _promising(usual: Extent) -> Iterator[Spacing]:
    """Those that may waste less, the likeliest to waste nothing first."""
    length = usual.pages - 3 + usual.last

    def hope(spacing: Spacing) -> float:
        # Pages break in lumps, so the length may be some way off.
        lengths = (max(length * spacing.stretch + off, 0.01) for off in (-0.4, 0, 0.4))
        wastes = [Extent(3 + int(pages), pages % 1, 0).waste for pages in lengths]
        return min(wastes) + sum(map(bool, wastes)) / 10

    hopes = {spacing: hope(spacing) for spacing in _OTHERS}
    return (one for one in sorted(hopes, key=hopes.__getitem__) if int(hopes[one]) < usual.waste)
