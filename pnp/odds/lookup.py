"""Finds the dice and cards that an expression names."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pnp.odds.pools import Fields, Pool, Source, choices, face_fields, find_name, typable
from pnp.odds.refusals import MAX_SIDES, Budget, invalid, too_large
from pnp.odds.selection import Selection
from pnp.odds.syntax import Call, Constant, Dice, Field, Listed, Name, Node

GameDice = Mapping[str, Sequence[object]]
GameDecks = Mapping[str, Sequence[tuple[Fields, int]]]


@dataclass(frozen=True)
class PoolLookup:
    """The game's dice and decks, and the pools that a query has named."""

    dice: GameDice
    decks: GameDecks
    budget: Budget
    amount: Callable[[Node], int]  # works out the number to roll or draw
    named: dict[str, Pool | None] = field(default_factory=dict)  # None for a named number

    def pool(self, node: Node) -> Pool | None:
        """The pool that `node` stands for, if it is one."""
        match node:
            case Dice(count, sides):
                return Pool(self.source(Dice(1, sides), "die"), count, replaced=True)
            case Name(name) if name in self.named:
                return self.named[name]
            case Call("more", (count, inner)):
                pool = self.require_pool(inner, "more")
                return replace(pool, size=pool.size + self.amount(count))
            case Name():
                return Pool(self.source(node, "die"), 1, replaced=True)
            case Call("roll", (count, die)):
                return Pool(self.source(die, "die"), self.amount(count), replaced=True)
            case Call("draw", (count, deck)):
                return Pool(self.source(deck, "deck"), self.amount(count), replaced=False)
            case Field(inner, name):
                pool = self.require_pool(inner, f".{name}")
                return replace(pool, field=pool.source.field(name))
        return None

    def require_pool(self, node: Node, user: str) -> Pool:
        pool = self.pool(node)
        if pool is None:
            raise invalid(
                f'"{user}" needs a pool of dice or cards.',
                "A pool looks like 5d6, roll(3, die) or draw(5, deck).cost.",
            )
        return pool

    def source(self, node: Node, kind: str) -> Source:
        match node:
            case Dice(1, sides) if kind == "die":
                if sides > MAX_SIDES:
                    raise too_large(f"A die has at most {MAX_SIDES} sides.")
                return self._faces(f"d{sides}", range(1, sides + 1))
            case Listed(values):
                return self._faces("the list", values)
            case Name(name) | Constant(str(name)):
                return self._named(name, kind)
            case Call("only", (inner, *tests)) if tests:
                return Selection(self.source(inner, kind), None, self.budget).passing(tests)
        if kind == "die":
            raise invalid("roll(…) needs one die.", "Try roll(3, name) or roll(3, [0, 0, 1, 2]).")
        raise invalid(
            "draw(…) needs a deck, or a deck's size and the copies that you hope for.",
            "Try draw(5, name) or draw(7, 60, copies=4).",
        )

    def _faces(self, name: str, faces: Sequence[object]) -> Source:
        self.budget.spend(15 * len(faces))
        return Source(name, tuple((face_fields(face), 1) for face in faces), "face")

    def _named(self, name: str, kind: str) -> Source:
        names, others = (self.dice, self.decks) if kind == "die" else (self.decks, self.dice)
        found = find_name(name, names)
        if found is None:
            if find_name(name, others):
                hint = f"That is a deck: write draw(1, {typable(name)})."
                hint = hint if kind == "die" else f"That is a die: write roll(1, {typable(name)})."
            elif any(each.startswith(f"{name}-") for each in names):
                hint = "Write _ for a hyphen in a name."
            else:
                hint = choices(name, map(typable, names))
            raise invalid(
                f'There is no {kind} called "{name}".',
                hint or "Names come from a game's dice and decks; pnp odds takes it as --game.",
            )
        if kind == "die":
            return self._faces(f'"{found}"', self.dice[found])
        self.budget.spend(10 * len(self.decks[found]))
        return Source(f'"{found}"', tuple(c for c in self.decks[found] if c[1] > 0), "card")
