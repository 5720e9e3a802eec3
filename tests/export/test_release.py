"""One zip for each language, with every edition in it."""

import io
import zipfile

import pytest
from PIL import Image

from pnp.pdf.raster import rasterize

# The frame stays dark in low ink, while the text turns black.
DARK = """
low_ink: outline
boxes:
  - {fill: "#101010", low_ink: keep, bleed: true}
  - {text: "{{ card.name }}", color: white, inset: 9, size: 14}
"""
PLAIN = (
    "low_ink: clear\nbackground: blue\nboxes: [{text: '{{ card.name }}', inset: 9, color: white}]"
)


def test_a_release(write_game, export, read_pdf, tmp_path):
    settings = """
        title: "King's / Ransom"
        version: "1.2"
        author: Ann
        translations: [fr]
        print: {paper: letter, low_ink: true, stamp: true, duplex: none}
        decks: {d: {cards: c.csv, front: f.yaml, back: f.yaml, private: Notes}}
        tokens: {coin: {}}
    """
    files = {"c.csv": "id,name,name@fr,Notes\nplugh,Orc,Orque,xyzzy\n", "f.yaml": PLAIN}
    out = export(write_game(settings, files), "release")
    stems = ["kings-ransom-v1.2-en", "kings-ransom-v1.2-fr"]
    assert sorted(path.stem for path in out.glob("[!.]*")) == stems
    for stem, name in zip(stems, ("Orc", "Orque"), strict=True):
        archive = zipfile.ZipFile(out / f"{stem}.zip")
        folders = ["letter-color", "letter-low-ink", "a4-color", "a4-low-ink"]
        parts = "cards", "components", "assembly"
        assert archive.namelist() == [
            *(f"{folder}/{stem}-{folder}-{part}.pdf" for folder in folders for part in parts),
            *(stem + ending for ending in (".vtt", ".pcio", "-cover.png", "-credits.txt")),
        ]
        archive.extractall(tmp_path / stem)
        for folder in folders:
            start = f"{folder}/{stem}-{folder}"
            front, _ = read_pdf(tmp_path / stem / f"{start}-cards.pdf").pages
            assert name in front and "plugh" not in front and "xyzzy" not in front
            assembly = "".join(read_pdf(tmp_path / stem / f"{start}-assembly.pdf").pages)
            assert f"{stem}-{folder}-cards.pdf" in "".join(assembly.split())
            (page,) = rasterize(archive.read(f"{start}-cards.pdf"), [0], dpi=25.4)
            assert abs(page.height - (297 if "a4" in folder else 279.4)) <= 1
            has_blue = any(b - r > 100 for _, (r, _, b) in page.convert("RGB").getcolors(1 << 16))
            assert has_blue == folder.endswith("color")
        assert Image.open(io.BytesIO(archive.read(f"{stem}-cover.png"))).size == (1260, 1000)
        assert archive.read(f"{stem}-credits.txt").startswith(b"King's / Ransom v1.2\nAnn\n")
        for table in (".vtt", ".pcio"):
            inner = zipfile.ZipFile(io.BytesIO(archive.read(stem + table)))
            index = inner.read(inner.namelist()[0])
            assert not any(word in index for word in (b"xyzzy", b"plugh", b"Orc"))


def test_the_rules_to_read_and_to_fold(write_game, export):
    game = write_game("rulebook: {file: r.md, forms: [pages]}", {"r.md": "# Setup\n\nShuffle."})
    out = export(game, "release", "--paper", "a4", "--low-ink")
    assert zipfile.ZipFile(out / "game.zip").namelist() == [
        "a4-low-ink/game-a4-low-ink-booklet.pdf",
        "a4-low-ink/game-a4-low-ink-assembly.pdf",
        "game-rules.pdf",
        "game-credits.txt",
    ]


def test_a_title_that_no_font_has_stays_off_the_cover(write_game, export):
    game = write_game("title: \U00013000\ntokens: {coin: {}}")
    (path,) = export(game, "release", "--paper", "a4", "--low-ink").glob("*.zip")
    cover = Image.open(io.BytesIO(zipfile.ZipFile(path).read(f"{path.stem}-cover.png")))
    assert len(cover.crop((0, 0, cover.width, 180)).getcolors()) == 1


@pytest.mark.parametrize("command", [["check"], ["export", "--to", "release"]])
def test_a_fault_in_low_ink_alone_is_found(write_game, run_pnp, tmp_path, command):
    game = write_game("decks: {d: {cards: [{name: Orc}], front: f.yaml}}", {"f.yaml": DARK})
    result = run_pnp(*command, game)
    assert result.exit_code == 1 and result.output.count("in low ink, ") == 1
    assert not (tmp_path / "output").exists()
    assert run_pnp("build", game).exit_code == 0


def test_a_piece_that_fits_only_one_paper(solid_game, run_pnp):
    game = solid_game(1, size="100 x 280 mm")
    checked = run_pnp("check", game)
    assert checked.exit_code == 0 and "in a release on Letter paper" in checked.output
    released = run_pnp("export", game, "--to", "release")
    assert released.exit_code == 1 and "error[too-large]: on Letter paper" in released.output
