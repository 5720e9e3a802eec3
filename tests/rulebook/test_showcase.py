"""The pieces and figures that a look shows unasked, and the fronts that it keeps secret."""

import re
from collections import Counter

import pytest

from pnp.geometry.plane import Rect
from pnp.pipeline.run import Run
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.fitting import Block, plan_pages
from pnp.rulebook.formats import page_format
from pnp.rulebook.manuscript import write_manuscript
from pnp.rulebook.ornaments import Ground
from pnp.rulebook.showcase import _as_printed
from pnp.rulebook.tailpieces import Tailpieces
from pnp.scope.usual_types import palette

GAME = """
title: Tag
look: noir
rulebook: {file: r.md, FILL}
decks:
  cast: {front: plain, spoilers: false,
    cards: [name: Red Fox, name: Grey Owl, name: Traitor, name: Old Hare]}
tokens:
  bits: {cards: [{name: Wound, copies: 6}, {name: Score marker, copies: 2},
    {name: Compass, copies: 2}]}
dice:
  weather: {faces: [Sun, Sun, Rain, Fog, Snow, Moon]}
  fate: {faces: d6, copies: 2}
"""
DEALT = '{{ setup(hand("cast", count=2)) }}\n\n'
EXAMPLE = "> [!example]\n> Ann plays her Red Fox on the Old Hare.\n"


@pytest.fixture
def written(write_game):
    def write(rules, fill="", more=""):
        run = Run(write_game(GAME.replace("FILL", fill) + more, {"r.md": f"# Tag\n{rules}"}))
        page = page_format(run.game, run.game.rulebook)
        return write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)

    return write


def fronts(plates):
    faces = (layer.shown.face for plate in plates for layer in plate.layers)
    return {face.card.name for face in faces if (face.component, face.side) == ("cast", "front")}


@pytest.mark.parametrize(
    ("rules", "fill", "shown"),
    [
        ("{{ components() }}\n\n" + EXAMPLE, "", set()),
        ('{{ components() }}\n\n{{ figure("Grey Owl") }}\n\nHide the Traitor.', "", {"Grey Owl"}),
        ('{{ figure("Grey Owl") }}\n\n' + EXAMPLE, "", {"Grey Owl", "Red Fox", "Old Hare"}),
        (DEALT + EXAMPLE, "fill: [fit]", {"Red Fox", "Grey Owl"}),
    ],
)
def test_no_front_shows_that_the_rules_do_not_open(written, rules, fill, shown):
    book = written(rules, fill)
    tailpiece = Tailpieces(book.ornaments, book.page).items(2, 0.3, "Red Fox, Traitor")
    assert fronts(book.figures.plates) == shown
    assert "cast" not in {getattr(one, "art", None) and one.art.component for one in tailpiece}


def test_a_gallery_labels_its_cards_and_repeats_none(written):
    room, used = Rect(0, 0, 117, 55), set()
    assert written(DEALT).ornaments.showcase.display(room, used) is None  # two are left
    showcase = written(DEALT.replace("count=2", "count=1")).ornaments.showcase
    plate = showcase.display(room, used)
    labels = {layer.shown.face.names["label"] for layer in plate.layers if layer.is_bare}
    assert fronts([plate]) == labels == {"Traitor", "Grey Owl", "Old Hare"}
    assert showcase.display(room, used) is None


@pytest.mark.parametrize(
    ("heading", "cells", "pictures"),
    [
        ("Sky", ["Sun", "Rain or Snow", "**Fog**"], 4),
        ("Sky", ["Sun", "Hail"], 0),
        ("Piece", ["Wound", "Compass"], 2),
        ("Roll", ["1–3", "4, 5", "6"], 6),
        ("Roll", ["2–4", "5", "6"], 0),  # it may be a sum
        ("Players", ["1–3", "4, 5", "6"], 0),
        ("Card", ["Red Fox", "Traitor"], 0),
    ],
)
def test_a_table_pictures_what_its_first_column_names(written, heading, cells, pictures):
    rows = "".join(f"| {cell} | Go. |\n" for cell in [heading, "-", *cells]).replace(
        "- | Go.", "-|-"
    )
    assert (
        written(rows).body.partition("</table>")[0].partition("<table")[2].count("<img") == pictures
    )


