"""The text of an XLSX file's cells: its strings, their fonts and the number formats."""

from __future__ import annotations

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.loading.readers.emphasis import StyledText

_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_DATE, _TIME = "yyyy-mm-dd", "h:mm"
# The formats that a file names by their numbers alone. Where a computer's region decides how a
# date looks, it is given in the order that is read alike everywhere.
_BUILT_IN = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
    5: '"$"#,##0_);("$"#,##0)', 6: '"$"#,##0_);("$"#,##0)',
    7: '"$"#,##0.00_);("$"#,##0.00)', 8: '"$"#,##0.00_);("$"#,##0.00)',
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    14: _DATE, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: _TIME, 21: "h:mm:ss", 22: f"{_DATE} {_TIME}", 32: _TIME, 33: "h:mm:ss",
    **dict.fromkeys((*range(27, 32), 34, 35, 36, *range(50, 59), *range(71, 82)), _DATE),
    37: "#,##0_);(#,##0)", 38: "#,##0_);(#,##0)",
    39: "#,##0.00_);(#,##0.00)", 40: "#,##0.00_);(#,##0.00)",
    41: '#,##0;(#,##0);"-"', 42: '"$"#,##0;"$"(#,##0);"$-"',
    43: '#,##0.00;(#,##0.00);"-"', 44: '"$"#,##0.00;"$"(#,##0.00);"$-"',
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
}  # fmt: skip

# A run with no font of its own is plain `str`, and has its cell's.
Runs = list[StyledText | str]


class CellStyle(NamedTuple):
    font: StyledText = StyledText("")
    number_format: str = "General"


def cell_styles(styles: Element) -> dict[str, CellStyle]:
    """By a cell's `s`."""
    fonts = {str(n): _in_font("", font) for n, font in enumerate(styles.iterfind("{*}fonts/*"))}
    formats = {str(number): code for number, code in _BUILT_IN.items()}
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        code = own.get("formatCode", "")
        formats[own.get("numFmtId", "")] = "General" if code.lower() in ("", "general") else code
    # Some programs wrap a style in a choice between two forms of it.
    each = (
        one.find("*/{*}xf") if "}xf" not in one.tag else one
        for one in styles.iterfind("{*}cellXfs/*")
    )
    return {
        str(number): CellStyle(
            fonts.get(style.get("fontId", "0"), StyledText("")),
            formats.get(style.get("numFmtId", "0"), "General"),
        )
        for number, style in enumerate(each)
        if style is not None
    }


def striking_formats(styles: Element) -> set[str]:
    """The `dxfId` of each conditional format that strikes text out."""
    fonts = (one.find("{*}font") for one in styles.iterfind("{*}dxfs/{*}dxf"))
    return {
        str(n) for n, font in enumerate(fonts) if font is not None and _in_font("", font).struck
    }


def runs_of(string: Element) -> Runs:
    """Of a shared or an inline string, without the readings that are written over Japanese."""
    runs: Runs = []
    for part in string:
        if part.tag.endswith("}t"):
            runs.append(unescaped(part.text or ""))
        elif part.tag.endswith("}r"):
            text, font = unescaped(part.findtext("{*}t", "")), part.find("{*}rPr")
            runs.append(text if font is None else _in_font(text, font))
    return runs


def unescaped(text: str) -> str:
    """A workbook may write any character as its code: `_x000D_` is a carriage return."""
    if "_x" in text:
        text = _ESCAPES.sub(
            lambda found: bytes.fromhex(re.sub("[_x]", "", found[0])).decode(
                "utf-16-be", "replace"
            ),
            text,
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_true(flag: str | None) -> bool:
    return flag in ("1", "true")


def _in_font(text: str, font: Element) -> StyledText:
    own = {part.tag.rpartition("}")[2]: part.get("val", "1") for part in font}
    shift = {"superscript": 1, "subscript": -1}.get(own.get("vertAlign", ""), 0)
    bold, italic, struck = (is_true(own.get(key)) for key in ("b", "i", "strike"))
    return StyledText(text, bold, italic, struck, shift)
