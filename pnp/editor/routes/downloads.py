"""Building and exporting, to a file that the browser saves."""

from __future__ import annotations

import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from pnp.editor.api import Download, Label, Request, route
from pnp.editor.deck_worker import DeckWorker, Exported
from pnp.editor.open_game import OpenGame

_REMARKS = 30  # of each kind that go with a download, in one header


class Sheets(Request):
    """For one download. What is left blank is as game.yaml says."""

    paper: Label = ""
    duplex: Label = ""
    grid: Label = ""
    low_ink: bool = False
    back_marks_only: bool = False
    only: Label = ""


class Export(Request):
    target: Label
    bleed: bool = False
    place: Label = ""  # for tts: the web address or the folder where its files will be
    sheets: Sheets | None = None  # for pieces


@route
def export(game: OpenGame, asked: Export) -> Download:
    """One file as it is, and several as a zip."""
    with (
        tempfile.TemporaryDirectory(prefix="pnp-export-") as scratch,
        closing(game.new_deck_worker(niceness=5)) as worker,
    ):
        folder = Path(scratch).resolve() / "out"
        if asked.target == "pieces":
            printing = (asked.sheets or Sheets()).model_dump(exclude_defaults=True)
            made = worker.call(DeckWorker.sheets, folder, printing.pop("only", ""), printing)
        else:
            made = worker.call(DeckWorker.export, asked.target, folder, asked.bleed, asked.place)
        whole = tempfile.TemporaryFile()  # noqa: SIM115 - whoever sends it closes it
        if len(made.files) == 1:
            whole.write(made.files[0].read_bytes())
            return Download(made.files[0].name, whole, _remarks(made))
        with zipfile.ZipFile(whole, "w") as archive:
            for path in made.files:
                archive.write(path, path.relative_to(folder))
        return Download(f"{made.name}.zip", whole, _remarks(made))


def _remarks(made: Exported) -> dict[str, object]:
    warnings = [one for one in made.diagnostics if one.severity == "warning"]
    return {
        "advice": [line[:400] for line in made.advice[:_REMARKS]],
        "warnings": [
            {"message": one.message[:200], "hint": one.hint[:200]} for one in warnings[:_REMARKS]
        ],
        "unlisted": len(made.advice[_REMARKS:]) + len(warnings[_REMARKS:]),
    }
