"""Pango, the system library that WeasyPrint needs: finding it, and saying how to install it."""

from __future__ import annotations

import contextlib
import importlib
import io
import os
import re
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pnp.diagnostics import Problem
from pnp.pixels.pillow import settings_kept

_LIBRARY = re.compile("gobject|pango|harfbuzz|fontconfig")
# Homebrew's, on Apple's chips and on Intel's, and MacPorts'.
MAC_FOLDERS = (Path("/opt/homebrew/lib"), Path("/usr/local/lib"), Path("/opt/local/lib"))

MAC_LINE = "brew install pango"
WINDOWS_LINE = "pacman -S mingw-w64-ucrt-x86_64-pango"
LINUX_LINES = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango harfbuzz",
    "pacman": "sudo pacman -S pango harfbuzz",
    "apk": "sudo apk add pango harfbuzz-subset",
    "zypper": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}


def require_weasyprint(meanwhile: str = "") -> None:
    """Raises Problem, with how to install Pango here, and then what can be done `meanwhile`."""
    try:
        import_weasyprint()
    except OSError as error:
        message = "HTML templates and rulebooks need the Pango library, which is not installed"
        hint = f"{_how_to_install()} {meanwhile}".strip()
        raise Problem("renderer-missing", message, hint) from error


@cache
def import_weasyprint() -> None:
    """Raises OSError without Pango. Every process must first import WeasyPrint in this way."""
    # It prints a banner before it fails.
    with contextlib.redirect_stdout(io.StringIO()), _library_search(), settings_kept():
        importlib.import_module("weasyprint")


def font_file_name(path: Path) -> bytes:
    """The name by which Pango can open a font. On Windows that is in the system's code page."""
    if sys.platform != "win32":
        return os.fsencode(path)
    try:
        return str(path).encode("mbcs")
    except UnicodeEncodeError as error:
        message = f'Pango cannot open "{path}", as "{error.object[error.start]}" is in its path'
        hint = "Rename that file or folder in English letters."
        raise Problem("unreadable-file", message, hint) from error


@contextlib.contextmanager
def _library_search() -> Iterator[None]:
    """Steers the search that WeasyPrint makes for each name of each library.

    On Linux every miss runs a linker, and the Linux names load with no search: skipping it saves a
    fifth of a rebuild. On a Mac, only Homebrew's own Python looks in Homebrew's folder.
    """
    import ctypes.util

    search = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        if not _LIBRARY.search(name):
            return search(name)
        if sys.platform == "linux":
            return None
        folders = MAC_FOLDERS if sys.platform == "darwin" else ()
        return next((str(at / name) for at in folders if (at / name).is_file()), search(name))

    ctypes.util.find_library = find_library
    try:
        # A Mac also looks for a library in the current folder, which may be a stranger's game.
        with contextlib.chdir("/") if sys.platform == "darwin" else contextlib.nullcontext():
            yield
    finally:
        ctypes.util.find_library = search


def _how_to_install() -> str:
    if sys.platform == "darwin":
        first = "Run" if shutil.which("brew") else "Install Homebrew from brew.sh, and run"
        return f"{first} `{MAC_LINE}`."
    if sys.platform == "win32":
        first = r"Install MSYS2 from msys2.org into C:\msys64"
        return f"{first}, and run `{WINDOWS_LINE}` in its UCRT64 window."
    for tool, line in LINUX_LINES.items():
        if shutil.which(tool):
            return f"Run `{line}`."
    return "Install Pango and HarfBuzz with this system's package manager."
