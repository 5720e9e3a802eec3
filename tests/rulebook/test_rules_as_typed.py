"""No word, sign or line vanishes into Markdown, and nothing prints that was not meant to."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.diagnostics import Report
from pnp.pipeline.run import Run
from pnp.rulebook.prose import Prose
from pnp.rulebook.script import Filler


@pytest.fixture(scope="module")
def as_html(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    (folder / "game.yaml").write_text("{title: T, rulebook: r.md, language: nl}")
    (folder / "r.md").write_text("Play.")
    game = pnp.load(folder)

    def convert(markdown):
        report = Report()
        script = Filler("r.md", report).fill(markdown, {"goal": 4}, {})
        html = Prose(game, script, report, lift_summary=False).html if script else ""
        html = re.sub(r' data-line="\d+"| class="short"', "", html)
        return html.replace(">\n", ">"), [(one.code, one.span.line) for one in report]

    return convert


def lines_read(html):
    """The lines of the page, each with the sign or number that its list gives it."""
    html = re.sub(r'<ul data-sign="(.)"><li>(?:<p>)?', r"<br>\1 ", html)
    html = re.sub(r"</?(?:p|br|ul|li|pre|h\d)\b[^>]*>", "\0", html)
    lines = (" ".join(unescape(re.sub("<[^>]*>", "", one)).split()) for one in html.split("\0"))
    return [line for line in lines if line]


STARTS = ["", "+ 2", "- 1", "-1", "> 4", ">4", ">= 3", "> $5", "< 3", "# of", "#3", "[Action]:"]
STARTS += ["[x]", "_ _ _", "______", "~~~ End", "``` Go", "<b>", "= 7", "2*3", "! Stop"]
WORDS = ["sheep", "Move", "2", "+", "-", ">", "<colour>", "<hit:crit>", "#", "*", "_", "__/__", "&"]
WORDS += ["Age:_____", "(____)", "[Draw](2)", "[A]", "a|b", "|", "3*X", "5%", "~5", "R&D", "a\\b"]
LINE = st.tuples(st.sampled_from(STARTS), st.lists(st.sampled_from(WORDS), max_size=3)).map(
    lambda parts: " ".join([parts[0] or "Roll", *parts[1]])
)


@settings(max_examples=300)
@given(st.lists(st.tuples(LINE, st.sampled_from(["\n", "\n\n"])), min_size=1, max_size=4))
def test_every_line_reads_as_it_was_typed(as_html, lines):
    html, _ = as_html("".join(line + end for line, end in lines))
    html = re.sub(  # each item of a list has its sign
        r'<ul data-sign="(.)">.*?</ul>',
        lambda one: one[0].replace("</li><li>", f'</li><ul data-sign="{one[1]}"><li>'),
        html,
        flags=re.DOTALL,
    )
    assert lines_read(html) == [line for line, _ in lines]


WRAPPED = "This line is long enough to have been wrapped by the window of an\neditor.\n\n"
MEANT = {
    "- Draw\n- Play": "<ul><li>Draw</li><li>Play</li></ul>",
    "> {{ goal }} hits": "<p>&gt; 4 hits</p>",
    "You need\n> their armour": "<p>You need<br>&gt; their armour</p>",
    "> Beware.\n> 4 came.": "<blockquote><p>Beware.<br>4 came.</p></blockquote>",
    "> 1. Draw": '<blockquote><ol><li><b class="step">1</b>Draw</li></ol></blockquote>',
    "## Card #\n## Cards ##": 'Card #</h1><h1 id="cards">Cards</h1>',
    "Players\n---": '<h1 id="players">Players</h1>',
    "Total\n=": "<p>Total<br>=</p>",
    "A *b* __c__ ~~d~~": "A <em>b</em> <strong>c</strong> <s>d</s>",
    "See[^1].\n\n[^1]: Optional": "<p>See<sup>1</sup>.</p><p><sup>1</sup> Optional</p>",
    "[Us]\n\n[us]: https://a.b": '<p><a class="outside" href="https://a.b">Us</a></p>',
    "    A *note*": "<p>A <em>note</em></p>",
    "    A   B\n    C   D": "<pre>A   B\nC   D</pre>",
    "| A | B |\n|-|-|\n| 1 | a|b |": "<td>1</td><td>a|b</td>",
    WRAPPED + "Take:\n3 coins": "of an\neditor.</p><p>Take:<br>3 coins</p>",
    "A <!-- {{ nothing }}\n\nweaken --> b\n<!– c –>\nD\n[//]: # (e)\n": "<p>A  b<br>D</p>",
    "`<!-- a -->`": "<code>&lt;!-- a --&gt;</code>",
    '{{ “Lion’s” ~ ‘ den’ }} {{ "a “b”" }} {{ “c" | upper }} “d”': "Lion’s den a “b” C “d”",
}


@pytest.mark.parametrize("markdown", MEANT)
def test_markdown_does_what_was_meant(as_html, markdown):
    html, found = as_html(markdown)
    assert MEANT[markdown] in html and found == []


def test_what_cannot_print_as_typed_is_reported_at_its_line(as_html):
    table = "| Roll | Result |\n|-|-|\n| 1 | a \\| b | |\n| 2 | gain 1 | 2 coins |\n"
    _, found = as_html(f"<!-- a\nb -->\n{table}\nPay `{{3 wood}}`\nor {{2 coins}}.")
    assert found == [("bad-table", 6), ("stray-markup", 9)]
    assert as_html("Play.\n\n<!-- secret\n\nMore.") == ("", [("template-error", 3)])


def test_signs_and_numbers_reach_the_paper(export_rules, read_pdf):
    rules = "+ 2 a\n- 1 b\n\nSo:\n\n3. c\n2. d\n2. e\n\n<!-- TODO -->\n[Us](https://a.b)"
    page = read_pdf(export_rules(rules)).pages[1]
    assert sorted(re.findall(r"[+–]|\d[c-e]", page.replace(" ", ""))) == [
        "+",
        "2d",
        "2e",
        "3c",
        "–",
    ]
    assert "TODO" not in page and "https://a.b" in page
    assert "TODO" not in export_rules(rules, "html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("rules", "fill", "back", "shown"),
    [
        ('{{ components() }}\n\n{{ setup("goods") }}', "", "", False),
        ("{{ components() }}", "", ", back: face.yaml", False),  # each back is an answer
        ("{{ components(fronts=true) }}", "", "", True),
        ('{{ cover("goods") }}Play.', "", "", True),
        ("Play.", "fill: [index]", "", True),
    ],
)
def test_a_front_shows_only_where_it_is_asked_for(rules_game, read_pdf, rules, fill, back, shown):
    cards = "".join(f"- {{name: G{n}, color: '#ff000{n}'}}\n" for n in range(7))
    folder = rules_game(rules, fill)
    (folder / "goods.yaml").write_text(cards)
    game = folder / "game.yaml"
    game.write_text(game.read_text().replace(", back: back", back))
    book = read_pdf(Run(folder).edition.booklet())
    colors = {c for n in range(len(book.pages)) for _, c in book.image(n, 20).getcolors(99_999)}
    assert any(red == 255 and green == 0 for red, green, _ in colors) == shown


def test_a_pasted_space_after_a_mark_is_a_space(as_html):
    typed = "## Setting up\n\n1. Deal\n2. Play\n\n- Win\n- Lose"
    assert as_html(re.sub(r"(?<=[#.-]) ", "\xa0", typed)) == as_html(typed)
