"""Lets a strategy play one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordbits.engine.workers import check_cancelled
from wordbits.errors import InputError, WordbitsError
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.phrases import counted
from wordbits.state.boards import Boards
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position
from wordbits.strategies import AnyStrategy, is_built_in, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import rank_boards

Opening = str | Sequence[str] | None  # one word, several joined by commas, or a list of them

_LONGEST_GAME = 200  # stops a user's strategy that goes round in circles


@dataclass(frozen=True)
class Step:
    word: str
    pattern: str  # a Pattern; on several boards, one for each that was open, joined by commas
    candidates: int  # after the guess
    bits_left: float
    widened: bool  # whether the prior has run out, so that every allowed word counts


@dataclass(frozen=True, repr=False)
class Game(Tabular):
    answer: str
    solved: bool  # within the guess limit
    guesses: tuple[Step, ...]


@dataclass(frozen=True, repr=False)
class BoardsGame(Tabular):
    answers: tuple[str, ...]
    solved: bool
    guesses: tuple[Step, ...]


def best_guess(boards: Boards, strategy: Strategy) -> str:
    first, *others = boards.open
    if len(first.clues) >= _LONGEST_GAME:
        raise WordbitsError(f"the strategy found no answer in {_LONGEST_GAME} guesses")
    check_cancelled()
    if is_built_in(strategy) and len(first.candidate_ids) == 1 and not others:
        return first.candidates[0]
    return first.legal_guess(rank_boards(boards, strategy, 1)[0].word)


def listed_guess(position: Position, text: str) -> str:
    """A guess for the engine to play, which must be in the lexicon."""
    return position.legal_guess(position.lexicon.allowed_word(text))


def words_of(given: Opening) -> Sequence[str]:
    return given.replace(",", " ").split() if isinstance(given, str) else given or ()


def opening_words(position: Position, opener: Opening) -> tuple[str, ...]:
    """Fixed first guesses."""
    if opener is None:
        return ()
    words = words_of(opener)
    if len(words) > 1:
        check_fixed_opening(position)
    if len(words) > max(1, position.guesses_left):
        left = counted(position.guesses_left, "guess is", "guesses are")
        raise InputError(f"the opening has {len(words)} words, and only {left} left")
    return tuple(listed_guess(position, word) for word in words or [""])


def check_fixed_opening(position: Position) -> None:
    if position.rules.hard:
        cause = "a guess must use the clues before it"
        raise InputError(f"only the first word can be fixed in {position.rules.mode} mode: {cause}")


def solve(
    position: Position,
    answer: str,
    strategy: AnyStrategy = None,
    opener: Opening = None,
) -> Game:
    """Play on from the position until the answer is found, past the limit if need be."""
    game = solve_boards(Boards((position,)), [answer], strategy, opener=opener)
    return Game(game.answers[0], game.solved, game.guesses)


def solve_boards(
    boards: Boards,
    answers: Sequence[str],
    strategy: AnyStrategy = None,
    opener: Opening = None,
) -> BoardsGame:
    strategy, hidden = resolve(strategy), checked_answers(boards, answers)
    steps: list[Step] = []
    opening = iter(() if boards.solved else opening_words(boards.open[0], opener))
    while not boards.solved:
        word = next(opening, None) or best_guess(boards, strategy)
        colours = boards.colours(word, hidden)
        boards = boards.after(word, colours)
        steps.append(step_to(boards, colours))
    return BoardsGame(hidden, boards.in_time, tuple(steps))


def step_to(boards: Boards, colours: str) -> Step:
    pattern = colours if "," in colours else Pattern(colours)
    widened = any(board.widened for board in boards.positions)
    return Step(boards.guesses[-1], pattern, *boards.uncertainty, widened)


def checked_answers(boards: Boards, answers: Sequence[str]) -> tuple[str, ...]:
    if len(answers) != (count := len(boards.positions)):
        wanted = "one answer" if count == 1 else f"{count} answers, one for each board"
        raise InputError(f"give {wanted}, not {len(answers)}")
    return tuple(map(possible_answer, boards.positions, answers))


def possible_answer(position: Position, text: str) -> str:
    answer = position.lexicon.allowed_word(text)
    for clue in position.clues:
        if pattern_of(clue.word, answer) != clue.pattern:
            raise InputError(f"{position.lexicon.shout(answer)} does not fit the clue {clue}")
    return answer
