"""What the preview tells its page. scripts/make_types.py writes the page's types from these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict, cast

from pnp.diagnostics import Diagnostic, Hint, Severity
from pnp.preview.remedies import Control, remedy_for

Points = list[list[float]]  # each one's x and y, in mm
Phase = Literal["drawing", "checking", "settled"]


class Choice(TypedDict):
    label: str
    settings: dict[str, Any]


class DrawnAt(TypedDict):
    file: str
    line: int | None


class Located(TypedDict):
    """A Diagnostic, as `--format json` gives it, but with the editor's `hint` and `controls`.

    A `slip` is a word as it was typed and as it was likely meant, in a value of that `length`.
    """

    severity: Severity
    code: str
    message: str
    hint: str
    file: NotRequired[str | None]
    line: NotRequired[int | None]
    cell: NotRequired[str | None]
    component: NotRequired[str | None]
    card: NotRequired[str | None]
    field: NotRequired[str | None]
    subject: NotRequired[str | None]
    side: NotRequired[str | None]
    region: NotRequired[Points | None]
    choices: NotRequired[list[Choice] | None]
    terminal_hint: NotRequired[str]
    controls: NotRequired[list[Control]]
    slip: NotRequired[Sequence[str] | None]
    length: NotRequired[int]
    drawn_at: NotRequired[DrawnAt | None]


def located(diagnostic: Diagnostic) -> Located:
    found, span, box = cast(Located, diagnostic.as_json()), diagnostic.span, diagnostic.drawn_at
    found["terminal_hint"] = hint = diagnostic.hint
    found["hint"], found["controls"] = remedy_for(diagnostic)
    found["message"] = (isinstance(hint, Hint) and hint.message) or diagnostic.message
    found["slip"] = hint.slip if isinstance(hint, Hint) else None
    found["length"] = (span.end or 0) - (span.start or 0) if span else 0
    found["drawn_at"] = DrawnAt(file=box.file, line=box.line) if box else None
    return found


class Place(TypedDict):
    """Where a problem lies on a piece. `cover` is round what hides it."""

    piece: str
    face: int
    region: Points
    cover: Points


class Finding(Located):
    places: list[Place]


class Shrunk(TypedDict):
    text: str
    size: float
    full_size: float
    at: Points


class FaceView(TypedDict):
    """`box` is the picture's x, y, width and height."""

    picture: str
    box: Sequence[float]
    trim: Points
    bleed: Points
    safe: list[Points]
    shrunk: list[Shrunk]


class Drawn(TypedDict):
    """`printed` is the text on the faces."""

    faces: list[FaceView]
    printed: str


class PieceData(TypedDict):
    """All that is known of a piece before it is drawn. Each field is a name and a value."""

    key: str
    component: str
    kind: str
    id: str
    name: str
    copies: int
    source: str
    dimensions: str
    size: list[float]
    radius: float
    fields: list[list[str]]


class PieceView(PieceData, Drawn):
    """One that is `held` is shown as it last was."""

    held: bool


class Page(TypedDict):
    """`trims` are those of the pieces on a back. Each heading has its share of the way down."""

    picture: str
    size: list[float]
    number: int
    side: NotRequired[str]
    trims: NotRequired[list[Points]]
    headings: NotRequired[dict[str, float]]


class Document(TypedDict):
    """`behind` is the matrix from a back page to its front."""

    pages: list[Page]
    behind: NotRequired[Sequence[float]]


class GameView(TypedDict, total=False):
    """`forms` are the rulebook's files, and `titles` those of the components."""

    title: str
    version: str
    slug: str
    rulebook: bool
    boxes: bool
    forms: list[str]
    titles: dict[str, str]


class Status(TypedDict):
    """`loaded` is false until a new server has read the game."""

    phase: Phase
    waiting: int
    crash: str
    loaded: bool


class Published(TypedDict):
    """The feed's values, but for the pieces, each of which comes as `piece:KEY`.

    `undrawn` pieces and `outdated` documents have not been made since the last save. `advice` says
    how to print each of the `files`. `edition` changes whenever the game's files may have.
    """

    game: GameView
    status: Status
    edition: int
    order: list[str]
    undrawn: list[str]
    problems: list[Finding]
    blockers: list[Located]
    documents: dict[str, Document]
    outdated: list[str]
    files: list[str]
    advice: dict[str, str]


class ColorShift(TypedDict):
    """A colour that a press cannot match."""

    screen: str
    printed: str
    difference: float


class VisionView(TypedDict):
    title: str
    matrix: Sequence[Sequence[float]]
