"""Refreshing card files from their `source`. A file is replaced only by one that reads cleanly."""

from __future__ import annotations

import itertools
import os
import posixpath
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.diagnostics import GameError, Problem, Report
from pnp.loading.game import load_game, read_deck
from pnp.loading.source import is_game_file
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import as_text
from pnp.pipeline.changes import Change, changes
from pnp.pipeline.manifest import FORMAT, Entry, Manifest
from pnp.storage.download import download, file_address, named_tab
from pnp.storage.endings import CARD_FILES, WORKBOOKS
from pnp.storage.files import Files, normal_path
from pnp.storage.pulled import RECORD, pulled_digest, read_record, record_bytes
from pnp.storage.staging import staged


@dataclass
class Pulled:
    name: str  # of the file, from the game's folder
    changes: list[Change] = field(default_factory=list)
    is_new: bool = False
    backup: str | None = None  # where the local edits went, if the pull was forced


def pull(source: str | Path, report: Report, *, force: bool = False) -> list[Pulled]:
    """The files that were pulled. The others are as they were, and `report` says why.

    Raises GameError if the game's own settings have errors.
    """
    loading = Report()
    game = load_game(source, loading)
    settings = Report(found for found in loading if not found.component)
    if game is None or settings.has_errors:
        raise GameError(settings)
    decks = game.piles_and_tables
    by_file: dict[str, list[str]] = {}
    for name, deck in decks.items():
        if isinstance(deck.cards_from, str):
            with report.catching(game.span(game.section_of(name), name, "cards")):
                by_file.setdefault(_local_name(deck.cards_from, game.files), []).append(name)
    if not any(deck.source for deck in decks.values()):
        hint = "Beside a deck's `cards: cards.xlsx`, write `source:` and the sheet's link."
        report.error("missing-key", "no deck has a `source` to pull", game.span("decks"), hint)
    done = []
    for file, names in by_file.items():
        if linked := [name for name in names if decks[name].source]:
            with report.catching(game.span(game.section_of(linked[0]), linked[0], "source")):
                done.append(_pull_file(game, file, names, report, force))
    return done


@contextmanager
def set_aside(name: str, data: bytes) -> Iterator[Path]:
    """A folder that holds just this file, to be read before it takes its place."""
    with tempfile.TemporaryDirectory(prefix="pnp-") as folder:
        with staged(Path(folder)) as staging:
            staging.write(name, data)
        yield Path(folder).resolve()


def _local_name(name: str, files: Files) -> str:
    """As the file is spelt on disk, if it is there. Raises Problem for one outside the game."""
    path = files.find(name)
    return files.label(path) if path else normal_path(name)


def _pull_file(game: Game, file: str, names: list[str], report: Report, force: bool) -> Pulled:
    files, path = game.files, game.files.root / file
    decks = {name: game.piles_and_tables[name] for name in names}
    _check_target(path, files)
    links = filter(None, (deck.source for deck in decks.values()))
    addresses = {file_address(link, path.suffix.lower()) for link in links}
    if len(addresses) > 1:
        message = f'"{file}" is the card file of decks with different sources'
        raise Problem("invalid-value", message, "Give each source a file of its own.")
    for deck in decks.values():
        if (tab := named_tab(deck.source or "")) and not deck.sheet and file.endswith(WORKBOOKS):
            message = f'this link names the tab "{tab}", and the deck names none'
            raise Problem("missing-key", message, f'Write `sheet: "{tab}"` on the deck.')
    data = download(addresses.pop()).data
    fresh = _read_aside(game, file, names, data, report)
    found = changes(_manifest(decks), _manifest(fresh))
    # Read after the download, so that an edit made meanwhile counts too.
    local, record = files.read(path) if path.is_file() else None, read_record(files)
    pulled = Pulled(file, found, is_new=local is None)
    if local and pulled_digest(local) not in (record.get(file), pulled_digest(data)):
        if not force:
            why = "has been edited since it was pulled" if file in record else "was not pulled"
            hint = "Make those changes at the source. Then `pnp pull --force` replaces the file, "
            hint += "and keeps yours beside it."
            raise Problem("local-edits", f'"{file}" {why}, and differs from its source', hint)
        pulled.backup = _free_name(file, files.root)
    with staged(files.root) as staging:
        if local and pulled.backup:
            staging.write(pulled.backup, local)
        if data != local:
            staging.write(file, data)
        staging.write(RECORD, record_bytes(record | {file: pulled_digest(data)}))
    return pulled


def _check_target(path: Path, files: Files) -> None:
    """A game that came from a stranger must not have just any file written over."""
    real = Path(os.path.realpath(path))
    is_hidden = any(part.startswith(".") for part in path.relative_to(files.root).parts)
    if real != path or is_hidden or is_game_file(path) or path.suffix.lower() not in CARD_FILES:
        message = f'"{files.label(path)}" is not a card file that can be pulled into'
        hint = "Name a file in the game's folder, such as cards.xlsx, and not a link to one."
        raise Problem("cannot-write", message, hint)


def _read_aside(
    game: Game, file: str, names: list[str], data: bytes, report: Report
) -> dict[str, Deck]:
    found = Report()
    with set_aside(file, data) as folder:
        decks = {name: read_deck(game, name, Files(folder), found) for name in names}
    for one in (one for one in found if one.severity == "error"):
        if one.span and one.span.file == file:  # its lines are not those of the file on disk
            one = replace(one, span=replace(one.span, file=f"{file} (at its source)"))
        report.add(one)
    if found.has_errors:
        message = f'the source has errors, so "{file}" was left as it is'
        raise Problem("cannot-fetch", message, "Mend them at the source, and pull again.")
    return decks


def _manifest(decks: dict[str, Deck]) -> Manifest:
    """Of the cards' data alone: nothing is drawn, so all look alike."""
    entries = [
        Entry(
            id=card.id,
            component=name,
            name=card.name,
            copies=card.copies,
            hash="",
            fields=as_text(card.with_private().fields),
        )
        for name, deck in decks.items()
        for card in deck.cards
    ]
    return Manifest(format=FORMAT, pieces=entries)


def _free_name(file: str, root: Path) -> str:
    stem, suffix = posixpath.splitext(file)
    names = (f"{stem}.local{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(root / name))
