import pytest

from pnp.pipeline.run import Run
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.formats import page_format
from pnp.rulebook.manuscript import write_manuscript

GAME = """
rulebook: rules.md
keywords:
  Ward N: "Stop {N} damage, as [[flying]] does."
  Flying: {reminder: Only birds block it., icon: feather}
decks:
  d: {front: plain, cards: [{name: Flying Fish, text: "Ward 2"}]}
"""


@pytest.fixture
def written(write_game):
    """The rules as HTML, and what was reported."""

    def written(rules, game=GAME):
        run = Run(write_game(game, {"rules.md": rules}))
        rulebook = run.game.rulebook
        page = page_format(run.game, rulebook)
        manuscript = write_manuscript(SharedArtworks(run.renderer), rulebook, page, run.report)
        return manuscript.body, list(run.report)

    return written


def test_the_glossary_lists_keywords_alphabetically_or_as_asked(written):
    html = written("{{ glossary() }}")[0]
    assert html.index("Only birds block it.") < html.index("Stop N damage")
    assert "birds" not in written('{{ glossary("ward") }}')[0]


@pytest.mark.parametrize(
    "rules", ["A [[Ward 2]] card.", "{{ card_index() }}", "{{ card('Flying Fish').text | rich }}"]
)
def test_keywords_are_styled_and_bring_no_reminder(written, rules):
    html = written(rules)[0]
    assert html.count('class="keyword"') == 1
    assert "Stop 2" not in html


def test_brackets_stay_in_code_after_a_backslash_and_in_a_game_with_no_keywords(written):
    assert written(r"`[[a]]` \[[a]]")[0].count("[[a]]") == 2
    assert "[[a]]" in written("[[a]]", "rulebook: rules.md")[0]


@pytest.mark.parametrize("line", ["A [[Flyng]] card.", "{{ glossary('Flyng') }}"])
def test_an_unknown_keyword_is_an_error_at_its_line(written, line):
    (found,) = written(f"Rules\n{line}\n")[1]
    assert (found.code, found.span.line, "Flying" in found.hint) == ("unknown-keyword", 2, True)
