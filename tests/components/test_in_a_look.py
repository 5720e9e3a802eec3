"""Boxes, dice and tokens in their game's look."""

import pytest
from PIL import ImageStat

from pnp import resources
from pnp.art.subjects.colorings import drawn_icons
from pnp.components.signs import _signs, hues_of, sign_for
from pnp.pdf.raster import rasterize
from pnp.pipeline.checking import check_faces
from pnp.pipeline.manifest import face_appearance
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet
from pnp.scope.logos import lock_up

RULES = "# Rules\n\nThe tide is out. " + "Gather all that the sea has left behind. " * 6
CARDS = "[{name: Ox, type: Beast}, {name: Elk, type: Beast}, {name: Oath, type: Spell, copies: 20}]"
GAME = f"""
title: The Lamplighters of Saltmarsh
subtitle: A game of bargains and betrayal for long winter evenings
author: The Saltmarsh Workshop
players: 2-4
time: 30-45 min
rulebook: rules.md
decks: {{main: {{spoilers: false, cards: {CARDS}}}}}
"""
PARTS = """
boxes:
  tuck: {}
  small: {size: 43 x 65 x 6 mm}
  wide: {style: two-piece, size: 130 x 90 x 20 mm}
dice: {a: {faces: d4}, b: {faces: [Peace, 6, "{sun}", 0, 1, 2]}, c: {faces: d8, size: 14}}
tokens:
  coin: {shape: circle, cards: [{name: Renaissance}, {name: Wound, value: 5}, {icon: sun}]}
"""


@pytest.fixture
def made(write_game):
    def run(settings, rules=RULES, name="game", **printing):
        folder = write_game(settings, {"rules.md": rules}, name)
        return Run(folder, Options(printing=printing))

    return run


def box_back(run):
    (box,) = (piece for piece in run.pieces if piece.kind == "box")
    return next(panel for panel in box.front.panels() if panel.side == "back")


def texts(run, face):
    return [block.text for block in run.artworks[face].measurements.blocks]


@pytest.mark.parametrize("look", ["", *resources.look_names()])
def test_every_part_prints_with_no_warning(made, look):
    run = made(f"look: {look}{GAME}{PARTS}".replace("main: {", "main: {front: plain, "))
    check_faces(run, run.artworks)
    assert [found.message for found in run.diagnostics() if found.severity != "note"] == []


@pytest.mark.parametrize("look", resources.look_names())
def test_a_low_ink_box_is_nearly_white(made, look):
    run = made(f"look: {look}{GAME}boxes: {{tuck: {{}}}}", low_ink=True)
    check_faces(run, run.artworks)
    assert [found.message for found in run.diagnostics() if found.severity != "note"] == []
    (page,) = rasterize(compose([face_sheet(run.pieces[-1].front)], run.artworks), dpi=20)
    assert ImageStat.Stat(page.convert("L")).mean[0] > 220


def test_a_boxs_back_has_cards_of_each_type_and_the_opening_of_the_rules(made):
    run = made(f"look: noir{GAME}boxes: {{tuck: {{}}}}")
    back = box_back(run)
    assert [face.card.name for face in back.drawn() if face.card] == ["Elk", "Oath", "Ox"]
    *_, blurb, heading, contents = texts(run, back)
    assert blurb.startswith("The tide is out.") and blurb.endswith("behind.")
    assert [heading.casefold(), *contents.split()] == ["contents", "22", "cards"]


def test_a_box_lists_all_that_it_holds_and_nothing_else(made):
    parts = (
        "dice: {a: {faces: d6}}\ntokens: {t: {cards: [{copies: 9}]}, s: {shape: standee}}\nboxes:"
    )
    run = made(f"{GAME}{parts} {{a1: {{}}, b1: {{style: two-piece, rulebook: true}}}}")
    panels = (
        panel for piece in run.pieces if piece.kind == "box" for panel in piece.front.panels()
    )
    assert {" ".join(panel.names["box"]["contents"].split()) for panel in panels} == {
        "Contents: 22 cards",
        "Contents: 22 cards, 1 die, 9 tokens, 1 standee, rules",
    }


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Lanterns of the Fen", ["Lanterns", "of the", "Fen"]),
        ("The Drowned Crown", ["The", "Drowned", "Crown"]),
        ("Wrath", ["Wrath"]),
        ("The", []),
        ("One two three four five six seven eight nine", []),
    ],
)
def test_a_logo_sets_minor_words_small_and_keeps_within_its_room(made, title, lines):
    logo = lock_up(made(GAME).game)(title, "Cinzel", 50, 30)
    assert [line["text"] for line in logo] == lines
    assert sum(line["size"] for line in logo) <= 30.01
    assert all(line["width"] <= 50.01 for line in logo)
    assert [line["minor"] for line in logo] == [text in ("of the", "The") for text in lines]


