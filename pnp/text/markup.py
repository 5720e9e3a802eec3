"""Card text: `**bold**`, `*italic*`, line breaks and `{icon}` tokens. All else is text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

ICON = "\ufffc"  # stands for an icon in the flattened text
_BOLD, _ITALIC = 1, 2

_TOKEN = re.compile(r"\\([*{])|(?<!\{)\{([^\W_][\w-]*)\}(?!\})|(\*+)")

# Chinese and Japanese may break between any two characters, but not next to their punctuation.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "（「『【〈《〔［｛"
_CLOSING = "、。，．：；！？）」』】〉》〕］｝ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_GLUED_SPACE = rf"(?<=[0-9]) (?={ICON})|(?<={ICON}) (?=[+\-−×x]?[0-9])| (?=[:;!?»])|(?<=«) "
_NARROW = rf"(?:[^ \t\n{_WIDE}]|{_GLUED_SPACE})"
_WORD = re.compile(
    rf"\n|[ \t]+|[{_OPENING}]*"
    rf"(?:[{_WIDE}]|{_NARROW}+?(?:(?<=[^\W\d][-–—/])(?=[^\W\d])|(?!{_NARROW})))[{_CLOSING}]*"
)


class Stretch(NamedTuple):
    text: str  # an icon's name, if it is one
    bold: bool = False
    italic: bool = False
    icon: bool = False


Word = tuple[Stretch, ...]  # what stays together on a line; also a space, or a line break


def words(text: str, *, rich: bool = True) -> list[Word]:
    """The text cut at every place where a line may break."""
    if not rich or _is_unmarked(text):
        return [(Stretch(word),) for word in _WORD.findall(text)]
    flat, styles, icons = _flatten(text)
    return [tuple(_runs(flat, styles, icons, *match.span())) for match in _WORD.finditer(flat)]


def icon_names(text: str) -> list[str]:
    return [match[2] for match in _TOKEN.finditer(text) if match[2]] if "{" in text else []


def icons_masked(text: str) -> str:
    """The text at its own length, with each icon's token as ICON among spaces."""
    return _TOKEN.sub(lambda token: f" {ICON}".ljust(len(token[0])) if token[2] else token[0], text)


def plain(text: str) -> str:
    """The text as it reads, without its emphasis marks and icons."""
    return _flatten(text)[0].replace(ICON, "")


def icon_html(name: str, classes: str = "icon") -> Markup:
    return Markup('<img class="{}" src="icon:{}" alt="">').format(classes, quote(name, safe=""))


def to_html(text: str) -> Markup:
    """Escaped HTML. Icons are `<img class="icon" src="icon:NAME">`, tied to their neighbours."""
    if _is_unmarked(text):
        return Markup(_html((Stretch(text),)))
    pieces: list[str] = []
    for tied, group in groupby(words(text), key=lambda word: any(run.icon for run in word)):
        if tied:
            pieces += (f"<nobr>{_html(word)}</nobr>" for word in group)
        else:
            pieces.append(_html(tuple(run for word in group for run in word)))
    return Markup("".join(pieces))


def _is_unmarked(text: str) -> bool:
    return "*" not in text and "{" not in text


def _html(runs: Word) -> str:
    pieces = []
    for (bold, italic), group in groupby(runs, key=lambda run: (run.bold, run.italic)):
        html = "".join(icon_html(run.text) if run.icon else escape(run.text) for run in group)
        html = f"<i>{html}</i>" if italic else html
        pieces.append(f"<b>{html}</b>" if bold else html)
    return "".join(pieces).replace("\n", "<br>")


def _runs(
    flat: str, styles: list[int], icons: dict[int, str], start: int, end: int
) -> Iterator[Stretch]:
    for (style, icon), group in groupby(
        range(start, end), key=lambda at: (styles[at], at if at in icons else None)
    ):
        text = "".join(flat[at] for at in group) if icon is None else icons[icon]
        yield Stretch(text, bool(style & _BOLD), bool(style & _ITALIC), icon is not None)


def _flatten(text: str) -> tuple[str, list[int], dict[int, str]]:
    """The characters that print, the style of each, and the icons by position."""
    tokens = list(_TOKEN.finditer(text))
    toggles = _pair_emphasis(text, [token for token in tokens if token[3]])
    flat, style, position = "", 0, 0
    styles: list[int] = []
    icons: dict[int, str] = {}
    for token in tokens:
        flat += text[position : token.start()]
        position = token.end()
        if token[2]:
            icons[len(flat)] = token[2]
            flat += ICON
        elif token.start() not in toggles:
            flat += token[1] or token[3]
        styles += [style] * (len(flat) - len(styles))
        style ^= toggles.get(token.start(), 0)
    flat += text[position:]
    return flat, styles + [style] * (len(flat) - len(styles)), icons


def _pair_emphasis(text: str, stars: list[re.Match[str]]) -> dict[int, int]:
    """The styles that each run of stars switches. Unpaired stars stay text, as in `2*3*4`."""
    toggles: dict[int, int] = {}
    opened: dict[int, int] = {}
    for run in stars:
        wanted = {1: [_ITALIC], 2: [_BOLD], 3: [_BOLD, _ITALIC]}.get(len(run[0]), [])
        before = text[run.start() - 1 : run.start()] or " "
        after = text[run.end() : run.end() + 1] or " "
        in_word = r"[A-Za-z0-9)}]" if wanted == [_ITALIC] else r"[0-9]"
        closes = not before.isspace() and not re.match(in_word, after.strip(")}"))
        opens = not after.isspace() and not re.match(in_word, before)
        for style in wanted:
            if style in opened and closes:
                for place in (opened.pop(style), run.start()):
                    toggles[place] = toggles.get(place, 0) | style
            elif opens:
                opened[style] = run.start()
    return toggles
