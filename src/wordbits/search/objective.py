"""What a finished game costs."""

from dataclasses import dataclass
from typing import NamedTuple

from wordbits.engine.problem import LOST


class Outcome(NamedTuple):
    """Of a strategy, on average. A lost game is played on to its end."""

    guesses: float
    risk: float  # the chance of running past the limit


@dataclass(frozen=True)
class Objective:
    penalty: int  # guesses added to the cost of a lost game

    def cost(self, outcome: Outcome) -> float:
        return outcome.guesses + self.penalty * outcome.risk


FEWEST_GUESSES = Objective(100)  # for hints and reviews
NEVER_LOSE = Objective(LOST)  # for proofs
