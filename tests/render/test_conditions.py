"""What a word of a card's name does to its figure."""

import pytest

from pnp.art import figures
from pnp.art.choosing.coats import coat_for, coat_parts, conditions
from pnp.art.choosing.standins import StandIns
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import area, bounds_of
from pnp.art.subjects.conditions import altered
from pnp.art.subjects.strokes import FIXED
from pnp.pipeline.run import Run


@pytest.mark.parametrize(
    ("name", "coat"),
    [
        ("Broken Bridge", "broken"),
        ("The Ruined Blue Tower", "#3f86d6 broken"),
        ("Oak of Blue", ""),
        ("Village Ablaze", "burning"),
        ("Barn Fire", "burning"),
        ("Cracked Mirror", "broken"),
        ("Sleepy Apprentice", ""),
        ("Fire", ""),
        ("Chalice of the Drowned King", ""),
        ("Wild Magic", ""),
        ("Broken Heart", ""),
        ("Burning Fox", "fiery"),
        ("Seven League Boots", ""),
        ("Dead Calm", ""),
        ("Fox Spirit", "ghostly"),
        ("Broken Knight", ""),
        ("Stone Lion", "petrified"),
        ("Stone Bridge", ""),
        ("Rat King", "royal"),
        ("Ghost Rats", "ghostly several"),
        ("Wolf Pack", "several"),
        ("Geese", "several"),
        ("Belfry Bats", ""),
        ("Homunculus", ""),
        ("Old Boots", ""),
        ("Jar of Fireflies", "several bottled"),
        ("Honey Jar", ""),
        ("Honey Bear", "with honeypot"),
        ("Windmill Cat", "before windmill"),
        ("Cellar Rat", ""),
        ("Two-Headed Calf", ""),
        ("Swarm", "swarming"),
        ("Griffin Rider", "beside griffin-symbol"),
        ("Badger Baker", "with bread"),
        ("Star Atlas", "under polar-star"),
        ("Autumn Flood", ""),
        ("Tiger Moth", ""),
        ("River Otter", ""),
    ],
)
def test_a_names_other_words_give_a_coat(name, coat):
    assert coat_for(name, "", StandIns(era="past")) == coat


@pytest.mark.parametrize("coat", ["with", "with xqzzy", "broken red", "several several several"])
def test_a_coat_that_cannot_be_drawn_is_refused(coat):
    with pytest.raises(ValueError, match="is no coat"):
        coat_parts(coat)


def test_a_broken_thing_is_two_halves_apart():
    whole = drawn.subject("anvil", "")
    broken = altered(whole, "broken")
    right, left, _shards = (one.silhouette for one in broken.cutouts)
    assert bounds_of(left)[2] < bounds_of(right)[0]
    assert area(left + right) == pytest.approx(area(whole.cutouts[0].silhouette), rel=0.02)


@pytest.mark.parametrize("condition", conditions())
def test_every_condition_alters_a_drawing_and_an_icon(condition):
    coat = condition + " key" * (not conditions()[condition].words)
    for icon in ("fox", "accordion"):
        plain, other = (figures.figure(icon, "modern", None, None, one) for one in ("", coat))
        assert plain.drawing.name != other.drawing.name


def test_a_sleeper_has_two_lids_and_no_glint():
    marks = [
        one for part in altered(drawn.subject("fox", ""), "sleeping").cutouts for one in part.marks
    ]
    assert sum(one.width > 0 for one in marks) == 2
    assert not any(one.color == FIXED["eye"] and one.alpha == 1 for one in marks)


@pytest.mark.parametrize(("icon", "fullest"), [("anvil", ""), ("", "#d63c34 burning")])
def test_a_name_alters_a_stand_in_and_never_the_designers_icon(
    write_game, monkeypatch, icon, fullest
):
    seen, draw = set(), figures.figure

    def figure(name, style, tint, light, coat, *more):
        seen.update([coat] * (name == "anvil"))
        return draw(name, style, tint, light, coat, *more)

    monkeypatch.setattr(figures, "figure", figure)
    cards = f"[{{name: Burning Red Anvil, icon: '{icon}'}}]"
    settings = f"look: fantasy\nart: auto\nboxes: {{tuck: {{}}}}\ndecks: {{a: {{cards: {cards}}}}}"
    assert Run(write_game(settings)).artworks
    assert max(seen, key=len) == fullest
