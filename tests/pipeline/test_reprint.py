import json
import os
import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from pnp.pipeline.changes import excuses
from pnp.pipeline.manifest import Entry, Manifest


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


class Designer:
    """Edits, builds, prints or only looks, and does just what pnp says."""

    NAMES = ("Orc", "Elf", "Imp", "Yak", "Owl")

    def __init__(self, seed, save, run_pnp, printed):
        self.dice, self.save, self.run_pnp, self.printed = (
            random.Random(seed),
            save,
            run_pnp,
            printed,
        )
        self.versions = [dict.fromkeys(self.NAMES[:3], (1, 2))]
        self.game = save(self.versions[0])
        self.box = printed(run_pnp("build", self.game))
        self.on_paper, self.has_recorded = ["1"], False

    def edit(self):
        dice = self.dice
        cards = dict(dice.choice(self.versions) if dice.random() < 0.4 else self.versions[-1])
        for name in dice.sample(self.NAMES, dice.randint(0, 2)):
            cards[name] = dice.randint(1, 3), dice.randint(1, 3)
            if dice.random() < 0.3 and len(cards) > 1:
                del cards[name]
        self.versions.append(cards)
        self.save(cards)

    def part(self):
        return [self.dice.choice(list(self.versions[-1]))] if self.dice.random() < 0.3 else []

    def take_out(self, name, count=99):
        held = [card for card in self.box.elements() if card.startswith(name)]
        self.box -= Counter(held[:count])

    def record(self, *, may_forget):
        listed = self.run_pnp("printed", self.game, "--list").stderr
        self.on_paper.append(re.findall(r"Number (\d+)", listed)[-1])
        if not (may_forget and self.dice.random() < 0.3):
            assert self.run_pnp("printed", self.game).exit_code == 0
            self.has_recorded = True

    def build(self):
        only = self.part()
        sheets = self.printed(self.run_pnp("build", self.game, *(f"--only={n}" for n in only)))
        if self.dice.random() < 0.4:
            for name in only or self.NAMES:
                self.take_out(name)
            self.box += sheets
            self.record(may_forget=not self.has_recorded)

    def reprint(self):
        only = self.part()
        command = ("reprint", self.game, *(f"--only={name}" for name in only))
        if "which-print" in (result := self.run_pnp(*command)).stderr:
            assert self.run_pnp("printed", self.game, *self.on_paper).exit_code == 0
            self.has_recorded, result = True, self.run_pnp(*command)
        sheets = self.printed(result)
        # With no record and nothing new, pnp points back to the last reprint.
        if self.dice.random() < 0.3 or ("not yet printed" in result.stderr):
            return
        for count, name in re.findall(r'Take out (\d) x "(\w+)"', result.stderr):
            self.take_out(name, int(count))
        for names in re.findall(r"take out every (.*) that the box", result.stderr):
            for name in re.findall(r"\w+", names):
                self.take_out(name)
        self.box += sheets + self.printed(result, "-unconfirmed.pdf")
        if result.stdout:
            self.record(may_forget=True)
        wanted = Counter({f"{name}={cost}": n for name, (cost, n) in self.versions[-1].items()})
        box, wanted = (
            Counter({card: n for card, n in cards.items() if card[:3] in (only or self.NAMES)})
            for cards in (self.box, wanted)
        )
        assert box == wanted


@pytest.mark.parametrize("seed", range(int(os.environ.get("PNP_BOXES", 6))))
def test_the_box_ends_right_or_pnp_asks(seed, save, run_pnp, printed):
    designer = Designer(seed, save, run_pnp, printed)
    for _ in range(12):
        designer.edit()
        designer.dice.choice([designer.build, designer.reprint, designer.reprint])()


def test_a_build_to_have_a_look_hides_no_change(save, run_pnp, printed):
    game = save({"Orc": (1, 1), "Elf": (1, 1)})
    run_pnp("build", game)
    save({"Orc": (2, 1), "Elf": (1, 1)})
    run_pnp("build", game)
    asked = run_pnp("reprint", game)
    assert (asked.exit_code, asked.stdout) == (1, "")
    assert "Orc changed (text Orc=1 to Orc=2)" in asked.stderr
    run_pnp("printed", game, "1")
    run_pnp("build", game, "--only=Elf")
    assert printed(run_pnp("reprint", game)) == {"Orc=2": 1}
    run_pnp("printed", game)
    assert "Nothing is new" in run_pnp("reprint", game).stderr


