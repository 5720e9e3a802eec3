"""Gives decks their cards, and tables their rows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pnp.diagnostics import Diagnostic, GameError, Hint, Problem, Report, Span
from pnp.loading.cardfile import CardFiles
from pnp.loading.cards import make_cards
from pnp.loading.columns import fields_of, named_columns
from pnp.loading.headings import field_name
from pnp.loading.infer.column import Column, Designs
from pnp.loading.infer.files import ask_of_other_decks
from pnp.loading.infer.pictures import PictureFinder
from pnp.loading.infer.reshaping import spread_sides
from pnp.loading.infer.trees import report_misspelt, tree_records
from pnp.loading.infer.uses import find_generated_uses, find_uses, record_uses
from pnp.loading.infer.views import as_lone_fields, icons_of, roles_of, suits_flashcard
from pnp.loading.looks import layouts_can_set
from pnp.loading.picture_decks import (
    folder_records,
    report_missing_backs,
    report_unprinted_text,
    with_picture_front,
)
from pnp.loading.plan import DeckPlan, Plan
from pnp.loading.readers.folder import Folder, read_folder
from pnp.loading.records import CardFile
from pnp.loading.settings import GameFile
from pnp.loading.source import title_from_file_name
from pnp.loading.translations import Translation, split_key
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game, IconAlias
from pnp.model.picture_face import IMAGE
from pnp.model.roles import FLASHCARD, Roles
from pnp.model.table import Table
from pnp.model.values import slug

if TYPE_CHECKING:
    from pnp.loading.generating import RuleScope


@dataclass
class DeckLoader:
    """Reads each deck and table of one game. Faults go into the report, under its name."""

    game: Game
    settings: GameFile
    translation: Translation
    report: Report
    plan: Plan
    sources: CardFiles
    icons: dict[str, IconAlias] = field(default_factory=dict)  # that cards name by their files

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
        span, found = self.game.span(section, name, "cards"), Report()
        if deck.cards_from is None and not deck.generate and section != "decks":
            title = deck.title or title_from_file_name(name)
            fields = dict.fromkeys(("name", *deck.fields), "") | {"name": title}
            deck = deck.with_cards([Card(slug(name) or "card", fields, deck.copies, span)])
        elif deck.cards_from is not None or not deck.generate:
            with found.catching(span):
                deck, folder = self._with_folder(deck, found)
                deck = self._listed(section, name, deck, found, folder)
                report_missing_backs(deck, found)
        if deck.generate:
            with found.catching(self.game.span(section, name, "generate")):
                deck = self._with_generated(section, name, deck, found)
        if deck.computed and deck.cards:
            deck = self._with_computed(section, name, deck, found)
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
        part = DeckPlan(name, deck, self.plan, report, is_table=section == "tables")
        designs = Designs(deck, self.game)
        if folder:
            file = folder_records(folder, part, self.sources)
        else:
            file = self._card_file(section, part, designs)
        if not file or not file.records:
            lost_its_cards = not deck.cards_from and (section, name) in self.settings.damaged
            if file and not (report.has_errors or lost_its_cards):
                raise _no_cards(name, deck, file, is_table=part.is_table)
            return deck
        deck = self._with_cards_of(section, file, part, designs)
        if folder and self.plan.is_bare and deck.front == IMAGE:
            report_unprinted_text(folder, file, report)
        return deck

    def _with_cards_of(
        self, section: str, file: CardFile, part: DeckPlan, designs: Designs
    ) -> Deck:
        game, name, deck, report = self.game, part.name, part.deck, part.report
        finder = PictureFinder(game, deck.cards_from if isinstance(deck.cards_from, str) else "")
        places = {key: game.span(section, name, key) for key in ("columns", "quantity")}
        if not file.is_table and not part.is_table:
            spread_sides(file, part, designs)
        columns = named_columns(file, part, places)
        find_uses(columns, file, part, designs, finder)
        if self.plan.is_bare:
            as_lone_fields(columns, part, designs)
        private = {
            one.field
            for one in columns
            if one.role == "private" and (one.is_stated or designs.are_all_bundled)
        }
        fields = fields_of(file, columns, private, report)
        if part.is_table and not fields.first:
            raise Problem("no-cards", f'"{name}" has no columns', "Give each row some fields.")
        named_by = next((one.field for one in columns if one.role == "name"), "")
        named_by = fields.first if part.is_table else named_by
        cards = make_cards(name, deck, file, fields, self.translation, report, named_by)
        roles = roles_of(columns, deck, designs, finder)
        if not part.is_table:
            deck = with_picture_front(deck, cards, game.files, report)
            if not file.is_table:
                report_misspelt(file, fields, deck, report)
        is_chosen = section == "decks" and "front" not in deck.model_fields_set
        is_chosen &= bool(self.plan.is_bare or game.look)
        if deck.front == IMAGE:
            roles = Roles(uses=roles.uses)
        elif is_chosen and suits_flashcard(columns) and layouts_can_set(cards):
            deck = deck.model_copy(update={"front": FLASHCARD})
        self.icons |= icons_of(columns)
        record_uses(columns, file, replace(part, deck=deck), designs)
        return deck.with_cards(cards, roles)

    def _card_file(self, section: str, part: DeckPlan, designs: Designs) -> CardFile | None:
        deck, files = part.deck, self.game.files
        if not isinstance(name := deck.cards_from, str):
            inline = self.settings.inline.get((section, part.name))
            return tree_records(inline, part) if inline else CardFile([], {})
        if deck.source and not files.find(name):
            message = f'"{name}" has not been fetched from its source yet'
            way = Hint("`pnp pull GAME` fetches it.", 'Under Cards, press "Fetch again".')
            raise Problem("missing-file", message, way)
        is_open = not part.is_table and designs.is_usual
        if given := ask_of_other_decks(name, part, self.game, self.sources, by_columns=is_open):
            size = type(deck).model_validate({"shape": deck.shape, **given}).size
            part.deck = deck.model_copy(update={"size": size})
        file = self.sources.records(name, part, is_for_look=is_open)
        if notice := files.notices.get(name):
            part.report.add(replace(notice, span=self.game.span(section, part.name, "cards")))
        return file

    def _with_generated(self, section: str, name: str, loaded: Deck, report: Report) -> Deck:
        """With its listed cards and its rule's, in the order of their keys in game.yaml."""
        from pnp.loading.generating import COPIES, generated_records

        listed = list(loaded.cards)
        game, rule = self.game, self.settings.inline.get((section, name, "generate"))
        if rule is None or any(not table.deck.cards for table in self.tables.values()):
            return loaded  # what is missing has been reported
        deck = getattr(game, section)[name].model_copy(update={"markup": "pnp", "quantity": COPIES})
        try:
            file = generated_records(rule, deck, self._rule_scope, report)
        except GameError as error:
            report.extend(error.diagnostics)
            return loaded
        part, designs = DeckPlan(name, deck, self.plan, report), Designs(deck, game)
        private = {field_name(one) for one in deck.private}
        columns = [Column(COPIES, COPIES, COPIES, Span(""), [], role="copies")]
        for key in dict.fromkeys(split_key(key)[0] for key in file.keys if key != COPIES):
            own = _as_listed(key, loaded)
            is_taken = own in file.keys or any(own == one.field for one in columns)
            span = file.keys.get(key) or Span("")
            columns.append(Column(key if is_taken else own, key, key, span, file.records))
            columns[-1].is_fixed = key in deck.fields
            if field_name(key) in private:
                columns[-1].take("private", "`private` says so", stated=True)
        if not listed:
            part.columns_named("private", deck.private, file.keys)
            find_generated_uses(columns, part, designs, PictureFinder(game, ""))
        roles = roles_of(columns, deck, designs, PictureFinder(game, ""))
        if listed:
            roles = replace(loaded.roles, labels={**roles.labels, **loaded.labels})
        private = {one.field for one in columns if one.role == "private"}
        fields = fields_of(file, columns, private, report)
        made = make_cards(name, deck, file, fields, self.translation, report)
        self.icons |= icons_of(columns)
        made = [replace(card, fields=_without_id(card.fields)) for card in made]
        if clashes := _clashes(made, listed):
            report.extend(clashes)
            return loaded
        keys = [path[2] for path in game.origin.spans if path[:2] == (section, name) and path[2:]]
        rule_first = "cards" not in keys[: keys.index("generate")]
        cards = _with_same_fields(made + listed if rule_first else listed + made)
        return loaded.with_cards(cards, roles)

    def _with_computed(self, section: str, name: str, deck: Deck, report: Report) -> Deck:
        from pnp.loading.computing import with_computed
        from pnp.loading.generating import names_at_loading

        part, designs = DeckPlan(name, deck, self.plan, report), Designs(deck, self.game)
        spans = {key: self.game.span(section, name, "computed", key) for key in deck.computed}
        return with_computed(part, designs, names_at_loading(self.game, self.tables), spans)

    @cached_property
    def _rule_scope(self) -> RuleScope:
        from pnp.loading.generating import RuleScope, names_at_loading

        tables = self.tables
        if self.translation.lang:
            tables = replace(
                self, translation=Translation(None), report=Report(), plan=Plan()
            ).tables
        return RuleScope(
            tables, names_at_loading(self.game, tables), names_at_loading(self.game, self.tables)
        )


def _as_listed(key: str, deck: Deck) -> str:
    """The listed cards' field for a rule's key: `suit` for `Suit`, or their `effect` for `text`."""
    fields = deck.cards[0].with_private().fields if deck.cards else {}
    known = {front: name for name, front in deck.usual_names.items()}
    known |= {field_name(name): name for name in fields}
    return key if key in fields else known.get(field_name(key), key)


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
    hint = Hint(f"{hint}`pnp explain` shows how it was read.", hint.strip(), ("columns",))
    return Problem("no-cards", f'"{deck.cards_from}" holds no {key}', hint if file.keys else "")
