from itertools import product

import pytest

import pnp
from pnp.art.choosing.names import index
from pnp.art.choosing.standins import StandIns, held_by, is_creature
from pnp.art.choosing.vocabulary import listed, swaps
from pnp.art.lands import lands
from pnp.art.subjects.colorings import coloring, drawn_icons
from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Grey Wolves", "wolf-head"),
        ("Goblin Raider", "goblin-head"),
        ("Sword of the Wolf", "broadsword"),
        ("Grandmother's Kettle", "copper-kettle"),
        ("The King\u2019s Xqzzy", ""),
        ("Harvest Bonfire", "campfire"),
        ("Ring the Bell", "ringing-bell"),
        ("Creeping Fog", "fog"),
        ("Coffee Break", "coffee-cup"),
        ("Rat Swarm", "rat"),
        ("Wolf Ambush", "wolf-head"),
        ("Silver Tongue", ""),
        ("Fire Shield", "checked-shield"),
        ("Migrating Geese", "goose"),
        ("Rock Slide", "falling-rocks"),
        ("Genie's Lamp", "magic-lamp"),
        ("Moonblade", "broadsword"),
        ("Cup of Tea", "teapot"),
        ("Séance", "seance"),
        ("Whetstone", "grindstone"),
        ("Lump of Clay", "brick-pile"),
        ("Bolt of Linen", "rolled-cloth"),
        ("Teepee", "tipi"),
        ("Xqzzy", ""),
        ("7", ""),
        ("of, 's", ""),
        ("", ""),
    ],
)
def test_a_name_gets_the_icon_that_fits_it_or_none(name, icon):
    assert StandIns().icon(name, "") == icon


@pytest.mark.parametrize(
    ("name", "kind", "setting", "icon"),
    [
        ("Pike", "Fish", "", "pike-fish"),
        ("Pike", "Weapon", "", "barbed-spear"),
        ("Ironhide", "Beast", "", "boar"),
        ("Heal", "Potion", "", "health-potion"),
        ("Ghost", "", "", "ghost"),
        ("Ghost", "", "marsh horror", "spectre"),
        ("Cargo Ship", "", "", "cargo-ship"),
        ("Colony Ship", "", "planet", "spaceship"),
    ],
)
def test_a_type_or_a_setting_chooses_the_sense(name, kind, setting, icon):
    assert StandIns(setting=setting).icon(name, kind) == icon


@pytest.mark.parametrize(
    ("name", "kind", "era", "icon"),
    [
        ("Spiderling", "", "past", "hanging-spider"),
        ("Frostling", "Beast", "past", "boar"),
        ("Sunspear", "", "past", "barbed-spear"),
        ("Cinder Gar", "Beast", "past", "boar"),
        ("Grey Corsair", "Ship", "past", "caravel"),
        ("Death Cap", "Fungus", "past", "mushroom"),
        ("Viper", "Weapon", "today", "revolver"),
        ("Traitor's Reach", "Location", "past", "hills"),
        ("Orbital Drydock", "Location", "today", "orbital-dock"),
        ("Dawn Raid", "Event", "past", "night-raid"),
        ("Dawn Raid", "Event", "today", "siren"),
        ("The Sundering", "Event", "past", "rift"),
        ("Heavy Snow", "Event", "past", "person-in-blizzard"),
        ("Lost Compass", "Event", "past", "compass"),
        ("Fossil Hall", "Place", "past", "fossil"),
        ("Xqzzy", "Place", "past", ""),
        ("Forest Xqzzy", "Gear", "past", "chest"),
        ("Walrus Bull", "", "past", "walrus-head"),
        ("The Flooding", "Event", "past", "flood"),
        ("The Lights Go Out", "Event", "past", "snuffed-candle"),
        ("Airlock Jam", "Event", "future", "airtight-hatch"),
        ("The Bells Ring Backwards", "Event", "past", "ringing-bell"),
        ("Xqzzy", "Gear", "past", "chest"),
        ("The Bell Tolls", "Event", "past", "ringing-bell"),
    ],
)
def test_a_words_parts_the_type_and_the_era_outweigh_a_rare_sense(name, kind, era, icon):
    assert StandIns(era=era).icon(name, kind) == icon


PEOPLE = (
    "Bell Ringer|Ferryman's Daughter|Old Beekeeper|The Drowned King|Captain Voss|Mara Quickfoot|"
    "Chimney Sweep|Camel Driver|"
    "Old Blaster:Miner|Inspector Crane:Sleuth|Widow Crane:Villager|Ghost Bride|"
    "Rat Catcher|Goblin Sapper|Tidecaller|Grom the Mighty|Lady of the Lake|Professor Plum|"
    "Xqzzy:Hero|Glassblower:Guild|Asylum Orderly|Hazel Thorn:Suspect"
)
OTHERS = (
    "Barn Owl|King's Ransom|Kingfisher|Rat King|King Cobra|Master Key|Old Heron:Ally|"
    "Marsh Stalker:Beast|Oathbreaker:Weapon|Fireball:Wizard|Repair Drone:Crew|Schwarzer Ritter|"
    "Tommy Gun:Weapon|Stone Guardian:Construct|Alien Artifact|Saint Agnes:Place|"
    "Bandit Raid:Event|Restless Ghost|Barrow Wight:Villain|Mr Fox:Character"
)


