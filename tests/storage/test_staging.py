import json
import subprocess
import sys
from pathlib import Path

import pytest

from pnp.diagnostics import Problem
from pnp.storage.staging import staged

BEFORE = {"a": "old a", "b": "old b", "stale": "old"}
STEPS = range(6)  # three files are moved aside, and three into place


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def land(folder):
    with staged(folder) as staging:
        for name in "abc":
            staging.write(name, b"new")
        staging.stale.append("stale")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    for name, text in BEFORE.items():
        (tmp_path / "out" / name).write_text(text)
    return tmp_path / "out"


@pytest.mark.parametrize("step", STEPS)
def test_a_file_that_cannot_be_moved_leaves_all_as_it_was(folder, monkeypatch, step):
    real, moves = Path.replace, iter(range(100))

    def replace(path, target):
        if next(moves) == step:
            raise PermissionError(13, "It is open in another program")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(Problem, match="open in another program"):
        land(folder)
    assert contents(folder) == BEFORE


KILLED = """
import os, sys
from pathlib import Path
from pnp.storage.staging import staged
real, moves = Path.replace, iter(range(100))
Path.replace = lambda *both: os._exit(9) if next(moves) == int(sys.argv[2]) else real(*both)
with staged(Path(sys.argv[1])) as staging:
    for name in "cab":
        staging.write(name, b"new")
    staging.stale.append("stale")
"""


@pytest.mark.parametrize("step", STEPS)
def test_the_next_run_undoes_and_clears_a_killed_one(folder, step):
    assert subprocess.run([sys.executable, "-c", KILLED, folder, str(step)]).returncode == 9
    assert contents(folder) != BEFORE
    with staged(folder):
        pass
    assert contents(folder) == BEFORE


def test_a_living_run_and_a_users_folder_are_left_alone(folder):
    (folder / ".pnp-my_notes").mkdir()
    (folder / ".pnp-my_notes" / "ideas.txt").write_text("mine")
    with staged(folder) as first:
        first.write("d", b"first")
        land(folder)
    assert contents(folder) == dict.fromkeys("abc", "new") | {"d": "first", ".pnp-my_notes": False}


def test_a_leftover_plan_reaches_nothing_outside_its_folder(folder):
    (folder.parent / "diary").write_text("mine")
    (folder / ".pnp-12345678").mkdir()
    (folder / ".pnp-12345678" / "plan").write_text(json.dumps([["../diary"], []]))
    land(folder)
    assert (folder.parent / "diary").read_text() == "mine"


def test_a_folder_in_a_files_place_is_kept(folder):
    (folder / "c").mkdir()
    with pytest.raises(Problem, match="in the way"):
        land(folder)
    assert contents(folder) == BEFORE | {"c": False}
