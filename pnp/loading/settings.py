"""From the tree of game.yaml to a Game that has no cards yet."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pnp.diagnostics import Diagnostic, KeyPath, Report, Span, suggest
from pnp.loading.looks import choose_look
from pnp.loading.plan import answered
from pnp.loading.records import subtree
from pnp.loading.translations import (
    Translation,
    language_tag,
    split_key,
    translate,
    translated_keys,
    untranslated,
)
from pnp.model.deck import Deck
from pnp.model.game import COMPONENTS, FORMAT, PILES, Game
from pnp.model.printing import Printing
from pnp.parsing.validation import salvage
from pnp.parsing.yamltree import Tree

FOR_DECKS = "for"  # among the flags, the settings that are for one deck, by its name
_ON_COVERS = ("subtitle", "blurb")  # like the title, they may be meant to stay in the original


@dataclass(frozen=True)
class GameFile:
    game: Game
    spans: dict[KeyPath, Span]
    inline: dict[KeyPath, Tree]  # the lists of cards or rows, by their holder's path; the rules too
    damaged: set[KeyPath]  # the components that lost a faulty setting


def read_settings(
    tree: Tree, overrides: Mapping[str, object], translation: Translation, report: Report
) -> GameFile | None:
    if not _is_usable(tree, report):
        return None
    own = tree.value.get("language") or "en"
    if isinstance(own, str) and translation.lang == language_tag(own):
        translation.lang = None
    inline = _take_cards(tree, translation.lang)
    translation.seen.update(dict.fromkeys(tag for _, tag, _ in translated_keys(tree.value)))
    if translation.lang:
        translation.missing += _missing(tree, translation.lang)
        translation.whole |= {
            str(path[1])
            for path, tag, is_filled in translated_keys(tree.value)
            if is_filled and tag == translation.lang and path[2:] in (("cards",), ("sheet",))
        }
    value, spans = translate(tree.value, tree.spans, translation.lang)
    # A translated rulebook keeps the original's size and forms.
    if isinstance(value.get("rulebook"), str) and isinstance(tree.value.get("rulebook"), dict):
        original = translate(tree.value["rulebook"], {}, translation.lang)[0]
        value["rulebook"] = original | {"file": value["rulebook"]}
    value = _without_blanks(value)
    if "look" in (overrides := dict(overrides)):
        choose_look(value, overrides.pop("look"))
        spans.pop(("look",), None)
    _take_flags(value, spans, dict(overrides), report)
    _drop_clashes(value, spans, report)
    _drop_misplaced(value, spans, report)
    game, kept = salvage(Game, value, spans, report)
    damaged = {path[:2] for path in spans.keys() - kept.keys()}
    return GameFile(game, kept, inline, damaged) if game else None


def _take_flags(
    value: dict[str, Any], spans: dict[KeyPath, Span], flags: dict[str, Any], report: Report
) -> None:
    """A flag adds to a deck's list or mapping, and replaces any other setting."""
    decks, scoped = _entries(value, "decks"), flags.pop(FOR_DECKS, {})
    for name in scoped.keys() - decks.keys():
        hint = suggest(name, decks) or f"The decks are {', '.join(decks)}."
        report.error("unknown-name", f'--for names "{name}", and there is no such deck', None, hint)
    for name, deck in decks.items():
        given = answered(flags, scoped.get(name, {}))
        for key in ("sheet", "key"):
            if isinstance(chosen := given.get(key), list | tuple):
                given[key] = chosen[0]
                if len(set(chosen)) > 1:
                    message = (
                        f"--{key} is given several times, and a deck of game.yaml has only one"
                    )
                    report.error("invalid-value", message, None, "Add a deck for each.")
        if isinstance(deck, dict):
            deck.update(answered(deck, given))
            for key in given:
                spans.pop(("decks", name, key), None)


def _drop_misplaced(value: dict[str, Any], spans: dict[KeyPath, Span], report: Report) -> None:
    """`paper: letter` at the top of the file is spelt right, and only in the wrong place."""
    owners = dict.fromkeys(Deck.model_fields, "a deck")
    owners |= {key: f"`print:`, as in `print: {{{key}: …}}`" for key in Printing.model_fields}
    for key in [key for key in value if key in owners.keys() - Game.model_fields]:
        del value[key]
        hint = f"It belongs under {owners[key]}."
        report.error("unknown-key", f'unknown key "{key}" in this file', spans.get((key,)), hint)


