"""Turns options into the objects that they describe."""

from argparse import Namespace

from wordbits.position import Position, start
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.words.lexicon import Lexicon
from wordbits.words.sources import load_lexicon


def lexicon_of(options: Namespace) -> Lexicon:
    return load_lexicon(
        options.lexicon, guesses=options.guesses, answers=options.answers, length=options.length
    )


def opening_of(options: Namespace) -> Position:
    return start(
        lexicon=lexicon_of(options),
        prior=options.prior,
        hard=options.hard,
        max_guesses=options.max_guesses,
        pool=options.pool,
    )


def position_of(options: Namespace) -> Position:
    position = opening_of(options)
    for clue in getattr(options, "clues", ()):
        position = position.after(clue)
    return position


def strategy_of(options: Namespace) -> Strategy:
    return resolve(options.strategy)
