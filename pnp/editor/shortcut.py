"""A shortcut that starts the editor, so that the terminal is needed only once."""

from __future__ import annotations

import re
import shlex
import sys
from pathlib import Path

import platformdirs

from pnp import resources
from pnp.diagnostics import Problem

_NAME = "pnp editor"
_ARGUMENTS = ("-P", "-m", "pnp", "edit")  # -P: no module is taken from the folder of games
_ICON = resources.PACKAGE / "preview/static/ui/icon.svg"


def add_shortcuts(games: Path) -> list[Path]:
    """In the list of programs, and on the desktop if there is one. Raises Problem.

    Each opens a terminal's window with the editor running in `games`. To close it stops the editor.
    """
    write = {"win32": _write_link, "darwin": _write_command}.get(sys.platform, _write_entry)
    programs, desktop = platformdirs.user_applications_path(), platformdirs.user_desktop_path()
    try:
        programs.mkdir(parents=True, exist_ok=True)
        return [write(folder, games) for folder in (programs, desktop) if folder.is_dir()]
    except OSError as error:
        message = f"cannot write the shortcut {error.filename}: {error.strerror or error}"
        raise Problem("cannot-write", message) from error


def _write_link(folder: Path, games: Path) -> Path:
    import subprocess

    import pythoncom
    from win32com.shell import shell

    path = folder / f"{_NAME}.lnk"
    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.SetPath(sys.executable)
    link.SetArguments(subprocess.list2cmdline(_ARGUMENTS))
    link.SetWorkingDirectory(str(games))
    try:
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), True)
    except pythoncom.com_error as error:
        raise OSError(error.hresult, error.strerror, str(path)) from error
    return path


def _write_command(folder: Path, games: Path) -> Path:
    """A Mac opens a `.command` file in Terminal."""
    line = f"cd {shlex.quote(str(games))} && exec {shlex.join([sys.executable, *_ARGUMENTS])}"
    return _write_program(folder / f"{_NAME}.command", f"#!/bin/sh\n{line}\n")


def _write_entry(folder: Path, games: Path) -> Path:
    """By freedesktop.org's Desktop Entry Specification, which escapes a command twice."""
    program = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("%", "%%")
    values = {
        "Type": "Application",
        "Name": _NAME,
        "Comment": "Design a game to print and play",
        "Exec": " ".join([f'"{program}"', *_ARGUMENTS]),
        "Path": str(games),
        "Icon": str(_ICON),
        "Terminal": "true",
        "Categories": "Graphics;",
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
    lines = "".join(f"{key}={value.translate(escapes)}\n" for key, value in values.items())
    return _write_program(folder / "pnp-editor.desktop", f"[Desktop Entry]\n{lines}")


def _write_program(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8", errors="surrogateescape")
    path.chmod(0o755)
    return path
