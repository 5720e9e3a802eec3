"""Putting pictures into a PDF that only links to them, as artwork does.

A linked PDF is small, so it is what the cache keeps and what passes between processes. It names
this machine's files, and is never given to the user. A PDF with no links comes through unchanged.
"""

from __future__ import annotations

import hashlib
import io
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pikepdf import Object, ObjectStreamMode, Pdf, Stream, StreamDecodeLevel

from pnp.pdf.images import image_object, stream_object
from pnp.pixels.link import PLACE, SEE_THROUGH, Link

_ROW = struct.Struct(">BQH")  # of a cross-reference stream
_FREE, _IN_FILE, _IN_STREAM = 0, 1, 2  # the kinds of row


def has_links(pdf: bytes) -> bool:
    """Quick, and never wrongly false: an image's dictionary is not compressed."""
    return PLACE.encode() in pdf


def has_see_through_links(pdf: bytes) -> bool:
    """If it has none, its links hide exactly what their pictures would."""
    return SEE_THROUGH.encode() in pdf


def with_pictures(pdf: bytes) -> bytes:
    """The whole PDF, in memory. Raises Problem if a picture's file has changed."""
    return b"".join(streamed(pdf))


def pages_with_pictures(pdf: bytes, pages: Iterable[int] | None = None) -> Iterator[bytes]:
    """A whole PDF for each of these pages, which holds no other page's pictures."""
    with Pdf.open(io.BytesIO(pdf)) as document:
        every = list(document.pages)
        for number in range(len(every)) if pages is None else pages:
            with Pdf.new() as single:
                single.pages.append(every[number])
                single.save(
                    out := io.BytesIO(),
                    compress_streams=False,
                    stream_decode_level=StreamDecodeLevel.none,
                    object_stream_mode=ObjectStreamMode.disable,
                )
            yield with_pictures(out.getvalue())


def streamed(pdf: bytes) -> Iterator[bytes]:
    """As `with_pictures`, in parts, with one picture in memory at a time.

    pikepdf would hold them all until it had saved. So the objects are copied here as they stand,
    each link is replaced, and the table of their places is written anew.
    """
    if not has_links(pdf):
        yield pdf
        return
    contents = _contents(pdf)
    rows, out = dict(contents.packed), _Output()
    identity = hashlib.sha256()  # of all that prints, and of nothing that names this machine
    spare = max(*rows, *contents.spans, 0) + 1

    def add(number: int, parts: list[bytes]) -> Iterator[bytes]:
        rows[number] = (_IN_FILE, out.length, 0)
        return out.counted([b"%d 0 obj\n" % number, *parts, b"\nendobj\n"])

    yield from out.counted([pdf[: min(span.start for span in contents.spans.values())]])
    for number, span in contents.spans.items():
        if number not in contents.links:
            rows[number] = (_IN_FILE, out.length, 0)
            identity.update(pdf[span])
            yield from out.counted([pdf[span]])
            continue
        link, more = contents.links[number]
        identity.update(link.key.encode())
        picture = link.follow()
        if picture.alpha:
            yield from add(spare, image_object(picture.alpha, more))
            more, spare = more + b" /SMask %d 0 R" % spare, spare + 1
        yield from add(number, image_object(picture.color, more))
    start, name = out.length, identity.hexdigest()[:32].encode()
    rows[spare] = (_IN_FILE, start, 0)
    table = b"".join(_ROW.pack(*rows.get(n, (_FREE, 0, 65535))) for n in range(spare + 1))
    entries = b"/Type /XRef /W [1 8 2] /Size %d /ID [<%s> <%s>]" % (spare + 1, name, name)
    entries += b" /Filter /FlateDecode " + contents.trailer
    yield from add(spare, stream_object(entries, zlib.compress(table)))
    yield b"startxref\n%d\n%%%%EOF\n" % start


class _Output:
    def __init__(self) -> None:
        self.length = 0

    def counted(self, parts: list[bytes]) -> Iterator[bytes]:
        self.length += sum(map(len, parts))
        return iter(parts)


class _Contents(NamedTuple):
    """A PDF's objects, by their numbers."""

    spans: dict[int, slice]  # of those that stand in the file itself, in their order
    packed: dict[int, tuple[int, int, int]]  # the rows of those that are inside object streams
    links: dict[int, tuple[Link, bytes]]  # each with the entries that its picture takes over
    trailer: bytes


def _contents(pdf: bytes) -> _Contents:
    """The PDF was written in one go, with its table of places last."""
    end = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    starts: dict[int, int] = {}
    packed, links = {}, {}
    with Pdf.open(io.BytesIO(pdf)) as document:
        for (number, _), row in document.get_xref_table().items():
            if row.obj_stream_number is not None:
                packed[number] = (_IN_STREAM, row.obj_stream_number, row.obj_stream_index or 0)
            elif row.offset is not None and row.offset < end:
                starts[row.offset] = number
        offsets = sorted(starts)
        spans = {starts[a]: slice(a, b) for a, b in zip(offsets, [*offsets[1:], end], strict=True)}
        for number, span in spans.items():
            found = document.get_object(number, 0) if has_links(pdf[span]) else None
            if isinstance(found, Stream) and PLACE in found:
                links[number] = _link(found)
        roots = {key: document.trailer.get(key) for key in ("/Root", "/Info")}
        trailer = b" ".join(
            b"%s %s" % (key.encode(), root.unparse())
            for key, root in roots.items()
            if root is not None
        )
    return _Contents(spans, packed, links, trailer)


def _link(image: Object) -> tuple[Link, bytes]:
    smooth = b"/Interpolate true" if image.get("/Interpolate") else b""
    return Link.parse(
        bytes(image[PLACE]), image.read_bytes(), opaque=SEE_THROUGH not in image
    ), smooth
