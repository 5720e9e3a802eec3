"""Card text: `**bold**`, `*italic*`, line breaks and `{icon}` tokens. All else is text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, product
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from pnp.text.scripts import WIDE_RANGES
from pnp.text.stars import BOLD, ITALIC, Stars, pair_stars, stats_masked

ICON = "\ufffc"  # stands for an icon in the flattened text
TOKEN = re.compile(r"(?<!\{)\{([^\W_][\w-]*)\}(?!\})")  # names an icon, in any game
BRACES = re.compile(r"(?<!\{)\{([^{}\n]+)\}(?!\})")  # names one only if the game has it
_OPEN, _CLOSE = "\U0010fffe\U0010ffff"  # Unicode keeps these for a program's own use

# What pnp itself puts round a keyword or a reminder, in more characters of that kind. Each
# switches a role and a style on or off, and the text's own stars cannot undo it.
KEYWORD, REMINDER = "keyword", "reminder"
_ROLES = {
    chr(0x4FFFE + 0x10000 * number): kind
    for number, kind in enumerate(product((KEYWORD, REMINDER), (0, BOLD, ITALIC, BOLD | ITALIC)))
}
_SWITCH = re.compile(f"[{''.join(_ROLES)}]")

_MARK = re.compile(
    rf"\\(?P<escaped>[*{{])|{TOKEN.pattern}|{_OPEN}([^{_OPEN}{_CLOSE}]+){_CLOSE}|(?P<stars>\*+)"
    rf"|(?P<role>{_SWITCH.pattern})"
)

# Chinese and Japanese may break between any two characters, but not next to their punctuation.
_OPENING = "（「『【〈《〔［｛"
_CLOSING = "、。，．：；！？）」』】〉》〕］｝ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_GLUED_SPACE = rf"(?<=[0-9]) (?={ICON})|(?<={ICON}) (?=[+\-−×x]?[0-9])| (?=[:;!?»])|(?<=«) "
_NARROW = rf"(?:[^ \t\n{WIDE_RANGES}]|{_GLUED_SPACE})"
_WORD = re.compile(
    rf"\n|[ \t]+|[{_OPENING}]*"
    rf"(?:[{WIDE_RANGES}]|{_NARROW}+?(?:(?<=[^\W\d][-–—/])(?=[^\W\d])|(?!{_NARROW})))[{_CLOSING}]*"
)
_NO_START = (
    "、。，．：；！？・･｡､,.:;!?%％‰℃°…‥〜～ーｰ゠々〻ゝゞヽヾ゛゜ﾞﾟ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮ\u3000"
)
_NO_END = "¥￥$＄£￡#＃＋－−×"


class Stretch(NamedTuple):
    text: str  # an icon's name, if it is one
    bold: bool = False
    italic: bool = False
    icon: bool = False
    role: str = ""  # KEYWORD or REMINDER


Word = tuple[Stretch, ...]  # what stays together on a line; also a space, or a line break
_Style = tuple[int, str]  # of one character: BOLD and ITALIC, and its role


def words(text: str, *, rich: bool = True) -> list[Word]:
    """The text cut at every place where a line may break."""
    if not rich or is_unmarked(text):
        return [(Stretch(word),) for word in _WORD.findall(text)]
    flat, styles, icons = _flatten(text)
    return [tuple(_runs(flat, styles, icons, *match.span())) for match in _WORD.finditer(flat)]


def mark_own_icons(text: str, has_own: Callable[[str], bool]) -> str:
    """The text at its own length, with the like of `{Victory Point}` made an icon's token.

    Any other words in braces stay text. Call it before the other functions here.
    """

    def marked(match: re.Match[str]) -> str:
        plain_already = text.endswith("\\", 0, match.start())
        if plain_already or TOKEN.match(match[0]) or not has_own(match[1]):
            return match[0]
        return f"{_OPEN}{match[1]}{_CLOSE}"

    return BRACES.sub(marked, text) if "{" in text else text


def switch(role: str, style: int) -> str:
    """The character that stands on each side of a keyword or a reminder."""
    return next(mark for mark, kind in _ROLES.items() if kind == (role, style))


def icon_names(text: str) -> list[str]:
    return [] if is_unmarked(text) else list(filter(None, map(_icon_of, _MARK.finditer(text))))


def icons_masked(text: str) -> str:
    """The text at its own length, with each icon's token as ICON among spaces."""
    return _MARK.sub(
        lambda mark: f" {ICON}".ljust(len(mark[0])) if _icon_of(mark) else mark[0],
        _SWITCH.sub(" ", text),
    )


