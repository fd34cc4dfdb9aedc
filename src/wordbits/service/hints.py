"""Questions about one position."""

import warnings
from dataclasses import dataclass

from wordbits.analysis import explanations, hints
from wordbits.analysis.sigmoid import Sigmoid, sample_sigmoid
from wordbits.game.keyboards import keyboard_rows
from wordbits.service.settings import Settings


@dataclass(frozen=True)
class Setup:
    """What the page needs to draw a board for some settings."""

    lexicon: str
    length: int
    language: str | None
    alphabet: str
    keyboard: tuple[str, ...]
    guesses: int
    answers: int
    approximate: bool  # made from word frequencies, so unlike any site's list
    prior: str
    hard: bool
    penalty: int


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]


def setup(settings: Settings) -> Setup:
    """The lexicon, keyboard and prior that these settings give."""
    position, lexicon = settings.opening, settings.word_list
    return Setup(
        lexicon.name,
        lexicon.length,
        lexicon.spelling.language,
        lexicon.alphabet,
        keyboard_rows(lexicon.alphabet),
        len(lexicon),
        len(lexicon.answers),
        lexicon.name not in ("nyt", "original", "custom"),
        position.prior.name,
        position.rules.hard,
        settings.optimal.objective.penalty,
    )


def suggest(settings: Settings) -> hints.Hint:
    """Rank the next guesses. With several boards, the reply also has `boards`."""
    if settings.boards == 1:
        return hints.suggest(settings.position, settings.player, top=settings.top or 10)
    return hints.suggest_boards(settings.states[-1], settings.player, top=settings.top or 10)


def words(settings: Settings) -> WordList:
    """List the candidates, or the legal guesses."""
    position = settings.position
    settings.ignore("pool", "max_guesses")
    return WordList(position.legal_guesses if settings.allowed else position.candidates)


def explain(settings: Settings) -> explanations.Explanation:
    """A guess's patterns."""
    result = explanations.explain(settings.position, settings.word)
    settings.ignore("pool", "max_guesses")
    if result.word not in (lexicon := settings.word_list):
        warnings.warn(f"{lexicon.describe_unknown(result.word)}; using it anyway", stacklevel=2)
    return result


def sigmoid(settings: Settings) -> Sigmoid:
    """Points of the frequency prior."""
    return sample_sigmoid(settings.word_list)
