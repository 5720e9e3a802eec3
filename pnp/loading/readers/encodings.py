"""The hint for a card file that did not decode. The user chooses; nothing is guessed."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress

# What spreadsheet programs write when they are not told to write UTF-8.
_USUAL = (
    "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "cp850",
    "mac-roman", "cp932", "gbk", "big5", "cp949",
)  # fmt: skip
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SAVE = 'Save it as UTF-8 (Excel calls that "CSV UTF-8")'


def encoding_hint(data: bytes) -> str:
    """Shows a word of the file in each usual encoding, so that its author can tell which it is."""
    if data.startswith(_UTF16_MARKS):
        return f"{_SAVE}, or write `encoding: utf-16` on the deck, or pass --encoding utf-16."
    readings = [f'{name} "{sample}"' for name, sample in samples(data).items()]
    if not readings:
        return f"{_SAVE}, or name its encoding: `encoding: NAME` on the deck, or --encoding NAME."
    return (
        f"{_SAVE}, or name the encoding that reads rightly, with `encoding: NAME` on the deck or "
        f"--encoding NAME: {', '.join(readings)}."
    )


def samples(data: bytes) -> dict[str, str]:
    """A telling word of the file, by each usual encoding that can read the whole of it."""
    words = re.findall(rb'[^\0-\x20,;"]+', data[:1_000_000]) or [b""]
    word = max(words, key=_how_telling)[:200]
    names = ("utf-16-le", "utf-16-be") if b"\0" in data else ("utf-8", *_USUAL)
    found = {}
    for name in ("utf-16",) if data.startswith(_UTF16_MARKS) else names:
        with suppress(UnicodeError):
            text = data.decode(name)
            found[name] = (text if b"\0" in data else word.decode(name, "ignore"))[:14]
    return found


def _how_telling(word: bytes) -> tuple[int, int]:
    return len({byte for byte in word[:14] if byte > 127}), len(word[:14])
