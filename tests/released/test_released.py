"""What commit 5380ec3 stored and documented keeps working.

That commit wrote manifest.json (`pnp build ferry`), config/printers.json (`pnp calibrate --save`)
and learnt.json (uses_the_api.py). Commit 50b95e9 wrote duel/output, less its PDFs.
Never edit or remake the files here to suit a later version.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pnp.storage.printers import load_printer

HERE = Path(__file__).parent


def read(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def without_looks(manifest):
    keys = ("component", "id", "name", "copies")
    return [[piece.get(key) for key in keys] for piece in manifest["pieces"]]


@pytest.fixture
def saved_printers(monkeypatch):
    monkeypatch.setenv("PNP_CONFIG_DIR", str(HERE / "config"))


def test_a_released_game_builds_whole_and_its_manifest_opens(run_pnp, read_pdf, saved_printers):
    result = run_pnp("build", HERE / "ferry", "-o", "out", "--printer", "attic")
    assert result.exit_code == 0, result.output
    then, today = read(HERE / "manifest.json"), read("out/manifest.json")
    assert without_looks(today) == without_looks(then)
    assert all(Path("out", name).is_file() for name in then["files"])
    for name, phrases in {
        "cards": ("Rower", "Nobody crosses.", "Row 2*3*4 lengths.", "Jetty", "Gust"),
        "components": ("Far bank", "Night Ferry"),
        "rulebook": ("towards space 7", "You play Rower.", "No crossing", "Row again"),
    }.items():
        printed = " ".join(read_pdf(f"out/ferry-{name}.pdf").pages).casefold()
        assert [phrase for phrase in phrases if phrase.casefold() not in printed] == []

    diff = run_pnp("diff", HERE / "manifest.json", "out/manifest.json", "--format", "json")
    changes = json.loads(diff.stdout)["changes"]
    assert [one for one in changes if one["change"] != "changed" or one["fields"]] == []


def test_the_reprints_of_the_second_release_carry_on(run_pnp, read_pdf, tmp_path):
    shutil.copytree(HERE / "duel", tmp_path, dirs_exist_ok=True)
    result = run_pnp("reprint", "duel")  # since its reprint of the Orc, the Elf has changed
    assert result.stdout.split()[0] == str(Path("output/duel/reprints/2/duel-cards.pdf"))
    (page,) = read_pdf(result.stdout.split()[0]).pages
    assert [name in page for name in ("Orc", "Elf", "Imp")] == [False, True, False]
    history = b"".join(path.read_bytes() for path in Path("output/duel/.pnp-history").iterdir())
    assert b"xyzzy" not in history


def test_a_released_printer_keeps_its_offset(saved_printers):
    assert load_printer("attic").offset == (1.5, -2)


def test_a_program_written_for_the_release_learns_the_same(tmp_path):
    command = [sys.executable, HERE / "uses_the_api.py", HERE / "ferry"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == read(HERE / "learnt.json")
