"""The core as a WebAssembly module, with the same face as the native one. For Pyodide only.

The module has its own memory, so arrays are copied in and out. site/engine.js provides it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, ClassVar

import numpy as np
import wordbits_core as core
from numpy.typing import NDArray

from wordbits.engine.problem import KeepGoing

_GAVE_UP, _OUT_OF_MEMORY = -1, -2


def instruction_sets() -> list[str]:
    """The engines that this module offers."""
    return ["wasm"]


def _checked(result: float) -> int:
    if result == _OUT_OF_MEMORY:
        raise MemoryError
    return int(result)


def _bytes_of(array: NDArray[Any]) -> NDArray[np.uint8]:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8)


@contextmanager
def _lent(*inputs: NDArray[Any], outputs: tuple[NDArray[Any], ...] = ()) -> Iterator[list[int]]:
    """The addresses of copies of the inputs, and of room that is then copied to the outputs."""
    arrays = (*inputs, *outputs)
    addresses = [core.malloc(array.nbytes + 1) for array in arrays]
    try:
        if not all(addresses):
            raise MemoryError
        for array, address in zip(inputs, addresses, strict=False):
            core.bytes_at(address, array.nbytes).assign(_bytes_of(array))
        yield addresses
        for array, address in zip(outputs, addresses[len(inputs) :], strict=True):
            core.bytes_at(address, array.nbytes).assign_to(_bytes_of(array))
    finally:
        for address in addresses:
            core.free(address)


def _last_numbers(length: float) -> NDArray[np.float64]:
    numbers = np.empty(_checked(length))
    core.bytes_at(core.last_list(), numbers.nbytes).assign_to(_bytes_of(numbers))
    return numbers


def _last_list(length: float) -> list[int]:
    return list(_last_numbers(length).astype(np.int64).tolist())


def _last_lines(length: float) -> list[list[int]]:
    numbers = iter(_last_list(length))
    return [list(islice(numbers, size)) for size in numbers]


def fill_patterns(
    _: str, guesses: NDArray[Any], answers: NDArray[Any], __: int, out: NDArray[Any]
) -> None:
    """As kernels.patterns, on one thread."""
    with _lent(guesses, answers, outputs=(out,)) as (rows, columns, codes):
        _checked(core.fill_patterns(rows, len(guesses), columns, *answers.shape, codes))


def fill_scores(
    _: str,
    guesses: NDArray[Any],
    answers: NDArray[Any],
    chances: NDArray[Any],
    __: int,
    *out: NDArray[Any],
) -> None:
    """As kernels.scores, on one thread."""
    with _lent(guesses, answers, chances, outputs=out) as (rows, columns, *rest):
        _checked(core.fill_scores(rows, len(guesses), columns, *answers.shape, *rest))


def fill_reaches(
    _: str,
    guesses: NDArray[Any],
    answers: NDArray[Any],
    chances: NDArray[Any],
    __: int,
    out: NDArray[Any],
) -> None:
    """As kernels.reaches, on one thread."""
    with _lent(guesses, answers, chances, outputs=(out,)) as (rows, columns, *rest):
        _checked(core.fill_reaches(rows, len(guesses), columns, *answers.shape, *rest))


def keep_going() -> bool:
    """JavaScript holds this one callback for good; it asks on behalf of the search under way."""
    return Search.asking is None or Search.asking()


@contextmanager
def _asking(ask: KeepGoing | None) -> Iterator[None]:
    Search.asking = ask
    try:
        yield
    finally:
        Search.asking = None


def problem_of(
    _: str,
    letters: NDArray[Any],
    pool: NDArray[Any],
    candidates: NDArray[Any],
    weights: NDArray[Any],
    left: int,
    overtime: int,
    mode: int,
    goal: int,
    restricted: NDArray[Any],
    longest_odds: int,
    penalty: int,
) -> None:
    """The module keeps it for the next search that is opened."""
    with _lent(letters, pool, candidates, weights, restricted) as at:
        words = (at[0], *letters.shape, at[1], len(pool), at[2], at[3], len(weights))
        rules = (left, overtime, mode, goal, at[4], longest_odds, float(penalty))
        _checked(core.pose_problem(*words, *rules))


class _InModule:
    _address = 0

    def _with_opening(self, function: Any, opening: Sequence[int], *rest: float) -> int:
        with _lent(np.array(opening, dtype=np.uint32)) as (at,):
            return _checked(function(self._address, at, len(opening), *rest))


class JointSearch(_InModule):
    """A search of several boards in the module's memory. problem.py describes each method."""

    def __init__(self, _: None, boards: Sequence[Sequence[int]], memory: int) -> None:
        sizes = np.array(list(map(len, boards)), dtype=np.uint32)
        with _lent(np.concatenate(boards).astype(np.uint32), sizes) as at:
            self._address = _checked(core.open_joint(*at, len(boards), float(memory)))

    def __del__(self) -> None:
        core.close_joint(self._address)

    @property
    def nodes(self) -> int:
        return int(core.joint_nodes(self._address))

    @property
    def work(self) -> int:
        return int(core.joint_work(self._address))

    def cost(
        self, opening: Sequence[int], beta: float, width: int, work: int, ask: KeepGoing
    ) -> tuple[float, int, bool] | None:
        with _asking(ask):
            listed = self._with_opening(core.joint_cost, opening, beta, width, float(work))
        found = _last_numbers(listed).tolist()
        return (found[0], int(found[1]), bool(found[2])) if found else None

    def lengths(self, opening: Sequence[int], width: int) -> list[float]:
        return list(_last_numbers(self._with_opening(core.joint_lengths, opening, width)).tolist())


