"""Workbooks as other programs write them, read down to their grids."""

import io
import zipfile

import openpyxl
import pypdfium2
import pytest
from openpyxl.drawing.image import Image as Picture
from PIL import Image

from pnp import limits
from pnp.diagnostics import Problem
from pnp.loading.readers.cellformat import UnknownFormat
from pnp.loading.readers.dateformat import date_shown
from pnp.loading.readers.workbook import read_workbook
from pnp.storage.files import Files, unchanged

USUAL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/spreadsheetml/main"
ODF = {name: name for name in ("office", "table", "text", "style")}
ODF |= {"draw": "drawing", "svg": "svg-compatible"}


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def links(**targets):
    """Each has its kind for its id."""
    each = (f'<Link Id="{k}" Type="x/{k}" Target="{target}"/>' for k, target in targets.items())
    return f"<Links>{''.join(each)}</Links>"


def xlsx(*rows, before="", after="", book="", styles="", space=USUAL, linked=None, parts=None):
    def xml(inside):
        return f'<root xmlns="{space}" xmlns:r="r">{inside}</root>'

    data = "".join(row if row.startswith("<row") else f"<row>{row}</row>" for row in rows)
    own = {
        "workbook.xml": f'<sheets><sheet name="Deck" r:id="worksheet"/></sheets>{book}',
        "Sheet.xml": f"{before}<sheetData>{data}</sheetData>{after}",
        "styles.xml": styles,
        **(parts or {}),
    }
    found = links(worksheet="/xl/sheet.xml", styles="styles.xml", **(linked or {}))
    own = {name: xml(text) if name.endswith(".xml") else text for name, text in own.items()}
    return zipped({f"xl/{n}": t for n, t in {**own, "_rels/workbook.xml.rels": found}.items()})


def ods(table, styles="", parts=None):
    spaces = (f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for k, v in ODF.items())
    content = (
        f'<root {" ".join(spaces)} xmlns:xlink="http://www.w3.org/1999/xlink">{styles}<office:body>'
        f"<office:spreadsheet><table:table>{table}</table:table></office:spreadsheet></office:body>"
        "</root>"
    )
    return zipped({"content.xml": content, **(parts or {})})


def text(words):
    runs = words if words.startswith("<") else f"<t>{words}</t>"
    return f'<c t="inlineStr"><is>{runs}</is></c>'


def grid_of(data):
    return read_workbook(data, "c.xlsx")[0].grid


def first_column(data):
    return [(row.cells[0], row.kind(0)) for row in grid_of(data).rows]


@pytest.mark.parametrize("space", [USUAL, STRICT])
def test_each_kind_of_cell(space):
    odd = '<fonts><font><family val="34"/></font></fonts><fills><fill/></fills>'
    cells = {
        '<c t="str"><f>A9</f><v>#N/A</v></c>': ("#N/A", "error"),
        '<c t="e" vm="1"><v>#SPILL!</v></c>': ("#SPILL!", "error"),
        '<c t="str"><f>A9</f><v>#1</v></c>': ("#1", "text"),
        "<c><f>1+2</f></c>": ("=1+2", "uncalculated"),
        '<c t="b"><v>1</v></c>': ("TRUE", "boolean"),
        "<c><v>-2.0</v></c>": ("-2", "number"),
        '<c s="1"><v>46024</v></c>': ("2026-01-02", "date"),
        '<c s="1" t="d"><v>2026-01-03T00:00:00Z</v></c>': ("2026-01-03", "date"),
        '<c><f>IMAGE("https://a.example/b.png")</f></c>': (
            "https://a.example/b.png",
            "web picture",
        ),
        text("_xD83D__xDD25_ caf_x00E9__x000D_\n_x005F_x000A_"): ("🔥 café\n_x000A_", "text"),
        text("<t>火</t><rPh><t>ひ</t></rPh>"): ("火", "text"),
    }
    styles = f'{odd}<cellXfs><either><or><xf/></or></either><xf numFmtId="56"/></cellXfs>'
    assert first_column(xlsx(*cells, styles=styles, space=space)) == list(cells.values())


def test_zeros_are_not_results_where_nothing_was_calculated():
    zero, three = "<c><f>A9</f><v>0</v></c>", "<c><f>A8</f><v>3</v></c>"
    asks = '<calcPr fullCalcOnLoad="1"/>'
    assert first_column(xlsx(zero, book=asks)) == [("=A9", "uncalculated")]
    assert first_column(xlsx(zero)) == [("0", "number")]
    assert first_column(xlsx(zero, three, book=asks))[0] == ("0", "number")


