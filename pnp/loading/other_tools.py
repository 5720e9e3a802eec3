"""Recognises the project files of nanDECK, Squib and Dextrous, which are no card files."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

_HEAD_BYTES = 64 * 1024
# Lines that a list of cards would not hold: a directive of nanDECK's own, a link to a data file,
# or something drawn at four measurements.
_NANDECK_LINE = re.compile(
    r"""^[ \t]*(?:
        (?:cardsize|linkmulti|htmltext|htmlfont|textfont)[ \t]*=
        | link[ \t]*=.*\.(?:csv|txt|xlsx?|ods)\b
        | (?:text|image|rectangle)[ \t]*=.*(?:,[ \t]*[\d.]+%?[ \t]*){4}
    )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_NANDECK_DATA = re.compile(
    r"""^[ \t]*link[ \t]*=[ \t]*"?([^",\r\n]+?\.(?:csv|txt|xlsx?|ods))\b""",
    re.IGNORECASE | re.MULTILINE,
)
_SQUIB = re.compile(r"""require ['"]squib['"]|Squib::Deck""")
_SQUIB_DATA = re.compile(r"""^[^#\n]*\b(?:csv|xlsx|yaml)[ (]+file: *['"]([^'"\n]+)""", re.MULTILINE)
_SQUIB_LAYOUTS = re.compile(r"layout: *(\[[^\]]*|[^,)\n]*)")
# Dextrous downloads a project and each of its layouts as JSON, with the keys in any order.
_DEXTROUS_PROJECT = re.compile(r'"cardTypeArray"\s*:\s*\[')
_DEXTROUS_LAYOUT = re.compile(r'"layoutData"\s*:\s*\{.*"childZones"\s*:\s*\[', re.DOTALL)


@dataclass(frozen=True)
class ProjectFile:
    path: Path
    kind: str  # such as "a nanDECK script"
    cards: str | None  # the card file that it reads, as written there

    @property
    def message(self) -> str:
        return f'"{self.path.name}" is {self.kind}, and pnp reads only the cards themselves'

    @property
    def hint(self) -> str:
        cards = f'"{self.cards}", which holds' if self.cards else "a spreadsheet of"
        return f"Give pnp {cards} the cards. The manual's docs/moving-in.md has the steps."


def project_file(path: Path) -> ProjectFile | None:
    """None for any other file, and for one that cannot be read."""
    suffix = path.suffix.lower()
    if suffix in (".txt", ".nde") and len(_NANDECK_LINE.findall(text := _head(path))) > 1:
        return ProjectFile(path, "a nanDECK script", _first(_NANDECK_DATA, text))
    if suffix == ".rb" and _SQUIB.search(text := _head(path)):
        return ProjectFile(path, "a Squib script", _first(_SQUIB_DATA, text))
    if suffix == ".json" and _DEXTROUS_PROJECT.search(text := _head(path)):
        return ProjectFile(path, "a Dextrous project", None)
    if suffix == ".json" and _DEXTROUS_LAYOUT.search(text):
        return ProjectFile(path, "a Dextrous layout", None)
    if suffix in (".yml", ".yaml"):  # only its script tells a layout from cards under their names
        for text in filter(_SQUIB.search, map(_head, sorted(path.parent.glob("*.rb")))):
            if any(path.name in re.split("['\"]", one) for one in _SQUIB_LAYOUTS.findall(text)):
                return ProjectFile(path, "a Squib layout", _first(_SQUIB_DATA, text))
    return None


def _first(pattern: re.Pattern[str], text: str) -> str | None:
    return found[1] if (found := pattern.search(text)) else None


def _head(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return file.read(_HEAD_BYTES).decode("utf-8-sig", errors="replace")
    except OSError:
        return ""
