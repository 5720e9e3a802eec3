"""The typeset text, still without its figures."""

from typing import NamedTuple

from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import Rect
from pnp.storage.files import Reads


class GalleyPage(NamedTuple):
    width: float
    height: float
    marks: tuple[tuple[int, Rect], ...]  # each plate's number and room
    filled: float  # the share of its depth that the text takes


class Galley(NamedTuple):
    pdf: bytes
    pages: tuple[GalleyPage, ...]
    findings: tuple[Diagnostic, ...]
    reads: Reads
