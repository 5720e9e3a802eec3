"""What both engines promise about images and the files that they may read."""

import io
import random
import sys

import pikepdf
import pytest
from PIL import Image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>'  # noqa: E501


def saved(image, kind, **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def red_over_green():
    image = Image.new("RGB", (400, 400), RED)
    image.paste(GREEN, (0, 200, 400, 400))
    return image


def color_at(faces, x, y, card=0):
    return pytest.approx(faces.image(card).getpixel((x * 10, y * 10)), abs=6)


def images_in(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        streams = (item for item in document.objects if isinstance(item, pikepdf.Stream))
        return [(s.Width, s.Height) for s in streams if s.get("/Subtype") == "/Image"]


def test_each_format_prints_upright(draw_image):
    halves = '<path d="M0 0H10V5H0z" fill="#f00"/><path d="M0 5H10V10H0z" fill="#0f0"/>'
    tags = Image.Exif()
    tags[0x0112] = 6
    files = {f"a.{kind}": saved(red_over_green(), kind) for kind in ("png", "jpeg", "webp")} | {
        "a.svg": SVG.format(halves),
        "turned.jpg": saved(red_over_green().rotate(90), "jpeg", exif=tags),
        "holder.svg": SVG.format('<image xlink:href="a.png" width="10" height="10"/>'),
    }
    faces = draw_image(*files, files=files)
    assert faces.codes == []
    for card in range(len(files)):
        assert (color_at(faces, 20, 20, card), color_at(faces, 20, 40, card)) == (RED, GREEN)


def test_cmyk_alpha_and_deep_grey(draw_image):
    files = {
        "cmyk.jpg": saved(Image.new("CMYK", (400, 400)), "jpeg"),
        "clear.png": saved(Image.new("RGBA", (400, 400), (0, 0, 0, 0)), "png"),
        "grey.png": saved(Image.new("I;16", (400, 400), 32896), "png"),
    }
    faces = draw_image(*files, files=files)
    assert [color_at(faces, 30, 30, card) for card in range(3)] == [WHITE, BLUE, (128, 128, 128)]


def test_large_art_is_scaled_and_embedded_once(draw_image, engine, monkeypatch):
    monkeypatch.setattr("pnp.render.planning._BATCH_SIZES", {"html": 2, "layout": 2})
    noise = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    files = {"big.png": saved(noise.resize((3000, 3000), 0), "png", compress_level=1)}
    files |= {f"{n}.png": files["big.png"] for n in range(4)}
    faces = draw_image(*files, files=files)
    ((width, _),) = images_in(faces.pdf())
    assert 300 <= width / (40 / 25.4) <= 425
    assert faces.art[0].measurements.images[0].dpi == pytest.approx(3000 / (40 / 25.4))


def test_paths_as_people_type_them(draw_image):
    odd = "#1%" if sys.platform == "win32" else "#1?%"
    files = {f"art/fire ball {odd}.png": saved(red_over_green(), "png")}
    names = [f"art/fire ball {odd}.png", f"art\\Fire Ball {odd}.PNG", ""]
    faces = draw_image(*names, files=files, name="My Games/Zoë #1")
    assert [(found.code, str(found.span)) for found in faces.found] == [
        ("file-case", "cards.yaml:2")
    ]
    assert [color_at(faces, 20, 20, card) for card in range(3)] == [RED, RED, BLUE]


def test_a_missing_or_damaged_image_names_its_card(draw_image):
    whole = saved(red_over_green(), "png")
    files = {"dragon.png": whole, "cut.png": whole[:-200], "bad.svg": "<svg"}
    faces = draw_image("dragon.png", "dargon.png", "cut.png", "bad.svg", files=files)
    assert [(found.code, found.span.line) for found in faces.found] == [
        ("missing-file", 2),
        ("bad-image", 3),
        ("bad-image", 4),
    ]
    assert faces.found[0].hint == 'Did you mean "dragon.png"?'


def test_nothing_outside_the_folder_is_read(draw_image, tmp_path, symlink):
    secret = tmp_path / "secret.png"
    secret.write_bytes(saved(red_over_green(), "png"))
    (tmp_path / "game").mkdir()
    symlink(tmp_path / "game" / "link.png", secret)
    files = {
        f"{n}.svg": SVG.format(f'<image xlink:href="{href}" width="10" height="10"/>')
        for n, href in enumerate(["../secret.png", secret.as_uri(), "%2e%2e/secret.png"])
    }
    names = [
        "../secret.png",
        str(secret),
        secret.as_uri(),
        "link.png",
        "a/../../secret.png",
        *files,
    ]
    faces = draw_image(*names, files=files)
    assert faces.codes == ["outside-folder"] * len(names)
    assert images_in(faces.pdf()) == []


def test_images_past_the_limits_are_refused(draw_image):
    uses = "".join(
        '<g id="g{}">{}</g>'.format(n + 1, f'<use href="#g{n}"/>' * 10) for n in range(9)
    )
    files = {
        "wide.png": saved(Image.new("1", (12_000, 12_000)), "png"),
        "many.svg": SVG.format(f'<path id="g0" d="M0 0H1V1z"/>{uses}'),
        "loop.svg": SVG.format('<g id="a"><use href="#a"/></g>'),
    }
    assert draw_image(*files, files=files).codes == ["limit-exceeded"] * 3
