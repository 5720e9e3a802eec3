"""Covers, page breaks and the booklet's last sheet."""

import pytest

import pnp
from pnp.pdf.raster import rasterize
from pnp.pipeline.rulebook import press_pages
from pnp.pipeline.run import Run
from pnp.rulebook.fitting import USUAL, Extent, best_fit

BREAK = "\n\n{{ page_break() }}\n\n"
WIDE_TABLE = "Play.\n\n|" + " Extraordinary |" * 4 + "\n|" + "-|" * 4
COVER = {
    "cover.yaml": """
        background: '#00f'
        boxes:
          - {x: 10, y: 10, width: 100, height: 20, size: 30, color: white,
             text: '{{ rulebook }} of {{ game.title }}'}
    """
}


@pytest.mark.parametrize("size", ["mini", "88 x 40 mm"])
def test_our_cover_fits_a_small_card_whatever_its_words(write_game, read_pdf, size):
    game = f"""
        title: The Uncharacteristically Long Voyage of the Salt Merchants
        subtitle: {"A tale of camels and coin. " * 3}
        players: 2-6
        time: 45 to 90 minutes
        version: 0.3 beta
        rulebook: rules.md
        decks: {{d: {{size: {size}, front: plain, cards: [{{name: A}}]}}}}
    """
    edition = Run(write_game(game, {"rules.md": "Play."})).edition
    assert "Merchants" in read_pdf(edition.cards()).pages[0]
    assert [found.message for found in edition.report] == []


def test_a_cover_may_be_a_template_and_the_back_a_summary(export_rules, read_pdf):
    rules = '{{ cover(template="cover.yaml") }}\n\n> [!summary] Your turn\n> Draw one.\n\nPlay.'
    book = read_pdf(export_rules(rules, files=COVER))
    assert book.pages[0] == "Rules of Salt Road"
    assert book.image(0, 25.4).getpixel((70, 190)) == (0, 0, 255)
    assert "Draw one" not in book.pages[1] and "Your turn Draw one." in book.pages[2]


def test_a_covers_template_is_checked_as_a_card_is(faults):
    files = {"cover.yaml": COVER["cover.yaml"].replace("size: 30", "size: 3")}
    found = faults('{{ cover(template="cover.yaml") }}Play.', files=files)
    assert [fault[:2] for fault in found] == [("small-text", "cover.yaml")]


def test_a_form_that_would_fail_is_foretold_and_left_out(rules_game, run_pnp):
    game = rules_game(WIDE_TABLE)
    (found,) = pnp.check(game)
    assert (found.severity, found.code, found.span.line) == ("warning", "text-overflow", 3)
    assert "on the rule cards" in found.message
    result = run_pnp("export", game, "--to=rulebook")
    assert result.exit_code == 0 and "`cards`" in result.stderr
    assert len(result.stdout.split()) == 3 and "rule-cards" not in result.stdout
    assert run_pnp("export", game, "--to=rulebook", "--form=cards").exit_code == 1


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ('{{ figure("Camel", caption="Hump") }}', ["Hump"]),
        ("{{ components() }}", ["Goods", "pencil"]),
    ],
)
def test_a_picture_stays_whole_and_with_its_text(export_rules, read_pdf, block, words):
    files = {"rules.css": "main > p:first-child { height: 140mm }"}
    rules = f"Filler.\n\nLook here:\n\n{block}"
    page = read_pdf(export_rules(rules, settings="css: rules.css", files=files)).pages[2]
    assert all(word in page for word in ("Look here", *words))


@pytest.mark.parametrize(("length", "pages"), [(6.2, 8), (4.8, 8), (2.1, 4), (5.7, 8)])
def test_type_is_fitted_to_whole_sheets(length, pages):
    def lay_out(spacing):
        set_length = length * spacing.stretch
        return spacing, Extent(3 + int(set_length), set_length % 1, 0)

    chosen = best_fit(lay_out)
    assert lay_out(chosen)[1].pages == pages
    assert (chosen == USUAL) == (length == 5.7)


def test_a_fit_that_makes_a_fault_is_not_taken():
    assert best_fit(lambda s: (s, Extent(9, 0.1, 0) if s == USUAL else Extent(8, 1, 1))) == USUAL


def test_a_long_last_line_is_drawn_back_to_save_a_sheet(rules_game, read_pdf):
    edition = Run(rules_game("Roll and move on.\n\n" * 56)).edition
    assert len(read_pdf(edition.pages()).pages) == 4


def test_spare_pages_are_useful_and_a_press_gets_them_with_bleed(rules_game, read_pdf):
    rules = BREAK.join(["## Start\n\n1. Deal.", "## Turn\n\n1. Draw.", "End."])
    goods = {"goods.yaml": "".join(f"- {{name: Good {n}, color: red}}\n" for n in range(4))}
    pages = press_pages(Run(rules_game(rules, "fill: [reference, index, notes]", goods)), 3)
    texts = [read_pdf(page.pdf).pages[page.page] for page in pages]
    assert len(texts) == 8
    assert "Quick reference" in texts[4] and "Deal." in texts[4] and "Draw." in texts[4]
    assert "Good 3" in texts[5] or "Good 3" in texts[6]
    assert {(page.width, page.height, page.bleed) for page in pages} == {(148.5, 210, 3)}
    for page in (pages[0], pages[-1]):
        (image,) = rasterize(page.pdf, [page.page], dpi=25.4)
        assert image.size == pytest.approx((154.5, 216), abs=1)
        assert (255, 255, 255) not in (image.getpixel((0, 0)), image.getpixel((153, 214)))


@pytest.mark.parametrize(("fill", "spare"), [("[]", ""), ("[notes]", "Notes")])
def test_fill_chooses_what_is_on_a_spare_page(rules_game, read_pdf, fill, spare):
    edition = Run(rules_game("Play.", settings=f"fill: {fill}")).edition
    inside = read_pdf(edition.booklet()).pages[1]
    assert "Play." in inside and ("Notes" in inside) == bool(spare)


def test_a_page_that_is_mostly_empty_is_avoided():
    def lay_out(spacing):
        return spacing, Extent(8, 0.8, 0, (0.9, 0.2 if spacing == USUAL else 0.9))

    assert best_fit(lay_out) != USUAL


def test_a_small_back_cover_leaves_the_summary_in_the_text(rules_game, read_pdf):
    rules = "Pay {coin}.\n\n> [!summary]\n> Draw one."
    _, text, back = read_pdf(Run(rules_game(rules, "size: 120 x 80 mm")).edition.pages()).pages
    assert "Draw one." in text and "game-icons.net" in back and len(back) < 120
