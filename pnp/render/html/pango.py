"""Pango, the library that WeasyPrint needs: finding it, and saying how to install it.

On Windows it comes with pnp, in the wheel `gstreamer-libs`, and on a Mac that wheel is an extra.
"""

from __future__ import annotations

import contextlib
import importlib.util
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

_LIBRARY = re.compile("gobject|pangoft2|pango|harfbuzz-[a-z]+|harfbuzz|fontconfig")
# Each library's file in the wheel, on Windows and on a Mac. A Mac's wheel also holds copies with
# shorter names. Its libraries load each other by these, so a copy would be a second Pango.
_IN_WHEEL = {
    "gobject": ("bin/gobject-2.0-0.dll", "lib/libgobject-2.0.0.dylib"),
    "pango": ("bin/pango-1.0-0.dll", "lib/libpango-1.0.0.dylib"),
    "pangoft2": ("bin/pangoft2-1.0-0.dll", "lib/libpangoft2-1.0.0.dylib"),
    "harfbuzz": ("bin/harfbuzz.dll", "lib/libharfbuzz.0.dylib"),
    "harfbuzz-subset": ("bin/harfbuzz-subset.dll", "lib/libharfbuzz-subset.0.dylib"),
    "fontconfig": ("bin/fontconfig-1.dll", "lib/libfontconfig.1.dylib"),
}
# Homebrew's, on Apple's chips and on Intel's, and MacPorts'.
MAC_FOLDERS = (Path("/opt/homebrew/lib"), Path("/usr/local/lib"), Path("/opt/local/lib"))

MAC_LINE = "brew install pango"
MAC_EXTRA = "'[pango]'"
WINDOWS_FLAG = "--with gstreamer-libs==1.28.8"  # a PC with an Arm chip does not get it unasked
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

    search, wheel = ctypes.util.find_library, _package_folder("gstreamer_libs")

    def find_library(name: str) -> str | None:
        if not (library := _LIBRARY.search(name)):
            return search(name)
        if sys.platform == "linux":
            return None
        if wheel:  # all from there, as libraries of two builds do not work together
            files = _IN_WHEEL.get(library[0])
            return str(wheel / files[sys.platform == "darwin"]) if files else None
        folders = MAC_FOLDERS if sys.platform == "darwin" else ()
        return next((str(at / name) for at in folders if (at / name).is_file()), search(name))

    with contextlib.ExitStack() as stack:
        ctypes.util.find_library = find_library
        stack.callback(setattr, ctypes.util, "find_library", search)
        if sys.platform == "darwin":
            # A Mac also looks for a library in the current folder, which may be a stranger's game.
            stack.enter_context(contextlib.chdir("/"))
        elif sys.platform == "win32":
            for folder in filter(None, (wheel, _package_folder("gstreamer_ext_runtime"))):
                stack.enter_context(os.add_dll_directory(str(folder / "bin")))
        yield


def _package_folder(name: str) -> Path | None:
    spec = importlib.util.find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


def _how_to_install() -> str:
    if sys.platform == "darwin" and shutil.which("brew"):
        return f"Run `{MAC_LINE}`."
    if sys.platform == "darwin":
        return f"Install pnp again, with `{MAC_EXTRA}` typed straight after its folder."
    if sys.platform == "win32":
        return f"Install pnp again, with `{WINDOWS_FLAG}` at the end of the line."
    for tool, line in LINUX_LINES.items():
        if shutil.which(tool):
            return f"Run `{line}`."
    return "Install Pango and HarfBuzz with this system's package manager."
