"""The steps of a turn, found in the rules and repeated on the back cover."""

from __future__ import annotations

import re

from markupsafe import Markup

from pnp.rulebook.prose import Excerpt, Prose

MOST_LETTERS = 520  # of the steps, or of a blurb in their place
_TABLE_ROWS, _TABLE_LETTERS = 9, 420  # of a table that goes with them
# What marks a turn's steps, in their heading or in the words that introduce them; the surest first.
_HEADINGS = (
    r"turns?",
    r"rounds?|(?:game)?play(?:ing)?|sequence",
    r"phases|steps|actions|(?:a|each|every|the|your) (?:day|night|hour|week|season|year)",
)
_INTRODUCTION = re.compile(r"(?i)\b(?:your|each|every|a) (?:turn|round)\b")
_NO_TURN = re.compile(
    r"(?i)\b(?:set(?:ting)?[ -]?up|setting|before|prepar\w+|first|last|final|end\w*|scor\w+|two"
    r"|solo|alone|teams?|variants?|example)\b"
)
# "Above five" and "below your card" point at nothing in the book.
_POINTS_ELSEWHERE = re.compile(
    r"<a |data-mark|\b(?:opposite|overleaf|the following)\b|\b(?:above|below)\b"
    r"(?!(?:\s|<nobr>)+(?:\d|(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|its?|your|their)\b))"
)
_THE_TABLE = re.compile(r"\b(?:(?:the following )?(?:table|chart)(?: below)?)\b")
_PLAYING_SURFACE = re.compile(r"\b(?:of|round|around) the (?:<nobr>)?table\b(?! below)")


def turn_summary(prose: Prose) -> Markup:
    """Nothing, unless one list is the likeliest, and is brief and points at nothing left out."""
    ranks = {one: rank for one in prose.excerpts if (rank := _rank(one)) is not None}
    likeliest = [one for one, rank in ranks.items() if rank == min(ranks.values())]
    if len(likeliest) != 1 or len(likeliest[0].html.striptags()) > MOST_LETTERS:
        return Markup()
    (steps,) = likeliest
    table = _table_after(steps, prose)
    words = _PLAYING_SURFACE.sub("", steps.html)
    if table:
        words = _THE_TABLE.sub("", words)
    if _POINTS_ELSEWHERE.search(words) or (_THE_TABLE.search(words) and "<table" in prose.html):
        return Markup()
    # "Do one of these:" changes what the steps mean.
    introduction = steps.introduction.striptags()
    is_needed = introduction.endswith(":") and len(introduction) <= MOST_LETTERS / 3
    box = Markup('<div class="box summary"><p class="box-title">{}</p>{}{}{}</div>')
    return box.format(steps.heading, steps.introduction if is_needed else "", steps.html, table)


def _rank(excerpt: Excerpt) -> int | None:
    """The lower, the likelier that it is a turn's steps. None if it is not."""
    heading = excerpt.heading.striptags()
    if not excerpt.html.startswith("<ol") or not heading or _NO_TURN.search(heading):
        return None
    for rank, words in enumerate(_HEADINGS):
        if re.search(rf"(?i)\b(?:{words})\b", heading):
            return rank
    return len(_HEADINGS) if _INTRODUCTION.search(excerpt.introduction.striptags()) else None


def _table_after(steps: Excerpt, prose: Prose) -> Markup:
    """The next table, if it is in the same chapter and is brief."""
    later = prose.excerpts[prose.excerpts.index(steps) + 1 :]
    if not later or not (table := later[0].html).startswith("<table"):
        return Markup()
    between = prose.html.partition(steps.html)[2].partition(table)[0]
    is_brief = table.count("<tr") <= _TABLE_ROWS and len(table.striptags()) <= _TABLE_LETTERS
    if not is_brief or "<h1" in between or "data-mark" in table or "<a " in table:
        return Markup()
    heading = later[0].heading
    return table if heading == steps.heading else Markup("<h3>{}</h3>{}").format(heading, table)
