"""Running out of memory is the machine's fault and no card's, so it ends the run with a message."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.diagnostics import Problem


class PictureTooLarge(MemoryError):
    """Its one argument is the picture's name."""


@contextmanager
def shortage_as_problem() -> Iterator[None]:
    try:
        yield
    except (MemoryError, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.ENOMEM:
            raise
        message, remedy = "the computer ran out of memory", "build a part at a time with --only"
        if isinstance(error, PictureTooLarge):
            message, remedy = f'{message} while reading "{error}"', "save it with fewer pixels"
        raise Problem("out-of-memory", message, f"Close other programs, or {remedy}.") from error
