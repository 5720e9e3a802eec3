import pikepdf
import pytest

A, B, A_BACK, B_BACK = (0, 100, 200), (1, 100, 200), (200, 0, 50), (200, 1, 50)


@pytest.mark.parametrize(
    ("flags", "pages"),
    [
        ([], [A, A_BACK, A, A_BACK, B, B_BACK, B, B_BACK]),
        (["--order", "back-front"], [A_BACK, A, A_BACK, A, B_BACK, B, B_BACK, B]),
        (["--order", "fronts-first"], [A, A, B, B, A_BACK, A_BACK, B_BACK, B_BACK]),
    ],
)
def test_pages_come_in_order_with_their_boxes(solid_game, export, read_pdf, flags, pages):
    game = solid_game(2, back="under.yaml", copies=2)
    path = export(game, "press", *flags) / "game-main-press.pdf"
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, 189, 261])
            assert list(map(float, page.BleedBox)) == pytest.approx([0, 0, 198, 270])
        count = len(pdf.pages)
    assert [read_pdf(path).image(n, 36).getpixel((0, 0)) for n in range(count)] == pages


def test_the_whole_game_comes_with_a_list_for_a_quote(solid_game, export, read_pdf):
    more = "tokens: {coin: {shape: circle, size: 1 in, copies: 9}}\nboxes: {tuck: {}}\n"
    more += "dice: {luck: {faces: d6}}\nrulebook: rules.md"
    files = {"rules.md": "# Setup\n\nShuffle the moon."}
    out = export(solid_game(2, back="under.yaml", copies=3, more=more, files=files), "press")
    with pikepdf.open(out / "game-press-rulebook.pdf") as pdf:
        assert len(pdf.pages) == 4
        for page in pdf.pages:
            assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, 429.9, 604.3], abs=0.1)
    assert "Shuffle the moon." in " ".join(read_pdf(out / "game-press-rulebook.pdf").pages)
    quote = " ".join((out / "game-quote.txt").read_text("utf-8").split())
    for words in (
        "6 cards, 2 different Size: 63.5 x 88.9 mm (2.5 x 3.5 in), corners of radius 3 mm",
        "both sides, several backs, 3.175 mm of bleed",
        "9 tokens, all alike Size: circle, 25.4 mm (1 in) across",
        "1 x die of 6 faces",
        "1 x tuck box Size: 65.9 x 91.3 x 6.4 mm",
        "1 booklet of 4 pages",
    ):
        assert words in quote
    assert all(path.name in quote for path in out.glob("*.pdf"))


def test_a_box_too_large_for_the_paper_is_whole_for_a_press(solid_game, export):
    out = export(solid_game(1, more="boxes: {big: {size: 120 x 160 x 40}}"), "press")
    for ending in ("press", "dieline"):
        with pikepdf.open(out / f"game-big-{ending}.pdf") as pdf:
            (page,) = pdf.pages
            assert float(page.TrimBox[0]) == pytest.approx(9) and page.TrimBox[2] > 900


def test_a_card_with_no_back_keeps_the_others_backs_behind_their_fronts(
    partly_backed, export, read_pdf
):
    pdf = read_pdf(export(partly_backed, "press") / "game-main-press.pdf")
    blue, red, white = (0, 0, 255), (255, 0, 0), (255, 255, 255)
    seen = [pdf.image(n, 10).getpixel((12, 12)) for n in range(len(pdf.pages))]
    assert seen == [blue, white, blue, red, blue, white]


def test_a_die_gets_more_bleed_and_a_token_is_said_to_lack_it(solid_game, run_pnp, tmp_path):
    game = solid_game(1, more="tokens: {coin: {size: 1 in}}\ndice: {luck: {faces: d6}}")
    result = run_pnp("export", game, "--to", "press", "-o", tmp_path / "out")
    assert '"coin" has 1.5 mm of bleed' in result.stderr and '"luck"' not in result.stderr
    with pikepdf.open(tmp_path / "out" / "game-luck-press.pdf") as pdf:
        assert float(pdf.pages[0].TrimBox[0]) == pytest.approx(9)


def test_the_summary_gives_each_size_of_page(solid_game, run_pnp, tmp_path):
    game = solid_game(1, shape="dial", size="60 mm")
    result = run_pnp("export", game, "--to", "press", "-o", tmp_path / "out")
    assert "round 53 x 53 mm and 60 x 60 mm." in result.stderr
