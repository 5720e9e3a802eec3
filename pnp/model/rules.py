"""A game's own rules about its data: checks, and the formats that deck lists must meet."""

from typing import Literal

from pydantic import Field

from pnp.model.base import Copies, Count, Names, Settings, Text


class Check(Settings):
    name: Text = Field(description="What to call it when it fails.")
    assertion: Text = Field(alias="assert", description="An expression that must be true.")
    each: Names | None = Field(
        None, description="Runs it for every card, face or row of these, as `card`."
    )
    loops: Names = Field(
        default_factory=list,
        alias="for",
        description="A loop such as `n in range(1, 7)`, or a list of loops inside one another.",
    )
    where: Text | None = Field(None, description="Skips the cases in which this is false.")
    hint: Text = Field("", description="Your own advice. It may hold `{{ expressions }}`.")
    severity: Literal["error", "warning"] = Field(
        "error", description="An `error` stops a build, and a `warning` does not."
    )


class Quota(Settings):
    """How many cards of one kind a list may hold."""

    where: Text = Field(description="An expression that chooses the cards.")
    name: Text = Field("", description="What the message calls them.")
    min: Count | None = Field(None, description="The fewest of them.")
    max: Count | None = Field(None, description="The most of them.")
    max_copies: Count | None = Field(
        None, description="Replaces the format's. Where quotas overlap, the lowest holds."
    )


class Format(Settings):
    min: Count | None = Field(None, description="The fewest cards.")
    max: Count | None = Field(None, description="The most cards.")
    max_copies: Count | None = Field(None, description="The most copies of one card.")
    quotas: list[Quota] = Field(default_factory=list, description="Limits on kinds of card.")


class DeckList(Settings):
    """A constructed deck: copies of cards, by id or name, drawn from a pool of decks."""

    pool: Names = Field(alias="from", description="The decks that it draws on.")
    cards: dict[str, Copies] = Field(description="The copies, by each card's name or id.")
    format: Names = Field(default_factory=list, description="The formats that it must meet.")
    title: Text = Field("", description="What the rules call it.")
