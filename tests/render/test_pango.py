"""Finding Pango, and saying how to install it. Other systems are imitated."""

import ctypes.util
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pnp.diagnostics import Problem
from pnp.render.html import pango

ROOT = Path(__file__).parents[2]


def pretend(monkeypatch, platform, *tools):
    monkeypatch.setattr(pango, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pango, "shutil", SimpleNamespace(which=lambda tool: tool in tools))


@pytest.mark.parametrize(
    ("system", "hint"),
    [
        (["darwin", "brew"], "Run `brew install pango`."),
        (["darwin"], "with `'[pango]'` typed straight after its folder."),
        (["win32", "pacman"], f"with `{pango.WINDOWS_FLAG}` at the end of the line."),
        (["linux", "dnf"], "Run `sudo dnf install pango harfbuzz`."),
        (["linux", "pacman"], "Run `sudo pacman -S pango harfbuzz`."),
        (["linux"], "with this system's package manager."),
    ],
)
def test_each_system_gets_its_own_line(no_pango, monkeypatch, system, hint):
    pretend(monkeypatch, *system)
    with pytest.raises(Problem) as raised:
        pango.require_weasyprint()
    assert raised.value.hint.endswith(hint)


def test_the_manual_has_the_same_lines():
    page = (ROOT / "docs/install.md").read_text(encoding="utf-8")
    lines = (pango.MAC_LINE, pango.MAC_EXTRA, pango.WINDOWS_FLAG, *pango.LINUX_LINES.values())
    assert [line for line in lines if line not in page] == []
    assert f'"{pango.WINDOWS_FLAG.split()[1]};' in (ROOT / "pyproject.toml").read_text("utf-8")


def test_a_mac_is_searched_where_homebrew_puts_libraries(monkeypatch, tmp_path):
    pretend(monkeypatch, "darwin")
    monkeypatch.setattr(pango, "_package_folder", lambda name: None)
    monkeypatch.setattr(pango, "MAC_FOLDERS", (tmp_path / "absent", tmp_path))
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: "the usual")
    (library := tmp_path / "libpango-1.0.dylib").touch()
    with pango._library_search():
        found = [ctypes.util.find_library(name) for name in (library.name, "pango-1.0")]
    assert found == [str(library), "the usual"]
    assert ctypes.util.find_library(library.name) == "the usual"


def test_a_mac_with_the_extra_takes_every_library_from_it(monkeypatch, tmp_path):
    pretend(monkeypatch, "darwin")
    monkeypatch.setattr(pango, "_package_folder", lambda name: tmp_path)
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: "Homebrew's")
    asked = ("libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-0", "libharfbuzz-vector-0")
    with pango._library_search():
        found = [ctypes.util.find_library(name) for name in asked]
    files = ("libpango-1.0.0.dylib", "libpangoft2-1.0.0.dylib", "libharfbuzz.0.dylib")
    assert found == [*(str(tmp_path / "lib" / file) for file in files), None]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has code pages")
def test_a_font_is_named_in_the_code_page():
    assert pango.font_file_name(Path("José/a.ttf")) == b"Jos\xe9\\a.ttf"
    with pytest.raises(Problem, match='"🐉" is in its path'):
        pango.font_file_name(Path("🐉/a.ttf"))


@pytest.mark.usefixtures("pango")
def test_no_font_of_the_system_is_seen_whatever_the_environment_says(monkeypatch):
    from weasyprint.text.ffi import fontconfig

    from pnp.assets.fonts import FontLibrary
    from pnp.render.html.weasy.fontmap import font_configuration
    from pnp.storage.files import Files

    monkeypatch.setattr(os, "environ", {})  # changes to this one never reach a library
    fonts, _ = font_configuration(FontLibrary(Files(ROOT / "tests/render")))
    assert fontconfig.FcConfigGetFonts(fonts._config, fontconfig.FcSetSystem).nfont == 0
    assert fontconfig.FcConfigGetFonts(fonts._config, fontconfig.FcSetApplication).nfont > 0


def test_without_pango_a_rulebook_says_how_to_print_the_rest(no_pango, run_pnp):
    run_pnp("new", "game")
    refused = run_pnp("build", "game")
    assert refused.exit_code == 1
    assert "take `rulebook` out of game.yaml" in " ".join(refused.output.split())
    settings = Path("game/game.yaml")
    settings.write_bytes(settings.read_bytes().replace(b"rulebook: rules.md", b""))
    assert run_pnp("build", "game").exit_code == 0
