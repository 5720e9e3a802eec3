"""A crop keeps the subject, and a cut-out gets a ground on which it shows."""

import io

import pytest
from PIL import Image, ImageDraw

from pnp.geometry.plane import Rect
from pnp.render.layout.cropping import focus_in_file

WINDOW = "boxes: [{{image: '{image}', width: 60, height: 30, {more}}}]"
HEAD = (245, 222, 179)


def png(image):
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def figure(size, left, top, tall):
    """A head of 40 pixels, on a body."""
    image = Image.new("RGB", size, "tomato")
    image.paste("navy", (left - 10, top + 40, left + 50, top + tall))
    image.paste(HEAD, (left, top, left + 40, top + 40))
    return png(image)


def ring(color, kind):
    if kind == "svg":
        shape = f'<circle cx="5" cy="5" r="4.8" fill="none" stroke="{color}" stroke-width=".4"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'.encode()
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).ellipse((0, 0, 399, 399), outline=color, width=16)
    return png(image)


def window(draw, data, more="", image="{{ card.image }}", name="a.png"):
    template = WINDOW.format(image=image, more=more)
    return draw("yaml", template, [{"image": name}], {name: data}).image().crop((0, 0, 600, 300))


def area(image, color):
    return sum(count for count, seen in image.getcolors(10**6) if seen == color)


@pytest.mark.parametrize(
    ("size", "left", "top", "tall"),
    [((300, 500), 130, 8, 480), ((300, 500), 130, 380, 110), ((1200, 150), 1050, 10, 130)],
)
def test_a_crop_keeps_the_head_of_a_cards_picture(draw, size, left, top, tall):
    assert area(window(draw, figure(size, left, top, tall)), HEAD) > 0.9 * 80 * 80


def test_a_drawing_keeps_its_head_too(draw):
    drawing = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 50">
        <path d="M0 0H30V50H0Z" fill="tomato"/><path d="M13 2h4v4h-4Z" fill="wheat"/>
        <path d="M12 6h6v42h-6Z" fill="navy"/></svg>"""
    assert area(window(draw, drawing, name="a.svg"), HEAD) > 0.9 * 80 * 80


@pytest.mark.parametrize("own", [{"more": "focus: center"}, {"image": "a.png"}])
def test_a_focus_holds_and_the_layouts_own_picture_stays_centred(draw, own):
    assert not area(window(draw, figure((300, 500), 130, 8, 480), **own), HEAD)


def test_a_subject_that_the_middle_shows_is_not_moved(draw):
    data = figure((300, 500), 130, 205, 80)
    assert window(draw, data).tobytes() == window(draw, data, image="a.png").tobytes()


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize(("ink", "level"), [("black", 0), ("white", 255)])
def test_line_art_is_whole_on_a_ground_that_shows_it(draw, kind, ink, level):
    image = window(draw, ring(ink, kind), f"fill: {ink}, ground: teal", name=f"a.{kind}")
    grey = image.convert("L")
    assert abs(grey.getpixel((300, 150)) - level) > 200
    _, top, _, bottom = grey.point(lambda seen: abs(seen - level) < 5).getbbox()
    assert 10 < top < 40
    assert 260 < bottom < 290


def test_a_white_figure_drawn_in_black_has_a_pale_ground(draw):
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).ellipse((50, 50, 350, 350), "white", "black", 12)
    assert min(window(draw, png(image), "ground: teal").getpixel((20, 20))) > 200


def test_a_large_painted_cut_out_has_its_ground(draw):
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", (ramp, ramp.rotate(90), ramp)).resize((1100, 1100))
    image.putalpha(ramp.resize(image.size).point(lambda level: 255 * (level > 100)))
    faces = draw(
        "yaml", WINDOW.format(image="a.png", more="ground: teal"), [{}], {"a.png": png(image)}
    )
    assert "bad-image" not in faces.codes
    assert faces.image().getpixel((5, 5)) != (255, 255, 255)


def test_html_asks_for_the_subject(draw):
    page = '<img data-subject src="a.png" style="width:60mm; height:30mm; object-fit:cover">'
    faces = draw("html", page, [{}], {"a.png": figure((300, 500), 130, 8, 480)})
    assert area(faces.image(), HEAD) > 0.9 * 80 * 80


def test_the_focus_told_for_a_file_is_the_one_that_prints(draw):
    data = figure((300, 500), 130, 380, 110)
    x, y = focus_in_file(data, "a.png", Rect(0, 0, 60, 30), 1)
    stated = window(draw, data, f"focus: {100 * x:.3f}% {100 * y:.3f}%")
    assert stated.tobytes() == window(draw, data).tobytes()
