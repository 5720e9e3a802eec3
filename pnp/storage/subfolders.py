"""The pictures under a folder, for a name that leaves out the folder that they are in."""

from __future__ import annotations

import difflib
import os
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from pnp.diagnostics import did_you_mean
from pnp.storage.endings import PICTURES

# A card file given alone may lie in a home folder, which must not be searched whole.
_DEPTH = 3
_FOLDERS = 300
_COMPARED = 300  # names; each missing picture is compared with each


class Pictures:
    def __init__(self, root: Path, record: Callable[[Path], object]) -> None:
        """`record` is told of each folder that is listed. Links to folders are not followed."""
        self._paths: dict[str, list[str]] = {}  # by the file's name, in no letter case
        self._games: list[str] = []  # subfolders that are games of their own
        folders = [root]
        for folder in folders:
            record(folder)
            _, inner, names = next(os.walk(folder), ("", [], []))
            path = folder.relative_to(root)
            if path.parts and "game.yaml" in names:
                self._games.append(f"{path.as_posix()}/")
            for name in sorted(names):
                if name.lower().endswith(PICTURES) and not name.startswith("."):
                    self._paths.setdefault(folded(name), []).append((path / name).as_posix())
            for name in sorted(inner) if len(path.parts) < _DEPTH else ():
                passed = name.startswith(".") or name == "output" or (folder / name).is_symlink()
                if not passed and len(folders) < _FOLDERS:
                    folders.append(folder / name)

    def __iter__(self) -> Iterator[str]:
        """Each path, but for those in other games' folders."""
        paths = (path for some in self._paths.values() for path in some)
        return (path for path in paths if not path.startswith(tuple(self._games)))

    def ending_in(self, name: str) -> list[str]:
        """Those in another game's folder, where `pnp new` copies them, count only if alone."""
        paths = self._paths.get(folded(name.rpartition("/")[2]), [])
        paths = [path for path in paths if folded(f"/{path}").endswith(folded(f"/{name}"))]
        return [path for path in paths if not path.startswith(tuple(self._games))] or paths

    def hint(self, name: str) -> str:
        """Names the pictures called this, its ending aside, or else the nearest by name."""
        file = name.replace("\\", "/").rpartition("/")[2]
        paths = self._paths.get(folded(file))
        if not file.lower().endswith(PICTURES):  # Windows and Macs hide the ending
            paths = [path for end in PICTURES for path in self._paths.get(folded(file + end), ())]
        elif not paths and len(self._paths) <= _COMPARED:
            near = difflib.get_close_matches(folded(file)[:100], self._paths, n=1, cutoff=0.8)
            paths = self._paths[near[0]] if near else None
        if paths and len(paths) == 1:
            return did_you_mean(name, paths[0])
        choices = " or ".join(f'"{path}"' for path in (paths or [])[:6])
        return f"Did you mean {choices}?" if paths else ""


def folded(name: str) -> str:
    """A file's name as systems that ignore letter case compare it."""
    return unicodedata.normalize("NFC", name).casefold()
