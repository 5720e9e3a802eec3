"""The Print page: making files, recording what is on paper, and testing a printer."""

from __future__ import annotations

import io
import tempfile
import zipfile
from dataclasses import replace
from typing import Literal, TypedDict

from pnp.diagnostics import Problem
from pnp.editor import making
from pnp.editor.api import Download, Index, Label, Request, Write, Written, route
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.face_worker import FaceWorker
from pnp.editor.jobs import Job, JobView
from pnp.editor.making import Changes, Order
from pnp.editor.open_game import OpenGame
from pnp.export.shops import SHOPS
from pnp.export.targets import TARGETS
from pnp.impose.arrangement import Setup
from pnp.impose.calibration import calibration_sheet
from pnp.pipeline.folders import editors_output
from pnp.pipeline.history import History
from pnp.pipeline.on_paper import differences, record_print, take_back
from pnp.pipeline.run import Run
from pnp.render.compose import compose
from pnp.storage.printers import Printer, load_printer, save_printer, saved_printers

_LISTED = 12  # of the latest builds and reprints


class Output(TypedDict):
    """A build or a reprint. One that is `unsettled` came after the last print."""

    number: int
    kind: Literal["build", "reprint", "printed"]
    time: str
    is_part: bool
    difference: str
    printed: bool
    unsettled: bool


class Paper(TypedDict):
    """`printed` is the time of the last print, if there has been one."""

    printed: str
    outputs: list[Output]
    languages: list[str]


class ExportTarget(TypedDict):
    summary: str
    shop: str


class InLanguage(Request):
    lang: Label = ""


class Settling(Write):
    """Says whether a build or a reprint was printed."""

    lang: Label = ""
    number: Index
    printed: bool


class JobFile(Request):
    """A job's file by its place in the list, or else all of them."""

    job: Label
    file: Index | None = None


class Calibration(Request):
    printer: Label = ""


class NewPrinter(Request):
    name: Label
    x: float
    y: float


@route
def start_job(game: OpenGame, asked: Order) -> str:
    """Gives its id. It takes the place of the last job of its kind."""
    with game.lock:
        if any(job.is_running for job in game.jobs.values()):
            raise Problem("cannot-edit", "other files are being made", "Wait for them, or stop it.")
        if last := game.jobs.pop(_kind(asked), None):
            last.close()
        job = game.jobs[_kind(asked)] = Job(asked, game.new_deck_worker())
    return job.id


@route
def export_targets(_game: OpenGame, _asked: Request) -> dict[str, ExportTarget]:
    return {
        key: ExportTarget(summary=one.summary, shop=SHOPS[key].name if key in SHOPS else "")
        for key, one in TARGETS.items()
    }


@route
def stop_job(game: OpenGame, _asked: Request) -> None:
    with game.lock:
        for kind in [kind for kind, job in game.jobs.items() if job.is_running]:
            game.jobs.pop(kind).close()


@route
def jobs(game: OpenGame, _asked: Request) -> dict[str, JobView]:
    """The last of each kind: "game", "changes" and "export"."""
    return {kind: job.view() for kind, job in [*game.jobs.items()]}


@route
def job_file(game: OpenGame, asked: JobFile) -> Download:
    found = (job.product for job in [*game.jobs.values()] if job.id == asked.job)
    gone = Problem("missing-file", "that file is no longer there", "Make it again.")
    if not (product := next(found, None)) or (asked.file or 0) >= len(product.paths):
        raise gone
    names = [one.name for one in product.made.files]
    try:
        if asked.file is not None:
            return Download(names[asked.file], product.paths[asked.file].open("rb"))
        whole = tempfile.TemporaryFile()  # noqa: SIM115 - whoever sends it closes it
        with zipfile.ZipFile(whole, "w") as archive:
            for path, name in zip(product.paths, names, strict=True):
                archive.write(path, name)
    except OSError:
        raise gone from None
    return Download(f"{product.stem}.zip", whole)


@route
def changes(game: OpenGame, asked: Order) -> Changes:
    return game.decks.call(making.changes, asked)


@route
def paper(game: OpenGame, asked: InLanguage) -> Paper:
    return game.faces.call(_paper, asked.lang)


@route
def settle(game: OpenGame, asked: Settling) -> Written:
    game.faces.call(_settle, asked)
    if last := game.jobs.get("changes"):
        last.is_settled = True
    return Written()


@route
def printers(_game: OpenGame, _asked: Request) -> dict[str, tuple[float, float]]:
    """Each one's offset."""
    return {name: one.offset for name, one in saved_printers().items()}


@route
def add_printer(_game: OpenGame, asked: NewPrinter) -> None:
    save_printer(Printer(asked.name.strip(), (asked.x, asked.y)))


@route
def calibration(game: OpenGame, asked: Calibration) -> Download:
    pdf = game.decks.call(_calibration, asked.printer)
    return Download("printer-test.pdf", io.BytesIO(pdf))


def _kind(order: Order) -> str:
    return order.what if order.what in ("game", "changes") else "export"


def _history(worker: FaceWorker, lang: str) -> History:
    run = worker.loaded().run
    run = Run(run.source, replace(run.options, lang=lang)) if lang else run
    return History(editors_output(run), run.game)


def _paper(worker: FaceWorker, lang: str) -> Paper:
    history = _history(worker, lang)
    prints = history.prints
    printed = {number for one in prints for number in one.of}
    later = history.events[history.events.index(prints[-1]) :] if prints else history.events
    outputs = [
        Output(
            number=one.number,
            kind=one.kind,
            time=one.time.isoformat(),
            is_part=bool(one.only),
            difference=difference,
            printed=one.number in printed,
            unsettled=one in later,
        )
        for one, difference in differences(history)[-_LISTED:]
    ]
    return Paper(
        printed=prints[-1].time.isoformat() if prints else "",
        outputs=outputs,
        languages=list(worker.loaded().game.translations),
    )


def _settle(worker: FaceWorker, asked: Settling) -> None:
    history = _history(worker, asked.lang)
    if asked.printed:
        record_print(history, [asked.number])
    else:
        take_back(history, asked.number)


def _calibration(worker: DeckWorker, printer: str) -> bytes:
    offset = load_printer(printer).offset if printer else (0, 0)
    setup = Setup(worker.run().game.printing, back_offset=offset)
    return compose(calibration_sheet(setup, in_editor=True), {}, title="Printer test")