def test_a_new_total_alone_is_set_apart(write_game, run_pnp, printed):
    def save(*rows, fill="white"):
        text = "{{ card.name }}={{ card.n }} {{ face.number }}/{{ '%03d' % face.total }}"
        front = f'boxes: [{{text: "{text}", inset: 9, fill: {fill}}}]'
        files = {"c.csv": "\n".join(["name,n", *rows]), "f.yaml": front}
        return write_game("decks: {d: {cards: c.csv, front: f.yaml}}", files)

    run_pnp("build", save("Orc,1", "Elf,1"))
    run_pnp("printed", game := save("Orc,1", "Elf,2", "Imp,1"))
    result = run_pnp("reprint", game)
    assert printed(result) == {"Elf=2": 1, "Imp=1": 1}
    assert printed(result, "-new-total.pdf") == {"Orc=1": 1}
    assert "only the deck's total" in run_pnp("diff", "output/game/manifest.json", game).stdout
    restyled = run_pnp("reprint", save("Orc,1", "Elf,2", "Imp,1", fill="gold"))
    assert printed(restyled) == {"Orc=1": 1, "Elf=2": 1, "Imp=1": 1}


@pytest.mark.parametrize("command", [["build"], ["export", "--to=png", "--dpi=20"]])
def test_a_part_leaves_the_whole_games_files(command, save, run_pnp):
    command = [*command, save({"Orc": (1, 1), "Elf": (1, 1)}), "-o", "out"]
    alone = run_pnp(*command, "--only=Orc").stdout.split()
    assert {Path(file).parent for file in alone} == {Path("out")}
    whole = {file: Path(file).read_bytes() for file in run_pnp(*command).stdout.split()}
    part = run_pnp(*command, "--only=Orc").stdout.split()
    assert {Path(file).parent for file in part} == {Path("out/only-orc")}
    assert {file: Path(file).read_bytes() for file in whole} == whole


def test_a_damaged_history_stops_a_reprint_and_no_build(save, run_pnp):
    run_pnp("build", game := save({"Orc": (1, 1)}))
    Path("output/game/.pnp-history/index.json").write_text("{")
    assert run_pnp("build", game).exit_code == 0
    assert "error[bad-manifest]" in run_pnp("reprint", game).stderr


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


def test_a_reprint_has_the_flags_of_the_print(save, run_pnp, printed, read_pdf):
    game = save({"Orc": (1, 1), "Elf": (1, 1), "Imp": (1, 1)})
    run_pnp("build", game, "--size", "mini", "--paper", "a5")
    run_pnp("printed", game)
    run_pnp("build", game)
    save({"Orc": (2, 1), "Elf": (1, 1), "Imp": (1, 1)})
    result = run_pnp("reprint", game)
    assert printed(result) == {"Orc=2": 1}
    assert read_pdf(result.stdout.split()[0]).image(dpi=25.4).width in (148, 149)
    # A manifest alone does not know them.
    run_pnp("build", game, "--size", "mini", "-o", "small")
    result = run_pnp("reprint", game, "--since", "small/manifest.json")
    assert "the flags that you printed with" in result.stderr


def test_a_reprint_recorded_after_a_later_build_hides_no_change(save, run_pnp, printed):
    run_pnp("build", game := save({"Orc": (1, 1), "Imp": (1, 1)}))
    run_pnp("printed", game)
    run_pnp("reprint", save({"Orc": (2, 1), "Imp": (1, 1)}))
    run_pnp("build", save({"Orc": (2, 1), "Imp": (2, 1)}))
    run_pnp("printed", game)  # the designer means the reprint
    result = run_pnp("reprint", game)
    assert printed(result, "-unconfirmed.pdf") == {"Imp=2": 1}
    assert "Nothing is new" not in result.stderr
    run_pnp("printed", game)
    assert "Nothing is new" in run_pnp("reprint", game).stderr


def test_a_forgotten_language_is_asked_for(write_game, run_pnp):
    game = write_game("decks: {d: {front: plain, cards: [{name: Orc, name@fr: Orque}]}}")
    run_pnp("build", game)
    run_pnp("reprint", game, "--lang=fr")
    assert "Add `--lang fr`" in run_pnp("printed", game).stderr
    assert run_pnp("printed", game, "1").exit_code == 0


def test_a_new_card_is_named_and_a_cut_one_keeps_its_history(save, run_pnp):
    run_pnp("build", game := save({"Orc": (1, 1), "Imp": (1, 1)}))
    run_pnp("printed", game)
    result = run_pnp("reprint", save({"Orc": (1, 1), "Yak": (1, 2)}))
    assert 'Add 2 x "Yak" (d): new.' in result.stderr
    history = run_pnp("stats", game, "--card=imp").stdout
    assert ("Imp=1" in history, "Now: removed" in history) == (True, True)


@pytest.mark.parametrize(
    ("net", "copies", "excused"),
    [(90, 1, True), (89, 1, True), (91, 1, False), (80, 1, False), (90, 2, False)],
)
def test_a_box_that_still_fits_its_changed_cards_is_set_apart(net, copies, excused):
    def game(box, net, copies):
        card = Entry(id="orc", component="d", name="Orc", copies=copies, hash="a")
        lid = Entry(id="lid", component="box", name="Lid", copies=1, hash=box, net=(net, 50))
        return Manifest(format=1, pieces=[card, lid])

    found = excuses(game("old", 90, 2), game("new", net, copies), None)
    assert found == ({("box", "lid"): "same-box"} if excused else {})
