import json
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest


@pytest.fixture
def save(write_game):
    """Each card is `name: (cost, copies)`."""

    def save(cards):
        rows = [f"{name},{name}={cost},{copies}" for name, (cost, copies) in cards.items()]
        settings = "decks: {d: {cards: c.csv, front: f.yaml}}"
        front = 'boxes: [{text: "{{ card.text }}", inset: 9}]'
        return write_game(
            settings, {"c.csv": "\n".join(["name,text,copies", *rows]), "f.yaml": front}
        )

    return save


@pytest.fixture
def printed(read_pdf):
    def printed(result, ending="-cards.pdf"):
        assert result.exit_code == 0, result.output
        pdfs = [file for file in result.stdout.splitlines() if file.endswith(ending)]
        return Counter(re.findall(r"\w+=\d", " ".join(p for f in pdfs for p in read_pdf(f).pages)))

    return printed


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_reprints_and_reverts_the_box_equals_the_game(save, run_pnp, printed, seed):
    dice, names = random.Random(seed), ["Orc", "Elf", "Imp", "Yak", "Owl"]
    history = [dict.fromkeys(names[:3], (1, 2))]
    game = save(history[0])
    box, reprinted = printed(run_pnp("build", game)), False
    for _ in range(14):
        cards = dict(dice.choice(history) if dice.random() < 0.4 else history[-1])
        for name in dice.sample(names, dice.randint(0, 2)):
            cards[name] = dice.randint(1, 3), dice.randint(1, 3)
            if dice.random() < 0.3 and len(cards) > 1:
                del cards[name]
        history.append(cards)
        save(cards)
        habit = dice.choice(["print", "print", "look", "discard", "part"])
        if habit == "look" and reprinted:
            run_pnp("build", game)
            continue
        only = [dice.choice(list(cards))] if habit == "part" else []
        result = run_pnp("reprint", game, *(f"--only={name}" for name in only))
        if habit == "discard" and result.stdout:
            shutil.rmtree(Path(result.stdout.splitlines()[0]).parent)
            continue
        reprinted |= bool(result.stdout)
        for count, name in re.findall(r'Take out (\d) x "(\w+)"', result.stderr):
            (old,) = (card for card in +box if card.startswith(name))
            box[old] -= int(count)
        box.update(printed(result))
        wanted = {f"{name}={cost}": copies for name, (cost, copies) in cards.items()}
        for name in only or names:
            assert [(c, n) for c, n in box.items() if n and c.startswith(name)] == [
                (c, n) for c, n in wanted.items() if c.startswith(name)
            ]


def test_a_reprint_of_nothing_touches_nothing(save, run_pnp, printed):
    game = save({"Orc": (1, 2)})
    assert printed(run_pnp("reprint", game)) == {"Orc=1": 2}
    before = {path: path.stat().st_mtime_ns for path in Path("output").rglob("*")}
    assert "Nothing is new" in run_pnp("reprint", game).stderr
    assert {path: path.stat().st_mtime_ns for path in Path("output").rglob("*")} == before


def test_the_old_form_warns_on_the_third_night(save, run_pnp, printed):
    again = ("build", save({"Orc": (1, 1)}), "--since", "output/game/manifest.json")
    run_pnp(*again[:2])
    save({"Orc": (2, 1)})
    assert "old-manifest" not in run_pnp(*again).stderr
    shutil.copytree("output", "copy")
    save({"Orc": (1, 1)})
    assert "warning[old-manifest]" in run_pnp(*again).stderr
    assert printed(run_pnp("reprint", again[1], "-o", "copy/game")) == {"Orc=1": 1}


def test_pnps_own_redrawing_is_not_the_designers_edit(save, run_pnp, printed):
    game = save({"Orc": (1, 1), "Elf": (1, 2), "Imp": (1, 1)})
    run_pnp("build", game)
    path = Path("output/game/manifest.json")
    earlier = json.loads(path.read_text())
    del earlier["drawn_by"]
    earlier["pieces"] = [piece | {"hash": piece["id"]} for piece in earlier["pieces"]]
    path.write_text(json.dumps(earlier))
    save({"Orc": (2, 1), "Elf": (1, 3), "Imp": (1, 1)})
    diff = run_pnp("diff", path, game).stdout
    assert "2 changed, 1 with the same data, which another version of pnp drew" in diff
    assert "Imp" not in diff
    result = run_pnp("reprint", game)
    assert printed(result) == {"Orc=2": 1, "Elf=1": 1}
    assert printed(result, "-redrawn.pdf") == {"Elf=1": 2, "Imp=1": 1}
    assert re.findall(r'Take out \d x "(\w+)"', result.stderr) == ["Orc"]
    assert "warning[redrawn]" in result.stderr


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "outline: [[0, 0], [40, 0], [40, 40], [0, 30]]",
            "outline: [[0, 0], [40, 0], [40, 40], [0, 20]]",
        ),
        ("holes: [{x: 9, y: 9, size: 3}]", "holes: [{x: 9, y: 9, size: 4}]"),
        ("folds: [[[0, 9], [9, 9]]]", "folds: [[[0, 8], [9, 8]]]"),
    ],
)
def test_a_piece_that_is_only_cut_or_folded_anew_is_reprinted(write_game, run_pnp, before, after):
    for command, cut in (("build", before), ("reprint", after)):
        settings = f"decks: {{d: {{cards: [{{name: Orc}}], front: f.yaml, {cut}}}}}"
        result = run_pnp(command, write_game(settings, {"f.yaml": "boxes: [{fill: gold}]"}))
    assert 'Take out 1 x "Orc" (d): replaced.' in result.output


def test_a_forgotten_flag_is_suspected_and_an_edit_is_not(save, run_pnp):
    game = save(dict.fromkeys(["Orc", "Elf", "Imp"], (1, 1)))
    run_pnp("build", game, "--size", "mini")
    assert "the flags that you printed with" in run_pnp("reprint", game).output
    save(dict.fromkeys(["Orc", "Elf", "Imp"], (2, 1)))
    assert "flags" not in run_pnp("reprint", game).output
