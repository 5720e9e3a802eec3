"""The whole game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, PrivateAttr

from pnp import limits, resources
from pnp.art.choosing.setting import Setting, setting_of
from pnp.assets.icons import IconLibrary
from pnp.diagnostics import Diagnostic, KeyPath, Span, nearest_span
from pnp.model.base import SCALAR, Color, Count, FontSize, Free, Names, Settings, Text
from pnp.model.card import Card
from pnp.model.deck import Board, Deck, Tokens
from pnp.model.keywords import DeclaredKeyword, holds_rules
from pnp.model.looks import LandName, LookName, Palette, palette
from pnp.model.origin import NOWHERE, Origins, origin_at
from pnp.model.parts import Box, Die
from pnp.model.printing import Printing, Rulebook
from pnp.model.rules import Check, DeckList, Format
from pnp.model.strings import Strings
from pnp.model.table import DeclaredTable
from pnp.model.values import composed, slug
from pnp.storage.files import Files
from pnp.text.keywords import Glossary, Use, edited
from pnp.text.markup import mark_own_icons

FORMAT = 1
PILES = ("decks", "tokens", "boards")  # the sections of game.yaml whose entries have cards
COMPONENTS = (*PILES, "dice", "boxes", "lists", "tables")  # no two of their entries share a name


@dataclass(frozen=True)
class Players:
    min: int
    max: int
    open_ended: bool = False  # "2+": checks run for the smallest count only

    def __str__(self) -> str:
        if self.open_ended:
            return f"{self.min}+"
        return str(self.min) if self.min == self.max else f"{self.min}–{self.max}"

    def __iter__(self) -> Iterator[int]:
        return iter(range(self.min, self.max + 1))


def _players(value: object) -> Players:
    match = re.fullmatch(r"(\d{1,3})\s*(?:(?:-|–|—|to)\s*(\d{1,3})|(\+))?", str(value).strip())
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= limits.PLAYERS:
        raise ValueError(f'"{value}" is not a player count such as 3, 2-4 or 2+')
    return Players(int(match[1]), int(match[2] or match[1]), bool(match[3]))


def _file_alone(value: object) -> object:
    return {"file": value} if isinstance(value, str) else value


def _icon_alone(value: object) -> object:
    return value if isinstance(value, dict) else {"icon": value}


class IconAlias(Settings):
    icon: str | None = Field(
        None, description="A bundled icon or a file; by default, the icon of the same name."
    )
    color: Color | None = Field(None, description="Its colour, wherever it prints.")


AliasedIcon = Annotated[
    IconAlias, BeforeValidator(_icon_alone, json_schema_input_type=IconAlias | str)
]


class Theme(Settings):
    """The game's own colours and fonts. Each that is set takes the place of its look's."""

    color: Color = Field("#27405c", description="The main colour.")
    accent: Color = Field("#d9a441", description="The second colour.")
    font: str = Field("Fira Sans", description="The font for text.")
    title_font: str = Field("Fira Sans Condensed", description="The font for titles.")
    icon: str | None = Field(None, description="The game's emblem.")
    cover: str | None = Field(
        None, description="A picture for the box's front and the rulebook's cover."
    )
    scenery: LandName | None = Field(
        None, description="A look's landscape; by default, the title and blurb choose it."
    )
    colors: dict[str, Color] = Field(
        default_factory=dict, description="A colour for each type of card."
    )


@dataclass(frozen=True)
class GameOrigin:
    """Where a game was loaded from."""

    slug: str  # names the output: the folder's name, or a bare file's
    files: Files
    spans: Mapping[KeyPath, Span] = field(default_factory=dict)  # of the settings
    lang: str | None = None  # the translation that was applied
    source: Path = Path()  # its game.yaml, or the bare card file
    has_default_look: bool = False  # pnp chose its front, so `classic` may take over
    # About pictures and icons, so they hinder only the commands that print.
    print_questions: tuple[Diagnostic, ...] = ()
    glossary: Glossary = field(default_factory=Glossary)
    keyword_spans: Mapping[str, Span | None] = field(default_factory=dict)  # by their names
    # Words that were asked for and had no translation, by the key that `strings` lacks.
    lacking_strings: dict[str, str] = field(default_factory=dict, compare=False)


class Game(Settings):
    format: int = Field(FORMAT, description="The version of this file's format.")
    title: Text = Field("", description="The game's name; by default, its folder's.")
    subtitle: Text = Field("", description="A line under the title.")
    version: Text = Field("", description="Such as `0.3`.")
    author: Text = Field("", description="Who made it.")
    players: Annotated[Players, PlainValidator(_players), SCALAR] | None = Field(
        None, description="Such as `3`, `2-4` or `2+`."
    )
    time: Text = Field("", description="How long it takes to play.")
    blurb: Text = Field("", description="A sentence or two about it, for the back of its box.")
    language: str = Field("en", description="The language that it is written in.")
    translations: Names = Field(
        default_factory=list, description="Other languages, besides those that `@` keys name."
    )

    look: LookName | None = Field(
        None,
        description="The look of all that names no template; by default, the first that a deck "
        "names.",
    )
    art: Literal["none", "auto"] = Field(
        "none", description="The `art` of every deck that does not give its own."
    )
    theme: Theme = Field(
        default_factory=Theme, description="Colours, fonts and an emblem, in place of the look's."
    )
    icon_aliases: dict[str, AliasedIcon] = Field(
        default_factory=dict, alias="icons", description="Your own names for icons."
    )
    min_font_size: FontSize = Field(
        6, description="The size in points down to which text may shrink."
    )
    values: dict[str, Free] = Field(
        default_factory=dict, description="Anything that templates, checks and rules should know."
    )
    strings: dict[str, Text] = Field(
        default_factory=dict, description="Words for templates, which can be translated."
    )
    supplies: dict[str, Count] = Field(
        default_factory=dict, description="What players bring, such as `{d6: 9, pencil: 1}`."
    )
    keywords: dict[str, DeclaredKeyword] | str = Field(
        default_factory=dict,
        description="Words with reminders, or the file or table that holds them.",
    )
    tables: dict[str, DeclaredTable] = Field(
        default_factory=dict, description="Data to look up, by name."
    )

    decks: dict[str, Deck] = Field(default_factory=dict, description="The decks, by name.")
    tokens: dict[str, Tokens] = Field(
        default_factory=dict, description="The sets of tokens, by name."
    )
    boards: dict[str, Board] = Field(default_factory=dict, description="The boards, by name.")
    dice: dict[str, Die] = Field(default_factory=dict, description="The dice, by name.")
    boxes: dict[str, Box] = Field(default_factory=dict, description="The boxes, by name.")
    rulebook: (
        Annotated[Rulebook, BeforeValidator(_file_alone, json_schema_input_type=Rulebook | str)]
        | None
    ) = Field(None, description="A Markdown file, or the rulebook's settings.")

    checks: list[Check] = Field(default_factory=list, description="Rules that the cards must keep.")
    formats: dict[str, Format] = Field(
        default_factory=dict, description="Rules for deck lists, by name."
    )
    lists: dict[str, DeckList] = Field(
        default_factory=dict, description="Constructed decks, by name."
    )
    printing: Printing = Field(
        default_factory=Printing, alias="print", description="How the sheets are laid out."
    )

    _origin: GameOrigin = PrivateAttr()

    @property
    def origin(self) -> GameOrigin:
        return self._origin

    @property
    def files(self) -> Files:
        return self._origin.files

    @property
    def palette(self) -> Palette:
        """That of its look, under the theme."""
        others = {"colors", "cover", "scenery"}
        chosen = self.theme.model_dump(exclude_unset=True, exclude_none=True, exclude=others)
        setting = self.setting
        return palette(self._look_name, chosen, setting.land, setting.hour, setting.season)

    @property
    def setting(self) -> Setting:
        chosen = self.theme.scenery or ""
        return setting_of(self.title, self.subtitle, self.blurb, self._look_name, chosen)

    @property
    def _look_name(self) -> str:
        """Its `look`, or else the first look that a deck names."""
        sides = (side for deck in self.decks.values() for side in (deck.front, deck.back))
        return self.look or next((side for side in sides if side in resources.look_names()), "")

    @property
    def icons(self) -> dict[str, str]:
        """Each alias, with the bundled icon or the file that it stands for."""
        return {name: alias.icon or name for name, alias in self.icon_aliases.items()}

    @property
    def icon_colors(self) -> dict[str, str]:
        return {name: alias.color for name, alias in self.icon_aliases.items() if alias.color}

    @property
    def words(self) -> Strings:
        """Every word of pnp's own that a player reads comes from `words.get(key, english)`."""
        return Strings(self.strings, self.language, self._origin.lacking_strings)

    @property
    def glossary(self) -> Glossary:
        return self._origin.glossary

    @property
    def piles(self) -> dict[str, Deck]:
        """Everything that has cards: decks, tokens and boards. Their names never clash."""
        return {**self.decks, **self.tokens, **self.boards}

    @property
    def card_types(self) -> set[str]:
        """Every card's type, also under a heading such as `Card Type` that its front takes."""
        types: set[str] = set()
        for deck in self.piles.values():
            for key in ("type", *(own for own, name in deck.usual_names.items() if name == "type")):
                types.update(str(card.fields.get(key, "")) for card in deck.cards)
        return types - {""}

    @property
    def piles_and_tables(self) -> dict[str, Deck]:
        """All that is read as a deck is. A table's rows stand as its cards."""
        return self.piles | {name: table.deck for name, table in self.tables.items()}

    def with_origin(self, origin: GameOrigin) -> Self:
        game = self.model_copy()
        game._origin = origin
        return game

    def with_private(self) -> Self:
        """The game as its designer sees it: for checks, lists and stats, and never for a print."""
        piles = {
            section: {name: deck.with_private() for name, deck in getattr(self, section).items()}
            for section in PILES
        }
        return self.model_copy(update=piles)

    def span(self, *path: str | int) -> Span | None:
        """Where a setting was written, by the keys that lead to it in game.yaml."""
        return nearest_span(self._origin.spans, path)

    def card_text(
        self,
        text: str,
        field: KeyPath | None = None,
        component: str = "",
        *,
        reminders: bool = True,
    ) -> str:
        """The text of a card's field, ready for `pnp.text.markup`: with its keywords and icons.

        Text that no field gave has only the keywords that are marked, and raises Problem for an
        unknown one. Reminders are added only for a `component` that takes them.
        """
        origins = ((0, NOWHERE.of_field(field)),)
        return self.card_passages(text, origins, component, reminders=reminders)[0]

    def card_passages(
        self, text: str, origins: Origins, component: str, *, reminders: bool = True
    ) -> tuple[str, Origins]:
        """As `card_text`, for a text of several origins, which move with their words."""
        if not (glossary := self.glossary) and "\\[[" not in text:
            return self.with_icons(text), origins
        deck, uses = self.piles.get(component), list(self.keyword_uses(text, origins, component))
        edits = glossary.edits(text, uses, reminders=bool(reminders and deck and deck.reminders))
        text, moved = edited(text, edits)
        return self.with_icons(text), tuple((moved(start), one) for start, one in origins)

    def keyword_uses(self, text: str, origins: Origins, component: str) -> Iterator[Use]:
        """Those that are marked, or stand in a field where keywords are sought."""
        deck = self.piles.get(component)
        seeks = deck.seeks_keywords_in if deck else holds_rules
        for use in self.glossary.uses(text):
            field = origin_at(origins, use.start).field
            if use.term is None and not field:  # a field's is reported by the data checks
                raise self.glossary.unknown(use)
            if use.marked or (field and seeks(field)):
                yield use

    def with_icons(self, text: str) -> str:
        """The text, at its own length, ready for `pnp.text.markup` to find this game's icons."""
        return mark_own_icons(text, lambda name: IconLibrary(self.files, self.icons).has_own(name))

    def section_of(self, component: str) -> str:
        """The key of game.yaml under which a component stands."""
        return next((key for key in COMPONENTS if component in getattr(self, key)), component)

    def die_faces(self, name: str) -> list[Card]:
        """A die's faces as cards: a number is a `value`, any other single value a `text`."""
        cards, faces = [], self.dice[name].faces
        keys = (key for face in faces if isinstance(face, dict) for key in face)
        blanks = dict.fromkeys(("value", "text", *keys), "")
        for index, face in enumerate(faces):
            key = "value" if isinstance(face, int | float) else "text"
            fields = blanks | (face if isinstance(face, dict) else {key: face})
            span = self.span("dice", name, "faces", index)
            cards.append(Card(f"face-{index + 1}", fields, span=span))
        return cards

    def find_card(self, reference: str, *piles: str) -> tuple[str, Card] | None:
        """The card with this id, or else this name, and the pile that holds it."""
        every = self.piles
        cards = [(pile, card) for pile in piles if pile in every for card in every[pile].cards]
        by_id = (found for found in cards if found[1].id == reference)
        by_name = (found for found in cards if found[1].name == composed(reference))
        # A translated card keeps the id that was made from its original name.
        made = slug(reference) if self._origin.lang else None
        by_original = (found for found in cards if found[1].id == made)
        return next(by_id, None) or next(by_name, None) or next(by_original, None)

    def listed_cards(self, name: str) -> list[tuple[str, Card]]:
        """A deck list's cards with the list's own copies. Unknown ones are for the checks."""
        listed = self.lists[name]
        return [
            (found[0], replace(found[1], copies=copies))
            for reference, copies in listed.cards.items()
            if (found := self.find_card(reference, *listed.pool))
        ]
