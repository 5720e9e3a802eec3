"""A game's own rules about its data: checks, and the formats that deck lists must meet."""

from typing import Literal

from pydantic import Field

from pnp.model.base import Copies, Count, Names, Settings, Text


class Check(Settings):
    name: Text
    assertion: Text = Field(alias="assert")
    each: Names | None = None  # decks, tokens, boards, lists or dice (for their faces)
    loops: Names = Field(default_factory=list, alias="for")  # each like "n in range(3)"
    where: Text | None = None
    hint: Text = ""  # it may hold {{ expressions }}
    severity: Literal["error", "warning"] = "error"


class Quota(Settings):
    """How many cards of one kind a list may hold."""

    where: Text
    name: Text = ""
    min: Count | None = None
    max: Count | None = None
    max_copies: Count | None = None  # for these cards, in place of the format's


class Format(Settings):
    min: Count | None = None
    max: Count | None = None
    max_copies: Count | None = None
    quotas: list[Quota] = Field(default_factory=list)


class DeckList(Settings):
    """A constructed deck: copies of cards, by id or name, drawn from a pool of decks."""

    pool: Names = Field(alias="from")
    cards: dict[str, Copies]
    format: Names = Field(default_factory=list)
    title: Text = ""
