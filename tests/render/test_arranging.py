"""Rows, columns, grids, rings, repeats, regular shapes and the low-ink edition."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.assets.colors import contrast
from pnp.geometry import figures
from pnp.geometry.plane import Rect, overlap, spill

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
CARD = [{"name": "One"}]
LOW_INK = "print: {low_ink: true}"


def frames(faces, card=0):
    return [tuple(round(n, 2) for n in Rect.around(block.frame)) for block in faces.blocks(card)]


def icons(faces, card=0):
    return [Rect.around(one.quad) for one in faces.art[card].measurements.pictures]


def held(arrange, boxes):
    return f"boxes: [{{x: 5, y: 5, width: 50, height: 20, {arrange}, boxes: [{boxes}]}}]"


def test_a_row_shares_its_room_and_closes_up_over_blanks_but_not_zeros(draw):
    boxes = '{text: a, width: 10}, {text: "{{ card.pips }}", fill: pink}, {text: c, share: 2}'
    cards = [{"name": "A", "pips": 0}, {"name": "B"}]
    faces = draw("yaml", held("arrange: row, gap: 2", boxes), cards)
    assert frames(faces) == [(5, 5, 10, 20), (17, 5, 12, 20), (31, 5, 24, 20)]
    assert frames(faces, 1) == [(5, 5, 10, 20), (17, 5, 38, 20)]
    assert faces.blocks()[1].origin.field == ("pips",)


def test_a_group_with_nothing_to_show_closes_up_with_its_plate(draw):
    boxes = "{boxes: [{fill: red}, {text: \"{{ card.get('n') }}\"}]}, {text: b}"
    faces = draw("yaml", held("arrange: column", boxes), CARD)
    assert frames(faces) == [(5, 5, 50, 20)]
    assert faces.image().getpixel((400, 80)) == WHITE


@pytest.mark.parametrize(
    ("pack", "lefts"),
    [("start", [5, 15]), ("center", [20, 30]), ("end", [35, 45]), ("spread", [5, 45])],
)
def test_boxes_with_sizes_are_packed_and_centred_across(draw, pack, lefts):
    boxes = '{for: "n in [1, 2]", text: a, width: 10, height: 6}'
    faces = draw("yaml", held(f"arrange: row, pack: {pack}", boxes), CARD)
    assert frames(faces) == [(left, 12, 10, 6) for left in lefts]


def test_a_crowded_row_shrinks_in_proportion_and_then_names_the_card(draw):
    boxes = "{for: n in range(card.pips), icon: coin, width: 10, height: 10}"
    faces = draw(
        "yaml", held("arrange: row", boxes), [{"name": "A", "pips": 8}, {"name": "B", "pips": 11}]
    )
    assert {(round(box.width, 2), round(box.height, 2)) for box in icons(faces)} == {(6.25, 6.25)}
    assert [(found.code, found.card) for found in faces.found] == [("no-room", "b")]


def test_a_grid_fills_in_reading_order_and_reports_too_many(draw):
    layout = held("arrange: grid, columns: 2, rows: 2", "{for: n in range(card.pips), text: a}")
    faces = draw("yaml", layout, [{"name": "A", "pips": 3}, {"name": "B", "pips": 5}])
    assert frames(faces) == [(5, 5, 25, 10), (30, 5, 25, 10), (5, 15, 25, 10)]
    assert [(found.code, found.card) for found in faces.found] == [("no-room", "b")]


def test_a_ring_starts_at_the_top_and_runs_clockwise(draw):
    faces = draw("yaml", held("arrange: ring", "{for: n in range(4), icon: coin, width: 4}"), CARD)
    wanted = [(30, 7), (38, 15), (30, 23), (22, 15)]
    assert [pytest.approx(box.center) for box in icons(faces)] == wanted


def test_an_icon_n_times_shrinks_wraps_and_is_reported_at_its_field(draw):
    layout = 'boxes: [{icon: heart, times: "{{ card.pips }}", x: 5, y: 5, width: 30, height: 6}]'
    faces = draw("yaml", layout, [{"name": f"N{n}", "pips": n} for n in ("", 0, 3, 6, 20, 40)])
    drawn = [icons(faces, card) for card in range(6)]
    assert [len(boxes) for boxes in drawn] == [0, 0, 3, 6, 20, 40]
    assert [round(boxes[0].width, 2) for boxes in drawn[2:5]] == [6, 5, 3]
    assert [(f.code, f.card, f.field) for f in faces.found] == [("no-room", "n40", ("pips",))]


@pytest.mark.parametrize("box", ["icon: heart, times: 1.5", "icon: heart, times: lots", "gap: 2"])
def test_keys_that_cannot_work_are_refused_at_their_line(draw, box):
    (found,) = draw("yaml", f"boxes:\n- {{{box}}}", CARD).found
    assert (found.severity, found.span.file, found.span.line) == ("error", "card.yaml", 2)


def test_a_star_is_filled_and_keeps_its_text_inside(draw):
    layout = "boxes: [{shape: star, x: 10, y: 10, width: 40, height: 40, fill: red, text: a b c d}]"
    faces = draw("yaml", layout, CARD)
    points = figures.star(5, Rect(10, 10, 40, 40)).points
    assert [faces.image().getpixel(at) for at in [(300, 150), (150, 150)]] == [RED, WHITE]
    assert all(spill(run.quad, points) < 0.3 for run in faces.blocks()[0].runs)


@given(st.integers(1, 5), st.integers(1, 5), st.booleans(), st.sampled_from([0, 1]))
def test_hexes_fit_their_room_and_stand_evenly(columns, rows, pointy, gap):
    room = Rect(3, 4, 90, 70)
    boxes = figures.hexes(columns, rows, room, gap, None, pointy)
    shapes = [figures.regular(6, box, 30 * pointy).points for box in boxes]
    assert all(spill(shape, room.points) < 0.02 for shape in shapes)
    assert all(overlap(shapes[0], other) < 0.02 for other in shapes[1:])
    for other in boxes[1:2]:
        assert math.dist(boxes[0].center, other.center) == pytest.approx(min(other[2:]) + gap)


HEXES = """
boxes:
  - for: hex in hex_grid(3, 2, size=10, table=values.map)
    at: "{{ hex }}"
    fill: "{{ hex.data.x }}"
    text: "{{ hex.label if hex.data.x }}"
