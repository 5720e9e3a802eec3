"""Zip files whose bytes depend only on what they hold."""

from __future__ import annotations

import tempfile
import zipfile
from collections.abc import Iterable, Iterator

Entry = tuple[str, bytes | Iterable[bytes]]  # a name, and the content whole or in parts

_PART = 1 << 20


def zipped(entries: Iterable[Entry]) -> Iterator[bytes]:
    """In parts, so that neither it nor any entry need be in memory."""
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in entries:
                info = zipfile.ZipInfo(name)
                info.compress_type, info.external_attr = zipfile.ZIP_DEFLATED, 0o100644 << 16
                with archive.open(info, "w") as entry:
                    entry.writelines([content] if isinstance(content, bytes) else content)
        file.seek(0)
        while part := file.read(_PART):
            yield part