@pytest.mark.parametrize(
    ("after", "on_back"),
    [("", ["Roll", "Freeze."]), ("## Ending\n", []), ("### Sky\n", ["Roll", "Freeze."])],
)
def test_the_backs_steps_bring_their_table_or_stay_away(written, after, on_back):
    steps = "## Your turn\n1. Roll, and follow the table below.\n\n"
    book = written(f"{steps}{after}| Sky | Do |\n|-|-|\n| Snow | Freeze. |")
    back = book.body.partition("back-cover")[2]
    assert [word for word in ("Roll", "Freeze.") if word in back] == on_back


def test_a_scene_that_the_words_leave_no_room_is_not_drawn(written):
    assert written("Go.").ornaments.under(Ground(side="scene"), Rect(9, 9, 100, 0)) == []


def test_a_long_summary_shrinks_to_leave_the_back_its_imprint(write_game):
    steps = "> 1. Take one thing and put it somewhere else.\n" * 20
    rules = {"r.md": f"Go.\n\n> [!summary]\n{steps}"}
    edition = Run(write_game("author: Ann\nlook: noir\nrulebook: r.md", rules)).edition
    assert edition.pages() and list(edition.report) == []


def test_a_chapters_picture_suits_its_title_and_is_no_card_that_it_does_not_name(written):
    rules = "## Your turn\n## Final scoring\n## The weather\n## Oddments\n## Sundries"
    plates = written(rules).figures.plates
    heads = [one for one in plates if isinstance(one, Ground) and one.side == "chapter"]
    icons = [one.names["figure"]["icon"] for one in heads]
    assert (icons[:3], icons[-1]) == (["hourglass", "trophy", "sun"], "open-book")


@pytest.mark.parametrize(
    ("chapter", "icon"),
    [
        ("Contests\nTake a Wound, or a Compass.", "punch-blast"),
        ("Reaching the market\nThe game ends at noon.", "trophy"),
        ("The cards", ""),  # their backs lie on its medallion
    ],
)
def test_a_chapters_picture_follows_its_sense(written, chapter, icon):
    book = written(f"## {chapter}")
    (head,) = (one for one in book.figures.plates if getattr(one, "side", "") == "chapter")
    assert (head.names["figure"]["icon"], "plate backs" in book.body) == (icon, not icon)


@pytest.fixture
def painted(write_game):
    def write(cards, rules=DEALT):
        game = f"look: fantasy\nart: auto\nrulebook: r.md\ndecks: {{cast: {{cards: [{cards}]}}}}"
        run = Run(write_game(f"title: The Old Windmill\n{game}", {"r.md": rules}))
        page = page_format(run.game, run.game.rulebook)
        return write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)

    return write


FOLK = "name: Old Witch, name: Highwayman, name: Young Knight, name: Red Fox, name: Brown Bear"


def test_spare_room_has_cards_own_pictures_twice_at_most_and_the_named_first(painted):
    book = painted(FOLK)
    book.ornaments.casting.turn_to_page([], ["Old Witch"])
    tailpieces = Tailpieces(book.ornaments, book.page)
    pages = [tailpieces.items(number, 0.6, "a Brown Bear") for number in range(2, 8)]
    faces = [one.art for page in pages for one in page if hasattr(one, "art")]
    labels = [face.names["label"] for face in faces if "vignette" in face.names]
    assert labels[0] == "Brown Bear"
    assert Counter(labels) == {"Brown Bear": 2, "Red Fox": 2, "Young Knight": 2}


def test_a_picture_names_no_card_that_the_rules_do_not_show(painted):
    book = painted(FOLK, "Go.")
    items = Tailpieces(book.ornaments, book.page).items(2, 0.6, "")
    assert [one.art.names["label"] for one in items] == ["", ""]


def test_the_opening_shows_the_titles_place_and_a_friend_gives_a_tip(painted):
    cards = "name: Highwayman, name: Vampire, name: Sleepy Guard, name: Baker"
    plates = painted(cards, "Go.\n\n> [!tip]\n> Keep to the road.").figures.plates
    names = [one.names for one in plates if isinstance(one, Ground)]
    assert ["windmill" in one["vignette"]["icon"] for one in names if "vignette" in one] == [True]
    (giver,) = (one["figure"]["person"] for one in names if one.get("kind") == "tip")
    assert giver.startswith("Baker") and giver.endswith("holding nothing")


