"""`coach` and `cheatsheet` beside a review, as whole processes.

python benchmarks/coaching.py SHEET...    each a real player's games, as `journal import` reads them
"""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from timing import WORDBITS, heading, median_seconds, output_of, row

REVIEW = "review crane silty pound found"
SHEETS = ["slate", "crane", "adieu", "raise --size 8", "slate --size 20", "slate --hard"]


def beside_a_review(line: str, rounds: int) -> tuple[str, str]:
    jobs = [partial(output_of, [*WORDBITS, *one.split()]) for one in (REVIEW, line)]
    review, own = median_seconds(jobs, rounds)
    return f"{own:.2f}", f"{own / review:.2f}"


def main(folder: Path) -> None:
    (folder / "cache").mkdir()
    heading("command", "s", "times a review")
    for number, sheet in enumerate(sys.argv[1:]):
        (home := folder / str(number)).mkdir()
        (home / "cache").symlink_to(folder / "cache")
        os.environ["WORDBITS_HOME"] = str(home)
        output_of([*WORDBITS, "journal", "import", sheet])
        began = time.perf_counter()
        output_of([*WORDBITS, "coach"])
        row(
            f"`coach` for {Path(sheet).stem}, the first time",
            f"{time.perf_counter() - began:.0f}",
            "",
        )
        row("and again", *beside_a_review("coach", 15))
    os.environ["WORDBITS_HOME"] = str(folder)
    for sheet in SHEETS:
        row(f"`cheatsheet {sheet}`", *beside_a_review(f"cheatsheet {sheet}", 3))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