@pytest.mark.parametrize(("names", "are_people"), [(PEOPLE, True), (OTHERS, False)])
def test_some_names_are_peoples(names, are_people):
    for name, _, kind in (one.partition(":") for one in names.split("|")):
        assert StandIns().is_person(name, kind) == are_people, name


def test_a_person_holds_only_what_the_name_gives_and_a_hand_can():
    names = ("Bell Ringer", "Keeper of Keys", "Bridge Keeper", "Iron Knight", "Lady Rose")
    assert held_by("Ropemaker", long_ago=True) == "rope-coil"
    assert held_by("Knight of the Rose", long_ago=True) == ""
    assert [held_by(name, long_ago=True) for name in names] == [
        "ringing-bell",
        "keyring",
        "",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("title", "emblem"),
    [
        ("The Lanterns of Mirefen", "lantern-flame"),
        ("Ravenwood", "raven"),
        ("The Last King", "crown"),
        ("Quest for the Golden Goose", "goose"),
        ("Salvage Run", ""),
        ("Trash Day", ""),
        ("Bear the Blame", ""),
    ],
)
def test_an_emblem_is_sure_and_handsome_or_blank(title, emblem):
    assert StandIns().emblem(title) == emblem


@pytest.mark.parametrize(
    ("title", "blurb", "emblem"),
    [
        ("Ravenwood", "Five courses, one crown", "raven"),
        ("The Sultanate", "Dig deep, drink little. Cross the desert.", "camel"),
        ("Sweet Rivals", "Send your bees to the meadow.", "bee"),
        ("Trash Day", "Win the golden key.", "key"),
        ("Trash Day", "Win the golden harp.", None),
        ("Trash Day", "Bluff, key in, win.", None),
        ("Trash Day", "Spill no beer.", None),
        ("The Last Beer", "", "beer-stein"),
    ],
)
def test_the_emblem_is_the_titles_or_the_lands_or_a_cards(write_game, title, blurb, emblem):
    cards = "[name: Worker Bee, name: Old Key, name: Beer]"
    settings = f"title: {title}\nblurb: {blurb}\nlook: storybook\ndecks: {{a: {{cards: {cards}}}}}"
    assert pnp.load(write_game(settings)).theme.icon == emblem


def test_each_land_has_a_drawn_emblem_that_is_no_drink():
    assert swaps("land_emblems").keys() <= lands().keys()
    assert {*swaps("land_emblems").values()} <= drawn_icons().keys() - listed("vices")


@pytest.mark.parametrize(("theme", "is_noted"), [("{}", True), ("{icon: key}", False)])
def test_the_note_names_an_emblem_that_the_designer_did_not_choose(write_game, theme, is_noted):
    settings = f"title: Owls\nlook: modern\nart: auto\ntheme: {theme}\n"
    load_game(write_game(settings + "decks: {a: {cards: [name: Fox]}}"), report := Report())
    (note,) = (found for found in report if found.code == "stand-in-art")
    assert ("emblem is" in note.message) == ("theme: {icon" in note.hint) == is_noted


def test_the_story_chooses_a_sense_and_a_species_outweighs_a_trade():
    bees = StandIns(story="Keep the hive alive")
    assert [bees.icon(name, "") for name in ("Old Comb", "Lazy Drone")] == ["honeycomb", "bee"]
    assert StandIns().icon("Old Comb", "") == "comb"
    assert StandIns().icon("Night Nurse", "Mouse") == "seated-mouse"


def test_a_cooked_animal_is_food():
    cards = [("Roast Stag", ""), ("Goose", "Dish"), ("Boar", "Beast")]
    assert [StandIns().icon(*card) for card in cards] == ["ham-shank", "roast-chicken", "boar"]


def test_a_drawing_is_given_to_its_own_name():
    for name in ("otter", "moth", "phoenix", "magpie", "lute", "werewolf", "hound"):
        assert StandIns().icon(f"Black {name}", "") == name
        assert name in drawn_icons()
    assert drawn_icons().keys().isdisjoint({"banjo", "condor-emblem", "butterfly-flower"})
    assert StandIns().icon("City", "") == "modern-city"


def test_creatures_are_told_from_things():
    assert [is_creature(icon) for icon in ("barn-owl", "wyvern", "key")] == [True, True, False]


def test_no_icon_is_repeated_while_another_fits():
    stand_ins = StandIns(["wolf-head"])
    given = [stand_ins.icon(name, "") for name in ("Grey Wolf", "Old Wolf", "Grey Wolf")]
    assert given == ["direwolf", "wolf-head", "direwolf"]


