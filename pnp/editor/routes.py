"""The table of the editor's calls, by the end of their address."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pnp.assets import icons
from pnp.editor import card_edits, file_edits, requests
from pnp.editor.desk import Desk, Download
from pnp.editor.panel import box_properties
from pnp.editor.requests import Request
from pnp.editor.starting import Start

__all__ = ["CALLS", "UPLOADS", "Download"]

Asked = TypeVar("Asked", bound=Request)
Call = Callable[[Start, bytes], object]

_ICONS_SHOWN = 120


def _at_start(kind: type[Asked], answer: Callable[[Start, Asked], object]) -> Call:
    return lambda start, body: answer(start, kind.model_validate_json(body))


def _at_desk(kind: type[Asked], answer: Callable[[Desk, Asked], object]) -> Call:
    return lambda start, body: answer(start.opened, kind.model_validate_json(body))


def _icons(_desk: Desk, asked: requests.Named) -> list[dict[str, str]]:
    names = icons.search(asked.name) if asked.name.strip() else list(icons.SHORT_NAMES)
    return [
        {"name": name, "path": icons.path_data(icons.SHORT_NAMES.get(name, name))}
        for name in list(dict.fromkeys(names))[:_ICONS_SHOWN]
    ]


CALLS: dict[str, Call] = {
    "hello": _at_start(Request, lambda start, _: start.greeting()),
    "forget-dropped": _at_start(Request, lambda start, _: start.forget_dropped()),
    "begin": _at_start(requests.Begin, Start.begin),
    "encodings": _at_start(requests.Begin, Start.encodings),
    "properties": _at_start(Request, lambda _start, _: box_properties()),
    "icons": _at_desk(requests.Named, _icons),
    "game": _at_desk(Request, lambda desk, _: desk.outline()),
    "print": _at_desk(requests.Print, Desk.print),
    "table": _at_desk(requests.Named, lambda desk, asked: desk.ask("table", asked.name)),
    "hardest": _at_desk(requests.Hardest, Desk.hardest),
    "export": _at_desk(requests.Export, Desk.export),
    "pull": _at_desk(Request, lambda desk, _: desk.pull()),
    "source": _at_desk(requests.Named, file_edits.read_source),
    "write-source": _at_desk(requests.SourceWrite, file_edits.write_source),
    "write-tree": _at_desk(requests.TreeWrite, file_edits.write_tree),
    "write-cards": _at_desk(requests.CardWrite, card_edits.write_cards),
    "add-deck": _at_desk(requests.NewPart, file_edits.add_deck),
    "add-rules": _at_desk(requests.NewPart, file_edits.add_rules),
    "undo": _at_desk(Request, lambda desk, _: desk.travel(desk.store.undo)),
    "redo": _at_desk(Request, lambda desk, _: desk.travel(desk.store.redo)),
}

# Their body is a file, and their query its name.
UPLOADS: dict[str, Callable[[Start, str, bytes], object]] = {
    "drop": Start.drop,
    "add-picture": lambda start, name, data: file_edits.add_picture(start.opened, name, data),
}
