"""Looks for a blocked word in all that a player is shown: python benchmarks/blocked.py [GAMES]

Each seeded game plays two everyday words. The second is explained, and the position that it leads
to gets a hint and a review. Every other answer is a blocked word.
"""

import json
import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from timing import heading, row

import wordbits
from wordbits.display.results import as_json

START = wordbits.start(date="2026-06-01")
OPENERS = ("stare", "crane", "adieu", "audio", "slate", "house", "raise", "about")
BLOCKED = START.spell(np.flatnonzero(~START.lexicon.may_offer))


def shown_in(seed: int) -> set[str]:
    """The blocked words among what was shown."""
    generator, opener = random.Random(seed), OPENERS[seed // 2 % len(OPENERS)]
    answer = generator.choice(BLOCKED if seed % 2 else START.lexicon.answers)
    second = generator.choice([x for x in START.spell(START.everyday_ids) if x != answer])
    if answer == opener:
        return set()
    first = START.after(opener, wordbits.pattern_of(opener, answer))
    position = first.after(second, wordbits.pattern_of(second, answer))
    with wordbits.threads(1):
        results = [wordbits.suggest(position), wordbits.explain(first, second)]
        if answer not in BLOCKED:  # a player who names such an answer is shown it
            results.append(wordbits.review(first, [second], answer))
    words = re.findall("[a-z]+", json.dumps(as_json(results)).lower())
    return set(words).intersection(BLOCKED)


def main(games: str = "2000") -> None:
    with ProcessPoolExecutor() as executor:
        found = set().union(*executor.map(shown_in, range(int(games)), chunksize=20))
    heading("games", "blocked words shown")
    row(games, len(found))
    sys.exit(" ".join(sorted(found)) or 0)


if __name__ == "__main__":
    main(*sys.argv[1:2])
