import pytest

CARD = {"name": "Wren", "cost": 2, "text": "Gain {coin} now", "tags": ["bird", "small"]}


def printed(faces):
    """Each passage's words, with its field and line."""
    return [
        (text.strip(), origin.field, origin.line)
        for block in faces.blocks()
        for run in block.runs
        for text, origin in run.passages
    ]


def test_a_templates_own_words_are_not_blamed_on_a_field_that_they_resemble(write_game, run_pnp):
    game = "decks:\n  d: {cards: [{name: Wren, rank: 2}], front: c.html}"
    folder = write_game(game, {"c.html": '\n<p style="margin:5mm;color:#eee">2/60</p>'})
    output = run_pnp("check", folder).output
    assert "c.html:2: warning[low-contrast]" in output
    assert "rank" not in output


def test_words_and_fields_in_one_line_are_told_apart(draw, engine):
    template = {
        "html": "\n<p>Pay {{ card.cost }} for {{ card.name }}</p>",
        "yaml": 'boxes:\n- text: "Pay {{ card.cost }} for {{ card.name }}"',
    }
    assert printed(draw(engine, template[engine], [CARD])) == [
        ("Pay", None, 2),
        ("2", ("cost",), 2),
        ("for", None, 2),
        ("Wren", ("name",), 2),
    ]


@pytest.mark.parametrize(
    ("expression", "field"),
    [
        ("card.name | upper", ("name",)),
        ("card.name[:2]", ("name",)),
        ("card.name.lower()", ("name",)),
        ("card.get('name')", ("name",)),
        ("card.cost - 1", ("cost",)),
        ("'x' ~ card.cost", ("cost",)),
        ("'%02d' % card.cost", ("cost",)),
        ("card.tags[1]", ("tags", 1)),
        ("card.tags | join('/')", ("tags",)),
        ("card.text.split()[0]", ("text",)),
        ("'dear' if card.cost > 1 else card.name", None),
        ("deck.first.name", None),
    ],
)
def test_a_field_is_followed_through_an_expression_and_a_variable(draw, engine, expression, field):
    template = {
        "html": "{% set shown = EXPRESSION %}<p>{{ shown }}</p>",
        "yaml": 'let: {shown: "{{ EXPRESSION }}"}\nboxes: [{text: "{{ shown }}"}]',
    }[engine].replace("EXPRESSION", expression)
    assert [own for _, own, _ in printed(draw(engine, template, [CARD]))] == [field]


def test_macros_includes_and_wrapped_lines_keep_their_own_lines(draw):
    template = """{% macro stat(value) %}
    <b>Cost</b>
    {{ value }}{% endmacro %}
    <p style="width: 9mm; text-transform: uppercase">Straße
    next {{ card.name }}</p>
    <table><tr><td>{{ stat(card.cost) }}</td></tr></table>{% include "foot.html" %}"""
    faces = draw("html", template, [CARD], {"foot.html": "\n\n<p>Foot</p>"})
    assert printed(faces) == [
        ("STRASSE", None, 4),
        ("NEXT", None, 5),
        ("WREN", ("name",), 5),
        ("Cost", None, 2),
        ("2", ("cost",), 3),
        ("Foot", None, 3),
    ]
    origin = faces.blocks()[-1].origin
    assert (origin.file, origin.start, origin.end) == ("foot.html", 2, 13)


def test_icons_and_images_know_their_field_and_line(draw, engine):
    template = {
        "html": """<p>{{ card.text | rich }}</p>
            <img src="art/{{ card.name }}.png">
            {{ icon("sun") }}""",
        "yaml": """boxes: [{text: "{{ card.text }}", y: 5},
            {image: "art/{{ card.name }}.png"},
            {icon: sun}]""",
    }
    faces = draw(engine, template[engine], [CARD])
    pictures = faces.art[0].measurements.pictures
    assert [(p.kind, p.name, p.origin.field, p.origin.line) for p in pictures] == [
        ("icon", "coin", ("text",), 1),
        ("image", "art/Wren.png", ("name",), 2),
        ("icon", "sun", None, 3),
    ]
    (found,) = faces.found
    assert (found.code, found.field, found.subject) == ("missing-file", ("name",), "art/Wren.png")
    assert (found.span.file, found.drawn_at.line) == ("cards.yaml", 2)
    assert found.region


def test_a_missing_glyph_is_placed_where_each_was_typed(draw, engine):
    template = {
        "html": "<p>火 {{ card.text }}</p>",
        "yaml": 'boxes: [{text: "火 {{ card.text }}"}]',
    }
    faces = draw(engine, template[engine], [{"name": "火", "text": "水"}])
    assert {(d.subject, d.field, d.span.file) for d in faces.found} == {
        ("火", None, f"card.{engine}"),
        ("水", ("text",), "cards.yaml"),
    }


def test_moving_a_line_changes_the_origin_and_not_the_look(draw, engine):
    template = {"html": "<p>{{ card.name }}</p>", "yaml": 'boxes: [{text: "{{ card.name }}"}]'}
    first = draw(engine, template[engine], [CARD], name="a")
    moved = draw(engine, "\n\n" + template[engine], [CARD], name="b")
    assert first.art[0].appearance == moved.art[0].appearance
    assert (first.blocks()[0].origin.line, moved.blocks()[0].origin.line) == (1, 3)


def test_a_die_s_face_knows_its_field(write_game):
    from pnp.pipeline.run import Run

    run = Run(write_game("dice: {d: {faces: [1, 2, 3, 4, 5, 6], form: stickers}}"))
    blocks = [block for art in run.artworks.values() for block in art.measurements.blocks]
    assert {block.origin.field for block in blocks} == {("value",)}


def test_a_number_that_is_worked_out_keeps_its_field_and_prints_plainly(draw):
    sums = ("card.n / 2", "card.n / 3", "card.n * 0.1", "card.n / 2 ~ ''", "'%s' % (card.n / 2)")
    template = "".join(f"<p>{{{{ {one} }}}}</p>" for one in sums)
    said = [(text, field) for text, field, _ in printed(draw("html", template, [{"n": 3}]))]
    assert [text for text, _ in said] == ["1.5", "1", "0.3", "1.5", "1.5"]
    assert all(field for _, field in said[:3])
