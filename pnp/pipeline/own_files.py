"""Knowing pnp's own results by their content, where no ledger lists them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from pnp.diagnostics import Problem
from pnp.pipeline.manifest import read_manifest
from pnp.storage.ledger import foreign_file
from pnp.storage.staging import staged

# From the head of the rulebook's phone page, as format 1 first had it.
_PHONE_PAGE = b"default-src 'none'; img-src data:; font-src data:; style-src data: 'unsafe-inline'"


def written_by_pnp(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    if path.suffix.casefold() == ".pdf":
        return _is_own_pdf(path)
    if path.suffix == ".html":
        with path.open("rb") as file:
            return _PHONE_PAGE in file.read(1024)
    try:
        read_manifest(path)
    except Problem:
        return False
    return True


def write_pdf(folder: Path, name: str, data: bytes | Iterable[bytes]) -> Path:
    """One PDF on its own, which may replace only another of pnp's.

    A `folder` that ends in .pdf, and is not one already, is taken for the file's own path.
    """
    if folder.suffix.casefold() == ".pdf" and not folder.is_dir():
        folder, name = folder.parent, folder.name
    if os.path.lexists(folder / name) and not written_by_pnp(folder / name):
        raise foreign_file(folder / name)
    with staged(folder) as staging:
        return staging.write(name, data)


def _is_own_pdf(path: Path) -> bool:
    """A program that saves notes in a PDF dates it, and pnp dates none."""
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            info = pdf.docinfo
            return str(info.get("/Creator", "")).startswith("pnp ") and "/ModDate" not in info
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError):
        return False
