"""What one friend's grid is worth: python benchmarks/friends.py [LABELS]

Over the 3,158 answers alike, for simulated players, and for the won games of a labels.tsv.
"""

import random
import sys
from pathlib import Path

import numpy as np
from timing import heading, row

import wordbits
from wordbits import Pattern, pattern_of
from wordbits.positions.friends import likelihood
from wordbits.priors.familiar import familiar

START = wordbits.start(prior="answers")
OPENERS = "adieu audio crane slate stare raise arise irate about house train least heart great"
Game = tuple[str, list[Pattern]]


def simulated(seed: int) -> Game:
    """A popular or an everyday opener; then mostly a word that fits, and now and then any."""
    generator, position = random.Random(seed), START
    everyday = START.spell(np.flatnonzero(familiar(START.lexicon)))
    answer = generator.choice(START.candidates)
    guess = generator.choice(generator.choice([OPENERS.split(), everyday]))
    while (position := position.after(guess, pattern_of(guess, answer))).guesses_left:
        if position.solved:
            break
        guess = generator.choice(everyday if generator.random() < 0.15 else position.candidates)
    return answer, [clue.pattern for clue in position.clues]


def judge(name: str, games: list[Game]) -> None:
    weights, gains = START.prior.weights, []
    for answer, grid in games:
        after = weights * likelihood(START.lexicon, weights, [grid])
        after /= after.sum()
        left = -(after[after > 0] * np.log2(after[after > 0])).sum()
        surprise = -np.log2(after[START.lexicon.index(answer)])
        gains.append(START.bits_left - np.array([surprise, left]))
    (true, claimed), (error, _) = np.mean(gains, axis=0), np.std(gains, axis=0) / len(gains) ** 0.5
    row(name, len(games), f"{true:.2f} ± {error:.2f}", f"{claimed:.2f}")


def main(labels: str = "") -> None:
    heading("players", "games", "bits gained on the true answer", "bits that it reports")
    judge("simulated", [simulated(seed) for seed in range(1000, 1500)])
    if labels:
        lines = [line.split("\t") for line in Path(labels).read_text().splitlines()]
        boards = [clues.split() for name, clues, *_ in lines if name.startswith("boards/")]
        games = [(clues[-1][:5], [Pattern(one[6:]) for one in clues]) for clues in boards]
        judge("real", [game for game in games if game[1][-1].is_win and START.chance_of(game[0])])


if __name__ == "__main__":
    main(*sys.argv[1:2])
