"""The files that the preview offers: what each is called, and how it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.geometry.units import PAPER_SIZES, describe_size
from pnp.model.game import Game
from pnp.model.printing import Printing
from pnp.preview.views import Json

PHONE_PAGE = "rulebook.html"


def file_stem(game: Game) -> str:
    """Downloads share one folder, so a translation's carry its language."""
    return "-".join(filter(None, (game.origin.slug, game.origin.lang)))


def how_to_print(game: Game, name: str, pages: Sequence[Json]) -> str:
    """The paper and the sides for the PDF whose name ends in `name`."""
    printing, paper = game.printing, _paper(pages[0]["size"])
    if name == "rulebook.pdf":
        return f"{paper}, in reading order"
    if name == "booklet.pdf" and game.rulebook:
        return f"{paper}, {_two_sided(printing, game.rulebook.flip)}"
    turned = printing.duplex not in ("none", "fold") and len(pages) > 1
    if any(page.get("side") == "back" for page in pages) or (name == "rule-cards.pdf" and turned):
        return f"{paper}, {_two_sided(printing, printing.flip)}"
    return f"{paper}, one-sided"


def _two_sided(printing: Printing, flip: str) -> str:
    if printing.duplex.startswith("manual"):
        return f"fronts first, then turn the stack on its {flip} edge"
    return f"two-sided, flip on the {flip} edge"


def _paper(size: Sequence[float]) -> str:
    short, long = sorted(size)
    for name, (width, height) in PAPER_SIZES.items():
        if abs(width - short) < 0.6 and abs(height - long) < 0.6 and name != "universal":
            return name.replace("-", " ").title()
    return describe_size(*size)
