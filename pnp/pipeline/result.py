"""The result of a build."""

from dataclasses import dataclass
from pathlib import Path

from pnp.diagnostics import Diagnostic


@dataclass(frozen=True)
class Build:
    """What a build wrote."""

    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notes; errors too, if it was forced
    cards: int  # copies printed
    sheets: int  # of paper, for cards and components
    summary: tuple[str, ...]  # for people: how to print it, and which cards to take out
