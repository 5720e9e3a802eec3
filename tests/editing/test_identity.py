import random
from contextlib import closing

import pytest

from pnp.editing.history import EditHistory
from pnp.editing.identity import Keys, matched
from pnp.editing.merging import merged


def rows(text):
    return [dict(zip(("name", "cost", "text"), row, strict=True)) for row in text.split()]


@pytest.mark.parametrize(
    ("new", "were"),
    [
        ("X9x A1a B2b C3c", [None, 0, 1, 2]),
        ("C3c A1a B2b", [2, 0, 1]),
        ("A1a C3c", [0, 2]),
        ("B7z A1a C3c", [1, 0, 2]),  # moved and changed, but of the same name
        ("A1a X2b C3c", [0, 1, 2]),  # renamed
        ("A1a X9x C3c", [0, None, 2]),  # another card in its place
        ("A1a X2b Y2b C3c", [0, None, None, 2]),  # either may be it
    ],
)
def test_a_row_is_known_again_only_where_that_is_plain(new, were):
    pairs = matched(rows("A1a B2b C3c"), rows(new), ["name"])
    assert [pairs.get(n) for n in range(len(were))] == were


def test_keys_follow_their_rows_through_any_saves():
    chance, known = random.Random(0), {}
    cards = [{"name": str(n), "cost": "1", "text": f"of {n}"} for n in range(8)]
    with closing(EditHistory()) as history:
        for step in range(8, 200):
            found = Keys(history).of("rows", cards, ["name"])
            for card, key in zip(cards, found, strict=True):
                assert known.setdefault(key, card["name"]) == card["name"]
            assert len(set(known.values())) == len(known)
            cards = [dict(card) for card in chance.sample(cards, len(cards) - 1)]
            chance.choice(cards)["cost"] = str(step)
            cards.insert(
                chance.randrange(8), {"name": str(step), "cost": "1", "text": f"of {step}"}
            )


@pytest.mark.parametrize(
    ("mine", "theirs", "wanted"),
    [
        ("Xbcd", "abcY", "XbcY"),
        ("Xbcd", "aYcd", "XYcd"),
        ("abd", "Yabcd", "Yabd"),
        ("aXcd", "aXcd", "aXcd"),
        ("aXcd", "aYcd", None),
        ("acd", "aYcd", None),
    ],
)
def test_changes_to_different_lines_merge(mine, theirs, wanted):
    def lines(letters):
        return letters and "".join(f"{letter}\n" for letter in letters)

    assert merged(lines("abcd"), lines(mine), lines(theirs)) == lines(wanted)
