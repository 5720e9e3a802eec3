import csv

import pytest
from PIL import Image, ImageColor

from pnp.export.shops import SHOPS


@pytest.mark.parametrize(
    ("target", "deck", "name", "pixels"),
    [
        ("game-crafter", {}, "main_card-0[face,3].png", (825, 1125)),
        ("game-crafter", {"size": "us-game"}, "main_card-0[face,3].png", (750, 1125)),
        (
            "game-crafter",
            {"size": "3.25in", "shape": "hexagon"},
            "main_card-0[face,3].png",
            (1200, 1050),
        ),
        ("mpc", {}, "main_front_001_card-0.png", (822, 1122)),
        ("mpc", {"size": "63 x 88 mm"}, "main_front_001_card-0.png", (816, 1110)),
    ],
)
def test_real_bleed_fills_the_shops_canvas(solid_game, export, target, deck, name, pixels):
    image = Image.open(export(solid_game(1, bleed=0, copies=3, **deck), target) / name)
    assert (image.size, image.mode) == (pixels, "RGB")
    assert [color for _, color in image.getcolors()] == [(0, 100, 200)]


def test_every_canvas_is_its_trim_and_a_likely_bleed():
    for shop in SHOPS.values():
        for product in (product for kind in shop.products.values() for product in kind):
            height = product.size[-1] * (3**0.5 / 2 if product.shape == "triangle" else 1)
            bleed = (product.canvas[1] * 25.4 / shop.dpi - height) / 2
            assert 2.9 < bleed < 6, product


def test_landscape_cards_turn_front_and_back_opposite_ways(solid_game, export):
    game = solid_game(1, size="poker landscape", front="corner.yaml", back="corner.yaml")
    out = export(game, "game-crafter")
    front, back = (Image.open(out / n) for n in ("main_card-0[face,1].png", "main[back].png"))
    assert front.size == back.size == (825, 1125)
    assert front.getpixel((785, 40)) == back.getpixel((40, 1085)) == (255, 0, 0)
    assert front.getpixel((789, 35)) == (0, 0, 255)  # the trim is 37.5 px in


