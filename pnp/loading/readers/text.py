"""A card file as text, and a YAML or JSON one as a tree."""

from __future__ import annotations

from pathlib import Path

from pnp.diagnostics import Problem, Report, Span
from pnp.parsing.jsontree import read_json
from pnp.parsing.yamltree import Tree, read_yaml
from pnp.storage.decoding import CODE_PAGES
from pnp.storage.files import Files

_HINT = (
    'Save it as UTF-8 (Excel calls that "CSV UTF-8"). Or name its encoding, as in --encoding '
    "windows-1252, or `encoding:` on the deck: "
    + ", ".join(f"{name} ({region})" for name, region in CODE_PAGES.items())
    + "."
)


def read_text(path: Path, files: Files, encoding: str | None = None) -> str:
    """Raises Problem."""
    try:
        text = files.text(path, encoding).removeprefix("\ufeff")
    except Problem as problem:
        if problem.code == "encoding":
            problem.hint = _HINT
        raise
    if "\0" in text:
        span = Span(files.label(path), text.count("\n", 0, text.find("\0")) + 1)
        message = "this file holds zero bytes: it is UTF-16 with no mark, or not text at all"
        hint = "Save it as UTF-8, or name its encoding: --encoding utf-16-le, or utf-16-be."
        raise Problem("encoding", message, hint, span)
    return text


def read_tree(text: str, label: str, report: Report) -> Tree | None:
    """None when it cannot be read and that has been reported."""
    return (read_json if label.lower().endswith(".json") else read_yaml)(text, label, report)
