"""The markup in other tools' card files: HTML, BBCode, TeX, `\\n`, `%n` and `\\13\\`."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from html.entities import html5
from typing import Any

from pnp import limits
from pnp.diagnostics import (
    Choice,
    Diagnostic,
    Hint,
    KeyPath,
    Report,
    Severity,
    nearest_span,
    quoted,
)
from pnp.loading.infer.column import Column
from pnp.loading.infer.pictures import PictureFinder
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.emphasis import StyledText, emphasised, unstruck
from pnp.loading.records import RawCard
from pnp.storage.endings import PICTURES, any_of
from pnp.text import markup

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_STYLES |= dict.fromkeys(("s", "strike", "del"), "struck")
_TEX = {"textbf": "bold", "textit": "italic", "emph": "italic"}
_BLOCKS = ("p", "div", "ul", "ol", "li")
_UNREAD = ("u", "span", "font", "img", "a", "sup", "sub", "small", "big", "center", "hr")
_LOSSY = ("img", "sup", "sub")  # without these a card would say something else

_TAG = rf"<(?P<end>/?)(?P<tag>(?i:{'|'.join((*_STYLES, *_BLOCKS, *_UNREAD, 'br'))}))"
_ATTRIBUTES = r"(?:\s+[\w-]+\s*=[^<>]{0,500})?\s{0,9}/?>"
_MARK = re.compile(
    rf"{_TAG}{_ATTRIBUTES}|&(?P<entity>#[0-9]{{1,7}};|#[xX][0-9a-fA-F]{{1,6}};|\w{{2,31}};)"
    r"|\\newline\b|(?:\\r)?\\n|%n|\\(?P<code>[0-9]{2,4})\\|\[(?P<closing>/?)(?P<square>[bi])\]"
    r"|\\(?P<escaped>[%&$#_])|``(?P<quoted>[^`'\n]{1,200})''|\\(?P<command>[a-z]{2,20})\{(?P<inner>[^{}]*)\}"
    r"|\{\{ ?(?P<name>[\w-]{1,40}) ?\}\}"
    r"|</?(?P<other>[A-Za-z][\w-]{0,30})(?:[ =:][^<>]{0,200})?>"
)
_ADDRESS = re.compile(rf"(?i)https?://\S+|[^<>\n]+{any_of(PICTURES)}")


def read_markup(columns: list[Column], part: DeckPlan, is_plain: Callable[[], bool]) -> None:
    """Turns it into card text if `markup: html` says so, or if `is_plain` and nothing is lost.

    Otherwise it asks, unless the deck has `markup: pnp`.
    """
    is_stated = part.states("markup")
    if is_stated and part.deck.markup == "pnp":
        return
    marked = [one for one in columns if _may_have_marks("\n".join(one.distinct))]
    found = [(one, text, mark) for one in marked for text in one.distinct for mark in _marks(text)]
    if not (is_stated or part.plan.is_bare):  # in a game, `{{gold}}` is a slip for an icon
        found = [place for place in found if not place[2]["name"]]
    lossy = [place for place in found if _is_lossy(place[2])]
    if found and not is_stated and (lossy or not is_plain()):
        column, text, mark = (lossy or found)[0]
        message = f"{quoted(mark[0], 40)} is another tool's markup"
        if (count := len({text for _, text, _ in found})) > 1:
            message += f" ({count:,} values hold such markup)"
        read = "Read its bold, italics and line breaks"
        read += ", and keep only the words of the rest" * bool(lossy)
        choices = [Choice(read, {"markup": "html"}), Choice("Print it as typed", {"markup": "pnp"})]
        if _may_be_symbol(mark) and mark[0].isupper():
            choices.reverse()
        part.ask("foreign-markup", message, column.span_of(text), *choices)
        return
    for column in dict.fromkeys(column for column, _, _ in found):
        key = column.key
        column.rewrite(partial(_converted, path=(key,), report=part.report))
        part.decide(
            "file", f'the markup in "{key}"', "steers", "bold, italics and line breaks",
            "it is another tool's", column.span, setting="markup", stated=is_stated,
        )  # fmt: skip


def _may_have_marks(text: str) -> bool:
    return any(start in text for start in ("<", "\\", "&", "%n", "[/", "``", "{{"))


def _is_lossy(mark: re.Match[str]) -> bool:
    """Whether to read it as markup might change what the card says."""
    is_unknown = mark["other"] or mark["name"] or (mark["command"] and mark["command"] not in _TEX)
    return bool(is_unknown) or (mark["tag"] or "").lower() in _LOSSY or _may_be_symbol(mark)


def _may_be_symbol(mark: re.Match[str]) -> bool:
    """A letter in angle brackets that nothing closes, as in `Pay <B><U>`. `<p>` needs no end."""
    is_letter = len(mark[0]) == 3 and mark["tag"] and mark[0] != "<p>"
    return bool(is_letter) and f"</{mark['tag'].lower()}>" not in mark.string.lower()


def _marks(text: str) -> list[re.Match[str]]:
    """None in a file's name, such as art\\night.png."""
    if len(text) > limits.FIELD_CHARACTERS:  # refused when it becomes a field
        return []
    marks = [
        m for m in _MARK.finditer(text) if (m["entity"] or "#")[0] == "#" or m["entity"] in html5
    ]
    marks = [m for m in marks if not m["square"] or f"[/{m['square']}]" in text]
    # <sym>T</sym> is a tag, and a lone <Player> is a word.
    marks = [m for m in marks if not m["other"] or f"</{m['other']}>" in text]
    return [] if marks and _ADDRESS.fullmatch(text.strip()) else marks


