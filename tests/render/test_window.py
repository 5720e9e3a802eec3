"""An HTML face is a small page of its own."""

import io

import pytest
from PIL import Image, ImageChops

from pnp.geometry.plane import Rect
from pnp.pdf.raster import rasterize
from pnp.render.batch import Assets, Notes
from pnp.render.html.fragment import theme_variables
from pnp.render.html.weasy.markup import parse

CARDS = [{"name": "Fire Bolt", "text": "Deal 3 damage."}]
SIZE = "size: 60 x 80 mm, bleed: 3 mm"
GOLD, RED, BLUE, WHITE = (255, 215, 0), (255, 0, 0), (0, 0, 255), (255, 255, 255)


def png(color, mode="RGB"):
    image = Image.new(mode, (900, 1200), color)
    image.paste("blue", (450, 600, 900, 1200))
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


FILES = {
    "art.png": png("gold"),
    "frame.png": png((0, 0, 0, 0), "RGBA"),
    "art.svg": """<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1200"><path
        d="M0 0h900v1200H0z" fill="gold"/><path d="M450 600h450v600H450z" fill="blue"/></svg>""",
}
GROUND = '<div class="bleed" style="background:gold"></div>'
TITLE = '<h1 style="margin:4mm; color:red">{{ card.name }}</h1>'


@pytest.fixture
def face(draw):
    return lambda template, cards=CARDS, **more: draw(
        "html", template, cards, FILES, deck=SIZE, **more
    )


def near(color):
    return pytest.approx(color, abs=12)


def colors(image):
    return {color for _, color in image.getcolors(1 << 24)}


@pytest.mark.parametrize(
    "template",
    [
        GROUND + TITLE,
        TITLE + GROUND,
        f'<div style="position:absolute">{TITLE}</div>{GROUND}',
        f'<div style="position:absolute">{TITLE}</div><img class="bleed" src="art.png">',
        f'<div style="height:100%; background:white">{GROUND}{TITLE}</div>',
        f'<body style="display:flex; background:white">{GROUND}{TITLE}',
    ],
)
def test_text_shows_over_bleed(face, template):
    image = face(template).image(bleed=3)
    assert RED in colors(image)
    assert image.getpixel((1, 1)) == image.getpixel((100, 600)) == near(GOLD)


def test_a_bleed_laid_over_art_stays_over_it(face):
    art = '<div style="position:absolute; inset:0; background:red"></div>'
    image = face(art + '<img class="bleed" src="frame.png">').image()
    assert (image.getpixel((100, 100)), image.getpixel((500, 700))) == (near(RED), near(BLUE))


@pytest.mark.parametrize("name", ["art.png", "art.svg"])
def test_an_image_of_class_bleed_covers_trim_and_bleed(face, name):
    faces = face(f'<style>img {{ max-width: 100% }}</style><img class="bleed" src="{name}">')
    image = faces.image(bleed=3)
    assert faces.codes == []
    assert image.getpixel((1, 1)) == image.getpixel((320, 420)) == near(GOLD)
    assert image.getpixel((658, 858)) == image.getpixel((340, 440)) == near(BLUE)


def test_a_bodys_gradient_spans_the_card_and_goes_on_into_the_bleed(face):
    image = face("<style>body { background: linear-gradient(gold, red) }</style>").image(bleed=3)
    assert image.getpixel((330, 430)) == near((255, 107, 0))
    assert image.getpixel((1, 20)) == near(GOLD)
    assert image.getpixel((658, 840)) == near(RED)


@pytest.mark.parametrize(
    ("style", "box"),
    [
        ("width:50vw; height:100vh", (0, 0, 300, 800)),
        ("height:50%", (0, 0, 600, 400)),
        ("position:fixed; right:4mm; bottom:4mm; width:20mm; height:10mm", (360, 660, 560, 760)),
    ],
)
def test_the_window_is_the_trim(face, style, box):
    image = face(f'<div style="background:red; {style}"></div>').image()
    drawn = ImageChops.difference(image, Image.new("RGB", image.size, WHITE)).getbbox()
    assert drawn == pytest.approx(box, abs=1)


def test_body_and_html_keep_their_attributes_and_styles(face):
    faces = face(
        """<!doctype html><html class="night"><head><title>A card</title><style>
        .night .spell { background: gold; border: 3mm solid red; padding: 5mm; display: flex;
        justify-content: center }</style></head>
        <body class="spell" style="color: blue"><p>{{ card.name }}</p></body></html>"""
    )
    image, ((run,),) = faces.image(), (block.runs for block in faces.blocks())
    assert [image.getpixel(at) for at in ((15, 400), (300, 785), (300, 400))] == [RED, RED, GOLD]
    assert (run.text, run.color, run.origin.field) == ("Fire Bolt", (0, 0, 1, 1), ("name",))
    assert (ink := Rect.around(run.quad)).x + ink.width / 2 == pytest.approx(30, abs=0.1)


