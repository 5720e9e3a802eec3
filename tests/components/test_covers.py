"""Who and what is on the front of a box and of a rulebook."""

import io

import pytest
from PIL import Image

from pnp import resources
from pnp.geometry.plane import Outline
from pnp.model.looks import PLAIN
from pnp.pipeline.checking import check_faces
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.rulebook.covers import look_cover
from pnp.scope.covers import cover_cast
from pnp.scope.logos import lock_up

CARDS = """[{name: Thief, type: Enemy}, {name: Farmer, type: Ally}, {name: Witch, type: Seer},
  {name: Fox, type: Beast}, {name: Sword, type: Item}]"""
FACTS = "author: Fen Games\nplayers: 2-4\ntime: 30 min\n"


@pytest.fixture
def made(write_game):
    def run(title, cards=CARDS, more="", look="fantasy", files=None):
        deck = f"decks: {{a: {{art: auto, cards: {cards}}}}}"
        settings = f"title: {title}\nlook: {look}\n{deck}\n{more}"
        return Run(write_game(settings, files or {}), Options())

    return run


def names(troupe):
    return [one["person"].split(",")[0].casefold() for one in troupe["people"]]


def png(side):
    Image.new("RGB", (side, side), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("title", "hero"), [("Mire", "farmer"), ("Witch Hunt", "witch")])
def test_the_hero_is_named_by_the_title_or_else_is_no_foe(made, title, hero):
    troupe = cover_cast(made(title).game)()
    assert (troupe["shows"], names(troupe)[0]) == ("people", hero)
    assert [len(troupe[kind]) for kind in ("creatures", "things")] == [1, 1]


def test_the_first_companion_is_unlike_the_hero(made):
    cards = "[name: Red Witch, name: Grey Witch, name: King]"
    assert names(cover_cast(made("Mire", cards).game)()) == ["red witch", "king", "grey witch"]


def test_nobody_stands_behind_a_heros_wings(made):
    assert names(cover_cast(made("Saint", "[name: King, name: Saint]").game)()) == ["saint"]


@pytest.mark.parametrize(("icon", "is_held"), [("old-lantern", True), ("castle", False)])
def test_the_hero_holds_an_emblem_that_fits_in_a_hand(made, icon, is_held):
    hero = cover_cast(made("Mire", more=f"theme: {{icon: {icon}}}").game)()["people"][0]
    assert hero["person"].endswith(f"holding {icon}") == is_held


def test_only_a_box_enlarges_pictures_and_only_fine_ones_that_its_back_shows(made):
    cards = "[{name: A, image: a.png}, {name: B, image: b.png}, {name: C, image: c.png}]"
    files = {"a.png": png(400), "b.png": png(100), "c.png": png(400)}
    run = made("Mire", cards, "boxes: {b: {shows: [A, B]}}", files=files)
    front = next(face for face in run.pieces[-1].front.panels() if face.side == "front")
    book = look_cover(run.game, Outline.rectangle(70, 99), "Mire")
    drawn = run.renderer.render([front, book], run.report)
    shown = [[one.name for one in drawn[face].measurements.images] for face in (front, book)]
    assert shown == [["a.png"], []]


@pytest.mark.parametrize("look", [one for one in resources.look_names() if one not in PLAIN])
def test_a_cover_with_people_has_its_credit_and_badges_and_no_warning(made, look):
    run = made("The Lanterns of Mire", "[name: Witch]", FACTS + "boxes: {b: {}}", look)
    check_faces(run, run.artworks)
    assert [found.message for found in run.diagnostics() if found.severity != "note"] == []
    front = next(face for face in run.pieces[-1].front.panels() if face.side == "front")
    book = look_cover(run.game, Outline.rectangle(135, 197), "Mire")
    for artwork in run.renderer.render([front, book], run.report).values():
        words = {block.text.casefold() for block in artwork.measurements.blocks}
        assert {"fen games", "30 min"} <= words


def test_a_logo_with_no_room_has_no_lines(made):
    assert lock_up(made("Mire").game)("Mire", "Cinzel", 40, -1) == []


def test_minor_words_may_lead_a_logos_lines(made):
    logo = lock_up(made("Mire").game)("The Lanterns of Mirefen", "Cinzel", 50, 20, leads=True)
    assert [(one["lead"], one["text"]) for one in logo] == [("The", "Lanterns"), ("of", "Mirefen")]
    assert all(one["lead_width"] < one["indent"] < one["width"] <= 50.01 for one in logo)
