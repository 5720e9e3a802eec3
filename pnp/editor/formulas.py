"""A workbook's formulas as pnp's expressions, where the two mean the same."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping

from pnp.loading.readers.grid import Formula
from pnp.model.values import column_index, column_letters

_CELLS = re.compile(r"\$?\b([A-Z]{1,2})(\d+)(?::\$?([A-Z]{1,2})\2)?\b")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_LONGEST = 200  # characters


def as_expression(formula: Formula, fields: Mapping[str, str]) -> str:
    """Empty unless it is plain arithmetic on its own row. `fields` are by column letter."""

    def letters(cells: re.Match[str]) -> str:
        if int(cells[2]) != formula.row:
            return "?"
        first, last = column_index(cells[1]), column_index(cells[3] or cells[1])
        return ",".join(map(column_letters, range(first, last + 1))) or "?"

    # ODS writes SUM([.B2:.C2];1). A word that is no function is a named range.
    text = re.sub(r"\[\.([$\w]+)(?:(:)\.([$\w]+))?\]", r"\1\2\3", formula.text).replace(";", ",")
    if len(text) > _LONGEST or re.search(r"[^\w$:=.,()*/+ -]|\b[^\W\d]+\b(?!\()", text):
        return ""
    try:
        tree = ast.parse(_CELLS.sub(letters, text.removeprefix("=")).strip(), mode="eval")
        return f"{_written(tree.body, fields)} or 0"  # where pnp gives a blank, a workbook gives 0
    except (SyntaxError, ValueError, KeyError):
        return ""


def _written(node: ast.expr, fields: Mapping[str, str]) -> str:
    def part(one: ast.expr) -> str:
        text = _written(one, fields)
        return text if isinstance(one, ast.Name | ast.Constant) else f"({text})"

    match node:
        case ast.Constant(int() | float() as number):
            return repr(number)
        case ast.Name(letter):
            return f"card.{fields[letter]}"
        case ast.UnaryOp(ast.USub(), value):
            return f"0 - {part(value)}"
        case ast.BinOp(left, sign, right):
            return f"{part(left)} {_SIGNS[type(sign)]} {part(right)}"
        case ast.Call(ast.Name("SUM"), [_, *_] as values, []):
            return " + ".join(map(part, values))
        case ast.Call(ast.Name("MIN" | "MAX" as name), values, []):
            # These pass over a blank cell, but not over what is worked out from one.
            each = (part(v) + " or 0" * (not isinstance(v, ast.Name)) for v in values)
            return f"[{', '.join(each)}] | select('filled') | {name.lower()} | default(0)"
        case ast.Call(ast.Name(name), [value, *more], []):
            match more or [ast.Constant(0)]:
                case [ast.Constant(int() as digits)] if name == "ROUND":
                    return f"{part(value)} | round({digits})"
                case [ast.Constant(int() as digits)]:  # away from 0, or towards it
                    test = {"ROUNDUP": "<", "ROUNDDOWN": ">"}[name]
                    way = f"'floor' if ({part(value)} or 0) {test} 0 else 'ceil'"
                    return f"{part(value)} | round({digits}, {way})"
    raise ValueError("pnp has nothing that means the same")
