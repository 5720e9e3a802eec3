"""The bundled card templates."""

import pytest
from PIL import ImageChops, ImageOps, ImageStat

import pnp

CARDS = """
- {name: Fire Ball, cost: 0, type: Spell, icon: fireball, text: "Pay 2{coin}.", flavor: Hot.}
- {name: Orc, attack: 0, hit_points: "+1", lore: Lives under the old bridge}
- {text: Only text}
"""


def test_classic_prints_every_field(write_game, read_pdf, tmp_path):
    game = write_game("decks: {main: {cards: cards.yaml}}", {"cards.yaml": CARDS})
    (page,) = read_pdf(pnp.build(game, tmp_path / "out").files[0]).pages
    for words in ("Fire Ball", "Pay 2", "Hot.", "Attack 0", "Hit points +1", "Only text"):
        assert words in page
    assert "Lore: Lives under the old bridge" in page
    assert "game-icons.net" in page


@pytest.mark.parametrize("front", ["classic", "plain"])
@pytest.mark.parametrize(
    "shape",
    [
        "size: poker",
        "size: mini",
        "size: tarot landscape",
        "shape: hexagon, size: 80 mm",
        "shape: circle, size: 90 mm",
        "shape: triangle, size: 120 mm",
    ],
)
def test_they_suit_every_shape(write_game, front, shape):
    settings = f"decks: {{main: {{cards: cards.yaml, front: {front}, back: back, {shape}}}}}"
    cards = CARDS if front == "classic" else "- {name: Orc, cost: 3, type: Foe, text: Bites.}"
    assert pnp.check(write_game(settings, {"cards.yaml": cards})) == []


@pytest.mark.parametrize("front", ["classic", "plain"])
def test_low_ink_takes_at_most_a_quarter(write_game, read_pdf, tmp_path, front):
    settings = f"decks: {{main: {{cards: cards.yaml, front: {front}, back: back, copies: 3"
    settings += ", ignore: [unprinted-field]}}"
    game = write_game(settings, {"cards.yaml": CARDS})

    def ink(low):
        pdf = read_pdf(pnp.build(game, tmp_path / "out", low_ink=low).files[0])
        return sum(sum(ImageStat.Stat(ImageOps.invert(pdf.image(n, 50))).mean) for n in (0, 1))

    assert ink(True) <= ink(False) / 4


def test_a_usual_column_fills_the_front_and_keeps_its_own_name(write_game, read_pdf, tmp_path):
    settings = """
        decks: {main: {cards: cards.csv, front: plain}}
        checks: [{name: has one, each: main, assert: card.effect is filled}]
    """
    game = write_game(settings, {"cards.csv": "Title,Effect\nOrc,Bites hard\n"})
    assert (
        read_pdf(pnp.build(game, tmp_path / "out").files[0]).pages[0].startswith("Orc Bites hard")
    )
    assert pnp.load(game).decks["main"].cards[0].fields == {"title": "Orc", "effect": "Bites hard"}


HALVES = """
- name: Dusk
  top_title: Day
  top_subtitle: Long and bright
  top_text: Draw a card.
  top_icon: sun
  top_value: 0
  top_stats: [{value: 3, label: heat}, {value: "+1", label: luck}, {value: 0}]
  top_color: "#ffe080"
  bottom_title: Night
  bottom_text: Steal a **card**.
  bottom_icon: moon
  bottom_value: 7
  bottom_color: "#102060"
- {name: Bare}
"""


def split_game(write_game, settings="front: split", cards=HALVES, files=()):
    deck = f"decks: {{main: {{cards: cards.yaml, {settings}}}}}"
    return write_game(deck, {"cards.yaml": cards, **dict(files)})


def test_split_prints_every_field_of_both_halves(write_game, read_pdf, tmp_path):
    (page,) = read_pdf(pnp.build(split_game(write_game), tmp_path / "out").files[0]).pages
    assert "Day 0 Long and bright 3 heat +1 luck 0 Draw a card." in page
    for words in ("Night", "7", "Steal a", "Dusk", "Bare"):
        assert words in page


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "square", "jumbo"])
def test_split_suits_upright_rectangles(write_game, size, low_ink):
    settings = f"""
        decks: {{main: {{cards: cards.yaml, front: split, size: {size}}}}}
        print: {{low_ink: {low_ink}}}
    """
    assert pnp.check(write_game(settings, {"cards.yaml": HALVES})) == []


def test_split_divides_the_card_on_a_rising_diagonal(write_game, read_pdf, tmp_path):
    game = split_game(write_game, cards='- {top_color: "#ff0000", bottom_color: "#0000ff"}')
    sheet = read_pdf(pnp.build(game, tmp_path / "out").files[0]).image(0, 50).convert("RGB")
    red, _, blue = sheet.split()
    top, bottom = (
        ImageChops.subtract(a, b).point(lambda level: 255 * (level > 150))
        for a, b in ((red, blue), (blue, red))
    )
    left, _, right, _ = bottom.getbbox()
    middle = (top.getbbox()[1] + bottom.getbbox()[3]) // 2
    assert top.getpixel((left + 10, middle))
    assert bottom.getpixel((right - 10, middle))


def test_split_takes_a_quarter_of_the_ink(write_game, read_pdf, tmp_path):
    game = split_game(write_game, "front: split, copies: 4")

    def ink(low):
        pdf = read_pdf(pnp.build(game, tmp_path / "out", low_ink=low).files[0])
        return sum(ImageStat.Stat(ImageOps.invert(pdf.image(0, 50))).mean)

    assert ink(True) <= ink(False) / 4


@pytest.mark.parametrize("stats", ["3", "fast", "[1, 2]", "{value: 1}", "[{}, {}, {}, {}]"])
def test_split_refuses_stats_that_it_cannot_draw(write_game, stats):
    (problem,) = pnp.check(split_game(write_game, cards=f"- {{top_stats: {stats}}}"))
    assert "top_stats must be a list of at most three" in problem.message


@pytest.mark.parametrize("slant", [0, 0.1, 0.25])
def test_a_layout_can_draw_between_the_layers_of_split(write_game, read_pdf, tmp_path, slant):
    layout = f"""
        let:
          halves: [{{title: Ebb, text: Lose one., icon: moon}}, {{title: Flow}}]
          label: Tide
          slant: {slant}
          ink: "{{{{ 'white' | pen('black') }}}}"
        boxes:
          - {{include: split.yaml, let: {{layer: grounds}}}}
          - {{text: Art, x: 40, y: 64, width: 12, height: 5, color: "{{{{ ink }}}}"}}
          - {{include: split.yaml, let: {{layer: lettering}}}}
    """
    game = split_game(write_game, "front: own.yaml", "- {name: Unused}", {"own.yaml": layout})
    assert pnp.check(game) == []
    (page,) = read_pdf(pnp.build(game, tmp_path / "out").files[0]).pages
    assert page.startswith("Art Ebb Lose one.")
    assert (page.count("Flow"), page.count("Tide"), page.count("Unused")) == (1, 1, 0)
