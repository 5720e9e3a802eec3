"""The land and hour that a game's words give it, and each card's scenery."""

import zlib

import pytest

from pnp.art.choosing.setting import scenery_for_card, setting_of
from pnp.art.choosing.sizes import is_homely, is_small
from pnp.art.lands import lands

BLURB = "The river is rising. Gather villagers, and keep your lanterns lit through the night."
FEN = setting_of("The Lanterns of Mirefen", "Keep the light until dawn", BLURB, "fantasy")


def land_of_card(name, kind="", setting=FEN):
    return scenery_for_card(name, kind, setting, zlib.crc32(name.encode())).split()[0]


def test_the_end_of_a_place_name_and_the_blurb_choose_the_lands():
    assert FEN.lands == ("marsh", "lake", "forest", "village")


@pytest.mark.parametrize(
    ("title", "blurb", "land"),
    [
        ("Keep Watch", "", ""),
        ("Vigil", "You must keep watch. Guard your friends.", ""),
        ("The Last Keep", "", "castle"),
        ("Keep of Sorrows", "", "castle"),
        ("Ravenwood", "", "forest"),
        ("Tech Support", "", ""),
        ("Onward", "Build a deck, and study your rivals.", ""),
        ("The Usurper's Banquet", "The king is dead, and his throne is empty.", "feast"),
        ("King of the Dunes", "", "desert"),
        ("Plunder", "Sail the ocean from island to island, for the king.", "sea"),
        ("The Chandlers of Wickfell", "Dip candles in a crooked little town.", "town"),
        ("The Paper Dragon", "Carry the dragon through the streets.", "town"),
        ("Chimney Sweeps", "Climb every chimney in the city before the first snow.", "town"),
        ("The Giant's Tailor", "", "drapery"),
        ("The Dressmaker's Shop", "", "drapery"),
        ("The Cobbler's Elves", "Finish every shoe in the shop.", "workshop"),
        ("The Hound of Blackmoor", "", "moor"),
        ("The Long Road", "Drive your geese to market.", "road"),
        ("The Silk Road", "Cross the desert.", "desert"),
        ("The Sultan's Palace", "", "alcazar"),
        ("Comet Post", "Fly your rocket from planet to planet.", "planet"),
        ("The Stargazer", "Read the planets for the castle.", "castle"),
    ],
)
def test_nouns_vote_for_the_land(title, blurb, land):
    assert setting_of(title, "", blurb, "fantasy").land == land


def test_a_game_in_space_has_no_forests_unless_it_names_them():
    setting = setting_of("Salvage Run", "", "A dead hulk circles a gas giant.", "scifi")
    assert land_of_card("Wolf Pack", setting=setting) in ("planet", "colony", "space", "cave")
    assert setting_of("Neon Jungle", "", "", "scifi").land == "jungle"


@pytest.mark.parametrize(
    ("title", "blurb", "hour"),
    [
        ("Vigil", "Survive until dawn.", "night"),
        ("Vigil", "At midnight a scream rings out.", "night"),
        ("Vigil", "Set out at dawn.", "dawn"),
        ("Lanterns", "Fire and blood await.", "dusk"),
        ("Blood Feud", "It is night.", "blood"),
    ],
)
def test_the_story_has_an_hour(title, blurb, hour):
    assert setting_of(title, "", blurb, "fantasy").hour == hour


@pytest.mark.parametrize(
    ("name", "land"),
    [
        ("Desert Toad", "desert"),
        ("The Drowned King", "marsh"),
        ("Grandmother's Kettle", "kitchen"),
        ("Village Baker", "village"),
        ("Old Tailor", "drapery"),
        ("Cellar Rat", "cellar"),
        ("Castle Kitchen", "kitchen"),
        ("Head Cook", "kitchen"),
        ("Roast Boar", "kitchen"),
        ("Deck Cannon", "deck"),
        ("Doctor Marsh", "laboratory"),
        ("Mrs Badger", "forest"),
        ("Master Bellfounder", "forge"),
        ("Candlemaker", "workshop"),
        ("Midnight Procession", "town"),
    ],
)
def test_a_name_chooses_its_land(name, land):
    assert land_of_card(name) == land


def test_a_land_of_another_realm_shows_only_when_words_ask_for_it():
    for home, land in lands().items():
        setting = setting_of("Xq", "", "", "modern", home)
        assert {lands()[one].realm for one in setting.lands} <= {"", land.realm}
    peaks = setting_of("The High Pass", "", "", "fantasy")
    assert land_of_card("Red Dragon", setting=peaks) == "crags"
    assert land_of_card("Dragon Kite", setting=peaks) != "crags"
    assert "cave" in setting_of("The High Pass", "", "Shelter in caves.", "fantasy").lands


def test_frost_comes_to_the_games_own_land():
    land, *rest = scenery_for_card("Late Frost", "", FEN, 0).split()
    assert land == "marsh"
    assert "winter" in rest


@pytest.mark.parametrize("icon", ["broadsword", "key", "skeleton-key", "battle-axe"])
def test_nothing_stands_on_its_point(icon):
    assert is_homely(icon)
    assert not is_small(icon)


def test_other_cards_vary_among_the_games_lands():
    names = ("Knight", "Robot", "Oath", "Key", "Ring", "Omen", "Axe", "Feud", "Luck")
    shown = {land_of_card(name, kind) for name in names for kind in ("Relic", "Event")}
    assert len(shown) >= 3
    assert shown <= {*FEN.lands}


