import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pnp.export import pictures
from pnp.export.names import stems
from pnp.export.targets import Choices
from pnp.pipeline.exporting import export_game
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.storage.workers import Runner


@pytest.mark.parametrize(
    ("size", "flags", "pixels"),
    [
        ("poker", [], (750, 1050)),
        ("poker", ["--bleed"], (825, 1125)),
        ("63 x 88 mm", [], (744, 1039)),
        ("poker", ["--dpi", 72], (180, 252)),
        ("400 x 500 mm", ["--dpi", 20], (315, 394)),  # no sheet would hold it
    ],
)
def test_sizes_are_exact_and_filled_to_the_edge(solid_game, export, size, flags, pixels):
    out = export(solid_game(1, size=size, corner_radius=0), "png", *flags)
    image = Image.open(out / "main_card-0_front.png")
    assert image.size == pixels
    assert [color for _, color in image.getcolors()] == [(0, 100, 200)]


@pytest.mark.parametrize("shape", ["rectangle", "triangle", "hexagon", "circle"])
def test_outside_the_shape_is_clear_with_no_fringe(solid_game, export, shape):
    out = export(solid_game(1, shape=shape, size="40 mm"), "png")
    image = Image.open(out / "main_card-0_front.png")
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((image.width // 2, image.height // 2))[3] == 255
    colors = [color for _, color in image.getcolors()]
    assert {color[:3] for color in colors} == {(0, 100, 200)}
    assert len(colors) > 20  # antialiased


def test_clear_art_on_a_triangle_shows_paper_not_black(solid_game, export, tmp_path):
    Image.new("RGBA", (600, 600)).save(tmp_path / "art.png")
    files = {"art.png": (tmp_path / "art.png").read_bytes(), "a.yaml": "boxes: [{image: art.png}]"}
    game = solid_game(1, shape="triangle", size="40 mm", front="a.yaml", files=files)
    image = Image.open(export(game, "png") / "main_card-0_front.png")
    assert image.getpixel((0, 0))[3] == 0
    assert {color[:3] for _, color in image.getcolors()} == {(255, 255, 255)}


def test_awkward_names_give_six_legal_files(solid_game, export):
    names = ["Orc", "Orc", "orc", "A/B", "CON", "Why?"]
    cards = [{"name": name, "color": f"#0{n}0000"} for n, name in enumerate(names)]
    out = export(solid_game(0, cards=cards), "png", "--dpi", 20)
    pieces = json.loads((out / "game-png.json").read_text())["pieces"]
    assert [piece["name"] for piece in pieces] == names
    assert [Image.open(out / p["front"]).getpixel((9, 9))[0] for p in pieces] == list(range(6))
    assert all(re.fullmatch(r"main_[a-z0-9-]+_front\.png", p["front"]) for p in pieces)


@given(st.lists(st.text("aAéÉ/\\.:? _火ıi") | st.just("火" * 99), unique=True))
def test_stems_never_meet_and_ignore_order(texts):
    made = stems(texts)
    assert len({stem.upper() for stem in made.values()}) == len(texts)
    assert all(re.fullmatch(r"([^\W_]|-)+", s) and len(s.encode()) < 80 for s in made.values())
    assert stems(reversed(texts)) == made


def test_a_shared_back_is_written_once(solid_game, export):
    out = export(solid_game(2, back="corner.yaml"), "png", "--dpi", 20)
    assert [path.name for path in out.glob("*back*")] == ["main_back.png"]
    export(solid_game(2, back="under.yaml"), "png", "--dpi", 20)
    assert [Image.open(p).getpixel((9, 9))[1] for p in sorted(out.glob("*back*"))] == [0, 1]


def test_an_absurd_size_is_refused_before_rendering(solid_game, run_pnp, monkeypatch):
    monkeypatch.delattr("pnp.render.renderer.Renderer.render")
    result = run_pnp("export", solid_game(1), "--to", "png", "--dpi", 9000)
    assert result.exit_code == 1
    assert "limit-exceeded" in result.stderr and "22500 x 31500" in result.stderr


def test_bundled_icons_are_credited(solid_game, export):
    out = export(solid_game(1, back="back"), "png", "--dpi", 20)
    assert "Lorc" in (out / "game-png-credits.txt").read_text()
    assert not list(export(solid_game(1), "png", "--dpi", 20).glob("*.txt"))


def test_workers_keep_the_order_and_progress_runs_to_the_end(solid_game, tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "_TASK_CELLS", 1)
    steps = []
    run = Run(solid_game(5), Options(runner=Runner(2, lambda *step: steps.append(step))))
    done = export_game(run, "png", Choices(dpi=20), tmp_path / "out")
    assert [Image.open(path).getpixel((9, 9))[0] for path in done.files[:5]] == list(range(5))
    assert [done for label, done, _ in steps if label == "Drawing"] == list(range(6))
