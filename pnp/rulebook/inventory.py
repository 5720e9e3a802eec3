"""`components(…)`: all that the game has, pictured and counted."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from pnp.diagnostics import Problem, suggest
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.parts import Die
from pnp.model.values import slug
from pnp.model.variety import varied
from pnp.rulebook.catalog import Catalog, Exhibit
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.lists import field_text
from pnp.rulebook.plates import PicturedFace, Plate, elastic, fan, scalable
from pnp.rulebook.words import key_in_words, word
from pnp.scope.names import title_of
from pnp.text import markup

_MOST_TYPES, _MOST_TOKENS = 6, 8
_BACKS_COMPARED = 8
_LARGE, _ROW = 2, 5  # a deck's tile among small pieces, and a row, in tiles of those pieces
# English words for pieces, whose plurals are sure. A name that ends in one needs no other.
_NOUNS = (
    "card token tile marker counter chip coin cube disc pawn board mat sheet pad track map "
    "standee dial divider aid screen"
)
_PLURALS = {noun: f"{noun}s" for noun in _NOUNS.split()} | {"die": "dice"}


class _Tile(NamedTuple):
    plate: Plate
    copies: int
    title: str
    pile: str  # or die
    kinds: str = ""
    back: PicturedFace | None = None  # of a deck that lies face down


class _Cell(NamedTuple):
    tile: _Tile
    share: float  # of its row
    width: float  # of the room for its picture
    height: float


def components(
    game: Game,
    catalog: Catalog,
    figures: Figures,
    page: PageFormat,
    names: Sequence[str],
    *,
    fronts: bool,
) -> Markup:
    """Decks lie face down, unless `fronts`."""
    known: dict[str, Deck | Die] = {**game.piles, **game.dice}
    for name in names:
        if name not in known and name not in game.supplies:
            message = f'there is no deck, token, board, die or supply "{name}"'
            raise Problem("unknown-reference", message, suggest(name, [*known, *game.supplies]))
    shown = [
        tile
        for name in names or known
        if name in known
        for tile in (
            _tiles(game, catalog, name)
            if fronts or name not in game.decks
            else _face_down(game, catalog, figures, name)
        )
    ]
    rows, tiles, picture, most = _rows(game, shown, page), [], 0.0, 1.7
    is_even = all(weight == 1 for row in rows for _, weight in row)
    total = max([2, *(sum(weight for _, weight in row) for row in rows)])  # columns
    cells: list[_Cell] = []
    for row in rows:
        unit, large = 0.88 * page.column / total, max(weight for _, weight in row)
        height = (
            0.22 * page.column if page.is_small else unit * max(0.55 * large, 0.7 - is_even / 10)
        )
        height = min(height, 0.2 * page.depth) * page.pictures
        tallest = max(w * unit * one.plate.box.height / one.plate.box.width for one, w in row)
        picture, most = picture + height, min(most, tallest / height)
        cells += [_Cell(tile, weight / total, weight * unit, height) for tile, weight in row]
    for cell in cells:
        tile = cell.tile
        if tile.back:
            figures.face_down[len(figures.plates)] = tile.pile, tile.back
        room = _room(game, cell, cells) if page.is_pictured else (cell.width, cell.height)
        tiles.append(
            Markup(
                '<div class="component" style="width:{:.1f}%"><div class="picture" '
                'style="{}"><div>{}</div></div><b>{}</b>\u00a0{}<small>{}</small></div>'
            ).format(
                99.6 * cell.share, scalable("height", cell.height),
                figures.within(tile.plate, tile.title, *room),
                *_count_and_name(game, tile), tile.kinds,
            )
        )  # fmt: skip
    supplies = " · ".join(
        f"{count}\u00a0×\u00a0{key_in_words(game, name)}"
        for name, count in game.supplies.items()
        if count and (not names or name in names)
    )
    brought = Markup('<p class="supplies"><b>{}</b> {}</p>').format(
        word(game, "supplies"), supplies
    )
    return Markup('<div class="components"{}><div class="tiles">{}</div>{}</div>').format(
        elastic(picture, most), Markup().join(tiles), brought if supplies else ""
    )


def _room(game: Game, cell: _Cell, cells: list[_Cell]) -> tuple[float, float]:
    """The room that gives its picture one scale with those of its kind and about its size."""

    def size(one: _Cell) -> float:
        outline = one.tile.plate.layers[0].shown.face.outline
        return max(outline.width, outline.height)

    section, box = game.section_of(cell.tile.pile), cell.tile.plate.box
    alike = [
        (one, one.tile.plate.box)
        for one in cells
        if game.section_of(one.tile.pile) == section and 0.8 < size(one) / size(cell) < 1.25
    ]
    if section == "dice":
        return cell.width, cell.height
    across = min(one.width / own.width for one, own in alike)
    return across * box.width, box.height * min(one.height / own.height for one, own in alike)


def _rows(game: Game, tiles: list[_Tile], page: PageFormat) -> list[list[tuple[_Tile, float]]]:
    """Each tile with its share of its row. A deck or two among many small pieces get more."""
    are_large = [tile.pile in game.decks or tile.pile in game.boards for tile in tiles]
    if page.is_pictured and 0 < sum(are_large) <= 2 and len(tiles) - sum(are_large) >= 4:
        weights = [_LARGE if is_large else 1 for is_large in are_large]
        across = math.ceil(sum(weights) / math.ceil(sum(weights) / _ROW))
        places = [(reached - 1) // across for reached in accumulate(weights)]
    else:
        across = 4 if page.column > 100 and (len(tiles) == 7 or len(tiles) > 9) else 3
        across = 2 if len(tiles) <= 4 and not (page.is_small and len(tiles) == 3) else across
        across = 2 if page.form == "cards" else across  # a third of a card holds no long word
        weights, places = [1] * len(tiles), [n // across for n in range(len(tiles))]
    placed = list(zip(tiles, weights, places, strict=True))
    return [[one[:2] for one in placed if one[2] == row] for row in dict.fromkeys(places)]


def _count_and_name(game: Game, tile: _Tile) -> tuple[str, str]:
    """Such as "6" and "Wound tokens". Only pnp's own English nouns are made plural."""
    name, count = tile.title, tile.copies
    if not game.words.is_english:
        return f"{count}\u00a0×", name
    last = name.rpartition(" ")[2]
    is_plural = re.search(r"(?<![sui’'])s$|^dice$", last.casefold())
    if last.casefold() not in _PLURALS and not is_plural:
        section = game.section_of(tile.pile)
        shape = game.tokens[tile.pile].shape if section == "tokens" else ""
        last = {"decks": "card", "boards": "board", "dice": "die"}.get(section, "token")
        last = shape if shape in ("standee", "dial", "divider") else last
        name = f"{name} {last}"
    if count != 1 and not is_plural:
        name = name.removesuffix(last[1:]) + _PLURALS[last.casefold()][1:]
    return str(count), name


