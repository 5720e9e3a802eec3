"""Which of storybook's toy theatres suits a land and a season."""

from __future__ import annotations

from typing import Any

from pnp import resources
from pnp.art.lands import lands


def theatre(land: str, season: str) -> dict[str, Any]:
    """Its `name`, `papers` and `ground`, from templates/art/theatres.toml."""
    words = {land} if land == "deep" else {land, season}  # no snow falls under the sea
    if land and lands()[land].is_indoors:
        words.add("indoors")
    fitting = (
        name
        for name, own in resources.art_table("theatres").items()
        if words & {*own["takes"].split()}
    )
    name = next(fitting, "green")
    own = resources.art_table("theatres")[name]
    return {"name": name, "papers": own["papers"].split(), "ground": own["ground"]}
