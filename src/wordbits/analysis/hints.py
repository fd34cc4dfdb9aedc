"""Ranks the next guesses."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import check_top
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.board_estimates import estimate
from wordbits.strategies.boards import board_scores, rank_boards


@dataclass(frozen=True)
class Likely:
    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion:
    word: str
    bits: float
    win_probability: float
    expected_guesses: float  # counting this one
    exact: bool  # false where expected_guesses is an estimate
    loss_probability: float | None  # known only where a search played every game out


@dataclass(frozen=True)
class Hint:
    candidates: int
    bits_left: float
    proven: bool  # whether an exhaustive search showed that no guess beats the first
    likely: tuple[Likely, ...]
    suggestions: tuple[Suggestion, ...]  # empty once the game is won
    remarks: tuple[str, ...]  # a stale history, a guess outside the list, a widened prior

    @property
    def best(self) -> str:
        """The word to play; once the game is won, the answer."""
        return (self.suggestions or self.likely)[0].word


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


def suggest(position: Position, strategy: Strategy | str | None = None, *, top: int = 10) -> Hint:
    """The `top` best guesses and the `top` likeliest answers."""
    return _hint(Boards((position,)), resolve(strategy), top)


def suggest_boards(
    boards: Boards, strategy: Strategy | str | None = None, *, top: int = 10
) -> BoardsHint:
    hint = _hint(boards, resolve(strategy), top)
    each = (
        Board(p.solved, len(p.candidate_ids), p.bits_left, likeliest(p, top))
        for p in boards.positions
    )
    return BoardsHint(**vars(hint), boards=tuple(each))


def _hint(boards: Boards, strategy: Strategy, top: int) -> Hint:
    check_top(top)
    choices = [] if boards.solved else rank_boards(boards, strategy, top)
    scores = board_scores(boards, boards.positions[0].lexicon.indices(c.word for c in choices))
    suggestions = tuple(
        Suggestion(
            choice.word,
            float(sum(one.bits[i] for one in scores)),
            reduce(lambda p, q: p + q - p * q, (float(one.win[i]) for one in scores)),
            choice.expected_guesses or float(estimate(scores)[i]),
            choice.exact,
            choice.loss_probability,
        )
        for i, choice in enumerate(choices)
    )
    likely = (one for board in boards.open or boards.positions for one in likeliest(board, top))
    return Hint(
        *boards.uncertainty,
        proven=not choices or choices[0].proven,
        likely=tuple(sorted(dict.fromkeys(likely), key=lambda one: -one.probability)[:top]),
        suggestions=suggestions,
        remarks=tuple(dict.fromkeys(text for p in boards.positions for text in remarks(p))),
    )


def likeliest(position: Position, top: int) -> tuple[Likely, ...]:
    order = np.argsort(-position.probabilities, kind="stable")[:top]
    words = position.spell(position.candidate_ids[order])
    return tuple(map(Likely, words, position.probabilities[order].tolist()))
