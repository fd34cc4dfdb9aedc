"""What a real player's grid says of its answer: python benchmarks/friends.py LABELS GAMES...

LABELS is a labels.tsv of screenshots. Of the GAMES, only those that the model was not fitted to are
used: the odd puzzle numbers.
"""

import sys
from pathlib import Path

import numpy as np
from real_games import real_games
from timing import heading, row

import wordbits
from wordbits import Pattern, pattern_of
from wordbits.game.calendar import puzzle_number
from wordbits.positions.friends import likelihood

START = wordbits.start(prior="answers")
Game = tuple[str, list[Pattern]]


def judge(name: str, games: list[Game]) -> None:
    """Over the listed answers alike."""
    weights, gains = START.prior.weights, []
    for answer, grid in (game for game in games if START.chance_of(game[0])):
        after = weights * likelihood(START.lexicon, weights, [grid])
        after /= after.sum()
        left = -(after[after > 0] * np.log2(after[after > 0])).sum()
        surprise = -np.log2(after[START.lexicon.index(answer)])
        gains.append(START.bits_left - np.array([surprise, left]))
    (true, claimed), (error, _) = np.mean(gains, axis=0), np.std(gains, axis=0) / len(gains) ** 0.5
    row(name, len(gains), f"{true:.2f} ± {error:.2f}", f"{claimed:.2f}")


def main(labels: str, *paths: str) -> None:
    heading("games", "count", "bits gained", "bits claimed")
    unseen = [game for game in real_games(*paths) if puzzle_number(game.day) % 2]
    judge(
        "the two players' other games",
        [(x.answer, [pattern_of(word, x.answer) for word in x.guesses]) for x in unseen],
    )
    lines = [line.split("\t") for line in Path(labels).read_text().splitlines()]
    boards = [clues.split() for name, clues, *_ in lines if name.startswith("boards/")]
    games = [(clues[-1][:5], [Pattern(one[6:]) for one in clues]) for clues in boards]
    judge("strangers' screenshots", [game for game in games if game[1][-1].is_win])


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
