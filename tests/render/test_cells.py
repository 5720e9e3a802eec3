"""What a cell's blanks, line breaks and translations do to the print."""

import pytest

from pnp.pipeline.checking import check_all
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

RED = (255, 0, 0)


def words(artwork):
    return {
        run.text.strip(): run.quad for block in artwork.measurements.blocks for run in block.runs
    }


@pytest.mark.parametrize(
    "width", ["{{ card.hp * 5 }}", "{{ card.hp * 9 }}%", "{{ min(card.hp, 9) }}"]
)
def test_a_blank_draws_no_bar(draw, width):
    layout = f'boxes: [{{y: 30, height: 5, width: "{width}", fill: red}}]'
    faces = draw("yaml", layout, [{"name": "A", "hp": 5}, {"name": "B", "hp": ""}])
    assert [faces.image(n).getpixel((20, 320))[:3] == RED for n in (0, 1)] == [True, False]


def test_a_blank_length_never_hides_words(draw):
    faces = draw("yaml", 'boxes: [{text: Hi, width: "{{ card.hp }}"}]', [{"name": "B", "hp": ""}])
    assert [(one.code, one.field) for one in faces.found] == [("expression-error", ("hp",))]


def test_a_word_in_a_sum_is_reported_at_its_cell(draw, engine):
    text = {"yaml": 'boxes: [{text: "{{ card.a * 2 }}"}]', "html": "{{ card.a * 2 }}"}[engine]
    (found,) = draw(engine, text, [{"name": "A", "a": 1}, {"name": "B", "a": "X"}]).found
    assert (str(found.span), found.card, found.field) == ("cards.yaml:2", "b", ("a",))


def test_line_breaks_survive_in_html_but_not_in_its_tags(draw):
    html = """{% macro p(x) %}<p title="{{ x }}">{{ x }}</p>{% endmacro %}
        <div style="padding:5mm">{{ p(card.text) }}</div>"""
    faces = draw("html", html, [{"name": "A", "text": "One <b>\nTwo"}])
    printed = words(faces.art[0])
    assert list(printed) == ["One <b>", "Two"]
    assert printed["One <b>"][0][1] < printed["Two"][0][1]


def test_a_card_called_no_prints_in_a_look(write_game):
    game = write_game("decks: {d: {front: modern, cards: [{name: Vote, type: No, cost: '-'}]}}")
    (artwork,) = Run(game).artworks.values()
    assert {"no", "-"} <= {word.lower() for word in words(artwork)}


def test_a_misspelt_colour_of_the_theme_is_an_error_at_its_line(write_game):
    game = "decks: {d: {front: modern, cards: [{type: Water}]}}\ntheme: {colors: {Watr: blue}}"
    (found,) = check_all(write_game(game), Options())
    assert (found.code, found.span.line) == ("unknown-name", 2)


TYPED = {
    "yaml": """{background: "{{ type_color(card.type) }}", boxes: [{inset: 5,
        text: "{{ card.type }} {{ 'hot' if card.type == 'Fire' }}"}]}""",
    "html": """<style>.fire { background: red }</style>
        <div class="bleed {{ card.type | lower }}"></div>
        <p style="position:absolute; top:5mm">
        {{ card.type }} {{ 'hot' if card.type == 'Fire' }}</p>""",
}


def test_a_translated_type_keeps_its_colour_and_its_conditions(write_game, engine):
    from pnp.pdf.raster import rasterize

    game = f"theme: {{colors: {{Fire: red}}}}\ndecks: {{d: {{cards: c.csv, front: t.{engine}}}}}"
    files = {"c.csv": "name,type,type@fr\nA,Fire,Feu", f"t.{engine}": TYPED[engine].encode()}
    (artwork,) = Run(write_game(game, files), Options(lang="fr")).artworks.values()
    assert [block.text.strip() for block in artwork.measurements.blocks] == ["Feu hot"]
    (image,) = rasterize(artwork.pdf, [artwork.page], dpi=20)
    assert image.getpixel((25, 50))[:3] == RED


@pytest.mark.parametrize(
    ("more", "deck", "missing"),
    [
        ("", "", ['the field "type"', 'the label "Attack"']),
        ("strings: {attack@fr: Attaque}", "untranslated: [type]", []),
    ],
)
def test_all_that_prints_is_translated_or_reported(write_game, more, deck, missing):
    cards = "name,name@fr,type,attack,cost\nWolf,Loup,Beast,2,X\nOwl,Hibou,Bird,1,2"
    game = write_game(
        f"{more}\ndecks: {{d: {{cards: c.csv, front: modern, {deck}}}}}", {"c.csv": cards}
    )
    found = check_all(game, Options(lang="fr"))
    assert [(one.severity, one.message.split(" of ")[0].split(" has ")[0]) for one in found] == [
        ("error", one) for one in missing
    ]
    artwork, _ = Run(game, Options(lang="fr")).artworks.values()
    assert ("attaque" in map(str.lower, words(artwork))) == (not missing)


def test_a_loop_takes_the_items_of_a_cell_and_the_letters_of_a_code(draw, engine):
    text = "{% for x in card.kind %}({{ x }}){% endfor %}"
    layout = f'boxes: [{{for: x in card.mana, y: "{{{{ loop.index * 9 }}}}", text: "{text}"}}]'
    html = f"{{% for x in card.mana %}}<p>{text}</p>{{% endfor %}}"
    cards = [{"name": "A", "kind": "Fast, Wild", "mana": "RG"}]
    faces = draw(engine, layout if engine == "yaml" else html, cards)
    assert [block.text for block in faces.blocks()] == ["(Fast)(Wild)"] * 2
