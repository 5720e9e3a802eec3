"""What both engines promise about text."""

import io
from itertools import combinations

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageOps

from pnp import resources
from pnp.geometry.plane import Rect, overlap


def font_names(pdf):
    """Each font's name, having made sure that it is embedded."""
    names = set()
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for font in document.objects:
            if isinstance(font, pikepdf.Dictionary) and "/BaseFont" in font:
                described = font.DescendantFonts[0] if "/DescendantFonts" in font else font
                assert {"/FontFile2", "/FontFile3"} & described.FontDescriptor.keys()
                names.add(str(font.BaseFont).partition("+")[2].replace("-", ""))
    return names


def renamed(style, family):
    font = TTFont(resources.FONTS / "Cinzel" / f"{style}.ttf")
    for name in font["name"].names:
        name.string = {1: family, 16: family, 6: f"{family}-{style}"}.get(name.nameID, str(name))
    font.save(out := io.BytesIO())
    return out.getvalue()


def block_font(family, characters):
    """An OpenType font with CFF outlines, in which each character is a solid square."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    for point in ((950, 0), (950, 800), (50, 800)):
        pen.lineTo(point)
    pen.closePath()
    names = [".notdef", *(f"g{n}" for n in range(len(characters)))]
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    builder.setupCFF(family, {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(out := io.BytesIO())
    return out.getvalue()


def test_text_is_searchable_and_stays_text(draw_text, read_pdf):
    text = "<b>x</b> & {{ 7*7 }} (a\\b) 2*3*4 Ωμέγα Джокер"
    faces = draw_text(text, "**Bold** and *slanted*", "+1", "007", "0")
    assert faces.codes == ["foreign-markup"]
    assert read_pdf(faces.pdf()).pages == [text, "Bold and slanted", "+1", "007", "0"]
    names = " ".join(font_names(faces.pdf()))
    assert "FiraSansBold" in names
    assert "FiraSansItalic" in names


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("word " * 40, True),
        ("word " * 120, False),
        ("a\n" * 10, True),
        ("a\n" * 20, False),
        ("x" * 40, True),
        ("W" * 40, False),
    ],
    ids=["long", "600 characters", "ten lines", "twenty lines", "long word", "wide word"],
)
def test_text_shrinks_to_the_floor_and_is_never_dropped(draw_text, read_pdf, text, fits):
    faces = draw_text(text.strip(), height=30, size=12)
    (block,) = faces.blocks()
    assert block.overflows is not fits
    assert block.full_size == 12
    assert 6 <= block.size < 12
    assert fits or block.size == 6
    assert "".join(run.text for run in block.runs).replace(" ", "") == "".join(text.split())
    if fits:
        left, top, right, bottom = ImageOps.invert(faces.image()).getbbox()
        assert min(left, top) >= 49
        assert right <= 551
        assert bottom <= 351


def test_the_largest_size_that_fits_is_chosen(draw_text):
    text = "Draw a card, then discard a card. " * 7
    size = draw_text(text, size=12).blocks()[0].size
    larger = draw_text(text, size=size + 0.25, settings=f"min_font_size: {size + 0.25}")
    assert larger.blocks()[0].overflows


def test_a_game_sets_its_own_floor(draw_text):
    (block,) = draw_text("word " * 120, settings="min_font_size: 4").blocks()
    assert not block.overflows
    assert 4 <= block.size < 6


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_an_icon_sits_at_one_height_in_the_texts_colour(draw_text, align):
    faces = draw_text("{coin}", "1{coin}", "Cost: {coin}", align=align, color="#ff0000", size=14)
    icons = [
        Rect.around(run.quad) for n in range(3) for run in faces.blocks(n)[0].runs if not run.text
    ]
    assert [icon.y for icon in icons] == pytest.approx([icons[0].y] * 3, abs=0.01)
    digit = Rect.around(faces.blocks(1)[0].runs[0].quad)
    assert icons[1].center[1] == pytest.approx(digit.center[1], abs=0.2)
    colors = sorted(faces.image(0).getcolors(), reverse=True)
    assert [color for _, color in colors[:2]] == [(255, 255, 255), (255, 0, 0)]
    assert faces.art[0].measurements.uses_bundled_icons


@pytest.mark.parametrize("width", [15, 17, 19, 21, 23, 50])
def test_an_icon_stays_with_its_number_and_full_stop(draw_text, width):
    runs = draw_text("Épée — pay 2{coin}.", width=width).blocks()[0].runs
    number, icon, stop = (Rect.around(run.quad) for run in runs[-3:])
    assert (runs[-3].text[-1], runs[-2].text, runs[-1].text) == ("2", "", ".")
    assert number.right <= icon.x < icon.right <= stop.x
    assert icon.y < number.center[1] < icon.bottom
    assert icon.y < stop.center[1] < icon.bottom
    assert all(overlap(a.quad, b.quad) < 0.01 for a, b in combinations(runs, 2))


def test_a_games_own_icon_and_alias(draw_text):
    square = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0z"/></svg>'
    )
    faces = draw_text(
        "{block}", "{ore}", files={"icons/block.svg": square}, settings="icons: {ore: block}",
        color="#008000", size=20,
    )  # fmt: skip
    assert faces.codes == []
    x, y = Rect.around(faces.blocks()[0].runs[0].quad).center
    assert faces.image(0).getpixel((x * 10, y * 10)) == (0, 128, 0)
    assert ImageChops.difference(faces.image(0), faces.image(1)).getbbox() is None
    assert not faces.art[0].measurements.uses_bundled_icons


def test_an_unknown_icon_is_placed_at_its_card(draw_text):
    (found,) = draw_text("fine", "pay {coinn}").found
    assert (found.code, str(found.span), found.card) == ("unknown-icon", "cards.yaml:2", "card-1")
    assert '"coin"' in found.hint


@pytest.mark.parametrize("stars", ["", "**"])
def test_glyphs_fall_back_or_are_named(draw_text, read_pdf, stars):
    faces = draw_text(f"{stars}žčýě Ж ♥ doesn’t{stars}", f"{stars}a 火{stars}", font="Cinzel")
    assert read_pdf(faces.pdf()).pages[0].replace(" ", "") == "žčýěЖ♥doesn’t"
    (found,) = faces.found
    assert (found.code, str(found.span)) == ("missing-glyph", "cards.yaml:2")
    assert '"火" (U+706B)' in found.message


def test_a_missing_family_is_one_error_at_the_template(draw_text, engine):
    (found,) = draw_text("a", "b", font="Cinzle").found
    assert (found.severity, found.code) == ("error", "font-not-found")
    assert (str(found.span), found.hint) == (f"card.{engine}:2", 'Did you mean "Cinzel"?')


def test_a_games_font_is_embedded_in_the_right_weight(draw_text):
    files = {
        f"fonts/{n}.ttf": renamed(style, "Ours") for n, style in enumerate(["Bold", "Regular"])
    }
    for text, bold in (("thin", False), ("**thick**", True)):
        faces = draw_text(text, font="Ours", files=files)
        files = {}  # they are there now, and on Windows Pango keeps them open
        (name,) = (name for name in font_names(faces.pdf()) if "Ours" in name)
        assert ("Bold" in name, faces.codes) == (bold, [])


def test_japanese_wraps_given_a_font(draw_text):
    text = "火の玉、火の玉。" * 5
    faces = draw_text(text, width=30, files={"fonts/j.otf": block_font("Blocks", "火の玉、。")})
    (block,) = faces.blocks()
    assert (faces.codes, block.overflows, block.size) == ([], False, 10)
    assert "".join(run.text for run in block.runs) == text
    assert not any(run.text[0] in "、。" for run in block.runs)
    x, y = block.runs[0].quad[0]
    assert faces.image().getpixel((x * 10 + 17, y * 10 + 15)) == (0, 0, 0)


def test_a_damaged_font_is_reported(draw_text):
    (found,) = draw_text("a", files={"fonts/x.ttf": b"no font"}).found
    assert (found.code, found.span.file) == ("bad-font", "fonts/x.ttf")


def test_right_to_left_works_or_is_reported(draw_text, engine):
    faces = draw_text("שלום **עולם** גדול")
    places = {run.text.strip(): run.quad[0][0] for run in faces.blocks()[0].runs}
    assert places["שלום"] > places["עולם"] > places["גדול"]
    if engine == "html":
        assert draw_text("שלום one **two** three").codes == ["unsupported-script"]


@pytest.mark.parametrize(
    ("font", "text", "lost"),
    [
        ("Marcellus", "A **bold** word", ["font-not-found"]),
        ("Oswald", "An *italic* word", ["font-not-found"]),
        ("Oswald", "A **bold** word", []),
        ("Marcellus", "2*3*4", []),
    ],
)
def test_emphasis_that_a_font_cannot_show_is_reported(draw_text, font, text, lost):
    assert draw_text(text, font=font).codes == lost
