"""A new game folder: the starter game, one made round a card file or link, or a copy of a game."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Template

import yaml

from pnp import limits, resources
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.diagnostics import Problem, Report, suggest
from pnp.loading.source import GAME_FILE, find_source, is_game_file, title_from_file_name
from pnp.pipeline.adopting import decks_of
from pnp.pipeline.pulling import set_aside
from pnp.pipeline.schemas import schemas
from pnp.storage.download import download, file_address, is_link, named_tab
from pnp.storage.endings import CARD_FILES
from pnp.storage.files import Files
from pnp.storage.pulled import RECORD, pulled_digest, record_bytes
from pnp.storage.staging import staged

STARTER = resources.TEMPLATES / "starter"
SCHEMA_FOLDER = ".schema"

_MODELINE = f"# yaml-language-server: $schema={SCHEMA_FOLDER}/game.json\n".encode()
_SUGGESTED = {
    "size": 'size: poker       # or tarot, mini, "63 x 88 mm", ...',
    "back": "back: none        # none, or the name of a look",
    "art": "# art: auto       # remove the first # for stand-in pictures",
}


def new_game(
    folder: Path,
    report: Report,
    source: str | Path | None = None,
    overrides: Mapping[str, object] | None = None,
    *,
    mend_later: bool = False,
) -> list[str]:
    """Write a game into `folder` and return its files' names. Nothing is ever overwritten.

    With `mend_later`, a card file on this computer is taken though some of its cards have errors.
    """
    title = json.dumps(title_from_file_name(folder.resolve().name), ensure_ascii=False)
    if isinstance(source, str) and is_link(source):
        contents = _round_link(source.strip(), title, overrides or {}, report)
    elif (origin := find_source(source) if source else None) is None:
        contents = {name: (STARTER / name).read_bytes() for name in ("cards.csv", "rules.md")}
        contents[GAME_FILE] = _filled(GAME_FILE, title=title, look=_look(overrides or {}))
    elif is_game_file(origin):
        contents = _copy_of(Files(origin.parent))
        contents[GAME_FILE] = contents.pop(origin.name).removeprefix(b"\xef\xbb\xbf")
    else:
        is_inside = origin.is_relative_to(folder.resolve()) and origin != folder.resolve()
        name = origin.relative_to(folder.resolve() if is_inside else origin.parent).as_posix()
        contents = _round_card_file(origin, name, title, overrides or {}, report, mend_later)
        if is_inside:  # the card file and its art are in place already
            contents = {GAME_FILE: contents[GAME_FILE]}
    if not contents[GAME_FILE].startswith(_MODELINE.strip()):
        contents[GAME_FILE] = _MODELINE + contents[GAME_FILE]
    contents |= {f"{SCHEMA_FOLDER}/{name}": text.encode() for name, text in schemas().items()}
    for name in (GAME_FILE, "game.yml", *contents):
        if os.path.lexists(folder / name):
            hint = "Nothing was written. Choose a new folder."
            raise Problem("cannot-write", f"{folder / name} exists already", hint)
    with staged(folder) as staging:
        for name, data in contents.items():
            staging.write(name, data)
    return sorted(contents)


def _look(overrides: Mapping[str, object]) -> str:
    """Raises Problem."""
    look, known = str(overrides.get("look") or DEFAULT_LOOK), resources.look_names()
    if look not in known:
        raise Problem("invalid-value", f'there is no look "{look}"', suggest(look, known))
    return look


def _filled(name: str, **values: str) -> bytes:
    return Template((STARTER / name).read_text("utf-8")).substitute(values).encode(errors="replace")


def _copy_of(files: Files) -> dict[str, bytes]:
    names = (name for name in _names(files, "") if not name.startswith("output/"))
    return {name: files.read(files.locate(name)) for name in names}


def _names(files: Files, folder: str) -> Iterator[str]:
    """The visible files under a folder. A link that leads out of the game is refused."""
    if folder.count("/") > limits.NESTING // 2:
        raise Problem("limit-exceeded", f'"{folder}" is nested too deep: is a link in a loop?')
    for name in files.listing(folder):
        if files.find(folder + name):
            yield folder + name
        elif name != "__pycache__":
            yield from _names(files, f"{folder}{name}/")


def _round_card_file(
    path: Path,
    called: str,
    title: str,
    overrides: Mapping[str, object],
    report: Report,
    mend_later: bool = False,
) -> dict[str, bytes]:
    """`called` is the card file's path from the new game's folder."""
    # Through JSON, so that tuples and other mappings become the kinds that YAML can write.
    given = json.loads(json.dumps({k: v for k, v in overrides.items() if v}, default=dict))
    decks, named = decks_of(path, given, report, mend_later)
    lines = []
    for key, settings in decks.items():
        settings["cards"] = called
        lines += yaml.safe_dump({key: settings}, allow_unicode=True, sort_keys=False).splitlines()
        unsaid = ["size"] if path.is_dir() else [*_SUGGESTED]
        if "look" in given and "back" in unsaid:  # it prints backs for the file alone too
            unsaid.remove("back")
        lines += [f"  {_SUGGESTED[name]}" for name in unsaid if name not in settings]
    files = Files(path.parent)
    pictures = _names(files, f"{path.name}/") if path.is_dir() else ()
    named.update(name for name in pictures if not name.startswith(f"{path.name}/output/"))
    names = (path.name, *named, *_names(files, "icons/"), *_names(files, "fonts/"))
    contents = {files.label(found): files.read(found) for found in map(files.find, names) if found}
    look = f"look: {_look(given)}      # or another of `pnp looks`\n" * (not path.is_dir())
    body = "\n".join(f"  {line}" for line in lines)
    contents[GAME_FILE] = _filled("from-file.yaml", title=title, look=look, decks=body)
    return contents


def _round_link(
    link: str, title: str, overrides: Mapping[str, object], report: Report
) -> dict[str, bytes]:
    got = download(file_address(link, None))
    name = "cards" + next((suffix for suffix in got.suffixes if suffix in CARD_FILES), ".csv")
    if tab := named_tab(link):
        overrides = {"sheet": tab, **overrides}
    with set_aside(name, got.data) as folder:
        contents = _round_card_file(
            folder / name, name, title, {"source": link, **overrides}, report
        )
    return contents | {RECORD: record_bytes({name: pulled_digest(got.data)})}
