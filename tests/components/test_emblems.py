"""The emblems on a worded die."""

import math
import re

import pytest

from pnp.assets.icons import bundled_names
from pnp.components.die_faces import die_badges
from pnp.components.emblems import _SHAPE, _table, emblem, emblems_for
from pnp.pipeline.checking import check_faces
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run


@pytest.fixture
def die(write_game):
    def drawn(faces, look="fantasy"):
        folder = write_game(f"look: {look}\ndice: {{a: {{faces: [{faces}]}}}}")
        run = Run(folder, Options())
        check_faces(run, run.artworks)
        assert [one.message for one in run.diagnostics() if one.severity != "note"] == []
        return [run.artworks[face].measurements for face in run.pieces[0].front.panels()]

    return drawn


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Toast, Rage, Hide", "toast rage hood"),
        ("Full moon, Moon, Dark moon", "full-moon moon new-moon"),
        ("Thunder, Storm, Squall", "bolt storm gust"),
        ("Spring, Neap", "high-tide low-tide"),
        ("Spring, Summer", "blossom sun"),
        ("Night, Moon", "stars moon"),
        ("Heavy rain, North wind, Wolves", "rain north wolf-head"),
        ("Hedgehog, Zzyzx", "hedgehog -"),
    ],
)
def test_each_word_has_an_emblem_of_its_own_or_none(words, names):
    given = emblems_for(words.split(", "), "past")
    assert [given.get(word, "-") for word in words.split(", ")] == names.split()


def test_a_table_has_a_disc_for_each_word_of_a_die_with_emblems(write_game):
    dice = "a: {faces: [Sun, Sun, Fog, Lose a turn]}, b: {faces: d6}"
    game = Run(write_game(f"look: horror\ndice: {{{dice}}}"), Options()).game
    assert {text: face.outline.shape for text, face in die_badges(game, "a").items()} == {
        "Sun": "circle",
        "Fog": "circle",
    }
    assert die_badges(game, "b") == {}


def test_every_listed_emblem_exists_and_no_word_is_listed_twice():
    names = {name for key in _table("words") for name in key.split()}
    assert names - _table("drawings").keys() - bundled_names() == set()
    words = " ".join(_table("words").values()).split()
    assert len(words) == len(set(words))
    assert [text for text in _table("drawings").values() if _SHAPE.sub("", text).strip()] == []


@pytest.mark.parametrize("name", ["sun", "wind", "swords", "anchor"])
def test_an_emblem_lies_in_its_circle_and_fills_it(name):
    one = emblem(name)
    numbers = [float(n) for shape in one["shapes"] for n in re.findall(r"[-\d.]+", shape["path"])]
    points = zip(numbers[::2], numbers[1::2], strict=True)
    reach = max(math.dist(point, (one["x"], one["y"])) for point in points)
    assert 0.88 * one["radius"] < reach < one["radius"]


@pytest.mark.parametrize(("words", "icons"), [("Ox, Anchor, Zzyzx", 4), ("Ox, Zzyzx, Qxq", 0)])
def test_a_dies_words_share_a_size_and_half_have_emblems_or_none(die, words, icons):
    faces = die(f"{words}, {words}")
    assert len({one.size for face in faces for one in face.blocks if len(one.text) > 1}) == 1
    assert sum(bool(face.pictures) for face in faces) == icons


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
@pytest.mark.parametrize("sides", [4, 10])
def test_a_worded_die_prints_with_no_warning(die, look, sides):
    words = ["Whirlpool", "Fog", "Qux", "Blank", "Draw two", 6, "Sun", "Sun", "Ice", "Lose a turn"]
    assert len(die(", ".join(map(str, words[:sides])), look)) == sides
