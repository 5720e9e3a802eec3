"""Making the files of the Print page, in a worker's process, and saying what each one is."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Annotated

from pydantic import Field

from pnp import limits
from pnp.assembly.document import STOCKS
from pnp.assembly.jobs import PrintJob, print_jobs, ranges
from pnp.diagnostics import Diagnostic, Problem, plural
from pnp.editor.api import Label, Request
from pnp.editor.deck_worker import DeckWorker
from pnp.export.targets import TARGETS, Choices
from pnp.pdf.raster import rasterize
from pnp.pipeline.exporting import export_game
from pnp.pipeline.folders import editors_output
from pnp.pipeline.printout import Printout, Swap
from pnp.pipeline.proofing import prove, write_proof
from pnp.pipeline.reprinting import plan_reprint, write_reprint
from pnp.pipeline.rulebook import FILE_ENDINGS
from pnp.pipeline.run import Run
from pnp.pipeline.writing import write_game
from pnp.preview.handouts import file_stem
from pnp.preview.replies import Located, located
from pnp.storage.download import is_link
from pnp.storage.files import fingerprint
from pnp.storage.printers import load_printer
from pnp.storage.workers import Runner

PROGRESS = "progress"  # the file in a job's folder that says how far it is

_THUMBNAIL_DPI = 24
_MOST_WARNINGS = 30
# A build's files, by the ends of their names: what each is called, and what is done with it.
_FILES = {
    "assembly.pdf": ("How to make the game", "Read it first: it shows each cut and fold."),
    "changes.txt": ("What to take out", "The list below, to take to the table."),
    "cards.pdf": ("Cards", ""),
    "components.pdf": ("Other pieces", ""),
    "booklet.pdf": ("Rules, as a booklet", "Fold the stack in half."),
    "zine.pdf": ("Rules, as a zine", "Fold it in eight, and slit the middle."),
    "rule-cards.pdf": ("Rules, on cards", ""),
    "rulebook.pdf": ("Rules, page by page", "It also suits a screen."),
    "rulebook.html": ("Rules, for phones", "Send it to the players. It needs no network."),
}
_APART = {
    "new-total": "Only the deck's total differs. Print it if you want the new total on every card.",
    "redrawn": "A newer pnp draws these differently. Print it if you also changed their design.",
    "same-box": "Your box still fits. Print it only if you changed its design, or want its counts "
    "and pictures up to date.",
    "unconfirmed": "Print it if you printed earlier PDFs, and did not say so here.",
}


class Order(Request):
    """`what` is "game", "changes", "proof", "phone" or an export's target."""

    what: Label
    only: Annotated[list[Label], Field(max_length=limits.TOTAL_COPIES)] = Field(
        default_factory=list
    )
    lang: Label = ""
    printer: Label = ""
    bleed: bool = False  # for png
    place: Label = ""  # for tts: the web address or the folder where its files will be


@dataclass(frozen=True)
class MadeFile:
    """One that is `spare` need not be printed."""

    name: str
    title: str = ""
    steps: Sequence[str] = ()
    spare: bool = False


@dataclass(frozen=True)
class Changes:
    """What turns the printed game into this one. `flags` are those of a print from a terminal."""

    take_out: list[Swap]
    put_in: list[Swap]
    sheets: int
    sheets_apart: int  # which may not be needed
    rules: bool
    remarks: list[str]
    flags: list[str]


@dataclass(frozen=True)
class Made:
    """`folder` is where the files stay, if they do."""

    files: list[MadeFile]
    folder: str = ""
    advice: Sequence[str] = ()
    warnings: Sequence[Located] = ()
    changes: Changes | None = None


@dataclass(frozen=True)
class Product:
    made: Made
    paths: list[Path]
    reads: dict[str, str]
    thumbnails: list[bytes] = field(default_factory=list)
    stem: str = "files"  # of the names under which they are downloaded


def make(worker: DeckWorker, order: Order, scratch: Path) -> Product:
    """Raises GameError and Problem."""

    def progress(doing: str, done: int, total: int) -> None:
        (scratch / PROGRESS).write_text(f"{done} {total} {doing}", "utf-8")

    run = _run(worker, order, Runner(progress=progress))
    if order.what == "game":
        built = write_game(run, folder := editors_output(run), folder)
        made = {_ending(run, path): path for path in built.files}
        rules = {
            name: path.read_bytes() for name, path in made.items() if name in FILE_ENDINGS.values()
        }
        return _to_print(Printout(run, {"": run.pieces}, run.sheets(), rules=rules), built.files)
    if order.what == "changes":
        reprint = plan_reprint(run, editors_output(run))
        changes = _changes(reprint.printout)
        return _to_print(reprint.printout, write_reprint(reprint).files, changes)
    if order.what == "proof":
        path = write_proof(prove(run), scratch)
        return Product(Made([MadeFile(path.name)]), [path], run.files.reads)
    return _exported(run, order, scratch)


def changes(worker: DeckWorker, order: Order) -> Changes:
    """It writes nothing. Raises GameError and Problem."""
    run = _run(worker, order, Runner())
    return _changes(plan_reprint(run, editors_output(run)).printout)


def _run(worker: DeckWorker, order: Order, runner: Runner) -> Run:
    run = worker.run()
    offset = load_printer(order.printer).offset if order.printer else (0, 0)
    only = () if order.what == "changes" else tuple(order.only)
    options = replace(
        run.options, lang=order.lang or None, only=only, back_offset=offset, runner=runner
    )
    return Run(run.source, options)


