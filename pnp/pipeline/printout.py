"""What one build or reprint puts on paper, and what to tell the user of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.assembly.document import assembly_sheets
from pnp.assembly.jobs import print_jobs
from pnp.diagnostics import plural
from pnp.model.piece import Piece, Sheet
from pnp.model.printing import Printing
from pnp.pdf.links import streamed
from pnp.pipeline.changes import EXCUSES, Difference, Excuse
from pnp.pipeline.manifest import Key, Manifest
from pnp.pipeline.result import Build
from pnp.pipeline.run import Run
from pnp.render.compose import compose

ASSEMBLY = "assembly.pdf"  # the end of its file's name
_UNCONFIRMED = "unconfirmed"
_APART = {"redrawn": "redrawn {}", "new-total": "renumbered {}", _UNCONFIRMED: "unconfirmed {}"}
_APART |= {"same-box": "optional {}"}
_ADVICE: Mapping[Excuse, str] = {
    "redrawn": "only if you have changed a template, a picture or a setting",
    "new-total": "only if you want the new total on every card",
    "same-box": "only if you have changed its design, or want its counts and pictures up to date",
}
_RULES = {"booklet.pdf": "The booklet", "zine.pdf": "The zine", "rule-cards.pdf": "The rule cards"}


@dataclass(frozen=True)
class Swap:
    """Copies of a piece that leave the box, or join it."""

    name: str
    component: str
    copies: int
    why: str

    def __str__(self) -> str:
        return f'{self.copies} x "{self.name}" ({self.component}): {self.why}.'


@dataclass
class Printout:
    run: Run
    pieces: dict[str, list[Piece]]  # those to print, under "", and those set apart, by the reason
    sheets: dict[str, list[Sheet]]  # by the end of the file's name, less ".pdf"
    remarks: list[str] = field(default_factory=list)
    rules: Mapping[str, bytes] = field(default_factory=dict)  # by the end of the file's name
    take_out: list[Swap] = field(default_factory=list)
    put_in: list[Swap] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)  # the remarks on a box that is in doubt

    def pdfs(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        for name, pages in self.sheets.items():
            pdf = self.run.sheets_pdf(pages, name)
            yield f"{self.run.game.origin.slug}-{name}.pdf", streamed(pdf)

    def summary(self) -> list[str]:
        lines = []
        for name, pages in self.sheets.items():
            kind, _, apart = name.partition("-")
            pieces = self.pieces[apart]
            copies = sum(p.copies for p in pieces if (p.kind == "card") == (kind == "cards"))
            noun = "card" if kind == "cards" else "other piece"
            amount = plural(copies, _APART.get(apart, "{}").format(noun))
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

    def add(self, apart: str, copies: Mapping[Key, int]) -> None:
        """Pieces that are set `apart` get files of their own, whose names end in that word."""
        pieces = self.pieces[apart] = [
            replace(piece, copies=count)
            for piece in self.run.pieces
            if (count := copies.get((piece.component, piece.id), 0))
        ]
        for name, pages in self.run.sheets(pieces).items() if pieces else ():
            self.sheets[f"{name}-{apart}" if apart else name] = pages

    def allow_for(
        self, others: Sequence[Manifest], box: Manifest, game: Manifest, case: str
    ) -> None:
        """Add what is needed if the box is one of the `others`, so that no stale piece stays."""
        if not others:
            return
        base, rules = Difference.between(box, game, self.run), False
        names: dict[Key, str] = {}
        for other in others:
            known = box.by_key | other.by_key | game.by_key
            wrong = Difference.between(other, game, self.run).disagreements(base)
            names |= {key: known[key].name for key in wrong}
            rules |= other.rules != game.rules == box.rules
        doubtful = (one for one in game.pieces if one.key in names)
        copies = {one.key: one.copies - base.lacking.get(one.key, 0) for one in doubtful}
        self.add(_UNCONFIRMED, copies)
        if names:
            listed = ", ".join(f'"{names[key]}"' for key in sorted(names))
            also = f", and print the -{_UNCONFIRMED}.pdf too" * any(copies.values())
            self.cautions.append(f"{case}: take out every {listed} that the box holds{also}.")
        if rules:
            self.cautions.append(f"{case}: check the rulebook, which a whole build writes afresh.")
        self.remarks += self.cautions


def what_the_box_lacks(
    run: Run, box: Manifest, game: Manifest, *, knows_flags: bool = False
) -> Printout:
    """Pieces that would play the same, though they look different, are set apart."""
    difference, printout = Difference.between(box, game, run), Printout(run, {}, {})
    printout.add("", difference.lacking)
    before, now = box.by_key, game.by_key
    for key, copies in difference.spare.items():
        was, why = before[key], "removed"
        if key in now:
            is_alike = now[key].hash == was.hash or key in difference.excused
            why = "fewer copies" if is_alike else "replaced"
        printout.take_out.append(Swap(was.name, was.component, copies, why))
    for key, copies in difference.lacking.items():
        why = "replaced" if key in difference.spare else "more copies" if key in before else "new"
        printout.put_in.append(Swap(now[key].name, key[0], copies, why))
    printout.remarks += (f"Take out {one}" for one in printout.take_out)
    printout.remarks += (
        f"Add {one}" for one in printout.put_in if before and one.why != "replaced"
    )
    restyled = [key for key in difference.spare if key in now and now[key].data == before[key].data]
    if not knows_flags and len(restyled) > max(len(now) / 2, 1):
        printout.remarks.append(
            "Most pieces look different, with the same data. If you changed no design or setting, "
            "give the flags that you printed with, such as --low-ink or --front."
        )
    for excuse, why in EXCUSES.items():
        keys = (key for key, own in difference.excused.items() if own == excuse)
        rest = {key: now[key].copies - difference.lacking.get(key, 0) for key in keys}
        printout.add(excuse, rest)
        if pieces := printout.pieces[excuse]:
            message = f"the data are the same on {plural(len(pieces), 'piece')}, {why}"
            hint = f"They are in the -{excuse}.pdf files. Swap them in {_ADVICE[excuse]}."
            report = run.report.warning if excuse == "redrawn" else run.report.note
            report("new-total" if excuse == "same-box" else excuse, message, hint=hint)
    return printout


def assembly_pdf(
    run: Run, sheets: Mapping[str, Sequence[Sheet]], rulebook: Mapping[str, bytes]
) -> bytes:
    """For a whole game's sheets and forms of the rules, each by the end of its file's name."""
    fonts = run.renderer.fonts
    pages = assembly_sheets(run.game, sheets, rulebook, fonts)
    return compose(pages, {}, f"{run.game.title}: assembly", fonts=fonts)


def _paper(pages: list[Sheet]) -> int:
    return len({page.number for page in pages})


def _advice(printing: Printing, pages: list[Sheet]) -> str:
    fronts = sum(page.side == "front" for page in pages)
    if fronts == len(pages):
        is_folded = printing.duplex == "fold" and any(
            one.piece and one.piece.back for page in pages for one in page.placements
        )
        return "print at 100%, one-sided" + ", then fold, glue and cut" * is_folded
    if printing.duplex == "auto":
        return f"print at 100%, two-sided, flipping on the {printing.flip} edge"
    turn = f"turn the stack on its {printing.flip} edge"
    return f"print pages 1 to {fronts} at 100%, {turn}, then print the rest"
