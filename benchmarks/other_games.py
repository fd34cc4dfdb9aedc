"""Nerdle, and Absurdle's challenge: python benchmarks/other_games.py [nerdle] [absurdle]"""

import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from timing import heading, row

import wordbits
from wordbits.engine.workers import spread

SEED, TARGETS = 1, 100


def nerdle() -> None:
    played = wordbits.bench(wordbits.start(game="nerdle"))
    heading("equations", "total", "mean", "worst")
    row(played.games, played.total, f"{played.mean:.4f}", played.worst)


def ends_on(target: str, guesses: Sequence[str], words: Sequence[str]) -> bool:
    """Plays the adversary by its rules alone, with none of the search's code."""
    for guess in guesses:
        parts = defaultdict(list)
        for word in words:
            parts[wordbits.pattern_of(guess, word)].append(word)
        words = parts[min(parts, key=lambda x: (-len(parts[x]), x.count("2"), x.count("1"), x))]
    return list(words) == [target] == [guesses[-1]]


def challenge(target: str) -> tuple[int, float]:
    """The shortest game's length, or 0 if there is none; and the seconds to prove it."""
    position, began = wordbits.start(game="absurdle"), time.thread_time()
    try:
        guesses = [step.word for step in wordbits.beat_adversary(position, target=target).guesses]
    except wordbits.InputError:
        return 0, time.thread_time() - began
    assert ends_on(target, guesses, position.candidates)
    return len(guesses), time.thread_time() - began


def absurdle() -> None:
    targets = random.Random(SEED).sample(wordbits.start(game="absurdle").candidates, TARGETS)
    lengths, seconds = zip(*spread(challenge, targets), strict=True)
    heading("shortest game", "targets")
    for length, count in sorted(Counter(lengths).items()):
        row(length or "none", count)
    print(f"\nSeconds to prove one: median {median(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    for job in (nerdle, absurdle):
        if job.__name__ in sys.argv or len(sys.argv) == 1:
            job()
