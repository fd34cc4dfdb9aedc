"""Lets a strategy play every answer, or a sample."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from wordbits import progress
from wordbits.analysis.games import best_guess, opening_words, possible_answer, solve_boards
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.trees import Lines
from wordbits.game.patterns import pattern_from_code
from wordbits.state.boards import Boards
from wordbits.state.position import Position, group_by_code
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.words.lexicon import Indices

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Bench:
    games: int
    total: int
    mean: float
    standard_error: float
    worst: int
    losses: int
    widened: int  # games whose answer the prior had ruled out
    histogram: Mapping[int, int]  # games by their number of guesses
    lines: Lines = field(repr=False, metadata=NOT_IN_JSON)


def bench(
    position: Position,
    strategy: Strategy | str | None = None,
    *,
    opener: str | None = None,
    targets: Iterable[str] | None = None,
) -> Bench:
    """Play every listed answer that fits the position, or each of `targets`, to the end.

    Games that reach the same position share one decision, and several threads may call the
    strategy at once.
    """
    strategy, lexicon = resolve(strategy), position.lexicon
    if targets is None:
        ids = position.fitting(np.flatnonzero(lexicon.is_answer), position.clues)
    else:
        ids = np.unique(lexicon.indices(possible_answer(position, word) for word in targets))
    if not len(ids):
        raise InputError("there is no answer to play")
    first, *fixed = opening_words(position, opener or None) or [
        best_guess(Boards((position,)), strategy)
    ]

    lines: Lines = {}
    branches = sorted(_branches(position, first, ids), key=lambda branch: -len(branch[1]))
    with progress.task("Playing", len(ids)) as advance:
        for played in spread(lambda branch: _play_out(*branch, strategy, fixed), branches):
            lines |= {answer: line[len(position.clues) :] for answer, line in played.items()}
            advance(len(played))
    widened = int((position.prior.weights[ids] == 0).sum())
    lines = dict(sorted(lines.items()))
    return summarise(map(len, lines.values()), position.guesses_left, widened, lines)


def _branches(position: Position, guess: str, targets: Indices) -> list[tuple[Position, Indices]]:
    return [
        (position.after(guess, pattern_from_code(code, len(guess))), ids)
        for code, ids in group_by_code(position.codes(guess, targets), targets)
    ]


def _play_out(position: Position, targets: Indices, strategy: Strategy, fixed: list[str]) -> Lines:
    played = tuple(clue.word for clue in position.clues)
    if position.solved:
        return {played[-1]: played}
    guess, *fixed = fixed or [best_guess(Boards((position,)), strategy)]
    if position.spell(targets[:2]) == (guess,):
        return {guess: (*played, guess)}
    lines: Lines = {}
    for following, ids in _branches(position, guess, targets):
        lines |= _play_out(following, ids, strategy, fixed)
    return lines


def summarise(scores: Iterable[int], limit: int, widened: int, lines: Lines) -> Bench:
    counts = np.array(list(scores))
    spread_of_mean = counts.std(ddof=1) / len(counts) ** 0.5 if len(counts) > 1 else 0
    return Bench(
        games=len(counts),
        total=int(counts.sum()),
        mean=float(counts.mean()),
        standard_error=float(spread_of_mean),
        worst=int(counts.max()),
        losses=int((counts > limit).sum()),
        widened=widened,
        histogram=dict(sorted(Counter(counts.tolist()).items())),
        lines=lines,
    )


def draw_answers(boards: Boards, games: int, seed: int | None) -> list[tuple[str, ...]]:
    """Different listed answers for the boards of each game."""
    listed, count = boards.positions[0].lexicon.answers, len(boards.positions)
    if len(listed) < count:
        raise InputError(f"{count} boards need as many answers, and the list has {len(listed)}")
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"the number of games must be 1 to {MOST_GAMES:,}, not {games:,}")
    generator = random.Random(seed)
    return [tuple(generator.sample(listed, count)) for _ in range(games)]


def bench_boards(
    boards: Boards,
    strategy: Strategy | str | None = None,
    *,
    games: int = 200,
    seed: int = 0,
    opener: str | None = None,
) -> Bench:
    strategy, start = resolve(strategy), boards.positions[0]
    drawn = draw_answers(boards, games, seed)
    opener = opener or best_guess(boards, strategy)
    scores = []
    with progress.task("Playing", games) as advance:
        for game in spread(lambda one: solve_boards(boards, one, strategy, opener=opener), drawn):
            scores.append(len(game.guesses))
            advance(1)
    widened = sum(not all(map(start.chance_of, answers)) for answers in drawn)
    return summarise(scores, start.guesses_left, widened, {})
