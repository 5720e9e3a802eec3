import json
from pathlib import Path


def test_one_cause_is_one_message_and_a_different_one_still_shows(run_pnp):
    rows = [f"N{n},{{nosuch}}" for n in range(300)]
    Path("c.csv").write_text("\n".join(["name,text", *rows, "Last,{another}"]))
    Path("game.yaml").write_text("decks: {d: {cards: c.csv}}")
    lines = run_pnp("check", ".", "--data-only").output.splitlines()
    assert len(lines) < 15 and lines[-1] == "2 errors."
    assert any('"another"' in line for line in lines)
    (also,) = [line for line in lines if line.startswith("  also in 299 more places: n1, n2,")]
    assert "at c.csv:3, 4, 5," in also
    listed = json.loads(run_pnp("check", ".", "--data-only", "--format", "json").stdout)
    assert len(listed["diagnostics"]) == 301


def test_a_box_that_is_too_small_for_many_cards_is_one_message(run_pnp):
    Path("f.yaml").write_text("boxes: [{text: '{{ card.name }}', inset: 9, width: 9, height: 3}]")
    Path("c.csv").write_text("name\nOrc\nGoblin of the Deep\nTroll of the Bridge\nWyrm of the Peak")
    said = run_pnp("check", "c.csv", "--front", "f.yaml").output
    assert said.count("[text-overflow]") == 1
    assert "also in 2 more places: troll-of-the-bridge, wyrm-of-the-peak" in said


def test_neither_many_subjects_nor_a_wide_table_floods_the_terminal(run_pnp):
    headings = ",".join(f"column {n}" for n in range(900))
    Path("c.csv").write_text(
        f"name,{headings}\nA," + ",".join(f"{{q{n % 14}}}" for n in range(900))
    )
    assert len(run_pnp("check", "c.csv", "--data-only").output) < 6000


def test_a_script_with_no_font_is_one_message_that_names_the_folder(run_pnp):
    Path("c.csv").write_text("name,text\n火,火の玉\n水,氷の矢", encoding="utf-8")
    said = run_pnp("check", "c.csv", "--front", "plain").output
    assert said.count("[missing-glyph]") == 1 and "also in 3 more places" in said
    assert f"The font goes in {Path.cwd() / 'fonts'}" in said
