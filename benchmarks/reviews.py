"""How long a review takes, as a whole process: python benchmarks/reviews.py"""

import os
import sys
import tempfile
from functools import partial

from timing import WORDBITS, heading, median_seconds, output_of, row

GAMES = [
    "crane silty pound found",
    "adieu thorn batch clamp watch",
    "stare chore fiber",
    "qajaq stone brick prism",
    "mummy stare choir abhor",
]


def main() -> None:
    heading("`review`", "default, s", "times `import numpy`", "`original`, s", "times")
    for game in GAMES:
        review = [*WORDBITS, "review", *game.split()]
        commands = [[sys.executable, "-c", "import numpy"], review, [*review, "--lexicon=original"]]
        base, *times = median_seconds([partial(output_of, command) for command in commands], 5)
        row(game, *(cell for time in times for cell in (f"{time:.2f}", f"{time / base:.1f}")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDBITS_HOME"] = home
        main()
