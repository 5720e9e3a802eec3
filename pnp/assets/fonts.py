"""The fonts that a game can use: those in its fonts/ folder, and the bundled ones."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from pnp import resources
from pnp.diagnostics import Diagnostic, Problem, Severity, Span, suggest
from pnp.storage.files import Files

DEFAULT_FAMILY = "Fira Sans"
FALLBACK_FAMILIES = (DEFAULT_FAMILY, "DejaVu Sans")
GENERIC_FAMILIES = {
    "sans-serif": DEFAULT_FAMILY,
    "system-ui": DEFAULT_FAMILY,
    "serif": "Source Serif 4",
    "monospace": "DejaVu Sans Mono",
}

_SYSTEM_FONTS = re.compile(
    r"(?i)arial(?! black)|helvetica|verdana|tahoma|calibri|segoe ui|trebuchet|times|georgia"
    r"|courier|consolas|menlo|-apple-system|ui-"
)

_COLLECTIONS = (".ttc", ".otc")
FONT_ENDINGS = (".ttf", ".otf", ".woff", ".woff2", *_COLLECTIONS)


class FontFile(NamedTuple):
    path: Path
    family: str
    weight: int
    italic: bool
    variable: bool = False
    number: int = 0  # within a collection


class FontLibrary:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._problems: list[Diagnostic] = []
        self._characters: dict[FontFile, frozenset[int]] = {}

    @cached_property
    def own(self) -> list[FontFile]:
        """The fonts in the game's fonts/ folder and the folders directly inside it."""
        names = [f"fonts/{name}" for name in self.files.listing("fonts")]
        found = []
        for name in names:  # grows as folders are met
            try:
                if name.lower().endswith(FONT_ENDINGS):
                    path = self.files.locate(name)
                    found += fonts_in(path, self.files.read(path))
                elif name.count("/") == 1:
                    names += [f"{name}/{inner}" for inner in self.files.listing(name)]
            except Problem as problem:
                self._problems.append(problem.at(Span(name)))
        return sorted(found, key=lambda font: font.path.suffix.lower() in _COLLECTIONS)

    def problems(self) -> list[Diagnostic]:
        """The game's font files that could not be read."""
        _ = self.own
        return self._problems

    @cached_property
    def _families(self) -> dict[str, list[FontFile]]:
        own: dict[str, list[FontFile]] = {}
        for font in self.own:
            own.setdefault(font.family.casefold(), []).append(font)
        return bundled_families() | own

    @cached_property
    def fallbacks(self) -> list[str]:
        """The families tried, in order, for a character that the chosen one lacks."""
        return list(dict.fromkeys([*FALLBACK_FAMILIES, *(font.family for font in self.own)]))

    def family(self, name: str) -> list[FontFile]:
        key = name.casefold()
        return self._families.get(GENERIC_FAMILIES.get(key, key).casefold(), [])

    def named_in(self, css: str) -> list[str]:
        return [family for family in self._families if family in css.casefold()]

    def unknown(self, stacks: Iterable[Sequence[str]], css: str) -> list[Diagnostic]:
        """For each list of families whose first neither the library nor an @font-face rule has."""
        missing = [stack for stack in stacks if not self.family(stack[0])]
        declared = "".join(re.findall(r"@font-face\s*\{[^}]*", css if missing else "")).casefold()
        return [self.not_found(*stack) for stack in missing if stack[0].casefold() not in declared]

    def choose(self, family: str, *, bold: bool, italic: bool) -> FontFile | None:
        weight = 700 if bold else 400
        return min(
            self.family(family),
            key=lambda font: (font.italic != italic, abs(font.weight - weight)),
            default=None,
        )

    def not_found(self, family: str, *fallbacks: str) -> Diagnostic:
        """An error, unless it is a plain font of some system, and a fallback is named too."""
        names = [fonts[0].family for fonts in self._families.values()]
        hint = suggest(family, names) or (
            "Copy its font file into the game's fonts/ folder: the system's fonts are never used."
        )
        message = f'there is no font family "{family}"; another was used in its place'
        is_habit = _SYSTEM_FONTS.match(family) and any(map(self.family, fallbacks))
        severity: Severity = "warning" if is_habit else "error"
        return Diagnostic(severity, "font-not-found", message, None, hint, subject=family)

    def lost_emphasis(self, family: str, emphasis: str, text: str = "") -> list[Diagnostic]:
        """A warning if "bold" or "italic" words in this family look like their neighbours.

        Given the words, the families judged are those that their letters fall back to as well.
        """
        hint = "Use a family that has it, or add its file to the game's fonts/ folder."
        letters = sorted({c for c in text if c.isalpha() and not c.isascii()})
        used = dict.fromkeys([family, *(self._family_with(c, family) for c in letters)])
        return [
            Diagnostic(
                "warning",
                "font-not-found",
                f'"{name}" has no {emphasis}, so words marked {emphasis} print like the rest',
                None,
                hint,
                subject=name,
            )
            for name in used
            if (fonts := self.family(name)) and not _can_show(fonts, emphasis)
        ]

    def _family_with(self, character: str, first: str) -> str:
        for name in (first, *self.fallbacks):
            font = self.choose(name, bold=False, italic=False)
            if font and font not in self._characters:
                self._characters[font] = _code_points(self.files.read(font.path), font.number)
            if font and ord(character) in self._characters[font]:
                return name
        return first


def fonts_in(path: Path, data: bytes) -> list[FontFile]:
    """Raises Problem."""
    from fontTools.ttLib import TTCollection, TTFont

    try:
        if data.startswith(b"ttcf"):
            fonts = TTCollection(io.BytesIO(data), lazy=True).fonts
        else:
            fonts = [TTFont(io.BytesIO(data), lazy=True)]
        return [
            FontFile(
                path,
                font["name"].getBestFamilyName().strip(),
                font["OS/2"].usWeightClass,
                bool(font["OS/2"].fsSelection & 1),
                "fvar" in font,
                index,
            )
            for index, font in enumerate(fonts)
        ]
    except Exception as error:  # fontTools raises whatever its parser trips on
        hint = "Use a TrueType, OpenType, TTC or WOFF file."
        raise Problem("bad-font", f'"{path.name}" is not a readable font', hint) from error


def _can_show(fonts: list[FontFile], emphasis: str) -> bool:
    if emphasis == "italic":
        return any(font.italic for font in fonts)
    return len({font.weight for font in fonts}) > 1 or any(font.variable for font in fonts)


@lru_cache(maxsize=16)
def _code_points(data: bytes, number: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        return frozenset(TTFont(io.BytesIO(data), fontNumber=number, lazy=True).getBestCmap())
    except Exception:  # fontTools raises whatever it trips on; such a font prints no glyph
        return frozenset()


@cache
def bundled_families() -> dict[str, list[FontFile]]:
    """By case-folded name. A folder is named after its family, and a file after its style."""
    families: dict[str, list[FontFile]] = {}
    for path in sorted(resources.FONTS.glob("*/*.ttf")):
        family = path.parent.name.replace("-", " ")
        font = FontFile(path, family, 700 if "Bold" in path.stem else 400, "Italic" in path.stem)
        families.setdefault(family.casefold(), []).append(font)
    return families


def missing_glyphs(characters: str) -> Diagnostic:
    codes = ", ".join(f"U+{ord(character):04X}" for character in characters[:8])
    hint = "Copy a font that has them into a folder `fonts` beside game.yaml, or beside a card file"
    hint += " that is given alone. Or use an {icon}."
    message = f'no font has a glyph for "{characters}" ({codes})'
    return Diagnostic("error", "missing-glyph", message, None, hint, subject=characters)
