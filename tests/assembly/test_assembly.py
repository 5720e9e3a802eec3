import re

import pikepdf
import pypdfium2
import pytest

import pnp
from pnp.assembly.jobs import print_jobs, ranges
from pnp.geometry.plane import Outline
from tests.components.folding import make_game
from tests.impose.samples import POKER, imposed, pieces

FILES = {"a.yaml": "boxes: []"}
PLAIN = "title: R&D <b>\ndecks: {main: {front: a.yaml, cards: [{name: A, copies: 10}]}}\n"
FULL = """
supplies: {pencil: 2}
decks:
  main: {front: a.yaml, back: a.yaml, cards: [{name: A, copies: 10}]}
  wedges: {front: a.yaml, shape: triangle, size: 50, cards: [{name: T}]}
tokens:
  coins: {front: a.yaml, shape: circle, cards: [{name: C, copies: 3}]}
  heroes: {front: a.yaml, shape: standee}
  life: {front: a.yaml, shape: dial}
  tag: {front: a.yaml, size: 30, holes: [{x: 6, y: 6, size: 5}]}
boards: {map: {size: 300 x 280, front: a.yaml}}
dice:
  luck: {faces: d4, copies: 2, template: a.yaml, ignore: [look-alike]}
  blank: {faces: d6, form: stickers, size: 16, template: a.yaml, ignore: [look-alike]}
boxes: {tuck: {holds: main, template: a.yaml}, all: {style: two-piece, template: a.yaml}}
"""
HEADINGS = [
    "Check the backs", "Cut the rectangles", "Cut the triangles", "Cut out the shapes",
    "Cut the holes first", "Join the tiles", "Fold the standees", "Pin the dials", "Glue the dice",
    "Label the dice", "Make the tuck box", "Make the lid and tray",
]  # fmt: skip


def numbers(text):
    spans = (part.split("-") for part in text.split(", "))
    return [n for span in spans for n in range(int(span[0]), int(span[-1]) + 1)]


def test_a_game_of_every_kind_is_explained_in_two_pages(write_game, tmp_path, read_pdf):
    done = pnp.build(write_game(FULL, FILES), tmp_path / "out")
    path = tmp_path / "out" / "game-assembly.pdf"
    assert [file.name for file in done.files[-2:]] == [path.name, "manifest.json"]
    pages = read_pdf(path).pages
    text = " ".join(pages)
    assert len(pages) == 2
    assert sorted(HEADINGS, key=text.index) == HEADINGS
    for phrase in ("Main: 10 cards cards, sheets 1-2", "Luck: 2 dice", "Life: 1 dial", "1 × Map"):
        assert phrase in text
    assert "2 × pencil" in text and "1 blank d6 of 16 mm" in text
    assert f"{done.sheets - 1} sheets of card; 1 sheet of label paper" in text

    (labels,) = re.findall(r"game-components.pdf ([-\d, ]+) Label paper One-sided 1", text)
    printed = read_pdf(tmp_path / "out" / "game-components.pdf").pages
    assert numbers(labels) == [n for n, page in enumerate(printed, 1) if "Blank" in page]
    for page in pypdfium2.PdfDocument(path):
        words = page.get_textpage()
        boxes = [words.get_rect(n) for n in range(words.count_rects())]
        assert all(35 < a < c < page.get_width() - 35 and b > 25 for a, b, c, _ in boxes)


def test_a_plain_deck_is_told_only_what_it_needs(write_game, tmp_path, read_pdf):
    pnp.build(write_game(PLAIN, FILES), tmp_path / "out", paper="letter")
    (text,) = read_pdf(tmp_path / "out" / "game-assembly.pdf").pages
    assert [heading for heading in HEADINGS if heading in text] == ["Cut the rectangles"]
    assert "R&D <b>" in text and "Letter paper" in text and "ballpoint" not in text
    assert re.search(r"game-cards.pdf 1-2 Card, .* One-sided 2", text)


