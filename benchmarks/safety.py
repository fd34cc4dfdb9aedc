"""What the penalty for a lost game buys and costs: python benchmarks/safety.py [PENALTY...]

Plays every allowed word of `nyt` with the default settings and no stored history.
"""

import os
import sys
import tempfile

import numpy as np
from timing import heading, row

import wordbits
from wordbits.search.objective import FEWEST_GUESSES, Objective


def main(penalties: list[int]) -> None:
    position = wordbits.start()
    lexicon, opener = position.lexicon, wordbits.suggest(position).best
    heading(
        "penalty", "expected guesses", "chance of a loss", "words lost", "answers lost", "longest"
    )
    for penalty in penalties:
        strategy = wordbits.Optimal(objective=Objective(penalty))
        lines = wordbits.bench(position, strategy, opener=opener, targets=lexicon.words).lines
        guesses = np.array([len(lines[word]) for word in lexicon.words])
        lost = guesses > position.rules.max_guesses
        mean, risk = position.probabilities @ guesses, position.probabilities @ lost
        answers_lost = lost[lexicon.indices(lexicon.answers)].sum()
        row(
            f"{penalty:,}",
            f"{mean:.4f}",
            f"1 in {float(f'{1 / risk:.2g}'):,.0f}",
            lost.sum(),
            answers_lost,
            guesses.max(),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDBITS_HOME"] = home
        main(list(map(int, sys.argv[1:])) or [FEWEST_GUESSES.penalty])
