"""CSS that WeasyPrint drops: whether the print is then wrong, or only lacks some polish."""

from __future__ import annotations

import re

from pnp.diagnostics import Diagnostic, Severity

_QUOTED = re.compile(r"""([`"'])(.+?)\1(?=[\s,:;.]|$)""")  # how WeasyPrint names what it ignores
_DECLARATION = re.compile(r'Ignored "(?P<name>[\w-]+):\s*(?P<value>.*?)\s*", ', re.S)
# Properties that are for a screen, or that move nothing and change no meaning.
_POLISH = re.compile(
    r"(animation|transition|scroll|overscroll|caret|outline|text-underline|text-wrap).*"
    r"|.*(blend-mode|-rendering|-smoothing|-smooth|-adjust)"
    r"|appearance|backdrop-filter|backface-visibility|color-scheme|contain|cursor|isolation"
    r"|font-optical-sizing|font-synthesis|font-display|hanging-punctuation|paint-order"
    r"|pointer-events|resize|text-decoration-skip-ink|text-shadow|box-shadow|touch-action"
    r"|user-select|will-change"
    r"|-(webkit|moz|ms|o)-.*"
)
_SOFTENING = re.compile(r"(drop-shadow|blur)\((?!.*\)\s+(?!drop-shadow|blur)[a-z-]+\()")
_IDLE = re.compile(
    r"Anchor defined twice|Deprecated|Invalid date|media type|keyframes|@page|@charset"
    r"|::?-(webkit|moz|ms)-|pseudo-element",
)


def dropped_css(logged: str) -> Diagnostic:
    """For one line of WeasyPrint's log."""
    quoted = _QUOTED.search(logged)
    message = re.sub(r" at \d+:\d+", "", logged).replace("`", '"').rstrip(".")
    severity: Severity = "warning" if _is_polish(message) else "error"
    hint = "The print will differ from a browser; docs/reference/html.md lists what prints."
    if severity == "error":
        hint += " If the print is as you want it, delete this CSS."
    subject = quoted[2] if quoted else ""
    message = message[0].lower() + message[1:]
    return Diagnostic(severity, "css-ignored", message, None, hint, subject=subject)


def _is_polish(message: str) -> bool:
    if not (found := _DECLARATION.match(message)):
        return bool(_IDLE.search(message))
    name, value = found["name"].lower(), found["value"].lower()
    if name == "filter":
        return bool(_SOFTENING.match(value))
    # A blank cell leaves a declaration with no value, which a browser drops too.
    return bool(_POLISH.fullmatch(name)) or value in ("", "none", "auto", "normal")
