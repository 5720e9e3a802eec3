"""What is in the box, going by the history: known, presumed, or to be asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from pnp.diagnostics import Hint, Problem, plural
from pnp.pipeline.changes import changes
from pnp.pipeline.folders import history_folder
from pnp.pipeline.history import INDEX, Event, Flags, History, read_events
from pnp.pipeline.manifest import FORMAT, Manifest, manifest_of
from pnp.pipeline.run import Run
from pnp.storage.ledger import delivering
from pnp.storage.staging import below

_EMPTY = Manifest(format=FORMAT, pieces=[])
_LISTED = 8  # builds in a question, and pieces in a line of it


class WhichPrint(Problem):
    def __init__(self, message: str, hint: str, choices: Sequence[str]) -> None:
        super().__init__("which-print", message, hint)
        self.choices = choices


@dataclass(frozen=True)
class OnPaper:
    box: Manifest
    event: Event | None = None  # the print; failing that, what is presumed to have been printed
    # The box as it is if the user printed otherwise, and did not say so.
    others: Sequence[Manifest] = field(default_factory=list)

    @property
    def is_recorded(self) -> bool:
        return bool(self.event and self.event.kind == "printed")


def on_paper(history: History, answer: str) -> OnPaper:
    """Raises WhichPrint. `answer` is the command that takes the numbers."""
    outputs = history.outputs
    if history.prints:
        last = history.prints[-1]
        if not last.follows:
            asked = [one for one in outputs if one.number <= max(last.of, default=0)]
            raise _which(history, asked, answer, last.of)
        box = history.manifest(last)
        return OnPaper(box, last, [_after(history, box, one) for one in _unconfirmed(history)])
    if not outputs:
        return OnPaper(_EMPTY)
    settled = max((at for at, one in enumerate(outputs) if one.follows), default=0)
    presumed, box = outputs[settled], history.manifest(outputs[settled])
    for later_one in outputs[settled + 1 :]:
        if _contents(_after(history, box, later_one)) != _contents(box):
            raise _which(history, outputs, answer)
        presumed = presumed if later_one.only else later_one
    return OnPaper(box, presumed, [_after(history, box, one) for one in outputs[:settled]])


def _unconfirmed(history: History) -> list[Event]:
    """The reprints since the whole box was last recorded. Until it is, the builds count too."""
    wholes = [at for at, one in enumerate(history.events) if one.kind == "printed" and not one.only]
    printed = {number for one in history.prints for number in one.of}
    later = history.events[max(wholes, default=0) :]
    made = (one for one in history.outputs if one in later and one.number not in printed)
    doubted = [one for one in history.outputs if later and one.number in later[0].doubted]
    return doubted + [one for one in made if one.kind == "reprint" or not wholes]


def record_print(history: History, numbers: Sequence[int] = ()) -> str:
    """That these are on paper; by default, the last. Says what it recorded. Raises Problem."""
    chosen = _numbered(history, numbers)
    last = history.prints[-1] if history.prints else None
    box, flags = (history.manifest(last), last.flags) if last else (_EMPTY, None)
    for one in chosen:
        box, flags = _after(history, box, one), (flags if one.only else None) or one.flags
    # A part is swapped into a box, and nobody may yet have said what else that holds.
    only = chosen[-1].only if all(one.only for one in chosen) else []
    had_box = last.follows if last else len(history.outputs) == 1
    known = bool(numbers or not only or chosen[0].follows or had_box)
    earlier = last.of if last and not known else []
    of = sorted({*earlier, *(one.number for one in chosen)})
    event = Event(kind="printed", flags=flags, only=only, of=of, follows=known)
    if not numbers and chosen[0].kind == "build":
        _refuse_if_a_translation_is_newer(history, chosen[0])
        event.doubted = [one.number for one in _unconfirmed(history) if one.kind == "reprint"]
    history.record(event, box)
    what = "; ".join(describe(history, one) for one in chosen)
    return f"Recorded as on paper, from {history.folder}: {what}."


def _numbered(history: History, numbers: Sequence[int]) -> list[Event]:
    """Oldest first; with no numbers, the last. Raises Problem."""
    outputs = {one.number: one for one in history.outputs}
    if not outputs:
        hint = "Run `pnp build` first. If you built with -o or --lang, give that here too."
        raise Problem("nothing-to-print", f"nothing has been built in {history.folder}", hint)
    if unknown := set(numbers) - outputs.keys():
        hint = f"The latest are {', '.join(map(str, list(outputs)[-_LISTED:]))}."
        raise Problem("unknown-name", f"there is no build or reprint number {min(unknown)}", hint)
    return [outputs[number] for number in sorted({*numbers} or {max(outputs)})]


def _refuse_if_a_translation_is_newer(history: History, build: Event) -> None:
    for index in sorted(history.folder.glob(f"*/{INDEX}")):
        lang = index.parents[1].name
        if any(one.kind == "reprint" and one.time > build.time for one in read_events(index)[-1:]):
            message = f'a reprint in "{lang}" is newer than the last build. Which did you print?'
            hint = (
                f"Add `--lang {lang}` for the reprint, or the number {build.number} for the build."
            )
            raise WhichPrint(message, hint, ())


def record_download(run: Run) -> None:
    """Sheets that a page handed out may be printed, as a build's may. Raises Problem."""
    origin, history = run.game.origin, History(history_folder(run), run.game)
    event = Event(kind="build", flags=Flags.of(run.options), only=list(run.options.only))
    history.add(event, manifest_of(run.game, run.pieces, run.artworks))
    with delivering(history.folder, "download", origin.slug, origin.source, run.report) as out:
        history.save(out.staging)


