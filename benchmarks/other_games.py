"""Proofs in other games: python benchmarks/other_games.py [PART...]

The parts are `dordle`, `openings`, `nerdle` and `absurdle`; by default, all.
"""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from timing import WORDBITS, heading, measured, row, run_parts

import wordbits
from wordbits.engine.workers import spread

SEED, TARGETS = 1, 20


def dordle() -> None:
    """A proof that is given up ends with status 1."""
    line = "prove --game dordle --guess carle --give-up 300 --json"
    proof = measured([*WORDBITS, *line.split()], status=1).json
    heading("opener", "mean of the best strategy found", "no opener can have a mean below")
    least = proof["lower_bound"] / proof["total"] * proof["mean"]
    row(proof["guess"].upper(), f"{proof['mean']:.4f}", f"{least:.4f}")


def openings() -> None:
    heading("best fixed opening found", "estimated guesses")
    for count in (2, 3):
        line = f"openers --game quordle --words {count} --json"
        best = measured([*WORDBITS, *line.split()]).json["openers"][0]
        row(best["word"].upper().replace(",", " "), f"{best['mean']:.2f}")


def nerdle() -> None:
    heading("tiles", "equations", "best opener", "mean", "longest", "the hints' mean", "proof, s")
    for tiles in (5, 6, 7, 8):
        game = ["--game=nerdle", f"--length={tiles}", "--json"]
        run = measured([*WORDBITS, "prove", *game, "--memory=4G"])
        proof, played = run.json, measured([*WORDBITS, "bench", *game]).json
        assert proof["proven"]
        row(
            tiles,
            f"{played['games']:,}",
            f"`{proof['guess']}`",
            f"{proof['mean']:.4f}",
            proof["worst"],
            f"{played['mean']:.4f}",
            f"{run.seconds:.1f}",
        )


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
    heading("guesses in the shortest game", "targets", "core-seconds to prove it, median")
    for length, count in sorted(Counter(lengths).items()):
        taken = median(x for one, x in zip(lengths, seconds, strict=True) if one == length)
        row(length or "none", count, f"{taken:.1f}")


if __name__ == "__main__":
    run_parts(dordle, openings, nerdle, absurdle)
