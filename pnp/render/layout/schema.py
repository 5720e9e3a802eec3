"""The keys of a YAML layout. Any value may hold Jinja, so values are typed when filled in."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from pnp.model.base import Settings, Text


class TextStyle(Settings):
    """A box hands these down to the boxes inside it."""

    font: Text | None = None
    size: Text | None = None
    bold: Text | None = None
    italic: Text | None = None
    caps: Text | None = None
    color: Text | None = None
    align: Text | None = None
    valign: Text | None = None
    leading: Text | None = None
    tracking: Text | None = None
    halo: Text | None = None


class Box(TextStyle):
    # What it holds: one of these, or nothing.
    text: Text | None = None
    icon: Text | None = None
    image: Text | None = None
    boxes: list[Box] | None = None
    include: str | None = None

    condition: Text | None = Field(None, alias="if")
    loop: Text | None = Field(None, alias="for")
    let: dict[str, Any] = Field(default_factory=dict)

    x: Text | None = None
    y: Text | None = None
    width: Text | None = None
    height: Text | None = None
    right: Text | None = None
    bottom: Text | None = None
    inset: Text | None = None
    bleed: Text | None = None
    rotate: Text | None = None
    about: Any = None
    padding: Text | None = None

    shape: Text | None = None
    radius: Text | None = None
    points: Any = None
    path: Text | None = None
    view: Any = None
    fill: Any = None
    gradient: Text | None = None
    stroke: Text | None = None
    stroke_width: Text | None = None
    dash: Any = None
    opacity: Text | None = None
    clip: Text | None = None

    shrink: Text | None = None
    rich: Text | None = None
    fit: Text | None = None


class Layout(TextStyle):
    let: dict[str, Any] = Field(default_factory=dict)
    background: Any = None
    boxes: list[Box]
