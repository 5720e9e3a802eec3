"""A workbook stores 7 and the format `000`; the designer sees, and means, `007`."""

from __future__ import annotations

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_PART = re.compile(rf"{_LITERAL}|(?P<digits>(?i:general)|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+)|.")
_SECTION = re.compile(rf"(?:^|;)((?:{_LITERAL}|[^;])*)")
_FRACTION = re.compile(r"([#0?]+[\\ ]+)?[#0?]+/(\?{1,4}|[1-9]\d{0,3})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_WIDE = Context(prec=700)  # holds any float written out in full


def is_date(value: object) -> bool:
    return isinstance(value, datetime.date | datetime.time | datetime.timedelta)


def shown(value: object, number_format: str | None) -> str:
    if isinstance(value, str):
        return _ESCAPE.sub(_control_character, value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits, which hides the binary error in 0.1 + 0.2.
        number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
        return _number(number, number_format or "General")
    if isinstance(value, datetime.datetime | datetime.time):
        text = value.replace(microsecond=0).isoformat().replace("T", " ")
        return text.removesuffix(" 00:00:00").removesuffix(":00")
    return str(value)


def _control_character(match: re.Match[str]) -> str:
    code = int(match[1], 16)
    return chr(code) if code < 32 else match[0]


def _number(number: Decimal, number_format: str) -> str:
    if number_format in ("General", "@") or re.search(r"\[[<>=]|[0#][eE][+-]", number_format):
        return f"{number:f}"
    sections = _SECTION.findall(number_format)  # for positive; negative; zero
    own = 1 if number < 0 else 2 if number == 0 else 0
    section = sections[own if own < len(sections) else 0]
    sign = "-" if number < 0 and len(sections) < 2 else ""
    if fraction := _FRACTION.fullmatch(section):
        return ("-" if number < 0 else "") + _fraction(abs(number), bool(fraction[1]), fraction[2])
    parts = list(_PART.finditer(section))
    if sum(1 for part in parts if part["digits"]) > 1 or "@" in section:
        return f"{number:f}"
    size = abs(number) * (100 if any(part[0] == "%" for part in parts) else 1)
    return sign + "".join(
        _digits(size, part[0]) if part["digits"] else _literal(part[0]) for part in parts
    )


def _literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]  # a currency, then its locale
    if len(part) > 1:
        return part[1:-1] if part[0] == '"' else part[1] if part[0] == "\\" else ""
    return part


def _digits(number: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{number:f}"
    before, _, after = pattern.partition(".")
    rounded = number.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, _WIDE)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in before else whole.zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(number: Decimal, mixed: bool, below: str) -> str:
    if below.isdigit():
        above, under = round(number * int(below)), int(below)
    else:
        above, under = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, above = divmod(above, under) if mixed else (0, above)
    return f"{whole or ''} {above}/{under}".strip() if above else str(whole)