def _converted(value: Any, record: RawCard, path: KeyPath, report: Report) -> Any:
    if isinstance(value, dict):
        return {key: _converted(item, record, (*path, key), report) for key, item in value.items()}
    if isinstance(value, list):
        return [_converted(item, record, (*path, i), report) for i, item in enumerate(value)]
    if not (marks := _marks(value)):
        return value
    for tag in {(mark["tag"] or "").lower() for mark in marks} & {*_LOSSY, "ol"}:
        hint = "Card text has bold, italics, line breaks and {icons}; the template does the rest."
        report.add(_lost(record, path, f"the tag <{tag}> is left out", hint, tag))
    runs = list(_runs(value, marks))
    if any(run.struck and run.text.strip() for run in runs):
        span = nearest_span(record.spans, path) or record.span
        report.note("struck-out", "struck-out text is left out", span)
    text, whole = emphasised(unstruck(runs))
    if not whole:
        message = "some bold or italic here starts or ends inside a word, and is left out"
        report.add(_lost(record, path, message, "Emphasise whole words.", ""))
    return re.sub(r" ?\n ?", "\n", text)


def _runs(text: str, marks: list[re.Match[str]]) -> Iterator[StyledText]:
    depth: Counter[str] = Counter()
    position, line_started = 0, False
    for mark in [*marks, None]:
        words = text[position : mark.start() if mark else None]
        line_started = not words.rstrip(" ").endswith("\n") if words.strip(" ") else line_started
        tag = (mark["tag"] or mark["square"] or mark["other"] or "").lower() if mark else ""
        if mark:
            position = mark.end()
            if mark["escaped"] or mark["quoted"]:
                words, line_started = words + (mark["escaped"] or f"“{mark['quoted']}”"), True
            elif mark["command"] or mark["name"]:
                line_started = True
            elif mark["entity"]:
                words, line_started = words + html.unescape(mark[0]), True
            elif mark["code"] and int(mark["code"]) >= 32:  # nanDECK's way to write a character
                words, line_started = words + html.unescape(f"&#{mark['code']};"), True
            elif tag in ("", "br") or (tag in _BLOCKS and line_started):
                words, line_started = words + "\n", False
                position += text.startswith("\n", position)  # typed after <br>, it is the same one
            if tag == "li" and not mark["end"]:
                words += "• "
        if words:
            yield StyledText(words, depth["bold"] > 0, depth["italic"] > 0, depth["struck"] > 0)
        if mark and mark["name"]:
            yield StyledText(mark["name"], True, False)
        if mark and mark["inner"]:
            own = _TEX.get(mark["command"])
            yield StyledText(mark["inner"], own == "bold", own == "italic")
        if mark and (style := _STYLES.get(tag)):
            depth[style] = max(0, depth[style] + (-1 if mark["end"] or mark["closing"] else 1))


def _lost(record: RawCard, path: KeyPath, message: str, hint: str, tag: str) -> Diagnostic:
    span = nearest_span(record.spans, path) or record.span
    severity: Severity = "error" if tag in _LOSSY else "warning"
    return Diagnostic(severity, "foreign-markup", message, span, hint, subject=tag)


def check_braces(columns: list[Column], part: DeckPlan, finder: PictureFinder) -> None:
    """Another tool's symbols, such as `{T}`, would each be an unknown icon. One alone is a slip."""
    is_allowed = "braces" in part.deck.repair
    if not is_allowed and not part.plan.is_bare:
        return
    unknown: dict[str, tuple[Column, str]] = {}
    for column in columns:
        for text in (text for text in column.distinct if "{" in text):
            for name in markup.icon_names(text):
                if name not in unknown and not finder.is_icon(name):
                    unknown[name] = column, text
    if not unknown or (len(unknown) == 1 and not is_allowed):
        return
    if not is_allowed:
        column, text = next(iter(unknown.values()))
        others = Hint(
            "Save a picture for each in a folder `icons`, or choose from `pnp icons WORD`",
            "Or choose icons with the star, under Cards",
        )
        names = ", ".join(f"{{{name}}}" for name in list(unknown)[:6])
        message = (
            f"{len(unknown):,} names in braces are no icons: {names}{', …' * (len(unknown) > 6)}"
        )
        part.ask(
            "unknown-icon", message, column.span_of(text),
            Choice("Print them as typed", {"repair": ["braces"]}),
            Choice(others),
            to_print=True,
        )  # fmt: skip
    tokens = re.compile(rf"(?<!\\)(?=\{{(?:{'|'.join(map(re.escape, unknown))})\}})")
    for column in (one for one in columns if any("{" in text for text in one.distinct)):
        column.shown_as |= {t: tokens.sub(r"\\", t) for t in column.distinct if tokens.search(t)}
