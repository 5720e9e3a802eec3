"""The counting, against brute force and against icepool."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
from icepool import Deck, d

from pnp.odds.evaluate import evaluate


def tally(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(n, counts.total()) for outcome, n in counts.items()}


def has_run(hand, length):
    return any(all(start + i in hand for i in range(length)) for start in hand)


def has_sets(hand, sizes):
    return any(
        all(have >= need for have, need in zip(counts, sizes, strict=True))
        for counts in permutations(Counter(hand).values(), len(sizes))
    )


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("verb", ["roll", "draw"])
def test_pools_match_brute_force(verb, seed):
    rng = random.Random(seed)
    size = rng.randint(1, 5)
    length = rng.randint(1, 5) if verb == "roll" else rng.randint(size, 11)
    values = rng.choices([-2, -1, 0, 1, 2, 3, 4, 500], k=length)
    hands = list(product(values, repeat=size) if verb == "roll" else combinations(values, size))
    n, sizes = rng.randint(1, size), (rng.randint(1, 3), rng.randint(1, 3))
    questions = {
        "@": sum,
        f"@ keep highest {n}": lambda hand: sum(sorted(hand)[-n:]),
        f"@ keep lowest {n}": lambda hand: sum(sorted(hand)[:n]),
        "count(@, value >= 2)": lambda hand: sum(value >= 2 for value in hand),
        "pairs(@)": lambda hand: sum(count > 1 for count in Counter(hand).values()),
        "distinct(@)": lambda hand: len(set(hand)),
        "0 + straight(@)": lambda hand: has_run(hand, size),
        f"0 + straight(@, {n})": lambda hand: has_run(hand, n),
        f"0 + of_a_kind(@, {sizes[0]}, {sizes[1]})": lambda hand: has_sets(hand, sizes),
    }
    for question, answer in questions.items():
        expression = question.replace("@", f"{verb}({size}, {values})")
        assert evaluate(expression).outcomes == tally(map(answer, hands)), expression


@pytest.mark.parametrize(
    ("expression", "answer"),
    [
        ("d4 - d5 * d6", lambda a, b, c: a - b * c),
        ("(d4 - d5) // d6", lambda a, b, c: (a - b) // c),
        ("(d4 - d5) % d6", lambda a, b, c: (a - b) % c),
        ("d4 - d5 - d6", lambda a, b, c: a - b - c),
        ("min(d4, max(d5, d6), 3)", lambda a, b, c: min(a, max(b, c), 3)),
        ("+(d4 < d5 <= d6)", lambda a, b, c: a < b <= c),
        ("+(d4 != d5 > d6)", lambda a, b, c: a != b > c),
        ("+(d4 >= d5 == d6)", lambda a, b, c: a >= b == c),
    ],
)
def test_arithmetic_matches_brute_force(expression, answer):
    rolls = product(range(1, 5), range(1, 6), range(1, 7))
    assert evaluate(expression).outcomes == tally(answer(*roll) for roll in rolls)


@pytest.mark.parametrize(
    ("expression", "oracle"),
    [
        ("100d6", lambda: 100 @ d(6)),
        ("+(100d6 >= 100d6)", lambda: 100 @ d(6) >= 100 @ d(6)),
        ("100d6 keep highest 3", lambda: d(6).highest(100, 3)),
        ("20d10 keep lowest 8", lambda: d(10).lowest(20, 8)),
        ("+straight(12d10, 5)", lambda: d(10).pool(12).largest_straight() >= 5),
        ("+of_a_kind(20d8, 6)", lambda: d(8).pool(20).largest_count() >= 6),
        ("draw(12, cards).cost", lambda: Deck({n: 12 - n for n in range(9)}).deal(12).sum()),
    ],
)
def test_large_pools_match_icepool(expression, oracle):
    die = oracle()
    expected = {outcome: Fraction(n, die.denominator()) for outcome, n in die.items()}
    cards = [({"cost": n}, 12 - n) for n in range(9)]
    assert evaluate(expression, decks={"cards": cards}).outcomes == expected
