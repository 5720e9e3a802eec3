"""Jinja that runs without a fault, and all but surely does not do what its author meant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from jinja2 import TemplateSyntaxError, nodes

from pnp.checks.field_use import designs_of, reads_field, serves_elsewhere
from pnp.checks.subjects import listing
from pnp.designs.lookup import bundled_name, find_design, is_layout, template_path
from pnp.designs.needs import needs_of
from pnp.diagnostics import (
    Diagnostic,
    KeyPath,
    Problem,
    Report,
    Severity,
    Span,
    did_you_mean,
    quoted,
)
from pnp.expressions.loops import parse_loop
from pnp.expressions.sandbox import plain_sandbox
from pnp.expressions.traced import as_cell
from pnp.loading.headings import field_name
from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.cells import Columns, is_slip
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.meaning import ABSENT, as_items, is_nothing, key_in
from pnp.model.values import folded, is_blank
from pnp.parsing.yamltree import read_yaml

_RISING, _FALLING = ("gt", "gteq"), ("lt", "lteq")
_GAP = re.compile(r"([^\W\d_]+) \0 ([a-z]+)\b(?! *[=:])")
_UNDER = re.compile(r"\w+ *<=? *card\.\w+\b(?! *[-+*/|])")
_COMPONENTS = re.compile(
    r"^#+ *(?:game )?(?:components|contents)\b.*\n((?:(?!#).*\n?)*)", re.I | re.M
)
_CARD_COUNT = re.compile(r"^(?:[-*+] +)?(\d{1,5}) +cards\.? *$", re.I | re.M)


class _Slip(NamedTuple):
    node: nodes.Node
    message: str
    hint: str
    severity: Severity = "error"


def check_template_slips(game: Game, report: Report) -> None:
    for component, deck in game.piles.items():
        for design in sorted(designs_of(deck)):
            for span, source in _sources(game, design):
                slips = (*_slips(source, deck.cards), *_failed_lookups(source, game, component))
                report.extend(_located(one, span, component) for one in slips)
        for span, slip in _partly_read(game, deck):
            report.add(_located(slip, span, component))
    with suppress(Problem):  # it is reported when the rules are set
        report.extend(_slips_in_rules(game))


def _located(slip: _Slip, span: Span, component: str) -> Diagnostic:
    place = span if span.line else replace(span, line=slip.node.lineno)
    return Diagnostic(slip.severity, "likely-slip", slip.message, place, slip.hint, component)


def loops_are_fixed(game: Game, design: str) -> bool:
    """Whether the design has loops, and none of them depends on the card: they draw ornaments."""
    trees = filter(None, (_parsed(source) for _, source in _sources(game, design)))
    loops = [loop for tree in trees for loop in tree.find_all(nodes.For)]
    return bool(loops) and all(
        {name.name for name in loop.iter.find_all(nodes.Name)} == {"range"}
        and all(name.name != "card" for name in loop.find_all(nodes.Name))
        for loop in loops
    )


@lru_cache(maxsize=512)
def _parsed(source: str) -> nodes.Template | None:
    with suppress(TemplateSyntaxError, RecursionError, ValueError):
        return plain_sandbox().parse(source)
    return None


def _slips_in_rules(game: Game) -> Iterator[Diagnostic]:
    """An empty file, or a stale number of cards in its list of components."""
    if not game.rulebook:
        return
    text = game.files.text(path := game.files.locate(game.rulebook.file)).replace("\r", "")
    if not text.strip():
        span, hint = Span(game.files.label(path)), "Write them, or take `rulebook` out."
        yield Diagnostic("warning", "likely-slip", "the rules are empty", span, hint, "rulebook")
    counts = {name: sum(card.copies for card in deck.cards) for name, deck in game.decks.items()}
    total = sum(counts.values())
    section = _COMPONENTS.search(text) if game.decks and not game.lists else None
    for item in _CARD_COUNT.finditer(text, *section.span(1)) if section else ():
        if int(item[1]) not in (total, *counts.values()):
            span = Span(game.files.label(path), text.count("\n", 0, item.start()) + 1)
            message = f"the rules list {item[1]} cards, and the game has {total}"
            hint = "Write {{ components() }} for a list that keeps up with the game."
            yield Diagnostic("error", "likely-slip", message, span, hint, "rulebook")


def _sources(game: Game, design: str) -> Iterator[tuple[Span, str]]:
    """Each of the game's own HTML templates whole, and each value of its layouts that has Jinja."""
    files = game.files
    with suppress(Problem):  # it is reported when a face is drawn
        if not (path := find_design(design, files).path) or bundled_name(path):
            return
        for name in (design, *needs_of(design, files).includes):
            label = files.label(path := template_path(name, files))
            if label.startswith("<"):
                continue
            if not is_layout(path):
                yield Span(label), files.text(path)
            elif tree := read_yaml(files.text(path), label, Report()):
                yield from _in_layout(tree.value, tree.spans)


