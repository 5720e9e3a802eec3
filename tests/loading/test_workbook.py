import datetime
import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp import limits
from pnp.loading.readers.cellformat import UnknownFormat, shown


def edited(data, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w") as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (0.25, "0%", "25%"),
        (1, "+0;\\-0;0", "+1"),
        (-1, "+0;\\-0;0", "-1"),
        (0, "+0;\\-0;0", "0"),
        (-4, '0" VP"', "-4 VP"),
        (1234.5, "[$€-2] #,##0.00", "€ 1,234.50"),
        (0.5, "# ?/?", "1/2"),
        (1.75, "#\\ ?/4", "1 3/4"),
        (1500, '#,##0,"k"', "2k"),
        (1500000, '0.0,,"M"', "1.5M"),
        (0, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)', "$-"),
        (1.5, "+# ?/?", "+1 1/2"),
        (0.5, '# ?/?" dmg"', "1/2 dmg"),
        ("abc", '"Lv. "@', "Lv. abc"),
        (1234, "00-00", "12-34"),
        (0.5, "#.00", ".50"),
        (-0.001, "0.0", "0.0"),
        (9996, "0.00E+00", "1.00E+04"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (2, '[=1]0" card";0" cards"', "2 cards"),
        (5, ";;;", ""),
    ],
)
def test_a_cell_prints_as_it_is_shown(value, number_format, text):
    assert shown(value, number_format) == text


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [(12, "[DBNum1]0", "12"), (1234, "##0.0E+0", "1234"), (1 / 3, "General", "0.333333333333333")],
)
def test_a_format_that_is_not_followed_is_named_once(load, xlsx, value, number_format, text):
    def format_them(sheet):
        sheet["B2"].number_format = sheet["B3"].number_format = number_format

    loaded = load({"c.xlsx": xlsx([["name", "n"], ["A", value], ["B", value]], format_them)})
    assert (loaded.cards[1].fields["n"], loaded.codes) == (text, [("cell-format", 2)])
    assert number_format in loaded.problems[0].message


@given(st.text('0#?.,/ ;"%@E+1[]=_', max_size=9), st.floats(-1e300, 1e300) | st.text(max_size=1))
def test_any_format_is_followed_or_refused(number_format, value):
    with suppress(UnknownFormat):
        assert isinstance(shown(value, number_format), str)


def test_formulas_give_their_saved_values(load, xlsx):
    data = xlsx([["name", "cost"], ["Orc", "=1+2"]])
    [found] = load({"c.xlsx": data}).problems
    assert (found.code, found.span.cell) == ("uncalculated-formula", "Deck!B2")
    for saved, cost in ((b'"B2"><f>1+2</f><v>3</v>', "3"), (b'"B2" t="str"><f>A9</f><v></v>', "")):
        loaded = load({"c.xlsx": edited(data, b'"B2"><f>1+2</f><v></v>', saved)})
        assert (loaded.rows, loaded.problems) == ([(1, {"name": "Orc", "cost": cost})], [])


def test_errors_and_dates_are_reported(load, xlsx):
    loaded = load(
        {"c.xlsx": xlsx([["name", "a"], ["A", "#REF!"], ["B", datetime.date(2020, 1, 2)]])}
    )
    assert loaded.codes == [("uncalculated-formula", 2), ("damaged-cell", 3)]


def test_a_merged_cell_serves_each_of_its_rows(load, xlsx):
    rows = [["type", "name"], ["Beast", "A"], [None, "B"], [None, "C"]]
    loaded = load({"c.xlsx": xlsx(rows, lambda sheet: sheet.merge_cells("A2:A3"))})
    assert [card.fields["type"] for card in loaded.cards] == ["Beast", "Beast", ""]


def test_a_wrong_stated_size_loses_no_row(load, xlsx):
    data = edited(xlsx([["name"], ["A"], ["B"]]), b'ref="A1:A3"', b'ref="A1:A2"')
    assert len(load({"c.xlsx": data}).cards) == 2


def test_damaged_and_swollen_workbooks_are_refused(load, xlsx, monkeypatch):
    data = xlsx([["name"], ["A"]])
    assert load({"c.xlsx": data[:-100]}).codes == [("unreadable-file", None)]
    entity = edited(data, b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet')
    assert load({"c.xlsx": entity}).codes == [("unreadable-file", None)]
    monkeypatch.setattr(limits, "WORKBOOK_EXPANDED_BYTES", 1000)
    assert load({"c.xlsx": data}).codes == [("limit-exceeded", None)]
