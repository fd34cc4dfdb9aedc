"""Questions about words that need no search: which fit, which are allowed, and what they show."""

from dataclasses import dataclass

from wordbits.errors import InputError
from wordbits.game.clues import Clue, split_clue
from wordbits.game.knowledge import KnownLetters, known_letters
from wordbits.game.patterns import Pattern
from wordbits.questions.settings import EngineSettings, GameSettings


@dataclass(frozen=True)
class WordList:
    """The terminal prints a word a line."""

    words: tuple[str, ...]
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class SpeltWord:
    """A word in the lexicon's spelling."""

    word: str
    known: bool
    nearest: tuple[str, ...]  # allowed words, if it is not one


@dataclass(frozen=True)
class Known:
    """What each board's clues have made certain."""

    boards: tuple[KnownLetters, ...]


def list_words(game: GameSettings, _: EngineSettings, allowed: bool) -> WordList:
    """The candidates, or the legal guesses."""
    return WordList(
        game.position.legal_guesses if allowed else game.position.candidates, game.remarks
    )


def spell(game: GameSettings, _: EngineSettings, word: str) -> SpeltWord:
    """Whether a word is allowed, and what a typo may have been meant for."""
    is_known = (word := game.word_list.word(word)) in game.word_list
    return SpeltWord(word, is_known, () if is_known else tuple(game.word_list.nearest(word)))


def known(game: GameSettings, _: EngineSettings, board_clues: tuple[str, ...]) -> Known:
    """Each board's clues are one text. They need not agree, since a player may be mending them."""
    lexicon = game.word_list

    def clue(text: str) -> Clue:
        guess, colours = split_clue(text)
        if len(pattern := Pattern(colours)) != lexicon.length:
            raise InputError(f"the pattern has {len(pattern)} colours, not {lexicon.length}")
        return Clue(lexicon.word(guess), pattern)

    return Known(tuple(known_letters(map(clue, x.split()), lexicon.length) for x in board_clues))
