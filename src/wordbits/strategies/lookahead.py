"""`expected`, two guesses deep."""

from wordbits import progress
from wordbits.positions.position import Position
from wordbits.strategies.base import Choice, score_contenders
from wordbits.strategies.expected import Expected, estimate_guesses

SHORTLIST = 12


class Lookahead:
    """Judges the best guesses of `expected` by their best follow-ups. Ties keep its order."""

    looks_ahead = True

    def rank(self, position: Position, top: int) -> list[Choice]:
        shortlist = Expected().rank(position, max(top, SHORTLIST))
        choices = []
        with progress.task("Looking ahead", len(shortlist)) as advance:
            for choice in shortlist:
                choices.append(Choice(choice.word, _two_deep(position, choice.word)))
                advance(1)
        return best_first(choices)[:top]


def best_first(choices: list[Choice]) -> list[Choice]:
    """Ties keep their order."""
    return sorted(choices, key=lambda choice: round(choice.expected_guesses or 0, 9))


def _two_deep(position: Position, guess: str) -> float:
    parts = [part for part in position.partition(guess).values() if not part.solved]
    return 1 + sum(part.weight * _one_deep(part) for part in parts) / position.weight


def _one_deep(position: Position) -> float:
    if len(position.candidate_ids) <= 2:
        return 2 - float(position.probabilities.max())
    return float(estimate_guesses(score_contenders(position, 1)).min())
