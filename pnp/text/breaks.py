"""Where a line of Chinese or Japanese may not break, though it has no spaces."""

from __future__ import annotations

import unicodedata

from pnp.text.markup import Word

_NO_START = (
    "、。，．：；！？・･｡､,.:;!?%％‰℃°…‥〜～ーｰ゠々〻ゝゞヽヾ゛゜ﾞﾟ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮ\u3000"
)
_NO_END = "¥￥$＄£￡#＃＋－−×"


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
