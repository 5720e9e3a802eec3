"""What the page may ask for. types.d.ts has the same shapes."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StrictInt

from pnp import limits

Index = Annotated[int, Field(ge=0, le=limits.TOTAL_COPIES * 2)]
Length = Annotated[float, Field(ge=-(10**5), le=10**5)]
Label = Annotated[str, Field(max_length=500)]
Keys = Annotated[tuple[StrictInt | str, ...], Field(max_length=limits.NESTING * 2)]
Side = Literal["front", "back"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Named(Request):
    name: Label


class OfCard(Request):
    deck: Label
    index: Index = 0  # among the deck's pieces
    side: Side = "front"


class Print(OfCard):
    size: Annotated[int, Field(ge=100, le=3200)] = 1000  # pixels along the longer side
    card: Label = ""  # an id, in place of `index`
    look: Label = ""  # in place of the deck's own template


class Hardest(OfCard):
    file: Label
    path: Keys


class Drag(Request):
    """How far a box was moved, grown and turned, in the lengths of its own layout."""

    move: tuple[Length, Length] = (0, 0)
    grow: tuple[Length, Length] = (0, 0)
    turn: Length = 0
    room: tuple[Length, Length] = (100, 100)  # its parent's size, of which percentages are shares


class TreeEdit(Request):
    op: Literal["set", "unset", "insert", "duplicate", "move", "drag"]
    path: Annotated[Keys, Field(min_length=1)]
    value: JsonValue = ""
    to: Index = 0
    drag: Drag = Drag()


class Write(Request):
    """`digest` is that of the file as the page showed it."""

    label: Label
    file: Label
    digest: Label
    merge: Label | None = None  # writes in a row with the same one are undone together
    deck: Label = ""  # whose card file or template it is


class TreeWrite(Write):
    edits: Annotated[list[TreeEdit], Field(max_length=100)]


class SourceWrite(Write):
    text: str


class CardEdit(Request):
    op: Literal[
        "paste", "fill",
        "add-row", "copy-row", "delete-row",
        "add-column", "copy-column", "delete-column", "rename-column",
    ]  # fmt: skip
    row: Index = 0
    column: Index = 0
    block: list[list[str]] = Field(default_factory=list)
    heading: Label = ""
    text: str = ""


class CardWrite(Write):
    edits: Annotated[list[CardEdit], Field(max_length=1000)]


class NewPart(Request):
    """A deck or the rules: a new file, and its entry in game.yaml."""

    digest: Label
    name: Label = ""


class Export(Request):
    target: Label
    bleed: bool = False
    place: Label = ""  # for tts: the web address or the folder where its files will be


class Begin(Request):
    """Makes a game of the dropped files, or else of `source`: a link, an example or the offer."""

    title: Label = ""
    source: Annotated[str, Field(max_length=4000)] = ""
    dropped: bool = False
    reading: dict[Literal["encoding", "header_row", "header", "key"], Label] = {}  # deck settings
