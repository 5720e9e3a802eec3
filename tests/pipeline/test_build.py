import errno
import json
from pathlib import Path

import pikepdf
import pytest
from PIL import ImageFilter

import pnp

GAME = """
title: Trial
version: "0.3"
decks:
  heroes: {cards: heroes.csv, front: plain, back: back}
  foes: {cards: [{name: Orc, copies: 2}, {name: Imp, copies: 0}], front: plain, back: back}
dice: {luck: {faces: d6}}
lists: {duel: {from: [heroes, foes], cards: {Ann: 4, Imp: 1}}}
"""


@pytest.fixture
def game(write_game):
    return write_game(GAME, {"heroes.csv": "name,text,qty\nAnn,Brave,1\nBo,Quick,3\n"}, "trial")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_what_comes_out(game, run_pnp, read_pdf):
    result = run_pnp("build", game)
    names = ["trial-cards.pdf", "trial-components.pdf", "trial-assembly.pdf", "manifest.json"]
    assert result.exit_code == 0
    assert result.stdout.split() == [str(Path("output/trial", name)) for name in names]
    assert "6 cards on 1 sheet: print at 100%, two-sided" in result.stderr
    front, back = read_pdf("output/trial/trial-cards.pdf").pages
    assert [front.count(name) for name in ("Ann", "Bo", "Orc", "Imp")] == [1, 3, 2, 0]
    assert back.count("HEROES") == 4
    with pikepdf.open("output/trial/trial-cards.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert "creativecommons.org/licenses/by/3.0" in str(pdf.docinfo.Subject)
    manifest = json.loads(Path("output/trial/manifest.json").read_text())
    assert manifest["format"] == 1
    assert [(p["component"], p["id"], p["name"], p["copies"]) for p in manifest["pieces"]][:3] == [
        ("heroes", "ann", "Ann", 1),
        ("heroes", "bo", "Bo", 3),
        ("foes", "orc", "Orc", 2),
    ]


@pytest.mark.parametrize(
    ("only", "counts"),
    [
        (["foes"], [0, 0, 2, 0]),
        (["heroes/bo", "Ann"], [1, 3, 0, 0]),
        (["duel"], [4, 0, 0, 1]),
    ],
)
def test_printing_a_part(game, tmp_path, read_pdf, only, counts):
    pnp.build(game, tmp_path / "out")
    front = read_pdf(pnp.build(game, tmp_path / "out", only=only).files[0]).pages[0]
    assert [front.count(name) for name in ("Ann", "Bo", "Orc", "Imp")] == counts
    assert (tmp_path / "out" / "trial-components.pdf").exists()


def test_errors_come_together_and_leave_the_last_good_files(game, run_pnp, tmp_path):
    run_pnp("build", game, "-o", "out")
    good = contents(tmp_path / "out")
    (game / "heroes.csv").write_text(
        f"name,text,qty\nAnn,{'word ' * 900},1\nBo,{{coinn}},1\nCy,,two\n"
    )
    result = run_pnp("build", game, "-o", "out")
    assert result.exit_code == 1
    assert 'heroes.csv:2: error[text-overflow]: "Ann", field text' in result.stderr
    assert "heroes.csv:3: error[unknown-icon]" in result.stderr
    assert "3 | Bo,{coinn},1" in result.stderr
    assert "heroes.csv:4: error[bad-quantity]" in result.stderr
    assert contents(tmp_path / "out") == good
    assert run_pnp("build", game, "-o", "out", "--force").exit_code == 1
    assert contents(tmp_path / "out") != good


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 1), (KeyboardInterrupt(), 130)]
)
def test_a_failure_midway_leaves_the_last_good_files(game, run_pnp, monkeypatch, failure, status):
    run_pnp("build", game, "-o", "out")
    good = contents(Path("out"))

    def half_written(pdf):
        yield pdf[:100]
        raise failure

    monkeypatch.setattr("pnp.pipeline.printout.streamed", half_written)
    assert run_pnp("build", game, "-o", "out", "--paper", "letter").exit_code == status
    assert contents(Path("out")) == good


def test_only_our_own_stale_files_go(game, tmp_path):
    out = tmp_path / "out"
    pnp.build(game, out)
    (out / "notes.pdf").write_text("mine")
    manifest = json.loads((out / "manifest.json").read_text())
    (out / "manifest.json").write_text(
        json.dumps(manifest | {"files": [*manifest["files"], "notes.pdf"]})
    )
    (game / "game.yaml").write_text(GAME.replace("dice: {luck: {faces: d6}}", ""))
    pnp.build(game, out)
    assert sorted(contents(out)) == [
        ".pnp-build.json",
        "manifest.json",
        "notes.pdf",
        "trial-assembly.pdf",
        "trial-cards.pdf",
    ]


def test_several_games_each_get_a_folder(game, write_game, run_pnp, tmp_path):
    broken = write_game("decks: {a: {cards: gone.csv}}", name="broken")
    assert run_pnp("build", broken, game, "-o", "all").exit_code == 1
    assert [path.name for path in (tmp_path / "all").iterdir()] == ["trial"]


def top_right_of_ink(page, right=0, down=0):
    """The corner of the solid colour on a page. Captions are too thin to count."""
    solid = page.convert("L").filter(ImageFilter.MaxFilter(7)).point(lambda grey: grey < 200)
    _, top, edge, _ = solid.getbbox()
    return edge + right, top + down


def test_a_saved_printer_moves_only_the_backs(game, run_pnp, read_pdf):
    run_pnp("calibrate", "--save", "home", "--offset", "3,-1")
    run_pnp("build", game, "-o", "true")
    run_pnp("build", game, "-o", "drift", "--printer", "home")
    true, drift = (read_pdf(f"{folder}/trial-cards.pdf") for folder in ("true", "drift"))
    assert true.image(0).tobytes() == drift.image(0).tobytes()
    # At 127 dpi a millimetre is five pixels.
    backs, moved = true.image(1, 127), drift.image(1, 127)
    assert top_right_of_ink(moved) == pytest.approx(top_right_of_ink(backs, 15, -5), abs=1)
