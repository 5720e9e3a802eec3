"""A workbook stores 0.0625 and the format `h:mm`; the designer sees, and typed, `1:30`."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import groupby

from pnp.loading.readers.cellformat import UnknownFormat, literal, sections_of

EPOCH, EPOCH_1904 = datetime(1899, 12, 30), datetime(1904, 1, 1)

_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_HALF_DAY = "\ue000"  # stands for AM/PM, whose letters are no fields
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ENGLISH = re.compile(r"\[\$-(?:[0-9a-f]{1,2}09|en\b.*)\]")
_SECONDS = {"h": 3600, "m": 60, "s": 1}


@lru_cache(maxsize=256)
def is_date_format(number_format: str) -> bool:
    try:
        return any(_FIELD.fullmatch(part.lower()) for part in sections_of(number_format)[0])
    except UnknownFormat:
        return False


def date_shown(days: float, number_format: str | None, epoch: datetime = EPOCH) -> str:
    """With no format, as in 2025-02-04 13:30. Raises UnknownFormat, and OverflowError."""
    seconds = round(days * 86_400)
    # Excel counts a 29 February in 1900.
    moment = epoch + timedelta(days=epoch == EPOCH and 0 < days < 60, seconds=seconds)
    if number_format is None:
        text = moment.time().isoformat() if 0 <= days < 1 else moment.isoformat(" ")
        return text.removesuffix(" 00:00:00").removesuffix(":00")
    parts = _parts(number_format)
    fields = [index for index, part in enumerate(parts) if _FIELD.fullmatch(part)]
    if days < 0 or not {"0", "#", "?", "e", "E", "g", "G", "b", "B"}.isdisjoint(parts):
        raise UnknownFormat  # parts of a second, and eras
    foreign = any(part.startswith("[$-") and not _ENGLISH.fullmatch(part.lower()) for part in parts)
    pieces = [
        literal(part).replace(_HALF_DAY, "AM" if moment.hour < 12 else "PM") for part in parts
    ]
    letters = " " + "".join(parts[index].strip("[]")[0] for index in fields) + " "
    for place, index in enumerate(fields, 1):
        letter, width = letters[place], len(parts[index].strip("[]"))
        if parts[index].startswith("["):
            pieces[index] = f"{seconds // _SECONDS[letter]:0{width}}"
        elif letter in "md" and width > 2:
            if foreign:
                raise UnknownFormat
            months, weekdays = _MONTHS.split(), _DAYS.split()
            name = months[moment.month - 1] if letter == "m" else weekdays[moment.weekday()]
            pieces[index] = name[: {3: 3, 5: 1}.get(width)]
        elif letter == "y":
            pieces[index] = f"{moment.year:04}"[0 if width > 2 else 2 :]
        else:
            is_minute = letters[place - 1] == "h" or letters[place + 1] == "s"
            number = {
                "m": moment.minute if is_minute else moment.month,
                "d": moment.day,
                "h": (moment.hour % 12 or 12) if _HALF_DAY in parts else moment.hour,
                "s": moment.second,
            }[letter]
            pieces[index] = f"{number:0{min(width, 2)}}"
    return "".join(pieces)


@lru_cache(maxsize=256)
def _parts(number_format: str) -> list[str]:
    """Each field is one part, in lower case."""
    single = sections_of(re.sub("(?i)AM/PM", _HALF_DAY, number_format))[0]
    lowered = (part.lower() if _FIELD.fullmatch(part.lower()) else part for part in single)
    return [
        joined
        for part, same in groupby(lowered)
        for joined in (["".join(same)] if part in ("y", "m", "d", "h", "s") else same)
    ]
