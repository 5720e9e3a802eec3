"""The rulebook's stage."""

from __future__ import annotations

from pnp.pipeline.run import Run


def rulebook_files(run: Run) -> dict[str, bytes]:
    return {}
