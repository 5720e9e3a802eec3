"""What the cards of a deck in a look have in common, and what each leaves out."""

import json

import pytest

from pnp import resources
from pnp.pdf.raster import rasterize
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet

SENTENCE = "When this enters play, look at the top card of any deck. "
SHORT = "Draw a card, and then discard one."
DECK = [
    {"name": "Ox", "type": "Beast", "icon": "cow", "text": SHORT, "attack": 1, "hp": 2},
    {"name": "Oath", "type": "Spell", "text": SENTENCE * 2, "attack": "", "hp": ""},
    {"name": "Elk", "type": "Beast", "icon": "deer", "text": SENTENCE, "flavor": "Shy.", "hp": 3},
    {"name": "Well", "type": "Place", "icon": "well", "text": SENTENCE, "attack": 0, "hp": 9},
]
PROBE = "let: {the: '{{ deck.usual(card) }}'}\nboxes: [{text: '{{ %s }}'}]"


@pytest.fixture
def printed(write_game):
    """For each face of a deck, its blocks by their text."""

    def run(cards, front="modern", title="Saltmarsh", layout="", **deck):
        game = {"title": title, "decks": {"main": {"front": front, "cards": cards, **deck}}}
        run = Run(write_game(json.dumps(game), {"card.yaml": layout}))
        faces = [run.artworks[face] for piece in run.pieces for face in piece.faces]
        run.require_no_errors()
        return [{block.text: block for block in art.measurements.blocks} for art in faces]

    return run


def probed(printed, cards, expression, **game):
    faces = printed(cards, "card.yaml", layout=PROBE % expression, **game)
    return [next(iter(face), "") for face in faces]


@pytest.mark.parametrize("look", resources.look_names())
def test_a_deck_has_one_size_of_text_and_its_types_stand_in_one_line(printed, look):
    faces = list(zip(DECK, printed(DECK, look), strict=True))
    assert len({face[card["text"].strip()].size for card, face in faces}) == 1
    tops = [face[card["type"]].runs[0].quad[0][1] for card, face in faces]
    assert max(tops) - min(tops) < 1


@pytest.mark.parametrize("look", resources.look_names())
def test_no_back_gives_its_card_away(write_game, look):
    cards = [*DECK, {"name": "Tome", "color": "red", "text": SENTENCE * 7}, {"name": "Bare"}]
    run = Run(
        write_game(json.dumps({"decks": {"main": {"front": look, "back": look, "cards": cards}}}))
    )
    backs = run.renderer.render([piece.back for piece in run.pieces], run.report)
    assert len({artwork.appearance for artwork in backs.values()}) == 1


def test_only_an_outlier_departs_from_its_deck(printed):
    setting = "[the.art_scale, the.size, the.align]"
    usual = probed(printed, DECK, setting)
    *others, outlier = probed(
        printed, [*DECK, {**DECK[0], "name": "Tome", "text": SENTENCE * 7}], setting
    )
    assert others == usual == usual[:1] * 4
    assert outlier != usual[0]


def test_where_words_come_first_rules_of_a_few_words_share_one_larger_size(printed):
    texts = ("Pass.", "Draw a card.")
    *_, usual, one, other = printed([*DECK, *({**DECK[0], "text": one} for one in texts)], "party")
    assert one[texts[0]].size == other[texts[1]].size > usual[SENTENCE.strip()].size * 1.2


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook", "modern"])
def test_one_rule_of_160_characters_among_short_ones_has_their_size_and_panel(printed, look):
    texts = ["Pass.", *[SHORT] * 5, (SENTENCE * 3)[:160]]
    faces = printed([{**DECK[0], "text": one} for one in texts], look)
    assert len({face[one].size for face, one in zip(faces, texts, strict=True)}) == 1
    assert len({face["Beast"].runs[0].quad for face in faces}) == 1


