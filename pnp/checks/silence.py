"""The `ignore:` setting."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.diagnostics import Diagnostic
from pnp.model.game import Game


def unsilenced(game: Game, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return list(diagnostics)
