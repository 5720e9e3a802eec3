"""Decks, and the tokens and boards that are described the same way."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, ValidationInfo, field_validator

from pnp.model.base import SCALAR, Copies, Count, Length, Names, Settings, Text
from pnp.model.card import Card
from pnp.model.shaped import Shaped


def _type_alone(value: object) -> object:
    return {"type": value or "text"} if isinstance(value, str) else value


def _code_alone(value: object) -> object:
    return {"code": value} if isinstance(value, str) else value


class FieldRule(Settings):
    """A declared field. `min` and `max` bound a number, or the length of a text or list."""

    type: Literal["text", "integer", "number", "boolean", "list", "record", "file"] | None = None
    required: bool = True
    min: float | None = None
    max: float | None = None
    one_of: list[Text] | None = None
    pattern: str | None = None
    unique: bool = False
    refers_to: Names | None = None  # decks, tokens, boards or dice
    items: DeclaredField | None = None
    fields: dict[str, DeclaredField] | None = None

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except (re.error, OverflowError, RecursionError) as error:
            raise ValueError(f"this is not a regular expression: {error}") from None
        return pattern


DeclaredField = Annotated[
    FieldRule, BeforeValidator(_type_alone, json_schema_input_type=FieldRule | str)
]


class Ignore(Settings):
    """One code silenced, for the whole component or for cards named by id or name."""

    code: str
    cards: Names | None = None


Ignored = Annotated[Ignore, BeforeValidator(_code_alone, json_schema_input_type=Ignore | str)]


class Deck(Shaped):
    cards_from: Annotated[str | list[dict[str, Any]] | None, Field(alias="cards")] = None
    source: str | None = None  # the web address from which `pnp pull` fetches the card file
    title: Text = ""  # what the rulebook and the margins call it; by default, its key

    # How to read the card file.
    sheet: Text | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header: Names | None = None  # the columns' names, for a file that has no header row
    header_row: Annotated[int, Field(ge=1)] | None = None  # as a spreadsheet counts
    key: Text | None = None  # under which a YAML or JSON file holds its cards; dots go deeper
    skip: Names = Field(default_factory=list)  # columns that are not read
    markup: Literal["pnp", "html"] = "pnp"
    columns: dict[str, Text] = Field(default_factory=dict)  # field -> the column that holds it
    quantity: Text | None = None  # the column that holds the number of copies
    copies: Copies = 1  # of each card that does not say

    bleed: Annotated[Length, Field(le=25)] = 3.175
    safe: Length = 3
    corner_radius: Length = 3
    front: str = "classic"
    back: str | None = None

    count: Count | None = None
    fields: dict[str, DeclaredField] = Field(default_factory=dict)
    ignore: list[Ignored] = Field(default_factory=list)

    _cards: tuple[Card, ...] = PrivateAttr(())
    _usual: Mapping[str, str] = PrivateAttr({})  # a field -> what the front calls it

    @field_validator("source")
    @classmethod
    def _fills_a_file(cls, link: str | None, info: ValidationInfo) -> str | None:
        if link and not re.match(r"(?i)\s*https?://[^/\s]", link):
            raise ValueError("a source is a web address that starts with https:// or http://")
        if link and not isinstance(info.data.get("cards_from", ""), str):
            raise ValueError("a source needs a file to be pulled into, such as `cards: cards.xlsx`")
        return link

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            if name:
                "".encode(codecs.lookup(name).name)
        except (LookupError, ValueError):
            raise ValueError(f'"{name}" is not an encoding such as windows-1252') from None
        return name

    @property
    def cards(self) -> tuple[Card, ...]:
        """Each distinct card once, in the file's order; those with no copies too."""
        return self._cards

    def with_cards(self, cards: Iterable[Card], usual: Mapping[str, str] | None = None) -> Self:
        deck = self.model_copy()
        deck._cards, deck._usual = tuple(cards), usual or {}
        return deck

    def for_front(self, card: Card) -> Card:
        """The card as its bundled front sees it, where `effect` or `rules` is `text`."""
        if not (usual := self._usual):
            return card
        fields = {usual.get(name, name): value for name, value in card.fields.items()}
        spans = {
            (usual.get(str(at[0]), at[0]), *at[1:]): span for at, span in card.spans.items() if at
        }
        return replace(
            card, fields=fields, spans=spans, name_field=usual.get(card.name_field, card.name_field)
        )


class Tokens(Deck):
    """With no `cards`, there is one kind of token, named after the key."""

    size: Annotated[tuple[float, ...], SCALAR] = Field("20 mm", validate_default=True)
    bleed: Annotated[Length, Field(le=25)] = 1.5
    safe: Length = 1
    corner_radius: Length = 0
    front: str = "token"


class Board(Deck):
    """A board, mat, track or score sheet. With no `cards`, there is one, named after the key."""

    size: Annotated[tuple[float, ...], SCALAR]
    corner_radius: Length = 0
    front: str
