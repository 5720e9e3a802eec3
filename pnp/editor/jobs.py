"""A build or an export that goes on while the page watches it."""

from __future__ import annotations

import secrets
import tempfile
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypedDict

from pnp.diagnostics import Diagnostic, GameError, Problem
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.freshness import Fingerprints
from pnp.editor.making import PROGRESS, Made, Order, Product, make
from pnp.editor.remote import Remote
from pnp.preview.replies import Located, located

_MOST_ERRORS = 30


class JobView(TypedDict):
    """It has ended when it has `made` something, or has `errors`.

    What is `outdated` was made from files, or for a box, that have changed since.
    """

    id: str
    order: Order
    doing: str
    done: int
    total: int
    made: Made | None
    errors: list[Located]
    outdated: bool


class Job:
    def __init__(self, order: Order, worker: Remote[DeckWorker]) -> None:
        """It starts at once, and closes the worker when it ends."""
        self.id, self.order, self._worker = secrets.token_hex(8), order, worker
        self.product: Product | None = None
        self.is_settled = False  # the user has since said what is on paper
        self._errors: Sequence[Diagnostic] = ()
        self._scratch = tempfile.TemporaryDirectory(prefix="pnp-print-", ignore_cleanup_errors=True)
        self._fingerprints = Fingerprints()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return not (self.product or self._errors)

    def close(self) -> None:
        """Stops it. A build's files land together, so none is left half made."""
        while self._thread.is_alive():  # its process may be only about to start
            self._worker.close()
            self._thread.join(0.05)
        self._scratch.cleanup()

    def view(self) -> JobView:
        done, total, doing, product = "0", "0", "", self.product
        with suppress(OSError, ValueError):  # there is none yet, or it is being written
            done, total, doing = Path(self._scratch.name, PROGRESS).read_text("utf-8").split(" ", 2)
        return JobView(
            id=self.id,
            order=self.order,
            doing=doing,
            done=int(done),
            total=int(total),
            made=product.made if product else None,
            errors=list(map(located, self._errors[:_MOST_ERRORS])),
            outdated=self.is_settled or bool(product and self._fingerprints.changed(product.reads)),
        )

    def _work(self) -> None:
        try:
            with closing(self._worker):
                self.product = self._worker.call(make, self.order, Path(self._scratch.name))
        except GameError as error:
            self._errors = [one for one in error.diagnostics if one.severity == "error"]
        except Problem as problem:
            self._errors = [problem.at()]
        except Exception as failure:  # whatever it is, the job must end
            self._errors = [Problem("cannot-write", "pnp itself failed", str(failure)).at()]
