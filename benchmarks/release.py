"""This checkout beside an earlier commit, in one run: python benchmarks/release.py COMMIT [THREADS]

Both are installed afresh from wheels, and each has a cache of its own. With a number of THREADS,
the long proofs are run in place of the everyday commands; that takes about an hour of one core.
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import heading, median_seconds, output_of, peer, row

ROOT = Path(__file__).parents[1]
JOBS = [
    ("--help", 21),
    ("suggest --json", 21),
    ("suggest raise:02000", 21),
    ("suggest raise:02000 --strategy expected --prior frequency", 21),
    ("review crane silty pound found", 9),
    ("review adieu thorn batch clamp watch", 9),
    ("review stare chore fiber", 9),
    ("review crane silty pound found --lexicon original", 9),
    ("review stare chore fiber --lexicon original", 9),
    ("prove --guess tarse --threads 1", 9),
]
LONG_JOBS = [
    "prove --lexicon original",
    "prove --lexicon original --prior uniform --guess lants",
    "prove --lexicon original --max-guesses 4",
    "openers --by exact --top 20",
    "openers --by exact --top 20 --hard",
]


def run(programs: Path, line: str) -> None:
    environment = os.environ | {"WORDBITS_HOME": str(programs / "home")}
    command = [str(programs / "wordbits"), *line.split()]
    subprocess.run(command, check=True, capture_output=True, env=environment)


def measured(programs: Path, line: str) -> tuple[object, float, int]:
    """The totals that it found, its core-seconds and its peak megabytes."""
    command = [str(programs / "wordbits"), *line.split(), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        result = json.load(child.stdout or sys.exit())
        usage = os.wait4(child.pid, 0)[2]
    totals = [one["score"] for one in result.get("openers", ())] or result["total"]
    return totals, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def long_proofs(commit: str, sides: list[Path], threads: str) -> None:
    heading(f"`--threads {threads}`", f"{commit}, core-s", "now", "times as fast", "MB", "MB now")
    for line in LONG_JOBS:
        then, now = (measured(side, f"{line} --threads {threads}") for side in sides)
        if then[0] != now[0]:
            sys.exit(f"{line}: the totals differ")
        times = f"{then[1]:.1f}", f"{now[1]:.1f}", f"{then[1] / now[1]:.1f}"
        row(f"`{line}`", *times, then[2], now[2])


def main(commit: str, threads: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        output_of(["git", "clone", "--quiet", ROOT, folder / "source"])
        output_of(["git", "-C", folder / "source", "checkout", "--quiet", commit])
        sides = [peer([str(folder / "source")], folder / "then"), peer([str(ROOT)], folder / "now")]
        if threads:
            long_proofs(commit, sides, threads)
            return
        heading("whole process, warm cache", f"{commit}, s", "now, s", "ratio")
        for line, rounds in JOBS:
            then, now = median_seconds([partial(run, side, line) for side in sides], rounds)
            row(f"`{line}`", f"{then:.3f}", f"{now:.3f}", f"{now / then:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:3] or sys.exit(__doc__))
