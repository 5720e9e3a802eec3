"""The secret in a server's address, without which other users of the computer see nothing."""

from __future__ import annotations

import hmac
import os
import secrets
from contextlib import suppress

from pnp.storage.printers import config_folder

_KEY_BYTES = 32


def secret_for(port: int) -> str:
    """The same each time for one user and port, so that an open page outlives a restart."""
    return hmac.new(_users_key(), str(port).encode(), "sha256").hexdigest()[:32]


def _users_key() -> bytes:
    """A new one for this run alone, if none can be kept where only the user can read it."""
    path, new = config_folder() / "key", secrets.token_bytes(_KEY_BYTES)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if file.tell() < _KEY_BYTES:
                file.write(new)
            file.seek(0)
            return file.read(_KEY_BYTES)
    return new
