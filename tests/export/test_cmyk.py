"""The PDF/X files, read by pikepdf and drawn by poppler, neither of which wrote them."""

import io
import shutil
import subprocess

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageStat

from pnp import resources
from pnp.cli.main import cli
from pnp.pdf import plates
from pnp.pixels.blots import broad
from pnp.pixels.inks import bundled_profile, within

PROFILE = resources.PROFILES / "swop-240.icc"
FRONT = """
background: "#f5f0e6"
boxes:
  - {bleed: true, y: 0, height: 20, fill: black}
  - {y: 20, height: 8, bleed: true, fill: "{{ card.color }}"}
  - {text: "H", bold: true, size: 40, color: black, x: 5, y: 29, width: 15, height: 18}
  - {text: "Small type", size: 7, color: "#1c1c22", x: 5, y: 50, width: 30, height: 6}
  - {x: 22, y: 32, width: 0.3, height: 12, fill: black}
  - {image: art.png, x: 25, y: 32, width: 10, height: 10}
"""
GAME = """
title: Zoë (the) \\ game
decks:
  main:
    size: 1.625 x 2.5 in
    front: front.yaml
    back: back.yaml
    cards: [{name: A, color: "#a02020", copies: 2}, {name: B, color: "#2f5d8a"}]
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cmyk") / "game"
    folder.mkdir()
    art = Image.new("RGB", (120, 120), "white")
    ImageDraw.Draw(art).rectangle((56, 10, 61, 110), "black")  # the stem of a letter, in a picture
    art.save(folder / "art.png")
    texts = {"game": GAME, "front": FRONT, "back": 'background: "#3c7850"\nboxes: []'}
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pnp.cli.options.useful_workers", lambda: 1)
        for flags in (["drivethru"], ["press", "--order", "back-front"]):
            words = ["export", str(folder), "--no-cache", "-o", str(folder / "out"), "--to", *flags]
            result = CliRunner().invoke(cli, words, catch_exceptions=False)
            assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
            assert "No preflight tool and no shop has checked" in result.stderr
    return folder / "out"


def inks_of(page):
    (image,) = page.Resources.XObject.values()
    return Image.frombytes("CMYK", (image.Width, image.Height), image.read_bytes())


def part(inks, x, y, width, height):
    """By millimetres from the trim's corner."""
    return inks.crop([round((mm + 3.175) * 600 / 25.4) for mm in (x, y, x + width, y + height)])


def colors(image):
    return [color for _, color in image.getcolors(image.width * image.height)]


