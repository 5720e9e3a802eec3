"""Decks, and the tokens and boards that are described the same way."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, field_validator

from pnp.diagnostics import KeyPath
from pnp.model.base import SCALAR, Copies, Count, Length, Names, Settings, Text
from pnp.model.card import Card
from pnp.model.keywords import holds_rules
from pnp.model.picture_face import IMAGE, picture_field
from pnp.model.reading import Reading
from pnp.model.roles import FLASHCARD, Roles, Use
from pnp.model.shaped import Shaped
from pnp.model.values import is_blank


def _type_alone(value: object) -> object:
    return {"type": value or "text"} if isinstance(value, str) else value


def _code_alone(value: object) -> object:
    return {"code": value} if isinstance(value, str) else value


class FieldRule(Settings):
    """A declared field. `min` and `max` bound a number, or the length of a text or list."""

    type: Literal["text", "integer", "number", "boolean", "list", "record", "file"] | None = Field(
        None,
        description="The kind of value. A `record` has fields of its own, and a `file` must exist.",
    )
    required: bool = Field(True, description="It may not be blank.")
    min: float | None = Field(
        None, description="The least number, or the shortest length of a list or `text`."
    )
    max: float | None = Field(None, description="The greatest, or the longest.")
    one_of: list[Text] | None = Field(None, description="The values that are allowed.")
    pattern: str | None = Field(
        None, description='A regular expression that all of it must fit, such as `"[A-Z][0-9]+"`.'
    )
    unique: bool = Field(False, description="No other card has it, in any letter case.")
    refers_to: Names | None = Field(
        None, description="It names a card, row or face of these components or tables."
    )
    items: DeclaredField | None = Field(None, description="Rules for a list's items.")
    fields: dict[str, DeclaredField] | None = Field(
        None, description="Rules for a record's fields."
    )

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

    code: str = Field(description="The code of the message to silence.")
    cards: Names | None = Field(None, description="Only for these cards, by name or id.")


Ignored = Annotated[Ignore, BeforeValidator(_code_alone, json_schema_input_type=Ignore | str)]


class Deck(Shaped, Reading):
    generate: dict[str, Any] | list[dict[str, Any]] | None = Field(
        None, description="A rule that makes cards."
    )
    title: Text = Field("", description="What the rules and margins call it; by default, its key.")

    quantity: Text | None = Field(None, description="The column that holds the number of copies.")
    copies: Copies = Field(1, description="The copies of each card that does not say.")
    hidden_rows: Literal["skip", "print"] | None = Field(
        None, description="What becomes of hidden rows; by default, pnp asks."
    )
    private: Names = Field(
        default_factory=list, description="Columns that no print or export sees."
    )
    computed: dict[str, Text] = Field(
        default_factory=dict, description="New columns, each with its formula."
    )

    bleed: Annotated[Length, Field(le=25)] = Field(
        3.175, description="How far art runs beyond the cut."
    )
    extend_bleed: bool | Literal["front", "back"] = Field(
        False, description="Makes the bleed from the art's edges: `true`, `front` or `back`."
    )
    safe: Length = Field(3, description="How far text must keep from the cut.")
    corner_radius: Length = Field(3, description="How round the corners are.")
    front: str = Field(
        "classic",
        description="A look, template or picture; by default the game's look, or else `classic`.",
    )
    back: str | None = Field(
        None, description="The same for the back; by default the game's look, or else `none`."
    )
    art: Literal["none", "auto"] = Field(
        "none", description="With `auto`, a card with no picture gets a stand-in."
    )
    spoilers: bool | None = Field(
        None, description="Keeps its cards off boxes and rules unless asked; by default, guessed."
    )
    image_bleed: Annotated[Length, Field(le=25)] | None = Field(
        None,
        description="The bleed that finished pictures have; by default, told from their shape.",
    )
    overflow: Literal["error", "back"] = Field(
        "error", description="With `back`, text that is too long goes on over the card."
    )
    overflow_back: str = Field("plain", description="The template for that side.")

    keyword_fields: Names | None = Field(
        None,
        description="Where keywords are found; by default, in all but names, types, costs, labels"
        " and flavour.",
    )
    reminders: bool = Field(True, description="Keywords bring their reminders.")
    untranslated: Names = Field(
        default_factory=list, description="Fields that need no translation."
    )

    count: Count | None = Field(None, description="How many copies there must be in all.")
    fields: dict[str, DeclaredField] = Field(
        default_factory=dict, description="Rules for what each field may hold."
    )
    ignore: list[Ignored] = Field(default_factory=list, description="Messages to silence.")

    _cards: tuple[Card, ...] = PrivateAttr(())
    _roles: Roles = PrivateAttr(Roles())
    _stand_ins: Mapping[str, str] = PrivateAttr({})  # a card's id -> an icon
    _people: Mapping[str, str] = PrivateAttr({})  # a card's id -> a layout's `person`
    _coats: Mapping[str, str] = PrivateAttr({})  # a card's id -> a layout's `coat`
    _spoilers: frozenset[str] = PrivateAttr(frozenset())  # cards' ids

    @property
    def cards(self) -> tuple[Card, ...]:
        """Each distinct card once, in the file's order; those with no copies too."""
        return self._cards

    @property
    def roles(self) -> Roles:
        return self._roles

    @property
    def usual_names(self) -> Mapping[str, str]:
        """What the front calls each field that it knows by another name: `text` for `effect`."""
        return self._roles.front.names

    @property
    def labels(self) -> Mapping[str, str]:
        """What to call each field whose name has lost something: `At end` for `atend`."""
        return self._roles.labels

    def use_of(self, field: str) -> Use:
        """What a field of the cards is for, by its own name or the front's."""
        return self._roles.uses.get(field, "id" if field == "id" else "prints")

    def with_cards(self, cards: Iterable[Card], roles: Roles | None = None) -> Self:
        deck = self.model_copy()
        deck._cards, deck._roles = tuple(cards), roles or Roles()
        return deck

    def with_private(self) -> Self:
        deck = self.model_copy()
        deck._cards = tuple(card.with_private() for card in self._cards)
        return deck

    def with_stand_ins(
        self, icons: Mapping[str, str], people: Mapping[str, str], coats: Mapping[str, str]
    ) -> Self:
        deck = self.model_copy()
        deck._stand_ins, deck._people, deck._coats = icons, people, coats
        return deck

    def with_spoilers(self, cards: Iterable[Card]) -> Self:
        deck = self.model_copy()
        deck._spoilers = frozenset(card.id for card in cards)
        return deck

    def is_spoiler(self, card: Card) -> bool:
        return card.id in self._spoilers

    def may_show(self, card: Card) -> bool:
        """Whether pnp may picture its front unasked. Words with no picture may be a secret."""
        fields = self.for_front(card).fields
        has_art = not all(is_blank(fields.get(key)) for key in ("image", "icon"))
        is_safe = has_art or self.front == IMAGE or self.spoilers is False
        return is_safe and not self.is_spoiler(card)

    def person_of(self, card: Card | str) -> str:
        """The words for the person who stands in for a card, or for one's id; or a blank."""
        return self._people.get(card if isinstance(card, str) else card.id, "")

    def coat_of(self, card: Card | str) -> str:
        """What its name does to a card's stand-in. An icon that the designer chose has none."""
        return self._coats.get(card if isinstance(card, str) else card.id, "")

    def back_of(self, card: Card) -> str | None:
        """A card may have a back of its own: an answer, say, or a picture."""
        if self.has_own_back(card):
            return self._roles.back_template
        own = picture_field(card.fields, "back") if self.front == IMAGE else None
        return IMAGE if own and card.fields[own] != "" else self.back

    def seeks_keywords_in(self, field: KeyPath) -> bool:
        if self.keyword_fields is None:
            return holds_rules(field)
        keys = [key for key in field if isinstance(key, str)]
        named = {*self.keyword_fields, *(self.usual_names.get(key) for key in self.keyword_fields)}
        return not named.isdisjoint((*keys, ".".join(keys)))

    def for_front(self, card: Card) -> Card:
        """The card as its front sees it: `effect` may be `text`, and `icon` a stand-in."""
        card = self._roles.front.of(card)
        if self.art == "none":
            return card
        icon = self._stand_ins.get(card.id) or card.fields.get("icon", "")
        return replace(card, fields={**card.fields, "icon": icon})

    def for_back(self, card: Card) -> Card:
        """The card as its back sees it: in one made of its own fields, `answer` is `back_text`."""
        if self.back == FLASHCARD or self.has_own_back(card):
            return self._roles.back.of(card)
        if self.back != self.front or "." not in self.front or not self.usual_names:
            return card
        # A file that draws both sides knows `Card Type` as `type` on both.
        seen = self._roles.front.of(card)
        return replace(
            card, fields={**seen.fields, **card.fields}, spans={**seen.spans, **card.spans}
        )

    def has_own_back(self, card: Card) -> bool:
        return any(card.fields.get(field, "") != "" for field in self._roles.on_back)


class Tokens(Deck):
    """With no `cards`, there is one kind of token, named after the key."""

    size: Annotated[tuple[float, ...], SCALAR] = Field(
        "20 mm",
        validate_default=True,
        description="Two lengths, or one for a triangle, hexagon, circle or dial.",
    )
    bleed: Annotated[Length, Field(le=25)] = Field(
        1.5, description="How far art runs beyond the cut."
    )
    safe: Length = Field(1, description="How far text must keep from the cut.")
    corner_radius: Length = Field(0, description="How round the corners are.")
    front: str = Field("token", description="The template or picture for the front.")
    reminders: bool = Field(False, description="Keywords bring their reminders.")


class Board(Deck):
    """A board, mat, track or score sheet. With no `cards`, there is one, named after the key."""

    size: Annotated[tuple[float, ...], SCALAR] = Field(
        description="Its width and height, such as `400 x 300 mm`."
    )
    corner_radius: Length = Field(0, description="How round the corners are.")
    front: str = Field(description="The template or picture for the front.")
