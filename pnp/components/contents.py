"""What a tuck box holds, and the room that this takes."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from pnp.components.dieline import Size
from pnp.diagnostics import Hint, Problem, Report, plural, suggest
from pnp.geometry.units import describe_size
from pnp.model.card import Card
from pnp.model.game import Game

# What a sleeve adds to a card's width and height, and to its thickness.
SLEEVES = {"none": (0, 0), "thin": (3, 0.1), "thick": (3.5, 0.24)}
PLAY = 2  # in each direction; in the depth, the flaps take some of it
_LEAST_DEPTH = 6
SPRING = 1.3  # folded paper or card never lies quite flat


class Contents(NamedTuple):
    inside: Size
    counts: dict[str, int]  # by the key of each thing held


def contents(game: Game, name: str, report: Report, rule_sheets: int) -> Contents:
    """Raises Problem if the box cannot be sized."""
    box = game.boxes[name]
    if box.size and box.holds is None and not box.rulebook:
        return Contents(box.size, {})
    default = [] if box.size else list(game.decks)
    stacks = held_stacks(game, name, default if box.holds is None else box.holds)
    held = [(pile, card) for stack in stacks.values() for pile, card in stack if card.copies]
    counts = {key: sum(card.copies for _, card in stack) for key, stack in stacks.items()}
    if not held and not box.size:
        hint = Hint(
            "Name its decks with `holds`, or give its inside `size`.",
            "Say what it holds, or give it a size.",
            ("holds",),
        )
        raise Problem("no-cards", f'the box "{name}" holds no cards, so it has no size', hint)

    margin, film = SLEEVES[box.sleeves]
    outlines = [game.piles[pile].outline for pile in {pile for pile, _ in held}]
    # Cards go in upright, whichever way they are read.
    width = max((min(one.width, one.height) + margin for one in outlines), default=0)
    height = max((max(one.width, one.height) + margin for one in outlines), default=0)
    depth = sum(counts.values()) * (box.stock + film) + box.extra_depth
    if box.rulebook:
        opening = box.size[:2] if box.size else (width + PLAY, height + PLAY)
        depth += rules_thickness(game, name, opening, rule_sheets, report)
    inside = width + PLAY, height + PLAY, max(depth + PLAY, _LEAST_DEPTH)

    warn_if_too_small(game, name, (width, height, depth), report)
    return Contents(box.size or inside, counts)


def warn_if_too_small(game: Game, name: str, needed: Size, report: Report) -> None:
    """For a box with a `size` of its own. `needed` has its shorter side first."""
    inside, (short, long, depth) = game.boxes[name].size, needed
    if inside and (short > min(inside[:2]) or long > max(inside[:2]) or depth > inside[2]):
        report.warning(
            "too-large",
            f'what the box "{name}" holds needs {describe_size(*needed)}, '
            f"and its inside is {describe_size(*inside)}",
            game.span("boxes", name, "size"),
            Hint(
                "Leave `size` out, and the box is made to fit.",
                "Clear its size, and the box is made to fit.",
                ("size",),
            ),
        )


def held_stacks(
    game: Game, name: str, keys: Iterable[str], also: Collection[str] = ()
) -> dict[str, list[tuple[str, Card]]]:
    """For each thing held, its cards with the piles that they come from.

    Raises Problem for a key that is no pile or list, and is not among `also`.
    """
    piles = game.piles
    stacks: dict[str, list[tuple[str, Card]]] = {}
    for index, key in enumerate(keys):
        if key in piles:
            stacks[key] = stacks.get(key, []) + [(key, card) for card in piles[key].cards]
        elif key in game.lists:
            stacks[key] = stacks.get(key, []) + game.listed_cards(key)
        elif key not in also:
            near = suggest(key, [*piles, *game.lists, *also])
            if key in game.dice:
                near = Hint(
                    "Dice go in a box with `style: two-piece`.", "Dice go in a two-piece box."
                )
            raise Problem(
                "unknown-reference",
                f'there is no deck or deck list "{key}" for the box "{name}" to hold',
                near
                or Hint("Use a key under `decks` or `lists`.", "Choose what it holds.", ("holds",)),
                game.span("boxes", name, "holds", index),
            )
    return stacks


def rules_thickness(
    game: Game, name: str, opening: tuple[float, ...], sheets: int, report: Report
) -> float:
    """Of the booklet, folded in half again and again until it goes in."""
    span = game.span("boxes", name, "rulebook")
    if not game.rulebook:
        message = f'the box "{name}" leaves room for a rulebook, and the game has none'
        raise Problem(
            "unknown-reference",
            message,
            Hint(
                "Add one, as in `rulebook: rules.md`.",
                "Write them under Rules, or take them out of the box.",
            ),
            span,
        )
    paper = game.printing.paper
    page = game.rulebook.size or (max(paper) / 2, min(paper))
    folds = min(
        sum(
            max(math.ceil(math.log2(side / room)), 0)
            for side, room in zip(way, opening, strict=True)
        )
        for way in (page, page[::-1])
    )
    if folds:
        report.note(
            "too-large",
            f'the booklet is {describe_size(*page)}: the box "{name}" has room for it '
            f"after {plural(folds, 'more fold')}",
            span,
            Hint(
                f"A rulebook whose `size` is within {describe_size(*opening)} goes in flat.",
                f"Rules whose pages are within {describe_size(*opening)} go in flat.",
                ("page size",),
            ),
        )
    leaves = 2 * max(sheets, 1) * (1 << folds)
    return leaves * game.rulebook.stock * SPRING
