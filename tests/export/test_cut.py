import math
import re
import shlex
import sys
from itertools import pairwise
from xml.etree import ElementTree

import ezdxf
import pytest
from ezdxf.path import make_path

from pnp.geometry.plane import Rect, area


def traced(path, layer):
    """Each path of a DXF layer as points on the page, arcs included."""
    space = ezdxf.readfile(path).modelspace()
    top = max(y for _, y in space.query('*[layer=="SHEET"]')[0].vertices())
    shapes = (make_path(shape).flattening(0.005) for shape in space.query(f'*[layer=="{layer}"]'))
    return [tuple((point.x, top - point.y) for point in shape) for shape in shapes]


def length(paths):
    return sum(math.dist(a, b) for path in paths for a, b in pairwise(path))


def svg_layer(path, layer):
    return list(ElementTree.parse(path).find(f".//*[@id='{layer}']"))


def built(run_pnp, out):
    """Run the build that the cut files name."""
    (command,) = re.findall(r"    pnp (build .*)", (out / "game-cut.txt").read_text("utf-8"))
    assert (
        run_pnp(*shlex.split(command.replace("\\", "/")), "-o", out.parent / "built").exit_code == 0
    )
    return out.parent / "built"


@pytest.mark.parametrize("shape", ["rectangle", "triangle", "hexagon", "circle"])
@pytest.mark.parametrize("duplex", ["auto", "fold"])
def test_cuts_lie_on_the_printed_outlines(solid_game, export, run_pnp, read_pdf, shape, duplex):
    layout = 'background: "#ff0000"\nboxes: [{shape: outline, fill: "#0000ff"}]'
    deck = {"shape": shape, "size": "50 mm", "corner_radius": 0, "back": "under.yaml"}
    game = solid_game(5, front="a.yaml", files={"a.yaml": layout}, **deck)
    out = export(game, "cut", "--gutter", "4 mm", "--paper", "letter", "--duplex", duplex)
    page = read_pdf(built(run_pnp, out) / "game-cards.pdf").image(0, 127)  # 5 px a mm
    assert len(list(out.glob("*.dxf"))) == 1
    cuts = traced(out / "game-cards-sheet-1.dxf", "CUT")
    assert len(cuts) == 5
    for cut in cuts:
        corners = cut[:-1]
        cx, cy = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
        for a, b in pairwise(cut):
            x, y = (a[0] + b[0]) / 2 - cx, (a[1] + b[1]) / 2 - cy
            inside, outside = (
                page.getpixel((int(5 * (cx + x * share)), int(5 * (cy + y * share))))
                for share in (1 - 0.4 / math.hypot(x, y), 1 + 0.4 / math.hypot(x, y))
            )
            assert inside == (0, 0, 255) != outside
    scores = traced(out / "game-cards-sheet-1.dxf", "SCORE")
    assert len(scores) == (duplex == "fold")
    for fold in map(Rect.around, scores):  # all the fronts are on one side of it
        assert fold.center == pytest.approx((215.9 / 2, 279.4 / 2))
        axis = int(fold.height == 0)
        assert all(point[axis] < fold.center[axis] for cut in cuts for point in cut)


def test_shared_cuts_are_made_once(solid_game, export):
    out = export(solid_game(10, back="under.yaml"), "cut")
    cuts = traced(out / "game-cards-sheet-1.dxf", "CUT")
    assert len(cuts) == 8
    assert length(cuts) == pytest.approx(4 * 3 * (63.5 + 88.9))
    assert (
        "game-cards-sheet-2.svg and .dxf: page 3 of game-cards.pdf"
        in (out / "game-cut.txt").read_text()
    )


def test_triangles_share_their_sloping_cuts(solid_game, export):
    out = export(solid_game(2, shape="triangle", size="60 mm"), "cut")
    assert length(traced(out / "game-cards-sheet-1.dxf", "CUT")) == pytest.approx(300, abs=0.01)


def test_corners_are_arcs_and_svg_agrees_with_dxf(solid_game, export):
    more = "tokens: {coin: {shape: circle}}"
    name = "R&D (1)" if sys.platform == "win32" else "R&D <1>"
    out = export(solid_game(1, more=more, name=name), "cut", "--gutter", 3)
    svg = out / "r-d-1-cards-sheet-1.svg"
    root = ElementTree.parse(svg).getroot()
    assert (root.get("width"), root.get("viewBox")) == ("210mm", "0 0 210 297")
    (cut,) = traced(svg.with_suffix(".dxf"), "CUT")
    assert ezdxf.readfile(svg.with_suffix(".dxf")).units == ezdxf.units.MM
    assert area(cut) == pytest.approx(63.5 * 88.9 - (4 - math.pi) * 9, abs=0.1)
    steps = re.findall(r"(M|L|A 3 3 0 0 1) (\S+) (\S+)", svg_layer(svg, "cut")[0].get("d"))
    assert [verb[0] for verb, _, _ in steps] == list("MALALALA")
    assert all(min(math.dist((float(x), float(y)), p) for p in cut) < 0.002 for _, x, y in steps)
    assert svg_layer(out / "r-d-1-components-sheet-1.svg", "cut")[0].get("r") == "10"


def test_a_box_has_scores_and_slits_on_its_printed_lines(write_game, export, run_pnp, read_pdf):
    game = write_game(
        "boxes: {box: {size: 60 x 80 x 20, template: a.yaml}}", {"a.yaml": "boxes: []"}
    )
    out = export(game, "cut", "--fold-lines")
    page = read_pdf(built(run_pnp, out) / "game-components.pdf").image(0, 254).convert("L")
    cuts, scores = (traced(out / "game-components-sheet-1.dxf", name) for name in ("CUT", "SCORE"))
    assert [cut[0] == cut[-1] for cut in cuts] == [False] * 4 + [True]
    assert len(scores) == len(svg_layer(out / "game-components-sheet-1.svg", "score")) == 12
    for x, y in (point for cut in cuts for point in cut):
        assert page.crop((10 * x - 2, 10 * y - 2, 10 * x + 2, 10 * y + 2)).getextrema()[0] < 160
    for x, y, width, height in (Rect.around(score).grown(0.2) for score in scores):
        middle = Rect(x + width / 2, y + height / 2, 0, 0).grown(1.5)
        assert (
            page.crop([10 * n for n in (*middle[:2], middle.right, middle.bottom)]).getextrema()[0]
            < 220
        )


@pytest.mark.parametrize("bleed", [3, 12])  # the paper has no room for all of the larger
def test_a_tiled_board_is_cut_tile_by_tile(write_game, export, bleed):
    board = f"boards: {{map: {{size: 380 x 550 mm, front: a.yaml, bleed: {bleed}}}}}"
    out = export(write_game(board, {"a.yaml": "boxes: []"}), "cut")
    tiles = [Rect.around(*traced(path, "CUT")) for path in out.glob("*.dxf")]
    assert tiles == [pytest.approx(((210 - 195) / 2, (297 - 280) / 2, 195, 280), abs=0.001)] * 4
