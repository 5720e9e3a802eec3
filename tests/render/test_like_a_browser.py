"""Ordinary templates, made from a seed: each prints as Chromium shows it, or gets a diagnostic.

PNP_BROWSER_TEMPLATES=300 tries a larger set.
"""

import io
import os
import random

from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright

from pnp import resources
from pnp.pdf.raster import rasterize
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet

COUNT = int(os.environ.get("PNP_BROWSER_TEMPLATES", 15))
WIDTH, HEIGHT, SCALE = 240, 336, 2  # px of a 2.5 x 3.5 in card, and pixels to each
SPECK = 10  # px² that two rasterisers may disagree on
TINTS = ["#f9c", "#9cf", "#9e9", "#fd6", "#c9f", "#fb8", "#8dd"]
WORDS = ["Ogre", "Draw a card", "7", "Fire Bolt", "Deal 3 damage to any one target"]
# Each of these once printed wrong with no diagnostic.
MENDED = [
    '<p>Fire Bolt of doom <span style="float:right;width:50mm;background:#fd6">7</span></p>'
    '<p style="clear:both">Ogre <b style="float:left;width:9mm;background:#9cf">7</b> Draw</p>'
    '<p>Ogre <b style="float:right;width:20mm">Deal 3 damage to any one target at all</b> Draw</p>',
    "<style>p::first-letter{float:left;font-size:24pt}</style><p>Deal 3 damage</p>",
    '<div style="display:grid;grid-template-columns:1fr 20mm;height:30mm"><b>Ogre</b>'
    '<div style="width:9mm;height:9mm;border-radius:50%;background:#fd6;display:flex">7</div></div>'
    '<div style="margin:9mm;width:9mm;height:9mm;border-radius:50%;box-shadow:0 0 3mm #000"></div>',
]
ART = '<img src="art.png" style="display:block;width:100%;height:50px">'
LONG = "Deal 3 damage to any one target and then draw a card for each that is gone"
DOT = '<div style="width:14px;height:14px;background:#c00"></div>'
PULLED = '<h2 style="margin:-16px 20px 0;background:#fd6">Fire Bolt</h2>'


def flex(style, content):
    return f'<div style="display:flex;background:#8dd;{style}">{content}</div>'


def in_text(style, content="3"):
    badge = f'<span style="background:#fd6;{style}">{content}</span>'
    return f'<p style="height:40px">Deal {badge} damage to one</p>'


def shaded(stops):
    return f'<div style="height:30px;background:linear-gradient(to right,{stops})"></div>'


PINNED = "position:absolute;right:-9px;top:50%;margin-top:8px"
BADGE = "min-width:40px;padding:2px 9px;box-sizing:border-box"
# These must print as Chromium shows them, with no diagnostic.
ALIKE = [
    # The order of painting, and backgrounds.
    f'<b style="position:absolute;top:9px;left:9px;background:red">7</b>{ART}{PULLED}'
    '<div style="height:50px;overflow:hidden;border-radius:9px;background:#9e9;padding-left:9px">'
    '<p style="background:#f9c">Draw</p><b style="float:left;height:90px;background:#fb8">7</b>'
    f'<b style="position:relative;background:#9cf">Ogre</b></div>{PULLED}'
    + flex("flex-direction:column", ART + PULLED)
    + flex("", f'<b style="z-index:1;margin-right:-20px;background:red">Ogre</b>{ART}')
    + '<div style="height:61.3px;background:linear-gradient(to top,#000,transparent)"></div>'
    '<div style="margin:4px;width:0;height:30px;background:#000"></div>',
    shaded("#000,transparent 55%") + shaded("red,blue 20%,lime,#000") + shaded("red,20%,blue"),
    # Boxes in a line of text.
    in_text("display:inline-flex;width:24px;height:24px;align-items:center")
    + in_text(
        "display:inline-flex;align-items:center;gap:3px", '<i style="width:14px;height:14px"></i>3'
    )
    + in_text("display:inline-flex;flex-direction:column", "<b>3</b><b>4</b>")
    + in_text("display:inline-flex;width:14px;height:14px", "")
    + in_text(f"display:inline-flex;{BADGE}")
    + in_text(f"display:inline-block;{BADGE}")
    + in_text("background:none", '<input style="width:20px;height:0;padding:0;border:0">'),
    in_text("position:relative;background:none", f'Ogre<b style="{PINNED}">2</b>')
    + in_text("position:relative;background:none", f'Ogre<b style="{PINNED};display:block">2</b>'),
    # Rows.
    flex("gap:3px;width:208px", DOT * 14)
    + flex("gap:9px;flex-direction:row-reverse", "<b>7</b><b>Ogre</b>")
    + flex("", flex("gap:9px", f"{DOT}Draw a card") + flex("", flex("width:40px", "7")) + "7")
    + flex("", flex("flex-wrap:wrap;gap:4px", DOT * 4))
    + flex("align-items:baseline", f'<p>{LONG[:60]}</p><b style="line-height:30px">7</b>')
    + flex("gap:8px", f'<img src="art.png" style="width:40px;height:40px"><p>{LONG}</p>')
    + flex("", f'<img src="art.png" style="max-width:25%"><p>{LONG}</p>')
    + flex("height:30px", '<img src="art.png" style="max-width:100%;max-height:100%">')
    + flex("", '<b style="width:99px;min-width:90px">7</b><b style="width:240px">7</b>')
    + flex(
        "height:40px;align-items:center;justify-content:end", '<b style="position:absolute">7</b>'
    ),
    # Columns.
    flex(
        "flex-direction:column;height:80px", f'<div style="height:70px"></div><p>{LONG}</p><p>7</p>'
    )
    + flex("flex-direction:column;height:70px", '<p style="flex:1;max-width:20px">7</p><p>7</p>')
    + flex("flex-direction:column;width:90px;height:90px", '<img src="art.png"><p>Ogre</p>')
    + '<div style="display:grid;place-items:center;height:40px;background:#fd6">Ogre</div>'
    '<button style="font:inherit;border:0;padding:4px;background:#f9c">Ogre</button>',
    '<table style="width:100%;height:90%"><tr><th height="30">Ogre</th></tr>'
    '<tr><td style="background:#fd6">Draw</td></tr><tr style="height:40px"><td>7</td></tr></table>',
]


