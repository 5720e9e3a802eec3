"""The games that the start page lists: those in its folder, and those that were opened lately."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from pnp.diagnostics import Problem, Report
from pnp.loading.source import GAME_FILE, title_from_file_name
from pnp.parsing.yamltree import read_yaml
from pnp.storage.files import Files
from pnp.storage.printers import config_folder
from pnp.storage.staging import staged

_RECENT = "recent.json"
_KEPT = 12


class ListedGame(TypedDict):
    """`changed` is when a file at the top of its folder last was, in seconds since 1970."""

    folder: str
    title: str
    changed: float
    is_here: bool


def listed_games(home: Path, *open_now: Path) -> list[ListedGame]:
    """Those that were opened lately come first."""
    folders = dict.fromkeys([*open_now, *_recent(), *(path.resolve() for path in _games_in(home))])
    games = []
    for folder in folders:
        with suppress(OSError):
            if settings := settings_in(folder):
                changed = max(path.lstat().st_mtime for path in folder.iterdir())
                is_here = folder.parent == home.resolve()
                title = _title(settings)
                games.append(
                    ListedGame(folder=str(folder), title=title, changed=changed, is_here=is_here)
                )
    return games


def note_opened(folder: Path) -> None:
    """A list that cannot be kept stops nothing."""
    folders = list(dict.fromkeys([folder.resolve(), *_recent()]))[:_KEPT]
    with suppress(Problem), staged(config_folder()) as staging:
        staging.write(_RECENT, json.dumps(list(map(str, folders))).encode())


def settings_in(folder: Path) -> Path | None:
    with suppress(OSError):
        return next(filter(Path.is_file, (folder / GAME_FILE, folder / "game.yml")), None)
    return None


def _games_in(home: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from (one for one in sorted(home.iterdir()) if not one.name.startswith("."))


def _recent() -> list[Path]:
    try:
        return [Path(name) for name in json.loads((config_folder() / _RECENT).read_bytes())]
    except (OSError, ValueError, TypeError):
        return []


def _title(settings: Path) -> str:
    title = None
    with suppress(Problem):
        files = Files(settings.parent)
        tree = read_yaml(files.text(files.locate(settings.name)), settings.name, Report())
        title = tree and isinstance(tree.value, dict) and tree.value.get("title")
    return title if title and isinstance(title, str) else title_from_file_name(settings.parent.name)
