"""What a strategy is judged by, and how its results are put into words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordbits.engine.problem import LOST, STOP, Goal
from wordbits.errors import InputError, quoted
from wordbits.game.phrases import chance, counted, percent
from wordbits.game.rules import Rules
from wordbits.positions.position import Position
from wordbits.search.valuation import Certainty, Valuation
from wordbits.words.lexicon import Floats, Indices

Weights = Floats | NDArray[np.uint32]  # from whole numbers, equal strategies get equal figures


@dataclass(frozen=True)
class Objective:
    """The lowest mean, where a lost game costs `penalty` guesses more. The others subclass it."""

    penalty: int = LOST
    goal = Goal.MEAN
    is_target = False  # whether hints promise to reach it, with no regard for the mean
    allows_losses = False  # in a proof
    aim = "the fewest guesses"
    heading = "loses"  # of the column that `cell` fills
    score_heading = "total"  # of the column that `opener_figures` fills

    def __str__(self) -> str:
        return "mean"

    def deadline(self, rules: Rules) -> int:
        """The last guess of the game at which a win counts."""
        return rules.max_guesses

    def turns_left(self, position: Position) -> int:
        return max(0, self.deadline(position.rules) - len(position.clues))

    def fallback(self, rules: Rules) -> "Objective | None":
        """What to play for when this is out of reach."""
        return None

    def value(self, word: str, lengths: Indices, weights: Weights, at: Position) -> Valuation:
        """The figures of a real strategy, from the length and the weight of each of its games."""
        mean, risk = _share(lengths, weights), _share(lengths > at.guesses_left, weights)
        overrun = _share(np.maximum(lengths - at.guesses_left, 0), weights)
        return Valuation(word, Certainty.BOUND, mean, risk, overrun=overrun)

    def is_met(self, one: Valuation) -> bool:
        return True

    def score(self, one: Valuation) -> tuple[float, ...]:
        """The lower is the better."""
        return (round(one.expected_guesses + self.penalty * (one.loss_probability or 0), 9),)

    def opener_figures(self, cost: int, weight: int, unit: float) -> dict[str, float]:
        """From the search's cost, its total weight, and what a total makes of one of its units."""
        return {"score": cost * unit, "mean": cost / weight}

    def cell(self, one: Valuation) -> str:
        return "?" if one.loss_probability is None else percent(one.loss_probability)

    def prospect(self, one: Valuation) -> str:
        """A few words on what is known of a guess, beyond its mean."""
        if one.loss_probability:
            return f"{chance(one.loss_probability)} to lose"
        return "" if one.loss_probability is None else "no risk of losing"

    def claim(self, one: Valuation, position: Position, verb: str) -> str:
        """What a guess does for a target, as a clause with `is` or `was`."""
        return ""

    def promise(self, best: Valuation, position: Position) -> str | None:
        """What following the hints will achieve."""
        return None

    def excuse(self, position: Position, is_proven: bool) -> str:
        """Why the hints have turned to the fallback."""
        return "There are too many words to search"

    def achieved(self, lengths: Indices, weights: Weights, at: Position) -> str:
        """What a strategy's games did for a target."""
        return ""

    def lead(self, ahead: Valuation, behind: Valuation, position: Position) -> str:
        """How far one strategy is ahead, to follow "A is ahead of B"."""
        gap = behind.expected_guesses - ahead.expected_guesses
        if gap > 0:
            return f" by {gap:.4f} guesses a game"
        return f": it takes {abs(gap):.4f} more guesses a game, but {_fewer_losses(ahead, behind)}"


class Capped(Objective):
    """The lowest mean, where a lost game stops and counts as one guess past the limit."""

    def score(self, one: Valuation) -> tuple[float, ...]:
        return (round(one.capped_guesses, 9),)


class Worst(Objective):
    """The fewest guesses that always win, within the limit."""

    goal, is_target, heading, score_heading = Goal.WORST, True, "at most", "worst"

    def __str__(self) -> str:
        return "worst"

    def fallback(self, rules: Rules) -> Objective:
        return Within(guess=rules.max_guesses)

    def value(self, word: str, lengths: Indices, weights: Weights, at: Position) -> Valuation:
        most, usual = int(lengths.max()), super().value(word, lengths, weights, at)
        return usual._replace(worst=most) if most <= at.guesses_left else usual

    def is_met(self, one: Valuation) -> bool:
        return one.worst is not None

    def score(self, one: Valuation) -> tuple[float, ...]:
        return (one.worst, 0) if one.worst else (LOST, one.loss_probability or 0)

    def opener_figures(self, cost: int, weight: int, unit: float) -> dict[str, float]:
        return {"score": cost}

    def cell(self, one: Valuation) -> str:
        return str(one.worst or "?")

    def prospect(self, one: Valuation) -> str:
        return f"at most {one.worst}" if one.worst else "no sure win found"

    def claim(self, one: Valuation, position: Position, verb: str) -> str:
        if one.worst:
            return f"a win {verb} sure by guess {len(position.clues) + one.worst}"
        return f"no sure win {verb} {'left' if one.certainty >= Certainty.EXACT else 'found'}"

    def promise(self, best: Valuation, position: Position) -> str:
        return f"Follow the hints, and {self.claim(best, position, 'is')}."

    def excuse(self, position: Position, is_proven: bool) -> str:
        return "No sure win is left" if is_proven else "No sure win was found"

    def achieved(self, lengths: Indices, weights: Weights, at: Position) -> str:
        most, made = int(lengths.max()), len(at.clues)
        if made:
            return f"at most {counted(most, 'more guess', 'more guesses')} ({made + most} in all)"
        return f"at most {counted(most, 'guess', 'guesses')}"

    def lead(self, ahead: Valuation, behind: Valuation, position: Position) -> str:
        if ahead.worst and behind.worst:
            return f": it takes at most {ahead.worst} guesses, against {behind.worst}"
        return f": it {_fewer_losses(ahead, behind)}"


