"""This checkout beside an earlier commit, in one run: python benchmarks/release.py COMMIT

Both are installed afresh from wheels, and each has a cache of its own.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import ROOT, heading, median_seconds, output_of, peer, row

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
    ("prove --guess tarse --hard --threads 1", 9),
    ("prove --lexicon original --threads 1", 3),
]


def run(programs: Path, line: str) -> None:
    environment = os.environ | {"WORDBITS_HOME": str(programs / "home")}
    command = [str(programs / "wordbits"), *line.split()]
    subprocess.run(command, check=True, capture_output=True, env=environment)


def installed(commit: str, folder: Path) -> Path:
    """The programs of that commit, in an environment of their own."""
    source = folder / f"source-{commit}"
    output_of(["git", "clone", "--quiet", ROOT, source])
    output_of(["git", "-C", source, "checkout", "--quiet", commit])
    return peer([str(source)], folder / commit)


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        sides = [installed(commit, Path(name)), peer([str(ROOT)], Path(name) / "now")]
        heading("whole process, warm cache", f"{commit}, s", "now, s", "ratio")
        for line, rounds in JOBS:
            then, now = median_seconds([partial(run, side, line) for side in sides], rounds)
            row(f"`{line}`", f"{then:.3f}", f"{now:.3f}", f"{now / then:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:2] or sys.exit(__doc__))
