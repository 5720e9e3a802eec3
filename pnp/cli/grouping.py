"""Which of many like diagnostics the terminal shows in full."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, plural

_OF_A_FAULT = 4  # causes with one code, about one field of one component
_OF_A_CODE = 10
_PLACES = 20
# The subject of these is only the words that were drawn: their cause is the box that drew them.
_OF_A_BOX = frozenset({
    "text-overflow", "outside-safe-zone", "text-collision", "small-text", "lost-text",
    "lost-picture", "low-contrast", "no-room", "stretched-picture",
})  # fmt: skip


class Shown(NamedTuple):
    found: Diagnostic
    echoes: list[Diagnostic]  # the same cause, on other cards
    others: list[Diagnostic]  # the last of a code brings those of that code that are not shown


def by_cause(diagnostics: Sequence[Diagnostic]) -> list[list[Diagnostic]]:
    """The diagnostics of each cause, in the order of the first of each."""
    causes: dict[object, list[Diagnostic]] = {}
    for one in diagnostics:
        causes.setdefault((one.severity, one.code, _cause(one)), []).append(one)
    return list(causes.values())


def _cause(one: Diagnostic) -> object:
    if one.card is None:
        return one
    if one.code in _OF_A_BOX and one.drawn_at:
        return one.component, one.side, one.drawn_at, (one.field or ())[:1]
    if one.code == "missing-glyph" and any(map(str.isalpha, one.subject)):
        return "a script that has no font"
    if one.subject:  # a name, a character or a declaration, wherever it is used
        return one.subject, one.hint
    # What a template cannot do for several cards is placed at the template's line.
    return (one.component, one.span, one.hint) if one.side and not one.field else one


def grouped(diagnostics: Sequence[Diagnostic]) -> Iterator[Shown]:
    causes = by_cause(diagnostics)
    faults: Counter[object] = Counter()
    shown: dict[tuple[str, str], list[int]] = {}
    rest: dict[tuple[str, str], list[int]] = {}
    for index, (one, *_) in enumerate(causes):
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
        found, *echoes = causes[index]
        yield Shown(found, echoes, [causes[other][0] for other in after.get(index, ())])


def also_in(echoes: Sequence[Diagnostic]) -> str:
    """`also in 2 more places: elf, troll, at cards.csv:7, 9`."""
    cards = list(dict.fromkeys((one.component, one.card or "") for one in echoes))
    names = ", ".join(card for _, card in cards[:_PLACES]) + (", …" if cards[_PLACES:] else "")
    return f"also in {plural(len(echoes), 'more place')}: {names}{_places(echoes)}"


def summary(others: Sequence[Diagnostic]) -> str:
    """`… and 40 more error[bad-quantity], at cards.csv:7, 8, 9, …`."""
    return f"… and {len(others):,} more {others[0].severity}[{others[0].code}]{_places(others)}"


def _places(diagnostics: Sequence[Diagnostic]) -> str:
    spans = list(dict.fromkeys((one.span.file, one.span.line) for one in diagnostics if one.span))
    places, last = [], None
    for file, line in spans[:_PLACES]:
        places.append(file if line is None else str(line) if file == last else f"{file}:{line}")
        last = file
    return f", at {', '.join(places)}{', …' if spans[_PLACES:] else ''}" if places else ""
