"""Where a game's results go. Two games never share a folder, even if their files share a name."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from pnp import resources
from pnp.diagnostics import Problem
from pnp.loading.source import is_game_file
from pnp.model.values import slug
from pnp.pipeline.history import INDEX
from pnp.pipeline.manifest import NAME, read_manifest
from pnp.pipeline.run import Run
from pnp.storage.files import digest
from pnp.storage.ledger import holds_whole, sources_of
from pnp.storage.printers import config_folder
from pnp.storage.staging import below, default_output


def game_output(run: Run, output: Path | None) -> Path:
    """The folder of the game's history, with or without an -o."""
    return chosen_folder(run, output) if output else history_folder(run)


def editors_output(run: Run) -> Path:
    """The editor builds beside the game's history, and begins one inside the game's folder."""
    return history_folder(run, below(run.game.origin.source.resolve().parent, "output"))


def history_folder(run: Run, root: Path | None = None) -> Path:
    """Where a game folder's one history is, whichever folder pnp is started in.

    A game that has none begins it in its own folder under `root`.
    """
    source, root = run.game.origin.source.resolve(), root or default_output()
    if not is_game_file(source) or source.is_relative_to(resources.EXAMPLES):
        return own_folder(run, root)
    note = config_folder() / "histories" / digest(os.fsencode(source))
    near = [source.parent / "output", source.parent.parent / "output"]
    roots = [root, Path("output"), *near]
    with suppress(OSError):
        roots.append(Path(os.fsdecode(note.read_bytes())))
    root = max(roots, key=lambda one: _last_used(run, one))
    if root.resolve() not in near:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(os.fsencode(root.absolute()))
    return own_folder(run, root)


def _last_used(run: Run, root: Path) -> tuple[float, ...]:
    """A history outranks the lone manifest of an early release. Another game's counts for none."""
    origin = run.game.origin
    with suppress(Problem, OSError):
        name = _own_name(run, below(root.parent, root.name))
        if origin.source.resolve() in _owners(root / name):
            folder = below(root, name, origin.lang or "")
            records = (folder / INDEX, folder / NAME)
            return tuple(one.stat().st_mtime if one.is_file() else 0 for one in records)
    return 0, 0


def folder_for_part(run: Run, folder: Path, target: str) -> Path:
    """Where a run with `only` writes, so that it replaces none of the whole game's files."""
    if not run.options.only:
        return folder
    is_whole = holds_whole(folder, target, run.game.origin.slug)
    if is_whole is None:  # the first release kept no list of a build's files
        is_whole = target == "build" and (folder / NAME).is_file()
    name = slug("-".join(("only", *run.options.only)))
    name = name if len(name) < 50 else f"{name[:40]}-{digest(name)[:8]}"
    return below(folder, name) if is_whole else folder


def own_folder(run: Run, root: Path | None = None) -> Path:
    """`root/<game>/<lang>`. Where another game has that name, its parent folder's is added."""
    origin, root = run.game.origin, root or default_output()
    name = _own_name(run, root)
    if name != origin.slug:
        message = f"{root / origin.slug} holds another game, so this one goes to {root / name}"
        run.report.note("folder-taken", message)
    return below(root, name, origin.lang or "")


def _own_name(run: Run, root: Path) -> str:
    origin = run.game.origin
    source = origin.source.resolve()
    parent = source.parent.parent if is_game_file(source) else source.parent
    longer = "-".join(filter(None, (origin.slug, slug(parent.name))))
    taken = [origin.slug, *sorted(path.name for path in root.glob(f"{longer}*"))]
    wanted = chain([origin.slug, longer], (f"{longer}-{number}" for number in count(2)))
    own = (name for name in taken if source in _owners(root / name))
    return next(chain(own, (name for name in wanted if not _owners(root / name))))


def _owners(folder: Path) -> set[Path]:
    depths = (".pnp-*.json", "*/.pnp-*.json", "*/*/.pnp-*.json")
    return {owner for depth in depths for owner in sources_of(folder, depth)}


def chosen_folder(run: Run, folder: Path) -> Path:
    """The folder that the user named or, if it holds the build of another game, one inside it."""
    if not _holds_another_game(run, folder):
        return folder
    inside = own_folder(run, folder)
    message = f"{folder} holds the build of another game, so this one goes to {inside}"
    run.report.warning("folder-taken", message, hint="Give each game an -o of its own.")
    return inside


def _holds_another_game(run: Run, folder: Path) -> bool:
    """A copy of the game, with its name and most of its pieces, is a version of it."""
    origin = run.game.origin
    owners = sources_of(folder, ".pnp-build.json")
    if origin.source.resolve() in owners:
        return False
    with suppress(Problem):
        last = read_manifest(folder / NAME)
        if not all(file.startswith(f"{origin.slug}-") for file in last.files):
            return True
        before, now = {e.key for e in last.pieces}, {(p.component, p.id) for p in run.pieces}
        return bool(owners) and 2 * len(before & now) < min(len(before), len(now))
    return bool(owners)
