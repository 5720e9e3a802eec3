import json
import subprocess
import sys

import pytest

FINE = "decks: {d: {front: plain, cards: [{name: A}]}}"
BARE = {"bare.csv": "name\nOrc\n"}
TRANSLATED = {
    "d.csv": "name,name@ru,type,type@ru,text,text@ru\n"
    "Joker,Джокерджокер,Wild,Дикая,Draw,Draw\n"
    "King,Царь,Royal,火,Gain {nope},\n",
    "t.yaml": """
        boxes:
          - {text: "{{ card.name }}", x: 9, y: 9, width: 9, height: 4, size: 7}
          - {text: "{{ card.type }}", x: 9, y: 30, width: 40, height: 9}
          - {if: card.text is blank, fill: red}
    """,
}
TRANSLATED_GAME = """
    decks: {d: {cards: d.csv, front: t.yaml, fields: {type: {one_of: [Wild, Royal]}}}}
    checks: [{name: one wild, assert: decks.d.where(type="Wild").count == 1}]
"""


def found_in(result):
    return [d for d in json.loads(result.stdout)["diagnostics"] if d["severity"] != "note"]


def test_a_sound_game_prints_nothing_on_stdout(write_game, run_pnp):
    result = run_pnp("check", write_game(FINE), "--strict")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "No problems found.\n")


def test_warnings_fail_only_a_strict_run_and_notes_never(write_game, run_pnp):
    game = write_game(FINE.replace("}}", "}, e: {cards: [{name: B}], copies: 0}}"), BARE)
    assert run_pnp("check", game).exit_code == 0
    strict = run_pnp("check", game, "--strict")
    assert strict.exit_code == 1
    assert strict.stdout.startswith("game.yaml:1: warning[idle-deck]:")
    noted = run_pnp("check", game / "bare.csv", "--strict", "--data-only")
    assert (noted.exit_code, "note[columns-read]" in noted.stdout) == (0, True)


@pytest.mark.parametrize(
    ("game", "status", "code"), [("game", 1, "syntax"), ("no", 2, "missing-file")]
)
def test_json_is_whole_when_nothing_loads(write_game, run_pnp, game, status, code):
    write_game("decks: [")
    result = run_pnp("check", game, "--format", "json")
    assert (result.exit_code, [one["code"] for one in found_in(result)]) == (status, [code])


def test_every_language_is_checked_and_nothing_is_said_twice(write_game, run_pnp):
    result = run_pnp("check", write_game(TRANSLATED_GAME, TRANSLATED), "--format", "json")
    found = {one["code"]: one["message"] for one in found_in(result)}
    assert len(found_in(result)) == len(found) == 4
    assert found["text-overflow"].startswith("in ru, ")
    assert found["missing-glyph"].startswith("in ru, ")
    assert found["missing-translation"].endswith("into ru")
    assert found["unknown-icon"].startswith('"King"')


def test_rules_judge_the_original_under_lang(write_game, run_pnp):
    game = write_game(TRANSLATED_GAME, TRANSLATED)
    result = run_pnp("check", game, "--lang", "ru", "--data-only", "--format", "json")
    assert {one["code"] for one in found_in(result)} == {"missing-translation", "unknown-icon"}


def test_the_data_checks_import_no_renderer(write_game):
    game = write_game(FINE + "\nchecks: [{name: a, assert: \"odds('d6 > 3') == 1/2\"}]")
    command = [sys.executable, "-X", "importtime", "-m", "pnp", "check", game, "--data-only"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "jinja2" in imported
    assert imported.isdisjoint({"weasyprint", "reportlab", "pikepdf", "pypdfium2", "PIL"})