def _is_usable(tree: Tree, report: Report) -> bool:
    if not isinstance(tree.value, dict):
        message = "this file must hold the game's settings, such as `title:` and `decks:`"
        hint = "Cards go in a file of their own, or under a deck's `cards:`."
        report.error("invalid-value", message, tree.spans.get(()), hint if tree.value else "")
        return False
    written = tree.value.get("format") or str(FORMAT)
    if written == str(FORMAT):
        return True
    newer = isinstance(written, str) and written.isdecimal() and written.strip("0") > ""
    hint = "Upgrade pnp to build this game." if newer else f"Write `format: {FORMAT}`."
    message = f"this game is in format {written}, and this pnp reads format {FORMAT}"
    report.error("unsupported-format", message, tree.spans.get(("format",)), hint)
    return False


def _entries(value: dict[str, Any], section: str) -> dict[str, Any]:
    entries = value.get(section)
    return entries if isinstance(entries, dict) else {}


def _take_cards(tree: Tree, lang: str | None) -> dict[KeyPath, Tree]:
    """Lift out the lists and rules, to be read as a card file is: ids need the original text."""
    inline: dict[KeyPath, Tree] = {}
    for section in PILES:
        for name, deck in _entries(tree.value, section).items():
            for key, cards in deck.items() if isinstance(deck, dict) else ():
                base, tag = split_key(key)
                if base == "cards" and isinstance(cards, list) and tag in (None, lang):
                    if tag or (section, name) not in inline:
                        inline[section, name] = subtree(tree, cards, section, name, key)
                    deck[key] = [{}]
                elif key == "generate" and cards and isinstance(cards, list | dict):
                    inline[section, name, key] = subtree(tree, cards, section, name, key)
                    deck[key] = [{}]
    for name, table in (tables := _entries(tree.value, "tables")).items():
        holder, key = (table, "rows") if isinstance(table, dict) else (tables, name)
        if isinstance(rows := holder.get(key), list):
            path = ("tables", name, "rows") if holder is table else ("tables", name)
            inline["tables", name] = subtree(tree, rows, *path)
            holder[key] = [{}]
    return inline


def _without_blanks(value: dict[str, Any]) -> dict[str, Any]:
    """A setting with nothing after it keeps its default, and so does a whole component."""
    value = {key: item for key, item in value.items() if item != ""}
    for section in COMPONENTS:
        entries = _entries(value, section)
        for name, entry in entries.items():
            if isinstance(entry, dict) or entry == "":
                entries[name] = {key: item for key, item in dict(entry).items() if item != ""}
    return value


def _drop_clashes(value: dict[str, Any], spans: dict[KeyPath, Span], report: Report) -> None:
    owners: dict[str, str] = {}
    for section in COMPONENTS:
        for name in list(_entries(value, section)):
            if owners.setdefault(name, section) != section:
                message = f'"{name}" is in both {owners[name]} and {section}'
                hint = "Rename one: checks and templates find a component by its name alone."
                report.error("duplicate-key", message, spans.get((section, name)), hint)
                del value[section][name]


def _missing(tree: Tree, lang: str) -> list[Diagnostic]:
    """The strings, reminders and rulebook must be translated. A cover's words should be."""
    wanted: dict[KeyPath, str] = {}
    for key in _entries(tree.value, "strings"):
        if not split_key(key)[1]:
            wanted["strings", key] = f'the string "{key}"'
    for key, keyword in _entries(tree.value, "keywords").items():
        if not split_key(key)[1]:
            inner = ("reminder",) if isinstance(keyword, dict) else ()
            wanted["keywords", key, *inner] = f'the reminder of "{key}"'
    if tree.value.get("boxes") or tree.value.get("rulebook"):
        wanted |= {(key,): f"the {key}" for key in _ON_COVERS}
        for section in (*PILES, "dice"):
            names = _entries(tree.value, section)
            wanted |= {(section, name, "title"): f'the title of "{name}"' for name in names}
    is_described = bool(_entries(tree.value, "rulebook"))
    wanted[("rulebook", "file") if is_described else ("rulebook",)] = "the rulebook"
    return [
        Diagnostic(
            "error" if path[0] in ("strings", "keywords", "rulebook") else "warning",
            "missing-translation",
            f"{wanted[path]} has no translation into {lang}",
            tree.spans.get(path),
            f"Add `{path[-1]}@{lang}:` beside it.",
            "rulebook" if path[0] == "rulebook" else None,
        )
        for path in untranslated(tree.value, set(wanted), lang)
    ]
