"""The text of a card file."""

from __future__ import annotations

from pathlib import Path

from pnp.diagnostics import Problem, Span
from pnp.loading.readers.encodings import encoding_hint
from pnp.storage.files import Files


def read_text(path: Path, files: Files, encoding: str | None = None) -> str:
    try:
        text = files.text(path, encoding or "utf-8-sig").removeprefix("\ufeff")
        if "\0" in text:
            span = Span(files.label(path), text.count("\n", 0, text.find("\0")) + 1)
            message = "this file holds zero bytes: it is UTF-16, or not text at all"
            raise Problem("encoding", message, span=span)
    except Problem as problem:
        if problem.code == "encoding":
            problem.hint = encoding_hint(files.read(path))
        raise
    return text
