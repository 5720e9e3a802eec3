"""What game.yaml says of a column follows it when it is renamed, copied or deleted."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp.diagnostics import KeyPath, Problem
from pnp.editing.trees import TreeText
from pnp.editor.deck_rules import as_check, stated_rules, without
from pnp.loading.headings import field_name, keys_named
from pnp.loading.translations import split_key
from pnp.model.game import PILES
from pnp.model.values import column_index, column_letters

_LISTS = ("private", "skip", "as_typed", "untranslated", "keyword_fields")
_ROW_FILTERS = ("skip_rows", "only_rows", "keep_rows")


class ColumnChange(NamedTuple):
    headings: list[str]  # before it
    column: int
    new: str  # the heading of the renamed column or of the copy; blank for a deletion
    is_copy: bool = False
    is_private: bool = False  # it may be so with no setting

    @property
    def old(self) -> str:
        return self.headings[self.column]

    def names_after(self, name: str) -> list[str]:
        """What stands for a name in a list. It stays while it names a translation or a part."""
        if self.old not in (named := keys_named(name, self.headings)):
            return [name]
        return [name] * (self.is_copy or len(named) > 1) + [self.new] * bool(self.new)

    def name_after(self, name: str) -> str:
        """The same, in a setting that names one column. Blank if that is gone."""
        is_moved = self.old in keys_named(name, self.headings) and not split_key(self.old)[1]
        return self.new if is_moved and not self.is_copy else name

    def skipped_after(self, name: str) -> list[str]:
        """`skip` also takes letters, which move with their columns."""
        if keys_named(name, self.headings) or not re.fullmatch("[A-Za-z]{1,2}", name):
            return self.names_after(name)
        index, step = column_index(name.upper()), 1 if self.is_copy else 0 if self.new else -1
        if index == self.column:
            return [column_letters(one) for one in range(index, index + step + 1)]
        return [column_letters(index + step) if index > self.column else name]


def follow_column(tree: TreeText, deck: str, change: ColumnChange) -> TreeText:
    """In this deck, and in all others that read its file. Raises Problem."""
    every = {(section, name): own for section, name, own in _readers(tree.value or {})}
    cards = next((own.get("cards") for at, own in every.items() if at[1] == deck), None)
    for at, own in every.items():
        if at[1] == deck or (isinstance(cards, str) and own.get("cards") == cards):
            for key, value in _changed_settings(own, change):
                tree = tree.set((*at, key), value) if value else tree.delete((*at, key))
            if at[0] in PILES and (renaming := _field_renamed(own, change)):
                tree = _with_rules_of(tree, at, *renaming)
    return tree


def _readers(settings: Mapping[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for section in (*PILES, "tables"):
        entries = settings.get(section) or {}
        yield from ((section, name, own) for name, own in entries.items() if isinstance(own, dict))


def _mapped(own: Mapping[str, Any]) -> dict[str, str]:
    return own.get("columns") or {}


def _field_renamed(own: Mapping[str, Any], change: ColumnChange) -> tuple[str, str] | None:
    """The field's old name and its new one, which is blank if it goes. None if it keeps its own."""
    for field, heading in _mapped(own).items():
        if change.name_after(heading) != heading:
            return None if change.new else (field, "")
    old, new = field_name(change.old), field_name(change.new)
    return None if change.is_copy or old == new else (old, new)


def _changed_settings(own: Mapping[str, Any], change: ColumnChange) -> Iterator[tuple[str, Any]]:
    """Each with its new value, which is empty if the setting goes."""
    for key in (*_LISTS, *_ROW_FILTERS):
        old = [own[key]] if own.get(key) and isinstance(own[key], str) else own.get(key) or []
        if key in _ROW_FILTERS:
            new = [_filter_after(key, entry, change) for entry in old]
        else:
            after = change.skipped_after if key == "skip" else change.names_after
            new = [name for one in old for name in after(one)]
        if key == "private" and change.is_copy and change.is_private:
            new.append(change.new)
        # With no `keyword_fields`, keywords would be sought everywhere.
        if (new := list(dict.fromkeys(new))) != old and (new or key != "keyword_fields"):
            yield key, new
    for key in ("quantity", "key"):
        if own.get(key) and (name := change.name_after(own[key])) != own[key]:
            yield key, name
    columns = {field: change.name_after(one) for field, one in _mapped(own).items()}
    if columns != _mapped(own):
        yield "columns", {field: one for field, one in columns.items() if one}


def _filter_after(setting: str, entry: str, change: ColumnChange) -> str:
    column, sign, value = entry.partition("=")
    if not (sign and column):
        return entry
    if not (heading := change.name_after(column)):
        message = f'"{change.old}" says which rows are cards'
        raise Problem(
            "cannot-edit", message, f"First take `{entry}` out of the deck's `{setting}`."
        )
    return f"{heading}={value}"


def _with_rules_of(tree: TreeText, at: tuple[str, str], old: str, new: str) -> TreeText:
    """The deck's rules for one field, given to another; or removed, if `new` is blank."""
    declared: KeyPath = (*at, "fields", old)
    if tree.get(declared) is not None:
        is_last = len(tree.get(declared[:-1])) == 1
        tree = tree.rename(declared, new) if new else tree.delete(declared[: 3 if is_last else 4])
    rules = [one for one in stated_rules(tree.value, *at) if one.rule.column == old]
    for stated in reversed(rules):  # so that none moves before its turn
        if new:
            check = tree.get(stated.path)
            words = rf"(?i)\b{re.escape(old).replace('_', '[_ ]')}\b"
            name = re.sub(words, new.replace("_", " "), check.get("name", ""))
            renamed = as_check(stated.rule.model_copy(update={"column": new}), *at)
            tree = tree.set(stated.path, check | renamed | {"name": name})
        else:
            tree = without(tree, stated)
    return tree
