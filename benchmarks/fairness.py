"""Reviews 300 real games, half in hard mode: python benchmarks/fairness.py GAMES...

The `daily` prior's eight coefficients were fitted to all past answers. So the games are from July
2023 on, and are graded again with the coefficients as they stood before that.
"""

import random
import sys
from datetime import date

import numpy as np
from real_games import RealGame, real_games
from timing import from_tests, heading, row

import wordbits
from wordbits.priors.prior import daily_weights

disagreements = from_tests("statements").disagreements
FROM, GAMES = date(2023, 7, 1), 150


def is_legal(game: RealGame) -> bool:
    position = wordbits.start(prior="uniform", hard=game.hard)
    try:
        for word in game.guesses:
            position = position.after(word, wordbits.pattern_of(word, game.answer))
    except wordbits.InputError:
        return False
    return True


def main(*paths: str) -> None:
    games, lexicon = [x for x in real_games(*paths) if x.day >= FROM], wordbits.load_lexicon()
    earlier = dict(zip(lexicon.words, daily_weights(lexicon, FROM), strict=True))
    heading("mode", "prior", "mean luck", "mean skill", "Costly turns", "contradictions")
    for hard in (False, True):
        chosen = random.Random(0).sample(
            [x for x in games if x.hard == hard and is_legal(x)], GAMES
        )
        for name, prior in (("`daily`", "daily"), ("fitted before the games", earlier)):
            start = wordbits.start(prior=prior, hard=hard)
            reviews = [wordbits.review(start, game.guesses, game.answer) for game in chosen]
            luck, skill = np.mean([(one.luck, one.skill) for one in reviews], axis=0)
            costly = np.mean([turn.verdict == "Costly" for one in reviews for turn in one.turns])
            clashes = sum(bool(disagreements(one)) for one in reviews)
            figures = f"{luck:.1f}", f"{skill:.0f}", f"{costly:.1%}", clashes
            row("hard" if hard else "normal", name, *figures)


if __name__ == "__main__":
    main(*sys.argv[1:] or sys.exit(__doc__))
