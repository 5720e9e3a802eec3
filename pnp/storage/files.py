"""The one door to a game's files: reads are confined to its folder, and recorded.

The record is the cache's dependency list and the preview's watch list.
"""

from __future__ import annotations

import bisect
import hashlib
import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from pnp import limits, resources
from pnp.diagnostics import Diagnostic, Hint, Problem, did_you_mean, nearest
from pnp.storage.decoding import decode
from pnp.storage.embedded import is_embedded, read_embedded, split_embedded
from pnp.storage.endings import PICTURES
from pnp.storage.subfolders import Pictures, folded

Reads = dict[str, str]  # absolute path -> its fingerprint when it was looked at

_NEIGHBOURS = 150  # names on each side of a missing one that may be suggested for it
_CONFINED = "A game reads only its own folder and the bundled assets: copy the file into it."


class Files:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.reads: Reads = {}
        self.notices: dict[str, Diagnostic] = {}  # by the name asked for; callers place them
        self._found: dict[tuple[str, bool], Path | None] = {}
        self._present: dict[Path, set[str]] = {}  # the names in each folder that a path led through
        self._folders: dict[Path, _Folder] = {}  # those that are recorded, too

    def locate(self, name: str, *, bundled: bool = False) -> Path:
        """The file that a user's path names; with `bundled`, a bundled template will do.

        A picture that is not there is looked for in the subfolders.
        """
        if path := self.find(name, bundled=bundled):
            return path
        folder, file = posixpath.split(normal_path(name))
        within = self._walk(self.root, folder)
        near = nearest(file, self._folder(within).near(file)) if within else ""
        hint = did_you_mean(name, posixpath.join(folder, near)) if near else ""
        if file.lower().endswith(PICTURES):
            if path := self._in_subfolder(name):
                return path
            hint = self._pictures.hint(name) or hint or Hint("", controls=("pictures",))
        elif "." not in file:
            hint = hint or self._pictures.hint(name)
        raise Problem("missing-file", f'there is no file "{name}"', hint, subject=name)

    def find(self, name: str, *, bundled: bool = False) -> Path | None:
        """As `locate`, but a missing file gives None."""
        if (name, bundled) not in self._found:
            path = self._walk(self.root, name)
            if bundled and not (path and path.is_file()):
                path = self._walk(resources.TEMPLATES, name)
            self._found[name, bundled] = path if path and path.is_file() else self._embedded(name)
        return self._found[name, bundled]

    def pictures(self, name: str) -> list[str]:
        """The paths of the pictures that end in this name, in the folder or in one inside it."""
        return self._pictures.ending_in(name)

    def is_folder(self, name: str) -> bool:
        path = self._walk(self.root, name)
        return bool(path and path.is_dir())

    def listing(self, folder: str) -> list[str]:
        """The visible names in one of the game's folders; none if it is missing."""
        path = self._walk(self.root, folder)
        return list(self._folder(path).visible) if path else []

    def read(self, path: Path, limit: int = limits.ASSET_FILE_BYTES) -> bytes:
        """The bytes of a located file, or of a bundled one."""
        self._confine(path, self.label(path))
        try:
            if not is_embedded(path) and (size := path.stat().st_size) > limit:
                message = f'"{self.label(path)}" is {size // limits.MB} MB'
                raise Problem("limit-exceeded", f"{message}; the limit is {limit // limits.MB} MB")
            data = read_bytes(path)
        except OSError as error:
            self.reads[str(path)] = "unreadable"
            message = f'cannot read "{self.label(path)}": {error.strerror}'
            raise Problem("unreadable-file", message) from error
        if str(path) not in self.reads:
            self.reads[str(path)] = _stamp(path, digest(data))
        return data

    def text(self, path: Path, encoding: str | None = None) -> str:
        return decode(self.read(path, limits.TEXT_FILE_BYTES), encoding, self.label(path))[0]

    def label(self, path: Path) -> str:
        """The name by which a message calls this file."""
        for folder, prefix in ((self.root, ""), (resources.TEMPLATES, "<bundled>/")):
            if _is_within(path, folder):
                return prefix + "/".join(path.parts[len(folder.parts) :]) or "."
        return path.name

    def record(self, path: Path) -> str:
        """Depend on a file, a folder's names or an absence, without reading it here."""
        key = str(path)
        if key not in self.reads:
            self.reads[key] = fingerprint(key)
        return self.reads[key]

    def _walk(self, base: Path, name: str) -> Path | None:
        tidy = normal_path(name)
        if tidy.split("/")[0] in ("", "..") or re.match(r"[a-zA-Z][\w+.-]*:/", tidy):
            message = f'"{name}" is outside the game\'s folder'
            raise Problem("outside-folder", message, _CONFINED, subject=name)
        path = base
        for part in Path(tidy).parts:
            if path not in self._present:
                self._present[path] = set(_entries(path))
            if part not in self._present[path]:
                alike = self._folder(path).alike.get(folded(part), [])
                if len(alike) != 1:
                    return None
                if unicodedata.normalize("NFC", alike[0]) != unicodedata.normalize("NFC", part):
                    message = f'"{name}" differs in letter case from "{alike[0]}" on disk'
                    words = "It was found, but spell them alike: other programs will miss it."
                    hint = Hint(words, slip=(part, alike[0]))
                    self.notices[name] = Diagnostic(
                        "warning", "file-case", message, None, hint, subject=name
                    )
                part = alike[0]
            path = path / part
            self._confine(path, name)
        self.record(path)
        return path

    def _embedded(self, name: str) -> Path | None:
        """A picture inside a workbook. It is recorded by its own content, as a file would be."""
        inside = split_embedded(normal_path(name))
        if not inside or not (book := self.find(inside[0])):
            return None
        return book / inside[1] if self.record(book / inside[1]) != "unreadable" else None

    @cached_property
    def _pictures(self) -> Pictures:
        return Pictures(self.root, self.record)

    def _in_subfolder(self, name: str) -> Path | None:
        paths = self._pictures.ending_in(normal_path(name))
        if len(paths) != 1:
            return None
        message = f'"{name}" was found as "{paths[0]}"'
        self.notices[name] = Diagnostic("note", "file-found", message, subject=name)
        return self.find(paths[0])

    def _folder(self, path: Path) -> _Folder:
        if path not in self._folders:
            self.record(path)  # first, so that a file added meanwhile counts as a change
            self._folders[path] = _Folder(path)
        return self._folders[path]

    def _confine(self, path: Path, name: str) -> None:
        real, allowed = os.path.realpath(path), (self.root, resources.TEMPLATES, resources.FONTS)
        if not any(_is_within(real, folder) for folder in allowed):
            self.record(path.parent)
            message = f'"{name}" leads outside the game\'s folder'
            raise Problem("outside-folder", message, _CONFINED, subject=name)


