"""Questions about one position."""

import warnings
from dataclasses import dataclass, replace

from wordbits.analysis import explanations, hints
from wordbits.service.settings import Settings


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]


def suggest(settings: Settings) -> hints.Hint:
    """Rank the next guesses. With several boards, the reply also has `boards`."""
    question = settings.player, settings.top or 10, settings.guess
    if settings.boards == 1:
        hint = hints.suggest(settings.position, *question)
        return replace(hint, remarks=(*hint.remarks, *settings.remarks))
    return hints.suggest_boards(settings.states[-1], *question)


def words(settings: Settings) -> WordList:
    """List the candidates, or the legal guesses."""
    position = settings.position
    settings.ignore("pool", "max_guesses")
    return WordList(position.legal_guesses if settings.allowed else position.candidates)


def explain(settings: Settings) -> explanations.Explanation:
    """A guess's patterns."""
    result = explanations.explain(settings.position, settings.word, settings.examples)
    settings.ignore("pool", "max_guesses")
    if result.word not in (lexicon := settings.word_list):
        warnings.warn(f"{lexicon.describe_unknown(result.word)}; using it anyway", stacklevel=2)
    return result
