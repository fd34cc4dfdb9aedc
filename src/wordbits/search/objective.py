"""What a finished game costs."""

from dataclasses import dataclass

from wordbits.engine.problem import LOST


@dataclass(frozen=True)
class Outcome:
    """Of a strategy, on average; or a change in that. A lost game is played on to its end."""

    guesses: float
    risk: float  # the chance of running past the limit

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses + other.guesses, self.risk + other.risk)

    def __sub__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses - other.guesses, self.risk - other.risk)


@dataclass(frozen=True)
class Objective:
    penalty: int  # guesses added to the cost of a lost game

    def cost(self, outcome: Outcome) -> float:
        return outcome.guesses + self.penalty * outcome.risk


FEWEST_GUESSES = Objective(100)  # for hints and reviews
NEVER_LOSE = Objective(LOST)  # for proofs
