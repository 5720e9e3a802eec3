"""Named hands and rolls: finding all that a query asks of each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pnp.model.values import folded
from pnp.odds.counting import Ways
from pnp.odds.hands import Measure
from pnp.odds.lookup import PoolLookup
from pnp.odds.pools import Pool, Source
from pnp.odds.selection import Selection
from pnp.odds.syntax import Call, Chain, Constant, Field, Keep, Listed, Name, Node, Query, parts

_PATTERNS = ("pairs", "distinct", "straight", "of_a_kind")

# The outcomes of a node, given the pool that its first part stands for.
Pattern = Callable[[Node, Pool], Ways]


class Hands:
    """Making one adds the query's named pools to `pools.named`."""

    def __init__(self, query: Query, pools: PoolLookup, pattern: Pattern) -> None:
        self._pools, self._pattern = pools, pattern
        self._shuffles: dict[str, str] = {}  # for each named pool, the first that it goes on from
        self.numbers: dict[str, Node] = {}  # the names that stand for something else
        self.measures: dict[str, dict[Node, Measure]] = {}  # by shuffle
        for name, node in query.named.items():
            if pool := pools.pool(node):
                self._shuffles[name] = self._shuffle_of(node) or name
                pools.named[name] = pool
            else:
                self.numbers[name] = node
                pools.named[name] = None
        for node in (*self.numbers.values(), query.question):
            self._find(node)

    def _shuffle_of(self, node: Node) -> str | None:
        match node:
            case Name(name):
                return self._shuffles.get(name)
            case Field(inner) | Call("more", (_, inner)):
                return self._shuffle_of(inner)
        return None

    def _find(self, node: Node) -> None:
        def named(part: Node) -> Pool | None:
            return self._pools.pool(part) if self._shuffle_of(part) else None

        measure, subject = None, node
        match node:
            case Call("count", (subject, *tests)) if tests and (pool := named(subject)):
                measure = self._counting(pool, tests)
            case Chain(
                ["==" | "!=" | "in"] as signs, [subject, Constant() | Listed() as face]
            ) | Chain(["==" | "!="] as signs, [Constant() as face, subject]) if (
                pool := named(subject)
            ) and pool.shows_a_word():
                measure = self._counting(pool, [face], passing=signs[0] != "!=")
            case Keep(subject) if pool := named(subject):
                measure = self._patterned(node, pool)
            case Call(name, (subject, *_)) if name in _PATTERNS and (pool := named(subject)):
                measure = self._patterned(node, pool)
            case _ if pool := named(subject := node):
                pool.numbers()  # refuses words
                shown = _shown(pool)
                measure = Measure(pool, tuple(one if isinstance(one, int) else 0 for one in shown))
        if measure:
            self.measures.setdefault(self._shuffle_of(subject) or "", {})[node] = measure
        else:
            for part in _asked(node):
                self._find(part)

    def _counting(self, pool: Pool, tests: Sequence[Node], *, passing: bool = True) -> Measure:
        chosen = Selection(pool.source, pool.field, self._pools.budget).places(tests)
        places = range(len(pool.source.items))
        return Measure(pool, tuple(int((place in chosen) == passing) for place in places))

    def _patterned(self, node: Node, pool: Pool) -> Measure:
        first: dict[object, int] = {}
        shown = (folded(one) if isinstance(one, str) else one for one in _shown(pool))
        alike = tuple(first.setdefault(one, place) for place, one in enumerate(shown))
        return Measure(pool, alike, lambda hand: next(iter(self._pattern(node, hand))))


def drawn_twice(query: Query) -> bool:
    """Whether two draws from one deck, neither of them named, are asked about together."""

    def decks(node: Node) -> Iterator[Node]:
        if isinstance(node, Call) and node.function == "draw" and len(node.arguments) > 1:
            yield node.arguments[1]
        for part in parts(node):
            yield from decks(part)

    drawn = [
        deck
        for deck in decks(query.question)
        if not isinstance(deck, Constant) or isinstance(deck.value, str)
    ]
    return len(set(drawn)) < len(drawn)


def _asked(node: Node) -> tuple[Node, ...]:
    """Its parts, less its tests and its decks: the names in those are not the query's."""
    if isinstance(node, Call) and node.function in ("count", "draw", "roll"):
        return node.arguments[:1]
    return parts(node)


def _shown(pool: Pool) -> Iterator[object]:
    """The number or word of each of the source's items."""
    source = pool.source
    for fields, _ in source.items:
        one = Source(source.name, ((fields, 1),), source.noun)
        yield from replace(pool, source=one, size=1).values()
