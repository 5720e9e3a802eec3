"""`look:` and `--look`: one look for all that names no template."""

from __future__ import annotations

from itertools import cycle
from typing import Any

from pnp import resources
from pnp.assets.standins import StandIns
from pnp.model.deck import Deck
from pnp.model.game import Game, Theme
from pnp.model.looks import LONG_AGO, Palette
from pnp.model.parts import Die

_NO_BACK = "none"
_ONE_SIDED = ("playtest", "blank")  # their backs are printed only when a deck names them
_THEMED = ("color", "accent", "font", "title_font")


def choose_look(settings: dict[str, Any], look: object) -> None:
    """Put `--look` in the settings of game.yaml. It takes the place of any look that they name."""
    settings["look"] = look
    decks = settings.get("decks")
    for deck in decks.values() if isinstance(decks, dict) else ():
        for side in ("front", "back") if isinstance(deck, dict) else ():
            if deck.get(side) in (names := resources.look_names()) and look in names:
                deck[side] = look


def in_its_look(game: Game) -> Game:
    """With its look on each side of a deck that names no template, and in the theme's gaps."""
    decks = {name: _dressed(deck, game.look) for name, deck in game.decks.items()}
    theme, palette = game.theme, game.palette
    colors = cycle(palette.pieces)
    dice = {name: _colored(die, palette, next(colors)) for name, die in game.dice.items()}
    if game.look:  # the theme still knows which keys the designer set
        values = dict(theme) | {key: getattr(palette, key) for key in _THEMED}
        theme = Theme.model_construct(theme.model_fields_set, **values)
    if game.look and not theme.icon and any(deck.art == "auto" for deck in decks.values()):
        theme = theme.model_copy(
            update={"icon": StandIns(long_ago=game.look in LONG_AGO).icon(game.title, "") or None}
        )
    return game.model_copy(update={"decks": decks, "theme": theme, "dice": dice})


def _dressed(deck: Deck, look: str | None) -> Deck:
    sides: dict[str, str | None] = {}
    if look and "front" not in deck.model_fields_set:
        sides["front"] = look
    if deck.back == _NO_BACK:
        sides["back"] = None
    elif look and look not in _ONE_SIDED and deck.back is None:
        sides["back"] = look
    return deck.model_copy(update=sides)


def _colored(die: Die, palette: Palette, color: str) -> Die:
    """A die with any colour of its own keeps its white faces, which may mean something."""
    keys = {key for face in die.faces if isinstance(face, dict) for key in face}
    if not palette.name or {"color", "colour", "ink", "template"} & (keys | die.model_fields_set):
        return die
    has_pictures = "icon" in keys or any("{" in face for face in die.faces if isinstance(face, str))
    return die.model_copy(update={"color": palette.paper if has_pictures else color})
