"""Loads a whole game, and as much of a broken one as later stages can still judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp import limits
from pnp.diagnostics import Report, Span, suggest
from pnp.loading.cardfile import CardFiles
from pnp.loading.decks import DeckLoader
from pnp.loading.glossary import read_glossary
from pnp.loading.headings import field_name
from pnp.loading.lone_file import lone_title, lone_tree, remaining_flags
from pnp.loading.looks import in_its_look, with_default_look, with_stand_ins
from pnp.loading.plan import Plan
from pnp.loading.settings import GameFile, read_settings
from pnp.loading.source import find_source, game_stem, is_game_file, title_from_file_name
from pnp.loading.spoilers import with_spoilers_marked
from pnp.loading.summary import report_plan
from pnp.loading.translations import Translation, language_tag
from pnp.model.deck import Deck
from pnp.model.game import PILES, Game, GameOrigin
from pnp.model.values import slug
from pnp.parsing.yamltree import Tree, read_yaml
from pnp.storage.files import Files


def load_game(
    source: str | Path,
    report: Report,
    *,
    lang: str | None = None,
    overrides: Mapping[str, object] | None = None,
    files: Files | None = None,
    plan: Plan | None = None,
) -> Game | None:
    """The game without its broken parts; None if its settings are unusable. Raises NoSuchGame.

    `overrides` are settings for every deck, as text. `files` must be rooted at
    `game_folder(source)`; it records what was read even when loading fails. `plan` is filled with
    what became of each tab, row and column.
    """
    path = find_source(source)
    files = files or Files(path.parent)
    plan, sources = plan or Plan(), CardFiles(files)
    plan.is_bare = bare = not is_game_file(path)
    name = slug(game_stem(path)) or "game"
    given = {
        key: value for key, value in (overrides or {}).items() if value not in (None, (), [], "")
    }
    tree = (
        lone_tree(path, given, sources, plan, report) if bare else _game_tree(path, files, report)
    )
    translation = Translation(language_tag(lang) if lang else None)
    given = remaining_flags(given) if bare else given
    settings = read_settings(tree, given, translation, report) if tree else None
    if settings is None:
        return None
    game = settings.game.with_origin(GameOrigin(name, files, settings.spans, source=path))
    plan.shared_names = {name: {} for name in _columns_named(given) if len(game.decks) > 1}
    loader = DeckLoader(game, settings, translation, report, plan, sources)
    piles = {
        section: {key: loader.deck(section, key) for key in getattr(game, section)}
        for section in PILES
    }
    for lacking in plan.shared_names.values():
        if len(lacking) == len(game.decks):
            report.add(next(iter(lacking.values())).at(game.span("decks")))
    glossary, places = read_glossary(game, loader.tables, loader.keyword_rows, report)
    game = game.with_origin(replace(game.origin, glossary=glossary, keyword_spans=places))
    game = game.with_origin(replace(game.origin, print_questions=tuple(plan.print_questions)))
    title = game.title or (lone_title(path) if bare else title_from_file_name(game_stem(path)))
    game = game.model_copy(update={**piles, "tables": loader.tables, "title": title})
    game = in_its_look(game.model_copy(update={"icon_aliases": loader.icons | game.icon_aliases}))
    report_plan(game, plan, report)
    game = with_stand_ins(with_default_look(game, report) if bare else game, report)
    game = with_spoilers_marked(game)
    return _in_language(_within_limits(game, report), translation, report)


def read_deck(game: Game, name: str, files: Files, report: Report) -> Deck:
    """One of a game's decks or tables, with its file read from another folder."""
    tree = _game_tree(game.origin.source, game.files, Report())
    settings = read_settings(tree, {}, Translation(None), Report()) if tree else None
    game = game.with_origin(replace(game.origin, files=files))
    loader = DeckLoader(
        game,
        settings or GameFile(game, {}, {}, set()),
        Translation(None),
        report,
        Plan(),
        CardFiles(files),
    )
    if name in game.tables:
        return loader.table(name).deck
    loader.tables = game.tables
    return loader.deck(game.section_of(name), name)


def _columns_named(flags: Mapping[str, Any]) -> list[str]:
    listed = [name for key in ("skip", "private", "as_typed") for name in flags.get(key, ())]
    return [*listed, *flags.get("columns", {}).values(), *filter(None, [flags.get("quantity")])]


def _game_tree(path: Path, files: Files, report: Report) -> Tree | None:
    with report.catching(Span(path.name)):
        return read_yaml(files.text(files.locate(path.name)), path.name, report)
    return None


def _within_limits(game: Game, report: Report) -> Game:
    total = 0
    for section in PILES:
        for name, deck in getattr(game, section).items():
            copies = sum(card.copies for card in deck.cards)
            if total + copies <= limits.TOTAL_COPIES:
                total += copies
                continue
            message = f'"{name}" brings the game to {total + copies:,} copies'
            message += f"; the limit is {limits.TOTAL_COPIES:,}"
            hint = "Check that the quantity column holds numbers of copies."
            report.error("limit-exceeded", message, game.span(section, name), hint)
            getattr(game, section)[name] = deck.model_copy(update={"count": None}).with_cards(())
    return game


def _in_language(game: Game, translation: Translation, report: Report) -> Game:
    own, lang = language_tag(game.language), translation.lang
    tags = dict.fromkeys([*map(language_tag, game.translations), *translation.seen])
    others = [tag for tag in tags if tag != own]
    game = game.model_copy(update={"translations": others})
    if lang is None:
        return game
    if lang not in others:
        hint = f"{suggest(lang, others)} Its languages are {', '.join([own, *others])}.".strip()
        message = f'this game has no translation into "{lang}"'
        report.error("invalid-value", message, game.span("translations"), hint)
        return game
    report.extend(translation.missing)
    labels = {field_name(key): words for key, words in game.strings.items()}
    piles = {
        section: {name: _labelled(deck, labels) for name, deck in getattr(game, section).items()}
        for section in PILES
    }
    game = game.model_copy(update={"language": lang, **piles})
    return game.with_origin(replace(game.origin, lang=lang))


def _labelled(deck: Deck, labels: Mapping[str, str]) -> Deck:
    """In a translation, the string that is named like a field is its label."""
    return deck.with_cards(deck.cards, replace(deck.roles, labels={**deck.labels, **labels}))