def test_the_order_list_holds_no_formula(solid_game, export):
    cards = [{"name": n, "color": "red", "copies": 2} for n in ("=1+1", "@SUM(A1)", 'É, "b"')]
    out = export(solid_game(0, cards=cards, size="mini"), "mpc")
    rows = list(csv.DictReader((out / "game-mpc-order.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["place"], row["name"]) for row in rows] == [
        ("1", "'=1+1"),
        ("3", "'@SUM(A1)"),
        ("5", 'É, "b"'),
    ]
    assert all((out / row[side]).is_file() for row in rows for side in ("front", "back"))


def test_another_size_is_refused_with_the_nearest(solid_game, run_pnp, tmp_path):
    result = run_pnp("export", solid_game(1, size="70 x 118 mm"), "--to", "game-crafter")
    assert result.exit_code == 1
    assert "game.yaml:3: error[unsupported-size]" in result.stderr and "Tarot" in result.stderr
    assert not (tmp_path / "output").exists()


def test_tokens_of_another_size_do_not_hold_up_the_cards(solid_game, run_pnp):
    more = "tokens: {odd: {size: 20 mm}, coin: {shape: circle, size: 1 in}}"
    result = run_pnp("export", solid_game(1, more=more), "--to", "game-crafter")
    assert result.exit_code == 0 and 'warning[unsupported-size]: "odd"' in result.stderr
    assert "coin_coin[face,1].png" in result.stdout and "odd" not in result.stdout


def test_the_shops_safe_zone_is_checked_first(solid_game, run_pnp, tmp_path):
    files = {"a.yaml": "boxes: [{text: Hello, x: 1.5, y: 20, width: 30, height: 9}]"}
    game = solid_game(1, front="a.yaml", safe=1, files=files)
    result = run_pnp("export", game, "--to", "mpc")
    assert result.exit_code == 1 and "error[outside-safe-zone]" in result.stderr
    assert not (tmp_path / "output").exists()
    solid_game(1, front="a.yaml", safe=1, files=files, ignore=["outside-safe-zone"])
    assert run_pnp("export", game, "--to", "mpc").exit_code == 0


@pytest.mark.parametrize(("pixels", "warnings"), [(100, 1), (250, 1), (300, 0)])
def test_art_below_300_dpi_is_reported_once(solid_game, run_pnp, tmp_path, pixels, warnings):
    Image.new("RGB", (pixels, pixels)).save(tmp_path / "art.png")
    layout = "boxes: [{image: art.png, x: 9, y: 9, width: 25.4, height: 25.4}]"
    files = {"a.yaml": layout, "art.png": (tmp_path / "art.png").read_bytes()}
    result = run_pnp("export", solid_game(1, front="a.yaml", files=files), "--to", "mpc")
    assert result.exit_code == 0
    assert result.stderr.count("warning[low-resolution]") == warnings


def test_a_refusal_speaks_only_of_our_list(solid_game, run_pnp):
    result = run_pnp("export", solid_game(1, size="micro"), "--to", "drivethru")
    assert (
        result.exit_code == 1 and "not in pnp's list of cards for DriveThruCards" in result.stderr
    )


@pytest.mark.parametrize(
    ("size", "canvas", "apex", "base"),
    [("2 in", (675, 600), 40, 560), ("0.8 in", (300, 300), 41, 249)],
)
def test_a_triangle_lies_where_the_shop_cuts_it(solid_game, export, size, canvas, apex, base):
    files = {"a.yaml": "background: blue\nboxes: [{shape: outline, fill: red}]"}
    more = f"tokens: {{t: {{shape: triangle, size: {size}, front: a.yaml}}}}"
    out = export(solid_game(1, more=more, files=files), "game-crafter", "--only", "t")
    image = Image.open(out / "t_t[face,1].png")
    _, top, _, bottom = image.getchannel("R").getbbox()
    assert image.size == canvas and (top, bottom) == pytest.approx((apex, base), abs=1.5)
    assert image.getchannel("G").getextrema() == (0, 0)  # no paper shows


def test_a_folding_board_has_one_side_and_lies_as_its_canvas_does(solid_game):
    from pnp.export.fitting import nearest, select, sides
    from pnp.export.job import ExportJob
    from pnp.export.targets import Choices
    from pnp.pipeline.run import Run

    more = "boards: {map: {size: 18 x 27 in, front: corner.yaml, back: corner.yaml}}"
    run, shop = Run(solid_game(1, more=more)), SHOPS["game-crafter"]
    job = ExportJob("game-crafter", Choices(), run.game, run.report, None, run.pieces)
    board = select(job)[-1]
    front, _ = sides(shop, nearest(shop, board), board)
    assert (front.width, front.height) == pytest.approx(shop.mm((8175, 5475)))
    assert front.placements[0].transform.angle == 90 and board.back is None
    assert any('the back of "map" is left out' in found.message for found in run.report)


def test_a_tuck_box_and_a_booklet_take_the_shops_sizes(solid_game, export):
    colors = {"front": "red", "back": "lime", "left": "blue", "right": "yellow"}
    colors |= {"top": "cyan", "bottom": "black"}
    files = {"b.yaml": f'background: "{{{{ {colors}[side] }}}}"\nboxes: []', "r.md": "# A\n\nPlay."}
    more = "boxes: {tuck: {template: b.yaml}}\nrulebook: {file: r.md, size: 63 x 88 mm}"
    out = export(solid_game(1, copies=37, more=more, files=files), "game-crafter")
    box = Image.open(out / "tuck_outside.png")
    assert box.size == (2325, 1950)
    # Just inside opposite corners of the panels of the shop's template, and in their bleed.
    places = {
        "left": [(38, 431), (277, 1485), (5, 900)],
        "front": [(281, 431), (1035, 1485)],
        "right": [(1040, 431), (1278, 1485)],
        "back": [(1283, 431), (2037, 1485), (2070, 900)],
        "top": [(281, 188), (1035, 427), (600, 155), (600, 30)],
        "bottom": [(281, 1490), (1035, 1728)],
    }
    for side, points in places.items():
        assert set(map(box.getpixel, points)) == {ImageColor.getrgb(colors[side])}, side
    assert [Image.open(page).convert().size for page in out.glob("rulebook-page-*")] == [
        (825, 1125)
    ] * 4
    order = (out / "game-game-crafter-order.csv").read_text("utf-8-sig")
    assert "Poker tuck box for 54" in order and order.count("Small booklet") == 4


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{size: 150 x 200 x 30}", "is not in pnp's list"),
        ("{style: two-piece}", "are not in pnp's list"),
        ("{template: b.yaml}", "is left out: as a Poker tuck box for 36"),
    ],
)
def test_a_box_that_the_shop_lacks_does_not_hold_up_the_cards(solid_game, run_pnp, box, said):
    files = {"b.yaml": "boxes: [{if: box.width < 65, text: '{{ nowhere }}'}]"}
    game = solid_game(1, more=f"boxes: {{tuck: {box}}}", files=files)
    result = run_pnp("export", game, "--to", "game-crafter")
    assert result.exit_code == 0 and said in result.stderr and "tuck" not in result.stdout


def test_the_cards_that_get_a_white_back_are_counted(partly_backed, run_pnp, tmp_path):
    result = run_pnp("export", partly_backed, "--to", "mpc", "-o", tmp_path / "out")
    assert '2 of "main" have no back' in result.stderr


def test_a_hole_that_the_shop_will_not_cut_is_reported(solid_game, run_pnp, tmp_path):
    game = solid_game(1, holes=[{"x": 10, "y": 10, "size": 5}])
    result = run_pnp("export", game, "--to", "mpc", "-o", tmp_path / "out")
    assert 'the holes and folds of "main" are left out' in result.stderr
