"""Times six common jobs against protograf, and prints the table of docs/performance.md.

    .venv/bin/python benchmarks/ratios.py PEER/bin/python

A round takes a minute or two, and 700 MB of temporary space.
"""

import argparse
import compileall
import statistics
import tempfile
from functools import partial
from pathlib import Path

import illustrated
import speed
from illustrated import Case
from speed import Result

from pnp import resources

TEXT_JOBS = {
    "1,000 cards, `front: plain`": "Cold, `front: plain`",
    "1,000 cards, a bare spreadsheet": "Cold, the card file alone: the default look",
    "1,000 cards, a simple HTML template": "Cold, HTML template",
    "One of those HTML cards edited": "One card edited, HTML",
}
PICTURE_JOBS = {
    "300 cards, each with a JPEG": (300, "jpg"),
    "54 cards, each with a PNG": (54, "png"),
}


def jobs(root: Path, peer: Path) -> dict[str, tuple[Case, Case]]:
    """Each as protograf does it, and as pnp does."""
    texts = speed.cases(root, peer, large=False)
    found = {name: (texts[speed.PEER], texts[case]) for name, case in TEXT_JOBS.items()}
    for name, (count, suffix) in PICTURE_JOBS.items():
        found[name] = (
            partial(illustrated.peer_build, root, peer, count, suffix),
            partial(illustrated.build, root, count, suffix, "card.yaml"),
        )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a Python that has protograf 0.6.0")
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    compileall.compile_dir(resources.PACKAGE, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as folder:
        pairs = jobs(Path(folder), arguments.peer.absolute())
        cases = dict.fromkeys(case for pair in pairs.values() for case in pair)
        rounds = [{case: case() for case in cases} for _ in range(arguments.rounds)]

    def median(case: Case) -> Result:
        return Result(*map(statistics.median, zip(*(r[case] for r in rounds), strict=True)))

    print("| Job | pnp | Processor time | Largest process | protograf | Times as fast |")
    print("|---" * 6 + "|")
    for name, pair in pairs.items():
        theirs, ours = map(median, pair)
        own = f"{ours.seconds:.1f} s | {ours.processor:.1f} s | {ours.memory:.0f} MB"
        print(f"| {name} | {own} | {theirs.seconds:.1f} s | {theirs.seconds / ours.seconds:.1f} |")


if __name__ == "__main__":
    main()
