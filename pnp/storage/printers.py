"""Named printers, kept in the user's config folder: a printer's drift belongs to no one game."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from pnp.diagnostics import Problem, Span, suggest
from pnp.geometry.plane import Point
from pnp.storage.staging import staged

FORMAT = 1
LARGEST_OFFSET = 20  # mm; more than this is the wrong paper size, not drift


@dataclass(frozen=True, slots=True)
class Printer:
    name: str
    offset: Point = (0, 0)  # mm by which backs move right and down, as the PDF shows them


def config_folder() -> Path:
    from platformdirs import user_config_path

    return Path(os.environ.get("PNP_CONFIG_DIR") or user_config_path("pnp", appauthor=False))


def printers_file() -> Path:
    return config_folder() / "printers.json"


def saved_printers() -> dict[str, Printer]:
    return _read(printers_file())


def load_printer(name: str) -> Printer:
    printers = saved_printers()
    if name not in printers:
        known = f"The saved printers are {', '.join(printers)}." if printers else ""
        hint = suggest(name, printers) or known or "Run `pnp calibrate` to measure and save one."
        raise Problem("unknown-printer", f'there is no saved printer "{name}"', hint)
    return printers[name]


def save_printer(printer: Printer) -> Path:
    """Add a printer, or replace the one of that name. Returns the file."""
    if not printer.name.strip() or not printer.name.isprintable():
        raise Problem("invalid-value", "a printer needs a printable name, such as home")
    if not _is_offset(list(printer.offset)):
        message = f"an offset is at most {LARGEST_OFFSET} mm each way"
        hint = "Check that the paper size in the print dialog is that of the PDF."
        raise Problem("invalid-value", message, hint)
    path = printers_file()
    printers = {**_read(path), printer.name: printer}
    entries = {name: {"offset": saved.offset} for name, saved in printers.items()}
    text = json.dumps({"format": FORMAT, "printers": entries}, indent=2, ensure_ascii=False)
    with staged(path.parent) as staging:
        return staging.write(path.name, f"{text}\n".encode())


def _read(path: Path) -> dict[str, Printer]:
    span, hint = Span(str(path)), "Mend the file, or delete it and save your printers again."
    try:
        saved = json.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as error:
        message = f"cannot read the saved printers: {error.strerror}"
        raise Problem("unreadable-file", message, hint, span) from error
    except (ValueError, RecursionError) as error:
        raise Problem("syntax", f"this is not JSON: {error}", hint, span) from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        message = f"this is not a list of printers in format {FORMAT}"
        raise Problem("unsupported-format", message, "A newer pnp may have written it.", span)
    entries = saved.get("printers")
    if not isinstance(entries, dict) or not all(
        isinstance(entry, dict) and _is_offset(entry.get("offset")) for entry in entries.values()
    ):
        message = f"each printer needs an offset of two numbers, at most {LARGEST_OFFSET} each way"
        raise Problem("invalid-value", message, hint, span)
    return {name: Printer(name, tuple(entry["offset"])) for name, entry in entries.items()}


def _is_offset(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(type(part) in (int, float) and abs(part) <= LARGEST_OFFSET for part in value)
    )
