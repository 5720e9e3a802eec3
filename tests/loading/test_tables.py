import pytest

from pnp import limits

ORCS = [(2, {"name": "Orc"}), (1, {"name": "Épée"})]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffname,qty\r\nOrc,2\r\nÉpée,1\r\n",
        "Name;QTY\rOrc;2\rÉpée",
        " Card  Name \tCount\nOrc\t2.0\nE\u0301pe\u0301e\t\n",
        "Nom|Copies\nOrc|2\nÉpée|1",
        'name, quantity\n"Orc", "2"\n Épée , 1',
        "sep=;\nname;qty\nOrc;2\nÉpée;1",
        "My cards, first draft\n\nname;qty\nOrc;2\nÉpée;1",
        "Title:,My game\nname,qty\nOrc,2\nÉpée,1",
        "Cards,\nname,qty\nOrc,2\nname,qty\nÉpée,1",
        "name,qty\nOrc,2\nÉpée,1\nTotal,3",
        "```csv\nname,qty\nOrc,2\nÉpée,1\n```\n",
        "\n" * 1000
        + "".join(
            f"{',' * 1000}{row}{',' * 1000}\n" for row in ("name,qty", "Orc,2", ",", "Épée,1")
        ),
    ],
    ids=range(12),
)
def test_every_way_of_saving_gives_the_same_cards(load, text):
    loaded = load({"c.csv": text})
    assert (loaded.rows, loaded.problems) == (ORCS, [])


def test_messages_keep_true_rows_and_cells(load):
    loaded = load({"c.csv": ',,\n,Draft,\n,name,qty\n,"A\r\nB",1\n,,\n,"C\nD",1\n,E,two\n'})
    assert [card.fields["name"] for card in loaded.cards] == ["A\nB", "C\nD", "E"]
    [found] = loaded.problems
    assert (found.code, found.span.line, found.span.cell) == ("bad-quantity", 9, "C7")
    assert "not printed: row 2" in loaded.notes


def test_a_card_called_total_is_a_card(load):
    assert len(load({"c.csv": "name,cost\nA,1\nB,1\nTotal,5"}, keep_rows=["total"]).cards) == 3


@pytest.mark.parametrize(
    ("last", "codes"),
    [("TOTAL,34,", [("doubtful-row", 4)]), ("Total,3,", []), ("Sum,2,Add up.", []), ("Sum,,", [])],
)
def test_a_total_that_does_not_add_up_is_not_printed_in_silence(load, last, codes):
    assert load({"c.csv": f"name,qty,text\nA,2,a\nB,1,b\n{last}"}).codes == codes


def test_a_word_list_loses_no_word_that_is_also_a_heading(load):
    loaded = load({"c.csv": "Word\nArt\nBody\nWait; see"})
    assert [card.fields["word"] for card in loaded.cards] == ["Art", "Body", "Wait; see"]


def test_an_old_encoding_is_named_and_can_be_set(load):
    data = "name;qty\nÉpée;1".encode("windows-1252")
    [found] = load({"c.csv": data}).problems
    assert (found.code, found.span.line) == ("encoding", 2)
    assert "--encoding windows-1252" in found.hint
    assert load({"c.csv": data}, encoding="windows-1252").rows == [(1, {"name": "Épée"})]
    assert load({"c.csv": "name\nOrc".encode("utf-16-le")}).codes == [("encoding", 1)]


def test_a_file_with_no_header_can_be_named(load):
    files = {"c.csv": "Orc;2;old\nÉpée;1;\n"}
    [found] = load(files).problems
    assert found.choices[0].flags == ("--header", "name,column 2,column 3")
    for header in ("name,qty,-", ["name", "qty", ""]):
        loaded = load(files, header=header)
        assert (loaded.rows, loaded.problems) == (ORCS, [])


@pytest.mark.parametrize(
    "text",
    [
        'name,text\nA,"open\nB,b\nC,c\n',
        'name,text\nA,"open\nB,"b"\nC,c\n',
        'name,text\nA,"open\nB,b\nC,6"\n',
        "name,text\nA,Hit, then run\nB,b\n",
        "name,text,flavor\nA,Hit, then run,\nB,b,\nC,c,\n",
    ],
)
def test_no_cell_is_swallowed_or_shifted_in_silence(load, text):
    [found] = load({"c.csv": text}).problems
    assert (found.severity, found.code, found.span.line) == ("error", "bad-table", 2)


def test_headings_become_field_names(load):
    header = "Hit Points (max),Coût d’achat,攻撃力,ताकत,#,Atk.\n1,2,3,4,5,6"
    assert list(load({"c.csv": header}).cards[0].fields) == [
        "hit_points_max", "coût_dachat", "攻撃力", "ताकत", "number", "atk",
    ]  # fmt: skip


@pytest.mark.parametrize("header", ["name,a,a", "name,Hit points,hit_points", "name,ab,ab.cd"])
def test_two_columns_cannot_be_one_field(load, header):
    assert load({"c.csv": f"{header}\nOrc,1,2"}, front="plain").codes == [("duplicate-key", 1)]


def test_dotted_headings_nest(load):
    [card] = load({"c.csv": "name,parts.1.text,parts.2.text,stats.hp\nOrc,,b,3"}).cards
    assert card.fields == {"name": "Orc", "parts": [{"text": "b"}], "stats": {"hp": 3}}
    assert card.span_of("parts", 0, "text").cell == "C2"


def test_usual_columns_go_to_the_classic_template(load):
    loaded = load({"c.csv": "Title,Effect,Description,Flavour,Picture,Num cards\na,b,c,d,e.png,3"})
    fields = {"name": "a", "text": "b", "description": "c", "flavor": "d", "image": "e.png"}
    assert loaded.rows == [(3, fields)]
    assert 'text from "Effect"' in loaded.notes


def test_other_templates_get_the_columns_as_headed(load):
    [card] = load({"c.csv": "Title,Effect\nBig Orc,b"}, front="mine.html").cards
    assert (card.id, list(card.fields)) == ("big-orc", ["title", "effect"])


def test_columns_and_quantity_can_be_named(load):
    files = {"c.csv": "Name,Text,Rule,Count,N\nOrc,a,b,7,2"}
    loaded = load(files, columns={"text": "rule"}, quantity="n")
    assert loaded.rows == [(2, {"name": "Orc", "other_text": "a", "text": "b", "count": "7"})]
    [found] = load(files, columns={"text": "Rules"}).problems
    assert found.hint == 'Did you mean "Rule"?'


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("TABLE_CELLS", "name\n" + "a\n" * 101),
        ("FIELD_CHARACTERS", "name\n" + "a" * 101),
        ("TABLE_COLUMNS", "name\n" + "a," * 101),
        ("TOTAL_COPIES", "name,qty\na,101"),
    ],
    ids=["cells", "characters", "columns", "copies"],
)
def test_limits(load, monkeypatch, limit, text):
    monkeypatch.setattr(limits, limit, 100)
    assert [found.code for found in load({"c.csv": text}).problems] == ["limit-exceeded"]
