import pytest

from pnp.editor.face_worker import FaceWorker, Wanted
from pnp.pipeline.options import Options

SHAPES = ["circle", "shield", "heart", "hexagon", "diamond", "square", "banner", "burst"]
BADGE = """  - {include: ready/badge.yaml, size: 15, x: %d, y: %d, width: 12, height: 14,
     let: {badge: {value: "{{ card.hp }}", label: Health, shape: %s}}}
"""
LAYOUT = """\
boxes:
  - {include: ready/pips.yaml, x: 5, y: 40, width: 23, height: 6,
     let: {pips: {value: "{{ card.hp }}", most: 5}}}
  - {include: ready/bar.yaml, size: 7.5, x: 5, y: 48, width: 38, height: 5.5,
     let: {bar: {value: "{{ card.hp }}", most: 4, label: Health}}}
  - {include: ready/table.yaml, size: 8, x: 5, y: 56, width: 26, height: 10,
     let: {table: {rows: [[Health, "{{ card.hp }}"], [Name, "{{ card.name }}"]]}}}
  - {include: ready/logo.yaml, size: 9, x: 5, y: 70, width: 32, height: 8, let: {logo: {}}}
""" + "".join(BADGE % (5 + n % 4 * 13, 5 + n // 4 * 16, one) for n, one in enumerate(SHAPES))
GAME = """\
title: War
decks:
  a:
    front: a.yaml
    back: none
    cards: [{name: A, hp: 3}, {name: B, hp: 0}, {name: C}, {name: D, hp: X}]
"""


@pytest.mark.parametrize(
    "settings", ["", "look: noir\n", "look: storybook\nprint: {low_ink: true}\nmin_font_size: 7\n"]
)
def test_each_part_shows_its_value_and_a_blank_hides_it(write_game, settings):
    faces = FaceWorker(write_game(GAME + settings, {"a.yaml": LAYOUT}) / "game.yaml", Options())
    three, zero, blank, word = (faces.print(Wanted("a", n, size=100)).print for n in range(4))
    assert three["problems"] + zero["problems"] + blank["problems"] + word["problems"] == []

    def drawn(face, part):
        return [box for box in face["boxes"] if box["layout"] == f"ready/{part}.yaml"]

    def bars(face):
        return [box["frame"][2] / box["room"][0] for box in drawn(face, "bar") if box["path"][5:]]

    assert (bars(three), bars(zero)) == ([1, pytest.approx(0.75)], [1])  # after the track
    assert sum(box["field"] == "hp" for box in drawn(three, "badge")) == len(SHAPES)
    assert sum(mark["kind"] == "icon" for mark in three["marks"]) == 5 + 1  # and the logo's
    assert [box["field"] for box in drawn(word, "pips") if box["holds"]] == ["hp"]
    assert all(mark["field"] != "hp" for mark in blank["marks"])
