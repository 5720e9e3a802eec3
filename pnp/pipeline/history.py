"""The record of a game's builds, reprints and prints, kept in its output folder.

Events are only ever added. Each names a manifest by its digest, and the manifests lie beside them.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from pnp.diagnostics import Hint, Problem, Span
from pnp.model.game import Game
from pnp.pipeline.manifest import BESIDE_COMPARED, NAME, Manifest, read_manifest, without_secrets
from pnp.pipeline.options import Options
from pnp.storage.files import Files, digest
from pnp.storage.staging import Staging, below, staged

FORMAT = 1
FOLDER = ".pnp-history"
INDEX = f"{FOLDER}/index.json"
REPRINTS = "reprints"


class Flags(BaseModel):
    """The choices of a run that are not in the game's files."""

    lang: str | None = None
    deck: dict[str, Any] = Field(default_factory=dict)
    printing: dict[str, Any] = Field(default_factory=dict)
    back_offset: tuple[float, float] = (0, 0)

    @staticmethod
    def of(options: Options) -> Flags:
        return Flags(**{name: getattr(options, name) for name in Flags.model_fields})


class Event(BaseModel):
    """A build, which may have been printed; a reprint, made to be; or word that one was."""

    kind: Literal["build", "reprint", "printed"]
    number: int = 0  # for people; a print has none
    time: datetime = Field(default_factory=datetime.now)
    manifest: str = Field(default="", pattern=r"^[0-9a-f]*$")  # of the box once this is on paper
    flags: Flags | None = None  # not known of a manifest that was found in the folder
    only: list[str] = Field(default_factory=list)  # a build's manifest has just that part
    place: str = ""  # a reprint's own folder, from the game's
    file: str = ""  # a digest of its manifest.json as that was written
    # Whether `manifest` is the whole box for certain, so that no earlier event is in doubt.
    follows: bool = False
    of: list[int] = Field(default_factory=list)  # the numbers that a print put on paper
    # Reprints that a print of a later build passed over. One of them may be what was meant.
    doubted: list[int] = Field(default_factory=list)


class _Index(BaseModel):
    format: int = FORMAT
    events: list[Event]


class History:
    def __init__(self, folder: Path, game: Game) -> None:
        """It takes in the folder's manifests that it has no event for. Raises Problem."""
        self.folder = folder
        self.events = read_events(below(folder, FOLDER) / "index.json")
        self._manifests: dict[str, Manifest] = {}
        self._unsaved: dict[str, bytes] = {}
        for event, manifest in self._found():
            self.add(event, without_secrets(manifest, game))

    @property
    def outputs(self) -> list[Event]:
        """Builds and reprints, less the reprints that were taken back by deleting their folder."""
        made = (event for event in self.events if event.kind != "printed")
        return [one for one in made if not one.place or (self.folder / one.place).is_dir()]

    @property
    def prints(self) -> list[Event]:
        return [event for event in self.events if event.kind == "printed"]

    def manifest(self, event: Event) -> Manifest:
        if (name := event.manifest) not in self._manifests:
            self._manifests[name] = read_manifest(self.folder / FOLDER / f"{name}.json")
        return self._manifests[name]

    def add(self, event: Event, manifest: Manifest) -> None:
        """One that only repeats the last is left out."""
        encoded = manifest.model_dump_json(exclude={"files"}).encode()
        event = event.model_copy(update={"manifest": digest(encoded)[:16]})
        for last in self.events[-1:]:
            if last == event.model_copy(update={"number": last.number, "time": last.time}):
                return
        if event.kind != "printed":
            event.number = max((one.number for one in self.events), default=0) + 1
        self._manifests[event.manifest], self._unsaved[event.manifest] = manifest, encoded
        self.events.append(event)

    def record(self, event: Event, manifest: Manifest) -> None:
        """Adds it, and saves. Raises Problem."""
        self.add(event, manifest)
        with staged(self.folder) as staging:
            self.save(staging)

    def save(self, staging: Staging) -> None:
        """`staging` is of the game's folder."""
        for name, encoded in self._unsaved.items():
            staging.write(f"{FOLDER}/{name}.json", encoded)
        staging.write(INDEX, _Index(events=self.events).model_dump_json(indent=1).encode())

    def new_reprint_folder(self) -> str:
        taken = [*reprint_folders(self.folder), *(event.place for event in self.events)]
        numbers = (place.rpartition("/")[2] for place in taken)
        return f"{REPRINTS}/{max((int(n) for n in numbers if n.isdecimal()), default=0) + 1}"

    def _found(self) -> Iterator[tuple[Event, Manifest]]:
        """Those that an earlier release wrote, or that the user put there, oldest first."""
        known = {event.file for event in self.events}
        built = filter(Path.is_file, (self.folder / name for name in (NAME, BESIDE_COMPARED)))
        places = [(path, "") for path in sorted(built, key=lambda path: path.stat().st_mtime)]
        places += ((self.folder / one / NAME, one) for one in reprint_folders(self.folder))
        for path, place in places:
            with suppress(Problem, OSError):
                file = file_digest(Files(path.parent.resolve()).read(path.resolve()))
                if file not in known:
                    event = Event(
                        kind="reprint" if place else "build",
                        time=datetime.fromtimestamp(path.stat().st_mtime),
                        place=place,
                        file=file,
                        follows=bool(place or self.events),
                    )
                    yield event, read_manifest(path)


def file_digest(encoded: bytes) -> str:
    return digest(encoded)[:16]


def reprint_folders(folder: Path) -> Sequence[str]:
    names = (path.name for path in (folder / REPRINTS).glob("*/") if path.name.isdecimal())
    return [f"{REPRINTS}/{name}" for name in sorted(names, key=int)]


def read_events(path: Path) -> list[Event]:
    if not os.path.lexists(path):
        return []
    try:
        content = json.loads(Files(path.parent.resolve()).read(path.resolve()))
        if isinstance(content, dict) and content.get("format") != FORMAT:
            message = (
                f"this history has format {content.get('format')}, and this pnp reads {FORMAT}"
            )
            raise Problem("unsupported-format", message, "Upgrade pnp.", Span(str(path)))
        return _Index.model_validate(content).events
    except (ValueError, RecursionError):
        message = "the record of what was built and printed is damaged"
        hint = Hint(
            f"Delete {path.parent}, and tell `pnp reprint` what the box holds with --since.",
            f"Delete {path.parent}, and print the whole game.",
        )
        raise Problem("bad-manifest", message, hint, Span(str(path))) from None
