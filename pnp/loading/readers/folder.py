"""A folder of finished pictures: its fronts, their backs and its tables."""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass, field

from pnp import limits
from pnp.diagnostics import Diagnostic, Problem, Report, Severity, Span, plural
from pnp.model.picture_face import is_picture
from pnp.model.values import natural_order
from pnp.storage.endings import CARD_FILES, PRINTABLE, UNPRINTABLE
from pnp.storage.files import Files, normal_path
from pnp.storage.subfolders import folded

_SIDE = re.compile(r"(?i)(.+?)[ _.-]*[ _.(\[-](front|face|back)[)\]]?")
_NO_TABLES = (".txt", "game.yaml", "manifest.json")
_WORDS = (" front", " face", " back")
_COMMON_BACK = re.compile(r"(?i)_?(?:card[ _-]?)?back")


@dataclass
class Folder:
    """Pictures by their paths from the game's folder."""

    name: str
    fronts: list[str] = field(default_factory=list)
    backs: dict[str, str] = field(default_factory=dict)  # by the front's path
    common_back: str | None = None
    spares: list[str] = field(default_factory=list)  # named as backs, but for no front
    tables: list[str] = field(default_factory=list)


def read_folder(name: str, files: Files, report: Report) -> Folder:
    """Whatever looks like a picture and is not printed is reported. Raises Problem."""
    folder = Folder(normal_path(name))
    paths = _listing(folder.name, files)
    folder.tables = [
        path
        for path in paths
        if path.lower().endswith(CARD_FILES) and not path.lower().endswith(_NO_TABLES)
    ]
    backs: list[str] = []
    for inner in [path for path in paths if not is_picture(path) and files.is_folder(path)]:
        own, held = folded(posixpath.basename(inner)), _listing(inner, files)
        if own in ("front", "fronts", "faces"):
            paths += held
        elif own in ("back", "backs"):
            backs += filter(is_picture, held)
        elif own != "output" and (count := sum(map(is_picture, held))):
            message = f'the folder "{inner}" is not printed, and holds {plural(count, "picture")}'
            report.warning("unused-picture", message, Span(inner), "Make it a deck of its own.")
    printable = {stem(path) for path in paths if path.lower().endswith(PRINTABLE)}
    for path in paths:
        side = _SIDE.fullmatch(stem(path))
        if path.lower().endswith(UNPRINTABLE):
            hint = "Save it as PNG, JPEG, WebP or SVG."
            # A document or an artist's own file may lie among the cards. Any other is a card lost.
            is_spare = path.lower().endswith((".pdf", ".psd")) or stem(path) in printable
            severity: Severity = "warning" if is_spare else "error"
            message = "this kind of file is not printed"
            report.add(Diagnostic(severity, "unused-picture", message, Span(path), hint))
        elif is_picture(path):
            is_back = _COMMON_BACK.fullmatch(stem(path)) or (side and side[2].lower() == "back")
            (backs if is_back else folder.fronts).append(path)
    _pair_backs(folder, backs, report)
    if len(folder.fronts) > limits.TOTAL_COPIES:
        raise Problem("limit-exceeded", f"there are over {limits.TOTAL_COPIES:,} pictures")
    if not folder.fronts:
        hint = "Each PNG, JPEG, WebP or SVG file in it is a card."
        raise Problem("no-cards", f'the folder "{name}" holds no fronts', hint)
    return folder


def _pair_backs(folder: Folder, backs: list[str], report: Report) -> None:
    fronts: dict[str, list[str]] = {}
    for path in folder.fronts:
        fronts.setdefault(folded(card_name(path)), []).append(path)
    sided = {folded(_without_side(path)): [path] for path in folder.fronts}
    for first, second, *_ in (paths for paths in fronts.values() if paths[1:]):
        message = f'this picture and "{first}" have one name, and both print'
        report.warning("duplicate-value", message, Span(second), "If they are one card, keep one.")
    for path in backs:
        owners = fronts.get(own := folded(_without_side(path))) or sided.get(own, [])
        if _COMMON_BACK.fullmatch(stem(path)) and not folder.common_back:
            folder.common_back = path
        elif owners and owners[0] not in folder.backs:
            folder.backs |= dict.fromkeys(owners, path)
        elif owners or _COMMON_BACK.fullmatch(stem(path)):
            other = folder.backs[owners[0]] if owners else folder.common_back
            message = f'this picture and "{other}" are both the same back'
            report.error("duplicate-key", message, Span(path), "Keep one of them.")
        elif stem(path).lower().endswith(" back"):  # as in "Fall back"
            folder.fronts.append(path)
        else:
            folder.spares.append(path)
    folder.fronts.sort(key=lambda path: natural_order(folded(stem(path))))


def _listing(folder: str, files: Files) -> list[str]:
    names = (name for name in files.listing(folder) if not name.startswith("~$"))
    return [posixpath.normpath(f"{folder}/{name}") for name in names]


def stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def card_name(path: str) -> str:
    """The stem without its side. After a mere space, `front` is a word of the name."""
    return stem(path) if stem(path).lower().endswith(_WORDS) else _without_side(path)


def _without_side(path: str) -> str:
    return side[1] if (side := _SIDE.fullmatch(stem(path))) else stem(path)
