import pytest

from pnp.geometry.plane import Rect, spill

CARDS = [{"name": "One", "cost": 1, "tone": "red"}, {"name": "Two", "cost": 0, "tone": "blue"}]
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def test_colours_conditions_and_bleed_follow_the_card(draw):
    layout = """
boxes:
  - {height: 10, bleed: true, fill: "{{ card.tone }}"}
  - {if: card.cost > 0, shape: ellipse, right: 0, bottom: 0, width: 20, height: 20, fill: red}
  - {fill: "{{ 'green' if card.cost > 5 }}"}
"""
    faces = draw("yaml", layout, CARDS)
    one, two = faces.image(0, bleed=3), faces.image(1, bleed=3)
    assert [image.getpixel((1, 1)) for image in (one, two)] == [RED, BLUE]
    assert [image.getpixel((565, 819)) for image in (one, two)] == [RED, WHITE]
    assert one.getpixel((660, 914)) == one.getpixel((300, 135)) == WHITE


def test_loops_includes_and_inherited_styles(draw, read_pdf):
    layout = """
size: 12
boxes:
  - for: number, word in [[1, "a"], [2, "b"]]
    let: {label: "{{ number }}{{ word }}"}
    y: "{{ 10 * loop.index }}"
    color: blue
    include: row.yaml
"""
    files = {"row.yaml": 'boxes: [{text: "{{ label }} {{ card.name }}", x: 50%}]'}
    faces = draw("yaml", layout, CARDS[:1], files)
    assert read_pdf(faces.pdf()).pages == ["1a One 2b One"]
    assert [block.frame[0] for block in faces.blocks()] == [(31.75, 10), (31.75, 20)]
    assert {(run.size, run.color) for b in faces.blocks() for run in b.runs} == {(12, (0, 0, 1, 1))}


def test_rotation_is_clockwise_about_a_point(draw):
    layout = "boxes: [{x: 30, y: 30, width: 20, height: 4, rotate: 90, about: [30, 30], fill: red}]"
    image = draw("yaml", layout, CARDS[:1]).image()
    assert (image.getpixel((280, 480)), image.getpixel((480, 320))) == (RED, WHITE)


def test_paths_gradients_and_opacity(draw):
    layout = """
boxes:
  - {path: M0 0H2L0 2Z, view: [2, 2], width: 20, height: 20, fill: blue}
  - {y: 30, height: 10, fill: [red, blue], gradient: right}
  - {y: 50, height: 10, fill: black, opacity: 0.5}
  - {y: 70, height: 10, fill: black}
"""
    image = draw("yaml", layout, CARDS[:1]).image()
    points = [(50, 50), (150, 150), (1, 350), (633, 350), (9, 550), (9, 750)]
    wanted = [BLUE, WHITE, RED, BLUE, (128, 128, 128), (0, 0, 0)]
    assert [pytest.approx(image.getpixel(point), abs=3) for point in points] == wanted


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_text_flows_inside_a_polygon(draw, valign):
    layout = f"""boxes: [{{text: "{"a few words " * 6}", points: [[30, 5], [60, 60], [0, 60]],
        align: center, valign: {valign}, size: 12}}]"""
    (block,) = draw("yaml", layout, CARDS[:1]).blocks()
    assert not block.overflows
    assert all(spill(run.quad, block.frame) < 0.05 for run in block.runs)


def test_a_figure_is_centred_in_its_circle(draw):
    layout = (
        "boxes: [{text: 8, shape: ellipse, width: 10, height: 10, align: center, valign: middle}]"
    )
    (run,) = draw("yaml", layout, CARDS[:1]).blocks()[0].runs
    assert Rect.around(run.quad).center == pytest.approx((5, 5), abs=0.1)


def test_text_that_a_clip_cuts_overflows(draw):
    layout = "boxes: [{width: 5, clip: true, boxes: [{text: Several words, width: 50}]}]"
    assert draw("yaml", layout, CARDS[:1]).blocks()[0].overflows


@pytest.mark.parametrize(
    ("box", "code", "words"),
    [
        ("{colour: red}", "unknown-key", '"color"'),
        ("{fill: reed}", "invalid-value", "not a colour"),
        ("{align: centre}", "invalid-value", '"center"'),
        ("{text: a, icon: sun}", "invalid-value", "text and icon"),
        ("{x: wide}", "invalid-value", "not a length"),
        ("{shape: polygon}", "missing-key", "points"),
        ("{path: M 0}", "invalid-value", "path"),
        ('{text: "{{ card.nmae }}"}', "unknown-field", '"name"'),
        ("{if: crad.cost}", "unknown-name", '"card"'),
        ("{for: card.cost}", "invalid-value", "not a loop"),
        ("{include: card.yaml}", "limit-exceeded", "nested"),
        ("{for: n in range(9999)}", "limit-exceeded", "boxes"),
        ('{width: "{{ 1 / card.cost }}"}', "expression-error", '"Two"'),
    ],
)
def test_a_fault_is_reported_once_at_its_line(draw, box, code, words):
    (found,) = draw("yaml", f"boxes:\n  - {{fill: red}}\n  - {box}\n", CARDS).found
    assert found.code == code
    assert words in found.message + found.hint
    assert str(found.span) == "card.yaml:3" or code == "limit-exceeded"


def test_a_dash_of_no_length_is_a_round_dot(draw):
    line = "{shape: line, points: [[10, 10], [50, 10]], stroke: red, stroke_width: 2, dash: [0, 5]}"
    image = draw("yaml", f"boxes: [{line}]", [{"name": "One"}]).image()
    assert image.getpixel((150, 100)) == (255, 0, 0)
    assert image.getpixel((175, 100)) == image.getpixel((159, 109)) == (255, 255, 255)


def test_the_stars_round_a_blank_value_go_with_it(draw):
    layout = 'boxes: [{text: "Hit *{{ card.note }}* **{{ card.cost }}**", inset: 5}]'
    faces = draw("yaml", layout, [{"note": "hard", "cost": 0}, {"note": "", "cost": ""}])
    assert [faces.blocks(n)[0].text.strip() for n in (0, 1)] == ["Hit hard 0", "Hit"]
    misspelt = draw("yaml", layout, [{"cost": 1}], name="other")
    assert misspelt.codes == ["unknown-field"]


def test_a_bar_of_no_width_leaves_no_line(draw):
    image = draw("yaml", "boxes: [{x: 9, width: 0, fill: red}]", CARDS).image()
    assert [color for _, color in image.getcolors()] == [WHITE]
