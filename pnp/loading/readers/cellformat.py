"""A workbook stores 7 and the format `000`; the designer sees, and means, `007`."""

from __future__ import annotations

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_PART = re.compile(rf"{_LITERAL}|(?i:general|e[+-])|.", re.DOTALL)
_SECTION = re.compile(rf"(?:^|;)((?:{_LITERAL}|[^;])*)")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARE = {"<": operator.lt, ">": operator.gt, "=": operator.eq}
_COMPARE |= {"<=": operator.le, ">=": operator.ge, "<>": operator.ne}
_WIDE = Context(prec=700)  # holds any float written out in full
_LONGEST = 255  # a format's characters, as in Excel

# A section's shape has one character for each part: its own for `0#?.,/` and the digits, `E` for
# an exponent, `G` for General, and `_` for anything that prints as it stands.
_FRACTION = re.compile(
    r"_*(?:(?P<whole>[0#?,]+)(?P<gap>_+))?(?P<over>[0#?]+)/(?P<under>[#?]{1,4}|[1-9]\d{0,3})_*"
)
_SCIENTIFIC = re.compile(r"_*(?P<whole>[0#])(?:\.[0#]*)?(?P<exponent>E0+)_*")


class UnknownFormat(Exception):
    """What a spreadsheet shows for this format is not worked out here."""


def shown(value: str | float, number_format: str | None) -> str:
    """Raises UnknownFormat, but never for the format None."""
    if isinstance(value, str):
        return _text(value, number_format or "@")
    # Spreadsheets show 15 digits, which hides the binary error in 0.1 + 0.2.
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if number_format in (None, "", "General", "@"):
        return f"{number:f}"
    return _number(number, number_format or "")


@lru_cache(maxsize=256)
def sections_of(number_format: str) -> list[list[str]]:
    """The parts of each section: for positive numbers; negative ones; zero; text."""
    if len(number_format) > _LONGEST:
        raise UnknownFormat
    return [_PART.findall(section) for section in _SECTION.findall(number_format)]


def _text(text: str, number_format: str) -> str:
    sections = sections_of(number_format)
    if "@" not in sections[-1] and len(sections) < 4:
        return text
    return "".join(
        text if part.lower() in ("@", "general") else literal(part) for part in sections[-1]
    )


def _number(number: Decimal, number_format: str) -> str:
    sections = [parts for parts in sections_of(number_format)[:3] if "@" not in parts]
    if not sections:
        return f"{number:f}"
    parts, signed = _section_for(number, sections)
    text = _unsigned(abs(number) * 100 ** parts.count("%"), parts)
    is_zero = text == _unsigned(Decimal(0), parts) and any(part in "0#?" for part in parts)
    return f"-{text}" if signed and number < 0 and not is_zero else text


def _section_for(number: Decimal, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The section that shows a number, and whether a minus goes before it."""
    tests = [next(filter(None, map(_CONDITION.fullmatch, parts)), None) for parts in sections]
    if not any(tests):
        own = 1 if number < 0 else 2 if number == 0 else 0
        return sections[own if own < len(sections) else 0], len(sections) < 2
    if number < 0:  # programs differ on when such a section keeps the minus
        raise UnknownFormat
    for index, (parts, test) in enumerate(zip(sections, tests, strict=True)):
        if _COMPARE[test[1]](number, Decimal(test[2])) if test else index == len(sections) - 1:
            return parts, False
        if not test and index == 0:
            break
    raise UnknownFormat


def _unsigned(size: Decimal, parts: list[str]) -> str:
    shape = "".join(map(_shape, parts))
    pieces = [literal(part) for part in parts]
    if "G" in shape:
        pieces[shape.index("G")] = f"{size.normalize(_WIDE):f}"
    elif fraction := _FRACTION.fullmatch(shape):
        _fill_fraction(pieces, fraction, size)
    elif scientific := _SCIENTIFIC.fullmatch(shape):
        start, end = scientific.span("exponent")
        digits = Context(
            prec=len(shape[:start].strip("_").replace(".", "")), rounding=ROUND_HALF_UP
        )
        power = digits.plus(size).adjusted() if size else 0
        _fill_digits(pieces, shape[:start], size.scaleb(-power))
        sign = "-" if power < 0 else parts[start][1].strip("-")
        pieces[start:end] = [parts[start][0], sign, str(abs(power)).zfill(end - start - 1)]
    elif "/" in shape or "E" in shape or shape.count(".") > 1:
        raise UnknownFormat
    elif re.search("[0#?]", shape):
        _fill_digits(pieces, shape, size)
    return "".join(pieces)


def _shape(part: str) -> str:
    if len(part) == 1 and part in "0123456789#?.,/":
        return part
    # Bare letters that stand for dates and eras, and digits in another script.
    if re.fullmatch(r"(?i)[bdeghmsy]|\[(dbnum|natnum).*|\[\$[^-]*-[0-9a-f]{7,8}\]", part):
        raise UnknownFormat
    return {"general": "G", "e+": "E", "e-": "E"}.get(part.lower(), "_")


def literal(part: str) -> str:
    if part.startswith("[$"):
        return part[2:-1].partition("-")[0]  # a currency, then its locale
    if len(part) > 1:
        return part[1:-1] if part[0] == '"' else part[1] if part[0] == "\\" else ""
    return part


def _fill_digits(pieces: list[str], shape: str, size: Decimal) -> None:
    """Put a digit in each place. The first place also takes the digits that have none."""
    point = shape.index(".") if "." in shape else len(shape)
    places = [index for index, kind in enumerate(shape) if kind in "0#?"]
    before, after = [i for i in places if i < point], [i for i in places if i > point]
    grouped = False
    for commas in re.finditer(r"(?<=[0#?]),+", shape):
        pieces[commas.start() : commas.end()] = [""] * len(commas[0])
        if commas.end() in before:
            grouped = True
        else:  # each comma after the digits divides by a thousand
            size = size.scaleb(-3 * len(commas[0]))
    rounded = size.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, _WIDE)
    whole, _, decimals = f"{rounded:f}".partition(".")
    zeros = len("".join(shape[i] for i in before).lstrip("#?"))
    digits = list(whole.lstrip("0").zfill(zeros))
    for index in range(len(digits) - 4, -1, -3) if grouped else ():
        digits[index] += ","
    for index in reversed(before):
        pieces[index] = digits.pop() if digits else ""
    decimals = decimals.rstrip("0").ljust(len("".join(shape[i] for i in after).rstrip("#?")), "0")
    for place, index in enumerate(after):
        pieces[index] = decimals[place : place + 1]
    if point < len(shape) and not decimals:  # programs differ on a point with nothing after it
        pieces[point] = ""
    first = before[0] if before else point
    pieces[first] = "".join(digits) + pieces[first]


def _fill_fraction(pieces: list[str], shape: re.Match[str], size: Decimal) -> None:
    if shape["under"].isdigit():
        under = int(shape["under"])
        over = int((size * under).to_integral_value(ROUND_HALF_UP))
    else:
        nearest = Fraction(size).limit_denominator(10 ** len(shape["under"]) - 1)
        over, under = nearest.as_integer_ratio()
    text = f"{over}/{under}"
    if shape["whole"]:
        whole, over = divmod(over, under)
        gap = "".join(pieces[slice(*shape.span("gap"))])
        lead = f"{whole}{gap}" if whole or "0" in shape["whole"] else ""
        text = f"{lead}{over}/{under}" if over else str(whole)
    pieces[shape.start("whole" if shape["whole"] else "over") : shape.end("under")] = [text]
