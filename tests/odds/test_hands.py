"""Named hands and rolls, against brute force."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb
from pathlib import Path

import pytest

from pnp.diagnostics import Problem
from pnp.odds.evaluate import evaluate


def count(cards, kind):
    return sum(card["type"] == kind for card in cards)


def costs(cards):
    return sorted(card["cost"] for card in cards)


# Each with the same thing in Python, for a shuffled deck whose first three cards are the hand.
MEASURES = {
    'count(hand, type="Land")': lambda deck: count(deck[:3], "Land"),
    'count(more(2, hand), type="Land")': lambda deck: count(deck[:5], "Land"),
    'count(next, type="Bird", cost <= 2)': lambda deck: count(
        [c for c in deck[:4] if c["cost"] <= 2], "Bird"
    ),
    "hand.cost": lambda deck: sum(costs(deck[:3])),
    "distinct(next.type)": lambda deck: len({card["type"] for card in deck[:4]}),
    "(hand.cost keep highest 2)": lambda deck: sum(costs(deck[:3])[1:]),
    "straight(hand.cost)": lambda deck: (low := costs(deck[:3]))[0] + 1 == low[1] == low[2] - 1,
}


@pytest.mark.parametrize("seed", range(25))
def test_measures_of_one_shuffle_agree_with_every_order_of_the_deck(seed):
    dice = random.Random(seed)
    kinds = [
        ({"type": kind, "cost": dice.randint(1, 4)}, copies)
        for kind, copies in zip(
            ["Land", "Bird", "Land", "Imp"], dice.sample([1, 1, 2, 2], 4), strict=True
        )
    ]
    chosen = dice.sample(list(MEASURES), 3)
    question = " + ".join(f"{100**n} * {one}" for n, one in enumerate(chosen))
    orders = list(permutations([card for card, copies in kinds for _ in range(copies)]))
    seen = Counter(sum(100**n * MEASURES[one](o) for n, one in enumerate(chosen)) for o in orders)
    answer = evaluate(f"hand = draw(3, d); next = more(1, hand); {question}", {}, {"d": kinds})
    assert dict(answer) == {outcome: Fraction(n, len(orders)) for outcome, n in seen.items()}


@pytest.mark.parametrize(
    ("expression", "holds"),
    [
        (
            "n = 2; r = roll(n, d4); pairs(r) == 1 and r >= 6",
            lambda a, b, *_: a == b and a + b >= 6,
        ),
        (
            "r = 2d4; r > 4 and count(more(2, r), 4) == 2",
            lambda *r: r[0] + r[1] > 4 and r.count(4) == 2,
        ),
        (
            "a = d4; b = d4; t = a + b + d4; t > 6 and a > d4;",
            lambda a, b, c, d: a + b + c > 6 and a > d,
        ),
        (
            "a = d4; ok = a > 2; ok and a == 4 or not ok and d4 == 4",
            lambda a, b, *_: (a if a > 2 else b) == 4,
        ),
        ('w = sky; w != "Sun" and w in ["Sun", "Fog"]', lambda a, *_: a == 4),
    ],
)
def test_a_named_roll_is_one_roll(expression, holds):
    rolls = list(product(range(1, 5), repeat=4))
    answer = evaluate(expression, {"sky": ["Sun", "Sun", "Rain", "Fog"]})
    assert answer == Fraction(sum(holds(*roll) for roll in rolls), len(rolls))


def test_the_manuals_questions_are_answered_for_a_deck_of_sixty():
    deck = [({"type": "Land", "cost": ""}, 24)]
    deck += [({"type": kind, "cost": cost}, 3) for kind in ("Bird", "Imp") for cost in range(1, 7)]
    manual = (Path(__file__).parents[2] / "docs/reference/odds.md").read_text(encoding="utf-8")
    asked = re.findall(r"\| `(\w+ = [^`]+)` \|", manual)
    both, later, mulligan, kept, double = (evaluate(one, {}, {"deck": deck}) for one in asked)

    def short_of_lands(drawn):
        return Fraction(comb(36, drawn) + 24 * comb(36, drawn - 1), comb(60, drawn))

    assert mulligan == 1 - short_of_lands(7) * short_of_lands(6)
    assert double == Fraction(3, 36)
    assert both < later < 1 - short_of_lands(7) < kept


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("2d6; d6", "must give something a name"),
        ("a = d6; a = d4; a", "twice"),
        ("a = b + 1; b = d6 + 1; a", "before it has its value"),
        ("a = 300d100; pairs(a) > 1 and a > 9", "too much work"),
    ],
)
def test_slips_are_named(expression, words):
    with pytest.raises(Problem, match=words):
        evaluate(expression)


def test_two_draws_get_a_note_that_they_are_two_hands(write_game, run_pnp):
    game = write_game("decks: {d: {cards: [{name: L, type: Land}, {name: B, type: Bird}]}}")
    question = '{} type="Land") >= 1 and {} type="Bird") >= 1'
    two = run_pnp("odds", question.format(*["draw(1, d,"] * 2), "--game", game)
    assert (two.stdout, "two hands" in two.stderr) == ("1/4 (25.0%)\n", True)
    one = run_pnp("odds", "h = draw(1, d);" + question.format(*["count(h,"] * 2), "--game", game)
    assert one.output == "0 (0%)\n"


def test_a_card_is_found_by_its_name_under_any_heading(write_game, run_pnp):
    cards = {"c.csv": "Card,Kind,Effect\nTea House,Stall,Rest.\nInn,Stall,Sleep.\n"}
    game = write_game("decks: {d: {cards: c.csv}}", cards)
    asked = run_pnp("odds", 'count(draw(1, d), "Tea House") >= 1', "--game", game)
    assert asked.stdout == "1/2 (50.0%)\n"
