import random
import sys
from pathlib import Path

import pytest

from pnp import limits
from pnp.diagnostics import Problem
from pnp.editing.file import Change
from pnp.editing.folder import safe_name
from pnp.editing.history import EditHistory, Step
from pnp.editing.store import Store

OPEN = []


@pytest.fixture
def game(write_game, monkeypatch):
    monkeypatch.setattr("pnp.editing.store._SETTLING", 0)
    yield write_game("title: A\n", {"a.csv": b"name\r\nA\r\n"})
    while OPEN:
        OPEN.pop().close()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def store_of(game, file=None):
    OPEN.append(EditHistory(file))
    return Store(game, OPEN[-1])


def append(store, name, text, encoding=None, **more):
    file = store.read(name, encoding)
    store.write(Step("Type", **more), [file.with_text(file.text + text)])


def refusal(call, *arguments, **more):
    with pytest.raises(Problem) as caught:
        call(*arguments, **more)
    return caught.value.code


@pytest.mark.parametrize("seed", range(5))
def test_undoing_all_restores_every_byte_and_redoing_all_the_edits(game, seed):
    store, chance, original = store_of(game), random.Random(seed), contents(game)
    for _ in range(25):
        files = map(store.read, chance.sample(["a.csv", "game.yaml", "x/y/a.png", "x/b.png"], 2))
        changes = [Change(f.name, f.digest, chance.choice([None, b"", b"\xff"])) for f in files]
        store.write(Step("Change", merge=chance.choice([None, "a"])), changes)
        if chance.random() < 0.3:
            chance.choice([store.undo, store.redo])()
    while store.redo():
        pass
    edited = {path: data for path, data in contents(game).items() if data is not False}
    while store.undo():
        pass
    assert contents(game) == original
    while store.redo():
        pass
    assert {path: data for path, data in contents(game).items() if data is not False} == edited


def test_a_change_made_elsewhere_is_never_overwritten(game):
    store = store_of(game)
    append(store, "a.csv", "B")
    seen = store.read("a.csv")
    (game / "a.csv").write_text("theirs")
    assert refusal(store.write, Step("Add"), [seen.with_text("mine")]) == "edit-conflict"
    assert refusal(store.write, Step("Add"), [Change("a.csv", "", b"new")]) == "edit-conflict"
    assert refusal(store.undo) == "cannot-edit"
    assert (game / "a.csv").read_text() == "theirs"


def test_undo_outlives_a_restart_and_keeps_an_outside_change_to_other_lines(game, tmp_path):
    (game / "a.csv").write_bytes(b"name\nA\nB\nC\n")
    append(store_of(game, tmp_path / "history"), "a.csv", "Mine\n", view="cards")
    OPEN.pop().close()
    (game / "a.csv").write_bytes(b"name\nTheirs\nA\nB\nC\nMine\n")
    store = store_of(game, tmp_path / "history")
    assert store.undo("rules") is None
    assert store.undo("cards").label == "Type"
    assert (game / "a.csv").read_text() == "name\nTheirs\nA\nB\nC\n"


def test_steps_with_one_key_are_undone_together_but_not_across_an_outside_change(game):
    store = store_of(game)
    append(store, "game.yaml", "1", merge="typing")
    (game / "game.yaml").write_text("theirs")
    for letter in "23":
        append(store, "game.yaml", letter, merge="typing")
    store.undo()
    assert (game / "game.yaml").read_text() == "theirs"


