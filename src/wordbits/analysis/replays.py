"""Replays dated answers, each with only what was known the day before."""

import math
from dataclasses import dataclass, replace
from datetime import date

from wordbits import progress
from wordbits.analysis.benches import Bench, Played, summarise
from wordbits.analysis.games import best_guess, opening_words, solve
from wordbits.analysis.playouts import is_random
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.game.phrases import counted
from wordbits.priors.history import History
from wordbits.priors.prior import editor_prior
from wordbits.state.boards import Boards
from wordbits.state.position import Position, opening
from wordbits.strategies import AnyStrategy, resolve


@dataclass(frozen=True, repr=False)
class Replay(Bench):
    opener: str
    surprise_bits: float | None  # the mean of -log2 p(answer); None if the prior ruled one out


def replay(
    position: Position,
    history: History,
    strategy: AnyStrategy = None,
    first: date | None = None,
    last: date | None = None,
    opener: str | None = None,
    known: History | None = None,
) -> Replay:
    """Play the dated answers from `first` to `last`, under the position's lexicon, prior and rules.

    An `editor` prior is remade for each day from the earlier days of `known`, which is by default
    the history itself. The opener is searched for once, under the first day's prior.
    """
    strategy, lexicon = resolve(strategy), position.lexicon
    if position.clues:
        raise InputError("a replay starts each day afresh, so give no clues")
    days = sorted(day for day in history.dated if (first or day) <= day <= (last or day))
    if not days:
        raise InputError("there is no dated answer to replay in that range")
    for day in days:
        if history.dated[day] not in lexicon:
            raise InputError(f"{lexicon.shout(history.dated[day])} ({day}) is not in the word list")

    def opening_on(day: date) -> Position:
        if position.prior.day is None:
            return opening(lexicon, position.prior, position.rules)
        prior = editor_prior(lexicon, day, history if known is None else known)
        return opening(lexicon, prior, position.rules)

    def play(day: date) -> Played:
        today, answer = opening_on(day), history.dated[day]
        line = tuple(step.word for step in solve(today, answer, strategy, opener).guesses)
        return Played(answer, line, today.chance_of(answer), str(day))

    start = opening_on(days[0])
    varies = is_random(Boards((start,)), strategy)
    if opener is None and not varies:
        # The bundled opener was chosen under a prior that has seen these days.
        is_dated = position.prior.day is not None
        opener = (
            strategy.rank(start, 1)[0].word if is_dated else best_guess(Boards((start,)), strategy)
        )
    played = []
    with progress.task("Replaying", len(days)) as advance:
        for one in (map if varies else spread)(play, days):
            played.append(one)
            advance(1)
    chances = [one.chance for one in played]
    surprise = -sum(map(math.log2, chances)) / len(days) if all(chances) else None
    which = f"{counted(len(days), 'day')} from {days[0]} to {days[-1]}, on the words"
    summary = summarise(start, strategy, played, which, opening_words(start, opener), varies)
    return Replay(
        **vars(replace(summary, position=None)), opener=opener or "", surprise_bits=surprise
    )
