"""Hints, games and benchmarks on several boards."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from wordbits import progress
from wordbits.analysis.games import Bench, check_length, listed_guess, summarise
from wordbits.analysis.hints import Hint, Likely, Suggestion, likeliest
from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import check_top
from wordbits.boards import Boards
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.several import board_scores, rank_boards
from wordbits.strategies.several_estimates import estimate

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Board:
    solved: bool
    candidates: int
    bits_left: float
    likely: tuple[Likely, ...]


@dataclass(frozen=True)
class BoardsHint(Hint):
    """Counts and bits are summed over the open boards. A win is that of any one board."""

    boards: tuple[Board, ...]


@dataclass(frozen=True)
class BoardsStep:
    word: str
    pattern: str  # one for each board that was open, joined by commas
    candidates: int  # on the boards still open
    bits_left: float


@dataclass(frozen=True)
class BoardsGame:
    answers: tuple[str, ...]
    solved: bool
    guesses: tuple[BoardsStep, ...]


def suggest_boards(
    boards: Boards, strategy: Strategy | str | None = None, *, top: int = 10
) -> BoardsHint:
    check_top(top)
    choices = [] if boards.solved else rank_boards(boards, resolve(strategy), top)
    scores = board_scores(boards, boards.positions[0].lexicon.indices(c.word for c in choices))
    suggestions = tuple(
        Suggestion(
            choice.word,
            float(sum(one.bits[i] for one in scores)),
            1 - math.prod(1 - float(one.win[i]) for one in scores),
            choice.expected_guesses or float(estimate(scores)[i]),
            choice.exact,
            choice.loss_probability,
        )
        for i, choice in enumerate(choices)
    )
    each = [
        Board(p.solved, len(p.candidate_ids), p.bits_left, likeliest(p, top))
        for p in boards.positions
    ]
    likely = [one for board in each if boards.solved or not board.solved for one in board.likely]
    return BoardsHint(
        *_uncertainty(boards),
        proven=not choices or choices[0].proven,
        likely=tuple(sorted(dict.fromkeys(likely), key=lambda one: -one.probability)[:top]),
        suggestions=suggestions,
        remarks=tuple(dict.fromkeys(text for p in boards.positions for text in remarks(p))),
        boards=tuple(each),
    )


def _uncertainty(boards: Boards) -> tuple[int, float]:
    candidates = sum(len(board.candidate_ids) for board in boards.open)
    return candidates, sum((board.bits_left for board in boards.open), 0.0)


def checked_answers(boards: Boards, answers: Sequence[str]) -> tuple[str, ...]:
    if len(answers) != len(boards.positions):
        raise InputError(
            f"give {len(boards.positions)} answers, one for each board, not {len(answers)}"
        )
    return tuple(map(boards.positions[0].lexicon.allowed_word, answers))


def draw_answers(boards: Boards, games: int, seed: int | None) -> list[tuple[str, ...]]:
    """Different listed answers for the boards of each game."""
    listed, count = boards.positions[0].lexicon.answers, len(boards.positions)
    if len(listed) < count:
        raise InputError(f"{count} boards need as many answers, and the list has {len(listed)}")
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"the number of games must be 1 to {MOST_GAMES:,}, not {games:,}")
    generator = random.Random(seed)
    return [tuple(generator.sample(listed, count)) for _ in range(games)]


def solve_boards(
    boards: Boards,
    answers: Sequence[str],
    strategy: Strategy | str | None = None,
    *,
    opener: str | None = None,
) -> BoardsGame:
    strategy, hidden = resolve(strategy), checked_answers(boards, answers)
    steps: list[BoardsStep] = []
    while not boards.solved:
        check_length(len(steps))
        if opener is not None and not steps:
            word = listed_guess(boards.open[0], opener)
        else:
            word = rank_boards(boards, strategy, 1)[0].word
        colours = boards.colours(word, hidden)
        boards = boards.after(word, colours)
        steps.append(BoardsStep(word, colours, *_uncertainty(boards)))
    in_time = len(boards.guesses) <= boards.positions[0].rules.max_guesses
    return BoardsGame(hidden, in_time, tuple(steps))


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
    opener = opener or rank_boards(boards, strategy, 1)[0].word
    scores = []
    with progress.task("Playing", games) as advance:
        for game in spread(lambda one: solve_boards(boards, one, strategy, opener=opener), drawn):
            scores.append(len(game.guesses))
            advance(1)
    widened = sum(not all(map(start.chance_of, answers)) for answers in drawn)
    return summarise(scores, start.guesses_left, widened, {})