@pytest.mark.parametrize(
    ("days", "number_format", "shown"),
    [
        (46057, "d\\-mmm", "4-Feb"),
        (46057, "DD.MM.YY", "04.02.26"),
        (46057, '[$-409]dddd", "mmmm d yyyy;@', "Wednesday, February 4 2026"),
        (46057, 'm"月"d"日"', "2月4日"),
        (0.0625, "h:mm", "1:30"),
        (0.5625, "h:mm AM/PM", "1:30 PM"),
        (90 / 86_400, "m:ss", "1:30"),
        (1.0625, "[h]:mm", "25:30"),
        (1, "yyyy-m-d", "1900-1-1"),
    ],
)
def test_a_date_prints_as_it_is_shown(days, number_format, shown):
    assert date_shown(days, number_format) == shown


def test_a_month_in_another_language_is_not_given_in_english():
    with pytest.raises(UnknownFormat):
        date_shown(46057, "[$-40C]d mmmm")


@pytest.mark.parametrize(
    ("shift", "run", "shown", "warned"),
    [
        ("superscript", "-2", "10⁻²", False),
        ("subscript", "2", "10₂", False),
        ("superscript", "th", "10th", False),
        ("superscript", "x", "10^x", True),
    ],
)
def test_raised_and_lowered_text(shift, run, shown, warned):
    runs = f'<r><t>10</t></r><r><rPr><vertAlign val="{shift}"/></rPr><t>{run}</t></r>'
    grid = grid_of(xlsx(text(runs)))
    assert (grid.rows[0].cells[0], bool(grid.remarks)) == (shown, warned)


def test_what_a_merge_covers_is_not_read():
    stale = text("Stale") * 2
    merge = '<mergeCells><mergeCell ref="A1:B3"/></mergeCells>'
    grid = grid_of(xlsx(text("Foe") + text("Stale"), stale + text("Elf"), stale, after=merge))
    assert [row.cells for row in grid.rows] == [{0: "Foe"}, {0: "Foe", 2: "Elf"}]
    assert grid.merges == [(1, 0, 3, 1)]


def test_hidden_rows_and_columns_of_an_xlsx_file():
    rows = text("A"), *[f'<row hidden="1">{text("B")}</row>'] * 2
    in_use = '<autoFilter ref="A1:A2"><filterColumn><filters/></filterColumn></autoFilter>'
    grid = grid_of(
        xlsx(*rows, before='<cols><col min="2" max="3" hidden="1"/></cols>', after=in_use)
    )
    assert [row.hidden for row in grid.rows] == ["", "by filter", "by hand"]
    assert grid.hidden_columns == {1, 2}
    assert grid_of(xlsx(*rows, after='<autoFilter ref="A1:A2"/>')).rows[1].hidden == "by hand"


def test_the_facts_of_an_ods_file():
    style = (
        '<style:style style:name="up" style:family="text">'
        '<style:text-properties style:text-position="33% 58%"/></style:style>'
    )
    raised = '10<text:span text:style-name="up">2</text:span>'
    rows = {
        "filter": '<table:table-cell table:formula="of:=1/0"><text:p>#DIV/0!</text:p>',
        "collapse": f"<table:table-cell><text:p>{raised}</text:p>",
    }
    table = '<table:table-column/><table:table-column table:visibility="collapse"/>' + "".join(
        f'<table:table-row table:visibility="{how}">{cell}</table:table-cell></table:table-row>'
        for how, cell in rows.items()
    )
    grid = grid_of(data := ods(table, style))
    assert first_column(data) == [("#DIV/0!", "error"), ("10²", "text")]
    assert ([r.hidden for r in grid.rows], grid.hidden_columns) == (["by filter", "by hand"], {1})


def test_formatted_empty_rows_count_for_nothing(monkeypatch):
    monkeypatch.setattr(limits, "MB", 1000)
    monkeypatch.setattr(limits, "TABLE_CELLS", 400)
    rows = (
        f'<row r="{n}"><c r="A{n}"/><c r="B{n}"{"/>" if n % 997 else "><v>7</v></c>"}</row>'
        for n in range(1, 2500)
    )
    found = [(row.number, row.cells) for row in grid_of(xlsx(*rows)).rows]
    assert found == [(997, {1: "7"}), (1994, {1: "7"})]
    with pytest.raises(Problem, match="over 400 cells"):
        grid_of(xlsx(*[text("A")] * 400))


