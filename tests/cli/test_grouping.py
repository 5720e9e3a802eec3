import json
from pathlib import Path


def test_like_messages_are_counted_and_a_different_one_still_shows(run_pnp):
    rows = [f"N{n},{{nosuch}}" for n in range(300)]
    Path("c.csv").write_text("\n".join(["name,text", *rows, "Last,{another}"]))
    Path("game.yaml").write_text("decks: {d: {cards: c.csv}}")
    lines = run_pnp("check", ".", "--data-only").output.splitlines()
    assert len(lines) < 25 and lines[-1] == "301 errors."
    assert any('"another"' in line for line in lines)
    assert lines[-3].startswith("… and 296 more error[unknown-icon], at c.csv:6, 7, 8,")
    listed = json.loads(run_pnp("check", ".", "--data-only", "--format", "json").stdout)
    assert len(listed["diagnostics"]) == 301


def test_neither_many_subjects_nor_a_wide_table_floods_the_terminal(run_pnp):
    headings = ",".join(f"column {n}" for n in range(900))
    Path("c.csv").write_text(
        f"name,{headings}\nA," + ",".join(f"{{q{n % 14}}}" for n in range(900))
    )
    assert len(run_pnp("check", "c.csv", "--data-only").output) < 6000
