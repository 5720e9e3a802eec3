"""The game as the page's forms and menus need it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from pnp import resources
from pnp.assets.fonts import bundled_families
from pnp.designs.bundled import bundled_looks
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import GameError, Problem
from pnp.editing.store import Store
from pnp.editing.trees import tree_text
from pnp.editor.loaded import Loaded
from pnp.export.targets import TARGETS
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES
from pnp.preview.views import Json
from pnp.scope.names import title_of

_MOST_TYPES = 24


def written_settings(store: Store, settings: Path) -> Json:
    """`settings` is None while game.yaml cannot be read."""
    file = store.read(settings.name)
    try:
        value = tree_text(file.name, file.text).value
    except Problem:
        value = None
    if isinstance(value, dict):  # cards that are listed there have the table
        for section in filter(lambda part: isinstance(part, dict), value.values()):
            for deck in section.values():
                if isinstance(deck, dict) and isinstance(deck.get("cards"), list):
                    del deck["cards"]
    return {
        "folder": str(settings.parent),
        "file": file.name,
        "digest": file.digest,
        "settings": value if isinstance(value, dict) else None,
    }


def of_game(load: Callable[[], Loaded]) -> Json:
    """What there is to choose from, and as much of the game as loads."""
    fonts = {family[0].family for family in bundled_families().values()}
    outline: Json = {
        "sizes": CARD_SIZES,
        "papers": list(PAPER_SIZES),
        "looks": [{"name": look.name, "about": look.description} for look in bundled_looks()],
        "templates": list(resources.bundled_templates()),
        "exports": {key: target.summary for key, target in TARGETS.items()},
        "fonts": sorted(fonts),
        "title": "",
        "decks": [],
        "types": {},
        "icons": [],
        "rules": "",
        "sheets": [],
    }
    try:
        loaded = load()
    except (GameError, Problem):  # the preview's pass says why
        return outline
    game = loaded.game
    files = game.files.listing("icons")
    read = [Path(name) for name, found in game.files.reads.items() if found]
    return outline | {
        "title": game.title,
        "fonts": sorted(fonts | {font.family for font in loaded.renderer.fonts.own}),
        "types": {
            name: loaded.renderer.names["type_color"](name)
            for name in sorted(game.card_types)[:_MOST_TYPES]
        },
        "icons": sorted({*game.icons, *(Path(name).stem for name in files)}),
        "rules": game.rulebook.file if game.rulebook else "",
        "sheets": sorted(game.files.label(path) for path in read if path.suffix == ".css"),
        "decks": [
            {
                "name": name,
                "section": game.section_of(name),
                "title": title_of(name, deck.title),
                "count": len(deck.cards),
                "front": deck.front,
                "back": deck.back or "",
                "art": deck.art,
                "pulled": bool(deck.source),
                "usual": takes_usual_fields(deck.front, game.files),
            }
            for name, deck in game.piles.items()
        ],
    }
