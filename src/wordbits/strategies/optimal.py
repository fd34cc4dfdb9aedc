"""The best guess by an objective, from an anytime search."""

from dataclasses import dataclass, replace

import numpy as np

from wordbits.engine.problem import DEFAULT_MEMORY, Goal
from wordbits.search import rounds
from wordbits.search.objective import FEWEST_GUESSES, Objective, objective_named, outcome_of
from wordbits.search.problems import MOST_CELLS
from wordbits.search.root import Root, Solution
from wordbits.state.position import Position
from wordbits.strategies.base import Choice
from wordbits.strategies.expected import Expected
from wordbits.strategies.safe_tree import safe_guess
from wordbits.words.lexicon import Floats

OPENING_CELLS = 50_000_000  # enough for every listed answer of `nyt`


@dataclass(frozen=True, init=False)
class Optimal:
    """`seconds` adds that much time on all cores to the default budget. The `objective` is `mean`,
    `worst` or `within:K`.

    Ties go to the lower floor, the likelier answer, a listed answer, and the alphabet, in turn.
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
            objective = objective_named(objective, FEWEST_GUESSES)
        vars(self).update(seconds=seconds, memory=memory, objective=objective)

    def at(self, position: Position) -> "Optimal":
        """Once it is too late for a win within K, the fewest guesses are what is left."""
        is_late = self.objective.within and not self.objective.turns_left(position)
        return replace(self, objective=FEWEST_GUESSES) if is_late else self

    def rank(self, position: Position, top: int) -> list[Choice]:
        objective = self.at(position).objective
        if len(position.candidate_ids) <= (2 if top == 1 else 1):
            return [_likelier_of_two(position, objective)]
        if root := self.search(position, top):
            return choices_of(root, top)
        if not (safe := self._safe_guess(position)):
            return Expected().rank(position, top)
        return [_choice(*safe, Goal.WORST, position.guesses_left, 0)]

    def search(self, position: Position, top: int = 1, extra: str | None = None) -> Root | None:
        """None if the position is too large for the budget. An opening, once cached, gets more."""
        work = rounds.WORK * (1 if position.clues or position.prior.hearsay else 10)
        is_safe = self._safe_guess(position) is not None
        if self.objective.goal == Goal.WORST and position.clues and not is_safe:
            work *= 20  # a promise was made a turn ago, and has to be kept
        cells = MOST_CELLS if self.seconds else min(work // 5, MOST_CELLS // 4)
        if (root := self.root(position, cells, extra)) is None:
            return None
        rounds.spend_work(root, work)
        if top > 1:
            rounds.fill_list(root, top, min(work // 5, 2 * rounds.WORK))
        if self.seconds:
            rounds.spend_time(root, top, self.seconds)
        return root if root.solutions and (root.settled or not is_safe) else None

    def root(self, position: Position, cells: int, extra: str | None = None) -> Root | None:
        if (words := rounds.affordable_words(position, cells)) is None:
            return None
        objective = self.at(position).objective
        if objective.goal == Goal.WORST and words < len(position.candidate_ids):
            return None  # the least likely word counts as much as any
        return Root(position, objective, self.memory, most_words=words, extra=extra)

    def _safe_guess(self, position: Position) -> tuple[str, Floats] | None:
        return safe_guess(position) if self.objective.goal == Goal.WORST else None


def choices_of(root: Root, top: int) -> list[Choice]:
    proven = root.complete and root.settled
    return [choice_of(root, one, proven and not place) for place, one in enumerate(root.best(top))]


def choice_of(root: Root, solution: Solution, proven: bool = False) -> Choice:
    word, problem = root.words[solution.guess], root.problem
    choice = _choice(word, root.chances(solution), problem.goal, problem.left, problem.spare)
    exact = problem.goal == Goal.MEAN and root.is_exact(solution)
    return replace(choice, exact=exact, proven=proven)


def _choice(word: str, chances: Floats, goal: Goal, left: int, spare: int) -> Choice:
    """`chances` are of winning with no guess, with one, and so on."""
    outcome = outcome_of(chances, left + spare)
    return Choice(
        word,
        outcome.guesses,
        outcome.risk,
        worst=len(chances) - 1 if goal == Goal.WORST else None,
        within_probability=1 - outcome_of(chances, left).risk if goal == Goal.LOSSES else None,
    )


def _likelier_of_two(position: Position, objective: Objective) -> Choice:
    word, count = position.candidates[position.probabilities.argmax()], len(position.candidate_ids)
    chances = np.r_[0, -np.sort(-position.probabilities)]
    left = objective.turns_left(position) or count
    choice = _choice(word, chances, objective.goal, left, max(0, position.guesses_left - left))
    return replace(choice, exact=True, proven=True)
