"""What the benchmarks share."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

WORDBITS = [sys.executable, "-m", "wordbits"]
ROOT = Path(__file__).parents[1]
LISTS = ROOT / "src/wordbits/words/data"


class Run(NamedTuple):
    output: str
    seconds: float
    core_seconds: float
    megabytes: int

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def measured(command: Sequence[str | Path], status: int = 0) -> Run:
    """One whole process, which must end with that status."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as child:
        assert child.stdout
        output = child.stdout.read()
        _, ended, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"{command} failed")
    megabytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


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


def from_tests(name: str) -> ModuleType:
    sys.path.append(str(ROOT / "tests"))
    return import_module(name)


def run_parts(*parts: Callable[[], None]) -> None:
    """Those that the command line names, or else all."""
    named = {part.__name__: part for part in parts}
    if unknown := set(sys.argv[1:]) - named.keys():
        sys.exit(f"There is no part {min(unknown)}. The parts are {', '.join(named)}.")
    for name in sys.argv[1:] or named:
        named[name]()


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
