"""Rooms and built places, laid out from their pieces."""

import re

import pytest

from pnp.art import furniture, scenery
from pnp.art.lands import SEASONS, in_season, lands
from pnp.art.media.medium import View

LINES = {
    in_season(line, season)
    for land in lands().values()
    for choices in land.layers
    for line in choices.split(" | ")
    for season in ("", *SEASONS)
}
NAMES = {name for line in LINES if line.startswith(furniture.KINDS) for name in line.split()[5:]}


def view(width=1100, top=0, number=0):
    return View("room", "day", "", number, False, False, False, True, width, top)


def points(layers):
    words = " ".join(path for one in layers for path in one.paths.values()).split()
    numbers = [int(word) for word in words if not word.isalpha()]
    return [*zip(numbers[::2], numbers[1::2], strict=True)]


def test_every_piece_that_is_named_is_drawn_and_every_one_drawn_is_used():
    named = NAMES | {land.stand for land in lands().values()}
    assert all(furniture.piece(name) for name in named)
    included = re.findall(r"(?m)(?:^\+|, )([a-z-]+)", "\n".join(furniture.drawings().values()))
    assert furniture.drawings().keys() - named - {*included} == set()


@pytest.mark.parametrize("width", [1100, 1300, 2400, 9000])
@pytest.mark.parametrize("number", [0, 2, 3])
def test_furniture_is_at_both_sides_and_leaves_the_middle_free(width, number):
    line = "sides 84 100 wood 2 hearth dresser bookcase armour"
    xs = [x - width / 2 for x, _ in points(furniture.furnished(line, view(width, 0, number), []))]
    assert min(xs) < 100 - width / 2 and max(xs) > width / 2 - 100
    assert min(map(abs, xs)) > 150


def test_a_ceiling_keeps_to_the_top_of_a_tall_scene():
    low, tall = (
        max(
            y
            for _, y in points(furniture.furnished("ceiling 0 100 wood 2 beams", view(top=top), []))
        )
        for top in (0, -600)
    )
    assert low - tall == 600


def test_the_sky_shows_through_a_window_and_not_through_the_wall(draw):
    def blueness(land):
        box = f"{{scenery: {land} day 0, style: modern, x: 10, y: 10, width: 44, height: 40}}"
        red, _, blue = (
            draw("yaml", f"boxes: [{box}]", [{"name": "A"}], name=land).image().getpixel((320, 260))
        )
        return blue - red

    assert blueness("barn") > 30 > 0 > blueness("kitchen")


def test_only_a_tall_scene_has_a_rooms_upper_wall():
    for name, land in lands().items():
        if land.upper:
            low = View(name, "day", "", 0, False, False, False, True, width=1100, top=0)
            tall = low._replace(top=-500)
            assert land.upper not in scenery._lines(low, "fantasy")
            assert land.upper in scenery._lines(tall, "fantasy")
            assert furniture.furnished(land.upper, tall, ())
