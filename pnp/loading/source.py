"""What the GAME argument names: a folder, a bundled example, a card file or pictures."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from pnp import resources
from pnp.diagnostics import Problem, suggest
from pnp.loading.other_tools import project_file
from pnp.model.picture_face import is_picture
from pnp.storage.endings import CARD_FILES

GAME_FILE = "game.yaml"


class NoSuchGame(Problem):
    """The call was wrong, rather than the game."""


def find_source(source: str | Path) -> Path:
    """The absolute path of the game's game.yaml, the bare card file or the folder of pictures."""
    path, examples = Path(source), resources.example_names()
    # os.path's tests answer False where pathlib's raise: a name too long, a closed folder.
    if os.path.isfile(path):  # noqa: PTH113
        if is_game_file(path):
            return path.parent.resolve() / path.name
        _refuse_projects([path])
        return path.resolve()
    names = _listing(path)
    if written := next((name for name in names if is_game_file(Path(name))), None):
        return path.resolve() / (GAME_FILE if GAME_FILE in names else written)
    if str(source) in examples:  # a folder of that name with no game in it may be its output
        return resources.EXAMPLES / str(source) / GAME_FILE
    if os.path.isdir(path):  # noqa: PTH112
        cards = [name for name in names if Path(name).suffix.lower() in CARD_FILES]
        if any(map(is_picture, [*names, *_listing(path / "fronts")])) and path.resolve().name:
            _refuse_projects(path / name for name in cards)  # it would be read as their table
            return path.resolve()
        _refuse_projects(path / name for name in names)
        hint = f'Name a card file, such as "{path / cards[0]}".' if cards else ""
        message = f'there is no {GAME_FILE} in "{source}"'
        raise NoSuchGame("missing-file", message, hint or "`pnp new DIR` starts a game.")
    if str(source).lower().startswith(("http://", "https://")):
        hint = 'Make a game of it first: pnp new my-game --from "LINK".'
        raise NoSuchGame("missing-file", "a web address is not a game", hint)
    beside = [str(path.parent / name) for name in _listing(path.parent)]
    hint = suggest(str(source), [*beside, *examples]) or "`pnp list` shows the bundled examples."
    raise NoSuchGame("missing-file", f'there is no game, file or example "{source}"', hint)


def game_folder(source: str | Path) -> Path:
    """The folder that a game may read, whether or not it loads. Raises NoSuchGame."""
    return find_source(source).parent


def game_stem(path: Path) -> str:
    """What names a game that `find_source` found: its folder, or its card file less the ending."""
    if is_game_file(path):
        return path.parent.name
    return path.name if path.is_dir() else path.stem


def title_from_file_name(stem: str) -> str:
    """`celtic-saga` gives `Celtic Saga`; capitals that were typed stay."""
    words = stem.replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)


def is_game_file(path: Path) -> bool:
    return path.name.lower() in (GAME_FILE, "game.yml")


def _refuse_projects(paths: Iterable[Path]) -> None:
    if project := next(filter(None, map(project_file, paths)), None):
        raise NoSuchGame("unsupported-format", project.message, project.hint)


def _listing(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []
