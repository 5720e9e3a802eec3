"""What each column of a deck is for. An earlier step outranks a later one."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import groupby
from typing import cast

from pnp.designs.bundled import used_fields
from pnp.diagnostics import Choice
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BACK_ROLES, BY_HEADING, PICTURE_ROLES, Column, Designs, Role
from pnp.loading.infer.copies import find_copies
from pnp.loading.infer.damage import check_damage, keep_as_typed
from pnp.loading.infer.markup import check_braces, read_markup
from pnp.loading.infer.pictures import (
    PictureFinder,
    find_pictures,
    find_unheaded_art,
    locate_pictures,
)
from pnp.loading.infer.private import find_private
from pnp.loading.infer.roles import find_by_heading, find_color, find_roles
from pnp.loading.infer.sides import ask_of_facts
from pnp.loading.infer.values import card_sizes, is_code, mostly, names_picture
from pnp.loading.plan import DeckPlan, Fate
from pnp.loading.records import CardFile
from pnp.loading.translations import split_key

_BY_FIELD = {*vocab.USUAL, "color", "back_name", "back_text", "back_image", "id"}
_FRAMING = ("image_focus", "image_zoom")
_UNPRINTED: dict[Role, Fate] = {"private": "held back", "id": "held back"}
_UNPRINTED |= {"copies": "steers", "size": "steers", "framing": "steers"}
_CALLED = {"line": "text", "badge": "icons", "back": "on the back", "color": "colour"}


def find_uses(
    columns: list[Column], file: CardFile, part: DeckPlan, designs: Designs, finder: PictureFinder
) -> None:
    """Gives each its role, repairs its cells, and asks what is in doubt."""
    deck = part.deck
    if not part.is_table:
        _take_stated(columns, designs)
        if not any(one.role == "copies" for one in columns):
            find_copies([one for one in columns if one.field not in deck.columns], part, designs)
        _pass_over_drafts(columns, part)
        find_private(columns, part, designs)
        _ask_of_repeats(columns, part, designs)
        if designs.is_usual:
            _find_size(columns, part)
            find_roles(
                columns, file.title, deck.size[0], finder, designs, is_bare=part.plan.is_bare
            )
            unnamed = [one for one in columns if not designs.front_names(one.field)]
            find_unheaded_art(unnamed, finder, part)
            if part.plan.is_bare and designs.makes_backs:
                ask_of_facts(columns, file.title, part)
            _ask_of_lost_backs(columns, part, designs)
            _ask_if_all_is_private(columns, part)
            _ask_of_grouped_rows(columns, part)
        elif deck.front == "plain":
            find_by_heading(columns, ("name", "cost", "type", "text"), None)
    _check_cells(columns, file, part, designs, finder)


def find_generated_uses(
    columns: list[Column], part: DeckPlan, designs: Designs, finder: PictureFinder
) -> None:
    """A rule's keys were written for pnp, so only their names count."""
    _take_stated(columns, designs)
    if designs.is_usual:
        find_pictures(columns, finder, designs, is_bare=False)
        find_color(columns)
    if designs.is_usual or part.deck.front == "plain":
        width = part.deck.size[0] if designs.is_usual else None
        find_by_heading(columns, ("name", "cost", "type", "text", "flavor"), width)


def _take_stated(columns: list[Column], designs: Designs) -> None:
    for column in (one for one in columns if not one.role):
        if column.field in _FRAMING:
            column.take("framing", BY_HEADING)
        elif column.is_fixed and column.field in _BY_FIELD and designs.is_usual:
            column.take(cast("Role", column.field), "the deck's settings say so", stated=True)


def _pass_over_drafts(columns: list[Column], part: DeckPlan) -> None:
    """A card with no copies has no say in what a column is."""
    copies = next((one for one in columns if one.role == "copies"), None)
    if copies and "0" in copies.distinct:
        kept = [card for card in copies.records if card.values.get(copies.key) != "0"]
        for column in (one for one in columns if one is not copies):
            column.weigh_only(kept)
        for card in (one for one in copies.records if one.values.get(copies.key) == "0"):
            span = card.span_of(copies.key)
            row = re.sub(r".*\D", "", span.cell or "") or str(span.line)
            part.decide("row", row, "held back", "left out", "it has 0 copies", span, stated=True)


def _ask_of_repeats(columns: list[Column], part: DeckPlan, designs: Designs) -> None:
    """Two columns with one heading can both print, but only one can be the name or be asked for."""
    for column in columns:
        first = column.repeats
        if not first or column.role == "private" or not column.values:
            continue
        is_single = vocab.name_heading([column.heading]) or first.role in ("copies", "id")
        if is_single or not designs.is_usual or designs.names(first.field):
            message = f'"{first.key}" and "{column.key}" are both the field "{first.field}"'
            letters = column.key.removeprefix(f"{column.heading} (").removesuffix(")")
            drop = Choice("Leave the second out", {"skip": [letters]})
            part.ask("duplicate-key", message, column.span, Choice("Rename one"), drop)
            column.is_asked, column.reason = True, "another column has its heading"


def _find_size(columns: list[Column], part: DeckPlan) -> None:
    for column in (one for one in columns if one.is_free and one.term in vocab.SIZE):
        if part.states("size") and card_sizes(column.distinct):
            column.take("size", "it holds sizes of cards")


def _ask_of_lost_backs(columns: list[Column], part: DeckPlan, designs: Designs) -> None:
    """For words that belong on a back, where the deck has a back that does not print them."""
    if designs.makes_backs or designs.back_reads_any:
        return
    backs = [one for one in columns if one.role in BACK_ROLES and one.values]
    if backs and not any(designs.back_names(one.field) for one in backs):
        column = backs[0]
        message = f'"{column.key}" belongs on the back, and "{part.deck.back}" does not print it'
        column.ask(
            part, "doubtful-column", message,
            Choice("Give the cards backs that print it", {"back": "flashcard"}),
            column.as_printed("Print it on the front"), column.as_private(),
        )  # fmt: skip


