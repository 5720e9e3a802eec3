"""The game as the page's forms and menus need it, and changes to its game.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypedDict

from pydantic import Field, JsonValue

from pnp import resources
from pnp.assets.fonts import bundled_families
from pnp.designs.bundled import DEFAULT_LOOK, bundled_looks
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import GameError, KeyPath, Problem, describe_path
from pnp.editing.file import Change
from pnp.editing.folder import safe_name
from pnp.editing.trees import tree_text
from pnp.editor.api import Clash, Keys, Label, Request, Write, Written, route
from pnp.editor.box_edits import set_or_clash
from pnp.editor.boxes import parse_layout
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.export.targets import TARGETS
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES
from pnp.loading.plan import answered
from pnp.model.game import COMPONENTS
from pnp.model.parts import Box, Die
from pnp.model.values import slug
from pnp.scope.names import title_of

_MOST_TYPES = 24
_DESIGN_FOLDERS = ("", "layouts", "templates")
_DESIGN_BYTES = 200_000  # a larger file is a deck, and is not parsed to see if it is a layout
_ON_A_SIDE = re.compile(rb"\bside\s*[=!]=")
_NEW_CARDS = b"name,copies,type,cost,text\nFirst card,1,,,\n"
_NEW_RULES = b"# Setting up\n\nShuffle the cards.\n\n# Playing\n\n# Winning\n"


class Pile(TypedDict):
    """A deck, or a set of tokens or boards.

    `pulled` is its file if that is fetched from a link, and `usual` whether its front takes the
    usual fields, as a look does.
    """

    name: str
    section: str
    title: str
    count: int
    front: str
    back: str
    art: str
    pulled: str
    usual: bool


class Contents(TypedDict):
    """What loading the game tells. `types` has each one's colour, and `sheets` are its CSS.

    `nets` are its dice and boxes, each with its template as its `front`.
    """

    title: str
    decks: list[Pile]
    nets: list[Pile]
    fonts: list[str]
    types: dict[str, str]
    icons: list[str]
    sheets: list[str]


class Outline(Contents):
    """`settings` is None while game.yaml cannot be read.

    Cards that are listed there are left out of it, and counted in `listed`, by deck. `designs` are
    the game's own templates, in use or not. Those and the looks that are `two_sided` draw a back.
    """

    loads: bool
    folder: str
    file: str
    settings: dict[str, Any] | None
    listed: dict[str, int]
    designs: list[str]
    two_sided: list[str]


class LookChoice(TypedDict):
    name: str
    about: str


class Catalogue(TypedDict):
    """What pnp itself offers."""

    sizes: dict[str, tuple[float, float]]
    papers: list[str]
    looks: list[LookChoice]
    templates: list[str]
    fonts: list[str]
    exports: dict[str, str]


class Setting(Request):
    path: Annotated[Keys, Field(min_length=1)]
    value: JsonValue  # "" takes it out
    was: JsonValue = None  # what the user saw; with None, whatever is there is replaced


class SettingsWrite(Write):
    edits: Annotated[list[Setting], Field(max_length=100)]


class Answer(Write):
    """To a question about how its `deck` is read."""

    settings: dict[str, JsonValue]


class NewDeck(Write):
    title: Label


@route
def catalogue(_game: OpenGame, _asked: Request) -> Catalogue:
    return Catalogue(
        sizes=dict(CARD_SIZES),
        papers=list(PAPER_SIZES),
        looks=[LookChoice(name=look.name, about=look.description) for look in bundled_looks()],
        templates=list(resources.bundled_templates()),
        fonts=sorted({family[0].family for family in bundled_families().values()}),
        exports={key: target.summary for key, target in TARGETS.items()},
    )


@route
def outline(game: OpenGame, _asked: Request) -> Outline:
    """As much of the game as can be had: the preview's pass says why the rest cannot."""
    file, value, contents = game.read_settings(), None, None
    with suppress(Problem):
        value = tree_text(file.name, file.text).value or {}
    with suppress(Problem, GameError):
        contents = game.faces.call(_contents)
    settings = value if isinstance(value, dict) else None
    listed = {
        name: len(deck.pop("cards"))
        for section in (settings or {}).values()
        for name, deck in (section.items() if isinstance(section, dict) else ())
        if isinstance(deck, dict) and isinstance(deck.get("cards"), list)
    }
    empty = Contents(title="", decks=[], nets=[], fonts=[], types={}, icons=[], sheets=[])
    used = (deck[side] for deck in (contents or empty)["decks"] for side in ("front", "back"))
    own = dict(_designs(game))
    looks = {look.name: look.file.read_bytes() for look in bundled_looks()}
    return {
        **(contents or empty),
        "loads": contents is not None,
        "folder": str(game.settings.parent),
        "file": file.name,
        "settings": settings,
        "listed": listed,
        "designs": sorted({*own, *(name for name in used if "." in name)}),
        "two_sided": [name for name, data in (looks | own).items() if _ON_A_SIDE.search(data)],
    }


