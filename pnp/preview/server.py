"""The preview's HTTP server: loopback only, behind a secret, and never a file by its path."""

from __future__ import annotations

import errno
import hashlib
import io
import json
import re
import secrets
import shutil
import socketserver
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import IO, Any, TypeVar
from urllib.parse import quote

from pnp import resources
from pnp.diagnostics import Problem
from pnp.pdf.links import streamed
from pnp.pixels.shifts import code
from pnp.preview.handouts import PHONE_PAGE, SHEETS
from pnp.preview.rasters import SIZES, Rasters
from pnp.preview.replies import ColorShift, VisionView
from pnp.preview.secret import secret_for
from pnp.preview.session import Session
from pnp.preview.worker import WorkerFailed
from pnp.proof.vision import VISIONS

USUAL_PORTS = range(8765, 8785)

CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def static_files(folder: Path) -> dict[str, Path]:
    """By their addresses."""
    paths = (path for path in folder.rglob("*") if path.suffix in CONTENT_TYPES)
    return {path.relative_to(folder).as_posix(): path for path in paths}


STATIC = {
    **static_files(Path(__file__).parent / "static"),
    **{f"ui/{s}.ttf": resources.FONTS / "Fira-Sans" / f"{s}.ttf" for s in ("Regular", "Bold")},
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_POLL_SECONDS = 20
_BODY_BYTES = 16_384
_OWN_SITE = ("none", "same-origin")


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there, it would take a port that is in use
    request_queue_size = 64
    session: Session

    def __init__(self, port: int, handler: type[Handler] | None = None) -> None:
        super().__init__(("127.0.0.1", port), handler or Handler)
        port = self.server_address[1]
        self.secret = secret_for(port)
        self.url = f"http://127.0.0.1:{port}/{self.secret}/"
        # Other users can read a browser's command line, so it gets an address that works once.
        self.ticket: str | None = secrets.token_hex(16)
        self.launch_url = f"http://127.0.0.1:{port}/{self.ticket}/"
        suffix = "" if port == 80 else f":{port}"
        self.hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}
        self.rasters = Rasters()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # as when a tab is closed
            super().handle_error(request, client_address)


Listening = TypeVar("Listening", bound=Server)


