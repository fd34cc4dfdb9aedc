"""Three bots and perfect play on the same answers, a few at a time."""

import random
from dataclasses import dataclass
from functools import lru_cache, reduce
from math import ceil

from wordbits.analysis.games import best_guess, listed_guess
from wordbits.errors import InputError
from wordbits.game.patterns import pattern_of
from wordbits.game.rules import Rules
from wordbits.priors.prior import NAMED, Prior
from wordbits.state.boards import Boards
from wordbits.state.position import Position, opening
from wordbits.strategies import resolve
from wordbits.words.lexicon import Lexicon

# Each is a strategy, and the prior that is all it knows of the answers.
RUNNERS = (
    ("entropy", "uniform"),
    ("expected", "frequency"),
    ("lookahead", "answers"),
    ("optimal", "answers"),
)
_FIRST_HEAT, _HEAT = 5, 30  # the first is short, so that something soon shows


@dataclass(frozen=True)
class Runner:
    strategy: str
    prior: str
    opener: str
    guesses: tuple[int, ...]  # for each of the heat's answers


@dataclass(frozen=True)
class Heat:
    heats: int  # together they hold every listed answer once
    answers: tuple[str, ...]
    runners: tuple[Runner, ...]


def run_heat(lexicon: Lexicon, rules: Rules, number: int, opener: str | None = None) -> Heat:
    shuffled = random.Random(0).sample(lexicon.answers, len(lexicon.answers))
    heats = 1 + ceil(max(0, len(shuffled) - _FIRST_HEAT) / _HEAT)
    if not 0 <= number < heats:
        raise InputError(f"the race has heats 0 to {heats - 1}, not {number}")
    end = _FIRST_HEAT + number * _HEAT
    answers, runners = shuffled[max(0, end - _HEAT) : end], []
    for strategy, prior in RUNNERS:
        start = _start(lexicon, rules, prior)
        first = listed_guess(start, opener) if opener else _decision(start, strategy)
        guesses = tuple(_guesses(start, strategy, first, answer) for answer in answers)
        runners.append(Runner(strategy, prior, first, guesses))
    return Heat(heats, tuple(answers), tuple(runners))


def _guesses(start: Position, strategy: str, guess: str, answer: str) -> int:
    clues: tuple[str, ...] = ()
    while guess != answer:
        clues += (f"{guess}:{pattern_of(guess, answer)}",)
        guess = _decision(start, strategy, clues)
    return len(clues) + 1


@lru_cache(maxsize=8)
def _start(lexicon: Lexicon, rules: Rules, prior: str) -> Position:
    return opening(lexicon, Prior(prior, NAMED[prior](lexicon)), rules)


@lru_cache(maxsize=8192)  # later heats meet the same early positions, which are the slow ones
def _decision(start: Position, strategy: str, clues: tuple[str, ...] = ()) -> str:
    return best_guess(Boards((reduce(Position.after, clues, start),)), resolve(strategy))
