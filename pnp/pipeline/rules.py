"""The rulebook's stage."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pnp.model.printing import RulebookForm
from pnp.pipeline.run import Run

FILE_ENDINGS: dict[RulebookForm, str] = {
    "pages": "rulebook.pdf",
    "booklet": "booklet.pdf",
    "zine": "zine.pdf",
    "cards": "rule-cards.pdf",
    "html": "rulebook.html",
}


def rulebook_files(run: Run, forms: Iterable[RulebookForm] | None = None) -> dict[str, bytes]:
    """Each form that could be made, by the end of its file's name. Sets `run.rule_sheets`."""
    game, only = run.game, run.options.only
    rulebook = game.rulebook
    if rulebook is None or (only and "rulebook" not in only):
        return {}
    from pnp.rulebook.edition import Edition

    edition, files = Edition(run.renderer, rulebook, run.options.back_offset), {}
    for form in dict.fromkeys(rulebook.forms if forms is None else forms):
        with edition.report.catching(game.span("rulebook", "file")):
            if data := getattr(edition, form)():
                files[FILE_ENDINGS[form]] = data
    run.report.extend(replace(found, component="rulebook") for found in edition.report)
    run.report.extend(edition.face_report)
    run.rule_sheets = edition.sheets
    return files
