"""A one-line strategy and `difficulty`, each beside its measure: python benchmarks/teaching.py"""

import os
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from timing import WORDBITS, heading, median_seconds, output_of, row

import wordbits

ONE_LINER = wordbits.greedy(lambda parts: -np.nansum(parts * np.log2(parts), axis=1))


def command(line: str, home: Path, afresh: bool) -> None:
    for cached in home.glob("cache/difficulty-*") if afresh else ():
        cached.unlink()
    output_of([*WORDBITS, *line.split(), "--lexicon", "original"])


def main(home: Path) -> None:
    os.environ["WORDBITS_HOME"] = str(home)
    position = wordbits.start(lexicon="original")
    benches = [partial(wordbits.bench, position, one) for one in (ONE_LINER, "entropy")]
    if benches[0]().lines != benches[1]().lines:
        raise SystemExit("the one-liner played other games")
    pairs: dict[str, Sequence[Callable[[], object]]] = {
        "a `greedy` entropy one-liner on 2,315 answers | `entropy`": benches
    }
    lines = "difficulty found", "review crane silty pound found"
    for afresh, when in [(True, "the first time"), (False, "later")]:
        pairs[f"`difficulty`, {when} | a review"] = [
            partial(command, line, home, afresh) for line in lines
        ]
    heading("job", "beside", "seconds", "its seconds", "ratio")
    for names, jobs in pairs.items():
        own, other = median_seconds(jobs, 5)
        row(names, f"{own:.2f}", f"{other:.2f}", f"{own / other:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
