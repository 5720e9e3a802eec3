"""Cells that a program has spoilt on their way here, in any format, and their repair."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pnp.diagnostics import Choice, plural, quoted
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import PICTURE_ROLES, Column
from pnp.loading.infer.values import is_number
from pnp.loading.plan import DeckPlan
from pnp.loading.records import CardFile

_ERROR = re.compile(
    r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!|BEZUG!|WERT!|NV\b|ZAHL!|NOM\?"
    r"|VALEUR!|¡REF!|¡VALOR!|¡DIV/0!|¿NOMBRE\?|N/D|RIF!|VALORE!|ССЫЛКА!|ЗНАЧ!|Н/Д|ИМЯ\?|ДЕЛ/0!)"
    r"|^Err:\d{3}$|^#{5,}$|^\[object Object\]$|^(?:nan|NaN)$",
    re.MULTILINE,
)
_NOT_FOUND = {"#N/A", "#NV", "#N/D", "nan", "NaN"}  # of a look-up that found nothing
_FORMULA = re.compile(
    r"^=[-+( ]*(?:[A-Z][A-Z.\d]+\(|(?:[\w' ]+!)?\$?[A-Z]{1,2}\$?\d+\b)", re.MULTILINE
)
# The first two characters of a letter's UTF-8 bytes, read in a Windows or a Mac code page.
_GARBLED = re.compile("[Â-ð√‚¬][\x80-\xbf\u0152-\u0192\u02c6\u02dc\u2013-\u2122]|√[^\0-\x7f]|‚Ä")
_MONTHS = (
    "jan ene gen янв", "feb fev fév фев", "mar mär mrz мар", "apr avr abr апр", "may mai mag мая",
    "jun juin giu июн", "jul juil lug июл", "aug aoû ago авг", "sep set сен", "oct okt ott out окт",
    "nov ноя", "dec déc dez dic дек",
)  # fmt: skip
_MONTH = rf"(?P<name>(?:{'|'.join(' '.join(_MONTHS).split())})[a-zéû]{{0,2}})\.?"
_DATES = (
    rf"(?P<day>\d\d?)(?:-|\. ?){_MONTH}(?:-\d\d)?",
    rf"{_MONTH}-(?P<day>\d\d)",
    r"(?P<year>20\d\d)[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:[ T]00:00(?::00)?)?",
    r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>20\d\d)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>20\d\d)",
    r"(?P<month>\d\d?)月(?P<day>\d\d?)日",
)
_MAY_BE_DATE = re.compile(
    r"^(?:\d\d?(?:-|\. ?)[^\W\d]{3}|[^\W\d]{3,5}\.?-\d\d$"
    r"|20\d\d[-/]\d|\d\d?[/.]\d\d?[/.]20|\d\d?月)",
    re.MULTILINE,
)
# Three numbers are a date only where a workbook says so: a card may well have `1/2/10`.
_SHORT_DATE = re.compile(r"(\d\d?)([/.])(\d\d?)\2(\d\d)\b")
_LONGEST_DATE = 20  # characters
_RANGE = re.compile(r"\d+ ?[-–/] ?\d+")
_OF_DATES = ("date", "day", "when", "born", "birthday", "datum", "fecha", "data", "дата", "日付")


def check_damage(column: Column, file: CardFile, part: DeckPlan) -> None:
    """Repairs what the deck's `repair` allows, and asks about the rest."""
    text = "\n".join(column.distinct)
    if column.role not in PICTURE_ROLES:
        _check_errors(column, text, part)
        _check_formulas(column, text, part)
    short = "\n".join(value for value in column.distinct if len(value) < _LONGEST_DATE)
    if not part.is_table and (_MAY_BE_DATE.search(short) or _SHORT_DATE.search(short)):
        _check_dates(column, part)
    if not (text + column.heading).isascii():
        _check_letters(column, text, part)
    if file.text:
        _check_yaml(column, file.text, part, is_as_typed=False)
    if file.is_table and not part.is_table:
        _check_unmerged(column, file, part)


