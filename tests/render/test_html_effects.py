"""Shadows and strokes on HTML text."""

import pytest

CARDS = [{"name": "HI", "text": "many words " * 40}]
RED, BLUE = (255, 0, 0), (0, 0, 255)
BOX = "margin: 8mm; font: bold 40pt Fira Sans; color: blue;"


def titled(draw, style, sheet=""):
    template = f'<style>{sheet}</style><p style="{BOX}{style}"><b>{{{{ card.name }}}}</b></p>'
    return draw("html", template, CARDS)


def extent(image, color):
    """The box round the pixels of one colour, at ten to the millimetre."""
    from PIL import Image, ImageChops

    apart = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    return apart.point(lambda level: 255 * (level < 5)).getbbox()


@pytest.mark.parametrize(
    ("style", "sheet"),
    [
        ("text-shadow: 2mm 3mm red", ""),
        ("", "p { --c: red; text-shadow: var(--c) 2mm calc(1mm * 3) 0 }"),
        ("", "body { font-size: 1mm; & p { text-shadow: inherit } text-shadow: 2em 3em red }"),
    ],
)
def test_a_shadow_is_offset_and_the_text_is_there_once(draw, read_pdf, style, sheet):
    faces = titled(draw, style, sheet)
    text, shadow = (extent(faces.image(), color) for color in (BLUE, RED))
    assert [b - a for a, b in zip(text, shadow, strict=True)] == pytest.approx([20, 30] * 2, abs=1)
    assert (faces.codes, read_pdf(faces.pdf()).pages) == ([], ["HI"])


def test_a_blurred_shadow_fades(draw, read_pdf):
    faces = titled(draw, "text-shadow: 0 0 3mm red")
    image = faces.image()
    left, top, _, bottom = extent(image, BLUE)
    greens = [image.getpixel((left - gap, (top + bottom) // 2))[1] for gap in (3, 15, 30, 60)]
    assert 100 < greens[0] < greens[1] < greens[2] < greens[3] == 255
    assert read_pdf(faces.pdf()).pages == ["HI"]


@pytest.mark.parametrize(("order", "eaten"), [("normal", 5), ("stroke fill", 0)])
def test_a_stroke_is_centred_on_the_edge(draw, read_pdf, order, eaten):
    left = extent(titled(draw, "").image(), BLUE)[0]
    faces = titled(draw, f"-webkit-text-stroke: 1mm red; paint-order: {order}")
    assert extent(faces.image(), RED)[0] == pytest.approx(left - 5, abs=1)
    assert extent(faces.image(), BLUE)[0] == pytest.approx(left + eaten, abs=1)
    assert (faces.codes, read_pdf(faces.pdf()).pages) == ([], ["HI"])


def test_hollow_letters_show_their_stroke(draw):
    faces = titled(draw, "-webkit-text-stroke-width: .4mm; -webkit-text-fill-color: transparent")
    assert faces.blocks()[0].runs[0].color == (0, 0, 1, 1)
    left, top, _, bottom = extent(faces.image(), BLUE)
    assert faces.image().getpixel((left + 10, (top + bottom) // 2)) == (255, 255, 255)


def test_text_with_effects_still_shrinks(draw):
    template = """<div data-fit style="margin: 5mm; height: 50mm; font-size: 14pt;
        text-shadow: 1px 1px red">{{ card.text }}</div>"""
    (block,) = draw("html", template, CARDS).blocks()
    assert (block.overflows, block.size < block.full_size) == (False, True)


@pytest.mark.parametrize(
    "style",
    ["text-shadow: 1px", "--x: 3; text-shadow: var(--x) red", "-webkit-background-clip: text"],
)
def test_what_cannot_print_is_reported(draw, style):
    assert titled(draw, style).codes == ["css-ignored"]


@pytest.mark.parametrize(
    ("edge", "faint"),
    [
        ("-webkit-text-stroke: 1px black", False),
        ("text-shadow: 0 0 2px black", False),
        ("text-shadow: 0 0 2px yellow", True),
    ],
)
def test_pale_text_needs_an_edge_that_sets_it_off(draw, run_pnp, edge, faint):
    folder = titled(draw, f"color: white; {edge}").run.game.files.root
    assert ("low-contrast" in run_pnp("check", folder).output) == faint


@pytest.mark.parametrize(
    "style",
    [
        "font-size: 12pt; color: gold; -webkit-text-stroke: .2mm black",
        "color: transparent; -webkit-text-stroke: 1px black",
    ],
)
def test_a_stroke_does_not_hide_its_text_but_a_cover_does(draw, run_pnp, style):
    cover = "body::after { content: ''; position: absolute; inset: 0; background: gray }"
    said = run_pnp("check", titled(draw, style).run.game.files.root).output
    assert "lost-text" not in said and "low-contrast" not in said
    assert "lost-text" in run_pnp("check", titled(draw, style, cover).run.game.files.root).output
