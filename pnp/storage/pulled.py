"""The record of what was last pulled into each card file, by which a local edit is known."""

from __future__ import annotations

import json
from collections.abc import Mapping

from pnp import limits
from pnp.diagnostics import Problem
from pnp.storage.files import Files, digest

RECORD = ".pulled.json"


def pulled_digest(data: bytes) -> str:
    """The same for either kind of line ending, which Git may change in a checkout."""
    return digest(data.replace(b"\r\n", b"\n"))


def read_record(files: Files) -> dict[str, str]:
    """Each file's digest. A record that is missing or damaged vouches for no file."""
    try:
        record = json.loads(files.read(files.locate(RECORD), limits.MB))
        return dict(record["files"]) if record["format"] == 1 else {}
    except (Problem, ValueError, LookupError, TypeError, RecursionError):
        return {}


def record_bytes(digests: Mapping[str, str]) -> bytes:
    return f"{json.dumps({'format': 1, 'files': digests}, indent=2, sort_keys=True)}\n".encode()
