"""The fewest expected guesses, by an anytime search."""

import time
from dataclasses import dataclass

import numpy as np

from wordbits import progress
from wordbits.engine import backend
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.engine.workers import run_watched
from wordbits.position import Position
from wordbits.strategies.base import Choice
from wordbits.strategies.contest import EXACT, Contest, Entry
from wordbits.strategies.expected import Expected
from wordbits.strategies.problems import MOST_CELLS

PENALTY = 100  # guesses added to the cost of a game that runs past the limit
WORK = 120_000_000  # the default budget, in the search's own units
OPENING_WORK = 10 * WORK  # an opening is asked for once, and cached

# Each round: its width, how many guesses it tries, and its share of the budget that is left.
_ROUNDS = [
    (1, 12, 1.0),
    (3, 24, 0.5),
    (EXACT, None, 0.7),
    (8, 48, 1),
    (24, 200, 1),
    (EXACT, None, 1),
]
_LEAST_SHARE_SEARCHED = 0.9
_MOST_CELLS_ON_NUMPY = 2_000_000


@dataclass
class Thought:
    """A search that has used its budget."""

    contest: Contest
    complete: bool  # whether it had every candidate, and not just the heaviest
    settled: bool = False  # whether it has shown that no guess beats the leader

    @property
    def proven(self) -> bool:
        return self.complete and self.settled

    def is_exact(self, entry: Entry) -> bool:
        return self.complete and self.contest.is_exact(entry)


@dataclass(frozen=True)
class Optimal:
    """`seconds` adds that much time on all cores to the default budget.

    Ties go to the lower floor, the likelier answer, a listed answer, and the alphabet, in turn.
    """

    seconds: float | None = None
    memory: int = DEFAULT_MEMORY

    def rank(self, position: Position, top: int) -> list[Choice]:
        if len(position.candidate_ids) <= (2 if top == 1 else 1):
            return [_likelier_of_two(position)]
        thought = self.think(position, top)
        if thought is None:
            return Expected().rank(position, top)
        return [
            _choice(thought, entry, proven=thought.proven and place == 0)
            for place, entry in enumerate(thought.contest.leaders(top))
        ]

    def think(self, position: Position, top: int = 1, extra: str | None = None) -> Thought | None:
        """None if the position is too large for the budget."""
        work = WORK if position.clues else OPENING_WORK
        cells = MOST_CELLS if self.seconds else min(work // 5, MOST_CELLS // 4)
        if (thought := self.prepare(position, cells, extra)) is None:
            return None
        if position.clues:
            _spend_work(thought, work)
        else:  # long enough that Ctrl-C must be able to cut in
            run_watched(
                lambda: _spend_work(thought, work), 1, lambda: True, thought.contest.search.stop
            )
        if top > 1:
            _fill_list(thought, top, work // 5)
        if self.seconds:
            _spend_time(thought, top, self.seconds)
        return thought if thought.contest.entries else None

    def prepare(self, position: Position, cells: int, extra: str | None) -> Thought | None:
        """A search over as many of the heaviest candidates as `cells` allows, if those are most."""
        cells = min(cells, _MOST_CELLS_ON_NUMPY) if backend.current() == backend.PYTHON else cells
        most_words = max(1, cells // len(position.pool_ids))
        if np.sort(position.probabilities)[-most_words:].sum() < _LEAST_SHARE_SEARCHED:
            return None
        contest = Contest(position, PENALTY, self.memory, most_words=most_words, extra=extra)
        return Thought(contest, complete=most_words >= len(position.candidate_ids))


def cost_of(choice: Choice) -> float:
    return (choice.expected_guesses or 0) + PENALTY * (choice.loss_probability or 0)


def _runners(contest: Contest, count: int | None, top: int = 1) -> list[int]:
    """The leaders go first, since they set the mark that the others must beat."""
    leaders = [entry.guess for entry in contest.leaders(top + 3)]
    return list(dict.fromkeys(leaders + contest.field[: count and count + top - 1]))


def _spend_work(thought: Thought, work: int) -> None:
    contest = thought.contest
    for width, count, share in _ROUNDS:
        until = contest.search.work + int(share * (work - contest.search.work))
        if contest.race(_runners(contest, count), 1, width, until) and width == EXACT:
            thought.settled = True
            return
        if contest.search.work >= work:
            return


def _fill_list(thought: Thought, top: int, work: int) -> None:
    """Give the runners-up their costs: exact ones if a little more work is enough."""
    contest = thought.contest
    until = contest.search.work + work
    contest.race(contest.field[:top], None, 1, until + work * (1 + top // 10))
    contest.race(_runners(contest, 12, top), top, 3, until)
    if thought.settled:
        contest.race(_runners(contest, None, top), top, EXACT, until)


def _spend_time(thought: Thought, top: int, seconds: float) -> None:
    contest, began = thought.contest, time.monotonic()

    def watch(_: int) -> None:
        elapsed = min((time.monotonic() - began) / seconds, 0.999)
        progress.report("Thinking", int(1000 * elapsed), 1000)

    for width, count, share in _ROUNDS:
        now = time.monotonic()
        if now >= began + seconds:
            break
        deadline = now + share * (began + seconds - now)
        runners = _runners(contest, count, top)
        if contest.race_on_all_cores(runners, top, width, watch, deadline) and width == EXACT:
            thought.settled = True
            break
    progress.report("Thinking", 1000, 1000)


def _choice(thought: Thought, entry: Entry, proven: bool) -> Choice:
    contest = thought.contest
    guesses = np.array([len(line) for line in contest.lines(entry)])
    weights = contest.problem.weights.astype(np.int64)
    expected = int(weights @ guesses) / contest.weight
    risk = int(weights[guesses > contest.problem.left].sum()) / contest.weight
    return Choice(contest.spell(entry.guess), expected, risk, thought.is_exact(entry), proven)


def _likelier_of_two(position: Position) -> Choice:
    miss = 1 - float(position.probabilities.max())
    word = position.candidates[position.probabilities.argmax()]
    return Choice(word, 1 + miss, miss * (position.guesses_left == 1), exact=True, proven=True)
