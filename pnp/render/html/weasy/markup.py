"""WeasyPrint's HTML parser."""

from __future__ import annotations

import re
from typing import Any
from xml.etree.ElementTree import Element

import tinyhtml5
from tinyhtml5 import inputstream

from pnp.render.html.weasy.patches import Patches

_shortcuts = Patches()


def parse(html: str) -> Element:
    """The `<html>` element."""
    with _shortcuts.applied():
        root: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    return root


@_shortcuts.replaces(inputstream.HTMLUnicodeInputStream, "chars_until")
def _chars_until(original: Any, stream: Any, characters: Any, opposite: bool = False) -> Any:
    """tinyhtml5 files each pattern under the wrong key, and so builds it again for every name."""
    patterns = inputstream.characters_until_regex
    if (characters, opposite) not in patterns:
        listed = "".join(map(re.escape, characters))
        patterns[characters, opposite] = re.compile(f"[{'' if opposite else '^'}{listed}]+")
    return original(stream, characters, opposite)
