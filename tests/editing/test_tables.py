import pytest

from pnp.diagnostics import Problem
from pnp.editing.tables import table_text


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("name;n\r\nA;1", ("set", 1, 1, "1,5"), "name;n\r\nA;1,5"),
        ("name,n\nA,1\n", ("set", 1, 1, 'a, "b"'), 'name,n\nA,"a, ""b"""\n'),
        ("name, n\nA, 1\n", ("set", 1, 1, "2"), "name, n\nA, 2\n"),
        ('name,n\r\nA,"a\nb"\r\n', ("set", 1, 0, "c\nd"), 'name,n\r\n"c\nd","a\nb"\r\n'),
        ("sep=;\nname;n\nA;1\n", ("set", 1, 0, "B"), "sep=;\nname;n\nB;1\n"),
        ('"name","n"', ("insert_rows", 1), '"name","n"\n"",""'),
        ("name,n\nA,1", ("duplicate_row", 1), "name,n\nA,1\nA,1"),
        ("name\nA\n", ("set", 1, 0, "a;b"), 'name\n"a;b"\n'),
        ("name\nA\n", ("insert_column", 1, "n"), "name,n\nA,\n"),
        ("name,n\nA,1\n", ("set_cells", {(1, 0): "B", (1, 1): "2"}), "name,n\nB,2\n"),
        ("```\nname,n\nA,1\n```\n", ("insert_column", 0, "id", 1), "```\nid,name,n\n,A,1\n```\n"),
    ],
)
def test_an_edit_is_written_in_the_tables_own_manner(before, edit, after):
    assert getattr(table_text("a.csv", before), edit[0])(*edit[1:]).text == after


@pytest.mark.parametrize(
    ("text", "edit", "words"),
    [
        ('name,n\n"A,1\n', ("set", 0, 0, "a"), "until this is mended"),
        ("name,n\nA,1\n", ("delete_rows", [2]), "no place for row 3"),
        ("name,n\nA,1\n", ("set", 10**9, 0, "a"), "no place"),
        ("name,n\nA,1\n", ("insert_rows", 1, 10**9), "no place"),
    ],
)
def test_an_impossible_edit_is_refused(text, edit, words):
    with pytest.raises(Problem, match=words):
        getattr(table_text("a.csv", text), edit[0])(*edit[1:])