def test_it_has_what_pdfx_1a_asks_for_and_nothing_that_it_forbids(out):
    path = out / "game-main-drivethru.pdf"
    assert path.read_bytes().startswith(b"%PDF-1.4\n")
    with pikepdf.open(path, attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == [] and not pdf.is_encrypted and len(pdf.trailer.ID) == 2
        info = pdf.docinfo
        assert (info.GTS_PDFXVersion, info.Trapped) == ("PDF/X-1a:2003", "/False")
        assert info.Title == "Zoë (the) \\ game: Main"
        assert str(info.CreationDate).startswith("D:20") and info.ModDate == info.CreationDate
        (intent,) = pdf.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 003")
        assert intent.DestOutputProfile.read_bytes() == PROFILE.read_bytes()
        assert set(pdf.Root.keys()) == {"/Type", "/Pages", "/OutputIntents"}
        for page in pdf.pages:
            assert list(page.MediaBox) == list(page.BleedBox) == [0, 0, 135, 198]
            assert list(page.TrimBox) == [9, 9, 126, 189]
            assert set(page.Resources.keys()) == {"/XObject"}
            assert not {"/Group", "/Annots"} & page.obj.keys()
            steps = [str(step.operator) for step in pikepdf.parse_content_stream(page)]
            assert steps == ["q", "cm", "Do", "Q"]
            (image,) = page.Resources.XObject.values()
            assert (image.ColorSpace, image.Filter) == ("/DeviceCMYK", "/FlateDecode")
            assert (image.Width, image.Height) == (1125, 1650) and "/SMask" not in image
        assert not any(row.obj_stream_number for row in pdf.get_xref_table().values())


def test_backs_come_first_and_copies_share_an_image(out):
    with pikepdf.open(out / "game-main-drivethru.pdf") as pdf:
        back, a, _, _, _, b = numbers = [p.Resources.XObject.Plate.objgen for p in pdf.pages]
        assert numbers == [back, a, back, a, back, b] and len({back, a, b}) == 3
        assert len(colors(inks_of(pdf.pages[0]))) == 1


def test_no_pixel_has_more_than_240_per_cent(out):
    with pikepdf.open(out / "game-main-drivethru.pdf") as pdf:
        totals = [max(map(sum, colors(inks_of(page)))) / 2.55 for page in pdf.pages]
    assert max(totals) <= 240 and totals[1] > 230


def test_black_type_and_lines_are_black_ink_alone_and_wide_black_is_rich(out):
    with pikepdf.open(out / "game-main-drivethru.pdf") as pdf:
        inks = inks_of(pdf.pages[1])
    for place in ((5, 29, 15, 18), (5, 50, 30, 6), (21, 33, 2, 10), (27, 34, 6, 6)):
        solid = [color for color in colors(part(inks, *place)) if color[3] > 250]
        assert solid and all(color[:3] == (0, 0, 0) for color in solid), place
    (rich,) = colors(part(inks, -3, -3, 47, 22))
    assert rich[3] == 255 and min(rich[:3]) > 90
    assert colors(part(inks, 26, 33, 2, 2)) == [(0, 0, 0, 0)]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")
@pytest.mark.parametrize("page", ["1", "2", "6"])
def test_poppler_shows_the_cmyk_cards_as_the_rgb_ones_look(out, page):
    def drawn(target, *flags):
        words = ["pdftoppm", *flags, "-f", page, "-l", page, out / f"game-main-{target}.pdf"]
        done = subprocess.run(words, capture_output=True, check=True)
        assert not done.stderr
        return Image.open(io.BytesIO(done.stdout)).resize((47, 69))

    def off(*flags):
        difference = ImageChops.difference(drawn("drivethru", *flags), drawn("press"))
        return max(ImageStat.Stat(difference).mean)

    assert off("-defaultcmykprofile", PROFILE) < 4
    assert off() < 20  # by itself it ignores the output intent, and guesses at the inks


def test_a_page_is_the_same_in_bands(out, monkeypatch):
    with pikepdf.open(out / "game-main-press.pdf") as pdf:
        del pdf.pages[2:], pdf.pages[0]
        pdf.save(page := io.BytesIO())
    monkeypatch.setattr(plates, "page_sizes", lambda _: [(80, 120)])
    whole = plates.plate(page.getvalue(), bundled_profile())
    monkeypatch.setattr(plates, "_BAND_PIXELS", 40_000)
    assert plates.plate(page.getvalue(), bundled_profile()) == whole


def test_a_thin_part_of_a_broad_shape_goes_with_it():
    mask = Image.new("L", (40, 30))
    joined = [(20, 15, 30, 25), (2, 20, 20, 20), (2, 3, 2, 20), (2, 3, 9, 3), (9, 3, 9, 12)]
    for box in joined:
        ImageDraw.Draw(mask).rectangle(box, 255)
    expected = mask.copy()
    ImageDraw.Draw(mask).rectangle((36, 0, 39, 29), 255)
    ImageDraw.Draw(mask).rectangle((12, 3, 13, 12), 255)
    assert broad(mask, 4).tobytes() == expected.tobytes()


def test_too_much_ink_is_taken_from_the_colours_and_only_there():
    pixels = [(255, 255, 255, 255), (200, 100, 0, 255), (250, 240, 230, 20), (0, 0, 0, 0)]
    inks = Image.frombytes("CMYK", (4, 1), bytes(ink for pixel in pixels for ink in pixel))
    assert within(inks, None) == (inks, 400)
    thinned, most = within(inks, 240)
    found = [thinned.getpixel((x, 0)) for x in range(4)]
    assert found == [(119, 119, 119, 255), pixels[1], (205, 197, 189, 20), pixels[3]]
    assert most == 240


def test_the_profile_names_its_source():
    assert "CGATS/SWOP TR 003-2007" in ImageCms.getProfileCopyright(str(PROFILE))


def test_a_printers_own_profile_is_used_and_embedded(solid_game, export, tmp_path):
    own = PROFILE.read_bytes().replace(b"pnp SWOP", b"Own SWOP")
    (tmp_path / "own.icc").write_bytes(own)
    out = export(solid_game(1, size="10 mm"), "press", "--profile", "own.icc")
    with pikepdf.open(out / "game-main-press.pdf") as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert intent.DestOutputProfile.read_bytes() == own
        assert intent.OutputConditionIdentifier == "Custom" and "Own SWOP" in str(intent.Info)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot read"),
        (b"PK\3\4", "Unpack it"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "of a CMYK press"),
        (PROFILE.read_bytes()[:5000], "is damaged"),
    ],
    ids=["missing", "zip", "rgb", "cut short"],
)
def test_a_bad_profile_is_named(solid_game, run_pnp, tmp_path, content, said):
    if content:
        (tmp_path / "own.icc").write_bytes(content)
    result = run_pnp("export", solid_game(1), "--to", "drivethru", "--profile", "own.icc")
    assert result.exit_code == 1 and said in result.stderr
    assert not (tmp_path / "output").exists()


def test_the_proof_points_out_the_colours_that_shift(solid_game, run_pnp, read_pdf):
    cards = [{"name": "Neon", "color": "#00ff00"}, {"name": "Brick", "color": "#a02020"}]
    run_pnp("proof", solid_game(0, cards=cards), "--cmyk", "-o", ".")
    (page,) = [page for page in read_pdf("game-proof.pdf").pages if "shift most" in page]
    assert "#00ff00 prints as #7" in page and "On Neon" in page and "#a02020" not in page


def test_no_seam_shows_where_a_boxs_panels_meet(solid_game, export):
    more = "boxes: {tuck: {size: 20 x 30 x 10, template: dark.yaml}}"
    game = solid_game(1, more=more, files={"dark.yaml": "background: black\nboxes: []"})
    with pikepdf.open(
        export(game, "press", "--cmyk", "--only", "tuck") / "game-tuck-press.pdf"
    ) as pdf:
        black = inks_of(pdf.pages[0]).getchannel("K")
    across = black.crop(
        (black.width // 4, black.height // 2, black.width - 80, black.height // 2 + 1)
    )
    assert across.getextrema() == (255, 255)
