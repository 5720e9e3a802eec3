"""Matching a field's `pattern`. Python cannot interrupt a match, so it runs in a child process."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Sequence

from pnp import limits

# Prints a verdict for each value, until faulthandler's timer ends the process.
_CHILD = """
import faulthandler, json, re, sys
pattern, values, seconds = json.load(sys.stdin)
faulthandler.dump_traceback_later(seconds, exit=True)
for value in values:
    print(int(bool(re.fullmatch(pattern, value))), end="", flush=True)
"""


def match_all(pattern: str, values: Sequence[str]) -> dict[str, bool]:
    """Whether each value matches. If time runs out, the slow one and those after it are absent."""
    question = json.dumps([pattern, values, limits.PATTERN_SECONDS]).encode()
    command = [sys.executable, "-I", "-S", "-c", _CHILD]
    verdicts = subprocess.run(command, input=question, capture_output=True, check=False).stdout
    return {value: verdict == ord("1") for value, verdict in zip(values, verdicts, strict=False)}