MINE = (
    "{name: Baker, type: Crew}, {name: Yellow Canary, type: Beast}, {name: Red Fox, type: Beast},"
    "{name: Grey Fox, type: Beast}, {name: Vampire, type: Peril}"
)


@pytest.mark.parametrize(
    ("title", "tip", "card"),
    [
        ("Perils", "The Canary is cheap.", "Yellow Canary"),
        ("Digging", "Shun the Vampire, and buy a Red Fox.", "Vampire"),
        ("Digging", "The Fox is cheap.", "Baker"),
        ("Perils", "Keep to the road.", ""),
    ],
)
def test_a_tip_shows_the_card_that_it_names(painted, title, tip, card):
    book = painted(MINE, f"## {title}\n> [!tip]\n> {tip}")
    names = [one.names for one in book.figures.plates if isinstance(one, Ground)]
    (shown,) = (one["figure"] for one in names if one.get("kind") == "tip")
    assert (
        shown["icon"] == book.ornaments.casting.pictures.get(card, {"icon": "candle-light"})["icon"]
    )


def test_a_types_chapter_pictures_only_that_type_and_once_in_a_spread(painted):
    book = painted(MINE)
    book.ornaments.casting.turn_to_chapter("Perils")
    tailpieces = Tailpieces(book.ornaments, book.page)
    pages = [tailpieces.items(number, 0.6, "Baker, Red Fox, Crew") for number in (2, 3, 4)]
    labels = [[one.art.names["label"] for one in page] for page in pages]
    assert labels == [["Vampire"], [""], ["Vampire"]]


@pytest.mark.parametrize(("more", "drawn"), [("", 10), (", back_text: X", 4)])
def test_tokens_whose_backs_repeat_their_fronts_lie_in_heaps(write_game, more, drawn):
    cards = f"[{{name: Air, copies: 5{more}}}, {{name: Pearl, copies: 5}}]"
    game = f"rulebook: r.md\ntokens: {{bits: {{back: token, cards: {cards}}}}}"
    run = Run(write_game(game, {"r.md": '{{ setup(stack("bits")) }}'}))
    page = page_format(run.game, run.game.rulebook)
    book = write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)
    assert len(book.figures.plates[0].layers) == drawn


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_a_label_has_the_looks_own_ink_for_a_usual_colour(look):
    inks = [_as_printed(color, look) for color in palette()]
    assert all(re.fullmatch("#[0-9a-f]{6}", ink) for ink in inks)
    assert len(set(inks) - set(palette())) > 10


def test_a_row_of_types_has_them_all_in_the_decks_order_or_none(painted):
    kinds = ["Pest", "Tool", "Patron", "Worker", "Garment", "Peril", "Haven"]
    cards = [f"{{name: Fox {n}, type: {kind}}}" for n, kind in enumerate(kinds)]
    room = Rect(0, 0, 117, 45)
    assert painted(", ".join(cards)).ornaments.showcase.display(room, set()) is None
    plate = painted(", ".join(cards[:6])).ornaments.showcase.display(room, set())
    labels = [layer.shown.face.names for layer in plate.layers if layer.is_bare]
    assert [one["label"] for one in labels] == kinds[:6]


@pytest.mark.parametrize(
    ("more", "words", "is_centered"), [("", 9, True), ("", 200, False), (", width=40", 9, False)]
)
def test_a_few_words_are_centred_on_the_card_beside_them(written, more, words, is_centered):
    rules = '{{ figure("Red Fox", align="right"' + more + ") }}\n\n" + "Word " * words
    assert ('class="passage"' in written(rules).body) == is_centered


def test_only_cards_that_may_be_shown_are_quoted(write_game):
    game = GAME.replace("FILL", "").replace(
        "name: Traitor", "{name: Traitor, flavor: It was I all along.}"
    )
    for rules, sayings in ((EXAMPLE, {}), (DEALT, {"Traitor": "It was I all along."})):
        run = Run(write_game(game, {"r.md": rules}))
        page = page_format(run.game, run.game.rulebook)
        book = write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)
        assert book.ornaments.showcase.sayings == sayings


