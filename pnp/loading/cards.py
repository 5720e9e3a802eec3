"""From a card file's records to a deck's cards."""

from __future__ import annotations

from functools import partial
from typing import Any

from pnp import limits
from pnp.diagnostics import Diagnostic, KeyPath, Problem, Report, describe_path, nearest_span
from pnp.loading.columns import FieldMap
from pnp.loading.fields import convert
from pnp.loading.headings import field_name
from pnp.loading.ids import card_ids, name_field
from pnp.loading.infer.copies import copies_of
from pnp.loading.infer.vocabulary import COPIES
from pnp.loading.records import CardFile, RawCard
from pnp.loading.translations import (
    Translation,
    pattern_of,
    translate,
    translated_keys,
    untranslated,
    with_originals,
)
from pnp.model.card import Card
from pnp.model.deck import Deck

_SHORT = 12  # characters; such values recur, and each is converted once


def make_cards(
    name: str,
    deck: Deck,
    file: CardFile,
    columns: FieldMap,
    translation: Translation,
    report: Report,
    named_by: str = "",
) -> list[Card]:
    """Ids are made from the field `named_by`; by default, from the one that looks like a name."""
    _check_size(file, len(columns.sources) + len(deck.fields))
    copies = [copies_of(record, columns.quantity, deck, report) for record in file.records]
    records = [columns.rename(record) for record in file.records]
    originals = shown = records
    # Every row of a table has the same keys, and ten thousand rows are slow to walk.
    samples = records[:1] if file.is_table and not columns.paths else records
    keys = {
        (pattern_of(path), tag) for one in samples for path, tag, _ in translated_keys(one.values)
    }
    if keys:
        translation.seen.update(dict.fromkeys(sorted({tag for _, tag in keys})))
        originals = shown = [_in_language(record, None) for record in records]
        if translation.lang:
            shown = [_in_language(record, translation.lang) for record in records]
    # The quantity may be declared, but it is not a field of the card.
    counted = {*COPIES, field_name(columns.quantity or "copies")}
    declared = [key for key in deck.fields if field_name(key) not in counted]
    firsts, wanted = originals, {pattern for pattern, _ in keys}
    if columns.private:  # an id is public, so it is made from nothing private
        originals = [_without(record, columns.private) for record in originals]
    cards, named_by = [], named_by or name_field(originals)
    ids = card_ids(originals, named_by, copies, report)
    rules, known = deck.fields, dict[tuple[str, str], Any]()
    for record, first, id, count in zip(shown, firsts, ids, copies, strict=True):
        complain = partial(_complain, report, name, id, record)
        fields = {}
        for key, value in record.values.items():
            if type(value) is not str or len(value) > _SHORT or key in rules:
                fields[key] = value and convert(value, rules.get(key), (key,), complain)
            elif (key, value) in known:
                fields[key] = known[key, value]
            else:
                fields[key] = known[key, value] = convert(value, None, (key,), complain)
        if translation.lang:
            before = {
                key: convert(value, deck.fields.get(key), (key,), lambda *_: None)
                for key, value in first.values.items()
            }
            fields = with_originals(fields, before, None if name in translation.whole else wanted)
        fields.update((key, "") for key in declared if key not in fields)
        private = {key: fields.pop(key) for key in list(fields) if key in columns.private}
        cards.append(Card(id, fields, count, record.span, record.spans, named_by, private))
    if keys and translation.lang:
        kept = {*columns.private, "icon", *map(field_name, deck.untranslated)}
        wanted = {pattern for pattern in wanted if kept.isdisjoint(pattern)}
        for card, record in zip(cards, records, strict=True):
            translation.missing += _missing(name, card, record, wanted, translation.lang)
    return cards


def _check_size(file: CardFile, fields: int) -> None:
    span = file.records[0].span
    if len(file.records) * fields > limits.TABLE_CELLS:
        message = f"{len(file.records):,} cards of {fields:,} fields are over the limit"
        raise Problem("limit-exceeded", f"{message} of {limits.TABLE_CELLS:,} cells", span=span)


def _without(record: RawCard, keys: set[str]) -> RawCard:
    values = {key: value for key, value in record.values.items() if key not in keys}
    return RawCard(values, record.span, record.spans)


def _in_language(record: RawCard, lang: str | None) -> RawCard:
    values, spans = translate(record.values, record.spans, lang)
    return RawCard(values, record.span, spans)


def _complain(
    report: Report,
    deck: str,
    id: str,
    record: RawCard,
    path: KeyPath,
    code: str,
    wrong: str,
    hint: str,
) -> None:
    span = nearest_span(record.spans, path) or record.span
    message = f'{describe_path(path)} of "{id[:60]}" {wrong}'
    report.add(Diagnostic("error", code, message, span, hint, deck, id, field=path))


def _missing(
    deck: str, card: Card, record: RawCard, wanted: set[KeyPath], lang: str
) -> list[Diagnostic]:
    return [
        Diagnostic(
            "error",
            "missing-translation",
            f'{describe_path(path)} of "{card.name}" has no translation into {lang}',
            record.spans.get((*path[:-1], f"{path[-1]}@{lang}")) or card.span_of(*path),
            f"Fill in `{path[-1]}@{lang}`, with the same words if they do not change.",
            deck,
            card.id,
            field=path,
        )
        for path in (untranslated(record.values, wanted, lang) if card.copies else ())
    ]
