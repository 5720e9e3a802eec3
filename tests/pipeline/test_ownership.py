"""A build replaces only pnp's own files, and two games never share a folder."""

import shutil
from pathlib import Path

import pikepdf
import pytest

PLAIN = ("--front", "plain")


@pytest.fixture
def twins(run_pnp):
    for name in "ab":
        Path(name).mkdir()
        Path(name, "cards.csv").write_text(f"name,text\n{name.upper() * 3},one\n")


@pytest.mark.parametrize(
    ("command", "name"),
    [("build", "manifest.json"), ("build", "cards-cards.pdf"), ("proof", "cards-proof.pdf")],
)
def test_someone_elses_file_is_not_replaced(twins, run_pnp, command, name):
    Path("mine").mkdir()
    Path("mine", name).write_text('{"name": "my web app"}')
    result = run_pnp(command, "a/cards.csv", "-o", "mine", *PLAIN)
    assert (result.exit_code, "is in the way" in result.stderr) == (1, True)
    assert [path.read_text() for path in Path("mine").iterdir()] == ['{"name": "my web app"}']


@pytest.mark.parametrize("ledger", [True, False])
def test_a_pdf_with_notes_saved_in_it_is_not_replaced(twins, run_pnp, ledger):
    run_pnp("build", "a/cards.csv", "-o", "out", *PLAIN)
    if not ledger:
        Path("out/.pnp-build.json").unlink()
    with pikepdf.open("out/cards-cards.pdf", allow_overwriting_input=True) as pdf:
        pdf.docinfo["/ModDate"] = "D:20260101"
        pdf.save()
    assert run_pnp("build", "a/cards.csv", "-o", "out", *PLAIN).exit_code == 1


def test_the_first_releases_files_are_ours_even_without_their_manifest(write_game, run_pnp):
    settings = "decks: {d: {cards: [{name: A}], front: plain}}\n"
    settings += "rulebook: {file: r.md, forms: [pages, booklet, html]}"
    game = write_game(settings, {"r.md": "# Play"})
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    Path("out/game-assembly.pdf").unlink()  # that release wrote none
    before = {path: path.read_bytes() for path in Path("out").glob("game-*")}
    Path("out/.pnp-build.json").unlink()
    Path("out/manifest.json").unlink()
    write_game(settings.replace("name: A", "name: B"), {"r.md": "# Win"})
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    assert [path.read_bytes() != data for path, data in before.items()] == [True] * 4


def test_two_games_of_one_name_each_keep_a_folder(twins, run_pnp, read_pdf):
    run_pnp("build", "a/cards.csv", "b/cards.csv", *PLAIN)
    run_pnp("export", "b/cards.csv", "--to", "png", *PLAIN)
    run_pnp("build", "b/cards.csv", "--low-ink", *PLAIN)
    assert "AAA" in read_pdf("output/cards/cards-cards.pdf").pages[0]
    assert "BBB" in read_pdf("output/cards-b/cards-cards.pdf").pages[0]
    assert [path.parent.name for path in Path("output").glob("*/png")] == ["cards-b"]


def test_a_chosen_folder_is_not_taken_from_another_game(twins, run_pnp, read_pdf):
    run_pnp("build", "a/cards.csv", "-o", "out", *PLAIN)
    assert "warning[folder-taken]" in run_pnp("build", "b/cards.csv", "-o", "out", *PLAIN).stderr
    assert "AAA" in read_pdf("out/cards-cards.pdf").pages[0]
    assert "BBB" in read_pdf("out/cards/cards-cards.pdf").pages[0]


def test_a_moved_or_copied_game_keeps_its_folder(twins, run_pnp):
    for flags in ((), ("-o", "out")):
        run_pnp("build", "a/cards.csv", *flags, *PLAIN)
    shutil.copytree("a", "copy")
    assert "folder-taken" not in run_pnp("build", "copy/cards.csv", "-o", "out", *PLAIN).stderr
    Path("a").rename("moved")
    assert "folder-taken" not in run_pnp("build", "moved/cards.csv", *PLAIN).stderr
