"""Runs, struck text and pictures, which an XLSX and an ODS file must give alike."""

import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Picture
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from PIL import Image

import pnp

NAMES = {name: name for name in ("office", "table", "text", "style")}
NAMES |= {"draw": "drawing", "fo": "xsl-fo-compatible"}
STYLES = {
    "b": 'fo:font-weight="bold"',
    "i": 'fo:font-style="italic"',
    "strike": 'style:text-line-through-type="single"',
}


def ods(rows, before=""):
    spaces = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for short, name in NAMES.items()
    )
    styles = "".join(
        f'<style:style style:name="{name}" style:family="{family}">'
        f"<style:text-properties {look}/></style:style>"
        for name, look in STYLES.items()
        for family in ("text", "table-cell")
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} xmlns:calcext="urn:org:documentfoundation:names:'
            f'experimental:calc:xmlns:calcext:1.0"><office:automatic-styles>{styles}'
            "</office:automatic-styles><office:body><office:spreadsheet>"
            f'<table:table table:name="Deck">{before}{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def row(*cells, more=""):
    whole = (one if one.startswith("<table:") else cell(one) for one in cells)
    return f"<table:table-row {more}>{''.join(whole)}</table:table-row>"


def cell(text, more="", inside=""):
    return f"<table:table-cell {more}>{inside}<text:p>{text}</text:p></table:table-cell>"


@pytest.fixture(params=["xlsx", "ods"])
def book(request, xlsx):
    """A cell is text, a list of (style, text), or (style, text) for a style on the whole cell."""

    def in_ods(one):
        if isinstance(one, tuple):
            return cell(one[1], f'table:style-name="{one[0]}"')
        runs = [("", one)] if isinstance(one, str) else one
        return cell("".join(f'<text:span text:style-name="{s}">{t}</text:span>' for s, t in runs))

    def write(sheet, rows):
        for number, cells in enumerate(rows, 1):
            for column, one in enumerate(cells, 1):
                target = sheet.cell(number, column)
                if isinstance(one, tuple):
                    target.font, one = Font(**{one[0]: True}), one[1]
                elif isinstance(one, list):
                    one = CellRichText(
                        [TextBlock(InlineFont(**{s: True}), t) if s else t for s, t in one]
                    )
                target.value = one

    def book(*rows):
        if request.param == "ods":
            return {"c.ods": ods(row(*map(in_ods, cells)) for cells in rows)}
        return {"c.xlsx": xlsx([], lambda sheet: write(sheet, rows))}

    return book


def test_emphasis_is_kept_and_struck_text_is_left_out(load, book):
    text = [("b", "Glow: "), ("", "draw "), ("strike", "1"), ("", "2 "), ("i", "cards")]
    heading = [("b", "Te"), ("", "xt")]
    loaded = load(book([("b", "Name"), heading], [("b", "Torch"), text]))
    assert loaded.rows == [(1, {"name": "Torch", "text": "**Glow:** draw 2 *cards*"})]
    assert loaded.problems == [] and 'the struck-out "1" is left out' in loaded.notes


def test_a_name_is_still_found_when_a_word_of_it_is_bold(load, book):
    loaded = load(book(["Title"], [[("b", "Fire"), ("", " Orc")]]))
    assert loaded.cards[0].name == "Fire Orc" and "without its bold" in loaded.notes


@pytest.mark.parametrize(("printed", "codes"), [("text", ["stray-markup"]), ("text | rich", [])])
def test_a_template_that_prints_the_stars_is_warned_of(write_game, printed, codes):
    cards = ods([row("Text"), row('<text:span text:style-name="b">Glow:</text:span> 2*3')])
    files = {"c.ods": cards, "t.html": f'<p style="margin: 9mm">{{{{ card.{printed} }}}}*</p>'}
    folder = write_game("decks: {d: {cards: c.ods, front: t.html}}", files)
    assert [one.code for one in pnp.check(folder)] == codes


