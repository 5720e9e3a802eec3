"""`computed:`: columns that a formula works out for each card."""

from __future__ import annotations

import ast
import difflib
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import dropwhile
from typing import Any

from pnp.designs.needs import formula_needs
from pnp.diagnostics import Choice, Diagnostic, GameError, Problem, Report, Span
from pnp.expressions.names import Names, printable
from pnp.expressions.running import evaluate
from pnp.loading.generating import names_at_loading
from pnp.loading.headings import field_name, label_of
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import Designs
from pnp.loading.plan import DeckPlan, Plan
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.meaning import is_nothing
from pnp.model.picture_face import IMAGE
from pnp.model.values import Boolean, Decimal, Integer, Translated, is_blank, original, typed
from pnp.scope.pile import record

_OF_EVERY_CARD = ("id", "copies")
_FAULTS_OF_A_FORMULA = ("unknown-name", "unknown-field", "limit-exceeded")


def with_computed(
    part: DeckPlan, designs: Designs, names: Names, spans: Mapping[str, Span | None]
) -> Deck:
    """The part's deck, with each formula's value on each card. A formula sees those above it."""
    deck = part.deck
    for name, written in deck.computed.items():
        with part.report.catching(spans[name]):
            formula = _bare(written)
            why_private = _why_private(name, formula, deck)
            cards = [card.with_private() if why_private else card for card in deck.cards]
            if not (empty := _empty_column(name, deck, cards)):
                _refuse_taken(name, deck)
            values = _values(name, formula, cards, names, part, spans[name])
            if name == IMAGE:
                _ask_of_lost_pictures(formula, cards, values, part)
            if empty and not why_private:  # it keeps its place, its label and its use
                pairs = zip(cards, values, strict=True)
                filled = (replace(card, fields={**card.fields, empty: one}) for card, one in pairs)
                deck = deck.with_cards(filled, deck.roles)
                continue
            is_shown = not why_private and _is_given_to_front(name, deck, designs)
            deck = _with_column(deck, name, values, bool(why_private), is_shown=is_shown)
            part.decide(
                "column", name, "steers" if is_shown else "held back", "computed",
                why_private or f"it is worked out as {formula}", spans[name],
                setting="computed", stated=True,
            )  # fmt: skip
    return deck


def listed_pictures(formula: str) -> tuple[dict[str, str], str]:
    """The pictures of a formula such as `{'Orc': 'orc.png'}.get(card.name)`, and what finds one."""
    if match := re.fullmatch(r"(\{.*\})\.get\(([^,()]*)\)", _bare(formula), re.DOTALL):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(listed := ast.literal_eval(match[1]), dict):
                return {str(key): str(one) for key, one in listed.items()}, match[2]
    return {}, ""


def _ask_of_lost_pictures(
    formula: str, cards: list[Card], values: list[Any], part: DeckPlan
) -> None:
    """A card whose picture is listed by its name loses it when it is renamed."""
    listed, by = listed_pictures(formula)
    if not cards or by not in ("card.id", "card.name", f"card.{cards[0].name_field}"):
        return
    used = set(map(str, values))
    lost = next((key for key, picture in listed.items() if picture and picture not in used), None)
    bare = {
        card.id if by == "card.id" else card.name: card
        for card, value in zip(cards, values, strict=True)
        if card.copies and is_blank(value)
    }
    if lost is None or not bare:
        return
    picture, nearest = listed.pop(lost), difflib.get_close_matches(lost, bare, n=3, cutoff=0)

    def answer(label: str, more: dict[str, str]) -> Choice:
        return Choice(label, {"computed": {IMAGE: f"{listed | more!r}.get({by})"}})

    message = f'"{picture}" was for "{lost}", and no card has that name now'
    choices = [answer(f'It is for "{bare[key].name}"', {key: picture}) for key in nearest]
    gone = answer("That card is gone", {})
    part.ask("likely-slip", message, bare[nearest[0]].span, *choices, gone)


def try_formula(game: Game, pile: str, name: str, formula: str) -> None:
    """Raises GameError if a loaded pile could not have this formula for that computed column."""
    deck, report = game.piles[pile], Report()
    unseen = {*dropwhile(name.__ne__, deck.computed)}  # itself, and those below it

    def without(fields: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in fields.items() if key not in unseen}

    cards = [replace(c, fields=without(c.fields), private=without(c.private)) for c in deck.cards]
    deck = deck.model_copy(update={"computed": {name: formula}}).with_cards(cards, deck.roles)
    part, names = DeckPlan(pile, deck, Plan(), report), names_at_loading(game, game.tables)
    with_computed(part, Designs(deck, game), names, {name: None})
    if report.has_errors:
        raise GameError(report)


