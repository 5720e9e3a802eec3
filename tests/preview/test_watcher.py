import threading

import pytest

from pnp.preview.watcher import Watcher
from pnp.storage.files import Files


@pytest.fixture
def watched(write_game):
    folder = write_game("", {"cards.csv": "a", "art/orc.svg": "b", "notes.txt": "c"})
    files, changed = Files(folder), threading.Event()
    for name in ("cards.csv", "art/orc.svg", "art/elf.svg", "icons/coin.svg"):
        files.find(name)
    watcher = Watcher(files.root / "game.yaml", changed.set)
    watcher.begin_pass()
    watcher.depend_on(files.reads)
    watcher.start()
    assert not changed.wait(0.25)
    yield folder, changed
    watcher.close()


def by_rename(folder):
    (folder / "cards.tmp").write_text("new")
    (folder / "cards.tmp").replace(folder / "cards.csv")


@pytest.mark.parametrize(
    "save",
    [
        by_rename,
        lambda folder: (folder / "game.yaml").write_text("title: New"),
        lambda folder: (folder / "art/orc.svg").write_text("new"),
        lambda folder: (folder / "art/elf.svg").write_text("was missing"),
        lambda folder: (folder / "art").rename(folder / "pictures"),
        lambda folder: (folder / "icons").mkdir(),
        lambda folder: (folder / "cards.csv").unlink(),
    ],
)
def test_a_change_to_what_was_read_is_noticed(watched, save):
    folder, changed = watched
    save(folder)
    assert changed.wait(20)


def test_output_litter_and_saves_that_change_nothing_are_not(watched):
    folder, changed = watched
    (folder / ".same").write_text("a")
    (folder / ".same").replace(folder / "cards.csv")
    assert not changed.wait(0.4)
    (folder / "output").mkdir()
    for name in ("output/game.pdf", ".cards.csv.swp", "cards.csv~", "~$cards.xlsx", "notes.txt"):
        (folder / name).write_text("new")
    assert not changed.wait(0.6)
