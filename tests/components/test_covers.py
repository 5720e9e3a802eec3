"""Who and what is on the front of a box and of a rulebook."""

import io
from itertools import permutations

import pytest
from PIL import Image

from pnp import resources
from pnp.art.choosing.roles import traits_of
from pnp.art.silhouettes import apart, outlined
from pnp.art.staging import silhouette_of, staged
from pnp.geometry.plane import Outline
from pnp.model.looks import PLAIN
from pnp.pdf.raster import rasterize
from pnp.pipeline.checking import check_faces
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet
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
    return [one["person"].split(",")[0].casefold() for one in troupe["cast"] if one["person"]]


def png(side):
    Image.new("RGB", (side, side), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("title", "hero"), [("Mire", "witch"), ("Farmer Hunt", "farmer")])
def test_the_hero_is_named_by_the_title_or_else_is_striking_and_no_foe(made, title, hero):
    troupe = cover_cast(made(title).game)()
    assert (troupe["shows"], names(troupe)[0]) == ("cast", hero)
    assert [len(troupe[kind]) for kind in ("creatures", "things")] == [1, 1]


def test_a_name_that_shares_a_word_with_the_title_leads_and_storybooks_hero_is_merry(made):
    cards = "[{name: The Captain, cost: 9}, {name: Bell Ringer, cost: 1}]"
    hero = cover_cast(made("The Thirteenth Bell", cards, look="storybook").game)()["cast"][0]
    assert hero["person"].startswith("Bell Ringer")
    assert traits_of(hero["person"])["mood"] == "merry"


@pytest.mark.parametrize(("span", "icons"), [(48, {"person"}), (110, {"person", "gargoyle"})])
def test_a_hero_keeps_the_middle_and_a_creature_on_a_plinth_gets_no_rock(span, icons):
    placed = staged([figure("Miller") | {"is_hero": True}, figure("gargoyle")], span, 44)
    assert {one["icon"] for one in placed} == icons
    assert [abs(one["head"][0]) < 0.12 * span for one in placed if "head" in one] == [True]


def test_of_two_alike_the_stronger_leads(made):
    cards = "[{name: Baker, cost: 1}, {name: Miller, cost: 4}]"
    assert names(cover_cast(made("Mire", cards).game)())[0] == "miller"


@pytest.mark.parametrize(
    ("cards", "people", "beast"),
    [
        ("[name: Knight, name: Witch, name: Vampire]", ["vampire", "witch"], None),
        ("[name: Baker, name: Goose, name: Wolf]", ["baker"], "wolf"),
        ("[name: Baker, name: Vampire Hunter, name: Goose]", ["vampire hunter"], "spectre"),
    ],
)
def test_a_horror_cover_has_a_villain_or_something_that_looms(made, cards, people, beast):
    troupe = cover_cast(made("Tag", cards, look="horror").game)()
    assert names(troupe) == people
    looming = [one["icon"] for one in troupe["cast"] if one.get("looms")]
    assert [beast in icon for icon in looming] == [True] * bool(beast)


@pytest.mark.parametrize(("title", "hero"), [("Mire", "miller"), ("The Giant", "frost giant")])
def test_a_giant_never_stands_small_beside_a_troll(made, title, hero):
    troupe = cover_cast(made(title, "[name: Frost Giant, name: Miller, name: Troll]").game)()
    assert (names(troupe), len(troupe["cast"]) > 1) == ([hero], hero == "miller")


def test_the_titles_place_stands_in_the_scene(made):
    troupe = cover_cast(made("The Windmill", "[name: Miller]").game)()
    assert troupe["cast"][-1]["icon"] == "windmill" and troupe["has_emblem"]


def figure(name):
    return {"icon": "person", "person": name} if name.istitle() else {"icon": name}


def clearance(one, other):
    return -min(apart(one, other), apart(other, one))


@pytest.mark.parametrize("span", [48, 80, 130])
@pytest.mark.parametrize(
    "cast", ["Smuggler ogre", "Detective Maid owl", "Knight Witch Saint", "Miller fox windmill"]
)
def test_no_head_or_held_thing_touches_another_figure(cast, span):
    placed = staged(map(figure, cast.split()), span, 40)
    assert len(placed) > 1 or span < 60
    shapes = [(one, silhouette_of(one, 0.5)) for one in placed if one["icon"] != "rock"]
    for (one, own), (other, others) in permutations(shapes, 2):
        assert clearance(own.head, others.head) > 0 < clearance(own.head, others.limbs)
        if "windmill" not in (one["icon"], other["icon"]):
            assert clearance(own.limbs, others.whole) > 0
        assert all(abs(x) < span / 2 + 0.5 for row in own.head.values() for x in row)


def test_a_trolls_club_and_hand_are_kept_in_sight():
    troll = outlined("ogre", "")
    hand = max(troll.silhouette.limbs) - 8
    assert troll.silhouette.limbs[hand][1] > 0.85 * troll.bounds[2]


def test_a_narrow_stage_keeps_the_titles_subject_alone():
    placed = staged([figure("Knight"), {"icon": "ogre", "is_subject": True}], 20, 40)
    assert [one["icon"] for one in placed] == ["ogre"]


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("The King's Last Orchard", ["King’s Last", "Orchard"]),
        ("The Mill at Midnight", ["Mill", "Midnight"]),
    ],
)
def test_a_logo_breaks_alike_in_every_font_and_room_and_its_noun_is_largest(made, title, lines):
    lines_of = lock_up(made("Mire").game)
    for font, room in [("Cinzel", (50, 12)), ("Oswald", (46, 30))]:
        logo = lines_of(title, font, *room, is_logo=True)
        assert [one["text"] for one in logo] == lines
        assert max(logo, key=lambda one: one["size"])["text"] in ("Orchard", "Mill")


def test_the_first_companion_is_unlike_the_hero(made):
    cards = "[name: Red Witch, name: Grey Witch, name: King]"
    assert names(cover_cast(made("Mire", cards).game)()) == ["red witch", "king", "grey witch"]


@pytest.mark.parametrize(("icon", "is_held"), [("old-lantern", True), ("castle", False)])
def test_the_hero_holds_an_emblem_that_fits_in_a_hand(made, icon, is_held):
    hero = cover_cast(made("Mire", more=f"theme: {{icon: {icon}}}").game)()["cast"][0]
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
    logo = lock_up(made("Mire").game)("The Lanterns of Mirefen", "Cinzel", 50, 20, is_logo=True)
    assert [(one["lead"], one["text"]) for one in logo] == [("The", "Lanterns"), ("of", "Mirefen")]
    assert all(one["lead_width"] < one["indent"] < one["width"] <= 50.01 for one in logo)


@pytest.mark.parametrize(("title", "is_cold"), [("Winter Tales", True), ("Autumn Tales", False)])
def test_storybooks_theatre_is_cut_from_the_seasons_paper_on_both_sides(made, title, is_cold):
    run = made(title, "[name: Miller]", "boxes: {b: {}}", "storybook")
    faces = [face for face in run.pieces[-1].front.panels() if face.side in ("front", "back")]
    pdf = compose([*map(face_sheet, faces)], run.artworks, fonts=run.renderer.fonts)
    for page in rasterize(pdf, dpi=50):
        red, _, blue = page.convert("RGB").getpixel((page.width // 6, page.height // 8))
        assert (blue > red) == is_cold
