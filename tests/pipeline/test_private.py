"""A column that is private, or that does not print, is in nothing that pnp writes."""

import json

import pytest

CARDS = "name,text,Notes,status\nOrc,Hits hard.,nerf xyzzy,plugh\nElf,Shoots.,buff xyzzy,done\n"
GAME = """
    title: Secrets
    decks:
      main: {cards: cards.csv, front: modern, back: modern, private: [Notes, status]}
    checks:
      - name: one is done
        assert: decks.main.where(status="done").count == 1
"""


def test_checks_and_stats_see_it_and_the_print_does_not(write_game, run_pnp, read_pdf, tmp_path):
    game = write_game(GAME, {"cards.csv": CARDS})
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    printed = " ".join(read_pdf(tmp_path / "out/game-cards.pdf").pages)
    assert "Hits hard." in printed
    assert "xyzzy" not in printed
    assert "plugh" in run_pnp("stats", game, "--field=status").stdout
    listed = json.loads(run_pnp("list", game, "--format=json").stdout)
    assert listed["cards"][0]["fields"]["notes"] == "nerf xyzzy"


def test_the_flag_adds_to_the_setting(write_game, run_pnp, read_pdf, tmp_path):
    game = write_game(GAME, {"cards.csv": CARDS})
    assert run_pnp("build", game, "-o", "out", "--private", "text").exit_code == 0
    printed = " ".join(read_pdf(tmp_path / "out/game-cards.pdf").pages)
    assert ("Orc" in printed, "Hits" in printed, "xyzzy" in printed) == (True, False, False)


@pytest.mark.parametrize(
    ("settings", "message"),
    [("private: [Nots]", '`private` names "Nots"'), ("private: Notes", '"notes" is private')],
)
def test_a_misspelt_or_printed_private_column_is_an_error(settings, message, write_game, run_pnp):
    game = write_game(
        f"decks:\n  main: {{cards: cards.csv, front: f.yaml, {settings}}}",
        {"cards.csv": CARDS, "f.yaml": "boxes:\n  - text: '{{ card.name }} {{ card.notes }}'"},
    )
    done = run_pnp("build", game)
    assert (done.exit_code, message in done.stderr) == (1, True), done.output


@pytest.mark.parametrize("target", [None, "png", "sprites", "tts", "game-crafter", "press", "cut"])
def test_what_does_not_print_is_in_no_file(target, write_game, run_pnp, tmp_path):
    front = "boxes: [{text: '{{ card.name }} {{ card.role[0] }}', inset: 9, size: 20}]"
    cards = "name,role,Notes,aside\nOrc,traitor,xyzzy,plugh\nElf,loyalist,xyzzy,plugh\n"
    settings = "decks: {d: {cards: c.csv, front: f.yaml, private: Notes, fields: {aside: text}}}"
    game = write_game(settings, {"c.csv": cards, "f.yaml": front})
    command = ["export", "--to", target] if target else ["build"]
    assert run_pnp(*command, game, "-o", "out").exit_code == 0
    written = b"".join(p.read_bytes() for p in (tmp_path / "out").rglob("*") if p.is_file())
    assert [word for word in (b"traitor", b"xyzzy", b"plugh") if word in written] == []


def test_a_diff_of_two_games_still_tells_of_it(write_game, run_pnp):
    old, new = (
        write_game(GAME, {"cards.csv": CARDS.replace("nerf", w)}, w) for w in ("cut", "keep")
    )
    assert 'notes: "cut xyzzy" -> "keep xyzzy"' in run_pnp("diff", old, new).stdout


def test_the_proof_charts_only_what_prints(write_game, run_pnp, read_pdf):
    rows = "".join(f"C{n},{n % 2},{('traitor', 'loyalist')[n % 3 > 0]}\n" for n in range(9))
    front = "boxes: [{text: '{{ card.name }} {{ card.cost }}', inset: 9}]"
    files = {"c.csv": f"name,cost,role\n{rows}", "f.yaml": front}
    game = write_game("decks: {d: {cards: c.csv, front: f.yaml, fields: {role: text}}}", files)
    proof = " ".join(read_pdf(run_pnp("proof", game).stdout.strip()).pages)
    assert ("mean 0.44" in proof, "traitor" in proof) == (True, False)
