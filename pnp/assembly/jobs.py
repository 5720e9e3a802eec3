"""Which pages of which file go on which stock, and how."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from pnp.model.game import Game
from pnp.model.piece import Sheet
from pnp.model.printing import Flip, Printing

Stock = Literal["cards", "components", "folded", "labels", "paper"]

RULES = ("booklet.pdf", "zine.pdf", "rule-cards.pdf", "rulebook.pdf")  # the best to print first


class PrintJob(NamedTuple):
    """One visit to the print dialog, or two if the backs are fed by hand."""

    file: str  # the end of its name, such as "cards.pdf"
    stock: Stock
    fronts: Sequence[int]  # page numbers, from 1
    backs: Sequence[int] = ()
    flip: Flip = "long"
    by_hand: bool = False
    spare: bool = False  # another form of rules that are already in the list

    @property
    def sheets(self) -> int:
        return len(self.fronts)

    @property
    def pages(self) -> str:
        if self.by_hand and self.backs:
            return f"{ranges(self.fronts)}, then {ranges(self.backs)}"
        return ranges([*self.fronts, *self.backs])

    @property
    def sides(self) -> str:
        if not self.backs:
            return "one-sided"
        if self.by_hand:
            return f"by hand, turning on the {self.flip} edge"
        return f"two-sided, flipping on the {self.flip} edge"


def print_jobs(
    game: Game, sheets: Mapping[str, Sequence[Sheet]], rulebook: Mapping[str, bytes]
) -> list[PrintJob]:
    """`sheets` go by the ends of their files' names less ".pdf", and `rulebook` by the ends."""
    jobs = [job for name, pages in sheets.items() for job in _of_sheets(name, pages, game.printing)]
    forms = (name for name in RULES if name in rulebook)
    return jobs + [
        _of_rules(game, name, _page_count(rulebook[name]))._replace(spare=index > 0)
        for index, name in enumerate(forms)
    ]


def ranges(numbers: Iterable[int]) -> str:
    """As a print dialog takes them: 1-4, 7."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda entry: entry[1] - entry[0])
    ends = ((run[0][1], run[-1][1]) for run in (list(run) for _, run in runs))
    return ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in ends)


def _of_sheets(name: str, pages: Sequence[Sheet], printing: Printing) -> Iterator[PrintJob]:
    stocks = {page.number: _stock(page) for page in pages if page.side == "front"}
    for stock in dict.fromkeys(stocks.values()):
        own = [(n, page) for n, page in enumerate(pages, 1) if stocks[page.number] == stock]
        turned = any(page.side == "back" and page.placements for _, page in own)
        fronts = [n for n, page in own if page.side == "front"]
        backs = [n for n, page in own if page.side == "back" and turned]
        by_hand = printing.duplex.startswith("manual")
        yield PrintJob(f"{name}.pdf", stock, fronts, backs, printing.flip, by_hand)


def _stock(front: Sheet) -> Stock:
    placed = [(one.piece, one.art) for one in front.placements if one.piece]
    if any(art is piece.back for piece, art in placed):
        return "folded"
    kind = placed[0][0].kind
    return "cards" if kind == "card" else "labels" if kind == "sticker" else "components"


def _of_rules(game: Game, name: str, count: int) -> PrintJob:
    printing, pages = game.printing, range(1, count + 1)
    by_hand = printing.duplex.startswith("manual")
    if name == "booklet.pdf" and game.rulebook:
        job = PrintJob(name, "paper", pages, (), game.rulebook.flip, by_hand)
    elif name == "rule-cards.pdf" and printing.duplex not in ("fold", "none"):
        job = PrintJob(name, "cards", pages, (), printing.flip, by_hand)
    elif name == "rule-cards.pdf":
        return PrintJob(name, "folded" if printing.duplex == "fold" else "cards", pages)
    else:
        return PrintJob(name, "paper", pages)
    if by_hand:
        return job._replace(fronts=pages[: (count + 1) // 2], backs=pages[(count + 1) // 2 :])
    return job._replace(fronts=pages[::2], backs=pages[1::2])


def _page_count(pdf: bytes) -> int:
    import pikepdf

    with pikepdf.open(io.BytesIO(pdf)) as document:
        return len(document.pages)
