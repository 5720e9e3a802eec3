import base64
import io
import re

import pytest
from PIL import Image, ImageOps, ImageStat

from pnp.geometry.plane import PT_PER_MM
from pnp.pdf.raster import page_sizes

THREE_PAGES = "\n\n{{ page_break() }}\n\n".join(["Alpha", "Bravo", "Charlie"])


def sizes(path):
    return {
        tuple(round(length / PT_PER_MM, 1) for length in size)
        for size in page_sizes(path.read_bytes())
    }


@pytest.mark.parametrize(("paper", "size"), [("a4", (148.5, 210)), ("letter", (139.7, 215.9))])
def test_pages_are_half_the_paper(export_rules, paper, size):
    assert sizes(export_rules("Play.", "pages", "--paper", paper)) == {size}


def test_five_pages_make_a_booklet_of_eight_with_the_back_cover_last(export_rules, read_pdf):
    path = export_rules(THREE_PAGES, "booklet")
    outside, inside, third, fourth = read_pdf(path).pages
    assert sizes(path) == {(297, 210)}
    assert outside.count("Version 0.3") == 2
    assert ("Alpha" in inside, "Bravo" in third, "Charlie" in fourth) == (True, True, True)


def test_a_zine_is_one_side_of_one_sheet(export_rules, read_pdf):
    (page,) = read_pdf(export_rules(THREE_PAGES, "zine")).pages
    assert all(word in page for word in ("Alpha", "Bravo", "Charlie"))


def test_rules_too_long_for_a_zine_are_refused(faults):
    rules = ("Roll and move on. " * 60 + "\n\n") * 25
    assert [code for code, *_ in faults(rules, settings="forms: [zine]")] == ["rulebook-too-long"]


def test_rule_cards_lose_no_word(export_rules, read_pdf):
    words = [f"w{n}x" for n in range(700)]
    pages = read_pdf(export_rules(" ".join(words), "cards")).pages
    assert len(pages) == 2
    assert set(words) <= set(re.findall(r"w\d+x", " ".join(pages)))


def test_low_ink_spares_the_cover(export_rules, read_pdf):
    def ink(*flags):
        image = read_pdf(export_rules("{{ cover() }}Play.", "pages", *flags)).image(0, 20)
        return sum(ImageStat.Stat(ImageOps.invert(image)).mean)

    assert ink("--low-ink") < ink() / 4


def test_low_ink_leaves_the_phone_page_in_color(export_rules):
    plain, sparing = (export_rules("Play.", "html", *f).read_bytes() for f in ((), ["--low-ink"]))
    assert plain == sparing


def test_the_games_css_comes_last(export_rules, read_pdf):
    files = {"rules.css": "main { background: #0f0; height: 50mm }"}
    image = read_pdf(export_rules("Play.", settings="css: rules.css", files=files)).image(1, 25.4)
    assert image.getpixel((100, 40)) == (0, 255, 0)


def test_the_games_css_outranks_the_defaults_however_unspecific(export_rules, read_pdf):
    files = {"rules.css": "img { width: 30mm; height: 30mm; background: #0f0; color: #0f0 }"}
    path = export_rules("Gain {coin}.", settings="css: rules.css", files=files)
    colors = read_pdf(path).image(1, 25.4).getcolors(10**6)
    assert next(count for count, color in colors if color == (0, 255, 0)) > 300


def test_the_phone_page_stands_alone(export_rules):
    Image.new("RGB", (2000, 900), "teal").save(photo := io.BytesIO(), "PNG")
    files = {
        "art/the map.png": photo.getvalue(),
        "icons/salt.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>',
        "css/rules.css": '@import "more.css"; p::after { content: "</style><script>" }',
        "css/more.css": "h1 { background: url('../art/the map.png') }",
    }
    rules = """
        {{ figure("Camel") }}

        Pay {coin} or {salt}. ![A map](<art/the map.png>)

        {{ card_index() }}
    """
    path = export_rules(rules, "html", settings="css: css/rules.css", files=files)
    html = path.read_text(encoding="utf-8")
    addresses = re.findall(r'(?:src="|url\("?)([^")]*)', html)
    kinds = {address.partition(";")[0] for address in addresses}
    assert kinds == {
        f"data:{kind}"
        for kind in ("image/webp", "image/png", "image/svg+xml", "font/woff", "text/css")
    }
    assert html.count("</style>") == 2
    assert "<script" not in html.partition("<body>")[2]
    figure = re.findall(r"data:image/webp;base64,([^\"]*)", html)[1]
    red, green, blue, _ = Image.open(io.BytesIO(base64.b64decode(figure))).getpixel((99, 99))
    assert red > 240 > 15 > max(green, blue)


@pytest.mark.parametrize(
    ("css", "code"),
    [
        ("p { background: url(https://example.invalid/a.png) }", "outside-folder"),
        ("p { background: url(../a.png) }", "outside-folder"),
        ('@import "rules.css";', "limit-exceeded"),
    ],
)
def test_the_phone_page_reads_only_the_games_folder(faults, css, code):
    found = faults("Play.", settings="css: rules.css, forms: [html]", files={"rules.css": css})
    assert [(code, file) for code, file, _ in found] == [(code, "rules.css")]


def test_a_drawing_keeps_its_fonts_on_paper_and_on_the_phone(export_rules, read_pdf):
    drawing = """<svg viewBox="0 0 40 10"><text y="8" font-size="8" font-family="Cinzel">Quay</text>
        </svg>"""
    rules, files = '{{ figure("map.svg") }}', {"map.svg": drawing}
    assert "Quay" in "".join("".join(read_pdf(export_rules(rules, files=files)).pages).split())
    html = export_rules(rules, "html", files=files).read_text(encoding="utf-8")
    (shown,) = map(base64.b64decode, re.findall(r'src="data:image/svg\+xml;base64,([^"]*)', html))
    assert b'@font-face{font-family:"Cinzel"' in shown
    assert b'xmlns="http://www.w3.org/2000/svg"' in shown
