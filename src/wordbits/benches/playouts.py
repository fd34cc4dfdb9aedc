"""Plays many answers from one position."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordbits import progress
from wordbits.benches.forfeits import ForfeitError, guess_or_forfeit
from wordbits.benches.solve import play_out
from wordbits.engine.workers import spread
from wordbits.game.lines import Line
from wordbits.game.patterns import pattern_from_code
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position, group_by_code
from wordbits.strategies import is_built_in, name_of
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import best_guess
from wordbits.words.lexicon import Indices

_PROBES = 12  # decisions that a user's strategy is asked for again


class Playout(NamedTuple):
    """One game. A forfeited one counts as a guess more than the limit."""

    line: Line
    guesses: int
    fault: str | None = None  # the crash or the illegal move that ended it


class Player:
    """A strategy, and whether it plays under the rules of forfeits.py."""

    def __init__(self, strategy: Strategy, forfeit: bool = False) -> None:
        self.strategy = strategy
        self.choose: Callable[[Boards, Strategy], str] = guess_or_forfeit if forfeit else best_guess

    def peek(self, boards: Boards) -> str | None:
        """Its guess, or None if it would forfeit."""
        try:
            return self.choose(boards, self.strategy)
        except ForfeitError:
            return None

    def play(self, boards: Boards, answers: Sequence[str], opening: Sequence[str]) -> Playout:
        """One game by itself."""
        try:
            steps = play_out(boards, answers, self.strategy, opening or None, self.choose).guesses
        except ForfeitError as forfeit:
            return _forfeited(forfeit, boards.first)
        return Playout(tuple(step.word for step in steps), len(steps))

    def is_random(self, boards: Boards) -> bool:
        """By its own word, or else as far as its first guess shows."""
        if is_built_in(self.strategy) or getattr(self.strategy, "random", False):
            return not is_built_in(self.strategy)
        if varies := len({self.peek(boards) for _ in range(3)}) > 1:
            _warn_of_chance(self.strategy)
        return varies


def _forfeited(forfeit: ForfeitError, start: Position) -> Playout:
    return Playout(forfeit.guesses[len(start.clues) :], start.guesses_left + 1, forfeit.fault)


def play_all(
    position: Position, player: Player, opening: Sequence[str], targets: Indices
) -> tuple[dict[str, Playout], bool]:
    """The game of each target, and whether the strategy is random.

    Games that reach the same position share one decision, unless it is.
    """
    if not getattr(player.strategy, "random", False):
        shared = _SharedPlay(player, position)
        games = shared.play(opening, targets)
        if is_built_in(player.strategy) or shared.is_repeatable():
            return games, False
        _warn_of_chance(player.strategy)
    games = {}
    with progress.task("Playing", len(targets)) as advance:
        for answer in position.spell(targets):  # in order, so that a seed gives the same games
            games[answer] = player.play(Boards((position,)), [answer], opening)
            advance(1)
    return games, True


def _warn_of_chance(strategy: Strategy) -> None:
    cause = f"{name_of(strategy)} gave two guesses in one position, so each game is played apart"
    warnings.warn(f"{cause}; give it the attribute random = True to say so", stacklevel=4)


class _SharedPlay:
    def __init__(self, player: Player, start: Position) -> None:
        self._player, self._start = player, start
        self._decisions: list[tuple[Position, str | None]] = []

    def play(self, opening: Sequence[str], targets: Indices) -> dict[str, Playout]:
        try:
            first, *fixed = opening or [self._decide(self._start)]
        except ForfeitError as forfeit:
            return dict.fromkeys(self._start.spell(targets), _forfeited(forfeit, self._start))
        branches = sorted(_branches(self._start, first, targets), key=lambda one: -len(one[1]))
        games: dict[str, Playout] = {}
        with progress.task("Playing", len(targets)) as advance:
            for played in spread(lambda branch: self._play_out(*branch, fixed), branches):
                games |= played
                advance(len(played))
        return dict(sorted(games.items()))

    def is_repeatable(self) -> bool:
        """Asks again in the largest position, and in some of every size."""
        made = sorted(self._decisions, key=lambda one: -len(one[0].candidate_ids))
        probes = made[:: 1 + len(made) // _PROBES]
        return all(self._player.peek(Boards((at,))) == word for at, word in probes)

    def _decide(self, position: Position) -> str:
        guess, strategy = None, self._player.strategy
        try:
            guess = self._player.choose(Boards((position,)), strategy)
            return guess
        finally:
            if len(position.candidate_ids) > 1 and not is_built_in(strategy):
                self._decisions.append((replace(position), guess))  # without what it has cached

    def _play_out(
        self, position: Position, targets: Indices, fixed: list[str]
    ) -> dict[str, Playout]:
        played = tuple(clue.word for clue in position.clues[len(self._start.clues) :])
        if position.solved:
            return {played[-1]: Playout(played, len(played))}
        try:
            guess, *fixed = fixed or [self._decide(position)]
        except ForfeitError as forfeit:
            return dict.fromkeys(position.spell(targets), _forfeited(forfeit, self._start))
        if position.spell(targets[:2]) == (guess,):
            return {guess: Playout((*played, guess), len(played) + 1)}
        games: dict[str, Playout] = {}
        for following, ids in _branches(position, guess, targets):
            games |= self._play_out(following, ids, fixed)
        return games


def _branches(position: Position, guess: str, targets: Indices) -> list[tuple[Position, Indices]]:
    return [
        (position.after(guess, pattern_from_code(code, position.lexicon.length)), ids)
        for code, ids in group_by_code(position.codes(guess, targets), targets)
    ]
