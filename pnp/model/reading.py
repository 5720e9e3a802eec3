"""The settings that decks and tables share: where their file comes from, and how it is read."""

from __future__ import annotations

import codecs
import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from pnp.model.base import Names, Settings, Text

Repair = Literal[
    "accents",
    "commas",
    "month-day",
    "day-month",
    "fill-down",
    "blank-errors",
    "blank-pictures",
    "braces",
]


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Repairs = Annotated[
    list[Repair], BeforeValidator(_listed, json_schema_input_type=Repair | list[Repair])
]


class Reading(Settings):
    cards_from: str | list[dict[str, Any]] | None = Field(
        None, alias="cards", description="A card file, a folder of pictures or a list of cards."
    )
    source: str | None = Field(
        None, description="The web address from which `pnp pull` fetches that file."
    )

    sheet: Text | None = Field(None, description="The tab that holds the cards.")
    encoding: str | None = Field(
        None,
        description="How the file stores its letters, if not as UTF-8, such as `windows-1252`.",
    )
    delimiter: str | None = Field(
        None,
        description="What parts the cells: `comma`, `semicolon`, `tab`, `pipe` or any character.",
    )
    header: Names | None = Field(
        None,
        description="The columns' names, if the file has none. `-` leaves one out, and `column 2`"
        " prints one with no label.",
    )
    header_row: Annotated[int, Field(ge=1)] | None = Field(
        None, description="The row of headings; by default, it is found among the first 20."
    )
    key: Text | None = Field(
        None, description="Which list to read: a column, or a YAML or JSON key such as `set.cards`."
    )
    skip: Names = Field(
        default_factory=list, description="Columns that are not read, by heading or letter."
    )
    skip_rows: Names = Field(
        default_factory=list, description="Rows to leave out, by name or as `Status=cut`."
    )
    only_rows: Names = Field(default_factory=list, description="The only rows to read.")
    keep_rows: Names = Field(
        default_factory=list, description="Rows that are cards, whatever they look like."
    )
    as_typed: Names = Field(default_factory=list, description="Columns that only look damaged.")
    repair: Repairs = Field(default_factory=list, description="Which damage to repair.")
    markup: Literal["pnp", "html"] = Field(
        "pnp", description="With `html`, other tools' markup is read; with `pnp`, it prints."
    )
    columns: dict[str, Text] = Field(
        default_factory=dict, description="Which column is which field, as in `{text: Power}`."
    )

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
