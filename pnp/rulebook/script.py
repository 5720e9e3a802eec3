"""Running the rules' Jinja so that only what the author typed is read as Markdown.

The template's own text is swapped for numbered stubs before it runs. Whatever stands between the
stubs afterwards was printed, and goes into the Markdown as a slot that is filled once it is parsed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

import jinja2
from jinja2 import nodes
from markupsafe import Markup

from pnp import limits
from pnp.diagnostics import Problem, Report, Span
from pnp.expressions import bounds
from pnp.expressions.budget import take_steps
from pnp.expressions.names import Names, Unknown, printable
from pnp.expressions.running import render, running
from pnp.expressions.sandbox import Sandbox
from pnp.rulebook.source import jinja_source

# Unicode keeps these code points for a program's own use.
SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
_RESERVED = re.compile("[\ufdd0-\ufdd3]")
_STUB = re.compile("\ufdd2([0-9]{1,9})\ufdd3")
_UNSUPPORTED = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.FilterBlock)
_MAX_FAULTS = 40
_FIRST_WORD = re.compile(r"[>\s]*(\S*?\{\{.*?\}\}|\S*)")
_LEAST_WRAP = 50  # characters
_SHORT_LINE = 0.6  # of the width at which the file is wrapped


class Insert(NamedTuple):
    """Something that Jinja printed."""

    html: Markup
    line: int
    block: bool = False

    @property
    def text(self) -> str:
        return self.html.striptags() if "<" in self.html else self.html.unescape()


class _Typed(NamedTuple):
    text: str
    line: int


@dataclass
class Script:
    file: str
    typed: list[str]  # the file's lines
    markdown: str = ""
    lines: list[int] = field(default_factory=list)  # the file's line for each of the Markdown's
    inserts: list[Insert] = field(default_factory=list)  # by slot

    def line(self, index: int) -> int:
        return self.lines[min(index, len(self.lines) - 1)]

    def breaks_after(self, index: int) -> bool:
        """Whether this line of the Markdown was ended on purpose, and not to fit a window."""
        if not self._wrap_width:
            return True
        here, below = (self.typed[self.line(at) - 1] for at in (index, index + 1))
        return len(here) + len(_FIRST_WORD.findall(below)[0]) < _SHORT_LINE * self._wrap_width

    @cached_property
    def _wrap_width(self) -> float:
        """The usual length of the lines that end in mid-sentence; 0 if none do."""
        lengths = [
            len(here)
            for here, below in pairwise(self.typed)
            if len(here) >= _LEAST_WRAP and here[0] not in "#|" and here[-1] not in ".:!?"
            if (letter := below.lstrip("> ")[:1]).isalpha() and not letter.isupper()
        ]
        return median(lengths) if lengths else 0

    def plain(self, text: str) -> str:
        return SLOT.sub(lambda slot: self.inserts[int(slot[1])].text, text)

    def find(self, subject: str) -> Span | None:
        """The first line that holds or prints this."""
        rows = enumerate(self.markdown.split("\n"))
        typed = [self.line(index) for index, row in rows if subject in row]
        printed = [one.line for one in self.inserts if subject in one.html.unescape()]
        return Span(self.file, min(typed + printed)) if subject and typed + printed else None


class Filler:
    """Fills in one file. A failed expression is reported and left out, to find the next."""

    def __init__(self, file: str, report: Report) -> None:
        self._file, self._report = file, report
        self._stubs: list[_Typed | Insert] = []
        self._lines: list[int] = []  # of each guarded expression
        self._open: list[int] = []
        self._failed: set[int] = set()

    @property
    def line(self) -> int:
        """Of the expression that is running."""
        return self._lines[self._open[-1]] if self._open else 1

    @property
    def span(self) -> Span:
        return Span(self._file, self.line)

    def insert(self, html: Markup, *, block: bool = False) -> str:
        """What a function returns in order to print HTML."""
        return self._stub(Insert(html, self.line, block))

    def text(self, value: Any) -> str:
        """An argument as plain text, even if a macro or a `set` block made it."""
        return _STUB.sub(lambda stub: self._find(stub[1]).text, str(printable(value)))

    def fill(
        self, source: str, names: Names, filters: Mapping[str, Callable[..., Any]]
    ) -> Script | None:
        """None if the file cannot be run to its end."""
        source = _RESERVED.sub("\ufffd", re.sub(r"\r\n?", "\n", source))
        with self._report.catching(Span(self._file)):
            template = self._compile(source, filters)
            for _ in range(_MAX_FAULTS):
                self._open.clear()
                try:
                    with running(names, "template-error", {self._file: None}):
                        return self._stitch(render(template, names), source)
                except Problem as problem:
                    if not self._open or problem.code == "limit-exceeded":
                        raise
                    problem.span = self.span
                    self._report.add(problem.at())
                    self._failed.add(self._open[-1])
        return None

    def _compile(self, source: str, filters: Mapping[str, Callable[..., Any]]) -> jinja2.Template:
        sandbox = Sandbox()
        sandbox.filters.update(filters)
        # Taking the context keeps Jinja from running these while it compiles.
        sandbox.filters["pnp.begin"] = jinja2.pass_context(lambda _, number: self._begin(number))
        sandbox.filters["pnp.value"] = jinja2.pass_context(lambda _, value: self._value(value))
        sandbox.filters["pnp.print"] = jinja2.pass_context(lambda _, value: self._print(value))
        with running({}, "template-error"):
            try:
                tree = sandbox.parse(jinja_source(source, self._file))
                self._rewrite(tree)
                tree.set_environment(sandbox)
                code = sandbox.compile(tree, filename=self._file)
            except jinja2.TemplateSyntaxError as error:
                hint = "To print braces as they are, put them between {% raw %} and {% endraw %}."
                span = Span(self._file, error.lineno)
                raise Problem("template-error", str(error.message), hint, span) from None
        return sandbox.template_class.from_code(sandbox, code, sandbox.make_globals(None))

    def _rewrite(self, tree: nodes.Template) -> None:
        for refused in tree.find_all(_UNSUPPORTED):
            message = "a rulebook cannot use include, import, extends or a filter block"
            hint = "Keep the rules in one file; a macro can repeat a passage."
            raise Problem("template-error", message, hint, Span(self._file, refused.lineno))
        for node in list(tree.find_all(nodes.Stmt)):
            if isinstance(node, nodes.Output):
                node.nodes = [
                    nodes.TemplateData(self._stub(_Typed(child.data, child.lineno)))
                    if isinstance(child, nodes.TemplateData)
                    else self._guarded(child, "pnp.print")
                    for child in node.nodes
                ]
            elif isinstance(node, nodes.If):
                node.test = self._guarded(node.test, "pnp.value")
            elif isinstance(node, nodes.For):
                node.iter = self._guarded(node.iter, "pnp.value")

    def _guarded(self, expression: nodes.Node, ending: str) -> nodes.Expr:
        self._lines.append(expression.lineno)
        begin = nodes.Filter(nodes.Const(len(self._lines) - 1), "pnp.begin", [], [], None, None)
        end = nodes.Filter(expression, ending, [], [], None, None)
        guarded = nodes.CondExpr(begin, end, nodes.Const(""))
        guarded.set_lineno(expression.lineno)
        return guarded

    def _begin(self, number: int) -> bool:
        if number not in self._failed:
            self._open.append(number)
        return number not in self._failed

    def _value(self, value: Any) -> Any:
        if isinstance(value, Unknown):
            raise value.problem()
        self._open.pop()
        return value

    def _print(self, value: Any) -> str:
        take_steps(1)
        # An empty insert says on which line the text after it was printed.
        return str(self._value(self.insert(Markup()) + str(printable(value))))

    def _stub(self, content: _Typed | Insert) -> str:
        self._stubs.append(content)
        return f"\ufdd2{len(self._stubs) - 1}\ufdd3"

    def _find(self, number: str) -> _Typed | Insert:
        return self._stubs[int(number)] if int(number) < len(self._stubs) else _Typed("", 1)

    def _stitch(self, output: str, source: str) -> Script:
        script, length, line = Script(self._file, source.split("\n")), 0, 1
        pieces: list[str] = []
        parts = _STUB.split(output)
        for index, part in enumerate(parts):
            content = self._find(part) if index % 2 else Insert(_printed(part), line)
            line = content.line
            if isinstance(content, Insert):
                if not content.html:
                    continue
                length += len(content.html)
                script.inserts.append(content)
                content = _Typed(f"\ufdd0{len(script.inserts) - 1}\ufdd1", line)
            if (length := length + len(content.text)) > limits.TEMPLATE_OUTPUT_CHARACTERS:
                raise bounds.refuse("the length of the rules", limits.TEMPLATE_OUTPUT_CHARACTERS)
            for offset, row in enumerate(re.findall(r".*\n|.+", content.text)):
                if not pieces or pieces[-1].endswith("\n"):
                    script.lines.append(line + offset)
                pieces.append(row)
        script.markdown = "".join(pieces)
        return script


def _printed(text: str) -> Markup:
    """A value keeps its line breaks."""
    return Markup("<br>\n").join(text.strip("\n").split("\n"))