"""


@pytest.mark.parametrize("ends", ["[10, 10], {'x': 40, 'y': 50}", "[40, 50], [10, 10]"])
def test_a_route_lays_its_spaces_between_two_places(draw, ends):
    route = f"route({ends}, spaces=2, gap=4, clear=5)"
    image = draw(
        "yaml", f'boxes: [{{for: "s in {route}", at: "{{{{ s }}}}", fill: red}}]', CARD
    ).image()
    along = [
        image.getpixel((100 + 6 * mm, 100 + 8 * mm)) == RED for mm in (4, 6, 22, 25, 28, 44, 46)
    ]
    assert along == [False, True, True, False, True, True, False]


@pytest.mark.parametrize(
    ("ends", "said"), [("[1, 1], [1, 1]", "no room"), ("'Rome', [1, 1]", "[x, y]")]
)
def test_a_route_that_cannot_be_drawn_says_why(draw, ends, said):
    (found,) = draw("yaml", f'boxes: [{{for: "s in route({ends})"}}]', CARD).found
    assert said in found.message


def test_a_table_fills_the_cells_that_it_names(draw):
    table = "values: {map: [{hex: a1, x: red}, {hex: 302, x: blue}]}"
    faces = draw("yaml", HEXES, CARD, settings=table)
    assert [block.text for block in faces.blocks()] == ["A1", "C2"]
    assert [faces.image().getpixel(at) for at in [(231, 400), (404, 500)]] == [RED, BLUE]


@pytest.mark.parametrize(("second", "said"), [("D1", 'no cell "D1"'), ("0101", "two rows")])
def test_no_row_of_a_table_is_lost(draw, second, said):
    table = f"values: {{map: [{{hex: A1, x: red}}, {{hex: '{second}', x: blue}}]}}"
    (found,) = draw("yaml", HEXES, CARD, settings=table).found
    assert said in found.message


def test_tracks_snake_in_either_engine(draw, engine):
    call = "s in track(1, 5, columns=3, within=[10, 10, 30, 20])"
    template = {
        "yaml": f'boxes: [{{for: "{call}", at: "{{{{ s }}}}", text: "{{{{ s.value }}}}"}}]',
        "html": "{% for " + call + ' %}<div style="{{ s.css }}">{{ s.value }}</div>{% endfor %}',
    }
    faces = draw(engine, template[engine], CARD)
    assert [box[:2] for box in frames(faces)] == [(10, 10), (20, 10), (30, 10), (30, 20), (20, 20)]


def test_new_functions_hide_none_of_the_users_names(draw):
    layout = """
