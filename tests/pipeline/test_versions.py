"""`pnp diff`, `pnp build --since` and `--stamp`."""

import json
from pathlib import Path

import pytest

OLD = ["Orc,3,Hits hard.,2", "Épée,1,Żółć ♥,1", "Elf,2,Shoots.,3", "Imp,0,Flees.,1"]
NEW = ["Orc,4,Hits hard.,2", "Épée,1,Żółć ♥,1", "Elf,2,Shoots.,5", "Troll,6,Regrows.,1"]


@pytest.fixture
def game(write_game):
    def write(rows, name="game", version="0.1", more=""):
        settings = f'title: War\nversion: "{version}"\ndecks: {{army: {{cards: a.csv{more}}}}}'
        return write_game(settings, {"a.csv": "\n".join(["name,cost,text,copies", *rows])}, name)

    return write


def test_diff_lists_changes_field_by_field(game, run_pnp):
    result = run_pnp("diff", game(OLD, "old"), game(NEW, "new"))
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "~ Orc (army/orc): changed",
        '    cost: "3" -> "4"',
        "~ Elf (army/elf): changed",
        '    copies: "3" -> "5"',
        "+ Troll (army/troll): added, 1 copy",
        "- Imp (army/imp): removed, 1 copy",
        "1 added, 1 removed, 2 changed.",
    ]


def test_a_manifest_compares_like_its_game(game, run_pnp):
    old, new = game(OLD, "old"), game(NEW, "new")
    run_pnp("build", old, "-o", "out")
    kept = Path("out/manifest.json").rename("friday.json")
    games, mixed = (run_pnp("diff", one, new, "--format", "json").stdout for one in (old, kept))
    assert games == mixed
    assert json.loads(games)["changes"][0]["fields"] == [{"field": "cost", "old": "3", "new": "4"}]
    assert run_pnp("diff", kept, new, "-o", "pdf").exit_code == 2


@pytest.mark.parametrize("front", ["plain", "classic"])
def test_order_and_version_change_no_card(game, run_pnp, front):
    rows, more = [*OLD, "Orc,9,Its twin.,1"], f", front: {front}, back: back"
    old, new = game(rows, "old", "0.1", more), game(rows[::-1], "new", "0.2", more)
    assert run_pnp("diff", old, new, "--no-cache").stdout == "No card changed.\n"


def test_order_changes_no_colour(run_pnp):
    rows = [f"Card {n},Type {n % 5}" for n in range(7)]
    Path("a.csv").write_text("\n".join(["name,type", *rows]))
    Path("b.csv").write_text("\n".join(["name,type", *rows[::-1]]))
    assert run_pnp("diff", "a.csv", "b.csv").stdout == "No card changed.\n"


def test_card_files_of_different_names_compare(run_pnp):
    Path("v1.csv").write_text("name,cost\nOrc,3\nElf,2\n")
    Path("v2.csv").write_text("name,cost\nOrc,4\nElf,2\n")
    lines = run_pnp("diff", "v1.csv", "v2.csv", "-o", "out").stdout.splitlines()
    assert lines[:3] == ["~ Orc (v2/orc): changed", '    cost: "3" -> "4"', "1 changed."]


def test_the_pdf_shows_before_and_after(game, run_pnp, read_pdf):
    changed = [OLD[0].replace("hard", "softly"), *OLD[1:]]
    run_pnp("diff", game(OLD, "old"), game(changed, "new", "0.2"), "-o", "out")
    (page,) = read_pdf("out/new-diff.pdf").pages
    assert "1 changed from v0.1 to v0.2" in page
    assert page.count("Hits hard.") == page.count("Hits softly.") == 2  # on the card, and as data
    assert "Elf" not in page


def test_a_template_edit_is_a_change_of_look(game, run_pnp):
    result = run_pnp("diff", game(OLD[:1], "old"), game(OLD[:1], "new", more=", back: back"))
    assert "changed, looks different, with the same data" in result.stdout


def test_lost_cards_do_not_pass_for_removed_ones(game, run_pnp):
    result = run_pnp("diff", game(OLD, "old"), game(["Orc,3,Hits.,two"], "new"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "error[bad-quantity]" in result.stderr


ENTRY = '{"id": "orc", "component": "army", "name": "Orc", "copies": 1, "hash": "", "fields": %s}'
DEEP = '{"format": 1, "pieces": [%s]}' % (ENTRY % ('{"a":' * 400 + "1" + "}" * 400))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 2, "pieces": []}', DEEP])
def test_a_bad_manifest_is_named(game, run_pnp, text):
    Path("manifest.json").write_text(text)
    result = run_pnp("diff", "manifest.json", game(OLD))
    assert result.exit_code == 1
    assert result.stderr.startswith("manifest.json: error[")


def test_since_prints_only_what_the_box_lacks(game, run_pnp, read_pdf):
    run_pnp("build", game(OLD), "-o", "out")
    before = Path("out/manifest.json").read_bytes()
    result = run_pnp("build", game(NEW, version="0.2"), "-o", "out", "--since", "out/manifest.json")
    (page,) = read_pdf("out/game-cards.pdf").pages
    assert [page.count(name) for name in ("Orc", "Elf", "Troll", "Épée")] == [2, 2, 1, 0]
    assert 'Take out 2 x "Orc" (army): replaced.' in result.stderr
    assert 'Take out 1 x "Imp" (army): removed.' in result.stderr
    assert Path("out/manifest.json").read_bytes() == before

    fewer = game([*NEW[:2], "Elf,2,Shoots.,4", NEW[3]], version="0.2")
    result = run_pnp("build", fewer, "-o", "out", "--since", "out/manifest.new.json")
    assert 'Take out 1 x "Elf" (army): fewer copies.' in result.stderr
    assert "Nothing is new" in result.stderr
    assert read_pdf("out/game-cards.pdf").pages == [page]


def test_a_kept_manifest_is_never_overwritten_while_compared(game, run_pnp):
    run_pnp("build", game(OLD), "-o", "out")
    run_pnp("build", game(OLD, version="0.2"), "-o", "out")
    kept = Path("out/manifest-0.1.json")
    before = kept.read_bytes()
    run_pnp("build", game(NEW), "-o", "out", "--since", kept)
    run_pnp("build", game(NEW, version="0.3"), "-o", "out", "--since", kept)
    assert kept.read_bytes() == before


def test_the_stamp_is_printed_but_changes_no_card(game, run_pnp, read_pdf):
    run_pnp("build", game(OLD), "-o", "first", "--stamp")
    assert "imp · v0.1" in read_pdf("first/game-cards.pdf").pages[0]
    later = game(OLD, version="0.2")
    result = run_pnp("build", later, "-o", "second", "--stamp", "--since", "first/manifest.json")
    assert "Nothing is new" in result.stderr
