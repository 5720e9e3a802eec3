import io

import pytest
from PIL import Image

from pnp.model.picture_face import PictureFit, fit_of, likely_bleeds
from pnp.pdf.raster import rasterize
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
POKER = 63.5, 88.9


def png(color=RED, size=(75, 105), rim=0):
    """The rim, in pixels, is green."""
    image = Image.new("RGB", size, GREEN)
    image.paste(color, (rim, rim, size[0] - rim, size[1] - rim))
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@pytest.fixture
def scans(write_game):
    def scans(files):
        (write_game("", files, "scans") / "game.yaml").unlink()
        return "scans"

    return scans


@pytest.fixture
def faces(run_pnp, tmp_path):
    """What was said, and each face as an image, by the words of its file's name."""

    def faces(*words, to="mpc"):
        said = run_pnp("export", *words, "--to", to, "-o", "out").output
        files = sorted((tmp_path / "out").glob("*.png"))
        images = {path.stem: Image.open(io.BytesIO(path.read_bytes())) for path in files}
        return said, {name.split("_", 1)[1]: one.convert("RGB") for name, one in images.items()}

    return faces


def middle(image):
    return tuple(
        255 * (part > 127) for part in image.getpixel((image.width // 2, image.height // 2))
    )


@pytest.mark.parametrize(
    ("pixels", "trim", "fit"),
    [
        ((750, 1050), POKER, PictureFit(0)),
        ((745, 1040), POKER, PictureFit(0)),
        ((825, 1125), POKER, PictureFit(3.175)),
        ((816, 1110), POKER, PictureFit(3.175)),
        ((1050, 750), POKER, PictureFit(0, turned=True)),
        ((1024, 1536), POKER, None),
        ((500, 500), (63.5, 63.5), PictureFit(0)),
        ((825, 825), (63.5, 63.5), PictureFit(3.175)),
    ],
)
def test_bleed_is_told_from_the_proportions(pixels, trim, fit):
    assert fit_of(pixels, trim, likely_bleeds(None, 3)) == fit


def test_a_folder_is_a_deck_with_common_and_own_backs_and_copies(scans, faces, run_pnp):
    files = {
        "orc 10.png": png(),
        "orc 2.png": png(GREEN),
        "orc 2-back.png": png(),
        "back.png": png(BLUE),
    }
    folder = scans(files | {"copies.csv": "File,Qty\norc 2,3\norc 10.png,1"})
    assert {name: middle(image) for name, image in faces(folder)[1].items()} == {
        "front_001_orc-2": GREEN,
        "back_001_orc-2": RED,
        "front_004_orc-10": RED,
        "back_004_orc-10": BLUE,
    }
    assert "4 cards on 1 sheet" in run_pnp("build", folder).output


def test_bleed_is_used_where_there_is_some_and_made_where_there_is_none(scans, faces):
    said, images = faces(scans({"a.png": png(size=(330, 450), rim=15), "b.png": png(BLUE)}))
    assert '"scans/a.png" has 3.175 mm of bleed; "scans/b.png" has no bleed' in said
    bled, bare = images["front_001_a"], images["front_002_b"]
    assert [bled.getpixel((x, 500)) for x in (25, 50)] == [GREEN, RED]  # the trim is at 36
    assert {bare.getpixel(point) for point in ((1, 1), (1, 500), (400, 1))} == {BLUE}


def test_a_card_file_of_pictures_needs_no_template_and_any_deck_takes_a_back(scans, faces):
    files = {"a.csv": "Image,Qty\na.png,2", "a.png": png(), "b.png": png(BLUE)}
    _, images = faces(f"{scans(files)}/a.csv", "--back", "b.png")
    assert [image.getpixel((60, 60)) for image in images.values()] == [BLUE, RED]


@pytest.mark.parametrize(
    ("files", "words", "said"),
    [
        ({"b.png": png(size=(100, 150))}, "scans", "error[wrong-shape]"),
        ({}, "scans --image-bleed 6mm", "error[wrong-shape]"),
        ({"c-back.png": png()}, "scans", "named as a back, but has no front"),
        ({"b.png": png(), "b_back.png": png()}, "scans", '"a" has no back'),
        ({"n.csv": "file,qty\na,1\nb,1"}, "scans", 'there is no picture "b"'),
        ({"n.csv": "image,effect\na.png,Draw"}, "scans", "warning[unprinted-field]"),
        ({"n.csv": "name,image\nOrc,"}, "scans/n.csv --front image", '"Orc": it has no picture'),
        ({}, "scans/a.png", "name the folder"),
    ],
)
def test_nothing_is_stretched_or_left_out_in_silence(scans, run_pnp, files, words, said):
    scans({"a.png": png()} | files)
    assert said in run_pnp("build", *words.split()).output


def test_a_lone_column_of_art_stays_in_a_frame_with_a_warning(scans, run_pnp):
    scans({"a.csv": "Image,Qty\na.png,2", "a.png": png(size=(900, 500))})
    result = run_pnp("build", "scans/a.csv")
    assert result.exit_code == 0
    assert "warning[wrong-shape]" in result.output


def test_an_svg_with_jinja_in_it_is_a_template(write_game, run_pnp, read_pdf):
    front = (
        '<svg viewBox="0 0 63.5 88.9"><text x="9" y="30" font-size="5">{{ card.name }}</text></svg>'
    )
    game = write_game("decks: {d: {cards: [{name: Orc}], front: f.svg}}", {"f.svg": front})
    assert read_pdf(run_pnp("build", game).stdout.splitlines()[0]).pages[0].startswith("Orc")


@pytest.mark.parametrize(
    ("headings", "flags"), [("Anzahl,Datei", "--quantity Anzahl"), ("Level,File,Qty", "")]
)
def test_other_numbers_are_not_taken_for_numbered_pictures(scans, run_pnp, headings, flags):
    rows = "2,1,2\n1,2,1" if "Qty" in headings else "2,1\n1,2"
    scans({"1.png": png(), "2.png": png(), "n.csv": f"{headings}\n{rows}"})
    assert "2 x 1  [1]" in run_pnp("list", "scans", *flags.split()).output


def test_a_landscape_back_lies_as_on_a_landscape_card(faces, scans):
    image = Image.new("RGB", (105, 75), RED)
    image.paste(BLUE, (0, 0, 105, 20))
    image.save(out := io.BytesIO(), "PNG")
    folder = scans({"a.png": out.getvalue(), "a-back.png": out.getvalue()})
    _, turned = faces(folder)
    _, landscape = faces(folder, "--size", "poker landscape")
    for name, face in turned.items():
        assert face.getpixel((100, 500)) == landscape[name].getpixel((100, 500))
    assert {face.getpixel((100, 500)) for face in turned.values()} == {RED, BLUE}


@pytest.mark.parametrize(("setting", "corner"), [("corner_radius: 5", (255,) * 3), ("", RED)])
def test_a_stated_radius_rounds_a_picture_that_has_no_bleed(write_game, setting, corner):
    run = Run(
        write_game(f"decks: {{d: {{cards: pics/, bleed: 0, {setting}}}}}", {"pics/a.png": png()})
    )
    (image,) = rasterize(compose([face_sheet(run.pieces[0].front)], run.artworks), dpi=254)
    assert [image.getpixel(at) for at in ((5, 5), (629, 883), (60, 5))] == [corner, corner, RED]