def keep_as_typed(column: Column, file: CardFile, part: DeckPlan) -> None:
    if file.text:
        _check_yaml(column, file.text, part, is_as_typed=True)


def repaired_letters(text: str) -> str:
    """`Café` for `CafÃ©`."""
    if text.isascii() or not _GARBLED.search(text):
        return text
    import ftfy

    return ftfy.fix_encoding(text)


def _as_typed(column: Column) -> Choice:
    return Choice("Print it as it stands", {"as_typed": [column.key]})


def _ask(
    part: DeckPlan, code: str, column: Column, values: list[str], what: str, *choices: Choice
) -> None:
    count = sum(map(set(values).__contains__, column.values))
    message = f'"{column.key}" holds {quoted(values[0])}, {what}'
    message += f" ({plural(count, 'cell')} like it)" * (count > 1)
    column.ask(part, code, message, *choices, _as_typed(column), at=column.span_of(values[0]))


def _rewrite(column: Column, change: Callable[[str], str]) -> None:
    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: changed(item) for key, item in value.items()}
        return list(map(changed, value)) if isinstance(value, list) else change(value)

    column.rewrite(lambda value, _: changed(value))


def _check_errors(column: Column, text: str, part: DeckPlan) -> None:
    may_have = any(start in text for start in ("#", "Err:", "[o", "nan", "NaN"))
    errors = list(filter(_ERROR.search, column.distinct)) if may_have else []
    if errors and "blank-errors" in part.deck.repair:
        _rewrite(column, lambda value: _ERROR.sub("", value).strip())
    elif errors:
        mend = Choice("Mend its formula in the spreadsheet")
        blank = Choice("Leave such cells blank", {"repair": ["blank-errors"]})
        what = "which is a spreadsheet's error"
        choices = (blank, mend) if _NOT_FOUND.issuperset(errors) else (mend, blank)
        _ask(part, "uncalculated-formula", column, errors, what, *choices)


def _check_formulas(column: Column, text: str, part: DeckPlan) -> None:
    if "=" not in text:
        return
    key, formulas = column.key, list(filter(_FORMULA.match, column.distinct))
    unsaved = (one for one in column.records if (one.kinds or {}).get(key) == "uncalculated")
    if formulas := [*formulas, *(one.values[key] for one in unsaved)]:
        again = Choice("Open the file in a spreadsheet program, recalculate it, and save it again")
        _ask(part, "uncalculated-formula", column, formulas, "a formula with no saved value", again)


def _date(text: str) -> tuple[int, int, str] | None:
    """Its month, its day and its year, if it has one."""
    for pattern in _DATES if len(text) < _LONGEST_DATE else ():
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            parts = match.groupdict()
            name = (parts.get("name") or "").casefold()
            named = (n for n, own in enumerate(_MONTHS, 1) if name.startswith((*own.split(),)))
            month = next(named) if name else int(parts["month"])
            return month, int(parts["day"]), parts.get("year") or ""
    return None


def _check_dates(column: Column, part: DeckPlan) -> None:
    """A spreadsheet makes a date in the current year of `3-5` or `1/2`."""
    dates = {value: date for value in column.distinct if (date := _date(value))}
    for one in (one for one in column.records if (one.kinds or {}).get(column.key) == "date"):
        if short := _SHORT_DATE.fullmatch(one.values[column.key]):
            month, day = (short[1], short[3]) if short[2] == "/" else (short[3], short[1])
            dates[short[0]] = int(month), int(day), short[4]
    others = [value for value in column.distinct if value not in dates]
    is_mixed = any(is_number(value) or _RANGE.fullmatch(value) for value in others)
    is_dated = any(word in _OF_DATES or word in vocab.BOOKKEEPING for word in column.words)
    is_of_years = len({year for _, _, year in dates.values()}) > 2
    if not dates or is_dated or (is_of_years and not is_mixed):
        return
    mark = "/" if any("/" in value for value in others if _RANGE.fullmatch(value)) else "-"
    readings = {
        "month-day": {value: f"{month}{mark}{day}" for value, (month, day, _) in dates.items()},
        "day-month": {value: f"{day}{mark}{month}" for value, (month, day, _) in dates.items()},
    }
    if chosen := next((readings[order] for order in part.deck.repair if order in readings), None):
        _rewrite(column, lambda value: chosen.get(value, value))
        return
    first = next(iter(dates))
    rises = sum(month < day for month, day, _ in dates.values()) * 2 >= len(dates)
    choices = [
        Choice(f"It was typed as {readings[order][first]}", {"repair": [order]})
        for order in list(readings)[:: 1 if rises else -1]
    ]
    what = "which a spreadsheet may have turned into a date"
    _ask(part, "damaged-cell", column, list(dates), what, *choices)