def test_a_type_lends_its_icons_by_turns():
    stand_ins = StandIns()
    given = [stand_ins.icon(f"Xq {number}", "Spell") for number in range(6)]
    assert given[0] == given[5] == "spell-book"
    assert len(set(given)) == 5


def test_the_index_and_the_lists_name_only_icons_that_are_pictures():
    named = {icon for entry in index().values() for icon in entry.split()[1:]}
    assert len(named) > 1500
    every = named | listed("emblems") | listed("handy")
    assert [icon for icon in every if not coloring(icon).is_picture] == []


def test_a_card_that_no_icon_fits_has_none(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\nWolf,Howl.\nXqzzy,Wait.\n")
    run = Run(tmp_path / "cards.csv", Options(deck={"art": "auto"}))
    drawn = [run.artworks[piece.front].measurements.pictures for piece in run.pieces]
    assert [[one.name for one in pictures] for pictures in drawn] == [["wolf-head"], []]
    (note,) = (found for found in run.diagnostics() if found.code == "stand-in-art")
    assert "no icon fits 1 other" in note.message


def test_no_note_gives_art_to_no_cards(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\nXqzzy,Wait.\n")
    run = Run(tmp_path / "cards.csv", Options(deck={"art": "auto"}))
    (note,) = (found for found in run.diagnostics() if found.code == "stand-in-art")
    assert note.message == "no stand-in art fits 1 card with no picture"


def test_the_games_art_serves_each_deck_that_gives_none(write_game):
    decks = "{a: {cards: [name: Wolf]}, b: {cards: [name: Fox], art: none}}"
    game = pnp.load(write_game(f"art: auto\ndecks: {decks}"))
    fronts = [deck.for_front(deck.cards[0]) for deck in game.decks.values()]
    assert [card.fields.get("icon") for card in fronts] == ["wolf-head", None]


@pytest.mark.parametrize(
    ("look", "icons"), [("horror", ["", "thunderstorm"]), ("party", ["fog", "thunderstorm"])]
)
def test_a_look_with_scenery_paints_a_fog_in_it(write_game, look, icons):
    cards = "[name: Creeping Fog, name: Dark Storm]"
    deck = pnp.load(write_game(f"look: {look}\nart: auto\ndecks: {{a: {{cards: {cards}}}}}")).decks[
        "a"
    ]
    assert [deck.for_front(card).fields["icon"] for card in deck.cards] == icons


HEADS = {"Bats": "bat-colony", "Heron": "heron", "Key": "key", "Ring": "diamond-ring", "Cat": "cat"}
HEADS |= {"Hourglass": "hourglass", "Barrel": "barrel", "Magpie": "magpie", "Ghost": "ghost"}
ODD_TYPES = "Haunt Omen Relic Peril Curio Wares Rumour Spirit Tide Work Place Ally Beast Event"
STORIES = ("", "The clock strikes thirteen", "Honey for the mine", "Train a desert museum")


@pytest.mark.parametrize("story", STORIES)
def test_a_sure_noun_gives_the_picture_whatever_the_type_the_story_or_the_other_words(story):
    for kind, first in product(ODD_TYPES.split(), ("Belfry", "The Midnight", "Silver")):
        for noun, icon in HEADS.items():
            assert StandIns(story=story).icon(f"{first} {noun}", kind) == icon, (first, kind)
        for noun in ("Miller", "Widow", "Watchman"):
            assert StandIns(story=story).is_person(f"{first} {noun}", kind), (first, noun, kind)


def pictures_of(write_game, cards):
    rows = [{"name": name, "type": kind} for name, kind in cards]
    game = pnp.load(write_game(f"look: horror\nart: auto\ndecks: {{a: {{cards: {rows}}}}}"))
    deck = game.decks["a"]
    return [deck.for_front(card).fields["icon"] for card in deck.cards]


def test_a_loose_fit_leaves_a_picture_to_the_card_that_names_it(write_game):
    cards = [("Good Luck", "Work"), ("Bone Dice", "Curio")]
    cards += [(f"{place} Gossip", "Rumour") for place in ("Marsh", "Forest", "Desert")]
    assert pictures_of(write_game, cards) == [
        "horseshoe",
        "rolling-dices",
        "whisper",
        "envelope",
        "whisper",
    ]


def test_scenery_is_better_than_a_repeat_or_a_wrong_thing(write_game):
    cards = [("Blight", "Event"), ("Late Blight", "Event"), ("Crop Failure", "Event")]
    cards += [("Odd Triangle", "Tool"), ("Xqzzy", "Relic")]
    assert pictures_of(write_game, cards) == ["blight", "blight", "", "", "gem-pendant"]


def test_a_relative_holds_the_trades_thing_and_a_seller_his_wares():
    names = ("Clockmaker's Daughter", "Miller's Wife", "Keeper's Wife", "Tin Pedlar")
    held = ["pocket-watch", "flour", "", "metal-bar"]
    assert [held_by(name, long_ago=True) for name in names] == held
