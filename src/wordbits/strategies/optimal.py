"""The fewest expected guesses, by an anytime search."""

from dataclasses import dataclass

from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.search import rounds
from wordbits.search.objective import FEWEST_GUESSES, Objective
from wordbits.search.problems import MOST_CELLS
from wordbits.search.root import Root, Solution
from wordbits.state.position import Position
from wordbits.strategies.base import Choice
from wordbits.strategies.expected import Expected

OPENING_CELLS = 50_000_000  # enough for every listed answer of `nyt`


@dataclass(frozen=True)
class Optimal:
    """`seconds` adds that much time on all cores to the default budget.

    Ties go to the lower floor, the likelier answer, a listed answer, and the alphabet, in turn.
    """

    seconds: float | None = None
    memory: int = DEFAULT_MEMORY
    objective: Objective = FEWEST_GUESSES
    looks_ahead = True

    def rank(self, position: Position, top: int) -> list[Choice]:
        if len(position.candidate_ids) <= (2 if top == 1 else 1):
            return [_likelier_of_two(position)]
        root = self.search(position, top)
        return choices_of(root, top) if root else Expected().rank(position, top)

    def search(self, position: Position, top: int = 1, extra: str | None = None) -> Root | None:
        """None if the position is too large for the budget. An opening, once cached, gets more."""
        work = rounds.WORK * (1 if position.clues or position.prior.hearsay else 10)
        cells = MOST_CELLS if self.seconds else min(work // 5, MOST_CELLS // 4)
        if (root := self.root(position, cells, extra)) is None:
            return None
        rounds.spend_work(root, work)
        if top > 1:
            rounds.fill_list(root, top, work // 5)
        if self.seconds:
            rounds.spend_time(root, top, self.seconds)
        return root if root.solutions else None

    def root(self, position: Position, cells: int, extra: str | None = None) -> Root | None:
        if (words := rounds.affordable_words(position, cells)) is None:
            return None
        return Root(position, self.objective, self.memory, most_words=words, extra=extra)


def choices_of(root: Root, top: int) -> list[Choice]:
    proven = root.complete and root.settled
    return [choice_of(root, one, proven and not place) for place, one in enumerate(root.best(top))]


def choice_of(root: Root, solution: Solution, proven: bool = False) -> Choice:
    word, outcome = root.words[solution.guess], root.outcome(solution)
    return Choice(word, outcome.guesses, outcome.risk, root.is_exact(solution), proven)


def _likelier_of_two(position: Position) -> Choice:
    miss = 1 - float(position.probabilities.max())
    word = position.candidates[position.probabilities.argmax()]
    return Choice(word, 1 + miss, miss * (position.guesses_left == 1), exact=True, proven=True)
