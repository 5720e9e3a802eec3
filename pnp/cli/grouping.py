"""Which of many like diagnostics the terminal shows in full."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.diagnostics import Diagnostic

_OF_A_FAULT = 4  # with one code, about one subject or field of one component
_OF_A_CODE = 10
_PLACES = 20


def grouped(diagnostics: Sequence[Diagnostic]) -> Iterator[tuple[Diagnostic, list[Diagnostic]]]:
    """Each one to show, in order. The last of a code brings those of that code that are not."""
    faults: Counter[object] = Counter()
    shown: dict[tuple[str, str], list[int]] = {}
    rest: dict[tuple[str, str], list[int]] = {}
    for index, one in enumerate(diagnostics):
        code: tuple[str, str] = one.severity, one.code
        fault = code, one.component, one.subject or (one.field or ())[:1]
        faults[fault] += 1
        # The game's own settings and checks have no component, and no two are one fault.
        fresh = faults[fault] <= _OF_A_FAULT or not one.component
        has_room = len(shown.get(code, ())) < _OF_A_CODE
        (shown if fresh and has_room else rest).setdefault(code, []).append(index)
    for code in [code for code, indexes in rest.items() if len(indexes) == 1]:
        shown[code] += rest.pop(code)  # it takes no more room than its count would
    after = {shown[code][-1]: indexes for code, indexes in rest.items()}
    for index in sorted(index for indexes in shown.values() for index in indexes):
        yield diagnostics[index], [diagnostics[other] for other in after.get(index, ())]


def summary(others: Sequence[Diagnostic]) -> str:
    """`… and 40 more error[bad-quantity], at cards.csv:7, 8, 9, …`."""
    spans = list(dict.fromkeys((one.span.file, one.span.line) for one in others if one.span))
    places, last = [], None
    for file, line in spans[:_PLACES]:
        places.append(file if line is None else str(line) if file == last else f"{file}:{line}")
        last = file
    where = f", at {', '.join(places)}{', …' if spans[_PLACES:] else ''}" if places else ""
    return f"… and {len(others):,} more {others[0].severity}[{others[0].code}]{where}"
