"""Tints, crops, fades and QR codes, as printed."""

import io

import pytest
import segno
from PIL import Image

from pnp.geometry.plane import Rect

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
CARD = [{"name": "One"}]
SQUARE = "x: 10, y: 10, width: 40, height: 40"
STYLE = "position:absolute; left:10mm; top:10mm; width:40mm; height:40mm"


def stripes(*colors):
    """A PNG of upright bands, each a square."""
    image = Image.new("RGBA", (400 * len(colors), 400))
    for index, color in enumerate(colors):
        image.paste(color, (400 * index, 0, 400 * (index + 1), 400))
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def drawing(first, second):
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
        <rect width="1" height="1" {first}/><rect x="1" width="1" height="1" {second}/></svg>"""


def halves(faces):
    return [faces.image().getpixel((x, 300)) for x in (200, 400)]


@pytest.mark.parametrize(
    ("name", "content", "wanted"),
    [
        ("a.png", stripes("black", "white"), [RED, WHITE]),
        ("a.png", stripes("white", (0, 0, 0, 0)), [RED, BLUE]),
        ("a.svg", drawing("", 'style="fill: #fff"'), [RED, WHITE]),
        ("a.svg", drawing('fill="green"', 'fill="none"'), [RED, BLUE]),
    ],
    ids=["shaded", "one-shade", "shaded-svg", "one-shade-svg"],
)
def test_a_tint_recolours_a_picture_and_leaves_what_shows_through(
    draw, engine, name, content, wanted
):
    template = {
        "yaml": f"background: blue\nboxes: [{{image: {name}, tint: red, fit: contain, {SQUARE}}}]",
        "html": f"""<div class="bleed" style="background: blue"></div>
            <img src="{{{{ '{name}' | tint('red') }}}}" style="{STYLE}; object-fit: contain">""",
    }
    faces = draw(engine, template[engine], CARD, {name: content})
    assert (faces.codes, halves(faces)) == ([], wanted)


def test_html_icons_repeat_wrap_and_take_a_tint(draw):
    template = f"""<div style="{STYLE}; font-size: 30pt">
        {{{{ icon('plain-square', times=card.pips, tint='red') }}}}</div>"""
    faces = draw("html", template, [{"name": "A", "pips": 5}, {"name": "B"}])
    first, second = ([*art.measurements.pictures] for art in faces.art)
    assert (faces.codes, len(first), len(second)) == ([], 5, 0)
    assert len({round(icon.quad[0][1]) for icon in first}) == 2
    assert faces.image().getpixel((160, 160)) == RED


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("focus: left", [RED, RED]),
        ("focus: 100% 50%", [BLUE, BLUE]),
        ("focus: [33%, 0%]", [RED, WHITE]),
        ("focus: [25%, 0%]", [RED, RED]),
        ("fit: contain, zoom: 3", [WHITE, WHITE]),
    ],
)
def test_focus_and_zoom_choose_the_crop(draw, keys, wanted):
    files = {"a.png": stripes("red", "white", "blue")}
    faces = draw("yaml", f"boxes: [{{image: a.png, {keys}, {SQUARE}}}]", CARD, files)
    assert [faces.image().getpixel((x, 300)) for x in (200, 380)] == wanted


def test_zoom_counts_against_an_images_resolution(draw):
    layout = f"boxes: [{{image: a.png, zoom: 2, {SQUARE}}}]"
    (image,) = draw("yaml", layout, CARD, {"a.png": stripes("red")}).art[0].measurements.images
    assert image.dpi == pytest.approx(127)


@pytest.mark.parametrize(("way", "ends"), [("down", (102, 498)), ("radial", (300, 498))])
def test_a_gradient_to_transparent_fades(draw, way, ends):
    layout = (
        f"{{background: blue, boxes: [{{fill: [transparent, red], gradient: {way}, {SQUARE}}}]}}"
    )
    image = draw("yaml", layout, CARD).image()
    found = [image.getpixel((300, y)) for y in (ends[0], sum(ends) // 2, ends[1])]
    assert [pytest.approx(color, abs=6) for color in found] == [BLUE, (128, 0, 128), RED]


def test_a_qr_code_prints_every_module(draw, engine):
    template = {
        "yaml": f'{{background: blue, boxes: [{{qr: "{{{{ card.url }}}}", {SQUARE}}}]}}',
        "html": f'<div style="{STYLE}">{{{{ qr(card.url) }}}}</div>',
    }
    url = "https://example.org/?a=1&b=2"
    image = draw(engine, template[engine], [{"name": "A", "url": url}]).image()
    rows = [list(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
    middles = [round(100 + (n + 0.5) * 400 / len(rows)) for n in range(len(rows))]
    assert [[image.getpixel((x, y)) != WHITE for x in middles] for y in middles] == rows


def test_a_qr_code_too_fine_to_scan_is_reported_at_its_field(draw):
    layout = 'boxes: [{qr: "{{ card.url }}", width: 12, height: 12}]'
    faces = draw("yaml", layout, [{"name": "A", "url": "a"}, {"name": "B", "url": "a" * 200}])
    assert [(f.code, f.card, f.field) for f in faces.found] == [("no-room", "b", ("url",))]


ALIASES = "icons: {fire: {icon: plain-square, color: red}, ice: {icon: a.png, color: blue}}"


def test_an_alias_keeps_its_colour_in_text(draw_text):
    faces = draw_text(
        "{fire} {ice} l", size=40, settings=ALIASES, files={"a.png": stripes("black")}
    )
    centers = [Rect.around(icon.quad).center for icon in faces.art[0].measurements.pictures]
    assert [faces.image().getpixel((int(10 * x), int(10 * y))) for x, y in centers] == [RED, BLUE]
    letter = Rect.around(faces.blocks()[0].runs[-1].quad)
    beside = faces.image().crop([10 * n for n in (letter.x, letter.y, letter.right, letter.bottom)])
    assert all(red == blue for _, (red, _, blue) in beside.getcolors(10**5))


def test_an_alias_keeps_its_colour_in_the_rulebook(write_game, run_pnp, read_pdf, tmp_path):
    files = {"rules.md": "# Rules\n\nPay {fire} and {ice}.", "a.png": stripes("black")}
    game = write_game(f"rulebook: rules.md\n{ALIASES}", files)
    run_pnp("build", game, "-o", "out")
    run_pnp("export", game, "--to=rulebook", "--form=html", "-o", "phone")
    printed = read_pdf(next(tmp_path.glob("out/*rulebook.pdf")))
    pages = [printed.image(page) for page in range(len(printed.pages))]
    assert {RED, BLUE} <= {color for page in pages for _, color in page.getcolors(10**6)}
    assert "background:#ff0000" in next(tmp_path.glob("phone/**/*.html")).read_text(
        encoding="utf-8"
    )