def test_a_token_is_illustrated_from_its_name_but_not_on_a_back_of_its_own(made):
    cards = "[{name: Mushroom, back_text: x}, {name: Wound}, {name: Wound, icon: sun}]"
    run = made(f"look: fantasy\ntokens: {{a: {{back: token, cards: {cards}}}}}")

    def icons(face):
        return [picture.name for picture in run.artworks[face].measurements.pictures]

    assert [icons(piece.front) for piece in run.pieces] == [
        ["mushroom"],
        ["split-heart"],
        ["sun"],
    ]
    assert icons(run.pieces[0].back) == []


def test_every_sign_is_a_drawing():
    assert {icon for sign in _signs().values() for icon in sign.icons} <= drawn_icons().keys()


@pytest.mark.parametrize(
    ("look", "die", "size"),
    [
        ("fantasy", "faces: [Sun, Sun, Fog, Fog, Ox, Ox, Key, Key]", 32),
        ("fantasy", "faces: [Sun, Sun, Fog, Fog, Ox, Ox, Key, Key], size: 20", 20),
        ("fantasy", "faces: [Sun, Sun, Fog, Fog, Ox, Ox, Key, Key], form: stickers", 20),
        ("playtest", "faces: [Sun, Sun, Fog, Fog, Ox, Ox, Key, Key]", 20),
        ("fantasy", "faces: d8", 20),
    ],
)
def test_a_net_of_no_given_size_has_room_for_its_pictures(made, look, die, size):
    assert made(f"look: {look}\ndice: {{a: {{{die}}}}}").game.dice["a"].size == size


@pytest.mark.parametrize(
    ("name", "hue"),
    [
        ("Silver coin", "silver"),
        ("5 gold pieces", "gold"),
        ("Silver dagger", ""),
        ("First player marker", "purple"),
        ("First aid", ""),
        ("Stone wall", ""),
    ],
)
def test_a_name_has_the_sign_of_its_noun(name, hue):
    assert sign_for(name).hue == hue


def test_no_two_kinds_of_token_share_a_picture_or_a_colour(made):
    names = ["Wound", "Damage", "Lantern", "Lamp", "First player", "Mana", "Wound"]
    sets = ", ".join(f"s{n}: {{cards: [name: {name}]}}" for n, name in enumerate(names))
    run = made(f"title: The Lantern\nlook: horror\ntokens: {{{sets}}}")
    *kinds, again = (piece.front.names["token"] for piece in run.pieces)
    icons = [kind["icon"] for kind in kinds if kind["icon"]]
    assert len(set(icons)) == len(icons) > 3
    assert len({kind["color"] for kind in kinds}) == len(kinds)
    assert again == kinds[0]


@pytest.mark.parametrize(("names", "hues"), [("Wound, Favour", "red blue"), ("Favour", "pink")])
def test_a_token_has_the_hue_of_its_name_unless_another_is_too_like_it(made, names, hues):
    cards = ", ".join(f"name: {name}" for name in names.split(", "))
    run = made(f"look: fantasy\ntokens: {{a: {{cards: [{cards}]}}}}")
    colors = [piece.front.names["token"]["color"] for piece in run.pieces]
    assert colors == [hues_of(run.game)[hue] for hue in hues.split()]


@pytest.mark.parametrize(
    ("card", "icon"),
    [
        ("{name: Bronze}", "bronze-ingots"),
        ("{name: Gold}", "gold-ingots"),
        ("{name: Gold, value: 5}", ""),
        ("{name: Silver coin}", ""),
        ("{name: Honey}", "honeypot"),
        ("{name: Fright}", "startled-emblem"),
    ],
)
def test_money_and_a_metal_with_a_value_are_coins_and_the_rest_have_pictures(made, card, icon):
    (piece,) = made(f"look: storybook\ntokens: {{a: {{cards: [{card}]}}}}").pieces
    token = piece.front.names["token"]
    assert (token["icon"], token["is_coin"]) == (icon, not icon)


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("form", ["shape: circle", "shape: hexagon", "size: 12 mm", "size: 16 mm"])
def test_a_stand_in_picture_never_stands_without_its_name(made, form, low_ink):
    cards = "[name: Crack, {name: Wound, value: 2}, {name: Bell, text: x2}, name: First player]"
    run = made(f"look: horror\ntokens: {{a: {{{form}, cards: {cards}}}}}", low_ink=low_ink)
    for face in (piece.front for piece in run.pieces):
        is_named = face.card.name in " ".join(" ".join(texts(run, face)).split())
        assert is_named or not run.artworks[face].measurements.pictures


