"""A user's own strategy, in any of the forms that are clear."""

import inspect
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from wordbits.errors import InputError
from wordbits.positions.position import Position
from wordbits.strategies.base import Choice


class Own:
    """Takes a function or an object with `rank`, of a position and perhaps `top`, that gives a
    word, or some words or choices with the best first."""

    def __init__(self, given: Any) -> None:
        rank = getattr(given, "rank", given)
        if isinstance(given, type):
            raise InputError(
                f"{given.__name__} is a class; pass {given.__name__}() as the strategy"
            )
        if not callable(rank):
            forms = "a name, a function of the position, or an object with a rank method"
            raise InputError(f"a strategy is {forms}, not {type(given).__name__}")
        self._rank: Callable[..., Any] = rank
        names = list(inspect.signature(rank).parameters)
        self._takes_top = names[1:2] == ["top"] or not _accepts(rank, 1)
        if not _accepts(rank, 1 + self._takes_top):
            raise InputError("a strategy must take a position, or a position and top")
        self.name = str(
            getattr(given, "name", None) or getattr(given, "__name__", type(given).__name__)
        )
        self.random = getattr(given, "random", False) is True
        self.looks_ahead = getattr(given, "looks_ahead", False)

    def rank(self, position: Position, top: int) -> list[Choice]:
        given = self._rank(position, top) if self._takes_top else self._rank(position)
        is_many = isinstance(given, Iterable) and not isinstance(given, str)
        ranked = list(islice(given, top)) if is_many else [given]
        if odd := [one for one in ranked if not isinstance(one, str | Choice)]:
            raise InputError(f"a strategy must give words, and {self.name} gave {odd[0]!r:.60}")
        if not ranked:
            raise InputError(f"the strategy {self.name} gave no guess")
        spell = position.lexicon.spell
        return [Choice(spell(str(one))) if isinstance(one, str) else one for one in ranked]


def _accepts(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * count)
    except TypeError:
        return False
    return True
