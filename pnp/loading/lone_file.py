"""A card file given alone, as the game.yaml that would describe it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.diagnostics import Problem, Report, Span
from pnp.loading.cardfile import CardFiles
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.decks import DeckSource
from pnp.loading.infer.files import LoneFile
from pnp.loading.infer.values import card_size
from pnp.loading.plan import DeckSettings, Plan
from pnp.loading.settings import FOR_DECKS, read_settings
from pnp.loading.source import game_stem, title_from_file_name
from pnp.loading.translations import Translation
from pnp.model.deck import Deck
from pnp.model.values import slug
from pnp.parsing.yamltree import Tree

CHOOSING = ("sheet", "key")  # flags that make a deck each time that they are given


def lone_tree(
    path: Path, flags: Mapping[str, Any], sources: CardFiles, plan: Plan, report: Report
) -> Tree:
    """With a deck for each tab or list of cards, which the plan's `decks` has too."""
    name = slug(game_stem(path)) or "game"
    sheets, keys = (_listed(flags.get(key)) for key in CHOOSING)
    decks = [DeckSource(one, {key: one}) for key in CHOOSING for one in _listed(flags.get(key))]

    def keys_of(title: str) -> list[str]:
        return _listed(flags.get(FOR_DECKS, {}).get(slug(title), {}).get("key")) or keys

    if not path.is_dir() and (deck := _shared_deck(path, flags)):
        with suppress(Problem):  # it is reported when the deck is read
            decks = LoneFile(path.name, deck, sources, plan, report).decks(sheets, keys_of)
    decks = decks or [DeckSource("", {})]
    for title, settings in decks:
        key = stem = (slug(title) if len(decks) > 1 else "") or name
        while key in plan.decks:
            key = f"{stem}-{len(plan.decks) + 1}" if key == stem else f"{key}-2"
        own: DeckSettings = {"cards": path.name, **settings}
        if (sized := re.fullmatch(r"(.+?)\s*\((.+)\)\s*", title)) and card_size(sized[2]):
            title = sized[1]  # as in "Cargo (mini)"
        if len(decks) > 1 and title and title_from_file_name(key) != title:
            own["title"] = title if title != title.lower() else title_from_file_name(title)
        plan.decks[key] = own
    return _tree(path, {key: dict(own) for key, own in plan.decks.items()})


def remaining_flags(flags: Mapping[str, Any]) -> dict[str, Any]:
    """The flags without `sheet` and `key`, from which `lone_tree` has made the decks."""
    scoped = {
        deck: own
        for deck, given in flags.get(FOR_DECKS, {}).items()
        if (own := {key: value for key, value in given.items() if key != "key"})
    }
    rest = {key: value for key, value in flags.items() if key not in (*CHOOSING, FOR_DECKS)}
    return rest | ({FOR_DECKS: scoped} if scoped else {})


def _listed(given: Any) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def lone_title(path: Path) -> str:
    """The file's name, if that says more than `cards v2` does. Its folder may be any folder."""
    words = vocab.words_of(game_stem(path))
    is_telling = any(word not in vocab.GENERIC_FILE and word.isalpha() for word in words)
    return title_from_file_name(game_stem(path)) if is_telling else "Cards"


def _shared_deck(path: Path, flags: Mapping[str, Any]) -> Deck | None:
    """With the settings that every deck has. What is wrong with them is reported later."""
    shared = {key: value for key, value in flags.items() if key not in (*CHOOSING, FOR_DECKS)}
    tree = _tree(path, {"all": {"cards": path.name}})
    settings = read_settings(tree, shared, Translation(None), Report())
    return settings.game.decks.get("all") if settings else None


def _tree(path: Path, decks: dict[str, DeckSettings]) -> Tree:
    return Tree({"decks": decks}, {(): Span(path.name)})
