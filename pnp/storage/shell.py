"""Commands for the user to copy into a terminal."""

import re
import shlex
import sys


def command_line(*words: str) -> str:
    """Quoted for the terminal that the manual names on this system."""
    return " ".join(map(_for_powershell, words)) if sys.platform == "win32" else shlex.join(words)


def _for_powershell(word: str) -> str:
    """It expands `$` inside double quotes, and takes curly single quotes for straight ones."""
    if re.fullmatch(r"(--)?[\w.\\/][\w.\\/:=-]*|-\w", word):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
