"""A game's keywords, from game.yaml or from the rows of a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping

from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.keywords import Keyword
from pnp.model.table import Table
from pnp.parsing.validation import validate
from pnp.text.keywords import Glossary, Term

_NAMES = ("keyword", "name", "term", "word")
_REMINDERS = ("reminder", "reminder_text", "text", "description", "definition", "meaning", "effect")
_NEAR_PARAMETER = re.compile(r"(.*\S) +[(\[{<]?[nNxX#][)\]}>]?")

Read = Callable[[str], tuple[Card, ...]]  # the rows of a file


def read_glossary(
    game: Game, tables: Mapping[str, Table], read: Read, report: Report
) -> tuple[Glossary, dict[str, Span | None]]:
    """Also gives where each keyword is defined, by its name."""
    terms: list[Term] = []
    places: dict[str, Span | None] = {}
    owners: dict[str, Term] = {}
    with report.catching(game.span("keywords")):
        for term, span in _terms(game, tables, read, report):
            if taken := [form for form in term.forms if form.casefold() in owners]:
                message = (
                    f'"{taken[0]}" is already the keyword "{owners[taken[0].casefold()].name}"'
                )
                report.error("duplicate-key", message, span, "Keep one of them.")
            elif term.name:
                owners |= dict.fromkeys(map(str.casefold, term.forms), term)
                terms.append(term)
                if near := _NEAR_PARAMETER.fullmatch(term.name) if not term.parameter else None:
                    message = f'"{term.name}" takes no value, and is found only as it is written'
                    hint = f'For a value, write "{near[1]} N", and N in its reminder.'
                    report.error("invalid-value", message, span, hint)
                places[term.name] = span
    return Glossary(terms), places


def _terms(
    game: Game, tables: Mapping[str, Table], read: Read, report: Report
) -> Iterator[tuple[Term, Span | None]]:
    if not isinstance(written := game.keywords, str):
        yield from ((one.term(key), game.span("keywords", key)) for key, one in written.items())
        return
    name = written.removeprefix("tables.")
    if name not in tables and (name != written or "." not in name):
        hint = suggest(name, tables) or "Name a file, or a table under `tables:`."
        raise Problem("unknown-name", f'there is no table "{name}"', hint)
    for row in tables[name].deck.cards if name in tables else read(written):
        column = next((key for key in _NAMES if key in row.fields), row.name_field)
        if keyword := _from_row(row, column, report):
            yield keyword.term(str(row.fields[column])), row.span


def _from_row(row: Card, named_by: str, report: Report) -> Keyword | None:
    """The reminder is found by its heading, or is the first column that is nothing else."""
    texts = {key: str(value) for key, value in row.fields.items() if key != named_by}
    options = [key for key in texts if key in ("remind", "also", "style", "icon")]
    others = [key for key in (*_REMINDERS, *texts) if key in texts and key not in options]
    columns = {key: key for key in options} | ({"reminder": others[0]} if others else {})
    if not str(row.fields[named_by]):
        if others and texts[others[0]]:
            report.error("missing-field", "this reminder has no keyword", row.span)
        return None
    given: dict[str, object] = {key: texts[at] for key, at in columns.items() if texts[at]}
    if also := row.fields.get("also"):
        given["also"] = [*map(str, also)] if isinstance(also, list) else str(also).split(",")
    if "style" in given:
        given["style"] = texts["style"].lower()
    spans = {(key,): span for key, column in columns.items() if (span := row.span_of(column))}
    return validate(Keyword, given, spans, report)  # type: ignore[arg-type]
