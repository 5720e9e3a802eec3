import pytest

import pnp

GAME = """
rulebook: rules.md
keywords:
  Ward N: "Stop {N} damage, as [[flying]] does."
  Flying: {reminder: Only birds block it., icon: feather}
decks:
  d: {front: plain, cards: [{name: Flying Fish, text: "Ward 2"}]}
"""


@pytest.fixture
def phone_rules(write_game, run_pnp, tmp_path):
    def export(rules, game=GAME):
        folder = write_game(game, {"rules.md": rules})
        result = run_pnp("export", folder, "--to=rulebook", "--form=html", "-o", "out")
        return (tmp_path / result.stdout.strip()).read_text(encoding="utf-8")

    return export


def test_the_glossary_lists_keywords_alphabetically_or_as_asked(phone_rules):
    html = phone_rules("{{ glossary() }}")
    assert html.index("Only birds block it.") < html.index("Stop N damage")
    assert "birds" not in phone_rules('{{ glossary("ward") }}')


@pytest.mark.parametrize(
    "rules", ["A [[Ward 2]] card.", "{{ card_index() }}", "{{ card('Flying Fish').text | rich }}"]
)
def test_keywords_are_styled_and_bring_no_reminder(phone_rules, rules):
    html = phone_rules(rules)
    assert html.count('class="keyword"') == 1
    assert "Stop 2" not in html


def test_brackets_stay_in_code_after_a_backslash_and_in_a_game_with_no_keywords(phone_rules):
    assert phone_rules(r"`[[a]]` \[[a]]").count("[[a]]") == 2
    assert "[[a]]" in phone_rules("[[a]]", "rulebook: rules.md")


@pytest.mark.parametrize("line", ["A [[Flyng]] card.", "{{ glossary('Flyng') }}"])
def test_an_unknown_keyword_is_an_error_at_its_line(write_game, line):
    (found,) = pnp.check(write_game(GAME, {"rules.md": f"Rules\n{line}\n"}))
    assert (found.code, found.span.line, "Flying" in found.hint) == ("unknown-keyword", 2, True)
