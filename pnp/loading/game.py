"""Loads a whole game, and as much of a broken one as later stages can still judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pnp import limits
from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.loading.cardfile import read_card_file
from pnp.loading.cards import make_cards
from pnp.loading.columns import Columns, describe_columns, plan_columns
from pnp.loading.guesses import Guesser
from pnp.loading.misspelt import report_misspelt
from pnp.loading.records import CardFile, tree_records
from pnp.loading.settings import PILES, GameFile, read_settings
from pnp.loading.source import NoSuchGame, find_source, game_folder, is_game_file
from pnp.loading.translations import Translation, language_tag
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game, Origin
from pnp.model.values import slug
from pnp.parsing.yamltree import Tree, read_yaml
from pnp.storage.files import Files

__all__ = ["NoSuchGame", "game_folder", "load_game", "read_deck", "title_from_file_name"]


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
    game = settings.game.with_origin(Origin(name, files, settings.spans, source=path))
    piles = {
        section: {
            key: _fill(game, section, key, settings, bare, translation, report)
            for key in getattr(game, section)
        }
        for section in PILES
    }
    game = game.model_copy(update={**piles, "title": game.title or title_from_file_name(stem)})
    return _in_language(_within_limits(game, report), translation, report)


def title_from_file_name(stem: str) -> str:
    """`celtic-saga` gives `Celtic Saga`; capitals that were typed stay."""
    words = stem.replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)


def read_deck(game: Game, name: str, files: Files, report: Report) -> Deck:
    """One of a game's decks, with its cards read from the card file in another folder."""
    settings = GameFile(game, {}, {}, set())
    game = game.with_origin(replace(game.origin, files=files))
    return _fill(game, game.section_of(name), name, settings, False, Translation(None), report)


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
    settings: GameFile,
    bare: bool,
    translation: Translation,
    report: Report,
) -> Deck:
    deck: Deck = getattr(game, section)[name]
    span = game.span(section, name, "cards")
    if deck.cards_from is None and section != "decks":
        fields = dict.fromkeys(("name", *deck.fields), "") | {
            "name": deck.title or title_from_file_name(name)
        }
        return deck.with_cards([Card(slug(name) or "card", fields, deck.copies, span)])
    found = Report()
    cards: list[Card] = []
    columns = Columns()
    with found.catching(span):
        file = _card_file(deck, settings.inline.get((section, name)), game.files, span, found)
        if file and file.records:
            places = {key: game.span(section, name, key) for key in ("columns", "quantity")}
            guesser = Guesser(deck, game.files, game.icons, found)
            columns = plan_columns(file, deck, bare, places, guesser, found)
            cards = make_cards(name, deck, file, columns, translation, found)
            if not file.is_table:
                report_misspelt(file, columns, deck, found)
            if bare or file.guessed:
                reading = describe_columns(file, columns, deck)
                hint = file.hint if bare else ""
                found.note("columns-read", reading, Span(file.records[0].span.file), hint)
        elif (
            file
            and not found.has_errors
            and (deck.cards_from or (section, name) not in settings.damaged)
        ):
            raise _no_cards(name, deck, file)
    report.extend(replace(one, component=name) for one in found)
    # Cards may have been lost to an error, and their count would only repeat it.
    lost = found.has_errors or not cards
    return (deck.model_copy(update={"count": None}) if lost else deck).with_cards(
        cards, columns.usual
    )


def _card_file(
    deck: Deck, inline: Tree | None, files: Files, span: Span | None, report: Report
) -> CardFile | None:
    if not isinstance(deck.cards_from, str):
        return tree_records(inline, deck, report) if inline else CardFile([], {})
    if deck.source and not files.find(deck.cards_from):
        message = f'"{deck.cards_from}" has not been fetched from its source yet'
        raise Problem("missing-file", message, "`pnp pull GAME` fetches it.")
    file = read_card_file(deck.cards_from, deck, files, report)
    if notice := files.notices.get(deck.cards_from):
        report.add(replace(notice, span=span))
    return file


def _no_cards(name: str, deck: Deck, file: CardFile) -> Problem:
    if not isinstance(deck.cards_from, str):
        hint = "`cards:` names a card file, or is followed by a list of cards."
        return Problem("no-cards", f'"{name}" has no cards', hint)
    hint = f"Each row under the headings is a card. It was read so: {'; '.join(file.reading)}."
    return Problem("no-cards", f'"{deck.cards_from}" holds no cards', hint if file.keys else "")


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
