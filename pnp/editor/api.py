"""How a module of `routes/` declares a call. Its annotations are the page's types too."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Annotated, Any, Literal, NamedTuple, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from pnp import limits
from pnp.editing.history import Step
from pnp.editor import routes

Index = Annotated[int, Field(ge=0, le=limits.TOTAL_COPIES * 2)]
Label = Annotated[str, Field(max_length=500)]
Keys = Annotated[tuple[StrictInt | str, ...], Field(max_length=limits.NESTING * 2)]
Side = Literal["front", "back"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Write(Request):
    """A call that changes files. The page fills these in, and sends it until it is answered."""

    id: Label = ""  # a write that comes again is answered as before, and not made again
    label: Label = "Edit"
    view: Label = ""
    deck: Label = ""
    merge: Label | None = None  # writes in a row with the same one are undone together

    @property
    def step(self) -> Step:
        return Step(self.label, self.view, self.deck, self.merge)


@dataclass(frozen=True)
class Clash:
    """A value that was changed elsewhere too, and so was left. `edit` would replace theirs."""

    what: str
    theirs: str
    mine: str
    edit: Any


@dataclass(frozen=True)
class Written:
    """The answer to a write. `said` is for the user, and `name` is that of what it made."""

    clashes: list[Clash] = field(default_factory=list)
    said: str = ""
    name: str = ""


class Download(NamedTuple):
    """An answer that the browser saves as a file."""

    name: str
    file: IO[bytes]


class Route(NamedTuple):
    function: Callable[..., object]
    subject: type  # OpenGame, or Start for a call that needs no game
    asked: type[Request]
    takes_file: bool
    reply: Any


_ROUTES: dict[str, Route] = {}
Function = TypeVar("Function", bound=Callable[..., object])


def route(function: Function) -> Function:
    """Serves `function(game, asked)` under its name; a third parameter takes an upload's bytes.

    It refuses by raising Problem or GameError.
    """
    hints = get_type_hints(function)
    reply, (subject, asked, *file) = hints.pop("return"), hints.values()
    assert function.__name__ not in _ROUTES, f"two routes are called {function.__name__}"
    _ROUTES[function.__name__] = Route(function, subject, asked, bool(file), reply)
    return function


def all_routes() -> dict[str, Route]:
    for module in pkgutil.iter_modules(routes.__path__):
        importlib.import_module(f"{routes.__name__}.{module.name}")
    return _ROUTES
