"""The papers from which storybook cuts a picture."""

import pytest
from PIL import ImageStat

from pnp.art import figures
from pnp.art.lands import HOURS
from pnp.art.media import paper
from pnp.art.media.medium import View
from pnp.art.media.paper import Cutter
from pnp.art.pen import Pen
from pnp.art.subjects.cutouts import Cutout, Patch, Subject
from pnp.art.theatres import theatre

# Figures of one colour each.
FIGURES = [(((red, green, blue), 1),) for red in (0, 1) for green in (0, 1) for blue in (0, 1)]


def palettes(land, hour, **more):
    view = View(land, hour, "", 0, False, True, False, True, 1400, 0)._replace(**more)
    return {Cutter.palette_against(colors, view) for colors in FIGURES}


def test_yellow_daylight_falls_only_out_of_doors_by_day_and_on_no_cover():
    assert "butter" in palettes("meadow", "day")
    for hour in HOURS:
        assert "butter" not in palettes("library", hour) | palettes("town", hour, is_cleared=True)
    for hour in ("dusk", "night", "lamp", "cave"):
        assert "butter" not in palettes("town", hour)


def test_a_colour_counts_only_where_it_shows(monkeypatch):
    def patch(width, color):
        return Patch([[(0, 0), (width, 0), (width, 2000), (0, 2000)]], color)

    cloaked = Cutout([], [patch(2000, "#0000ff"), patch(1500, "#ff0000")])
    monkeypatch.setattr(figures, "_subject", lambda *_: Subject([cloaked], (0, 0, 2000, 2000), "b"))
    colors = figures.colors_of.__wrapped__("", "storybook", "", "", "")
    assert dict(colors) == {(1, 0, 0): 0.75, (0, 0, 1): 0.25}


@pytest.mark.parametrize(("icon", "is_dark"), [("polar-bear", True), ("raven", False)])
def test_a_backdrop_sets_off_the_figures_before_it(draw, icon, is_dark):
    figure = f"{{icon: {icon}, style: storybook, x: 20, y: 30, width: 15, height: 15}}"
    scene = f"{{scenery: meadow day 0 backdrop, style: storybook, height: 50, boxes: [{figure}]}}"
    image = draw("yaml", f"boxes: [{scene}]", [{"name": "A"}]).image()
    sky = ImageStat.Stat(image.convert("L").crop((200, 20, 500, 150))).mean[0]
    assert (sky < 140) == is_dark


@pytest.mark.parametrize(
    ("hour", "palette", "orbs"),
    [
        ("day", "noon", ["sun"]),
        ("sunset", "ember", ["sun"]),
        ("day", "cobalt", []),
        ("sunset", "fern", []),
        ("night", "night", ["moon"]),
    ],
)
def test_no_sun_shines_in_a_dark_sky(monkeypatch, hour, palette, orbs):
    drawn = []
    monkeypatch.setattr(paper, "_orb", lambda kind: drawn.append(kind) or Pen().form())
    view = View("meadow", hour, "", 1, False, False, True, True, 1400, 0, palette=palette)
    Cutter(view, "storybook", None).sky(Pen())
    assert drawn == orbs


def test_a_figure_in_the_sky_by_day_has_a_bright_one():
    assert palettes("meadow", "day", has_orb=False) == {"noon", "butter"}


@pytest.mark.parametrize(
    ("land", "season", "name"),
    [
        ("desert", "autumn", "sand"),
        ("library", "winter", "curtain"),
        ("sea", "winter", "winter"),
        ("deep", "winter", "sea"),
        ("mine", "winter", "cave"),
        ("", "autumn", "autumn"),
        ("", "", "green"),
    ],
)
def test_the_theatre_suits_the_land_and_season(land, season, name):
    assert theatre(land, season)["name"] == name


@pytest.mark.parametrize(
    ("view", "marks"), [("meadow night", {"star"}), ("reef", {"bubble"}), ("cave", set())]
)
def test_cut_paper_has_stars_at_night_bubbles_in_water_and_neither_in_a_cave(
    draw, monkeypatch, view, marks
):
    seen = set()
    monkeypatch.setattr(paper, "_star", lambda *_: seen.add("star") or "")
    monkeypatch.setattr(paper, "_bubble", lambda *_: seen.add("bubble"))
    figure = "{icon: raven, coat: white, style: storybook, width: 2, height: 2}"
    box = f"{{scenery: {view} 0, style: storybook, width: 47, height: 31, boxes: [{figure}]}}"
    draw("yaml", f"boxes: [{box}]", [{"name": "A"}]).image()
    assert seen == marks