def star_runs(text: str) -> list[Stars]:
    """Every run of stars that is neither escaped nor part of a stat."""
    masked = stats_masked(text)
    return pair_stars(masked, (mark.span() for mark in _MARK.finditer(masked) if mark["stars"]))


def plain(text: str) -> str:
    """The text as it reads, without its emphasis marks and icons."""
    return (text if is_unmarked(text) else _flatten(text)[0]).replace(ICON, "")


def icon_html(name: str, classes: str = "icon") -> Markup:
    return Markup('<img class="{}" src="icon:{}" alt="">').format(classes, quote(name, safe=""))


def to_html(text: str) -> Markup:
    """Escaped HTML. Icons are `<img class="icon" src="icon:NAME">`, tied to their neighbours."""
    if is_unmarked(text):
        return Markup(_html((Stretch(text),)))
    pieces: list[str] = []
    for tied, group in groupby(words(text), key=lambda word: any(run.icon for run in word)):
        if tied:
            pieces += (f"<nobr>{_html(word)}</nobr>" for word in group)
        else:
            pieces.append(_html(tuple(run for word in group for run in word)))
    return Markup("".join(pieces))


def is_unmarked(text: str) -> bool:
    return "*" not in text and "{" not in text and _OPEN not in text and not _SWITCH.search(text)


def _html(runs: Word) -> str:
    pieces = []
    for (bold, italic, role), group in groupby(runs, lambda run: (run.bold, run.italic, run.role)):
        html = "".join(icon_html(run.text) if run.icon else escape(run.text) for run in group)
        html = f"<i>{html}</i>" if italic else html
        html = f"<b>{html}</b>" if bold else html
        pieces.append(f'<span class="{role}">{html}</span>' if role else html)
    return "".join(pieces).replace("\n", "<br>")


def _runs(
    flat: str, styles: list[_Style], icons: dict[int, str], start: int, end: int
) -> Iterator[Stretch]:
    for ((style, role), icon), group in groupby(
        range(start, end), key=lambda at: (styles[at], at if at in icons else None)
    ):
        text = "".join(flat[at] for at in group) if icon is None else icons[icon]
        yield Stretch(text, bool(style & BOLD), bool(style & ITALIC), icon is not None, role)


def _flatten(text: str) -> tuple[str, list[_Style], dict[int, str]]:
    """The characters that print, the style of each, and the icons by position."""
    switches = {run.start: run.switches for run in star_runs(text)}
    flat, style, position = "", 0, 0
    role, forced = "", 0
    styles: list[_Style] = []
    icons: dict[int, str] = {}
    for mark in _MARK.finditer(stats_masked(text)):
        flat += text[position : mark.start()]
        position, toggled = mark.end(), switches.get(mark.start(), 0)
        if _icon_of(mark):
            icons[len(flat)] = text[mark.start() + 1 : mark.end() - 1]
            flat += ICON
        elif not toggled and not mark["role"]:
            flat += mark["escaped"] or mark["stars"]
        styles += [(style | forced, role)] * (len(flat) - len(styles))
        style ^= toggled
        if mark["role"]:
            role, forced = ("", 0) if role else _ROLES[mark["role"]]
    flat += text[position:]
    return flat, styles + [(style, "")] * (len(flat) - len(styles)), icons


def _icon_of(mark: re.Match[str]) -> str:
    return mark[2] or mark[3] or ""


def tied(words: list[Word]) -> list[Word]:
    """The words, joined wherever a break would strand a mark, a small kana or a number."""
    joined: list[Word] = []
    for word in words:
        if joined and _holds(joined[-1], word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _holds(before: Word, after: Word) -> bool:
    last = "x" if before[-1].icon else before[-1].text[-1]
    first = "x" if after[0].icon else after[0].text[0]
    if last in " \t\n" or first in " \t\n":
        return False
    return (
        first in _NO_START
        or last in _NO_END
        or unicodedata.category(first) in ("Pe", "Pf", "Mn")
        or unicodedata.category(last) in ("Ps", "Pi")
        or last.isdecimal()
    )
