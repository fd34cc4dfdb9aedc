"""Three bots and perfect play on the same answers, a few at a time."""

import random
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from math import ceil

from wordbits.errors import InputError
from wordbits.game.patterns import pattern_of
from wordbits.game.rules import Rules
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import listed_guess
from wordbits.positions.position import Position, opening
from wordbits.priors.prior import NAMED, Prior
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.strategies import resolve
from wordbits.strategies.boards import best_guess
from wordbits.words.lexicon import Lexicon

# Each is a strategy, and the prior that is all it knows of the answers.
RUNNERS = (
    ("entropy", "uniform"),
    ("expected", "frequency"),
    ("lookahead", "answers"),
    ("optimal", "answers"),
)
_FIRST_BATCH, _BATCH = 5, 30  # the first is short, so that something soon shows


@dataclass(frozen=True)
class Runner:
    """One strategy, and how it did."""

    strategy: str
    prior: str
    opener: str
    guesses: tuple[int, ...]  # for each of the batch's answers


@dataclass(frozen=True)
class Batch:
    """Some answers. Together, the batches hold every listed answer once."""

    batches: int = field(metadata={"json": "heats"})
    answers: tuple[str, ...]
    runners: tuple[Runner, ...]


def respond(game: GameSettings, _: EngineSettings, batch: int, opener: str | None) -> Batch:
    """Batches are numbered from 0."""
    lexicon, rules = game.word_list, game.opening.rules
    shuffled = random.Random(0).sample(lexicon.answers, len(lexicon.answers))
    batches = 1 + ceil(max(0, len(shuffled) - _FIRST_BATCH) / _BATCH)
    if not 0 <= batch < batches:
        raise InputError(f"the race has batches 0 to {batches - 1}, not {batch}")
    end = _FIRST_BATCH + batch * _BATCH
    answers, runners = shuffled[max(0, end - _BATCH) : end], []
    for strategy, prior in RUNNERS:
        start = _start(lexicon, rules, prior)
        first = listed_guess(start, opener) if opener else _decision(start, strategy)
        guesses = tuple(_guesses(start, strategy, first, answer) for answer in answers)
        runners.append(Runner(strategy, prior, first, guesses))
    return Batch(batches, tuple(map(lexicon.masked, answers)), tuple(runners))


def _guesses(start: Position, strategy: str, guess: str, answer: str) -> int:
    clues: tuple[str, ...] = ()
    while guess != answer:
        clues += (f"{guess}:{pattern_of(guess, answer)}",)
        guess = _decision(start, strategy, clues)
    return len(clues) + 1


@lru_cache(maxsize=8)
def _start(lexicon: Lexicon, rules: Rules, prior: str) -> Position:
    return opening(lexicon, Prior(prior, NAMED[prior](lexicon)), rules)


@lru_cache(maxsize=8192)  # later batches meet the same early positions, which are the slow ones
def _decision(start: Position, strategy: str, clues: tuple[str, ...] = ()) -> str:
    return best_guess(Boards((reduce(Position.after, clues, start),)), resolve(strategy))
