"""Puts benches of the same games in order."""

from collections.abc import Sequence
from math import inf

from wordbits.benches.results import Bench
from wordbits.game.sampling import standard_error
from wordbits.search.objective import Objective


class Standings:
    """By the `objective`; and those that it cannot part, by the `mean`."""

    def __init__(
        self, labels: Sequence[str], benches: Sequence[Bench], objective: Objective, mean: Objective
    ) -> None:
        self._labels, self._benches, self._mean = labels, benches, mean
        self._objective = objective = objective if objective.is_target else mean
        self._valued = [
            objective.value(label, *one.counted_games, one.position)
            for label, one in zip(labels, benches, strict=True)
        ]
        self._scores = [(objective.score(one), mean.score(one)) for one in self._valued]
        self.ranks = [1 + sum(other < own for other in self._scores) for own in self._scores]

    def summary(self, is_exhaustive: bool) -> str:
        """Who is ahead. Only the lead in a sample can be in doubt."""
        labels, scores, first = self._labels, self._scores, self._benches[0]
        if len(labels) == 1:
            return f"{labels[0]}: {first.figures[0]}."
        best, second = sorted(range(len(scores)), key=scores.__getitem__)[:2]
        if scores[best] == scores[second]:
            return f"{labels[best]} and {labels[second]} are level."
        judge = self._mean if scores[best][0] == scores[second][0] else self._objective
        lead = judge.lead(self._valued[best], self._valued[second], first.position)
        claim = f"{labels[best]} is ahead of {labels[second]}{lead}"
        if first.leads_with_weights:
            return f"{claim}, weighted by the prior."
        if is_exhaustive or judge.is_target:
            return f"{claim}."
        gaps = self._benches[second].counted_games[0] - self._benches[best].counted_games[0]
        is_clear = gaps.mean() > 2 * standard_error(gaps, of_one=inf)
        return f"{claim}." if is_clear else f"{claim}, which other games could well reverse."
