import json

import pytest
from PIL import Image

from pnp.export.grids import grids
from pnp.geometry.plane import Outline
from pnp.model.piece import Face, Piece


@pytest.mark.parametrize("count", [1, 2, 69, 70, 71])
def test_cells_are_whole_pixels_of_one_colour(solid_game, export, count):
    out = export(solid_game(count, size="63 x 88 mm", corner_radius=0), "sprites")
    seen = []
    for sheet in json.loads((out / "game-sprites.json").read_text())["sheets"]:
        image, columns, rows = Image.open(out / sheet["fronts"]), sheet["columns"], sheet["rows"]
        width, height = sheet["cell_width"], sheet["cell_height"]
        assert image.size == (columns * width, rows * height)
        assert sheet["fronts"].endswith(f"_{columns}x{rows}.png")
        for index, cell in enumerate(sheet["cells"]):
            x, y = index % columns * width, index // columns * height
            ((_, color),) = image.crop((x, y, x + width, y + height)).getcolors()
            seen.append((cell["name"], color))
    assert seen == [(f"Card {n}", (n, 100, 200)) for n in range(count)]


@pytest.mark.parametrize("size", [(63.5, 88.9), (88.9, 63.5), (5, 5), (2000, 5), (300, 2000)])
def test_grids_keep_within_the_limits(size):
    piece = Piece("card", "main", "a", "a", Face(Outline.rectangle(*size)))
    for count in range(1, 142):
        sheets = grids([piece] * count)
        assert sum(len(grid.pieces) for grid in sheets) == count
        for pieces, columns, rows, (width, height) in sheets:
            assert len(pieces) <= columns * rows and columns <= 10 and rows <= 7
            assert (columns == 1) == (rows == 1)
            assert max(columns * width, rows * height) <= 4096


def test_a_back_stays_in_its_cards_cell_when_others_have_none(partly_backed, export):
    out = export(partly_backed, "sprites")
    (sheet,) = json.loads((out / "game-sprites.json").read_text())["sheets"]
    image = Image.open(out / sheet["backs"])
    backs = [image.getpixel((n * sheet["cell_width"] + 9, 9)) for n in range(2)]
    assert backs == [(255, 255, 255), (255, 0, 0)]