def test_a_set_names_every_token_and_none_bears_the_games_title(made):
    cards = "[{name: Coin, value: 1}, name: Bell, name: Zzyzx]"
    run = made(f"look: storybook\ntokens: {{a: {{shape: circle, cards: {cards}}}}}")
    printed = [texts(run, piece.front) for piece in run.pieces]
    assert printed == [["1", "Coin"], ["Bell"], ["Z", "Zzyzx"]]


def test_in_low_ink_small_tokens_of_two_sets_differ_by_more_than_a_ring(made):
    sets = (f"{n}: {{size: 15 mm, cards: [{{name: {n}, value: 1}}]}}" for n in ("Gold", "Silver"))
    run = made(f"look: fantasy\ntokens: {{{', '.join(sets)}}}", low_ink=True)
    assert [texts(run, piece.front) for piece in run.pieces] == [["1", "Gold"], ["1", "Silver"]]


def test_a_box_may_choose_its_cards_and_blurb(made):
    run = made(f"look: noir{GAME}boxes: {{tuck: {{blurb: Mind the tide., shows: Oath}}}}")
    assert [face.card.name for face in box_back(run).drawn() if face.card] == ["Oath"]
    assert "Mind the tide." in texts(run, box_back(run))


def test_a_misspelt_card_for_a_box_is_an_error(made):
    run = made(f"look: noir{GAME}boxes: {{tuck: {{shows: Oat}}}}")
    assert [piece for piece in run.pieces if piece.kind == "box"] == []
    assert 'Did you mean "Oath"?' in [found.hint for found in run.diagnostics()]


@pytest.mark.parametrize(
    "rules",
    [
        "For {{ game.players }} players.",
        "<!--\n\nThe butler did it.\n\n-->",
        "{% if false %}\n\nThe butler did it.\n\n{% endif %}",
    ],
)
def test_only_rules_that_print_as_they_stand_are_a_blurb(made, rules):
    run = made(f"look: noir{GAME}boxes: {{tuck: {{}}}}", rules)
    assert box_back(run).names["box"]["blurb"] == ""


def test_changing_a_pictured_card_does_not_change_the_box(made):
    games = (GAME, GAME.replace("name: Ox", "name: Ox, text: Moo"))
    runs = [made(f"look: noir{one}boxes: {{t: {{}}}}", name=f"g{len(one)}") for one in games]
    assert len({face_appearance(box_back(run), run.artworks) for run in runs}) == 1


def test_a_die_takes_the_looks_colour_unless_any_colour_is_its_own(made):
    dice = "a: {faces: d6}, b: {faces: [1, 2, 3, {value: 4, color: black}]}"
    game = made(f"look: fantasy\ndice: {{{dice}}}").game
    assert [die.color for die in game.dice.values()] == [game.palette.piece, "white"]


def test_tokens_differ_in_colour_and_their_own_backs_do_not(made):
    cards = "[{name: Ox, back_text: x}, {name: Elk, back_text: x}, {name: Wound, back_text: x}]"
    run = made(f"look: scifi\ntokens: {{a: {{back: token, cards: {cards}}}}}")
    assert len({piece.front.names["token"]["color"] for piece in run.pieces}) == 3
    assert len({run.artworks[piece.back].appearance for piece in run.pieces}) == 1


@pytest.mark.parametrize(("title", "emblem"), [("The Old Anchor", "anchor"), ("The Run", "spy")])
def test_the_emblem_is_a_thing_that_the_title_names(made, title, emblem):
    assert made(f"title: {title}\nlook: noir\nrulebook: rules.md").game.palette.icon == emblem


def test_a_tale_of_long_ago_gets_no_modern_stand_in(made):
    cards = "[name: Adder, name: Calculator]"
    deck = made(f"look: fantasy\ndecks: {{a: {{art: auto, cards: {cards}}}}}").game.decks["a"]
    adder, named = (deck.for_front(card).fields["icon"] for card in deck.cards)
    assert adder != named == "calculator"


def test_the_theme_may_choose_the_covers_scenery(made):
    assert made("title: Sea Bears\nlook: modern").game.palette.land == "sea"
    assert made("title: Sea Bears\ntheme: {scenery: crags}", name="b").game.palette.land == "crags"
