"""Plays many answers from one position."""

import warnings
from collections.abc import Sequence
from dataclasses import replace

from wordbits import progress
from wordbits.benches.solve import solve
from wordbits.engine.workers import spread
from wordbits.game.lines import Lines
from wordbits.game.patterns import pattern_from_code
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position, group_by_code
from wordbits.strategies import is_built_in, name_of
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import best_guess
from wordbits.words.lexicon import Indices

_PROBES = 12  # decisions that a user's strategy is asked for again


def play_all(
    position: Position, strategy: Strategy, opening: Sequence[str], targets: Indices
) -> tuple[Lines, bool]:
    """The guesses for each target, and whether the strategy is random.

    Games that reach the same position share one decision, unless it is.
    """
    if not getattr(strategy, "random", False):
        shared = _SharedPlay(strategy)
        lines = shared.play(position, opening, targets)
        if is_built_in(strategy) or shared.is_repeatable():
            return lines, False
        _warn_of_chance(strategy)
    lines = {}
    with progress.task("Playing", len(targets)) as advance:
        for answer in position.spell(targets):  # in order, so that a seed gives the same games
            steps = solve(position, answer, strategy, opening or None).guesses
            lines[answer] = tuple(step.word for step in steps)
            advance(1)
    return lines, True


def is_random(boards: Boards, strategy: Strategy) -> bool:
    """By its own word, or else as far as its first guess shows."""
    if is_built_in(strategy) or getattr(strategy, "random", False):
        return not is_built_in(strategy)
    if varies := len({best_guess(boards, strategy) for _ in range(3)}) > 1:
        _warn_of_chance(strategy)
    return varies


def _warn_of_chance(strategy: Strategy) -> None:
    cause = f"{name_of(strategy)} gave two guesses in one position, so each game is played apart"
    warnings.warn(f"{cause}; give it the attribute random = True to say so", stacklevel=4)


class _SharedPlay:
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._decisions: list[tuple[Position, str]] = []

    def play(self, position: Position, opening: Sequence[str], targets: Indices) -> Lines:
        first, *fixed = opening or [self._decide(position)]
        branches = sorted(_branches(position, first, targets), key=lambda branch: -len(branch[1]))
        lines: Lines = {}
        with progress.task("Playing", len(targets)) as advance:
            for played in spread(lambda branch: self._play_out(*branch, fixed), branches):
                lines |= {answer: line[len(position.clues) :] for answer, line in played.items()}
                advance(len(played))
        return dict(sorted(lines.items()))

    def is_repeatable(self) -> bool:
        """Asks again in the largest position, and in some of every size."""
        made = sorted(self._decisions, key=lambda one: -len(one[0].candidate_ids))
        probes = made[:: 1 + len(made) // _PROBES]
        return all(best_guess(Boards((at,)), self._strategy) == word for at, word in probes)

    def _decide(self, position: Position) -> str:
        guess = best_guess(Boards((position,)), self._strategy)
        if len(position.candidate_ids) > 1 and not is_built_in(self._strategy):
            self._decisions.append((replace(position), guess))  # without what it has cached
        return guess

    def _play_out(self, position: Position, targets: Indices, fixed: list[str]) -> Lines:
        played = tuple(clue.word for clue in position.clues)
        if position.solved:
            return {played[-1]: played}
        guess, *fixed = fixed or [self._decide(position)]
        if position.spell(targets[:2]) == (guess,):
            return {guess: (*played, guess)}
        lines: Lines = {}
        for following, ids in _branches(position, guess, targets):
            lines |= self._play_out(following, ids, fixed)
        return lines


def _branches(position: Position, guess: str, targets: Indices) -> list[tuple[Position, Indices]]:
    return [
        (position.after(guess, pattern_from_code(code, position.lexicon.length)), ids)
        for code, ids in group_by_code(position.codes(guess, targets), targets)
    ]
