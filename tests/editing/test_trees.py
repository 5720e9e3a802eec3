import pytest

from pnp.diagnostics import Problem
from pnp.editing.trees import tree_text

YAML = [
    ("x: 1   # mm\ny: 2\n", ("set", ("x",), 4.5), "x: 4.5   # mm\ny: 2\n"),
    ("x: 1\n", ("set", ("x",), 0.1 + 0.2), "x: 0.3\n"),
    ("a: 'x'\n", ("set", ("a",), "it's"), "a: 'it''s'\n"),
    ("a: +1\n", ("set", ("a",), "+1"), "a: +1\n"),
    ("a: x\n", ("set", ("a",), "no"), 'a: "no"\n'),
    ("a: x\n", ("set", ("a",), "{{ card.name }}"), 'a: "{{ card.name }}"\n'),
    ("a: x # c\r\n", ("set", ("a",), "1\n2"), "a: |- # c\r\n  1\r\n  2\r\n"),
    ("a: >\n  b c\n  d e\n", ("set", ("a",), "b c d f\n"), "a: >\n  b c\n  d f\n"),
    ("# mine\n", ("set", ("a", "b"), 1), "# mine\na:\n  b: 1\n"),
    ("", ("insert", (0,), {"a": "b"}), "- a: b\n"),
    ("a:\n    b: 1\n", ("set", ("c", "d"), 2), "a:\n    b: 1\nc:\n    d: 2\n"),
    ("a:\n  b: 1\n  # c: 2\n# d\n", ("set", ("e",), 3), "a:\n  b: 1\n  # c: 2\ne: 3\n# d\n"),
    ("- {a: 1}\n", ("insert", (1,), {"a": 2}), "- {a: 1}\n- {a: 2}\n"),
    ("- a\n\n- b\n", ("duplicate", (1,)), "- a\n\n- b\n\n- b\n"),
    ("- a\n# B\n- b # c\n- d\n", ("move", (1,), 2), "- a\n- d\n# B\n- b # c\n"),
    ("- a: 1\n  b: 2\n", ("delete", (0, "a")), "- b: 2\n"),
    ("l: # c\n  - a\n", ("delete", ("l", 0)), "l: [] # c\n"),
    ("'a': 1\n", ("rename", ("a",), "b"), "'b': 1\n"),
    ("- &a {x: 1}\n- *a\n", ("set", (1, "x"), 2), "- &a {x: 1}\n- {<<: *a, x: 2}\n"),
    ("- &a {x: 1}\n- <<: *a\n", ("set", (0, "x"), 2), "- &a {x: 2}\n- <<: *a\n  x: 1\n"),
    ("- &a {x: 1}\n- <<: *a\n  y: 2\n", ("delete", (0,)), "- x: 1\n  y: 2\n"),
]
JSON = [
    ('{"a": 1.50, "b": 2}', ("set", ("b",), "3"), '{"a": 1.50, "b": 3}'),
    ('{"a": 1}', ("set", ("a",), "007"), '{"a": "007"}'),
    ('{"a": "x"}', ("set", ("a",), "3"), '{"a": "3"}'),
    ('{\n  "a": 1\n}\n', ("set", ("b",), True), '{\n  "a": 1,\n  "b": true\n}\n'),
]


@pytest.mark.parametrize(
    ("name", "before", "edit", "after"),
    [*(("a.yaml", *case) for case in YAML), *(("a.json", *case) for case in JSON)],
)
def test_an_edit_is_written_as_the_files_author_would(name, before, edit, after):
    assert getattr(tree_text(name, before), edit[0])(*edit[1:]).text == after


@pytest.mark.parametrize(
    ("text", "edit", "words"),
    [
        ("a: [", ("set", ("a",), 1), "until this is mended"),
        ("a: 1\nb: 2", ("rename", ("a",), "b"), "needs a name"),
        ("a: 1", ("delete", ("b",)), "no place for `b`"),
        ("a: 1", ("set", ("a", "b"), 1), "no place"),
        ("- a", ("move", (0,), 1), "no place"),
        ("- a", ("set", (-1,), 1), "no place"),
        ("a: 1", ("set", ("a",), "\ud800"), "half a character"),
        ("a: 1", ("set", ("a",), float("nan")), "not a number"),
        ("a: 1", ("set", ("a",), "x" * 20_001), "20,000 characters"),
    ],
)
def test_an_impossible_edit_is_refused(text, edit, words):
    with pytest.raises(Problem, match=words):
        getattr(tree_text("a.yaml", text), edit[0])(*edit[1:])
