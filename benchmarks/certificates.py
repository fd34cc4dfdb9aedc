"""Writes and checks the headline certificates: python benchmarks/certificates.py [CASE...]

The cases are `mean`, `four`, `hard` and `nyt`; by default, all. Times are of one core.
"""

import json
import resource
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import DATA, WORDBITS, heading, output_of, row

ROOT = Path(__file__).parents[1]
CASES = {  # the lexicon, further options, and the bound that the checker must end on
    "mean": ("original", "", "7920"),
    "four": ("original", "--max-guesses 4", "infinity"),
    "hard": ("original", "--hard", "8122"),
    "nyt": ("nyt", "", "11219"),
}


def timed(command: Sequence[str | Path]) -> tuple[str, float]:
    """The output, and the processor's seconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output = output_of(command)
    return output, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main(folder: Path, cases: Sequence[str]) -> None:
    checker, yardstick, certificate = folder / "check", folder / "yardstick", folder / "certificate"
    output_of(["g++", "-O2", "-std=c++20", "-o", checker, ROOT / "checker/check.cpp"])
    heading("`prove`", "bound", "proof, s", "with a certificate, s", "size, MB", "check, s")
    for name, options, bound in map(CASES.__getitem__, cases):
        lists = [DATA / f"{name}-{kind}.txt" for kind in ("guesses", "answers")]
        asked = f"--lexicon {name} {options}".split()
        command = [*WORDBITS, "prove", "--json", "--threads", "1", *asked]
        proving = timed(command)[1]
        output, writing = timed([*command, "--certificate", certificate])
        verdict, checking = timed([checker, *lists, certificate])
        if not verdict.split()[-1] == bound == str(json.loads(output)["total"] or "infinity"):
            sys.exit(f"{asked}: {verdict}")
        size = f"{certificate.stat().st_size / 1e6:.2f}"
        times = [f"{seconds:.0f}" for seconds in (proving, writing, checking)]
        row(f"`{' '.join(asked)}`", bound, *times[:2], size, times[2])
    if "mean" in cases:
        output_of(
            ["g++", "-O3", "-march=native", "-o", yardstick, ROOT / "benchmarks/yardstick.cpp"]
        )
        lists = [DATA / "original-guesses.txt", DATA / "original-answers.txt"]
        seconds = timed([yardstick, *lists, "--below", "7921"])[1]
        print(f"\nThe yardstick's whole proof of the first: {seconds:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or list(CASES))
