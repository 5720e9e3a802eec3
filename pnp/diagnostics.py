"""Located problems. Low-level code raises a Problem; its caller adds the place."""

from __future__ import annotations

import dataclasses
import difflib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]  # ("sections", 0, "text")


@dataclass(frozen=True, slots=True)
class Span:
    """A place in a user's file. In a table, `cell` is like `Deck!C14`; in a workbook, `line` is
    the row.

    `start` and `end` are the exact range of the value, cell or line: offsets in the file's decoded
    text, after any byte-order mark. Two spans on one line, in one cell, are equal.
    """

    file: str  # relative to the game's folder, with forward slashes
    line: int | None = None
    cell: str | None = None
    start: int | None = dataclasses.field(default=None, compare=False, repr=False)
    end: int | None = dataclasses.field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class Hint(str):
    """A hint's words for the terminal, with what the editor needs to offer more than words.

    Any other string is a hint too, and reads the same in both.
    """

    editor: str  # the words there, which name no flag or key that has a control
    controls: tuple[str, ...]  # the settings that bear on it, as `preview/remedies.py` lists them
    slip: tuple[str, str] | None  # a word as it was typed, and as it was likely meant
    message: str = ""  # the problem's own words there, if the terminal's hold an expression

    def __new__(
        cls,
        words: str,
        editor: str | None = None,
        controls: tuple[str, ...] = (),
        slip: tuple[str, str] | None = None,
    ) -> Self:
        hint = super().__new__(cls, words)
        hint.editor, hint.controls, hint.slip = words if editor is None else editor, controls, slip
        return hint


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer to a question. With no settings, it is a change that only the author can make."""

    label: str
    # For the deck that is asked about. A list adds to the deck's own, and so does a mapping.
    settings: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    flags: tuple[str, ...] = ()  # the same as words of a command, for a card file given alone
    command: tuple[str, ...] = ()  # to be run in place of the one that asked


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    code: str
    message: str
    span: Span | None = None
    hint: str = ""
    # What it is about: `ignore:` matches on these, and the proof draws `region` on that face.
    component: str | None = None
    card: str | None = None  # the card's id
    side: str | None = None
    region: tuple[tuple[float, float], ...] | None = None  # mm from the trim's top left
    field: KeyPath | None = None  # the card's
    subject: str = ""  # the name, characters or declaration at fault, where there is one such
    # The layout box or template line that drew it.
    drawn_at: Span | None = dataclasses.field(default=None, compare=False)
    cover: tuple[tuple[float, float], ...] | None = None  # round what hides it, where that is known
    # An error that has these is a question. The likeliest answer is first.
    choices: tuple[Choice, ...] = dataclasses.field(default=(), compare=False)

    def __str__(self) -> str:
        place = f"{self.span}: " if self.span else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}"

    def as_json(self) -> dict[str, object]:
        span = self.span
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": span.file if span else None,
            "line": span.line if span else None,
            "cell": span.cell if span else None,
            "hint": self.hint,
            "component": self.component,
            "card": self.card,
            "field": describe_path(self.field) if self.field else None,
            "subject": self.subject or None,
            "side": self.side,
            "region": self.region and [[round(x, 2), round(y, 2)] for x, y in self.region],
            "choices": [{"label": c.label, "settings": dict(c.settings)} for c in self.choices],
        }


class Problem(Exception):
    """A fault in what the user gave us, as opposed to a bug."""

    def __init__(
        self, code: str, message: str, hint: str = "", span: Span | None = None, subject: str = ""
    ) -> None:
        super().__init__(code, message, hint, span, subject)
        self.code, self.message, self.hint, self.span = code, message, hint, span
        self.subject = subject

    def __str__(self) -> str:
        return self.message

    def at(self, span: Span | None = None) -> Diagnostic:
        """This problem as an error, placed at `span` unless it knows its own place."""
        place = self.span or span
        return Diagnostic("error", self.code, self.message, place, self.hint, subject=self.subject)


class BadValue(ValueError):
    """What a setting's validator raises when it has a hint as well as a message."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def __str__(self) -> str:
        return f"{self.message}. {self.hint}".strip()


class GameError(Exception):
    """The game has errors. `diagnostics` holds all of them, and the warnings too."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Report:
    """The diagnostics of one run: each once, in the order of their files and lines."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._found = dict.fromkeys(diagnostics)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=_place))

    def __len__(self) -> int:
        return len(self._found)

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self._found)

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    def error(self, code: str, message: str, span: Span | None = None, hint: str = "") -> None:
        self.add(Diagnostic("error", code, message, span, hint))

    def warning(self, code: str, message: str, span: Span | None = None, hint: str = "") -> None:
        self.add(Diagnostic("warning", code, message, span, hint))

    def note(self, code: str, message: str, span: Span | None = None, hint: str = "") -> None:
        """Say what was decided on the user's behalf. Notes never fail a run, even a strict one."""
        self.add(Diagnostic("note", code, message, span, hint))

    @contextmanager
    def catching(self, span: Span | None, component: str | None = None) -> Iterator[None]:
        """Record a Problem raised inside the block, and go on after it."""
        try:
            yield
        except Problem as problem:
            self.add(replace(problem.at(span), component=component))


def nearest_span(spans: Mapping[KeyPath, Span], path: KeyPath) -> Span | None:
    """The span of a path or, where that was not written, of the nearest thing that holds it."""
    return next((spans[path[:n]] for n in range(len(path), -1, -1) if path[:n] in spans), None)


def describe_path(path: KeyPath) -> str:
    """`sections[1].text`, counting from 0 as templates do."""
    return "".join(f"[{key}]" if type(key) is int else f".{key}" for key in path).lstrip(".")


def nearest(word: str, options: Iterable[str]) -> str:
    """The option that a word is likely a slip for, or nothing when none is near."""
    folded = {option.casefold(): option for option in options}
    near = difflib.get_close_matches(word.casefold()[:100], folded, n=1, cutoff=0.66)
    return folded[near[0]] if near else ""


def suggest(word: str, options: Iterable[str]) -> str:
    """A hint that names the nearest option, or nothing when none is near."""
    return did_you_mean(word, near) if (near := nearest(word, options)) else ""


def did_you_mean(typed: str, meant: str, more: str = "") -> Hint:
    """`more` follows the question in the terminal."""
    question = f'Did you mean "{meant}"?'
    return Hint(f"{question} {more}".strip(), question, slip=(str(typed), str(meant)))


def quoted(value: object, length: int = 50) -> str:
    text = " ".join(str(value).split())
    return f'"{text if len(text) <= length else text[: length - 1] + "…"}"'


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count} {noun if count == 1 else many or noun + 's'}"


def _place(diagnostic: Diagnostic) -> tuple[str, int]:
    span = diagnostic.span
    return (span.file, span.line or 0) if span else ("", 0)
