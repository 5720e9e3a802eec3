"""Keys such as `text@fr`, which stand beside the key that they translate."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.diagnostics import Diagnostic, KeyPath, Span
from pnp.model.values import Translated, is_blank
from pnp.storage.endings import PICTURES, any_of
from pnp.text.scripts import WIDE_RANGES

_TRANSLATED = re.compile(r"(.*\S)\s*@\s*([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3})", re.DOTALL)
_WORD = re.compile(rf"[^\W\d_]{{3}}|[{WIDE_RANGES}]")
_NO_WORDS = re.compile(r"\{[^{}]*\}|\A\S+://\S+\Z|" + rf"\A.*{any_of(PICTURES)}\Z", re.IGNORECASE)


@dataclass
class Translation:
    """The language that was asked for, and what loading found out about languages."""

    lang: str | None
    seen: dict[str, None] = field(default_factory=dict)
    missing: list[Diagnostic] = field(default_factory=list)  # moot if `lang` turns out unknown
    whole: set[str] = field(default_factory=set)  # decks that have other cards in that language


def language_tag(text: str) -> str:
    """One spelling for each language: `pt_br` gives `pt-BR`, and `zh-hant` `zh-Hant`."""
    first, *rest = re.split("[-_]", text.strip().lower())
    cased = (p.upper() if len(p) == 2 else p.title() if len(p) == 4 else p for p in rest)
    return "-".join((first, *cased))


def split_key(key: str) -> tuple[str, str | None]:
    match = _TRANSLATED.fullmatch(key) if "@" in key and len(key) < 200 else None
    return (match[1], language_tag(match[2])) if match else (key, None)


def translate(
    value: Any, spans: Mapping[KeyPath, Span], lang: str | None
) -> tuple[Any, dict[KeyPath, Span]]:
    """The value in `lang` where it has that, and as first written elsewhere; and its spans."""
    moved: dict[KeyPath, Span] = {}

    def walk(value: Any, old: KeyPath, new: KeyPath) -> Any:
        if span := spans.get(old):
            moved[new] = span
        if isinstance(value, list):
            return [walk(item, (*old, i), (*new, i)) for i, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        chosen: dict[str, str] = {}
        for key, item in value.items():
            base, tag = split_key(key)
            if tag is None:
                chosen.setdefault(base, key)
            elif tag == lang and not is_blank(item):
                chosen[base] = key
        return {base: walk(value[key], (*old, key), (*new, base)) for base, key in chosen.items()}

    return walk(value, (), ()), moved


def needs_translating(value: Any) -> bool:
    """Whether it surely needs translating. `2d6`, `{coin}` and `orc.png` do not."""
    return isinstance(value, str) and bool(_WORD.search(_NO_WORDS.sub("", value)))


def with_originals(shown: Any, first: Any, wanted: set[KeyPath] | None, path: KeyPath = ()) -> Any:
    """The fields, in which text under a `wanted` pattern knows how it was `first` written.

    With no patterns, all of it does.
    """
    if wanted is not None and pattern_of(path) in wanted:
        wanted = None
    if isinstance(shown, dict):
        firsts = first if isinstance(first, dict) else {}
        return {
            key: with_originals(item, firsts.get(key, item), wanted, (*path, str(key)))
            for key, item in shown.items()
        }
    if isinstance(shown, list):
        is_paired = isinstance(first, list) and len(first) == len(shown)
        pairs = enumerate(zip(shown, first if is_paired else shown, strict=True))
        return [with_originals(*pair, wanted, (*path, index)) for index, pair in pairs]
    if wanted is None and isinstance(shown, str) and shown:
        return Translated.of(shown, first if isinstance(first, str | int | float) else shown)
    return shown


def translated_keys(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str, bool]]:
    """Each translation in a value: the path it translates, its language, and if it is filled."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            if not isinstance(item, str):
                yield from translated_keys(item, (*path, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            base, tag = split_key(key)
            if tag:
                yield (*path, base), tag, not is_blank(item)
            elif not isinstance(item, str):
                yield from translated_keys(item, (*path, key))


def pattern_of(path: KeyPath) -> KeyPath:
    """A path that stands for the same field in every item of a list."""
    return tuple(0 if isinstance(key, int) else key for key in path)


def untranslated(value: Any, wanted: set[KeyPath], lang: str) -> Iterator[KeyPath]:
    """The paths, among the `wanted` patterns, that hold letters and lack `lang`."""
    done = {path for path, tag, filled in translated_keys(value) if filled and tag == lang}

    def walk(value: Any, path: KeyPath) -> Iterator[KeyPath]:
        if path in done or is_blank(value):
            return
        if pattern_of(path) in wanted and not any(other[: len(path)] == path for other in done):
            if any(map(str.isalpha, _NO_WORDS.sub("", str(value)))):
                yield path
        elif isinstance(value, list | dict):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk(item, (*path, key))

    return walk(value, ())
