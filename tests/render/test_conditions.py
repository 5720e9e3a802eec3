"""What a word of a card's name does to its figure."""

import pytest

from pnp.art import figures
from pnp.art.subjects import conditions, drawn
from pnp.art.subjects.anatomy import area, bounds_of
from pnp.art.subjects.colorings import CONDITIONS, coat_for
from pnp.pipeline.run import Run


@pytest.mark.parametrize(
    ("name", "coat"),
    [
        ("Broken Bridge", "broken"),
        ("The Ruined Blue Tower", "#3f86d6 broken"),
        ("Village Ablaze", "burning"),
        ("Chalice of the Drowned King", ""),
        ("Wild Magic", ""),
    ],
)
def test_a_name_gives_a_condition(name, coat):
    assert coat_for(name) == coat


def test_a_broken_thing_is_two_halves_apart():
    whole = drawn.subject("anvil", "")
    broken = conditions.altered(whole, "broken", "anvil")
    right, left, _shards = (one.silhouette for one in broken.cutouts)
    assert bounds_of(left)[2] < bounds_of(right)[0]
    assert area(left + right) == pytest.approx(area(whole.cutouts[0].silhouette), rel=0.02)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_anything_is_altered_but_nothing_alive_is_split_or_burnt(condition):
    def is_altered(icon, person=""):
        plain, other = (
            figures.figure(icon, "modern", None, None, c, person) for c in ("", condition)
        )
        return plain.outline != other.outline

    assert is_altered("castle") and is_altered("abacus")
    is_harmless = condition not in ("broken", "cracked", "burning")
    assert is_altered("fox") == is_altered("castle", "knight") == is_harmless
    assert is_altered("broken-heart") == (condition not in ("broken", "cracked"))


@pytest.mark.parametrize(("icon", "coats"), [("anvil", {""}), ("", {"#d63c34 burning"})])
def test_a_name_alters_a_stand_in_and_never_the_designers_icon(
    write_game, monkeypatch, icon, coats
):
    seen, draw = set(), figures.figure

    def figure(name, style, tint, light, coat, *more):
        seen.update([coat] * (name == "anvil"))
        return draw(name, style, tint, light, coat, *more)

    monkeypatch.setattr(figures, "figure", figure)
    cards = f"[{{name: Burning Red Anvil, icon: '{icon}'}}]"
    settings = f"look: fantasy\nart: auto\nboxes: {{tuck: {{}}}}\ndecks: {{a: {{cards: {cards}}}}}"
    assert Run(write_game(settings)).artworks
    assert seen == coats
