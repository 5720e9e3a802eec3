"""Telling quickly whether files are as they were read."""

from __future__ import annotations

import os
import time
from collections.abc import Mapping

from pnp.storage.files import fingerprint

_TICK = 2 * 10**9  # ns: the coarsest clock that a file system keeps


class Fingerprints:
    """A file is hashed again only if the system says that it may have changed."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[tuple[int, ...], str]] = {}

    def changed(self, reads: Mapping[str, str]) -> set[str]:
        return {name for name, before in reads.items() if self._now(name) != before}

    def _now(self, name: str) -> str:
        try:
            found = os.stat(name)  # noqa: PTH116 - a Path for each of a thousand pictures is slow
        except (OSError, ValueError):
            return fingerprint(name)
        marks = (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)
        if name in self._known and self._known[name][0] == marks:
            return self._known[name][1]
        # A file saved within this tick could be saved again, and keep the same marks.
        settled = time.time_ns() - found.st_mtime_ns > _TICK
        now = fingerprint(name)
        if settled:
            self._known[name] = marks, now
        return now
