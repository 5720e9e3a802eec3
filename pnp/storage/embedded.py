"""Pictures inside a workbook, by paths that lead into it: `cards.xlsx/xl/media/image1.png`."""

from __future__ import annotations

import errno
import io
import re
import zipfile
from functools import lru_cache
from pathlib import Path

from pnp import limits
from pnp.storage.endings import PRINTABLE

_INTO_WORKBOOK = re.compile(r"(?is)(.+\.(?:xlsx|xlsm|ods))/(.+)")


def split_embedded(name: str) -> tuple[str, str] | None:
    """The workbook and the part in it, for a name of that form."""
    found = _INTO_WORKBOOK.fullmatch(name)
    return (found[1], found[2]) if found and name.lower().endswith(PRINTABLE) else None


def is_embedded(path: Path) -> bool:
    """Whether it leads into a workbook, which need not hold such a picture."""
    inside = split_embedded(path.as_posix())
    return bool(inside and Path(inside[0]).is_file())


def read_embedded(path: Path) -> bytes:
    """Raises OSError."""
    book, part = split_embedded(path.as_posix()) or ("", "")
    found = Path(book).stat()
    if found.st_size > limits.ASSET_FILE_BYTES:
        raise OSError(errno.EFBIG, "its workbook is too large")
    try:
        archive = _opened(book, found.st_mtime_ns, found.st_size)
        if archive.getinfo(part).file_size <= limits.ASSET_FILE_BYTES:
            return archive.read(part)
    except Exception as error:  # damage to a zip file raises almost any type
        raise OSError(errno.ENOENT, "its workbook has no such picture, or is damaged") from error
    raise OSError(errno.EFBIG, "it is too large")


@lru_cache(maxsize=1)
def _opened(book: str, *_version: int) -> zipfile.ZipFile:
    """In memory, as Windows lets no spreadsheet program save a file that is open."""
    return zipfile.ZipFile(io.BytesIO(Path(book).read_bytes()))
