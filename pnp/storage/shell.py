"""Commands for the user to copy into a terminal."""

import shlex
import subprocess
import sys


def command_line(*words: str) -> str:
    """Quoted as this system's terminals need: the Windows prompt knows no single quotes."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
