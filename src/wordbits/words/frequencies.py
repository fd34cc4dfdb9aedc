"""How common each word is. wordfreq is slow to load, so what it says is cached."""

from functools import lru_cache

import numpy as np

from wordbits import storage
from wordbits.words.lexicon import Floats, Lexicon, frozen


@lru_cache(maxsize=8)
def frequencies(lexicon: Lexicon) -> Floats:
    """Each allowed word's share of running text; 0 for one that wordfreq has never seen."""
    name = f"frequencies-1-en-{lexicon.digest}.f64"
    cached = storage.read_cache(name)
    if cached is not None and len(cached) == 8 * len(lexicon):
        return np.frombuffer(cached, dtype="<f8")
    import wordfreq

    table = wordfreq.get_frequency_dict("en")
    shares = np.array([table.get(word, 0.0) for word in lexicon.words], dtype="<f8")
    storage.write_cache(name, shares.tobytes())
    return frozen(shares)
