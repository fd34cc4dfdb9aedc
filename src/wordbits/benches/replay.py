"""Replays dated answers, each with only what was known the day before."""

import math
from dataclasses import dataclass
from datetime import date

from wordbits import progress
from wordbits.benches.bench import bench, bench_boards, summarise
from wordbits.benches.playouts import Player
from wordbits.benches.results import Bench, Played
from wordbits.benches.solve import solve
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.formats.lists import read_targets
from wordbits.game.phrases import counted
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import opening_words
from wordbits.positions.position import Position, opening
from wordbits.priors.history import History, bundled_history
from wordbits.priors.prior import editor_prior
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.boards import best_guess


@dataclass(frozen=True, repr=False)
class Replay(Bench):
    """A bench with a game for each day."""

    opener: str
    surprise_bits: float | None  # the mean of -log2 p(answer); None if the prior ruled one out

    @property
    def figures(self) -> tuple[str, ...]:
        if self.surprise_bits is None:
            return super().figures
        surprise = f"mean surprise {self.surprise_bits:.2f} bits"
        return (*super().figures, f"Standard error {self.standard_error:.3f}; {surprise}.")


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
    strategy, position = resolve(strategy), one_board(position)
    lexicon = position.lexicon
    if position.clues:
        raise InputError("a replay starts each day afresh, so give no clues")
    days = sorted(day for day in history.dated if (first or day) <= day <= (last or day))
    if not days:
        raise InputError("there is no dated answer to replay in that range")
    for day in days:
        if history.dated[day] not in lexicon:
            raise InputError(f"{lexicon.upper(history.dated[day])} ({day}) is not in the word list")

    def opening_on(day: date) -> Position:
        if position.prior.day is None:
            return opening(lexicon, position.prior, position.rules)
        prior = editor_prior(lexicon, day, history if known is None else known)
        return opening(lexicon, prior, position.rules)

    def play(day: date) -> Played:
        today, answer = opening_on(day), history.dated[day]
        line = tuple(step.word for step in solve(today, answer, strategy, opener).guesses)
        return Played(answer, line, len(line), None, today.chance_of(answer), str(day))

    start = opening_on(days[0])
    varies = Player(strategy).is_random(Boards((start,)))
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
    return Replay(**vars(summary), opener=opener or "", surprise_bits=surprise)


def respond(
    game: GameSettings,
    engine: EngineSettings,
    opener: str | None,
    targets: str | None,
    games: int | None,
    seed: int,
    days: str | None,
    first: date | None,
    last: date | None,
) -> Bench:
    """A bench of every answer, of a sample of them, or of the `days` in a file."""
    player = engine.player(game)
    if (first or last) and not days:
        raise InputError("--from and --to go with --replay FILE")
    if games or game.boards > 1:
        return bench_boards(game.states[-1], player, opener, games or 200, seed)
    if not days:
        words = read_targets(targets, game.word_list) if targets else None
        return bench(game.position, player, opener, words)
    history = read_history(days)
    known = History() if game.no_history else bundled_history() | history
    return replay(game.position, history, player, first, last, opener, known)
