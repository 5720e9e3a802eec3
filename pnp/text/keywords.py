"""Finding a game's keywords in card text, and giving them their style and their reminders."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pnp.diagnostics import Problem, quoted, suggest
from pnp.text.markup import KEYWORD, REMINDER, switch
from pnp.text.scripts import WIDE_RANGES
from pnp.text.stars import ITALIC

MARKED = re.compile(r"\[\[([^\[\]\n]{1,100})\]\]")

_PARAMETER = re.compile(r"(.*\S) +([NX])")
_STOP = re.compile(r"""[.!?]+["'”’»)*]*(?=\s)|[。！？]""")
_GAP = "[ \xa0]+"
_LETTER = rf"[^\W_{WIDE_RANGES}]"  # of a script that has spaces between its words
_ICONS = r"(?:\{[^{}\n]+\})"
_AMOUNT = r"(?:\d*d\d+|\d+(?:[.,/]\d+)?%?|[NXY])"
_VALUE = rf"[+\-−]?{_AMOUNT}(?:[+\-−–]{_AMOUNT})?(?!{_LETTER})(?:\+(?!\w))?{_ICONS}*|{_ICONS}+"


class Term(NamedTuple):
    name: str  # `Flying`; or `Armour N`, which takes a value
    reminder: str = ""
    also: tuple[str, ...] = ()  # its other forms
    style: int = 0  # BOLD, ITALIC or both
    icon: str = ""
    reminds: bool = True

    @property
    def parameter(self) -> str:
        return match[2] if (match := _PARAMETER.fullmatch(self.name)) else ""

    @property
    def forms(self) -> list[str]:
        """The words that stand for it, without the parameter."""
        names = (" ".join(_words(name)) for name in (self.name, *self.also))
        return [match[1] if (match := _PARAMETER.fullmatch(name)) else name for name in names]


class Use(NamedTuple):
    """A keyword in a text, with any marks round it."""

    start: int
    end: int
    words: str  # as they print
    term: Term | None  # None for marked words that are no keyword
    value: str = ""
    marked: bool = False


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Glossary:
    def __init__(self, terms: Iterable[Term] = ()) -> None:
        self.terms = list(terms)
        self._by_form = {form.casefold(): term for term in self.terms for form in term.forms}
        spellings = {
            spelling
            for term in self.terms
            for form in term.forms
            for spelling in (form, form[:1].upper() + form[1:], form.upper())
        }
        self._by_form |= {spelling.casefold(): self._find(spelling) for spelling in spellings}
        words = "|".join(map(_whole_words, sorted(spellings, key=lambda one: (-len(one), one))))
        self._pattern = re.compile(
            rf"{_ICONS}|(?P<escape>\\)?(?:{MARKED.pattern}|(?P<word>{words or '(?!)'}))"
        )
        self._value = re.compile(rf"{_GAP}({_VALUE})")

    def __bool__(self) -> bool:
        return bool(self.terms)

    def uses(self, text: str) -> Iterator[Use]:
        """A game with no keywords has no marks either: `[[` is plain text there."""
        for match in self._pattern.finditer(text) if self else ():
            if match["escape"] or not (match[2] or match["word"]):
                continue
            if match[2]:
                words = " ".join(match[2].split())
                yield Use(*match.span(), words, *self._marked(words), marked=True)
                continue
            term = self._by_form[" ".join(match["word"].split()).casefold()]
            value = self._value.match(text, match.end()) if term.parameter else None
            end = value.end() if value else match.end()
            words = f"{match['word']}\xa0{value[1]}" if value else match["word"]
            yield Use(match.start(), end, words, term, value[1] if value else "")

    def named(self, words: str) -> Term:
        """Raises Problem."""
        if term := self._marked(" ".join(words.split()))[0]:
            return term
        raise self.unknown(Use(0, 0, words, None))

    def check(self, text: str) -> None:
        """Raises Problem for marked words that are no keyword."""
        for use in self.uses(text):
            if use.term is None:
                raise self.unknown(use)

    def unknown(self, use: Use) -> Problem:
        names = [term.forms[0] for term in self.terms]
        hint = suggest(use.words, names) or suggest(use.words.rpartition(" ")[0], names)
        hint = hint or "Add it under `keywords:`, or write \\[[ for plain brackets."
        message = f"there is no keyword {quoted(use.words)}"
        return Problem("unknown-keyword", message, hint, subject=use.words)

    def edits(self, text: str, uses: Iterable[Use], *, reminders: bool) -> list[Edit]:
        """What styles these uses, in the text's order. A reminder follows its own sentence."""
        edits = [
            Edit(match.start(), match.start() + 1, "")
            for match in self._pattern.finditer(text)
            if match["escape"]
        ]
        due: dict[int, list[tuple[str, str]]] = {}  # by the end of the sentence
        said: set[tuple[Term, str]] = set()
        for use in uses:
            if (term := use.term) is None:
                continue
            edits.append(Edit(use.start, use.end, styled(term, use.words)))
            explained = text[use.end :].lstrip("* \xa0").startswith("(")
            lacks_value = term.parameter and not use.value
            if reminders and term.reminds and term.reminder and not lacks_value:
                if not explained and (term, use.value) not in said:
                    end = _end_of_sentence(text, use.end)
                    due.setdefault(end, []).append((use.words, _reminder(term, use.value)))
                said.add((term, use.value))
        edits += (Edit(end, end, _bracketed(own)) for end, own in due.items())
        return sorted(edits)

    def _find(self, spelling: str) -> Term:
        """In capitals a word may fold to other letters than it had, as Turkish ones do."""
        return self._by_form.get(spelling.casefold()) or next(
            term for term in self.terms for form in term.forms if form.upper() == spelling.upper()
        )

    def _marked(self, words: str) -> tuple[Term | None, str]:
        """Between marks, letter case is free, and any words may be the value."""
        parts = _words(words)
        for count in range(len(parts), 0, -1):
            term = self._by_form.get(" ".join(parts[:count]).casefold())
            if term and (term.parameter or count == len(parts)):
                return term, " ".join(parts[count:])
        return None, ""


