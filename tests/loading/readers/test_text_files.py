import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.diagnostics import Problem
from pnp.loading.readers.delimited import read_delimited
from pnp.loading.readers.quoting import split_rows, unquoted
from pnp.loading.readers.text import read_text
from pnp.storage.files import Files

AWKWARD = 'a ,;\t"\r\n'


def cells(text, delimiter):
    return [list(row.cells.values()) for row in read_delimited(text, "c.csv", delimiter).rows]


@given(st.text(AWKWARD, max_size=20), st.sampled_from([",", "\t", ""]))
def test_the_rows_joined_again_are_the_text(text, delimiter):
    assert "".join(delimiter.join(row) + end for row, end in split_rows(text, delimiter)) == text


@given(st.lists(st.lists(st.text('a,;\t"\n', max_size=5), min_size=1, max_size=3), max_size=3))
def test_what_the_csv_module_writes_is_read_back(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    assert [[*map(unquoted, row)] for row, _ in split_rows(text.getvalue(), ",")] == rows


def test_quotes_as_people_type_them():
    assert cells('"a, b" , "c" \n5" base,d', ",") == [["a, b", "c"], ['5" base', "d"]]
    assert cells('Orc\t"Hi," she said', "\t") == [["Orc", '"Hi," she said']]
    prompts = 'Tea, or milk?\n"Hi," she said\n"Two,\n""lines"""\n'
    assert cells(prompts, "") == [["Tea, or milk?"], ['"Hi," she said'], ['Two,\n"lines"']]
    with pytest.raises(Problem, match="quoting") as caught:
        cells('"a\nb",c\nOrc,"Hi," she said', ",")
    assert caught.value.span.line == 3


@pytest.fixture
def read(tmp_path):
    def read(data, encoding=None):
        (path := tmp_path / "c.csv").write_bytes(data)
        return read_text(path, Files(tmp_path), encoding)

    return read


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("stated", [None, "cp850"])
def test_a_byte_order_mark_says_how_a_file_is_read(read, codec, stated):
    assert read("\ufeffÉpée 火".encode(codec), stated) == "Épée 火"


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Название", "windows-1251"), ("Épée", "cp850"), ("攻撃力", "cp932"), ("Orc", "utf-16-be")],
)
def test_an_unmarked_encoding_is_refused_with_the_setting_that_reads_it(read, word, encoding):
    with pytest.raises(Problem, match=r"regional encoding|UTF-16") as caught:
        read(word.encode(encoding))
    assert encoding in caught.value.hint
    assert read(word.encode(encoding), encoding) == word