@dataclass(frozen=True, kw_only=True)
class Within(Objective):
    """The most weight won by some `guess`, counted from the start of the game."""

    guess: int
    goal, is_target, heading, score_heading = Goal.LOSSES, True, "in time", "wins"
    allows_losses, aim = True, "the fewest losses"

    def __str__(self) -> str:
        return f"within:{self.guess}"

    def deadline(self, rules: Rules) -> int:
        return min(self.guess, rules.max_guesses)

    def fallback(self, rules: Rules) -> Objective:
        return FEWEST_GUESSES

    def value(self, word: str, lengths: Indices, weights: Weights, at: Position) -> Valuation:
        won = _share(lengths <= self.turns_left(at), weights)
        return super().value(word, lengths, weights, at)._replace(within_probability=won)

    def score(self, one: Valuation) -> tuple[float, ...]:
        return (-round(one.within_probability or 0, 12),)

    def opener_figures(self, cost: int, weight: int, unit: float) -> dict[str, float]:
        return {"score": (weight - cost) * unit, "win_probability": (weight - cost) / weight}

    def cell(self, one: Valuation) -> str:
        return "?" if one.within_probability is None else percent(one.within_probability)

    def prospect(self, one: Valuation) -> str:
        return "" if one.within_probability is None else f"{_odds(one)} to win in time"

    def claim(self, one: Valuation, position: Position, verb: str) -> str:
        odds = "unknown" if one.within_probability is None else _odds(one)
        return f"the chance of a win by guess {self.deadline(position.rules)} {verb} {odds}"

    def promise(self, best: Valuation, position: Position) -> str:
        return f"{self.claim(best, position, 'is').capitalize()}."

    def excuse(self, position: Position, is_proven: bool) -> str:
        if self.turns_left(position):
            return super().excuse(position, is_proven)
        return f"Guess {self.deadline(position.rules)} is past"

    def achieved(self, lengths: Indices, weights: Weights, at: Position) -> str:
        won = lengths <= self.turns_left(at)
        count = f"{won.sum():,} of {len(won):,} words are won by guess {self.deadline(at.rules)}"
        why = "" if at.is_even else " (likelier words count for more)"
        return f"{count}, a chance of {_share(won, weights):.2%}{why}"

    def lead(self, ahead: Valuation, behind: Valuation, position: Position) -> str:
        wins = f"{ahead.within_probability:.2%} of games by guess {self.deadline(position.rules)}"
        return f": it wins {wins}, against {behind.within_probability:.2%}"


FEWEST_GUESSES = Objective(100)  # for hints and reviews
NEVER_LOSE = Objective()  # for proofs
CAPPED = Capped(STOP)  # for the judge


def objective_named(name: str, mean: Objective = FEWEST_GUESSES) -> Objective:
    """`mean`, `worst` or `within:K`."""
    match = re.fullmatch(r"mean|worst|within[: ]*([1-9]\d?|100)", str(name).strip().lower())
    if not match:
        choices = "mean, worst, or within:K with K from 1 to 100"
        raise InputError(f"there is no objective {quoted(str(name))}; choose {choices}")
    return Within(guess=int(match[1])) if match[1] else {"mean": mean, "worst": Worst()}[match[0]]


def lengths_of(lines: Sequence[Sequence[object]]) -> Indices:
    """The guesses in each game."""
    return np.fromiter(map(len, lines), dtype=np.intp, count=len(lines))


def _odds(one: Valuation) -> str:
    """A strategy that is not known to be the best gives only a floor."""
    odds = one.within_probability or 0
    if one.certainty >= Certainty.EXACT or not 0.01 <= odds < 0.995:
        return chance(odds)
    return f"at least {int(100 * odds + 1e-9)}%"


def _share(values: Indices | NDArray[np.bool_], weights: Weights) -> float:
    return float((weights * values.astype(np.int64)).sum() / weights.sum())


def _fewer_losses(ahead: Valuation, behind: Valuation) -> str:
    return f"loses {ahead.loss_probability:.2%} of games, against {behind.loss_probability:.2%}"
