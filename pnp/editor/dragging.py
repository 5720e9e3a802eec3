"""Which keys of a box a drag changes. Units, percentages and expressions all stay."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from pnp.diagnostics import Problem
from pnp.editor.api import Request
from pnp.geometry.units import parse_length
from pnp.render.layout.arranging import ACROSS, DOWN

_PLAIN = re.compile(
    r"\s*([+-]?(?:\d+\.?\d*|\.\d+))(\s*(?:mm|cm|in|pt|%|°|º|deg)?)\s*", re.IGNORECASE
)
_LEAST = 0.005  # mm, or degrees

Box = Mapping[str, Any]  # as it is written
Length = Annotated[float, Field(ge=-(10**5), le=10**5)]


class Drag(Request):
    """How far a box was moved, grown and turned, in the lengths of its own layout."""

    move: tuple[Length, Length] = (0, 0)
    grow: tuple[Length, Length] = (0, 0)
    turn: Length = 0
    room: tuple[Length, Length] = (100, 100)  # its parent's size, of which percentages are shares


def dragged(box: Box, parent: Box, drag: Drag) -> dict[str, Any]:
    """The keys to set, with None for one to remove. Raises Problem.

    A box that is placed by its parent, or by an expression, gets an `offset` and a `grow`.
    """
    changes: dict[str, Any] = {}
    is_free = "arrange" not in parent and "at" not in box
    nudges = {"offset": [0.0, 0.0], "grow": [0.0, 0.0]}
    for axis, keys in enumerate((ACROSS, DOWN)):
        move, grow, whole = drag.move[axis], drag.grow[axis], drag.room[axis]
        own = _own_keys(box, keys, move, grow, whole) if is_free else None
        if own is None:
            nudges["offset"][axis], nudges["grow"][axis] = move, grow
        changes |= own or {}
    # Such a box may be much smaller on other cards, so what it loses is a share of its parent.
    zeros = [
        "0%" if grow < 0 < whole else "0"
        for grow, whole in zip(nudges["grow"], drag.room, strict=True)
    ]
    for key, amounts in nudges.items():
        if any(abs(amount) >= _LEAST for amount in amounts):
            changes[key] = _shifted_pair(key, box.get(key) or ["0", "0"], amounts, drag.room, zeros)
    if abs(drag.turn) >= _LEAST:
        if not (written := _PLAIN.fullmatch(str(box.get("rotate") or "0"))):
            raise _is_expression("rotate")
        angle = 180 - (180 - float(written[1]) - drag.turn) % 360
        changes["rotate"] = _number(angle, 2) if abs(angle) >= _LEAST else None
    return changes


def _own_keys(
    box: Box, keys: tuple[str, str, str], move: float, grow: float, whole: float
) -> dict[str, Any] | None:
    """None if a key that would have to change is no plain length."""
    start, size, end = keys
    given = {key for key in keys if box.get(key, "") != ""}
    if size not in given:
        amounts = {start: move, end: -move - grow}
    elif end in given and start not in given:
        amounts = {end: -move - grow, size: grow}
    else:
        amounts = {start: move, size: grow}
    if any(not _PLAIN.fullmatch(str(box[key])) and box[key] != "auto" for key in given):
        # An expression may come out blank, and then the box hangs from another key.
        may_be_blank = [key for key in given if re.search(r"\b(if|get|or)\b", str(box[key]))]
        if may_be_blank:
            return None
    changes = {
        key: _shifted(box[key] if key in given else box.get("inset") or "0", amount, whole)
        for key, amount in amounts.items()
        if abs(amount) >= _LEAST
    }
    return None if None in changes.values() else changes


def _shifted_pair(
    key: str, pair: Any, amounts: list[float], room: tuple[float, float], zeros: list[str]
) -> Any:
    """`zeros` give their unit to a length that is 0."""
    if not isinstance(pair, list) or len(pair) != 2:
        raise _is_expression(key)
    shifted = [
        _shifted(zero if written == "0" else written, amount, whole)
        if abs(amount) >= _LEAST
        else written
        for written, amount, whole, zero in zip(pair, amounts, room, zeros, strict=True)
    ]
    if None in shifted:
        raise _is_expression(key)
    return None if all(one in ("0", "0%") for one in shifted) else shifted


def _shifted(written: object, amount: float, whole: float) -> str | None:
    """A length that is `amount` mm more, in its own unit."""
    if not (match := _PLAIN.fullmatch(str(written))):
        return None
    if (unit := match[2].strip().lower()) in ("°", "º", "deg"):
        return None
    one = whole / 100 if unit == "%" else parse_length(f"1{unit}")
    if one <= 0:
        return None
    places = 3 if unit in ("in", "cm") else 2
    return _number(float(match[1]) + amount / one, places) + (match[2] if unit else "")


def _number(value: float, places: int) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def _is_expression(key: str) -> Problem:
    what = {"rotate": "turn", "offset": "place", "grow": "size"}[key]
    message = f"this box's {what} is an expression, which a drag does not replace"
    return Problem("cannot-edit", message, "Type a number in its place, under Place.")
