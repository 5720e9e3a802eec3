import io
import random
import struct
import zlib

import pytest
from PIL import Image

from pnp.assets.raster import Raster
from pnp.diagnostics import Problem
from pnp.pixels import decoding
from pnp.storage.cache import Cache

XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><a tiff:Orientation="6"/></x:xmpmeta>'


def saved(image, kind, **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def marked():
    """Wide and white, with its top left corner black."""
    image = Image.new("RGB", (64, 32), "white")
    image.paste("black", (0, 0, 16, 16))
    return image


def turned_exif():
    (tags := Image.Exif())[0x0112] = 6
    return tags.tobytes()


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def with_last_chunk(kind, body):
    png = saved(marked(), "PNG")
    return png[:-12] + chunk(kind, body) + png[-12:]


def printed(data):
    raster = Raster(data, "a")
    image = Image.open(io.BytesIO(raster.prepared(100, 100, 300, Cache())))
    assert image.size == (raster.width, raster.height)
    return image.convert("RGBA")


@pytest.mark.parametrize(
    "data",
    [
        *(saved(marked(), kind, exif=turned_exif()) for kind in ("PNG", "JPEG", "WEBP")),
        *(saved(marked(), kind, xmp=XMP) for kind in ("JPEG", "WEBP")),
        with_last_chunk(b"eXIf", turned_exif()[6:]),
        with_last_chunk(b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0" + XMP),
    ],
    ids=range(7),
)
def test_a_picture_stands_upright_wherever_its_file_says_so(data):
    image = printed(data)
    assert image.size == (32, 64)
    assert image.getpixel((26, 6))[0] < 30


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("exif", [b"Exif\0\0garbage!", turned_exif()[:18], b"Exif\0\0MM"])
def test_damaged_exif_is_passed_over(kind, exif):
    assert printed(saved(marked(), kind, exif=exif, dpi=(72, 72))).size == (64, 32)


def linear_grey_profile():
    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = {b"wtpt": b"XYZ " + bytes(4) + white, b"kTRC": b"curv" + bytes(8)}
    table, body = struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += name + struct.pack(">2I", 132 + 12 * len(tags) + len(body), len(data))
        body += data
    header = bytes(4) + b"\2\x10\0\0mntrGRAYXYZ " + bytes(12) + b"acsp" + bytes(28) + white
    return struct.pack(">I", 128 + len(table + body)) + header.ljust(124, b"\0") + table + body


@pytest.mark.parametrize(
    ("mode", "color", "kind", "seen"),
    [
        ("L", 128, "PNG", (188, 188, 188, 255)),
        ("L", 128, "JPEG", (188, 188, 188, 255)),
        ("LA", (128, 100), "PNG", (188, 188, 188, 100)),
        ("I;16", 128 * 257, "PNG", (188, 188, 188, 255)),
        ("RGB", (200, 0, 0), "PNG", (200, 0, 0, 255)),  # the profile is not this picture's
    ],
)
def test_a_grey_profile_is_converted(mode, color, kind, seen):
    data = saved(Image.new(mode, (8, 8), color), kind, icc_profile=linear_grey_profile())
    assert printed(data).getpixel((4, 4)) == pytest.approx(seen, abs=2)


def noisy_png(depth, channels, more=b""):
    """Of 9 x 10 pixels, in whose rows each of PNG's filters is used."""
    chance = random.Random(5)
    rows = (bytes([n % 5]) + chance.randbytes(9 * channels * depth // 8) for n in range(10))
    header = struct.pack(">IIBBxxx", 9, 10, depth, {3: 2, 4: 6}[channels])
    pixels = chunk(b"IDAT", zlib.compress(b"".join(rows)))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + more + pixels + chunk(b"IEND", b"")


def decoded(data, monkeypatch, by_spng):
    monkeypatch.setattr(decoding, "_QUICKER_IN_SPNG", range(10**6 * by_spng))
    try:
        with decoding.opened(data, "a.png") as source:
            return decoding.scaled(source, 1).tobytes()
    except Problem:
        return None


@pytest.mark.parametrize("depth", [8, 16])
@pytest.mark.parametrize("channels", [3, 4])
@pytest.mark.parametrize("more", [b"", chunk(b"gAMA", b"\0\0\x4e\x20"), chunk(b"tRNS", bytes(6))])
def test_both_png_decoders_give_the_same_pixels(depth, channels, more, monkeypatch):
    data = noisy_png(depth, channels, more)
    assert decoded(data, monkeypatch, True) == decoded(data, monkeypatch, False) is not None


def test_a_damaged_png_is_whole_or_as_pillow_judges_it(monkeypatch):
    whole, chance, verdicts = noisy_png(8, 3), random.Random(3), set()
    sound = decoded(whole, monkeypatch, False)
    for _ in range(300):
        at, length = chance.randrange(len(whole)), chance.choice([1, 2, 40])
        filler = chance.choice([b"", bytes(length), chance.randbytes(length)])
        data = whole[:at] + (filler + whole[at + length :] if chance.random() < 0.8 else b"")
        found = decoded(data, monkeypatch, True)
        assert found in (sound, decoded(data, monkeypatch, False))
        verdicts.add(found is None)
    assert verdicts == {True, False}
