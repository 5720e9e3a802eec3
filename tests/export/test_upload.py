import csv

import pytest
from PIL import Image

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
            bleed = (product.canvas[1] * 25.4 / shop.dpi - product.size[-1]) / 2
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
