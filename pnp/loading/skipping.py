"""The columns or keys that `skip` and `private` name."""

from __future__ import annotations

from collections.abc import Collection

from pnp.diagnostics import Problem, suggest
from pnp.loading.headings import field_name
from pnp.loading.translations import split_key


def skipped_keys(names: list[str], keys: Collection[str], setting: str = "skip") -> set[str]:
    """The keys that these names stand for, with their translations and parts. Raises Problem."""
    skipped: set[str] = set()
    for name in names:
        if found := _named(name, keys):
            skipped |= found
        elif all(several := [_named(part, keys) for part in name.split(",")]):
            skipped.update(*several)
        else:
            hint = suggest(name, keys) or f"The columns are {', '.join(list(keys)[:30])}."
            message = f'`{setting}` names "{name}", and there is no such column'
            raise Problem("unknown-key", message, hint)
    return skipped


def _named(name: str, keys: Collection[str]) -> set[str]:
    wanted = field_name(name)
    return {
        key
        for key in keys
        if field_name(key) == wanted or f"{field_name(split_key(key)[0])}.".startswith(f"{wanted}.")
    }
