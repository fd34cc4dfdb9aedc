"""Checks the words that a question is given against its position: guesses, openings, answers."""

from collections.abc import Sequence

from wordbits.errors import InputError
from wordbits.game.patterns import pattern_of
from wordbits.game.phrases import counted
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position

Opening = str | Sequence[str] | None  # one word, several joined by commas, or a list of them


def listed_guess(position: Position, text: str) -> str:
    """A guess for the engine to play, which must be in the lexicon."""
    return position.legal_guess(position.lexicon.allowed_word(text))


def accepted_guess(position: Position, text: str) -> str:
    """A player's guess, which the game must take."""
    word = position.legal_guess(text)
    return word if position.lexicon.accepts(word) else listed_guess(position, text)


def words_of(given: Opening) -> Sequence[str]:
    """The words, however they were given."""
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
    """Refuse several fixed guesses where the rules cannot allow them."""
    if position.rules.hard:
        cause = "a guess must use the clues before it"
        raise InputError(f"only the first word can be fixed in {position.rules.mode} mode: {cause}")


def checked_answers(boards: Boards, answers: Sequence[str]) -> tuple[str, ...]:
    """One possible answer for each board."""
    if len(answers) != (count := len(boards.positions)):
        wanted = "one answer" if count == 1 else f"{count} answers, one for each board"
        raise InputError(f"give {wanted}, not {len(answers)}")
    return tuple(map(possible_answer, boards.positions, answers))


def possible_answer(position: Position, text: str) -> str:
    """An allowed word that fits the clues, whatever the prior makes of it."""
    answer = position.lexicon.allowed_word(text)
    for clue in position.clues:
        if pattern_of(clue.word, answer) != clue.pattern:
            raise InputError(f"{position.lexicon.upper(answer)} does not fit the clue {clue}")
    return answer
