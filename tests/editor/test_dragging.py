import random

import pytest
import yaml

from pnp import resources
from pnp.diagnostics import Problem
from pnp.editing.trees import tree_text
from pnp.editor.dragging import Drag, dragged
from pnp.editor.face_worker import FaceWorker, Wanted
from pnp.pipeline.options import Options


@pytest.mark.parametrize(
    ("box", "drag", "changes"),
    [
        ({"x": "4", "width": "10"}, {"move": (1.5, 0)}, {"x": "5.5"}),
        ({"right": "4", "width": "10"}, {"grow": (1, 0)}, {"right": "3", "width": "11"}),
        ({"inset": "4"}, {"move": (0, 1)}, {"y": "5", "bottom": "3"}),
        ({"x": "10%", "width": "1in"}, {"move": (5, 0), "room": (50, 80)}, {"x": "20%"}),
        ({"width": "1 in"}, {"grow": (12.7, 0)}, {"width": "1.5 in"}),
        ({"x": "{{ a }}", "height": "9"}, {"move": (1, 2)}, {"y": "2", "offset": ["1", "0"]}),
        ({"height": "auto"}, {"grow": (0, 2)}, {"grow": ["0", "2"]}),
        ({"at": "{{ a }}", "offset": ["1", "0"]}, {"move": (-1, 0)}, {"offset": None}),
        ({"rotate": "170"}, {"turn": 20}, {"rotate": "-170"}),
        ({"rotate": "45°"}, {"turn": 5}, {"rotate": "50"}),
    ],
)
def test_a_drag_changes_the_keys_that_the_box_has(box, drag, changes):
    assert dragged(box, {}, Drag(**drag)) == changes


@pytest.mark.parametrize("box", [{"rotate": "{{ a }}"}, {"at": "{{ a }}", "offset": "{{ b }}"}])
def test_an_expression_that_would_have_to_go_stops_the_drag(box):
    with pytest.raises(Problem, match="is an expression"):
        dragged(box, {}, Drag(move=(1, 0), turn=5))


def test_a_looks_figure_can_be_dragged():
    text = (resources.TEMPLATES / "parts/figure.yaml").read_text("utf-8")
    for box in yaml.load(text, yaml.BaseLoader)["boxes"]:
        assert dragged(box, {}, Drag(move=(2, 0), room=(50, 40)))


def test_however_a_box_is_placed_it_lands_where_it_was_dragged(write_game):
    chance = random.Random(18)
    values = ["6", "0.3in", "15%", '"{{ 3 + 4 }}"', '"{{ 5 if card.name == 0 }}"']

    def box():
        keys = chance.sample(["x", "y", "width", "height", "right", "bottom"], chance.randint(0, 4))
        own = [f"{key}: {chance.choice(values)}" for key in keys]
        own += chance.choice([[], ["inset: 2"], ["rotate: 30"], ["offset: [1, 2%]"]])
        return f"{{{', '.join(['fill: red', *own])}}}"

    parents = ["inset: 3", "arrange: row", "scale: 0.5", 'at: "{{ face.room }}"'] * 6
    text = "boxes:\n" + "".join(f"  - {{{one}, boxes: [{box()}]}}\n" for one in parents)
    folder = write_game("decks: {a: {cards: [{name: A}], front: a.yaml}}", {"a.yaml": text})
    faces = FaceWorker(folder / "game.yaml", Options())

    def placed():
        boxes = faces.print(Wanted("a", size=100)).print["boxes"]
        return [one for one in boxes if len(one["path"]) == 4]

    before, change = placed(), (1, -2, 3, 1.5)
    tree = tree_text("a.yaml", text)
    for one in before:
        move, grow, room = (
            [mm / one["scale"] for mm in pair] for pair in (change[:2], change[2:], one["room"])
        )
        path, drag = one["path"], Drag(move=move, grow=grow, room=room)
        for name, value in dragged(tree.get(path), tree.get(path[:-2]), drag).items():
            tree = (
                tree.delete((*path, name))
                if value in (None, "")
                else tree.set((*path, name), value)
            )
    after = tree.text
    (folder / "a.yaml").write_text(after, "utf-8")
    assert (len(before), after.count("{{")) == (len(parents), text.count("{{"))
    for old, new in zip(before, placed(), strict=True):
        wanted = [mm + more for mm, more in zip(old["frame"], change, strict=True)]
        assert new["frame"] == pytest.approx(wanted, abs=0.03), after.splitlines()[
            old["path"][1] + 1
        ]


def test_what_a_look_loses_by_a_drag_is_a_share_and_leaves_a_box_on_every_card(write_game):
    drag = Drag(move=(0, 10), grow=(0, -20), room=(50, 40))
    changes = dragged({}, {"arrange": "column"}, drag)
    assert changes == {"offset": ["0", "25%"], "grow": ["0", "-50%"]}
    text = "boxes: [{text: A, height: 8, grow: [0, -30]}, {fill: red, y: 50, bottom: 50}]"
    folder = write_game("decks: {a: {cards: [{name: A}], front: a.yaml}}", {"a.yaml": text})
    face = FaceWorker(folder / "game.yaml", Options()).print(Wanted("a", size=100)).print
    assert [box["frame"][3] > 0 for box in face["boxes"] if box["path"]] == [True, True]
    assert "no-room" in {problem["code"] for problem in face["problems"]}
