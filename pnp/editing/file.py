"""A file as it was read, and the change that gives it new text in the same encoding."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.editing.source import with_breaks_of
from pnp.storage import files
from pnp.storage.decoding import decode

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
        return self._decoded[0].lstrip("\ufeff")

    def with_text(self, text: str) -> Change:
        """Keeps the encoding, the byte order and its mark. Raises Problem."""
        # These names would each write a mark of their own.
        codec = re.sub(r"^(utf-16|utf-32)$", r"\1-le", self._decoded[1].removesuffix("-sig"))
        whole = self.data.decode(codec, "replace")
        if whole.encode(codec, "replace") != self.data:
            message = f"writing this file as {self.encoding} would change other characters in it"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name))
        text = whole.removesuffix(self.text) + text
        try:
            data = text.encode(codec)
        except UnicodeEncodeError as error:
            lacking = text[error.start]
            shown = f'"{lacking}"' if lacking.isprintable() else f"U+{ord(lacking):04X}"
            message = f"this file is in {self.encoding or 'UTF-8'}, which has no {shown}"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name)) from None
        if data.decode(codec) != text:  # Shift JIS, for one, writes ¥ as a backslash
            message = f"this file is in {self.encoding}, which would change what you typed"
            raise Problem("cannot-edit", message, _SAVE, Span(self.name))
        self._check_size(data)
        return Change(self.name, self.digest, data)

    def with_source(self, typed: str) -> Change:
        """For the whole text from a browser, which ends every line with \\n."""
        return self.with_text(with_breaks_of(self.text, typed))

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        self._check_size(self.data)
        return decode(self.data, self.encoding, self.name)

    def _check_size(self, data: bytes) -> None:
        if len(data) > limits.TEXT_FILE_BYTES:
            message = f"a text file may hold {limits.TEXT_FILE_BYTES // limits.MB} MB at most"
            raise Problem("limit-exceeded", message, span=Span(self.name))
