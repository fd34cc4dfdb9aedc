"""Writes and checks the headline certificates: python benchmarks/certificates.py [CASE...]

The cases are `nyt`, `mean`, `four` and `hard`; by default, all. Two run at once, on a core each.
"""

import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from timing import LISTS, ROOT, WORDBITS, heading, measured, output_of, row

CASES = {  # the lexicon, further options, and the bound that the checker must end on
    "nyt": ("nyt", "", "11219"),
    "mean": ("original", "", "7920"),
    "four": ("original", "--max-guesses 4", "infinity"),
    "hard": ("original", "--hard", "8122"),
}


def write_and_check(checker: Path, case: str) -> list[str]:
    (name, options, bound), certificate = CASES[case], checker.with_name(case)
    asked = f"--lexicon {name} {options}".split()
    command = [*WORDBITS, "prove", "--json", "--threads", "1", *asked]
    proof, written = measured(command), measured([*command, "--certificate", certificate])
    lists = [LISTS / f"{name}-{kind}.txt" for kind in ("guesses", "answers")]
    check = measured([checker, *lists, certificate])
    if not check.output.split()[-1] == bound == str(written.json["total"] or "infinity"):
        sys.exit(f"{asked}: {check.output}")
    return [
        f"`{' '.join(asked)}`",
        f"{certificate.stat().st_size / 1e6:.2f}",
        f"{written.core_seconds:.0f}",
        f"{written.core_seconds / proof.core_seconds:.1f}",
        f"{check.core_seconds:.0f}",
        f"{check.core_seconds / proof.core_seconds:.1f}",
    ]


def main(checker: Path, cases: Sequence[str]) -> None:
    output_of(["g++", "-O2", "-std=c++20", "-o", checker, ROOT / "checker/check.cpp"])
    heading(
        "`prove`",
        "size, MB",
        "writing, s",
        "writing ÷ proving",
        "checking, s",
        "checking ÷ proving",
    )
    with ThreadPoolExecutor(2) as executor:
        for cells in executor.map(partial(write_and_check, checker), cases):
            row(*cells)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "check"), sys.argv[1:] or list(CASES))
