"""How the editor mends each kind of problem: its words, and the controls that it leads to."""

from __future__ import annotations

from typing import Literal, NamedTuple, NotRequired, TypedDict

from pnp.diagnostics import Diagnostic, Hint

OWN = "*"  # starts the path of a setting that the problem's own component has


class Control(TypedDict):
    """A button. It opens the setting of game.yaml at `path` or, with a `value`, gives it that.

    One with an `act` does that instead.
    """

    label: str
    path: NotRequired[list[str]]
    value: NotRequired[str]
    act: NotRequired[Literal["columns", "read as", "design", "icon", "pictures", "meant"]]


CONTROLS: dict[str, Control] = {
    "columns": {"label": "Columns…", "act": "columns"},
    "read as": {"label": "Yes, read it so", "act": "read as"},
    "design": {"label": "Design…", "act": "design"},
    "icon": {"label": "Choose an icon…", "act": "icon"},
    "pictures": {"label": "Add pictures…", "act": "pictures"},
    "meant": {"label": "It is meant so", "act": "meant"},
    "go on": {"label": "Go on to the back", "path": [OWN, "overflow"], "value": "back"},
    "extend": {"label": "Make it from the art", "path": [OWN, "extend_bleed"], "value": "true"},
    "3 mm": {"label": "Give it 3 mm of bleed", "path": [OWN, "bleed"], "value": "3 mm"},
    "size": {"label": "Size…", "path": [OWN, "size"]},
    "safe": {"label": "Safe margin…", "path": [OWN, "safe"]},
    "front": {"label": "Front…", "path": [OWN, "front"]},
    "back": {"label": "Back…", "path": [OWN, "back"]},
    "holds": {"label": "What it holds…", "path": [OWN, "holds"]},
    "count": {"label": "Deck rules…", "path": [OWN, "count"]},
    "fields": {"label": "Deck rules…", "path": [OWN, "fields"]},
    "smallest": {"label": "Smallest type…", "path": ["min_font_size"]},
    "players": {"label": "Players…", "path": ["players"]},
    "colors": {"label": "Colours…", "path": ["theme", "colors"]},
    "pieces": {"label": "Pieces…", "path": ["decks"]},
    "page size": {"label": "Page size…", "path": ["rulebook", "size"]},
    "forms": {"label": "Forms of the rules…", "path": ["rulebook", "forms"]},
    "paper": {"label": "Paper…", "path": ["print", "paper"]},
    "backs": {"label": "Backs…", "path": ["print", "duplex"]},
    "grid": {"label": "Columns and rows…", "path": ["print", "grid"]},
}


class Remedy(NamedTuple):
    """For the problems of one code whose own hint does not say how it reads in the editor."""

    words: str | None = None  # with None, that hint serves
    controls: tuple[str, ...] = ()


_DROP_A_FONT = "Under Design, choose another font, or drop a font's file on the card."

# A click on any problem leads to its cell, box, setting or line, so most need no entry.
REMEDIES = {
    "encoding": Remedy('In your spreadsheet program, save it as "CSV UTF-8".'),
    "out-of-memory": Remedy("Close other programs, shrink the picture, or print fewer pieces."),
    "local-edits": Remedy("Make your changes in the sheet, and take them back under History."),
    "missing-key": Remedy("Fill it in."),
    "bad-quantity": Remedy("Write a whole number, or nothing.", ("columns",)),
    "columns-read": Remedy("", ("columns",)),
    "doubtful-column": Remedy(None, ("columns",)),
    "unprinted-field": Remedy("Show it under Design, or keep it off.", ("read as", "design")),
    "duplicate-id": Remedy("Give each card an id of its own, or leave ids unread.", ("columns",)),
    "missing-field": Remedy("Fill it in, or loosen the deck's rule.", ("fields",)),
    "invalid-field": Remedy("Mend the cell, or loosen the deck's rule.", ("fields",)),
    "duplicate-value": Remedy("Change one. For several of one card, give it copies.", ("fields",)),
    "wrong-count": Remedy("Mend the cards' copies, or the deck's rule.", ("count",)),
    "idle-deck": Remedy("Give a card some copies.", ("meant",)),
    "unknown-icon": Remedy(None, ("icon",)),
    "stray-markup": Remedy(None, ("meant",)),
    "cell-format": Remedy(None, ("meant",)),
    "struck-out": Remedy(None, ("meant",)),
    "likely-slip": Remedy(None, ("meant",)),
    "outside-safe-zone": Remedy("Move or narrow its box.", ("safe", "meant")),
    "small-text": Remedy("Set it larger under Design, or allow smaller type.", ("smallest",)),
    "text-collision": Remedy(None, ("meant",)),
    "low-contrast": Remedy("Change its colour, or what lies behind it.", ("meant",)),
    "low-resolution": Remedy(None, ("meant",)),
    "lost-text": Remedy(None, ("meant",)),
    "lost-picture": Remedy(None, ("meant",)),
    "look-alike": Remedy("Show the difference under Design.", ("design",)),
    "alike-colors": Remedy("Give one of them a colour of its own.", ("colors",)),
    "stand-in-art": Remedy("To give a card its own, drop a picture on it."),
    "classic-front": Remedy("", ("front",)),
    "missing-glyph": Remedy(_DROP_A_FONT, ("design",)),
    "font-not-found": Remedy(_DROP_A_FONT, ("design",)),
    "image-bleed": Remedy("If that is wrong, say what bleed the pictures have.", ("size",)),
    "rulebook-too-long": Remedy("Shorten the rules, or choose a booklet.", ("forms",)),
    "folder-taken": Remedy(""),
    "unknown-printer": Remedy('Choose another printer, or press "Line up the backs".'),
    "new-total": Remedy("They have a PDF of their own."),
    "redrawn": Remedy("They have a PDF of their own."),
}


def remedy_for(found: Diagnostic) -> tuple[str, list[Control]]:
    """A question's answers are buttons, so its words are only the answers that no setting gives."""
    hint, (words, controls) = found.hint, REMEDIES.get(found.code, Remedy())
    said = [hint] if isinstance(hint, Hint) or not found.choices else []
    said = said or [choice.label for choice in found.choices if not choice.settings]
    if words is None or isinstance(hint, Hint):
        ending = "." if found.choices else ""
        own = (one.editor if isinstance(one, Hint) else one for one in said)
        words = " ".join(one.removesuffix(ending) + ending for one in own)
    names = [*(name for one in said if isinstance(one, Hint) for name in one.controls), *controls]
    offered = (name for name in names if name != "meant" or found.severity == "warning")
    return words, [CONTROLS[name] for name in dict.fromkeys(offered)]
