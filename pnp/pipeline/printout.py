"""What one build or reprint puts on paper, and what to tell the user of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.assembly.jobs import print_jobs
from pnp.diagnostics import plural
from pnp.model.piece import Piece, Sheet
from pnp.model.printing import Printing
from pnp.pdf.links import streamed
from pnp.pipeline.changes import REDRAWN, as_drawn_before, pieces_to_reprint, redrawn, take_out
from pnp.pipeline.manifest import Manifest
from pnp.pipeline.result import Build
from pnp.pipeline.run import Run

_DOUBTED = "-redrawn"
_RULES = {"booklet.pdf": "The booklet", "zine.pdf": "The zine", "rule-cards.pdf": "The rule cards"}


@dataclass
class Printout:
    run: Run
    pieces: dict[str, list[Piece]]  # by what follows "cards" or "components" in the file's name
    sheets: dict[str, list[Sheet]]  # by the end of the file's name, less ".pdf"
    remarks: list[str] = field(default_factory=list)
    rules: Mapping[str, bytes] = field(default_factory=dict)  # by the end of the file's name

    def pdfs(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        for name, pages in self.sheets.items():
            pdf = self.run.sheets_pdf(pages, name)
            yield f"{self.run.game.origin.slug}-{name}.pdf", streamed(pdf)

    def summary(self) -> list[str]:
        lines = []
        for name, pages in self.sheets.items():
            kind = name.removesuffix(_DOUBTED)
            pieces = self.pieces[name.removeprefix(kind)]
            copies = sum(p.copies for p in pieces if (p.kind == "card") == (kind == "cards"))
            noun = "card" if kind == "cards" else "other piece"
            amount = plural(copies, noun if name == kind else f"redrawn {noun}")
            advice = _advice(self.run.game.printing, pages)
            lines.append(f"{amount} on {plural(_paper(pages), 'sheet')}: {advice}.")
        for job in print_jobs(self.run.game, {}, self.rules):
            if job.file in _RULES:
                how = job.sides + (f" (pages {job.pages})" if job.by_hand else "")
                sheets = plural(job.sheets, "sheet")
                lines.append(f"{_RULES[job.file]} on {sheets}: print at 100%, {how}.")
        return [*lines, *self.remarks]

    def result(self, files: Iterable[Path]) -> Build:
        cards = sum(p.copies for some in self.pieces.values() for p in some if p.kind == "card")
        paper = sum(map(_paper, self.sheets.values()))
        return Build(
            tuple(files), tuple(self.run.diagnostics()), cards, paper, tuple(self.summary())
        )


def what_the_box_lacks(run: Run, box: Manifest, game: Manifest) -> Printout:
    """Pieces that may differ only by pnp's own drawing get sheets of their own."""
    edited = as_drawn_before(box, game)
    lacking = pieces_to_reprint(box, edited, run.pieces)
    printout = Printout(run, {"": lacking}, run.sheets(lacking))
    printout.remarks += take_out(box, edited, partial=bool(run.options.only))
    if _mostly_restyled(box, edited):
        printout.remarks.append(
            "Most pieces look different, with the same data. If you changed no design or setting, "
            "give the flags that you printed with, such as --low-ink or --front."
        )
    keys, printed = redrawn(box, game), {(p.component, p.id): p.copies for p in lacking}
    doubted = [
        replace(piece, copies=copies)
        for piece in run.pieces
        if (key := (piece.component, piece.id)) in keys
        and (copies := piece.copies - printed.get(key, 0))
    ]
    if doubted:
        printout.pieces[_DOUBTED] = doubted
        printout.sheets |= {name + _DOUBTED: pages for name, pages in run.sheets(doubted).items()}
        message = f"the data are the same on {plural(len(doubted), 'piece')}, {REDRAWN}"
        hint = (
            f"They are in the files that end in {_DOUBTED}.pdf. Print those, and swap them in, "
            "only if you have changed a template, a picture or a setting."
        )
        run.report.warning("redrawn", message, hint=hint)
    elif not lacking:
        printout.remarks.append("Nothing is new or looks different.")
    return printout


def _mostly_restyled(box: Manifest, game: Manifest) -> bool:
    before = {entry.key: entry for entry in box.pieces}
    pairs = ((before[entry.key], entry) for entry in game.pieces if entry.key in before)
    restyled = sum(old.fields == new.fields and old.hash != new.hash for old, new in pairs)
    return restyled > max(len(game.pieces) / 2, 1)


def _paper(pages: list[Sheet]) -> int:
    return len({page.number for page in pages})


def _advice(printing: Printing, pages: list[Sheet]) -> str:
    fronts = sum(page.side == "front" for page in pages)
    if fronts == len(pages):
        return "print at 100%, one-sided"
    if printing.duplex == "auto":
        return f"print at 100%, two-sided, flipping on the {printing.flip} edge"
    turn = f"turn the stack on its {printing.flip} edge"
    return f"print pages 1 to {fronts} at 100%, {turn}, then print the rest"