def _in_layout(layout: Any, spans: Mapping[KeyPath, Span]) -> Iterator[tuple[Span, str]]:
    """A loop holds the tests of its own box, and what not every card prints is inside an `if`."""
    values = {keys: str(value) for keys, value in Card("", layout).scalars() if keys in spans}
    mappings: dict[object, dict[object, int]] = {}
    for *_, name, key in (keys for keys in values if keys[-3:-2] == ("let",)):
        mappings.setdefault(name, {})[key] = 0
    for keys, value in values.items():
        if source := _as_jinja(keys[-1:], value):
            own = (one for at, one in values.items() if at[:-1] == keys[:-1] and at != keys)
            tests = (f"{{{{ {test} }}}}" for one in own for test in _UNDER.findall(one))
            body = "".join(tests) if keys[-1] == "for" else ""
            source = source.replace("{% endfor %}", body + "{% endfor %}")
            if "let" in keys or any((*keys[:n], "if") in values for n in range(len(keys))):
                source = f"{{% if shown %}}{source}{{% endif %}}"
            named = (name for name in mappings if f"{name}.get(" in value)
            lets = "".join(f"{{% set {name} = {mappings[name]!r} %}}" for name in named)
            yield spans[keys], lets + source


def _as_jinja(key: Sequence[object], value: str) -> str:
    if "if" in key and not value.startswith("{{"):
        return f"{{% if {value} %}}{{% endif %}}"
    if "for" in key and parse_loop(value):
        return f"{{% for {value} %}}{{% endfor %}}"
    return value if "card" in value or "odds" in value else ""


def _slips(source: str, cards: Sequence[Card]) -> Iterator[_Slip]:
    if not (template := _parsed(source)):
        return
    for output in (node for node in template.body if isinstance(node, nodes.Output)):
        yield from _gaps_in_sentences(output, cards)
    yield from _lost_totals(template.body)
    for node in template.find_all((nodes.If, nodes.CondExpr, nodes.For, nodes.Output)):
        match node:
            case nodes.If(test=test, elif_=[], else_=[]):
                yield from _hidden_zeros(test, cards)
            case nodes.If():
                yield from _dead_branches([node.test, *(one.test for one in node.elif_)])
            case nodes.CondExpr(expr2=nodes.CondExpr() as later):
                yield from _dead_branches([node.test, later.test])
            case nodes.For(
                iter=nodes.Call(node=nodes.Name(name="range"), args=[nodes.Const(value=1), end])
            ) if field := _field(end):
                message = f"range(1, card.{field}) stops one short of the card's {field}"
                hint = f"For as many as it says, write range(1, card.{field} + 1)."
                yield _Slip(node, message, hint, "warning")
            case nodes.For():
                yield from _too_few_pips(node, cards)
            case nodes.Output():
                yield from _chances_as_percentages(node)


def _field(node: nodes.Node) -> str:
    match node:
        case (
            nodes.Getattr(node=nodes.Name(name="card"), attr=field)
            | nodes.Getitem(node=nodes.Name(name="card"), arg=nodes.Const(value=str(field)))
        ):
            return field
        case nodes.Call(
            node=nodes.Getattr(node=nodes.Name(name="card"), attr="get"),
            args=[nodes.Const(value=str(field)), *_],
        ):
            return field
    return ""


def _failed_lookups(source: str, game: Game, component: str) -> Iterator[_Slip]:
    """`get` allows for what is missing, so this finds only what was likely meant to be there."""
    template = _parsed(source) or nodes.Template([])
    for call in template.find_all(nodes.Call):
        if (field := _field(call)) and (meant := _column_meant(field, game, component)):
            yield _Slip(call, f'no card here has a field "{field}"', did_you_mean(field, meant))
    outputs = (node for node in template.body if isinstance(node, nodes.Output))
    for printed in (node for output in outputs for node in output.nodes):
        match printed:
            case nodes.Call(node=nodes.Getattr(node=mapping, attr="get"), args=[key]):
                keys, field = _keys_of(mapping, template, game), _field(key)
                cells = (c.fields.get(field) for c in game.piles[component].cards if c.copies)
                values = {folded(one): one for one in cells if keys and not is_nothing(one)}
                lacking = [one for one in values.values() if key_in(keys, one) is ABSENT]
                if 0 < 2 * len(lacking) < len(values):
                    said = f"the {field} {listing(map(quoted, lacking))}"
                    hint = f"Add an entry, or write `.get(card.{field}, '')` if none is meant."
                    yield _Slip(printed, f"this lookup gives nothing for {said}", hint, "warning")


