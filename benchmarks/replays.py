"""A year of daily puzzles under several settings: python benchmarks/replays.py HISTORY"""

import json
import sys

from timing import WORDBITS, heading, output_of, row

YEAR = ["--from", "2025-05-01", "--to", "2026-04-30"]
SETTINGS = ["", "--pool familiar", "--hard", "--no-history", "--prior frequency"]


def main(history: str) -> None:
    heading("settings", "opener", "mean guesses", "games lost", "surprise, bits")
    for options in SETTINGS:
        command = [*WORDBITS, "bench", "--json", "--replay", history, *YEAR, *options.split()]
        result = json.loads(output_of(command))
        row(
            f"`{options}`" if options else "default",
            result["opener"].upper(),
            f"{result['mean']:.3f} ± {result['standard_error']:.3f}",
            result["losses"],
            f"{result['surprise_bits']:.2f}",
        )


if __name__ == "__main__":
    main(*sys.argv[1:2] or sys.exit(__doc__))
