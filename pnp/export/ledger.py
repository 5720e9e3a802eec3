"""Writing an export so that it replaces our earlier files, and only ours."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ValidationError

from pnp import limits
from pnp.diagnostics import Problem, Report
from pnp.storage.staging import Staging, staged


class _Ledger(BaseModel):
    format: int = 1
    games: dict[str, dict[str, str]]  # for each game, the digest of each file by its name


class Delivery:
    """The files of one export. Each goes to disk at once, and they appear together at the end."""

    def __init__(self, staging: Staging, ours: set[str]) -> None:
        self.folder = staging.folder
        self.digests: dict[str, str] = {}
        self._staging, self._ours = staging, ours

    def write(self, name: str, data: bytes | Iterable[bytes]) -> str:
        assert name not in self.digests, name
        hasher = hashlib.sha256()

        def hashed() -> Iterator[bytes]:
            for part in [data] if isinstance(data, bytes) else data:
                hasher.update(part)
                yield part

        self._staging.write(name, hashed())
        self.digests[name] = hasher.hexdigest()
        path = self.folder / name
        if os.path.lexists(path) and name not in self._ours and _digest(path) != self.digests[name]:
            message = f"{path} is in the way: this export did not write it, or it has been edited"
            hint = "Nothing was written. Move or delete the file, or choose another -o."
            raise Problem("cannot-write", message, hint)
        return name

    def write_json(self, name: str, content: object) -> str:
        return self.write_text(name, json.dumps(content, indent=1, ensure_ascii=False) + "\n")

    def write_text(self, name: str, text: str) -> str:
        return self.write(name, text.encode(errors="replace"))


@contextmanager
def delivering(folder: Path, target: str, game: str, report: Report) -> Iterator[Delivery]:
    """When the block ends, what this game's last export to this target left is gone."""
    name = f".pnp-{target}.json"
    with staged(folder) as staging:
        ledger = _read(folder / name, report)
        # The ledger is anyone's to edit: its names are only ever looked for among the folder's.
        present = {path.name for path in folder.iterdir()}
        intact = {
            owner: {f: d for f, d in files.items() if f in present and _digest(folder / f) == d}
            for owner, files in ledger.games.items()
        }
        delivery = Delivery(staging, {file for files in intact.values() for file in files})
        yield delivery
        for file in (present & ledger.games.get(game, {}).keys()) - delivery.digests.keys():
            if file in intact[game]:
                staging.stale.append(file)
            else:
                message = f"{folder / file} is from an earlier export, but was edited, so it stays"
                report.warning("cannot-write", message, hint="Delete it if you do not need it.")
        games = {
            owner: {file: digest for file, digest in files.items() if file not in delivery.digests}
            for owner, files in intact.items()
        }
        staging.write(
            name, _Ledger(games=games | {game: delivery.digests}).model_dump_json().encode()
        )


def _read(path: Path, report: Report) -> _Ledger:
    if not os.path.lexists(path):
        return _Ledger(games={})
    if path.is_symlink() or not path.is_file():
        hint = "Move it, or choose another -o."
        raise Problem("cannot-write", f"{path} is in the way of the export's ledger", hint)
    try:
        with path.open("rb") as file:
            return _Ledger.model_validate_json(file.read(limits.TEXT_FILE_BYTES))
    except ValidationError:
        message = f"{path} is damaged and is replaced, so files of earlier exports may remain"
        report.warning("bad-manifest", message, hint="Delete the files that you do not need.")
        return _Ledger(games={})


def _digest(path: Path) -> str | None:
    """Links and folders have none: we write neither."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
