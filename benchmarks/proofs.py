"""The long proofs: python benchmarks/proofs.py [within] [every_word] [dictionary]"""

import random
import sys
import tempfile
import time
from pathlib import Path

from timing import WORDBITS, heading, measured, row, run_parts

import wordbits
from wordbits.engine.executors import Job, LocalExecutor
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import problem_of

BEST_KNOWN, SAMPLE = 52_896, 50  # the total of LANTS; and how many other openers are tried
COLUMNS = ("command", "result", "core-seconds", "peak MB")


def report(line: str, result: str, *more: str | Path) -> None:
    """`result` is a template, which is filled from the command's JSON."""
    run = measured([*WORDBITS, *line.split(), *more, "--json"])
    if line.startswith("prove") and not run.json["proven"]:
        sys.exit(f"{line} did not finish")
    fields = run.json | {"guess": str(run.json.get("guess")).upper()}
    found = result.format(**fields) if fields.get("feasible", True) else "no strategy"
    row(f"`{line}`", found, f"{run.core_seconds:.0f}", run.megabytes)


def within() -> None:
    heading(*COLUMNS)
    for turns in (2, 3, 4):
        report(
            f"prove --lexicon original --objective within:{turns}", "{wins:,} wins, from {guess}"
        )


def every_word() -> None:
    heading(*COLUMNS)
    with tempfile.TemporaryDirectory() as folder:
        tree, targets = Path(folder, "tree.txt"), Path(folder, "targets.txt")
        targets.write_text("\n".join(wordbits.load_lexicon().words))
        report("prove --prior uniform --max-guesses 5", "at most {worst} guesses")
        report("prove --prior uniform --guess lants --objective worst", "at most {worst} guesses")
        result = "total {total:,}, mean {mean:.4f}, at most {worst} guesses"
        report("prove --prior uniform --guess lants", result, "--tree", tree)
        result = "mean {mean:.4f}, {losses} games lost"
        report("bench --prior uniform --objective worst", result, "--targets", targets)


def dictionary() -> None:
    """The first openers that `openers --by exact --below` would take, on all 12,972 words."""
    position, totals = wordbits.start(lexicon="original", prior="uniform"), dict[int, int]()
    guesses = position.pool_ids.tolist()
    random.Random(0).shuffle(guesses)
    began = time.process_time()
    job = Job(problem_of(position, NEVER_LOSE), DEFAULT_MEMORY, BEST_KNOWN + 1)
    LocalExecutor().run(job, guesses[:SAMPLE], totals.__setitem__)
    each = (time.process_time() - began) / SAMPLE
    heading("openers tried", "as good as LANTS", "core-seconds each", "core-hours for all")
    matches = sum(total <= BEST_KNOWN for total in totals.values())
    row(len(totals), matches, f"{each:.1f}", f"{each * len(guesses) / 3600:.0f}")


if __name__ == "__main__":
    run_parts(within, every_word, dictionary)
