import pytest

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
    assert worker.call("startswith", "<function")
    with pytest.raises(WorkerFailed, match="AttributeError"):
        worker.call("nothing")
    worker.close()
    with pytest.raises(WorkerFailed, match="ended"):
        worker.call("upper")
