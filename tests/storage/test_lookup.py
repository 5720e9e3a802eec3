import os

import pytest

from pnp.diagnostics import Problem
from pnp.storage.files import Files, unchanged


def folder_of(root, count):
    (root / "art").mkdir()
    for number in range(count):
        (root / "art" / f"card-{number}.jpg").touch()
    return Files(root)


def test_a_folder_is_listed_a_few_times_however_many_names_are_looked_up(tmp_path, monkeypatch):
    files, listed, listdir = folder_of(tmp_path, 100), [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or listdir(folder))
    for number in range(100):
        assert files.find(f"art/card-{number}.jpg") == files.locate(f"art/CARD-{number}.jpg")
        assert files.find(f"art/card-{number}.png") is None
    assert len(listed) <= 4


def test_a_missing_name_gets_its_hint_in_a_large_folder(tmp_path):
    with pytest.raises(Problem) as raised:
        folder_of(tmp_path, 700).locate("art/card-512.jpeg")
    assert raised.value.hint == 'Did you mean "art/card-512.jpg"?'


def test_a_file_added_during_a_run_is_found_or_counts_as_a_change(tmp_path):
    files = folder_of(tmp_path, 1)
    files.locate("art/card-0.jpg")
    (tmp_path / "art" / "late.jpg").touch()
    assert files.find("art/late.jpg")
    (tmp_path / "art" / "later.jpg").touch()
    assert files.find("art/later.jpg") or not unchanged(files.reads)
