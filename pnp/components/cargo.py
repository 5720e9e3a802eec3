"""The size of a two-piece box: stacks and dice stand on its floor, and flat things lie on top."""

from __future__ import annotations

import math
from collections import Counter

from pnp.components.contents import (
    PLAY,
    SLEEVES,
    SPRING,
    Contents,
    held_stacks,
    rules_thickness,
    warn_if_too_small,
)
from pnp.components.dieline import Size
from pnp.components.net import printable
from pnp.components.solids import solid
from pnp.components.stowage import Goods, stowages
from pnp.diagnostics import Hint, Problem, Report, plural
from pnp.geometry.cutouts import creases, largest_panel
from pnp.geometry.units import describe_size
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.parts import Box, Die
from pnp.scope.names import title_of

_WALLS = 2  # mm that the tray and the lid add to the inside
_LEAST = 40, 60, 16  # smaller halves are hard to glue and to part
_SLIMMEST = 1.6  # length to width
_DIAL = 3  # mm thick, with its fastener


def cargo(game: Game, name: str, report: Report, rule_sheets: int) -> Contents:
    """Raises Problem if the box cannot be sized."""
    box = game.boxes[name]
    everything = [] if box.size else [*game.piles, *game.dice]
    keys = everything if box.holds is None else box.holds
    stacks = held_stacks(game, name, keys, also=game.dice)
    counts = {key: sum(card.copies for _, card in stack) for key, stack in stacks.items()}
    counts |= {key: game.dice[key].copies for key in keys if key in game.dice}
    piles = Counter[str]()
    for pile, card in (entry for stack in stacks.values() for entry in stack):
        piles[pile] += card.copies
    if not any(counts.values()) and not box.size:
        hint = Hint(
            "Name what goes in with `holds`, or give its inside `size`.",
            "Say what it holds, or give it a size.",
            ("holds",),
        )
        raise Problem("no-cards", f'the box "{name}" holds nothing, so it has no size', hint)

    standing = Counter[tuple[float, float, float]]()
    for key in filter(counts.get, game.dice):
        standing[_die(game.dice[key])] += counts[key]
    for key, count in (+piles).items():
        if key not in game.boards:
            standing[_piece(game.piles[key], box, sleeved=key in game.decks)] += count

    short, long = sorted(box.size[:2] if box.size else printable(game.printing))
    spare = 0 if box.size else PLAY + _WALLS
    most = short - spare, long - spare
    width = height = 0.0
    on_top = box.extra_depth
    for key in filter(piles.get, game.boards):
        across, down, layers = _folded(game, name, key, most, report)
        width, height = max(width, across), max(height, down)
        on_top += piles[key] * box.stock * layers * (SPRING if layers > 1 else 1)

    def wanted(floor: Size) -> Size:
        across, down = sorted((floor[0], max(floor[1], height)))
        return across if box.size else max(across, down / _SLIMMEST), down, floor[2] + on_top

    def rank(size: Size) -> tuple[bool, float]:
        """First those that fit, and of them the one that takes least card."""
        fits = size[0] <= most[0] and size[1] <= most[1]
        if box.size:
            return not fits, size[2]
        return not fits, (size[0] + 2 * size[2]) * (size[1] + 2 * size[2])

    goods = [Goods(*size, count) for size, count in standing.items()]
    width, height, depth = min(map(wanted, stowages(goods, width)), key=rank)
    opening = max(width + PLAY, _LEAST[0]), max(height + PLAY, _LEAST[1])
    if box.rulebook:
        depth += rules_thickness(
            game, name, box.size[:2] if box.size else opening, rule_sheets, report
        )
    warn_if_too_small(game, name, (width, height, depth), report)
    return Contents(box.size or (*opening, max(depth + PLAY, _LEAST[2])), counts)


def _die(die: Die) -> Size:
    """Lying on a face, turned any way."""
    if len(die.faces) == 6:
        return die.size, die.size, die.size
    across = 2 * die.size * max(math.hypot(*vertex) for vertex in solid(len(die.faces)).vertices)
    return across, across, die.size


def _piece(deck: Deck, box: Box, *, sleeved: bool) -> Size:
    outline = deck.outline
    if deck.shape == "standee":  # on its side, as thick as its foot is long
        return deck.size[0], deck.size[-1], outline.height / 2 - deck.size[-1]
    margin, film = SLEEVES[box.sleeves if sleeved else "none"]
    thickness = _DIAL if deck.shape == "dial" else box.stock + film
    return outline.width + margin, outline.height + margin, thickness


def _folded(
    game: Game, name: str, key: str, most: tuple[float, float], report: Report
) -> tuple[float, float, int]:
    """A board's shorter and longer sides, and its layers, once it is folded to go in the box.

    It is folded along its own folds, and then halved as often as it needs.
    """
    board = game.boards[key]
    (short, long), layers, folds = sorted((board.outline.width, board.outline.height)), 1, 0
    if short > most[0] or long > most[1]:
        own = board.cutout().folds
        short, long = sorted(largest_panel(board.outline, own))
        layers = math.prod(len(places) + 1 for places in creases(board.outline, own))
    while short > max(most[0], 1) or long > max(most[1], 1):
        (short, long), folds = sorted((short, long / 2)), folds + 1
    if folds:
        report.note(
            "too-large",
            f'"{title_of(key, board.title)}" goes into the box "{name}" '
            f"after {plural(folds, 'more fold' if layers > 1 else 'fold')} in half",
            game.span("boxes", name),
            f"A board within {describe_size(*most)} goes in flat.",
        )
    return short, long, layers << folds
