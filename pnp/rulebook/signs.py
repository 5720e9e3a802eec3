"""Where a designer's sign looks like Markdown's mark, the sign wins, and prints as typed."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from pnp.rulebook.script import SLOT, Script

_Rule = Callable[[StateBlock, int, int, bool], bool]
_ANYWHERE = ["paragraph", "reference", "blockquote", "list"]  # the blocks that a mark may end

_COMPARISON = re.compile(r">\s*(?:=|[+−$€£]?\d++(?![.)] \S))")  # but `> 1. Draw` is a quoted list
_COUNT = re.compile(r"#+$|# (?:of\b|[a-z][^:=]*[:=]|[=:])")
_FENCE = re.compile(r"(?:`{3,}|~{3,})(?:[a-z]*)$")
_DEFINITION = re.compile(
    r"(\[[^\]]+\]):\s*<?(?:https?://|mailto:|#[^\W\d]|\S+\.[a-z]{3,4}\b)", re.I
)
_DRAWING = re.compile(r"\S  +\S|[-=+|]{3}|[─-▟]")
_BLANK = re.compile(r"_{4,}")
_NUMBER = re.compile(r"[$€£]?\d|[X½¼]\b|$")


def keep_signs(parser: MarkdownIt, script: Script) -> None:
    def text(state: StateBlock, line: int) -> str:
        return script.plain(row(state, line)).rstrip()

    def is_comparison(state: StateBlock, line: int) -> bool:
        """As in `> 4 is a hit`, or where it carries on the sentence of the line above."""
        above = text(state, line - 1) if line else ""
        carries_on = above[-1:].isalnum() and above[0] not in "#>"
        is_lower = text(state, line)[1:].lstrip()[:1].islower()
        return bool(_COMPARISON.match(text(state, line))) or (carries_on and is_lower)

    def unless(rule: _Rule, is_text: Callable[[StateBlock, int], object]) -> _Rule:
        return lambda state, line, end, silent: (
            rule(state, line, end, True) and not is_text(state, line)
            if silent
            else not is_text(state, line) and rule(state, line, end, False)
        )

    doubtful: dict[str, Callable[[StateBlock, int], object]] = {
        "blockquote": lambda state, line: (
            row(state, line)[:1] == ">" and is_comparison(state, line)
        ),
        "heading": lambda state, line: _COUNT.match(row(state, line).rstrip()),
        "hr": lambda state, line: row(state, line)[:1] == "_",  # a blank to write on
        "fence": lambda state, line: not _is_fence(state, line),
    }
    blocks = parser.block.ruler
    for name, is_text in doubtful.items():
        blocks.at(name, unless(getattr(rules_block, name), is_text), {"alt": _ANYWHERE})
    blocks.at("reference", unless(rules_block.reference, _defines_nothing))
    blocks.at("lheading", _underlined_heading)
    blocks.before("code", "drawing", _drawing)
    blocks.disable("code")
    parser.inline.ruler.before("emphasis", "blank", _blank)
    parser.core.ruler.after("block", "hashes", _closing_hashes)
    parser.core.ruler.after("block", "signs", lambda state: _signed_items(state, script))
    parser.core.ruler.after("block", "steps", _steps)
    parser.core.ruler.after("inline", "wordless", _wordless_emphasis)


def row(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _is_fence(state: StateBlock, line: int) -> bool:
    """It has no words on it but a language's name, and is closed."""
    opening = row(state, line).rstrip()
    return bool(_FENCE.match(opening)) and opening[:3] in state.src[state.eMarks[line] :]


def _defines_nothing(state: StateBlock, line: int) -> bool:
    """`[Action]: Move` is a rule. A link's definition has an address, and is used."""
    match = _DEFINITION.match(row(state, line))
    return not match or state.src.casefold().count(match[1].casefold()) < 2


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """One line over at least three dashes or equals signs."""
    underline = row(state, start + 1).rstrip() if start + 1 < end else ""
    return len(underline) >= 3 and rules_block.lheading(state, start, start + 2, silent)


def _drawing(state: StateBlock, start: int, end: int, _silent: bool) -> bool:
    """Indented lines keep their spaces if those line things up; others are ordinary text."""
    last = start
    while last < end and not state.isEmpty(last) and state.sCount[last] - state.blkIndent >= 4:
        last += 1
    lines = state.getLines(start, last, state.blkIndent + 4, False)
    if not _DRAWING.search(lines):
        return False
    token = state.push("code_block", "code", 0)
    token.content, token.map, state.line = lines, [start, last], last
    return True


def _blank(state: StateInline, silent: bool) -> bool:
    if not (match := _BLANK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _closing_hashes(state: StateCore) -> None:
    """`## Card #` keeps its last sign; `## Cards ##` is only closed."""
    rows = state.src.split("\n")
    for opening, inline in pairwise(state.tokens):
        if opening.type == "heading_open" and opening.map and opening.markup[0] == "#":
            last = rows[opening.map[0]].split()[-1]
            if set(last) == {"#"} and last != opening.markup:
                inline.content += f" {last}"


def _signed_items(state: StateCore, script: Script) -> None:
    """A list keeps its `+`, and its `-` where a number follows. So does a `*` list beside one."""
    tokens, opened, pairs = state.tokens, list[Token](), list[tuple[Token, Token]]()
    closed: Token | None = None
    for at, token in enumerate(tokens):
        if token.type == "bullet_list_open":
            opened.append(token)
            if closed and tokens[at - 1].type == "bullet_list_close":
                pairs.append((closed, token))
        elif token.type == "bullet_list_close":
            closed = opened.pop()
        elif token.type == "list_item_open" and token.markup in "+-":
            words = tokens[at + 2].content if tokens[at + 1].type == "paragraph_open" else ""
            if token.markup == "+" or _NUMBER.match(script.plain(words[:20]) or words):
                opened[-1].attrs["data-sign"] = token.markup
    for pair in pairs:
        if any("data-sign" in one.attrs for one in pair):
            for one in pair:
                one.attrs["data-sign"] = one.markup


def _steps(state: StateCore) -> None:
    """A step has the number that it was typed with, unless all of its list have 1.

    The number goes in the `meta` of the step's first words, or else of the step itself.
    """
    tokens, opened = state.tokens, list[list[int]]()
    for at, token in enumerate(tokens):
        if token.type == "ordered_list_open":
            opened.append([])
        elif token.type == "list_item_open" and token.info:
            opened[-1].append(at)
        elif token.type == "ordered_list_close":
            steps = opened.pop()
            counts_on = all(tokens[step].info == "1" for step in steps)
            for number, step in enumerate(steps, 1):
                first = step + 2 if tokens[step + 1].type == "paragraph_open" else step
                tokens[first].meta["step"] = number if counts_on else tokens[step].info


def _wordless_emphasis(state: StateCore) -> None:
    """In `__/__` there is nothing to stress, so the marks are blanks."""
    for inline in state.tokens:
        children = inline.children or []
        for opening, inside, closing in zip(children, children[1:], children[2:], strict=False):
            is_pair = opening.markup[:1] == "_" and (opening.nesting, closing.nesting) == (1, -1)
            has_words = any(map(str.isalnum, inside.content)) or SLOT.search(inside.content)
            if is_pair and inside.type == "text" and not has_words:
                for mark in (opening, closing):
                    mark.type, mark.content, mark.nesting = "text", mark.markup, 0
