import io

import pytest
from PIL import Image

import pnp
from pnp.diagnostics import Problem
from pnp.storage.files import Files, unchanged


def red():
    Image.new("RGB", (900, 900), "red").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_art_in_a_subfolder_is_printed(write_game, run_pnp, read_pdf):
    files = {"c.csv": "Name,Image\nMap,map.png", "art/items/map.png": red(), "output/map.png": b""}
    result = run_pnp("build", write_game("", files) / "c.csv", "-o", "out")
    assert result.exit_code == 0
    colors = read_pdf("out/c-cards.pdf").image(dpi=30).convert("RGB").getcolors(99999)
    assert sum(count for count, (r, g, b) in colors if r > 240 and g + b < 30) > 1000


def test_a_template_that_names_the_folder_itself_is_left_alone(write_game):
    files = {"t.yaml": "boxes: [{image: 'art/{{ card.image }}'}]", "art/map.png": red()}
    folder = write_game("decks: {d: {front: t.yaml, cards: [{image: map.png}]}}", files)
    assert pnp.check(folder) == []


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("map.png", '"new/map.png" or "old/map.png"'),
        ("art/oar.png", '"new/oar.png"'),
        ("oars.png", '"new/oar.png"'),
        ("Oar", '"new/oar.png"'),
    ],
)
def test_the_choices_are_named(write_game, name, hint):
    folder = write_game("", dict.fromkeys(("new/map.png", "old/map.png", "new/oar.png"), b""))
    with pytest.raises(Problem) as caught:
        Files(folder).locate(name)
    assert caught.value.hint == f"Did you mean {hint}?"


def test_a_second_picture_of_the_name_counts_as_a_change(write_game):
    files = Files(write_game("", {"a/map.png": b"", "b/other.png": b""}))
    assert files.label(files.locate("map.png")) == "a/map.png"
    (files.root / "b/map.png").touch()
    assert not unchanged(files.reads)


def test_the_copy_in_a_new_game_does_not_rival_the_picture(write_game):
    names = ("art/map.png", "new/game.yaml", "new/art/map.png", "new/art/oar.png")
    files = Files(write_game("", dict.fromkeys(names, b"")))
    found = [files.label(files.locate(name)) for name in ("map.png", "oar.png")]
    assert found == ["art/map.png", "new/art/oar.png"]
