"""What the benchmarks share."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

WORDBITS = [sys.executable, "-m", "wordbits"]
DATA = Path(__file__).parents[1] / "src/wordbits/words/data"


def output_of(command: Sequence[str | Path]) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def median_seconds(jobs: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """The jobs take turns, so that a slow spell of the machine falls on all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            began = time.perf_counter()
            job()
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken) for taken in times]


def peak_megabytes(command: Sequence[str]) -> int:
    """Of one run with an empty cache."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"WORDBITS_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as child:
            _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def peer(requirements: Sequence[str], folder: Path) -> Path:
    """Install a peer into its own virtual environment, and return the folder of its programs."""
    output_of([sys.executable, "-m", "venv", folder])
    output_of([folder / "bin/pip", "install", "--quiet", *requirements])
    return folder / "bin"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
