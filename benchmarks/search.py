"""The exact search beside a baseline: python benchmarks/search.py [PART...]

The parts are `speed`, `hints` and `totals`; by default, all. Every total found is checked.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from timing import DATA, WORDBITS, heading, output_of, row

import wordbits

# Alex Selby's results: options, the best opener and its total, and the totals of other openers.
PUBLISHED: list[tuple[str, tuple[str | None, int | None], dict[str, int | None]]] = [
    ("--lexicon original", ("salet", 7920), {"reast": 7923, "crate": 7926, "trace": 7926,
                                             "slate": 7928, "crane": 7930, "soare": 7997,
                                             "raise": 8014}),
    ("--lexicon original --hard", ("salet", 8122), {"least": 8127, "reast": 8134, "crane": 8155}),
    ("--lexicon original --max-guesses 5", ("salet", 7920), {}),
    ("--lexicon original --max-guesses 5 --hard", ("palet", 8206), {"salet": None}),
    ("--lexicon original --max-guesses 4", (None, None), {}),
    ("--lexicon original raise:02000", ("cyton", 252), {}),
    ("--lexicon original raise:02000 --hard", ("badly", 276), {}),
    ("--lexicon nyt", ("tarse", 11219), {"salet": 11235, "caret": 11252}),
    ("--lexicon nyt --hard", ("tarse", 11627), {"plast": 11653}),
]  # fmt: skip

# The job, its total, the baseline's arguments, and how often to run it.
RACES = [
    ("--lexicon original --guess salet --threads 1", 7920, "original salet", 5),
    ("--lexicon original --guess crane --threads 1", 7930, "original crane", 5),
    ("--lexicon nyt --guess tarse --threads 1", 11219, "nyt tarse", 1),
    ("--lexicon original --threads 1", 7920, "original --below 7921", 1),
]


def prove(options: str, total: int | None) -> dict[str, Any]:
    began = time.perf_counter()
    proof: dict[str, Any] = json.loads(output_of([*WORDBITS, "prove", "--json", *options.split()]))
    if not proof["proven"] or proof["total"] != total:
        sys.exit(f"prove {options} gave {proof}, not {total}")
    return proof | {"process": time.perf_counter() - began}


def baseline(program: Path, arguments: str) -> dict[str, float]:
    name, *rest = arguments.split()
    began = time.perf_counter()
    output = output_of([program, DATA / f"{name}-guesses.txt", DATA / f"{name}-answers.txt", *rest])
    return {"seconds": float(output.split()[-1]), "process": time.perf_counter() - began}


def speed() -> None:
    heading("`prove`", "search, s", "baseline's", "ratio", "whole process, s", "baseline's")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "yardstick"
        output_of(
            [
                "g++",
                "-O3",
                "-march=native",
                "-o",
                program,
                Path(__file__).with_name("yardstick.cpp"),
            ]
        )
        for options, total, arguments, rounds in RACES:
            runs = [(prove(options, total), baseline(program, arguments)) for _ in range(rounds)]
            keys = [(side, key) for key in ("seconds", "process") for side in (0, 1)]
            times = [median(run[side][key] for run in runs) for side, key in keys]
            cells = [f"{seconds:.3g}" for seconds in times]
            row(f"`{options}`", *cells[:2], f"{times[1] / times[0]:.1f}", *cells[2:])


def hints() -> None:
    heading("positions after", "proven, by chance of arising", "slowest hint, s")
    for name in ("original", "nyt"):
        opening = wordbits.start(lexicon=name, prior="answers")
        for opener in ("crane", "adieu", "stare"):
            proven = slowest = 0.0
            for part in opening.partition(opener).values():
                began = time.perf_counter()
                proven += wordbits.suggest(part).proven * part.weight
                slowest = max(slowest, time.perf_counter() - began)
            row(f"`{name}` {opener.upper()}", f"{proven / opening.weight:.1%}", f"{slowest:.2f}")


def totals() -> None:
    """The four full games are ranked to twenty places, which proves their best opener too."""
    heading("options", "best", "also checked")
    rankings = {}
    for options, (word, total), others in PUBLISHED:
        if "--max-guesses" in options or ":" in options:
            prove(options, total)
        else:
            command = [*WORDBITS, "openers", "--by=exact", "--top=20", "--json", *options.split()]
            ranking = rankings[options] = json.loads(output_of(command))["openers"]
            if (ranking[0]["word"], ranking[0]["score"]) != (word, total):
                sys.exit(f"{options} gave {ranking[0]}, not {word} {total}")
        for guess, other in ({word: total} | others).items() if word else ():
            prove(f"{options} --guess {guess}", other)
        best = f"{word.upper()} {total}" if word else "no strategy"
        listed = ", ".join(f"{guess.upper()} {other or 'none'}" for guess, other in others.items())
        row(f"`{options}`", best, listed)
    heading("", *(f"`{options}`" for options in rankings))
    for place, rows in enumerate(zip(*rankings.values(), strict=True), 1):
        row(place, *(f"{one['word'].upper()} {one['score']}" for one in rows))


if __name__ == "__main__":
    parts = sys.argv[1:] or ["speed", "hints", "totals"]
    if "speed" in parts:
        speed()
    if "hints" in parts:
        hints()
    if "totals" in parts:
        totals()
