"""The game's real pieces, shown unasked beside the words that name them and in spare room.

A card's front may be a secret. It is shown only if `Deck.may_show` allows it, and either the rules
deal face up from a pile that has it, or an example names it and the rules picture its deck.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property

import yaml
from markupsafe import Markup

from pnp import resources
from pnp.components.die_faces import die_badges
from pnp.designs.needs import needs_of
from pnp.diagnostics import Problem
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.piece import Face
from pnp.model.variety import varied
from pnp.rulebook.catalog import Exhibit, SharedArtworks
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.inventory import shared_back
from pnp.rulebook.plates import Layer, PicturedFace, Plate, elastic, fan
from pnp.rulebook.styles import darkened
from pnp.rulebook.words import mentions
from pnp.scope.type_colors import type_colors
from pnp.text import markup

Lettered = Callable[[str, str, Outline], Face]  # the look's plaque, by its words and its colour

_GALLERY = range(3, 7)  # cards
_UNDER_WHITE = 3.3  # the contrast with white at which every label is lettered in white
_MOST_CARDS, _MOST_TOKENS = 12, 8  # that may be shown of a deck, and of a pile of tokens
_CARDS_SEARCHED = 300  # of a deck, for their names
# In mm on A5: the room for an example's cards, a passage's piece, and a piece in a table.
_IN_EXAMPLE, _IN_PASSAGE, _IN_TABLE = (54, 40), (19, 18), (10.4, 9)
_DIE_IN_TABLE = (12.5, 11)  # for one face to a row
_DEEPER_ROW = 2.2
_PASSAGE, _LONGEST_EXAMPLE = range(190, 520), 520  # characters
_EXAMPLE_LINE = 50, 36  # characters, beside one card and beside two
_COLUMN, _LONGEST_CELL = 36, 24  # mm for each column of a pictured table; characters in its first
_MOST_IN_CELL, _MOST_ROWS, _ONE_LINE = 3, 12, 52  # pieces, rows and characters
_SAYING, _SPEAKER = range(8, 91), 28  # characters of flavour text to quote, and of its card's name
# The manuscript escapes every `<` of the user's, so these match only tags of our own.
_EXAMPLE = re.compile(r'(<blockquote class="box example)("[^>]*>)(.*?)(?=</blockquote>)', re.DOTALL)
_SECTION = re.compile(
    r"(<h2[^>]*>([^\n]*?)</h2>\s*<p\b)[^>]*?( data-line[^>]*>)(.*?)(?=</p>)", re.DOTALL
)
_TABLE = re.compile(r"<table.*?</table>", re.DOTALL)
_FIRST_CELL = re.compile(r"(<tr[^>]*>\s*<t[dh][^>]*>)(.*?)(?=</t[dh]>)", re.DOTALL)
_BETWEEN_NAMES = re.compile(r"\s*(?:,|/|&|\bor\b|\band\b)\s*")
_RANGE = re.compile(r"(\d\d?)\s*(?:[-–]|to)\s*(\d\d?)")
_COUNTED = re.compile(r"\w+\s\(\d+\)")  # a type in the list of components
_ROLL = re.compile(r"(?i)(?:die|roll|die roll|d\d+)")


class Showcase:
    """Made once the rules are filled in, so that it knows what they picture."""

    def __init__(
        self, shared: SharedArtworks, figures: Figures, page: PageFormat, lettered: Lettered
    ) -> None:
        self._lettered = lettered
        self._shared, self._figures, self._page = shared, figures, page
        self._game, self._catalog = shared.renderer.game, shared.catalog
        faces = (layer.shown.face for plate in figures.plates for layer in plate.layers)
        fronts = [face for face in faces if face.card and face.side == "front"]
        self._pictured = {(face.component, face.card.id) for face in fronts if face.card}
        self.in_examples: set[tuple[str, str]] = set()  # cards, by deck and id
        self._in_fans: set[tuple[str, str]] = set()
        self._beside: set[str] = set()  # the pieces that stand beside a passage

    def pictured(self, html: Markup) -> Markup:
        """The rules, with pieces in their examples and tables, and beside their sections."""
        for mark, (deck, back) in self._figures.face_down.items():
            own = [one for one in self.cards if one.component == deck]
            own.sort(key=lambda one: one.key in self._pictured)
            if fronts := [one.front for one in own[:2]]:
                self._in_fans.update(one.key for one in own[:2])
                self._figures.plates[mark] = fan([back] * (3 - len(fronts)) + fronts)
        text = _SECTION.sub(self._section, _EXAMPLE.sub(self._example, html))
        return self.with_tables(Markup(text))

    def with_tables(self, html: Markup, scale: float = 1) -> Markup:
        """The rules, with pieces in their tables at `scale` times the usual size."""
        return Markup(_TABLE.sub(lambda found: self._table(found[0], scale), html))

    @cached_property
    def sayings(self) -> dict[str, str]:
        """The flavour text of the cards that may be shown, by their names."""
        fields = (
            (one, self._game.decks[one.component].for_front(one.card).fields) for one in self.cards
        )
        texts = {one.card.name: str(own.get("flavor") or "") for one, own in fields}
        texts = {name: text for name, text in texts.items() if len(name) <= _SPEAKER}
        plain = {name: markup.plain(text) for name, text in texts.items() if "{" not in text}
        return {
            name: " ".join(text.split()) for name, text in plain.items() if len(text) in _SAYING
        }

    def backs(self) -> Plate | None:
        """A fan of the first deck that has a back to show."""
        decks = (self._entries(name) for name in self._game.decks)
        backs = (shared_back(self._catalog, self._figures, entries) for entries in decks)
        return next((fan([back] * 2, 12) for back in backs if back), None)

    def speaks_of_cards(self, text: str) -> bool:
        """Whether the text names several cards that may be shown, or their types."""
        names = {name for one in self.cards for name in _names_of(one)}
        text = _COUNTED.sub("", text)
        return sum(bool(mentions(text, name)) for name in names) > 2

    def display(self, room: Rect, used: set[tuple[str, str]]) -> Plate | None:
        """A card of every type, in the deck's order and over its type's name. They join `used`.

        Where there are too few types, some cards that the book has not shown, over their names.
        """
        seen = used | self._pictured
        cards = sorted(self.cards, key=lambda one: (one.key in seen, one.key in self._in_fans))
        cards = [one for one in cards if one.front.face.outline == cards[0].front.face.outline]
        decks = dict.fromkeys(one.component for one in self.cards)
        kinds = [_names_of(one)[1] for name in decks for one in self._entries(name)]
        kinds = list(dict.fromkeys(filter(None, kinds)))
        if len(kinds) >= _GALLERY.start:
            by_type = {_names_of(one)[1]: one for one in reversed(cards)}
            is_whole = by_type.keys() >= set(kinds)
            labelled = {kind: by_type[kind] for kind in kinds} if is_whole else {}
        else:
            fresh = [one for one in cards if one.key not in seen]
            labelled = {one.card.name: one for one in fresh[: _GALLERY.start + 1]}
        if len(labelled) not in _GALLERY:
            return None
        used.update(one.key for one in labelled.values())
        shown = [(label, self._type_color(one), one.front) for label, one in labelled.items()]
        rows = [_gallery(shown, n, self._lettered) for n in (len(shown), -(-len(shown) // 2))]
        return max(
            rows, key=lambda one: min(room.width / one.box.width, room.height / one.box.height)
        )

    def _type_color(self, entry: Exhibit) -> str:
        """A blank, unless the card is coloured by its type."""
        game, kind = self._game, _names_of(entry)[1]
        with suppress(Problem):  # reported where the cards are made
            is_typed = needs_of(game.decks[entry.component].front, game.files).type_colors
            if kind and is_typed and not entry.card.fields.get("color"):
                color = _as_printed(type_colors(game)(kind), game.palette.name)
                return darkened(color, _UNDER_WHITE, "white")
        return ""

    @cached_property
    def cards(self) -> list[Exhibit]:
        """The cards that may be shown anywhere in the book."""
        offered = self._catalog.offered
        entries = varied(
            (one for one in self._showable(offered) if one.key in offered), _MOST_CARDS
        )
        return [one for one in entries if self._shared.fits(one.front.face)]

    def _showable(self, cards: set[tuple[str, str]]) -> list[Exhibit]:
        """All that spoil nothing, in the decks that these cards are from."""
        names = {name for name, _ in cards}
        decks = ((name, deck) for name, deck in self._game.decks.items() if name in names)
        return [
            one for name, deck in decks for one in self._entries(name) if deck.may_show(one.card)
        ]

    @cached_property
    def _tokens(self) -> list[Exhibit]:
        piles = (self._entries(name) for name in self._game.tokens)
        return [one for pile in piles if len(pile) <= _MOST_TOKENS for one in pile]

    def _entries(self, name: str) -> list[Exhibit]:
        try:
            return self._catalog.component(name)[:_CARDS_SEARCHED]
        except Problem:  # reported where the pieces are made
            return []

    def _example(self, found: re.Match[str]) -> str:
        text = Markup(found[3]).striptags()
        named = [one for one in self._showable(self._pictured) if _is_named_in(text, one)]
        named.sort(key=lambda one: text.find(one.card.name))
        faces = [one.front for one in named[:2] if self._shared.fits(one.front.face)]
        if not faces or len(text) > _LONGEST_EXAMPLE or "data-mark" in found[3]:
            return found[0]
        self.in_examples.update(one.key for one in named[:2])
        plate = _arc(faces)
        lines = len(text) / _EXAMPLE_LINE[len(faces) - 1]
        width = self._width(plate, (_IN_EXAMPLE[0], min(max(14 + 4.6 * lines, 26), _IN_EXAMPLE[1])))
        style = f"--wide:{width:.2f}mm;--tall:{width * plate.box.height / plate.box.width:.2f}mm"
        picture = self._figures.picture(plate, "", width, "named hanging" if lines < 3 else "named")
        return f'{found[1]} with-cards" style="{style}{found[2]}{found[3]}{picture}'

    def _section(self, found: re.Match[str]) -> str:
        """Beside its first paragraph, the token or die that it speaks of most."""
        title, text = Markup(found[2]).striptags(), Markup(found[4]).striptags()
        pieces = {one.card.name: one for one in self._tokens}
        for name in self._game.dice:
            pieces |= {f"{name} die": one for one in self._entries(name)[-1:]}
        counts = {
            name: 9 * mentions(title, name) + mentions(text, name) * (1 + name.endswith(" die"))
            for name in pieces
            if name not in self._beside
        }
        name = max(counts, key=counts.__getitem__, default="")
        if counts.get(name, 0) < 2 or len(text) not in _PASSAGE or "data-mark" in found[4]:
            return found[0]
        self._beside.add(name)
        piece = pieces[name]
        plate = self._catalog.solid(piece) if self._catalog.is_die(piece) else Plate.of(piece.front)
        picture = self._figures.picture(plate, "", self._width(plate, _IN_PASSAGE), "aside")
        return f'{found[1]} class="with-piece"{found[3]}{picture}{found[4]}'

    def _table(self, html: str, scale: float) -> str:
        """With pictures, if all that its first column names is of one die, or tokens or cards."""
        heading, *cells = (Markup(cell).striptags() for _, cell in _FIRST_CELL.findall(html))
        if not 1 < len(cells) <= _MOST_ROWS or re.search(r"<td[^>]*>(?:<nobr>)?<img", html):
            return html
        columns = len(re.findall(r"<th\b", html))
        if columns > self._page.column / _COLUMN or max(map(len, cells)) > _LONGEST_CELL:
            return html  # pictures might push it off the page
        rows = [_listed(cell) for cell in cells]
        wanted = {name for row in rows for name in row}
        sets = (one for one in self._sets(heading, wanted) if wanted <= one.keys())
        if not (faces := next(sets, None)) or not all(0 < len(r) <= _MOST_IN_CELL for r in rows):
            return html
        plates = {name: Plate.of(faces[name]) for name in wanted}
        is_die = all(faces[name].face.component in self._game.dice for name in wanted)
        room = _DIE_IN_TABLE if is_die and max(map(len, rows)) == 1 else _IN_TABLE
        widths = {name: scale * self._width(plates[name], room) for name in wanted}
        widest = max(sum(widths[name] + 0.7 for name in row) for row in rows)
        pictures = iter([[], *rows])

        def cell(found: re.Match[str]) -> str:
            shown = "".join(self._figures.picture(plates[n], "", widths[n]) for n in next(pictures))
            span = f'<span class="pieces" style="width:{widest:.2f}mm">{shown}</span>'
            return f"{found[1]}{span if shown else ''}{found[2]}"

        # Where a row's words take one line, its picture may shrink to keep the table on a page.
        lengths = [len(Markup(row).striptags()) for row in html.split("</tr>")[1:-1]]
        heights = {
            name: widths[name] * one.box.height / one.box.width for name, one in plates.items()
        }
        brief = [row for row, length in zip(rows, lengths, strict=True) if length <= _ONE_LINE]
        attributes = "data-pictured"
        if 'class="short"' in html.partition(">")[0]:  # it stays whole, and its rows may deepen
            give = _DEEPER_ROW * len(rows) * self._page.art_scale
            attributes += elastic(sum(heights[row[0]] for row in brief), 1).unescape()
            attributes += f' data-give="{give:.1f}" style="--rows:{len(rows)}"'
        return _FIRST_CELL.sub(cell, html).replace("<table", f"<table {attributes}", 1)

    @cached_property
    def _badges(self) -> dict[str, dict[str, Face]]:
        return {
            name: die_badges(self._game, name) for name in self._game.dice if self._entries(name)
        }

    def _sets(self, heading: str, wanted: set[str]) -> Iterable[dict[str, PicturedFace]]:
        """Each die's faces by what they say, then the tokens and the cards by name."""
        for name in self._game.dice:
            faces = {_says(one): one.front for one in self._entries(name)}
            badges = {
                text.casefold(): PicturedFace(one)
                for text, one in self._badges.get(name, {}).items()
            }
            if wanted and wanted <= badges.keys():
                yield badges
            # Numbers are a die's only under its name, or under "Roll" with a row for every face.
            is_rolled = _ROLL.fullmatch(heading) and wanted == faces.keys()
            rivals = sum({*map(_says, self._entries(die))} == wanted for die in self._game.dice)
            is_its_own = mentions(heading, name) or (is_rolled and rivals == 1)
            if len(self._game.die_faces(name)) > 4 and (  # a d4's face shows three results
                is_its_own or not any(map(str.isdigit, wanted))
            ):
                yield faces
        for entries in (self._tokens, self.cards):
            names = [one.card.name.casefold() for one in entries]
            pairs = zip(names, entries, strict=True)
            yield {n: one.front for n, one in pairs if names.count(n) == 1 and not n.isdigit()}

    def _width(self, plate: Plate, room: tuple[float, float]) -> float:
        return min(room[0], room[1] * plate.box.width / plate.box.height) * self._page.art_scale


