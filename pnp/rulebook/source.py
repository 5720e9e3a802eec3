"""The rules file as its author typed it, made ready for Jinja. Every line keeps its number."""

from __future__ import annotations

import re

from pnp.diagnostics import Problem, Span

_RAW = r"\{%-?\s*raw\b.*?(?:endraw|\Z)"
_TAG = r"(?:\{%(?:(?!%\}).)*+%\}|\{#(?:(?!#\}).)*+#\})"
_TAGS_ALONE = re.compile(rf"{_RAW}|^[ \t]*((?:{_TAG}[ \t]*)++)\n", re.MULTILINE | re.DOTALL)
# A word processor turns a comment's two hyphens into a dash.
_PARTS = re.compile(
    rf"(?P<as_typed>{_RAW}|\{{#.*?(?:#\}}|\Z)|^```[a-z]*\n.*?^```|`[^`\n]+`)"
    r"|(?P<code>\{\{.*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z))"
    r"|(?P<comment><!(?:--|[–—]).*?(?:(?:--|[–—])>|(?P<endless>\Z))"
    r"|^[ \t]*\[(?://|comment)\]: *(?:#|<>)[^\n]*)",
    re.MULTILINE | re.DOTALL,
)
# Text that was pasted from a web page may have a no-break space after a heading's or item's mark.
_PASTED_SPACE = re.compile(r"^([ \t]*(?:#{1,6}|[-*]|\d{1,3}[.)]))\xa0", re.MULTILINE)
_STRING = re.compile(
    r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
    r"""|(?:[“”„«"]([^"\n]*?)[”“»"]|[‘’‚']([^\n]*?)[’‘'])"""
    r"(?=\s*(?:[-,:|~.%=!+)\]}]|(?:if|else|and|or|in|not|is)\b))"
)


def jinja_source(typed: str, file: str) -> str:
    """Without its comments, and with straight quotes in its expressions. Raises Problem."""
    typed = _PASTED_SPACE.sub(r"\1 ", typed)

    def prepared(part: re.Match[str]) -> str:
        if part["endless"] is not None:
            span = Span(file, typed.count("\n", 0, part.start()) + 1)
            raise Problem("template-error", "this comment never ends", "End it with -->.", span)
        if part["comment"]:
            return "{# " + "\n" * part[0].count("\n") + " #}"
        return _STRING.sub(_straightened, part[0]) if part["code"] else part[0]

    return _TAGS_ALONE.sub(_swallow_line, _PARTS.sub(prepared, typed))


def _straightened(string: re.Match[str]) -> str:
    words = string[1] if string[1] is not None else string[2]
    return string[0] if words is None else '"' + words.replace('"', '\\"') + '"'


def _swallow_line(match: re.Match[str]) -> str:
    """Move the line's end into a comment, where it still counts but does not print."""
    tags = (match[1] or "").rstrip()
    return f"{tags}{{#\n#}}" if tags and tags[-3] not in "-+" else match[0]
