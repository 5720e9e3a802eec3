"""Turned figures, solids, call-outs and set-ups, judged by what is printed."""

import pytest
from PIL import ImageChops

import pnp
from pnp.geometry.plane import area
from pnp.pipeline.run import Run
from pnp.rulebook.dice import die_solid

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
MARKED = {
    "face.yaml": """
        background: '{{ card.color }}'
        boxes:
          - {x: 0, y: 0, width: 63, height: 20, fill: lime}
          - {x: 40, y: 70, width: 15, height: 10, text: '{{ card.cost }}', color: white}
    """
}
PICTURES = [
    '{{ figure("Camel", turn=180) }}',
    '{{ figure("Camel", turn=90) }}',
    '{{ figure("Camel", callouts={"cost": "What you pay", "10, 10": "The sky"}) }}',
    """{{ setup(spread("Camel", count=2, gap=0, label="Market"),
        [spread("goods", count=2, across=1, label="Road"), spread("weather", label="Road")]) }}""",
]


def where(image, color):
    """The box round this colour's pixels."""
    masks = [
        band.point(lambda v, c=c: 255 * (v == c))
        for band, c in zip(image.split(), color, strict=False)
    ]
    return ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()


def test_pictures_lie_as_they_are_asked_to(export_rules, read_pdf):
    book = read_pdf(export_rules("\n\n{{ page_break() }}\n\n".join(PICTURES), files=MARKED))
    upside_down, sideways, called_out, table = (book.image(n, 50) for n in range(1, 5))
    assert where(upside_down, GREEN)[1] >= where(upside_down, RED)[3]
    assert where(sideways, GREEN)[0] >= where(sideways, RED)[2]

    assert "1 What you pay 2 The sky" in book.pages[3]
    _, top, right, bottom = where(called_out, RED)
    beside = called_out.crop((right + 3, top, right + 14, bottom))
    assert where(beside, (39, 64, 92))[1] > (bottom - top) / 2  # the pin is level with the cost

    assert "1 Market 2 Road" in book.pages[4] and "3 Road" not in book.pages[4]
    red, blue = where(table, RED), where(table, BLUE)
    assert blue[1] > red[3]


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_solid_shows_the_chosen_face_largest_and_none_mirrored(write_game, sides):
    game = pnp.load(write_game(f"dice: {{d: {{faces: {list(range(1, sides + 1))}}}}}"))
    for face in range(sides):
        layers = die_solid(game, "d", face).layers
        areas = {one: area(one.place.polygon(one.shown.edge)) for one in layers}
        assert len(layers) > 1 and min(areas.values()) > 0
        assert max(areas, key=areas.get).shown.face.card.id == f"face-{face + 1}"


def test_components_count_each_kind_of_token_and_say_what_is_a_die(rules_game, read_pdf):
    folder = rules_game("{{ components() }}")
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        cards = "{name: Coin, copies: 4}, {name: Wound, value: 1}, {name: Wound, value: 3}"
        file.write(f"tokens: {{bits: {{cards: [{cards}]}}}}")
    page = " ".join(read_pdf(Run(folder).edition.pages()).pages[1].split())
    assert all(
        part in page
        for part in ("4 Coins", "1 Wound token worth 1", "1 Wound token worth 3", "-sided")
    )


def test_components_whose_title_only_lists_them_are_counted_apart(rules_game, read_pdf):
    folder = rules_game("{{ components() }}")
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("tokens: {aids: {title: Sun and Moon, cards: [{name: Sun}, {name: Moon}]}}")
    page = read_pdf(Run(folder).edition.pages()).pages[1]
    assert "1 Sun token 1 Moon token 1 Weather die" in " ".join(page.split())


def test_each_slip_is_placed_at_its_line(faults):
    slips = {
        'figure("Camel", turn="left")': "invalid-value",
        'figure("Camel", turn=[0, 90])': "invalid-value",
        'figure("Camel", callouts={"price": "x"})': "unknown-field",
        'figure("Camel", callouts={"300, 1": "x"})': "invalid-value",
        'figure("goods", callouts={"1, 1": "x"})': "invalid-value",
        'stack("goods")': "invalid-value",
        "setup([])": "unknown-reference",
        'setup(hand("Horse"))': "unknown-reference",
        'setup(hand("goods", count=-1))': "invalid-value",
        'setup(spread("Camel", carrying=["Camel", 1, 2]))': "invalid-value",
        'setup(spread("Camel", colour="red"))': "unknown-name",
        'cover(box="tin")': "unknown-reference",
        'cover(size="a5")': "invalid-value",
    }
    found = faults("".join(f"{{{{ {slip} }}}}\n" for slip in slips))
    assert found == [(code, "rules.md", line) for line, code in enumerate(slips.values(), 1)]


def test_a_crowded_picture_is_refused(faults):
    found = faults('{{ setup(spread("goods", count=1000000)) }}')
    assert [code for code, *_ in found] == ["limit-exceeded"]
