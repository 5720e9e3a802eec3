import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.text import markup


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* ***c***", "<b>a</b> <i>b</i> <b><i>c</i></b>"),
        ("**a *b* c**", "<b>a </b><b><i>b</i></b><b> c</b>"),
        ("(*note*)", "(<i>note</i>)"),
        ("2*3*4 and 2**3**4, 5 * 6 * 7, x*", "2*3*4 and 2**3**4, 5 * 6 * 7, x*"),
        (r"\*a\* \{coin} {{coin}} { a }", "*a* {coin} {{coin}} { a }"),
        ("**Attack:**2 and 2**X**", "<b>Attack:</b>2 and 2<b>X</b>"),
        ("**攻撃：**2点", "<b>攻撃：</b>2点"),
        ("*Draw*s *a*/*b* *1*/*2*", "<i>Draw</i>s <i>a</i>/<i>b</i> <i>1</i>/<i>2</i>"),
        ("*+1/+1 counter* *-1/-1*", "<i>+1/+1 counter</i> <i>-1/-1</i>"),
        ("Draw**, then** (**) (**)", "Draw<b>, then</b> (**) (**)"),
        ("*2+*/*3+*", "<i>2+</i>/<i>3+</i>"),
        ("*A */* token*", "<i>A */* token</i>"),
        ("**+*/+*** and */* *flying*", "<b>+*/+*</b> and */* <i>flying</i>"),
        ("<b>&\n# + 1", "&lt;b&gt;&amp;<br># + 1"),
    ],
)
def test_html(text, html):
    assert markup.to_html(text) == html


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pay **2**{coin}. Go", ["pay", "2coin.", "Go"]),
        ("2 {coin} or {gem} +1", ["2 coin", "or", "gem +1"]),
        ("Attaque : well-known -1", ["Attaque :", "well-", "known", "-1"]),
        ("「火炎」です。", ["「火", "炎」", "で", "す。"]),
    ],
)
def test_what_stays_together(text, words):
    found = ["".join(run.text for run in word) for word in markup.words(text)]
    assert [word for word in found if word != " "] == words


@given(st.text("ab 1\t\n-:«」「火。\u00a0\r<"))
def test_no_character_is_lost(text):
    assert "".join(run.text for word in markup.words(text) for run in word) == text


@given(st.text("a1 *{}\\\n"))
def test_marked_text_keeps_its_letters(text):
    printed = "".join(run.text for word in markup.words(text) for run in word)
    assert [c for c in printed if c.isalnum()] == [c for c in text if c.isalnum()]


STATS = st.sampled_from(["*", "+*", "-*", "−*", "1+*", "*+1", "X", "2", "+2"])


@given(st.lists(st.tuples(STATS, STATS).map("/".join), min_size=1, max_size=3), st.data())
def test_stats_print_as_typed(stats, data):
    text = data.draw(st.sampled_from([" ", ", ", " or ", "\n"])).join(stats)
    text = data.draw(st.sampled_from(["{}", "Gets {}.", "({})"])).format(text)
    assert markup.plain(text) == text


@pytest.mark.parametrize(
    "text", ["2*X*Y", "2**n or 3**n", "(*) and (*)", "+*, then -*.", "1*, 2*", "*Deal X*Y"]
)
def test_products_and_footnotes_print_as_typed(text):
    assert markup.plain(text) == text