def _column_meant(field: str, game: Game, component: str) -> str:
    """The column that nothing reads, of which a name that no card has is a misspelling."""
    columns = {name: pile.cards[0].fields for name, pile in game.piles.items() if pile.cards}
    if any(field in own for own in columns.values()):
        return ""
    name, deck = field_name(field), game.piles[component]
    for key in columns.get(component, ()):
        is_near = (key == name or is_slip(key, name)) and deck.use_of(key) == "prints"
        if is_near and not (reads_field(game, component)(key) or serves_elsewhere(game, key)):
            return key
    return ""


def _keys_of(mapping: nodes.Node, template: nodes.Template, game: Game) -> list[object]:
    """Of a mapping that is written there, given a name in the template, or one of `values`."""
    match mapping:
        case nodes.Dict(items=items) if all(isinstance(one.key, nodes.Const) for one in items):
            return [one.key.as_const() for one in items]
        case nodes.Name(name=name):
            given = [one.node for one in template.find_all(nodes.Assign) if _target(one) == name]
            if len(given) == 1 and isinstance(given[0], nodes.Dict):
                return _keys_of(given[0], template, game)
        case nodes.Getattr(node=nodes.Name(name="values"), attr=name):
            return list(own) if isinstance(own := game.values.get(name), dict) else []
    return []


def _partly_read(game: Game, deck: Deck) -> Iterator[tuple[Span, _Slip]]:
    """A field that the deck's designs read only through `| int`, or only as `[0]`, `[1]`…"""
    uses: dict[str, list[tuple[Span, nodes.Node]]] = {}
    read_whole = set(deck.computed)
    designs = {design: list(_sources(game, design)) for design in sorted(designs_of(deck))}
    for design, sources in designs.items() if any(designs.values()) else ():
        if (needs := needs_of(design, game.files)).any_field:
            return
        read_whole |= set() if sources else needs.fields
        for span, source in sources:
            for field, user in _uses(_parsed(source) or nodes.Template([])):
                uses.setdefault(field, []).append((span, user))
    columns = Columns(deck.cards)
    for field, own in uses.items():
        users = [user for _, user in own]
        are_cut = all(isinstance(one, nodes.Filter) and one.name == "int" for one in users)
        indexes = {_index(one) for one in users}
        are_slots = len(indexes) > 1 and indexes == set(range(len(indexes)))
        if field in read_whole or not (are_cut or are_slots):
            continue
        for card in (card for card in deck.cards if card.copies):
            value = as_cell(card.fields.get(field, ""), (field,), columns[field,], card)
            if are_cut and isinstance(value, float) and value % 1:
                message = (
                    f'the {field} of "{card.name}" is {value}, which `| int` makes {int(value)}'
                )
                hint = "Show the fraction too, or write `| round`, or `// 1` to drop it on purpose."
            elif are_slots and (count := len(as_items(value))) > len(indexes):
                message = f'"{card.name}" has {count} {field}, and only {len(indexes)} are printed'
                hint = f"Add card.{field}[{len(indexes)}], or loop over them all with `for`."
            else:
                continue
            yield own[-1][0], _Slip(users[-1], message, hint)
            break


def _uses(node: nodes.Node) -> Iterator[tuple[str, nodes.Node]]:
    """Each field with the node that takes it, unless that only asks whether it is there."""
    is_asking = isinstance(node, nodes.Test) or (
        isinstance(node, nodes.Filter) and node.name in ("length", "count")
    )
    for child in node.iter_child_nodes():
        if not (field := _field(child)):
            yield from _uses(child)
        elif not is_asking and child is not getattr(node, "test", None):
            yield field, node


def _index(node: nodes.Node) -> int | None:
    match node:
        case nodes.Getitem(arg=nodes.Const(value=int(index))):
            return index
    return None


def _lost_totals(body: list[nodes.Node]) -> Iterator[_Slip]:
    """A `set` inside a loop holds only for that round."""
    for index, node in enumerate(body):
        if isinstance(node, nodes.If | nodes.For):
            yield from _lost_totals(node.body)
        if not isinstance(node, nodes.For):
            continue
        before = {_target(one) for one in body[:index]} - {""}
        for assignment in node.find_all(nodes.Assign):
            later = (use for one in body[index + 1 :] for use in one.find_all(nodes.Name))
            first = next((use for use in later if use.name == _target(assignment)), None)
            if first and first.name in before and first.ctx == "load":
                message = f'what the loop sets "{first.name}" to is forgotten when the loop ends'
                hint = "Work it out in one step, as in `card.goods | sum`."
                yield _Slip(assignment, message, hint)


