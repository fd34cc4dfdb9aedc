"""Chooses K columns of a table so that the rows' cheapest cells add up to the least.

That is the k-median problem. The cells start as lower bounds, and one is worked out exactly only
when it may matter. docs/cheat-sheets.md has the steps.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from wordbits.engine.workers import check_cancelled
from wordbits.words.lexicon import Floats, Indices

_CELLS_TO_PROVE = 20_000_000  # for each size
_LEAST_CELLS = 400  # what a step costs, however small its table
_SUBGRADIENT_STEPS = 60


class Choice(NamedTuple):
    """Some columns, and what they cost."""

    columns: tuple[int, ...]
    total: float
    is_best: bool  # whether every other choice of so many has been ruled out


class Costs:
    """Whole numbers. `otherwise` is what a row costs with none of the columns."""

    def __init__(
        self, floors: Floats, otherwise: Floats, exact: Callable[[int, int], float]
    ) -> None:
        self.table, self.otherwise, self._exact = floors, otherwise, exact
        self._is_exact = np.zeros(floors.shape, dtype=np.bool_)

    def settle(self, column: int, below: Floats) -> Floats:
        """The column, exact wherever it may be below those values."""
        unknown = (self.table[:, column] < below) & ~self._is_exact[:, column]
        for row in np.flatnonzero(unknown).tolist():
            self.table[row, column], self._is_exact[row, column] = self._exact(row, column), True
        return self.table[:, column]

    def cheapest(self, columns: tuple[int, ...]) -> Floats:
        """Exactly, for each row."""
        if not columns:
            return self.otherwise
        while True:
            least = np.minimum(self.otherwise, self.table[:, columns].min(axis=1))
            for column in columns:
                self.settle(column, least + 0.5)
            if (least == np.minimum(self.otherwise, self.table[:, columns].min(axis=1))).all():
                return np.asarray(least)

    def best_addition(self, columns: tuple[int, ...]) -> tuple[int, float]:
        """The column that does most beside these, and the total with it."""
        base = self.cheapest(columns)
        totals = np.minimum(self.table, base[:, None]).sum(axis=0)
        while check_cancelled():
            column = int(totals.argmin())
            total = float(np.minimum(self.settle(column, base), base).sum())
            if total == totals[column]:
                break
            totals[column] = total
        return column, total


def choices(costs: Costs, most: int) -> Iterator[Choice]:
    """For each size up to `most`. Each starts from the one before, so none is worse than that.
    Once no other column helps, one is repeated."""
    choice = Choice((), float("inf"), True)
    for size in range(1, most + 1):
        column, total = costs.best_addition(choice.columns)
        found = _swapped(costs, (*choice.columns, column), total)
        # A proof that was out of reach for one size is further out for the next.
        choice = _Prover(costs, size, found).run() if choice.is_best else found
        yield choice


def _swapped(costs: Costs, columns: tuple[int, ...], total: float) -> Choice:
    """Exchanges one column at a time, until no exchange helps."""
    unchanged = 1
    while unchanged < len(columns):
        column, lower = costs.best_addition(columns[1:])
        unchanged = 1 if lower < total else unchanged + 1
        columns, total = (*columns[1:], column if lower < total else columns[0]), min(lower, total)
    return Choice(columns, total, False)


class _Prover:
    """Branch and bound, within a budget."""

    def __init__(self, costs: Costs, size: int, start: Choice) -> None:
        self._costs, self._size, self._best = costs, size, start
        self._cells_left = _CELLS_TO_PROVE

    def run(self) -> Choice:
        is_finished = self._size == 1 or self._branch((), self._costs.otherwise, self._contenders())
        return self._best._replace(is_best=is_finished)

    def _contenders(self) -> Indices:
        """The columns that a better choice may have, by a Lagrangian bound: with any price for
        each row, a choice costs at least the prices less what its columns undercut them by."""
        costs, total = self._costs, self._best.total
        prices, columns = costs.cheapest(self._best.columns), np.arange(costs.table.shape[1])
        table = costs.table
        for step in range(_SUBGRADIENT_STEPS):
            if len(columns) <= self._size:
                break
            savings = (prices[:, None] - table).clip(0).sum(axis=0)
            best = np.argpartition(-savings, self._size - 1)[: self._size]
            bound = prices.sum() - savings[best].sum()
            slope = 1 - (table[:, best] < prices[:, None]).sum(axis=1)
            is_kept = bound + (savings[best].min() - savings).clip(0) < total - 0.5
            if not is_kept.all():
                columns, table = columns[is_kept], table[:, is_kept]
            length = 1.5 * 0.95**step * (total - bound) / max(1, slope @ slope)
            prices = np.minimum(prices + length * slope, costs.otherwise)
        return columns

    def _branch(self, chosen: tuple[int, ...], floors: Floats, columns: Indices) -> bool:
        """False if the budget ran out. Columns together save no more than the sum of each alone."""
        table, wanted = self._costs.table, self._size - len(chosen)
        self._cells_left -= max(_LEAST_CELLS, len(table) * len(columns))
        if self._cells_left < 0 or not check_cancelled():
            return False
        savings = (floors[:, None] - table[:, columns]).clip(0).sum(axis=0)
        order = np.argsort(-savings, kind="stable")
        columns, savings = columns[order], savings[order]
        for i, column in enumerate(columns.tolist()):
            if floors.sum() - savings[i : i + wanted].sum() >= self._best.total:
                break
            grown, lower = (*chosen, column), np.minimum(floors, table[:, column])
            if lower.sum() < self._best.total:
                total = float(self._costs.cheapest(grown).sum())
                self._best = min(self._best, Choice(grown, total, False), key=lambda x: x.total)
            if wanted > 1 and not self._branch(grown, lower, columns[i + 1 :]):
                return False
        return True
