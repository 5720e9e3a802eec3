"""Boxes that cards share print, and are measured, as if each card had its own."""

import pytest

from pnp.model.artwork import Packed
from pnp.render.layout.canvas import BinaryCanvas
from pnp.render.layout.repeats import Seen

LAYOUT = """
scale: "{{ card.zoomed }}"
color: "{{ card.tone }}"
boxes:
  - {if: card.n % 5 == 0, fill: "#00ff0040", width: 3}
  - {icon: "{{ 'heart' if card.n % 3 }}", y: 60, width: 5, height: 5}
  - arrange: column
    height: 50
    boxes:
      - {text: "{{ card.name }}", height: "{{ 5 + card.n % 2 }}"}
      - {text: "Always {sword}", height: auto, fill: [red, blue], opacity: 0.5}
      - let: {kind: "{{ card.kind }}", low: 1}
        arrange: row
        clip: true
        boxes:
          - {for: "pip in range(card.pips)", text: "{{ pip + low }} {{ kind }}"}
          - {if: card.pips > 1, include: part.yaml, fill: ["#ff000080", blue]}
  - {for: "other in (deck | list)[:2]", y: 80, boxes: [{text: "{{ other.name }}"}]}
  - {text: Far too long for this, width: 3, height: 2, y: 70, font: Nowhere}
"""
PART = b'boxes: [{text: "{{ card.late }}", decoration: true}]'
CARDS = [
    {"name": f"Card {n}", "n": n, "kind": "ab"[n % 2], "pips": 1 + (n > 5), "late": f"L{n // 14}"}
    | {"tone": "red" if n % 7 else "navy", "zoomed": 0.9 if n % 4 else 1}
    for n in range(24)
]


def test_sharing_changes_nothing(draw):
    def drawn(name):
        faces = draw("yaml", LAYOUT, CARDS, {"part.yaml": PART}, name=name)
        measured = [
            (
                art.appearance,
                [list(one) if isinstance(one, Packed) else one for one in art.measurements],
            )
            for art in faces.art
        ]
        return faces.pdf(), measured, faces.codes

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Seen, "key", lambda *_: None)
        apart = drawn("apart")
    repeated, repeat = [], BinaryCanvas.repeat
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BinaryCanvas, "repeat", lambda *given: repeated.append(repeat(*given)))
        assert drawn("shared") == apart
    assert repeated


def test_a_name_with_vowel_signs_is_not_taken_for_a_constant(draw):
    layout = 'let: {नाम: "{{ card.name }}"}\nboxes: [{text: "{{ नाम }}"}]'
    faces = draw("yaml", layout, CARDS[:4])
    assert [faces.blocks(n)[0].text for n in range(4)] == [f"Card {n}" for n in range(4)]
