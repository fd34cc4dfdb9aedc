"""Which words a player can be expected to know."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordbits.priors.word_features import WORD_FEATURES, word_features
from wordbits.words.lexicon import BUNDLED, Lexicon, frozen

# On the Zipf scale, where 3 is once in a million words.
_RAREST_LISTED, _RAREST_INFLECTION = 2.7, 3.2


@lru_cache(maxsize=8)
def familiar(lexicon: Lexicon) -> NDArray[np.bool_]:
    """For each allowed word, whether it is an everyday one. Of a user's lists, the answers are."""
    if lexicon.name not in BUNDLED:
        return lexicon.is_answer
    return _known(lexicon)


def ordinary(lexicon: Lexicon) -> NDArray[np.bool_]:
    """For each English word, whether it is an everyday one that looks like an answer."""
    feature = dict(zip(WORD_FEATURES, word_features(lexicon).T, strict=True))
    is_inflected = feature["plural"] + feature["past_tense"] > 0
    return np.asarray((feature["original"] > 0) | (_known(lexicon) & ~is_inflected))


def _known(lexicon: Lexicon) -> NDArray[np.bool_]:
    feature = dict(zip(WORD_FEATURES, word_features(lexicon).T, strict=True))
    zipf, inflected = feature["frequency"] + 3, feature["plural"] + feature["past_tense"] > 0
    # Frequency alone would let in names and foreign words, which the answer lists keep out.
    common = (feature["extended"] > 0) & (zipf >= _RAREST_LISTED)
    common |= inflected & (zipf >= _RAREST_INFLECTION)
    return frozen((feature["original"] > 0) | (common & (feature["name"] == 0)))
