"""Undo, redo, and looking back at every change."""

from __future__ import annotations

import difflib
from itertools import islice
from typing import Literal, TypedDict

from pnp import limits
from pnp.editing.history import State
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.open_game import OpenGame

_STEPS_A_PAGE = 100
_LINES_SHOWN = 400


class InView(Request):
    view: Label


class NextSteps(TypedDict):
    """Their labels; "" where there is none."""

    undo: str
    redo: str


class Travel(Write):
    way: Literal["undo", "redo"]


class PastRequest(Request):
    before: int | None = None  # a step's id


class PastStep(TypedDict):
    """`time` is in seconds since 1970."""

    id: int
    label: str
    view: str
    time: float
    state: State
    files: list[str]


class Past(TypedDict):
    """`kept` is where, or "" if the history could not be stored and ends with this run."""

    steps: list[PastStep]
    has_more: bool
    kept: str
    megabytes: int


class StepRequest(Request):
    id: int
    restoring: Literal["before", "after"] | None = None  # what that would change now, instead


class FileChange(TypedDict):
    """Each of the `lines` starts with +, -, a space, or @ where others are left out."""

    file: str
    kind: Literal["added", "removed", "changed"]
    lines: list[str]


class Restore(Write):
    step_id: int
    to: Literal["before", "after", "without"]  # "without" leaves the changes that came later


@route
def next_steps(game: OpenGame, asked: InView) -> NextSteps:
    with game.lock:
        undo, redo = game.history.next(asked.view, "done"), game.history.next(asked.view, "undone")
    return NextSteps(undo=undo.label if undo else "", redo=redo.label if redo else "")


@route
def travel(game: OpenGame, asked: Travel) -> Written:
    """The answer's `name` is the deck that the step was made in."""
    step = (game.store.undo if asked.way == "undo" else game.store.redo)(asked.view)
    if not step:
        return Written(said=f"There is nothing to {asked.way} here. History has every change.")
    game.notice_change()
    verb = "Undone" if asked.way == "undo" else "Redone"
    return Written(said=f"{verb}: {step.label}", name=step.deck)


@route
def past(game: OpenGame, asked: PastRequest) -> Past:
    with game.lock:
        steps = game.history.newest(_STEPS_A_PAGE + 1, asked.before)
    return Past(
        steps=[
            PastStep(
                id=step.id or 0,
                label=step.label,
                view=step.view,
                time=step.time,
                state=step.state,
                files=list(step.files),
            )
            for step in steps[:_STEPS_A_PAGE]
        ],
        has_more=len(steps) > _STEPS_A_PAGE,
        kept=str(game.history.file or ""),
        megabytes=limits.HISTORY_BYTES // limits.MB,
    )


@route
def step_changes(game: OpenGame, asked: StepRequest) -> list[FileChange]:
    with game.lock:
        files = game.history.step(asked.id).files.items()
        versions = {name: list(map(game.history.version, pair)) for name, pair in files}
        if asked.restoring:
            now = {name: game.store.folder.read(game.store.folder.path(name)) for name in versions}
            side = asked.restoring == "after"
            versions = {name: [now[name], pair[side]] for name, pair in versions.items()}
    return [
        FileChange(
            file=name,
            kind="added" if old is None else "removed" if new is None else "changed",
            lines=_differences(old or b"", new or b""),
        )
        for name, (old, new) in versions.items()
        if old != new
    ]


@route
def restore(game: OpenGame, asked: Restore) -> Written:
    """It is a step like any other, so what it replaces is kept too."""
    store, step = game.store, game.history.step(asked.step_id)
    if asked.to == "without":
        game.write(asked, store.reversal(step))
    else:
        game.write(asked, store.restoration(step, after=asked.to == "after"))
    return Written(said=f"Done. Undo takes it back: {asked.label}")


def _differences(old: bytes, new: bytes) -> list[str]:
    if b"\0" in old or b"\0" in new:  # a picture, or a workbook
        return []
    before, after = (data.decode("utf-8-sig", "replace").splitlines() for data in (old, new))
    lines = islice(difflib.unified_diff(before, after, n=2, lineterm=""), 3, 3 + _LINES_SHOWN + 1)
    return [
        "@" if n == _LINES_SHOWN or line.startswith("@") else line for n, line in enumerate(lines)
    ]
