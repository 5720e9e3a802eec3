"""header_row, key, skip and markup; and the messages that lead to them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.loading.readers.emphasis import StyledText, emphasised
from pnp.text import markup

PARTY = {"c.csv": "Our game,second draft\n\nAnswers,Questions\nA sock,Who?\nA tuba,Why?\n"}


def test_names_can_replace_the_heading_row(load):
    assert load(PARTY, header_row=3, header=["name", "-"]).rows == [
        (1, {"name": "A sock"}),
        (1, {"name": "A tuba"}),
    ]


@pytest.mark.parametrize("row", [2, 99])
def test_an_empty_heading_row_is_an_error(load, row):
    [found] = load(PARTY, header_row=row).problems
    assert found.message == f"`header_row` is {row}, and that row is empty"


def test_headings_may_be_numbers_when_their_row_is_named(load):
    files = {"c.csv": "Roll,1,2\nOrc,a,b"}
    assert load(files, header_row=1).rows == [(1, {"roll": "Orc", "1": "a", "2": "b"})]


def test_the_only_list_of_cards_is_found(load):
    text = '{"title": "T", "tags": ["a"], "set": {"cards": [{"name": "Map"},\n{"name": "Oar"}]}}'
    loaded = load({"c.json": text})
    assert ([card.id for card in loaded.cards], loaded.problems) == (["map", "oar"], [])
    span = loaded.cards[1].span_of("name")
    assert (span.line, text[span.start : span.end]) == (2, '"Oar"')


def test_one_of_several_lists_must_be_named(load):
    files = {"c.yaml": "heroes: [{name: Ann}]\nfoes: [{name: Orc}]"}
    [found] = load({"game.yaml": "decks: {d: {cards: c.yaml}}"} | files).problems
    assert [one.settings for one in found.choices] == [{"key": "heroes"}, {"key": "foes"}]
    assert [card.id for card in load(files, key="foes").cards] == ["orc"]
    assert 'Did you mean "foes"?' in load(files, key="foe").problems[0].hint


def test_a_misnamed_game_file_is_not_taken_for_its_cards(load):
    [found] = load({"g.yaml": "title: A\ndecks: {d: {cards: [{name: Orc}]}}"}).problems
    assert "name it game.yaml" in found.hint


@pytest.mark.parametrize("skip", [["notes", "Count", "to do", "G"], ["Notes,count,To do,G"]])
def test_skipped_columns_are_as_if_never_written(load, skip):
    text = "Name,Notes,Notes,Notes@fr,Count,To do,,Qty\nOrc,a,b,c,many,<b>d</b>,e,2"
    loaded = load({"c.csv": text}, skip=skip)
    assert (loaded.rows, loaded.problems) == ([(2, {"name": "Orc"})], [])


def test_keys_are_skipped_too_and_a_slip_is_an_error(load):
    files = {"c.yaml": "- {name: Orc, notes: x}"}
    assert load(files, skip=["notes"]).rows == [(1, {"name": "Orc"})]
    assert load(files, skip=["note"]).problems[0].hint == 'Did you mean "notes"?'


def test_many_columns_with_no_heading_get_one_question(load):
    [found] = load({"c.csv": f"Name,Text{',' * 40}\nMap,Look.{',x' * 40}"}).problems
    assert "40 columns have none" in found.message


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Draw 1.\\nRest.", "Draw 1.\nRest."),
        ("Hit.\\13\\Run\\33\\ [b]Now[/b]", "Hit.\nRun! **Now**"),
        ("110\\% ``go'' \\textbf{now}", "110% “go” **now**"),
        ("Look.%nKeep 1.", "Look.\nKeep 1."),
        ("<b>Climb: </b>move.<BR />Rest &amp; heal&#33;", "**Climb:** move.\nRest & heal!"),
        ("<p>A <em>b <strong>c</strong></em></p> <p>d</p>", "A *b **c***\nd"),
        ("a<br>\nb &lt;b&gt;", "a\nb <b>"),
        ("Deal <s>2</s> 3", "Deal 3"),
        ("<ul><li>a</li><li>b</li></ul>", "• a\n• b"),
    ],
)
def test_other_tools_markup_is_read_unless_it_is_meant(load, written, read):
    files = {"c.csv": f'Name,Text\nMap,"{written}"'}
    loaded = load(files)
    assert (loaded.cards[0].fields["text"], loaded.problems) == (read, [])
    assert load(files, markup="pnp").cards[0].fields["text"] == written


@pytest.mark.parametrize("text", ["art\\night.png", "<Player> wins", "R&D; 50% now", "a<b and c>d"])
@pytest.mark.parametrize("setting", ["pnp", "html"])
def test_text_that_only_resembles_markup_stays(load, text, setting):
    loaded = load({"c.csv": f'Name,Text\nMap,"{text}"'}, markup=setting, columns={"text": "Text"})
    assert (loaded.cards[0].fields["text"], loaded.problems) == (text, [])


def test_a_tag_that_cannot_be_kept_is_reported(load):
    loaded = load({"c.yaml": "- {name: A, steps: ['<sup>go</sup>']}"}, markup="html")
    assert loaded.cards[0].fields["steps"] == ["go"]
    assert [found.message for found in loaded.problems] == ["the tag <sup> is left out"]


RUNS = st.builds(StyledText, st.text("a2 .\n", max_size=4), st.booleans(), st.booleans())


@given(st.lists(RUNS, max_size=5))
def test_emphasis_never_changes_the_words_and_is_kept_or_owned_up_to(runs):
    text, whole = emphasised(runs)
    assert markup.plain(text) == "".join(run.text for run in runs)
    read = [stretch for word in markup.words(text) for stretch in word]
    styles = [
        [(r.bold, r.italic) for r in side for c in r.text if c > " "] for side in (read, runs)
    ]
    assert (styles[0] == styles[1]) or not whole
