"""`build`, with a short cut for when nothing has changed. It imports nothing heavy."""

from __future__ import annotations

from pathlib import Path

from pnp.loading.source import find_source
from pnp.pipeline.options import Options
from pnp.pipeline.result import Build
from pnp.storage.files import digest, fingerprint, unchanged


def build(
    source: str | Path,
    output: Path | None,
    options: Options,
    *,
    force: bool = False,
    since: Path | None = None,
    root: Path = Path("output"),
) -> Build:
    """Write to `output`, or else to the game's own folder under `root`. Raises GameError."""
    places = [str(path.absolute()) if path else "" for path in (output, root, since)]
    key = digest(repr(("build", find_source(source), places, output, options, force)))
    if not options.drawings and (earlier := options.cache.get(key)) and unchanged(earlier[0]):
        done: Build = earlier[1]
        return done

    from pnp.pipeline.run import Run
    from pnp.pipeline.writing import write_game

    run = Run(source, options)
    compared = {places[2]: fingerprint(places[2])} if since else {}
    folder = output or root / run.game.origin.slug / (run.game.origin.lang or "")
    done = write_game(run, folder, force=force, since=since)
    # Forced past a missing library, the same files would build differently once it is installed.
    if not options.drawings and not any(d.code == "renderer-missing" for d in done.diagnostics):
        written = {str(path.absolute()): fingerprint(str(path)) for path in done.files}
        options.cache.put({key: (run.files.reads | compared | written, done)})
    return done
