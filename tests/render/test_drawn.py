"""The drawings that illustrate icons in their place."""

import tomllib

import pytest

from pnp import resources
from pnp.art import figures
from pnp.art.pen import rgb
from pnp.art.styles import INLINE
from pnp.art.subjects import charm, drawn
from pnp.art.subjects.colorings import COLORS, coloring, drawn_icons
from pnp.assets import icons
from pnp.pipeline.run import Run


def test_every_entry_draws_and_stands_for_icons_of_its_own():
    named = []
    for file in (resources.TEMPLATES / "art" / "drawn").glob("*.toml"):
        for name, entry in tomllib.loads(file.read_text(encoding="utf-8")).items():
            own = [one.partition(":")[0] for one in entry["icons"].split()]
            named += own
            assert len({drawn_icons()[icon] for icon in own}) == len(own), f"{name} repeats"
            cutouts, _, pose, _ = drawn.subject(own[0], "", is_charming=True)
            assert pose in set("sboawu") and 1 <= len(cutouts) <= 3, name
            for cutout in cutouts:
                assert cutout.patches, name
                for one in (*cutout.patches, *cutout.marks):
                    assert len(rgb(COLORS.get(one.color, one.color))) == 3, name
    assert len(named) == len(set(named))
    assert set(named) <= set(icons.bundled_names())


def test_a_drawing_takes_a_coat_and_leaves_small_and_tinted_icons_alone():
    def bounds(style, tint=None):
        return figures.figure("sitting-dog", style, tint, None).bounds

    hound = drawn.subject("sitting-dog", "#123456")
    assert "#123456" in {patch.color for patch in hound.cutouts[0].patches}
    assert bounds("fantasy") == hound.bounds
    assert hound.bounds not in (bounds(INLINE), bounds("fantasy", (1, 0, 0)))
    assert coloring("hound").pose == hound.pose == "s"


@pytest.mark.parametrize(
    ("box", "is_owed"),
    [
        ("icon: fox, style: fantasy", False),
        ("icon: fox", True),
        ("icon: accordion, style: fantasy", True),
        ("icon: accordion, style: fantasy, person: witch", False),
        ("icon: fox, style: fantasy, person: 'witch, holding accordion'", True),
    ],
)
def test_the_icons_credit_is_owed_only_where_one_is_drawn(write_game, box, is_owed):
    layout = {"a.yaml": f"boxes: [{{{box}, inset: 9}}]"}
    run = Run(write_game("decks: {a: {front: a.yaml, cards: [name: A]}}", layout))
    assert [one.measurements.uses_bundled_icons for one in run.artworks.values()] == [is_owed]


def test_a_picture_books_wolf_has_cheeks_and_no_fangs_and_its_dice_are_dice():
    def colors(icon, **manner):
        cutouts = drawn.subject(icon, "", **manner).cutouts
        return [one.color for cutout in cutouts for one in (*cutout.patches, *cutout.marks)]

    wild, tame = colors("wolf-head"), colors("wolf-head", is_charming=True)
    assert ("white" in wild, "white" in tame) == (True, False)
    assert (wild.count(charm.BLUSH), tame.count(charm.BLUSH)) == (0, 2)
    for name in ("mermaid", "fawn"):  # which have two glints in an eye, and white spots
        icon = next(icon for icon, one in drawn_icons().items() if one.name == name)
        assert colors(icon, is_charming=True).count(charm.BLUSH) == 2
    dice = next(icon for icon, one in drawn_icons().items() if one.name == "dice")
    assert colors(dice, is_charming=True) == colors(dice)


@pytest.mark.parametrize(("icon", "in_scene"), [("flood", True), ("flood", False), ("fox", True)])
def test_only_a_scene_runs_past_its_box_and_only_in_scenery(icon, in_scene):
    one = figures.figure(icon, "fantasy", None, None)
    unit = figures.placed(one, (0, 0, 40, 60), in_scene=in_scene)[2]
    assert (unit * (one.bounds[2] - one.bounds[0]) > 40) == (icon == "flood" and in_scene)


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_a_cards_back_has_the_drawing_of_the_games_emblem(write_game, look):
    game = f"look: {look}\ntheme: {{icon: ringing-bell}}\ndecks: {{a: {{cards: [name: A]}}}}"
    run = Run(write_game(game))
    assert not run.artworks[run.pieces[0].back].measurements.uses_bundled_icons
