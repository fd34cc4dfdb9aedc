"""Measures every figure of docs/benchmarks.md again, on this machine.

The page says what to run: the output of `<!-- run: SCRIPT ARGUMENTS -->` goes below that line,
up to `<!-- end -->`. Each table is saved as soon as it is measured.
"""

import argparse
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from timing import ROOT, output_of

from wordbits.engine import backend

PAGE = ROOT / "docs/benchmarks.md"
BLOCK = re.compile(r"^<!-- (?:run: )?(machine|\S+\.py.*?) -->\n((?s:.*?))^<!-- end -->$", re.M)
MACHINE = "machine"


def blocks(page: Path) -> dict[str, str]:
    return dict(BLOCK.findall(page.read_text(encoding="utf-8")))


def fill(page: Path, name: str, text: str) -> None:
    def filled(block: re.Match[str]) -> str:
        opening = block[0].split("\n", 1)[0]
        return f"{opening}\n{text}<!-- end -->" if block[1] == name else block[0]

    page.write_text(BLOCK.sub(filled, page.read_text(encoding="utf-8")), encoding="utf-8")


def machine() -> str:
    """Linux only, as are the scripts that read memory from /proc."""
    about = dict(re.findall(r"^(.+?):\s+(.+)$", output_of(["env", "LC_ALL=C", "lscpu"]), re.M))
    return (
        f"{os.cpu_count()} cores of an {about['Model name']} (model {about['Model']}), "
        f"with the `{backend.available()[0]}` engine, Python {platform.python_version()} "
        f"and GCC {output_of(['g++', '-dumpversion']).strip()}"
    )


def measure(line: str, data: Path, scripts: Path) -> str:
    """What the script prints, and a caption; or nothing if it fails."""
    script, *arguments = (re.sub("^DATA", lambda _: str(data), x) for x in shlex.split(line))
    began = time.perf_counter()
    # A home of its own keeps the user's history out of the figures.
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"WORDBITS_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, str(scripts / script), *arguments]
        done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment)
    if done.returncode:
        return ""
    minutes = max(1, round((time.perf_counter() - began) / 60))
    return f"\n{done.stdout.strip()}\n\n<sub>`benchmarks/{line}`, about {minutes} min</sub>\n"


def remake(page: Path, data: Path, scripts: Path, resume: bool, only: list[str]) -> list[str]:
    """The lines whose script failed."""
    lines = [line for line in blocks(page) if line != MACHINE]
    if unknown := set(only) - {line.split()[0] for line in lines}:
        sys.exit(f"The page does not run {min(unknown)}.")
    if only:
        lines = [line for line in lines if line.split()[0] in only]
    if resume:
        lines = [line for line in lines if not blocks(page)[line]]
    for path in re.findall(r"DATA/(\S+)", " ".join(lines)):
        if not (data / path).exists():
            sys.exit(f"{data / path} is missing. The page says what DATA must hold.")
    if not (resume or only):
        fill(page, MACHINE, f"**Measured on {date.today()}, on {machine()}.**\n")
        for line in lines:
            fill(page, line, "")
    elif machine() not in blocks(page)[MACHINE]:
        sys.exit("The other tables are from another machine. Remake the whole page.")
    failed = []
    for number, line in enumerate(lines, 1):
        print(f"{number} of {len(lines)}: {line}", file=sys.stderr, flush=True)
        if text := measure(line, data, scripts):
            fill(page, line, text)
        else:
            failed.append(line)
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder of real games")
    parser.add_argument("--resume", action="store_true", help="only the tables that are empty")
    parser.add_argument("--only", nargs="+", default=[], metavar="SCRIPT", help="such as judge.py")
    options = parser.parse_args()
    if failed := remake(PAGE, options.data, ROOT / "benchmarks", options.resume, options.only):
        sys.exit("These failed, and their tables were not filled:\n" + "\n".join(failed))


if __name__ == "__main__":
    main()