def _target(node: nodes.Node) -> str:
    match node:
        case nodes.Assign(target=nodes.Name(name=name)):
            return name
    return ""


def _dead_branches(tests: list[nodes.Node]) -> Iterator[_Slip]:
    for earlier, later in pairwise(tests):
        match earlier, later:
            case (
                nodes.Compare(ops=[nodes.Operand(op=one, expr=nodes.Const(value=int(first)))]),
                nodes.Compare(ops=[nodes.Operand(op=other, expr=nodes.Const(value=int(second)))]),
            ) if earlier.expr == later.expr:
                way = _RISING if second > first else _FALLING
                if first != second and one in way and other in way:
                    message = (
                        f"the test for {second} is never reached: that for {first} holds first"
                    )
                    yield _Slip(later, message, f"Test for {second} before {first}.")


def _hidden_zeros(test: nodes.Node, cards: Sequence[Card]) -> Iterator[_Slip]:
    """A 0 is no mere "none" if it is a cost, or stands in a column that has blanks too."""
    values = {card.name: card.fields.get(field := _field(test), "") for card in cards}
    numbers = {name: one for name, one in values.items() if isinstance(one, int | float)}
    zero = next((name for name, number in numbers.items() if number == 0), None)
    if zero is None or max(numbers.values()) <= 1:
        return
    if vocab.term(field) in vocab.COST or any(map(is_blank, values.values())):
        message = f'the {field} of "{zero}" is 0, which this test takes for no {field} at all'
        hint = f"To show a 0, test `card.{field} is filled`; to hide it, `card.{field} != 0`."
        yield _Slip(test, message, hint, "warning")


def _too_few_pips(loop: nodes.For, cards: Sequence[Card]) -> Iterator[_Slip]:
    """A fixed row of pips, each filled while its number is under the card's."""
    match loop:
        case nodes.For(
            target=nodes.Name(name=counter),
            iter=nodes.Call(
                node=nodes.Name(name="range"), args=[*start, nodes.Const(value=int(end))]
            ),
        ) if start in ([], [nodes.Const(0)], [nodes.Const(1)]):
            most = end - (start == [nodes.Const(1)])
        case _:
            return
    for test in loop.find_all(nodes.Compare):
        match test:
            case nodes.Compare(expr=nodes.Name(name=name), ops=[nodes.Operand(op=op, expr=limit)]):
                field = _field(limit) if name == counter and op in _FALLING else ""
                values = ((card, card.fields.get(field)) for card in cards if card.copies)
                for card, value in ((c, v) for c, v in values if isinstance(v, int) and v > most):
                    message = f'"{card.name}" has {value} {field}, and this loop draws only {most}'
                    yield _Slip(loop, message, "Lengthen the row, or print the number.")
                    break


def _gaps_in_sentences(output: nodes.Output, cards: Sequence[Card]) -> Iterator[_Slip]:
    """A number between two words that every card prints, where a card has a blank for it."""
    for before, value, after in zip(output.nodes, output.nodes[1:], output.nodes[2:], strict=False):
        if isinstance(value, nodes.Call) and value.args[1:]:  # `get` has a default for a blank
            continue
        if isinstance(before, nodes.TemplateData) and isinstance(after, nodes.TemplateData):
            gap = _GAP.search(f"{before.data[-30:]}\0{after.data[:30]}")
            cells = {card.name: card.fields.get(_field(value)) for card in cards if card.copies}
            blank = next((name for name, cell in cells.items() if cell == ""), None)
            if gap and blank and any(isinstance(cell, int) for cell in cells.values()):
                message = f'"{blank}" has no {_field(value)}, so it reads "{gap[1]} {gap[2]}"'
                yield _Slip(value, message, "Fill in the cell, or print the words only `if` it is.")


def _chances_as_percentages(output: nodes.Output) -> Iterator[_Slip]:
    for value, after in pairwise(output.nodes):
        while isinstance(value, nodes.Filter) and value.name in ("round", "int") and value.node:
            value = value.node
        match value, after:
            case nodes.Call(node=nodes.Name(name="odds")), nodes.TemplateData(data=words):
                if words.lstrip().startswith("%"):
                    message = "a chance runs from 0 to 1, and is printed here as a percentage"
                    yield _Slip(value, message, "Write `(100 * odds(…)) | round`.")
