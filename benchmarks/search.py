"""The exact search beside the yardstick: python benchmarks/search.py [PART...]

The parts are `speed`, `hints` and `totals`; by default, all. Every total found is checked.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from timing import LISTS, ROOT, WORDBITS, heading, measured, output_of, row, run_parts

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

# The job, its total, the yardstick's arguments, and how often to run it.
RACES = [
    ("--lexicon original --guess salet", 7920, "original salet", 5),
    ("--lexicon original --guess crane", 7930, "original crane", 5),
    ("--lexicon nyt --guess tarse", 11219, "nyt tarse", 1),
    ("--lexicon original", 7920, "original --below 7921", 1),
]


def prove(options: str, total: int | None) -> Any:
    proof = measured([*WORDBITS, "prove", "--json", *options.split()]).json
    if not proof["proven"] or proof["total"] != total:
        sys.exit(f"prove {options} gave {proof}, not {total}")
    return proof


def yardstick(program: Path, arguments: str) -> float:
    name, *rest = arguments.split()
    lists = (LISTS / f"{name}-{kind}.txt" for kind in ("guesses", "answers"))
    return float(output_of([program, *lists, *rest]).split()[-1])


def speed() -> None:
    heading("`prove`", "the yardstick, s", "wordbits, s", "times as fast", "on two threads, s")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "yardstick"
        output_of(["g++", "-O3", "-march=native", "-o", program, ROOT / "benchmarks/yardstick.cpp"])
        for options, total, arguments, rounds in RACES:
            runs = [
                (
                    yardstick(program, arguments),
                    prove(f"{options} --threads 1", total)["seconds"],
                    prove(f"{options} --threads 2", total)["seconds"],
                )
                for _ in range(rounds)
            ]
            theirs, one, two = map(median, zip(*runs, strict=True))
            row(f"`{options}`", f"{theirs:.3g}", f"{one:.3g}", f"{theirs / one:.1f}", f"{two:.3g}")


def hints() -> None:
    heading("lexicon", "opener", "games whose next hint is proven", "slowest hint, s")
    for name in ("original", "nyt"):
        opening = wordbits.start(lexicon=name, prior="answers")
        for opener in ("crane", "adieu", "stare"):
            proven = slowest = 0.0
            for part in opening.partition(opener).values():
                began = time.perf_counter()
                proven += wordbits.suggest(part).proven * part.weight
                slowest = max(slowest, time.perf_counter() - began)
            row(f"`{name}`", opener.upper(), f"{proven / opening.weight:.1%}", f"{slowest:.2f}")


def totals() -> None:
    """The four full games are ranked to twenty places, which proves their best opener too."""
    heading("options", "best guess, and its total", "also checked", "seconds")
    rankings = {}
    for options, (word, total), others in PUBLISHED:
        began = time.perf_counter()
        if "--max-guesses" in options or ":" in options:
            prove(options, total)
        else:
            command = [*WORDBITS, "openers", "--by=exact", "--top=20", "--json", *options.split()]
            ranking = rankings[options] = measured(command).json["openers"]
            if (ranking[0]["word"], ranking[0]["score"]) != (word, total):
                sys.exit(f"{options} gave {ranking[0]}, not {word} {total}")
        seconds = f"{time.perf_counter() - began:.1f}"
        for guess, other in ({word: total} | others).items() if word else ():
            prove(f"{options} --guess {guess}", other)
        best = f"{word.upper()} {total}" if word else "no strategy"
        listed = ", ".join(f"{guess.upper()} {other or 'none'}" for guess, other in others.items())
        row(f"`{options}`", best, listed, seconds)
    heading("place", *(f"`{options}`" for options in rankings))
    for place, rows in enumerate(zip(*rankings.values(), strict=True), 1):
        row(place, *(f"{one['word'].upper()} {one['score']}" for one in rows))


if __name__ == "__main__":
    run_parts(speed, hints, totals)
