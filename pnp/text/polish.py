"""What a typesetter would mend in typed text: its quotation marks, and a break after "+1"."""

from __future__ import annotations

import re

from pnp.text.markup import ICON, Word

_OPENS = r"(?<![^\s(\[—–“‘])"  # at the start, or after a space or an opening mark
_DOUBLE = re.compile(rf'{_OPENS}"(?=\S)((?:[^"\n]|(?<=\d)"(?=[^"\n]*[^\s\d]"(?!\w)))*)(?<=\S)"')
_SINGLE = re.compile(rf"{_OPENS}'(?=[^\s\d])((?:[^'\n]|(?<=\w)'(?=\w))*)(?<=\S)'(?!\w)")
# After a figure it may stand for feet, unless an `s` follows.
_APOSTROPHE = re.compile(r"(?<=[^\s\d'])'(?!')|(?<=\d)'(?=s\b)|(?<![\w'])'(?=\w)")
_SIGNED = re.compile(r"\(?[+\-−–×]\d+")


def curled(text: str, language: str) -> str:
    """At its own length. Inch marks stay, as do the quotation marks of other languages."""
    if language.lower().partition("-")[0] != "en":
        return re.sub(r"(?<=[^\W\d])'(?=[^\W\d])", "’", text)
    return _APOSTROPHE.sub("’", _SINGLE.sub(r"‘\1’", _DOUBLE.sub(r"“\1”", text)))


def with_curled_marks(words: list[Word], language: str) -> list[Word]:
    flat = "".join(ICON if run.icon else run.text for word in words for run in word)
    flat, start = curled(flat, language), 0
    mended: list[Word] = []
    for word in words:
        runs = []
        for run in word:
            end = start + (1 if run.icon else len(run.text))
            runs.append(run if run.icon else run._replace(text=flat[start:end]))
            start = end
        mended.append(tuple(runs))
    return mended


def with_numbers_tied(words: list[Word]) -> list[Word]:
    """With each signed number joined to the word that it counts."""
    joined: list[Word] = []
    for word in words:
        number, space = (_letters(one) for one in [(), (), *joined[-2:]][-2:])
        if space == " " and _SIGNED.fullmatch(number) and word[0].text[0].isalpha():
            joined[-2:] = [(*joined[-2], *joined[-1], *word)]
        else:
            joined.append(word)
    return joined


def _letters(word: Word) -> str:
    return "".join(run.text for run in word)
