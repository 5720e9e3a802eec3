"""What browsers are told, as named values. Each asks for those that changed since it last did."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Mapping

# A browser opens six connections to a server for all its tabs together, and pictures need some.
_MOST_WAITING = 3


class Feed:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._values: dict[str, tuple[int, object]] = {}
        self._revision = 0
        self._session = secrets.token_hex(4)  # so that a page left open notices a restart
        self._closed = False
        self._waiting: list[object] = []  # a ticket for each question that is held, oldest first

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

    def amend(self, name: str, value: object) -> None:
        with self._changed:
            self._revision += 1
            self._values[name] = self._revision, value
            self._changed.notify_all()

    def since(self, cursor: str, timeout: float) -> dict[str, object]:
        """Waits for news. The answer holds the cursor to ask with next.

        When too many wait, the oldest is answered early, and told to `rest` before it asks again.
        """
        with self._changed:
            rest = cursor == self._cursor and not self._wait(cursor, timeout)
            session, _, number = cursor.partition("-")
            known = session == self._session and number.isdecimal() and len(number) < 12
            seen = int(number) if known else 0
            news = {name: value for name, (at, value) in self._values.items() if at > seen}
            return {"cursor": self._cursor, "values": news, "rest": rest}

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _wait(self, cursor: str, timeout: float) -> bool:
        """False if it had to give its place to a newer question."""
        self._waiting = [*self._waiting, ticket := object()][-_MOST_WAITING:]
        self._changed.notify_all()
        self._changed.wait_for(
            lambda: self._closed or cursor != self._cursor or ticket not in self._waiting, timeout
        )
        if ticket not in self._waiting:
            return cursor != self._cursor
        self._waiting.remove(ticket)
        return True

    @property
    def _cursor(self) -> str:
        return f"{self._session}-{self._revision}"
