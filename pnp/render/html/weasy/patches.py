"""Changing a library while pnp works with it, and for nobody else in the process."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any


class Patches:
    """Replacements for functions. Outside `applied`, the library is as it was found."""

    def __init__(self) -> None:
        self._replacements: dict[tuple[Any, str], Callable[..., Any]] = {}
        self._originals: dict[tuple[Any, str], Any] = {}
        self._wanted = ContextVar("patched", default=False)
        self._lock = threading.Lock()
        self._users = 0

    def replaces(self, owner: Any, name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
        """Decorates a replacement, which is called with the original before its own arguments."""
        return lambda replacement: self._replacements.setdefault((owner, name), replacement)

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Other threads get the original behaviour meanwhile."""
        with self._lock:
            if not self._users:
                self._originals = {place: getattr(*place) for place in self._replacements}
                for place, original in self._originals.items():
                    setattr(*place, self._either(original, self._replacements[place]))
            self._users += 1
        token = self._wanted.set(True)
        try:
            yield
        finally:
            self._wanted.reset(token)
            with self._lock:
                self._users -= 1
                if not self._users:
                    for place, original in self._originals.items():
                        setattr(*place, original)

    def _either(self, original: Any, replacement: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            if self._wanted.get():
                return replacement(original, *arguments, **named)
            return original(*arguments, **named)

        return call
