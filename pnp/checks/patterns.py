"""Matching a field's `pattern`, within a limit of time."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import suppress

from pnp import limits


def match_all(pattern: str, values: Sequence[str]) -> dict[str, bool]:
    """Whether each value matches. If time runs out, the slow one and those after it are absent."""
    import regex

    compiled, verdicts = regex.compile(pattern), {}
    deadline = time.monotonic() + limits.PATTERN_SECONDS
    with suppress(TimeoutError):
        for value in values:
            left = max(deadline - time.monotonic(), 0)
            verdicts[value] = bool(compiled.fullmatch(value, timeout=left))
    return verdicts
