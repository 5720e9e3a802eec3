"""reportlab's canvas, writing binary streams whatever the host has set for its own documents."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

_LOCK = threading.RLock()


class BinaryCanvas(Canvas):  # type: ignore[misc]
    def drawImage(self, *arguments: Any, **named: Any) -> Any:
        with _no_ascii85():
            return super().drawImage(*arguments, **named)

    def save(self) -> None:
        with _no_ascii85():
            super().save()


@contextmanager
def _no_ascii85() -> Iterator[None]:
    """reportlab has only a global setting for it."""
    with _LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before
