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
