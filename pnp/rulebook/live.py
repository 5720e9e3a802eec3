"""The functions that a rulebook's Jinja has, beyond the game's names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from pnp.diagnostics import Problem, suggest
from pnp.model.game import Game
from pnp.render.html import fragment
from pnp.rulebook import lists
from pnp.rulebook.catalog import Catalog
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.script import Filler
from pnp.text import markup

Functions = dict[str, Callable[..., Any]]


def live_functions(
    game: Game, catalog: Catalog, figures: Figures, page: PageFormat, filler: Filler
) -> Functions:
    def card(reference: Any) -> Any:
        return catalog.record(filler.text(reference))

    def icon(name: Any) -> str:
        return filler.insert(fragment.FUNCTIONS["icon"](filler.text(name)))

    def figure(*wanted: Any, **given: Any) -> str:
        options = _options(
            given, caption="", labels=False, side="front", width=None, align="center"
        )
        for name in ("caption", "side", "align"):
            options[name] = filler.text(options[name])
        return filler.insert(figures.figure(wanted, **options), block=True)

    def cover(*wanted: Any, **given: Any) -> str:
        _options(given)
        figures.choose_cover(wanted)
        return ""

    def components(*wanted: Any, **given: Any) -> str:
        _options(given)
        names = [filler.text(name) for name in wanted]
        return filler.insert(lists.components(game, catalog, figures, page, names), block=True)

    def card_index(*wanted: Any, **given: Any) -> str:
        options = _options(given, fields=None, pictures=False)
        fields = [options["fields"]] if isinstance(options["fields"], str) else options["fields"]
        entries = catalog.select(wanted or list(game.decks))
        html = lists.card_index(game, entries, fields, figures if options["pictures"] else None)
        return filler.insert(html, block=True)

    def page_break() -> str:
        return filler.insert(Markup('<div class="page-break"></div>'), block=True)

    functions = (card, icon, figure, cover, components, card_index, page_break)
    for function in functions:
        function.__qualname__ = function.__name__  # Python's own messages use it
    return {function.__name__: function for function in functions}


def live_filters(game: Game, filler: Filler) -> Functions:
    return {"rich": lambda text: filler.insert(markup.to_html(game.card_text(filler.text(text))))}


def _options(given: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    for name in given:
        if name not in defaults:
            known = f"The options are {', '.join(defaults)}." if defaults else ""
            hint = suggest(name, defaults) or known
            raise Problem("unknown-name", f'there is no option "{name}"', hint)
    return defaults | given