def _as_printed(color: str, look: str) -> str:
    """A look may keep a table of its own `inks`, `dyes` or `paints` for the types' colours."""
    return str(_inks(look).get(color, color)).split()[0] if color.startswith("#") else color


@cache
def _inks(look: str) -> dict[str, str]:
    text = (resources.LOOKS / f"{look}.yaml").read_text(encoding="utf-8")
    names = yaml.safe_load(text.partition("\nboxes:")[0])["let"]
    return dict(names.get("inks") or names.get("dyes") or names.get("paints") or {})


def _names_of(entry: Exhibit) -> tuple[str, str]:
    """The card's name and its type."""
    return entry.card.name, str(entry.card.fields.get("type") or "")


def _says(face: Exhibit) -> str:
    fields = face.card.fields
    return str(fields.get("name") or fields["text"] or fields["value"]).casefold()


def _is_named_in(text: str, entry: Exhibit) -> bool:
    """Whether it has the card's name as it is written, and not as a sentence's first word alone."""
    name = entry.card.name
    before = r"\b" if " " in name else r"(?<=[\w,’] )"
    return any(map(str.isalpha, name)) and bool(re.search(rf"{before}{re.escape(name)}\b", text))


def _listed(cell: str) -> list[str]:
    """The names in "Rain or Snow", or the numbers in "1–3"."""
    if found := _RANGE.fullmatch(cell):
        return [*map(str, range(int(found[1]), int(found[2]) + 1))]
    return [name for name in _BETWEEN_NAMES.split(cell.casefold()) if name]


