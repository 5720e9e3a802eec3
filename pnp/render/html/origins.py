"""Carrying origins through the HTML parser, which keeps no positions.

A filled-in template gets marks: an attribute on each tag, and a number between two annotation
characters wherever the origin of text changes. They are taken out again before anything is laid
out, so no style can see them.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from xml.etree.ElementTree import Element

from pnp.expressions.traced import parts_of
from pnp.model.origin import NOWHERE, Follower, Origin, Origins, Passage, chief
from pnp.render.html.cells import in_context

LineOrigin = Callable[[str, int], Origin]  # for a file and a line

_ATTRIBUTE = "data-pnp-origin"
_OPEN, _CLOSE = "\ufff9", "\ufffb"
_MARK = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
_INSIDE_TAG = r"""(?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+>?"""
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
    r"|<(?P<raw>style|script|title|textarea)\b.*?(?:</(?P=raw)\s*>|\Z)"
    rf"|<(?P<tag>[a-z][^\s/>]*+){_INSIDE_TAG}|<[/!?][^>]*+>?",
    re.I | re.S,
)
_SOURCE = re.compile(r"""\ssrc\s*=\s*("[^"]*"|'[^']*'|\S*)""", re.I)
_URL = re.compile(r"url\([^)]*\)")
_LENGTH = re.compile(r"""(?<=[\s;"'])(width|height|left|top|right|bottom)\s*:[^;"']*""")
_LINE = re.compile(r"[^ \t\r\n\f][^\n]*")
_ENTITY = re.compile(r"&#?\w*$")


class Output:
    """A template's output, in which each character has an origin."""

    def __init__(self, html: str, line_origin: LineOrigin) -> None:
        html = in_context(html, _MARKUP)
        self._parts, self._line_origin = parts_of(html), line_origin
        self._starts = [part.start for part in self._parts]
        self._html = str(html).replace(_OPEN, "\ufffd")  # or users' text could hold a mark

    def marked(self) -> tuple[str, tuple[Origin, ...]]:
        """The HTML with its marks, and the origins that they number."""
        html, done = self._html, 0
        numbers: dict[Origin, int] = {}
        pieces: list[str] = []
        for at, origin, attribute in self._marks() if self._parts else ():
            number = numbers.setdefault(origin, len(numbers))
            pieces += (
                html[done:at],
                f' {attribute}="{number}"' if attribute else f"{_OPEN}{number}{_CLOSE}",
            )
            done = at
        return "".join(pieces) + html[done:], tuple(numbers)

    def in_markup(self, wanted: re.Pattern[str]) -> Origin | None:
        """Where a declaration, a font's name or an address stands in a tag or a style sheet."""
        for markup in _MARKUP.finditer(self._html):
            if not markup[0].startswith("<!") and (
                match := wanted.search(self._html, *markup.span())
            ):
                return self._of_range(*match.span())
        return None

    def _marks(self) -> Iterator[tuple[int, Origin, str]]:
        """Each with its place and, in a tag, its attribute."""
        done = 0
        for markup in _MARKUP.finditer(self._html):
            yield from self._text_marks(done, markup.start())
            if markup["tag"] and markup["tag"].lower() != "link":
                yield markup.end("tag"), self._of_tag(*markup.span()), _ATTRIBUTE
                for length in _LENGTH.finditer(self._html, *markup.span()):
                    if (origin := self._of_range(*length.span())).field:
                        yield markup.end("tag"), origin, f"{_ATTRIBUTE}-{length[1]}"
            done = markup.end()
        yield from self._text_marks(done, len(self._html))

    def _text_marks(self, start: int, end: int) -> Iterator[tuple[int, Origin, str]]:
        """Each stands before a character that prints, so the parser builds the same tree."""
        html = self._html
        while line := _LINE.search(html, start, end):
            at = line.start()
            if not _ENTITY.search(html, max(at - 10, 0), at):
                yield at, self._at(at), ""
            following = bisect_right(self._starts, at)
            start = min([line.end(), *self._starts[following : following + 1]])

    def _of_tag(self, start: int, end: int) -> Origin:
        """Its line, and the field that names its picture if it has one."""
        picture = _SOURCE.search(self._html, start, end) or _URL.search(self._html, start, end)
        return self._of_range(*picture.span()) if picture else self._at(start)

    def _of_range(self, start: int, end: int) -> Origin:
        first, last = bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1)
        fields = (max(p.start, start) for p in self._parts[first:last] if p.field)
        return self._at(next(fields, start))

    def _at(self, index: int) -> Origin:
        part = self._parts[bisect_right(self._starts, index) - 1]
        line = part.line + (self._html.count("\n", part.start, index) if part.literal else 0)
        return self._line_origin(part.file, line).of_field(part.field)


class Tree:
    """The origins of a parsed face. Making it takes the marks out of the elements."""

    def __init__(self, root: Element, origins: Sequence[Origin]) -> None:
        self._origins = origins
        self._elements: dict[Element, Origin] = {}
        self._texts: dict[Element, list[Passage]] = {}
        self._decorations: set[Element] = set()
        self._lengths: dict[Element, dict[str, Origin]] = {}
        for element in root.iter():
            if "data-decoration" in element.attrib and element not in self._decorations:
                self._decorations.update(element.iter())
            for mark in [name for name in element.attrib if name.startswith(_ATTRIBUTE)]:
                if (number := element.attrib.pop(mark)).isdecimal() and int(number) < len(origins):
                    if length := mark[len(_ATTRIBUTE) + 1 :]:
                        self._lengths.setdefault(element, {})[length] = origins[int(number)]
                    else:
                        self._elements[element] = origins[int(number)]
            element.text = self._unmarked(element.text, element)
            for child in element:
                child.tail = self._unmarked(child.tail, element)

    def of_element(self, element: Element | None) -> Origin:
        return NOWHERE if element is None else self._elements.get(element, NOWHERE)

    def of_lengths(self, element: Element) -> dict[str, Origin]:
        """For each length in its `style` that a field gives."""
        return self._lengths.get(element, {})

    def of_text(self, element: Element) -> Origin:
        """Of the text that stands directly in an element."""
        return chief(self._texts.get(element, ()))

    def words_in(self, drawing: Element, tag: str = "text") -> tuple[Passage, ...]:
        """Of the `<text>` elements of an SVG, or those with another tag."""
        texts = (part for text in drawing.iterfind(f".//{{*}}{tag}") for part in text.iter())
        return tuple(passage for part in texts for passage in self._texts.get(part, ()))

    def is_decoration(self, element: Element | None) -> bool:
        """It has `data-decoration`, or is inside an element that has."""
        return element in self._decorations

    def follower(self) -> Callable[[Element, str], Origins]:
        """Gives each run of an element's own text its origins, for one walk through a page."""
        followers: dict[Element, Follower] = {}

        def follow(element: Element, text: str) -> Origins:
            if element not in followers:
                own = self._texts.get(element) or [("", self.of_element(element))]
                followers[element] = Follower(own)
            return followers[element].follow(text)

        return follow

    def _unmarked(self, text: str | None, holder: Element) -> str | None:
        if not text or _OPEN not in text:
            return text
        first, *rest = _MARK.split(text)
        self._texts.setdefault(holder, []).extend(
            (words, self._origins[int(number)])
            for number, words in zip(rest[::2], rest[1::2], strict=True)
            if int(number) < len(self._origins)
        )
        return first + "".join(rest[1::2])
