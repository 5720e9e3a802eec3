"""What browsers are told, as named values. Each asks for those that changed since it last did."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Mapping


class Feed:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._values: dict[str, tuple[int, object]] = {}
        self._revision = 0
        self._session = secrets.token_hex(4)  # so that a page left open notices a restart
        self._closed = False

    def publish(self, values: Mapping[str, object]) -> None:
        """`values` is the whole state; what it leaves out is forgotten."""
        with self._changed:
            old, revision = self._values, self._revision + 1
            self._values = {
                name: old[name] if name in old and old[name][1] == value else (revision, value)
                for name, value in values.items()
            }
            if any(changed == revision for changed, _ in self._values.values()):
                self._revision = revision
                self._changed.notify_all()

    def since(self, cursor: str, timeout: float) -> dict[str, object]:
        """Waits for news. The answer holds the cursor to ask with next."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or cursor != self._cursor, timeout)
            session, _, number = cursor.partition("-")
            known = session == self._session and number.isdecimal() and len(number) < 12
            seen = int(number) if known else 0
            news = {name: value for name, (at, value) in self._values.items() if at > seen}
            return {"cursor": self._cursor, "values": news}

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    @property
    def _cursor(self) -> str:
        return f"{self._session}-{self._revision}"
