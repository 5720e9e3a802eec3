import pikepdf
import pytest

CHAPTERS = "".join(f"## Chapter {n}\n\n{'Roll and move on. ' * 140}\n\n" for n in range(1, 7))


def test_cover_and_live_values(export_rules, read_pdf):
    rules = """
        Earn {{ values.goal }} with {{ decks.goods.count }} goods; {{ odds("2d6 >= 7") }} is likely.
        {{ card("Camel") }} costs {{ card("Camel").cost }}.

        {{ components() }}

        > [!tip]
        > Start small.

        {{ card_index("goods", fields=["cost"]) }}
    """
    cover, page, back = read_pdf(export_rules(rules)).pages
    for fact in ("Salt Road", "2–4 players", "20 minutes", "Version 0.3"):
        assert fact in cover
    for fact in ("Earn 12 with 5 goods; 7/12", "Camel costs 3", "5 Goods", "2 × pencil", "×4"):
        assert fact in page
    assert "TipStartsmall" in page.replace(" ", "")
    assert "Salt Road" in back


def test_card_text_is_never_markdown_or_a_template(export_rules, read_pdf):
    rules = "{% for good in decks.goods %}\n{{ good.name }} {{ good.text | rich }}\n\n{% endfor %}"
    page = read_pdf(export_rules(rules + "\n<b>typed</b>")).pages[1]
    assert "# *Odd* {{ 7*7 }} <script> [a](b) `c` {% x %}" in page
    assert "<b>typed</b>" in page


def test_contents_and_bookmarks_lead_to_their_chapters(export_rules, read_pdf):
    path = export_rules(CHAPTERS)
    pages = read_pdf(path).pages
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        marks = {
            item.title: pikepdf.Page(item.destination[0]).index
            for item in outline.root
            if item.title.startswith("Chapter")
        }
    assert len(marks) == 6
    contents = pages[1].replace(".", "").replace(" ", "")
    for title, index in marks.items():
        assert f"{title} Roll and" in pages[index]  # a heading is never left at a page's foot
        assert f"{title.replace(' ', '')}{index + 1}" in contents


@pytest.mark.parametrize(("wanted", "color"), [("Camel", (255, 0, 0)), ("goods", (0, 0, 255))])
def test_a_figure_is_the_real_artwork(export_rules, read_pdf, wanted, color):
    image = read_pdf(export_rules(f'{{{{ figure("{wanted}", width="40 mm") }}}}')).image(1, 25.4)
    area = next(count for count, found in image.getcolors(10_000) if found == color)
    assert area == pytest.approx(40 * 56, rel=0.1)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{{ decks.good.count }}", "unknown-name"),
        ('{{ card("Camel Train") }}', "unknown-reference"),
        ('{{ figure("weather/7") }}', "unknown-reference"),
        ('{{ figure("Camel", colour="red") }}', "unknown-name"),
        ('{{ figure("Camel", width="300 mm") }}', "too-large"),
        ('{{ card("Camel").price }}', "unknown-field"),
        ("{% if %}", "template-error"),
        ("Pay 2 {coim}.", "unknown-icon"),
        ("![map](map.png)", "missing-file"),
        ("![map](../map.png)", "outside-folder"),
        ("[see](#nowhere)", "unknown-reference"),
        ("> [!exmaple]", "unknown-name"),
        ("Say 漢.", "missing-glyph"),
        ("|" + " Extraordinary |" * 12 + "\n|" + "-|" * 12, "text-overflow"),
    ],
)
def test_a_fault_is_placed_at_its_own_line(faults, line, code):
    rules = "{% for n in range(3) %}\nA line.\n{% endfor %}\n\n" + line + "\n"
    assert faults(rules) == [(code, "rules.md", 5)]


def test_every_fault_comes_in_one_run(faults):
    found = faults('{{ one }}\n\n{{ card("Two") }}\n\n{three-x}\n')
    assert sorted(line for _, _, line in found) == [1, 3, 5]


def test_a_game_may_be_a_rulebook_alone(write_game, run_pnp, tmp_path):
    game = write_game("title: Tag\nrulebook: rules.md", {"rules.md": "Run."})
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    written = sorted(path.name for path in (tmp_path / "out").glob("*.pdf"))
    assert written == ["game-assembly.pdf", "game-booklet.pdf", "game-rulebook.pdf"]
