"""How a card file is read: its plan, changes to it, and the file itself."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Literal, TypedDict

from pydantic import JsonValue

from pnp.diagnostics import GameError, Problem, Report, Span
from pnp.editing.file import Change
from pnp.editing.trees import tree_text
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.card_files import letters_of, settings_path
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.editor.workbooks import as_csv
from pnp.loading.cardfile import CardFiles
from pnp.loading.game import load_game
from pnp.loading.headings import field_name, keys_named
from pnp.loading.infer.column import Column, Designs
from pnp.loading.infer.tabs import judge_tabs
from pnp.loading.plan import Decision, DeckSettings, Plan, answered
from pnp.loading.readers.workbook import read_workbook
from pnp.model.deck import Deck
from pnp.model.game import COMPONENTS, Game
from pnp.model.values import slug
from pnp.preview.replies import Choice
from pnp.scope.names import title_of
from pnp.storage.endings import WORKBOOKS

# What a column can be made, as a Decision calls it, and the field that a look then has it as.
_FIELDS = {one: one for one in ("name", "type", "cost", "text", "flavor", "image", "icon")}
_FIELDS |= {"colour": "color", "back text": "back_text", "back image": "back_image"}
_OF_THE_SECTION = ("size", "front", "back", "art", "bleed", "safe", "corner_radius", "overflow")


class Fate(TypedDict):
    """What a column or a row is taken for. `choices` are its other readings."""

    subject: str
    use: str
    reason: str
    state: Literal["stated", "inferred", "open"]
    choices: list[Choice]


class TabFate(TypedDict):
    """`section` is that of game.yaml which has its `decks`, if any reads it."""

    title: str
    section: str
    decks: list[str]
    reason: str


class SheetPlan(TypedDict):
    """A design that is `usual` prints every column, by its role or else with its label."""

    file: str
    path: str
    usual: bool
    tabs: list[TabFate]
    columns: list[Fate]
    rows: list[Fate]


class OfDeck(Request):
    deck: Label


class Answer(Write):
    """To a question about its `deck`, as settings to add to the deck's own."""

    settings: dict[str, JsonValue]


class ColumnUse(Write):
    column: Label
    use: Label  # "" leaves it to pnp


class TabUse(Write):
    """Of the workbook that `deck` reads."""

    tab: Label
    section: Literal["decks", "tokens", ""]


class NewerFile(Write):
    name: Label


@route
def sheet_plan(game: OpenGame, asked: OfDeck) -> SheetPlan:
    return game.faces.call(_plan, asked.deck)


@route
def answer(game: OpenGame, asked: Answer) -> Written:
    return _change_deck(game, asked, lambda own: answered(own, asked.settings))


@route
def use_column(game: OpenGame, asked: ColumnUse) -> Written:
    return _change_deck(game, asked, lambda own: _with_use(own, asked.column, asked.use))


@route
def use_tab(game: OpenGame, asked: TabUse) -> Written:
    """The answer's `name` is the tab's deck, if it has one."""
    file, tabs = game.read_settings(), game.faces.call(_plan, asked.deck)["tabs"]
    tree = tree_text(file.name, file.text)
    model = tree.get(settings_path(tree, asked.deck))
    if not (tab := next((one for one in tabs if one["title"] == asked.tab), None)):
        raise Problem("cannot-edit", f'the workbook no longer has a tab "{asked.tab}"')
    for one in tabs:  # a deck that names no tab would be asked which it means
        for name in one["decks"]:
            at = (*settings_path(tree, name), "sheet")
            tree = tree if tree.get(at) else tree.set(at, one["title"])
    entries = {name: tree.get(settings_path(tree, name)) for name in tab["decks"]}
    if not asked.section and any(one.get("private") for one in entries.values()):
        message = f'"{asked.tab}" has columns that are kept off the cards, which would be forgotten'
        raise Problem("cannot-edit", message, "To be rid of it, remove it under Pieces.")
    for name in entries:
        at = settings_path(tree, name)
        tree = tree.delete(at if len(tree.get(at[:1])) > 1 else at[:1])
    if not entries:
        key = stem = slug(asked.tab) or "deck"
        while any(tree.get((section, key)) is not None for section in COMPONENTS):
            key = f"{stem}-2" if key == stem else f"{key}-2"
        title = {} if title_of(key, "") == asked.tab else {"title": asked.tab}
        entries = {key: {"cards": model["cards"], "sheet": asked.tab, **title}}
    for name, entry in entries.items() if asked.section else ():
        own = {key: value for key, value in entry.items() if key not in _OF_THE_SECTION}
        tree = tree.set((asked.section, name), own)
    game.write(asked, [file.with_text(tree.text)])
    return Written(name=next(iter(entries)) if asked.section else "")


@route
def edit_here_cautions(game: OpenGame, asked: OfDeck) -> list[str]:
    """It changes nothing."""
    return game.faces.call(as_csv, asked.deck, game.read_settings().text).cautions


