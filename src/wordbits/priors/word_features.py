"""What the editor prior knows of a word, apart from its history."""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from wordbits.game.letters import Spelling
from wordbits.words.frequencies import cached_floats, frequency_table
from wordbits.words.lexicon import Floats, Lexicon, bundled_words

WORD_FEATURES = (
    "original",  # on the original answer list
    "extended",  # on the extended list, but not the original
    "frequency",  # Zipf scale, less 3; capped at 4.5, since all such words are familiar
    "frequency_if_unlisted",  # the same again, for a word that is not on the original list
    "plural",
    "past_tense",
    "comparative",
    "name",
)


@lru_cache(maxsize=4)
def word_features(lexicon: Lexicon) -> Floats:
    """One row for each allowed word, one column for each of WORD_FEATURES."""

    def compute() -> list[float]:
        table = frequency_table(Spelling("en"))
        original, extended = (set(bundled_words(f"{n}-answers")) for n in ("original", "nyt"))
        return [x for word in lexicon.words for x in _features(word, original, extended, table)]

    flat = cached_floats(f"features-1-{lexicon.digest}", len(lexicon) * len(WORD_FEATURES), compute)
    return flat.reshape(len(lexicon), len(WORD_FEATURES))


def _features(
    word: str, original: set[str], extended: set[str], table: Mapping[str, float]
) -> Floats:
    def share(form: str) -> float:
        return table.get(form, 0.0)

    def comes_from(*stems: str) -> bool:
        return max(map(share, stems)) > share(word)

    zipf = min(math.log10(max(share(word), 1e-8)) + 9, 4.5) - 3
    stems = (word[:-1], word[:-2], word[:-3] + "y" if word[-3] == "i" else "")
    has_singular = word.endswith("es") or share(word[:-1]) >= share(word) / 10
    return np.array(
        [
            word in original,
            word in extended and word not in original,
            zipf,
            zipf * (word not in original),
            word.endswith("s") and not word.endswith(("ss", "us", "is")) and has_singular,
            word.endswith("ed") and not word.endswith("eed"),
            word.endswith("er") and comes_from(*stems) and not share(word + "s") > share(word) / 20,
            # Names take a possessive more often than a plural.
            share(word + "'s") > share(word + "s") + share(word[:-1] + "ies"),
        ],
        dtype=float,
    )
