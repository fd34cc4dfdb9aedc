"""`suggest` on large made-up lists of seven letters: python benchmarks/scale.py"""

import itertools
import random
import string
import tempfile
from pathlib import Path

from timing import WORDBITS, heading, measured, row

SIZES = [(37_500, 7_500), (75_000, 15_000), (150_000, 15_000), (150_000, 30_000)]


def main() -> None:
    generator = random.Random(0)
    made_up = ("".join(generator.choices(string.ascii_lowercase, k=7)) for _ in range(160_000))
    words = list(itertools.islice(dict.fromkeys(made_up), 150_000))
    heading("guesses", "answers", "seconds", "ns for each guess and answer", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        for guesses, answers in SIZES:
            options = []
            for name, count in (("guesses", guesses), ("answers", answers)):
                (Path(folder) / name).write_text("\n".join(words[:count]))
                options.append(f"--{name}={Path(folder) / name}")
            run = measured(["env", f"WORDBITS_HOME={folder}", *WORDBITS, "suggest", *options])
            rate = f"{1e9 * run.seconds / guesses / answers:.2f}"
            row(f"{guesses:,}", f"{answers:,}", f"{run.seconds:.1f}", rate, run.megabytes)


if __name__ == "__main__":
    main()
