"""Times decks with a picture for each card, beside protograf, as speed.py does those without.

    .venv/bin/python benchmarks/illustrated.py --peer PEER/bin/python --large

It needs 3 GB of temporary space, or 6 GB with --large.
"""

import argparse
import compileall
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from paintings import write_art, write_deck
from speed import HERE, PEER, Result, timed

from pnp import resources

Case = Callable[[], Result]
FRONTS = {"layout": "card.yaml", "HTML": "card.html"}


@cache
def folder_with_art(root: Path, count: int, suffix: str) -> Path:
    """The PNGs of a large deck have transparency, and those of a small one do not."""
    work = root / f"{count}-{suffix}"
    with ProcessPoolExecutor(1) as apart:  # a process inherits its parent's peak of memory
        apart.submit(write_art, work / "game", count, suffix, count >= 300).result()
    return work


def build(root: Path, count: int, suffix: str, front: str, *, edit: bool = False) -> Result:
    """An edit is timed on the cache that the case before it left."""
    work = folder_with_art(root, count, suffix)
    shutil.rmtree(work / "out", ignore_errors=True)
    if not edit:
        shutil.rmtree(work / "cache", ignore_errors=True)
    change = f" Edit {time.time_ns() % 10**6}." if edit else ""
    write_deck(work / "game", count, suffix, front, change)
    command: list[object] = [sys.executable, "-m", "pnp", "build", "game", "-o", "out"]
    return timed(command, work, "out/*-cards.pdf")


def peer_build(root: Path, peer: Path, count: int = 300, suffix: str = "jpg") -> Result:
    work = folder_with_art(root, count, suffix)
    write_deck(work / "game", count, suffix, FRONTS["layout"])
    (work / "peer.pdf").unlink(missing_ok=True)
    command: list[object] = [peer, HERE / "peer_illustrated.py", "game/cards.csv", "peer.pdf"]
    return timed(command, work, "peer.pdf")


def cases(root: Path, peer: Path | None, large: bool) -> dict[str, Case]:
    found: dict[str, Case] = {}
    if peer:
        found[f"300 JPEGs, {PEER}"] = partial(peer_build, root, peer)
    decks = [(300, "jpg"), (900, "jpg"), (300, "png")]
    for count, suffix in decks + ([(3000, "jpg")] if large else []):
        for engine, front in FRONTS.items():
            name = f"{count:,} {'JPEGs' if suffix == 'jpg' else 'PNGs with alpha'}, {engine}"
            found[name] = partial(build, root, count, suffix, front)
            if count == 900 and engine == "layout":
                found[f"{name}, one card edited"] = partial(found[name], edit=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="a Python that has protograf 0.6.0")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--large", action="store_true", help="add 3,000 JPEGs")
    parser.add_argument("--only", default="", help="the cases whose names start with this")
    arguments = parser.parse_args()
    compileall.compile_dir(resources.PACKAGE, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as folder:
        every = cases(Path(folder), arguments.peer and arguments.peer.absolute(), arguments.large)
        runs = {name: run for name, run in every.items() if name.startswith(arguments.only)}
        rounds = [{name: run() for name, run in runs.items()} for _ in range(arguments.rounds)]
    print("| Case | Wall | CPU | Largest process | PDF |\n" + "|---" * 5 + "|")
    for name in runs:
        wall, cpu, memory, size = map(
            statistics.median, zip(*(r[name] for r in rounds), strict=True)
        )
        print(f"| {name} | {wall:.2f} s | {cpu:.2f} s | {memory:.0f} MB | {size:.1f} MB |")


if __name__ == "__main__":
    main()
