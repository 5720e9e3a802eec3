import subprocess
import sys

import pytest

from pnp.export.targets import TARGETS

RULES = {"rules.md": "# Setup\n\nShuffle the moon."}


@pytest.mark.parametrize(
    "words",
    [
        ["--to", "tts", "--dpi", "300"],
        ["--to", "mpc", "--bleed"],
        ["--to", "png", "--order", "front-back"],
        ["--to", "png", "--form", "zine"],
        ["--to", "cut", "--base-url", "https://example.org"],
        ["--to", "tts", "--base-url", "example.org"],
        ["--to", "png", "--dpi", "0"],
        ["--to", "gif"],
        [],
    ],
)
def test_a_wrong_call_exits_with_2(solid_game, run_pnp, words):
    assert run_pnp("export", solid_game(1), *words).exit_code == 2


@pytest.mark.parametrize("target", TARGETS)
def test_a_failed_check_stops_every_target_unless_forced(solid_game, run_pnp, tmp_path, target):
    more = "checks: [{name: two, assert: decks.main.count == 2}]\n"
    more += "rulebook: rules.md" * (target == "rulebook")
    game = solid_game(1, size="bridge", more=more, files=RULES)
    words = ["export", game, "--to", target, *["--form=pages"] * (target == "rulebook")]
    result = run_pnp(*words)
    assert result.exit_code == 1 and "check-failed" in result.stderr
    assert not (tmp_path / "output").exists()
    forced = run_pnp(*words, "--force")
    assert forced.exit_code == 1 and forced.stderr.count("check-failed") == 1
    written = (tmp_path / "output" / "game" / target).glob("[!.]*")
    assert {tmp_path / line for line in forced.stdout.splitlines()} == set(written) != set()


def test_each_language_has_its_folder(solid_game, run_pnp, tmp_path):
    cards = [{"name": "Orc", "name@fr": "Orque", "color": "red"}]
    game = solid_game(0, cards=cards, more="translations: [fr]")
    for flags in ([], ["--lang", "fr"]):
        assert run_pnp("export", game, "--to", "png", "--dpi", 20, *flags).exit_code == 0
    assert "Orque" in (tmp_path / "output/game/fr/png/game-png.json").read_text()
    assert "Orque" not in (tmp_path / "output/game/png/game-png.json").read_text()


def test_rulebook_forms(write_game, export):
    def endings(settings, *flags):
        out = export(write_game(settings, RULES), "rulebook", *flags)
        return {path.name.removeprefix("game-") for path in out.glob("[!.]*")}

    usual = endings("rulebook: rules.md")
    assert len(usual) == 4 and {"rulebook.pdf", "booklet.pdf"} < usual
    assert endings("rulebook: {file: rules.md, forms: [zine]}") == usual | {"zine.pdf"}
    assert endings("rulebook: rules.md", "--form", "zine") == {"zine.pdf"}


@pytest.mark.parametrize("target", ["rulebook", "mpc"])
def test_nothing_to_export_is_an_error(write_game, run_pnp, target):
    result = run_pnp("export", write_game("tokens: {coin: {}}"), "--to", target)
    assert result.exit_code == 1 and "nothing-to-print" in result.stderr


def test_help_imports_no_pdf_library():
    code = (
        "import sys, pnp.cli.export; sys.exit(bool({'pikepdf', 'ezdxf', 'PIL'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_home_printers_settings_stay_at_home(write_game, run_pnp, tmp_path):
    deck = "title: War\ndecks: {d: {cards: [{name: Orc}], front: modern}}\n"

    def exported(name, settings, *flags):
        game = write_game(deck + settings, name=name)
        run_pnp("export", game, "--to=png", "--dpi=30", "-o", name + "-out", *flags)
        return next((tmp_path / f"{name}-out").glob("*orc*.png")).read_bytes()

    plain = exported("plain", "")
    assert exported("home", "print: {low_ink: true}") == plain
    assert exported("asked", "", "--low-ink") != plain
