"""The keys of a YAML layout. Any value may hold Jinja, so values are typed when filled in."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from pnp.diagnostics import Problem
from pnp.expressions.spots import FACINGS
from pnp.model.base import Settings, Text
from pnp.model.meaning import described
from pnp.render.layout.properties import (
    Dashes,
    Distance,
    Flag,
    Focus,
    Heading,
    Height,
    Ink,
    Inks,
    Listed,
    Number,
    Pair,
    Pairs,
    PathData,
    Placed,
    Reader,
    Share,
    Table,
    TypeSize,
    ViewSize,
    Width,
    Widths,
    Words,
    Written,
    between,
    one_of,
    several,
    whole,
)

CONTENTS = frozenset({"text", "icon", "image", "qr", "table"})  # what a box can show by itself
Scale = Annotated[Written, between(0.01, 100)]
LowInk = Annotated[Written, one_of("outline", "clear", "keep", "hide", "only")]


class TextStyle(Settings):
    """A box hands these down to the boxes inside it."""

    font: Words = None
    size: TypeSize = None
    bold: Flag = None
    italic: Flag = None
    caps: Flag = None
    color: Ink = None
    align: Annotated[Written, one_of("start", "left", "center", "right", "end", "justify")] = None
    valign: Annotated[Written, one_of("top", "middle", "bottom")] = None
    leading: Number = None
    tracking: Number = None
    halo: Ink = None
    halo_width: Share = None
    shadow: Ink = None
    shadow_offset: Pair = None
    direction: Annotated[Written, one_of("auto", "ltr", "rtl")] = None
    balance: Flag = None


class BoxSpec(TextStyle):
    name: Text | None = None  # for people, and for the editor's list of layers

    # What it holds: one of these, or nothing.
    text: Words = None
    icon: Words = None
    image: Words = None
    qr: Words = None
    table: Table = None
    boxes: list[BoxSpec] | None = None
    include: str | None = None

    condition: Text | None = Field(None, alias="if")
    loop: Text | None = Field(None, alias="for")
    let: dict[str, Any] = Field(default_factory=dict)

    x: Share = None
    y: Share = None
    width: Share = None
    height: Height = None
    right: Share = None
    bottom: Share = None
    inset: Distance = None
    bleed: Flag = None
    rotate: Number = None
    about: Pair = None
    offset: Pair = None
    grow: Pair = None
    padding: Width = None
    at: Placed = None
    scale: Scale = None

    arrange: Annotated[Written, one_of("row", "column", "grid", "ring")] = None
    gap: Width = None
    pack: Annotated[Written, one_of("start", "center", "end", "spread")] = None
    share: Annotated[Written, between(0, 10**6)] = None
    columns: Annotated[Written, whole(1)] = None
    rows: Annotated[Written, whole(1)] = None
    start: Number = None
    sweep: Number = None
    facing: Annotated[Written, one_of(*FACINGS)] = None
    times: Annotated[Written, whole(0)] = None
    cell: Width = None

    heading: Heading = None
    fields: Listed = None
    widths: Widths = None
    aligns: Annotated[Any, several(one_of("start", "left", "center", "right", "end"))] = None
    rules: Annotated[Written, one_of("all", "rows", "columns", "none")] = None
    heading_fill: Inks = None
    stripe: Inks = None

    shape: Annotated[
        Written, one_of("rectangle", "ellipse", "polygon", "line", "path", "outline", "star")
    ] = None
    radius: Width = None
    sides: Annotated[Written, whole(3)] = None
    waist: Annotated[Written, between(0.01, 1)] = None
    points: Pairs = None
    path: PathData = None
    view: ViewSize = None
    fill: Inks = None
    gradient: Annotated[Written, one_of("down", "right", "diagonal", "radial")] = None
    stroke: Ink = None
    stroke_width: Width = None
    dash: Dashes = None
    opacity: Number = None
    clip: Flag = None
    decoration: Flag = None
    low_ink: LowInk = None

    curve: Annotated[Written, between(-360, 360)] = None
    shrink: Flag = None
    rich: Flag = None
    fit: Annotated[Written, one_of("cover", "contain")] = None
    focus: Focus = None
    zoom: Annotated[Written, between(1, 100)] = None
    tint: Ink = None
    ground: Ink = None


class LayoutSpec(TextStyle):
    let: dict[str, Any] = Field(default_factory=dict)
    background: Any = None
    scale: Scale = None
    low_ink: LowInk = None
    boxes: list[BoxSpec]


PROPERTIES = {
    key: mark.read
    for key, field in BoxSpec.model_fields.items()
    for mark in field.metadata
    if isinstance(mark, Reader)
}


def convert(key: str, value: Any) -> Any:
    """None for a blank value, which leaves the property unset. Raises Problem."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    try:
        is_plain = type(value) in (str, float, int) and value  # -0.0 would pass for 0.0
        return _converted(key, value) if is_plain else PROPERTIES[key](value)
    except ValueError as error:
        raise Problem("invalid-value", f"{key}: {error}") from None
    except (TypeError, OverflowError):
        raise Problem("invalid-value", f"{key}: {described(value)} cannot stand here") from None


@lru_cache(maxsize=4096, typed=True)
def _converted(key: str, value: str | float) -> Any:
    return PROPERTIES[key](value)