@pytest.mark.parametrize("style", ["break-before: page", "page: other", "float: footnote"])
def test_nothing_moves_to_another_page(face, read_pdf, style):
    faces = face(f'<p>{{{{ card.name }}}}</p><p style="{style}">{{{{ card.text }}}}</p>')
    assert (faces.codes, read_pdf(faces.pdf()).pages) == ([], ["Fire Bolt Deal 3 damage."])


def test_counters_and_generated_content_belong_to_each_card(face, read_pdf):
    template = """<style>body { counter-reset: step } body::after { content: "v1.0" }
        p::before { counter-increment: step; content: counter(step) ": " }</style>
        <p>{{ card.name }}</p><p>and</p>"""
    pages = read_pdf(face(template, [{"name": name} for name in "AB"]).pdf()).pages
    assert pages == ["1: A 2: and v1.0", "1: B 2: and v1.0"]


def test_a_card_is_the_same_alone_as_among_others(face):
    template = """<style>p::first-line { color: red } div:first-child { opacity: .5 }
        table { margin: 5mm } .g { display: grid; grid-template-columns: 1fr auto }</style>
        <div class="g"><i>{{ card.name }}</i><b style="{{ card.style }}">x</b></div>
        <table><td>{{ card.name }}</table><p>{{ (card.name ~ '') * 9 }} <b>y</b></p>
        {% if card.name == "A " %}<img src="art.png" width="20">{% endif %}<p align="right">z"""
    styles = {"A ": "position: fixed; top: 9mm", "Longer ": "filter: blur(1px)", "C ": "top: 0"}
    cards = [{"name": name, "style": style} for name, style in styles.items()]
    together = face(template, cards).art
    for number, card in enumerate(cards):
        (alone,) = face(template, [card], name=f"alone{number}").art
        assert alone.appearance == together[number].appearance
        assert alone.measurements.findings == together[number].measurements.findings


def test_the_shortcuts_change_no_pixel(face, pango):
    """Faces that share parsed and computed styles look as WeasyPrint alone would print each."""
    from pnp.render.html.weasy.document import DocumentMaker

    template = """<style>h1 + p::first-letter { font-size: 2em } li::marker { color: red }
        .Two b { color: blue } td { border: 1px solid } @layer low { p { color: green } }
        q::after { content: counter(list-item, upper-roman) }</style>
        <div class="NAME" style="padding: 4mm; background: linear-gradient(gold, white)">
        <h1>NAME</h1><p lang="de" style="hyphens: auto; text-align: justify">Eine <b>sehr</b>
        lange Donaudampfschifffahrtsgesellschaft <a href="a.html">NAME</a></p>
        <ol><li><q>a</q><ul><li>b</ul></ol><p hidden>no</p><p dir="rtl">1 <u>2</u></p>
        <table cellpadding="3"><tr><td>c<td align="right">NAME</table>
        <img src="art.png" width="30"><div style="display: flex; gap: 2mm"><i>d</i><i>e</i></div>
        </div>"""
    names = ["One", "Two", "Three"]
    faces = face(template.replace("NAME", "{{ card.name }}"), [{"name": name} for name in names])
    page = "<style>@page { size: 66mm 86mm; margin: 3mm }</style>"
    for name, art in zip(names, faces.art, strict=True):
        root = parse(page + template.replace("NAME", name))
        root.set("style", theme_variables(faces.run.game))
        maker = DocumentMaker(Assets(faces.run.renderer.settings))
        pdf = maker.print(maker.paginate(root), [Notes()])
        (plain,), (ours,) = rasterize(pdf), rasterize(art.pdf, [art.page])
        assert len(colors(plain)) > 100
        assert ImageChops.difference(plain, ours).getbbox() is None


def test_a_ridged_border_is_shaded_from_its_colour(face):
    image = face('<div style="height:20mm; border:4mm ridge #c00000"></div>').image()
    (light, *_), (dark, *_) = (image.getpixel((300, y)) for y in (10, 30))
    assert light > 0xC0 > dark > 100


def test_a_legend_is_reported(face):
    assert face("<fieldset><legend>Cost</legend>2</fieldset>").codes == ["css-ignored"]
