"""The plan in a line or two, for a build that needs no more."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.diagnostics import Diagnostic, Report, Span, plural
from pnp.loading.plan import Decision, Plan
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE

_LISTED = 8
_SAID = ("name", "text", "image", "copies", "back text", "back image", "colour")
_EVERYDAY_ROWS = ("title", "headings", "empty", "comment")


def report_plan(game: Game, plan: Plan, report: Report) -> None:
    """One note for each file. In a game folder, only where pnp left something out unasked."""
    by_file: dict[str, list[Decision]] = {}
    for decision in (one for one in plan.decisions if one.span and one.state == "inferred"):
        by_file.setdefault(decision.span.file if decision.span else "", []).append(decision)
    if plan.is_bare:
        by_file = {game.origin.source.name: [one for own in by_file.values() for one in own]}
    for file, decisions in by_file.items():
        held = "; ".join(_held_back(decisions, plan.is_bare))
        phrases = [f"not printed: {held}"] if held else []
        if plan.is_bare and any(deck.cards for deck in game.decks.values()):
            phrases = [*_decks(game), *_roles(game, plan), *phrases]
        if phrases and not any(found.choices for found in report):  # its counts may yet change
            hint = "`pnp explain` says why, and how to change it."
            decks = [*game.decks] if plan.is_bare else [*{one.deck for one in decisions} - {""}]
            deck = decks[0] if len(decks) == 1 else None
            report.add(
                Diagnostic("note", "columns-read", "; ".join(phrases), Span(file), hint, deck)
            )


def _decks(game: Game) -> Iterator[str]:
    counts = {name: sum(card.copies for card in deck.cards) for name, deck in game.decks.items()}
    total = plural(sum(counts.values()), "card")
    if len(counts) > 1:
        total += f" in {len(counts)} decks ({_some([f'{n} {k}' for k, n in counts.items()])})"
    yield total
    if all(deck.front == IMAGE for deck in game.decks.values()):
        yield "each picture is a whole face"


def _roles(game: Game, plan: Plan) -> Iterator[str]:
    columns = [one for one in plan.decisions if one.kind == "column" and one.fate != "asked"]
    said = _SAID if len(game.decks) == 1 else ("copies", "back text")
    found = {f'{one.value} from "{one.subject}"': None for one in columns if one.value in said}
    if found:
        yield _some(list(found))
    if not any(one.value == "copies" for one in columns) and "copies" not in {
        key for deck in game.decks.values() for key in deck.model_fields_set
    }:
        yield "one copy of each"


def _held_back(decisions: list[Decision], is_bare: bool) -> Iterator[str]:
    held = [one for one in decisions if one.fate == "held back"]
    columns = [one for one in held if one.kind == "column" and one.cells]
    columns = [one for one in columns if one.subject.casefold() != "id"]
    columns = [one for one in columns if is_bare or not one.value.startswith("card.")]
    rows = [
        one for one in held if one.kind == "row" and (is_bare or one.value not in _EVERYDAY_ROWS)
    ]
    tabs = [one for one in held if one.kind == "tab" and one.reason != "it is empty"]
    for noun, some in (("tab", tabs), ("column", columns), ("row", rows)):
        names = list(
            dict.fromkeys(one.subject if noun == "row" else f'"{one.subject}"' for one in some)
        )
        if names:
            yield f"{noun}{'s' * (len(names) > 1)} {_some(names)}"
    if pictures := sum(one.value == "picture" for one in held):
        yield f"{plural(pictures, 'picture')} beside the cards' rows"


def _some(items: list[str]) -> str:
    rest = f" and {len(items) - _LISTED:,} more" if len(items) > _LISTED else ""
    return ", ".join(items[:_LISTED]) + rest
