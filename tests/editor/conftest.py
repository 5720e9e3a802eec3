"""One editor for each module, in this process, so that a test can hold back its answers."""

import base64
import csv
import re
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial

import pytest

from pnp.editor import server as server_module
from pnp.editor.running import editing
from pnp.pipeline.options import Options

ON_SCREEN = """([x, y]) => {
  const matrix = document.querySelector(".sheet svg").getScreenCTM();
  const point = new DOMPoint(x, y).matrixTransform(matrix);
  return [point.x, point.y];
}"""
AFRESH = """(view) => {
  localStorage.clear();
  sessionStorage.clear();
  const home = location.pathname.replace("ui/icon.svg", "");
  sessionStorage[`pnp ${home} place`] = `{"view": "${view}"}`;
}"""
EXPECTED = re.compile("status of 4|net::|beforeunload")
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  }
  const target = document.querySelector(".sheet, .drop-zone");
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Editor:
    """A page, and the files behind it."""

    def __init__(self, page, folder=None):
        self.page, self.folder = page, folder
        self.answering, self.delay = threading.Event(), lambda: 0
        self.answering.set()

    @contextmanager
    def unanswered(self):
        """The server answers nothing until the block ends."""
        self.settle()
        self.answering.clear()
        try:
            yield
        finally:
            self.answering.set()
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        """Waits for the server after each, unless that is held back."""
        for name in names:
            self.button(name).click()
            if self.answering.is_set():
                self.settle()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type(self, text):
        for part in filter(None, re.split("(\t)", text)):
            self.press("Tab") if part == "\t" else self.page.keyboard.type(part)

    def cell(self, row, column):
        return self.page.locator(f"#cell-{row}-{column}")

    def layer(self, name):
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).first.fill(text)
        self.press("Tab")
        self.settle()

    def on_screen(self, x, y):
        return self.page.evaluate(ON_SCREEN, [x, y])

    def drag(self, start, by):
        mouse = self.page.mouse
        mouse.move(*self.on_screen(*start))
        mouse.down()
        mouse.move(*self.on_screen(start[0] + by[0], start[1] + by[1]), steps=2)
        mouse.up()

    def drop(self, files):
        encoded = [[name, base64.b64encode(data).decode()] for name, data in files.items()]
        self.page.evaluate(DROP, encoded)

    def read(self, name):
        return (self.folder / name).read_text("utf-8-sig")

    def rows(self, name="a.csv"):
        """Under the headings."""
        return list(csv.reader(self.read(name).splitlines(keepends=True)))[1:]

    def save(self, name, text):
        """As another program would."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (spare := self.folder / ".saving").write_bytes(
            text.encode() if isinstance(text, str) else text
        )
        spare.replace(self.folder / name)

    def until(self, is_so):
        """For what only the files show."""
        deadline = time.monotonic() + 60
        while not is_so():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(20)
        self.settle()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    (folder := home / "game").mkdir()
    (folder / "game.yaml").write_text("title: War\n", "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        for kind in ("CONFIG", "CACHE"):
            patch.setenv(f"PNP_{kind}_DIR", str(tmp_path_factory.mktemp(kind)))
        with editing(str(folder), Options(), 0) as server:
            yield server, folder


@pytest.fixture
def lay_out(served):
    """lay_out(files) makes them the whole of the served game."""
    game, folder = served[0].start.game, served[1]

    def lay(files):
        with game.lock:
            for path in folder.iterdir():
                shutil.rmtree(path) if path.is_dir() else path.name == "game.yaml" or path.unlink()
            for name, text in files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
            game.notice_change()

    return lay


@pytest.fixture(scope="module")
def tab(browser):
    """One serves a whole module, as opening one takes longer than most tests."""
    page, complaints = browser.new_page(viewport={"width": 1200, "height": 700}), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: complaints.append(error.stack))
    page.on("console", lambda line: EXPECTED.search(line.text) or complaints.append(line.text))
    page.on("dialog", lambda dialog: dialog.accept())
    return page, complaints


@pytest.fixture
def new_page(tab):
    """new_page(folder) gives an Editor, whose page must report no error."""
    page, complaints = tab
    complaints.clear()
    yield partial(Editor, page)
    page.unroute_all()
    page.goto("about:blank")
    assert complaints == []


@pytest.fixture
def edit(served, lay_out, new_page, monkeypatch):
    """edit(files, view) opens the editor on those files.

    Only with `checks` is the whole game checked and watched, which takes most of the time.
    """
    server, folder = served
    editor, answered = new_page(folder), server_module.answered

    def when_allowed(*call):
        editor.answering.wait()
        answer = answered(*call)
        time.sleep(editor.delay())
        return answer

    def open_(files, view="Cards", checks=True):
        monkeypatch.setattr(server.start.game.session, "_lag", 0.2 if checks else 600)
        lay_out(files)
        editor.page.goto(f"{server.url}ui/icon.svg")
        editor.page.evaluate(AFRESH, view.lower())
        editor.page.goto(server.url)
        if view in ("Cards", "Design"):
            editor.page.wait_for_selector(".sheet")
        editor.settle()
        return editor

    monkeypatch.setattr(server_module, "answered", when_allowed)
    return open_
