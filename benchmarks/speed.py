"""Times whole `pnp build` processes beside protograf, and prints medians as a Markdown table.

    .venv/bin/python benchmarks/speed.py --peer PEER/bin/python --large

Cases take turns within each round, so that a noisy spell falls on all of them. Linux or macOS.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from cards import write_cards, write_game, write_photo

from pnp import resources

HERE = Path(__file__).resolve().parent
PEER = "protograf 0.6.0"


class Result(NamedTuple):
    seconds: float
    processor: float  # seconds, in all its processes
    memory: float  # MB, of its largest process
    size: float  # MB, of the PDF


def timed(command: list[object], folder: Path, pattern: str) -> Result:
    environment = {**os.environ, "PNP_CACHE_DIR": str(folder / "cache")}
    with (log := folder / "log").open("wb") as out:
        start = time.perf_counter()
        words = list(map(str, command))
        process = subprocess.Popen(words, cwd=folder, env=environment, stdout=out, stderr=out)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(log.read_text(encoding="utf-8"))
    memory = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    size = next(folder.glob(pattern)).stat().st_size / 1e6
    return Result(seconds, usage.ru_utime + usage.ru_stime, memory, size)


def build(
    work: Path, source: str = "game", *, cold: bool = False, edit: bool = False
) -> Callable[[], Result]:
    def run() -> Result:
        if cold:
            shutil.rmtree(work / "cache", ignore_errors=True)
        if edit:
            write_cards(work / "game" / "cards.csv", 1000, f" Edit {time.time_ns() % 10**6}.")
        command: list[object] = [sys.executable, "-m", "pnp", "build", source, "-o", "out"]
        return timed(command, work, "out/*-cards.pdf")

    return run


def cases(root: Path, peer: Path | None, large: bool) -> dict[str, Callable[[], Result]]:
    def game(name: str, count: int, front: str, **extra: str) -> Path:
        return write_game(root / name / "game", count, front, **extra).parent

    plain, html = game("plain", 1000, "plain"), game("html", 1000, "card.html")
    command: list[object] = [peer, HERE / "peer.py", "game/cards.csv", "peer.pdf"]
    found = {PEER: lambda: timed(command, plain, "peer.pdf")} if peer else {}
    found |= {
        "Cold, the card file alone: the default look": build(
            game("look", 1000, "modern"), "game/cards.csv", cold=True
        ),
        "Cold, `front: plain`": build(plain, cold=True),
        "Cold, HTML template": build(html, cold=True),
        "One card edited, HTML": build(html, edit=True),
        "Nothing changed": build(html),
        "Cold, `front: classic`": build(game("classic", 1000, "classic"), cold=True),
    }
    if large:
        photo = game("photo", 100, "classic", image="art.jpg")
        with ProcessPoolExecutor(1) as apart:  # a process inherits its parent's peak of memory
            apart.submit(write_photo, photo / "game" / "art.jpg").result()
        found |= {
            "10,000 cards, `front: plain`": build(game("plain10", 10_000, "plain"), cold=True),
            "10,000 cards, HTML": build(game("html10", 10_000, "card.html"), cold=True),
            "100 cards, one 6000 x 8000 image": build(photo, cold=True),
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="a Python that has protograf 0.6.0")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--large", action="store_true", help="add 10,000 cards and huge art")
    arguments = parser.parse_args()
    compileall.compile_dir(resources.PACKAGE, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as folder:
        runs = cases(Path(folder), arguments.peer and arguments.peer.absolute(), arguments.large)
        rounds = [{name: run() for name, run in runs.items()} for _ in range(arguments.rounds)]
    medians = {
        name: Result(*map(statistics.median, zip(*(r[name] for r in rounds), strict=True)))
        for name in runs
    }
    print("| Case | Wall | CPU | Against protograf | Largest process | PDF |\n" + "|---" * 6 + "|")
    for name, (seconds, processor, memory, size) in medians.items():
        comparable = PEER in medians and not name[0].isdigit()
        ratio = f"{medians[PEER].seconds / seconds:.1f}x" if comparable else ""
        cells = (f"{seconds:.2f} s", f"{processor:.2f} s", ratio, f"{memory:.0f} MB")
        print(f"| {name} | {' | '.join(cells)} | {size:.1f} MB |")


if __name__ == "__main__":
    main()
