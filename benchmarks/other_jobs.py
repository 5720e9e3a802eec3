"""Prints the second table of docs/performance.md: DriveThruCards, the looks and the editor.

    .venv/bin/python benchmarks/other_jobs.py

It takes under two minutes, and needs Playwright and Chromium.
"""

import compileall
import sys
import tempfile
from pathlib import Path

import editor
import looks
from cards import write_cards
from speed import timed

from pnp import resources
from pnp.designs.bundled import DEFAULT_LOOK

ORDERED = 30  # cards


def drivethru() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_cards(Path(folder, "cards.csv"), ORDERED)
        export = ["export", "cards.csv", "--back", DEFAULT_LOOK, "--to", "drivethru", "-o", "out"]
        taken = timed([sys.executable, "-m", "pnp", *export], Path(folder), "out/**/*.pdf")
    each = (
        f"{taken.seconds / ORDERED:.2f} s, or {taken.processor / ORDERED:.2f} s of processor time"
    )
    print(f"| `--to drivethru`, for each of {ORDERED} cards | {each} |")


def dearest_look() -> None:
    times = looks.least_times(resources.look_names())
    default, dearest = times[DEFAULT_LOOK], max(times, key=times.__getitem__)
    print(f"| Drawing a card in the default look | {default:.1f} ms |")
    print(f"| The same in `{dearest}`, the slowest | {times[dearest] / default:.1f} times that |")


if __name__ == "__main__":
    compileall.compile_dir(resources.PACKAGE, quiet=1)  # as installing does
    print("| Job | Time |\n|---|---|")
    drivethru()
    dearest_look()
    editor.main([1000])