def shared_back(catalog: Catalog, figures: Figures, entries: list[Exhibit]) -> PicturedFace | None:
    """A back that is one card's alone may hold its answer, so only a shared one is shown."""
    backs = [entry.back for entry in entries[:_BACKS_COMPARED] if entry.back]
    seen = [figures.appearance(back) for back in backs]
    shared = (back for back, one in zip(backs, seen, strict=True) if seen.count(one) > 1)
    return None if any(map(catalog.has_answer_behind, entries)) else next(shared, None)


def _face_down(game: Game, catalog: Catalog, figures: Figures, name: str) -> list[_Tile]:
    if not (entries := catalog.component(name)):
        return []
    back = shared_back(catalog, figures, entries) or catalog.blank(entries[0])
    copies = sum(one.copies for one in entries)
    plate = fan([back] * min(copies, 3))
    return [_Tile(plate, copies, _title(game, name), name, _types(game, name, entries), back)]


def _title(game: Game, name: str) -> str:
    """What to call a component. A deck that is only named after the game is called Cards."""
    own = game.piles[name].title
    if own or name not in game.decks or slug(name) != slug(game.title):
        return title_of(name, own)
    return title_of(game.strings.get("cards", "cards" if game.words.is_english else game.title), "")


def _types(game: Game, name: str, entries: list[Exhibit]) -> str:
    headings = game.piles[name].usual_names.items()
    return _counted(entries, next((own for own, usual in headings if usual == "type"), "type"))


def _token(game: Game, entry: Exhibit, names: list[str]) -> _Tile:
    """One token's tile, which gives its value if another token has the same name."""
    name, value = entry.card.name, field_text(entry.card.fields.get("value"))
    tile = _Tile(Plate.of(entry.front), entry.copies, name, entry.component)
    if not value or names.count(name) < 2:
        return tile
    return tile._replace(kinds=f"worth {value}" if game.words.is_english else f"({value})")


def _tiles(game: Game, catalog: Catalog, name: str) -> list[_Tile]:
    """One; or one for each kind, of tokens with no title or where the title only lists them."""
    entries = catalog.component(name)
    if name in game.dice:
        die = game.dice[name]
        kind = word(game, "die").replace("#", str(len(game.die_faces(name))))
        kind = kind.removesuffix(" die")  # which its title says
        tile = _Tile(catalog.solid(entries[-1]), die.copies, title_of(name, die.title), name, kind)
        return [tile] if die.copies else []
    title = _title(game, name)
    names = [entry.card.name for entry in entries if entry.card.fields.get("name")]
    is_untitled = name in game.tokens and not game.piles[name].title
    if (0 if is_untitled else 1) < len(entries) == len(names) and (
        (is_untitled and len(names) <= _MOST_TOKENS)
        or all(len(n) > 2 and n in title for n in names)
    ):
        return [_token(game, entry, names) for entry in entries]
    if not entries:
        return []
    copies = sum(entry.copies for entry in entries)
    back = [entries[0].back] if name in game.decks and entries[0].back and copies > 2 else []
    shown = varied(catalog.without_spoilers(entries), 1 if name in game.boards else 3 - len(back))
    fronts = [entry.front for entry in shown]
    kinds = _types(game, name, entries)
    kinds = kinds or (_counted(entries, "name") if name in game.tokens else "")
    return [_Tile(fan(back + fronts), copies, title, name, kinds)]


def _counted(entries: list[Exhibit], field: str) -> str:
    tally: Counter[str] = Counter()
    for entry in entries:
        tally[field_text(entry.card.fields.get(field))] += entry.copies
    if "" in tally or not 1 < len(tally) <= _MOST_TYPES:
        return ""
    return ", ".join(f"{markup.plain(name)}\u00a0({count})" for name, count in tally.items())
