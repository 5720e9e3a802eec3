from fractions import Fraction
from itertools import combinations

import pytest

from pnp.balance.charts import compare, tally
from pnp.balance.hands import Trait, Wish, hand_odds
from pnp.balance.overview import overview
from pnp.balance.pool import CardPool
from pnp.diagnostics import Problem, Report
from pnp.loading.game import load_game

# Every creature but the Ogre costs 2 * attack + health.
CARDS = """\
    Name,Kind,Price,Attack,Health,Tags,Effect,Copies,Notes,Wins
    Imp,Foe,3,1,1,"small, fast",Flying. Flying again.,2,,9
    Bat,foe,4,1,2,small,Flying.,1,,1
    Orc,Foe,5,2,1,,Roar.,1,Give it Flying?,4
    Elf,Ally,2,-,2,fast,Hide.,1,,4
    Yak,Ally,7,2,3,,Graze.,1,,2
    Eel,Ally,6,2,2,,Swim.,1,,8
    Ogre,Foe,2,2,2,,Smash.,1,,3
    Zap,Spell,X,,,,Zap it.,2,,3
    Mend,Spell,3,,,,Mend it.,1,,3
    Draft,Spell,99,9,9,,Later.,0,,3
"""


@pytest.fixture
def pool_of(write_game):
    def load(settings="", cards=CARDS, name="d"):
        game = f"""
            keywords: {{Flying: It flies.}}
            decks: {{d: {{cards: c.csv, private: [Wins], {settings}}}}}
            lists: {{few: {{from: d, cards: {{Imp: 4, Zap: 1}}}}}}
        """
        return CardPool(load_game(write_game(game, {"c.csv": cards}), Report()), name)

    return load


def counts(found):
    return {share.label: share.copies for share in found.shares}


def test_the_curve_shows_its_gaps_and_counts_mean_what_the_designer_does(pool_of):
    whole = overview(pool := pool_of(cards=CARDS.replace("Yak,Ally,7", "Yak,Ally,8")))
    curve = {"2": 2, "3": 3, "4": 1, "5": 1, "6": 1, "7": 0, "8": 1, "X": 2}
    assert list(counts(whole.curve).items()) == list(curve.items())
    assert counts(whole.types) == {"Foe": 5, "Ally": 3, "Spell": 3}
    assert counts(whole.keywords) == {"Flying": 3}
    assert counts(tally(pool, "tags")) == {"small": 3, "fast": 3}
    assert [pool.cards[at].name for at in tally(pool, "attack").blank.cards] == [
        "Elf",
        "Zap",
        "Mend",
    ]


def test_a_deck_list_has_its_own_copies(pool_of):
    assert counts(overview(pool_of(name="few")).curve) == {"3": 4, "X": 1}


def test_one_field_against_another(pool_of):
    both = compare(pool_of(), "kind", "attack")
    assert [(c.x, c.y, c.copies) for c in both.clusters] == [(0, 0, 3), (0, 1, 2), (1, 1, 2)]
    assert both.means == [1.4, 2, None]


def test_the_fit_finds_the_rule_that_the_cards_follow(pool_of):
    worth = overview(pool_of(cards=CARDS.replace("Ogre,Foe,2", "Ogre,Foe,6"))).worth
    assert worth.formula == "2 * attack + 1 * health if attack is number or health is number"
    assert (worth.basis, worth.explained, len(worth.ratings)) == ("fit", 1, 7)
    assert "least-squares" in worth.about


def test_the_fit_names_the_card_that_breaks_it_and_serves_as_a_formula(pool_of):
    fit = overview(pool := pool_of()).worth
    assert pool.cards[fit.ratings[0].card].name == "Ogre"
    own = overview(pool_of(f"computed: {{worth: '{fit.formula}'}}")).worth
    assert (own.basis, own.left_out) == ("formula", fit.left_out)
    assert own.ratings[0].gap == pytest.approx(fit.ratings[0].gap, abs=0.03)


def test_a_formula_is_set_against_the_cost(pool_of):
    worth = overview(pool_of("computed: {worth: 2 * attack + health}")).worth
    assert [(one.cost, one.worth, one.gap) for one in worth.ratings if one.gap] == [(2, 6, 4)]


def test_too_few_cards_have_no_fit(pool_of):
    lines = CARDS.splitlines(keepends=True)
    worth = overview(pool_of(cards="".join(lines[:4]))).worth
    assert (worth.basis, worth.ratings) == ("none", [])


def test_the_odds_of_a_hand_are_those_of_dealing_every_hand(pool_of):
    pool = pool_of()
    cheap_foe = [Trait("kind", "is", "Foe"), Trait("price", "at most", "3")]
    wishes = [Wish("at least", 1, cheap_foe), Wish("at most", 1, [Trait("", "is", "Flying")])]
    odds = hand_odds(pool, 3, wishes)
    deck = [card.name for card in pool.cards for _ in range(card.copies)]
    for chance in odds.chances[:3]:
        hands = list(combinations(deck, chance.drawn))
        good = [h for h in hands if {"Imp", "Ogre"} & {*h} and h.count("Imp") + h.count("Bat") < 2]
        assert Fraction(chance.fraction) == Fraction(len(good), len(hands))
    with pytest.raises(Problem, match="only 11 cards"):
        hand_odds(pool, 12, wishes)
