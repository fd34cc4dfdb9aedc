"""Earlier releases kept names among a language's answers, and the first took some alphabets'
letters wrongly: Hebrew final forms, clusters, jamo and some folded accents. A tree or a run that
they stored is of another game, and opens as that game."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from wordbits.errors import InputError
from wordbits.game.letters import first_release, without_final_forms
from wordbits.positions.position import Position, opening
from wordbits.priors.prior import NAMED, Prior
from wordbits.words.lexicon import Lexicon, remade

_OTHER_WORDS = (
    "this file is from a release with other words for this language, and is opened with those"
)
_OTHER_LETTERS = (
    "this file is from the first release, which took some of this alphabet's letters wrongly; "
    "it is opened with the colours that it was made with, so make a new one for the real game"
)


@contextmanager
def as_stored(position: Position, fits: Callable[[Position], bool]) -> Iterator[Position]:
    """The position; or its like in an earlier release, if a stored file fits only that."""
    for is_first, notice in () if fits(position) else enumerate((_OTHER_WORDS, _OTHER_LETTERS)):
        with _first_letters(bool(is_first)):
            former = _former(position)
            if former is not None and fits(former):
                warnings.warn(notice, stacklevel=2)
                yield former
                return
    yield position


@contextmanager
def _first_letters(holding: bool = True) -> Iterator[None]:
    token = first_release.set(holding)
    try:
        yield
    finally:
        first_release.reset(token)


def _former(position: Position) -> Position | None:
    try:
        lexicon = remade(position.lexicon)
        with _first_letters(False):
            written = {without_final_forms(word): word for word in lexicon.words}
        former = opening(lexicon, _former_prior(position, lexicon, written), position.rules)
        for clue in position.clues:
            former = former.after(written.get(clue.word, clue.word), clue.pattern)
    except InputError:
        return None
    return former


def _former_prior(position: Position, lexicon: Lexicon, written: dict[str, str]) -> Prior:
    prior = position.stated_prior
    if prior.name in NAMED:
        return Prior(prior.name, NAMED[prior.name](lexicon))
    words = (lexicon.spell(written.get(word, word)) for word in position.lexicon.words)
    weights = dict(zip(words, prior.weights, strict=True))
    return Prior(prior.name, np.array([weights.get(word, 0.0) for word in lexicon.words]))
