import io
import re

import pikepdf
import pytest

import pnp
from pnp.geometry.plane import Rect, offset, spill

CARDS = [{"name": "One", "cost": 1}, {"name": "Two", "cost": "x"}]


def test_includes_macros_and_shared_css(draw, read_pdf):
    files = {
        "parts/macros.html": "{% macro title(text) %}<h1>{{ text }}</h1>{% endmacro %}",
        "parts/foot.html": "<p>{{ deck.title }} {{ side }} {{ decks.main.count }}</p>",
        "css/main.css": '@import "ground.css"; h1 { font-family: Cinzel }',
        "css/ground.css": ".bleed { background: #00f }",
    }
    template = """<link rel="stylesheet" href="css/main.css"><div class="bleed"></div>
        {% from "parts/macros.html" import title %}{{ title(card.name) }}
        {% include "parts/foot.html" %}"""
    faces = draw("html", template, CARDS, files)
    assert faces.codes == []
    assert read_pdf(faces.pdf()).pages == ["One Main front 2", "Two Main front 2"]
    image = faces.image(bleed=3)
    assert image.getpixel((1, 1)) == image.getpixel((693, 947)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("template", "code", "severity"),
    [
        ("{{ card.nmae }}", "unknown-field", "error"),
        ("{% if card.nmae %}x{% endif %}", "unknown-field", "error"),
        ("{{ decks.mian.count }}", "unknown-name", "error"),
        ("{% if %}", "template-error", "error"),
        ('{% include "nowhere.html" %}', "missing-file", "error"),
        ('{% include "../secret.html" %}', "outside-folder", "error"),
        ('{% include "card.html" %}', "limit-exceeded", "error"),
        ("{{ fail('no room') if card.cost == 1 }}", "expression-error", "error"),
        ("{{ 1 / (card.cost is number) }}", "expression-error", "error"),
        ("<style>p { text-shadow: 1px red }</style>", "css-ignored", "warning"),
        ("<style>p { -webkit-text-stroke: 1px 2px }</style>", "css-ignored", "warning"),
        ('<p style="clip-path: circle()">x</p>', "css-ignored", "error"),
        ("<svg><foreignObject/></svg>", "css-ignored", "warning"),
        ('<link rel="stylesheet" href="gone.css">', "missing-file", "error"),
        ('<style>@import "../secret.css";</style>', "outside-folder", "error"),
        (
            "<style>@font-face { font-family: X; src: url(../x.ttf) }</style>",
            "outside-folder",
            "error",
        ),
        ('<img src="https://images.invalid/a.png">', "outside-folder", "error"),
    ],
)
def test_a_templates_fault_is_reported_once(draw, template, code, severity):
    (found,) = draw("html", f"<p>{{{{ card.name }}}}</p>\n{template}", CARDS).found
    assert (found.code, found.severity, str(found.span)) == (code, severity, "card.html:2")


def test_ignored_css_is_placed_in_its_style_sheet(draw):
    files = {"a.css": "p { color: red }\np {\n  filter: blur(1px) }"}
    (found,) = draw("html", '<link rel="stylesheet" href="a.css">', CARDS, files).found
    assert (found.code, str(found.span)) == ("css-ignored", "a.css:3")


@pytest.mark.parametrize(
    ("template", "code"),
    [
        (
            '<link rel="attachment" href="{secret}"><a rel="attachment" href="{secret}">x</a>',
            "outside-folder",
        ),
        ('<base href="{folder}/"><link rel="stylesheet" href="secret.css">', "missing-file"),
        ('<object data="{secret}"></object><embed src="{secret}">', "outside-folder"),
        ('<svg><use href="{secret}#a"/></svg>', "bad-image"),
    ],
)
def test_no_tag_reads_outside_the_folder(draw, tmp_path, template, code):
    (secret := tmp_path / "secret.css").write_text("p::after { content: 'hidden' }")
    filled = template.format(secret=secret.as_uri(), folder=tmp_path.as_uri())
    faces = draw("html", filled + "<p>x</p>", CARDS[:1])
    assert "hidden" not in " ".join(block.text for block in faces.blocks())
    assert b"EmbeddedFile" not in faces.pdf()
    assert code in faces.codes


@pytest.mark.parametrize(
    "opening", ["<div><table><tr><td>", "<!-- x --><b>", '<p style="position: fixed">']
)
def test_one_face_never_leaks_onto_another(draw, read_pdf, opening):
    assert read_pdf(draw("html", opening + "{{ card.name }}", CARDS).pdf()).pages == ["One", "Two"]


