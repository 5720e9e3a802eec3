"""The Python API. Importing it is cheap: each function imports its stages when it is called."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.diagnostics import Diagnostic, GameError, Problem
from pnp.resources import VERSION as __version__
from pnp.storage.memory import shortage_as_problem

if TYPE_CHECKING:
    from pnp.model.game import Game
    from pnp.pipeline.options import Options
    from pnp.pipeline.result import Build
    from pnp.render.layout.surface import Drawing

__all__ = ["Diagnostic", "GameError", "__version__", "build", "check", "load"]


def load(game: str | Path, *, lang: str | None = None) -> Game:
    """Read a folder, a card file or a bundled example. Raises GameError if it has errors."""
    from pnp.pipeline.run import Run

    with _as_game_error():
        run = Run(game, _options(lang=lang, cache=False))
        run.require_no_errors()
        return run.game.with_private()


def check(
    game: str | Path | Game,
    *,
    lang: str | None = None,
    drawings: Mapping[str, Drawing] | None = None,
    cache: bool = True,
    workers: int = 1,
) -> list[Diagnostic]:
    """Everything that `pnp check` finds. Faults of the game are returned, never raised."""
    from pnp.pipeline.checking import check_all

    source, lang = _source(game, lang)
    try:
        with _as_game_error():
            return check_all(
                source, _options(lang=lang, drawings=drawings, cache=cache, workers=workers)
            )
    except GameError as error:
        return error.diagnostics


def build(
    game: str | Path | Game,
    output: str | Path | None = None,
    *,
    lang: str | None = None,
    paper: str | None = None,
    flip: str | None = None,
    duplex: str | None = None,
    low_ink: bool | None = None,
    only: Iterable[str] = (),
    since: str | Path | None = None,
    force: bool = False,
    drawings: Mapping[str, Drawing] | None = None,
    cache: bool = True,
    workers: int = 1,
) -> Build:
    """Write what `pnp build` writes. Raises GameError, and writes nothing, if there are errors."""
    from pnp.pipeline.build import build as run_build

    source, lang = _source(game, lang)
    printing = {"paper": paper, "flip": flip, "duplex": duplex, "low_ink": low_ink}
    options = replace(
        _options(lang=lang, drawings=drawings, cache=cache, workers=workers),
        printing={key: value for key, value in printing.items() if value is not None},
        only=(only,) if isinstance(only, str) else tuple(only),
    )
    with _as_game_error():
        folder, manifest = (Path(path) if path else None for path in (output, since))
        return run_build(source, folder, options, force=force, since=manifest)


def _source(game: str | Path | Game, lang: str | None) -> tuple[str | Path, str | None]:
    if isinstance(game, str | Path):
        return game, lang
    return game.origin.source, lang or game.origin.lang


def _options(
    *,
    lang: str | None,
    cache: bool,
    workers: int = 1,
    drawings: Mapping[str, Drawing] | None = None,
) -> Options:
    from pnp.pipeline.options import Options
    from pnp.storage.cache import Cache
    from pnp.storage.workers import Runner

    store = Cache.default() if cache else Cache()
    return Options(lang=lang, drawings=drawings or {}, cache=store, runner=Runner(workers))


@contextmanager
def _as_game_error() -> Iterator[None]:
    """Callers meet one exception, whatever stage failed."""
    try:
        with shortage_as_problem():
            yield
    except Problem as problem:
        raise GameError([problem.at()]) from problem
