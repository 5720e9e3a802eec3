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
    ]
    title: Text = ""
    size: Annotated[Length, Field(ge=8)] = 20  # from face to opposite face; a d4's height
    copies: Copies = 1
    color: Color = "white"
    ink: Color | None = None  # by default black or white, whichever reads better
    pips: bool = False
    template: str = "die"
    extend_bleed: bool = False
    form: Literal["net", "stickers"] = "net"
    ignore: list[Ignored] = Field(default_factory=list)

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

    title: Text = ""
    blurb: Text | None = None  # on its back; by default, the opening of the rules
    shows: Names | None = None  # up to three cards on its back, by id or name
    style: Literal["tuck", "two-piece"] = "tuck"
    holds: Names | None = None  # by default every deck and, in a two-piece box, all else
    size: (
        Annotated[
            tuple[float, float, float], BeforeValidator(partial(lengths, names={}, count=3)), SCALAR
        ]
        | None
    ) = None
    stock: Length = 0.33  # one card's thickness
    sleeves: Literal["none", "thin", "thick"] = "none"
    rulebook: bool = False  # leave room for the folded rules
    extra_depth: Length = 0
    copies: Copies = 1
    template: str = "box"
    extend_bleed: bool = False
    ignore: list[Ignored] = Field(default_factory=list)
