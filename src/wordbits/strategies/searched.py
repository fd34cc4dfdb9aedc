"""A ranking from the search. Hints, ratings and reviews all value their guesses through it."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from typing import Any

from wordbits.engine.problem import FULL_WIDTH
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.search import rounds
from wordbits.search.objective import FEWEST_GUESSES, Objective, lengths_of
from wordbits.search.pieces import value_in_pieces
from wordbits.search.problems import heaviest_first, scope_within
from wordbits.search.root import Root
from wordbits.search.rounds import Budget, budget_for
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.base import Choice, score_guesses
from wordbits.strategies.expected import Expected, estimate_guesses
from wordbits.strategies.openings import SAFE_GUESSES, book_choices, cached, safe_lines
from wordbits.strategies.ranking import LISTED, Ranking, valuations

_EVERYDAY_SHORTLIST = 12
_MOST_PLACED_EXACTLY = 400  # candidates
_REFUTED = Valuation("", Certainty.BEST, 0)  # in the cache: no guess meets the objective


class SearchedRanking(Ranking):
    """Its list is empty until `find` is called, and stays so if the objective is out of reach."""

    def __init__(
        self, position: Position, objective: Objective, budget: Budget, extra: str | None = None
    ) -> None:
        super().__init__(Boards((position,)), [])
        self.position, self.objective = position, objective
        self._budget, self._extra = budget, extra
        self._is_stored = False  # whether the list came from the book or the cache
        self.is_refuted = False  # whether it is proven that no guess meets the objective

    @cached_property
    def _root(self) -> Root | None:
        return self._new_root(self.objective)

    def _new_root(self, objective: Objective) -> Root | None:
        """None if the position is too large for the budget."""
        if (scope := scope_within(self.position, objective, self._budget.cells)) is None:
            return None
        return Root(self.position, objective, self._budget.memory, scope=scope, extra=self._extra)

    def find(self, top: int, stored: bool = True, is_fallback: bool = False) -> None:
        """List the best guess, or the ten best. A `stored` opening is not searched for again."""
        found = self._searched if is_fallback else self._as_promised
        position, is_stored = self.position, stored and not self.position.clues
        if top > 1 or self.objective.is_target:
            top = max(top, LISTED) if self._budget.seconds else LISTED
        book = book_choices(position) if is_stored and self.objective == FEWEST_GUESSES else []
        self._is_stored = is_stored and (
            self._budget.seconds is None or any(x.proven for x in book)
        )
        if not self._is_stored:
            self.listed = found(top)
        elif book:
            self.listed = self._priced(book)
        else:
            rows = self._cached(top, lambda: found(top) or ([_REFUTED] if self.is_refuted else []))
            self.listed = [one for one in rows if one.word]
            self.is_refuted = self.listed != rows

    def _more(self, top: int) -> list[Valuation]:
        """An opening has had a long search, so no other word is estimated to beat its last."""
        if self._is_stored or (root := self._root) is None:
            least = self.listed[-1].expected_guesses
            others = valuations(self.boards, Expected().rank(self.position, top))
            return [x._replace(expected_guesses=max(least, x.expected_guesses)) for x in others]
        rounds.fill_list(root, top, self._budget.for_the_list)
        return list(map(root.valuation, root.best(top)))

    def value(self, word: str) -> Valuation:
        known = self._listed(word)
        if known and (known.certainty >= Certainty.EXACT or self.best.certainty < Certainty.BEST):
            return known
        if word not in self.position.lexicon and word != self._extra:
            return self._with_extra(word).value(word)
        if not self._is_stored:
            return self._value_by(self._root, word)
        return self._cached(word, lambda: [self._value_afresh(word)])[0]

    def _with_extra(self, word: str) -> "SearchedRanking":
        """A search has room for one word from outside the lexicon, which it must know at once."""
        other = SearchedRanking(self.position, self.objective, self._budget, word)
        other.listed, other._is_stored = self.listed, self._is_stored
        return other

    def _value_afresh(self, word: str) -> Valuation:
        """A search of its own gives the same figures whatever else was in the cache."""
        position, objective, budget = self.position, self.objective, self._budget
        scope = scope_within(position, objective, budget.cells)
        if scope and scope.words and not objective.is_target:
            return value_in_pieces(
                position, objective, word, scope.words, self._width, budget.memory
            )
        return self._value_by(self._new_root(objective), word)

    def place(self, one: Valuation) -> tuple[int, bool]:
        is_small = len(self.position.candidate_ids) <= _MOST_PLACED_EXACTLY
        is_small &= one.word in self.position.lexicon
        if is_small and one.certainty >= Certainty.EXACT and (root := self._root):
            solution = rounds.price(root, root.include(one.word), FULL_WIDTH, rounds.WORK)
            until = root.search.work + 2 * rounds.WORK
            if solution and (better := root.count_below(solution.cost, until)) is not None:
                score = self.objective.score
                return better + 1 - sum(score(x) < score(one) for x in self._dropped or ()), True
        score, above = self.objective.score, takewhile(lambda x: x.word != one.word, self.listed)
        better = sum(score(other) < score(one) for other in above)
        if better == len(self.listed):
            return super().place(one)
        return better + 1, self.best.certainty == Certainty.BEST and not better

    def _as_promised(self, top: int) -> list[Valuation]:
        """Under a target, the best is never worse than what the last hint promised."""
        listed = self._searched(top)
        is_proven = listed[0].certainty == Certainty.BEST if listed else self.is_refuted
        if is_proven or not self.objective.is_target or not (plan := self._inherited()):
            return listed
        if listed and self.objective.score(listed[0]) <= self.objective.score(plan):
            return listed
        return [plan, *(one for one in listed if one.word != plan.word)]

    def _searched(self, top: int) -> list[Valuation]:
        candidates, budget = heaviest_first(self.position)[0].tolist(), self._budget
        if len(candidates) <= (2 if top == 1 else 1):
            plain = self._played([candidates[: n + 1] for n in range(len(candidates))])
            self.is_refuted = not plain
            return [plain._replace(certainty=Certainty.BEST)] if plain else []
        if (root := self._root) is None:
            return []
        rounds.spend_work(root, budget.work)
        if root.is_proven and root.solutions:
            root.break_tie(root.search.work + budget.work // 2)
        # Unless the search has finished, filling the list may also improve on the best.
        if top > 1 or not root.is_exhausted:
            rounds.fill_list(root, max(top, LISTED), budget.for_the_list)
        if budget.seconds:
            rounds.spend_time(root, top, budget.seconds)
        self.is_refuted = root.is_proven and not root.solutions
        listed, score = map(root.valuation, root.best(top)), self.objective.score
        if self.objective.is_target:  # of the words that do as much for it, the quicker go first
            return sorted(listed, key=lambda one: (score(one), one.expected_guesses))
        return list(listed)

    def _inherited(self) -> Valuation | None:
        """The rest of the strategy behind the last hint, if that was played."""
        position = self.position
        if not position.clues:
            is_in_time = self.objective.deadline(position.rules) >= SAFE_GUESSES
            return self._played(safe_lines(position)) if is_in_time else None
        before = position.before()
        plan = _plan(before, self.objective, budget_for(before, None, self._budget.memory))
        if not plan or plan.word != position.clues[-1].word or position.widened != before.widened:
            return None
        return self._played([line[1:] for line in plan.lines if len(line) > 1])

    def _played(self, lines: Sequence[Sequence[int]]) -> Valuation | None:
        """The strategy that these lines give for the candidates, if it meets the objective."""
        if not lines:
            return None
        by_answer, (answers, weights) = {x[-1]: x for x in lines}, heaviest_first(self.position)
        lines = [by_answer[answer] for answer in answers.tolist()]
        word = self.position.lexicon.words[lines[0][0]]
        figures = self.objective.value(word, lengths_of(lines), weights, self.position)
        return figures._replace(lines=lines) if self.objective.is_met(figures) else None

    def _value_by(self, root: Root | None, word: str) -> Valuation:
        """A word gets as wide a search as the best had, as far as the budget allows."""
        if root is None:
            return super().value(word)
        widest = next((best.width for best in root.best(1)), self._width)
        if root.is_exhausted or self.best.certainty == Certainty.BEST:
            widest = FULL_WIDTH
        guess = root.include(word)
        if solution := rounds.price(root, guess, widest, min(self._budget.work, 3 * rounds.WORK)):
            return root.valuation(solution)
        # It cannot meet the objective, so it gets the figures of the strategy that comes nearest.
        nearest = self._new_root(root.objective.fallback(self.position.rules) or FEWEST_GUESSES)
        lengths, weights = (
            lengths_of(self._value_by(nearest, word).lines),
            heaviest_first(self.position)[1],
        )
        figures = self.objective.value(word, lengths, weights, self.position)
        return figures._replace(certainty=Certainty.EXACT) if root.refutes(guess) else figures

    @property
    def _width(self) -> int:
        """For the book's words. In hard mode a narrow search walks into traps."""
        return 24 if self.position.rules.hard else 3

    def _best_everyday(self) -> Valuation:
        """Tries the words with the lowest floors, and those with the best estimates, since the
        search leaves out a word that a rare one is sure to match."""
        if self._is_stored or (root := self._root) is None:
            return super()._best_everyday()
        position, everyday = self.position, set(self.position.everyday_ids.tolist())
        scores = score_guesses(position, position.everyday_ids)
        promising = scores.guess_ids[scores.order(_EVERYDAY_SHORTLIST, estimate_guesses(scores))]
        guesses = [
            *(guess for guess in root.solutions if guess in everyday),
            *map(root.include, position.spell(promising)),
            *islice((guess for guess in root.guesses if guess in everyday), _EVERYDAY_SHORTLIST),
        ]
        if (found := rounds.best_among(root, list(dict.fromkeys(guesses)))) is None:
            return self.best
        return self._listed(root.words[found.guess]) or root.valuation(found)

    def _priced(self, book: list[Choice]) -> list[Valuation]:
        """The book's words, with figures and an order that belong to this position's prior."""

        def price() -> list[Valuation]:
            if (root := self._root) is None:
                return valuations(self.boards, book)
            guesses = [root.include(one.word) for one in book]
            root.evaluate(guesses, None, 3)
            root.evaluate(guesses, 2, self._width)
            return list(map(root.valuation, root.best(len(book))))

        return valuations(self.boards, book) if book[0].proven else self._cached(None, price)

    def _cached(self, key: object, find: Callable[[], list[Valuation]]) -> list[Valuation]:
        """Only the strategy that a later hint may inherit is stored with its figures."""

        def rows() -> list[Valuation]:
            inheritable = 1 if self.objective.is_target and isinstance(key, int) else 0
            found = find()
            return found[:inheritable] + [one._replace(lines=()) for one in found[inheritable:]]

        def make(word: str, certainty: int, *figures: Any) -> Valuation:
            return Valuation(word, Certainty(certainty), *figures)

        return cached(self.position, (self.objective, self._budget, key), rows, make)


@lru_cache(maxsize=32)
def _plan(position: Position, objective: Objective, budget: Budget) -> Valuation | None:
    """A budget of work gives the same hint every time, so an earlier one can be found again."""
    ranking = SearchedRanking(position, objective, budget)
    ranking.find(1)
    return next(iter(ranking.listed), None)
