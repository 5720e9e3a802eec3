"""The field that each column or key of a card file becomes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pnp.diagnostics import KeyPath, Problem, Report, Span, suggest
from pnp.loading.headings import field_name, is_path, spelling
from pnp.loading.infer.column import Column
from pnp.loading.plan import DeckPlan
from pnp.loading.records import CardFile, RawCard, RenamedSpans
from pnp.loading.translations import split_key


@dataclass
class FieldMap:
    sources: dict[str, str] = field(default_factory=dict)  # field, or `field@lang` -> its key
    quantity: str | None = None  # the key that holds the copies
    paths: dict[str, list[str]] = field(default_factory=dict)  # of dotted headings
    private: set[str] = field(default_factory=set)  # fields

    @property
    def first(self) -> str:
        """The field of the first column that is no translation; empty if there is none."""
        name = next((name for name in self.sources if not split_key(name)[1]), "")
        return self.paths.get(name, [name])[0]

    def rename(self, record: RawCard) -> RawCard:
        """The record under its fields' names, without its quantity."""
        values = {name: record.values.get(key, "") for name, key in self.sources.items()}
        renamed = RawCard(values, record.span, RenamedSpans(record.spans, self.sources))
        return _nested(renamed, self.paths) if self.paths else renamed


def named_columns(file: CardFile, part: DeckPlan, places: dict[str, Span | None]) -> list[Column]:
    """Each with its field's name, and with the role that the deck's settings give it.

    `places` has the spans of those settings. Raises Problem.
    """
    deck = part.deck
    keys = list(dict.fromkeys(split_key(key)[0] for key in file.keys))
    names = _field_names(keys, file, part)

    def find(column: str, setting: str) -> str | None:
        try:
            found = part.columns_named(setting, [column], keys)
        except Problem as problem:
            part.report.add(problem.at(places[setting]))
            return None
        return column if column in found else next((key for key in keys if key in found), None)

    sought = {name: find(column, "columns") for name, column in deck.columns.items()}
    mapped = {name: key for name, key in sought.items() if key is not None}
    quantity = None
    if not part.is_table:
        quantity = find(deck.quantity, "quantity") if deck.quantity else mapped.pop("copies", None)
    private = part.columns_named("private", deck.private, [*keys, *mapped])
    columns: list[Column] = []
    for key in keys:
        # A column that `columns` displaces keeps its values under another name.
        own = f"other_{names[key]}" if names[key] in mapped else names[key]
        targets = [name for name, source in mapped.items() if source == key]
        heading = file.headings.get(key, key)
        for name in ["copies"] * (key == quantity) + (targets or [own] * (key != quantity)):
            span = file.keys.get(key) or next(iter(file.keys.values()))
            column = Column(name, key, heading, span, file.records, key in file.hidden)
            column.is_fixed = name in mapped or name in deck.fields or is_path(name)
            column.is_labelled = name not in mapped or name.endswith(field_name(heading))
            alike = (one for one in columns if spelling(one.heading) == spelling(heading))
            is_distinct = bool(targets) or not (file.is_table or part.plan.is_bare)
            column.repeats = None if is_distinct else next(alike, None)
            if name == "copies" and key == quantity:
                column.take("copies", "`quantity` says so", stated=True)
            elif key in private or name in private:
                column.take("private", "`private` says so", stated=True)
            columns.append(column)
    return columns


def _field_names(keys: list[str], file: CardFile, part: DeckPlan) -> dict[str, str]:
    """Headings that would make one name, as `+1 VP` and `-1 VP` do, are numbered."""
    if not (file.is_table or part.plan.is_bare):
        return {key: key for key in keys}
    declared = {field_name(name): name for name in ("id", "name", *part.deck.fields)}
    made = {key: field_name(file.headings.get(key, key)) for key in keys}
    names: dict[str, str] = {}
    seen, shared, taken = Counter[str](), Counter(made.values()), set(made.values())
    for key, name in made.items():
        seen[name] += 1
        is_plain = spelling(key) == spelling(name) and seen[name] == 1
        if shared[name] > 1 and not is_plain:
            number = seen[name]
            while f"{name}_{number}" in taken:
                number += 1
            taken.add(name := f"{name}_{number}")
        names[key] = declared.get(name, name)
    return names


def fields_of(file: CardFile, columns: list[Column], private: set[str], report: Report) -> FieldMap:
    """With their translations, and the parts of dotted headings. `private` has fields."""
    quantity = next((one.key for one in columns if one.role == "copies"), None)
    fields = FieldMap(quantity=quantity)
    # `Text@fr` translates `text`, however each is spelt.
    written = {field_name(key): key for key in file.keys if not split_key(key)[1]}
    names: dict[str, list[str]] = {}
    for column in (one for one in columns if one.role != "copies"):
        names.setdefault(column.key, []).append(column.field)
    for key, span in file.keys.items():
        base, lang = split_key(key)
        if lang and base not in file.keys:
            if field_name(base) not in written:
                message = f'"{key}" translates "{base}", and there is no such field'
                report.error("unknown-key", message, span, suggest(base, written.values()))
                continue
            base = written[field_name(base)]
        for name in names.get(base, ()):
            full = f"{name}@{lang}" if lang else name
            if full in fields.sources:
                message = f'"{fields.sources[full]}" and "{key}" are both the field "{full}"'
                report.error("duplicate-key", message, span, "Rename one, or spell them alike.")
                continue
            fields.sources[full] = key
            if file.is_table and is_path(name):
                fields.paths[full] = full.split(".")
    for name, parts in list(fields.paths.items()):
        holders = (".".join(parts[:depth]) for depth in range(1, len(parts)))
        if holder := next((holder for holder in holders if holder in fields.sources), None):
            message = f'"{name}" is a part of "{holder}", which is a column too'
            report.error("duplicate-key", message, file.keys[fields.sources[name]], "Rename one.")
            del fields.paths[name], fields.sources[name]
    fields.private = {fields.paths.get(name, [name])[0] for name in private}
    return fields


def _nested(record: RawCard, paths: dict[str, list[str]]) -> RawCard:
    """Dotted headings become mappings, and numbered ones lists without their blank items."""
    tree: dict[str, Any] = {}
    for name in record.values:
        *holders, last = paths.get(name, [name])
        branch = tree
        for holder in holders:
            branch = branch.setdefault(holder, {})
        branch[last] = name
    spans: dict[KeyPath, Span] = {}

    def filled(node: Any) -> bool:
        return (
            any(map(filled, node.values())) if isinstance(node, dict) else bool(record.values[node])
        )

    def build(node: Any, path: KeyPath) -> Any:
        if isinstance(node, str):
            spans[path] = record.spans[node,]
            return record.values[node]
        if path and all(key.isdecimal() for key in node):
            items = filter(filled, (node[key] for key in sorted(node, key=int)))
            return [build(item, (*path, index)) for index, item in enumerate(items)] or ""
        return {key: build(item, (*path, key)) for key, item in node.items()}

    return RawCard(build(tree, ()), record.span, spans)
