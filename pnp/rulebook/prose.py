"""A filled-in script as HTML. Each block carries the line of the file that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup, escape

from pnp.assets.icons import IconLibrary
from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.model.game import Game
from pnp.model.values import slug
from pnp.rulebook.dialect import parse, words_alone
from pnp.rulebook.figures import image_address
from pnp.rulebook.script import SLOT, Script
from pnp.rulebook.words import word
from pnp.text import markup
from pnp.text.slips import bold_slips, icon_slips

ICON = re.compile(r'<img class="icon" src="icon:([^"]*)" alt="">')
_TIED = re.compile(rf"(?:[(+−×]?[0-9]{{1,9}} ?|\()?(?:{ICON.pattern}){{1,6}}[.,;:!?)]*")
# It is kept whole, so that no paragraph ends on half a word; a short one keeps its neighbour.
_LAST_WORD = re.compile(
    r"(?<![^\s>])((?:\w{1,12} (?=\S{1,6}\Z))?[!-;=?-\u058f‘-„]{1,24})((?:</\w+>[.,;:!?)]*)*)\Z"
)
_NAMED_ICON = re.compile(r'(?<=alt="">)</nobr> ([A-Z]\w{1,11})\b')  # as in "{coin} Gold"
_OUTSIDE = ' class="outside"'  # on paper, its address follows it
_BOXES = ("example", "tip", "note", "summary")
_LONG_BOX = 900  # characters; such a box may run over the page
_SHORT = {
    "p": 200,
    "ol": 900,
    "ul": 450,
    "table": 900,
}  # characters; it stays on one page
_ROW = 25  # characters that a row of a table counts for, beside its own
_SHORT_TABLE = 8  # rows; such a table stays on one page


class Heading(NamedTuple):
    level: int  # from 1, whichever level the Markdown starts at
    anchor: str
    html: Markup


class Excerpt(NamedTuple):
    """A table or a list of steps."""

    heading: Markup  # the last before it
    html: Markup
    introduction: Markup  # the paragraph just before it, if there is one


class Prose:
    def __init__(
        self,
        game: Game,
        script: Script,
        report: Report,
        *,
        lift_summary: bool,
        is_paged: bool = False,
    ) -> None:
        """With `lift_summary`, the summary boxes are in `summary` and not in `html`."""
        self._is_paged = is_paged
        self._game, self._script, self._report = game, script, report
        self._icons = IconLibrary(game.files, game.icons)
        self._links: list[tuple[str, int]] = []
        self._line = 1
        self.uses_bundled_icons = False
        self.headings: list[Heading] = []
        self.title: Markup | None = None
        tokens = parse(script, game.language, self._icons, keywords=bool(game.glossary))
        levels = [token.tag for token in tokens if token.type == "heading_open"]
        if tokens and tokens[0].tag == "h1" and levels.count("h1") == 1:
            self._line = script.line(tokens[0].map[0] if tokens[0].map else 0)
            self.title, tokens, levels = self._inline(tokens[1]), tokens[3:], levels[1:]
        self._levels = {tag: level for level, tag in enumerate(sorted(set(levels)), 1)}
        self._anchors: dict[str, None] = {}
        blocks = list(self._blocks(tokens))
        for anchor, line in self._links:
            if anchor not in self._anchors:
                message, span = f'there is no heading "#{anchor}"', Span(script.file, line)
                report.error("unknown-reference", message, span, suggest(anchor, self._anchors))
                blocks = [(*block[:2], block[2].replace(_see(anchor), "<a>")) for block in blocks]
        paragraphs = [html if html.startswith("<p ") else "" for *_, html in blocks]
        self.excerpts = [
            Excerpt(heading, Markup(html), Markup(before))
            for (token, heading, html), before in zip(blocks, ["", *paragraphs], strict=False)
            if token.type in ("table_open", "ordered_list_open")
        ]
        texts: dict[bool, list[str]] = {False: [], True: []}
        for token, _, html in blocks:
            texts[lift_summary and token.tag == "blockquote" and token.info == "summary"] += [html]
        self.html, self.summary = Markup("".join(texts[False])), Markup("".join(texts[True]))

    def checked(self, html: Markup, span: Span | None) -> Markup:
        """The same HTML, less the icons that do not exist, which are reported."""

        def check(icon: re.Match[str]) -> str:
            with self._report.catching(span):
                self.uses_bundled_icons |= isinstance(self._icons.find(unquote(icon[1])), str)
                return icon[0]
            return ""

        return Markup(ICON.sub(check, html))

    @property
    def _span(self) -> Span:
        return Span(self._script.file, self._line)

    def _blocks(self, tokens: list[Token]) -> Iterator[tuple[Token, Markup, str]]:
        """Each outermost block's first token, the heading that it is under, and its HTML."""
        start = depth = 0
        for end, token in enumerate(tokens, 1):
            if not (depth := depth + token.nesting):
                if self._is_short(tokens[start:end]):
                    tokens[start].attrs["class"] = "short"
                html = "".join(self._block(tokens, at) for at in range(start, end))
                yield tokens[start], self.headings[-1].html if self.headings else Markup(), html
                start = end

    def _is_short(self, block: list[Token]) -> bool:
        """Whether it is a paragraph, a table or a list that should stay on one page."""
        rows = sum(token.type == "tr_open" for token in block)
        length = sum(len(self._script.plain(token.content)) for token in block)
        return 0 < rows <= _SHORT_TABLE or length + _ROW * rows <= _SHORT.get(block[0].tag, -1)

    def _block(self, tokens: list[Token], at: int) -> str:
        token = tokens[at]
        if token.map:
            self._line = self._script.line(token.map[0])
        place = f' data-line="{self._line}"'
        if token.type == "inline":
            if tokens[at - 1].type == "box_title_open" and not token.content:
                kind = tokens[at - 1].info
                return escape(word(self._game, kind if kind in _BOXES else "note"))
            self._report_slips(token)
            html = str(self._inline(token))
            if self._is_paged and tokens[at - 1].type == "paragraph_open":
                html = _NAMED_ICON.sub(r" \1</nobr>", html)
                html = _LAST_WORD.sub(r"<nobr>\1</nobr>\2", html)
            return _step(token) + html
        if token.type == "insert":
            return self._filled(token.content)
        if token.type in ("fence", "code_block"):
            return f"<pre{place}>{escape(self._script.plain(token.content.rstrip()))}</pre>"
        if token.hidden:
            return ""
        tag = f"h{self._levels[token.tag]}" if token.type.startswith("heading") else token.tag
        if token.type.startswith("paragraph"):
            children = tokens[at + token.nesting].children or []
            if not children:
                return ""
            if [child.type for child in children] == ["image"]:
                caption = self._filled(str(children[0].attrs.get("title", "")))
                end = f"<figcaption>{caption}</figcaption></figure>" if caption else "</figure>"
                return f'<figure class="center"{place}>' if token.nesting > 0 else end
        if token.nesting < 0:
            return f"</{tag}>\n"
        if token.type == "heading_open":
            token.attrs["id"] = self._heading(int(tag[1]), tokens[at + 1])
        elif token.type == "blockquote_open" and token.info:
            token.attrs["class"] = self._box_class(token)
        elif dropped := token.meta.get("dropped"):
            cells = self._script.plain(" | ".join(dropped))
            message = f'"{cells}" is past the last column of this table, and would not print'
            hint = "Give the table another heading, or write \\| for a bar inside a cell."
            self._report.error("bad-table", message, self._span, hint)
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in token.attrs.items())
        return f"<{tag}{attributes}{place}>{_step(token)}"

    def _report_slips(self, inline: Token) -> None:
        text = words_alone(inline.content)
        for slip in (*icon_slips(text, self._icons), *bold_slips(text)):
            above = text.partition(slip.typed)[0].count("\n") if slip.typed in text else 0
            line = self._script.line(inline.map[0] + above) if inline.map else self._line
            span = Span(self._script.file, line)
            self._report.error("stray-markup", slip.message, span, slip.hint)

    def _heading(self, level: int, inline: Token) -> str:
        html = Markup(re.sub(r"</?a\b[^>]*>", "", self._inline(inline)))
        anchor = stem = slug(html.striptags()) or "section"
        number = 0
        while anchor in self._anchors:
            anchor = f"{stem}-{(number := number + 1)}"
        self._anchors[anchor] = None
        self.headings.append(Heading(level, anchor, html))
        return anchor

    def _box_class(self, token: Token) -> str:
        if token.info not in _BOXES:
            known = "Use [!example], [!tip], [!note] or [!summary]."
            hint = suggest(token.info, _BOXES) or known
            self._report.error("unknown-name", f'there is no box "{token.info}"', self._span, hint)
        rows = self._script.markdown.split("\n")[slice(*token.map or (0, 0))]
        return f"box {token.info}" + (" long" if sum(map(len, rows)) > _LONG_BOX else "")

    def _inline(self, inline: Token) -> Markup:
        pieces, row, link_end = [], inline.map[0] if inline.map else None, ""
        for token in inline.children or ():
            if token.type in ("softbreak", "hardbreak"):
                is_meant = token.type == "hardbreak" or self._script.breaks_after(row or 0)
                pieces.append("<br>" if is_meant else "\n")
                if row is not None:
                    self._line = self._script.line(row := row + 1)
            elif token.type == "text":
                pieces.append(self._filled(token.content))
            elif token.type == "code_inline":
                pieces.append(f"<code>{self._filled(token.content)}</code>")
            elif token.type == "icon":
                pieces.append(self.checked(markup.icon_html(token.content), self._span))
            elif token.type == "keyword":
                with self._report.catching(self._span):
                    words = self._game.card_text(self._script.plain(token.content))
                    pieces.append(self.checked(markup.to_html(words), self._span))
            elif token.type == "image":
                pieces.append(self._image(token))
            elif token.type == "link_open":
                opening, link_end = self._link(token)
                pieces.append(opening)
            elif token.type == "link_close":
                pieces.append(link_end)
            else:
                pieces.append(f"<{'/' if token.nesting < 0 else ''}{token.tag}>")
        return Markup(_TIED.sub(r"<nobr>\g<0></nobr>", "".join(pieces)))

    def _filled(self, text: str) -> str:
        def fill(slot: re.Match[str]) -> str:
            insert = self._script.inserts[int(slot[1])]
            html = str(self.checked(insert.html, Span(self._script.file, insert.line)))
            return html.replace(" ", f' data-line="{insert.line}" ', 1) if insert.block else html

        return SLOT.sub(fill, str(escape(text)))

    def _image(self, token: Token) -> str:
        name, files = self._script.plain(str(token.attrs["src"])), self._game.files
        try:
            address = image_address(self._game, name if files.find(name) else unquote(name))
        except Problem as problem:
            self._report.add(problem.at(self._span))
            return ""
        return f'<img src="{address}" alt="{escape(self._script.plain(token.content))}">'

    def _link(self, token: Token) -> tuple[str, str]:
        """What goes before and after its words. With no address, it is brackets as typed."""
        address = self._script.plain(str(token.attrs["href"]))
        title = self._filled(str(token.attrs.get("title", "")))
        end = f"</a> ({title})" if title else "</a>"
        if address.startswith("#"):
            self._links.append((anchor := slug(unquote(address[1:])), self._line))
            return _see(anchor), end
        is_bare = token.markup == "autolink"
        if re.match(r"https?://|mailto:", address, re.IGNORECASE):
            return f'<a{"" if is_bare else _OUTSIDE} href="{escape(address)}">', end
        if is_bare:
            return "&lt;", "&gt;"
        if re.search(r"\w\.[a-z]{2,4}\b", address):
            message = f'"{address}" leads nowhere, and prints after its words'
            hint = "A link leads to a #heading, or to an https: or mailto: address."
            self._report.warning("unknown-reference", message, self._span, hint)
            return "", f" ({escape(address)})"
        return "[", f"]({escape(address)}{title and f' “{title}”'})"


def _step(token: Token) -> str:
    return f'<b class="step">{token.meta["step"]}</b>' if "step" in token.meta else ""


def _see(anchor: str) -> str:
    return f'<a class="see" href="#{escape(anchor)}">'
