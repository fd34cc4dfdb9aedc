"""A year of daily puzzles under several settings: python benchmarks/replays.py HISTORY"""

import json
import sys
import time

from timing import WORDBITS, heading, output_of, row

YEAR = ["--from", "2025-05-01", "--to", "2026-04-30"]
SETTINGS = ["", "--pool familiar", "--hard", "--no-history", "--prior frequency"]


def main(history: str) -> None:
    heading("settings", "opener", "mean", "standard error", "losses", "surprise, bits", "seconds")
    for options in SETTINGS:
        began = time.perf_counter()
        command = [*WORDBITS, "bench", "--json", "--replay", history, *YEAR, *options.split()]
        result = json.loads(output_of(command))
        mean, error, surprise = (
            f"{result[key]:.3f}" for key in ("mean", "standard_error", "surprise_bits")
        )
        name, seconds = (
            f"`{options}`" if options else "default",
            f"{time.perf_counter() - began:.0f}",
        )
        row(name, result["opener"].upper(), mean, error, result["losses"], surprise, seconds)


if __name__ == "__main__":
    main(*sys.argv[1:2] or sys.exit(__doc__))
