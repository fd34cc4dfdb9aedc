"""Players' means, as if all had played the same days. docs/league.md has the model."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordbits.words.lexicon import Floats

# Until a league's own games show how far scores scatter, they are taken to do so by about a guess.
_USUAL_VARIANCE, _ITS_WEIGHT = 1.0, 5


class Adjusted(NamedTuple):
    """For each player."""

    means: Floats
    covariance: Floats
    groups: NDArray[np.intp]  # players can be compared only within one: they share days

    def error(self, player: int, rival: int | None = None) -> float:
        """The standard error of a mean, or of the gap between two."""
        of = self.covariance
        gap = 0 if rival is None else of[rival, rival] - 2 * of[player, rival]
        return float(np.sqrt(max(0, of[player, player] + gap)))


def adjusted_means(scores: Floats) -> Adjusted:
    """From a row for each player and a column for each day, with 0 for no game.

    A score is taken to be the player's level, plus the day's, plus chance. Least squares
    gives both.
    """
    groups = _groups(scores > 0)
    means, covariance = np.zeros(len(scores)), np.zeros((len(scores), len(scores)))
    squares, freedom = _USUAL_VARIANCE * _ITS_WEIGHT, _ITS_WEIGHT
    for group in set(groups.tolist()):
        members = np.flatnonzero(groups == group)
        own = scores[members][:, scores[members].any(axis=0)]
        means[members], covariance[np.ix_(members, members)], residuals = _fit(own)
        squares += float((residuals**2).sum())
        freedom += int((own > 0).sum()) - sum(own.shape) + 1
    return Adjusted(means, covariance * squares / freedom, groups)


def _groups(played: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Each player gets the lowest number of any that a chain of shared days leads to."""
    groups, none = np.arange(len(played)), len(played)
    while True:
        by_day = np.where(played, groups[:, None], none).min(axis=0)
        joined = np.where(played, by_day, none).min(axis=1)
        if (joined == groups).all():
            return groups
        groups = joined


def _fit(scores: Floats) -> tuple[Floats, Floats, Floats]:
    """The means, their covariance for scores of variance 1, and the residuals."""
    played = (scores > 0).astype(np.float64)
    turnout = played.sum(axis=0)
    shares, day_means = played / turnout, scores.sum(axis=0) / turnout
    # With the days' levels taken out, this fixes the players' up to a constant; the 1 fixes that.
    inverse = np.linalg.inv(np.diag(played.sum(axis=1)) - shares @ played.T + 1)
    levels = inverse @ (scores - played * day_means).sum(axis=1)
    days = day_means - levels @ shares
    contrasts = np.eye(len(scores)) - shares.mean(axis=1)
    covariance = contrasts @ inverse @ contrasts.T + (1 / turnout).mean() / len(turnout)
    return levels + days.mean(), covariance, played * (scores - levels[:, None] - days)
