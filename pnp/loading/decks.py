"""Gives decks their cards, and tables their rows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pnp.diagnostics import Diagnostic, GameError, Problem, Report, Span
from pnp.loading.cardfile import read_card_file
from pnp.loading.cards import make_cards
from pnp.loading.columns import Columns, describe_columns, plan_columns
from pnp.loading.generating import COPIES, Surroundings, generated_records
from pnp.loading.guesses import Guesser
from pnp.loading.headings import field_name
from pnp.loading.misspelt import report_misspelt
from pnp.loading.picture_decks import describe_pictures, report_missing_backs, with_picture_front
from pnp.loading.pictures import folder_records, report_unprinted_text
from pnp.loading.readers.pictures import Folder, read_folder
from pnp.loading.records import CardFile, tree_records
from pnp.loading.settings import GameFile
from pnp.loading.source import title_from_file_name
from pnp.loading.translations import Translation, split_key
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE
from pnp.model.roles import Roles, View
from pnp.model.table import Table
from pnp.model.values import slug
from pnp.scope.pile import viewed
from pnp.scope.tables import table_views


@dataclass
class Filler:
    game: Game
    settings: GameFile
    translation: Translation
    report: Report
    bare: bool = False  # the game is a card file given alone

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {name: self.table(name) for name in self.game.tables}

    def table(self, name: str) -> Table:
        return self._table(name, self.game.tables[name], self.game.span("tables", name, "rows"))

    def keyword_rows(self, file: str) -> tuple[Card, ...]:
        table = Table.model_validate({"rows": file})
        return self._table("keywords", table, self.game.span("keywords")).deck.cards

    def _table(self, name: str, table: Table, span: Span | None) -> Table:
        found = Report()
        rows = table.deck.with_cards(())
        with found.catching(span):
            rows = self._listed("tables", name, rows, found)
        self.report.extend(replace(one, component=name) for one in found)
        return table.with_rows(rows)

    def deck(self, section: str, name: str) -> Deck:
        deck: Deck = getattr(self.game, section)[name].with_cards(())
        span = self.game.span(section, name, "cards")
        if deck.cards_from is None and not deck.generate and section != "decks":
            title = deck.title or title_from_file_name(name)
            fields = dict.fromkeys(("name", *deck.fields), "") | {"name": title}
            return deck.with_cards([Card(slug(name) or "card", fields, deck.copies, span)])
        found = Report()
        if deck.cards_from is not None or not deck.generate:
            with found.catching(span):
                deck, folder = self._with_folder(deck, found)
                deck = self._listed(section, name, deck, found, folder)
                report_missing_backs(deck, found)
        if deck.generate:
            with found.catching(self.game.span(section, name, "generate")):
                deck = self._with_generated(section, name, deck, found)
        self.report.extend(replace(one, component=name) for one in found)
        # Cards may have been lost to an error, and their count would only repeat it.
        lost = found.has_errors or not deck.cards
        return deck.model_copy(update={"count": None}) if lost else deck

    def _with_folder(self, deck: Deck, report: Report) -> tuple[Deck, Folder | None]:
        """For a folder of pictures: what it holds, and the deck with its front and its back."""
        if not isinstance(deck.cards_from, str) or not self.game.files.is_folder(deck.cards_from):
            return deck, None
        folder = read_folder(deck.cards_from, self.game.files, report)
        front = deck.front if "front" in deck.model_fields_set else IMAGE
        own = {"front": front, "back": deck.back or folder.common_back}
        return deck.model_copy(update=own), folder

    def _listed(
        self, section: str, name: str, deck: Deck, report: Report, folder: Folder | None = None
    ) -> Deck:
        """The deck with the cards of its file, its folder or its list."""
        game, is_table = self.game, section == "tables"
        if folder:
            file = folder_records(folder, deck, game.files, report)
        else:
            file = self._card_file(section, name, deck, report)
        if not file or not file.records:
            lost_its_cards = not deck.cards_from and (section, name) in self.settings.damaged
            if file and not (report.has_errors or lost_its_cards):
                raise _no_cards(name, deck, file, is_table=is_table)
            return deck
        places = {key: game.span(section, name, key) for key in ("columns", "quantity")}
        guesser = None if is_table else Guesser(deck, game.files, game.icons, report)
        columns = plan_columns(file, deck, self.bare, places, guesser, report)
        named_by = columns.first if is_table else ""
        if is_table and not named_by:
            raise Problem("no-cards", f'"{name}" has no columns', "Give each row some fields.")
        cards = make_cards(name, deck, file, columns, self.translation, report, named_by)
        if not is_table:
            deck = with_picture_front(deck, cards, game.files, report)
        if not file.is_table and not is_table:
            report_misspelt(file, columns, deck, report)
        if self.bare or file.guessed:
            reading = "; ".join(file.reading)
            if deck.front == IMAGE:
                reading = describe_pictures(file, columns, cards[0])
            elif not is_table:
                reading = describe_columns(file, columns, deck, game.files)
            if folder and self.bare and deck.front == IMAGE:
                report_unprinted_text(folder, file, report)
            place = folder.name if folder else file.records[0].span.file
            report.note("columns-read", reading, Span(place), file.hint if self.bare else "")
        return deck.with_cards(cards, Roles(View(columns.usual), labels=columns.labels))

    def _card_file(self, section: str, name: str, deck: Deck, report: Report) -> CardFile | None:
        files = self.game.files
        if not isinstance(deck.cards_from, str):
            inline = self.settings.inline.get((section, name))
            return tree_records(inline, deck, report) if inline else CardFile([], {})
        if deck.source and not files.find(deck.cards_from):
            message = f'"{deck.cards_from}" has not been fetched from its source yet'
            raise Problem("missing-file", message, "`pnp pull GAME` fetches it.")
        file = read_card_file(deck.cards_from, deck, files, report)
        if notice := files.notices.get(deck.cards_from):
            report.add(replace(notice, span=self.game.span(section, name, "cards")))
        return file

    def _with_generated(self, section: str, name: str, loaded: Deck, report: Report) -> Deck:
        """With its listed cards and its rule's, in the order of their keys in game.yaml."""
        listed, usual = list(loaded.cards), loaded.usual_names
        game, rule = self.game, self.settings.inline.get((section, name, "generate"))
        if rule is None or any(not table.deck.cards for table in self.tables.values()):
            return loaded  # what is missing has been reported
        deck = getattr(game, section)[name].model_copy(update={"markup": "pnp", "quantity": COPIES})
        try:
            file = generated_records(rule, deck, self._surroundings, report)
        except GameError as error:
            report.extend(error.diagnostics)
            return loaded
        columns = Columns(quantity=COPIES)
        for key in (key for key in file.keys if key != COPIES):
            field = _as_listed(key, loaded)
            is_taken = field in file.keys or field in columns.sources
            columns.sources[key if is_taken else field] = key
        if not listed:
            guesser = Guesser(deck, game.files, game.icons, report)
            usual = guesser.usual_names(file, columns.sources, set(deck.fields), COPIES)
        made = make_cards(name, deck, file, columns, self.translation, report)
        made = [replace(card, fields=_without_id(card.fields)) for card in made]
        if clashes := _clashes(made, listed):
            report.extend(clashes)
            return loaded
        keys = [path[2] for path in game.origin.spans if path[:2] == (section, name) and path[2:]]
        rule_first = "cards" not in keys[: keys.index("generate")]
        cards = _with_same_fields(made + listed if rule_first else listed + made)
        return loaded.with_cards(
            cards, Roles(View(usual), labels={**columns.labels, **loaded.labels})
        )

    @cached_property
    def _surroundings(self) -> Surroundings:
        tables = self.tables
        if self.translation.lang:
            tables = Filler(self.game, self.settings, Translation(None), Report()).tables
        return Surroundings(tables, self._names(tables), self._names(self.tables))

    def _names(self, tables: Mapping[str, Table]) -> dict[str, Any]:
        names: dict[str, Any] = {"strings": dict(self.game.strings)}
        names["values"] = viewed(self.game.values, names)
        names["tables"] = table_views(tables, names)
        return names


