"""The editor's HTTP server: the preview's, with the editor's own page and its routes."""

from __future__ import annotations

import json
import traceback
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from pnp import limits
from pnp.diagnostics import Diagnostic, GameError, Problem
from pnp.editor.api import Download, Request, Route, Write, all_routes
from pnp.editor.open_game import OpenGame
from pnp.editor.starting import Start
from pnp.preview.replies import located
from pnp.preview.server import CONTENT_TYPES, STATIC, Handler, Server, static_files
from pnp.preview.worker import WorkerFailed

# The preview's ui/ lies beside the editor's own folders, as tsconfig.json has it too.
_STATIC = {
    **{name: path for name, path in STATIC.items() if name.startswith("ui/")},
    **static_files(Path(__file__).parent / "static"),
}
_PAGES = {"": _STATIC["index.html"], "proof/": STATIC["index.html"]}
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
_CALL_BYTES = 4 * limits.TEXT_FILE_BYTES  # a text file before and after, escaped as JSON
_TRIES = 4  # of a write, when another program saves the file between its reading and its writing


class EditorServer(Server):
    def __init__(self, port: int, start: Start) -> None:
        super().__init__(port, _EditorHandler)
        self.start, self.routes = start, all_routes()
        self.has_stopped = False

    def shutdown(self) -> None:
        self.has_stopped = True
        super().shutdown()


class _EditorHandler(Handler):
    server: EditorServer

    def get(self, path: str, query: str) -> None:
        game = self.server.start.game
        if page := _PAGES.get(path):
            policy = {"Content-Security-Policy": _PAGE_POLICY}
            self._send(page.read_bytes(), CONTENT_TYPES[".html"], policy)
        elif file := _STATIC.get(path):
            self._send(file.read_bytes(), CONTENT_TYPES[file.suffix])
        elif game is None or self.headers.get("X-Game", game.id) != game.id:
            self._refuse_other_game()
        elif png := game.picture(path):
            self._send(png, "image/png", {"Cache-Control": "private, max-age=3600, immutable"})
        elif name := game.art.get(path):
            self._send_art(game, name)
        else:
            self.server.session = game.session
            super().get(path.removeprefix("proof/"), query)

    def post(self, path: str, query: str) -> None:
        """A request is the body or, where that is a file, the query."""
        game, route = self.server.start.game, self.server.routes.get(path.removeprefix("api/"))
        needs_game = not route or route.subject is OpenGame
        if needs_game and (game is None or self.headers.get("X-Game", game.id) != game.id):
            self._refuse_other_game()
        elif not route:
            assert game
            self.server.session = game.session
            super().post(path.removeprefix("proof/"), query)
        elif (
            body := self._body(limits.UPLOAD_BYTES if route.takes_file else _CALL_BYTES)
        ) is not None:
            self._answer(route, unquote(query), body)

    def _answer(self, route: Route, query: str, body: bytes) -> None:
        if self.server.has_stopped:
            self._fail("")
            return
        try:
            asked = route.asked.model_validate_json(query if route.takes_file else body)
            answer = answered(self.server.start, route, asked, *[body] * route.takes_file)
        except ValidationError as error:
            self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except Problem as problem:
            self._send_refusal([problem.at()])
        except GameError as error:
            self._send_refusal([one for one in error.diagnostics if one.severity == "error"])
        except WorkerFailed as failure:
            self._fail(str(failure))
        except Exception:  # a bug; with no answer, the page would send the same call for ever
            self._fail(traceback.format_exc())
        else:
            if isinstance(answer, Download):
                with answer.file:
                    self._send_download(answer.name, answer.file, "application/octet-stream")
            else:
                self._send_json(answer)

    def _fail(self, why: str) -> None:
        """A call that a stop cuts short gets no answer, so the page sends it again later."""
        if self.server.has_stopped:
            self.close_connection = True
        else:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, why)

    def _refuse_other_game(self) -> None:
        """A page that outlives its server must not change the next one's game."""
        self._refuse(
            HTTPStatus.MISDIRECTED_REQUEST, "This page's game is not the one that is open."
        )

    def _send_refusal(self, errors: list[Diagnostic]) -> None:
        body = json.dumps(list(map(located, errors))).encode()
        self._send(body, "application/json", status=HTTPStatus.CONFLICT)

    def _send_art(self, game: OpenGame, name: str) -> None:
        """One of the game's pictures, which the page shows while its crop is panned."""
        try:
            data = game.store.folder.file(name).data
        except Problem:
            data = b""
        if data and (kind := _ART_TYPES.get(PurePosixPath(name).suffix.lower())):
            self._send(data, kind, {"Content-Security-Policy": "default-src 'none'; sandbox"})
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "That picture cannot be shown.")


def answered(start: Start, route: Route, asked: Request, *file: bytes) -> object:
    """A Download, or what suits JSON. Writes are made one at a time, and each only once."""
    game = start.game if route.subject is OpenGame else None
    if not (game and isinstance(asked, Write)):
        answer = route.function(game or start, asked, *file)
        return answer if isinstance(answer, Download) else to_jsonable_python(answer)
    with game.lock:
        if asked.id and (earlier := game.history.recall("answer", asked.id)):
            return earlier
        for tries_left in reversed(range(_TRIES)):
            try:
                answer = to_jsonable_python(route.function(game, asked, *file))
                break
            except Problem as problem:
                if problem.code != "edit-conflict" or not tries_left:
                    raise
        game.history.remember("answer", asked.id, answer)
        return answer
