"""Values in a `generate:` rule that are kept as typed, but look like a range, a list or a sum.

Quotes round a value say that it is meant.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from pnp.diagnostics import Report, Span, quoted
from pnp.loading.axes import Value

_DASHED = re.compile(r"\d+ *(?:-|–|to) *\d+")
_DOTTED = re.compile(r"\S+ *\.\.+ *\S+(?: +\w+ +[\d.]+)?|range\(.*\)")
_LISTED = re.compile(r"[\w-]+(?: *, *[\w-]+)+")
_TEST = r"[<>]=?|[=!]=|=| (?:not )?in \["
_SUM = r"[-+*/%]"
_RANGES = "A range is like 1..13 or 0..50 step 10, in whole numbers"
_KEEP = "If it is meant, put it in quotes."


def report_single(key: str, text: str, span: Span, fields: Collection[str], report: Report) -> None:
    """For a value that every card gets. `fields` are those of the rule."""
    if _is_quoted(text, span):
        return
    name = "|".join(map(re.escape, fields))
    if re.search(rf"(?<!\w)(?:{name}) *(?:{_TEST})", text):
        hint = "To keep only the cards that pass this test, call it `where`."
    elif re.fullmatch(rf"(?:{name}|\d+)(?: *{_SUM} *(?:{name}|\d+))+", text) and re.search(
        name, text
    ):
        hint = f'To work it out, write "{{{{ {text} }}}}".'
    elif any(near.fullmatch(text) for near in (_DASHED, _DOTTED, _LISTED)):
        hint = f"{_RANGES}, and a list is like [a, b]."
    else:
        return
    message = f'every card gets {quoted(text)} as its "{key}"'
    report.error("invalid-value", message, span, f"{hint} {_KEEP}")


def report_items(values: Iterable[Value], place: Span, report: Report) -> None:
    """One such item is a slip, as in [A, 2-10, J]. Several are bands, as in [1-2, 3-4]."""
    near = [one for one in values if _DASHED.fullmatch(one.text) or _DOTTED.fullmatch(one.text)]
    span = near[0].span if len(near) == 1 else None
    if span and span.file == place.file and not _is_quoted(near[0].text, span):
        message = f"{quoted(near[0].text)} is one value, and not a range"
        report.error("invalid-value", message, span, f"{_RANGES}. {_KEEP}")


def _is_quoted(text: str, span: Span) -> bool:
    return (span.end or 0) - (span.start or 0) > len(text)
