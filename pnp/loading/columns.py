"""Decides which field each column or key of a card file becomes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from pnp.designs.bundled import used_fields
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import KeyPath, Report, Span, suggest
from pnp.loading.guesses import Guesser
from pnp.loading.headings import USUAL, field_name, is_path, own_label
from pnp.loading.quantity import quantity_column, report_possible_quantity
from pnp.loading.records import CardFile, RawCard, RenamedSpans
from pnp.loading.skipping import skipped_keys
from pnp.loading.translations import split_key
from pnp.model.deck import Deck
from pnp.storage.files import Files


@dataclass
class Columns:
    sources: dict[str, str] = field(default_factory=dict)  # field, or `field@lang` -> its key
    quantity: str | None = None  # the key that holds the copies
    paths: dict[str, list[str]] = field(default_factory=dict)  # of dotted headings
    usual: dict[str, str] = field(default_factory=dict)  # field -> the bundled front's name for it
    private: set[str] = field(default_factory=set)  # fields

    @property
    def first(self) -> str:
        """The field of the first column that is no translation; empty if there is none."""
        name = next((name for name in self.sources if not split_key(name)[1]), "")
        return self.paths.get(name, [name])[0]

    @property
    def labels(self) -> dict[str, str]:
        """What to call each field whose name has lost something of its heading."""
        return {
            name: label
            for name, key in self.sources.items()
            if field_name(key) == field_name(name) and (label := own_label(key))
        }

    def rename(self, record: RawCard) -> RawCard:
        """The record under its fields' names, without its quantity."""
        values = {name: record.values.get(key, "") for name, key in self.sources.items()}
        renamed = RawCard(values, record.span, RenamedSpans(record.spans, self.sources))
        return _nested(renamed, self.paths) if self.paths else renamed


def plan_columns(
    file: CardFile,
    deck: Deck,
    bare: bool,
    settings: dict[str, Span | None],
    guesser: Guesser | None,
    report: Report,
) -> Columns:
    """`bare` is for a file given alone. `settings` places the deck's own keys.

    A table has no `guesser`, and no column of it is taken for the copies.
    """
    originals = list(dict.fromkeys(split_key(key)[0] for key in file.keys))
    declared = {field_name(name): name for name in ("id", "name", *deck.fields)}
    names = {key: key for key in originals}
    if bare or file.is_table:
        names = {key: declared.get(field_name(key), field_name(key)) for key in originals}

    def find(column: str, setting: str) -> str | None:
        alike = (key for key in originals if field_name(key) == field_name(column))
        found = column if column in names else next(alike, None)
        if found is None:
            hint = suggest(column, originals) or f"The columns are {', '.join(originals[:30])}."
            message = f'`{setting}` names "{column}", and there is no such column'
            report.error("unknown-key", message, settings[setting], hint)
        return found

    mapped = {name: key for name, col in deck.columns.items() if (key := find(col, "columns"))}
    quantity = None
    if guesser:
        quantity = find(deck.quantity, "quantity") if deck.quantity else mapped.pop("copies", None)
    if guesser and not quantity and not deck.quantity:
        free = [key for key in file.keys if key in names and key not in mapped.values()]
        quantity = quantity_column(file, free, report)
        if not quantity:
            undeclared = (key for key in free if names[key] not in deck.fields)
            report_possible_quantity(file, undeclared, deck, report)
    pairs = []
    for key in originals:
        if targets := [name for name, source in mapped.items() if source == key]:
            pairs += [(name, key) for name in targets]
        elif key != quantity:
            # A column that `columns` displaces keeps its values under another name.
            pairs.append((f"other_{names[key]}" if names[key] in mapped else names[key], key))
    hidden = skipped_keys(deck.private, [*originals, *mapped], "private")
    private = {name for name, key in pairs if key in hidden or name in hidden}
    fixed = {*deck.fields, *mapped, *private}
    usual = guesser.usual_names(file, dict(pairs), fixed, quantity) if guesser else {}
    if bare:  # it has no checks or rules that would know a field by its own name
        pairs, usual = [(usual.get(name, name), key) for name, key in pairs], {}
    columns = _assign(file, pairs, quantity, report)
    private = {columns.paths.get(name, [name])[0] for name in private}
    return replace(columns, usual=usual, private=private)


def describe_columns(file: CardFile, columns: Columns, deck: Deck, files: Files) -> str:
    """How a file was read, for a user who has written no settings to say so."""
    fields = {
        columns.usual.get(name, name): key
        for name, key in columns.sources.items()
        if not split_key(name)[1] and name not in columns.private
    }
    copies = f'copies from "{columns.quantity}"' if columns.quantity else "no quantity column"
    phrases = [*file.reading, copies]
    has_stats = takes_usual_fields(deck.front, files)
    used = {"id", *USUAL} if has_stats else used_fields(deck.front, deck.back)
    holders = {name.partition(".")[0] for name in used or ()}
    shown = [name for name in fields if used is None or name.partition(".")[0] in holders]
    if shown:
        phrases.append(", ".join(f'{name} from "{fields[name]}"' for name in shown))
    if rest := [f'"{key}"' for name, key in fields.items() if name not in shown]:
        fate = "as stats" if has_stats else "not printed"
        phrases.append(f"{fate}: {', '.join(rest)}")
    return "; ".join(phrases)


def _assign(
    file: CardFile, pairs: list[tuple[str, str]], quantity: str | None, report: Report
) -> Columns:
    columns = Columns(quantity=quantity)
    # `Text@fr` translates `text`, however each is spelt.
    written = {field_name(key): key for key in file.keys if not split_key(key)[1]}
    names: dict[str, list[str]] = {}
    for name, key in pairs:
        names.setdefault(key, []).append(name)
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
            if full in columns.sources:
                message = f'"{columns.sources[full]}" and "{key}" are both the field "{full}"'
                report.error("duplicate-key", message, span, "Rename one, or spell them alike.")
                continue
            columns.sources[full] = key
            if file.is_table and is_path(name):
                columns.paths[full] = full.split(".")
    for name, parts in list(columns.paths.items()):
        holders = (".".join(parts[:depth]) for depth in range(1, len(parts)))
        if holder := next((holder for holder in holders if holder in columns.sources), None):
            message = f'"{name}" is a part of "{holder}", which is a column too'
            report.error("duplicate-key", message, file.keys[columns.sources[name]], "Rename one.")
            del columns.paths[name], columns.sources[name]
    return columns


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
