"""A column as inference weighs it, and what the deck's designs ask of it."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from pnp import resources
from pnp.diagnostics import Choice, Span
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.values import has_words, is_number, is_sentence, length, mostly, text_of
from pnp.loading.plan import DeckPlan
from pnp.loading.records import RawCard
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import is_picture
from pnp.model.roles import FLASHCARD

if TYPE_CHECKING:
    from pnp.designs.needs import Needs

# A column with no role is a field under its own name, which a look prints with its label.
Role = Literal[
    "", "name", "cost", "type", "image", "icon", "text", "flavor", "color", "badge", "line",
    "back_name", "back_text", "back_image", "back", "copies", "size", "framing", "id", "private",
]  # fmt: skip
BACK_ROLES: tuple[Role, ...] = ("back_name", "back_text", "back_image", "back")
PICTURE_ROLES: tuple[Role, ...] = ("image", "icon", "badge", "back_image")

BY_HEADING = "its heading says so"

_SAMPLE = 60  # values
_TEMPLATES = (".html", ".htm", ".yaml", ".yml", ".svg", ".j2", ".jinja")


@dataclass(eq=False)
class Column:
    """A column of a table, or a key of the cards of a YAML or JSON file."""

    field: str  # what templates call it
    key: str  # in the records: its heading, with the column's letter if that heading is repeated
    heading: str  # as typed
    span: Span
    cards: list[RawCard]
    is_hidden: bool = False
    is_fixed: bool = False  # `columns` or `fields` names it, so it is what its field's name says
    is_labelled: bool = True  # by its heading, and not by the name that `columns` gives it
    meaning: str = ""  # what its heading is taken to say, such as `Name` for `Name EN`
    repeats: Column | None = None  # an earlier one with the same heading
    role: Role = ""
    reason: str = ""
    is_stated: bool = False
    is_asked: bool = False
    # Each value that a design is given in another form: `orc` as `art/orc.png`.
    shown_as: dict[str, str] = dataclasses.field(default_factory=dict)

    def take(self, role: Role, reason: str, *, stated: bool = False) -> None:
        self.role, self.reason, self.is_stated = role, reason, stated

    def weigh_only(self, records: list[RawCard]) -> None:
        """Inference is to judge it by these cards alone."""
        self._forget()
        self.records = records

    def rewrite(self, change: Callable[[Any, RawCard], Any]) -> None:
        """Changes each filled cell."""
        for card in self.cards:
            if value := card.values.get(self.key):
                card.values[self.key] = change(value, card)
        self._forget()

    def _forget(self) -> None:
        """Drops what was worked out from the values."""
        for name in ("values", "distinct", "sample", "is_numeric", "is_worded", "is_prose"):
            vars(self).pop(name, None)

    @cached_property
    def records(self) -> list[RawCard]:
        """The cards by which it is judged."""
        return self.cards

    @property
    def filled(self) -> int:
        if self.records is self.cards:
            return len(self.values)
        return sum(1 for card in self.cards if card.values.get(self.key))

    @property
    def is_free(self) -> bool:
        """Whether inference may still give it a role."""
        return not (self.role or self.is_fixed or self.is_asked)

    @property
    def term(self) -> str:
        return vocab.term(self.meaning or self.heading)

    @property
    def words(self) -> tuple[str, ...]:
        return vocab.telling_words(self.meaning or self.heading)

    @cached_property
    def values(self) -> list[str]:
        """Those that are filled."""
        key = self.key
        filled = [value for one in self.records if (value := one.values.get(key))]
        return [value if type(value) is str else text_of(value) for value in filled]

    @cached_property
    def distinct(self) -> list[str]:
        return list(dict.fromkeys(self.values))

    @cached_property
    def sample(self) -> list[str]:
        return self.distinct[:: len(self.distinct) // _SAMPLE + 1]

    @property
    def share(self) -> float:
        """Of the cards, those that fill it."""
        return len(self.values) / max(len(self.records), 1)

    @property
    def is_varied(self) -> bool:
        return len(self.distinct) > len(self.values) * 0.7

    @property
    def first(self) -> Any:
        """Its first value as it was read, which in YAML or JSON may be a list or a mapping."""
        return next(filter(None, (one.values.get(self.key) for one in self.records)), "")

    @property
    def holds_records(self) -> bool:
        """Whether it holds lists of mappings or of sentences, which need a line each."""
        items = self.first if isinstance(self.first, list) else []
        return any(not isinstance(one, str) or is_sentence(one) for one in items)

    @cached_property
    def is_numeric(self) -> bool:
        return mostly(is_number, self.sample)

    @cached_property
    def is_worded(self) -> bool:
        return mostly(has_words, self.sample)

    @cached_property
    def is_prose(self) -> bool:
        return mostly(is_sentence, self.sample, 0.4)

    @cached_property
    def mean_length(self) -> float:
        return sum(map(length, self.sample)) / max(len(self.sample), 1)

    def span_of(self, value: str) -> Span:
        """Of the first cell that has this value."""
        holders = (one for one in self.records if text_of(one.values.get(self.key, "")) == value)
        return next((one.span_of(self.key) for one in holders), self.span)

    def ask(
        self, part: DeckPlan, code: str, message: str, *choices: Choice, at: Span | None = None
    ) -> None:
        """Asks about it, at its heading or `at` a cell. Inference then leaves it alone."""
        part.ask(code, message, at or self.span, *choices)
        self.is_asked = True

    def as_printed(self, label: str = "Print it with its label") -> Choice:
        is_role = self.field in vocab.USUAL or self.field.startswith(("back_", "color"))
        return Choice(label, {"columns": {f"{'its_' * is_role}{self.field}": self.key}})

    def as_private(self, label: str = "Keep it off the cards") -> Choice:
        return Choice(label, {"private": [self.key]})


def vacant(columns: list[Column], role: Role) -> list[Column]:
    """The free columns, unless one has this role already."""
    is_taken = any(one.role == role for one in columns)
    return [] if is_taken else [one for one in columns if one.is_free]


class Designs:
    """A deck's front and back. A template is parsed only when something must be known of it."""

    def __init__(self, deck: Deck, game: Game) -> None:
        self._deck, self._game = deck, game

    @cached_property
    def is_usual(self) -> bool:
        """Whether the front takes the usual fields by any heading, and prints all the others."""
        front = self._deck.front
        if "." not in front:
            return prints_any_field(front)
        from pnp.designs.needs import takes_usual_fields

        return takes_usual_fields(front, self._game.files)

    @cached_property
    def are_all_bundled(self) -> bool:
        """Whether the game has no template or rulebook of its own, which might name any column."""
        game = self._game
        names = [side for deck in game.piles.values() for side in (deck.front, deck.back or "")]
        names += [part.template for parts in (game.dice, game.boxes) for part in parts.values()]
        return not game.rulebook and not any(name.lower().endswith(_TEMPLATES) for name in names)

    @property
    def makes_backs(self) -> bool:
        """Whether a card's own words or picture for its back take the place of the deck's back."""
        back = self._deck.back or "none"
        return back in ("none", "back") or prints_any_field(back) or is_picture(back)

    def front_names(self, field: str) -> bool:
        return field in self._front.fields

    def back_names(self, field: str) -> bool:
        return field in self._back.fields

    def names(self, field: str) -> bool:
        """Whether a template asks for this field by its name."""
        field = field.partition(".")[0]
        is_searched = field in (self._deck.keyword_fields or ())
        return is_searched or self.front_names(field) or self.back_names(field)

    def may_print(self, field: str) -> bool:
        return self.is_usual or self.names(field) or self._front.any_field or self._back.any_field

    @property
    def back_reads_any(self) -> bool:
        return self._back.any_field and not self._back.usual

    @cached_property
    def _front(self) -> Needs | _NoNeeds:
        return self._needs(self._deck.front)

    @cached_property
    def _back(self) -> Needs | _NoNeeds:
        return self._needs(self._deck.back or "")

    def _needs(self, name: str) -> Needs | _NoNeeds:
        if name in ("", "none") or prints_any_field(name):
            return _NoNeeds()
        from pnp.designs.needs import needs_of

        return needs_of(name, self._game.files)


class _NoNeeds:
    """Stands for `Needs()`, whose module is slow to import."""

    fields: frozenset[str] = frozenset()
    any_field = usual = False


def prints_any_field(template: str) -> bool:
    return template in ("classic", "tile", FLASHCARD, *resources.look_names())
