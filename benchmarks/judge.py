"""The judge on seeded agents: python benchmarks/judge.py [saving] [growth]

Each agent's reply depends on the position alone, so its true mean is its mean over all answers.
"""

import random
import time
from collections.abc import Callable
from functools import cache

import numpy as np
from timing import heading, row, run_parts

import wordbits

START = wordbits.start(lexicon="original")
SAMPLES, SAMPLE_GAMES = 2000, 100
Agent = Callable[[wordbits.Position], str]


@cache
def most_bits(position: wordbits.Position) -> str:
    return wordbits.suggest(position, "entropy", top=1).best


def any_that_fits(position: wordbits.Position, generator: random.Random) -> str:
    return generator.choice(position.candidates) if position.clues else "crane"


def sloppy(position: wordbits.Position, generator: random.Random) -> str:
    """A tenth of its later replies are no word, and a fifth ignore the clues."""
    odds = generator.random() if position.clues else 1
    if odds < 0.3:
        return "Let me think." if odds < 0.1 else generator.choice(START.candidates)
    return any_that_fits(position, generator)


def fixed(agent: Callable[[wordbits.Position, random.Random], str]) -> Agent:
    return lambda at: agent(at, random.Random(f"{list(map(str, at.clues))} {at.guesses_left}"))


def play(agent: Agent, answer: str) -> wordbits.Episode:
    episode = wordbits.Episode(START, answer)
    while not episode.done:
        episode.step(agent(episode.position))
    return episode


def saving() -> None:
    heading(
        "agent",
        "true mean",
        "mean without luck",
        f"error over {SAMPLE_GAMES} games",
        "the same without luck",
        "times fewer games",
        "within two standard errors",
    )
    agents: dict[str, Agent] = {"most bits": most_bits, "any word that fits": fixed(any_that_fits)}
    for name, agent in (agents | {"sloppy": fixed(sloppy)}).items():
        grades = wordbits.grade(START, [play(agent, answer) for answer in START.candidates])
        games = np.array([(one.score, one.luck_free) for one in grades.records])
        drawn = np.random.default_rng(0).choice(games, (SAMPLES, SAMPLE_GAMES))
        misses = drawn.mean(axis=1) - grades.mean
        claimed = drawn[:, :, 1].std(axis=1, ddof=1) / SAMPLE_GAMES**0.5
        errors, variances = np.sqrt((misses**2).mean(axis=0)), games.var(axis=0)
        row(
            name,
            *(f"{x:.4f}" for x in (grades.mean, grades.luck_free_mean, *errors)),
            f"{variances[0] / variances[1]:.1f}",
            f"{(abs(misses[:, 1]) <= 2 * claimed).mean():.0%}",
        )


def growth() -> None:
    """No two games need share more than their opener."""
    heading("games of the sloppy agent", "seconds", "ms a game", "moves that are exact")
    generator = random.Random(0)
    answers = generator.choices(START.candidates, k=10_000)
    games = [play(lambda at: sloppy(at, generator), answer).record for answer in answers]
    wordbits.grade(START, games[:10])
    for count in (1250, 2500, 5000, 10_000):
        began = time.perf_counter()
        grades = wordbits.grade(START, games[:count])
        seconds, exact = time.perf_counter() - began, 1 - grades.estimated / grades.moves
        row(f"{count:,}", f"{seconds:.0f}", f"{1000 * seconds / count:.1f}", f"{exact:.2%}")


if __name__ == "__main__":
    run_parts(saving, growth)
