"""The rulebook's stage."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pnp.checks.silence import unsilenced
from pnp.diagnostics import Diagnostic, Hint, Report
from pnp.model.artwork import Artwork
from pnp.model.printing import RulebookForm
from pnp.pipeline.run import Run
from pnp.storage.files import digest

if TYPE_CHECKING:
    from pnp.rulebook.edition import Edition

FILE_ENDINGS: dict[RulebookForm, str] = {
    "pages": "rulebook.pdf",
    "booklet": "booklet.pdf",
    "zine": "zine.pdf",
    "cards": "rule-cards.pdf",
    "html": "rulebook.html",
}
# What an export writes unasked. Few rulebooks fit a zine, so that form must be asked for.
_USUAL_FORMS: tuple[RulebookForm, ...] = ("pages", "booklet", "cards", "html")


def rulebook_files(run: Run, forms: Iterable[RulebookForm] | None = None) -> dict[str, bytes]:
    """Each form that could be made, by the end of its file's name."""
    if not (edition := _wanted(run)):
        return {}
    files = {}
    for form in dict.fromkeys(edition.listed_forms if forms is None else forms):
        with run.setting_rules(edition):
            if data := getattr(edition, form)():
                files[FILE_ENDINGS[form]] = data
    return files


def rules_digest(run: Run, files: Mapping[str, bytes]) -> str:
    """Of how the pages in these `rulebook_files` look. Their bytes also tell how they were made."""
    if not files or not run.edition:
        return ""
    forms = {
        form: seen for form, seen in run.edition.appearances.items() if FILE_ENDINGS[form] in files
    }
    if "booklet" in forms:  # which has all of its pages
        forms.pop("pages", None)
    return digest(repr(sorted(forms.values()) or sorted(map(digest, files.values()))))[:16]


def press_pages(run: Run, bleed: float, size: tuple[float, float] | None = None) -> list[Artwork]:
    """The booklet's pages in reading order with `bleed` mm, in a multiple of four.

    `size` replaces the rulebook's own. There are none without a rulebook, or after a fault.
    """
    if edition := _wanted(run):
        with run.setting_rules(edition):
            return edition.bleeding_pages(bleed, size)
    return []


def unlisted_files(run: Run, forms: Iterable[RulebookForm] = _USUAL_FORMS) -> dict[str, bytes]:
    """Those forms that the game does not list. One that fails is left out, with a warning."""
    files = {}
    for form, data, found in _unlisted(run, forms, rehearsal=False):
        run.report.extend(found)
        if data:
            files[FILE_ENDINGS[form]] = data
    return files


def check_unlisted_forms(run: Run) -> None:
    """Warn of each form that `unlisted_files` would leave out."""
    for _, data, found in _unlisted(run, _USUAL_FORMS, rehearsal=True):
        run.report.extend(() if data else found)


def _unlisted(
    run: Run, forms: Iterable[RulebookForm], *, rehearsal: bool
) -> Iterator[tuple[RulebookForm, bytes | None, list[Diagnostic]]]:
    """Each form, with its file and its warnings, or with None and its errors as warnings."""
    if not (listed := _wanted(run)) or Report(run.diagnostics()).has_errors:
        return
    for form in forms:
        if form in listed.listed_forms:
            continue
        edition, data = listed.afresh(), None
        with edition.report.catching(run.game.span("rulebook", "file")):
            is_phone = form == "html"
            data = edition.html(figures=not rehearsal) if is_phone else getattr(edition, form)()
        own = (replace(one, component="rulebook") for one in edition.report)
        found = unsilenced(run.game, Report([*own, *edition.face_report]))
        outcome = f"Until then, `pnp export --to rulebook` leaves out the form `{form}`."
        failures = [
            replace(
                one,
                severity="warning",
                hint=Hint(f"{one.hint} {outcome}".strip(), getattr(one.hint, "editor", one.hint)),
            )
            for one in found
            if one.severity == "error"
        ]
        yield form, None if failures else data, failures or found


def _wanted(run: Run) -> Edition | None:
    only = run.options.only
    return None if only and "rulebook" not in only else run.edition
