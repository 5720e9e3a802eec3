import io
import random

import pytest
from PIL import Image, ImageCms

from pnp.diagnostics import Problem
from pnp.pixels import jpeg
from pnp.pixels.decoding import opened
from pnp.pixels.encoding import AS_IT_IS, encode

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def painting(size=(200, 280), grain=8):
    small = (size[0] // grain, size[1] // grain)
    noise = random.Random(1).randbytes(small[0] * small[1] * 3)
    return Image.frombytes("RGB", small, noise).resize(size)


def saved(image, kind="JPEG", **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def tagged(tag, value):
    tags = Image.Exif()
    tags[tag] = value
    return tags


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"icc_profile": SRGB}])
@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_sound_jpeg_stays_as_it_is(mode, options):
    data = saved(painting(grain=20).convert(mode), **options)
    assert [encode(data, "a.jpg", shrink) for shrink in (1, 2**0.5)] == [AS_IT_IS] * 2


def test_a_jpeg_is_scaled_only_where_that_shrinks_the_file():
    heavy = saved(painting(grain=1), quality=100, subsampling=0)
    assert len(encode(heavy, "a.jpg", 2).color) in range(1, len(heavy) // 4)
    assert encode(saved(painting(grain=4), quality=5), "a.jpg", 2**1.5) == AS_IT_IS


def test_a_jpeg_that_readers_would_show_wrongly_is_converted():
    red, green = SRGB.index(b"rXYZ"), SRGB.index(b"gXYZ")
    swapped = bytearray(SRGB)
    swapped[red], swapped[green] = SRGB[green], SRGB[red]
    data = saved(Image.new("RGB", (16, 16), "red"), icc_profile=bytes(swapped))
    shown = Image.open(io.BytesIO(encode(data, "a.jpg", 1).color)).getpixel((8, 8))
    assert shown == pytest.approx((0, 255, 0), abs=20)
    arithmetic = saved(painting()).replace(b"\xff\xc0", b"\xff\xc9", 1)
    with opened(arithmetic, "a.jpg") as image:
        assert not jpeg.prints_as_it_is(image, arithmetic)


def test_what_a_camera_recorded_stays_out_of_the_print():
    data = saved(painting(), exif=tagged(0x010E, "Taken at home"))
    assert jpeg.without_metadata(data) == saved(painting()) != data


def test_a_drawing_and_any_transparency_lose_nothing():
    drawing = Image.new("RGBA", (200, 200), (200, 0, 0, 128))
    color, alpha = (Image.open(io.BytesIO(file)) for file in encode(saved(drawing, "PNG"), "a", 1))
    assert (color.getcolors(), alpha.getcolors()) == ([(40_000, (200, 0, 0))], [(40_000, 128)])


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_the_quick_check_refuses_what_decoding_does(options):
    def decode(data):
        with opened(data, "a.jpg") as image:
            image.load()

    def refuses(read, data):
        try:
            read(data)
        except Problem:
            return True
        return False

    whole, chance, verdicts = saved(painting((64, 64), 2), **options), random.Random(3), set()
    for _ in range(300):
        at, length = chance.randrange(len(whole)), chance.choice([1, 2, 40, 400])
        filler = chance.choice([b"", bytes(length), chance.randbytes(length)])
        data = whole[:at] + (filler + whole[at + length :] if chance.random() < 0.8 else b"")
        verdicts.add(verdict := refuses(decode, data))
        assert refuses(lambda data: encode(data, "a.jpg", 1), data) == verdict
    assert verdicts == {True, False}
