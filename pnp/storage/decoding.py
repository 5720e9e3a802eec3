"""Bytes to text. A byte-order mark decides, or else the stated encoding, or else UTF-8."""

from __future__ import annotations

import codecs

import webencodings

from pnp.diagnostics import Problem, Span

# What spreadsheet programs write when they are not told to write UTF-8, for a user to choose from.
CODE_PAGES = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
    "mac-roman": "Western European, from a Mac",
    "cp850": "Western European, from MS-DOS",
}


def decode(data: bytes, encoding: str | None, label: str) -> tuple[str, str]:
    """The text without its mark, and the name of the codec that read it. Raises Problem."""
    codec = codecs.lookup(encoding or "utf-8")
    try:
        text, used = webencodings.decode(data, webencodings.Encoding(codec.name, codec), "strict")
    except UnicodeDecodeError as error:
        message = f"this file is not {encoding or error.encoding.upper()} text"
        if error.encoding == "utf-8":
            message = "this file is not UTF-8: it stores its letters in an older, regional encoding"
        span = Span(label, error.object.count(b"\n", 0, error.start) + 1)
        raise Problem("encoding", message, "Save it as UTF-8.", span) from error
    return text, used.codec_info.name