def take_back(history: History, number: int) -> None:
    """That a reprint was not printed, and will not be. Its files stay, under another name."""
    (event,) = _numbered(history, [number])
    if event.place and not any(number in one.of for one in history.prints):
        place = below(history.folder, *event.place.split("/"))
        try:
            place.rename(place.with_name(f"{place.name}-not-printed"))
        except OSError as error:
            hint = "If a program has one of its files open, close it there."
            raise Problem(
                "cannot-write", f"cannot rename {place}: {error.strerror}", hint
            ) from error


def differences(history: History) -> list[tuple[Event, str]]:
    """Each build and reprint, with how it differs from the one before."""
    found, box = [], _EMPTY
    for one in history.outputs:
        before, box = box, _after(history, box, one)
        found.append((one, _difference(before, box)))
    return found


def listed(history: History) -> list[str]:
    """A line for each build and reprint, with its number."""
    printed = {number for one in history.prints for number in one.of}
    return [
        f"Number {one.number} is {describe(history, one)}"
        f"{', printed' * (one.number in printed)}: {difference}."
        for one, difference in differences(history)
    ]


def describe(history: History, event: Event) -> str:
    """Such as "the build of 3 May at 18:20, only Orc"."""
    what = event.place or ("the print" if event.kind == "printed" else "the build")
    version = history.manifest(event).version
    notes = [f"{what} of {event.time.day} {event.time:%B at %H:%M}"]
    notes += [f"version {version}"] * bool(version)
    notes += [f"only {', '.join(event.only)}"] * bool(event.only and event.number)
    return ", ".join(notes)


def _after(history: History, box: Manifest, event: Event) -> Manifest:
    made = history.manifest(event)
    return box.with_part(made) if event.only else made


def _contents(box: Manifest) -> list[tuple[str, str, int]]:
    return sorted((one.component, one.hash, one.copies) for one in box.pieces)


def _which(
    history: History, outputs: Sequence[Event], answer: str, printed: Sequence[int] = ()
) -> WhichPrint:
    lines = listed(history)[: len(outputs)]
    example = " ".join(map(str, dict.fromkeys([outputs[0].number, *printed])))
    hint = Hint(
        f"Name each one that you printed, as in `{answer} {example}`, and reprint again.",
        "Under Earlier PDFs, say which you printed.",
    )
    question = "there are several different builds here. Which of them is on paper?"
    if len(lines) > 2 * _LISTED:
        lines[_LISTED:-_LISTED] = [f"`{answer} --list` shows the ones between."]
    return WhichPrint(question, hint, lines)


def _difference(old: Manifest, new: Manifest) -> str:
    if not old.pieces:
        return plural(sum(one.copies for one in new.pieces), "piece")
    said = []
    for change in changes(old, new):
        fields = [
            f"{name} {before} to {after}"
            for name, before, after in change.fields()
            if before and len(before + after) < 30
        ]
        if change.kind != "changed" or change.looks_different or fields:
            how = f" ({', '.join(fields)})" if fields else ""
            said.append(f"{change.entry.name} {change.kind}{how}")
    more = [f"and {len(said) - _LISTED} more"] * (len(said) > _LISTED)
    return ", ".join([*said[:_LISTED], *more]) or "the same pieces"
