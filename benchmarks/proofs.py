"""The proofs beside earlier releases: python benchmarks/proofs.py [JOB...]

Each side is installed afresh, and has one core; the two run at the same time. This checkout then
runs the job again on two threads. All the jobs together take about an hour.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from release import ROOT, installed
from timing import heading, peer, row

# The first 200 that `openers --by exact --below 52897` would take, on all 12,972 words.
SOME_OPENERS = """
import json, random, sys
from wordbits import start, threads
from wordbits.engine.executors import Job, LocalExecutor
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import problem_of

position, totals = start(lexicon="original", prior="uniform"), {}
guesses = position.pool_ids.tolist()
random.Random(0).shuffle(guesses)
with threads(int(sys.argv[-1])):
    job = Job(problem_of(position, NEVER_LOSE), DEFAULT_MEMORY, 52897)
    LocalExecutor().run(job, guesses[:200], totals.__setitem__)
print(json.dumps({"total": [min(totals[guess], 52897) for guess in guesses[:200]]}))
"""


class Job(NamedTuple):
    line: str  # empty for SOME_OPENERS
    release: str
    rounds: int = 1
    patience: float = 3600  # the release is stopped after so many seconds


JOBS = {
    "crane": Job("prove --lexicon original --guess crane", "e1fd4ad", 15),
    "tarse": Job("prove --guess tarse", "e1fd4ad", 15),
    "tarse-hard": Job("prove --guess tarse --hard", "e1fd4ad", 15),
    "original": Job("prove --lexicon original", "41799cf", 3),
    "four": Job("prove --lexicon original --max-guesses 4", "41799cf", 3),
    "top": Job("openers --by exact --top 20", "41799cf"),
    "top-hard": Job("openers --by exact --top 20 --hard", "41799cf"),
    "within": Job("prove --lexicon original --objective within:4", "41799cf", patience=360),
    "dictionary": Job("", "41799cf"),
}


class Run(NamedTuple):
    result: object  # None if it was stopped
    seconds: float
    megabytes: int


def run(job: Job, programs: Path, threads: int = 1, patience: float = 3600) -> Run:
    command = [str(programs / "wordbits"), *job.line.split(), "--json"]
    if not job.line:
        command = [str(programs / "python"), "-c", SOME_OPENERS]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--threads", str(threads)], stdout=subprocess.PIPE) as child:
        timer = threading.Timer(patience, child.kill)
        timer.start()
        output = (child.stdout or sys.exit()).read()
        timer.cancel()
        usage = os.wait4(child.pid, 0)[2]
    seconds, found = time.perf_counter() - began, None
    if seconds < patience:
        result = json.loads(output)
        found = [one["score"] for one in result.get("openers", ())] or [result["total"]]
        if "within" in job.line:
            found = [result["wins"], result["proven"]]
    return Run(found, seconds, usage.ru_maxrss >> 10)


def median(runs: list[Run]) -> Run:
    return runs[0]._replace(seconds=statistics.median(one.seconds for one in runs))


def compare(job: Job, release: Path, checkout: Path) -> None:
    thens, nows, twos = [], [], []
    for _ in range(job.rounds):
        with ThreadPoolExecutor() as executor:
            earlier = executor.submit(run, job, release, 1, job.patience)
            nows.append(run(job, checkout))
            thens.append(earlier.result())
        twos.append(run(job, checkout, 2))
    then, now, two = median(thens), median(nows), median(twos)
    if now.result != two.result or then.result not in (None, now.result):
        sys.exit(f"{job.line}: the results differ")
    past = "" if then.result else "over "
    row(
        f"`{job.line}`" if job.line else "ruling out 200 openers on all 12,972 words",
        job.release,
        f"{past}{float(f'{then.seconds:.3g}'):,g}",
        f"{float(f'{now.seconds:.3g}'):,g}",
        f"{past}{then.seconds / now.seconds:.2f}",
        f"{then.megabytes}; {now.megabytes}",
        f"{now.seconds / two.seconds:.2f}",
    )


def main(folder: Path, names: list[str]) -> None:
    release, checkout = cache(partial(installed, folder=folder)), peer([str(ROOT)], folder / "now")
    heading("job", "release", "its s", "our s", "times as fast", "its MB; ours", "two threads")
    for job in map(JOBS.__getitem__, names):
        compare(job, release(job.release), checkout)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or list(JOBS))
