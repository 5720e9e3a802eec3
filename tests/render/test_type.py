"""Shaping, scripts, fonts and lettering effects. The fonts come from `scripts/setup dev`."""

import io
import math
from functools import cache
from pathlib import Path

import pikepdf
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTCollection, TTFont
from PIL import ImageChops, ImageFilter, ImageOps

from pnp import resources
from pnp.geometry.plane import Rect
from pnp.text.scripts import layouts_can_set


@cache
def system_font(name):
    path = next(Path("/usr/share/fonts").rglob(name), None)
    if path is None:
        pytest.skip(f"{name} is not installed: run scripts/setup dev")
    return {f"fonts/{name}": path.read_bytes()}


def ink(image):
    return ImageOps.invert(image.convert("L"))


def pixels(image, color):
    """The box round the pixels of exactly this colour, in tenths of a millimetre."""
    bands = (
        b.point(lambda v, c=c: 255 * (v == c)) for b, c in zip(image.split(), color, strict=True)
    )
    red, green, blue = bands
    return ImageChops.darker(ImageChops.darker(red, green), blue).getbbox()


@pytest.fixture
def box(draw):
    def box(keys, *texts, files=None, settings=""):
        layout = f'boxes: [{{text: "{{{{ card.text }}}}", x: 5, y: 5, {keys}}}]'
        cards = [{"name": f"Card {n}", "text": text} for n, text in enumerate(texts)]
        return draw("yaml", layout, cards, files, settings, name="box")

    return box


def test_letters_are_kerned_and_ligatures_are_still_found(box, read_pdf):
    faces = box("width: 50, size: 20", "AV", "A", "V", "office waffle", "q̣̇")
    pair, a, v = (Rect.around(faces.blocks(n)[0].runs[0].quad).width for n in range(3))
    assert pair < a + v - 0.05
    assert read_pdf(faces.pdf()).pages[3] == "office waffle"
    assert faces.codes == []


SAMPLES = {
    "Arabic": "اسحب ٣٤ بطاقة، لا بَأس",
    "Hebrew": "שָׁלוֹם לַכֹּל קלף",
    "Arabic, mixed": "خذ 12 (أو ٣٤ Gold) لا",
    "Hebrew, mixed": "קח +2 (או 3.5% HP).",
    "Devanagari": "क्षत्रिय १२ कार्ड शक्ति",
    "Bengali": "কৌশল ক্ষমতা শক্তি",
    "Gurmukhi": "ਸ਼ਕਤੀ ਪ੍ਰਾਪਤ ਸਿੰਘ",
    "Gujarati": "શક્તિ કાર્ડ ક્ષત્રિય",
    "Oriya": "ଶକ୍ତି କୌଶଳ ଓଡ଼ିଆ",
    "Tamil": "கொடு சக்தி ஸ்ரீ",
    "Telugu": "శక్తి కార్డు స్త్రీ",
    "Kannada": "ಶಕ್ತಿ ಕಾರ್ಡ್ ಸ್ತ್ರೀ",
    "Malayalam": "ശക്തി കൊടു ക്രമം",
    "Sinhala": "ශක්තිය කොළ ශ්‍රී",
}


@pytest.mark.parametrize("script", SAMPLES)
def test_a_script_prints_as_pango_prints_it(draw, box, read_pdf, script):
    text, way = SAMPLES[script], "rtl" if script.startswith(("Arabic", "Hebrew")) else "ltr"
    family, files = "DejaVu Sans", None  # it has every character, so neither engine falls back
    if "mixed" not in script:
        family, files = f"Noto Sans {script}", system_font(f"NotoSans{script}-Regular.ttf")
    ours = box(f"width: 53, size: 14, font: {family}", text, files=files)
    html = (
        f"""<div dir="{way}" style="margin: 5mm; font: 14pt '{family}'">{{{{ card.text }}}}</div>"""
    )
    theirs = draw("html", html, [{"name": "A", "text": text}], files)
    mine, pango = (one.crop(one.getbbox()) for one in (ink(ours.image()), ink(theirs.image())))
    assert mine.size == pytest.approx(pango.size, abs=2)
    for one, other in ((mine, pango), (pango, mine)):
        near = other.crop((0, 0, *one.size)).filter(ImageFilter.MaxFilter(5))
        assert ImageChops.subtract(one, near).getextrema()[1] < 160
    assert ours.codes == []
    if way == "ltr":
        assert read_pdf(ours.pdf()).pages[0].replace(" ", "") == text.replace(" ", "")


