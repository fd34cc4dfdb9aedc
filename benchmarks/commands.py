"""Everyday commands as whole processes: python benchmarks/commands.py SCREENSHOT GAMES

GAMES is a real player's games, as `journal import` reads them.
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from pathlib import Path
from statistics import median

from timing import WORDBITS, from_tests, heading, measured, output_of, row

LINES = [
    "--help",
    "suggest",
    "suggest raise:02000",
    "review crane silty pound found",
    "review adieu thorn batch clamp watch",
    "review qajaq stone brick prism",
    "review crane silty pound found --lexicon original",
    "difficulty found",
    "cheatsheet slate",
    "cheatsheet slate --size 20",
    "cheatsheet slate --hard",
]


def beside_numpy(name: str, *words: str | Path, rounds: int = 5, forget: str = "") -> None:
    """`forget` names what is taken out of the cache before each run."""
    runs, bases = [], []
    for _ in range(rounds):
        for kept in Path(os.environ["WORDBITS_HOME"]).glob(forget) if forget else ():
            shutil.rmtree(kept) if kept.is_dir() else kept.unlink()
        runs.append(measured([*WORDBITS, *words]))
        bases += [measured([sys.executable, "-c", "import numpy"]).seconds for _ in range(3)]
    seconds = median(run.seconds for run in runs)
    row(name, f"{seconds:.2f}", f"{seconds / median(bases):.1f}", runs[-1].megabytes)


def write_chat(form: str, path: Path) -> Path:
    chats = from_tests("chats")
    messages = chats.family([f"Player {n}" for n in range(10)], 3653, date(2031, 6, 30))[0]
    chats.saved(path, chats.FORMS[form](messages))
    return path


def main(home: Path, screenshot: str, games: str) -> None:
    os.environ["WORDBITS_HOME"] = str(home)
    heading("command", "seconds", "times `import numpy`", "peak MB")
    for line, forget in [("suggest raise:02000", "cache"), ("difficulty found", "cache/diff*")]:
        beside_numpy(f"`{line}`, the first time", *line.split(), rounds=3, forget=forget)
    for line in LINES:
        beside_numpy(f"`{line}`", *line.split(), rounds=3 if "cheatsheet" in line else 9)
    beside_numpy("`read` of a phone's screenshot", "read", screenshot)
    output_of([*WORDBITS, "journal", "import", games])
    beside_numpy("`stats` on a real player's journal", "stats")
    beside_numpy("`coach` on that journal, the first time", "coach", rounds=1)
    beside_numpy("`coach` on that journal", "coach")
    for form in ("WhatsApp, Android", "Telegram", "Discord", "Slack"):
        # Linux counts this process's peak memory in that of each child, so it must stay small.
        with ProcessPoolExecutor(1) as executor:
            path = executor.submit(write_chat, form, home / "chat").result()
        assert "3,653 puzzles" in output_of([*WORDBITS, "league", path])
        name = f"`league` on {path.stat().st_size / 2**20:.0f} MB from {form.split(',')[0]}"
        beside_numpy(name, "league", path, rounds=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
