"""The rulebook's stage."""

from __future__ import annotations

from collections.abc import Iterable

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
    """Each form that could be made, by the end of its file's name."""
    rulebook, only = run.game.rulebook, run.options.only
    if rulebook is None or (only and "rulebook" not in only) or run.edition is None:
        return {}
    files = {}
    for form in dict.fromkeys(rulebook.forms if forms is None else forms):
        with run.setting_rules(run.edition):
            if data := getattr(run.edition, form)():
                files[FILE_ENDINGS[form]] = data
    return files