@route
def edit_here(game: OpenGame, asked: Write) -> Written:
    """Moves the decks of a workbook to CSV files."""
    file = game.read_settings()
    done = game.faces.call(as_csv, asked.deck, file.text)
    new = (Change(name, "", data) for name, data in done.files.items())
    game.write(asked, [file.with_text(done.settings), *new])
    tables = ", ".join(name for name in done.files if name.endswith(".csv"))
    return Written(said=f"The cards are now in {tables}. The workbook is no longer read.")


@route
def replace_card_file(game: OpenGame, asked: NewerFile, data: bytes) -> Written:
    """The history keeps the one that it replaces."""
    file = game.store.read(game.faces.call(_file_of, asked.deck))
    ending = PurePosixPath(file.name).suffix.lower()
    if not asked.name.lower().endswith(ending):
        message = f'"{asked.name}" is not the same kind of file as "{file.name}"'
        raise Problem("unsupported-format", message, f"Save it as {ending}, and choose it again.")
    if ending in WORKBOOKS:
        read_workbook(data, asked.name)
    if data == file.data:
        return Written(said=f"That is just the same as {file.name}. Have you saved it?")
    game.write(asked, [Change(file.name, file.digest, data)])
    return Written(said=f"{file.name} is replaced. Undo brings the last one back.")


def _change_deck(
    game: OpenGame, asked: Write, change: Callable[[DeckSettings], DeckSettings]
) -> Written:
    file = game.read_settings()
    tree = tree_text(file.name, file.text)
    at = settings_path(tree, asked.deck)
    game.write(asked, [file.with_text(tree.set(at, change(tree.get(at))).text)])
    return Written()


def _with_use(settings: DeckSettings, column: str, use: str) -> DeckSettings:
    """A deck's settings, with all that they said of a column replaced."""

    def is_other(name: object) -> bool:
        return not keys_named(str(name), [column])

    own = dict(settings)
    own["columns"] = {key: one for key, one in (own.get("columns") or {}).items() if is_other(one)}
    for key in ("private", "skip"):
        names = own.get(key) or []
        own[key] = list(filter(is_other, [names] if isinstance(names, str) else names))
    own["quantity"] = own.get("quantity", "") if is_other(own.get("quantity", "")) else ""
    labelled = Column(field_name(column), column, column, Span(""), []).as_printed().settings
    choices = {
        **{name: {"columns": {field: column}} for name, field in _FIELDS.items()},
        "with its label": labelled,
        "copies": {"quantity": column},
        "private": {"private": [column]},
        "not read": {"skip": [column]},
    }
    changed = answered(own, choices.get(use, {}))
    is_ours = ("columns", "private", "skip", "quantity").__contains__
    return {key: value for key, value in changed.items() if value or not is_ours(key)}


def _file_of(worker: FaceWorker, name: str) -> str:
    loaded = worker.loaded()
    written = loaded.deck(name).cards_from
    if not isinstance(written, str) or loaded.game.files.is_folder(written):
        raise Problem("cannot-edit", "these cards are not in a file of their own")
    return CardFiles(loaded.game.files).label(written)


def _plan(worker: FaceWorker, name: str) -> SheetPlan:
    loaded = worker.loaded()
    deck, plan, report = loaded.deck(name), Plan(wants_detail=True), Report()
    if not (game := load_game(loaded.run.source, report, plan=plan)):
        raise GameError(report)
    has_file = isinstance(deck.cards_from, str) and not game.files.is_folder(deck.cards_from)
    file = _file_of(worker, name) if has_file else ""
    own = [one for one in plan.decisions if one.deck == name and one.subject not in deck.computed]
    columns = {one.subject: one for one in reversed(own) if one.kind == "column"}
    in_order = sorted(columns.values(), key=_place)
    return SheetPlan(
        file=file,
        path=str(game.files.root / file),
        usual=Designs(deck, game).is_usual,
        tabs=_tabs(game, deck) if file else [],
        columns=list(map(_fate, in_order)),
        rows=[_fate(one) for one in own if one.kind == "row" and one.fate == "held back"][:200],
    )


def _place(column: Decision) -> tuple[int, ...]:
    span = column.span or Span("")
    letters = letters_of(span)
    return (len(letters), *letters.encode()) if letters else (0, span.start or 0)


def _fate(one: Decision) -> Fate:
    choices = [Choice(label=own.label, settings=dict(own.settings)) for own in one.choices]
    use, reason = one.value, one.reason
    if use.startswith("card."):  # a design of the deck's own may ask for it by that name
        use, reason = "with its label", "the design does not show it" * (one.fate == "held back")
    return Fate(subject=one.subject, use=use, reason=reason, state=one.state, choices=choices)


def _tabs(game: Game, deck: Deck) -> list[TabFate]:
    if not (tabs := CardFiles(game.files).tabs(str(deck.cards_from))):
        return []
    first, fates = min(tabs, key=lambda tab: tab.hidden).title, []
    for one in judge_tabs(tabs, Deck()):
        readers = [
            key
            for key, other in game.piles_and_tables.items()
            if other.cards_from == deck.cards_from
            and (other.sheet or first).strip().casefold() == one.tab.title.strip().casefold()
        ]
        section = game.section_of(readers[0]) if readers else ""
        reason = "" if readers or one.verdict == "cards" else one.reason
        fates.append(TabFate(title=one.tab.title, section=section, decks=readers, reason=reason))
    return fates
