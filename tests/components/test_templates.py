"""The bundled die, token and box templates, as printed."""

import pytest
from PIL import ImageStat

from pnp.components.pieces import game_pieces
from pnp.diagnostics import Report
from pnp.geometry.plane import MM_PER_INCH, Transform, offset, spill
from pnp.loading.game import load_game
from pnp.model.piece import Placement, Sheet
from pnp.pdf.raster import rasterize
from pnp.render.compose import compose
from pnp.render.renderer import Renderer
from tests.components.folding import placements

HEAD = """
title: The Lantern Road
subtitle: A journey through the long night
players: 2-4
time: 20 min
theme: {icon: lantern-flame}
"""
TOKENS = "[{name: Wound}, {name: Gold, value: 5}, {name: Fire, icon: fire}, {value: 2, icon: sun}]"
WORDS = "[Peace, Renaissance, {text: Bounty, icon: wheat}, '{sun}', {value: 2, icon: sun}, 0]"
PIXELS_PER_MM = 8


@pytest.fixture
def printed(tmp_path):
    def render(settings, low_ink=False):
        (tmp_path / "game.yaml").write_text(f"{HEAD}{settings}\nprint: {{low_ink: {low_ink}}}")
        report = Report()
        game = load_game(tmp_path, report)
        pieces = [piece for piece in game_pieces(game, report) if piece.kind != "card"]
        artworks = Renderer(game).render([face for one in pieces for face in one.faces], report)
        assert list(report) == []
        return pieces, artworks

    return render


def picture(face, artworks):
    sheet = Sheet(face.outline.width, face.outline.height, (Placement(face, Transform()),))
    (image,) = rasterize(compose([sheet], artworks), dpi=PIXELS_PER_MM * MM_PER_INCH)
    return image.convert("RGB")


def ink(face, artworks):
    return 255 - ImageStat.Stat(picture(face, artworks).convert("L")).mean[0]


def words(face, artworks):
    return [block.text for block in artworks[face].measurements.blocks if block.text]


def boxed(count, size="poker"):
    deck = f"{{size: {size}, cards: [{{name: Ace, copies: {count}}}]}}"
    return f"decks: {{main: {deck}}}\nboxes: {{tuck: {{}}}}"


@pytest.mark.parametrize(
    "settings",
    [
        *(
            f"dice: {{one: {{faces: d{sides}, size: {size}, form: {form}}}}}"
            for sides in (4, 6, 8, 10, 12, 20)
            for size, form in ((14, "net"), (20, "net"), (50, "net"), (16, "stickers"))
        ),
        f"dice: {{one: {{faces: {WORDS}}}}}",
        *(
            f"tokens: {{one: {{shape: {shape}, size: {size}, cards: {TOKENS}}}}}"
            for shape, size in (
                ("circle", 14),
                ("hexagon", 20),
                ("triangle", 30),
                ("rectangle", 20),
            )
        ),
        *(boxed(count) for count in (1, 18, 54, 118)),
        *(boxed(30, size) for size in ("micro", "mini-us", "tarot", "square")),
    ],
)
def test_text_fits_stays_in_the_safe_zone_and_is_large_enough(printed, settings):
    _, artworks = printed(settings)
    assert any(words(face, artworks) for face in artworks)
    for face, artwork in artworks.items():
        for block in artwork.measurements.blocks:
            assert not block.overflows and block.size >= 6
            safe = offset(face.outline.points, -face.safe)
            assert all(spill(run.quad, safe) < 0.05 for run in block.runs)


def test_each_colour_lands_on_its_own_face_of_the_net(printed):
    faces = ", ".join(f"{{color: 'rgb({20 * n}, 0, 255)'}}" for n in range(12))
    (net,), artworks = printed(f"dice: {{one: {{faces: [{faces}]}}}}")
    image = picture(net.front, artworks)
    for one in placements(net):
        red = 20 * (int(one.art.card.id.removeprefix("face-")) - 1)
        for point in offset(one.art.outline.points, -0.5):
            x, y = one.transform.point(point)
            found = image.getpixel((x * PIXELS_PER_MM, y * PIXELS_PER_MM))
            assert found == pytest.approx((red, 0, 255), abs=4)


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("face.yaml", "boxes: [{text: '{{ card.value }} of {{ die.sides }}', y: 50%}]"),
        ("face.html", "<p>{{ card.value }} of {{ die.sides }}</p>"),
    ],
)
def test_a_die_takes_a_template_of_either_engine(printed, tmp_path, name, template):
    (tmp_path / name).write_text(template)
    (net,), artworks = printed(f"dice: {{one: {{faces: d8, template: {name}}}}}")
    assert sorted(words(one.art, artworks) for one in placements(net)) == [
        [f"{value} of 8"] for value in range(1, 9)
    ]


def test_a_face_prints_its_zero_and_its_text_in_place_of_its_value(printed):
    _, artworks = printed("dice: {one: {faces: [0, {value: 5, text: Win}, +1, 1, 2, 3]}}")
    assert {"0", "Win", "+1", "1", "2", "3"} == {words(face, artworks)[0] for face in artworks}


def test_a_tokens_back_may_differ(printed):
    cards = "[{value: 0, back_value: 5}, {name: Wound}]"
    pieces, artworks = printed(f"tokens: {{coin: {{back: token, cards: {cards}}}}}")
    sides = [[words(face, artworks) for face in piece.faces] for piece in pieces]
    assert sides == [[["0"], ["5"]], [["Wound"], ["Wound"]]]


def test_a_box_says_what_it_holds(printed):
    (box,), artworks = printed(boxed(54))
    panels = {one.art.side: words(one.art, artworks) for one in placements(box)}
    assert len(panels) == 6 and all("The Lantern Road" in " ".join(one) for one in panels.values())
    assert "54 cards" in panels["front"][-1]


@pytest.mark.parametrize(
    "settings",
    [
        *(f"dice: {{one: {{faces: d{sides}, color: darkred}}}}" for sides in (4, 6, 8, 10, 12, 20)),
        f"tokens: {{one: {{cards: {TOKENS}}}}}",
        boxed(54),
    ],
)
def test_low_ink_takes_at_most_a_quarter(printed, settings):
    full, low = (
        sum(ink(piece.front, artworks) for piece in pieces)
        for pieces, artworks in (printed(settings), printed(settings, low_ink=True))
    )
    assert 0 < low < full / 4


def test_with_low_ink_a_black_face_still_differs_from_a_white_one(printed):
    faces = "[{value: 1, color: black}, 1, 2, 2, 3, 3]"
    pieces, artworks = printed(f"dice: {{one: {{faces: {faces}, form: stickers}}}}", low_ink=True)
    black, white = (ink(piece.front, artworks) for piece in pieces[:2])
    assert 1.8 * white < black < 64
