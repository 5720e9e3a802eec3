"""The bundled looks, `pnp looks`, the default look and stand-in art."""

import io
import json
import subprocess
import sys

import openpyxl
import pytest
import yaml
from PIL import Image, ImageStat

import pnp
from pnp import resources
from pnp.designs.bundled import bundled_looks
from pnp.pdf.raster import rasterize
from pnp.pipeline.checking import check_faces
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet
from pnp.scope.usual_types import palette

LOOKS = resources.look_names()
EIGHTY_WORDS = "Each rival shows the top card of their deck, then you may take one coin. " * 5
EIGHTY_WORDS += "**Discard** this after your turn."
USUAL = {
    "name": "Ember Drake",
    "type": "Creature",
    "cost": 5,
    "icon": "wyvern",
    "text": "Deal two damage.",
    "flavor": "It sleeps lightly.",
    "attack": 47,
    "stage": "early",
}
WORDY = {**USUAL, "name": "Toll", "text": EIGHTY_WORDS, "flavor": "", "stage": ""}
AWKWARD = [
    {"name": "The Honourable Guild of Lamplighters", "type": "Legendary Creature, Human Wizard"},
    {"text": "Who forgot the key?", "cost": "12 gold"},
    {"name": "A quiet goose"},
    {"name": "Shore", "image": "art.png", "icon": "anchor", "home": "Somewhere past the river"},
]
DECKS = {
    "poker": [USUAL, WORDY, *AWKWARD],
    "mini": [USUAL, {**WORDY, "flavor": "Hungry."}],
    "bridge": [{"name": "Rare", "rarity": "Common", "str": 1, "dex": 2, "con": 100, "wisdom": 12}],
    "tarot": [{**USUAL, "stage": "", "defense": 31, "speed": 59}],
    "euro": [{"name": "Hare", "text": "Hop.", "flavor": "Never late."}],
    "small-square": [WORDY],
    "poker landscape": [USUAL, {**WORDY, "icon": ""}],
}
PALE_THEME = """theme:
  {color: "#f2d04b", accent: "#1a2a6c", font: Philosopher, title_font: Pirata One, icon: anchor,
   colors: {Creature: "#f2d04b", Cold: navy}}
"""


@pytest.fixture(scope="module")
def art():
    picture = Image.new("RGB", (900, 900), "white")
    picture.paste("red", (0, 0, 450, 900))
    picture.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@pytest.fixture
def in_look(write_game, art):
    """A run that has drawn and checked these decks, which are given by size."""

    def run(look, decks, settings="", name="game", files=None, **printing):
        listed = {
            f"deck{n}": {"size": size, "front": look, "back": look, "cards": cards}
            for n, (size, cards) in enumerate(decks.items())
        }
        game = f"title: Saltmarsh Tales\n{settings}decks: {json.dumps(listed)}\n"
        folder = write_game(game, {"art.png": art, **(files or {})}, name)
        run = Run(folder, Options(printing=printing))
        check_faces(run, run.artworks)
        return run

    return run


def faults(run):
    return [found.message for found in run.diagnostics() if found.severity != "note"]


def blocks(run, face):
    return {block.text: block for block in run.artworks[face].measurements.blocks}


def pdf_of(run, *faces):
    return compose([face_sheet(face) for face in faces], run.artworks)


def test_there_are_at_least_ten_looks():
    assert len(LOOKS) >= 10


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_prints_every_field_of_awkward_cards_with_no_warning(in_look, look):
    run = in_look(look, DECKS)
    assert faults(run) == []
    cards = [card for deck in DECKS.values() for card in deck]
    for card, piece in zip(cards, run.pieces, strict=True):
        printed = " ".join(blocks(run, piece.front))
        for field in card.keys() - {"icon", "image"}:
            assert str(card[field]).replace("**", "") in printed
        pictures = {one.name for one in run.artworks[piece.front].measurements.pictures}
        assert {card.get("icon"), card.get("image")} - {None, ""} <= pictures
        assert "Saltmarsh Tales" in " ".join(blocks(run, piece.back))
        assert "–" not in printed