@pytest.mark.parametrize(
    "style",
    [
        "height: 5mm",
        "height: 5mm; overflow: hidden",
        "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
        "line-clamp: 1",
        "position: absolute; top: 85mm",
        "margin-top: 500mm",
    ],
)
def test_text_that_css_would_cut_is_caught(draw, style):
    faces = draw("html", f'<div style="{style}">{"many words " * 20}</div>', CARDS[:1])
    assert [block.overflows for block in faces.blocks()] == [True]


@pytest.mark.parametrize(
    "html",
    [
        '<div style="height: 5mm; line-height: 5mm; font-size: 14pt">gÉ</div>',
        '<div data-fit style="height: 9mm; line-height: .8">Ag<br>Ag</div>',
        '<ul style="height: 20mm"><li>one</li></ul>',
        '<div style="height: 1mm"><p style="position: absolute; top: 30mm">apart</p></div>',
        '<div style="position: absolute; top: 30mm; transform: rotate(90deg)">turned</div>',
    ],
)
def test_ordinary_css_is_no_overflow(draw, html):
    blocks = draw("html", html, CARDS[:1]).blocks()
    assert blocks
    assert not any(block.overflows or block.size != block.full_size for block in blocks)


def test_fitting_scales_sizes_set_inside(draw):
    template = f"""<div data-fit style="width: 40mm; height: 20mm; font-size: 12pt">
        <p style="font-size: 16pt; line-height: 20pt">Head</p>{"word " * 20}</div>"""
    (block,) = draw("html", template, CARDS[:1]).blocks()
    assert not block.overflows
    assert block.runs[0].size / block.runs[1].size == pytest.approx(16 / 12, abs=0.01)


def test_turned_text_flows_inside_a_triangle(draw):
    template = """<div data-fit style="position: absolute; width: 80mm; height: 69.28mm;
        font-size: 14pt; text-align: center; transform-origin: 40mm 46.19mm;
        transform: rotate(120deg)">
        {{ flow_inside([[40, 8], [73, 65], [7, 65]]) }}{{ "some few words " * 10 }}</div>"""
    faces = draw("html", template, CARDS[:1], deck="shape: triangle, size: 80 mm")
    (block,) = faces.blocks()
    assert not block.overflows
    inside = offset(faces.fronts[0].outline.points, -2.5)
    assert all(spill(run.quad, inside) < 0.01 for run in block.runs)
    assert Rect.around(block.runs[0].quad).x > 50  # it starts in the bottom right corner


def test_a_look_ignores_neighbours_and_unused_styles(draw):
    template = """<style>.Two { color: %s }</style><div class="{{ card.name }}"
        style="opacity: .5; background: linear-gradient(red, blue)">{{ card.name }}</div>"""
    one, two = (art.appearance for art in draw("html", template % "red", CARDS).art)
    other_two, same_one = (
        art.appearance for art in draw("html", template % "green", CARDS[::-1]).art
    )
    assert one == same_one
    assert len({one, two, other_two}) == 3


def test_a_full_line_before_bold_text_stays_whole(draw):
    template = """<p style="margin:20px; font:9px 'DejaVu Sans'; width:124px">
        {{ card.text | rich }}</p>"""
    faces = draw("html", template, [{"text": "If you lose life, the attacker **loses** too."}])
    assert faces.blocks()[0].runs[0].text.strip() == "If you lose life, the attacker"


def test_odds_in_a_template(draw, read_pdf):
    faces = draw("html", '{{ odds("2d6 >= " ~ card.need).percent }}', [{"need": 7}])
    assert read_pdf(faces.pdf()).pages == ["58.3%"]


def test_generic_families_are_the_bundled_ones(draw):
    template = '<p style="font-family: Georgia, serif">Orc</p><code>7</code>'
    with pikepdf.open(io.BytesIO(draw("html", template, CARDS[:1]).pdf())) as pdf:
        fonts = [one.get("/BaseFont") for one in pdf.objects if isinstance(one, pikepdf.Dictionary)]
        names = {re.sub(r".*\+|[-,]", "", str(font)) for font in fonts if font}
    assert names == {"SourceSerif4", "DejaVuSansMono"}


def test_what_only_a_browser_draws_and_icons_left_as_words_are_reported(write_game):
    game = "decks: {d: {front: d.html, cards: [{text: 'Pay {coin}'}]}}"
    template = '<p style="margin: 9mm">{{ card.text }}<progress value="1"></progress></p>'
    found = pnp.check(write_game(game, {"d.html": template}))
    assert {(one.code, one.subject) for one in found if one.severity == "error"} == {
        ("css-ignored", "<progress"),
        ("stray-markup", "{"),
    }
