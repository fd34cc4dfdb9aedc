"""Questions about words that need no search: which fit, which are allowed, and what they show."""

from dataclasses import dataclass

from wordbits.errors import InputError
from wordbits.game.clues import Clue, split_clue
from wordbits.game.knowledge import KnownLetters, known_letters
from wordbits.game.patterns import Pattern
from wordbits.game.rules import Rules, breach
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.words.lexicon import Lexicon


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
    breach: str | None = None  # how it breaks hard mode, if it does


@dataclass(frozen=True)
class Known:
    """What each board's clues have made certain."""

    boards: tuple[KnownLetters, ...]


def list_words(game: GameSettings, _: EngineSettings, allowed: bool) -> WordList:
    """The candidates, or the legal guesses."""
    return WordList(
        game.position.legal_guesses if allowed else game.position.candidates, game.remarks
    )


def spell(game: GameSettings, _: EngineSettings, word: str, earlier: tuple[str, ...]) -> SpeltWord:
    """Whether a word is allowed after the `earlier` clues, and what a typo may stand for."""
    lexicon = game.word_list
    is_known = lexicon.accepts(word := lexicon.word(word))
    clues = [_clue(text, lexicon) for text in earlier]
    said = breach(Rules(game.hard, strict=game.strict), word, clues, lexicon.upper)
    return SpeltWord(word, is_known, () if is_known else tuple(lexicon.nearest(word)), said)


def known(game: GameSettings, _: EngineSettings, board_clues: tuple[str, ...]) -> Known:
    """Each board's clues are one text."""
    lexicon = game.word_list
    boards = ([_clue(text, lexicon) for text in board.split()] for board in board_clues)
    return Known(tuple(known_letters(clues, lexicon.length, lexicon.known) for clues in boards))


def _clue(text: str, lexicon: Lexicon) -> Clue:
    """It need not agree with the others, since a player may be mending them."""
    guess, colours = split_clue(text)
    if len(pattern := Pattern(colours)) != lexicon.length:
        raise InputError(f"the pattern has {len(pattern)} colours, not {lexicon.length}")
    return Clue(lexicon.word(guess), pattern)