class Designer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.layout = [self.flow, self.flex, self.grid, self.absolute, self.whole_card][seed % 5]

    def one(self, *choices):
        return self.chance.choice(choices)

    def some(self, *declarations):
        return "".join(f"{one};" for one in declarations if self.chance.random() < 0.3)

    def background(self):
        a, b = self.chance.sample(TINTS, 2)
        return "background:" + self.one(
            *(a, a, a, f"linear-gradient({a},{b})", f"linear-gradient(45deg,{a},{b})"),
            *(f"radial-gradient({a},{b})", "url(art.png) center/cover"),
        )

    def box(self, style="", content=None):
        looks = self.some(
            f"border:{self.one(2, 3, 4)}px solid #444",
            f"border-radius:{self.one('4px', '3mm')}",
            f"padding:{self.one('2px', '1mm 2mm')}",
            f"text-align:{self.one('center', 'right')}",
            "box-sizing:border-box",
            "font-weight:bold",
        )
        content = self.one(*WORDS) if content is None else content
        return f'<div style="{self.background()};{looks}{style}">{content}</div>'

    def boxes(self, style):
        return "".join(self.box(style()) for _ in range(self.chance.randint(2, 4)))

    def flow(self):
        return self.boxes(
            lambda: self.some(
                f"margin:{self.one('2mm', '3mm auto', '0 0 4mm')}",
                f"width:{self.one('50%', '30mm', '40vw', 'calc(100% - 10mm)')}",
                f"min-height:{self.one('12mm', '15vh')}",
                self.one("float:left", "float:right", "display:inline-block", "clear:both"),
                self.one("opacity:.7", "position:relative;left:2mm", "overflow:hidden"),
            )
        )

    def flex(self):
        places = ("center", "flex-start", "flex-end")
        style = self.some(
            "flex-direction:column",
            "flex-wrap:wrap",
            f"gap:{self.one('2mm', '4px')}",
            f"justify-content:{self.one(*places, 'space-between', 'space-around')}",
            f"align-items:{self.one(*places, 'baseline')}",
            self.one("height:60mm", "min-height:50mm"),
        )
        items = self.boxes(
            lambda: self.some(
                self.one("flex:1", "flex:2", "flex:none", "flex:0 0 15mm", "flex-grow:1"),
                self.one("width:14mm", "width:30%", "height:14mm", "min-height:10mm"),
                self.one("margin:1mm", "margin-left:auto", "margin-top:auto", "align-self:center"),
            )
        )
        return self.box(f"display:flex;{style}", items)

    def grid(self):
        columns = self.one("1fr 1fr", "repeat(3,1fr)", "15mm 1fr", "auto 1fr", "1fr", "40% 50%")
        style = self.some(
            f"gap:{self.one('2mm', '4px 8px')}",
            f"grid-template-rows:{self.one('15mm 1fr', 'auto 1fr auto', '1fr 1fr')}",
            f"align-items:{self.one('center', 'start', 'end')}",
            f"justify-items:{self.one('center', 'start', 'end')}",
            self.one("height:70mm", "min-height:60mm"),
        )
        items = self.boxes(
            lambda: self.some(
                self.one("grid-column:1/-1", "grid-row:span 2", "margin:1mm", "min-height:12mm")
            )
        )
        return self.box(f"display:grid;grid-template-columns:{columns};{style}", items)

    def absolute(self):
        return self.boxes(
            lambda: (
                f"position:{self.one('absolute', 'absolute', 'fixed')};"
                f"{self.one('top', 'bottom')}:{self.one('4mm', '20%', '30mm', '10vh')};"
                f"{self.one('left:4mm', 'right:10%', 'left:4mm;right:4mm')};"
                + self.some("width:25mm", "height:16mm", "transform:rotate(5deg)", "z-index:2")
            )
        )

    def whole_card(self):
        """A title, art, and text that takes the room left, laid out by <body>."""
        layout = self.one(
            "display:flex;flex-direction:column",
            "display:grid;grid-template-rows:auto 30mm 1fr auto",
            "display:block",
        )
        frame = self.some("padding:3mm", "border:12px solid #444", "gap:2mm", self.background())
        spread = "display:flex;justify-content:space-between;align-items:center"
        centred = self.some("display:flex;align-items:center;justify-content:center")
        return (
            f"<style>body{{{layout};{frame}}}</style>"
            + self.box(spread, "<span>Fire Bolt</span>" + self.box("", "7"))
            + '<img src="art.png" style="display:block;width:100%;height:30mm;object-fit:cover">'
            + self.box(f"flex:1;{centred}")
            + self.box()
        )