def test_pictures_over_an_xlsx_sheet_belong_to_the_cell_that_they_cover():
    def corner(tag, column, row, down):
        return f"<{tag}><col>{column}</col><row>{row}</row><rowOff>{down * 12700}</rowOff></{tag}>"

    picture, size = '<pic><blip r:embed="image"/></pic>', '<ext cx="500000" cy="3000000"/>'
    drawing = (
        f"<twoCellAnchor>{corner('from', 1, 0, 55)}{corner('to', 2, 1, 50)}"
        f"{picture}</twoCellAnchor>"
        f"<oneCellAnchor>{corner('from', 2, 2, 0)}{size}{picture}</oneCellAnchor>"
        f"<oneCellAnchor>{corner('from', 0, 0, 0)}{size}<pic><blip/></pic></oneCellAnchor>"
    )
    parts = {
        "_rels/sheet.xml.rels": links(drawing="drawing.xml"),
        "drawing.xml": drawing,
        "_rels/drawing.xml.rels": links(image="media/a.png"),
        "media/a.png": "",
    }
    grid = grid_of(xlsx(*['<row ht="60"/>'] * 2, parts=parts))
    assert [one[:3] for one in grid.pictures] == [
        (2, 1, "c.xlsx/xl/media/a.png"),
        (3, 2, "c.xlsx/xl/media/a.png"),
    ]
    assert [remark.code for *_, remark in grid.remarks] == ["picture-in-sheet"]


def test_pictures_over_an_ods_sheet():
    def frame(x, y):
        images = (f'<draw:image xlink:href="Pictures/a.{end}"/>' for end in ("png", "emf"))
        size = 'svg:width="1cm" svg:height="5mm"'
        return f'<draw:frame svg:x="{x}" svg:y="{y}" {size}>{"".join(images)}</draw:frame>'

    table = (
        f"<table:shapes>{frame('100pt', '31pt')}</table:shapes><table:table-row/><table:table-row>"
        f"<table:table-cell/><table:table-cell>{frame('0in', '0in')}</table:table-cell>"
        "</table:table-row>"
    )
    grid = grid_of(ods(table, parts={"Pictures/a.png": "", "Pictures/a.emf": ""}))
    name = "c.xlsx/Pictures/a.png"
    assert [one[:3] for one in grid.pictures] == [(3, 2, name), (2, 1, name)]


def test_a_picture_in_a_cell_opens_like_a_file_and_changes_only_with_its_content(tmp_path):
    def save(words, content):
        parts = {
            "meta.xml": '<futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk></futureMetadata>'
            '<valueMetadata><bk><rc v="0"/></bk></valueMetadata>',
            "values.xml": '<rv s="0"><v>5</v><v>0</v></rv>',
            "keys.xml": '<s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s>',
            "files.xml": '<rel r:id="image"/>',
            "_rels/files.xml.rels": links(image="media/a.png"),
            "media/a.png": content,
        }
        linked = {"sheetMetadata": "meta.xml", "rdRichValue": "values.xml"}
        linked |= {"rdRichValueStructure": "keys.xml", "richValueRel": "files.xml"}
        data = xlsx('<c t="e" vm="1"><v>#VALUE!</v></c>' + text(words), linked=linked, parts=parts)
        (tmp_path / "c.xlsx").write_bytes(data)
        return data

    [(name, kind)] = first_column(save("Orc", "pixels"))
    files = Files(tmp_path)
    path = files.locate(name)
    assert (kind, files.read(path)) == ("picture", b"pixels")
    assert not files.find("c.xlsx/xl/media/b.png") and not files.find("c.xlsx/xl/styles.xml")
    reads = {str(path): files.reads[str(path)]}
    save("Great Orc", "pixels")
    assert unchanged(reads)
    save("Great Orc", "other pixels")
    assert not unchanged(reads)


def test_a_picture_over_a_cell_prints_as_its_cards_art(run_pnp, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Art", "Text"])
    book.active.append(["Orc", None, "Bites."])
    Image.new("RGB", (900, 900), "#ff00fe").save(art := io.BytesIO(), "PNG")
    book.active.add_image(Picture(art), "B2")
    book.save(tmp_path / "c.xlsx")
    assert run_pnp("build", "c.xlsx", "-o", "out").exit_code == 0
    page = pypdfium2.PdfDocument((tmp_path / "out/c-cards.pdf").read_bytes())[0]
    colors = page.render(scale=0.3).to_pil().convert("RGB").getcolors(100_000)
    assert {color: count for count, color in colors}[255, 0, 254] > 500
