"""Lets a strategy play one game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordbits.display.blocks import Table, Tiles, View
from wordbits.display.results import Drawable, flat_rows, internal
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import Opening, checked_answers, opening_words
from wordbits.positions.position import Position
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import offered_guess
from wordbits.words.lexicon import Lexicon


@dataclass(frozen=True)
class Step:
    """A guess, and what it left."""

    word: str
    pattern: str  # a Pattern; on several boards, one for each that was open, joined by commas
    candidates: int  # after the guess
    bits_left: float
    widened: bool  # whether the prior has run out, so that every allowed word counts


class _Played(Drawable):
    solved: bool
    guesses: tuple[Step, ...]
    start: Boards

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return flat_rows(self.guesses)

    def gist(self) -> str:
        words = " ".join(step.word for step in self.guesses[:12])
        return f"{words}: {'solved in' if self.solved else 'lost after'} {len(self.guesses)}"

    def view(self, upper: Upper) -> View:
        boards, is_several = self.start, len(self.start.positions) > 1
        count, before = boards.uncertainty
        rows: list[tuple[object, ...]] = [("", f"{count:,}", f"{before:.2f}")]
        for x in self.guesses:
            word = upper(x.word) if is_several else Tiles(x.word, x.pattern)
            rows.append(
                (word, f"{x.candidates:,}", f"{x.bits_left:.2f}", f"{before - x.bits_left:.2f}")
            )
            boards, before = boards.after(x.word, x.pattern), x.bits_left
        yield from boards.rows() if is_several else ()
        yield from (Table(["", ">candidates", ">bits left", ">bits gained"], rows), "")
        if any(step.widened for step in self.guesses):
            yield "The prior ran out of candidates, so all allowed words were used."
        taken = len(boards.guesses)
        yield f"Solved in {taken}." if self.solved else f"Lost: it took {taken} guesses."


@dataclass(frozen=True, repr=False)
class Game(_Played):
    """The guesses that led to an answer, which are also its rows."""

    answer: str
    solved: bool  # within the guess limit
    guesses: tuple[Step, ...]
    start: Boards = internal()


@dataclass(frozen=True, repr=False)
class BoardsGame(_Played):
    """The same, with an answer for each board."""

    answers: tuple[str, ...]
    solved: bool
    guesses: tuple[Step, ...]
    start: Boards = internal()


def solve(
    position: Position, answer: str, strategy: AnyStrategy = None, opener: Opening = None
) -> Game:
    """Play on from the position until the answer is found, past the limit if need be."""
    game = solve_boards(Boards((one_board(position),)), [answer], strategy, opener=opener)
    return Game(game.answers[0], game.solved, game.guesses, start=game.start)


def solve_boards(
    boards: Boards, answers: Sequence[str], strategy: AnyStrategy = None, opener: Opening = None
) -> BoardsGame:
    """As `solve`, with one of the `answers` for each board."""
    return play_out(boards, answers, strategy, opener, offered_guess)


def play_out(
    boards: Boards,
    answers: Sequence[str],
    strategy: AnyStrategy,
    opener: Opening,
    choose: Callable[[Boards, Strategy], str],
) -> BoardsGame:
    """A game that is shown to a player keeps to the words that hints offer; a bench does not."""
    strategy, hidden, start = resolve(strategy), checked_answers(boards, answers), boards
    steps: list[Step] = []
    opening = iter(() if boards.solved else opening_words(boards.open[0], opener))
    while not boards.solved:
        word = next(opening, None) or choose(boards, strategy)
        colours = boards.colours(word, hidden)
        boards = boards.after(word, colours)
        steps.append(step_to(boards, colours))
    return BoardsGame(hidden, boards.in_time, tuple(steps), start=start)


def step_to(boards: Boards, colours: str) -> Step:
    """The last guess on these boards, which got these colours."""
    pattern = colours if "," in colours else Pattern(colours)
    widened = any(board.widened for board in boards.positions)
    return Step(boards.guesses[-1], pattern, *boards.uncertainty, widened)


def masked_steps(steps: Sequence[Step], lexicon: Lexicon) -> tuple[Step, ...]:
    """For a review to show, with any blocked word masked."""
    return tuple(replace(one, word=lexicon.masked(one.word)) for one in steps)