def art():
    image = Image.new("RGB", (900, 600), "#bdf")
    image.paste("#fe9", (0, 0, 450, 300))
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def shown(chromium, folder, templates):
    """Each in a window of the card's size, with pnp's fonts and base styles and a full body."""
    (folder / "art.png").write_bytes(art())
    folder_url = (resources.FONTS / "Fira-Sans").as_uri()
    fonts = "".join(
        f"@font-face{{font-family:F;font-weight:{weight};src:url({folder_url}/{name}.ttf)}}"
        for weight, name in ((400, "Regular"), (700, "Bold"))
    )
    base = (resources.PACKAGE / "render/html/base.css").read_text(encoding="utf-8")
    window = "html{--font:F;height:100%;overflow:hidden;text-rendering:geometricPrecision}"
    window += "body{height:100%;box-sizing:border-box;display:flow-root}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=[f"--force-device-scale-factor={SCALE}"]
        )
        size = {"width": WIDTH, "height": HEIGHT}
        page = browser.new_page(viewport=size, device_scale_factor=SCALE)
        (file := folder / "window.html").write_text(
            f"<!doctype html><style>{fonts}{base}{window}</style>", encoding="utf-8"
        )
        page.goto(file.as_uri())
        for template in templates:
            page.evaluate(_SHOW, template)
            yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")


_SHOW = """async html => {
    document.body.innerHTML = html;
    const art = Object.assign(new Image(), {src: "art.png"});
    await Promise.all([art.decode(), ...[...document.fonts].map(font => font.load())]);
}"""


def unlike(one, other):
    """The px² in which they differ by more than a px of position, or than letters' weight."""
    one, other = (im.reduce(SCALE).filter(ImageFilter.GaussianBlur(1)) for im in (one, other))
    wrong = Image.new("RGB", one.size)
    for a, b in ((one, other), (other, one)):
        wrong = ImageChops.lighter(
            wrong, ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(3)))
        )
        wrong = ImageChops.lighter(
            wrong, ImageChops.subtract(b.filter(ImageFilter.MinFilter(3)), a)
        )
    return max(sum(band.histogram()[50:]) for band in wrong.split())


def printed(folder, templates):
    """For each template: how it prints, and the engine's diagnostics."""
    for number, template in enumerate(templates):
        (folder / f"{number}.html").write_text(template, encoding="utf-8")
    (folder / "art.png").write_bytes(art())
    decks = "".join(
        f"  d{n}: {{cards: [{{name: x}}], size: 2.5 x 3.5 in, front: {n}.html}}\n"
        for n in range(len(templates))
    )
    (folder / "game.yaml").write_text(f"decks:\n{decks}", encoding="utf-8")
    run = Run(folder)
    faces = [piece.front for piece in run.pieces]
    pdf = compose([face_sheet(face, 0) for face in faces], run.artworks)
    for face, ours in zip(faces, rasterize(pdf, size=(WIDTH * SCALE, HEIGHT * SCALE)), strict=True):
        measured = run.artworks[face].measurements
        codes = [found.code for found in measured.findings]
        yield ours, codes + ["text-overflow" for one in measured.blocks if one.overflows]


def test_the_comparison_sees_a_lost_digit_and_a_small_shift(draw):
    template = '<p style="margin:{{ card.top }}px 9px; background:#fd6">Ogre {{ card.cost }}</p>'
    cards = [{"top": 9, "cost": 7}, {"top": 9, "cost": ""}, {"top": 12, "cost": 7}]
    pdf = draw("html", template, cards, deck="size: 2.5 x 3.5 in").pdf()
    first, *others = rasterize(pdf, size=(WIDTH * SCALE, HEIGHT * SCALE))
    assert all(unlike(first, other) >= SPECK for other in others)


def test_templates_print_as_chromium_shows_them(chromium, tmp_path):
    templates = [Designer(seed).layout() for seed in range(COUNT)] + MENDED + ALIKE
    pairs = zip(printed(tmp_path, templates), shown(chromium, tmp_path, templates), strict=True)
    results = [(unlike(ours, theirs) < SPECK, codes) for (ours, codes), theirs in pairs]
    silently_wrong = [
        templates[n] for n, (alike, said) in enumerate(results) if not alike and not said
    ]
    assert silently_wrong == []
    assert results[-len(ALIKE) :] == [(True, [])] * len(ALIKE)
    assert sum(alike and not said for alike, said in results[:COUNT]) >= 0.8 * COUNT
