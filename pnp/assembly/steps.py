"""What to do with each kind of piece that a build has, and what that takes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.assembly import diagrams
from pnp.assembly.jobs import RULES, PrintJob
from pnp.geometry.cutouts import creases, largest_panel
from pnp.geometry.cutters import MARK_INSET, MARK_LENGTH, MARK_THICKNESS
from pnp.geometry.units import describe_size
from pnp.model.game import Game
from pnp.model.piece import Piece, Sheet
from pnp.model.printing import Printing
from pnp.scope.names import component_title

_KNIFE, _SCISSORS = "a craft knife, steel ruler and cutting mat", "scissors"
_SCORER, _GLUE, _STAPLER = "a dry ballpoint, to score folds", "glue", "a stapler"
_PENCIL = "It is in parts: pencil the number beside each edge on its back. "
_ONLY_CUT = "rectangle", "triangle", "outlined"  # a machine leaves nothing to do
_NAMED = 5  # components, in one step's heading


class Instruction(NamedTuple):
    heading: str
    subject: str  # the components that it is for
    text: str
    diagram: diagrams.Drawing
    tools: tuple[str, ...] = ()


def instructions(game: Game, pages: Iterable[Sheet], jobs: Sequence[PrintJob]) -> list[Instruction]:
    """In the order in which the work is done."""
    placed = Counter(
        one.piece
        for page in pages
        for one in page.placements
        if one.piece and one.art is one.piece.front
    )
    kinds: dict[str, list[Piece]] = {}
    for piece, places in placed.items():
        kinds.setdefault(_kind(game, piece, tiled=places > piece.copies), []).append(piece)
    steps = list(_sheet_steps(game, jobs, next(iter(placed), None)))
    if game.printing.cutter != "none":
        kinds = {kind: pieces for kind, pieces in kinds.items() if kind not in _ONLY_CUT}
    for kind, describe in _BY_KIND.items():
        if pieces := kinds.get(kind):
            steps.append(describe(game, pieces)._replace(subject=_names(game, pieces)))
            if kind == "tiled":
                steps += (_folded_board(game, piece) for piece in pieces if piece.folds)
    return steps + [step for job in jobs if not job.spare for step in _rules(game, job)]


def _kind(game: Game, piece: Piece, *, tiled: bool) -> str:
    if piece.kind in ("die", "sticker"):
        return piece.kind
    if piece.kind == "box":
        return game.boxes[piece.component].style
    if tiled:
        return "tiled"
    if (shape := game.piles[piece.component].shape) in ("standee", "dial"):
        return shape
    if piece.folds or piece.slits:
        return "pierced"
    return piece.outline.shape if piece.outline.shape in ("rectangle", "triangle") else "outlined"


def _names(game: Game, pieces: Iterable[Piece]) -> str:
    keys = dict.fromkeys(piece.component for piece in pieces)
    titles = list(
        dict.fromkeys(component_title(game, key) for key in keys if key not in game.boxes)
    )
    if len(titles) > _NAMED:
        return f"{', '.join(titles[: _NAMED - 1])} and {len(titles) - _NAMED + 1} more"
    return ", ".join(titles)


def _sheet_steps(
    game: Game, jobs: Sequence[PrintJob], first: Piece | None
) -> Iterator[Instruction]:
    printing = game.printing
    if turned := next((job for job in jobs if job.backs and not job.spare), None):
        text = (
            "Print one sheet first, and hold it to the light: each back belongs behind its front."
        )
        if turned.by_hand:
            which = "first" if printing.duplex == "manual" else "last"
            text = (
                "Print the first range of pages, one-sided. Turn the stack over on the "
                f"{turned.flip} edge, reload it so that the {which} sheet feeds first, and print "
                "the second range. Try it on plain paper first."
            )
        else:
            text += " If it is elsewhere or upside down, choose the other edge in the print dialog."
        diagram = diagrams.turning(turned.flip, landscape=turned.file == "booklet.pdf")
        are_pieces = turned.file not in RULES
        yield Instruction(
            "Check the backs" if are_pieces else "Print the rules on both sides", "", text, diagram
        )
    if any(job.stock == "folded" and not job.spare for job in jobs):
        text = (
            "On each sheet with a dashed line across it, score the line and fold with the print "
            "outside. Glue the halves together, dry them under a book, and cut through both."
        )
        yield Instruction("Fold, then glue", "", text, diagrams.gutter_fold(), (_SCORER, _GLUE))
    if first and printing.cutter != "none":
        text = {
            "silhouette": "Open the sheet's cut file in Silhouette Studio. Turn on type 1 "
            f"registration marks: {MARK_LENGTH:g} mm long, {MARK_THICKNESS:g} mm thick and "
            f"{MARK_INSET:g} mm from each edge. Load the sheet with its square at the top left.",
            "cricut": "Design Space prints the sheets itself. In place of the card and component "
            "PDFs, upload each sheet's PNG as Print Then Cut, at the width in its name. Glue any "
            "backs to their fronts.",
        }[printing.cutter]
        text += " The designer makes these files with “pnp export --to cut”."
        tool = f"a {printing.cutter.capitalize()} cutter"
        yield Instruction("Cut by machine", "", text, diagrams.alone(first), (tool,))


def _guides(printing: Printing, usual: str) -> str:
    """How straight cuts are shown, and so how they are made."""
    style = usual if printing.cut_marks == "auto" else printing.cut_marks
    if style == "none":
        return "These sheets have no cut marks: follow the edge of each piece's art."
    side = "the side with the marks" if printing.back_marks_only else "the front"
    return {
        "ticks": f"From {side}, lay the ruler from tick to tick and cut. Stop short of the "
        "paper's edge, so that the other ticks stay in place until the last cut.",
        "crosses": f"From {side}, cut from tick to tick. Once those are gone, the small marks "
        "at each corner show the rest.",
        "lines": f"From {side}, cut along the middle of each fine dotted line.",
    }[style] + (" A strip of waste lies between neighbours." if printing.gutter else "")


def _rectangles(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = _guides(game.printing, "ticks")
    if not game.printing.gutter:
        text += " Neighbours share a cut."
    unbacked = game.printing.duplex == "none" and any(piece.kind == "card" for piece in pieces)
    text += " No backs are printed: use sleeves with opaque backs." if unbacked else ""
    return Instruction("Cut the rectangles", "", text, diagrams.grid(), (_KNIFE,))


def _triangles(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = _guides(game.printing, "lines") + " Cut the rows apart first, and then the slopes."
    return Instruction("Cut the triangles", "", text, diagrams.triangles(), (_KNIFE,))


def _outlined(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = (
        "Cut roughly round each, then along the inner edge of its line, so that none of it stays."
    )
    return Instruction("Cut out the shapes", "", text, diagrams.alone(pieces[0]), (_SCISSORS,))


def _pierced(game: Game, pieces: Sequence[Piece]) -> Instruction:
    folds, holes = any(p.folds for p in pieces), any(p.slits for p in pieces)
    text = "Score the dashed lines. " * folds + "Cut out the holes. " * holes
    text += "Then cut out each piece" + (", and fold it." if folds else ".")
    tools = (_KNIFE, _SCORER) if folds else (_KNIFE,)
    heading = "Score and cut" if folds else "Cut the holes first"
    return Instruction(heading, "", text, diagrams.alone(pieces[0]), tools)


def _tiled(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = (
        "A1 is the top left tile. Cut each along the ticks at its left and top, and along the "
        "board's own edges; leave the flaps. From A1 on, glue each tile to the flaps that name "
        "it, its cut edge on the dashed line."
    )
    return Instruction("Join the tiles", "", text, diagrams.tiles(), (_KNIFE, _GLUE))


def _folded_board(game: Game, piece: Piece) -> Instruction:
    upright, level = creases(piece.outline, piece.folds)
    text = "When the glue is dry, score the dashed fold lines. "
    if not (upright or level):
        text += "Fold along each."
    else:
        ways = [
            f"{'once' if len(folds) == 1 else 'to and fro, like a map,'} {way}"
            for folds, way in ((upright, "from side to side"), (level, "from top to bottom"))
            if folds
        ]
        size = describe_size(*largest_panel(piece.outline, piece.folds))
        text += f"With the print inside, fold it {', then '.join(ways)}. It closes to {size}."
    subject = _names(game, [piece])
    return Instruction("Fold the board", subject, text, diagrams.alone(piece), (_SCORER,))


def _standees(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = (
        "Score the three dashed lines and cut out. Fold into a tent with the print outside, and "
        "glue one foot on the other."
    )
    tools = _SCISSORS, _SCORER, _GLUE
    return Instruction("Fold the standees", "", text, diagrams.standee(pieces[0]), tools)


def _dials(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = (
        "Cut out the cover's window, both centre holes, and then the two discs. Pin the cover on "
        "the wheel with a paper fastener."
    )
    cover = max(pieces, key=lambda piece: len(piece.slits))
    tools = _KNIFE, _SCISSORS, "a 3 mm paper fastener for each dial"
    return Instruction("Pin the dials", "", text, diagrams.dial(cover), tools)


def _scoring(printing: Printing) -> str:
    if printing.fold_lines:
        return "Score each dashed line, then cut away the solid outline."
    return (
        "Score each fold first: between panels, where the small ticks point, and at each tab. "
        "Then cut away the solid outline."
    )


def _dice(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = (
        f"{_scoring(game.printing)} Fold with the print outside. Glue the tabs in the order of "
        "their numbers, each behind the edge that it meets. The last face closes like a lid."
    )
    diagram = diagrams.die(pieces[0], len(game.dice[pieces[0].component].faces))
    return Instruction("Glue the dice", "", text, diagram, (_SCISSORS, _SCORER, _GLUE))


def _stickers(game: Game, pieces: Sequence[Piece]) -> Instruction:
    blanks = Counter[tuple[int, float]]()
    for die in map(game.dice.__getitem__, dict.fromkeys(piece.component for piece in pieces)):
        blanks[len(die.faces), die.size] += die.copies
    tools = (f"{n} blank d{sides} of {describe_size(size)}" for (sides, size), n in blanks.items())
    text = (
        "Cut out the stickers, and put one on each face of a blank die. With numbers, the lowest "
        "goes opposite the highest."
    )
    diagram = diagrams.stickers(pieces[0], next(iter(blanks))[0])
    return Instruction("Label the dice", "", text, diagram, (_SCISSORS, *tools))


def _largest(parts: Sequence[Piece]) -> Piece:
    return max(parts, key=lambda part: part.outline.width * part.outline.height)


def _tuck_boxes(game: Game, pieces: Sequence[Piece]) -> Instruction:
    in_parts = any(piece.id != "box" for piece in pieces)
    join = (
        "Glue each numbered tab behind the edge that had its number."
        if in_parts
        else "Glue the long tab behind the far edge."
    )
    text = (
        f"{_PENCIL * in_parts}{_scoring(game.printing)} Cut the four short slits. {join} "
        "At each end, fold in the small flaps and tuck in the lid."
    )
    tools = _KNIFE, _SCORER, _GLUE
    return Instruction("Make the tuck box", "", text, diagrams.tuck_box(_largest(pieces)), tools)


def _two_piece_boxes(game: Game, pieces: Sequence[Piece]) -> Instruction:
    text = f"{_scoring(game.printing)} "
    if any(piece.id not in ("lid", "tray") for piece in pieces):
        text = f"{_PENCIL}{text}Glue each loose wall's long tab behind the edge with its number. "
    text += (
        "Fold the walls with the print outside, and glue the corner tabs inside them. The lid is "
        "the half that is a little wider."
    )
    tools = _KNIFE, _SCORER, _GLUE
    return Instruction(
        "Make the lid and tray", "", text, diagrams.two_piece_box(_largest(pieces)), tools
    )


_BY_KIND: dict[str, Callable[[Game, Sequence[Piece]], Instruction]] = {
    "rectangle": _rectangles,
    "triangle": _triangles,
    "outlined": _outlined,
    "pierced": _pierced,
    "tiled": _tiled,
    "standee": _standees,
    "dial": _dials,
    "die": _dice,
    "sticker": _stickers,
    "tuck": _tuck_boxes,
    "two-piece": _two_piece_boxes,
}


def _rules(game: Game, job: PrintJob) -> Iterator[Instruction]:
    if job.file == "booklet.pdf":
        text = "Fold the sheet in half, with the cover outside."
        if job.sheets > 1:
            text = (
                f"Fold the {job.sheets} sheets in half, one inside another, with the cover "
                "outside. Check that the pages run in order, and staple twice through the fold."
            )
        text += (
            " Trim to the corner ticks, if it has any."
            if game.rulebook and game.rulebook.size
            else ""
        )
        tools = (_STAPLER,) if job.sheets > 1 else ()
        yield Instruction(
            "Fold the rulebook", "", text, diagrams.booklet(stapled=job.sheets > 1), tools
        )
    elif job.file == "zine.pdf":
        text = (
            "Crease the sheet into eight and cut the solid line. Fold it lengthways, print "
            "outside, push the ends together so that the slit opens, and close it with the cover "
            "in front."
        )
        yield Instruction("Fold the rulebook", "", text, diagrams.zine(), (_KNIFE,))
    elif job.file == "rule-cards.pdf":
        text = "Cut from tick to tick on the front, and keep the cards in order."
        yield Instruction("Cut the rule cards", "", text, diagrams.grid(), (_KNIFE,))
    elif job.file == "rulebook.pdf" and job.sheets > 1:
        text = "Staple the pages at the top left corner."
        yield Instruction("Staple the rules", "", text, diagrams.loose_pages(), (_STAPLER,))
