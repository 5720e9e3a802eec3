"""The processor time that each look takes to draw and measure a card, against the default's.

    .venv/bin/python benchmarks/looks.py [LOOK ...]

Each try has a new process, so that it draws its own scenery. Looks take turns, and each one's
least time counts, so that a noisy spell spoils none. Linux or macOS.
"""

import gc
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cards import write_cards

from pnp import resources
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

CARDS, ROUNDS = 200, 2


def milliseconds(path: Path, look: str) -> float:
    run = Run(path, Options(deck={"front": look}))
    fronts = [piece.front for piece in run.pieces]
    start = time.process_time()
    run.renderer.render(fronts, run.report)
    return (time.process_time() - start) * 1000 / len(fronts)


def least_times(looks: Sequence[str]) -> dict[str, float]:
    """In milliseconds a card."""
    gc.set_threshold(500_000)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        write_cards(path := Path(folder) / "cards.csv", CARDS, attack="2", health="3")
        milliseconds(path, "plain")  # it loads the libraries, for the others to inherit
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as apart:
            times = apart.map(partial(milliseconds, path), [*looks] * ROUNDS, chunksize=1)
    return {look: min(times[number :: len(looks)]) for number, look in enumerate(looks)}


if __name__ == "__main__":
    least = least_times([*dict.fromkeys([DEFAULT_LOOK, *(sys.argv[1:] or resources.look_names())])])
    for name, taken in least.items():
        print(f"{name:<10} {taken:5.1f} ms  {taken / least[DEFAULT_LOOK]:.2f}x")
