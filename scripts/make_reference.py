"""Write the generated parts of docs/ again. Run it after a change to a setting, flag or code.

These are docs/schema/, and whatever stands between two such lines in docs/reference/:

    <!-- generated: keys Theme -->
    <!-- end -->

The first word names a function in `PARTS`, and the rest are its arguments. The sentences come
from each field's `description`, each option's `help`, and pnp/codes.py.
"""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import click
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from pnp import codes
from pnp.art.lands import lands
from pnp.cli import options
from pnp.cli.main import COMMANDS, cli
from pnp.export.targets import TARGETS
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES
from pnp.model.game import Game
from pnp.pipeline.schemas import schemas
from pnp.render.layout.properties import Reader
from pnp.render.layout.schema import LayoutSpec

DOCS = Path(__file__).resolve().parent.parent / "docs"
GENERATED = re.compile(r"(<!-- generated: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
SET_BY_FLAGS = ("Reading", "Shaped", "Deck", "Printing")  # and the game's `look`


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Without any column that is blank all the way down."""
    rows = [[cell.replace("|", "\\|") for cell in row] for row in rows]
    used = [n for n in range(len(heading)) if any(row[n] for row in rows)]
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join("| " + " | ".join(line[n] for n in used) + " |\n" for line in lines)


def listed(words: Iterable[str], last: str) -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def unlisted(choices: Iterable[str], description: str) -> str:
    """A sentence of the choices, unless the description names them all."""
    shown = [f"`{choice}`" for choice in dict.fromkeys(choices)]
    return "" if all(one in description for one in shown) else f" Choose {listed(shown, 'or')}."


def types_in(annotation: Any) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from types_in(inner)


def models() -> dict[str, type[BaseModel]]:
    """Every class of settings in a game or a layout, with those that it inherits from."""
    found: dict[str, type[BaseModel]] = {}
    waiting: list[type[BaseModel]] = [Game, LayoutSpec]
    while waiting:
        if (model := waiting.pop()).__name__ not in found:
            model.model_rebuild()
            found[model.__name__] = model
            inner = [t for field in model.model_fields.values() for t in types_in(field.annotation)]
            classes = [one for one in (*inner, *model.__bases__) if inspect.isclass(one)]
            waiting += [one for one in classes if issubclass(one, BaseModel) and one.model_fields]
    return found


def own_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """Those that the class itself declares, by their keys."""
    fields = [(name, model.model_fields.get(name)) for name in inspect.get_annotations(model)]
    return {field.alias or name: field for name, field in fields if field}


def default_of(field: FieldInfo) -> str:
    """Blank where it is nothing or `false`, or the description gives it."""
    value = field.default
    if field.is_required():
        return "Required"
    if field.default_factory or value in (None, "") or value is False:
        return ""
    if "by default" in (field.description or ""):
        return ""
    if isinstance(value, tuple):
        paper = [name for name, size in PAPER_SIZES.items() if size == value]
        value = paper[0] if paper else f"[{', '.join(value)}]"
    return f"`{'true' if value is True else value}`"


def meaning_of(field: FieldInfo) -> str:
    literals = [one for one in types_in(field.annotation) if get_origin(one) is Literal]
    choices = [choice for literal in literals for choice in get_args(literal)]
    choices += [c for mark in field.metadata if isinstance(mark, Reader) for c in mark.choices]
    return f"{field.description}{unlisted(choices, field.description or '')}"


def keys(name: str, first: str = "", stop: str = "") -> str:
    """A class's own settings, or those from `first` up to but not including `stop`."""
    fields = own_fields(models()[name])
    order, rows = list(fields), []
    for key in order[order.index(first) if first else 0 : order.index(stop) if stop else None]:
        flag = setting_flags().get(key) if name in SET_BY_FLAGS or key == "look" else None
        field = fields[key]
        rows.append((f"`{key}`", f"`{flag}`" if flag else "", meaning_of(field), default_of(field)))
    return table(("Key", "Flag", "Meaning", "Default"), rows)


def defaults(*names: str) -> str:
    """Where these kinds of deck differ from a deck."""
    differing = list(dict.fromkeys(key for name in names for key in own_fields(models()[name])))
    rows = [
        [name, *(default_of(models()[name].model_fields[key]) or "`false`" for key in differing)]
        for name in names
    ]
    return table(("Default", *(f"`{key}`" for key in differing)), rows)


def sizes() -> str:
    cells = [(f"`{name}`", f"{size[0]:g} × {size[1]:g}") for name, size in CARD_SIZES.items()]
    half = -(-len(cells) // 2)
    rows = zip(cells[:half], [*cells[half:], ("", "")], strict=False)
    return table(("Size", "mm") * 2, (left + right for left, right in rows))


def papers() -> str:
    return f"The papers with names are {listed((f'`{name}`' for name in PAPER_SIZES), 'and')}.\n"


def sceneries() -> str:
    return f"The `scenery` may be {listed((f'`{name}`' for name in sorted(lands())), 'or')}.\n"


def group(decorate: Callable[[Any], Any]) -> list[click.Option]:
    return list(reversed(decorate(lambda: None).__click_params__))


GROUPS = {"reading": group(options.reading_options), "printing": group(options.printing_options)}


def setting_flags() -> dict[str, str]:
    """The flags that stand for a setting, by its key."""
    settings = {"look", *(key for name in SET_BY_FLAGS for key in own_fields(models()[name]))}
    flags = [one for members in GROUPS.values() for one in members]
    return {one.name: one.opts[-1] for one in flags if one.name in settings}


def flags_of(name: str) -> list[click.Option]:
    command = cli.get_command(click.Context(cli), name)
    return [one for one in command.params if isinstance(one, click.Option)]


def identity(flag: click.Option) -> tuple[str, str | None]:
    return flag.opts[-1], flag.help


def shared() -> dict[tuple[str, str | None], click.Option]:
    """The flags that mean the same in several commands."""
    flags = [flag for name in COMMANDS for flag in flags_of(name)]
    counts = Counter(map(identity, flags))
    return {identity(flag): flag for flag in flags if counts[identity(flag)] > 1}


def flag_row(flag: click.Option) -> tuple[str, str]:
    value = f" {flag.metavar}" if flag.metavar else ""
    choices = flag.type.choices if isinstance(flag.type, click.Choice) else ()
    names = ", ".join(f"`{name}{value}`" for name in flag.opts)
    return names, f"{flag.help}{unlisted(choices, flag.help or '')}"


def shared_flags() -> str:
    settings = setting_flags().values()
    kinds = {identity(flag): kind for kind, members in GROUPS.items() for flag in members}
    rows = [
        (*flag_row(flag), kinds.get(known, ""))
        for known, flag in shared().items()
        if flag.opts[-1] not in settings
    ]
    return table(("Flag", "Meaning", "Group"), sorted(rows, key=lambda row: row[2]))


def commands() -> str:
    sections, common = [], shared()
    for name in COMMANDS:
        context = click.Context(cli)
        command, flags = cli.get_command(context, name), flags_of(name)
        usage = command.collect_usage_pieces(context)[1:]
        paragraphs = inspect.cleandoc(command.help).split("\n\n")
        about = " ".join(" ".join(one.split()) for one in paragraphs if "\b" not in one)
        rest = {identity(flag) for flag in flags} & common.keys()
        takes = []
        for kind, members in GROUPS.items():
            if rest >= (whole := set(map(identity, members))):
                rest -= whole
                takes.append(f"{kind} flags")
        takes += [f"`{flag.opts[0]}`" for flag in flags if identity(flag) in rest]
        about += f" It takes {listed(takes, 'and')}." if takes else ""
        own = [flag_row(flag) for flag in flags if identity(flag) not in common]
        sections.append(f"### `{' '.join(('pnp', name, *usage))}`\n\n{about}\n")
        sections += ["".join(f"- {names}: {about}\n" for names, about in own)] if own else []
    return "\n".join(sections)


def targets() -> str:
    return table(("Target", "Gives"), ((f"`{n}`", one.summary) for n, one in TARGETS.items()))


def messages(*groups: str) -> str:
    rows = [
        (f"[`{name}`]({code.page})" if code.page else f"`{name}`", code.meaning, code.remedy)
        for one in groups
        for name, code in getattr(codes, one).items()
    ]
    return table(("Code", "Meaning", "Remedy"), rows)


PARTS: dict[str, Callable[..., str]] = {
    part.__name__: part
    for part in (
        keys,
        defaults,
        sizes,
        papers,
        sceneries,
        shared_flags,
        commands,
        targets,
        messages,
    )
}


def filled(marked: re.Match[str]) -> str:
    part, *arguments = marked[2].split()
    return f"{marked[1]}\n{PARTS[part](*arguments)}\n{marked[3]}"


def files() -> dict[Path, str]:
    """What each file that has something generated should hold."""
    pages = {path: path.read_text("utf-8") for path in sorted((DOCS / "reference").glob("*.md"))}
    texts = {path: GENERATED.sub(filled, page) for path, page in pages.items()}
    return texts | {DOCS / "schema" / name: text for name, text in schemas().items()}


if __name__ == "__main__":
    for path, text in files().items():
        if text != path.read_text("utf-8"):
            path.write_text(text, encoding="utf-8", newline="\n")
            print(path)