def mean_colors(run, *faces):
    return [ImageStat.Stat(page).mean for page in rasterize(pdf_of(run, *faces), dpi=30)]


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_follows_a_theme_and_has_a_low_ink_edition(in_look, look):
    cards = [{**USUAL, "id": "warm"}, {**USUAL, "id": "cold", "type": "Cold"}]  # in one scene
    full = in_look(look, {"poker": cards}, PALE_THEME)
    low = in_look(look, {"poker": [USUAL]}, PALE_THEME, "low", low_ink=True)
    assert faults(full) == faults(low) == []
    front, back, blue = mean_colors(full, *full.pieces[0].faces, full.pieces[1].front)
    assert front[0] - front[2] > blue[0] - blue[2] + 1
    fonts = full.artworks[full.pieces[0].front].pdf
    assert b"Pirata" in fonts
    assert b"Philosopher" in fonts
    for inked, spared in zip((front, back), mean_colors(low, *low.pieces[0].faces), strict=True):
        assert 255 - min(spared) < min(50, max((255 - min(inked)) * 0.7, 25))


def test_a_storybook_story_of_the_night_has_no_card_in_daylight(in_look):
    cards = {"poker": [{"name": f"Raven {letter}", "icon": "raven"} for letter in "ABCDEF"]}

    def brightest(blurb, name):
        run = in_look("storybook", cards, f"blurb: {blurb}\n", name)
        return max(green for _, green, _ in mean_colors(run, *(one.front for one in run.pieces)))

    assert brightest("Cross the meadow by night.", "dark") < brightest("Cross it.", "fair") - 10


def test_storybook_repaints_the_colours_of_types_and_each_carries_its_lettering(in_look):
    paints = yaml.safe_load((resources.LOOKS / "storybook.yaml").read_bytes())["let"]["paints"]
    assert list(paints) == palette()
    types = [f"Tier {number}" for number in range(len(paints))]
    assert faults(in_look("storybook", {"poker": [{**USUAL, "type": one} for one in types]})) == []


def test_a_copy_of_a_look_prints_as_the_look_does(in_look):
    files = {"card.yaml": (resources.LOOKS / "fantasy.yaml").read_bytes()}
    runs = [
        in_look(look, {"poker": [USUAL]}, name=look[:4], files=files)
        for look in ("fantasy", "card.yaml")
    ]
    bundled, copied = (next(rasterize(pdf_of(one, one.pieces[0].front), dpi=40)) for one in runs)
    assert bundled.tobytes() == copied.tobytes()


def test_a_layout_that_includes_a_look_takes_the_usual_headings(write_game):
    files = {
        "cards.csv": "Title,Effect\nOrc,Hit.\n",
        "card.yaml": "boxes: [include: looks/comic.yaml]",
    }
    deck = pnp.load(write_game("decks: {a: {cards: cards.csv, front: card.yaml}}", files)).decks[
        "a"
    ]
    fields = deck.for_front(deck.cards[0]).fields
    assert (fields["name"], fields["text"]) == ("Orc", "Hit.")


def test_columns_frame_a_cards_image_and_are_not_stats(in_look):
    cards = [
        {"name": side, "image": "art.png", "image_focus": side, "image_zoom": 3}
        for side in ("left", "right")
    ]
    run = in_look("modern", {"poker": cards})
    fronts = [piece.front for piece in run.pieces]
    middles = [page.getpixel((50, 80)) for page in rasterize(pdf_of(run, *fronts), dpi=40)]
    assert middles == [(255, 0, 0), (255, 255, 255)]
    assert [*blocks(run, fronts[0])] == ["left"]


def test_pnp_looks_lists_them_and_shows_a_games_cards_in_each(run_pnp, tmp_path, read_pdf):
    listed = json.loads(run_pnp("looks", "--format", "json").stdout)["looks"]
    assert sorted(look["name"] for look in listed) == sorted(LOOKS)
    assert [look["name"] for look in listed if look["default"]] == ["modern"]
    (tmp_path / "cards.csv").write_text("name,text\nWolf,Howl at dusk.\n")
    assert run_pnp("looks", "cards.csv", "--art", "auto", "-o", "out").exit_code == 0
    pages = read_pdf(tmp_path / "out" / "cards-looks.pdf").pages
    for look, page in zip(listed, pages, strict=True):
        assert f"--look {look['name']}" in page
        assert "Howl at" in page
        assert "1 card" in " ".join(page.split())  # on the box


