"""`scale` in a layout."""

CARD = [{"name": "One"}]


def drawing(n):
    return f"""
boxes:
  - {{x: {4 * n}, y: {2 * n}, width: {20 * n}, height: 30%, radius: {n}, fill: red, boxes: [
      {{text: Word, size: {8 * n}, inset: {n}}},
      {{points: [[0, 0], [{5 * n}, 50%], [0, 100%]], stroke: blue, stroke_width: {n / 2},
        dash: [{n}, {n}]}},
      {{path: M0 0L{9 * n} {9 * n}H0Z, fill: green}}]}}
"""


def test_a_scaled_layout_prints_as_one_written_at_that_size(draw):
    scaled = draw("yaml", "scale: 2" + drawing(1), CARD, name="scaled")
    written = draw("yaml", drawing(2), CARD, name="written")
    assert scaled.blocks()[0].size == 16
    assert scaled.image().tobytes() == written.image().tobytes()


def test_scaled_type_stops_at_the_smallest_size_allowed(draw):
    faces = draw("yaml", "scale: 0.5" + drawing(1), CARD, settings="min_font_size: 7")
    assert faces.blocks()[0].size == 7


def test_a_scaled_box_can_still_be_as_tall_as_its_text(draw):
    layout = "{scale: 2, boxes: [{name: Rule, text: Word, inset: 2, size: 8, height: auto}]}"
    (block,) = draw("yaml", layout, CARD).blocks()
    assert (block.size, block.overflows) == (16, False)
