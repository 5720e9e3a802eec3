"""Who and what is on the front of a box and of a rulebook."""

import io

import pytest
from PIL import Image

from pnp import resources
from pnp.art.choosing.roles import traits_of
from pnp.art.figures import placed
from pnp.art.staging import staged
from pnp.art.subjects import folk
from pnp.art.subjects.colorings import COLORS, drawn_icons
from pnp.art.subjects.strokes import UNIT
from pnp.components.box_backs import shown_cards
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


def test_a_name_that_shares_a_word_with_the_title_leads_with_open_eyes(made):
    cards = "[{name: The Captain, cost: 9}, {name: Bell Ringer, cost: 1}]"
    _, hero, *_ = cover_cast(made("The Thirteenth Bell", cards, look="storybook").game)()["cast"]
    assert hero["person"].startswith("Bell Ringer")
    assert traits_of(hero["person"])["eyes"] == "eyes-kind"


def test_of_two_alike_the_stronger_leads(made):
    cards = "[{name: Baker, cost: 1}, {name: Miller, cost: 4}]"
    assert names(cover_cast(made("Mire", cards).game)())[0] == "miller"


def seats(run):
    """By the name of a person, or of a drawing."""
    return {
        one["seat"]: one["person"].split(",")[0] or drawn_icons()[one["icon"]].name
        for one in cover_cast(run.game)()["cast"]
    }


FOLK = "[name: Miller, name: Baker, name: Knight, name: Hound]"


@pytest.mark.parametrize(
    ("title", "cards", "seat", "who"),
    [
        ("The Old Windmill", FOLK, "landmark.prize", "windmill"),
        ("The Last Bell", FOLK, "prize.prize", "bell"),
        ("The Clever Fox", FOLK, "pet.prize", "fox"),
        ("The Troll", FOLK, "armed.prize", "troll"),
        ("A Crown of Thorns", FOLK, "prize.prize", "crown"),
        ("The Giant", "[name: Miller, name: Hill Giant, name: Cook]", "solo.lead", "Hill Giant"),
        ("The Goose Road", FOLK, "flock.third", "goose"),
        ("The Golden Goose", FOLK, "pet.prize", "goose"),
        ("Bees", FOLK, "swarm.third", "bee"),
        ("The Tavern", FOLK, "landmark.prize", "inn"),
        ("Ashes of the Crown", "[name: King, name: Queen, name: Crown]", "prize.prize", "crown"),
        ("Unicorn", FOLK, "giant.prize", "unicorn"),
        ("The Queen", FOLK, "hero.lead", "Queen"),
        ("Pirates", FOLK, "solo.lead", "Pirate"),
        ("The Garden", FOLK, "landmark.prize", "cottage"),
        ("The Lighthouse", "[name: Miller]", "solo.prize", "lighthouse"),
        ("Mire", "[name: Fox, name: Owl]", "trio.prize", "fox"),
        ("The Castle", "[name: Sword]", "parade.prize", "castle"),
    ],
)
def test_the_title_chooses_the_composition_though_no_card_has_its_noun(
    made, title, cards, seat, who
):
    assert seats(made(title, cards))[seat] == who


@pytest.mark.parametrize("look", ["storybook", "horror"])
@pytest.mark.parametrize("title", ["Tag", "Bear the Cost"])
def test_no_verb_and_no_word_of_the_subtitle_displaces_the_place(made, title, look):
    more = "subtitle: Drink little, win the crown\ntheme: {scenery: farm}"
    run = made(title, "[name: Miller, name: Baker, name: Tankard, name: Crown]", more, look)
    assert sorted(seats(run).values()) == ["Baker", "Miller", "barn"]


@pytest.mark.parametrize(
    ("title", "seat", "who"),
    [
        ("The Last Bell", "medal.prize", "bell"),
        ("The Goose Road", "medal.prize", "goose"),
        ("The Troll", "armed.prize", "troll"),
        ("The Queen", "hero.lead", "Queen"),
    ],
)
def test_storybooks_medallion_holds_a_whole_figure_and_no_bust(made, title, seat, who):
    assert seats(made(title, FOLK, look="storybook"))[seat] == who


def test_a_mine_is_framed_in_rock_though_a_giant_is_seen_there(made):
    run = made("The Troll", FOLK, "theme: {scenery: mine}", "storybook")
    assert cover_cast(run.game)()["theatre"]["name"] == "cave"


def test_a_whale_is_at_sea(made):
    assert cover_cast(made("The Whale Road", FOLK).game)()["land"] == "sea"


def test_the_titles_person_is_alone_at_a_counter_with_no_drink(made):
    cards = "[name: Cook, name: Miller, name: Tankard, name: Pie]"
    run = made("The Cook", cards, "theme: {scenery: kitchen}")
    assert seats(run) == {"hero.lead": "Cook", "hero.near_left": "pie"}
    assert cover_cast(run.game)()["ledge"] == "table"


