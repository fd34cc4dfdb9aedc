"""How often a slip is noticed: python benchmarks/slips.py HISTORY [FIRST_DAY LAST_DAY]

On each day a player opens with a common word, and then plays the best everyday word. The game is
played once without a fault, and once with one tile of a seeded row given a wrong colour.
"""

import random
import sys
from collections import Counter
from datetime import date

from timing import heading, row

import wordbits
from wordbits.engine.workers import spread
from wordbits.priors.history import bundled_history

OPENERS = ["crane", "slate", "adieu", "stare", "audio", "raise", "arise", "house"]


def play(
    position: wordbits.Position, answer: str, opener: str, slip: tuple[int, int, int] | None
) -> tuple[str, int]:
    """How the game ends, and after how many rows. A slip is a row, a tile and a shift of colour."""
    word = opener
    while word != answer and position.guesses_left > 1:
        colours = list(map(int, wordbits.pattern_of(word, answer)))
        if slip and slip[0] == len(position.clues):
            colours[slip[1]] = (colours[slip[1]] + slip[2]) % 3
        try:
            position = position.after(word, "".join(map(str, colours)))
        except wordbits.ContradictionError:
            return "no word fits", len(position.clues) + 1
        hint = wordbits.suggest(position, top=1)
        if hint.slips or not hint.everyday:
            return "asked" if hint.slips else "unnoticed", len(position.clues)
        # A slip can leave only a blocked word, which the hint masks.
        word = hint.everyday.word if hint.everyday.word in position.lexicon else hint.best
    return "unnoticed", len(position.clues) + 1


def main(path: str, first: str = "2025-05-01", last: str = "2026-04-30") -> None:
    history = wordbits.read_history(path)

    def both_games(day: date) -> tuple[str, str]:
        generator, answer = random.Random(str(day)), history.dated[day]
        position = wordbits.start(date=day, history=bundled_history() | history)
        opener = generator.choice([word for word in OPENERS if word != answer])
        faultless, rows = play(position, answer, opener, None)
        slip = (
            generator.randrange(max(1, rows - 1)),
            generator.randrange(5),
            generator.choice([1, 2]),
        )
        return faultless, play(position, answer, opener, slip)[0]

    days = [day for day in history.dated if first <= str(day) <= last]
    endings = ("asked", "no word fits", "unnoticed")
    heading(f"{len(days)} games", '"did you mean"', '"no word fits"', "no warning")
    games = zip(*spread(both_games, days), strict=True)
    for name, counts in zip(("faultless", "one tile wrong"), map(Counter, games), strict=True):
        row(name, *(f"{counts[ending]} ({counts[ending] / len(days):.1%})" for ending in endings))


if __name__ == "__main__":
    main(*sys.argv[1:4] or sys.exit(__doc__))
