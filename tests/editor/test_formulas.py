"""A workbook's formulas, when its cards move to a CSV."""

import io
import re
import zipfile

import openpyxl
import pytest

import pnp
from pnp.diagnostics import GameError
from pnp.editor.face_worker import FaceWorker
from pnp.editor.formulas import as_expression
from pnp.editor.workbooks import as_csv
from pnp.loading.readers.grid import Formula
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

SETTINGS = "look: modern\ndecks:\n  goods: {cards: c.xlsx}\n"
FIELDS = {"B": "b", "C": "c", "D": "d"}


def test_an_expression_gives_what_the_spreadsheet_would(write_game):
    results = {
        "=(B2+1)*$C2/2": "-8.75",
        "=[.B2]-([.C2]-1)": "9.5",
        "=SUM([.B2:.D2];1)": "4.5",
        "=-B2*D2": "0",
        "=MIN(B2,D2)": "6",
        "=MIN(B2,D2*2)": "0",
        "=MAX(C2:D2)": "-2.5",
        "=MAX(D2)": "0",
        "=ROUND(C2,0)": "-3",
        "=ROUNDUP(C2)": "-3",
        "=ROUNDUP(D2,0)": "0",
        "=ROUNDUP(B2*0.1*5,0)": "3",
        "=ROUNDDOWN(C2,0)": "-2",
        "=ROUNDDOWN(B2/7,1)": "0.8",
    }
    written = (as_expression(Formula(one, 2), FIELDS) for one in results)
    computed = {f"x{n}": one for n, one in enumerate(written)}
    settings = f"decks:\n  a:\n    cards: a.csv\n    computed: {computed}\n"
    (card,) = (
        Run(write_game(settings, {"a.csv": "name,b,c,d\nOre,6,-2.5,\n"})).game.decks["a"].cards
    )
    assert dict(zip(results, (str(card.fields[key]) for key in computed), strict=True)) == results


@pytest.mark.parametrize(
    "text",
    ["B3", "B$2", "B2:B3", "B2:C2", "E2", "B", "Tab!B2", "[$Tab.B2]", "B2^2", "B2%", 'B2&"x"',
     "IF(B2,1)", "ROUND(B2,C2)", "SUM()", ""],
)  # fmt: skip
def test_other_formulas_have_no_expression(text):
    assert as_expression(Formula(f"={text}", 2), FIELDS) == ""


def calculated(rows):
    """A cell `=formula=result` is saved with both. `~` shares the formula of `~formula`."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            text = re.sub(r"=(\d+)</f><v ?(/>|></v>)", r"</f><v>\1</v>", old.read(name).decode())
            new.writestr(name, text.replace("<f>~", '<f t="shared" si="0">'))
    return data.getvalue()


def test_plain_formulas_go_on_being_worked_out_and_the_others_are_named(write_game):
    rows = [
        ["Name", "Net Gain", "Buy", "Sell", "Odd", "Stale", "Weight"],
        ["Silk", "=D2-C2=3", 6, "=~ROUNDUP(C2*1.5,0)=9", "=C2+1=7", "=C2=1", 1],
        ["Ore", "=D3-C3=2", 3, "=~=5", "=C3+2=5", "=C3=3", 4],
    ]
    folder = write_game(SETTINGS, {"c.xlsx": calculated(rows)})
    done = as_csv(FaceWorker(folder / "game.yaml", Options()), "goods", SETTINGS)
    fixed, kept = done.cautions
    assert "under Odd, Stale. They become fixed" in fixed
    assert "under Sell, Net Gain. They go on" in kept
    write_game(done.settings, {"c.csv": done.files["c.csv"].replace(b",6,", b",7,")})
    deck = Run(folder).game.decks["goods"]
    shown = deck.for_front(deck.cards[0]).fields
    assert list(map(str, shown.values())) == ["Silk", "4", "7", "11", "7", "1", "1"]

    write_game(done.settings, {"c.csv": done.files["c.csv"].replace(b",6,,", b",6,8,")})
    with pytest.raises(GameError, match="is computed"):
        pnp.build(folder)


@pytest.mark.parametrize(
    ("use", "shown"), [("columns: {cost: Sell}", {"cost": 12}), ("private: [Sell]", {})]
)
def test_a_column_that_is_worked_out_can_be_given_another_use(write_game, use, shown):
    settings = f"decks:\n  a: {{cards: a.csv, computed: {{sell: buy * 2}}, {use}}}"
    deck = Run(write_game(settings, {"a.csv": "Name,Buy,Sell\nOre,6,\n"})).game.decks["a"]
    assert deck.for_front(deck.cards[0]).fields == {"name": "Ore", "buy": 6, **shown}
