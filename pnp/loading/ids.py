"""Card ids that stay the same when rows are inserted or reordered."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from pnp.diagnostics import Report
from pnp.loading.fields import tidy
from pnp.loading.infer.vocabulary import words_of
from pnp.loading.records import RawCard
from pnp.model.values import slug
from pnp.storage.files import digest

# Ids are made from the first of these that a deck has. To add one would change some game's ids.
_NAMING = (
    "name", "card_name", "cardname", "title", "card_title", "nom", "titre", "nom_de_la_carte",
    "kartenname", "titel", "nombre", "titulo", "nome", "card", "carte", "karte", "carta",
)  # fmt: skip


def name_field(records: list[RawCard]) -> str:
    keys = records[0].values if records else {}
    spelt = {"_".join(words_of(key)): key for key in reversed(keys)}
    return "name" if "name" in keys else next((spelt[n] for n in _NAMING if n in spelt), "name")


def card_ids(records: list[RawCard], name: str, copies: list[int], report: Report) -> list[str]:
    """An id for each record, which must be in the original language. `name` is a field."""
    ids = [""] * len(records)
    taken: dict[str, RawCard] = {}
    for index, record in enumerate(records):
        given, span = record.values.get("id", ""), record.spans.get(("id",), record.span)
        if not isinstance(given, str):
            report.error("invalid-field", "an id must be one word or number", span)
        elif (given := tidy(given)) in taken:
            message = f'the id "{given}" is already used on line {taken[given].span.line}'
            hint = "Give each card its own id, or leave the column out with `skip: [id]`."
            report.error("duplicate-id", message, span, hint)
        elif given:
            ids[index], taken[given] = given, record
    stems = {index: _stem(records[index], name) for index, id in enumerate(ids) if not id}
    shared = Counter(stems.values())
    for index, stem in stems.items():
        if not stem or shared[stem] > 1 or stem in taken:
            content = json.dumps(_content(records[index].values), sort_keys=True)
            stems[index] = f"{stem or 'card'}-{digest(content)[:8]}"
    repeats: Counter[str] = Counter()
    # Rows that are alike but for their copies are numbered by those, not by their order.
    for index in sorted(stems, key=copies.__getitem__):
        stem = made = stems[index]
        while made in taken:
            repeats[stem] += 1
            made = f"{stem}-{repeats[stem] + 1}"
        ids[index], taken[made] = made, records[index]
    return ids


def _stem(record: RawCard, name: str) -> str:
    value = record.values.get(name, "")
    return slug(value) if isinstance(value, str) else ""


def _content(value: Any) -> Any:
    """Without blanks, so that a new column changes only the cards that fill it."""
    if isinstance(value, dict):
        return {key: _content(item) for key, item in value.items() if item}
    return [_content(item) for item in value] if isinstance(value, list) else tidy(value)
