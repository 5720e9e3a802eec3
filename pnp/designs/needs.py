"""What a design asks of a card, from the parse of its template and of all that it includes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import or_
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import meta, nodes

from pnp import resources
from pnp.designs.bundled import USED_FIELDS
from pnp.designs.lookup import bundled_name, find_design, is_layout, template_path
from pnp.diagnostics import Problem, Report
from pnp.expressions.loops import parse_loop
from pnp.expressions.sandbox import plain_sandbox
from pnp.parsing.yamltree import read_yaml
from pnp.storage.files import Files


@dataclass(frozen=True)
class Needs:
    fields: frozenset[str] = frozenset()  # that it prints or tests by name, as it spells them
    # It may read others too: it loops over the card or hands it on, or some of it cannot be parsed.
    any_field: bool = False
    usual: bool = False  # it calls `deck.usual`, or sets `usual_headings`
    includes: tuple[str, ...] = ()  # as they are written
    type_colors: bool = False  # it colours a card by its type
    # Those of _EXTRAS that it reads. A copy of a bundled template gets by these what that did.
    extras: frozenset[str] = frozenset()

    def __or__(self, other: Needs) -> Needs:
        return Needs(
            self.fields | other.fields,
            self.any_field or other.any_field,
            self.usual or other.usual,
            tuple(dict.fromkeys(self.includes + other.includes)),
            self.type_colors or other.type_colors,
            self.extras | other.extras,
        )


_UNKNOWN = Needs(any_field=True)
_EXTRAS = ("token", "box.fan", "game.look")


def needs_of(name: str, files: Files) -> Needs:
    """A missing or broken template raises nothing here: it is reported when a face is drawn."""
    return reduce(or_, _each_file(name, files), Needs())


def takes_usual_fields(name: str, files: Files) -> bool:
    """Whether it knows a column "Effect" as `text`, as `classic` and the looks do."""
    return any(needs.usual for needs in _each_file(name, files))


def formula_needs(formula: str) -> Needs:
    """Of an expression in which a field may also stand by its name alone."""
    try:
        template = plain_sandbox().parse(f"{{{{ {formula} }}}}")
    except (jinja2.TemplateSyntaxError, RecursionError, ValueError):
        return Needs()
    alone = Needs(frozenset(node.name for node in template.find_all(nodes.Name)))
    return reduce(or_, _of_node(template), alone)


def read_of_others(name: str, files: Files) -> Iterator[str]:
    """All that may be a field of other cards, in the game's own files of a design."""
    for one in (name, *needs_of(name, files).includes):
        with suppress(Problem, jinja2.TemplateSyntaxError, RecursionError, ValueError):
            path = find_design(one, files).path
            if path and not path.is_relative_to(resources.TEMPLATES):
                tree = read_yaml(files.text(path), "", Report()) if is_layout(path) else None
                for source in _jinja_in_box(tree.value) if tree else [files.text(path)]:
                    yield from _of_others(plain_sandbox().parse(source))


def _of_others(node: nodes.Node) -> Iterator[str]:
    match node:
        case nodes.Getattr(node=nodes.Name(name="card")):
            return
        case nodes.Call(node=nodes.Getattr(node=nodes.Name(name="card"), attr="get")):
            return
        case nodes.Getattr(attr=name) | nodes.Keyword(key=name) | nodes.Const(value=str(name)):
            yield from re.findall(r"\w+", name) if "." in name else [name]  # a path or a test
    for child in node.iter_child_nodes():
        yield from _of_others(child)


def _each_file(name: str, files: Files) -> Iterator[Needs]:
    try:
        if not find_design(name, files).path:
            return
    except Problem:
        yield _UNKNOWN
        return
    names = [name]
    seen: set[Path] = set()
    for one in names:  # grows as includes are met
        try:
            if (path := template_path(one, files)) in seen:
                continue
            seen.add(path)
            needs = (_of_layout if is_layout(path) else _of_jinja)(files.text(path))
        except Problem:
            yield _UNKNOWN
            continue
        if (listed := USED_FIELDS.get(bundled_name(path) or "")) is not None:
            fields = frozenset(field.partition(".")[0] for field in listed)
            needs = replace(needs, fields=fields, any_field=False)
        names += needs.includes
        yield needs


@lru_cache(maxsize=64)
def _of_layout(text: str) -> Needs:
    if not (tree := read_yaml(text, "", Report())):
        return _UNKNOWN
    words = ("card", "type_color", "include", *_EXTRAS)  # most values need not be parsed
    sources = (one for one in _jinja_in_box(tree.value) if any(word in one for word in words))
    return reduce(or_, map(_of_jinja, sources), Needs())


def _jinja_in_box(box: Any) -> Iterator[str]:
    """Each of its values, as a template."""
    for key, value in box.items() if isinstance(box, dict) else ():
        if key == "boxes" and isinstance(value, list):
            for inner in value:
                yield from _jinja_in_box(inner)
        elif key == "include" and isinstance(value, str):
            yield f"{{% include {value!r} %}}"
        elif key in ("if", "for") and isinstance(value, str):
            loop = parse_loop(value) if key == "for" else None
            expression = (loop[1] if loop else value).strip()
            yield expression if "{{" in expression[:2] else f"{{{{{expression} }}}}"
        else:
            yield from _texts_in(value)


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)


@lru_cache(maxsize=512)
def _of_jinja(text: str) -> Needs:
    try:
        template = plain_sandbox().parse(text)
        named = list(meta.find_referenced_templates(template))  # None where it is worked out
        includes = Needs(any_field=None in named, includes=tuple(filter(None, named)))
        return reduce(or_, _of_node(template), includes)
    except (jinja2.TemplateSyntaxError, RecursionError, ValueError):
        return _UNKNOWN


def _of_node(node: nodes.Node) -> Iterator[Needs]:
    inner = list(node.iter_child_nodes())
    match node:
        case nodes.Call(
            node=nodes.Getattr(node=nodes.Name(name="card"), attr="get"),
            args=[nodes.Const(value=str(field)), *default],
        ):
            inner = [*default]
            yield Needs(frozenset({field}))
        case (
            nodes.Getattr(node=nodes.Name(name="card"), attr=field)
            | nodes.Getitem(node=nodes.Name(name="card"), arg=nodes.Const(value=str(field)))
            | nodes.Compare(
                expr=nodes.Const(value=str(field)),
                ops=[nodes.Operand(op="in" | "notin", expr=nodes.Name(name="card"))],
            )
        ):
            yield _UNKNOWN if field == "get" else Needs(frozenset({field}))
            return
        case nodes.Call(node=nodes.Getattr(attr="usual")):
            yield Needs(any_field=True, usual=True, type_colors=True)
        case nodes.Assign(target=nodes.Name(name="usual_headings"), node=nodes.Const(value=True)):
            yield Needs(usual=True)
        case nodes.Name(name="type_color"):
            yield Needs(type_colors=True)
        case nodes.Name(name="token", ctx="load"):
            yield Needs(extras=frozenset({"token"}))
        case nodes.Getattr(node=nodes.Name(name=name), attr=key) if f"{name}.{key}" in _EXTRAS:
            yield Needs(extras=frozenset({f"{name}.{key}"}))
        case nodes.Name(name="card", ctx="load"):
            yield _UNKNOWN
    for child in inner:
        yield from _of_node(child)