def test_icons_are_painted_except_among_pale_words(written):
    body = written("Pay {coin}.\n\n| {heart} | B |\n|-|-|\n| {coin} | 1 |").body.partition(
        "<main>"
    )[2]
    assert (body.count("plate icon"), body.count("icon:heart"), body.count("icon:coin")) == (
        2,
        1,
        0,
    )


def test_tokens_of_one_size_are_listed_at_one_scale(written):
    body = written("{{ components() }}").body
    widths = re.findall(r'alt="(?:Wound|Score marker|Compass)" style="([^"]*)"', body)
    assert len(widths) == 3 and len(set(widths)) == 1


@pytest.mark.parametrize(
    ("more", "labels"),
    [
        ("", "4 Cast cards/6 Wound tokens/2 Score markers/2 Compass tokens/2 Fate dice"),
        ("language: de", "4 × Cast/6 × Wound/2 × Score marker/2 × Compass/2 × Fate"),
    ],
)
def test_components_make_plurals_only_of_our_own_words(written, more, labels):
    listed = '{{ components("cast", "bits", "fate") }}'
    found = re.findall("<b>(.*?)</b>(.*?)<small>", written(listed, more=more).body)
    assert "/".join(map("".join, found)).replace("\xa0", " ") == labels


def test_a_piece_that_is_carried_keeps_its_label(written):
    rules = (
        '{{ setup(spread("Red Fox", label="A", carrying=[[stack("Wound", label="B"), 9, 9]])) }}'
    )
    assert re.findall(r'"pin">(\d)</b> (\w)', written(rules).body) == [("1", "A"), ("2", "B")]


@pytest.mark.parametrize(
    ("row", "counts"),
    [
        ('"bits"', {"Wound": 5, "Score marker": 2, "Compass": 2}),
        ('stack("Wound", count=3)', {"Wound": 3}),
    ],
)
def test_a_set_up_heaps_each_kind_of_token(written, row, counts):
    plate = written("{{ setup(" + row + ") }}").figures.plates[0]
    assert Counter(layer.shown.face.card.name for layer in plate.layers) == counts


@pytest.mark.parametrize(
    ("rules", "on_back"),
    [
        ("## Your turn\n1. Mine, following its text. Drop any above five.", "Mine"),
        ("## Your turn\n1. Mine, as above.", ""),
        ("## Set-up\n1. Deal.\n## A day at sea\n1. Mine.", "Mine"),
        ("## A round\n1. Deal.\n## Your turn\n1. Mine.", "Mine"),
        ("## Digging\nOn your turn, choose one:\n\n1. Mine.", "choose Mine"),
        ("## Playing with two\n1. Deal.", ""),
        ("## Red turn\n1. Deal.\n## Blue turn\n1. Mine.", ""),
    ],
)
def test_the_back_repeats_the_likeliest_steps_of_a_turn(written, rules, on_back):
    back = written(rules).body.partition("back-cover")[2]
    assert " ".join(re.findall("Deal|choose|Mine", back)) == on_back


def test_the_first_words_lie_under_a_scene_if_art_is_wanted(written):
    assert "prologue" in written("Run and hide.").body
    assert "prologue" not in written("Run and hide.", "fill: [fit]").body
    assert "prologue" not in written("## Goal\nRun and hide.").body


def test_a_headings_noun_is_drawn_however_often(written):
    plates = written(
        "## Casting a bell\n## Hauling a bell\n## Bells\n## Feeding wolves"
    ).figures.plates
    icons = [one.names["figure"]["icon"] for one in plates if getattr(one, "side", "") == "chapter"]
    assert ["bell" in icon for icon in icons] == [True] * 3 + [False] and "wolf" in icons[3]


def test_a_spread_has_one_quotation_at_most(painted):
    cards = ", ".join(f"{{name: Old {n}, flavor: So it goes.}}" for n in ("Witch", "Monk", "King"))
    book = painted(cards)
    tailpieces = Tailpieces(book.ornaments, book.page)
    sides = [tailpieces.items(number, 0.84, "")[0].art.side for number in (2, 3, 4)]
    assert sides == ["quotation", "scene", "quotation"]


def test_a_plan_leaves_a_picture_the_room_that_suits_one():
    blocks = [Block(0, 60), Block(3, 60, give=6)]
    (page,) = plan_pages(blocks, 170, covers=3, tailpiece=30).pages
    assert (page.spread, page.empty, round(170 * page.tailpiece)) == (0, 0, 47)
