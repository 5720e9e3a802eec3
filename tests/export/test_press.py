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
