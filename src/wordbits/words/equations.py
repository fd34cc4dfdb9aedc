"""Nerdle's equations."""

import operator
import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from wordbits.errors import InputError
from wordbits.words.lexicon import Lexicon

LENGTHS = range(5, 9)
_EQUATION = re.compile(r"([-+]*\d+(?:[-+*/][-+]*\d+)*)=([-+]?\d+)", re.ASCII)
_STEP = re.compile(r"([*/]?)([-+]*)(\d+)")
_ROUNDING = 1e-7  # the numbers are so small that no fraction is this near a whole one
_APPLY = {"*": operator.mul, "/": operator.truediv}

Term = list[tuple[str, Any]]  # its numbers, each after * or /; the first is 1 or -1


class Equations(Lexicon):
    """The answers are listed, and any other true equation may be guessed."""

    noun = "equation"

    def accepts(self, word: str) -> bool:
        sides = _EQUATION.fullmatch(word)
        try:
            return bool(sides and abs(_value(_terms(sides[1])) - int(sides[2])) < _ROUNDING)
        except ZeroDivisionError:
            return False

    def is_letter(self, sign: str) -> bool:
        return sign in self.signs

    def counts_as(self, guess: str, answer: str) -> bool:
        """With its terms or its factors in another order, an equation is the same."""

        def in_order(equation: str) -> object:
            return sorted(map(sorted, _terms(equation.partition("=")[0])))

        return in_order(guess) == in_order(answer)

    def describe_unknown(self, word: str) -> str:
        if self.accepts(word):
            return f"{word} is true, but Nerdle never has it as an answer"
        if _EQUATION.fullmatch(word):
            return f"{word} is not a true equation"
        return f"{word} is not an equation with only a number after the equals sign"

    def nearest(self, word: str, most: int = 3) -> list[str]:
        return []


def _terms(side: str) -> list[Term]:
    terms: list[Term] = []
    for operation, signs, digits in _STEP.findall(side):
        sign = (-1) ** signs.count("-")
        if operation:
            terms[-1].append((operation, sign * int(digits)))
        else:
            terms.append([("", sign), ("*", int(digits))])
    return terms


def _value(terms: list[Term]) -> Any:
    """Of numbers, or of arrays of them."""
    total = 0
    for (_, value), *steps in terms:
        for operation, number in steps:
            value = _APPLY[operation](value, number)
        total = total + value
    return total


@cache
def equations(length: int | None = None) -> Equations:
    """Every answer of so many tiles: no number on the left starts with 0, and the right is a whole
    number from 0 up."""
    if (length := length or LENGTHS[-1]) not in LENGTHS:
        raise InputError(f"Nerdle has {LENGTHS[0]} to {LENGTHS[-1]} tiles, not {length}")
    found = [one for shape in _shapes(length - 2) for one in _with_shape(shape, length)]
    return Equations(found, name="nerdle")


def _shapes(room: int) -> Iterator[tuple[int, ...]]:
    """The digits in each number of a left side."""
    for count in range(2, (room + 1) // 2 + 1):
        yield from (x for x in product(range(1, room), repeat=count) if sum(x) + count <= room + 1)


def _with_shape(shape: tuple[int, ...], length: int) -> Iterator[str]:
    numbers = np.ix_(*(np.arange(10 ** (digits - 1), 10**digits) for digits in shape))
    digits = length - sum(shape) - len(shape)
    for operations in product("+-*/", repeat=len(shape) - 1):
        terms: list[Term] = []
        for operation, number in zip(("+", *operations), numbers, strict=True):
            if operation in _APPLY:
                terms[-1].append((operation, number))
            else:
                terms.append([("", 1.0 if operation == "+" else -1.0), ("*", number)])
        whole = (values := _value(terms)).round()
        fits = (abs(values - whole) < _ROUNDING) & (whole < 10**digits)
        fits &= whole >= (10 ** (digits - 1) if digits > 1 else 0)
        for *places, result in np.c_[np.argwhere(fits), whole[fits]].astype(int).tolist():
            left = (10 ** (size - 1) + place for size, place in zip(shape, places, strict=True))
            yield "".join(map("{}{}".format, left, (*operations, "="))) + str(result)
