"""The functions that a rulebook's Jinja has, beyond the game's names."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from pnp.diagnostics import Problem
from pnp.model.game import Game
from pnp.render.html import fragment
from pnp.rulebook import inventory, lists
from pnp.rulebook.arranging import Arranger, Group
from pnp.rulebook.catalog import Catalog
from pnp.rulebook.covers import Cover
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.options import with_defaults
from pnp.rulebook.script import Filler
from pnp.text import markup

Functions = dict[str, Callable[..., Any]]


def live_functions(
    game: Game, catalog: Catalog, figures: Figures, front: Cover, page: PageFormat, filler: Filler
) -> Functions:
    arranger = Arranger(catalog)

    def card(reference: Any) -> Any:
        return catalog.record(filler.text(reference))

    def icon(name: Any) -> str:
        return filler.insert(fragment.FUNCTIONS["icon"](filler.text(name)))

    def figure(*wanted: Any, **given: Any) -> str:
        options = with_defaults(
            given, caption="", labels=False, side="front", width=None, align="center",
            turn=0, solid=False, callouts=None,
        )  # fmt: skip
        for name in ("caption", "side", "align"):
            options[name] = filler.text(options[name])
        if isinstance(parts := options["callouts"], dict):
            options["callouts"] = {part: filler.text(words) for part, words in parts.items()}
        return filler.insert(figures.figure(wanted, options), block=True)

    def setup(*rows: Any, **given: Any) -> str:
        options = with_defaults(given, caption="", width=None)
        table = arranger.table(rows, held=page.is_pictured)
        html = figures.setup(table, filler.text(options["caption"]), options["width"])
        return filler.insert(html, block=True)

    def group(kind: str, wanted: Any, given: dict[str, Any], **more: Any) -> Group:
        options = with_defaults(given, count=None, label="", side=None, turn=0, carrying=(), **more)
        return arranger.group(kind, wanted, options | {"label": filler.text(options["label"])})

    def stack(*wanted: Any, **given: Any) -> Group:
        return group("stack", wanted, given)

    def spread(*wanted: Any, **given: Any) -> Group:
        return group("spread", wanted, given, across=None, gap=None)

    def hand(*wanted: Any, **given: Any) -> Group:
        return group("hand", wanted, given)

    def cover(*wanted: Any, **given: Any) -> str:
        options = with_defaults(given, template=None, size=None, box=None)
        if options["size"] and not (options["template"] or options["box"]):
            raise Problem("invalid-value", "`size` is that of a cover's `template` or `box`")
        if options["template"] and options["box"]:
            raise Problem("invalid-value", "a cover is drawn by a `template` or a `box`, not both")
        if options["template"]:
            front.choose_template(filler.text(options["template"]), options["size"], filler.span)
        elif options["box"]:
            front.choose_box(filler.text(options["box"]), options["size"])
        if wanted or not given:
            front.choose_art(wanted)
        return ""

    def components(*wanted: Any, **given: Any) -> str:
        fronts = bool(with_defaults(given, fronts=False)["fronts"])
        names = [filler.text(name) for name in wanted]
        html = inventory.components(game, catalog, figures, page, names, fronts=fronts)
        return filler.insert(html, block=True)

    def card_index(*wanted: Any, **given: Any) -> str:
        options = with_defaults(given, fields=None, pictures=False)
        fields = [options["fields"]] if isinstance(options["fields"], str) else options["fields"]
        entries = catalog.select(wanted or list(game.decks))
        html = lists.card_index(game, entries, fields, figures if options["pictures"] else None)
        return filler.insert(html, block=True)

    def glossary(*wanted: Any, **given: Any) -> str:
        with_defaults(given)
        return filler.insert(lists.glossary(game, [*map(filler.text, wanted)]), block=True)

    def page_break() -> str:
        return filler.insert(Markup('<div class="page-break"></div>'), block=True)

    functions: list[Callable[..., Any]] = [card, icon, cover, components, card_index, page_break]
    functions += [glossary, figure, setup, stack, spread, hand]
    for function in functions:
        function.__qualname__ = function.__name__  # Python's own messages use it
    return {function.__name__: function for function in functions}


def live_filters(game: Game, filler: Filler) -> Functions:
    def rich(text: Any) -> str:
        """As a card's rules text."""
        game.glossary.check(typed := filler.text(text))
        return filler.insert(markup.to_html(game.card_text(typed, ("text",))))

    return {"rich": rich}