def listen(port: int | None, make: Callable[[int], Listening]) -> Listening:
    """On this port, or else on the first usual one that is free. Raises Problem."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return make(candidate)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            reason = "is in use" if busy else f"cannot be opened: {error.strerror}"
    hint = "Stop the program that holds it, or choose another with --port; 0 takes any free one."
    raise Problem("port-unavailable", f"port {candidate} {reason}", hint)


def _matches(given: str, secret: str | None) -> bool:
    return bool(secret and secrets.compare_digest(given.encode(errors="replace"), secret.encode()))


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        self._admit(self.get)

    def do_POST(self) -> None:
        if self.headers.get("Origin") == f"http://{self.headers.get('Host')}":
            self._admit(self.post)
        else:
            self._refuse(HTTPStatus.FORBIDDEN, "Only pnp's own page may do this.")

    def get(self, path: str, query: str) -> None:
        """`path` is what follows the secret and its slash."""
        session = self.server.session
        if file := STATIC.get(path or "index.html"):
            self._send(file.read_bytes(), CONTENT_TYPES[file.suffix])
        elif path == "state":
            self._send_json(session.feed.since(query, _POLL_SECONDS))
        elif path == "visions":
            self._send_json([VisionView(title=one.title, matrix=one.matrix) for one in VISIONS])
        elif match := re.fullmatch(r"(picture|cmyk)/([0-9a-f]{32})/([0-9]{3,4})", path):
            self._send_picture(match[2], int(match[3]), cmyk=match[1] == "cmyk")
        elif match := re.fullmatch(r"shifts/((?:[0-9a-f]{32},?){1,50})", path):
            self._send_json([self._shifts(key) for key in match[1].split(",")])
        elif match := re.fullmatch(r"pdf/([a-z-]+\.pdf)", path):
            self._send_pdf(match[1])
        elif path == f"page/{PHONE_PAGE}":
            self._send_phone_page()
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def post(self, path: str, query: str) -> None:
        """`in-view` takes the keys of the pieces on the screen, parted by spaces."""
        if path != "in-view":
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")
        elif (body := self._body(_BODY_BYTES)) is not None:
            keys = body.decode("ascii", "replace").split()
            self.server.session.in_view = list(dict.fromkeys(keys))
            self._send_json({})

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""

    def _admit(self, answer: Callable[[str, str], None]) -> None:
        """Neither another user nor another site may read the game, or set it to work."""
        server = self.server
        address, _, query = self.path.partition("?")
        given, slash, path = address.removeprefix("/").partition("/")
        is_own_site = not path or self.headers.get("Sec-Fetch-Site", "none") in _OWN_SITE
        is_ours = is_own_site and self.headers.get("Host", "").lower() in server.hosts
        if is_ours and given == "knock":
            # A page that lost its server sends its secret again only to one that knows it.
            proof = hashlib.sha256(f"{query} {server.secret}".encode(errors="replace"))
            self._send(proof.hexdigest().encode(), "text/plain")
        elif is_ours and slash and _matches(given, server.secret):
            answer(path, query)
        elif is_ours and (_matches(given, server.secret) or _matches(given, server.ticket)):
            server.ticket = None
            self._send(b"", "text/plain", {"Location": f"/{server.secret}/"}, HTTPStatus.FOUND)
        else:
            self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that pnp printed.")

    def _body(self, limit: int) -> bytes | None:
        """None if it has been refused."""
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > limit:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too large.")
        elif len(body := self.rfile.read(int(length))) < int(length):
            self._refuse(HTTPStatus.BAD_REQUEST, "That was cut short.")
        else:
            return body
        return None

    def _send_picture(self, key: str, size: int, *, cmyk: bool) -> None:
        png = None
        if size in SIZES and (picture := self.server.session.picture(key)):
            with suppress(Problem):  # its art has changed, so a new pass is on its way
                png = self.server.rasters.png(key, picture, size, cmyk=cmyk)
        if png:
            self._send(png, "image/png", {"Cache-Control": "private, max-age=3600, immutable"})
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "That picture is no longer in the game.")

    def _shifts(self, key: str) -> list[ColorShift]:
        """None for a picture that is no longer in the game."""
        found = []
        if picture := self.server.session.picture(key):
            with suppress(Problem):
                found = self.server.rasters.shifts(picture)
        return [
            {"screen": code(one.screen), "printed": code(one.printed), "difference": one.difference}
            for one in found
        ]

    def _send_pdf(self, name: str) -> None:
        try:
            file = self.server.session.file(name)
        except WorkerFailed as failure:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, str(failure))
            return
        if not file:
            why = "There is no such PDF yet: the game has errors, or is still being checked."
            self._refuse(HTTPStatus.NOT_FOUND, why)
            return
        with tempfile.TemporaryFile() as whole:  # finished first, so that none is saved cut short
            try:
                whole.writelines(streamed(file[1]))
            except Problem as problem:
                self._refuse(HTTPStatus.CONFLICT, f"{problem.message}. {problem.hint}")
                return
            if name in SHEETS:
                self.server.session.record_download()
            self._send_download(file[0], whole, "application/pdf")

    def _send_phone_page(self) -> None:
        if file := self.server.session.file(PHONE_PAGE):
            self._send_download(*file, "text/html; charset=utf-8")
        else:
            why = "There is no phone page: it is not among the rulebook's forms, or not made yet."
            self._refuse(HTTPStatus.NOT_FOUND, why)

    def _send_download(self, name: str, body: bytes | IO[bytes], kind: str) -> None:
        saved_as = f"attachment; filename*=UTF-8''{quote(name)}"
        self._send(body, kind, {"Content-Disposition": saved_as})

    def _send_json(self, content: object) -> None:
        self._send(json.dumps(content, separators=(",", ":")).encode(), "application/json")

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self._send(why.encode(), "text/plain; charset=utf-8", {"Connection": "close"}, status)

    def _send(
        self,
        body: bytes | IO[bytes],
        kind: str,
        headers: dict[str, str] | None = None,
        status: HTTPStatus = HTTPStatus.OK,
    ) -> None:
        file = io.BytesIO(body) if isinstance(body, bytes) else body
        length = file.seek(0, io.SEEK_END)
        file.seek(0)
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(length), "Cache-Control": "no-store"}
        for name, value in (_GUARDS | own | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        shutil.copyfileobj(file, self.wfile)
