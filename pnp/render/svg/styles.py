"""A plain copy of a drawing, with all its CSS worked into attributes.

The renderer knows few selectors and no variables, and drops what it cannot read without a word.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from pnp.assets.svg import href_of, tag_of
from pnp.diagnostics import Diagnostic
from pnp.render.svg import values

Declarations = dict[str, str]

_OWN_NAME = re.compile(r"(?:\{http://www\.w3\.org/2000/svg\})?[a-zA-Z][\w-]*", re.A)
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_UNDRAWN = ("style", "script", "title", "desc", "metadata")
_PAINTS = (
    "fill",
    "stroke",
    "color",
    "stop-color",
    "flood-color",
    "lighting-color",
    "background-color",
)
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")  # not read as attributes
_UNPRINTED = ("vector-effect", "text-shadow", "transform-box", "translate", "scale")
_POLISH = ("vector-effect", "text-shadow", "transform-box", "font", "background-color")
_UNKNOWN_PAINTS = {
    "meshgradient": "a mesh gradient",
    "mesh": "a mesh gradient",
    "hatch": "a hatch fill",
    "solidcolor": 'a "solidcolor" swatch',
}
_HARMLESS = ("none", "view-box", "inherit", "initial")
_FONT = re.compile(
    r"(?P<before>.*?)(?P<size>[\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(?P<family>.+)", re.S
)


class Surroundings(NamedTuple):
    """What a drawing takes from the text or page around it."""

    inherited: Mapping[str, str] = {}  # for its root, where that says nothing itself
    declared: Mapping[Element, Declarations] = {}  # by the page's style sheets
    variables: values.Variables = lambda _: None
    font_faces: Mapping[str, list[str]] = {}  # the addresses of each case-folded family


def ignored(what: str, subject: str, name: str, *, spoils: bool = False) -> Diagnostic:
    """An error if its loss `spoils` the picture: a shape is gone, moved or in another colour."""
    hint = "Convert it to plain shapes and colours, or export the picture as a PNG."
    message = f"{what} in {name} does not print"
    return Diagnostic(
        "error" if spoils else "warning", "css-ignored", message, None, hint, subject=subject
    )


class Styled:
    """`root` is the copy. Its names have no namespaces, and every reference is an `href`."""

    def __init__(self, source: Element, around: Surroundings, name: str) -> None:
        self.findings: list[Diagnostic] = []
        self.font_faces = dict(around.font_faces)
        self._around, self._name = around, name
        self._matched = self._match(source)
        self.root = self._copy(source, {})
        for key, value in around.inherited.items():
            if self.root.get(key, "inherit") in ("inherit", "currentColor" * (key == "color")):
                self._set(self.root, key, value, {})
        self._note_nested_patterns()
        self._note_unknown_paints()
        if ground := self.root.get("background"):
            self._set(self.root, "background-color", ground, {})
        if "fill" in around.inherited and "fill" not in source.attrib:
            for mask in self.root.iter("mask"):  # or the text's colour would decide what shows
                mask.attrib.setdefault("fill", "black")

    def _note_nested_patterns(self) -> None:
        patterns = list(self.root.iter("pattern"))
        tiled = {f"url(#{pattern.get('id')})" for pattern in patterns}
        parts = (part for pattern in patterns for part in pattern.iter())
        if any(part.get(key) in tiled for part in parts for key in ("fill", "stroke")):
            found = ignored("a pattern within a pattern", "pattern", self._name)
            self.findings.append(replace(found, message=f"{found.message} at its true scale"))

    def _note_unknown_paints(self) -> None:
        """Inkscape writes these, and neither the renderer nor a browser paints with them."""
        used = {one.get(key) for one in self.root.iter() for key in ("fill", "stroke")}
        for one in self.root.iter():
            if (what := _UNKNOWN_PAINTS.get(one.tag.lower())) and f"url(#{one.get('id')})" in used:
                self._ignore(what, one.tag, spoils=True)

    def _match(self, source: Element) -> dict[Element, list[Any]]:
        sheets = ["".join(e.itertext()) for e in source.iter() if tag_of(e) == "style"]
        if not sheets:
            return {}
        matcher = cssselect2.Matcher()
        for sheet in sheets:
            self._add_rules(matcher, tinycss2.parse_stylesheet(sheet, True, True))
        return {
            wrapper.etree_element: [
                declaration
                for _, _, pseudo, declarations in matcher.match(wrapper)
                for declaration in (() if pseudo else declarations)
            ]
            for wrapper in cssselect2.ElementWrapper.from_xml_root(source).iter_subtree()
        }

    def _add_rules(self, matcher: Any, rules: Iterable[Any]) -> None:
        for rule in rules:
            keyword = getattr(rule, "lower_at_keyword", "")
            prelude = tinycss2.serialize(getattr(rule, "prelude", ())).strip()
            if rule.type == "qualified-rule":
                try:
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, declarations_in(rule.content))
                except cssselect2.SelectorError:
                    self._ignore(f'the rule for "{prelude}"', prelude)
            elif keyword == "media" and prelude in ("all", "print", "screen"):
                self._add_rules(matcher, tinycss2.parse_rule_list(rule.content or (), True, True))
            elif keyword == "font-face":
                own = dict(in_order(declarations_in(rule.content or ())))
                family = own.get("font-family", "").strip("\"'").casefold()
                addresses = re.findall(r"""url\(["']?([^"')]+)""", own.get("src", ""))
                self.font_faces[family] = [*self.font_faces.get(family, ()), *addresses[:1]]
            elif keyword in ("import", "layer", "supports"):
                self._ignore(f'"@{keyword}"', f"@{keyword}")

    def _copy(self, source: Element, variables: Declarations) -> Element:
        copy = Element(tag_of(source))
        own = self._matched.get(source, [])
        if style := source.get("style"):
            own = own + declarations_in(style)
        declared = {**self._around.declared.get(source, {}), **dict(in_order(own))}
        variables = variables | {k: v for k, v in declared.items() if k.startswith("--")}
        for key, value in source.items():
            if key not in ("style", "class", "href", "xmlns") and _is_plain(key):
                self._set(copy, key, value, variables)
        for key, value in declared.items():
            if key not in ("style", "href", "xmlns", "id", "d") and _is_plain(key):
                self._set(copy, key, value, variables, css=True)
        if href := href_of(source).strip():
            copy.set("href", _NOT_XML.sub("", href))
        if space := source.get(_SPACE):
            copy.set(_SPACE, space)
        copy.text = _NOT_XML.sub("", source.text or "")
        for child in source:
            tail = _NOT_XML.sub("", child.tail or "")
            if self._is_drawn(child, source):
                copy.append(self._copy(child, variables))
                copy[-1].tail = tail
            elif len(copy):
                copy[-1].tail = (copy[-1].tail or "") + tail
            else:
                copy.text += tail
        return copy

    def _is_drawn(self, element: Element, parent: Element) -> bool:
        if not isinstance(element.tag, str) or not _OWN_NAME.fullmatch(element.tag):
            return False
        tag = tag_of(element)
        if tag in ("foreignObject", "flowRoot"):
            has_fallback = tag_of(parent) == "switch" and element is not parent[-1]
            if not has_fallback and (tag != "flowRoot" or "".join(element.itertext()).strip()):
                self._ignore(f'SVG "{tag}"', tag, spoils=len(element) > 0)
            return False
        return tag not in _UNDRAWN

    def _set(
        self, copy: Element, key: str, value: str, variables: Declarations, css: bool = False
    ) -> None:
        written = value = _NOT_XML.sub("", value).strip()
        unprinted = _UNPRINTED if css else ("vector-effect",)
        try:
            if "var(" in value:
                value = values.with_variables(
                    value, lambda name: variables.get(name) or self._around.variables(name)
                )
            if not value:
                return
            if key in _PAINTS:
                value = values.paint(value)
            elif key == "transform" and css:
                value = values.transform(value)
            elif key in ("clip-path", "mask") and value not in _HARMLESS:
                if not (value := values.paint(value)).startswith("url("):
                    raise ValueError(value)
            elif key == "numOctaves":  # each costs as much as the first; past ten none shows
                value = str(min(int(value), 10))
            elif key == "font":
                for part in _font_parts(value):
                    copy.set(*part)
                return
            elif "calc(" in value or (key in unprinted and value not in _HARMLESS):
                raise ValueError(value)
        except (ValueError, RecursionError):
            subject = written if key in _PAINTS else key
            self._ignore(f'"{key}: {written}"', subject, spoils=key not in _POLISH)
            return
        if key in _STYLE_ONLY:
            copy.set("style", f"{copy.get('style', '')}{key}:{value.partition(';')[0]};")
        elif key == "marker":
            copy.attrib.update({f"marker-{end}": value for end in ("start", "mid", "end")})
        else:
            copy.set(key, value)

    def _ignore(self, what: str, subject: str, *, spoils: bool = False) -> None:
        self.findings.append(ignored(what, subject, self._name, spoils=spoils))


def _is_plain(name: str) -> bool:
    return name.isascii() and name[:1].isalpha() and name.replace("-", "").isalnum()


def declarations_in(content: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
    return [one for one in parsed if one.type == "declaration"]


def in_order(declarations: list[Any]) -> Iterator[tuple[str, str]]:
    """Those that win come last."""
    for one in sorted(declarations, key=lambda one: one.important):
        name = one.name if one.name.startswith("--") else one.lower_name
        yield name, tinycss2.serialize(t for t in one.value if t.type != "comment").strip()


def _font_parts(shorthand: str) -> Iterator[tuple[str, str]]:
    if not (match := _FONT.fullmatch(shorthand)):
        raise ValueError(shorthand)
    before = match["before"].split()
    weights = (word for word in before if word.isdecimal() or word.startswith(("bold", "light")))
    yield "font-family", match["family"]
    yield "font-size", match["size"]
    yield "font-weight", next(weights, "normal")
    yield "font-style", "italic" if {"italic", "oblique"} & {*before} else "normal"
    yield "font-variant", "small-caps" if "small-caps" in before else "normal"