def _as_listed(key: str, deck: Deck) -> str:
    """The listed cards' field for a rule's key: `suit` for `Suit`, or their `effect` for `text`."""
    name, lang = split_key(key)
    fields = deck.cards[0].fields if deck.cards else {}
    known = {front: field for field, front in deck.usual_names.items()}
    known |= {field_name(field): field for field in fields}
    name = name if name in fields else known.get(field_name(name), name)
    return f"{name}@{lang}" if lang else name


def _without_id(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key != "id"}


def _clashes(made: list[Card], listed: list[Card]) -> list[Diagnostic]:
    taken = {card.id: card for card in listed}
    hint = "Give the listed card an `id`, or leave this one out of the rule with `where`."
    return [
        Diagnostic(
            "error",
            "duplicate-id",
            f'this rule makes "{card.id}", which is also listed at {taken[card.id].span}',
            card.span,
            hint,
        )
        for card in made
        if card.id in taken
    ]


def _with_same_fields(cards: list[Card]) -> list[Card]:
    """A field is blank on a card as soon as another has it."""
    blanks = dict.fromkeys((key for card in cards for key in card.fields if key != "id"), "")
    return [replace(card, fields={**blanks, **card.fields}) for card in cards]


def _no_cards(name: str, deck: Deck, file: CardFile, *, is_table: bool) -> Problem:
    key, source = ("rows", "file") if is_table else ("cards", "card file")
    if not isinstance(deck.cards_from, str):
        hint = f"`{key}:` names a {source}, or is followed by a list of {key}."
        return Problem("no-cards", f'"{name}" has no {key}', hint)
    hint = "" if is_table else "Each row under the headings is a card. "
    hint += f"It was read so: {'; '.join(file.reading)}."
    return Problem("no-cards", f'"{deck.cards_from}" holds no {key}', hint if file.keys else "")
