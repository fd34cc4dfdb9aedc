"""The best guess by an objective, from an anytime search."""

from dataclasses import dataclass

from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.search.objective import FEWEST_GUESSES, Objective, objective_named
from wordbits.search.rounds import budget_for
from wordbits.search.valuation import Certainty
from wordbits.strategies.base import Choice
from wordbits.strategies.oversized import estimated_ranking
from wordbits.strategies.ranking import Ranking
from wordbits.strategies.searched import SearchedRanking


@dataclass(frozen=True, init=False)
class Optimal:
    """`seconds` adds that much time on all cores to the default budget. The `objective` is `mean`,
    `worst` or `within:K`.

    Ties go to the shorter worst case, the lower floor, the likelier answer, a listed answer, and
    the alphabet, in turn.
    """

    seconds: float | None
    memory: int
    objective: Objective
    looks_ahead = True

    def __init__(
        self,
        seconds: float | None = None,
        memory: int = DEFAULT_MEMORY,
        objective: Objective | str = FEWEST_GUESSES,
    ) -> None:
        if not isinstance(objective, Objective):
            objective = objective_named(objective)
        vars(self).update(seconds=seconds, memory=memory, objective=objective)

    def rank(self, position: Position, top: int) -> list[Choice]:
        """The `top` best guesses, from a search of its own: no stored opening is used."""
        return self.ranking(position, top, stored=False).choices(top)

    def ranking(
        self, position: Position, top: int, *, stored: bool = True, extra: str | None = None
    ) -> Ranking:
        """By the objective, or else by its fallbacks in turn, or else by estimates.

        It can value any word of the lexicon, and the `extra` one.
        """
        extra = extra if extra and extra not in position.lexicon else None
        budget, asked = budget_for(position, self.seconds, self.memory), self.objective
        objective: Objective | None = asked
        ranking, is_refuted = Ranking(Boards((position,)), []), not asked.turns_left(position)
        while objective and not ranking.listed:
            if objective.turns_left(position) or not objective.is_target:
                ranking = searched = SearchedRanking(position, objective, budget, extra)
                searched.find(top, stored, is_fallback=objective != asked)
                is_refuted |= searched.is_refuted
            objective = objective.fallback(position.rules)
        if not ranking.listed:
            ranking = estimated_ranking(position, top, self.memory)
        if ranking.objective == asked or not asked.is_target:
            ranking.promise = asked.promise(ranking.best, position)
            return ranking
        if ranking.best.certainty == Certainty.BEST:
            is_refuted |= ranking.objective.is_target and bool(ranking.best.loss_probability)
            if not is_refuted:
                ranking.listed[0] = ranking.best._replace(certainty=Certainty.EXACT)
        excuse = asked.excuse(position, is_refuted)
        ranking.promise = f"{excuse}, so this aims at {ranking.objective.aim}."
        return ranking