@pytest.mark.parametrize(
    ("blurb", "look", "era"),
    [
        ("A heist in the city of 2089.", "noir", "future"),
        ("A heist in the city.", "comic", "today"),
        ("Bring the village harvest home.", "modern", "past"),
        ("Two popes quarrel in 1378.", "modern", "past"),
        ("A village of the 1950s.", "modern", "today"),
        ("Score 3000 points in the village.", "modern", "past"),
        ("A heist in the city of 2089.", "fantasy", "past"),
    ],
)
def test_a_game_keeps_to_one_era(blurb, look, era):
    setting = setting_of("Xq", "", blurb, look)
    assert setting.era == era
    assert era == "past" or not {"castle", "town"} & {*setting.lands}


def test_every_border_is_a_land_and_no_word_has_two():
    for land in lands().values():
        others = f"{land.borders} {land.wet} {land.past} {land.today} {land.future}".split()
        assert {*others, *land.instead, *land.instead.values()} <= lands().keys()
    words = [word for land in lands().values() for word in f"{land.places} {land.natives}".split()]
    assert len(words) == len({*words})


def test_weather_is_out_of_doors():
    assert scenery_for_card("Fog in the Dark Cave", "", FEN, 0) == "marsh mist 0"


@pytest.mark.parametrize(
    ("title", "blurb", "season"),
    [
        ("The Troll of Winter Pass", "Cross the peaks before the snow.", "winter"),
        ("Barley Hollow", "Bring the village harvest home.", "autumn"),
        ("The Long Road", "Reach the forest before winter.", "autumn"),
        ("Meadow Lark", "Sing.", ""),
    ],
)
def test_a_game_has_the_season_that_its_words_name(title, blurb, season):
    assert setting_of(title, "", blurb, "storybook").season == season


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_a_city_of_long_ago_is_a_town_with_interiors(look):
    setting = setting_of("The Thirteenth Bell", "One night to hold the city", "", look)
    assert setting.lands == ("town", "belfry", "market", "tavern", "shop")
    assert land_of_card("City Guard", setting=setting) == "town"
    assert land_of_card("Sewer Rats", setting=setting) == "sewer"


@pytest.mark.parametrize("title", ["The Thirteenth Bell", "The Last Banquet", "Mutiny"])
@pytest.mark.parametrize(("name", "icon"), [("Granary", "barn"), ("Tavern", "inn")])
def test_a_building_is_seen_from_open_country_or_a_street(title, name, icon):
    setting = setting_of(title, "", "", "fantasy")
    shown = {scenery_for_card(name, "Place", setting, n, icon).split()[0] for n in range(18)}
    assert not any(lands()[land].is_furnished for land in shown)
    assert "alone" in scenery_for_card(name, "Place", setting, 0, icon).split()


def test_a_priestess_of_the_desert_has_a_temple_and_no_chapel():
    assert land_of_card("High Priestess") == "chapel"
    assert (
        land_of_card("High Priestess", setting=setting_of("Dunes", "", "", "fantasy")) == "temple"
    )


@pytest.mark.parametrize("name", ["Cook", "Scholar", "Palace Guard", "Roast Lamb", "Town Crier"])
def test_a_game_in_the_desert_has_no_western_rooms(name):
    setting = setting_of("Dunes", "", "Reach the lost city.", "fantasy")
    assert land_of_card(name, setting=setting) in ("desert", "bazaar", "oasis", "alcazar", "temple")


def test_a_small_thing_is_indoors_rather_than_in_the_street():
    setting = setting_of("Pump Street", "", "", "fantasy")
    shown = {scenery_for_card("Xq", "", setting, n, "mirror-mirror").split()[0] for n in range(72)}
    assert all(lands()[land].is_indoors for land in shown)


def test_open_water_has_a_bank_under_the_feet_of_what_walks():
    for name in ("marsh", "lake", "sea", "coast", "oasis", "floes"):
        banks = [line.split() for line in lands()[name].layers if line.endswith(" dry")]
        assert min(int(y) for shape, y, *_ in banks if shape == "hills") <= 85


def test_a_wreck_has_a_storm_unless_its_name_has_an_hour():
    wreck, at_dawn = (
        scenery_for_card(name, "", FEN, 7, "ship-wreck") for name in ("Xq", "Xq at Dawn")
    )
    assert "storm" in wreck.split()
    assert "dawn" in at_dawn.split()


def test_a_picture_chooses_among_the_games_lands_when_its_name_does_not():
    manor = setting_of("Greyfell Manor", "", "", "horror")
    shown = {scenery_for_card("Xq", "", manor, n, "nightmare").split()[0] for n in range(18)}
    assert shown == {"bedroom"}


def test_a_hound_may_be_at_a_banquet_but_a_stag_stays_outside():
    setting = setting_of("The Last Banquet", "", "", "fantasy")
    hound, stag = (
        {scenery_for_card("Old Xq", "", setting, n, icon).split()[0] for n in range(18)}
        for icon in ("hound", "deer")
    )
    assert "feast" in hound
    assert not any(lands()[land].is_indoors for land in stag)


@pytest.mark.parametrize(
    ("look", "name", "land"),
    [
        ("scifi", "Galley Cook", "starship"),
        ("fantasy", "Clerk", "library"),
        ("noir", "Clerk", "office"),
    ],
)
def test_a_room_is_of_the_games_era(look, name, land):
    assert land_of_card(name, setting=setting_of("Xq", "", "", look)) == land


@pytest.mark.parametrize("title", ["The Last Score", "Crooked Town"])
def test_a_crime_of_today_is_in_the_city(title):
    assert setting_of(title, "", "", "noir").land == "city"