def test_right_to_left_starts_at_the_right_with_numbers_and_icons_in_order(box, read_pdf):
    faces = box("width: 53", "ادفع 12{coin} إلى the **Bank** الآن\nPay 3")
    *line, english = faces.blocks()[0].runs
    across = sorted(line, key=lambda run: run.quad[0][0])
    assert [run.text.strip() for run in across] == ["الآن", "the", "Bank", "إلى", "", "12", "ادفع"]
    assert across[-1].quad[1][0] == pytest.approx(58)
    assert english.quad[0][0] == pytest.approx(5)
    assert {run.origin.field for run in line} == {("text",)}
    assert all(word in read_pdf(faces.pdf()).pages[0] for word in ("ادفع", "12", "إلى"))


def test_a_direction_can_be_stated(box):
    runs = box("width: 53, direction: rtl", "Bank של").blocks()[0].runs
    assert runs[0].quad[0][0] > runs[1].quad[0][0]


@pytest.mark.parametrize(
    ("text", "can"),
    [("Draw ฿2", True), ("שלום", True), ("कार्ड", True), ("จั่วการ์ด", False), ("\u202bשלום", False)],
)
def test_what_a_layout_cannot_set_is_an_error(box, text, can):
    assert layouts_can_set(text) is can
    assert ("unsupported-script" not in box("width: 50", text).codes) is can


def test_justified_lines_fill_the_box_but_a_paragraphs_last_does_not(box, read_pdf):
    text = "Each player draws two cards and then passes one of them to the left.\nThen stop."
    faces = box("width: 40, align: justify", text)
    *full, last, other = (Rect.around(run.quad) for run in faces.blocks()[0].runs)
    assert [line.right for line in full] == pytest.approx([45] * 2)
    assert max(last.right, other.right) < 35
    for line in full:
        row = ink(faces.image()).crop((0, line.y * 10, 630, line.y * 10 + 20))
        assert row.getbbox()[2] == pytest.approx(450, abs=4)
    assert read_pdf(faces.pdf()).pages == [text.replace("\n", " ")]


@pytest.mark.parametrize("width", [13, 16.5, 20, 23])
def test_japanese_lines_break_by_the_rules(box, width):
    text = "狼は「カード」を12枚引く!ちょっと…待ッテ(山札)。" * 2
    faces = box(
        f"width: {width}, font: WenQuanYi Micro Hei", text, files=system_font("wqy-microhei.ttc")
    )
    lines = [run.text for run in faces.blocks()[0].runs]
    assert ("".join(lines), faces.codes) == (text, [])
    assert not any(line[0] in "」ー!ょっッ…)。枚" or line[-1] in "「(1" for line in lines)


def test_each_font_of_a_collection_is_used(draw_text):
    collection, out = TTCollection(), io.BytesIO()
    for folder in ("Cinzel", "Bangers"):
        collection.fonts.append(font := TTFont(resources.FONTS / folder / "Regular.ttf"))
        for name in font["name"].names:
            name.string = f"Our {folder}" if name.nameID in (1, 16) else str(name)
    collection.save(out)
    ours = draw_text("Wolf", font="Our Bangers", files={"fonts/two.ttc": out.getvalue()})
    assert ours.codes == []
    assert ours.image() == draw_text("Wolf", font="Bangers").image()


def test_bold_in_a_fallback_font_is_bold_or_reported(draw_text, engine):
    faces = draw_text("攻撃", "**攻撃**", files=system_font("wqy-microhei.ttc"))
    if engine == "html":
        (found,) = faces.found
        assert (found.code, found.subject) == ("font-not-found", "WenQuanYi Micro Hei")
    else:
        thin, thick = (sum(ink(faces.image(n)).tobytes()) for n in range(2))
        assert (thick > 1.2 * thin, faces.codes) == (True, [])


def test_colour_emoji_are_the_size_of_their_text(draw_text, read_pdf, engine):
    faces = draw_text("🍜", "❤️", "1️⃣", files=system_font("NotoColorEmoji.ttf"))
    assert faces.codes == []
    for card in range(3):
        left, top, right, bottom = ink(faces.image(card)).getbbox()
        assert 30 < right - left < 48 > bottom - top > 30  # an em is 35
        assert faces.image(card).convert("HSV").getextrema()[1][1] > 60
    assert engine == "html" or read_pdf(faces.pdf()).pages[0] == "🍜"


