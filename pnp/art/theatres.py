"""Which of storybook's toy theatres suits a land and a season."""

from __future__ import annotations

import tomllib
from functools import cache
from typing import Any

from pnp import resources
from pnp.art.lands import lands


def theatre(land: str, season: str) -> dict[str, Any]:
    """Its `name`, `papers` and `ground`, from templates/art/theatres.toml."""
    words = {land} if land == "deep" else {land, season}  # no snow falls under the sea
    if land and lands()[land].is_indoors:
        words.add("indoors")
    fitting = (name for name, own in _theatres().items() if words & {*own["takes"].split()})
    name = next(fitting, "green")
    own = _theatres()[name]
    return {"name": name, "papers": own["papers"].split(), "ground": own["ground"]}


@cache
def _theatres() -> dict[str, dict[str, str]]:
    return tomllib.loads((resources.TEMPLATES / "art" / "theatres.toml").read_text("utf-8"))
