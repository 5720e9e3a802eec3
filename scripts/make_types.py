"""Write the JavaScript's types again. Run it after a change to a route, a request or a reply.

Each Python module has a file of its own in pnp/editor/static/types/, in the namespace `Api`.
"""

import dataclasses
import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel, JsonValue

from pnp.editor.api import Download, all_routes
from pnp.preview import replies

FOLDER = Path(__file__).resolve().parent.parent / "pnp" / "editor" / "static" / "types"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    def __init__(self) -> None:
        self.by_module: dict[str, list[str]] = defaultdict(list)
        self._named: dict[str, type] = {}

    def spelt(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is Any or hint is JsonValue or hint is Download:
            return "any"
        if origin in (Annotated, NotRequired):
            return self.spelt(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spelt, parts)))
        if origin and issubclass(origin, Mapping):
            return f"Record<string, {self.spelt(parts[1])}>"
        if origin:
            return f"Array<{self.spelt(parts[0])}>"
        return PLAIN.get(hint) or self._declared(hint)

    def _declared(self, kind: type) -> str:
        name = kind.__name__
        if name not in self._named:
            self._named[name] = kind
            lines = [f"    {key}: {self.spelt(hint)};" for key, hint in fields(kind).items()]
            about = " ".join((vars(kind).get("__doc__") or "").split())
            comment = [f"  /** {about} */"] if about and not about.startswith(f"{name}(") else []
            block = [*comment, f"  interface {name} {{", *lines, "  }"]
            self.by_module[kind.__module__].append("\n".join(block))
        assert self._named[name] is kind, f"two types are called {name}"
        return name


def fields(kind: type) -> dict[str, Any]:
    """The name of one that may be left out ends in a question mark."""
    if issubclass(kind, BaseModel):
        hints, own = get_type_hints(kind), kind.model_fields.items()
        return {key + "?" * (not field.is_required()): hints[key] for key, field in own}
    assert is_typeddict(kind) or dataclasses.is_dataclass(kind), f"{kind} has no JavaScript type"
    hints, is_total = get_type_hints(kind, include_extras=True), getattr(kind, "__total__", True)
    return {
        key + "?" * (get_origin(hint) is NotRequired or not is_total): hint
        for key, hint in hints.items()
    }


def type_files() -> dict[str, str]:
    found, routes = Declarations(), defaultdict(list)
    for kind in filter(is_typeddict, vars(replies).values()):
        found.spelt(kind)
    for name, route in sorted(all_routes().items()):
        asked, reply = found.spelt(route.asked), found.spelt(route.reply)
        routes[route.function.__module__].append(
            f"    {name}: {{ asked: {asked}; reply: {reply} }};"
        )
    files = {}
    for module in found.by_module.keys() | routes.keys():
        table = ["\n".join(["  interface Routes {", *routes[module], "  }"])] * bool(routes[module])
        body = "\n\n".join([*sorted(found.by_module[module]), *table])
        head = f"// Written by scripts/make_types.py from {module}."
        files[f"{module.removeprefix('pnp.')}.d.ts"] = (
            f"{head}\n\ndeclare namespace Api {{\n{body}\n}}\n"
        )
    return files


if __name__ == "__main__":
    files = type_files()
    for path in FOLDER.glob("*.d.ts"):
        path.unlink()
    for name, text in files.items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
