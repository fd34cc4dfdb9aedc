"""Values the guess that was played beside the best one, and the best everyday word."""

from dataclasses import dataclass
from typing import NamedTuple

from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.reviews.scale import cost_of
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.boards import ranking_of
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.ranking import Ranking


@dataclass(frozen=True)
class Outcome:
    """In the engine's terms, where a lost game is played on to its end; or a change in them."""

    guesses: float
    risk: float  # the chance of running past the limit

    @classmethod
    def of(cls, one: Valuation) -> "Outcome":
        return cls(one.expected_guesses, one.loss_probability or 0)

    @property
    def cost(self) -> float:
        return self.guesses + FEWEST_GUESSES.penalty * self.risk

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses + other.guesses, self.risk + other.risk)

    def __sub__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.guesses - other.guesses, self.risk - other.risk)


class Appraisal(NamedTuple):
    """The best is never worse than the other two."""

    best: Valuation
    everyday: Valuation
    played: Valuation
    proven: bool  # whether the figures of the best and of the one played are exact

    @property
    def cost(self) -> float:
        """Of the guess, on the players' scale."""
        return cost_of(self.played, self.best)

    @property
    def everyday_cost(self) -> float:
        """The same against the everyday word, where that is the better."""
        score = FEWEST_GUESSES.score
        is_beaten = self.cost and score(self.everyday) < score(self.played)
        return cost_of(self.played, self.everyday) if is_beaten else 0.0


def appraise(position: Position, guess: str | None, strategy: Optimal) -> Appraisal:
    """With no guess, the best one is taken as played."""
    return _appraised(strategy.ranking(position, 1, extra=guess), guess)


def appraise_boards(boards: Boards, guess: str | None, strategy: Optimal) -> Appraisal:
    """As `appraise`, for any number of boards."""
    return _appraised(ranking_of(boards, strategy, 1), guess)


def _appraised(ranking: Ranking, guess: str | None) -> Appraisal:
    played = ranking.value(guess or ranking.best.word)
    best = min(played, ranking.best, ranking.everyday, key=ranking.objective.score)
    is_exact = ranking.best.certainty == Certainty.BEST and played.certainty >= Certainty.EXACT
    return Appraisal(best, ranking.everyday, played, is_exact)


def remark_on_target(position: Position, guess: str, strategy: Optimal) -> str:
    """What a guess did for a player who wants a sure win, or a win by some turn. Empty where
    there was nothing to choose, or the position is too large to search."""
    if len(position.candidate_ids) < 2:
        return ""
    ranking = strategy.ranking(position, 1, extra=guess)
    upper, masked = position.lexicon.upper, position.lexicon.masked
    if not (target := ranking.objective).is_target:
        return ""
    played, best = ranking.value(guess), ranking.best
    rival = "no word does better" if best.certainty == Certainty.BEST else "no better was found"
    if target.score(best) < target.score(played):
        rival = f"after {upper(masked(best.word))}, {target.claim(best, position, 'was')}"
    return f"After {upper(guess)}, {target.claim(played, position, 'was')}; {rival}."
