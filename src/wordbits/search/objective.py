"""What a finished game costs."""

import re
from dataclasses import dataclass

import numpy as np

from wordbits.engine.problem import LOST, Goal
from wordbits.errors import InputError, quoted
from wordbits.state.position import Position
from wordbits.words.lexicon import Floats


@dataclass(frozen=True)
class Outcome:
    """Of a strategy, on average; or a change in that. A lost game is played on to its end."""

    guesses: float
    risk: float  # the chance of running past the limit

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses + other.guesses, self.risk + other.risk)

    def __sub__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses - other.guesses, self.risk - other.risk)


def outcome_of(chances: Floats, left: int) -> Outcome:
    """From the chance of winning with no guess, with one, and so on."""
    return Outcome(float(chances @ np.arange(len(chances))), float(chances[left + 1 :].sum()))


@dataclass(frozen=True)
class Objective:
    penalty: int  # guesses added to the cost of a lost game
    goal: Goal = Goal.MEAN
    within: int = 0  # by LOSSES: the guesses, from the start of the game, that count as a win

    def __str__(self) -> str:
        return ("mean", "worst", f"within:{self.within}")[self.goal]

    def cost(self, outcome: Outcome) -> float:
        return outcome.guesses + self.penalty * outcome.risk

    def turns_left(self, position: Position) -> int:
        """In which a win counts."""
        turns = self.within - len(position.clues) if self.within else position.guesses_left
        return max(0, min(turns, position.guesses_left))


FEWEST_GUESSES = Objective(100)  # for hints and reviews
NEVER_LOSE = Objective(LOST)  # for proofs


def objective_named(name: str, usual: Objective) -> Objective:
    """`mean`, `worst` or `within:K`, with the penalty of the `usual` one."""
    match = re.fullmatch(r"mean|worst|within[: ]*([1-9]\d?|100)", str(name).strip().lower())
    if not match:
        choices = "mean, worst, or within:K with K from 1 to 100"
        raise InputError(f"there is no objective {quoted(str(name))}; choose {choices}")
    if match[1]:
        return Objective(usual.penalty, Goal.LOSSES, int(match[1]))
    return Objective(usual.penalty, Goal[match[0].upper()])
