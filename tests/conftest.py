import gc
import io
import shutil
import sys
import textwrap
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Looking for garbage among all that has been imported would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    """No test meets the user's cache or printers, or another test's."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("PNP_CACHE_DIR", str(folder / "cache"))
    monkeypatch.setenv("PNP_CONFIG_DIR", str(folder / "config"))


@pytest.fixture(scope="session", autouse=True)
def skip_without_pango():
    """Where there is no Pango, a test is skipped at the moment when it asks for WeasyPrint."""
    from pnp.render.html import pango

    load = pango.import_weasyprint

    @cache
    def loads():
        try:
            load()
        except OSError:
            return False
        return True

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pango, "import_weasyprint", lambda: loads() or pytest.skip("needs Pango"))
        yield


@pytest.fixture(scope="session")
def pango(skip_without_pango):
    """For a test that needs Pango in another process or thread, or imports WeasyPrint itself."""
    from pnp.render.html.pango import require_weasyprint

    require_weasyprint()


@pytest.fixture
def no_pango(monkeypatch):
    def refuse():
        raise OSError("cannot load library 'libgobject-2.0-0'")

    monkeypatch.setattr("pnp.render.html.pango.import_weasyprint", refuse)


@pytest.fixture(scope="session")
def chromium():
    """The browser's path. The shell draws alike, in half the processor time."""
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not path and sys.platform != "linux":
        pytest.skip("needs `chromium` on the PATH")
    assert path, "These tests need Chromium, which scripts/test installs."
    return path


@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def symlink():
    """symlink(link, target) makes one, or skips the test where it cannot."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if sys.platform == "win32" and not link.is_symlink():
            pytest.skip("Windows makes symbolic links only in Developer Mode")
        assert link.is_symlink()

    return make


@pytest.fixture
def write_game(tmp_path):
    """write_game(game_yaml, {name: text or bytes}) gives the game's folder."""

    def write(settings, files=None, name="game"):
        folder = tmp_path / name
        for file, content in {"game.yaml": settings, **(files or {})}.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
            (folder / file).write_bytes(data)
        return folder

    return write


@pytest.fixture
def run_pnp(tmp_path, monkeypatch):
    """The command line, run in a scratch folder. A traceback fails the test."""
    from pnp.cli.main import cli

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pnp.cli.options.useful_workers", lambda: 1)
    return lambda *words: CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


@dataclass
class Printed:
    data: bytes

    @property
    def pages(self):
        """The text of each page, with its white space folded."""
        import pypdfium2

        document = pypdfium2.PdfDocument(io.BytesIO(self.data))
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]

    def image(self, page=0, dpi=100):
        from pnp.pdf.raster import rasterize

        (image,) = rasterize(self.data, [page], dpi=dpi)
        return image


@pytest.fixture
def read_pdf():
    return lambda source: Printed(
        source if isinstance(source, bytes) else Path(source).read_bytes()
    )
