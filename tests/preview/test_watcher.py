import os
import sys
import threading

import pytest

from pnp.preview.watcher import Watcher
from pnp.storage.files import Files


class Observed(Watcher):
    """Lets a test wait until an event has been judged, where it could only guess at a delay."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.judged, self.news = set(), threading.Condition()

    def _notice(self, paths, edited=()):
        super()._notice(paths, edited)
        with self.news:
            self.judged |= {path.name for path in (*paths, *edited)}
            self.news.notify_all()

    def wait_for(self, *names):
        with self.news:
            assert self.news.wait_for(lambda: self.judged >= {*names}, 20)


@pytest.fixture
def watched(write_game):
    folder = write_game("", {"cards.csv": "a", "art/orc.svg": "b", "notes.txt": "c"})
    files, changed = Files(folder), threading.Event()
    for name in ("cards.csv", "art/orc.svg", "art/elf.svg", "icons/coin.svg"):
        files.find(name)
    watcher = Observed(files.root / "game.yaml", changed.set)
    watcher.begin_pass()
    watcher.depend_on(files.reads)
    watcher.start()
    try:
        watcher.wait_for(folder.name)
        assert not changed.is_set()
        yield folder, changed, watcher
    finally:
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
    folder, changed, _ = watched
    save(folder)
    assert changed.wait(20)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_does_not_end_the_watching(watched):
    folder, changed, watcher = watched
    watcher.judged.clear()
    (folder / os.fsdecode(b".caf\xe9")).write_text("new")
    watcher.wait_for(folder.name)  # it has begun again, and looked for what it missed
    (folder / "cards.csv").write_text("new")
    assert changed.wait(20)


def test_output_litter_and_saves_that_change_nothing_are_not(watched):
    folder, changed, watcher = watched
    (folder / ".same").write_text("a")
    (folder / ".same").replace(folder / "cards.csv")
    watcher.wait_for("cards.csv")
    assert not changed.is_set()
    (folder / "output").mkdir()
    litter = (".cards.csv.swp", "cards.csv~", "~$cards.xlsx", "notes.txt")
    for name in ("output/game.pdf", *litter):
        (folder / name).write_text("new")
    watcher.wait_for("output", *litter)
    assert not changed.is_set()
    (folder / "cards.csv").write_text("new")
    assert changed.wait(20)