def test_a_font_of_coloured_layers_prints_in_colour(box):
    font, out = TTFont(resources.FONTS / "Bangers" / "Regular.ttf"), io.BytesIO()
    font["COLR"], font["CPAL"] = buildCOLR({"L": [("L", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    font.save(out)
    keys = "width: 50, size: 40, font: Bangers, color: blue"
    plain = box(keys, "L").image()
    faces = box(keys, "L", "T", files={"fonts/c.ttf": out.getvalue()})
    assert pixels(faces.image(0), (255, 0, 0)) == pytest.approx(pixels(plain, (0, 0, 255)), abs=3)
    assert pixels(faces.image(1), (0, 0, 255))


def test_a_figure_that_a_font_leaves_blank_is_missing(box):
    font, out = TTFont(resources.FONTS / "Bangers" / "Regular.ttf"), io.BytesIO()
    font["glyf"]["seven"] = font["glyf"]["space"]
    font.save(out)
    (found,) = box("font: Bangers", "Pay 17", files={"fonts/trial.ttf": out.getvalue()}).found
    assert (found.code, found.subject) == ("missing-glyph", "7")


def test_a_halo_and_shadow_have_their_sizes_and_are_not_text(box, read_pdf):
    keys = "halo: red, halo_width: 1.5, shadow: blue, shadow_offset: [2, 1]"
    faces = box(f"width: 40, height: 14, size: 60, color: lime, {keys}", "HOLD")
    colors = ((0, 255, 0), (255, 0, 0), (0, 0, 255))
    letters, halo, shadow = (pixels(faces.image(), color) for color in colors)
    assert [a - b for a, b in zip(halo, letters, strict=True)] == pytest.approx(
        [-15, -15, 15, 15], abs=2
    )
    assert (shadow[2] - halo[2], shadow[3] - halo[3]) == pytest.approx((20, 10), abs=2)
    left, top, right, bottom = ink(faces.image()).getbbox()
    assert (min(left, top) >= 50, right <= 450, bottom <= 190) == (True,) * 3
    assert read_pdf(faces.pdf()).pages == ["HOLD"]
    with pikepdf.open(io.BytesIO(faces.art[0].pdf)) as pdf:
        assert pdf.pages[0].Contents.read_bytes().count(b"TJ") == 1


def test_a_sheen_fades_with_its_box(box):
    keys = "width: 40, height: 24, size: 60, color: white, sheen: [black, black], opacity: 0.5"
    darkest, _ = box(keys, "H").image().convert("L").getextrema()
    assert darkest == pytest.approx(255 * (1 - 0.7 * 0.5), abs=3)


def test_a_sheen_shades_the_letters_alone(box, read_pdf):
    faces = box("width: 40, height: 24, size: 60, color: lime, sheen: [blue, blue]", "H")
    shaded = pixels(faces.image(), (0, 77, 178))
    assert shaded == pytest.approx(ink(faces.image()).getbbox(), abs=2)
    assert read_pdf(faces.pdf()).pages == ["H"]


@pytest.mark.parametrize("text", ["First player", "Wound", "One more turn", "A considerable sum"])
def test_text_in_a_round_shape_is_truly_in_its_middle(box, text):
    keys = "width: 24, height: 24, size: 22, shape: ellipse, align: center, valign: middle"
    feet = [run.quad[0][1] + run.size / 2.835 * 0.38 for run in box(keys, text).blocks()[0].runs]
    assert (min(feet) + max(feet)) / 2 == pytest.approx(17, abs=0.05)


@pytest.mark.parametrize("degrees", [200, -200])
def test_curved_text_follows_its_circle(box, read_pdf, degrees):
    faces = box(f"width: 40, height: 40, size: 14, curve: {degrees}", "ROYAL MINT OF GOLD")
    centres = [Rect.around(run.quad).center for run in faces.blocks()[0].runs]
    assert all(17 < math.dist(centre, (25, 25)) < 19 for centre in centres)
    assert all((y < 25) == (degrees > 0) for _, y in centres)
    assert centres[0][0] + centres[-1][0] == pytest.approx(50, abs=0.5)
    assert centres[0][0] < centres[-1][0]
    assert read_pdf(faces.pdf()).pages == ["ROYAL MINT OF GOLD"]


def test_curved_text_shrinks_into_its_box_or_overflows(box):
    faces = box("width: 50, height: 12, size: 30, curve: 80", "The Long Road Home", "word " * 30)
    fitted, overlong = (faces.blocks(n)[0] for n in range(2))
    assert (fitted.overflows, fitted.size < 20, overlong.overflows) == (False, True, True)
    left, top, right, bottom = ink(faces.image()).getbbox()
    assert (min(left, top) >= 50, right <= 550, bottom <= 170) == (True,) * 3
