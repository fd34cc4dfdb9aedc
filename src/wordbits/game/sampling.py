"""How far the mean of some games can be trusted."""

from collections.abc import Iterable
from math import fsum, sqrt


def standard_error(values: Iterable[float], of_one: float = 0) -> float:
    """Of their mean. A single value shows no spread, and gets `of_one`."""
    sample = list(map(float, values))
    if (count := len(sample)) < 2:
        return of_one
    mean = fsum(sample) / count
    return sqrt(fsum((value - mean) ** 2 for value in sample) / (count - 1) / count)