def test_pnp_looks_shows_a_games_own_pieces_in_the_pdf_that_is_named(
    run_pnp, write_game, tmp_path, read_pdf, monkeypatch
):
    monkeypatch.setattr("pnp.cli.looks.bundled_looks", lambda: bundled_looks()[:1])
    game = write_game(
        "title: Mire\ndecks: {a: {cards: [name: Wolf]}}\nboxes: {b: {blurb: Wade in.}}\n"
        "tokens: {t: {cards: [name: Turnip]}}\ndice: {d: {faces: [Flee, Hide, Bite, Howl]}}",
        {},
    )
    for _ in range(2):
        assert run_pnp("looks", str(game), "-o", "mine.pdf").exit_code == 0
    page = read_pdf(tmp_path / "mine.pdf").pages[0].casefold()
    assert ("wade in" in page, "turnip" in page, "health" in page) == (True, True, False)
    (tmp_path / "mine.pdf").write_text("My notes")
    assert run_pnp("looks", str(game), "-o", "mine.pdf").exit_code != 0
    assert (tmp_path / "mine.pdf").read_text() == "My notes"


def test_only_cards_with_no_picture_get_a_stand_in(tmp_path):
    (tmp_path / "cards.csv").write_text("name,icon\nWolf,\nDragon,anchor\n")
    run = Run(tmp_path / "cards.csv", Options(deck={"art": "auto"}))
    drawn = [run.artworks[piece.front].measurements.pictures for piece in run.pieces]
    assert [[one.name for one in pictures] for pictures in drawn] == [["wolf-head"], ["anchor"]]
    (note,) = (found for found in run.diagnostics() if found.code == "stand-in-art")
    assert "1 card" in note.message


def test_the_folder_of_a_lone_card_file_is_no_title(tmp_path):
    (folder := tmp_path / "Downloads").mkdir()
    (folder / "cards v2.csv").write_text("name,text\nWolf,Howl.\n")
    run = Run(folder / "cards v2.csv", Options(deck={"front": "fantasy", "back": "fantasy"}))
    assert blocks(run, run.pieces[0].back) == {}


def test_a_game_that_names_no_front_keeps_classic(write_game):
    assert (
        Run(write_game("decks: {main: {cards: [{name: A}]}}")).game.decks["main"].front == "classic"
    )


def test_a_bare_card_file_builds_without_weasyprint(tmp_path, read_pdf):
    (tmp_path / "cards.csv").write_text("name,text\nLookout,Draw a card.\n")
    script = "import sys; sys.modules['weasyprint'] = None; from pnp.cli.main import cli; cli()"
    command = [sys.executable, "-c", script, "build", "cards.csv", "-o", "out"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "Lookout" in read_pdf(tmp_path / "out" / "cards-cards.pdf").pages[0]


def test_a_bare_card_file_takes_classic_for_a_card_that_only_it_can_fit(tmp_path):
    (tmp_path / "cards.csv").write_text(f"name,text\nWide,{'w' * 34}\n")
    run = Run(tmp_path / "cards.csv")
    check_faces(run, run.artworks)
    assert faults(run) == []
    assert "classic-front" in [found.code for found in run.diagnostics()]


def test_a_label_keeps_the_words_and_signs_of_its_heading(run_pnp, read_pdf, tmp_path):
    (tmp_path / "c.csv").write_text(
        "Name,AtEnd,Dmg/Turn,OnPlay\nOrc,2,3,Draw a card and then discard one"
    )
    page = read_pdf(run_pnp("build", "c.csv").stdout.splitlines()[0]).pages[0]
    assert "at end" in page.lower()
    assert "dmg/turn" in page.lower()
    assert "On play:" in page


def test_a_stray_word_brings_no_town_into_space(write_game):
    game = pnp.load(
        write_game("title: Void Merchant Guild\nlook: scifi\ndecks: {a: {cards: [name: A]}}")
    )
    assert game.palette.land == "space"


def test_the_size_in_a_tabs_name_is_no_part_of_its_title(tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Ships"), (book.create_sheet(), "Cargo (mini)")):
        sheet.title = name
        for row in (("Name", "Text"), (f"A {name[0]}", "Draw."), (f"B {name[0]}", "Pass.")):
            sheet.append(row)
    book.save(tmp_path / "Haulers.xlsx")
    run = Run(tmp_path / "Haulers.xlsx", Options(deck={"front": "noir", "back": "noir"}))
    assert set(blocks(run, run.pieces[-1].back)) == {"Haulers", "Cargo"}
    assert run.pieces[-1].front.outline.width < 50
