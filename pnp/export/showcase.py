"""The `showcase` target: transparent pictures of a game, for its page, its pitch or its rules."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageOps

from pnp.assets.fonts import DEFAULT_FAMILY
from pnp.diagnostics import plural
from pnp.export import props
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.pictures import Cell, PngRequest, cut_out, drawn, pixels
from pnp.export.props import Laid
from pnp.geometry.plane import MM_PER_INCH, Rect, Transform
from pnp.model.piece import Face, Label, Mark, Piece, Placement, Sheet
from pnp.model.variety import varied
from pnp.render.compose import face_sheet
from pnp.render.layout.typefaces import Typefaces
from pnp.scope.names import game_title
from pnp.storage.ledger import Delivery

_DPI = 300
_LONGEST_SIDE = 1500  # px, of one card in a fan or one panel of a box
_SPREAD_PIXELS = 3_500_000  # for the things of a spread, without the table between them
_FAN, _SMALL_FAN, _TOKENS, _BOARDS, _DICE = 5, 3, 9, 3, 3  # the most that are shown of each
_LIFT, _GAP = 1.1, 7  # mm
_THICKNESS = 0.09  # mm of a pile's edge that show for each card
_COVER, _TITLE_BAND, _COVER_MARGIN = (126, 100), 19, 4  # mm
_COVER_SCALE, _GROUND = 10, "#ece7dc"  # pixels to a mm
_SIDES = ("front", "right", "top")


def select(job: ExportJob) -> list[Piece]:
    """A few of each component, from all through it; a die as its faces."""
    chosen: list[Piece] = []
    for name, pieces in job.components.items():
        kind = pieces[0].kind
        if name in job.game.dice:
            chosen += job.die_sides(pieces[0])
        elif kind == "box":
            chosen += pieces
        else:
            most = {"card": _FAN, "token": _TOKENS}.get(kind, _BOARDS)
            first, *rest = varied(_without_spoilers(job, pieces) or pieces, most, spread=True)
            others = sum(piece.copies for piece in pieces) - sum(piece.copies for piece in rest)
            chosen += [replace(first, copies=others), *rest]  # so the pile is as tall as the deck
    return chosen


def write(job: ExportJob, out: Delivery) -> list[str]:
    components = job.components
    shots = [(stem, components[name]) for name, stem in stems(components).items()]
    shots = [(stem, pieces) for stem, pieces in shots if pieces[0].kind in ("card", "box")]
    progress = job.runner.progress or (lambda *_: None)
    for done, (stem, pieces) in enumerate(shots):
        progress("Arranging", done, len(shots) + 1)
        if pieces[0].kind == "card":
            outline = pieces[0].outline
            studio = _Studio(job, _dpi_for(outline.width, outline.height))
            _save(out, job.file(f"{stem}-fan.png"), studio.fan(pieces))
        else:
            front = _panels(pieces)[0].outline
            studio = _Studio(job, _dpi_for(front.width, front.height, 2 * _DPI))
            _save(out, job.file(f"{stem}-box.png"), studio.box(pieces))
    progress("Arranging", len(shots), len(shots) + 1)
    _save(out, job.file("spread.png"), _spread(job))
    progress("Arranging", len(shots) + 1, len(shots) + 1)
    return [f"{plural(len(shots) + 1, 'picture')}, with transparent backgrounds."]


def cover(job: ExportJob) -> bytes:
    """A PNG for a game's page: its title over all the pieces that spoil nothing."""
    (width, height), band, margin = _COVER, _TITLE_BAND, _COVER_MARGIN
    ground = Mark(Rect(0, 0, width, height).grown(1).points, True, None, fill=_GROUND)
    at, room = (width / 2, 0.72 * band), width - 2 * margin
    title = Label(_printable_title(job), at, 34, "center", color="#222", bold=True, width=room)
    page = Sheet(width, height, (ground, title))
    (picture,) = _Studio(job, MM_PER_INCH * _COVER_SCALE).images([Cell(page)])
    job = replace(job, pieces=_without_spoilers(job, job.pieces))
    if job.pieces or job.book:
        most = room * _COVER_SCALE, (height - band - margin) * _COVER_SCALE
        spread = ImageOps.contain(_spread(job), most, Image.Resampling.LANCZOS)
        top = band * _COVER_SCALE + (most[1] - spread.height) // 2
        picture.alpha_composite(spread, ((picture.width - spread.width) // 2, top))
    picture.convert("RGB").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _without_spoilers(job: ExportJob, pieces: Sequence[Piece]) -> list[Piece]:
    def spoils(piece: Piece) -> bool:
        deck = job.game.decks.get(piece.component)
        return bool(deck and piece.card and deck.is_spoiler(piece.card))

    return [piece for piece in pieces if not spoils(piece)]


def _printable_title(job: ExportJob) -> str:
    """Nothing, if no font has all of its letters."""
    title = " ".join(game_title(job.game).split())
    parts = Typefaces(job.fonts).shape(title, DEFAULT_FAMILY, True, False) if job.fonts else []
    return "" if any(part.missing for part in parts) else title


def _spread(job: ExportJob) -> Image.Image:
    """Everything to one scale: boards, the box and the rules, then decks, then small things."""
    area = sum(piece.outline.width * piece.outline.height for piece in job.pieces)
    area += sum(page.width * page.height for page in job.book[:1])
    studio = _Studio(job, min(_DPI, MM_PER_INCH * math.sqrt(_SPREAD_PIXELS / area)))

    def of(*kinds: str) -> list[Image.Image]:
        groups = job.components.values()
        return [
            studio.group(pieces) for kind in kinds for pieces in groups if pieces[0].kind == kind
        ]

    gap, small = round(_GAP * studio.scale), of("token", "sticker")
    things = [*of("board", "box"), *([studio.book()] if job.book else []), *of("card")]
    return props.in_rows(things + ([props.in_rows(small, gap // 2, 1.2)] if small else []), gap)


class _Studio:
    """Draws the pieces at one resolution."""

    def __init__(self, job: ExportJob, dpi: float) -> None:
        self._job, self._dpi = replace(job, runner=replace(job.runner, progress=None)), dpi
        self.scale = dpi / MM_PER_INCH
        self._lift = _LIFT * self.scale

    def fan(self, cards: Sequence[Piece]) -> Image.Image:
        """With the back behind the first card."""
        most = _SMALL_FAN if len(cards) == 1 else 1  # copies fill out a deck of one design
        faces = [cut_out(c, c.front) for c in cards for _ in range(min(c.copies, most))]
        backs = [cut_out(cards[0], cards[0].back)] if cards[0].back else []
        return props.fan(self.images([*backs, *faces]), self._lift)

    def box(self, parts: Sequence[Piece]) -> Image.Image:
        return props.solid(*self.images([Cell(face_sheet(face)) for face in _panels(parts)]))

    def book(self) -> Image.Image:
        cover = self._job.book[0]
        page = Sheet(cover.width, cover.height, (Placement(cover, Transform()),))
        (image,) = self.images([Cell(page)])
        pile = props.thickened(image, 0.5 * self.scale)
        return props.heap([Laid(pile, Transform.turn(-3))], self._lift)

    def group(self, pieces: Sequence[Piece]) -> Image.Image:
        """How one component lies in the spread."""
        ways = {"box": self.box, "card": self._deck, "sticker": self._dice, "token": self._tokens}
        return ways.get(pieces[0].kind, self._boards)(pieces)

    def _boards(self, pieces: Sequence[Piece]) -> Image.Image:
        boards = self.images([cut_out(piece, piece.front) for piece in pieces])
        step = 0.12 * boards[0].width
        places = (Transform.move(n * step, n * step / 2) for n in range(len(boards)))
        piles = (props.thickened(board, 0.6 * self.scale) for board in boards)
        return props.heap(list(map(Laid, piles, places)), self._lift)

    def _deck(self, cards: Sequence[Piece]) -> Image.Image:
        """A pile, face down, and a few cards dealt beside it."""
        first, shown = cards[0], cards[:_SMALL_FAN]
        left = sum(card.copies for card in cards) - len(shown)
        cells = [cut_out(card, card.front) for card in shown]
        top, *fronts = self.images([cut_out(first, first.back or first.front), *cells])
        middle, step = (top.width / 2, top.height / 2), 0.62 * top.width
        laid = [
            Laid(
                front,
                Transform.turn(5 * n - 3, middle).then(Transform.move(step * n, n * n * step / 30)),
            )
            for n, front in enumerate(fronts)
        ]
        if left or first.back:
            pile = props.thickened(top, min(left, 60) * _THICKNESS * self.scale)
            laid.insert(0, Laid(pile, Transform.move(-1.12 * top.width, 0)))
        return props.heap(laid, self._lift)

    def _tokens(self, tokens: Sequence[Piece]) -> Image.Image:
        """Every kind once, and then their copies, in a loose cluster."""
        faces = self.images([cut_out(token, token.front) for token in tokens])
        pairs = list(zip(tokens, faces, strict=True))
        shown = [face for n in range(_TOKENS) for token, face in pairs if n < token.copies][
            :_TOKENS
        ]
        (width, height), columns = faces[0].size, math.ceil(math.sqrt(len(shown)))
        laid = []
        for n, face in enumerate(shown):
            row, column = divmod(n, columns)
            turn = Transform.turn((n * 7 % 5 - 2) * 5, (width / 2, height / 2))
            place = Transform.move(1.14 * width * (column + row % 2 * 0.4), 1.1 * height * row)
            laid.append(Laid(props.thickened(face, 0.7 * self.scale), turn.then(place)))
        return props.heap(laid, 0.7 * self._lift)

    def _dice(self, sides: Sequence[Piece]) -> Image.Image:
        """Cubes, each rolled another way. Other dice are seen from straight above."""
        faces, count = self.images([cut_out(s, s.front) for s in sides]), len(sides)
        dice = [
            props.solid(*(faces[(n * 2 + side) % 6] for side in (5, 3, 4)))
            if count == 6
            else props.heap([Laid(faces[-1 - n], Transform.turn(14 * n - 9))], 1.5 * self._lift)
            for n in range(min(sides[0].copies, _DICE))
        ]
        return props.in_rows(dice, round(self.scale))

    def images(self, cells: Sequence[Cell]) -> list[Image.Image]:
        requests = [PngRequest((c,), pixels(c.page.width, c.page.height, self._dpi)) for c in cells]
        return [Image.open(io.BytesIO(png)).convert("RGBA") for png in drawn(self._job, requests)]


def _panels(parts: Sequence[Piece]) -> list[Face]:
    """The three that face the eye. A lid comes before its tray."""
    faces = [face for part in parts for face in part.front.panels()]
    return [next(face for face in faces if face.side == side) for side in _SIDES]


def _dpi_for(width: float, height: float, most: float = _DPI) -> float:
    return min(most, _LONGEST_SIDE * MM_PER_INCH / max(width, height))


def _save(out: Delivery, name: str, image: Image.Image) -> None:
    image.save(file := io.BytesIO(), "PNG", compress_level=4)
    out.write(name, file.getvalue())
