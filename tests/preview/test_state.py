from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from pnp.geometry.plane import Rect
from pnp.model.piece import Sheet
from pnp.pipeline.options import Options
from pnp.preview.feed import Feed
from pnp.preview.passes import Passes
from pnp.preview.rasters import Rasters
from pnp.preview.session import Lane
from pnp.preview.state import State
from pnp.preview.worker import Worker, WorkerFailed

GAME = "decks: {a: {cards: a.csv, front: card.yaml}}"
LAYOUT = "boxes: [{text: '{{ card.name }}', inset: 5}]"


def cards(names):
    return "name\n" + "\n".join(names)


def run_pass(state, folder, in_view=()):
    """The names in each step."""
    bench, steps = Passes(str(folder), Options(), lambda: None), []
    step = bench.load(0)
    state.loaded(step)
    names = {piece["key"]: piece["name"] for piece in step.pieces}
    while keys := state.next_pieces([k for k in names if names[k] in in_view], 8):
        state.drawn(bench.draw(keys))
        steps.append([names[key] for key in keys])
    return steps


def pieces(state):
    return [value for name, value in state.values().items() if name.startswith("piece:")]


def test_edited_cards_come_first_and_then_those_in_view(write_game):
    names, state = [f"C{n}" for n in range(20)], State()
    folder = write_game(GAME, {"a.csv": cards(names), "card.yaml": LAYOUT})
    assert run_pass(state, folder, ["C18", "C19"])[0] == ["C18", "C19"]
    (folder / "a.csv").write_text(cards([*names, "New"]))
    steps = run_pass(state, folder, ["C12"])
    assert steps[:2] == [["New"], ["C12"]]
    assert sum(map(len, steps)) == 21


@pytest.mark.parametrize(
    ("file", "text"), [("game.yaml", "decks: ["), ("a.csv", ""), ("card.yaml", "boxes: [")]
)
def test_a_broken_save_keeps_the_last_good_cards(write_game, file, text):
    folder, state = write_game(GAME, {"a.csv": cards(["Orc"]), "card.yaml": LAYOUT}), State()
    run_pass(state, folder)
    good, written = pieces(state), (folder / file).read_text()
    (folder / file).write_text(text)
    run_pass(state, folder)
    assert pieces(state) == [good[0] | {"held": True}]
    assert state.values()["blockers"][0]["severity"] == "error"
    (folder / file).write_text(written)
    run_pass(state, folder)
    assert (pieces(state), state.values()["blockers"]) == (good, [])


def whole_pass(state, folder, **options):
    """All that is published after a pass, as a session would make it."""
    passes = Passes(str(folder), Options(**options), lambda: None)
    state.begin()
    state.loaded(passes.load(1))
    while keys := state.next_pieces((), 8):
        state.drawn(passes.draw(keys))
    state.quickly_checked(passes.check_rules())
    if state.blocked:
        state.settle()
    else:
        state.rulebook_set(passes.rulebook())
        state.checked(passes.check_all())
    return state.values()


@pytest.mark.parametrize("fault", ["colour: red", "checks: [{name: no, assert: 1 > 2}]"])
def test_an_error_does_not_keep_what_was_renamed_or_removed(write_game, fault):
    tokens = "\ntokens: {t: {cards: a.csv, front: card.yaml}}"
    folder = write_game(GAME + tokens, {"a.csv": cards(["Orc"]), "card.yaml": LAYOUT})
    state = State()
    assert list(whole_pass(state, folder)["documents"]) == ["cards.pdf", "components.pdf"]
    (folder / "game.yaml").write_text(f"{GAME.replace('{a:', '{b:')}\n{fault}")
    values = whole_pass(state, folder)
    assert values["problems"][0]["severity"] == "error"
    assert [(piece["component"], piece["held"]) for piece in pieces(state)] == [("b", False)]
    assert (list(values["documents"]), values["outdated"]) == (["cards.pdf"], [])


def test_a_pass_that_fails_leaves_nothing_as_current(write_game):
    folder, state = write_game(GAME, {"a.csv": cards(["Orc"]), "card.yaml": LAYOUT}), State()
    whole_pass(state, folder)
    state.begin()
    assert state.values()["undrawn"] == state.values()["order"]
    state.settle()
    values = state.values()
    assert (pieces(state)[0]["held"], values["outdated"], values["files"]) == (
        True, ["cards.pdf"], []
    )  # fmt: skip


