"""A table's columns stay put, whatever its cells hold."""

import pytest

CARD = {"name": "A", "atk": "", "def": 2, "hp": 5, "chart": "|2|5"}
CARD |= {"stats": [{"atk": "", "def": 2, "hp": 5}]}
CELLS = "[{text: '{{ card.atk }}'}, {text: '{{ card.def }}'}, {text: '{{ card.hp }}'}]"
HEADINGS = "[{text: ATK}, {text: DEF}, {text: HP}]"


def lefts(faces):
    return {block.text: round(block.frame[0][0], 2) for block in faces.blocks()}


@pytest.mark.parametrize(
    "box",
    [
        "table: [[ATK, DEF, HP], ['{{ card.atk }}', '{{ card.def }}', '{{ card.hp }}']]",
        "table: '{{ card.stats }}'",
        "table: '{{ card.chart }}', heading: 'ATK, DEF, HP'",
        f"arrange: column, boxes: [{{arrange: row, boxes: {HEADINGS}}}, "
        f"{{arrange: row, boxes: {CELLS}}}]",
        f"arrange: grid, columns: 3, boxes: {HEADINGS[:-1]}, {CELLS[1:]}",
    ],
)
def test_a_blank_cell_keeps_its_column(draw, box):
    faces = draw("yaml", f"boxes: [{{inset: 5, height: 16, {box}}}]", [CARD])
    at = lefts(faces)
    assert at["ATK"] < at["DEF"] == at["2"] < at["HP"] == at["5"]
    assert not faces.found


def test_a_score_pad_has_even_rows_and_rules_between_its_cells(draw):
    pad = (
        "table: [], heading: [A, B], rows: 3, widths: [10, auto], stroke: black, stroke_width: 0.4"
    )
    image = draw("yaml", f"boxes: [{{{pad}, x: 10, y: 10, width: 40, height: 40}}]", [CARD]).image()
    dark = image.convert("L").point(lambda value: value < 128)
    assert [y for y in range(5, 60) if dark.getpixel((450, y * 10))] == [10, 20, 30, 40, 50]
    assert [x for x in range(5, 60) if dark.getpixel((x * 10, 450))] == [10, 20, 50]


def test_all_cells_shrink_alike_and_what_cannot_fit_is_an_error_at_its_field(draw):
    layout = "boxes: [{table: [[Cost, '{{ card.text }}']], inset: 5, height: 9, size: 12}]"
    faces = draw("yaml", layout, [{"name": "A", "text": "Draw two cards and discard one"}])
    (size,) = {block.size for block in faces.blocks()}
    assert size < 12
    assert not any(block.overflows for block in faces.blocks())
    faces = draw("yaml", layout, [{"name": "A", "text": "word " * 60}], name="long")
    assert [block.origin.field for block in faces.blocks() if block.overflows] == [("text",)]


def test_a_table_can_be_as_tall_as_its_rows(draw):
    table = "{table: '{{ range(card.hp) }}', height: auto}"
    layout = f"boxes: [{{inset: 5, arrange: column, boxes: [{table}, {{text: End, height: 5}}]}}]"
    faces = draw("yaml", layout, [{"name": "A", "hp": 2}, {"name": "B", "hp": 4}])
    two, four = (faces.blocks(n)[-1].frame[0][1] - 5 for n in (0, 1))
    assert four == pytest.approx(2 * two)


@pytest.mark.parametrize(
    ("keys", "code"), [("fields: [hp, deff]", "unknown-field"), ("widths: [50, 50]", "no-room")]
)
def test_a_slip_is_placed(draw, keys, code):
    (found,) = draw("yaml", f"boxes: [{{table: '{{{{ card.stats }}}}', {keys}}}]", [CARD]).found
    assert (found.code, str(found.span)) == (code, "card.yaml:1")