def is_taken(name: str, deck: Deck) -> bool:
    """Whether a computed column of this name would hide one of the deck's own."""
    taken = {*_OF_EVERY_CARD, *deck.usual_names.values(), deck.quantity or ""}
    for card in deck.cards:
        # To declare a computed column under `fields:` gives every card a blank one.
        fields = card.with_private().fields.items()
        taken |= {str(key) for key, one in fields if key not in deck.fields or not is_blank(one)}
    return field_name(name) in map(field_name, taken)


def _empty_column(name: str, deck: Deck, cards: list[Card]) -> str:
    """The field of the column with this heading, if it is left empty for the formula to fill."""
    own = next((key for key, one in deck.columns.items() if field_name(one) == name), name)
    is_empty = own not in deck.fields and all(card.fields.get(own) == "" for card in cards)
    return own if is_empty else ""


def _refuse_taken(name: str, deck: Deck) -> None:
    if is_taken(name, deck):
        message = f'"{name}" is computed, and the cards have a column of that name already'
        raise Problem("duplicate-key", message, "Empty that column, or rename the computed one.")


def _bare(formula: str) -> str:
    """Without a spreadsheet's `=`, or a template's braces."""
    formula = formula.strip().removeprefix("=").strip()
    is_braced = formula.startswith("{{") and formula.endswith("}}")
    return formula[2:-2].strip() if is_braced else formula


def _why_private(name: str, formula: str, deck: Deck) -> str:
    """Empty for a public column, whose formula is then shown no private one."""
    if field_name(name) in map(field_name, deck.private):
        return "`private` says so"
    private = {key for card in deck.cards for key in card.private}
    private |= {key for key, use in deck.roles.uses.items() if use == "private"}
    needs = formula_needs(formula)
    named = set(map(field_name, needs.fields))
    read = sorted(key for key in private if needs.any_field or field_name(key) in named)
    return f'it is worked out from "{read[0]}", which is private' if read else ""


def _values(
    name: str, formula: str, cards: list[Card], names: Names, part: DeckPlan, span: Span | None
) -> list[Any]:
    """A blank where it fails. That is an error at the cell, unless the card has no copies."""
    columns, values, faults = Columns(cards), [], []
    for card in cards:
        own = record(card, names, columns)
        try:
            seen = {**names, "copies": card.copies, "card": own, **own}
            values.append(_as_field(evaluate(formula, seen)) if formula else "")
        except Problem as problem:
            if problem.code in _FAULTS_OF_A_FORMULA:
                raise Problem(problem.code, f"`{name}`: {problem}", problem.hint, span) from None
            values.append("")
            faults += [(card, problem)] * bool(card.copies)
    is_everywhere = len(faults) == sum(bool(card.copies) for card in cards)
    if is_everywhere and len({fault.message for _, fault in faults}) == 1:
        fault = faults[0][1]
        raise Problem(fault.code, f"`{name}`: {fault}", fault.hint, fault.span or span)
    for card, fault in faults:
        message = f"`{name}`: {fault}" if fault.span else f'`{name}` of "{card.name}": {fault}'
        place, hint = fault.span or card.span, fault.hint
        part.report.add(Diagnostic("error", fault.code, message, place, hint, part.name, card.id))
    return values


def _as_field(value: Any) -> Any:
    """As if it had been typed into a cell. A number keeps the digits that it does not print."""
    if isinstance(value, bool):
        return Boolean(value, str(value).lower())
    if isinstance(value, Boolean | Integer | Decimal):
        return value
    if isinstance(value, int | float | Fraction):
        if not -1e18 < value < 1e18:
            raise Problem("expression-error", "this number is too large")
        if value == int(value):
            return Integer(int(value), str(int(value)))
        return Decimal(float(value), printable(value))
    if isinstance(value, Translated):
        return Translated.of(str(value), _as_field(original(value)))
    if isinstance(value, list | tuple) and not is_nothing(value):
        return list(map(_as_field, value))
    return typed("".join(str(printable(value))))


def _is_given_to_front(name: str, deck: Deck, designs: Designs) -> bool:
    """A bundled design prints every field that it is given, so it gets only those that it knows."""
    if designs.is_usual:
        return designs.front_names(name) or name in (*vocab.USUAL, "color")
    return designs.front_names(name) or ("." in deck.front and designs.may_print(name))


def _with_column(
    deck: Deck, name: str, values: list[Any], is_private: bool, *, is_shown: bool
) -> Deck:
    cards = []
    for card, value in zip(deck.cards, values, strict=True):
        fields = {key: one for key, one in card.fields.items() if key != name}
        if is_private:
            cards.append(replace(card, fields=fields, private={**card.private, name: value}))
        else:
            cards.append(replace(card, fields={**fields, name: value}))
    roles = deck.roles
    roles = replace(
        roles,
        front=replace(roles.front, omitted=roles.front.omitted | (set() if is_shown else {name})),
        back=replace(roles.back, omitted=roles.back.omitted | {name}),
        labels={**roles.labels, name: label_of(name)},
        uses={**roles.uses, name: "private" if is_private else "steers"},
    )
    return deck.with_cards(cards, roles)