def test_a_step_that_fails_half_way_leaves_nothing(game, monkeypatch):
    store, original, real = store_of(game), contents(game), Path.replace

    def replace(new, path):
        if path.name == "b.png":
            raise OSError(28, "No space left on device")
        return real(new, path)

    monkeypatch.setattr(Path, "replace", replace)
    changes = [store.read("a.csv").with_text("x"), Change("art/b.png", "", b"b")]
    assert refusal(store.write, Step("Add"), changes) == "cannot-write"
    assert (contents(game), store.history.newest(1)) == (original, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_permissions_and_links_are_kept(game):
    store = store_of(game)
    (game / "a.csv").chmod(0o640)
    (game / "link.csv").symlink_to("a.csv")
    append(store, "link.csv", "B")
    assert (game / "a.csv").read_bytes().endswith(b"B")
    assert (game / "a.csv").stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_is_refused(game):
    (game / "a.csv").chmod(0o440)
    assert refusal(append, store_of(game), "a.csv", "C") == "cannot-write"


def test_no_write_follows_a_link_out_of_the_game(game, symlink):
    symlink(game / "out", game.parent)
    assert (
        refusal(store_of(game).write, Step("Add"), [Change("out/x", "", b"x")]) == "outside-folder"
    )
    assert not (game.parent / "x").exists()


def test_writes_stay_among_the_games_own_files(game):
    store, original = store_of(game), contents(game)
    for code, names in {
        "outside-folder": ["../x", "..\\x", str(game.parent / "x"), "", "a\0"],
        "cannot-edit": [".git/config", "con.png", "a?.png"],
        # Windows reports such names as missing, so they are refused only at the write.
        "cannot-write" if sys.platform == "win32" else "unreadable-file": ["a.csv/x", "x" * 300],
    }.items():
        for name in names:
            assert refusal(store.write, Step("Add"), [Change(name, "", b"x")]) == code, name
    assert contents(game) == original
    assert not (game.parent / "x").exists()


def test_sizes_are_limited(game, monkeypatch):
    store = store_of(game)
    for name, size in {"UPLOAD_BYTES": 40, "TEXT_FILE_BYTES": 20, "HISTORY_BYTES": 50}.items():
        monkeypatch.setattr(limits, name, size)
    assert refusal(store.write, Step("Add"), [Change("a.png", "", bytes(41))]) == "limit-exceeded"
    assert refusal(append, store, "a.csv", "x" * 20) == "limit-exceeded"
    for name in "ab":
        store.write(Step(name), [Change(name, "", random.Random(name).randbytes(30))])
    assert (store.undo().label, store.undo()) == ("b", None)


@pytest.mark.parametrize(
    ("setting", "codec", "mark"),
    [
        (None, "utf-8", "\ufeff"),
        (None, "utf-16-le", "\ufeff"),
        ("utf-16", "utf-16-be", "\ufeff"),
        ("cp1252", "utf-8", "\ufeff"),
        ("cp1252", "cp1252", ""),
    ],
)
def test_the_encoding_and_its_mark_survive(game, setting, codec, mark):
    (game / "a.csv").write_bytes(f"{mark}Épée".encode(codec))
    append(store_of(game), "a.csv", "s à", encoding=setting)
    assert (game / "a.csv").read_bytes() == f"{mark}Épées à".encode(codec)


def test_a_letter_that_the_encoding_lacks_is_refused(game):
    assert refusal(append, store_of(game), "a.csv", "火", encoding="cp1252") == "cannot-edit"


def test_source_from_a_browser_keeps_each_lines_ending(game):
    (game / "a.md").write_bytes(b"a\r\nb\nc\r\n")
    assert store_of(game).read("a.md").with_source("a\nb\nx\nc\n").data == b"a\r\nb\nx\r\nc\r\n"


def test_an_upload_gets_a_free_name_that_every_system_takes(game):
    names = [r"C:\art\A.CSV", "../.x?.png", "NUL.png"]
    assert [store_of(game).folder.free_name(safe_name(name)) for name in names] == [
        "A-2.CSV",
        "x-.png",
        "file-NUL.png",
    ]


def test_a_file_that_is_being_read_is_written_a_moment_later(game, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")], type(game).replace

    def as_on_windows(new, path):
        if refusals:
            raise refusals.pop()
        return replace(new, path)

    monkeypatch.setattr(type(game), "replace", as_on_windows)
    append(store_of(game), "game.yaml", "# more")
    assert not refusals
    assert (game / "game.yaml").read_text().endswith("# more")