def _arc(faces: Sequence[PicturedFace]) -> Plate:
    """Side by side on a gentle curve."""
    step = 1.07 * max(shown.face.outline.width for shown in faces)
    plates = []
    for index, shown in enumerate(faces):
        seat = index - (len(faces) - 1) / 2
        turn = Transform.turn(3.5 * seat if faces[1:] else 4)
        plates.append(Plate.of(shown).moved(turn).centered((seat * step, 0.03 * step * seat**2)))
    return Plate.together(plates)


def _gallery(
    cards: Sequence[tuple[str, str, PicturedFace]], across: int, lettered: Lettered
) -> Plate:
    """In centred rows, each card over a plaque with its label."""
    box, plates = cards[0][2].face.outline.box, []
    plaque = Outline.rectangle(round(0.98 * box.width), round(0.25 * box.width))
    for index, (label, color, shown) in enumerate(cards):
        row, seat = divmod(index, across)
        x = 1.08 * box.width * (seat - min(across, len(cards) - row * across) / 2)
        y = row * (box.height + 1.6 * plaque.height)
        ribbon = PicturedFace(lettered(label, color, plaque))
        under = Plate((Layer(ribbon, Transform(), is_bare=True),))
        plates += [Plate.of(shown).centered((x, y))]
        plates += [under.centered((x, y + box.height / 2 + 0.7 * plaque.height))]
    return Plate.together(plates)
