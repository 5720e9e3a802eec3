"""The emblems on a worded die."""

import tomllib

import pytest

from pnp import resources
from pnp.components.die_faces import die_badges, die_faces
from pnp.components.signs import distinct_icons, hues_of, outline_of
from pnp.geometry.plane import span_at
from pnp.pipeline.checking import check_faces
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run


@pytest.fixture
def die(write_game):
    def drawn(faces, look="fantasy"):
        folder = write_game(f"look: {look}\ndice: {{a: {{faces: [{faces}]}}}}")
        run = Run(folder, Options())
        check_faces(run, run.artworks)
        assert [one.message for one in run.diagnostics() if one.severity != "note"] == []
        return [run.artworks[face].measurements for face in run.pieces[0].front.panels()]

    return drawn


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Toast, Rage, Hide", "toast-emblem rage-emblem cloak"),
        ("Full moon, Moon, Dark moon", "full-moon moon new-moon-emblem"),
        ("Thunder, Storm, Squall", "power-lightning lightning-storm gust-emblem"),
        ("Spring, Neap", "high-tide-emblem low-tide-emblem"),
        ("Spring, Summer", "blossom-emblem sun"),
        ("Night, Moon", "stars-emblem moon"),
        ("Weave, Shuttle", "spool-emblem shuttle-emblem"),
        ("Needle, Thread, Button", "needle-emblem spool-emblem button-emblem"),
        ("Heavy rain, North wind, Wolves", "raining north-emblem wolf-head"),
        ("Hedgehog, Zzyzx, Funeral", "hedgehog - -"),
    ],
)
def test_each_word_has_an_emblem_of_its_own_or_none(write_game, words, names):
    game = Run(write_game("look: fantasy\ndice: {a: {faces: d6}}"), Options()).game
    given = distinct_icons(game, words.split(", "))
    assert [given.get(word, "-") for word in words.split(", ")] == names.split()


def test_a_table_has_a_disc_for_each_word_of_a_die_with_emblems(write_game):
    dice = "a: {faces: [Sun, Sun, Fog, Lose a turn]}, b: {faces: d6}"
    game = Run(write_game(f"look: horror\ndice: {{{dice}}}"), Options()).game
    assert {text: face.outline.shape for text, face in die_badges(game, "a").items()} == {
        "Sun": "circle",
        "Fog": "circle",
    }
    assert die_badges(game, "b") == {}


def test_no_word_is_listed_twice():
    table = tomllib.loads((resources.TEMPLATES / "art" / "signs.toml").read_text("utf-8"))
    words = " ".join(table.values()).split()
    assert [word for word in set(words) if words.count(word) > 1] == []


def test_a_word_has_one_picture_on_a_die_and_a_token_and_the_hue_of_its_meaning(write_game):
    parts = "dice: {a: {faces: [Cold, Blaze, Bell, Ember]}}\ntokens: {t: {cards: [name: Bell]}}"
    run = Run(write_game(f"look: fantasy\n{parts}"), Options())
    die = die_faces(run.game, "a")[0].names["die"]
    (token,) = (piece.front.names["token"] for piece in run.pieces if piece.kind != "die")
    assert die["emblems"]["Bell"]["icon"] == token["icon"] == "ringing-bell"
    assert die["bands"]["Bell"] == token["color"]
    assert die["bands"]["Blaze"] == hues_of(run.game)["red"]
    assert len(set(die["bands"].values())) == 4


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_an_emblem_lies_inside_its_face_and_above_its_word(write_game, sides):
    words = ", ".join((["Sun", "Fog", "Candle", "Moth"] * 5)[:sides])
    game = Run(write_game(f"look: horror\ndice: {{a: {{faces: [{words}]}}}}"), Options()).game
    for face in die_faces(game, "a")[:4]:
        result = face.names["results"][0]
        box, icon = result["picture"], face.names["die"]["emblems"][result["text"]]["icon"]
        (x, y), side = box.center, box.width
        assert side > 0.9 * result["radius"]
        for across, down in outline_of(icon)[::9]:
            left, right = span_at(face.outline.points, y + down * side)
            assert left + 0.5 < x + across * side < right - 0.5
            assert y + down * side < result["y"] + result["low"]


def test_dice_share_a_colour_unless_they_share_a_shape(write_game):
    dice = "a: {faces: d6}, b: {faces: d8}, c: {faces: d6}"
    a, b, c = Run(write_game(f"look: fantasy\ndice: {{{dice}}}"), Options()).game.dice.values()
    assert a.color == b.color != c.color


def test_each_kind_of_token_lies_on_one_sheet_clear_of_the_footer(write_game):
    kinds = {"Water": 12, "Coin": 12, "Curse": 6, "Fame": 10}
    cards = ", ".join(f"{{name: {name}, copies: {count}}}" for name, count in kinds.items())
    dice = "a: {faces: d20, size: 30 mm}, b: {faces: d8, size: 32 mm}, c: {faces: d6}"
    settings = f"dice: {{{dice}}}\ntokens: {{t: {{shape: circle, cards: [{cards}]}}}}"
    (sheets,) = Run(write_game(settings), Options()).sheets().values()
    placed = [
        (one.piece.name, number, one.transform.point((0, one.piece.outline.height))[1])
        for number, sheet in enumerate(sheets)
        for one in sheet.placements
        if one.piece and one.piece.kind == "token"
    ]
    assert len(placed) == 40
    assert len({(name, number) for name, number, _ in placed}) == 4
    assert max(foot for *_, foot in placed) < 284


def test_a_worded_die_prints_in_low_ink(write_game):
    folder = write_game("look: horror\ndice: {a: {faces: [Bell, Qux, Cold, Blaze]}}")
    run = Run(folder, Options(printing={"low_ink": True}))
    check_faces(run, run.artworks)
    assert [one.message for one in run.diagnostics() if one.severity != "note"] == []


def test_a_pipped_die_has_no_picture_that_a_word_could_share(write_game):
    settings = "title: The Bell\nlook: fantasy\ndice: {a: {faces: d6, pips: true}}"
    run = Run(write_game(settings), Options())
    faces = run.pieces[0].front.panels()
    assert [one for face in faces for one in run.artworks[face].measurements.pictures] == []


@pytest.mark.parametrize(("words", "icons"), [("Ox, Anchor, Zzyzx", 4), ("Ox, Zzyzx, Qxq", 0)])
def test_a_dies_words_share_a_size_and_half_have_emblems_or_none(die, words, icons):
    faces = die(f"{words}, {words}")
    assert len({one.size for face in faces for one in face.blocks if len(one.text) > 1}) == 1
    assert sum(bool(face.pictures) for face in faces) == icons


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
@pytest.mark.parametrize("sides", [4, 10])
def test_a_worded_die_prints_with_no_warning(die, look, sides):
    words = ["Whirlpool", "Fog", "Qux", "Blank", "Draw two", 6, "Sun", "Sun", "Ice", "Lose a turn"]
    assert len(die(", ".join(map(str, words[:sides])), look)) == sides
