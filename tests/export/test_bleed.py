import io

import pytest
from PIL import Image

DARK = 'boxes: [{fill: "#203040"}]'
FACES = {
    "stops": (DARK, "white"),
    "band": ("background: wheat\nboxes: [{height: 9, fill: navy}]", "another colour"),
    "runs out": ("boxes: [{inset: -1.5, fill: navy}]", "white"),
    "bleeds": ("boxes: [{bleed: true, height: 9, fill: navy}]", None),
    "framed": ("boxes: [{inset: 2, fill: navy}]", None),
    "cut line": ("boxes: [{stroke: black, stroke_width: 0.3}]", None),
}


def game_with(solid_game, layout, count=1, **settings):
    return solid_game(count, front="a.yaml", files={"a.yaml": layout}, **settings)


@pytest.mark.parametrize(("layout", "shows"), FACES.values(), ids=FACES)
def test_art_that_stops_is_told_from_art_that_does_not(solid_game, run_pnp, layout, shows):
    said = run_pnp("export", game_with(solid_game, layout, 3), "--to", "press").stderr
    assert said.count("warning[no-bleed]") == bool(shows)
    assert not shows or f'would show {shows}, on "Card 0" and 2 others' in said


@pytest.mark.parametrize(
    ("flags", "warned"),
    [("png", False), ("png --bleed", True), ("game-crafter", True), ("mpc", True)],
)
def test_every_export_with_bleed_is_checked(solid_game, run_pnp, flags, warned):
    result = run_pnp("export", game_with(solid_game, DARK, size="mini"), "--to", *flags.split())
    assert result.exit_code == 0 and ("warning[no-bleed]" in result.stderr) == warned


def test_a_deck_without_bleed_is_told_to_have_some(solid_game, run_pnp):
    assert "Set `bleed: 3 mm`" in run_pnp("export", solid_game(1, bleed=0), "--to", "press").stderr
    quiet = solid_game(1, bleed=0, ignore=["no-bleed"])
    assert "no-bleed" not in run_pnp("export", quiet, "--to", "press").stderr


@pytest.mark.parametrize("shape", ["rectangle", "triangle", "hexagon", "circle"])
def test_the_setting_carries_each_edges_colour_outward(solid_game, run_pnp, tmp_path, shape):
    layout = 'boxes: [{shape: outline, fill: "#203040"}]'
    game = game_with(solid_game, layout, shape=shape, size="30 mm", extend_bleed=True)
    result = run_pnp("export", game, "--to", "png", "--bleed", "--dpi", "150", "-o", "out")
    assert result.exit_code == 0 and "no-bleed" not in result.stderr
    image = Image.open(tmp_path / "out/main_card-0_front.png").convert("RGBA")
    image = image.crop((1, 1, image.width - 1, image.height - 1))
    assert max(red for _, (red, _, _, alpha) in image.getcolors(9999) if alpha == 255) < 45


def test_the_flag_does_as_the_setting_does(solid_game, run_pnp):
    result = run_pnp("export", game_with(solid_game, DARK), "--to", "press", "--extend-bleed")
    assert result.exit_code == 0 and "no-bleed" not in result.stderr


def test_only_the_side_that_is_named_is_extended(solid_game, run_pnp):
    game = game_with(solid_game, DARK, back="a.yaml", extend_bleed="front")
    said = run_pnp("export", game, "--to", "press").stderr
    assert "main (back): the art stops" in said and "(front)" not in said


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "us-game", (750, 1125)),
        ("mpc", "poker", (822, 1122)),
    ],
)
def test_art_of_exactly_a_shops_size_raises_no_alarm(solid_game, run_pnp, target, size, pixels):
    Image.new("RGB", pixels, "navy").save(art := io.BytesIO(), "PNG")
    files = {
        "a.yaml": "boxes: [{image: art.png, bleed: true, fit: cover}]",
        "art.png": art.getvalue(),
    }
    result = run_pnp(
        "export", solid_game(1, front="a.yaml", size=size, files=files), "--to", target
    )
    assert result.exit_code == 0 and "warning" not in result.stderr