@pytest.mark.parametrize("duplex", ["auto", "manual", "manual-reversed", "fold", "none"])
def test_the_jobs_print_each_front_once_and_each_back_on_its_own_sheet(duplex):
    square = Outline.rectangle(20, 20)
    some = [
        *pieces(square, 3, backs=False, kind="sticker", name="dice"),
        *pieces(POKER, 11, kind="token"),
        *pieces(Outline.rectangle(190, 270), 2, backs=False, kind="board", name="map"),
    ]
    pages = imposed(some, duplex=duplex)
    jobs = print_jobs(make_game(print={"duplex": duplex}), {"components": pages}, {})
    printed = sorted(n for job in jobs for n in (*job.fronts, *job.backs))
    assert len(set(printed)) == len(printed)
    assert {n for n, page in enumerate(pages, 1) if page.placements} <= set(printed)
    for job in jobs:
        fronts, backs = ([pages[n - 1].number for n in side] for side in (job.fronts, job.backs))
        fed = fronts[::-1] if duplex == "manual-reversed" else fronts
        assert backs == fed[: len(backs)]
        kinds = {one.piece.kind for n in job.fronts for one in pages[n - 1].placements}
        assert ("sticker" in kinds) == (kinds == {"sticker"}) == (job.stock == "labels")


def test_a_tiled_board_is_told_how_to_fold(write_game, tmp_path, read_pdf):
    folds = "[[[200, 0], [200, 300]], [[0, 150], [400, 150]]]"
    game = write_game(f"boards: {{map: {{size: 400 x 300, front: a.yaml, folds: {folds}}}}}", FILES)
    pnp.build(game, tmp_path / "out")
    text = " ".join(read_pdf(tmp_path / "out/game-assembly.pdf").pages)
    assert "once from side to side, then once from top to bottom" in text
    assert "closes to 200 x 150 mm" in text


def test_ranges():
    assert ranges([7, 1, 2, 3, 5, 8]) == "1-3, 5, 7-8"


@pytest.mark.parametrize(
    ("duplex", "pages", "asked"),
    [("auto", "1-2", "/DuplexFlipLongEdge"), ("manual", "1, then 2", "/Simplex")],
)
def test_the_booklet_has_its_own_edge(write_game, tmp_path, read_pdf, duplex, pages, asked):
    text = PLAIN.replace("front:", "back: a.yaml, front:") + "rulebook: r.md"
    game = write_game(text, FILES | {"r.md": "# Play\n\nDo it."})
    done = pnp.build(game, tmp_path / "out", duplex=duplex)
    assert any("booklet on 1 sheet" in line and "short edge" in line for line in done.summary)
    (text,) = read_pdf(tmp_path / "out" / "game-assembly.pdf").pages
    assert re.search(f"game-booklet.pdf {pages} Plain paper .* short edge 1", text)
    assert "game-rulebook.pdf, which you need not print" in text
    with pikepdf.open(done.files[0]) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == asked


def test_a_part_has_no_assembly_sheet_and_leaves_the_whole_games(write_game, tmp_path):
    game, out = write_game(PLAIN, FILES), tmp_path / "out"
    sheet = out / "game-assembly.pdf"
    with pikepdf.open(pnp.build(game, out).files[0]) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"
    assert sheet not in pnp.build(game, out, since=out / "manifest.json").files
    assert sheet.exists()  # nothing was replaced
    assert sheet not in pnp.build(game, out, only=["main"]).files
    assert sheet.exists()  # and so are the sheets that it speaks of


def test_a_designers_own_assembly_sheet_stays(write_game, tmp_path):
    game, sheet = write_game(PLAIN, FILES), tmp_path / "out" / "game-assembly.pdf"
    sheet.parent.mkdir()
    sheet.write_bytes(b"mine")
    done = pnp.build(game, sheet.parent)
    assert [(one.severity, one.code) for one in done.diagnostics] == [("warning", "cannot-write")]
    pnp.build(game, sheet.parent, only=["main"])
    assert sheet.read_bytes() == b"mine" and sheet not in done.files
