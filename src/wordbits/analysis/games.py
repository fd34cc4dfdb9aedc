"""Lets a strategy play: one game, or every answer."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

from wordbits import progress
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.analysis.trees import Lines
from wordbits.engine.workers import check_cancelled, spread
from wordbits.errors import InputError, WordbitsError
from wordbits.game.letters import shout
from wordbits.game.patterns import Pattern, pattern_from_code, pattern_of
from wordbits.position import Position, group_by_code
from wordbits.strategies import NAMED, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.openings import ranked
from wordbits.words.lexicon import Indices

_LONGEST_GAME = 200  # stops a user's strategy that goes round in circles


@dataclass(frozen=True)
class Step:
    word: str
    pattern: Pattern
    candidates: int  # after the guess
    bits_left: float
    widened: bool  # whether the prior has run out, so that every allowed word counts


@dataclass(frozen=True)
class Game:
    answer: str
    solved: bool  # within the guess limit
    guesses: tuple[Step, ...]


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


def check_length(guesses: int) -> None:
    """Asked before each guess of a game that is played to the end."""
    if guesses >= _LONGEST_GAME:
        raise WordbitsError(f"the strategy found no answer in {_LONGEST_GAME} guesses")
    check_cancelled()


def step_to(position: Position) -> Step:
    clue, count = position.clues[-1], len(position.candidate_ids)
    return Step(clue.word, clue.pattern, count, position.bits_left, position.widened)


def best_guess(position: Position, strategy: Strategy) -> str:
    check_length(len(position.clues))
    if type(strategy) in NAMED.values() and len(position.candidate_ids) == 1:
        return position.candidates[0]
    return position.legal_guess(ranked(position, strategy, 1)[0].word)


def listed_guess(position: Position, text: str) -> str:
    """A guess for the engine to play, which must be in the lexicon."""
    return position.legal_guess(position.lexicon.allowed_word(text))


def solve(
    position: Position,
    answer: str,
    strategy: Strategy | str | None = None,
    *,
    opener: str | None = None,
) -> Game:
    """Play on from the position until the answer is found, past the limit if need be."""
    strategy, answer = resolve(strategy), _possible_answer(position, answer)
    steps: list[Step] = []
    while not position.solved:
        if opener is not None and not steps:
            word = listed_guess(position, opener)
        else:
            word = best_guess(position, strategy)
        position = position.after(word, pattern_of(word, answer))
        steps.append(step_to(position))
    return Game(answer, len(position.clues) <= position.rules.max_guesses, tuple(steps))


def _possible_answer(position: Position, text: str) -> str:
    answer = position.lexicon.allowed_word(text)
    for clue in position.clues:
        if pattern_of(clue.word, answer) != clue.pattern:
            raise InputError(f"{shout(answer)} does not fit the clue {clue}")
    return answer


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
        ids = np.unique(lexicon.indices(_possible_answer(position, word) for word in targets))
    if not len(ids):
        raise InputError("there is no answer to play")
    first = best_guess(position, strategy) if opener is None else listed_guess(position, opener)

    lines: Lines = {}
    branches = sorted(_branches(position, first, ids), key=lambda branch: -len(branch[1]))
    with progress.task("Playing", len(ids)) as advance:
        for played in spread(lambda branch: _play_out(*branch, strategy), branches):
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


def _play_out(position: Position, targets: Indices, strategy: Strategy) -> Lines:
    played = tuple(clue.word for clue in position.clues)
    if position.solved:
        return {played[-1]: played}
    guess = best_guess(position, strategy)
    if position.spell(targets[:2]) == (guess,):
        return {guess: (*played, guess)}
    lines: Lines = {}
    for following, ids in _branches(position, guess, targets):
        lines |= _play_out(following, ids, strategy)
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
