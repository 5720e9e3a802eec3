"""A look leaves out each field that another box of its layout prints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pnp.expressions.names import printable
from pnp.render.layout.drawn import Drawn

_Result = TypeVar("_Result")
_ALWAYS_KEPT = frozenset({"name", "image", "icon"})  # a corner index may repeat these


def without_repeats(
    named: Iterable[str],
    card: Mapping[str, Any],
    expand: Callable[[frozenset[str]], tuple[tuple[Drawn, ...], _Result]],
) -> _Result:
    """`named` are the fields that the layout names. `expand` fills it in with some left out.

    A field stays out only if the face still shows all of it, so a box that merely tests it, or
    is not drawn on this card, takes nothing from the look.
    """
    left_out = frozenset(named).intersection(card) - _ALWAYS_KEPT
    while True:
        boxes, result = expand(left_out)
        if not left_out or (shown := left_out.intersection(_shown(boxes, card))) == left_out:
            return result
        left_out = shown


def _shown(boxes: Iterable[Drawn], card: Mapping[str, Any]) -> Iterator[str]:
    for box in boxes:
        source, text = box.source, box.properties.get("text", "")
        for origin in (source.origin, source.times):  # as an icon, a picture or so many of one
            # An icon that goes by a card's type does not name the type.
            yield from (str(key) for key in origin.field or () if key != "type")
        for _, origin in source.text:
            field = str(origin.field[0]) if origin.field else ""
            if field in card and _letters(str(printable(card[field]))) in _letters(text):
                yield field
        yield from _shown(box.inner, card)


def _letters(text: str) -> str:
    """Without the marks of keywords and icons, which are added to a box's text."""
    return "".join(filter(str.isalnum, text.casefold()))
