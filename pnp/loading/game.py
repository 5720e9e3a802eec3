"""Loads a whole game, and as much of a broken one as later stages can still judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pnp import limits
from pnp.card import Card
from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.files import Files
from pnp.loading.cardfile import read_card_file
from pnp.loading.cards import make_cards
from pnp.loading.columns import describe_columns, plan_columns
from pnp.loading.records import CardFile, Record, tree_records
from pnp.loading.settings import PILES, read_settings
from pnp.loading.source import NoSuchGame, find_source, game_folder, is_game_file
from pnp.loading.translations import Translation, language_tag
from pnp.model.deck import Deck
from pnp.model.game import Game, Origin
from pnp.values import slug
from pnp.yamltree import Tree, read_yaml

__all__ = ["NoSuchGame", "game_folder", "load_game", "title_of"]


def load_game(
    source: str | Path,
    report: Report,
    *,
    lang: str | None = None,
    overrides: Mapping[str, object] | None = None,
    files: Files | None = None,
) -> Game | None:
    """The game without its broken parts; None if its settings are unusable. Raises NoSuchGame.

    `overrides` are settings for every deck, as text. `files` must be rooted at
    `game_folder(source)`; it records what was read even when loading fails.
    """
    path = find_source(source)
    files = files or Files(path.parent)
    bare = not is_game_file(path)
    stem = path.stem if bare else path.parent.name
    name = slug(stem) or "game"
    tree = _bare_tree(name, path) if bare else _game_tree(path, files, report)
    translation = Translation(language_tag(lang) if lang else None)
    given = {key: value for key, value in (overrides or {}).items() if value not in (None, (), "")}
    settings = read_settings(tree, given, translation, report) if tree else None
    if settings is None:
        return None
    game, spans, inline = settings
    game = game.with_origin(Origin(name, files, spans))
    piles = {
        section: {
            key: _fill(game, section, key, inline.get((section, key)), bare, translation, report)
            for key in getattr(game, section)
        }
        for section in PILES
    }
    game = game.model_copy(update={**piles, "title": game.title or title_of(stem)})
    return _in_language(_within_limits(game, report), translation, report)


def title_of(stem: str) -> str:
    """`celtic-saga` gives `Celtic Saga`; capitals that were typed stay."""
    words = stem.replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)


def _bare_tree(name: str, path: Path) -> Tree:
    return Tree({"decks": {name: {"cards": path.name}}}, {(): Span(path.name)})


def _game_tree(path: Path, files: Files, report: Report) -> Tree | None:
    with report.catching(Span(path.name)):
        return read_yaml(files.text(files.locate(path.name)), path.name, report)
    return None


def _fill(
    game: Game,
    section: str,
    name: str,
    inline: Tree | None,
    bare: bool,
    translation: Translation,
    report: Report,
) -> Deck:
    deck: Deck = getattr(game, section)[name]
    span = game.span(section, name, "cards")
    found = Report()
    cards: list[Card] = []
    with found.catching(span, name):
        if file := _card_file(game, section, name, inline, found):
            places = {key: game.span(section, name, key) for key in ("columns", "quantity")}
            columns = plan_columns(file, deck, bare or file.is_table, places, found)
            cards = make_cards(name, deck, file, columns, translation, found)
            if bare or file.guessed:
                reading = describe_columns(file, columns, deck)
                found.note("columns-read", reading, Span(file.records[0].span.file))
    report.extend(replace(one, component=name) for one in found)
    # Cards may have been lost to an error, and their count would only repeat it.
    return (deck.model_copy(update={"count": None}) if found.has_errors else deck).with_cards(cards)


def _card_file(
    game: Game, section: str, name: str, inline: Tree | None, report: Report
) -> CardFile | None:
    deck: Deck = getattr(game, section)[name]
    span = game.span(section, name, "cards") or Span("game.yaml")
    file: CardFile | None = CardFile([], {})
    if isinstance(deck.source, str):
        file = read_card_file(deck.source, deck, game.files, report)
        if notice := game.files.notices.get(deck.source):
            report.add(replace(notice, span=span))
    elif inline:
        file = tree_records(inline, report)
    elif section != "decks":
        file = CardFile([Record({"name": deck.title or title_of(name)}, span, {})], {"name": span})
    if file and not file.records:
        if report.has_errors:
            return None
        where = f'"{deck.source}" holds' if isinstance(deck.source, str) else f'"{name}" has'
        hint = "`cards:` names a card file, or is followed by a list of cards."
        if file.is_table:
            hint = f"It was read so: {'; '.join(file.reading)}. Each later row is a card."
        raise Problem("no-cards", f"{where} no cards", hint)
    return file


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
    return game.model_copy(update={"language": lang}).with_origin(replace(game.origin, lang=lang))
