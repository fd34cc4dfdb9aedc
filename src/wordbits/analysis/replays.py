"""Replays dated answers, each with only what was known the day before."""

import math
from dataclasses import dataclass
from datetime import date

from wordbits import progress
from wordbits.analysis.benches import Bench, summarise
from wordbits.analysis.games import best_guess, solve
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.priors.history import History
from wordbits.priors.prior import editor_prior
from wordbits.state.boards import Boards
from wordbits.state.position import Position, opening
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy


@dataclass(frozen=True)
class Replay(Bench):
    opener: str
    surprise_bits: float | None  # the mean of -log2 p(answer); None if the prior ruled one out


def replay(
    position: Position,
    history: History,
    strategy: Strategy | str | None = None,
    *,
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

    def play(day: date) -> tuple[int, float]:
        today, answer = opening_on(day), history.dated[day]
        return len(solve(today, answer, strategy, opener=opener).guesses), today.chance_of(answer)

    if opener is None and position.prior.day is not None:
        # The bundled opener was chosen under a prior that has seen these days.
        opener = strategy.rank(opening_on(days[0]), 1)[0].word
    opener = opener or best_guess(Boards((opening_on(days[0]),)), strategy)
    results = []
    with progress.task("Replaying", len(days)) as advance:
        for result in spread(play, days):
            results.append(result)
            advance(1)
    scores, chances = zip(*results, strict=True)
    surprise = -sum(map(math.log2, chances)) / len(days) if all(chances) else None
    summary = summarise(scores, position.rules.max_guesses, chances.count(0), {})
    return Replay(**vars(summary), opener=opener, surprise_bits=surprise)