def _check_unmerged(column: Column, file: CardFile, part: DeckPlan) -> None:
    """A cell that was merged down several rows is saved to CSV in the first of them alone."""
    key, cards = column.key, column.cards
    is_sorting = column.role == "type" or (not column.role and key == next(iter(file.keys)))
    if not is_sorting or column.share == 1 or not cards or key not in cards[0].values:
        return
    if not column.is_worded or column.is_prose:
        return
    is_sparse, each_once = column.share <= 0.5, len(column.distinct) == len(column.values)
    if "fill-down" in part.deck.repair:
        for above, card in pairwise(cards) if is_sparse or each_once else ():
            card.values.setdefault(key, above.values[key])
    elif is_sparse and each_once and len(column.values) > 1 and len(cards) > 4:
        blank = next(card for card in cards if key not in card.values)
        message = f'"{key}" is filled only where it changes, as if its cells had been merged'
        fill = Choice("A blank means the same as the cell above", {"repair": ["fill-down"]})
        column.ask(part, "damaged-cell", message, fill, _as_typed(column), at=blank.span_of(key))


def _check_letters(column: Column, text: str, part: DeckPlan) -> None:
    if _GARBLED.search(text):
        mended = {
            value: own for value in column.distinct if (own := repaired_letters(value)) != value
        }
        if mended and "accents" in part.deck.repair:
            _rewrite(column, repaired_letters)
        elif mended:
            first = next(iter(mended.values()))
            repair = Choice(f"It is {quoted(first)}", {"repair": ["accents"]})
            what = "whose letters were saved in one encoding and read in another"
            _ask(part, "damaged-cell", column, list(mended), what, repair)
    if "\ufffd" in text:
        lost = [value for value in column.distinct if "\ufffd" in value]
        again = Choice("Type the letter again, or save the first file once more as UTF-8")
        what = "which has lost a letter to a wrong encoding"
        _ask(part, "damaged-cell", column, lost, what, again)


def _check_yaml(column: Column, source: str, part: DeckPlan, *, is_as_typed: bool) -> None:
    """`[Action]` is a list to YAML, and lines with no `|` before them are run together."""
    values = [(one, one.values.get(column.key, "")) for one in column.records]
    values = [(one, value) for one, value in values if type(value) is list or " - " in value]
    lists = [value for _, value in values if isinstance(value, list)]
    is_wording = column.role in ("name", "text", "flavor") or len(lists) < len(column.values)
    are_brackets = is_wording and all(len(one) == 1 for one in lists) and not column.is_fixed
    for record, value in values:
        is_list = isinstance(value, list)
        if not (is_list and are_brackets) and not (isinstance(value, str) and " - " in value):
            continue
        span = record.span_of(column.key)
        typed = source[span.start : span.end] if span.start is not None else ""
        if is_list and typed[:1] == "[" and not re.search("[\"':]", typed):
            what = "loses its brackets, as YAML reads it as a list"
        elif not is_list and typed[:1] not in "|>\"'" and re.search(r"\n\s*- ", typed):
            what = "has lines that YAML runs together"
        else:
            continue
        if is_as_typed:
            record.values[column.key] = re.sub(r"\s*\n\s*", "\n", typed)
        else:
            quote = Choice("Put it in quotes" if is_list else "Write | before its first line")
            message = f'{quoted(typed)} under "{column.key}" {what}'
            column.ask(part, "damaged-cell", message, _as_typed(column), quote, at=span)
