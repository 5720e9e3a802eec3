from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image, ImageDraw

from pnp.geometry.plane import Rect
from tests.export.test_cut import built, traced

MORE = """
dice: {d: {faces: d6, size: 8, copies: 2, template: plain.yaml, ignore: [look-alike]}}
boards: {map: {size: 185 x 300, front: plain.yaml}}
"""
PLAIN = {"plain.yaml": 'background: "#0000ff"\nboxes: []'}


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_silhouette_marks_stand_clear_and_the_cuts_match(
    solid_game, export, run_pnp, read_pdf, paper, size
):
    game = solid_game(
        8, front="plain.yaml", ignore=["look-alike"], files=PLAIN, more=MORE * (paper == "a4")
    )
    out = export(game, "cut", "--cutter", "silhouette", "--paper", paper)
    folder, (width, height) = built(run_pnp, out), size
    assert len(list(out.glob("*cards*.svg"))) == 1  # eight poker cards on a sheet
    right, bottom = width - 10, height - 10
    for svg in out.glob("*.svg"):
        group = svg.stem.split("-")[1]
        (line,) = (n for n in (out / "game-cut.txt").read_text().splitlines() if svg.name in n)
        page = read_pdf(folder / f"game-{group}.pdf").image(int(line.split()[4]) - 1, 127)
        page = page.convert("L")  # 5 px a mm
        for mark in (
            Rect(10, 10, 5, 5),
            Rect(right - 5, 9.75, 5.25, 0.5), Rect(right - 0.25, 10, 0.5, 5),
            Rect(9.75, bottom - 0.25, 5.25, 0.5), Rect(9.75, bottom - 5, 0.5, 5),
        ):  # fmt: skip
            assert page.getpixel([int(5 * n) for n in mark.center]) < 40
            ImageDraw.Draw(page).polygon([(5 * x, 5 * y) for x, y in mark.grown(0.3).points], 255)
        for x, y in ((0, 0), (width - 16.3, 0), (0, height - 16.3)):
            assert page.crop([5 * n for n in (x, y, x + 16.3, y + 16.3)]).getextrema() == (255, 255)
        cuts = Rect.around(p for cut in traced(svg.with_suffix(".dxf"), "CUT") for p in cut)
        assert min(cuts.x, cuts.y, width - cuts.right, height - cuts.bottom) > 9.99
        if group == "cards":
            assert page.getpixel((int(5 * cuts.x + 2), int(5 * cuts.y + 2))) < 60
        sheet = ElementTree.parse(svg).find("{*}rect")
        assert (float(sheet.get("width")), float(sheet.get("height"))) == size


def test_a_cricut_gets_each_sheet_as_a_picture_with_the_pieces_apart(solid_game, export):
    more = "tokens: {tag: {size: 30, front: plain.yaml, holes: [{x: 15, y: 15, size: 6}]}}"
    game = solid_game(2, back="under.yaml", files=PLAIN, more=more)
    out = export(game, "cut", "--cutter", "cricut")
    back, front, tag = (Image.open(path) for path in sorted(out.glob("*.png")))
    assert front.filename.endswith("game-cards-sheet-1-front-130.0mm.png")
    assert front.size == back.size == (1535, 1050) and round(front.info["dpi"][0]) == 300
    row = [375, 767, 1160]
    assert [front.getpixel((x, 500))[3] for x in row] == [255, 0, 255]
    assert [front.getpixel((x, 500))[:3] for x in row[::2]] == [(0, 100, 200), (1, 100, 200)]
    assert [back.getpixel((x, 500))[:3] for x in row[::2]] == [(200, 1, 50), (200, 0, 50)]
    assert front.getpixel((1, 1))[3] == 0  # a rounded corner
    assert [tag.getpixel((x, tag.height // 2))[3] for x in (20, tag.width // 2)] == [255, 0]


def test_tiles_stay_within_a_cricuts_area(write_game, export):
    board = "boards: {map: {size: 300 x 200, front: plain.yaml, back: plain.yaml}}"
    pictures = list(export(write_game(board, PLAIN), "cut", "--cutter", "cricut").glob("*.png"))
    assert len(pictures) == 4
    for picture in map(Image.open, pictures):
        assert picture.width <= 6.75 * 300 and picture.height <= 9.25 * 300
        assert picture.getpixel((picture.width // 2, picture.height // 2)) == (0, 0, 255, 255)


def test_a_gutter_fold_is_refused_for_a_cutter(solid_game, run_pnp):
    result = run_pnp("build", solid_game(1), "--cutter", "silhouette", "--duplex", "fold")
    assert result.exit_code == 1 and "gutterfold" in result.stderr


def test_a_press_gets_art_alone_and_a_dieline(write_game, export, read_pdf):
    game = write_game("boxes: {box: {size: 60 x 80 x 20, template: plain.yaml}}", PLAIN)
    out = export(game, "press")
    art, dieline = (out / f"game-box-{name}.pdf" for name in ("press", "dieline"))
    assert read_pdf(art).pages == [""] and "glue 1" in read_pdf(dieline).pages[0]
    colors = [{c for _, c in read_pdf(p).image(0, 254).getcolors(10**5)} for p in (art, dieline)]
    assert all(blue == 255 for _, _, blue in colors[0])  # only the art's blue, on white
    assert {(255, 0, 0), (0, 0, 255)} <= colors[1]
    with pikepdf.open(art) as first, pikepdf.open(dieline) as second:
        assert first.pages[0].TrimBox == second.pages[0].TrimBox
