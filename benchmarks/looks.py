"""The processor time that each look takes to draw and measure a card, against the default's.

    .venv/bin/python benchmarks/looks.py

Looks take turns, and each one's least time counts, so that a noisy spell spoils none.
"""

import tempfile
import time
from pathlib import Path

from cards import write_cards

from pnp import resources
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

CARDS, ROUNDS = 80, 8


def milliseconds(path: Path, look: str) -> float:
    run = Run(path, Options(deck={"front": look}))
    fronts = [piece.front for piece in run.pieces]
    start = time.process_time()
    run.renderer.render(fronts, run.report)
    return (time.process_time() - start) * 1000 / len(fronts)


def main() -> None:
    looks = resources.look_names()
    with tempfile.TemporaryDirectory() as folder:
        write_cards(path := Path(folder) / "cards.csv", CARDS, attack="2", health="3")
        rounds = [{look: milliseconds(path, look) for look in looks} for _ in range(ROUNDS)]
    least = {look: min(times[look] for times in rounds) for look in looks}
    for look, taken in least.items():
        print(f"{look:<10} {taken:5.1f} ms  {taken / least[DEFAULT_LOOK]:.2f}x")


if __name__ == "__main__":
    main()