def _ask_if_all_is_private(columns: list[Column], part: DeckPlan) -> None:
    filled = [one for one in columns if one.values]
    held = [one for one in filled if one.role == "private" and not one.is_stated]
    if held and not any(one.is_asked or one.role not in _UNPRINTED for one in filled):
        column = held[0]
        message = f'the cards would be blank without "{column.key}", though {column.reason}'
        shown = Choice("It is their text", {"columns": {"text": column.key}})
        hidden = Choice("Print them blank", {"private": [one.key for one in held]})
        column.ask(part, "doubtful-column", message, shown, hidden)


def _ask_of_grouped_rows(columns: list[Column], part: DeckPlan) -> None:
    """A column `Card` that runs 1, 1, 1, 2, 2, 2 beside sentences may put three on each card."""
    if not any(one.is_prose and one.is_varied for one in columns):
        return
    for column in (one for one in columns if one.is_free and one.is_numeric):
        is_of_cards = any(word in vocab.CARD for word in vocab.words_of(column.heading))
        if not is_of_cards or column.term not in (*vocab.CARD, *vocab.SERIAL, "number", "num"):
            continue
        runs = [len(list(run)) for _, run in groupby(column.values)]
        if len(runs) == len(column.distinct) > 1 and min(runs[:-1]) > 1:
            message = f'"{column.key}" may gather {len(column.values):,} rows into '
            message += f"{len(runs):,} cards, and pnp makes a card of each row"
            column.ask(
                part, "doubtful-column", message,
                Choice("Put all of a card in one row, with a column for each of its parts"),
                column.as_printed("Each row is a card; print this with its label"),
                column.as_private("Each row is a card; keep this off it"),
            )  # fmt: skip


def _check_cells(
    columns: list[Column], file: CardFile, part: DeckPlan, designs: Designs, finder: PictureFinder
) -> None:
    """Damage, markup and missing pictures matter only in the columns that are used."""
    used = [one for one in columns if one.role not in ("private", "id")]
    used += [
        replace(one, key=key, heading=key, span=span, shown_as=one.shown_as)
        for key, span in file.keys.items()
        if "@" in key and (base := split_key(key))[1]
        for one in used
        if vocab.term(base[0]) == one.term
    ]
    as_typed = part.columns_named("as_typed", part.deck.as_typed, file.keys)
    for column in used:
        part.report.extend(file.remarks.get(column.key, ()))
        if column.key in as_typed:
            keep_as_typed(column, file, part)
        else:
            check_damage(column, file, part)
    worded = [one for one in used if one.role not in PICTURE_ROLES and one.key not in as_typed]
    read_markup(worded, part, lambda: designs.are_all_bundled or designs.is_usual)
    if part.is_table:
        return
    check_braces(worded, part, finder)
    if designs.is_usual and not _are_whole_faces(columns, part):
        for column in (one for one in used if one.role in PICTURE_ROLES):
            locate_pictures(column, finder, part)


def _are_whole_faces(columns: list[Column], part: DeckPlan) -> bool:
    """Whether the cards have nothing but pictures, which `picture_decks` judges."""
    shown = [one for one in columns if one.values and one.role not in _UNPRINTED]
    return not part.states("front") and all(mostly(names_picture, one.sample) for one in shown)


def record_uses(columns: list[Column], file: CardFile, part: DeckPlan, designs: Designs) -> None:
    """One decision for each column, with the other roles that it might be given."""
    deck, seen = part.deck, set()
    listed = used_fields(deck.front, deck.back)
    for column in columns:
        fate = _UNPRINTED.get(column.role, "printed")
        value = _CALLED.get(column.role, column.role.replace("_", " "))
        reason = column.reason
        if not column.role:
            value, reason = f"card.{column.field}", "a template may ask for it by this name"
            if part.is_table:
                fate, reason = "steers", "it is looked up"
            elif designs.is_usual:
                value, reason = "with its label", column.reason or "it has no other role"
            elif part.plan.wants_detail and not designs.may_print(column.field):
                fate, reason = "held back", "no template asks for it"
            elif listed and column.field not in {one.partition(".")[0] for one in listed}:
                fate, reason = "held back", f'"{deck.front}" has no place for it'
        elif column.role == "color" and mostly(is_code, column.sample):
            fate = "steers"
        cells = 0 if column.key in seen else column.filled
        seen.add(column.key)
        setting = {"copies": "quantity", "private": "private"}.get(column.role, "columns")
        part.decide(
            "column", column.key, "asked" if column.is_asked else fate, value, reason, column.span,
            setting=setting if column.is_stated else "", stated=column.is_stated, cells=cells,
            choices=() if column.is_stated or part.is_table else _other_uses(column),
        )  # fmt: skip
    for key in (key for key in file.keys if key not in seen):
        cells = sum(1 for card in file.records if card.values.get(key))
        base, lang = split_key(key)
        part.decide(
            "column", key, "held back", "translation", f'it prints for "{base}" with --lang {lang}',
            file.keys[key], stated=True, cells=cells,
        )  # fmt: skip


def _other_uses(column: Column) -> list[Choice]:
    if column.role in ("copies", "private", "id"):
        return [column.as_printed()]
    roles = [role for role in (*vocab.USUAL, "color", "back_text") if role != column.role]
    others = [
        Choice(f"It is the {r.replace('_', ' ')}", {"columns": {r: column.key}}) for r in roles
    ]
    plain = [column.as_printed()] if column.role else []
    return [column.as_private(), *plain, *others]
