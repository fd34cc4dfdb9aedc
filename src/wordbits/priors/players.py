"""How people choose a guess: a word comes to mind with odds exp(its features × their tastes).

scripts/fit_players.py fits the coefficients, and docs/players.md explains them.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordbits.priors.word_features import WORD_FEATURES, word_features
from wordbits.words.frequencies import frequencies
from wordbits.words.lexicon import BUNDLED, Floats, Indices, Letters, Lexicon, frozen

MODEL_FILE = Path(__file__).with_name("players.json")
FEATURES = (
    "listed",  # it looks like an answer: it is on the answer list
    "frequency",  # on the Zipf scale, from 1 to 6
    "inflected",  # a plural or a past tense
    "common_letters",  # over its different letters, the sum of the share of answers with each
    "usual_places",  # the same, for each letter in its place
    "repeats",  # tiles that repeat a letter
    "vowels",  # different ones, of A, E, I, O and U
    "has_y",
)
_VOCABULARY = 4500  # words; the others hardly ever come to mind
Coefficients = Mapping[str, float]


@dataclass(frozen=True, eq=False)
class Players:
    """Every fitted number of the model."""

    opener: Coefficients  # the tastes in a first guess
    later: Coefficients  # and in the others
    testing: Coefficients  # when they play a test word, and how well they choose it
    colours: Coefficients  # how one row of a grid follows another; see positions/friends.py
    # The share of real results that goes as simulated, and the others' guesses: 1 to 6, and more.
    explained: float
    unexplained: tuple[float, ...]


@cache
def fitted_players() -> Players:
    """The model that comes with the package."""
    return Players(**json.loads(MODEL_FILE.read_text()))


def appeal(lexicon: Lexicon, tastes: Coefficients) -> Floats:
    """Each allowed word's chance of coming to mind."""
    logs = np.einsum("ij,j", features(lexicon), [tastes[name] for name in FEATURES])
    odds = np.exp(logs - logs.max())
    return np.asarray(odds / odds.sum())


def vocabulary(lexicon: Lexicon) -> Indices:
    """The words that players think of: the listed ones, and the commonest others."""
    listed, frequency = features(lexicon).T[:2]
    known = frequency + 2 * listed
    return np.flatnonzero(known >= np.sort(known)[-_VOCABULARY:][0])


def letters_held(words: Letters, signs: int) -> NDArray[np.bool_]:
    """For each word, whether it has each letter of the alphabet."""
    held = np.zeros((len(words), signs), dtype=np.bool_)
    held[np.arange(len(words))[:, None], words] = True
    return held


@lru_cache(maxsize=4)
def features(lexicon: Lexicon) -> Floats:
    """One row for each allowed word, one column for each of FEATURES."""
    letters, signs = np.sort(lexicon.letters, axis=1), len(lexicon.signs)
    is_new = np.diff(letters.astype(np.int32), axis=1, prepend=-1) != 0
    listed, inflected, zipf = lexicon.is_answer, np.zeros(len(lexicon)), np.zeros(len(lexicon))
    if lexicon.name in BUNDLED:
        known = dict(zip(WORD_FEATURES, word_features(lexicon).T, strict=True))
        listed = known["original"] + known["extended"] > 0
        inflected = known["plural"] + known["past_tense"]
    if lexicon.name in BUNDLED or lexicon.spelling.language:
        zipf = np.log10(frequencies(lexicon).clip(1e-8, 1e-3)) + 9

    def shares(codes: Letters) -> Floats:
        return np.asarray(np.bincount(codes, minlength=signs) / listed.sum())

    def summed(of_each_sign: Floats | list[bool]) -> Floats:
        return np.asarray((np.take(of_each_sign, letters) * is_new).sum(axis=1))

    columns = (
        listed,
        zipf,
        inflected,
        summed(shares(letters[listed][is_new[listed]])),
        sum(shares(place[listed])[place] for place in lexicon.letters.T),
        (~is_new).sum(axis=1),
        summed([sign in tuple("aeiou") for sign in lexicon.signs]),
        summed([sign == "y" for sign in lexicon.signs]),
    )
    return frozen(np.array(columns, dtype=np.float64).T)
