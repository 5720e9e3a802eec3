import pytest

import pnp
from pnp.art.standins import StandIns, _index
from pnp.assets import icons
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Grey Wolves", "wolf-head"),
        ("Goblin Raider", "goblin-head"),
        ("Lantern Bearer", "lantern-flame"),
        ("Sword of the Wolf", "broadsword"),
        ("Lighthouse Keeper", "lighthouse"),
        ("Coffee Break", "coffee-cup"),
        ("Rat Swarm", "rat"),
        ("Fire Shield", "fire-shield"),
        ("Migrating Geese", "goose"),
        ("Moonblade", "broadsword"),
        ("Teepee", "tipi"),
        ("Xqzzy", ""),
        ("7", ""),
    ],
)
def test_a_name_gets_the_icon_that_fits_it_or_none(name, icon):
    assert StandIns().icon(name, "") == icon


@pytest.mark.parametrize(
    ("name", "kind", "setting", "icon"),
    [
        ("Pike", "Fish", "", "salmon"),
        ("Pike", "Weapon", "", "spears"),
        ("Crane", "Birds", "", "heron"),
        ("Cargo Ship", "", "", "cargo-ship"),
        ("Colony Ship", "", "planet", "spaceship"),
    ],
)
def test_a_type_or_a_setting_chooses_the_sense(name, kind, setting, icon):
    assert StandIns(setting=setting).icon(name, kind) == icon


def test_scenery_shows_a_fog_by_itself():
    assert [StandIns().icon("Fog", "", in_scenery=flag) for flag in (False, True)] == ["fog", ""]


def test_no_icon_is_repeated_while_another_fits():
    stand_ins = StandIns(["wolf-head"])
    given = [stand_ins.icon(name, "") for name in ("Grey Wolf", "Old Wolf", "Grey Wolf")]
    assert given == ["direwolf", "wolf-howl", "direwolf"]


def test_a_type_lends_each_of_its_icons_once():
    stand_ins = StandIns()
    given = [stand_ins.icon(f"Xq {number}", "Spell") for number in range(9)]
    assert given[0] == "magic-swirl"
    assert given[-1] == ""
    assert len(set(given)) == len(list(filter(None, given))) + 1


def test_the_index_names_only_bundled_icons():
    named = {icon for entry in _index().values() for icon in entry.split()[::2]}
    assert len(named) > 3000
    assert named <= icons.bundled_names()


def test_a_card_that_no_icon_fits_has_none(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text\nWolf,Howl.\nXqzzy,Wait.\n")
    run = Run(tmp_path / "cards.csv", Options(deck={"art": "auto"}))
    drawn = [run.artworks[piece.front].measurements.pictures for piece in run.pieces]
    assert [[one.name for one in pictures] for pictures in drawn] == [["wolf-head"], []]
    (note,) = (found for found in run.diagnostics() if found.code == "stand-in-art")
    assert "no icon fits 1 other" in note.message


def test_the_games_art_serves_each_deck_that_gives_none(write_game):
    decks = "{a: {cards: [name: Wolf]}, b: {cards: [name: Fox], art: none}}"
    game = pnp.load(write_game(f"art: auto\ndecks: {decks}"))
    fronts = [deck.for_front(deck.cards[0]) for deck in game.decks.values()]
    assert [card.fields.get("icon") for card in fronts] == ["wolf-head", None]
