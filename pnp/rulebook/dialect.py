"""Our Markdown: CommonMark with tables, icons and boxes, and without HTML."""

from __future__ import annotations

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pnp.rulebook.script import SLOT, Script

_ICON = re.compile(r"(?<!\{)\{([^\W_][\w-]*)\}(?!\})")
_BOX = re.compile(r"\[!(\w+)\][ \t]*(.*)\n?")


def parse(script: Script, language: str) -> list[Token]:
    def insert(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
        """A figure or list on a line of its own is a block, even with no blank line before it."""
        text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
        slot = SLOT.fullmatch(text.rstrip())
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
    parser.inline.ruler.push("icon", _icon)
    parser.core.ruler.after("block", "boxes", _boxes)
    return parser.parse(script.markdown)


def _icon(state: StateInline, silent: bool) -> bool:
    if not (match := _ICON.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("icon", "", 0).content = match[1]
    state.pos = match.end()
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
