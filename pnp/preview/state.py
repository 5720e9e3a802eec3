"""The game as last seen. A pass overwrites it bit by bit, and all that is older is marked so."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.diagnostics import Diagnostic, Report
from pnp.preview.passes import Problems, Update
from pnp.preview.replies import (
    Document,
    Drawn,
    GameView,
    Phase,
    PieceData,
    PieceView,
    Published,
    Status,
    located,
)
from pnp.preview.views import Picture, View

_GRAVITY = ("error", "warning", "note")
_UNREADABLE = ("syntax", "encoding", "bad-table", "unreadable-file")


class State:
    def __init__(self) -> None:
        self.game: GameView = {}
        self.phase: Phase = "drawing"
        self.edition = 0
        self.crash = ""
        self.files: dict[str, bytes] = {}  # only while settled, and with no errors
        self._loaded = False  # whether any pass has got as far as listing the pieces
        self._pieces: dict[str, PieceData] = {}
        self._faces: dict[str, View[Drawn]] = {}
        self._documents: dict[str, View[Document]] = {}
        self._old_documents: set[str] = set()  # those that this pass has not made
        self._advice: dict[str, str] = {}
        self._waiting: dict[str, None] = {}  # the pieces that this pass has yet to draw
        self._edited: list[str] = []
        self._held: set[str] = set()  # the pieces that are shown as they last were
        self._blockers: dict[Diagnostic, None] = {}
        self._found: Problems = {}  # by this pass
        self._carried: Problems = {}  # from the last, until this one gets as far
        self._slow: set[Diagnostic] = set()  # those that only the whole check finds

    @property
    def blocked(self) -> bool:
        return bool(self._blockers)

    def begin(self) -> None:
        self.phase, self.crash, self.files = "drawing", "", {}
        self._waiting, self._old_documents = dict.fromkeys(self._pieces), set(self._documents)

    def loaded(self, update: Update) -> None:
        self._carried = {d: p for d, p in self._problems().items() if d not in self._blockers}
        self._found = update.problems
        old, new = self._pieces, {piece["key"]: piece for piece in update.pieces}
        present = _components(new)
        lost = {key: piece for key, piece in old.items() if piece["component"] not in present}
        nothing = bool(update.blockers) and not new
        lost = {key: p for key, p in lost.items() if nothing or p["component"] in update.damaged}
        self._held, self._loaded = set(lost), True
        self.edition += 1  # a save that came before the watcher knew the files shows in this load
        self._blockers = dict.fromkeys(update.blockers if self._held or nothing else ())
        self.game = update.game or self.game
        self._pieces = _in_place(old, new | lost) if self._held else new
        self._faces = {key: shown for key, shown in self._faces.items() if key in self._pieces}
        self._waiting = dict.fromkeys(new)
        self._forget_documents(_components(old) - _components(self._pieces))
        self._edited = [
            key for key in new if key not in old or old[key]["fields"] != new[key]["fields"]
        ]

    def next_pieces(self, in_view: Iterable[str], most: int) -> list[str]:
        """A few edited pieces by themselves; then those in view; then the rest."""
        edited = [key for key in self._edited if key in self._waiting]
        visible = [key for key in in_view if key in self._waiting]
        if 0 < len(edited) <= most // 4:
            return edited
        return (visible or edited or list(self._waiting))[:most]

    def drawn(self, update: Update) -> None:
        self._found = update.problems
        self._blockers |= dict.fromkeys(update.blockers)
        redrawn = set()
        for key, shown in update.faces.items():
            del self._waiting[key]
            if shown is None:
                self._held.add(key)
            elif key not in self._faces or shown.view != self._faces[key].view:
                self._faces[key] = shown
                redrawn.add(key)
        self._carried = {
            found: places
            for found, places in self._carried.items()
            if not any(place["piece"] in redrawn for place in places)
        }

    def quickly_checked(self, update: Update) -> None:
        self._found, self.phase = update.problems, "checking"
        self._carried = {d: places for d, places in self._carried.items() if d in self._slow}

    def rulebook_set(self, update: Update) -> None:
        self._documents |= update.documents
        self._old_documents -= update.documents.keys()

    def checked(self, update: Update) -> None:
        self._slow = update.problems.keys() - self._found.keys()
        self._found = update.problems
        failed = Report(update.problems).has_errors
        self.files = {} if failed else update.files
        self._advice = update.advice
        # A rulebook that broke keeps its last pages.
        kept = {n: shown for n, shown in self._documents.items() if failed and self._is_form(n)}
        self._documents = kept | update.documents
        self._old_documents = kept.keys() - update.documents.keys()
        self.settle()

    def settle(self) -> None:
        self.phase, self._carried = "settled", {}
        self._held |= self._waiting.keys()  # the pass failed before it reached them
        self._waiting = {}

    def picture(self, key: str) -> Picture | None:
        everything = [
            one.pictures for some in (self._faces, self._documents) for one in some.values()
        ]
        return next((pictures[key] for pictures in everything if key in pictures), None)

    def values(self) -> dict[str, object]:
        """What the feed publishes."""
        problems = self._problems()
        ordered = sorted(Report(problems), key=_urgency)
        loaded = self._loaded or self.phase == "settled"
        published = Published(
            game=self.game,
            status=Status(
                phase=self.phase, waiting=len(self._waiting), crash=self.crash, loaded=loaded
            ),
            edition=self.edition,
            order=list(self._pieces),
            undrawn=list(self._waiting),
            problems=[{**located(found), "places": problems[found]} for found in ordered],
            blockers=list(map(located, sorted(self._blockers, key=_urgency))),
            documents={name: shown.view for name, shown in self._documents.items()},
            outdated=[name for name in self._documents if name in self._old_documents],
            files=list(self.files),
            advice=self._advice,
        )
        return {**published, **{f"piece:{key}": self._piece(key) for key in self._pieces}}

    def _piece(self, key: str) -> PieceView:
        drawn = self._faces[key].view if key in self._faces else Drawn(faces=[], printed="")
        return {**self._pieces[key], **drawn, "held": key in self._held}

    def _is_form(self, name: str) -> bool:
        """Whether a document is one of the forms that the game's rulebook now has."""
        return name in self.game.get("forms", ())

    def _forget_documents(self, removed: set[str]) -> None:
        """Drop the forms that are no longer asked for, and the sheets if a component is gone."""
        self._documents = {
            name: shown
            for name, shown in self._documents.items()
            if self._is_form(name) or ("behind" in shown.view and not removed)
        }

    def _problems(self) -> Problems:
        """A problem whose line has moved is listed once, at its new line."""
        known = {(found.code, found.message) for found in self._found}
        return self._found | {
            found: places
            for found, places in self._carried.items()
            if (found.code, found.message) not in known
        }


def _urgency(found: Diagnostic) -> tuple[int, bool]:
    """A file that cannot be read comes first: other errors may only follow from it."""
    return _GRAVITY.index(found.severity), found.code not in _UNREADABLE


def _components(pieces: dict[str, PieceData]) -> set[str]:
    return {piece["component"] for piece in pieces.values()}


def _in_place(old: dict[str, PieceData], pieces: dict[str, PieceData]) -> dict[str, PieceData]:
    """Components in their old order, so that a broken one does not move on the page."""
    order = list(dict.fromkeys(piece["component"] for piece in (*old.values(), *pieces.values())))
    return dict(sorted(pieces.items(), key=lambda item: order.index(item[1]["component"])))
