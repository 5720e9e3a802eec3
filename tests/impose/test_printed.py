"""Real PDFs, read as a person with a light table would."""

import math
from dataclasses import replace

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import ImageChops

from pnp.cli.calibrate import command
from pnp.geometry.plane import PT_PER_MM, Outline, Rect
from pnp.model.piece import Face, Mark
from pnp.render.compose import compose
from tests.impose.samples import POKER, imposed, pieces, seen_from_front

SCALE = 6  # pixels a millimetre
COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)]


def raster(page):
    return page.render(scale=SCALE / PT_PER_MM).to_pil().convert("RGB")


def find(image, color, page):
    """The middle of the patch of one colour, in mm."""
    masks = [
        band.point([255 * (abs(level - wanted) < 100) for level in range(256)])
        for band, wanted in zip(image.split(), color, strict=True)
    ]
    left, top, right, bottom = ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()
    return (
        (left + right) / 2 / image.width * page.width,
        (top + bottom) / 2 / image.height * page.height,
    )


def dotted(outline, x, color):
    dot = Rect(outline.center[0] + x, outline.center[1] - 8, 0, 0).grown(2)
    return Face(outline, parts=(Mark(dot.points, True, None, fill=f"rgb{color}"),))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    "outline",
    [POKER, Outline.rectangle(88.9, 63.5), Outline.triangle(70), Outline.hexagon(50)],
    ids=["portrait", "landscape", "triangle", "hexagon"],
)
def test_backs_print_within_a_fifth_of_a_millimetre(outline, flip):
    # A dot at the front's upper left lies against one at the upper right of an upright back.
    cards = [
        replace(card, front=dotted(outline, -6, color), back=dotted(outline, 6, color))
        for card, color in zip(pieces(outline, 4), COLORS, strict=True)
    ]
    sheets = imposed(cards, flip=flip)
    front, back = map(raster, pypdfium2.PdfDocument(compose(sheets, {})))
    for color in COLORS:
        behind = seen_from_front(find(back, color, sheets[1]), sheets[1], flip)
        assert math.dist(behind, find(front, color, sheets[0])) < 0.2


def test_no_bleed_covers_a_neighbour_and_the_caption_is_text():
    def solid(color):
        ground = Mark(POKER.box.grown(3).points, True, None, fill=f"rgb{color}")
        return Face(POKER, bleed=3, parts=(ground,))

    cards = [
        replace(card, front=solid(color))
        for card, color in zip(pieces(POKER, 4, backs=False), COLORS, strict=True)
    ]
    (sheet,) = imposed(cards)
    (page,) = pypdfium2.PdfDocument(compose([sheet], {}))
    image = raster(page)
    for one, color in zip(sheet.placements, COLORS, strict=True):
        for x, y in one.transform.polygon(POKER.box.grown(-0.4).points):
            assert image.getpixel((x * SCALE, y * SCALE)) == color
    assert image.getpixel((8 * SCALE, 50 * SCALE)) == COLORS[0]
    assert "sheet 1 of 1 · print at 100%" in page.get_textpage().get_text_range()


@pytest.fixture
def calibrate(tmp_path):
    def run(*arguments):
        environment = {"PNP_CONFIG_DIR": str(tmp_path / "config")}
        return CliRunner().invoke(command, ["-o", str(tmp_path), *arguments], env=environment)

    return run


def place_of(word, page):
    text = page.get_textpage()
    start, count = text.search(word, match_case=True).get_next()
    left, bottom, _, _ = text.get_charbox(start + count // 2)
    return left / PT_PER_MM, (page.get_height() - bottom) / PT_PER_MM


@pytest.mark.parametrize(("flip", "other"), [("long", "short"), ("short", "long")])
def test_the_spot_shows_in_the_box_for_the_flip_that_was_used(calibrate, tmp_path, flip, other):
    assert calibrate("--flip", flip).exit_code == 0
    front, back = pypdfium2.PdfDocument((tmp_path / "calibration.pdf").read_bytes())
    image = raster(front)
    for word, used in (("CORRECT", flip), ("WRONG", other)):
        x, y = place_of(word, back)
        x, y = seen_from_front((x, y - 9.3), Rect(0, 0, 210, 297), used)
        assert image.getpixel((x * SCALE, y * SCALE)) == (0, 0, 0)


def test_a_saved_offset_moves_the_back_of_the_test_sheet(calibrate, tmp_path):
    def places(*arguments):
        assert calibrate(*arguments).exit_code == 0
        front, back = pypdfium2.PdfDocument((tmp_path / "calibration.pdf").read_bytes())
        return *place_of("Scale", front), *place_of("CORRECT", back)

    a, b, x, y = places()
    assert calibrate("--save", "home", "--offset", "3,-1").exit_code == 0
    assert places("--printer", "home") == pytest.approx((a, b, x + 3, y - 1), abs=0.01)


@pytest.mark.parametrize(
    "arguments",
    [["--save", "home"], ["--offset", "1"], ["--offset", "a,b"], ["--paper", "huge"]],
)
def test_a_wrong_call_is_refused(calibrate, tmp_path, arguments):
    assert calibrate(*arguments).exit_code == 2
    assert not list(tmp_path.iterdir())
