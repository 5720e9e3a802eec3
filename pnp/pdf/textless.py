"""A PDF with its text made invisible, to see what lies behind it."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable

from pikepdf import Name, Object, Pdf, Stream, StreamDecodeLevel

_BEGIN_TEXT = re.compile(rb"(?<!\S)BT(?!\S)")


def without_text(data: bytes, pages: Iterable[int]) -> bytes:
    """Text is hidden rather than cut out, as a colour set among it may serve later shapes."""
    with Pdf.open(io.BytesIO(data)) as pdf:
        every, done = list(pdf.pages), set[tuple[int, int]]()
        for number in pages:
            every[number].contents_coalesce()
            _hide(every[number].obj.Contents, every[number].obj, done)
        out = io.BytesIO()
        pdf.save(out, compress_streams=False, stream_decode_level=StreamDecodeLevel.none)
    return out.getvalue()


def _hide(content: Object, holder: Object, done: set[tuple[int, int]]) -> None:
    if content.objgen in done:
        return
    done.add(content.objgen)
    hidden, count = _BEGIN_TEXT.subn(b"BT 3 Tr", content.read_bytes())
    if count:
        content.write(hidden)
    resources = holder.get("/Resources")
    forms = resources.get("/XObject") if resources is not None else None
    for _, form in forms.items() if forms is not None else ():
        if isinstance(form, Stream) and form.get("/Subtype") == Name.Form:
            _hide(form, form, done)
