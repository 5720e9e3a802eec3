"""Importing WeasyPrint on a machine that may lack its system libraries."""

from __future__ import annotations

import contextlib
import importlib
import io
import re
import shutil
import sys
from collections.abc import Iterator

from pnp.diagnostics import Problem
from pnp.pixels.pillow import settings_kept

_LIBRARY = re.compile("gobject|pango|harfbuzz|fontconfig")
_INSTALL = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango harfbuzz",
    "pacman": "sudo pacman -S pango harfbuzz",
    "apk": "sudo apk add pango harfbuzz-subset",
    "zypper": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


def require_weasyprint() -> None:
    """Raises Problem, with the line that installs Pango here."""
    try:
        # It prints a banner before it fails.
        with contextlib.redirect_stdout(io.StringIO()), _no_library_search(), settings_kept():
            importlib.import_module("weasyprint")
    except OSError as error:
        message = "HTML templates and rulebooks need the Pango library, which is not installed"
        hint = f"Run `{install_line()}`. YAML layouts, such as `front: plain`, need no Pango."
        raise Problem("renderer-missing", message, hint) from error


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries each library's Windows name first, and on Linux every miss runs a linker.

    Its Linux names load with no search, and skipping the misses saves a fifth of a rebuild.
    """
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if _LIBRARY.search(name) else search(name)
    try:
        yield
    finally:
        ctypes.util.find_library = search


def install_line() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return "pacman -S mingw-w64-x86_64-pango  # in an MSYS2 shell"
    return next(
        (line for tool, line in _INSTALL.items() if shutil.which(tool)), _INSTALL["apt-get"]
    )