def _changes(printout: Printout) -> Changes:
    options = replace(printout.run.options, lang=None)
    sheets = {name: len({page.number for page in own}) for name, own in printout.sheets.items()}
    return Changes(
        take_out=printout.take_out,
        put_in=printout.put_in,
        sheets=sum(count for name, count in sheets.items() if "-" not in name),
        sheets_apart=sum(count for name, count in sheets.items() if "-" in name),
        rules=bool(printout.rules),
        remarks=printout.cautions,
        flags=list(options.as_flags()),
    )


def _ending(run: Run, path: Path) -> str:
    return path.name.removeprefix(f"{run.game.origin.slug}-")


def _to_print(printout: Printout, files: Sequence[Path], changes: Changes | None = None) -> Product:
    run = printout.run
    jobs = print_jobs(run.game, printout.sheets, printout.rules)
    paths = [path for path in files if path.suffix != ".json"]
    stem = _stem(run, paths[0].parent, is_reprint=bool(changes)) if paths else ""
    described = {path: _described(stem, _ending(run, path), jobs) for path in paths}
    paths.sort(key=lambda path: described[path].spare)
    made = Made(
        [described[path] for path in paths],
        str(paths[0].parent.resolve()) if paths else "",
        warnings=_warnings(run.diagnostics(), ("cannot-write", "bad-manifest")),
        changes=changes,
    )
    reads, root = run.files.reads, str(run.files.root)
    if root in reads:  # it may only now have gained its output folder
        reads = reads | {root: fingerprint(root)}
    return Product(made, paths, reads, list(map(_thumbnail, paths)), stem)


def _stem(run: Run, folder: Path, *, is_reprint: bool) -> str:
    """Downloads share a folder, so a reprint's or a part's must not pass for the whole game's."""
    kind = f"reprint-{folder.name}" if is_reprint else "part" if run.options.only else ""
    return "-".join(filter(None, (file_stem(run.game), kind)))


def _described(stem: str, ending: str, jobs: Sequence[PrintJob]) -> MadeFile:
    kind, _, apart = ending.removesuffix(".pdf").partition("-")
    title, more = _FILES.get(ending) or (f"{_FILES[f'{kind}.pdf'][0]}, set apart", _APART[apart])
    title = "The box, if you want a new one" if apart == "same-box" else title
    own = [job for job in jobs if job.file == ending]
    steps = [step for job in own for step in _steps(job, is_whole=len(own) == 1)]
    is_spare = not own or own[0].spare or apart in _APART
    if own and own[0].spare:
        more += " You need only one form of the rules."
    return MadeFile(f"{stem}-{ending}", title, [*steps, *filter(None, [more.strip()])], is_spare)


def _steps(job: PrintJob, *, is_whole: bool) -> Iterator[str]:
    stock = f"{plural(job.sheets, 'sheet')} of {STOCKS[job.stock].lower()}"
    if job.by_hand and job.backs:
        yield f"{stock}: print {_pages(job.fronts)}."
        yield f"Turn the stack on its {job.flip} edge, and print {_pages(job.backs)}."
    else:
        yield f"{stock}: print {'' if is_whole else f'pages {job.pages} '}{job.sides}."
    if job.stock == "folded":
        yield "Fold each sheet on its line, glue it shut, and then cut."


def _pages(numbers: Sequence[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {ranges(numbers)}"


def _thumbnail(path: Path) -> bytes:
    if path.suffix != ".pdf":
        return b""
    (page,) = rasterize(path.read_bytes(), [0], dpi=_THUMBNAIL_DPI)
    page.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _exported(run: Run, order: Order, scratch: Path) -> Product:
    """One file as it is, and several as a zip."""
    target = "rulebook" if order.what == "phone" else order.what
    if target not in TARGETS:
        raise Problem("unknown-name", f'there is no export "{target}"')
    choices = Choices(
        bleed=order.bleed,
        base_url=_address(order.place) if "base_url" in TARGETS[target].flags else None,
        form=("html",) if order.what == "phone" else (),
    )
    done = export_game(run, target, choices, folder := scratch.resolve() / "out")
    paths = [one for one in done.files if order.what != "phone" or one.suffix == ".html"]
    if len(paths) > 1:
        with zipfile.ZipFile(whole := scratch / f"{run.game.origin.slug}-{target}.zip", "w") as out:
            for path in paths:
                out.write(path, path.relative_to(folder))
        paths = [whole]
    made = Made([MadeFile(paths[0].name)], "", done.summary, _warnings(done.diagnostics))
    return Product(made, paths, run.files.reads)


def _warnings(found: Sequence[Diagnostic], codes: Sequence[str] = ()) -> list[Located]:
    warnings = (one for one in found if one.severity == "warning")
    return [located(one) for one in warnings if not codes or one.code in codes][:_MOST_WARNINGS]


def _address(place: str) -> str:
    """Of the folder where a download will be, as its files name one another."""
    if is_link(place):
        return place
    for path in (PurePosixPath(place), PureWindowsPath(place)):
        if path.is_absolute():
            return f"file:///{path.as_posix().removeprefix('/')}"
    hint = "Give a web address, or a folder's whole path."
    raise Problem("invalid-value", f'"{place}" does not say where the files will be', hint)
