"""The editor's HTTP server. Every call needs the run's secret and the page's own origin."""

from __future__ import annotations

import json
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from pydantic import ValidationError

from pnp import limits
from pnp.diagnostics import Diagnostic, GameError, Problem
from pnp.editor.routes import CALLS, UPLOADS, Download
from pnp.editor.starting import Start
from pnp.preview.server import CONTENT_TYPES, STATIC, Handler, Server
from pnp.preview.worker import WorkerFailed

_OWN = [path for path in (Path(__file__).parent / "static").iterdir() if path.suffix != ".ts"]
# The modules' addresses mirror their folders, so that one import suits browser and type checker.
_STATIC = {
    **STATIC,
    **{f"preview/static/{name}": path for name, path in STATIC.items()},
    **{f"editor/static/{path.name}": path for path in _OWN},
}
_PAGES = {"": _STATIC["editor/static/index.html"], "proof": STATIC["index.html"]}
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'; require-trusted-types-for 'script'"
)
_ART_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "webp", "gif", "bmp")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_CALL_BYTES = 2 * limits.TEXT_FILE_BYTES  # a whole text file, escaped as JSON


class EditorServer(Server):
    def __init__(self, port: int, start: Start) -> None:
        super().__init__(port, _EditorHandler)
        self.start = start


class _EditorHandler(Handler):
    server: EditorServer

    def get(self, path: str, query: str) -> None:
        desk = self.server.start.desk
        if page := _PAGES.get(path):
            policy = {"Content-Security-Policy": _PAGE_POLICY}
            self._send(page.read_bytes(), CONTENT_TYPES[".html"], policy)
        elif file := _STATIC.get(path):
            self._send(file.read_bytes(), CONTENT_TYPES[file.suffix])
        elif desk is None:
            self._refuse(HTTPStatus.NOT_FOUND, "No game is open yet.")
        elif png := desk.prints.get(path):
            self._send(png, "image/png", {"Cache-Control": "private, max-age=3600, immutable"})
        elif name := desk.art.get(path):
            self._send_art(name)
        else:
            self.server.session = desk.session
            super().get(path, query)

    def post(self, path: str, query: str) -> None:
        name = path.removeprefix("api/")
        limit = limits.UPLOAD_BYTES if name in UPLOADS else _CALL_BYTES
        if not path.startswith("api/") and (desk := self.server.start.desk):
            self.server.session = desk.session
            super().post(path, query)
        elif name not in CALLS and name not in UPLOADS:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")
        elif (body := self._body(limit)) is not None:
            self._answer(name, unquote(query), body)

    def _answer(self, name: str, query: str, body: bytes) -> None:
        start = self.server.start
        try:
            answer = (
                UPLOADS[name](start, query, body) if name in UPLOADS else CALLS[name](start, body)
            )
        except ValidationError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except Problem as problem:
            self._send_refusal([problem.at()])
        except GameError as error:
            self._send_refusal([one for one in error.diagnostics if one.severity == "error"])
        except WorkerFailed as failure:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, str(failure))
        else:
            if isinstance(answer, Download):
                saved_as = {
                    "Content-Disposition": f"attachment; filename*=UTF-8''{quote(answer.name)}",
                    "X-Remarks": json.dumps(answer.remarks),
                }
                with answer.file:
                    self._send(answer.file, "application/octet-stream", saved_as)
            else:
                self._send_json(answer)

    def _send_refusal(self, errors: list[Diagnostic]) -> None:
        body = json.dumps([error.as_json() for error in errors]).encode()
        self._send(body, "application/json", status=HTTPStatus.CONFLICT)

    def _send_art(self, name: str) -> None:
        """One of the game's pictures, which the page shows while its crop is panned."""
        try:
            data = self.server.start.opened.store.read(name).data
        except Problem:
            data = b""
        if data and (kind := _ART_TYPES.get(PurePosixPath(name).suffix.lower())):
            self._send(data, kind, {"Content-Security-Policy": "default-src 'none'; sandbox"})
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "That picture cannot be shown.")
