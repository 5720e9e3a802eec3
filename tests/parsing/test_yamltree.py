import pytest

from pnp.diagnostics import Report
from pnp.parsing.yamltree import read_yaml


def read(text):
    report = Report()
    return read_yaml(text, "a.yaml", report), list(report)


def test_scalars_stay_as_typed():
    tree, found = read("[NO, 1:30, +1, 010, 1.10, null, 2024-01-02, '']")
    assert tree.value == ["NO", "1:30", "+1", "010", "1.10", "null", "2024-01-02", ""]
    assert not found


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_entry_is_placed_at_its_key(end):
    tree, _ = read(end.join(["\ufeff# é", "a:", "  - x", "  - b:", "      c", "d:"]))
    assert tree.value == {"a": ["x", {"b": "c"}], "d": ""}
    lines = {path: span.line for path, span in tree.spans.items()}
    assert lines == {(): 2, ("a",): 2, ("a", 0): 3, ("a", 1): 4, ("a", 1, "b"): 4, ("d",): 6}


def test_merged_keys_yield_to_own_and_earlier_ones():
    tree, found = read("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- x: 3\n  <<: [*a, *b]\n")
    assert tree.value[2] == {"x": "3", "y": "1", "z": "2"}
    assert [tree.spans[2, key].line for key in "xyz"] == [3, 1, 2]
    assert not found


def test_an_alias_is_a_copy():
    tree, _ = read("a: &a {x: 1}\nb: *a")
    assert tree.value["a"] == tree.value["b"]
    assert tree.value["a"] is not tree.value["b"]


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3, "line 1"),
        ("a: 1\ncolor: #ff0000", "comment-in-value", 2, '"#ff0000" in quotes'),
        ("é: Card #3", "comment-in-value", 1, '"Card #3" in quotes'),
        ("a: 1\ntext: {coin}", "syntax", 2, "quotes"),
        ("a: 1\ntext: {coin} each turn\nb: 2", "syntax", 2, "starts with {"),
        ("text: {{ card.name }}", "syntax", 1, "quotes"),
        ("- {text: Hit, then run}", "syntax", 1, "comma"),
        ("a: 1\ntext: *Flying*", "syntax", 2, "starts with *"),
        ("a: 1\ntext: **Flying**", "syntax", 2, "starts with *"),
        ("text: *Flying", "syntax", 1, "starts with *"),
        ("text: [Action] draw\nb: 1", "syntax", 1, "starts with ["),
        ("a: 1\ntext: Cost: 3", "syntax", 2, 'holds ": "'),
        ("text: !Attack now", "syntax", 1, "starts with !"),
        ("a:\n\tb: 1", "syntax", 2, "tabs"),
        ('a: "open\nb: 1\nc: 2', "syntax", 1, "Close the quote"),
        ('a: "art\\goblin.png"', "syntax", 1, "escape"),
        ("a: 1\nb\nc: 2", "syntax", 2, "colon"),
        ("a: 1\n---\nb: 2", "syntax", 2, "second document"),
        ("a: &a [*a]", "syntax", 1, "inside itself"),
        ("a: 1\n<<: 2", "syntax", 2, "only mappings"),
        ("a: 1\nb: \x07", "syntax", 2, "U+0007"),
    ],
)
def test_a_slip_gets_one_located_hint(text, code, line, words):
    _, [found] = read(text)
    assert (found.code, found.span.line) == (code, line)
    assert words in found.message + found.hint


def test_real_comments_and_blank_flow_values_pass():
    tree, found = read('a: 3 # three\nb: "x" #y\nc: {d: , e: ""}\n#f: 1\n---\n')
    assert tree.value == {"a": "3", "b": "x", "c": {"d": "", "e": ""}}
    assert not found


@pytest.mark.parametrize(
    "text",
    [
        "[" * 200_000,
        "- " * 200_000,
        "- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
        "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(2000)),
        f"- &a {'x' * 19_000}\n- [{'*a,' * 9000}]",
    ],
    ids=["flow", "block", "wide aliases", "deep aliases", "long aliases"],
)
def test_depth_and_expansion_are_limited(text):
    tree, [found] = read(text)
    assert tree is None
    assert found.code == "limit-exceeded"
