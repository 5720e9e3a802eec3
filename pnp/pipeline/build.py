"""`build`, with a short cut for when nothing has changed. It imports nothing heavy."""

from __future__ import annotations

from pathlib import Path

from pnp.loading.source import find_source
from pnp.pipeline.options import Options
from pnp.pipeline.result import Build
from pnp.storage.files import digest, fingerprint, unchanged
from pnp.storage.staging import clear_leftovers, default_output


def build(
    source: str | Path,
    output: Path | None,
    options: Options,
    *,
    force: bool = False,
    since: Path | None = None,
    root: Path | None = None,
) -> Build:
    """Write to `output`, or else to the game's own folder under `root`. Raises GameError."""
    places = str((output or root or default_output()).absolute()), root
    key = digest(repr(("build", find_source(source), places, output, options, force)))
    repeatable = not options.drawings and not since
    if repeatable and (earlier := options.cache.get(key)) and unchanged(earlier[0]):
        done: Build = earlier[1]
        clear_leftovers(done.files[-1].parent)
        return done

    from pnp.pipeline.folders import chosen_folder, history_folder, own_folder
    from pnp.pipeline.history import INDEX
    from pnp.pipeline.reprinting import printed_command
    from pnp.pipeline.run import Run
    from pnp.pipeline.writing import write_game

    run = Run(source, options)
    if output is None:
        folder = own_folder(run, root)
    elif since and since.resolve().parent == output.resolve():  # the user says that it is one game
        folder = output
    else:
        folder = chosen_folder(run, output)
    chosen = folder if output or root else None
    record, printed = chosen or history_folder(run), printed_command(run, chosen)
    done = write_game(run, folder, record, printed, force=force, since=since)
    # Forced past a missing library, the same files would build differently once it is installed.
    if repeatable and not any(d.code == "renderer-missing" for d in done.diagnostics):
        watched = (*done.files, record / INDEX)
        written = {str(at.absolute()): fingerprint(str(at), run.written.get(at)) for at in watched}
        options.cache.put({key: (run.files.reads | written, done)})
    return done
