"""What each everyday word is worth as a second guess, after each pattern of an opener."""

from functools import partial

import numpy as np

from wordbits import progress
from wordbits.engine import kernels
from wordbits.engine.problem import FULL_WIDTH
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.positions.position import Position
from wordbits.priors.familiar import familiar
from wordbits.search import rounds
from wordbits.search.k_median import Costs
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.problems import MOST_CELLS, heaviest_first, integer_weights
from wordbits.search.root import Root, Solution
from wordbits.search.valuation import Certainty, Valuation
from wordbits.words.lexicon import Floats, Indices

_SMALL = 20  # candidates; up to here, counting a guess's parts gives nearly its exact cost
_WORK_FOR_A_WORD, _WORK_FOR_THE_BEST = rounds.WORK // 2, 4 * rounds.WORK
_WORK_FOR_A_PATTERN = 4 * rounds.WORK  # after which its words get a narrow search
_FITTING = 12  # the words that stand for "any that fits"


class Branch:
    """One pattern of the opener, with a search of its own."""

    def __init__(self, position: Position, weight: int, memory: int) -> None:
        self.position, self.weight = position, weight  # the weight is in the opening's units
        size = len(position.candidate_ids)
        self._root = Root(position, FEWEST_GUESSES, min(memory, (1 << 16) + 256 * size**2))
        self._scale = weight / int(self._root.problem.weights.sum())
        self._valued: dict[int, Valuation] = {}
        self.is_exact = True  # until a search runs out of work
        rounds.spend_work(self._root, _WORK_FOR_THE_BEST)
        if not self._root.solutions:
            rounds.price(self._root, self._root.guesses[0], 1, 0)

    @property
    def best(self) -> Valuation:
        """Of any word."""
        found = self._root.valuation(self._root.best(1)[0])
        self.is_exact &= found.certainty == Certainty.BEST
        return found

    def floors(self, words: Indices, illegal: float) -> Floats:
        """A lower bound on each word's cost."""
        is_legal = np.zeros(len(self.position.lexicon), dtype=np.bool_)
        is_legal[self.position.legal_ids] = True
        legal, floors = words[is_legal[words]], np.full(len(words), illegal)
        if len(self.position.candidate_ids) <= _SMALL:
            own = self._plain_floors(legal)
        else:
            own = np.array(list(map(self._root.search.floor, legal.tolist())), dtype=np.float64)
        floors[is_legal[words]] = (own * self._scale).round()
        return floors

    def _plain_floors(self, words: Indices) -> Floats:
        """The answer takes this guess, the heaviest of each other part two, and the rest three."""
        (answers, weights), letters = heaviest_first(self.position), self.position.lexicon.letters
        codes = kernels.patterns(letters[words], letters[answers])
        is_second = np.array(
            [(codes[:, :i] == codes[:, i : i + 1]).any(axis=1) for i in range(len(answers))]
        )
        guesses = 2.0 + is_second - (answers[:, None] == words)
        return np.asarray((guesses * weights[:, None]).sum(axis=0))

    def cost(self, word: int) -> float:
        return float(round(self._solution(word).cost * self._scale))

    def value(self, word: int) -> Valuation:
        if word not in self._valued:
            self._valued[word] = self._root.valuation(self._solution(word))
        return self._valued[word]

    def _solution(self, word: int) -> Solution:
        root = self._root
        root.include(root.words[word])
        work = min(root.search.work + _WORK_FOR_A_WORD, _WORK_FOR_A_PATTERN)
        is_known = word in root.solutions and root.bound(word) >= root.solutions[word].cost
        if not (is_known or root.evaluate([word], None, FULL_WIDTH, work)):
            self.is_exact = False
            root.evaluate([word], None, 2)
        return root.solutions[word]

    @property
    def fitting(self) -> list[int]:
        """Some likely words that fit, spread over the alphabet, for a player who picks just any."""
        likely = self.position.likely_ids
        common = likely[familiar(self.position.lexicon)[likely]]
        ids = common if len(common) else likely
        return list(ids[:: -(-len(ids) // _FITTING)].tolist())


def _cost(branches: list[Branch], words: Indices, row: int, column: int) -> float:
    return branches[row].cost(int(words[column]))


class SecondGuesses:
    """`costs` has a row for each of the `branches`, and a column for each of the `words`."""

    def __init__(self, position: Position, opener: str, memory: int) -> None:
        lexicon, pool = position.lexicon, position.pool_ids
        if len(pool) * len(position.candidate_ids) > MOST_CELLS:
            raise InputError("these lists are too long for a cheat sheet; use shorter ones")
        self.words = pool[(familiar(lexicon) & lexicon.may_offer)[pool]]
        parts = [part for part in position.partition(opener).values() if not part.solved]
        if not (parts and len(self.words) and position.guesses_left > 1):
            raise InputError("there is no second guess to choose here")
        weights = np.zeros(len(lexicon), dtype=np.int64)
        weights[position.candidate_ids] = integer_weights(position)
        self.weight, self.is_hard = int(weights.sum()), position.rules.hard
        self.never = 1000.0 * self.weight  # worse than any game, so no illegal word is chosen
        self.branches, floors, otherwise = list[Branch](), [], []
        with progress.task("Searching each pattern", len(parts)) as advance:
            for branch, row, fallback in spread(partial(self._searched, weights, memory), parts):
                self.branches.append(branch)
                floors.append(row)
                otherwise.append(fallback)
                advance(1)
        exact = partial(_cost, self.branches, self.words)  # a method would make a cycle, and linger
        self.costs = Costs(np.array(floors), np.array(otherwise), exact)

    def _searched(
        self, weights: Indices, memory: int, part: Position
    ) -> tuple[Branch, Floats, float]:
        """In hard mode no few words suit every pattern, so one may also play any that fits."""
        branch = Branch(part, int(weights[part.candidate_ids].sum()), memory)
        fitting = list(map(branch.cost, branch.fitting)) if self.is_hard else [self.never]
        return (
            branch,
            branch.floors(self.words, self.never + 1),
            float(round(sum(fitting) / len(fitting))),
        )

    def outcome(self, columns: list[int | None]) -> tuple[float, float]:
        """The mean and the chance of losing, with that column for each branch; None is any word."""
        plays = [
            [
                branch.value(x)
                for x in (branch.fitting if column is None else [int(self.words[column])])
            ]
            for branch, column in zip(self.branches, columns, strict=True)
        ]
        return self._outcome(plays)

    @property
    def perfect(self) -> float:
        """The mean with the best of all words for each."""
        return self._outcome([[branch.best] for branch in self.branches])[0]

    def _outcome(self, plays: list[list[Valuation]]) -> tuple[float, float]:
        guesses = risk = 0.0
        for branch, valued in zip(self.branches, plays, strict=True):
            share = branch.weight / len(valued)
            guesses += share * sum(one.expected_guesses for one in valued)
            risk += share * sum(one.loss_probability or 0 for one in valued)
        return round(1 + guesses / self.weight, 12), risk / self.weight
