"""A file as it was read, and the change that gives it new text in the same encoding."""

from __future__ import annotations

import codecs
from dataclasses import dataclass
from functools import cached_property

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.editing.source import with_breaks_of
from pnp.storage import files

_SAVE = "Save the file as UTF-8, and take any `encoding:` off its deck."


@dataclass(frozen=True)
class Change:
    name: str  # relative to the game's folder
    digest: str  # what the file must still hold; "" if it must not exist
    data: bytes | None  # None removes it


def digest_of(data: bytes | None) -> str:
    return "" if data is None else files.digest(data)


@dataclass(frozen=True)
class File:
    """One that does not exist has no data, and the digest ""."""

    name: str
    data: bytes
    digest: str
    encoding: str | None = None  # UTF-8, unless its deck names another

    @property
    def text(self) -> str:
        """Without its byte-order mark, so that a Span's offsets hold. Raises Problem."""
        return self._decoded.lstrip("\ufeff")

    def with_text(self, text: str) -> Change:
        """Keeps the encoding, the byte order and its mark. Raises Problem."""
        if self._decoded.encode(self._codec, "replace") != self.data:
            message = f"writing this file as {self.encoding} would change other characters in it"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name))
        text = self._decoded[: len(self._decoded) - len(self.text)] + text
        try:
            data = text.encode(self._codec)
        except UnicodeEncodeError as error:
            lacking = text[error.start]
            shown = f'"{lacking}"' if lacking.isprintable() else f"U+{ord(lacking):04X}"
            message = f"this file is in {self.encoding or 'UTF-8'}, which has no {shown}"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name)) from None
        if data.decode(self._codec) != text:  # Shift JIS, for one, writes ¥ as a backslash
            message = f"this file is in {self.encoding}, which would change what you typed"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name))
        self._check_size(data)
        return Change(self.name, self.digest, data)

    def with_source(self, typed: str) -> Change:
        """For the whole text from a browser, which ends every line with \\n."""
        return self.with_text(with_breaks_of(self.text, typed))

    @cached_property
    def _decoded(self) -> str:
        self._check_size(self.data)
        try:
            return self.data.decode(self._codec)
        except (UnicodeError, LookupError):
            message = f"this file is not {self.encoding or 'UTF-8'} text"
            raise Problem("encoding", message, "Save it as UTF-8.", Span(self.name)) from None

    @cached_property
    def _codec(self) -> str:
        """One that neither drops nor adds a byte-order mark."""
        name = codecs.lookup(self.encoding or "utf-8").name.removesuffix("-sig")
        if name in ("utf-16", "utf-32"):
            big = self.data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
            return f"{name}-{'be' if big else 'le'}"
        return name

    def _check_size(self, data: bytes) -> None:
        if len(data) > limits.TEXT_FILE_BYTES:
            message = f"a text file may hold {limits.TEXT_FILE_BYTES // limits.MB} MB at most"
            raise Problem("limit-exceeded", message, span=Span(self.name))