def test_a_rule_with_no_flavour_stands_lower_in_its_panel(printed):
    cards = [DECK[0], {**DECK[0], "flavor": "Shy."}, DECK[1]]
    alone, flavored, _ = printed(cards, "fantasy")
    assert alone[SHORT].runs[0].quad[0][1] > flavored[SHORT].runs[0].quad[0][1] + 2


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_a_card_with_its_own_picture_keeps_its_types_icon(write_game, look):
    deck = {"front": look, "cards": [{"name": "A", "type": "Wolf", "image": "a.svg"}]}
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z"/></svg>'
    run = Run(write_game(json.dumps({"decks": {"a": deck}}), {"a.svg": svg}))
    pictures = run.artworks[run.pieces[0].front].measurements.pictures
    assert any("wolf" in picture.name for picture in pictures)


def test_a_type_has_the_icon_that_its_noun_names(printed):
    cards = [{"name": "A", "type": one} for one in ("Wild Beasts", "Wolf", "Pilgrim", "Zxq", "")]
    first, second, *others = probed(printed, cards, "the.type_icon")
    assert (first, "wolf" in second, others) == ("paw-print", True, ["person", "flower-emblem", ""])


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_flavour_has_one_place_with_stats_or_without(printed, look):
    faces = printed([DECK[2], {**DECK[2], "hp": "", "text": "Pass."}], look)
    assert faces[0]["Shy."].runs[0].quad == faces[1]["Shy."].runs[0].quad


def test_a_deck_leaves_room_for_its_reminders(write_game):
    deck = {"front": "modern", "cards": [{"name": "Owl", "icon": "owl", "text": "Flying."}]}
    run = Run(write_game(json.dumps({"keywords": {"Flying": SENTENCE * 4}, "decks": {"a": deck}})))
    *_, text = run.artworks[run.pieces[0].front].measurements.blocks
    assert text.text.count("deck.") == 4 and text.size == text.full_size


@pytest.mark.parametrize(
    ("title", "name", "words"),
    [
        ("Lanterns of the Fen", "Desert Ox", "desert"),
        ("Lanterns of the Fen", "Oak at Night", "forest night"),
        ("Onward", "Desert Ox", "desert"),
        ("Onward", "Ox", "forest"),  # as it is a beast
    ],
)
def test_a_cards_name_or_type_chooses_its_scenery(printed, title, name, words):
    (scenery,) = probed(printed, [{**DECK[0], "name": name}], "the.scenery", title=title)
    assert scenery.rpartition(" ")[0] == words


def test_cards_have_views_of_their_own_which_no_other_card_changes(printed):
    views = probed(printed, DECK, "the.scenery")
    assert len(set(views)) > 2
    assert probed(printed, DECK[2:], "the.scenery") == views[2:]


def test_a_lone_stat_keeps_its_place(printed):
    both, _, lone, _ = printed(DECK)
    assert lone["HP"].runs[0].quad == both["HP"].runs[0].quad


@pytest.mark.parametrize(
    ("look", "more", "place"),
    [
        ("modern", {}, "picture"),
        ("fantasy", {}, "panel"),
        ("fantasy", {"speed": 1}, "picture"),
        ("fantasy", {"type": "Legendary Creature", "victory_points": 1, "attack": ""}, "panel"),
        ("fantasy", {"rarity": "Common"}, "row"),
        ("modern", {"a": 1, "b": 2, "c": 3}, "row"),
    ],
)
def test_a_few_numbers_stand_in_corners_and_other_stats_in_a_row(printed, look, more, place):
    card = {**DECK[0], **more}
    (face,) = printed([card], look)
    stat, text = (face[key].runs[0].quad[0] for key in ("HP", card["text"]))
    is_aside = not 10 < stat[0] < 50
    assert place == ("picture" if stat[1] < text[1] else "panel" if is_aside else "row")


def test_only_a_short_flavour_stands_between_the_stats(printed):
    flavors = ("Slow but sure, and very heavy.", (SENTENCE * 2).strip())
    faces = printed([{**DECK[0], "flavor": one} for one in flavors], "fantasy")
    short, long = (face[one].runs for face, one in zip(faces, flavors, strict=True))
    left, right = (faces[0][label].runs[0].quad for label in ("Attack", "HP"))
    assert all(left[1][0] < x < right[0][0] for run in short for x, _ in run.quad)
    assert short[-1].quad[0][1] > faces[0]["1"].runs[0].quad[0][1] > long[-1].quad[2][1]


