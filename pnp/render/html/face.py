"""One face's markup, parsed and made ready to stand on a page of its own."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from pnp import limits
from pnp.diagnostics import Diagnostic, Problem
from pnp.render.batch import Job, Notes
from pnp.render.html.fragment import TINT_MARK
from pnp.render.html.origins import Tree
from pnp.render.html.weasy.markup import parse
from pnp.storage.files import Files

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
_UNPRINTED = re.compile(r"<(progress|meter|canvas|iframe|video|script|legend)\b", re.I)


def page_element(job: Job, files: Files, language: str, notes: Notes) -> tuple[Element, Tree]:
    """The face's `<html>`. Raises Problem."""
    if job.content.count("<") > 2 * limits.FACE_BOXES:
        raise Problem("limit-exceeded", f"a face may have {limits.FACE_BOXES:,} elements")
    # A template's own <html> and <body> tags give their attributes to these.
    face = parse(f"<body>{job.content}")
    face.set("style", job.shared.root_style + face.get("style", ""))
    face.set("class", f"{job.shared.root_class} {face.get('class', '')}".strip())
    face.attrib.setdefault("lang", language)
    origins = Tree(face, job.origins)
    for image in face.iter("img"):
        _read_source_as_path(image, files)
    for element in face.iter() if _UNPRINTED.search(job.content) else ():
        if _UNPRINTED.fullmatch(f"<{element.tag}"):
            notes.note([_unprinted(element.tag)], origins.of_element(element))
    if _RIGHT_TO_LEFT.search(job.content):
        for element in face.iter():
            _set_direction(element, origins, notes)
    return face, origins


def match_classes(face: Element, css: str) -> None:
    """Let `class="{{ card.rarity }}"` find `.rare` where the cell says Rare.

    A class that the face already uses in the style sheet's own spelling is left to those uses.
    """
    styled = _classes_in(css)
    worn = {element: own.split() for element in face.iter() if (own := element.get("class"))}
    exact = {name for names in worn.values() for name in names}
    if loose := {name.casefold(): name for name in styled - exact}:
        for element, names in worn.items():
            for first, second in pairwise(names):  # Super Rare is not Rare
                joined = (f"{first}{mark}{second}".casefold() for mark in ("-", "_", ""))
                if first not in styled and (whole := next(filter(loose.get, joined), None)):
                    names = [whole if name == second else name for name in names]
            more = [loose[key] for n in names if (key := n.casefold()) in loose]
            element.set("class", " ".join(names + more))


@lru_cache(maxsize=8)
def _classes_in(css: str) -> frozenset[str]:
    return frozenset(re.findall(r"\.([^\W\d][\w-]*)", css))


def _unprinted(tag: str) -> Diagnostic:
    if tag == "legend":
        message = "<legend> prints inside its box, where a browser sets it into the border"
        hint = "Use a heading with a background and a negative `margin-top`."
        return Diagnostic("warning", "css-ignored", message, None, hint, subject="<legend")
    message = f"ignored <{tag}>, which only a browser can {'run' if tag == 'script' else 'draw'}"
    hint = "Draw it with boxes, an <img> or an <svg>, and work out values in {{ braces }}."
    return Diagnostic("error", "css-ignored", message, None, hint, subject=f"<{tag}")


def _read_source_as_path(image: Element, files: Files) -> None:
    """`src="{{ card.image }}"` holds a file's name, in which `#`, `?` and `\\` mean nothing."""
    source, mark, tint = image.get("src", "").strip().partition(TINT_MARK)
    if source and not re.match(r"[a-zA-Z][\w+.-]+:", source):
        try:
            literal = "%" not in source or files.find(source)
        except Problem:
            literal = True  # it is refused when it is fetched
        image.set(
            "src", quote((source if literal else unquote(source)).replace("\\", "/")) + mark + tint
        )


def _set_direction(element: Element, origins: Tree, notes: Notes) -> None:
    """WeasyPrint orders right-to-left words well only in a block that is marked as such."""
    own = (element.text or "") + "".join(child.tail or "" for child in element)
    if not (match := _RIGHT_TO_LEFT.search(own)):
        return
    whole = "".join(element.itertext())
    first = re.search(r"[^\W\d_]", whole)
    starts_right = bool(first and _RIGHT_TO_LEFT.match(first[0]))
    if starts_right and element.get("dir", "auto") == "auto":
        element.set("style", f"direction:rtl;{element.get('style', '')}")
    if any(child.tag != "br" for child in element) and re.search(r"[A-Za-z]", whole):
        message = f'"{match[0]}" is mixed with Latin words and markup, and may print out of order'
        hint = "Keep emphasis and icons out of it or, if the proof is right, `ignore` this code."
        found = Diagnostic("error", "unsupported-script", message, None, hint, subject=match[0])
        notes.note([found], origins.of_text(element))