@route
def write_settings(game: OpenGame, asked: SettingsWrite) -> Written:
    file, clashes = game.read_settings(), []
    tree = tree_text(file.name, file.text)
    for edit in asked.edits:
        if edit.path[0] in COMPONENTS and len(edit.path) > 2 and tree.get(edit.path[:2]) is None:
            raise Problem("cannot-edit", f'"{edit.path[1]}" is no longer in {file.name}')
        done = set_or_clash(tree, edit.path, edit, describe_path(edit.path))
        if isinstance(done, Clash):
            clashes.append(done)
        else:
            tree = done
    game.write(asked, [file.with_text(tree.text)])
    return Written(clashes)


@route
def answer(game: OpenGame, asked: Answer) -> Written:
    file = game.read_settings()
    tree = tree_text(file.name, file.text)
    paths = ((section, asked.deck) for section in COMPONENTS)
    if not (path := next((one for one in paths if isinstance(tree.get(one), dict)), None)):
        hint = f"Write the setting in {file.name}."
        raise Problem("cannot-edit", f'"{asked.deck}" has no settings of its own', hint)
    settings = answered(tree.get(path), asked.settings)
    for key in asked.settings:
        tree = tree.set((*path, key), settings[key])
    game.write(asked, [file.with_text(tree.text)])
    return Written()


@route
def add_deck(game: OpenGame, asked: NewDeck) -> Written:
    key, title = slug(asked.title) or "deck", asked.title.strip()
    cards = game.store.folder.free_name(safe_name(f"{key}.csv"))
    file = game.read_settings()
    deck = {"cards": cards}
    deck |= {} if title == title_of(key, "") else {"title": title}
    deck |= {} if tree_text(file.name, file.text).get(("look",)) else {"front": DEFAULT_LOOK}
    return _add_part(game, asked, ("decks", key), deck, Change(cards, "", _NEW_CARDS))


@route
def add_rules(game: OpenGame, asked: Write) -> Written:
    file = game.store.read("rules.md")
    kept = Change(file.name, file.digest, file.data if file.digest else _NEW_RULES)
    return _add_part(game, asked, ("rulebook",), file.name, kept)


def _add_part(game: OpenGame, asked: Write, path: KeyPath, entry: object, new: Change) -> Written:
    file = game.read_settings()
    tree = tree_text(file.name, file.text)
    if tree.get(path):
        raise Problem("duplicate-key", f'the game has "{path[-1]}" already')
    game.write(asked, [file.with_text(tree.set(path, entry).text), new])
    return Written(name=str(path[-1]))


def _designs(game: OpenGame) -> Iterator[tuple[str, bytes]]:
    """The game's own templates, each with its text."""
    root = game.settings.parent
    for path in (one for folder in _DESIGN_FOLDERS for one in (root / folder).glob("*")):
        name, suffix = path.relative_to(root).as_posix(), path.suffix.lower()
        with suppress(OSError, Problem):
            if suffix in (".yaml", ".yml", ".html", ".htm") and path.stat().st_size < _DESIGN_BYTES:
                data = game.store.folder.file(name).data
                layout = suffix.startswith(".y") and b"boxes" in data and parse_layout(name, data)
                is_layout = layout and isinstance(layout.value.get("boxes"), list)
                if is_layout or (suffix.startswith(".htm") and b"{{" in data):
                    yield name, data


def _contents(worker: FaceWorker) -> Contents:
    loaded = worker.loaded()
    game, names = loaded.game, loaded.renderer.names
    read = [Path(name) for name, found in game.files.reads.items() if found]
    nets: dict[str, Die | Box] = {**game.dice, **game.boxes}
    return Contents(
        title=game.title,
        fonts=sorted({font.family for font in loaded.renderer.fonts.own}),
        types={name: names["type_color"](name) for name in sorted(game.card_types)[:_MOST_TYPES]},
        icons=sorted({*game.icons, *(Path(name).stem for name in game.files.listing("icons"))}),
        sheets=sorted(game.files.label(path) for path in read if path.suffix == ".css"),
        decks=[
            Pile(
                name=name,
                section=game.section_of(name),
                title=title_of(name, deck.title),
                count=len(deck.cards),
                front=deck.front,
                back=deck.back or "",
                art=deck.art,
                pulled=str(deck.cards_from) if deck.source else "",
                usual=takes_usual_fields(deck.front, game.files),
            )
            for name, deck in game.piles.items()
        ],
        nets=[
            Pile(
                name=name,
                section=game.section_of(name),
                title=title_of(name, game.dice[name].title if name in game.dice else ""),
                count=net.copies,
                front=net.template,
                back="",
                art="",
                pulled="",
                usual=False,
            )
            for name, net in nets.items()
        ],
    )
