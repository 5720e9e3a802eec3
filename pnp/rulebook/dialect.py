"""Our Markdown: CommonMark with tables, icons and boxes, and without HTML."""

from __future__ import annotations

import re
from functools import lru_cache, partial

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token

from pnp.assets.icons import IconLibrary
from pnp.rulebook.script import SLOT, Script
from pnp.rulebook.signs import keep_signs, row
from pnp.text import markup
from pnp.text.keywords import MARKED
from pnp.text.stars import Stars

_CODE = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_SPACED_EDGE = re.compile(r"(?<=\s)\||(?<!\\)\|(?=\s)")
_FOOTNOTE = re.compile(r"(?m)^\[\^(\w+)\]:|\[\^(\w+)\]")
_BOX = re.compile(r"\[!(\w+)\][ \t]*(.*)\n?")


def parse(script: Script, language: str, icons: IconLibrary, *, keywords: bool) -> list[Token]:
    """With `keywords`, `[[words]]` are a token of that kind."""

    def insert(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
        """A figure or list on a line of its own is a block, even with no blank line before it."""
        slot = SLOT.fullmatch(row(state, line).rstrip())
        if not slot or not script.inserts[int(slot[1])].block:
            return False
        if not silent:
            token = state.push("insert", "", 0)
            token.content, token.map, state.line = slot[0], [line, line + 1], line + 1
        return True

    # Other languages have other quotation marks, so theirs print as typed.
    english = language.lower().partition("-")[0] == "en"
    parser = MarkdownIt("commonmark", {"html": False, "typographer": english, "maxNesting": 100})
    parser.enable(["table", "strikethrough", "smartquotes"])
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]  # it may hold a slot
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # judged once filled in
    parser.block.ruler.before("table", "insert", insert, {"alt": ["paragraph", "blockquote"]})
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.before("emphasis", "stars", _stars)
    if keywords:
        parser.inline.ruler.before("link", "keyword", _keyword)
    parser.inline.ruler.push("icon", partial(_icon, icons))
    parser.inline.ruler.before("link", "footnote", _footnote)
    keep_signs(parser, script)
    parser.core.ruler.after("block", "boxes", _boxes)
    return parser.parse(script.markdown)


def _icon(icons: IconLibrary, state: StateInline, silent: bool) -> bool:
    match = markup.BRACES.match(state.src, state.pos, state.posMax)
    if not match or not (markup.TOKEN.match(match[0]) or icons.has_own(match[1])):
        return False
    if not silent:
        state.push("icon", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _keyword(state: StateInline, silent: bool) -> bool:
    if not (match := MARKED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("keyword", "", 0).content = match[0]
    state.pos = match.end()
    return True


def _footnote(state: StateInline, silent: bool) -> bool:
    """`[^1]` is a raised 1, and its note prints where it is written."""
    if not (match := _FOOTNOTE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("sup_open", "sup", 1)
        state.push("text", "", 0).content = match[1] or match[2]
        state.push("sup_close", "sup", -1)
    state.pos = match.end()
    return True


def _stars(state: StateInline, silent: bool) -> bool:
    """Stars open and close emphasis where they do on a card, so that `2*X*Y` stays a product."""
    if silent or state.src[state.pos] != "*":
        return False
    run = _star_runs(state.src).get(state.pos) or Stars(state.pos, state.pos + 1, False, False)
    for _ in range(run.start, run.end):
        state.push("text", "", 0).content = "*"
        at, length = len(state.tokens) - 1, run.end - run.start
        state.delimiters.append(Delimiter(ord("*"), length, at, -1, run.opens, run.closes))
    state.pos = run.end
    return True


@lru_cache(maxsize=4)
def _star_runs(source: str) -> dict[int, Stars]:
    return {run.start: run for run in markup.star_runs(words_alone(source))}


def words_alone(source: str) -> str:
    """Inline Markdown at its own length, with letters in place of its code and slots."""
    for opaque in (_CODE, SLOT):
        source = opaque.sub(lambda match: "X" * len(match[0]), source)
    return source


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Markdown drops the cells past the last heading, so a row that has them is parted again.

    Its bars with no space beside them are text. What is still over is in the row's `meta`.
    """
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    tokens = state.tokens[first:]
    columns = sum(token.type == "th_open" for token in tokens)
    for at, token in enumerate(tokens):
        if token.type != "tr_open" or not token.map:
            continue
        typed = row(state, token.map[0]).strip().removeprefix("|")
        if any(over := [cell.strip() for cell in _CELL_EDGE.split(typed)[columns:]]):
            cells = _SPACED_EDGE.split(typed.removesuffix("|"))
            if len(cells) != columns:
                token.meta["dropped"] = [cell for cell in over if cell]
                continue
            for inline, cell in zip(tokens[at + 2 :: 3], cells, strict=False):
                inline.content = cell.strip()
    return True


def _boxes(state: StateCore) -> None:
    """A quotation that starts `[!kind] Title` gets that kind as its `info`, and a title."""
    tokens: list[Token] = []
    for token in state.tokens:
        opens = [before.type for before in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if opens and token.map and (match := _BOX.match(token.content)):
            tokens[-2].info = kind = match[1].lower()
            tokens[-1:-1] = [
                Token("box_title_open", "p", 1, {"class": "box-title"}, token.map, info=kind),
                Token("inline", "", 0, map=token.map, content=match[2], children=[]),
                Token("box_title_close", "p", -1),
            ]
            token.content, token.map = (
                token.content[match.end() :],
                [token.map[0] + 1, token.map[1]],
            )
        tokens.append(token)
    state.tokens = tokens