@pytest.mark.parametrize(
    ("title", "card"), [("The Bridge", "Broken Golden Bridge"), ("The Golden Bridge", "Sword")]
)
def test_a_figure_has_the_colour_of_its_card_or_title_and_nothing_added(made, title, card):
    troupe = cover_cast(made(title, f"[name: {card}]").game)()
    assert troupe["cast"][0]["coat"] == COLORS["gold"]


def test_a_place_that_the_title_names_is_seen_from_outside(made):
    troupe = cover_cast(made("The Windmill", FOLK, "theme: {scenery: room}").game)()
    assert troupe["land"] != "room" and troupe["has_emblem"]


@pytest.mark.parametrize(
    ("title", "cards", "shadow"),
    [
        ("Tag", "[name: Knight, name: Witch, name: Vampire]", "Vampire"),
        ("The Witch", "[name: Witch, name: Vampire]", "Witch"),
        ("Tag", "[name: Baker, name: Goose, name: Troll]", "troll"),
        ("Tag", "[name: Jealous Duchess, name: Wolfhound]", "Jealous Duchess"),
        ("Tag", "[name: Baker, name: Vampire Hunter, name: Wolfhound]", None),
    ],
)
def test_a_villain_or_a_monster_looms_over_horror_and_no_pet_does(made, title, cards, shadow):
    seated = seats(made(title, cards, look="horror"))
    assert seated.get("looming.lead", seated.get("looming.beast")) == shadow


@pytest.mark.parametrize(
    ("title", "cards", "seat", "who"),
    [
        ("The Last Bell", FOLK, "omen.prize", "bell"),
        ("The Fox", FOLK, "omen.place", "fox"),
        ("Tag", FOLK, "omen.place", "dead-tree"),
        ("The Windmill", "[name: Miller, name: Troll]", "omen.place", "windmill"),
        ("Tag", "[name: Miller, {name: Boo, icon: spectre}]", "looming.phantom", "wraith"),
    ],
)
def test_horror_has_a_phantom_only_if_the_game_has(made, title, cards, seat, who):
    assert seats(made(title, cards, look="horror"))[seat] == who


def test_two_people_react_in_different_colours_with_nothing_tiny_between_them(made):
    cards = "[name: Baker, name: Miller, name: Mouse]"
    _, left, right = cover_cast(made("The Last Bell", cards).game)()["cast"]
    assert traits_of(left["person"])["mouth"] != traits_of(right["person"])["mouth"]
    cards = "[name: Park Warden, name: Park Ranger]"
    _, left, right = cover_cast(made("The Last Bell", cards).game)()["cast"]
    assert not left["coat"] and right["coat"]


def test_a_boxs_back_shows_people_and_creatures_before_things(made):
    game = made("Mire", "[name: Sword, name: Key, name: Fox, name: Miller]", "boxes: {b: {}}").game
    assert [one.card.name for one in shown_cards(game, "b", {})] == ["Fox", "Miller", "Sword"]


def figure(name):
    return {"icon": "person", "person": name} if name.istitle() else {"icon": name}


def test_the_people_of_a_plane_have_one_scale_face_inwards_and_end_out_of_sight():
    cast = [("Witch", "left"), ("Miller", "right")]
    figures = [figure(name) | {"coat": "", "seat": f"pair.{seat}"} for name, seat in cast]
    left, right = group = staged(figures, 54, 44)
    assert (left["facing"], right["facing"]) == ("right", "left")
    units = []
    for one in group:
        box = one["x"], -one["bottom"] - one["height"], one["width"], one["height"]
        _, y, unit, _ = placed(folk.subject(one["person"], "", in_scene=True), box, in_scene=True)
        assert y + unit * 595 * UNIT > -0.01
        units.append(unit)
    assert max(units) / min(units) < 1.15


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
    assert names(cover_cast(made("Mire", cards).game)())[:2] == ["red witch", "king"]


@pytest.mark.parametrize(
    ("title", "name", "held"),
    [
        ("The Windmill", "Shepherd", "crook"),
        ("The Last Bell", "Shepherd", "nothing"),
        ("The Windmill", "Sheriff", "nothing"),
        ("The Highwayman", "Highwayman", "nothing"),
    ],
)
def test_people_keep_a_prop_that_threatens_nobody_and_crosses_nothing(made, title, name, held):
    cast = cover_cast(made(title, f"[name: {name}, name: Baker]").game)()["cast"]
    (person,) = (one["person"] for one in cast if one["person"].startswith(name))
    assert traits_of(person)["held"] == held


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


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
@pytest.mark.parametrize("length", [41, 50, 88])
def test_a_subtitle_fits_its_ribbon_with_no_warning(made, look, length):
    subtitle = ("Mend the town clock before midnight comes round " * 2)[:length]
    run = made("Mire", "[name: A]", f"subtitle: {subtitle}\nboxes: {{b: {{}}}}", look)
    check_faces(run, run.artworks)
    assert [found.message for found in run.diagnostics() if found.severity != "note"] == []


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
        red, _, blue = page.convert("RGB").getpixel((page.width // 5, page.height // 40))
        assert (blue > red) == is_cold
