"""Covers, page breaks and the booklet's last sheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

import pnp
from pnp.assets.colors import parse_color
from pnp.pdf.raster import rasterize
from pnp.pipeline.rulebook import press_pages
from pnp.pipeline.run import Run
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.fitting import Block, plan_pages
from pnp.rulebook.formats import page_format
from pnp.rulebook.manuscript import write_manuscript
from pnp.rulebook.ornaments import Ground

BREAK = "\n\n{{ page_break() }}\n\n"
WIDE_TABLE = "Play.\n\n|" + " Extraordinary |" * 5 + "\n|" + "-|" * 5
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


def test_the_theme_may_give_the_cover_and_the_box_a_picture(write_game, read_pdf):
    game = "look: modern\ntheme: {cover: c.svg}\nrulebook: r.md\nboxes: {b: {size: 63 x 88 x 9 mm}}"
    drawing = '<svg viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#f0f"/></svg>'
    folder = write_game(game, {"r.md": "Run.", "c.svg": drawing})
    assert read_pdf(Run(folder).edition.pages()).image(0, 25.4).getpixel((74, 99)) == (255, 0, 255)
    assert [found.message for found in pnp.check(folder) if found.severity != "note"] == []
    (folder / "c.svg").unlink()
    missing = {found.component for found in pnp.check(folder) if found.code == "missing-file"}
    assert missing == {"b", "rulebook"}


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


TEXT = st.tuples(st.integers(4, 30), st.sampled_from([0, 0.7])).map(lambda t: Block(3, *t, give=2))
FIGURE = st.integers(20, 36).map(
    lambda high: Block(3, high + 8, 1.3, picture=high, growth=high / 3)
)


@given(st.lists(st.tuples(TEXT, TEXT, st.one_of(TEXT, FIGURE)), min_size=1, max_size=12))
def test_a_plan_holds_every_block_and_overfills_no_page(passages):
    blocks = [block for passage in passages for block in passage]
    pages = plan_pages(blocks, 170, covers=2).pages
    assert [at for page in pages for at in range(page.start, page.end)] == [*range(len(blocks))]
    for page in pages:
        _, *rest = shown = blocks[page.start : page.end]
        height = sum(b.height + page.grown * b.growth - page.shrunk * b.picture for b in shown)
        height += sum(block.gap + page.spread * block.give for block in rest)
        assert height <= 170.01
        assert page is pages[-1] or height >= 0.75 * 170


def test_figures_grow_before_ornament_does():
    opener, figure = Block(0, 20, picture=13, filler=40), Block(0, 120, picture=50, growth=20)
    (page,) = plan_pages([opener, figure], 170, covers=3).pages
    assert (page.grown, page.padded, page.empty) == (1, 0.25, 0)


def test_a_plan_keeps_the_authors_breaks_and_refuses_what_no_page_holds():
    blocks = [Block(0, 10), Block(0, 10, forced=True), Block(0, 10)]
    assert [page.start for page in plan_pages(blocks, 170, covers=2).pages] == [0, 1]
    assert plan_pages([Block(0, 171)], 170, covers=2) is None


def test_pages_are_full_and_end_no_paragraph_on_half_a_word(rules_game, read_pdf):
    words = "Vertel het verhaal aan jouw vertrouwenspersoon. "
    chapter = '## Part {n}\n\n{text}\n\n{{{{ figure("Camel") }}}}\n\n1. Draw.\n2. {text}\n\n'
    rules = "".join(chapter.format(n=n, text=words * (n + 2)) for n in range(6))
    folder = rules_game(rules, "page: none")
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("language: nl")
    book = read_pdf(Run(folder).edition.pages())
    assert len(book.pages) == 8
    for number in range(1, 6):
        text = ImageOps.invert(book.image(number, 25.4).crop((0, 0, 148, 193)))
        assert text.getbbox()[3] > 14 + 0.75 * 178
    text = " ".join(book.pages)
    assert "‐ " in text and text.count("vertrouwenspersoon. 1") == 6  # hyphens, but never last


@pytest.mark.parametrize("look", ["fantasy", "comic"])
def test_the_look_dresses_covers_and_pages(write_game, read_pdf, look):
    folder = write_game(f"title: Tag\nlook: {look}\nrulebook: r.md", {"r.md": "## Go\n\nRun."})
    run = Run(folder)
    book, paper = read_pdf(run.edition.pages()), parse_color(run.game.palette.paper)
    assert book.image(1, 25.4).getpixel((12, 100)) == pytest.approx(
        [255 * c for c in paper[:3]], abs=12
    )
    assert all(book.image(n, 25.4).getpixel((74, 200)) != (255, 255, 255) for n in (0, 2))
    assert all("tag" in page.lower() for page in book.pages)


def test_art_fills_what_short_rules_leave_and_shows_no_picture_of_a_card(write_game, read_pdf):
    game = "look: nature\nrulebook: r.md\ndecks: {d: {cards: [icon: secret, icon: fox]}}"
    drawing = '<svg viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#f0f"/></svg>'
    run = Run(write_game(game, {"r.md": "## Go\n\nRun.\n\n## Stop", "icons/secret.svg": drawing}))
    booklet = read_pdf(run.edition.booklet())
    assert "Notes" not in booklet.pages[1] and list(run.edition.face_report) == []
    outside, inside = (booklet.image(number, 25.4) for number in (0, 1))
    assert all(len(inside.crop((x, 150, x + 90, 180)).getcolors(9999)) > 200 for x in (30, 180))
    assert (255, 0, 255) not in [
        color for one in (outside, inside) for _, color in one.getcolors(99999)
    ]


@pytest.mark.parametrize(
    ("css", "drawn"),
    [
        ("h1 {font-size: 2rem} main {--tint: red}", ["band", "box"]),
        ("h2, h1 {margin: 0; color: navy}", ["box"]),
        (".tip{background:black}", ["band"]),
        ("@page {margin: 1in; background: ivory}", []),
        ("body, p {background-color: ivory}", []),
        ("@import 'more.css';", []),
    ],
)
def test_no_art_lies_under_what_the_games_css_paints(rules_game, css, drawn):
    run = Run(rules_game("# T\n## Go\n\n> [!tip]\n> Run."))
    page = page_format(run.game, run.game.rulebook)
    book = write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report, css)
    assert [plate.side for plate in book.figures.plates if isinstance(plate, Ground)] == drawn


def test_a_chapters_template_is_told_its_number_and_a_missing_one_is_an_error(
    export_rules, read_pdf, faults
):
    files = {"c.yaml": "boxes: [{text: 'Part {{ chapter }}'}]"}
    path = export_rules("# T\n## Go\n## Stop", settings="chapter: c.yaml", files=files)
    assert "Part 1 Part 2" in read_pdf(path).pages[1]
    assert ("missing-file", "game.yaml") in [
        one[:2] for one in faults("# T\n## Go", settings="chapter: d.yaml")
    ]


@pytest.mark.parametrize(
    ("more", "repeated"), [("", True), ("## Foe turn\n1. Stop.", False), ("2. See below.", False)]
)
def test_a_looks_back_cover_repeats_the_one_list_of_a_turns_steps(write_game, more, repeated):
    rules = f"# T\n## Set-up\n1. Deal.\n## Your turn\n1. Draw.\n{more}"
    run = Run(write_game("look: noir\nrulebook: r.md", {"r.md": rules}))
    page = page_format(run.game, run.game.rulebook)
    book = write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)
    back = book.body.partition("back-cover")[2]
    assert ("Draw." in back, "Deal." in back) == (repeated, False)


def test_a_page_of_the_games_own_lies_under_the_text(export_rules, read_pdf):
    files = {"page.yaml": "background: '#0f0'\nboxes: []"}
    book = read_pdf(
        export_rules("# T\n## WWWW", settings="page: page.yaml, back: page.yaml", files=files)
    )
    assert book.image(2, 25.4).getpixel((10, 100)) == (0, 255, 0)
    assert book.image(1, 25.4).getpixel((10, 100)) == (0, 255, 0)
    assert book.image(1, 100).crop((260, 80, 330, 105)).getextrema()[1][0] < 100


def test_a_long_last_line_is_drawn_back_to_save_a_sheet(rules_game, read_pdf):
    edition = Run(rules_game("Roll and move on.\n\n" * 54)).edition
    assert len(read_pdf(edition.pages()).pages) == 4


@pytest.mark.parametrize(("parts", "count"), [(3, 4), (5, 8)])
def test_a_looks_pages_are_the_booklets_on_the_fewest_sheets(write_game, read_pdf, parts, count):
    rules = BREAK.join(f"Part {n}." for n in range(parts))
    edition = Run(write_game("title: Tag\nlook: modern\nrulebook: r.md", {"r.md": rules})).edition
    pages = read_pdf(edition.pages()).pages
    assert (len(pages), edition.sheets) == (count, count // 4)
    assert f"Part {parts - 1}." in pages[parts] and "game-icons.net" in pages[-1]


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


def test_a_small_back_cover_leaves_the_summary_in_the_text(rules_game, read_pdf):
    rules = "Pay {coin}.\n\n> [!summary]\n> Draw one."
    _, text, back = read_pdf(Run(rules_game(rules, "size: 120 x 80 mm")).edition.pages()).pages
    assert "Draw one." in text and "game-icons.net" in back and len(back) < 120


def test_a_table_stays_on_the_page_of_its_introduction(export_rules, read_pdf):
    table = "| Sky | Do |\n|-|-|\n" + "| Rain | Wait. |\n" * 7
    rules = "".join("Walk on.\n\n" * n + f"Consult this:\n\n{table}\n" for n in (17, 9, 14, 6))
    texts = read_pdf(export_rules(rules)).pages
    assert [text.count("Consult") for text in texts] == [text.count("Sky") for text in texts]
