"""Starting and stopping the whole editor."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.editor.server import EditorServer
from pnp.editor.starting import Start
from pnp.pipeline.options import Options
from pnp.preview.server import listen
from pnp.storage.cache import Cache
from pnp.storage.workers import Runner


@contextmanager
def editing(
    source: str | None, options: Options, port: int | None = None
) -> Iterator[EditorServer]:
    """Serves the editor until the block ends. Raises Problem."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pnp-edit-")))
        cache = options.cache if options.cache.folder else Cache(scratch / "cache")
        options = replace(options, cache=cache, runner=Runner())
        start = stack.enter_context(closing(Start(source, Path.cwd(), scratch, options)))
        server = stack.enter_context(listen(port, partial(EditorServer, start=start)))
        start.open_given()
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        stack.callback(server.shutdown)
        yield server
