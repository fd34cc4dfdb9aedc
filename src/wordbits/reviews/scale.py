"""The one scale of every verdict: guesses, where a lost game counts as a few more than the limit.

docs/review.md has the formulas.
"""

import math
from dataclasses import dataclass

from wordbits.search.valuation import Valuation

LOSS = 3  # guesses, on top of the limit
NEGLIGIBLE = 0.005  # guesses
NOTABLE, FAIR, COSTLY = 0.1, 0.25, 0.6  # the least that each costs
_GRADES = {NEGLIGIBLE: "Best", NOTABLE: "Great", FAIR: "Good", COSTLY: "Fair", math.inf: "Costly"}
_LUCKY, _UNLUCKY = 65, 34  # scores, which are about a third of a guess from average


@dataclass(frozen=True)
class Account:
    """Where a game's guesses went: par + choices + luck + hints = total. Below zero is good."""

    par: float
    choices: float
    luck: float
    total: float  # the guesses taken; with LOSS for a lost game, or those to go in an open one
    hints: float = 0  # what the letters that they gave away saved


def guesses_to_go(one: Valuation) -> float:
    """After this guess is chosen, counting it."""
    return one.expected_guesses - one.overrun + LOSS * (one.loss_probability or 0)


def cost_of(played: Valuation, other: Valuation) -> float:
    """Of playing one word, and not the other. A gamble that is quicker on average is no saving:
    it still costs a guess for each game that it loses."""
    risk = (played.loss_probability or 0) - (other.loss_probability or 0)
    cost = max(guesses_to_go(played) - guesses_to_go(other), risk)
    return cost if cost >= NEGLIGIBLE else 0.0


def skill_score(cost: float, own_share: float = 1) -> int:
    """99 for choices that cost nothing, and halved for each guess. Given words earn none."""
    return round(99 * own_share * math.pow(0.5, cost))


def luck_score(cost: float) -> int:
    """50 for average colours, 87 for a whole guess saved, and 12 for one that they cost."""
    return round(49.5 * (1 - math.tanh(round(cost, 9))))


def grade(cost: float) -> str:
    """A word for a choice."""
    return next(word for most, word in _GRADES.items() if cost < most)


def fortune(cost: float) -> str:
    """Lucky, unlucky, or nothing where the colours changed little."""
    score = luck_score(cost)
    return "lucky" if score >= _LUCKY else "unlucky" if score <= _UNLUCKY else ""