class AdversarySearch(_InModule):
    """A search against the adversary in the module's memory. problem.py describes it."""

    def __init__(self, _: None, target: int, memory: int) -> None:
        self._address = _checked(core.open_adversary(float(target), float(memory)))

    def __del__(self) -> None:
        core.close_adversary(self._address)

    @property
    def work(self) -> int:
        return int(core.adversary_work(self._address))

    def win_within(
        self, words: Sequence[int], guesses: int, work: int, ask: KeepGoing
    ) -> list[int] | None:
        with _asking(ask):
            listed = self._with_opening(core.adversary_win, words, guesses, float(work))
        return None if listed == _GAVE_UP else _last_list(listed)


class Search(_InModule):
    """A search in the module's memory. problem.py describes each method."""

    asking: ClassVar[KeepGoing | None] = None

    def __init__(self, _: None, memory: int, __: int) -> None:
        self._address = _checked(core.open_search(float(memory)))

    def __del__(self) -> None:
        core.close_search(self._address)

    @property
    def nodes(self) -> int:
        return int(core.search_nodes(self._address))

    @property
    def work(self) -> int:
        return int(core.search_work(self._address))

    def contenders(self, before: Sequence[int] = ()) -> tuple[list[int], list[int]]:
        pairs = _last_list(self._with_opening(core.search_contenders, before))
        return pairs[::2], pairs[1::2]

    def cost(
        self,
        guess: int,
        beta: int,
        width: int,
        work: int,
        _: int,
        ask: KeepGoing | None = None,
        before: Sequence[int] = (),
    ) -> int | None:
        effort = (float(beta), width, float(work))
        with _asking(ask):
            cost = self._with_opening(core.search_cost, [*before, guess], *effort)
        return None if cost == _GAVE_UP else cost

    def fewest_guesses(self, beta: int, work: int, ask: KeepGoing) -> int | None:
        with _asking(ask):
            cost = _checked(core.search_fewest_guesses(self._address, float(beta), float(work)))
        return None if cost == _GAVE_UP else cost

    def floor(self, guess: int, before: Sequence[int] = ()) -> int:
        return self._with_opening(core.search_floor, [*before, guess])

    def lines(
        self,
        guess: int,
        width: int,
        before: Sequence[int] = (),
        canonical: bool = False,
        ask: KeepGoing | None = None,
    ) -> list[list[int]] | None:
        with _asking(ask):
            listed = self._with_opening(core.search_lines, [*before, guess], width, canonical)
        return None if listed == _GAVE_UP else _last_lines(listed)

    def greedy_lines(self, guess: int, before: Sequence[int] = ()) -> list[list[int]]:
        return _last_lines(self._with_opening(core.search_greedy_lines, [*before, guess]))
