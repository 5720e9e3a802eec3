"""Writing PDF/X-1a:2003, a page at a time.

pikepdf would hold every image until it saved. This format has few kinds of object, so they are
written here as they come.
"""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from pikepdf import String

from pnp.pdf.images import stream_object
from pnp.pdf.plates import Plate
from pnp.pixels.inks import Profile

STANDARD = "PDF/X-1a:2003"

_CATALOG, _PAGES, _INFO, _PROFILE = 1, 2, 3, 4


class PrintPage(NamedTuple):
    """Lengths are points."""

    plate: int  # its place among the plates; copies of a card share one
    width: float  # with the bleed
    height: float
    bleed: float


def pdfx(
    plates: Iterable[Plate], pages: Sequence[PrintPage], profile: Profile, info: Mapping[str, str]
) -> Iterator[bytes]:
    """The file in parts, with one plate in memory at a time. `info` needs a Title."""
    header = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
    yield header
    length, starts, identity = len(header), {}, hashlib.sha256()
    for number, parts in _objects(plates, pages, profile, info):
        starts[number] = length
        for part in (b"%d 0 obj\n" % number, *parts, b"\nendobj\n"):
            length += len(part)
            identity.update(part)
            yield part
    size, name = len(starts) + 1, identity.hexdigest()[:32].encode()
    yield b"xref\n0 %d\n0000000000 65535 f \n" % size
    yield b"".join(b"%010d 00000 n \n" % starts[number] for number in range(1, size))
    yield b"trailer\n<< /Size %d /Root %d 0 R /Info %d 0 R" % (size, _CATALOG, _INFO)
    yield b" /ID [<%s> <%s>] >>\nstartxref\n%d\n%%%%EOF\n" % (name, name, length)


def _objects(
    plates: Iterable[Plate], pages: Sequence[PrintPage], profile: Profile, info: Mapping[str, str]
) -> Iterator[tuple[int, list[bytes]]]:
    first_page = _PROFILE + 1  # each is followed by its content
    first_plate = first_page + 2 * len(pages)
    intent = b"/Type /OutputIntent /S /GTS_PDFX /DestOutputProfile %d 0 R " % _PROFILE + _entries(
        {
            "OutputConditionIdentifier": profile.condition,
            "OutputCondition": profile.name,
            "Info": profile.name,
        }
    )
    yield (
        _CATALOG,
        [b"<< /Type /Catalog /Pages %d 0 R /OutputIntents [<< %s >>] >>" % (_PAGES, intent)],
    )
    kids = b"\n".join(b"%d 0 R" % number for number in range(first_page, first_plate, 2))
    yield _PAGES, [b"<< /Type /Pages /Count %d /Kids [%s] >>" % (len(pages), kids)]
    now = datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")
    required = {"CreationDate": now, "ModDate": now}
    required |= {"GTS_PDFXVersion": STANDARD, "GTS_PDFXConformance": STANDARD}
    yield _INFO, [b"<< %s /Trapped /False >>" % _entries({**info, **required})]
    yield _PROFILE, stream_object(b"/N 4 /Filter /FlateDecode", zlib.compress(profile.data))
    for index, (plate, width, height, bleed) in enumerate(pages):
        number = first_page + 2 * index
        whole = b"[0 0 %.4f %.4f]" % (width, height)
        trim = b"[%.4f %.4f %.4f %.4f]" % (bleed, bleed, width - bleed, height - bleed)
        boxes = b"/MediaBox %s /BleedBox %s /TrimBox %s" % (whole, whole, trim)
        uses = b"/Resources << /XObject << /Plate %d 0 R >> >>" % (first_plate + plate)
        links = b"/Parent %d 0 R /Contents %d 0 R" % (_PAGES, number + 1)
        yield number, [b"<< /Type /Page %s %s %s >>" % (links, boxes, uses)]
        yield (
            number + 1,
            stream_object(b"", b"q %.4f 0 0 %.4f 0 0 cm /Plate Do Q" % (width, height)),
        )
    for number, one in enumerate(plates, first_plate):
        image = b"/Type /XObject /Subtype /Image /Width %d /Height %d" % (one.width, one.height)
        image += b" /ColorSpace /DeviceCMYK /BitsPerComponent 8 /Filter /FlateDecode"
        image += b" /DecodeParms << /Predictor 12 /Colors 4 /Columns %d >>" % one.width
        yield number, stream_object(image, one.data)


def _entries(texts: Mapping[str, str]) -> bytes:
    return b" ".join(
        b"/%s %s" % (key.encode(), String(text).unparse()) for key, text in texts.items() if text
    )
