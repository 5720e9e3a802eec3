"""Dice and boxes."""

from __future__ import annotations

import re
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from pnp.model.base import SCALAR, Color, Copies, Free, Length, Names, Settings, Text, lengths
from pnp.model.deck import Ignored

SOLIDS = (4, 6, 8, 10, 12, 20)


def _numbered(value: object) -> object:
    if isinstance(value, str):
        if not (match := re.fullmatch(r"[dD]?(\d{1,2})", value.strip())):
            raise ValueError("write a list of faces, or a numbered die such as d6")
        return [str(number) for number in range(1, int(match[1]) + 1)]
    return value


class Die(Settings):
    # Each face is a number, card text such as "{star}", or a mapping of free fields, of which
    # the bundled template knows `value`, `text`, `icon`, `color` (its ground) and `ink`.
    faces: Annotated[
        list[Free], BeforeValidator(_numbered, json_schema_input_type=list[Any] | str | int)
    ] = Field(description="A name such as `d6`, or a list of 4, 6, 8, 10, 12 or 20 faces.")
    title: Text = Field("", description="What the rules call it.")
    size: Annotated[Length, Field(ge=8)] = Field(
        20, description="From a face to its opposite, or a d4's height; at least 8."
    )
    copies: Copies = Field(1, description="How many to print.")
    color: Color = Field("white", description="The ground; by default the look's, or else white.")
    ink: Color | None = Field(None, description="The lettering; by default, black or white.")
    pips: bool = Field(False, description="Spots in place of the numerals 0 to 9.")
    template: str = Field("die", description="What draws each face.")
    extend_bleed: bool = Field(False, description="Makes the bleed from the art's edges.")
    form: Literal["net", "stickers"] = Field(
        "net", description="A `net` to fold, or `stickers` for a blank die of this size."
    )
    ignore: list[Ignored] = Field(default_factory=list, description="Messages to silence.")

    @field_validator("faces")
    @classmethod
    def _make_a_solid(cls, faces: list[Any]) -> list[Any]:
        if len(faces) not in SOLIDS:
            raise ValueError(f"a die has 4, 6, 8, 10, 12 or 20 faces, and this has {len(faces)}")
        if any(isinstance(face, list) for face in faces):
            raise ValueError("a face is a number, a text or a mapping, not a list")
        return faces


class Box(Settings):
    """A box, sized from what it holds unless `size` gives its inside."""

    title: Text = Field("", description="Its name; by default, the game's.")
    blurb: Text | None = Field(
        None, description="The words on its back; by default, the game's, or its rules' opening."
    )
    shows: Names | None = Field(None, description="Up to three cards for its back.")
    style: Literal["tuck", "two-piece"] = Field(
        "tuck", description="A `tuck` box, or a `two-piece` lid and tray."
    )
    holds: Names | None = Field(
        None, description="What goes in; by default every deck, and in a two-piece box everything."
    )
    size: (
        Annotated[
            tuple[float, float, float], BeforeValidator(partial(lengths, names={}, count=3)), SCALAR
        ]
        | None
    ) = Field(
        None,
        description="The inside, such as `65 x 90 x 20 mm`; by default, it fits what it holds.",
    )
    stock: Length = Field(0.33, description="One card's thickness.")
    sleeves: Literal["none", "thin", "thick"] = Field(
        "none", description="Leaves room for sleeves."
    )
    rulebook: bool = Field(False, description="Leaves room for the folded rules.")
    extra_depth: Length = Field(0, description="More room.")
    copies: Copies = Field(1, description="How many to print.")
    template: str = Field("box", description="What draws each panel.")
    extend_bleed: bool = Field(False, description="Makes the bleed from the art's edges.")
    ignore: list[Ignored] = Field(default_factory=list, description="Messages to silence.")