def test_stars_that_would_print_are_not_written(load, book):
    loaded = load(book(["Name", "Text"], ["A", [("b", "Pay"), ("", " 1"), ("b", "0")]]))
    assert (loaded.cards[0].fields["text"], loaded.codes) == ("**Pay** 10", [("cell-format", 2)])


def test_a_struck_row_is_no_card_and_a_struck_cell_is_a_warning(load, book):
    gone = ("strike", "Old")
    loaded = load(book(["Name", "Text"], [gone, gone], ["New", gone]))
    assert (loaded.rows, loaded.codes) == ([(1, {"name": "New", "text": ""})], [("struck-out", 3)])
    assert "not printed: row 2" in loaded.notes


def test_pictures_and_conditional_strikes_are_reported(load, xlsx):
    def add(sheet):
        Image.new("RGB", (4, 4)).save(data := io.BytesIO(), "PNG")
        sheet.add_image(Picture(data), "B2")
        sheet.conditional_formatting.add("A2:A9", FormulaRule(["1"], font=Font(strike=True)))

    files = {
        "c.xlsx": xlsx([["Name", "Art"], ["A"], ["B", '=IMAGE("https://example.com/a")']], add)
    }
    loaded = load(files)
    assert (loaded.codes, loaded.fronts[0]["image"]) == (
        [("cell-format", None)],
        "c.xlsx/xl/media/image1.png",
    )
    assert [(one.code, one.span.cell) for one in loaded.questions] == [("missing-file", "Deck!B3")]
    assert load(files, skip=["art"]).codes == [("cell-format", None)]
    frame = "<draw:frame><draw:image/></draw:frame>"
    rows = [row("Name", "Art"), row("A", cell("", inside=frame))]
    loaded = load({"c.ods": ods(rows, f"<table:shapes>{frame}</table:shapes>")})
    assert loaded.codes == [("picture-in-sheet", 1), ("picture-in-sheet", 2)]


def test_an_ods_cell_is_read_as_it_is_shown(load):
    comment = "<office:annotation><text:p>private</text:p></office:annotation>"
    rows = [
        row('<table:table-cell table:number-columns-repeated="16384"/>'),
        f"<table:table-header-rows>{row('Type', 'Name', 'A', 'B')}</table:table-header-rows>",
        row(
            cell("Foe", 'table:number-rows-spanned="2"'),
            cell('Big<text:s text:c="2"/>Orc</text:p><text:p>Chief', inside=comment),
            cell("007", 'office:value="7" table:number-columns-repeated="2"'),
        ),
        row("<table:covered-table-cell><text:p>hidden</text:p></table:covered-table-cell>", "Elf"),
        row("<table:table-cell/>", more='table:number-rows-repeated="1048000"'),
    ]
    loaded = load({"c.ods": ods(rows)})
    assert [fields for _, fields in loaded.rows] == [
        {"type": "Foe", "name": "Big  Orc\nChief", "a": "007", "b": "007"},
        {"type": "Foe", "name": "Elf", "a": "", "b": ""},
    ]
    assert (loaded.cards[1].span_of("name").cell, loaded.problems) == ("Deck!B4", [])


@pytest.mark.parametrize(
    ("last", "code"),
    [
        (row("A", cell("#REF!", 'calcext:value-type="error"')), "uncalculated-formula"),
        (row("A", '<table:table-cell table:formula="of:=1+1"/>'), "uncalculated-formula"),
        (row("A", cell("1/2/25", 'office:value-type="date"')), "damaged-cell"),
        (row("A", more='table:number-rows-repeated="999999999999"'), "limit-exceeded"),
        (row(cell("A", 'table:number-columns-repeated="1000000"')), "limit-exceeded"),
        (row("A", more='table:number-rows-repeated="x"'), "unreadable-file"),
        ("<", "unreadable-file"),
    ],
)
def test_faults_in_an_ods_file_are_reported(load, last, code):
    assert [one.code for one in load({"c.ods": ods([row("Name", "Cost"), last])}).problems] == [
        code
    ]
