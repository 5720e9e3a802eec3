import base64
import io
import subprocess
import sys

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

import pnp
from pnp import resources
from pnp.storage.workers import start_method

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
SQUARE = '<rect width="10" height="10" {}/>'
HALVES = '<stop offset=".5" stop-color="red"/><stop offset=".5" stop-color="lime"/>'
WHITE_LEFT = '<rect width="10" height="10" fill="#fff"/><rect x="5" width="5" height="10"/>'

# Each drawing, with the colours of its left and right halves on a blue card.
FEATURES = {
    "gradient": (
        f'<linearGradient id="g">{HALVES}</linearGradient>' + SQUARE.format('fill="url(#g)"'),
        RED, GREEN,
    ),
    "gradient by reference, on a stroke": (
        f'<linearGradient id="s">{HALVES}</linearGradient><linearGradient id="g" xlink:href="#s"'
        ' x2="10" gradientUnits="userSpaceOnUse"/>'
        '<path d="M0 5H10" style="stroke:url(&quot;#g&quot;);stroke-width:10"/>',
        RED, GREEN,
    ),
    "pattern": (
        '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse">'
        '<rect width="5" height="10" fill="red"/></pattern>' + SQUARE.format('fill="url(#p)"'),
        RED, BLUE,
    ),
    "mask": (
        f'<mask id="m">{WHITE_LEFT}</mask>' + SQUARE.format('fill="red" mask="url(#m)"'),
        RED, BLUE,
    ),
    "clip": (
        '<clipPath id="c"><rect width="5" height="10"/></clipPath>'
        + SQUARE.format('fill="red" clip-path="url(#c)"'),
        RED, BLUE,
    ),
    "marker": (
        '<marker id="m" overflow="visible"><circle r="2" fill="red"/></marker>'
        '<path d="M2.5 0V5" fill="none" stroke="red" style="marker:url(#m)"/>',
        RED, BLUE,
    ),
    "symbol": (
        '<symbol id="s" viewBox="0 0 1 2"><path d="M0 0H1V2H0z" fill="red"/></symbol>'
        '<use href="#s" width="5" height="10"/>',
        RED, BLUE,
    ),
    "classes": (
        "<defs><style>.a{fill:red} rect:nth-of-type(2){fill:rgb(0 255 0)}</style></defs>"
        '<rect class="a" width="5" height="10"/><rect class="a" x="5" width="5" height="10"/>',
        RED, GREEN,
    ),
    "blending": (
        SQUARE.format('fill="cyan"')
        + '<rect x="5" width="5" height="10" fill="yellow" style="mix-blend-mode:multiply"/>',
        (0, 255, 255), GREEN,
    ),
    "filter": (
        '<rect width="7" height="10" fill="red" style="filter:drop-shadow(3px 0 0 lime)"/>',
        RED, GREEN,
    ),
    "variables, a CSS transform and a modern colour": (
        '<g style="--c:oklch(0.628 0.2577 29.23)"><rect x="5" width="5" height="10"'
        ' fill="var(--c)" style="transform:rotate(0.5turn) translate(-10px, -10px)"/></g>',
        RED, BLUE,
    ),
    "another drawing, in a filter": (
        '<filter id="f" x="0" y="0" width="1" height="1"><feImage href="left.svg"/></filter>'
        + SQUARE.format('filter="url(#f)"'),
        RED, BLUE,
    ),
    "another drawing": (
        '<clipPath id="c"/><g stroke="lime"><image href="left.svg" width="10"/></g>', RED, BLUE,
    ),
}  # fmt: skip


