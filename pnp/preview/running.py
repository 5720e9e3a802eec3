"""Starting and stopping the whole preview."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from pnp.pipeline.options import Options
from pnp.preview.server import Server, listen
from pnp.preview.session import Session
from pnp.storage.cache import Cache


@contextmanager
def previewing(source: str, options: Options, port: int | None = None) -> Iterator[Server]:
    """Serves the game until the block ends. Raises Problem."""
    with ExitStack() as stack:
        server = stack.enter_context(listen(port, Server))
        if options.cache.folder is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="pnp-preview-"))
            options = replace(options, cache=Cache(Path(folder)))
        server.session = stack.enter_context(closing(Session(source, options)))
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        stack.callback(server.shutdown)
        yield server