class _Folder:
    """A folder's names, indexed so that one look-up does not go through them all."""

    def __init__(self, path: Path) -> None:
        self.alike: dict[str, list[str]] = {}  # by their form without letter case
        entries = _entries(path)
        for name in entries:
            self.alike.setdefault(folded(name), []).append(name)
        self.visible = _visible(entries)
        self._ordered = sorted(self.visible, key=folded)

    def near(self, name: str) -> list[str]:
        """The visible names on either side of this one in the alphabet."""
        at = bisect.bisect(self._ordered, folded(name), key=folded)
        return self._ordered[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]


def read_bytes(path: Path) -> bytes:
    """Of a path that `Files` has located. Raises OSError."""
    return read_embedded(path) if is_embedded(path) else path.read_bytes()


def digest(data: bytes | str) -> str:
    raw = data.encode("utf-8", "surrogatepass") if isinstance(data, str) else data
    return hashlib.sha256(raw).hexdigest()[:32]


def fingerprint(name: str, sha256: str | None = None) -> str:
    """Changes when a file's content, a folder's names or a link's target does. Missing is "".

    A file that has just been written need not be read again, given its `sha256`.
    """
    path = Path(name)
    try:
        if path.is_dir():
            names = _visible(_entries(path))
            return _stamp(path, digest(repr([(name, _link(path / name)) for name in names])))
        if not path.is_file():
            return _stamp(path, digest(read_embedded(path))) if is_embedded(path) else ""
        if (size := path.stat().st_size) > limits.ASSET_FILE_BYTES:
            return f"too large: {size}"
        if not sha256:
            with path.open("rb") as file:
                sha256 = hashlib.file_digest(file, "sha256").hexdigest()
        return _stamp(path, sha256[:32])
    except OSError:
        return "unreadable"


def unchanged(reads: Mapping[str, str], seen: Reads | None = None) -> bool:
    """Whether every recorded read would give the same again. `seen` saves repeated hashing."""
    seen = {} if seen is None else seen
    for name, before in reads.items():
        if name not in seen:
            seen[name] = fingerprint(name)
        if seen[name] != before:
            return False
    return True


def _is_within(path: Path | str, folder: Path) -> bool:
    """As `Path.is_relative_to`, which takes longer than reading a small file does."""
    inner, outer = (os.path.normcase(one).rstrip(os.sep) + os.sep for one in (path, folder))
    return inner.startswith(outer)


def _stamp(path: Path, content: str) -> str:
    return f"{content} {os.path.realpath(path)}"


def _link(path: Path) -> str:
    return str(path.readlink()) if path.is_symlink() else ""


def _entries(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - iterdir would make a Path of every name
    except OSError:
        return []


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))


def normal_path(name: str) -> str:
    """A path as a user typed it, with forward slashes and no needless steps."""
    return posixpath.normpath(name.strip().replace("\\", "/"))
