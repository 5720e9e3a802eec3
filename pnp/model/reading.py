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
    cards_from: Annotated[str | list[dict[str, Any]] | None, Field(alias="cards")] = None
    source: str | None = None  # the web address from which `pnp pull` fetches the card file

    sheet: Text | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header: Names | None = None  # the columns' names, for a file that has no header row
    header_row: Annotated[int, Field(ge=1)] | None = None  # as a spreadsheet counts
    # Which of several lists: a key of a YAML or JSON file, where dots go deeper, or a column.
    key: Text | None = None
    skip: Names = Field(default_factory=list)  # columns that are not read
    # Rows, each by its name or as `Column=value`.
    skip_rows: Names = Field(default_factory=list)
    only_rows: Names = Field(default_factory=list)
    keep_rows: Names = Field(default_factory=list)  # cards, whatever they look like
    as_typed: Names = Field(default_factory=list)  # columns whose cells are not damaged
    repair: Repairs = Field(default_factory=list)
    markup: Literal["pnp", "html"] = "pnp"
    columns: dict[str, Text] = Field(default_factory=dict)  # field -> the column that holds it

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