let: {grid: mine}
boxes: [{text: "{{ grid }} {{ ring | default('none') }} {{ star is defined }}", inset: 5}]
"""
    assert draw("yaml", layout, CARD).blocks()[0].text == "mine none False"


def test_cards_are_numbered_among_those_that_print(draw):
    cards = [{"name": "A", "copies": 3}, {"name": "B", "copies": 0}, {"name": "C"}]
    faces = draw("yaml", 'boxes: [{text: "{{ face.number }}/{{ face.total }}", inset: 5}]', cards)
    assert faces.blocks(-1)[0].text == "2/2"


def test_low_ink_turns_fills_to_outlines_and_inks_dark(draw):
    layout = """
low_ink: outline
background: navy
boxes:
  - {x: 10, y: 10, width: 20, height: 10, fill: red, text: Name, color: white}
  - {x: 10, y: 30, width: 20, height: 10, fill: blue, low_ink: keep}
  - {x: 10, y: 50, width: 20, height: 10, fill: blue, low_ink: hide}
  - {x: 10, y: 70, width: 20, height: 10, fill: red, low_ink: only}
"""
    full, low = draw("yaml", layout, CARD), draw("yaml", layout, CARD, settings=LOW_INK, name="low")
    probes = [(0, 400), (280, 180), (200, 199), (200, 350), (200, 550), (200, 750)]
    navy = (0, 0, 128)
    assert [full.image().getpixel(at) for at in probes] == [navy, RED, RED, BLUE, BLUE, navy]
    assert [low.image().getpixel(at) for at in probes] == [WHITE, WHITE, RED, BLUE, WHITE, RED]
    assert contrast(low.blocks()[0].runs[0].color, (1, 1, 1)) > 10


def test_wash_and_pen_know_the_edition(draw):
    template = """<div style="padding: 9mm; background: {{ 'red' | wash }};
        color: {{ 'yellow' | pen }}">Name</div>"""
    full = draw("html", template, CARD)
    low = draw("html", template, CARD, settings=LOW_INK, name="low")
    assert [faces.image().getpixel((20, 20)) for faces in (full, low)] == [RED, WHITE]
    assert full.blocks()[0].runs[0].color == (1, 1, 0, 1)
    assert 4.4 < contrast(low.blocks()[0].runs[0].color, (1, 1, 1)) < 5


PANEL = """
boxes:
  - inset: 5
    arrange: column
    boxes:
      - {icon: coin}
      - height: auto
        arrange: column
        padding: 2
        gap: 1
        boxes:
          - {text: "{{ card.text }}", height: auto}
          - {text: Last words, height: auto}
"""


def test_auto_heights_hug_their_text_and_the_tallest_gives_way(draw):
    cards = [{"name": f"N{n}", "text": "Some words " * n} for n in (1, 10, 55)]
    faces = draw("yaml", PANEL, cards)
    short, longer, longest = (faces.blocks(card) for card in range(3))
    assert faces.codes == []
    assert [block.size for block in (*short, *longer, longest[1])] == [9] * 5
    assert longest[0].size < 9
    for card in range(3):
        (_, y, _, height), (_, last_y, _, last_height) = frames(faces, card)
        assert (y + height + 1, last_y + last_height) == pytest.approx((last_y, 81.9), abs=0.03)
        assert icons(faces, card)[0].bottom == pytest.approx(y - 2, abs=0.02)
    assert frames(faces)[0][3] < 3.5


def test_a_misspelt_function_is_given_its_name(draw):
    (found,) = draw("yaml", 'boxes: [{for: "c in hexgrid(3, 3)"}]', CARD).found
    assert (found.code, "hex_grid" in found.hint) == ("unknown-name", True)


def test_offset_and_grow_adjust_one_box_and_leave_its_neighbours(draw):
    boxes = "{text: a, width: 10, offset: [2, -1], grow: [10%, 3]}, {text: b}"
    faces = draw("yaml", held("arrange: row", boxes), CARD)
    assert frames(faces) == [(7, 4, 15, 23), (15, 5, 40, 20)]
