"""What a typesetter would mend in typed text: its quotation marks, and ill-placed breaks."""

from __future__ import annotations

import re

from pnp.text.markup import ICON, Word

_OPENS = r"(?<![^\s(\[—–“‘])"  # at the start, or after a space or an opening mark
_ELIDED = r"(?:\d0s|n|em|til|[Tt]is|[Tt]was)\b"  # what follows the mark in '90s and 'em
_DOUBLE = re.compile(rf'{_OPENS}"(?=\S)((?:[^"\n]|(?<=\d)"(?=[^"\n]*[^\s\d]"(?!\w)))*)(?<=\S)"')
_SINGLE = re.compile(rf"{_OPENS}'(?!\s|{_ELIDED})((?:[^'\n]|(?<=\w)'(?=\w))*)(?<=\S)'(?!\w)")
# After a figure or a lone letter it may stand for feet or a prime, unless a word goes on.
_APOSTROPHE = re.compile(
    rf"(?<=[^\W\d¼-¾⅐-⅞])(?<!\b[A-Z])'(?!')|(?<=[^\s\d'])'(?=[^\W\d])|(?<=\d)'(?=s\b)"
    rf"|(?<![\w'])'(?={_ELIDED}|[^\W\d])"
)
_CODE = re.compile(r"""`|\w[(\[]["']|\w'\(|=\s*["']|["']\s*==|\[["'].*["']\]|["'];$""")
_SHORT_COMPOUND = re.compile(r"(?=.{,13}$)\W*[^\W\d]+-[^\W\d]+\W*")
_AMOUNT = re.compile(r"\(?([+\-−–×]\d+|\d\d?)")


def curled(text: str, language: str) -> str:
    """Of the same length. Feet, inches, code and other languages' quotations stay as typed."""
    if _CODE.search(text):
        return text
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


def with_ties(words: list[Word]) -> list[Word]:
    """With each amount joined to its word, and a short word unbroken at its hyphen."""
    joined: list[Word] = []
    for word in words:
        number, space = (_letters(one) for one in [(), (), *joined[-2:]][-2:])
        if space == " " and _AMOUNT.fullmatch(number) and word[0].text[0].isalpha():
            joined[-2:] = [(*joined[-2], *joined[-1], *word)]
        elif space.endswith("-") and _SHORT_COMPOUND.fullmatch(space + _letters(word)):
            joined[-1] = (*joined[-1], *word)
        else:
            joined.append(word)
    return joined


def _letters(word: Word) -> str:
    return "".join(run.text for run in word)
