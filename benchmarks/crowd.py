"""`difficulty` beside a real crowd's scores: python benchmarks/crowd.py SCORES GAMES...

The model of players is fitted five times, and each day is judged by the fit that left it out.
"""

import sys

import numpy as np
from timing import ROOT, heading, row

sys.path.append(str(ROOT / "scripts"))
from fit_players import GUESSES, START, crowd_scores, fits_to, training_games

from wordbits.reviews.crowd import Typical

FOLDS = 5


def main(scores: str, *paths: str) -> None:
    answers, real = crowd_scores(scores)
    folds = np.arange(len(real)) % FOLDS
    seen = [np.flatnonzero(folds != fold) for fold in range(FOLDS)]
    crowds = [Typical(START, fit) for fit in fits_to(training_games(*paths), answers, real, seen)]
    shares = np.array([crowds[i % FOLDS].histogram(x) for i, x in enumerate(answers.tolist())])
    average = np.array([real[seen[fold]].mean(axis=0) for fold in folds])
    heading(f"forecast of {len(real)} days", "error, in guesses", "correlation", "distance")
    correlation = f"{np.corrcoef(shares @ GUESSES, real @ GUESSES)[0, 1]:.3f}"
    for name, guessed in (("`difficulty`", shares), ("the average day", average)):
        error = np.sqrt((((guessed - real) @ GUESSES) ** 2).mean())
        distance = abs(guessed - real).sum(axis=1).mean() / 2
        row(name, f"{error:.3f}", correlation if guessed is shares else "", f"{distance:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