def document(body, attributes='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{body}</svg>"


def inline(body, attributes="", style=""):
    place = "position:absolute; left:10mm; top:10mm; width:40mm; height:40mm"
    return f'<svg viewBox="0 0 10 10" {attributes} style="{place}; {style}">{body}</svg>'


def halves(faces, card=0):
    image = faces.image(card)
    return [pytest.approx(image.getpixel((x, 300))[:3], abs=3) for x in (200, 400)]


def fonts_in(faces):
    with pikepdf.open(io.BytesIO(faces.pdf())) as pdf:
        fonts = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
        return {str(font.FontName).partition("+")[2] for font in fonts if "/FontName" in font}


LEFT = {"left.svg": document(FEATURES["clip"][0])}


def test_files_print_as_a_browser_draws_them(draw_image):
    files = {f"{n}.svg": document(body) for n, (body, *_) in enumerate(FEATURES.values())}
    faces = draw_image(*files, files=files | LEFT)
    assert faces.codes == []
    printed = {name: halves(faces, card) for card, name in enumerate(FEATURES)}
    assert printed == {name: colors for name, (_, *colors) in FEATURES.items()}


def test_inline_drawings_print_as_files_do(draw):
    branches = "".join(
        f"{{% if card.n == {n} %}}{inline(body)}{{% endif %}}".replace("{fill", "{ fill")
        for n, (body, *_) in enumerate(FEATURES.values())
    )
    cards = [{"n": n} for n in range(len(FEATURES))]
    faces = draw(
        "html", f'<div class="bleed" style="background:blue"></div>{branches}', cards, LEFT
    )
    assert faces.codes == []
    printed = {name: halves(faces, card) for card, name in enumerate(FEATURES)}
    assert printed == {name: colors for name, (_, *colors) in FEATURES.items()}


def test_an_icon_takes_the_texts_colour_only_where_it_has_none(draw_text):
    icons = {
        "plain": (SQUARE.format(""), {BLUE}),
        "current": (SQUARE.format('style="fill:currentColor"'), {BLUE}),
        "classed": ("<style>.a{fill:red}</style>" + SQUARE.format('class="a"'), {RED}),
        "graded": (FEATURES["gradient"][0], {RED, GREEN}),
        "mixed": (SQUARE.format("") + '<rect width="5" height="10" fill="red"/>', {RED, BLUE}),
        "masked": (f'<mask id="m">{WHITE_LEFT}</mask>' + SQUARE.format('mask="url(#m)"'), {BLUE}),
    }
    files = {f"icons/{name}.svg": document(body) for name, (body, _) in icons.items()}
    faces = draw_text(*(f"{{{name}}}" for name in icons), files=files, size=40, color="blue")
    assert faces.codes == []
    for card, (name, (_, colors)) in enumerate(icons.items()):
        counts = faces.image(card).convert("RGB").getcolors(100_000)
        assert {color for count, color in counts if count > 2000} == {WHITE, *colors}, name


def test_an_inline_drawing_takes_the_pages_styles(draw):
    two = '<rect width="5" height="10" {}/><rect x="5" width="5" height="10" {}/>'
    sprites = (
        '<svg style="display:none"><style>.s { fill: red }</style>'
        '<symbol id="a"><rect class="s" width="5" height="10"/><use href="#b"/></symbol>'
        '<rect id="b" x="5" width="5" height="10" fill="lime"/></svg>'
    )
    drawings = [
        inline(two.format('fill="currentColor"', 'fill="var(--own)"')),
        f'<div class="ruled">{inline(two.format("", "class=b fill=blue "))}</div>',
        inline(two.format("", 'style="fill: var(--none, lime)"'), style="fill: currentColor"),
        inline('<use href="#a"/>') + sprites,
        inline(two.format('fill="red"', 'fill="lime"'), style="width:20mm; overflow:visible")
        .replace("0 0 10 10", "0 0 5 10"),
    ]  # fmt: skip
    style = "body { color: red; --own: lime } .ruled { fill: red } .ruled .b { fill: var(--own) }"
    branches = "".join(f"{{% if card.n == {n} %}}{d}{{% endif %}}" for n, d in enumerate(drawings))
    faces = draw("html", f"<style>{style}</style>{branches}", [{"n": n} for n in range(5)])
    assert faces.codes == []
    assert [halves(faces, card) for card in range(5)] == [[RED, GREEN]] * 5


def test_text_stays_text_in_the_games_fonts(draw_image, read_pdf):
    own = TTFont(resources.FONTS / "Bangers" / "Regular.ttf")
    for record in own["name"].names:
        if record.nameID in (1, 16):
            record.string = "House Black"
    own.flavor = "woff"
    own.save(woff := io.BytesIO())
    embedded = base64.b64encode((resources.FONTS / "Oswald" / "Regular.ttf").read_bytes()).decode()
    text = '<text x="1" y="6" font-size="2" fill="#fff" {}>{}</text>'
    bodies = [
        text.format("", "Plain ★"),
        text.format("font-family=\"Cinzel-Bold, 'Cinzel'\" font-weight='700'", "Bold"),
        text.format("style=\"font: italic 2px 'Fira Sans Condensed'\"", "Narrow"),
        text.format('font-family="house black"', "Own"),
        text.format('font-family="Liberation Serif"', "System"),
        f"<style>@font-face {{font-family: E; src: url(data:font/ttf;base64,{embedded})}}</style>"
        + text.format('font-family="E"', "Inside"),
        '<image href="0.svg" width="10" height="10"/>',
    ]
    files = {f"{n}.svg": document(body) for n, body in enumerate(bodies)}
    faces = draw_image(*files, files=files | {"fonts/house.woff": woff.getvalue()})
    assert [(found.code, found.subject) for found in faces.found] == [
        ("font-not-found", "Liberation Serif")
    ]
    words = ["".join(page.split()) for page in read_pdf(faces.pdf()).pages]
    assert words == ["Plain★", "Bold", "Narrow", "Own", "System", "Inside", "Plain★"]
    assert fonts_in(faces) >= {
        "FiraSans-Regular", "DejaVuSans", "Cinzel-Bold", "FiraSansCondensed-Italic",
        "Bangers-Regular", "Oswald-Regular",
    }  # fmt: skip
    assert not any("Liberation" in name for name in fonts_in(faces))


def test_inline_text_takes_the_pages_font_and_no_two_cards_are_confused(draw):
    style = "@font-face { font-family: Mine; src: url(mine.ttf) } body { font-family: Mine }"
    text = inline('<text x="3" y="6" font-size="4">{{ card.n }}</text>')
    files = {"mine.ttf": (resources.FONTS / "DejaVu-Sans-Mono" / "Regular.ttf").read_bytes()}
    faces = draw("html", f"<style>{style}</style>{text}", [{"n": 1}, {"n": 2}], files)
    assert faces.codes == []
    assert fonts_in(faces) == {"DejaVuSansMono"}
    assert faces.art[0].appearance != faces.art[1].appearance
    assert faces.image(0).tobytes() != faces.image(1).tobytes()


def test_glyphs_are_joined_into_words_that_print_the_same(draw, monkeypatch):
    text = """<text x="1" y="2" font-size="1.5" letter-spacing=".1">AVA<tspan fill="red">To</tspan>
        fi <tspan dy="1">é★x</tspan></text><g opacity=".5" transform="rotate(20) skewX(9)">
        <text x="3" y="4" font-size="2" stroke="red" stroke-width=".1">Wave</text></g>"""
    joined = draw("html", inline(text), [{"name": "A"}])
    monkeypatch.setattr("pnp.render.svg.vector.join_glyphs", lambda *_: None)
    monkeypatch.setattr("pnp.render.svg.vector._recent", {})
    apart = draw("html", inline(text + " "), [{"name": "A"}], name="apart")
    assert joined.art[0].appearance != apart.art[0].appearance
    difference = ImageChops.difference(joined.image(), apart.image()).convert("L")
    assert sum(difference.histogram()[100:]) < 20


def test_a_field_cut_by_its_drawing_is_named_whole(draw):
    text = '<text x="1" y="3" font-size="2">Over</text><text x="1" y="7" font-size="2">{}</text>'
    faces = draw("html", inline(text.format("{{ card.kind }}")), [{"kind": "Overlong Plover"}])
    (found,) = pnp.check(faces.run.game.files.root)
    assert (found.code, found.field) == ("lost-text", ("kind",))
    assert '"Overlong Plover"' in found.message


def test_what_does_not_print_is_reported(draw_image):
    Image.new("RGB", (40, 40)).save(small := io.BytesIO(), "png")
    faults = {
        '<foreignObject width="9" height="9"/>': "css-ignored",
        SQUARE.format('fill="var(--nothing)"'): "css-ignored",
        SQUARE.format('fill="glod"'): "css-ignored",
        SQUARE.format('fill="url(other.svg#g)"'): "css-ignored",
        SQUARE.format('vector-effect="non-scaling-stroke"'): "css-ignored",
        SQUARE.format('style="clip-path: circle(40%)"'): "css-ignored",
        '<text x="2" y="6" font-size="3" fill="#fff">漢</text>': "missing-glyph",
        '<pattern id="a"/><pattern id="b"><rect fill="url(#a)"/></pattern>': "css-ignored",
        '<image href="gone.png"/>': "missing-file",
        '<filter id="f"><feImage href="../a.png"/></filter>': "outside-folder",
        '<image href="10.svg"/>': "limit-exceeded",
    }
    files = {f"{n}.svg": document(body) for n, body in enumerate(faults)}
    files["coarse.svg"] = document('<image href="a.png" width="5" height="5"/>')
    faces = draw_image(*files, files=files | {"a.png": small.getvalue()})
    found = [[one.code for one in art.measurements.findings] for art in faces.art]
    assert found == [*([code] for code in faults.values()), []]
    assert faces.art[-1].measurements.images[0].dpi == pytest.approx(40 / (20 / 25.4), rel=0.01)


def test_a_file_is_scaled_to_its_box_whatever_size_it_gives(draw_image, engine):
    body = (
        '<rect width="48" height="96" fill="red"/><rect x="48" width="48" height="96" fill="lime"/>'
    )
    sizes = ['width="1in" height="1in"', 'width="100%" height="100%" viewBox="0,0,96,96"']
    files = {f"{n}.svg": document(body, size) for n, size in enumerate(sizes)}
    files["sizeless.svg"] = document(body, "")
    files["bare.svg"] = f'\ufeff<svg viewBox="0 0 96 96">{body}</svg>'.encode()
    faces = draw_image(*files, files=files)
    assert [halves(faces, card) for card in (0, 1, 3)] == [[RED, GREEN]] * 3
    if engine == "yaml":  # a browser crops it
        assert halves(faces, 2) == [RED, GREEN]


def test_a_drawing_is_vectors_in_plain_rgb_and_fades_as_a_whole(draw):
    files = {"a.svg": document(SQUARE.format('fill="red"') + SQUARE.format('fill="#000"'))}
    layout = "boxes: [{image: a.svg, x: 10, y: 10, width: 40, height: 40, opacity: 0.5}]"
    faces = draw("yaml", layout, [{"name": "A"}], files)
    assert halves(faces) == [(127, 127, 127)] * 2
    with pikepdf.open(io.BytesIO(faces.pdf())) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        assert not any("/Width" in item or "/Range" in item for item in streams)


def test_a_drawing_is_embedded_once_and_may_have_a_background(draw_image, monkeypatch):
    monkeypatch.setattr("pnp.render.planning._BATCH_SIZES", {"html": 1, "layout": 1})
    drawing = document(FEATURES["clip"][0], 'viewBox="0 0 10 10" style="background: lime"')
    faces = draw_image("a.svg", "b.svg", files={"a.svg": drawing, "b.svg": drawing})
    assert halves(faces, 1) == [RED, GREEN]
    with pikepdf.open(io.BytesIO(faces.pdf())) as pdf:
        assert (
            sum(isinstance(one, pikepdf.Stream) and "/PnpGraft" in one for one in pdf.objects) == 1
        )


def test_workers_are_not_forked_once_the_renderer_has_threads(monkeypatch):
    monkeypatch.setattr("threading.active_count", lambda: 1)
    monkeypatch.setitem(sys.modules, "typst", sys.modules.get("typst", sys))
    assert start_method() == "spawn"


def test_the_renderer_is_not_loaded_until_a_drawing_is_met():
    code = "import sys, pnp.render.layout.engine; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def painted(draw_image, body):
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{body}</svg>'
    return draw_image("a.svg", files={"a.svg": drawing.encode()})


@pytest.mark.parametrize("tag", ["meshgradient", "hatch"])
def test_a_paint_that_cannot_print_is_reported(draw_image, tag):
    faces = painted(draw_image, f'<{tag} id="m"/><path d="M0 0H99V99Z" fill="url(#m)"/>')
    assert ("error", tag) in [(found.severity, found.subject) for found in faces.found]


def test_a_patterns_tiles_do_not_drift(draw_image):
    tile = '<pattern id="p" width="20.3" height="20.3" patternUnits="userSpaceOnUse">'
    body = f'{tile}<path d="M0 0H10V21H0Z" fill="red"/></pattern>'
    image = painted(draw_image, f'{body}<path d="M0 0H400V400H0Z" fill="url(#p)"/>').image()
    last = 100 + round(19 * 20.3)
    assert [image.getpixel((last + x, 290))[0] for x in (-2, 2, 8, 12)] == [0, 255, 255, 0]


def test_a_blend_stays_inside_its_drawing(draw_image):
    body = '<path d="M0 0H400V400H0Z" fill="red" style="mix-blend-mode:overlay"/>'
    assert painted(draw_image, body).image().getpixel((300, 300)) == (255, 0, 0)
