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
from pnp.designs.bundled import bundled_looks
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import GameError, KeyPath, Problem, describe_path
from pnp.editing.file import File
from pnp.editing.trees import TreeText, tree_text
from pnp.editor.api import Clash, Keys, Request, Write, Written, route
from pnp.editor.box_edits import set_or_clash
from pnp.editor.boxes import parse_layout
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES
from pnp.model.game import COMPONENTS
from pnp.model.parts import Box, Die
from pnp.scope.names import title_of

_MOST_TYPES = 24
_DESIGN_FOLDERS = ("", "layouts", "templates")
_DESIGN_BYTES = 200_000  # a larger file is a deck, and is not parsed to see if it is a layout
_ON_A_SIDE = re.compile(rb"\bside\s*[=!]=")
_MARKDOWN = re.compile(r"[\w./-]+\.(?:md|markdown)\b")


class Pile(TypedDict):
    """A deck, or a set of tokens or boards.

    `pulled` is its file if that is fetched from a link, and `usual` whether its front takes the
    usual fields, as a look does.
    """

    name: str
    section: str
    title: str
    count: int
    size: list[float]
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
    `rules` is the rulebook's file, even while game.yaml has a slip.
    """

    loads: bool
    folder: str
    file: str
    settings: dict[str, Any] | None
    listed: dict[str, int]
    designs: list[str]
    two_sided: list[str]
    rules: str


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


class Setting(Request):
    path: Annotated[Keys, Field(min_length=1)]
    value: JsonValue  # "" takes it out
    was: JsonValue = None  # what the user saw; with None, whatever is there is replaced


class SettingsWrite(Write):
    edits: Annotated[list[Setting], Field(max_length=100)]


class Line(Request):
    """Of game.yaml. `length` is that of a value, where several share the line."""

    line: int
    length: int | None = None


@route
def catalogue(_game: OpenGame, _asked: Request) -> Catalogue:
    return Catalogue(
        sizes=dict(CARD_SIZES),
        papers=list(PAPER_SIZES),
        looks=[LookChoice(name=look.name, about=look.description) for look in bundled_looks()],
        templates=list(resources.bundled_templates()),
        fonts=sorted({family[0].family for family in bundled_families().values()}),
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
        "rules": _rules_file(file, settings),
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
        if edit.path[:-1] == ("rulebook",) and isinstance(rules := tree.get(("rulebook",)), str):
            tree = tree.set(("rulebook",), {"file": rules})
        done = set_or_clash(tree, edit.path, edit, describe_path(edit.path))
        if isinstance(done, Clash):
            clashes.append(done)
        else:
            tree = done
    game.write(asked, [file.with_text(tree.text)])
    return Written(clashes)


@route
def setting_at(game: OpenGame, asked: Line) -> KeyPath:
    """The path of what is written there, or else of all that the line has."""
    file = game.read_settings()
    spans = tree_text(file.name, file.text).spans
    on_line = {path: span for path, span in spans.items() if path and span.line == asked.line}
    alike = [p for p, at in on_line.items() if (at.end or 0) - (at.start or 0) == asked.length]
    return max(alike, key=len, default=None) or min(on_line, key=len, default=())


def section_of(tree: TreeText, name: str) -> str:
    """Where game.yaml has a component, though it may not load. Raises Problem."""
    for section in COMPONENTS:
        if tree.get((section, name)) is not None:
            return section
    raise Problem("cannot-edit", f'"{name}" is no longer in the game')


def _rules_file(file: File, settings: dict[str, Any] | None) -> str:
    if settings is None:
        after = file.data.decode(errors="replace").partition("rulebook")[2]
        return found[0] if (found := _MARKDOWN.search(after)) else ""
    named = settings.get("rulebook")
    named = named.get("file") if isinstance(named, dict) else named
    return named if isinstance(named, str) else ""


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
                size=list(deck.size),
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
                size=[],
                front=net.template,
                back="",
                art="",
                pulled="",
                usual=False,
            )
            for name, net in nets.items()
        ],
    )
