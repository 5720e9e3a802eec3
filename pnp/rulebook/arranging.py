"""`stack(…)`, `spread(…)` and `hand(…)`, and the rows of `setup(…)`: pieces as they lie."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from pnp import limits
from pnp.diagnostics import Problem
from pnp.geometry.plane import Point, Rect, Transform
from pnp.geometry.units import parse_length
from pnp.model.variety import varied
from pnp.rulebook.catalog import Catalog, Exhibit
from pnp.rulebook.options import angle, one_of, whole_number
from pnp.rulebook.plates import Plate, fan

_STACKED = 4  # pieces drawn, of a stack of any height
_MOST_HEAPS, _HEAPS_ACROSS = 8, 4  # kinds of token
# From the bottom up: each token's place, in its own widths and heights, and its turn.
_HEAP = ((0.02, -0.62, 25), (-0.36, -0.3, -32), (0.38, -0.24, 40), (-0.3, 0.3, -14), (0.16, 0.2, 0))
_APART = 11  # mm between the groups on a table
_DIE, _DIE_GROWTH = 62, 4 / 3  # the height in mm to which a die there grows, but by no more
_HAND = 0.47  # of the table's width, at most, for a hand that is held
_NEARER, _HELD = 1.15, 0.78  # how much larger a held hand is, and its share beyond the table


@dataclass(frozen=True)
class Group:
    """Templates can only pass it on."""

    _plate: Plate
    _labels: tuple[tuple[str, Rect], ...] = ()  # with the room of what each is about
    _is_hand: bool = False
    _beyond: float = 0  # mm by which it passes the table's near edge

    def __str__(self) -> str:
        hint = 'Put it inside one, as in {{ setup([stack("goods")]) }}.'
        raise Problem("invalid-value", "only `setup` and `figure` can show this", hint)


def plate_of(group: Group) -> Plate:
    return group._plate


def labels_of(group: Group) -> tuple[tuple[str, Rect], ...]:
    return group._labels


def overhang_of(group: Group) -> float:
    return group._beyond


class Arranger:
    """Its methods raise Problem."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._dealt: set[tuple[str, str]] = set()  # by deck and id

    def group(self, kind: str, wanted: Sequence[Any], options: dict[str, Any]) -> Group:
        """`kind` is "stack", "spread" or "hand"."""
        entries = self._entries(kind, wanted, options["count"], options["side"])
        plates = [self._plate(entry, kind, options["side"]) for entry in entries]
        if kind == "stack" and (heaps := self._heaps(wanted, options)):
            plate = heaps
        elif kind == "stack":
            step = max(0.025 * plates[0].box.width, 1.5)
            risen = (one.centered((-n * step, -n * step)) for n, one in enumerate(plates[::-1]))
            plate = Plate.together(risen)
        elif kind == "hand" and all(len(plate.layers) == 1 for plate in plates):
            plate = fan([one.layers[0].shown for one in plates], min(14, 50 / len(plates)))
        else:
            across = whole_number("across", options.get("across") or len(plates))
            usual = max(0.06 * plates[0].box.width, 3)
            gap = usual if options.get("gap") is None else parse_length(options["gap"])
            plate = _grid(plates, across, gap)
        own = Group(plate, ((options["label"], plate.box),) if options["label"] else ())
        whole = _together([own, *self._carried(plate.box, options["carrying"])])
        whole = _moved(whole, Transform.turn(angle(options["turn"])))
        return replace(whole, _is_hand=kind == "hand" and not options["turn"])

    def table(self, wanted: Sequence[Any], downwards: bool = True, *, held: bool = False) -> Group:
        """A list runs across the table, and a list inside that runs down it.

        With `held`, a hand that is the nearest row is larger, and held over the table's edge.
        """
        if not wanted:
            hint = 'List what lies in it, as in setup([stack("goods"), "Market"]).'
            raise Problem("unknown-reference", "a row of this set-up is empty", hint)
        groups = [
            self.table(one, not downwards) if type(one) in (list, tuple) else self._laid(one)
            for one in wanted
        ]
        *others, last = groups
        beyond = 0.0
        widest = max((plate_of(one).box.width for one in others), default=0)
        if held and last._is_hand and plate_of(last).box.width <= _HAND * widest:
            nearer = Transform.scale(min(_HAND * widest / plate_of(last).box.width, _NEARER))
            last = _moved(last, nearer)
            beyond = _HELD * plate_of(last).box.height
        table = replace(_line([*others, last], _APART, downwards), _beyond=beyond)
        _refuse_crowd(len(plate_of(table).layers))
        return table

    def _heaps(self, wanted: Sequence[Any], options: dict[str, Any]) -> Plate | None:
        """A heap of each kind of token, unless they are tiles or would be drawn face down."""
        kinds = [entry for one in wanted for entry in self._catalog.pieces(one)]
        if options["count"] or options["side"] or options["carrying"] or len(kinds) > _MOST_HEAPS:
            return None
        if not all(map(self._catalog.is_open_token, kinds)):
            return None
        across = len(kinds) if len(kinds) <= _HEAPS_ACROSS else -(-len(kinds) // 2)
        return _grid([_heap(one) for one in kinds], across, _APART / 2)

    def _laid(self, wanted: Any) -> Group:
        """A die on its own is larger than life, as its face could not be read beside cards."""
        group = self._lone(wanted)
        is_die = all(layer.shade is not None for layer in plate_of(group).layers)
        if isinstance(wanted, Group) or not is_die:
            return group
        growth = min(max(1, _DIE / plate_of(group).box.height), _DIE_GROWTH)
        return _moved(group, Transform.scale(growth))

    def _lone(self, wanted: Any) -> Group:
        if isinstance(wanted, Group):
            return wanted
        entries = self._entries("spread", [wanted], None, None)
        is_pile = len(entries) > 1 and not self._catalog.is_die(entries[0])
        options = {"count": None, "side": None, "carrying": (), "turn": 0, "label": ""}
        return self.group("stack" if is_pile else "spread", [wanted], options)

    def _entries(self, kind: str, wanted: Sequence[Any], count: Any, side: Any) -> list[Exhibit]:
        entries = [entry for one in wanted for entry in self._catalog.pieces(one)]
        if not entries:
            hint = f'Name a deck or a card, as in {kind}("goods"), or check the selection.'
            raise Problem("unknown-reference", "there is nothing to show here", hint)
        if count is not None:
            count = whole_number("count", count)
        elif kind == "stack":
            count = max(sum(entry.copies for entry in entries), 1)
        else:
            count = len(entries)
        count = min(count, _STACKED) if kind == "stack" else count
        _refuse_crowd(count)
        if count < len(entries):  # some that no other group shows, if there are enough
            entries = self._catalog.without_spoilers(entries, count)
            if kind != "stack" and side != "back":
                self._catalog.offered.update(one.key for one in entries)
            fresh = [one for one in entries if one.key not in self._dealt]
            entries = varied(fresh if len(fresh) >= count else entries, count)
            if kind != "stack":
                self._dealt.update(one.key for one in entries)
        return list(islice(cycle(entries), count))

    def _plate(self, entry: Exhibit, kind: str, side: str | None) -> Plate:
        if self._catalog.is_die(entry):
            return self._catalog.solid(entry)
        lacks_back = not entry.back or self._catalog.has_answer_behind(entry)
        if kind == "stack" and not side and lacks_back and self._catalog.is_card(entry):
            return Plate.of(self._catalog.blank(entry))
        side = side or ("back" if kind == "stack" and entry.back else "front")
        one_of("side", side, ("front", "back"))
        if side == "front":
            return Plate.of(entry.front)
        if not entry.back:
            raise Problem("unknown-reference", f'"{entry.card.name}" has no back')
        return Plate.of(entry.back)

    def _carried(self, box: Rect, carrying: Any) -> list[Group]:
        groups = []
        for one in carrying if isinstance(carrying, list | tuple) else [carrying]:
            if not isinstance(one, list | tuple) or len(one) != 3:
                hint = 'Give mm from the top left corner: carrying=[["Marker", 20, 35]].'
                message = "`carrying` takes a list, each with a piece and its x and y"
                raise Problem("invalid-value", message, hint)
            at = box.x + parse_length(one[1]), box.y + parse_length(one[2])
            groups.append(_centered(self._lone(one[0]), at))
        return groups


def _moved(group: Group, by: Transform) -> Group:
    labels = ((text, Rect.around(by.polygon(at.points))) for text, at in labels_of(group))
    return Group(plate_of(group).moved(by), tuple(labels))


def _centered(group: Group, on: Point) -> Group:
    x, y = plate_of(group).box.center
    return _moved(group, Transform.move(on[0] - x, on[1] - y))


def _together(groups: Sequence[Group]) -> Group:
    labels = tuple(label for group in groups for label in labels_of(group))
    return Group(Plate.together(map(plate_of, groups)), labels)


def _line(groups: Sequence[Group], gap: float, downwards: bool) -> Group:
    """One after another, with their middles in line."""
    placed, reached = [], 0.0
    for group in groups:
        box = plate_of(group).box
        middle = reached + (length := box.height if downwards else box.width) / 2
        placed.append(_centered(group, (0, middle) if downwards else (middle, 0)))
        reached += length + gap
    return _together(placed)


def _grid(plates: Sequence[Plate], across: int, gap: float) -> Plate:
    groups = [Group(one) for one in plates]
    rows = [_line(groups[at : at + across], gap, False) for at in range(0, len(groups), across)]
    return plate_of(_line(rows, gap, True))


def _heap(token: Exhibit) -> Plate:
    plate = Plate.of(token.front)
    width, height = plate.box.width, plate.box.height
    return Plate.together(
        plate.moved(Transform.turn(turn)).centered((x * width, y * height))
        for x, y, turn in _HEAP[-max(token.copies, 1) :]
    )


def _refuse_crowd(pieces: int) -> None:
    if pieces > limits.FIGURE_PIECES:
        message = f"one picture shows up to {limits.FIGURE_PIECES} pieces, and this has {pieces:,}"
        raise Problem("limit-exceeded", message, "Show a `stack`, or give a smaller `count`.")