@pytest.mark.parametrize(
    ("front", "template"),
    [
        (
            "card.yaml",
            "boxes: [{text: '{{ card.text }}', x: 5, y: 5, width: 50, height: 20},"
            "{image: '{{ card.art }}', x: 10, y: 40, width: 30, height: 30}]",
        ),
        (
            "card.html",
            "<p style='margin: 5mm'>{{ card.text | rich }}</p><img src='{{ card.art }}' style="
            "'position: absolute; left: 10mm; top: 40mm; width: 30mm; height: 30mm'>",
        ),
    ],
    ids=["layout", "html"],
)
def test_what_is_missing_is_boxed_on_each_card_that_lacks_it(write_game, front, template):
    rows = "Orc,Pay a {gold} now,art/bb.svg\nElf,Pay a {gold} now,art/b.svg\nImp,A {zzz},art/b.svg"
    files = {"a.csv": f"name,text,art\n{rows}", front: template}
    files["art/b.svg"] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>"
    game = GAME.replace("card.yaml", front) + "\nicons: {gold: two-coinz}"
    values = whole_pass(State(), write_game(game, files))
    boxed = {
        problem["subject"]: [
            (values[f"piece:{place['piece']}"]["name"], Rect.around(place["region"]).width // 10)
            for place in problem["places"]
        ]
        for problem in values["problems"]
        if problem["severity"] == "error"
    }
    assert boxed == {
        "two-coinz": [("Orc", 0), ("Elf", 0)],
        "zzz": [("Imp", 0)],
        "art/bb.svg": [("Orc", 3)],
    }
    assert 'Did you mean "art/b.svg"?' in [problem["hint"] for problem in values["problems"]]


def test_what_covers_text_is_boxed_and_the_templates_words_are_searched(write_game):
    layout = """boxes:
      - {text: 'Hero {{ card.name }}', x: 5, y: 5, width: 50, height: 10}
      - {fill: red, x: 4, y: 4, width: 55, height: 20}"""
    state = State()
    folder = write_game(GAME, {"a.csv": cards(["Orc"]), "card.yaml": layout})
    (place,) = whole_pass(state, folder)["problems"][0]["places"]
    assert Rect.around(place["cover"]) == pytest.approx(Rect(4, 4, 55, 20), abs=0.1)
    assert pieces(state)[0]["printed"] == "Hero Orc"


def test_a_slip_in_a_card_file_is_not_buried_under_its_consequences(write_game):
    folder = write_game("decks: {a: {cards: z.yaml}}\nboxes: {box: {}}", {"z.yaml": "- name: ["})
    values = whole_pass(State(), folder)
    assert [found["code"] for found in values["problems"]] == ["syntax"]


def test_a_hint_keeps_the_folder(write_game):
    folder = write_game(GAME.replace("a.csv", "data/aa.csv"), {"data/a.csv": cards(["Orc"])})
    assert whole_pass(State(), folder)["blockers"][0]["hint"] == 'Did you mean "data/a.csv"?'


def test_downloads_name_their_language_paper_and_sides(write_game):
    game = GAME.replace("}}", ", back: card.yaml}}\n")
    game += "print: {paper: letter, duplex: manual, flip: short}"
    files = {"a.csv": "name,name@fr\nOrc,Orque", "card.yaml": LAYOUT}
    values = whole_pass(State(), write_game(game, files), lang="fr")
    assert values["game"]["slug"] == "game-fr"
    assert values["advice"] == {
        "cards.pdf": "Letter, by hand, turning on the short edge",
        "assembly.pdf": "How to print and make the game",
    }
    assert values["files"] == ["cards.pdf", "assembly.pdf"]


def test_many_tabs_leave_the_browser_connections_for_pictures():
    feed = Feed()
    cursor = feed.since("", 0)["cursor"]
    with ThreadPoolExecutor(7) as tabs:
        answers = as_completed([tabs.submit(feed.since, cursor, 60) for _ in range(7)])
        early = [next(answers).result() for _ in range(4)]
        feed.publish({"a": 1})
        assert early == [{"cursor": cursor, "values": {}, "rest": True}] * 4
        assert [answer.result()["values"] for answer in answers] == [{"a": 1}] * 3


def test_the_board_tells_only_what_is_new():
    board = Feed()
    board.publish({"a": 1, "b": 2})
    cursor = board.since("", 0)["cursor"]
    board.publish({"a": 1, "b": 3})
    assert board.since(cursor, 0)["values"] == {"b": 3}
    assert board.since("an earlier preview-2", 0)["values"] == {"a": 1, "b": 3}


def test_rasters_are_kept_within_their_limit():
    sheet = Sheet(10, 10, ())
    rasters = Rasters(limit=2 * len(Rasters().png("", sheet, 400)))
    first, second, _, _ = (rasters.png(key, sheet, 400) for key in "abac")
    assert rasters.png("a", sheet, 400) is first
    assert rasters.png("b", sheet, 400) is not second


def test_a_long_preview_replaces_its_workers():
    class Fake:
        alive = True

        def call(self, method):
            pass

        def close(self):
            self.alive = False

    lane, used = Lane(Fake), []
    for _ in range(100):
        used.append(lane.worker())
        lane.rest()
        if lane._warming:
            lane._warming.join()
    assert max(map(used.count, used)) <= 20
    assert not any(worker.alive for worker in used if worker is not used[-1])


def test_a_dead_worker_is_a_failure_and_not_a_hang():
    worker = Worker(str)  # which makes a string in the other process
    assert worker.call(str.startswith, "<function")
    with pytest.raises(WorkerFailed, match="TypeError"):
        worker.call(str.upper, 1)
    worker.close()
    with pytest.raises(WorkerFailed, match="ended"):
        worker.call(str.upper)
