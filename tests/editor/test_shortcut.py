"""`pnp edit --shortcut`. Each system's own kind is read back, and a Mac's is run."""

import configparser
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pnp.editor import shortcut

GAMES = "José's 100% $games"
on_windows = sys.platform == "win32"


@pytest.fixture
def add(run_pnp, tmp_path, monkeypatch):
    """add(platform, python) gives the shortcuts, for a folder of games with an awkward name."""
    monkeypatch.setattr("platformdirs.user_applications_path", lambda: tmp_path / "programs")
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: tmp_path / "desktop")
    (tmp_path / GAMES).mkdir()
    monkeypatch.chdir(tmp_path / GAMES)

    def add_(platform=sys.platform, python=sys.executable):
        monkeypatch.setattr(shortcut, "sys", SimpleNamespace(platform=platform, executable=python))
        done = run_pnp("edit", "--shortcut")
        assert done.exit_code == 0
        return [Path(line) for line in done.stdout.splitlines()]

    return add_


def test_a_desktop_gets_one_only_if_there_is_a_desktop(add, tmp_path):
    assert [path.parent.name for path in add()] == ["programs"]
    (tmp_path / "desktop").mkdir()
    assert [path.parent.name for path in add()] == ["programs", "desktop"]


@pytest.mark.skipif(on_windows, reason="needs POSIX paths")
def test_a_desktop_entry_keeps_its_paths_whole(add, tmp_path):
    entry = configparser.RawConfigParser()
    entry.read(add("linux", "/my $tools/5%/python"), encoding="utf-8")
    entry = entry["Desktop Entry"]
    assert entry["Exec"] == r'"/my \\$tools/5%%/python" -P -m pnp edit'
    assert entry["Path"] == str(tmp_path / GAMES)
    assert Path(entry["Icon"]).is_file()


@pytest.mark.skipif(on_windows, reason="needs sh")
def test_a_command_file_starts_the_editor_among_the_games(add, tmp_path):
    (python := tmp_path / "my python").write_text('#!/bin/sh\necho "$@"; pwd\n')
    python.chmod(0o755)
    said = subprocess.check_output(add("darwin", str(python)), cwd="/", encoding="utf-8")
    assert said.splitlines() == [shlex.join(["-P", "-m", "pnp", "edit"]), str(tmp_path / GAMES)]


@pytest.mark.skipif(not on_windows, reason="only Windows reads its links")
def test_a_link_starts_the_editor_among_the_games(add, tmp_path):
    import pythoncom
    from win32com.shell import shell

    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.QueryInterface(pythoncom.IID_IPersistFile).Load(str(add()[0]))
    assert Path(link.GetPath(0)[0]) == Path(sys.executable)
    assert link.GetArguments() == "-P -m pnp edit"
    assert Path(link.GetWorkingDirectory()) == tmp_path / GAMES


def test_a_folder_that_cannot_be_written_is_named(run_pnp, tmp_path, monkeypatch):
    (tmp_path / "programs").touch()
    monkeypatch.setattr("platformdirs.user_applications_path", lambda: tmp_path / "programs")
    refused = run_pnp("edit", "--shortcut")
    assert (refused.exit_code, "cannot write the shortcut" in refused.output) == (1, True)
