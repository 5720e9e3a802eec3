"""A stranger's game runs nothing, writes nowhere else, and ends."""

import subprocess
import sys

import pytest

from pnp import limits

TRAP = "open({!r}, 'w')"
SPAWNING = """
from pnp.storage import workers
if __name__ == "__main__":
    workers.start_method = lambda: "spawn"
    print(list(workers.Runner(2).map("", abs, [-1, -2, -3])))
"""


@pytest.fixture
def trapped(write_game, tmp_path):
    """A game with modules that would leave a file behind if they were imported."""
    names = ("multiprocessing", "click", "dataclasses", "__future__", "pathlib", "yaml", "signal")
    traps = {f"{name}.py": TRAP.format(str(tmp_path / "ran")) for name in names}
    yield write_game("decks: {d: {cards: [{name: Orc}], front: plain}}", traps)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("flags", [[], ["-E"]])
def test_a_spawned_worker_imports_nothing_from_the_current_folder(trapped, tmp_path, flags):
    (tmp_path / "host.py").write_text(SPAWNING)
    command = [sys.executable, *flags, tmp_path / "host.py"]
    done = subprocess.run(command, cwd=trapped, capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("[1, 2, 3]\n", "")


def test_nor_does_python_dash_m(trapped):
    command = [sys.executable, "-m", "pnp", "list", "."]
    done = subprocess.run(command, cwd=trapped, capture_output=True, text=True, check=False)
    assert "Orc" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("output", ["build"]),
        ("output", ["proof"]),
        ("output/game", ["build"]),
        ("output/game/png", ["export", "--to=png"]),
        ("output/game/reprints", ["reprint"]),
    ],
)
def test_no_link_leads_a_write_elsewhere(link, command, write_game, run_pnp, symlink, tmp_path):
    game = write_game("decks: {d: {cards: [{name: Orc}], front: plain}}")
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / link).parent.mkdir(parents=True, exist_ok=True)
    symlink(tmp_path / link, tmp_path / "elsewhere")
    done = run_pnp(*command, game)
    assert (done.exit_code, "is a link" in done.stderr) == (1, True)
    assert not list((tmp_path / "elsewhere").iterdir())
    assert run_pnp(*command, game, "-o", "chosen").exit_code == 0


LOOPS = "{% for a in deck %}" * 4 + "{% endfor %}" * 4
WHERE = """deck.where("deck.where('deck.where(\\\\'true\\\\')')").count"""
DOUBLING = {f"{n}.html": f'{{% include "{n + 1}.html" %}}' * 2 for n in range(30)} | {"30.html": ""}


@pytest.mark.parametrize(
    ("front", "files", "place"),
    [
        ("f.yaml", {"f.yaml": f'boxes:\n  - text: "{LOOPS}"'}, "f.yaml:2"),
        ("f.html", {"f.html": f"<p>\n{LOOPS}"}, "f.html:2"),
        ("f.html", {"f.html": f"<p>\n{{{{ {WHERE} }}}}"}, "f.html:2"),
        ("0.html", DOUBLING, ".html:1"),
    ],
)
def test_an_endless_template_is_stopped_once(front, files, place, write_game, run_pnp, monkeypatch):
    monkeypatch.setattr(limits, "LOOP_STEPS", 2000)
    game = write_game(f"decks: {{d: {{generate: {{n: 1..100}}, front: {front}}}}}", files)
    said = run_pnp("check", game).output
    assert f"{place}: error[limit-exceeded]" in said
    assert "1 error" in said


def test_few_slow_steps_are_stopped_too(write_game, run_pnp, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.01)
    slow = "{% for a in range(90000) %}{{ ('ab ' * 30000) | wordcount and '' }}{% endfor %}"
    game = write_game("decks: {d: {cards: [{name: A}], front: f.html}}", {"f.html": slow})
    assert "this takes more than 0.01 seconds" in run_pnp("check", game).output
