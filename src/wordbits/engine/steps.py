"""The steps of a certificate, as docs/certificates.md defines them."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

NO_CLAIM = 1  # true of every position, so it only leaves one


class Step(IntEnum):
    """What the checker is told to do next."""

    GUESS = 0
    ENTER = 1
    KEEP = 2
    CLAIM = 3
    MEASURE = 4


def step(kind: Step, value: int) -> bytes:
    """One step, and its number."""
    return _number(len(Step) * value + kind)


def subset_step(kind: Step, places: Sequence[int]) -> bytes:
    """A step that names some of the position's answers, by their rising places."""
    skips = (after - before - 1 for before, after in pairwise([-1, *places]))
    return step(kind, len(places)) + b"".join(map(_number, skips))


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)
