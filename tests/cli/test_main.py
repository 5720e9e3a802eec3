import json
import re
import subprocess
import sys

import pytest

from pnp.cli.main import COMMANDS

HEAVY = ("weasyprint", "reportlab", "pikepdf", "pypdfium2")
GAME = """
decks: {main: {cards: [{name: "Ann\\e[2J", cost: "007", copies: 2}], front: %s}}
dice: {luck: {faces: [0, 0, 1, 2]}}
checks: [{name: even, assert: 'odds("luck == 0") == 1/2'}]
"""


def in_a_process(prelude, *words, cwd=None):
    script = f"import sys, atexit\n{prelude}\nfrom pnp.cli.main import main\nmain()"
    command = [sys.executable, "-c", script, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, check=False)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run_pnp, command):
    assert f" {command} [OPTIONS]" in run_pnp(command, "--help").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["biuld"], 'Did you mean "build"'),
        (["build"], "Missing argument"),
        (["build", "celtic-sage"], 'Did you mean "celtic-saga"'),
        (["build", "celtic-saga", "--paper", "leter"], 'Did you mean "letter"'),
        (["build", "celtic-saga", "--since", "none.json"], "does not exist"),
    ],
)
def test_a_wrong_call_exits_with_2(run_pnp, words, message):
    result = run_pnp(*words)
    assert result.exit_code == 2
    assert message in result.stderr


def test_list(run_pnp, write_game):
    game = write_game(GAME % "plain")
    (card,) = json.loads(run_pnp("list", game, "--format", "json").stdout)["cards"]
    assert (card["deck"], card["copies"], card["fields"]["cost"]) == ("main", 2, "007")
    assert "\x1b" not in run_pnp("list", game).stdout
    assert "Celtic Saga" in run_pnp("list").stdout


def test_icons_and_odds(run_pnp, write_game):
    assert "broadsword" in run_pnp("icons", "SWORD").stdout.split()
    assert 'Did you mean "dragon"' in run_pnp("icons", "dragonn").stderr
    assert run_pnp("odds", "3d6 + 2 >= 4d6").stdout == "115951/279936 (41.4%)\n"
    assert run_pnp("odds", "luck > 0", "--game", write_game(GAME % "plain")).stdout.startswith(
        "1/2"
    )
    assert run_pnp("odds", "3d").exit_code == 1


@pytest.mark.parametrize("words", [["--help"], ["list", "."], ["check", ".", "--data-only"]])
def test_light_commands_import_no_renderer(write_game, words):
    prelude = f"atexit.register(lambda: print('loaded', [m for m in {HEAVY} if m in sys.modules]))"
    result = in_a_process(prelude, *words, cwd=write_game(GAME % "classic"))
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "loaded []")


def test_a_build_with_nothing_changed_imports_no_reader(write_game):
    prelude = "atexit.register(lambda: print({'pydantic', 'yaml'} & {*sys.modules} or 'light'))"
    above = write_game("decks: {main: {cards: [{name: Ann}], front: plain}}").parent
    said = [in_a_process(prelude, "build", "game", cwd=above).stdout for _ in range(2)]
    assert [one.endswith("light\n") for one in said] == [False, True]


NO_PANGO = """
import cffi
def refuse(self, name, flags=0): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""


def test_without_pango_layouts_build_and_html_gets_the_install_line(write_game):
    settings = "decks: {main: {cards: [{name: Ann}], front: %s, back: back}}"
    assert in_a_process(NO_PANGO, "build", ".", cwd=write_game(settings % "plain")).returncode == 0
    result = in_a_process(NO_PANGO, "build", ".", cwd=write_game(settings % "classic"))
    assert (result.returncode, result.stdout) == (1, "")
    assert "game.yaml:1: error[renderer-missing]" in result.stderr
    assert re.search("pango|gstreamer-libs", result.stderr)