def _words(text: str) -> list[str]:
    """With each accent joined to its letter, as in a card's text."""
    return unicodedata.normalize("NFC", text).split()


def styled(term: Term, words: str) -> str:
    """Card text that prints the words as this keyword."""
    mark = switch(KEYWORD, term.style)
    icon = f"{{{term.icon}}}\xa0" if term.icon else ""
    return f"{mark}{icon}{words}{mark}"


def edited(text: str, edits: list[Edit]) -> tuple[str, Callable[[int], int]]:
    """The new text, and where each index of the old one lies in it."""
    pieces, done = list[str](), 0
    for start, end, new in edits:
        pieces += (text[done:start], new)
        done = end

    def moved(index: int) -> int:
        index = next((end for start, end, _ in edits if start < index < end), index)
        return index + sum(len(new) - (end - start) for start, end, new in edits if end <= index)

    return "".join(pieces) + text[done:], moved


def _end_of_sentence(text: str, start: int) -> int:
    """The stop of "e.g. a bird" ends none, and nor does one inside brackets."""
    line = text[start:].partition("\n")[0].rstrip()
    for stop in _STOP.finditer(line):
        is_bracketed = line.count("(", 0, stop.end()) > line.count(")", 0, stop.end())
        if not (is_bracketed or line[stop.end() :].lstrip()[:1].islower()):
            return start + stop.end()
    return start + len(line)


def _whole_words(form: str) -> str:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, form) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, form[-1]) else ""
    return before + _GAP.join(map(re.escape, form.split(" "))) + after


def _reminder(term: Term, value: str) -> str:
    text = MARKED.sub(r"\1", term.reminder)
    if not term.parameter:
        return text
    parameter = rf"\{{{term.parameter}\}}|(?<!{_LETTER}){term.parameter}(?!{_LETTER})"
    return re.sub(parameter, lambda _: value, text)


def _bracketed(reminders: list[tuple[str, str]]) -> str:
    """Where a sentence has several, each says whose it is."""
    texts = [text if len(reminders) == 1 else f"{words}: {text}" for words, text in reminders]
    mark = switch(REMINDER, ITALIC)
    return f" {mark}({' '.join(texts)}){mark}"