def test_a_lone_stat_at_the_foot_is_centred(printed):
    _, lone = printed([{**DECK[0], "rarity": "Common"}, DECK[2]])
    assert sum(x for x, _ in lone["HP"].runs[0].quad) / 4 == pytest.approx(31.5, abs=0.3)


@pytest.mark.parametrize("look", resources.look_names())
def test_a_decks_fronts_have_one_edge_so_that_a_miscut_does_not_show(write_game, look):
    run = Run(write_game(json.dumps({"decks": {"main": {"front": look, "cards": DECK[:2]}}})))
    sheets = [face_sheet(piece.front) for piece in run.pieces]
    edges = [
        [page.getpixel((x, y)) for x in (1, -2) for y in range(1, page.height - 1, 3)]
        for page in rasterize(compose(sheets, run.artworks), dpi=50)
    ]
    assert edges[0] == edges[1]


def test_a_colour_tints_its_card_and_is_not_printed(printed):
    cards = [{"name": "A", "color": "#aa3300"}, {"name": "B", "color": "Wild"}]
    assert probed(printed, cards, "the.tone") == ["#aa3300", ""]
    assert [sorted(face) for face in printed(cards)] == [["A"], ["B", "Color", "Wild"]]


def test_prompts_are_set_large(printed):
    faces = printed([{"text": "Who forgot the key?"}, {"text": "Name a river."}])
    assert [block.size for face in faces for block in face.values()] == [20, 20]


@pytest.mark.parametrize(
    ("box", "labels"),
    [
        ("{text: 'A{{ card.attack }}'}", {"HP"}),
        ("{icon: sun, times: '{{ card.hp }}', height: 5}", {"Attack"}),
        ("{text: Strong, if: card.attack > 0}", {"Attack", "HP"}),
        ("{text: '{{ card.attack }}', if: side == 'back'}", {"Attack", "HP"}),
        ("{text: '{{ card.text[:1] }}'}", {"Attack", "HP"}),
    ],
)
def test_a_look_leaves_out_only_what_another_box_shows_whole(printed, box, labels):
    (face,) = printed(DECK[:1], "card.yaml", layout=f"boxes: [include: looks/modern.yaml, {box}]")
    assert face.keys() & {"Attack", "HP"} == labels
    assert SHORT in face


def test_cards_with_no_type_and_no_back_show_their_deck(write_game):
    decks = {
        name: {"front": "card.yaml", "cards": [{"name": "A", "text": "B"}]}
        for name in ("goods", "foes")
    }
    run = Run(
        write_game(json.dumps({"decks": decks}), {"card.yaml": PROBE % "the.subtitle ~ the.tone"})
    )
    faces = (run.artworks[piece.front] for piece in run.pieces)
    assert [next(iter(art.measurements.blocks)).text for art in faces] == ["Goods", "Foes#8f6212"]


def test_a_layout_of_ones_own_wins_over_a_look_of_its_name(write_game):
    files = {"blank.yaml": "boxes: [text: Mine]"}
    run = Run(write_game("decks: {a: {front: blank.yaml, cards: [name: A]}}", files))
    assert [block.text for block in run.artworks[run.pieces[0].front].measurements.blocks] == [
        "Mine"
    ]


def test_a_picture_books_back_follows_the_season(write_game):
    deck = {"front": "storybook", "back": "storybook", "cards": DECK[:1]}
    game = {"title": "Onward", "theme": {"icon": "owl"}, "decks": {"a": deck}}
    backs = set()
    for blurb in ("A walk.", "A winter walk.", "An autumn walk."):
        run = Run(write_game(json.dumps(game | {"blurb": blurb})))
        backs.add(run.artworks[run.pieces[0].back].appearance)
        run.require_no_errors()
    assert len(backs) == 3


def test_a_back_is_never_titled_cards(printed):
    assert printed(DECK[:1], title="Cards", back="modern")[1] == {}


def test_a_continued_card_keeps_its_look(printed):
    card = {**DECK[0], "text": SENTENCE * 25}
    front, back = printed([card], "fantasy", overflow="back")
    assert "Attack" in front and "Attack" not in back
    assert back["Ox"].runs[0].color == front["Ox"].runs[0].color
    assert sum(text.count("deck.") for text in (*front, *back)) == 25
